"""Says what each column of a table holds, by its heading and by its cells."""

import re
from collections import Counter
from itertools import pairwise

from kitgen.core.problems import quoted
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary, comparable_form, key_as_words, list_in_words
from kitgen.reading.roster.lists import split_list
from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.columns.costs import read_costs
from kitgen.reading.tables.columns.counts import settle_counts
from kitgen.reading.tables.columns.guessing import ColumnGuesser, set_aside_undecided
from kitgen.reading.tables.columns.limit import read_limit
from kitgen.reading.tables.columns.row_numbers import set_aside_row_numbers
from kitgen.reading.tables.contents import CELLS_JUDGED, CellContents, RulesLookup, is_empty_or_ditto
from kitgen.reading.tables.headings import LIST_COLUMNS, Headings
from kitgen.reading.tables.layout import SheetRow, SheetTable
from kitgen.reading.tables.usual_words import (
    PRIVATE_COLUMN,
    SECTION,
    WEAPON_COUNT,
    is_totals_caption,
)

_NEWER_KEYS = ("icon", "figure_rules")
"""Release 1 set these columns aside, so nothing in them may stop a roster."""
_EFFECT_VALUE = re.compile(r"[-+]?[0-9]{1,2}\+?|yes|no|true|false|[xy✓✔]", re.IGNORECASE)


def read_columns(table: SheetTable, headings: Headings, rules: RulesLookup) -> SheetColumns:
    """Decide what each of a table's columns holds: by kitgen's own headings first, and then by guessing."""
    rows = [row for row in table.rows if not row.title and not _is_totals_row(row)]
    cells: dict[int, list[Scalar]] = {at: [] for at in table.headings}
    name = next((at for at, cell in table.headings.items() if headings.key(cell.text) == "name"), 0)
    for row in rows:
        for at, cell in row.cells.items() if not (name in row.cells and row.is_one_cell) else ():
            if not is_empty_or_ditto(cell):
                cells.setdefault(at, []).append(cell)
    found = [
        SheetColumn(
            at, table.headings.get(at), table.groups[at].text if at in table.groups else "", cells[at]
        )
        for at in sorted(cells)
    ]
    own_keys = Counter(headings.key(column.text) for column in found)
    for before, column in zip([None, *found], found, strict=False):
        column.key = _key_by_heading(column, before, own_keys, headings)
        column.headed = column.key is not None and column.key not in _NEWER_KEYS
        both = headings.hints(f"{column.group} {column.text}") if column.group else ()
        column.hints = both or headings.hints(column.text)
        if column.key in LIST_COLUMNS and (digits := re.search("[0-9]+", column.text)):
            column.order = int(digits[0])
    named = [cell for c in found if c.key == "rules" for cell in c.cells[:50] if rules.names_rules(cell.text)]
    stats = {column.key for column in found if column.key in headings.stats}
    contents = usual = CellContents(rules.words(named[0] if named else None, set(filter(None, stats))))
    # A heading such as Macht hints at an edition. Cells full of the usual one's words outweigh it.
    if stats.isdisjoint(headings.signatures) and not _has_required_stats(usual, found):
        contents = CellContents(rules.words(named[0] if named else None, {k for c in found for k in c.hints}))
    columns = SheetColumns(found, contents, rows)
    read_limit(columns)
    _report_heading_typos(columns, headings)
    if not named:
        _read_rules_as_text(columns)
    _read_weapon_counts(columns, headings)
    _read_copies(columns)
    _read_squad_and_line_names(columns)
    misfits = _unassign_misfits(columns)
    _warn_of_effect_columns(columns)
    ColumnGuesser(columns, headings).guess()
    for column, key in misfits.items():
        if not column.key and not columns.holding(key):
            column.key = key
    settle_counts(columns)
    set_aside_row_numbers(columns)
    _warn_of_grouping_columns(columns)
    read_costs(columns, headings)
    set_aside_undecided(columns)
    return columns


