"""Tells what a cell holds, by the words of the rules that its table follows."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Protocol

from kitgen.core.edition import RosterWords
from kitgen.core.numbers import parse_number
from kitgen.core.problems import Invalid, Place, Problems
from kitgen.core.schema.fields import is_empty
from kitgen.core.schema.values import Scalar
from kitgen.reading.roster.fields import FIGURE_COUNT, is_auto
from kitgen.reading.roster.lists import split_list
from kitgen.reading.roster.weapons import Weapons, means_unarmed
from kitgen.reading.tables.usual_words import COUNT_IN_WORDS, DITTOS, NO_TICKS, TICKS, WEAPON_LIKE, in_english

CELLS_JUDGED = 100
"""How many of a column's first cells are looked at to tell what it holds."""


class RulesLookup(Protocol):
    """A look at the rules before a table is read. It reports nothing."""

    def words(self, named: Scalar | None, stats: Collection[str]) -> RosterWords:
        """Return the words of the rules that a table follows, by its `rules` cell and its headings' stats."""

    def names_rules(self, typed: str) -> bool:
        """Whether this is meant as an edition or a file, rightly spelled or not."""


def number_in(cell: Scalar | None) -> float | None:
    """Return the number that a cell holds, or None."""
    return _parse_number_or_none(cell.text) if cell and len(cell.text) < 50 else None


@lru_cache(maxsize=4096)
def _parse_number_or_none(text: str) -> float | None:
    try:
        return parse_number(text)
    except Invalid:
        return None


def is_empty_or_ditto(cell: Scalar) -> bool:
    """Whether a cell is empty or a ditto mark, and so says nothing of its column."""
    return is_empty(cell) or cell.text.lower() in DITTOS


def are_ticks(cells: Sequence[Scalar]) -> bool:
    """Whether every cell is a mark for yes or no, such as x or 0."""
    return all(cell.text.lower() in TICKS or cell.text.lower() in NO_TICKS for cell in cells)


class CellContents:
    """Tells which fields a cell could be a value of, under one set of rules."""

    def __init__(self, words: RosterWords) -> None:
        self.words, self._weapons = words, Weapons(words)
        self._kinds = {stat.key: stat.kind for stat in words.stats} | {
            "count": FIGURE_COUNT,
            "copies": FIGURE_COUNT,
        }
        self.stats = [stat.key for stat in words.stats]
        self.required = [stat.key for stat in words.stats if stat.required]
        self._fit_cache: dict[tuple[str, str], bool] = {}

    def fits(self, key: str, text: str) -> bool:
        """Whether the text could be a value of the field `key`."""
        if (key, text) not in self._fit_cache:
            self._fit_cache[key, text] = len(text) < 300 and self._try_reading(key, Scalar(text, Place("")))
        return self._fit_cache[key, text]

    def share_fitting(self, key: str, cells: Sequence[Scalar]) -> float:
        """Return the share of a column's cells, from 0 to 1, that could be values of the field `key`."""
        texts = [cell.text for cell in cells[:CELLS_JUDGED]]
        if key == "weapons":
            texts = [text for text in texts if not means_unarmed(text)]
        return sum(self.fits(key, text) for text in texts) / len(texts) if texts else 0

    def stats_named(self, cell: Scalar) -> list[str]:
        """Return the stats of which the cell holds a word, such as elite.

        A number could be any, so gives none.
        """
        return [] if number_in(cell) is not None else [key for key in self.stats if self.fits(key, cell.text)]

    def in_roster_words(self, key: str, cell: Scalar) -> Scalar:
        """Return the cell as a roster would have it: 4 for "4 men", and vehicle for Fahrzeug."""
        if key == "count" and (worded := COUNT_IN_WORDS.fullmatch(cell.text)):
            return replace(cell, text=worded[1] or worded[2])
        if self.words.defaults.get(key) and in_english(cell.text) != cell.text:
            return replace(cell, text=in_english(cell.text))
        return cell

    def is_default(self, key: str, cell: Scalar) -> bool:
        """Whether the cell holds the default value of the stat `key`."""
        return self.fits(key, cell.text) and bool(
            self._kinds[key].read(self.in_roster_words(key, cell), Problems()) == self.words.defaults[key]
        )

    def as_melee_weapons(self, cell: Scalar) -> Scalar:
        """Return a cell of a column of melee weapons, with "(melee)" after each name that needs it."""
        items = [item.text for item in split_list(cell)]
        marked = [self._weapons.marked_as_melee(item) for item in items]
        return cell if marked == items else replace(cell, text=", ".join(marked))

    def says_melee(self, cell: Scalar) -> bool:
        """Whether the cell is a name with "(melee)" after it."""
        return self._weapons.is_stated_melee(cell.text) and not self._weapons.is_weapon(cell.text)

    def _try_reading(self, key: str, cell: Scalar) -> bool:
        if key == "weapons":
            is_weapon = self._weapons.is_weapon if self.words.weapons else WEAPON_LIKE.search
            return any(is_weapon(item.text) for item in split_list(cell))
        if key in ("points", "each", "total"):
            return number_in(cell) is not None or is_auto(cell.text)
        if key in ("name", "notes", "faction"):
            return number_in(cell) is None and not are_ticks([cell])
        if key not in self._kinds:
            return False
        try:
            self._kinds[key].read(self.in_roster_words(key, cell), Problems())
        except Invalid:
            return False
        return True
