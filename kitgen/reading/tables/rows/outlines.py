"""Rows that head the rows below them, shown by bullets or by their sums."""

import re
from collections.abc import Sequence
from itertools import accumulate, takewhile

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.values import Scalar
from kitgen.reading.roster.lists import split_list
from kitgen.reading.tables.columns.column import SheetColumns
from kitgen.reading.tables.columns.costs import COST_KEYS
from kitgen.reading.tables.contents import number_in
from kitgen.reading.tables.layout import SheetRow
from kitgen.reading.tables.rows.lines import RowRecord

BULLET = re.compile(r"[-–+•>↳└→]+ ?(?=\w)")
_GEAR_LABEL = re.compile(r"(?:weapons?|equipment|wargear|gear|upgrades?|loadout) ?: *", re.IGNORECASE)
_ROWS_BELOW = 100


class RowOutline:
    """Recognises the rows that head a squad or a section. It must be shown a table's rows in order."""

    def __init__(self, rows: Sequence[SheetRow], columns: SheetColumns) -> None:
        self._rows, self._keys = rows, {column.at: column.key for column in columns.all if column.key}
        self._stat_columns = [at for at, key in self._keys.items() if key in columns.contents.required]
        self._name_column = next((column.at for column in columns.holding("name")), -1)
        self._count_column = next((column.at for column in columns.holding("count")), -1)
        self._has_squads = bool(columns.holding("squad"))
        self._contents = columns.contents
        self._squads: dict[int, Scalar] = {}
        """The squad's name, for each of its bulleted rows."""

    def _has_name_without_stats(self, row: SheetRow) -> bool:
        """Whether the row has a name and no stats."""
        return self._name_column in row.cells and row.cells.keys().isdisjoint(self._stat_columns)

    def _is_member(self, row: SheetRow) -> bool:
        name = row.cells.get(self._name_column)
        return (
            bool(name and BULLET.match(name.text))
            and not row.after_gap
            and not self._has_name_without_stats(row)
        )

    def _rows_below(self, at: int) -> Sequence[SheetRow]:
        return self._rows[at + 1 : at + 1 + _ROWS_BELOW]

    def members(self, at: int) -> list[SheetRow]:
        """Return the bulleted rows under a row that has a name and a count or a cost, but no stats."""
        row = self._rows[at]
        if self._has_squads or not self._has_name_without_stats(row) or row.is_one_cell:
            return []
        if any(
            self._keys.get(n, "notes") not in ("name", "count", "copies", "notes", *COST_KEYS)
            for n in row.cells
        ):
            return []
        return list(takewhile(self._is_member, self._rows_below(at)))

    def sums_section(self, at: int) -> bool:
        """Whether the row has a name, and only numbers that sum the rows below it."""
        row = self._rows[at]
        if not self._has_name_without_stats(row):
            return False
        sums = {n: cell for n, cell in row.cells.items() if n in self._keys and n != self._name_column}
        below = list(takewhile(lambda other: not self._has_name_without_stats(other), self._rows_below(at)))
        return bool(sums) and all(
            self._keys[n] in ("count", *COST_KEYS)
            and number_in(cell) in list(accumulate(number_in(r.cells.get(n)) or 0 for r in below))[1:]
            for n, cell in sums.items()
        )

    def _is_upgrade(self, at: int, record: RowRecord) -> bool:
        """Whether the row is an upgrade, such as "+ banner" with a cost, straight under a unit."""
        if "name" not in record or not BULLET.match(record["name"][0].text) or self._rows[at].after_gap:
            return False
        under_unit = at > 0 and not self._rows[at - 1].title
        return under_unit and not record.keys() - {"name", "notes", *COST_KEYS}

    def weapons_on(self, at: int) -> Scalar | None:
        """Return the weapons that a row under a unit has in place of a name, with no more than a cost."""
        row = self._rows[at]
        if at == 0 or row.after_gap or not self._has_name_without_stats(row):
            return None
        if any(self._keys.get(n, "name") not in ("name", *COST_KEYS) for n in row.cells):
            return None
        name = row.cells[self._name_column]
        label = _GEAR_LABEL.match(name.text)
        weapons = Scalar(name.text[label.end() :] if label else name.text, name.place, guessed=True)
        listed = self._contents.words.weapons and all(
            self._contents.fits("weapons", item.text) for item in split_list(weapons)
        )
        # By itself, "Destroyers" may be a section's title.
        is_priced = not row.is_one_cell and not self.members(at) and not self.sums_section(at)
        return (
            weapons
            if weapons.text and (label or (listed and is_priced and not BULLET.match(name.text)))
            else None
        )

    def mark_squad(self, at: int, record: RowRecord, problems: Problems) -> bool:
        """Give a `squad` to the record of a squad's heading or of a member, and return whether it is one.

        An upgrade's name becomes a note.
        """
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
        figures = sum(number_in(row.cells.get(self._count_column)) or 1 for row in members)
        for count in record.pop("count", ()):
            if number_in(count) not in (figures, 1):
                cause = f"{quoted(name.text)} has a count of {count.text}, but its rows add up to {figures}"
                problems.warn(count.place, cause, "Mend one of them. A number of such squads is 'copies'.")
        return True
