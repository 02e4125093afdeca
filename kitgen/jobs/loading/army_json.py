"""An army as plain data, in a shape that reads back as a roster."""

from typing import Any

from kitgen.core.roster import Figure, Unit
from kitgen.jobs.loading.armies import Army


def army_json(army: Army) -> dict[str, Any]:
    """Return an army as `kitgen check` prints it in JSON."""
    roster = army.roster
    return {
        "name": roster.name,
        "rules": army.edition.key,
        "colour": roster.faction.colour,
        "symbol": roster.faction.symbol,
        "emblem": roster.emblem.typed if roster.emblem else None,
        "notes": roster.notes,
        **({} if roster.limit is None else {"limit": roster.limit}),
        "units": [_unit_json(unit) for unit in roster.units],
    }


def _unit_json(unit: Unit) -> dict[str, Any]:
    return {
        "name": unit.name,
        **({"id": unit.id} if unit.id else {}),
        "copies": unit.copies,
        "points": unit.points,
        "photo": unit.photo.typed if unit.photo else None,
        **({"icon": unit.icon} if unit.icon else {}),
        "notes": unit.notes,
        "special_rules": list(unit.special_rules),
        "figures": [_figure_json(unit, figure) for figure in unit.figures],
    }


def _figure_json(unit: Unit, figure: Figure) -> dict[str, Any]:
    own_rules = list(unit.rules_of(figure))
    return {
        "name": figure.name,
        **({"id": figure.id} if figure.id else {}),
        "count": figure.count,
        **{key: value for key, value in figure.stats.items() if value is not None},
        "weapons": [
            {"name": one.name, "weapon": one.counts_as, "count": one.count} for one in figure.weapons
        ],
        **({"special_rules": own_rules} if own_rules else {}),
    }
