"""Turns a file's sheets into the values that YAML rosters would give."""

import re
from bisect import bisect_left
from collections import Counter
from pathlib import Path

from kitgen.core.problems import Place, Problem, Problems, quoted
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import series, squash
from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.columns.meanings import read_columns
from kitgen.reading.tables.contents import CELLS_JUDGED, CellContents, RulesLookup, are_ticks, number_in
from kitgen.reading.tables.grid import CellGrid
from kitgen.reading.tables.headings import ARMY_COLUMNS, Headings
from kitgen.reading.tables.layout import SheetRow, SheetTable, TableFinder
from kitgen.reading.tables.rows.lines import Line
from kitgen.reading.tables.rows.reader import RowReader, SheetArmy, TotalsRow, is_section
from kitgen.reading.tables.rows.squads import UnitWriter, gather
from kitgen.reading.tables.rows.totals import RunningTotals, check_claim, tally
from kitgen.reading.tables.usual_words import OWN_COLUMN, REFERENCE_SHEET

_HEADINGS_NEEDED = (
    "Give one row the headings name, tier, armour and weapons (or name and might), with units below."
)
_UNITS_SUMMED = 50_000
"""Each totals row is held against every unit, so a huge sheet has only its last ones checked."""
_TABLES_COMPARED = 20
_Tallies = list[tuple[int, RunningTotals]]
"""Each unit's, after the number of its first row."""
_Read = tuple[SheetTable, SheetColumns]


def rosters_in_tables(
    grids: list[CellGrid], path: Path, headings: Headings, rules: RulesLookup, problems: Problems
) -> list[Entries]:
    finder = TableFinder(headings, CellContents(rules.words(None, ())), problems)
    found = [
        [(table, read_columns(table, headings, rules)) for table in finder.tables(grid)] for grid in grids
    ]
    every = [columns for tables in found for _, columns in tables]
    # Beside an army, a table that falls short is one for reference. Alone, it is told what it lacks.
    beside_army = any(_is_plainly_army(columns, headings) for columns in every) or any(map(_is_whole, every))
    sheets = []
    for grid, tables in zip(grids, found, strict=True):
        if not tables and grid.rows and grid.sheet:
            cause = "this sheet has no headings such as name and tier, and is set aside"
            problems.note(Place(grid.file, cell=grid.sheet), cause)
        listed = [read for read in tables if not _is_for_reference(read[1], every, grid.sheet, problems)]
        kept = [read for read in listed if _is_kept(read[1], headings, problems, beside_army=beside_army)]
        if kept and (rosters := _rosters(kept, problems, delimited=not grid.sheet)):
            sheets.append((grid, rosters))
    if not sheets and not problems.errors:
        problems.error(Place(str(path)), "no units were found", _HEADINGS_NEEDED)
    for grid, rosters in sheets:
        for roster in rosters:
            if len(sheets) > 1 and not any(key.text == "name" for key, _ in roster.pairs):
                roster.pairs.append((Scalar("name", roster.place), Scalar(grid.sheet, roster.place)))
    _name_apart([(grid.sheet, roster) for grid, rosters in sheets for roster in rosters], path)
    return [roster for _, rosters in sheets for roster in rosters]


def _name_apart(rosters: list[tuple[str, Entries]], path: Path) -> None:
    """Two rosters of one name would share a folder, and a name that was guessed must not cause that."""
    names = [
        (sheet, next((c for key, c in roster.pairs if key.text == "name" and isinstance(c, Scalar)), None))
        for sheet, roster in rosters
    ]
    taken = Counter(squash(name.text if name else path.stem) for _, name in names)
    for number, (sheet, name) in enumerate(names, 1):
        if name and name.guessed and taken[squash(name.text)] > 1:
            apart = f"{name.text} ({sheet})"
            name.text = apart if sheet and squash(apart) not in taken else f"{name.text} ({number})"
            taken[squash(name.text)] += 1


def _is_plainly_army(columns: SheetColumns, headings: Headings) -> bool:
    """It is headed as an army is, and some stat that a figure needs bears that out."""
    contents = columns.contents
    headed = [column for column in columns.all if column.key and headings.key(column.text) == column.key]
    if not any(column.key in ("name", "squad") for column in headed):
        return False
    if any(column.key in headings.signatures for column in headed):
        return True
    listed = any(column.key in ("count", "weapons") for column in headed)
    return listed and any(contents.share(key, c.cells) for key in contents.required for c in columns.of(key))


