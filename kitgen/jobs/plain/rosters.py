"""Gives a roster that was read, from a file of any kind, as the values that a YAML roster would hold."""

from typing import Any

from kitgen.core.appearance.factions import make_faction
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.core.words import key_as_words
from kitgen.reading.roster.fields import AUTO, is_per_figure


def roster_values(roster: Roster) -> dict[str, Any]:
    """Return an army as a YAML roster would hold it, without its rules, its pictures or any ids."""
    faction, units = roster.faction, roster.units
    is_auto = any(unit.computed for unit in units) and all(unit.points is not None for unit in units)
    return _without_empty(
        {
            "name": roster.name,
            "colour": faction.colour if faction.colour_chosen else "",
            "symbol": "" if faction.symbol == make_faction(roster.name).symbol else faction.symbol,
            "notes": roster.notes,
            "points": AUTO if is_auto else "",
            "limit": "" if roster.limit is None else str(roster.limit),
            "units": [
                {
                    key: value
                    for key, value in unit_values(unit).items()
                    if key != "photo" and not (key == "points" and is_auto and unit.computed)
                }
                for unit in units
            ],
        }
    )


def unit_values(unit: Unit, typed_points: str = "") -> dict[str, Any]:
    """Return a unit as a YAML roster would hold it. A price for each figure stays one."""
    points = AUTO if unit.computed else "" if unit.points is None else str(unit.points)
    first, *others = unit.figures
    if others or first.name != unit.name or unit.rules_of(first):
        body: dict[str, Any] = {
            "figures": [
                _without_empty(
                    {"name": line.name, **_figure_values(line), "special_rules": list(unit.rules_of(line))}
                )
                for line in unit.figures
            ]
        }
    else:
        body = _figure_values(first)
    whole = {
        "copies": str(unit.copies) if unit.copies > 1 else "",
        "points": typed_points if is_per_figure(typed_points) else points,
        "special_rules": list(unit.special_rules),
        "photo": unit.photo.typed if unit.photo else "",
        "icon": unit.icon,
        "notes": unit.notes,
    }
    return _without_empty({"name": unit.name, **body, **whole})


def _figure_values(figure: Figure) -> dict[str, Any]:
    stats = {key: key_as_words(str(value)) for key, value in figure.stats.items() if value is not None}
    weapons = [
        weapon_for_file(
            "" if one.name == one.weapon else one.name, key_as_words(one.counts_as or ""), str(one.count)
        )
        for one in figure.weapons
    ]
    return {"count": str(figure.count), **stats, "weapons": weapons}


def _without_empty(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def weapon_for_file(name: str, weapon: str, count: str) -> Any:
    """Return a weapon as a roster should hold it: bare text if that reads back the same, else a mapping."""
    word = name or weapon
    if count in ("", "1") and not (name and weapon) and (not word or word.replace(" ", "").isalpha()):
        return word
    return _without_empty({"name": name, "weapon": weapon, "count": "" if count == "1" else count})
