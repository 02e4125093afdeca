"""Writes a roster as a list for a chat, which the reader beside it reads back as the same units."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from kitgen.core.edition import RosterWords
from kitgen.core.problems import KitgenError, Place, Problems
from kitgen.core.roster import Figure, Roster, Unit, Weapon
from kitgen.core.words import count_with_noun, key_as_words, title
from kitgen.reading.roster.pictures import PictureFinder
from kitgen.reading.roster.reader import ROSTER, RosterReader, roster_name
from kitgen.reading.source import MemorySource
from kitgen.reading.typed.markup import in_quotes, text_lines
from kitgen.reading.typed.reader import list_from_lines
from kitgen.reading.typed.statements import StatementReader
from kitgen.reading.typed.terms import ListTerms

_UNIT, _LINE, _NOTE = "• ", "   - ", "   "
_NOWHERE = Place("")


class ListWriter:
    """Writes each part plainly if it then reads back the same, and otherwise with quotes and labels."""

    def __init__(self, words: RosterWords) -> None:
        self._words, self._terms = words, ListTerms(words)
        self._statements = StatementReader(self._terms)

    def lines(self, roster: Roster, rules: str, rules_file: str) -> list[str]:
        """Return the list. `rules` is the rules' name, and `rules_file` any file that holds them."""
        units = [line for unit in roster.units for line in self._unit_lines(unit)]
        file = rules_file if re.fullmatch(r"\w[\w ./-]*\w", rules_file) else in_quotes(rules_file)
        head = [self._title(roster.name), f"Rules: {rules}" + (f" ({file})" if rules_file else "")]
        notes = [f"Notes: {self._army_note(roster.notes)}"] if roster.notes else []
        return [*head, *notes, "", *units, *_total_lines(roster)]

    def _title(self, name: str) -> str:
        # An army's name that could pass for chatter, a unit or a total is labelled.
        read = self._read_back([name, "", *self._stand_in_unit()])
        is_plain = read and read.name == name and len(read.units) == 1 and not re.search("[:;,|]", name)
        return name if is_plain else f"Army: {in_quotes(name)}"

    def _army_note(self, notes: str) -> str:
        read = self._read_back([f"Notes: {notes}", "", *self._stand_in_unit()])
        return notes if read and read.notes == notes else in_quotes(notes)

    def _stand_in_unit(self) -> list[str]:
        stats = (f"{key}: {self._terms.first_value(key)}" for key in self._terms.required)
        return [f'{_UNIT}"Unit": {"; ".join(stats)}']

    def _unit_lines(self, unit: Unit) -> list[str]:
        wanted, lines = (replace(unit, photo=None),), []
        for labelled, quote_notes, quote_names in product((False, True), repeat=3):
            lines = list(
                self._written(unit, labelled=labelled, quote_notes=quote_notes, quote_names=quote_names)
            )
            if (read := self._read_back(["Army: Any", "", *lines])) and read.units == wanted:
                break
        return lines

    def _read_back(self, lines: list[str]) -> Roster | None:
        """Return the roster that these lines give, or None if they need a guess or are unfit to show."""
        problems = Problems()
        if not all(line.isprintable() for line in lines):
            return None
        try:
            found = list_from_lines(
                text_lines("\n".join(lines), "", problems), _NOWHERE, self._terms, problems
            )
        except KitgenError:
            return None
        if any(problems):
            return None
        reader = RosterReader(self._words, {}, PictureFinder(MemorySource(Path(), {}), set()), problems)
        roster = reader.roster(ROSTER.read(found, problems), _NOWHERE, roster_name(found, Path()))
        return None if problems.errors else roster

    def _written(self, unit: Unit, *, labelled: bool, quote_notes: bool, quote_names: bool) -> Iterator[str]:
        def named(name: str) -> str:
            # A name that is only a word of the rules could be taken for more of the unit above.
            return in_quotes(name) if quote_names or self._statements.read(name).name != name else name

        first, *others = unit.figures
        is_squad = others or first.name != unit.name or unit.rules_of(first)
        shared = {
            key: value for key, value in first.stats.items() if all(o.stats[key] == value for o in others)
        }
        head = named(unit.name)
        if is_squad or unit.copies > 1:
            copies = f"{unit.copies}x " if unit.copies > 1 else ""
            head = f"{copies}{head} ({count_with_noun(unit.count, 'figure')})"
        elif unit.count > 1:
            head = f"{unit.count}x {head}"
        if unit.points is not None:
            head += f" [{_exactly(unit.points)} pts{' each' if unit.copies > 1 else ''}]"
        yield (
            _UNIT
            + head
            + self._profile(shared, () if is_squad else first.weapons, unit.special_rules, labelled)
        )
        notes = [in_quotes(unit.notes)] if quote_notes else unit.notes.split("\n")
        yield from (f"{_NOTE}Note: {note}" for note in notes if unit.notes)
        if unit.icon:
            yield f"{_NOTE}Icon: {unit.icon}"
        for line in unit.figures if is_squad else ():
            profile = self._profile(_own_stats(line, shared), line.weapons, unit.rules_of(line), labelled)
            yield f"{_LINE}{line.count}x {named(line.name)}{profile}"

    def _profile(
        self, stats: Mapping[str, Any], weapons: tuple[Weapon, ...], rules: tuple[str, ...], labelled: bool
    ) -> str:
        """Return what follows a name: ": veteran, light armour, repeater"."""
        given = {
            key: value for key, value in stats.items() if value not in (None, self._words.defaults.get(key))
        }
        groups = [
            ("", [self._stat(key, value, labelled) for key, value in given.items()]),
            ("weapons: ", [_weapon(weapon, labelled) for weapon in weapons]),
            ("rules: ", [_safely(rule) if labelled else rule for rule in rules]),
        ]
        parts = [(label if labelled else "") + ", ".join(words) for label, words in groups if words]
        return f": {('; ' if labelled else ', ').join(parts)}" if parts else ""

    def _stat(self, key: str, value: Any, labelled: bool) -> str:
        required = self._terms.required
        if self._terms.is_number(key):
            return f"{title(key)} {value}" if key in required else f"{key} {_exactly(value)}″"
        word = key_as_words(value)
        if (term := self._terms.term(word)) is None or term.kind != key or (labelled and "," in word):
            return f"{key}: {in_quotes(word)}"
        return f"{'no' if word == 'none' else word} {key}" if key in required[1:] else word


def _own_stats(line: Figure, shared: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in line.stats.items() if key not in shared}


def _weapon(weapon: Weapon, labelled: bool) -> str:
    count, kind = f"{weapon.count}x " if weapon.count > 1 else "", key_as_words(weapon.counts_as or "")
    if weapon.name == weapon.weapon:
        return count + (_safely(kind) if labelled else kind)
    name = in_quotes(weapon.name) if labelled else weapon.name
    return f"{count}{name} ({_safely(kind)})" if kind else count + name


def _safely(word: str) -> str:
    """Return a word of the rules in quotes, unless it is only letters."""
    return word if word.replace(" ", "").isalpha() else in_quotes(word)


def _exactly(number: float) -> str:
    """Write a number in full. With three decimals, it would pass for thousands."""
    digits = f"{number:.12f}".rstrip("0").rstrip(".")
    return f"{digits}0" if digits[-4:-3] == "." else digits


def _total_lines(roster: Roster) -> list[str]:
    if roster.points is None:
        return [] if roster.limit is None else ["", f"Limit: {_exactly(roster.limit)} points"]
    return ["", f"Total: {roster.points_in_words}"]