def _has_required_stats(contents: CellContents, found: list[SheetColumn]) -> bool:
    """Whether, for each stat that these rules require, some column is mostly its values."""
    return all(any(contents.share_fitting(key, c.cells) > 0.5 for c in found) for key in contents.required)


def _report_heading_typos(columns: SheetColumns, headings: Headings) -> None:
    """Report each heading that looks like one of kitgen's with a typo."""
    for column in columns.undecided():
        near = headings.meant_by_typo(column.text)
        if not near or near in _NEWER_KEYS or (columns.holding(near) and near not in LIST_COLUMNS):
            continue
        if column.group or (
            near in headings.stats
            and any(map(columns.holding, headings.signatures))
            and near not in columns.contents.stats
        ):
            continue
        # Real words resemble headings too: Mount is no count, since it holds no numbers.
        words = (
            near in ("count", "copies", "points")
            and columns.contents.share_fitting("notes", column.cells) == 1
        )
        if not words and not PRIVATE_COLUMN.search(column.text):
            remedy = (
                f"Did you mean {key_as_words(near)}? If the column is your own, give it a less similar name."
            )
            columns.problems.error(column.cell.place, f"unknown column {quoted(column.text)}", remedy)
            column.key = near if near in (*columns.contents.required, "name") else None
            column.settled = column.explained = True


def _warn_of_effect_columns(columns: SheetColumns) -> None:
    """Warn of a column such as Wounds, which asks for something that only a special rule can give."""
    misplaced = columns.contents.words.misplaced
    effects = Vocabulary("effect", misplaced)
    for column in columns.undecided():
        # A column headed Melee or Dice is as likely to hold weapons or tiers.
        values = (cell.text for cell in column.cells)
        if (key := effects.find(column.text)) and column.cells and all(map(_EFFECT_VALUE.fullmatch, values)):
            value = (
                "true"
                if key in ("ignores_cover", "flies")
                else max(column.cells, key=lambda cell: cell.text).text
            )
            cause = f"the column {quoted(column.text)} is set aside"
            columns.problems.warn(column.cell.place, cause, misplaced[key].replace("{value}", value))
            column.settled = column.explained = True


def _warn_of_grouping_columns(columns: SheetColumns) -> None:
    """Warn where the column of a stat with a default groups the units instead, as sections' titles do."""
    contents = columns.contents
    for key in (key for key, default in contents.words.defaults.items() if default):
        for column in columns.holding(key):
            misfits = [
                cell for cell in column.cells if not column.ticked and not contents.fits(key, cell.text)
            ]
            if misfits and all(SECTION.fullmatch(cell.text) for cell in misfits):
                column.ignored_words = {cell.text for cell in misfits}
                words = list_in_words(map(quoted, sorted(column.ignored_words)[:6]))
                cause = f"units under {words} are read as {contents.words.defaults[key]}"
                columns.problems.warn(misfits[0].place, cause, f"Give its {key} for any that is not.")
            elif not column.ticked and (cell := _cell_heading_a_group(column, columns)):
                cause = f"{quoted(cell.text)} is read for its own row, and not for the empty cells below it"
                columns.problems.warn(cell.place, cause, f"Give each unit its {key}.")


def _cell_heading_a_group(column: SheetColumn, columns: SheetColumns) -> Scalar | None:
    """Return a cell that seems to be meant for the empty cells below it too, or None.

    That is likely only where other rows spell the default out.
    """
    key, contents = column.key or "", columns.contents
    if not column.cells or not any(contents.is_default(key, cell) for cell in column.cells[:CELLS_JUDGED]):
        return None
    for upper, lower in pairwise(columns.rows):
        cell = upper.cells.get(column.at)
        if cell and column.at not in lower.cells and not lower.after_gap and not lower.is_one_cell:
            named = any(c.at in lower.cells for c in columns.holding("name"))
            if named and contents.fits(key, cell.text) and not contents.is_default(key, cell):
                return cell
    return None


def _is_totals_row(row: SheetRow) -> bool:
    """Whether the row has a word such as Total, and little else but numbers."""
    if not row.caption:
        return False
    words = [
        cell.text for cell in row.cells.values() if not cell.text[0].isdigit() and not is_empty_or_ditto(cell)
    ]
    return len(set(words)) <= 2 and any(is_totals_caption(text) for text in words)


