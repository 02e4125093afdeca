"""Finds where an army's units use one entry of the rules, and words each place for a new name."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from kitgen.core.edition import Edition
from kitgen.core.problems import Invalid, Place, Problems
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary, key_as_words
from kitgen.reading.roster.lists import split_list
from kitgen.reading.roster.reader import ROSTER
from kitgen.reading.roster.weapons import Weapons
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.saving.plain import KeyPath, Null, Plain
from kitgen.web.engine.saving.roster_keys import ARMY, UNIT, inner_key, inner_things, key_as_typed, unit_keys

Mention = tuple[KeyPath, Plain]
"""A path from the top of an army, with its keys as typed, and the value that it takes under the new name."""

_NOWHERE = Place("")
_DIE = re.compile(r"\b1?d ?[0-9]{1,3}\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS = 30
_WEAPON_KEYS = Vocabulary("key", ("name", "weapon"), {"weapon": ("counts as", "type")})


class MentionFinder:
    """Finds the uses of the entry `name` in a catalogue, such as weapons, however a roster spells them.

    `edition` need not have the entry, so that it can stand in for house rules that have a mistake.
    """

    def __init__(self, edition: Edition, catalogue: str, name: str, new_name: str = "") -> None:
        self._words, self._name = edition.roster_words(), name
        self._spellings, self._new = Vocabulary("name", [name]), new_name or name
        guides = edition_guide(edition.key)["fields"]
        keys = (key for key, guide in guides.items() if guide.get("from") == catalogue)
        self._key = catalogue if catalogue == "special_rules" else next(keys, None)
        """The key under which a unit names such an entry. None if units never do."""

    def in_army(self, top: Plain) -> list[Mention]:
        units_key = key_as_typed(top, "units", ROSTER.names)
        return [
            ((units_key, number, *path), value)
            for number, unit in enumerate(inner_things(top, ARMY))
            for path, value in self.in_unit(unit)
        ]

    def in_unit(self, unit: Plain) -> Iterator[Mention]:
        """Yield a unit's mentions, with paths from the unit."""
        if self._key is None or not isinstance(unit, dict):
            return
        yield from self._in_own_keys(unit)
        lines = inner_things(unit, UNIT)
        for number, line in enumerate(lines):
            for path, value in self._in_own_keys(line) if isinstance(line, dict) else ():
                yield (str(inner_key(unit, UNIT)), number, *path), value
        is_default = self._is_it(str(self._words.defaults.get(self._key, "")))
        if is_default and self._lacks_key(unit) and (not lines or any(map(self._lacks_key, lines))):
            yield (key_as_typed(unit, self._key, unit_keys()),), self._new

    def _is_it(self, typed: str) -> bool:
        return bool(self._spellings.find(typed))

    def _lacks_key(self, thing: Plain) -> bool:
        if not isinstance(thing, dict):
            return True
        value = thing.get(key_as_typed(thing, str(self._key), unit_keys()))
        return not value or isinstance(value, Null)

    def _in_own_keys(self, thing: dict[str, Plain]) -> Iterator[Mention]:
        for typed, value in thing.items():
            key = unit_keys().find(typed)
            if self._key == "special_rules" and key in ("special_rules", "figure_rules"):
                is_one = isinstance(value, str) and (self._is_it(value) or self._is_other_rule(value))
                found = _in_list(value, self._special_rule, split=not is_one)
            elif key != self._key:
                continue
            elif key == "weapons":
                found = _in_list(value, self._weapon, split=True)
            else:
                found = self._stat(value)
            yield from (((typed, *path), new) for path, new in found)

    def _is_other_rule(self, typed: str) -> bool:
        """Whether this is another rule's name. It may be much like ours, as its plural is."""
        found = self._words.special_rules.find(typed)
        return found is not None and not self._is_it(found)

    def _special_rule(self, item: Plain) -> Iterator[Mention]:
        if isinstance(item, str) and self._is_it(item) and not self._is_other_rule(item):
            yield (), self._new

    def _stat(self, typed: Plain) -> Iterator[Mention]:
        """Yield the mention in a tier, an armour or a type. A die beside the word, or alone, stays."""
        if not isinstance(typed, str) or isinstance(typed, Null):
            return
        field = next(stat for stat in self._words.stats if stat.key == self._key)
        word = _DIE.sub("", typed)
        try:
            meant = str(field.kind.read(Scalar(typed, _NOWHERE), Problems()))
        except Invalid:
            meant = word
        if not self._is_it(meant):
            return
        if not _WORD.search(word):
            yield (), typed
        else:
            yield (), self._new if word == typed else next(self._respellings(typed), self._new)

    def _weapon(self, item: Plain) -> Iterator[Mention]:
        if isinstance(item, dict):
            keys = {_WEAPON_KEYS.find(typed): typed for typed, value in item.items() if value}
            key = keys.get("weapon") or keys.get("name")
            if key and isinstance(item[key], str):
                yield from (((key,), new) for _, new in self._weapon(item[key]))
            return
        known = self._words.weapons.words if self._words.weapons else ()
        others = [one for one in known if not self._is_it(one)]
        before, after = (
            Weapons(replace(self._words, weapons=Vocabulary("weapon", [*others, name]), melee_weapons=()))
            for name in (self._name, self._new)
        )
        if not isinstance(item, str) or not before.is_weapon(typed := " ".join(item.split()).strip("“”")):
            return
        if (old := before.parse(typed)).weapon != self._name:
            return
        wanted = replace(old, weapon=self._new, name=self._new if old.name == old.weapon else old.name)
        plain = self._new if wanted.name == self._new else f"{wanted.name} ({self._new})"
        as_typed = (
            one for one in self._respellings(typed) if after.is_weapon(one) and after.parse(one) == wanted
        )
        yield (), next(as_typed, plain if old.count == 1 else f"{old.count}x {plain}")

    def _respellings(self, typed: str) -> Iterator[str]:
        """Yield the text with the new name in place of each run of words that spells the old."""
        words = list(_WORD.finditer(typed))[-_MOST_WORDS:]
        for at, first in reversed(list(enumerate(words))):
            for last in words[at:]:
                if self._is_it(typed[first.start() : last.end()]):
                    yield typed[: first.start()] + key_as_words(self._new) + typed[last.end() :]


def _in_list(
    value: Plain, in_item: Callable[[Plain], Iterator[Mention]], *, split: bool
) -> Iterator[Mention]:
    """Yield the mentions in a list, in one item alone, or with `split` in text that has commas."""
    if isinstance(value, list):
        for number, item in enumerate(value):
            yield from (((number, *path), new) for path, new in in_item(item))
    elif not (split and isinstance(value, str)):
        yield from in_item(value)
    else:
        old = _pieces(value)
        found = [next(in_item(piece), None) for piece in old]
        if any(found):
            new = [mention[1] if mention else piece for piece, mention in zip(old, found, strict=True)]
            yield (), _with_pieces(value, old, new)


def _pieces(text: str) -> list[str]:
    return [piece.text for piece in split_list(Scalar(text, _NOWHERE))]


def _with_pieces(text: str, old: list[str], new: list[str]) -> Plain:
    """Return the text with other pieces between its separators, or a list if a piece holds one itself."""
    joined, rest = "", text
    for was, piece in zip(old, new, strict=True):
        separator, _, rest = rest.partition(was)
        joined += separator + piece
    return joined + rest if _pieces(joined + rest) == new else new
