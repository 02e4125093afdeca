"""Tells what a column holds by its cells, where its heading is not one of kitgen's."""

import re
from bisect import bisect_left

from kitgen.core.roster import MELEE
from kitgen.core.words import comparable_form
from kitgen.reading.roster.melee_names import is_melee_name
from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.contents import CELLS_JUDGED, CellContents, are_ticks, number_in
from kitgen.reading.tables.headings import LIST_COLUMNS, Headings
from kitgen.reading.tables.usual_words import (
    ABOUT_WEAPONS,
    COUNT_IN_WORDS,
    IN_ARMY_HEADING,
    NO_TICKS,
    PRIVATE_COLUMN,
    WEAPON_LIKE,
)

_REPEATABLE_KEYS = (*LIST_COLUMNS, "notes")


class ColumnGuesser:
    """Works out what the undecided columns of a table hold."""

    def __init__(self, columns: SheetColumns, headings: Headings) -> None:
        self._columns, self._contents, self._headings = columns, columns.contents, headings
        self._headed_weapons = any(column.cells for column in columns.holding("weapons"))

    def guess(self) -> None:
        """Try each way of guessing on each undecided column, the surest way first."""
        for step in (self._guess_ticks, self._guess_weapons, self._guess_by_heading, self._guess_by_cells):
            for column in self._columns.undecided():
                if column.cells:
                    step(column)
        if not self._columns.holding("name") and not self._columns.holding("squad"):
            self._guess_names()

    def _is_unclaimed(self, key: str) -> bool:
        """Whether another column may still be read as the field `key`."""
        if key == "name":
            return not self._columns.holding(key)
        return key in _REPEATABLE_KEYS or not any(
            c.cells and not c.ticked for c in self._columns.holding(key)
        )

    def _guess_ticks(self, column: SheetColumn) -> None:
        """Read a column of ticks whose heading is a weapon or a stat's value."""
        marks = [cell for cell in column.cells if not re.fullmatch("[x×]?[0-9]{1,2}[x×]?", cell.text)]
        if not column.heading or not are_ticks(marks):
            return
        keys = [key for key in self._contents.stats_named(column.heading) if self._is_unclaimed(key)]
        grouped = self._headings.key(column.group) == "weapons" and (
            marks or not self._contents.words.weapons
        )
        is_weapon = self._contents.fits("weapons", column.text) or self._contents.says_melee(column.heading)
        if is_weapon or (grouped and not ABOUT_WEAPONS.search(column.text)):
            keys = ["weapons"]
        if keys and not PRIVATE_COLUMN.search(column.text):
            column.key, column.ticked = keys[0], True
            column.guessed = keys[0] not in self._contents.required
            self._columns.problems.note(
                column.cell.place, f"the ticks in {column.description} are read as {keys[0]}"
            )
        elif WEAPON_LIKE.search(column.text) and any(c.text.lower() not in NO_TICKS for c in column.cells):
            kind = MELEE if is_melee_name(column.text) else "..."
            remedy = (
                f"Add the weapon that it counts as to its heading, in brackets: '{column.text} ({kind})'."
            )
            self._columns.set_aside(
                column, "names no weapon of these rules, and is set aside", remedy, doubtful=True
            )

    def _guess_weapons(self, column: SheetColumn) -> None:
        """Read a column whose heading suggests weapons, unless its cells say otherwise."""
        named = "weapon" in column.text.casefold()
        if not (named or "weapons" in column.hints or self._headings.key(column.group) == "weapons"):
            return
        if self._contents.share_fitting("weapons", column.cells) <= 0.5 and (
            ABOUT_WEAPONS.search(column.text)
            or self._contents.share_fitting("notes", column.cells) <= 0.5
            or any(self._contents.share_fitting(key, column.cells) > 0.5 for key in self._contents.stats)
        ):
            return
        self._columns.read_as(column, "weapons")
        column.guessed = not named

    def _guess_by_heading(self, column: SheetColumn) -> None:
        """Read a column as what its heading suggests, if most of its cells fit that."""
        group = self._headings.key(column.group)
        for key in (*column.hints, *([group] if group in (*self._contents.stats, "count") else [])):
            if not key or key in ("weapons", "points", "each", "total") or not self._is_unclaimed(key):
                continue
            if key == "name" and any(
                self._contents.share_fitting(k, column.cells) > 0.5 for k in self._contents.stats
            ):
                continue
            if self._contents.share_fitting(key, column.cells) > 0.5 and not (
                key == "notes" and self._likely_keys(column)
            ):
                # Strength is a figure's stat in many games.
                self._columns.read_as(
                    column, key, sure=comparable_form(column.text) not in ("strength", "power")
                )
                return

    def _likely_keys(self, column: SheetColumn) -> list[str]:
        """Return the fields that most of a column's cells could be, the likeliest first."""
        if are_ticks(column.cells):
            return []
        words = [cell for cell in column.cells[:CELLS_JUDGED] if number_in(cell) is None]
        if 2 * len(words) < len(column.cells[:CELLS_JUDGED]):
            return []
        shares = {key: self._contents.share_fitting(key, words) for key in (*self._contents.stats, "weapons")}
        return sorted((key for key in shares if shares[key] >= 0.5), key=lambda key: -shares[key])

    def _guess_by_cells(self, column: SheetColumn) -> None:
        """Read a column as the field that its cells fit, whatever its heading."""
        if self._is_unclaimed("count") and all(COUNT_IN_WORDS.fullmatch(cell.text) for cell in column.cells):
            if not PRIVATE_COLUMN.search(column.text):
                self._columns.read_as(column, "count", sure=not column.heading)
        elif free := [key for key in self._likely_keys(column) if self._is_unclaimed(key)]:
            second = free[0] == "weapons" and self._headed_weapons
            tied = (
                len(free) > 1
                and len({self._contents.share_fitting(key, column.cells) for key in free[:2]}) == 1
            )
            self._columns.read_as(column, free[0], sure=bool(column.heading) and not second and not tied)

    def _guess_names(self) -> None:
        """Read the first column of free text as the units' names."""
        for column in self._columns.undecided():
            if self._contents.share_fitting("name", column.cells) > 0.5 and not self._likely_keys(column):
                self._columns.read_as(column, "name", sure=False)
                return