def _key_by_heading(
    column: SheetColumn, before: SheetColumn | None, own_keys: Counter[str | None], headings: Headings
) -> str | None:
    """Return the key that a column's heading gives it, or None.

    Under the upper heading Weapons, a second Name is the weapon's, and so is the Qty that follows it.
    """
    key = headings.key(column.text)
    if not column.group:
        return key
    of_weapons = headings.key(column.group) == "weapons"
    if of_weapons and key in ("type", "count") and before and before.key == "weapons" and before.group:
        return None
    if key and own_keys[key] == 1:
        return key
    if of_weapons and key == "name":
        return "weapons"
    return headings.key(f"{column.group} {column.text}") or key


def _read_rules_as_text(columns: SheetColumns) -> None:
    """Read a column headed Rules, which names no edition, as the units' special rules or notes."""
    known = columns.contents.words.special_rules
    for column in (column for column in columns.holding("rules") if column.cells):
        defined = all(known.find(item.text) for cell in column.cells for item in split_list(cell))
        one_word = len({cell.text for cell in column.cells}) == 1 and " " not in column.cells[0].text
        columns.read_as(column, "special_rules" if defined else "notes", sure=defined or not one_word)


def _read_weapon_counts(columns: SheetColumns, headings: Headings) -> None:
    """Read a second Qty, straight after a weapon, as the number of that weapon."""
    for weapon, column in pairwise(columns.all):
        is_count = headings.key(column.text) == "count"
        second = is_count and (not column.key or column is not columns.holding("count")[0])
        numbers = columns.contents.share_fitting("count", column.cells) == 1
        if weapon.key == "weapons" and numbers and (second or WEAPON_COUNT.fullmatch(column.text)):
            weapon.count_column = column
            column.key, column.settled, column.explained = None, True, True
            columns.problems.note(
                column.cell.place, f"{column.description} is read as the number of the weapon before it"
            )


def _read_copies(columns: SheetColumns) -> None:
    """Read numbers under Units or Squads as the copies, where another column has the names."""
    names = [*columns.holding("name"), *columns.holding("squad")]
    for column in names if len(names) > 1 and not columns.holding("copies") else ():
        if (
            comparable_form(column.text) in ("units", "squads")
            and columns.contents.share_fitting("copies", column.cells) == 1
        ):
            columns.read_as(column, "copies", sure=False)
            return


def _read_squad_and_line_names(columns: SheetColumns) -> None:
    """Read two columns of names, such as Unit and Model, as the squad and its line."""
    names = columns.holding("name")
    models = [
        c for c in columns.holding("count") if comparable_form(c.text).rstrip("s") in ("model", "figure")
    ]
    for column in (column for column in models if columns.contents.share_fitting("name", column.cells) == 1):
        columns.read_as(column, "name")
        names.append(column)
    if len(names) == 2 and not columns.holding("squad") and names[0].heading is not names[1].heading:
        squad, line = sorted(
            names, key=lambda c: (not comparable_form(c.text).startswith("unit"), c in models)
        )
        both = [row.cells for row in columns.rows if squad.at in row.cells and line.at in row.cells]
        differ = any(cells[squad.at].text.casefold() != cells[line.at].text.casefold() for cells in both)
        if differ and (line in models or comparable_form(squad.text).startswith("unit")):
            columns.read_as(squad, "squad")
            squad.guessed = columns.squad_carries = True


def _unassign_misfits(columns: SheetColumns) -> dict[SheetColumn, str]:
    """Take its key from each stat's column in which nothing fits, such as Type over tiers.

    Returns those columns with the keys that they had, so that they can be guessed by their cells.
    """
    misfits = {}
    for key in columns.contents.stats:
        for column in columns.holding(key):
            if (
                column.cells
                and not columns.contents.share_fitting(key, column.cells)
                and not columns.holding("rules")
            ):
                misfits[column], column.key = key, None
    return misfits