def _is_whole(columns: SheetColumns) -> bool:
    """Every row has a name and the stats that a figure needs."""

    def gives(row: SheetRow, key: str) -> bool:
        cells = [(column, row.cells[column.at]) for column in columns.of(key) if column.at in row.cells]
        return len(cells) == 1 and (
            key == "name" or cells[0][0].ticked or columns.contents.fits(key, cells[0][1].text)
        )

    rows = [row for row in columns.rows if not row.is_one_cell]
    needed = ("name", *columns.contents.required)
    return (
        bool(rows) and not columns.problems.errors and all(gives(row, key) for row in rows for key in needed)
    )


def _is_for_reference(
    columns: SheetColumns, every: list[SheetColumns], sheet: str, problems: Problems
) -> bool:
    """A list of profiles or prices has stats as an army does, but no counts or weapons."""

    def is_full(one: SheetColumns) -> bool:
        return bool(one.of("count") or one.of("weapons"))

    def names(one: SheetColumns) -> set[str]:
        return {cell.text.casefold() for column in one.of("name") for cell in column.cells[:CELLS_JUDGED]}

    if is_full(columns) or not columns.of("name") or not any(map(columns.of, columns.contents.required)):
        return False
    if not (armies := [one for one in every[:_TABLES_COMPARED] if is_full(one) and _has_stats(one)]):
        return False
    named = bool(REFERENCE_SHEET.fullmatch(sheet))
    if not named and not any(names(army) and names(army) <= names(columns) for army in armies):
        return False
    (problems.note if named else problems.warn)(
        columns.of("name")[0].cell.place,
        "this table seems to be for reference, and is set aside",
        "If it is an army, give it a 'count' column.",
    )
    return True


def _has_stats(columns: SheetColumns) -> bool:
    return bool(columns.rows) and all(map(columns.of, ("name", *columns.contents.required)))


def _is_kept(columns: SheetColumns, headings: Headings, problems: Problems, *, beside_army: bool) -> bool:
    place = next(column.cell.place for column in columns.all if column.heading)
    lacking = [] if columns.of("name") or columns.of("squad") else ["name"]
    if not any(columns.of(key) for key in headings.signatures if key not in columns.contents.required):
        lacking += [key for key in columns.contents.required if not columns.of(key)]
    if beside_army and not _is_plainly_army(columns, headings) and not _is_whole(columns):
        stats = any(columns.of(key) for key in columns.contents.required)
        like_army = "name" not in lacking and columns.of("weapons") and (stats or columns.of("count"))
        why = f"has no {series(lacking, 'or')} column" if lacking else "does not read as a list of units"
        say = (
            problems.warn
            if like_army or (not lacking and len(columns.contents.required) > 1)
            else problems.note
        )
        say(place, f"this table {why}, and is set aside", "If it is an army, head it like the others.")
        return False
    if beside_army and not _is_plainly_army(columns, headings):
        for column in columns.all:
            column.guessed = column.key not in ("name", *columns.contents.required)
    problems.add(*columns.problems)
    if lacking == ["name"]:
        problems.error(place, "no column holds the units' names", "Head that column 'name'.")
    elif lacking and not columns.problems.errors:
        problems.error(place, f"the table has no {series(lacking, 'or')} column", _HEADINGS_NEEDED)
    return not lacking


