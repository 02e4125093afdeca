"""Sorts a row's cells by field, to make a line of figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.fields import is_empty
from kitgen.core.schema.values import Scalar
from kitgen.core.words import key_as_words
from kitgen.reading.formats.workbook_scan import NO_STORED_VALUE, PICTURE_IN_CELL
from kitgen.reading.roster.counted_names import split_counted_name
from kitgen.reading.roster.lists import split_list
from kitgen.reading.roster.melee_names import MENTIONS_MELEE
from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.columns.costs import COST_KEYS
from kitgen.reading.tables.contents import CELLS_JUDGED, number_in
from kitgen.reading.tables.headings import ARMY_COLUMNS, LIST_COLUMNS
from kitgen.reading.tables.layout import SheetRow
from kitgen.reading.tables.usual_words import DITTOS, NO_TICKS, WEAPON_LIKE

# Spreadsheets translate their errors: #REF!, #BEZUG!, #¿NOMBRE?
BROKEN_FORMULA = re.compile(
    r"#[¡¿]?[^\Wa-z0-9][^a-z!?]{1,14}[!?]|#(?:N/[ABD]|NV|GETTING_DATA|#{3,})|Err:[0-9]{3}"
)

_MELEE_HEADING = re.compile(rf"(?:{MENTIONS_MELEE.pattern})[ _-]weapons? ?[0-9]?", re.IGNORECASE)
_A_WORD_OR_TWO = re.compile(r"[^\W\d]+(?:[ -][^\W\d]+)?\.?")

_LARGEST_USUAL_UNIT = 30
"""A larger number in a name is as likely its cost."""

RowRecord = dict[str, list[Scalar]]
"""A row's cells by column key."""


@dataclass(eq=False)
class Line:
    """A row of a table that gives one line of figures."""

    record: RowRecord
    row: SheetRow
    number: int
    """The number of its row, among those of the sheet's tables."""
    follows: bool = False
    """Whether it is directly under the line before."""
    unit: "Line | None" = None
    """The first line of its unit, where the layout shows that and no squad's name does."""
    own_cost: bool = False
    """Whether its cost is for this line alone, and not for its whole squad."""

    def cell(self, key: str) -> Scalar | None:
        """Return its first cell for the field `key`, or None."""
        return self.record[key][0] if key in self.record else None

    def text(self, key: str) -> str:
        """Return its text for the field `key`, casefolded for comparing, or ""."""
        return self.record[key][0].text.casefold() if key in self.record else ""


