"""Finds the rules' own words, counts and points in a run of typed words."""

import re
from functools import lru_cache
from typing import NamedTuple

from kitgen.core.edition import RosterWords
from kitgen.core.problems import Invalid, Place, Problems
from kitgen.core.schema.fields import Field
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary, key_as_words, number_in_words
from kitgen.reading.roster.fields import KEY_ALIASES
from kitgen.reading.roster.weapons import means_unarmed
from kitgen.reading.typed.markup import QUOTED

NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?"
POINTS = r"(?:pts?|points?)\b\.?"
NUMBER_WORDS = {number_in_words(number): str(number) for number in range(1, 11)}
COUNTS = ("times", "count", "copies", "number")
"""The kinds of term that count: "5x", "5 models", "2 squads of", and a number by itself."""
PRICES = ("points", "each", "per_figure", "extra")
"""The kinds of term that cost: "30 pts", "30 pts each", "30 pts per model" and "+5"."""
QUANTITIES = (*COUNTS, *PRICES)

_FIGURES = r"(?:models?|figures?|figs?|minis|miniatures|strong|man)"
_QUANTITY = re.compile(
    rf"@?(?P<per_figure>{NUMBER}) ?(?:ppm|(?:{POINTS})? ?(?:per |a |/ ?)(?:model|figure|fig|mini))"
    rf"|@?(?P<each>{NUMBER}) ?(?:{POINTS})? ?(?:each|ea|apiece)"
    rf"|\+(?P<extra>{NUMBER}) ?(?:{POINTS})?"
    rf"|@?(?P<points>-?{NUMBER}) ?(?:{POINTS}|p)"
    r"|(?P<times>[0-9]{1,9} ?[x×*]|(?:[x×*] ?|(?-i:[x×]) )[0-9]{1,9})"
    rf"|(?P<count>[0-9]{{1,9}})[ -]?{_FIGURES}"
    r"|(?P<copies>[0-9]{1,9}) ?x? ?(?:copies(?: of)?|(?:units|squads) of)"
    rf"|(?P<number>{NUMBER})",
    re.IGNORECASE,
)
_HOW_MANY = rf"([0-9]{{1,9}}) ?[x×*]? |({'|'.join(NUMBER_WORDS)}) "
_COUNTED = re.compile(rf"(?:{_HOW_MANY})(.+)|(.+?) ?(?:[ (]x|×) ?([0-9]{{1,9}})", re.IGNORECASE)
_DIE = re.compile(r"1?d[0-9]{1,3}", re.IGNORECASE)
_WORD = re.compile(rf"{QUOTED}|[0-9]+[x×](?=[^\W\d]{{2}})|(?!4x4|6x6|8x8)[0-9]+[x×](?=[0-9]+ [^\W\d])|\S+")
_JOINERS = ("and", "&", "+", "plus")
_WITH = ("with", "w/", "armed with", "equipped with", "carrying")
_FILLERS = ("in", "a", "an", "all", "each", "wearing", "for", "@")
_MOST_WORDS = 60
_LABELS = {
    "weapons": (*KEY_ALIASES["weapons"], "gear", "upgrades", "selections", "ranged", "ranged weapons",
                "melee", "melee weapons"),
    "special_rules": (*KEY_ALIASES["special_rules"], "rules", "traits"),
    "notes": KEY_ALIASES["notes"],
    "name": ("unit", "unit name"),
    "count": (*KEY_ALIASES["count"], "figures"),
    "points": KEY_ALIASES["points"],
    "copies": (),
    "icon": (),
}  # fmt: skip


class Term(NamedTuple):
    """A word or a few that mean one thing."""

    kind: str
    """A stat's key, one of QUANTITIES, weapon, rule, die, unarmed, notes, icon, joiner, with, filler or ?."""
    value: str
    """For a weapon, the one in the rules that it counts as."""
    typed: str
    carried: str = ""
    """How many of a weapon, if the text says."""
    name: str = ""
    """The player's own name for a weapon."""


def split_count(typed: str) -> tuple[str, str]:
    """Split "2x lance", "two lances" or "lance x2" into the number, which may be empty, and the rest."""
    if len(typed) > 200 and not typed[0].isdigit():
        return "", typed
    if not (found := _COUNTED.fullmatch(typed)):
        return "", typed
    return found[1] or found[5] or NUMBER_WORDS.get(found[2].lower(), ""), found[3] or found[4]


