"""Turns a table's rows into the values that a YAML roster would give."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.core import limits
from kitgen.core.problems import Place, Problem, Problems, quoted
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import label, squash
from kitgen.reading.formats.tree import too_many_units
from kitgen.reading.formats.workbook_scan import NO_STORED_VALUE
from kitgen.reading.roster.fields import WHOLE_UNIT_KEYS
from kitgen.reading.roster.lists import split_list
from kitgen.reading.tables.grid import CellGrid, Cells
from kitgen.reading.tables.headings import ARMY_COLUMNS, LIST_COLUMNS, ColumnHeading, Headings

# Spreadsheets translate their errors: #REF!, #BEZUG!, #¿NOMBRE?
_BROKEN = re.compile(r"#[¡¿]?[^\Wa-z0-9][^a-z!?]{1,14}[!?]|#(?:N/[ABD]|NV|GETTING_DATA|#{3,})|Err:[0-9]{3}")
_PLAIN_TOTAL = re.compile(r"(?:(?:grand|sub|army)[ -]?)?(?:totals?|sum|summe|gesamt) ?[:=]?", re.IGNORECASE)
_TOTAL = re.compile(
    rf"{_PLAIN_TOTAL.pattern}|.{{1,60}} totals?:?"
    r"|totals?(?::| for| of| points| pts| cost| figures| models).{0,60}",
    re.IGNORECASE,
)
_CARRIED = ("faction", "colour", "rules")

Record = dict[str, list[Scalar]]
"""A row's cells by column key. Only list columns hold more than one."""


@dataclass
class _Army:
    place: Place
    top: dict[str, Scalar] = field(default_factory=dict)
    carried: dict[str, Scalar] = field(default_factory=dict)
    units: dict[object, list[Record]] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)


def rosters_in_tables(
    grids: list[CellGrid], path: Path, headings: Headings, problems: Problems
) -> list[Entries]:
    sheets = [(grid, rosters) for grid in grids if (rosters := _Sheet(grid, headings, problems).rosters())]
    if not sheets and not problems.errors:
        remedy = (
            "Give one row the headings name, tier, armour and weapons (or name and might), with units below."
        )
        problems.error(Place(str(path)), "no units were found", remedy)
    for grid, rosters in sheets:
        for roster in rosters:
            if len(sheets) > 1 and not any(key.text == "name" for key, _ in roster.pairs):
                roster.pairs.append((Scalar("name", roster.place), Scalar(grid.sheet, roster.place)))
    return [roster for _, rosters in sheets for roster in rosters]