class RecordReader:
    """Sorts each row's cells by what their columns hold."""

    def __init__(self, columns: SheetColumns, *, delimited: bool) -> None:
        self._columns, self._delimited = columns, delimited
        self._by_index = {column.at: column for column in columns.all}
        self._columns_read = sorted((column for column in columns.all if column.key), key=_reading_order)
        self._last_heading = max(column.at for column in columns.all if column.heading)
        self._indexes_with_heading = {column.at for column in columns.all if column.heading}
        self._above: dict[int, Scalar] = {}
        self._keys_to_reword = {"count", *columns.contents.words.defaults}
        self._melee_columns = {
            column.at
            for column in columns.holding("weapons")
            if _MELEE_HEADING.fullmatch(column.text) and not (column.ticked or column.guessed)
        }
        self._reworded_cells: dict[Scalar, Scalar] = {}
        """Each cell in a roster's words, kept so that the rows of a merged cell still share one object."""
        self._reported_strays: set[int] = set()

    def record(self, row: SheetRow, problems: Problems) -> RowRecord:
        """Return a row's cells by field, and report those that are broken, stray or at odds.

        Rows must be given in order, since a ditto mark means the row before.
        """
        record: RowRecord = {}
        first: dict[str, SheetColumn] = {}
        dittos = [at for at, cell in row.cells.items() if cell.text.lower() in DITTOS]
        for column, cell in self._cells_to_read(row, dittos, problems):
            key = column.key or ""
            if column.at in self._melee_columns and not BROKEN_FORMULA.fullmatch(cell.text):
                cell = self._reworded_cells.setdefault(cell, self._columns.contents.as_melee_weapons(cell))
            if column.ticked:
                cell = self._value_of_tick(column, cell, row, problems)
            elif (
                column.count_column
                and (times := row.cells.get(column.count_column.at))
                and len(split_list(cell)) == 1
            ):
                cell = self._weapon_with_count(cell, times, row, problems)
            elif BROKEN_FORMULA.fullmatch(cell.text):
                _report_broken(key, cell, problems, fatal=not column.guessed)
            elif key == "move" and column.unit and cell.text[-1:].isdigit():
                cell = self._reworded_cells.setdefault(cell, replace(cell, text=f"{cell.text} {column.unit}"))
            elif key in self._keys_to_reword and not cell.text.isdecimal():
                cell = self._reworded_cells.setdefault(
                    cell, self._columns.contents.in_roster_words(key, cell)
                )
            cell.guessed |= column.guessed
            if key not in record:
                record[key], first[key] = [cell], column
            elif key in ("notes", *LIST_COLUMNS):
                if cell not in record[key]:
                    record[key].append(cell)
            elif cell.text.casefold() != record[key][0].text.casefold():
                cause = (
                    f"the columns {quoted(first[key].text)} and {quoted(column.text)} "
                    f"both mean {key_as_words(key)}, and here they say "
                    f"{quoted(record[key][0].text)} and {quoted(cell.text)}"
                )
                sure = all(one.headed and not one.guessed for one in (column, first[key]))
                report = problems.error if sure else problems.warn
                report(cell.place, cause, "Delete one of the columns, or give it another heading.")
        self._check_strays(row, problems)
        self._warn_of_misplaced_notes(record, problems)
        self._above = row.cells | {at: self._above[at] for at in dittos if at in self._above}
        return record

    def _cells_to_read(
        self, row: SheetRow, dittos: list[int], problems: Problems
    ) -> Iterator[tuple[SheetColumn, Scalar]]:
        """Yield each column that is read, with its cell in this row. A ditto mark gives the cell above."""
        for column in self._columns_read:
            if (cell := row.cells.get(column.at)) is None:
                continue
            ditto = column.at in dittos and not (column.key == "name" and cell.text.lower() == "same")
            if ditto and column.at in self._above:
                problems.note(cell.place, f"{quoted(cell.text)} is read as the cell above it")
                cell = replace(self._above[column.at], place=cell.place)
            elif ditto and column.key in ARMY_COLUMNS:
                continue
            if cell.text == PICTURE_IN_CELL:
                remedy = "Save it as a file beside the roster, and type its name under 'photo' or 'emblem'."
                problems.warn(cell.place, "a picture placed in a cell cannot be read", remedy)
            elif not _says_nothing(column, cell):
                yield column, cell

    def _value_of_tick(self, column: SheetColumn, tick: Scalar, row: SheetRow, problems: Problems) -> Scalar:
        """Return the value that a tick stands for: its column's heading, with any number of weapons."""
        value = Scalar(column.text, tick.place)
        # A 1 is a tick, unless its column has larger numbers too.
        counts = column.key == "weapons" and (
            tick.text != "1" or any(c.text not in "01" for c in column.cells[:CELLS_JUDGED])
        )
        return self._weapon_with_count(value, tick, row, problems) if counts else value

    def _weapon_with_count(self, weapon: Scalar, times: Scalar, row: SheetRow, problems: Problems) -> Scalar:
        """Return a weapon with its number before it, unless that only says that every figure has one."""
        number = number_in(times)
        figures = next((number_in(row.cells.get(c.at)) for c in self._columns.holding("count")), None) or 1
        if not number or number == figures:
            return weapon
        if figures > 1:
            cause = f"each of these {figures} figures is read as carrying {number}x {quoted(weapon.text)}"
            problems.warn(
                times.place, cause, "If only some carry it, make a mixed squad, with a row for each kind."
            )
        return Scalar(f"{number}x {weapon.text}", weapon.place)

    def _check_strays(self, row: SheetRow, problems: Problems) -> None:
        """Report the cells that have no heading above them."""
        for at, cell in () if row.cells.keys() <= self._indexes_with_heading else row.cells.items():
            column, beyond = self._by_index.get(at), self._delimited and at > self._last_heading
            if (
                (column and (column.heading or column.key) and not beyond)
                or is_empty(cell)
                or row.cells.get(at - 1) is cell
            ):
                continue
            if beyond:
                remedy = "Put quotes round a value that holds the separator, or give this column a heading."
                problems.error(cell.place, f"{quoted(cell.text)} lies beyond the last heading", remedy)
            elif at not in self._reported_strays:
                self._reported_strays.add(at)
                cause = f"the column that holds {quoted(cell.text)} has no heading, and is set aside"
                problems.warn(cell.place, cause, "Give it a heading to have it read.")

    def _warn_of_misplaced_notes(self, record: RowRecord, problems: Problems) -> None:
        """Warn of a note that is really a stat or a weapon.

        An unquoted comma in "repeater, grenade" pushes the grenade into the next column.
        """
        contents = self._columns.contents
        for note in record.get("notes", ()):
            if len(note.text) > 60 or note.guessed:
                continue
            # Failing to read a stat is slow, so only a note that could be its word is tried.
            for key in contents.words.defaults if _A_WORD_OR_TWO.fullmatch(note.text) else ():
                if key not in record and contents.fits(key, note.text):
                    cause = f"the note {quoted(note.text)} is a {key}, but is only printed"
                    problems.warn(note.place, cause, f"To have it count, put it in a column headed '{key}'.")
            short = len(note.text.split()) <= 2 and WEAPON_LIKE.search(note.text)
            if (contents.words.weapons or short) and contents.fits("weapons", note.text):
                remedy = "If they carry it, move it to the weapons, joined with a + or inside quotes."
                problems.warn(note.place, f"the note {quoted(note.text)} is a weapon's name", remedy)