def _rosters(tables: list[_Read], problems: Problems, *, delimited: bool) -> list[Entries]:
    reader = RowReader(_army_titles(tables), problems, delimited=delimited)
    keys: dict[str, Scalar] = {}
    faults: list[Problem] = []
    for table, columns in tables:
        reader.read(table, columns)
        keys = {c.key: Scalar(c.key, c.cell.place) for c in columns.all if c.key} | keys
        faults += columns.problems.only_errors()
    rosters, tallies = [], dict[SheetArmy, _Tallies]()
    for army in reader.armies.values():
        writer, units = UnitWriter(keys, army.problems), gather(army.lines, army.problems)
        written = [writer.unit(lines) for lines in units]
        tallies[army] = [(lines[0].number, sums) for lines, (_, sums) in zip(units, written, strict=True)]
        problems.add(*army.problems)
        if not units:
            problems.note(army.place, "this row has no units under it, and is set aside")
            continue
        for _, columns in tables:
            _check_defaults(army.lines, columns, problems)
        top = army.carried | army.top
        pairs: list[tuple[Scalar, Node]] = [
            (Scalar(ARMY_COLUMNS.get(k, k), c.place), c) for k, c in top.items()
        ]
        pairs.append((Scalar("units", army.place), Items([unit for unit, _ in written], army.place)))
        rosters.append(Entries(pairs, army.place, True, (*faults, *army.problems.only_errors())))
    every = sorted((unit for units in tallies.values() for unit in units), key=lambda unit: unit[0])
    for totals in reader.totals[-max(1, _UNITS_SUMMED // (1 + len(every))) :]:
        _check_totals(totals, every, tallies, problems)
    return rosters


def _army_titles(tables: list[_Read]) -> dict[Scalar, Scalar]:
    """Where tables have different titles, each is an army. Each such title, with the name in it."""
    titles: dict[Scalar, Scalar] = {}
    names: set[str] = set()
    for table, columns in tables:
        if columns.of("faction"):
            return {}
        above: list[SheetRow] = []
        for row in table.rows:
            if row.title:
                above.append(row)
            elif above or not names:
                named = [(title.first, name) for title in above if (name := _army_name(title))][-1:]
                titles |= named
                # A first table without a title is an army too, if a later one has a title.
                names |= {name.text.casefold() for _, name in named} or (set() if names else {""})
                above = []
    return titles if len(names) > 1 else {}


def _army_name(title: SheetRow) -> Scalar | None:
    cells = list(dict.fromkeys(title.cells.values()))
    label = re.match(r"(?:army|faction|force|roster)(?: name)? ?(?::\s*|$)", cells[0].text, re.IGNORECASE)
    name = Scalar(cells[0].text[label.end() :], cells[0].place) if label else cells[0]
    name = cells[1] if not name.text and len(cells) > 1 else name
    if (
        not name.text
        or is_section(name)
        or number_in(name) is not None
        or ":" in name.text
        or len(name.text) > 60
    ):
        return None
    return Scalar(name.text, name.place, guessed=True)


def _check_defaults(lines: list[Line], columns: SheetColumns, problems: Problems) -> None:
    """Warns where a whole army takes a default, and a column that was set aside could have said otherwise."""
    aside = [c for c in columns.all if not c.key and c.heading and c.cells and not OWN_COLUMN.search(c.text)]
    aside = [column for column in aside if not column.explained]
    for key, outcome in (("count", "a single figure"), ("weapons", "unarmed")):
        could = [column for column in aside if _could_give(key, column, columns.contents)]
        if could and not any(key in line.record for line in lines):
            names = series((quoted(column.text) for column in could[:6]), "or")
            cause = f"no column gives the {key}, so every unit is {outcome}"
            problems.warn(could[0].cell.place, cause, f"If {names} holds that, head it '{key}'.")


def _could_give(key: str, column: SheetColumn, contents: CellContents) -> bool:
    if key == "count":
        numbers = [
            cell.text
            for cell in column.cells
            if re.fullmatch(r"[x×]?[1-9][0-9]{0,2}(?:\.0|[^0-9.,/:-]*)", cell.text)
        ]
        return 2 * len(numbers) > len(column.cells) and set(numbers) != {"1"}
    return contents.share("notes", column.cells) > 0.5 or (
        are_ticks(column.cells) and not contents.words.weapons
    )


def _check_totals(
    totals: TotalsRow, every: _Tallies, tallies: dict[SheetArmy, _Tallies], problems: Problems
) -> None:
    numbers = [number for number, _ in every]
    end = bisect_left(numbers, totals.number)
    own = tallies[totals.army] if totals.army else []
    spans = [every[bisect_left(numbers, start) : end] for start in totals.starts]
    spans = [
        span for span in (*spans[:1], own, *spans[1:], every, *([] if spans else tallies.values())) if span
    ]
    for claim in totals.claims if spans else ():
        check_claim(claim, [tally(sums for _, sums in span) for span in spans], problems)