class _Sheet:
    def __init__(self, grid: CellGrid, headings: Headings, problems: Problems) -> None:
        self.grid, self.headings, self.problems = grid, headings, problems
        self.heading_row: Cells = {}
        self.columns: dict[int, ColumnHeading] = {}
        self.keys: dict[str, Scalar] = {}
        self.unheaded: set[int] = set()
        self.heading_faults: tuple[Problem, ...] = ()

    def rosters(self) -> list[Entries]:
        start = self.headings.find_row(self.grid.rows)
        if start is None:
            if self.grid.rows and self.grid.sheet:
                place = Place(self.grid.file, cell=self.grid.sheet)
                self.problems.note(
                    place, "this sheet has no headings such as name and tier, and is set aside"
                )
            return []
        for cells in self.grid.rows[:start]:
            first = next(iter(cells.values()))
            self.problems.note(first.place, f"{quoted(first.text)} is above the headings, and is set aside")
        if not self._read_headings(self.grid.rows[start]):
            return []
        self._set_aside_row_numbers(self.grid.rows[start + 1 :])
        armies = self._armies(self.grid.rows[start + 1 :])
        rosters = [self._roster(army) for army in armies if army.units]
        for army in armies:
            self.problems.add(*army.problems)
            if not army.units:
                self.problems.note(army.place, "this row has no units under it, and is set aside")
        return rosters

    def _read_headings(self, cells: Cells) -> bool:
        met = Problems()
        self.heading_row, self.columns = cells, self.headings.read(cells, met)
        self.heading_faults = met.only_errors()
        self.problems.add(*met)
        self.keys = {column.key: Scalar(column.key, column.cell.place) for column in self.columns.values()}
        if "name" not in self.keys and "squad" not in self.keys:
            place = next(iter(cells.values())).place
            self.problems.error(place, "no column holds the units' names", "Head that column 'name'.")
            return False
        return True

    def _set_aside_row_numbers(self, rows: list[Cells]) -> None:
        """A column headed # or Number may count the figures, or only number the rows."""
        counts = [at for at, column in self.columns.items() if column.key == "count"]
        for at in [at for at in counts if squash(self.columns[at].cell.text) in ("#", "number")][:1]:
            values = [cells[at].text for cells in rows if at in cells and cells[at].text[0].isdigit()]
            if len(counts) > 1 or (len(values) > 2 and all(v == str(n) for n, v in enumerate(values, 1))):
                heading = self.columns.pop(at).cell
                cause = f"the column {quoted(heading.text)} seems to number the rows, and is set aside"
                self.problems.note(heading.place, cause, "If it counts the figures, head it 'count'.")

    def _armies(self, rows: list[Cells]) -> list[_Army]:
        armies: dict[str, _Army] = {}
        carried: dict[str, Scalar] = {}
        units = 0
        for cells in rows:
            if self._repeats_headings(cells) or self._is_total(cells):
                continue
            met = Problems()
            record = self._record(cells, met)
            if not record:
                self.problems.add(*met)
                continue
            given = {key: record.pop(key)[0] for key in ARMY_COLUMNS if key in record}
            carried |= {key: given[key] for key in _CARRIED if key in given}
            faction = carried["faction"].text.casefold() if "faction" in carried else ""
            if faction not in armies:
                armies[faction] = _Army(next(iter(cells.values())).place, carried=dict(carried))
            army = armies[faction]
            army.problems.add(*met)
            for key, cell in given.items():
                _agree(
                    key, army.top.setdefault(key, cell), cell, "Give an army one value for it.", army.problems
                )
            if record:
                squad = record["squad"][0].text.casefold() if "squad" in record else id(cells)
                units += squad not in army.units
                if units > limits.UNITS:
                    raise too_many_units(Place(self.grid.file))
                army.units.setdefault(squad, []).append(record)
        return list(armies.values())

    def _repeats_headings(self, cells: Cells) -> bool:
        return all(at in cells and cells[at].text == column.cell.text for at, column in self.columns.items())

    def _is_total(self, cells: Cells) -> bool:
        """A row that says Total and has no words of a unit's, or a last row that holds only sums."""
        caption = next((cell for cell in cells.values() if _TOTAL.fullmatch(cell.text)), None)
        rest = [
            (self.columns[at].key, cell)
            for at, cell in cells.items()
            if at in self.columns and cell is not caption
        ]
        if caption:
            total = all(key in ("faction", "notes") or _is_sum(key, cell) for key, cell in rest)
            # "Red Total" with a stat is a unit; only the plain word outweighs one.
            if not _PLAIN_TOTAL.fullmatch(caption.text) and any(
                key in self.headings.stats for key, _ in rest
            ):
                return False
        else:
            total = (
                cells is self.grid.rows[-1]
                and bool(rest)
                and all(key in ("count", "points") for key, _ in rest)
            )
        if total:
            first = caption or rest[0][1]
            self.problems.note(first.place, f"the totals row ({quoted(first.text)}) is set aside")
        return total

    def _record(self, cells: Cells, problems: Problems) -> Record:
        record: Record = {}
        first_column: dict[str, ColumnHeading] = {}
        cells = self._unspread(cells)
        in_order = sorted(cells, key=lambda at: self.columns[at].number if at in self.columns else 0)
        for at, cell in ((at, cells[at]) for at in in_order):
            if at not in self.columns:
                self._check_stray(at, cell, problems)
                continue
            key = self.columns[at].key
            if _BROKEN.fullmatch(cell.text):
                _report_broken(key, cell, problems)
            if key not in record:
                record[key], first_column[key] = [cell], self.columns[at]
            elif key == "notes" and cell.text != record[key][0].text:
                record[key].append(cell)
            elif key not in LIST_COLUMNS:
                _columns_agree(first_column[key], record[key][0], self.columns[at], cell, problems)
            elif cell is not record[key][-1]:
                record[key].append(cell)
        return record

    def _unspread(self, cells: Cells) -> Cells:
        """A title that is merged across the table is only a name."""
        first = next(iter(cells.values()))
        if any(cell is not first for cell in cells.values()):
            return cells
        return {at: first for at in cells if at in self.columns and self.columns[at].key == "name"} or cells

    def _check_stray(self, at: int, cell: Scalar, problems: Problems) -> None:
        if at in self.heading_row:
            return
        if not self.grid.sheet and at > next(reversed(self.heading_row)):
            remedy = "Put quotes round a value that holds the separator, or give this column a heading."
            problems.error(cell.place, f"{quoted(cell.text)} lies beyond the last heading", remedy)
        elif at not in self.unheaded:
            self.unheaded.add(at)
            cause = f"the column that holds {quoted(cell.text)} has no heading, and is set aside"
            problems.warn(cell.place, cause, "Give it a heading to have it read.")

    def _roster(self, army: _Army) -> Entries:
        top = army.carried | army.top
        pairs: list[tuple[Scalar, Node]] = [(Scalar(ARMY_COLUMNS[k], c.place), c) for k, c in top.items()]
        units: list[Node] = [self._unit(records, army.problems) for records in army.units.values()]
        pairs.append((Scalar("units", army.place), Items(units, army.place)))
        return Entries(pairs, army.place, True, self.heading_faults + army.problems.only_errors())

    def _unit(self, records: list[Record], problems: Problems) -> Entries:
        if "squad" not in records[0]:
            return self._entries(records[0])
        squad: Record = {"name": records[0]["squad"]}
        for key in WHOLE_UNIT_KEYS:
            if cells := list(dict.fromkeys(cell for record in records for cell in record.pop(key, []))):
                squad[key] = _for_whole_squad(key, cells, problems)
        lines: list[Node] = [self._entries({"name": record.pop("squad"), **record}) for record in records]
        unit = self._entries(squad)
        unit.pairs.append((Scalar("figures", unit.place), Items(lines, unit.place)))
        return unit

    def _entries(self, record: Record) -> Entries:
        place = (record.get("name") or next(iter(record.values())))[0].place
        pairs: list[tuple[Scalar, Node]] = []
        for key, cells in record.items():
            value: Node = cells[0]
            if len(cells) > 1 and key == "notes":
                value = _joined(cells)
            elif len(cells) > 1:
                items: list[Node] = [item for cell in cells if not cell.broken for item in split_list(cell)]
                value = Items(items, cells[0].place)
            pairs.append((self.keys.get(key) or Scalar(key, place), value))
        return Entries(pairs, place, from_table=True)