def set_aside_undecided(columns: SheetColumns) -> None:
    """Set aside each column that is left, with the reason. Warn where a card may be the worse for it."""
    contents = columns.contents
    for column in columns.undecided():
        if key := _key_with_words_in(column, contents):
            held = f"holds words for {key}, but is set aside"
            others = columns.holding(key) if key != "weapons" else []
            remedy = (
                f"{others[0].description.capitalize()} is read in its place."
                if others
                else f"To have it read, head it '{key}'."
            )
            columns.set_aside(column, held, remedy, doubtful=True)
        elif (
            IN_ARMY_HEADING.fullmatch(column.text)
            and are_ticks(column.cells)
            and _has_unticked_rows(column, columns)
        ):
            remedy = "To leave a unit out, delete its row or give it a count of 0."
            columns.set_aside(column, "is set aside, so every row is read", remedy, doubtful=True)
        elif _is_among_ticks(column, columns):
            remedy = (
                "If it is a weapon, add the one that it counts as to its heading, in brackets."
                if contents.words.weapons
                else "If it is a weapon, list it in a column headed 'weapons'."
            )
            columns.set_aside(
                column, "has ticks like the weapons beside it, but is set aside", remedy, doubtful=True
            )
        elif column.heading:
            columns.set_aside(column, "is not one of kitgen's and is set aside")
        else:
            column.settled = True


def _has_unticked_rows(column: SheetColumn, columns: SheetColumns) -> bool:
    return sum(cell.text.lower() not in NO_TICKS for cell in column.cells) < len(columns.rows)


def _is_among_ticks(column: SheetColumn, columns: SheetColumns) -> bool:
    """Whether it is a column of ticks near others that are read as weapons."""
    ticked = any(cell.text.lower() not in NO_TICKS for cell in column.cells) and are_ticks(column.cells)
    at = bisect_left(columns.all, column.at, key=lambda other: other.at)
    beside = any(other.ticked and other.key == "weapons" for other in columns.all[max(at - 2, 0) : at + 3])
    return ticked and beside and bool(column.heading) and not PRIVATE_COLUMN.search(column.text)


def _key_with_words_in(column: SheetColumn, contents: CellContents) -> str | None:
    """Return the field whose words appear in an unread column, or None."""
    words = [
        cell
        for cell in column.cells[:CELLS_JUDGED]
        if contents.fits("notes", cell.text) and comparable_form(cell.text) != "none"
    ]
    if not column.heading or not words:
        return None
    if contents.share_fitting("weapons", words):
        return "weapons"
    # Roles such as Elite and Heavy are often a stat's words by chance, so it takes most of the column.
    return next(
        (
            key
            for key in contents.stats
            if contents.share_fitting(key, words) > (0 if key in contents.words.defaults else 0.5)
        ),
        None,
    )