def _reading_order(column: SheetColumn) -> int:
    """Return a sort key that puts plain columns first, then numbered ones, and guessed ones last."""
    return column.order or (99 if column.guessed else 0)


def _says_nothing(column: SheetColumn, cell: Scalar) -> bool:
    if cell.text in column.ignored_words:
        return True
    if column.ticked:
        return is_empty(cell) or cell.text.lower() in NO_TICKS
    if cell.text.lower() in ("n/a", "na") and column.key in ("move", "copies", "photo", *COST_KEYS):
        return True
    # A formula that looks up an empty cell gives 0.
    return (is_empty(cell) and column.key not in ("name", "notes")) or (
        cell.text == "0" and column.key == "weapons"
    )


def _report_broken(key: str, cell: Scalar, problems: Problems, *, fatal: bool) -> None:
    if cell.text == NO_STORED_VALUE:
        cause, remedy = "a formula has no stored result", "Open and save the file, or type the value."
    else:
        cause, remedy = f"a formula is broken ({cell.text})", "Mend it, or type the value."
    what = "points" if key in COST_KEYS else key_as_words(key)
    report = problems.error if fatal else problems.warn
    report(cell.place, f"{what}: {cause}", remedy)
    cell.broken = True


def names_hold_counts(columns: SheetColumns, problems: Problems) -> bool:
    """Whether the number before or after every name is the count.

    If so, it warns the user. That needs a table with no count column, and numbers that do not just number the
    units.
    """
    cells = [cell for column in columns.holding("name") for cell in column.cells[:CELLS_JUDGED]]
    found = (
        [] if columns.holding("count") else [one for cell in cells if (one := split_counted_name(cell.text))]
    )
    doubtful = [cell for cell, one in zip(cells, found, strict=False) if not one.clear]
    if len(found) < len(cells) or len(doubtful) < 2:
        return False
    numbers = sorted(one.figures for one in found)
    alike = all(c.text[0].isdigit() for c in cells) or all(c.text[-1] in ")]" for c in cells)
    if not alike or numbers[-1] > _LARGEST_USUAL_UNIT or all(b == a + 1 for a, b in pairwise(numbers)):
        return False
    cause = f"every name has a number, as in {quoted(doubtful[0].text)}, which is read as the count"
    problems.warn(doubtful[0].place, cause, "If it is part of the name, add a 'count' column.")
    return True


def take_count_from_name(line: Line, problems: Problems, *, in_every_name: bool) -> None:
    """Move a number such as 5x from a line's name to its count, or warn that it was left in the name."""
    key = "name" if "name" in line.record else "squad"
    cell, given = line.cell(key), number_in(line.cell("count"))
    if not cell or not (found := split_counted_name(cell.text)):
        return
    if in_every_name and not found.clear and "count" not in line.record:
        line.record[key] = [Scalar(found.name, cell.place)]
        line.record["count"] = [Scalar(str(found.figures), cell.place)]
    elif found.clear and ("count" not in line.record or given == found.figures):
        line.record[key] = [Scalar(found.name, cell.place)]
        if "count" not in line.record:
            line.record["count"] = [Scalar(str(found.figures), cell.place)]
            problems.note(cell.place, "a number such as 5x in a name is read as the count")
    elif found.clear and given is not None:
        cause = f"{quoted(cell.text)} is read as one unit with a count of {given}"
        problems.warn(cell.place, cause, "Mend the count, or put the number of such units under 'copies'.")
    elif "count" not in line.record and found.figures > 1:
        remedy = (
            f"If there are {found.figures}, write '{found.figures}x {found.name}'. If not, write '1x' first."
        )
        problems.warn(cell.place, f"{quoted(cell.text)} is read as the name of one figure", remedy)