def _is_sum(key: str, cell: Scalar) -> bool:
    return key not in ("name", "weapons") and (cell.text[0].isdigit() or cell.text[0] in "#=-–—")


def _report_broken(key: str, cell: Scalar, problems: Problems) -> None:
    if cell.text == NO_STORED_VALUE:
        cause, remedy = "a formula has no stored result", "Open and save the file, or type the value."
    else:
        cause, remedy = f"a formula is broken ({cell.text})", "Mend it, or type the value."
    problems.error(cell.place, f"{label(key)}: {cause}", remedy)
    cell.broken = True


def _agree(key: str, first: Scalar, other: Scalar, remedy: str, problems: Problems) -> None:
    if first.text.casefold() != other.text.casefold():
        cause = f"{label(key)} is {quoted(other.text)} here but {quoted(first.text)} at {first.place}"
        problems.error(other.place, cause, remedy)


def _columns_agree(
    one: ColumnHeading, first: Scalar, two: ColumnHeading, other: Scalar, problems: Problems
) -> None:
    if first.text.casefold() != other.text.casefold():
        cause = (
            f"the columns {quoted(one.cell.text)} and {quoted(two.cell.text)} both mean {label(one.key)}, "
            f"and here they say {quoted(first.text)} and {quoted(other.text)}"
        )
        problems.error(other.place, cause, "Delete one of the columns, or give it another heading.")


def _joined(notes: list[Scalar]) -> Scalar:
    return Scalar("\n".join(dict.fromkeys(cell.text for cell in notes)), notes[0].place)


def _for_whole_squad(key: str, cells: list[Scalar], problems: Problems) -> list[Scalar]:
    if key == "special_rules":
        return cells
    if key == "notes":
        return [_joined(cells)]
    whole = "the squad's total" if key == "points" else f"the squad's {key}"
    remedy = f"Put {whole} on one row, and leave its other rows empty."
    for cell in cells[1:]:
        _agree(key, cells[0], cell, remedy, problems)
    if key == "points" and len(cells) > 1 and len({cell.text for cell in cells}) == 1:
        cause = f"the squad's rows each say {cells[0].text} points, which is taken as the whole squad's cost"
        problems.warn(cells[1].place, cause, remedy)
    return cells[:1]
