"""Goes down a sheet's tables, and gives each row to its army as a line of figures or sets it aside."""

import re
from dataclasses import dataclass, field, replace

from kitgen.core import limits
from kitgen.core.problems import Place, Problems, quoted
from kitgen.core.schema.values import Scalar
from kitgen.core.words import list_in_words
from kitgen.reading.formats.tree import too_many_units
from kitgen.reading.roster.fields import is_auto
from kitgen.reading.tables.columns.column import SheetColumns
from kitgen.reading.tables.columns.costs import COST_KEYS
from kitgen.reading.tables.contents import number_in
from kitgen.reading.tables.headings import ARMY_COLUMNS, LIST_COLUMNS
from kitgen.reading.tables.layout import SheetRow, SheetTable
from kitgen.reading.tables.rows.lines import (
    BROKEN_FORMULA,
    Line,
    RecordReader,
    RowRecord,
    names_hold_counts,
    take_count_from_name,
)
from kitgen.reading.tables.rows.outlines import BULLET, RowOutline
from kitgen.reading.tables.rows.squads import check_agreed
from kitgen.reading.tables.rows.totals import (
    StatedTotal,
    TotalsFinder,
    is_like_unit,
    starts_like_summary,
    summary_start,
)
from kitgen.reading.tables.rows.unused import is_unused_row
from kitgen.reading.tables.usual_words import EXAMPLE, SECTION, TOTAL, UNIT_LIKE

_KEYS_CARRIED_DOWN = ("faction", "colour", "rules")
_KEYS_THAT_ACCUMULATE = ("notes", *LIST_COLUMNS, *COST_KEYS)
_DECORATION = "-–—=*#_:~[] "


@dataclass(eq=False)
class SheetArmy:
    """The lines of one army on a sheet, and its army-wide values."""

    place: Place
    top: dict[str, Scalar] = field(default_factory=dict)
    """The army-wide values that its own rows give."""
    carried: dict[str, Scalar] = field(default_factory=dict)
    """The army-wide values that were carried down from the rows above it."""
    lines: list[Line] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)


@dataclass
class TotalsRow:
    """A row of totals, to be checked once all the units are read."""

    claims: list[StatedTotal]
    number: int
    starts: list[int]
    """The rows from which it may sum."""
    army: SheetArmy | None


def is_section(title: Scalar) -> bool:
    """Whether a title names a group of units, such as Infantry, rather than an army."""
    return bool(SECTION.fullmatch(title.text.strip(_DECORATION)))


