"""Rows that head the rows below them, shown by bullets or by their sums."""

import re
from collections.abc import Sequence
from itertools import accumulate, takewhile

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.values import Scalar
from kitgen.reading.tables.columns.column import SheetColumns
from kitgen.reading.tables.columns.costs import COST_KEYS
from kitgen.reading.tables.contents import number_in
from kitgen.reading.tables.layout import SheetRow
from kitgen.reading.tables.rows.lines import Record

BULLET = re.compile(r"[-–+•>↳└→]+ ?(?=\w)")
_ROWS_BELOW = 100


class Indentation:
    """Is shown a table's rows in order."""

    def __init__(self, rows: Sequence[SheetRow], columns: SheetColumns) -> None:
        self._rows, self._keys = rows, {column.at: column.key for column in columns.all if column.key}
        self._stats = [at for at, key in self._keys.items() if key in columns.contents.required]
        self._name = next((column.at for column in columns.of("name")), -1)
        self._count = next((column.at for column in columns.of("count")), -1)
        self._has_squads = bool(columns.of("squad"))
        self._squads: dict[int, Scalar] = {}
        """The squad's name, for each of its bulleted rows."""

    def _is_bare(self, row: SheetRow) -> bool:
        return self._name in row.cells and row.cells.keys().isdisjoint(self._stats)

    def _is_member(self, row: SheetRow) -> bool:
        name = row.cells.get(self._name)
        return bool(name and BULLET.match(name.text)) and not row.after_gap and not self._is_bare(row)

    def _below(self, at: int) -> Sequence[SheetRow]:
        return self._rows[at + 1 : at + 1 + _ROWS_BELOW]

    def members(self, at: int) -> list[SheetRow]:
        """The bulleted rows under a row that has a name and a count or a cost, but no stats."""
        row = self._rows[at]
        if self._has_squads or not self._is_bare(row) or row.is_one_cell:
            return []
        if any(
            self._keys.get(n, "notes") not in ("name", "count", "copies", "notes", *COST_KEYS)
            for n in row.cells
        ):
            return []
        return list(takewhile(self._is_member, self._below(at)))

    def sums_section(self, at: int) -> bool:
        """Whether it has a name, and only numbers that sum the rows below it."""
        row = self._rows[at]
        if not self._is_bare(row):
            return False
        sums = {n: cell for n, cell in row.cells.items() if n in self._keys and n != self._name}
        below = list(takewhile(lambda other: not self._is_bare(other), self._below(at)))
        return bool(sums) and all(
            self._keys[n] in ("count", *COST_KEYS)
            and number_in(cell) in list(accumulate(number_in(r.cells.get(n)) or 0 for r in below))[1:]
            for n, cell in sums.items()
        )

    def _is_upgrade(self, at: int, record: Record) -> bool:
        """Such as "+ banner" with a cost, straight under a unit."""
        if "name" not in record or not BULLET.match(record["name"][0].text) or self._rows[at].after_gap:
            return False
        under_unit = at > 0 and not self._rows[at - 1].title
        return under_unit and not record.keys() - {"name", "notes", *COST_KEYS}

    def as_squad(self, at: int, record: Record, problems: Problems) -> bool:
        """True for a squad's heading and its members, which get a `squad`. An upgrade becomes a note."""
        if at in self._squads and "name" in record:
            name = record["name"][0]
            record["name"] = [Scalar(BULLET.sub("", name.text, 1), name.place)]
            record["squad"] = [self._squads[at]]
            return True
        if self._is_upgrade(at, record):
            name = record.pop("name")[0]
            record["notes"] = [Scalar(BULLET.sub("", name.text, 1), name.place), *record.get("notes", ())]
            cause = f"{quoted(name.text)} is read as a note on the unit above"
            problems.warn(name.place, cause, "If it is a weapon, move it to the weapons' column.")
            return False
        if "name" not in record or not (members := self.members(at)):
            return False
        name = record.pop("name")[0]
        record["squad"] = [Scalar(name.text, name.place, guessed=True)]
        self._squads = dict.fromkeys(range(at + 1, at + 1 + len(members)), record["squad"][0])
        figures = sum(number_in(row.cells.get(self._count)) or 1 for row in members)
        for count in record.pop("count", ()):
            if number_in(count) not in (figures, 1):
                cause = f"{quoted(name.text)} has a count of {count.text}, but its rows add up to {figures}"
                problems.warn(count.place, cause, "Mend one of them. A number of such squads is 'copies'.")
        return True