class ListTerms:
    """The terms of a list that follows one set of rules."""

    def __init__(self, words: RosterWords) -> None:
        self.words = words
        self.stats = {stat.key: stat for stat in words.stats}
        self.required = [stat.key for stat in words.stats if stat.required]
        names = {stat.key: stat.aliases for stat in words.stats}
        self.labels = Vocabulary("label", [*_LABELS, *names], {**_LABELS, **names})
        self._choices = {stat.key: found for stat in words.stats if (found := _choices_of(stat))}
        self._initials = {key[0]: key for key in self.required if key not in self._choices}
        self._vocabularies = [*self._choices.values(), words.weapons, words.special_rules]
        phrases = (word for one in self._vocabularies if one for word in one.words)
        self._longest = 2 + max([2, *(len(re.split("[ _-]", phrase)) for phrase in phrases)])
        self.term = lru_cache(maxsize=20_000)(self._find_term)
        self.scan = lru_cache(maxsize=20_000)(self._scan)
        self.value_of = lru_cache(maxsize=4096)(self._read_stat)
        self.nearest = lru_cache(maxsize=4096)(self._find_nearest)

    def is_number(self, key: str) -> bool:
        """Whether a stat is a number, rather than one of some words."""
        return key not in self._choices

    def first_value(self, key: str) -> str:
        """Return some value that a stat may have."""
        return self._choices[key].words[0] if key in self._choices else "1"

    def _scan(self, text: str) -> tuple[Term, ...]:
        """Return the terms in some text, each as long as it can be. Any other word is a term of kind ?."""
        words, terms, at = _WORD.findall(text), [], 0
        if len(words) > _MOST_WORDS:
            return (Term("?", "", text),)
        while at < len(words):
            for end in range(min(len(words), at + self._longest), at, -1):
                term = self.term(" ".join(words[at:end]))
                # In "6 might 8", the 8 is the might.
                steals = term and term.kind in self.stats and words[at][0].isdigit() and end < len(words)
                if term and not (steals and words[end].isdigit()):
                    break
            terms.append(term or Term("?", "", words[at]))
            at = end
        return tuple(terms)

    def _find_term(self, typed: str) -> Term | None:
        """Return the one term that all of this text is, or None."""
        lower = typed.lower()
        for kind, group in (("joiner", _JOINERS), ("with", _WITH), ("filler", _FILLERS)):
            if lower in group:
                return Term(kind, "", typed)
        if quantity := _QUANTITY.fullmatch(typed):
            return Term(str(quantity.lastgroup), quantity[str(quantity.lastgroup)].strip("xX×* "), typed)
        if typed[0] in '"“&+@' or typed[-1] in "”&+@?" or typed.count('"') > 1:
            return None
        if term := self._stat_term(typed):
            return term
        count, rest = (
            ("", typed) if self.words.weapons and self.words.weapons.find(typed) else split_count(typed)
        )
        if self.words.weapons and rest[0] not in '"“' and (weapon := self.words.weapons.find(rest)):
            return Term("weapon", key_as_words(weapon), typed, count)
        if rule := self.words.special_rules.find(typed):
            return Term("rule", rule, typed)
        return Term("unarmed", "", typed) if means_unarmed(typed) else None

    def _stat_term(self, typed: str) -> Term | None:
        """Read a stat's word, or its name beside its value: "elite", "no armour", "d8 save" or "M20"."""
        for key, choices in self._choices.items():
            if word := choices.find(typed):
                return Term(key, word, typed)
        if _DIE.fullmatch(typed):
            return Term("die", typed, typed)
        first, _, last = typed.partition(" ")
        if not last and (joined := re.fullmatch(r"([^\W\d]+)([0-9]+)", typed)):
            first, last = self._initials.get(joined[1].lower(), joined[1]), joined[2]
        for label, value in ((first, last), (last, first)) if last else ():
            named = self.labels.find(label) or ""
            is_value = _DIE.fullmatch(value) if named in self._choices else value[0].isdigit()
            if named in self.stats and is_value and self.value_of(named, value) is not None:
                return Term(named, value, typed)
            if named in self.stats and self.is_number(named) and re.fullmatch(NUMBER, value):
                return Term(named, value, typed)  # The roster's reader says what is wrong with it.
        return None

    def _read_stat(self, key: str, typed: str) -> object:
        """Return the value that a text gives a stat, or None if it gives none."""
        try:
            return self.stats[key].kind.read(Scalar(typed, Place("")), Problems())
        except Invalid:
            return None

    def _find_nearest(self, typed: str) -> str | None:
        """Return the word of the rules that this may be a slip for, or None."""
        if len(typed) > 40 or self.labels.find(typed):
            return None
        near = (one.nearest(typed, 0.8) for one in self._vocabularies if one)
        return next((word for word in map(key_as_words, filter(None, near)) if f" {word}" not in typed), None)


def _choices_of(stat: Field) -> Vocabulary | None:
    """Return a stat's words, alone or beside its name. None if it is a number."""
    words = [word for option in stat.kind.schema().get("anyOf", ()) for word in option.get("enum", ())]
    names = (stat.key, *stat.aliases)
    forms = {
        word: [form for name in names for form in (f"{word} {name}", f"{name} {word}")] for word in words
    }
    for word in words:
        forms[word].append(f"{word}ly {stat.key}ed".replace("yly", "ily"))
    if "none" in forms:
        forms["none"] += [f"un{stat.key}ed", *(f"no {name}" for name in names)]
    return Vocabulary(stat.key, words, forms) if words else None