class RowReader:
    """Sorts the rows of one sheet's tables into `armies` and `totals`."""

    def __init__(self, titles: dict[Scalar, Scalar], problems: Problems, *, delimited: bool) -> None:
        """`titles` has the army's name for each title that starts one."""
        self._titles, self._problems, self._delimited = titles, problems, delimited
        self.armies: dict[str, SheetArmy] = {}
        self.totals: list[TotalsRow] = []
        self._carried: dict[str, Scalar] = {}
        self._army: SheetArmy | None = None
        self._row_number = self._last_total = self._last_title = self._unit_count = 0
        self._line_above: Line | None = None
        self._section: Scalar | None = None
        self._open_squad: RowRecord = {}

    def read(self, table: SheetTable, columns: SheetColumns) -> None:
        """Read the rows of the sheet's next table."""
        self._columns, self._line_above, self._section, self._open_squad = columns, None, None, {}
        record_reader = RecordReader(columns, delimited=self._delimited and not table.turned)
        totals = TotalsFinder(columns)
        start, keys = self._row_number, {column.at: column.key for column in columns.all}
        outlines = RowOutline(table.rows, columns)
        self._counted_names = names_hold_counts(columns, self._problems)
        summary = summary_start(table.rows, columns)
        self.totals += [
            TotalsRow(totals.claims_outside_table(row), start, [], None) for row in table.totals_beside
        ]
        for at, row in enumerate(table.rows):
            self._row_number += 1
            below = table.rows[at + 1] if at + 1 < len(table.rows) else None
            if row.after_gap:
                self._open_squad = {}
            if row.title:
                self._read_title(row)
                if TOTAL.fullmatch(row.first.text):
                    self.totals.append(
                        TotalsRow(totals.claims_outside_table(row), self._row_number, [], None)
                    )
            elif is_unused_row(row, keys, columns):
                continue
            elif caption := self._totals_caption(row, totals, last=below is None, summary=at >= summary):
                starts = [self._last_total, self._last_title, start, 0]
                claims = totals.claims(row, caption) if at < summary or starts_like_summary(row) else []
                self.totals.append(TotalsRow(claims, self._row_number, starts, self._army))
                self._last_total, self._line_above, self._open_squad = self._row_number, None, {}
            elif self._line_above and (weapons := outlines.weapons_on(at)):
                record = record_reader.record(row, row_problems := Problems())
                record.pop("name", None)
                self._read_unit_row(row, record | {"weapons": [weapons]}, row_problems)
            elif outlines.members(at) or not self._try_section_title(
                row, keys, below, outlines.sums_section(at)
            ):
                row_problems = Problems()
                record = record_reader.record(row, row_problems)
                if not outlines.mark_squad(at, record, row_problems) and not columns.holding("squad"):
                    self._open_squad = {}
                self._read_unit_row(row, record, row_problems)

    def _totals_caption(
        self, row: SheetRow, totals: TotalsFinder, *, last: bool, summary: bool
    ) -> Scalar | None:
        """Return the row's caption if it is a row of totals or part of the summary, and tell the user."""
        sums_up = last and totals.is_unnamed_sum(row)
        if caption := totals.caption(row, last=last):
            self._problems.note(caption.place, f"the totals row ({quoted(caption.text)}) is set aside")
        elif summary:
            caption = row.first
            report = self._problems.warn if is_like_unit(row, self._columns) else self._problems.note
            report(
                caption.place,
                f"{quoted(caption.text)} is taken for part of the summary, and is set aside",
                "If it is a unit, move it up among the others.",
            )
        elif sums_up:
            cause = f"{quoted(row.first.text)} is read as a unit, but its numbers sum those above it"
            self._problems.warn(row.first.place, cause, "If it is a totals row, call it Total.")
        return caption

    def _read_title(self, row: SheetRow) -> None:
        """Read a row above the headings as an army's name or a section's title, or set it aside."""
        self._line_above, self._section, self._last_title = None, None, self._row_number
        if name := self._titles.get(row.first):
            self._carried = {"faction": name}
            remedy = "To have one army, give the tables one title, or a 'faction' column."
            self._problems.note(name.place, f"{quoted(name.text)} is read as the name of an army", remedy)
        else:
            self._section = row.first if is_section(row.first) else None
            self._problems.note(
                row.first.place, f"{quoted(row.first.text)} is above the headings, and is set aside"
            )

    def _try_section_title(
        self, row: SheetRow, keys: dict[int, str | None], below: SheetRow | None, summing: bool
    ) -> bool:
        """Start a section if the row holds only a title, and perhaps its sums. Returns whether it did."""
        title, at = row.first, next(iter(row.cells))
        spread = row.cells.get(at + 1) is title
        sums = (keys.get(n) in ("count", *COST_KEYS) for n, cell in row.cells.items() if cell is not title)
        required = self._columns.contents.required
        remark = title.text.endswith(":") and not any(keys.get(n) in required for n in row.cells)
        if not (row.is_one_cell or remark or summing or (all(sums) and is_section(title))):
            return False
        if number_in(title) is not None or BROKEN_FORMULA.fullmatch(title.text):
            return False
        if self._line_above and title in self._line_above.row.cells.values():
            return False
        if not spread and keys.get(at) in ("squad", "notes", "limit", *ARMY_COLUMNS, *LIST_COLUMNS):
            return False
        clearly_title = spread or summing or is_section(title) or title.text.strip(_DECORATION) != title.text
        named = keys.get(at) == "name"
        if (
            not clearly_title
            and not (named and (below or row.after_gap))
            and (keys.get(at) or at > min(keys))
        ):
            return False
        cause = f"{quoted(title.text)} is taken for a section's title, and is set aside"
        unit_like = not spread and (UNIT_LIKE.fullmatch(title.text) or not (below or remark))
        if not named or (clearly_title and not unit_like):
            self._problems.note(title.place, cause)
        else:
            remedy = f"If it is a unit, fill in its {list_in_words(required)}."
            self._problems.warn(
                title.place, cause, f"{remedy} If it is an army, name it in a 'faction' column."
            )
        self._line_above, self._section, self._last_title, self._open_squad = (
            None,
            title,
            self._row_number,
            {},
        )
        return True

    def _read_unit_row(self, row: SheetRow, record: RowRecord, row_problems: Problems) -> None:
        """Add a row to its army as a line of figures, unless it only adds to another row or names no unit."""
        if not record:
            self._problems.add(*row_problems)
            return
        army = self._army_of(row, record)
        if self._skip_if_not_fielded(record):
            return
        army.problems.add(*row_problems)
        if not record or self._try_opening_squad(record):
            return
        if row.hidden:
            cause = "a hidden row is read like the others"
            army.problems.warn(row.first.place, cause, "Delete it if it is no part of the army, or show it.")
        above = self._line_above if army.lines and self._line_above is army.lines[-1] else None
        line = Line(
            record,
            row,
            self._row_number,
            bool(above) and not row.after_gap,
            None,
            self._columns.costs_by_line,
        )
        if above and self._try_merging_upwards(line, above, army.problems):
            return
        if self._is_stray(line, above):
            cause = f"the row that holds {quoted(row.first.text)} names no unit, and is set aside"
            army.problems.warn(row.first.place, cause, "If it is a unit, give it a name.")
            return
        self._join_open_squad(line, above)
        take_count_from_name(line, army.problems, in_every_name=self._counted_names)
        _warn_of_example_row(line, army.problems)
        self._type_from_section(line)
        _warn_of_bulleted_unit(line, above, army.problems)
        if not line.unit and "squad" not in record:
            self._unit_count += 1
        if self._unit_count > limits.UNITS:
            raise too_many_units(Place(row.first.place.file))
        army.lines.append(line)
        self._line_above = line

    def _is_stray(self, line: Line, above: Line | None) -> bool:
        """Whether the row has no name, and is seen only because kitgen guessed at some columns."""
        if line.record.keys() & {"name", "squad"} or (above and self._columns.squad_carries):
            return False
        headed = [column for column in self._columns.all if column.headed]
        own = [column for column in headed if column.key not in ARMY_COLUMNS]
        return any(column.key in ("name", "squad") for column in own) and not any(
            column.at in line.row.cells and column.key in line.record for column in own
        )

    def _army_of(self, row: SheetRow, record: RowRecord) -> SheetArmy:
        """Return the army that a row belongs to, and move the army-wide values from the record to it."""
        given = {key: record.pop(key)[0] for key in ARMY_COLUMNS if key in record}
        self._carried |= {key: given[key] for key in _KEYS_CARRIED_DOWN if key in given}
        faction = self._carried["faction"].text.casefold() if "faction" in self._carried else ""
        if faction not in self.armies:
            self.armies[faction] = SheetArmy(row.first.place, carried=dict(self._carried))
        army = self._army = self.armies[faction]
        for key, cell in given.items():
            check_agreed(
                key, army.top.setdefault(key, cell), cell, "Give an army one value for it.", army.problems
            )
        if "limit" in record:
            cell = record.pop("limit")[0]
            first = army.top.setdefault("limit", cell)
            check_agreed("limit", first, cell, "Give an army one limit.", army.problems, fatal=False)
        for key in COST_KEYS:
            if key in record and is_auto(record[key][0].text):
                army.top["points"] = record.pop(key)[0]
        return army

    def _skip_if_not_fielded(self, record: RowRecord) -> bool:
        """Set a row aside if its unit is not fielded, and return whether it did.

        A list of every unit on offer has a count only for those that are fielded.
        """
        name, count, total = (record.get(key, [None])[0] for key in ("name", "count", "total"))
        if name and number_in(count) == 0:
            self._problems.note(name.place, "a row with a count of 0 is set aside")
        elif (
            name and not count and number_in(total) == 0 and "each" in record and number_in(record["each"][0])
        ):
            remedy = "Give it a count if it is part of the army."
            self._problems.warn(name.place, "a row with no count and a total of 0 is set aside", remedy)
        else:
            return False
        self._line_above = None
        return True

    def _try_opening_squad(self, record: RowRecord) -> bool:
        """Start a squad if the row has a squad's name and no figures. Returns whether it did."""
        whole = {"squad", "copies", "photo", "notes", "special_rules", *COST_KEYS}
        if "squad" not in record or record.keys() - whole or not self._columns.holding("name"):
            return False
        if self._line_above and self._line_above.text("squad") == record["squad"][0].text.casefold():
            return False
        squad = record["squad"][0]
        self._problems.note(squad.place, f"{quoted(squad.text)} is read as the squad of the rows below it")
        self._open_squad, self._line_above = record, None
        return True

    def _join_open_squad(self, line: Line, above: Line | None) -> None:
        """Put a line into the squad that a row above has started, if it belongs there."""
        if self._open_squad and line.text("squad") in ("", self._open_squad["squad"][0].text.casefold()):
            line.record |= self._open_squad
            self._open_squad = {"squad": self._open_squad["squad"]}
            return
        self._open_squad = {}
        if self._columns.squad_carries and above and line.follows and "squad" in above.record:
            line.record.setdefault("squad", above.record["squad"])

    def _try_merging_upwards(self, line: Line, above: Line, problems: Problems) -> bool:
        """Merge a row into the line above if it only adds to it, and return whether it did.

        A nameless row with figures of its own joins that line's unit instead.
        """
        record, name = line.record, line.cell("name")
        merged = name is not None and name in above.row.cells.values()
        if (name and not merged) or not line.follows or line.text("squad") not in ("", above.text("squad")):
            return False
        own = {
            key: fresh
            for key, cells in record.items()
            if key != "squad" and (fresh := [cell for cell in cells if cell not in above.row.cells.values()])
        }
        differing = {
            key
            for key in own
            if key not in _KEYS_THAT_ACCUMULATE and (key == "count" or line.text(key) != above.text(key))
        }
        if not differing and (merged or not own.keys() - set(_KEYS_THAT_ACCUMULATE)):
            for key in own.keys() & set(_KEYS_THAT_ACCUMULATE):
                above.record[key] = [*above.record.get(key, ()), *own[key]]
            above.own_cost |= bool(own.keys() & set(COST_KEYS)) and "squad" not in above.record
            first = next(iter(own.values()), None)
            if first:
                # Stats given again may be another figure's, and a price alone may be a sum.
                doubtful = own.keys() - set(_KEYS_THAT_ACCUMULATE) or not own.keys() - set(COST_KEYS)
                report = problems.warn if doubtful else problems.note
                report(
                    first[0].place,
                    "this row is read as more of the row above",
                    "If it is another figure, give it a name or a count.",
                )
            return True
        if "squad" in record or not above.record.keys() & {"name", "squad"}:
            return False
        line.unit = above.unit or above
        line.own_cost |= merged
        for key in ("name", *self._columns.contents.stats):
            if key in above.record and (key not in record or key == "name"):
                record[key] = above.record[key]
        if not merged:
            cause = "this row has no name, and is read as more figures of the unit above"
            problems.warn(line.row.first.place, cause, "Give it a name if it is a unit of its own.")
        return False

    def _type_from_section(self, line: Line) -> None:
        """Give a unit without a type the one that its section's title names, such as Vehicles."""
        contents, title = self._columns.contents, self._section
        if not title or not contents.words.defaults:
            return
        word = replace(
            title, text=re.split(r"\(| [-–] ", title.text.strip(_DECORATION))[0].strip(), guessed=True
        )
        for key in contents.stats_named(word):
            if key in contents.words.defaults and key not in line.record:
                line.record[key] = [contents.in_roster_words(key, word)]
                self._problems.note(
                    title.place, f"{quoted(title.text)} is read as the {key} of the units below it"
                )


def _warn_of_example_row(line: Line, problems: Problems) -> None:
    if (name := line.cell("name")) and EXAMPLE.match(name.text):
        cause = f"{quoted(name.text)} is read as a unit"
        problems.warn(name.place, cause, "If it is only a template's example, delete its row.")


def _warn_of_bulleted_unit(line: Line, above: Line | None, problems: Problems) -> None:
    name = line.cell("name")
    if name and above and not line.unit and "squad" not in line.record and BULLET.match(name.text):
        cause = f"{quoted(name.text)} is read as a unit of its own, but may belong to the one above"
        problems.warn(
            name.place, cause, "To have them on one card, give their rows one name in a 'squad' column."
        )
