"""Knows a column by its cells, where its heading is not one of kitgen's."""

import re
from bisect import bisect_left

from kitgen.core.words import squash
from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.contents import CELLS_JUDGED, CellContents, are_ticks, number_in
from kitgen.reading.tables.headings import LIST_COLUMNS, Headings
from kitgen.reading.tables.usual_words import (
    ABOUT_WEAPONS,
    COUNT_IN_WORDS,
    NO_TICKS,
    OWN_COLUMN,
    PICKED,
    WEAPON_LIKE,
)

_MANY_COLUMNS = (*LIST_COLUMNS, "notes")


class Guesser:
    def __init__(self, columns: SheetColumns, headings: Headings) -> None:
        self._columns, self._contents, self._headings = columns, columns.contents, headings
        self._headed_weapons = any(column.cells for column in columns.of("weapons"))

    def guess(self) -> None:
        for step in (self._as_ticks, self._as_weapons, self._by_hint, self._by_cells):
            for column in self._columns.unread():
                if column.cells:
                    step(column)
        if not self._columns.of("name") and not self._columns.of("squad"):
            self._take_names()

    def _is_free(self, key: str) -> bool:
        if key == "name":
            return not self._columns.of(key)
        return key in _MANY_COLUMNS or not any(c.cells and not c.ticked for c in self._columns.of(key))

    def _as_ticks(self, column: SheetColumn) -> None:
        marks = [cell for cell in column.cells if not re.fullmatch("[x×]?[0-9]{1,2}[x×]?", cell.text)]
        if not column.heading or not are_ticks(marks):
            return
        keys = [key for key in self._contents.stats_named(column.heading) if self._is_free(key)]
        grouped = self._headings.key(column.group) == "weapons" and (
            marks or not self._contents.words.weapons
        )
        if self._contents.fits("weapons", column.text) or (grouped and not ABOUT_WEAPONS.search(column.text)):
            keys = ["weapons"]
        if keys and not OWN_COLUMN.search(column.text):
            column.key, column.ticked = keys[0], True
            column.guessed = keys[0] not in self._contents.required
            self._columns.problems.note(
                column.cell.place, f"the ticks in {column.called} are read as {keys[0]}"
            )
        elif WEAPON_LIKE.search(column.text) and any(c.text.lower() not in NO_TICKS for c in column.cells):
            remedy = f"Add the weapon that it counts as to its heading, in brackets: '{column.text} (...)'."
            self._columns.set_aside(
                column, "names no weapon of these rules, and is set aside", remedy, doubtful=True
            )

    def _as_weapons(self, column: SheetColumn) -> None:
        named = "weapon" in column.text.casefold()
        if not (named or "weapons" in column.hints or self._headings.key(column.group) == "weapons"):
            return
        if self._contents.share("weapons", column.cells) <= 0.5 and (
            ABOUT_WEAPONS.search(column.text)
            or self._contents.share("notes", column.cells) <= 0.5
            or any(self._contents.share(key, column.cells) > 0.5 for key in self._contents.stats)
        ):
            return
        if self._contents.are_unlisted(column.cells):
            self._columns.take(column, "notes")
        else:
            self._columns.take(column, "weapons")
            column.guessed = not named

    def _by_hint(self, column: SheetColumn) -> None:
        group = self._headings.key(column.group)
        for key in (*column.hints, *([group] if group in (*self._contents.stats, "count") else [])):
            if not key or key in ("weapons", "points", "each", "total") or not self._is_free(key):
                continue
            if key == "name" and any(
                self._contents.share(k, column.cells) > 0.5 for k in self._contents.stats
            ):
                continue
            if self._contents.share(key, column.cells) > 0.5 and not (key == "notes" and self._holds(column)):
                # Strength is a figure's stat in many games.
                self._columns.take(column, key, sure=squash(column.text) not in ("strength", "power"))
                return

    def _holds(self, column: SheetColumn) -> list[str]:
        """What most of its cells could be, the likeliest first."""
        if are_ticks(column.cells):
            return []
        words = [cell for cell in column.cells[:CELLS_JUDGED] if number_in(cell) is None]
        if 2 * len(words) < len(column.cells[:CELLS_JUDGED]):
            return []
        shares = {key: self._contents.share(key, words) for key in (*self._contents.stats, "weapons")}
        return sorted((key for key in shares if shares[key] >= 0.5), key=lambda key: -shares[key])

    def _by_cells(self, column: SheetColumn) -> None:
        if self._is_free("count") and all(COUNT_IN_WORDS.fullmatch(cell.text) for cell in column.cells):
            if not OWN_COLUMN.search(column.text):
                self._columns.take(column, "count", sure=not column.heading)
        elif free := [key for key in self._holds(column) if self._is_free(key)]:
            second = free[0] == "weapons" and self._headed_weapons
            tied = len(free) > 1 and len({self._contents.share(key, column.cells) for key in free[:2]}) == 1
            self._columns.take(column, free[0], sure=bool(column.heading) and not second and not tied)

    def _take_names(self) -> None:
        for column in self._columns.unread():
            if self._contents.share("name", column.cells) > 0.5 and not self._holds(column):
                self._columns.take(column, "name", sure=False)
                return


def report_unread(columns: SheetColumns) -> None:
    """Says of each column that is left why it is, and warns where a card may be the worse for it."""
    contents = columns.contents
    for column in columns.unread():
        if key := _seen_in(column, contents):
            held = f"holds words for {key}, but is set aside"
            others = columns.of(key) if key != "weapons" else []
            remedy = (
                f"{others[0].called.capitalize()} is read in its place."
                if others
                else f"To have it read, head it '{key}'."
            )
            columns.set_aside(column, held, remedy, doubtful=True)
        elif PICKED.fullmatch(column.text) and are_ticks(column.cells) and _leaves_some_out(column, columns):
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


def _leaves_some_out(column: SheetColumn, columns: SheetColumns) -> bool:
    return sum(cell.text.lower() not in NO_TICKS for cell in column.cells) < len(columns.rows)


def _is_among_ticks(column: SheetColumn, columns: SheetColumns) -> bool:
    ticked = any(cell.text.lower() not in NO_TICKS for cell in column.cells) and are_ticks(column.cells)
    at = bisect_left(columns.all, column.at, key=lambda other: other.at)
    beside = any(other.ticked and other.key == "weapons" for other in columns.all[max(at - 2, 0) : at + 3])
    return ticked and beside and bool(column.heading) and not OWN_COLUMN.search(column.text)


def _seen_in(column: SheetColumn, contents: CellContents) -> str | None:
    words = [
        cell
        for cell in column.cells[:CELLS_JUDGED]
        if contents.fits("notes", cell.text) and squash(cell.text) != "none"
    ]
    if not column.heading or not words:
        return None
    if contents.share("weapons", words):
        return "weapons"
    # Roles such as Elite and Heavy are often a stat's words by chance, so it takes most of the column.
    return next(
        (
            key
            for key in contents.stats
            if contents.share(key, words) > (0 if key in contents.words.defaults else 0.5)
        ),
        None,
    )
