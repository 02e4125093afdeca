"""Finds a table's heading row, and says what each column holds."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary, label
from kitgen.reading.roster.fields import NAMES, UNIT_KEYS
from kitgen.reading.tables.grid import Cells

ARMY_COLUMNS = {"faction": "name", "army_notes": "notes"} | {
    key: key for key in ("colour", "rules", "emblem", "symbol", "format")
}
LIST_COLUMNS = ("weapons", "special_rules", "figure_rules")
_TABLE_NAMES = {
    "faction": ("army", "roster", "force", "side", "faction name", "army name"),
    "army_notes": ("faction notes",),
    "squad": ("squad name", "mixed squad"),
    "count": (*NAMES["count"], "figures", "figs"),
    "format": (),
}
_NUMBERED = re.compile(r"(.+?)[ _#-]*[0-9]{1,2}")
_UNIT_OF_MEASURE = re.compile(r" ?\((?:in|inch|inches|[\"″”]|pts|optional|die|s)\)$", re.IGNORECASE)


@dataclass(frozen=True)
class ColumnHeading:
    key: str
    cell: Scalar

    @cached_property
    def number(self) -> int:
        """2 for "weapon 2", and 0 for a heading without a number."""
        digits = re.search(r"[0-9]+", self.cell.text)
        return int(digits[0]) if digits else 0


class Headings:
    """The column names of every edition together, since a table says which edition it is only later."""

    def __init__(self, stat_names: Mapping[str, Sequence[str]]) -> None:
        names = {key: NAMES.get(key, ()) for key in (*UNIT_KEYS, *ARMY_COLUMNS)} | _TABLE_NAMES
        self._names = Vocabulary("column", [*names, *stat_names], {**names, **stat_names})
        self.stats = tuple(stat_names)

    def key(self, typed: str) -> str | None:
        if len(typed) > 60:
            return None
        if key := self._names.find(_UNIT_OF_MEASURE.sub("", typed)):
            return key
        numbered = _NUMBERED.fullmatch(typed.strip('" \n'))
        key = self._names.find(numbered[1]) if numbered else None
        return key if key in LIST_COLUMNS else None

    def count_in(self, texts: Iterable[str]) -> int:
        return len({self.key(text.strip()) for text in texts} - {None})

    def find_row(self, rows: Sequence[Cells]) -> int | None:
        """The first row that names the unit and a stat; failing that, the row that comes nearest."""
        nearest, most = None, 1
        for index, cells in enumerate(rows[:200]):
            keys = {self.key(cell.text) for cell in cells.values()} - {None}
            if keys & {"name", "squad"} and keys & set(self.stats):
                return index
            if len(keys) > most and (keys & {*self.stats, "weapons"} or self._near_stat(cells)):
                nearest, most = index, len(keys)
        return nearest

    def _near_stat(self, cells: Cells) -> bool:
        return any(self._names.nearest(cell.text, 0.75) in self.stats for cell in cells.values())

    def read(self, cells: Cells, problems: Problems) -> dict[int, ColumnHeading]:
        found = {at: ColumnHeading(key, cell) for at, cell in cells.items() if (key := self.key(cell.text))}
        keys = {heading.key for heading in found.values()}
        last_weapon = max([1, *(heading.number for heading in found.values() if heading.key == "weapons")])
        for cell in (cell for at, cell in cells.items() if at not in found):
            numbered = _NUMBERED.fullmatch(cell.text[:60])
            near = self._names.nearest(numbered[1] if numbered else cell.text, 0.75)
            of_weapons = "weapon" in cell.text.casefold()
            typo = (
                near
                and near != "figure_rules"
                and (near not in keys or near in LIST_COLUMNS)
                and self._is_typo(cell.text)
            )
            if near and typo and not of_weapons:
                remedy = (
                    f"Did you mean {label(near)}? If the column is your own, give it a less similar name."
                )
                problems.error(cell.place, f"unknown column {quoted(cell.text)}", remedy)
            elif of_weapons:
                last_weapon += 1
                remedy = (
                    f"If it holds weapons, head it 'weapon {last_weapon}'. "
                    "If the column is your own, give it a name without that word."
                )
                problems.error(cell.place, f"unknown column {quoted(cell.text)}", remedy)
            else:
                problems.note(
                    cell.place, f"the column {quoted(cell.text)} is not one of kitgen's and is set aside"
                )
        return found

    def _is_typo(self, typed: str) -> bool:
        """Real words that happen to resemble a heading are not slips of the finger."""
        return typed.strip("?").lower() not in ("paint", "paints", "painted", "date", "game", "games", "role")
