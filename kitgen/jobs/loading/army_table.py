"""An army as rows of text, so that a player can see how it was read."""

from kitgen.core.numbers import format_number
from kitgen.core.roster import Figure, Unit
from kitgen.core.words import key_as_words, title
from kitgen.jobs.loading.armies import Army


def army_table(army: Army) -> list[list[str]]:
    """Return the headings, then a row for each line of figures. Columns that no unit fills are left out."""
    stats = [stat.key for stat in army.edition.roster_words().stats]
    rows = [
        [
            "Unit",
            "Figure",
            "Count",
            *map(title, stats),
            "Weapons",
            "Special rules",
            "Copies",
            "Points",
            "Notes",
        ]
    ]
    for unit in army.roster.units:
        for at, line in enumerate(unit.figures):
            rules = ", ".join(unit.rules_of(line) if at else line.special_rules)
            whole = _unit_cells(unit)
            name = line.name if len(unit.figures) > 1 or line.name != unit.name else ""
            rows.append(
                [
                    "" if at else unit.name,
                    name,
                    *_line_cells(line, stats),
                    rules,
                    *([""] * len(whole) if at else whole),
                ]
            )
    filled = [at for at in range(len(rows[0])) if any(row[at] for row in rows[1:])]
    return [[row[at] for at in filled] for row in rows]


def _line_cells(line: Figure, stats: list[str]) -> list[str]:
    weapons = [weapon.title + weapon.kind_in_brackets for weapon in line.weapons]
    return [str(line.count), *(_cell_text(line.stats[key]) for key in stats), ", ".join(weapons) or "unarmed"]


def _unit_cells(unit: Unit) -> list[str]:
    notes = " ".join(unit.notes.split())
    return [
        str(unit.copies) if unit.copies > 1 else "",
        _cell_text(unit.points),
        notes if len(notes) <= 30 else f"{notes[:27]}...",
    ]


def _cell_text(value: str | float | None) -> str:
    return "" if value is None else key_as_words(value) if isinstance(value, str) else format_number(value)
