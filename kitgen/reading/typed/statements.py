"""Reads what one line says: a name, if it has one, and its terms."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from kitgen.core.roster import MELEE
from kitgen.core.words import key_as_words
from kitgen.reading.roster.melee_names import is_melee_mark, is_melee_name
from kitgen.reading.roster.weapons import means_unarmed
from kitgen.reading.tables.usual_words import WEAPON_LIKE
from kitgen.reading.typed.markup import QUOTED, is_quoted, unquoted
from kitgen.reading.typed.terms import COUNTS, PRICES, QUANTITIES, ListTerms, Term, split_count

_SEPARATOR = re.compile(
    rf"(?:{QUOTED})|(?P<mark>[;|:\t()\[\]{{}}=•·—]|(?<![0-9]),|,(?![0-9]+ ?(?:p|[)\]″\"]))"
    r"|(?<= )[-–~]+>?(?= )|(?<!\bw)/(?! ?(?:model|fig|mini))|   |\.\.+|…|\.$"
    r"|(?<=[^\W\d]{4})\.(?= )|(?<=[^\W\d])\+(?=[^\W\d]))"
)
_LINKS = ("joiner", "with", "filler")
_DENIAL = re.compile(r"(?:no|not|never|without|minus|maybe)\b", re.IGNORECASE)


class _Part(NamedTuple):
    """The text between two separators."""

    text: str
    before: str
    after: str
    end: int


@dataclass(slots=True)
class Statement:
    """What one line says."""

    name: str = ""
    literal: bool = False
    """Whether the name was in quotes, so that nothing more is read into it."""
    terms: list[Term] = field(default_factory=list)

    def of(self, *kinds: str) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]


def is_weapon_like(typed: str) -> bool:
    """Whether a few words, which the rules do not know, sound like a weapon's name."""
    short = len(typed) < 60 and typed.count(" ") < 4 and not (_DENIAL.match(typed) or is_quoted(typed))
    return short and bool(WEAPON_LIKE.search(typed) or is_melee_name(typed))


class StatementReader:
    """Reads lines by one set of rules."""

    def __init__(self, terms: ListTerms) -> None:
        self._terms, self._words = terms, terms.words

    def read(self, text: str, *, named: bool | None = None) -> Statement:
        """Read a line. It has a name if it starts with words that the rules lack, unless `named` says."""
        parts, said = list(_parts_of(text)), Statement()
        name_at, label, at = self._name_position(parts, named), "", 0
        while at < len(parts):
            part, following = parts[at], parts[at + 1] if at + 1 < len(parts) else None
            label = "" if set(part.before) & set(";|") else label
            if at == name_at:
                label = self._add(self._take_name(parts, at, said), following, "", said)
            elif key := self._label_of(part):
                if key == "notes":
                    note = re.sub(r" ?\t+ ?", " ", text[part.end :].partition(":")[2].strip())
                    said.terms.append(Term("notes", unquoted(note), note))
                    break
                label = key
            elif term := self._labelled(label, part):
                said.terms.append(term)
                label = label if label in ("weapons", "special_rules") else ""
            elif count := self._count_of_weapon_before(part, said):
                said.terms[-1] = said.terms[-1]._replace(carried=count)
            else:
                label = self._add(self._terms.scan(part.text), following, label, said)
            # The brackets after a name of the player's own have been read with it.
            own = said.terms and said.terms[-1].name and said.terms[-1].typed.endswith("(")
            if own:
                said.terms[-1] = said.terms[-1]._replace(typed=said.terms[-1].typed[:-1])
            at += 2 if own else 1
        said.terms = self._with_dice_placed(said.terms)
        return said

    def _label_of(self, part: _Part) -> str | None:
        return self._terms.labels.find(part.text) if ":" in part.after and not is_quoted(part.text) else None

    def _count_of_weapon_before(self, part: _Part, said: Statement) -> str:
        """Return the 2 of "repeater (x2)", if this part is such a number."""
        follows = said.terms and said.terms[-1].kind == "weapon" and not said.terms[-1].carried
        term = self._terms.term(part.text) if follows and part.before in ("(", "[", ")(") else None
        return term.value if term and term.kind == "times" else ""

    def _name_position(self, parts: list[_Part], named: bool | None) -> int | None:
        """Return which part holds the name, or None if the line only says more of something."""
        described: list[tuple[int, list[Term]]] = []
        for at, part in enumerate(parts if named is not False else ()):
            if label := self._label_of(part):
                if label == "name":
                    return at + 1
                if not (named and at == 0):
                    break
            terms = list(self._terms.scan(part.text))
            if any(term.kind not in (*QUANTITIES, *_LINKS) for term in terms):
                described.append((at, terms))
        if not described:
            return None
        (first, terms), others = described[0], described[1:]
        has_stats = any(term.kind in self._terms.required for _, some in described for term in some)
        if any(term.kind == "?" for term in terms):
            head = takewhile(lambda term: term.kind not in ("with", "joiner"), terms)
            words = split_count(" ".join(term.typed for term in head if term.kind not in PRICES))[1]
            is_weapon = is_weapon_like(words) or any(
                is_melee_mark(one.text) for one in parts[first + 1 :][:1]
            )
            continues = terms[0].kind in ("with", "joiner") and terms[0].typed.islower()
            titled = has_stats or ":" in parts[first].after
            return first if named or not (continues or (is_weapon and not titled)) else None
        for at, some in others if has_stats and ":" not in parts[first].after else ():
            unknown = [term.typed for term in some if term.kind == "?"]
            counted = some[0].kind in COUNTS or some[-1].kind == "times"
            lone = named and terms[0].typed.islower() and unknown and unknown[0][0].isupper()
            if unknown and (counted or lone) and not is_weapon_like(" ".join(unknown)):
                return at
        counted = any(term.kind in ("times", "number") for term in terms)
        return first if named or counted or ":" in parts[first].after else None

    def _take_name(self, parts: list[_Part], at: int, said: Statement) -> list[Term]:
        """Give a statement the name in one of its parts, and return that part's other terms."""
        terms = list(self._terms.scan(parts[at].text))
        if terms[0].carried and terms[0].typed[0].isdigit():
            terms[:1] = [Term("times", terms[0].carried, ""), Term("?", "", split_count(terms[0].typed)[1])]
        has_unknown = any(term.kind == "?" for term in terms)
        leading = takewhile(lambda one: one.kind != "?" if has_unknown else one.kind in QUANTITIES, terms)
        start = max((n + 1 for n, term in enumerate(leading) if term.kind in QUANTITIES), default=0)
        if terms[:start] and terms[0].kind not in QUANTITIES and terms[0].typed[0].isupper():
            start = 0  # As in "Veteran 2 Platoon".
        others = (term for one in parts if one is not parts[at] for term in self._terms.scan(one.text))
        end = start + self._unknown_length(terms[start:], [term.kind for term in others], is_name=True)
        typed = " ".join(term.typed for term in terms[start:end])
        said.name, said.literal = unquoted(typed), is_quoted(typed)
        said.terms += [
            term._replace(kind="count") if term.kind == "number" else term
            for term in terms[:start]
            if term.kind not in _LINKS
        ]
        return terms[end:]

    def _unknown_length(self, terms: Sequence[Term], elsewhere: list[str], *, is_name: bool) -> int:
        """Return how many terms make a name or an unknown phrase, which may hold words of the rules.

        `elsewhere` has the kinds of the line's other terms: "Heavy" is no armour if the line gives one.
        """
        required = self._terms.required
        for at in range(1, len(terms)):
            known = list(takewhile(lambda term: term.kind != "?", terms[at:]))
            run = [term for term in known if term.kind not in _LINKS]
            if terms[at].kind == "with" or (is_quoted(terms[at - 1].typed) and at == 1 and run and is_name):
                return at
            if not run or run[0].kind == "number" or (run[0].kind == "times" and not is_name):
                continue
            first, *rest = [term for term in run if term.kind not in QUANTITIES] or run
            stats = [term.kind for term in run if term.kind in required]
            if run[0].kind in QUANTITIES:
                return at
            if len(set(stats)) < len(stats) or not set(stats).isdisjoint(elsewhere):
                continue
            if (first.kind in required and " " in first.typed) or re.search("[0-9]", first.typed):
                return at
            if not first.typed[0].islower():
                if len(stats) == len(required) and rest and not any(one.typed.islower() for one in rest):
                    return at
            elif rest or (
                is_name and at + len(known) == len(terms) and first.kind not in self._words.defaults
            ):
                return at
        return len(terms)

    def _labelled(self, label: str, part: _Part) -> Term | None:
        """Return the term that a part is, going by the label before it, such as "Armour:"."""
        text = unquoted(part.text)
        if label in self._terms.stats:
            fits = self._terms.value_of(label, text) is not None
            return Term(label, text, f"{label} {part.text}") if fits else None
        if label == "icon" or (
            label in ("count", "copies", "points") and re.fullmatch("[0-9.,]+|auto", text)
        ):
            return Term(label, text, part.text)
        if label == "special_rules" and (rule := self._words.special_rules.find(text)):
            return Term("rule", rule, part.text)
        if label != "weapons" or '"' in part.text or "(" in part.after:
            return None
        if self._words.weapons and (weapon := self._words.weapons.find(text)):
            return Term("weapon", key_as_words(weapon), text)
        return Term("unarmed", "", text) if means_unarmed(text) else None

    def _add(self, terms: Sequence[Term], following: _Part | None, label: str, said: Statement) -> str:
        """Add a part's terms to a statement, with unknown words made into phrases. Return the next label."""
        terms, link = list(terms), ""
        while terms:
            if terms[0].kind in ("joiner", "with"):
                label, link = "weapons" if terms[0].kind == "with" else label, terms.pop(0).typed
                continue
            group = list(takewhile(lambda term: term.kind not in ("joiner", "with"), terms))
            start = next((at for at, term in enumerate(group) if term.kind == "?"), len(group))
            end = start + self._unknown_length(group[start:], [], is_name=False)
            start = _phrase_start(group, start, end)
            said.terms += [term for term in group[:start] if term.kind != "filler"]
            if phrase := " ".join(term.typed for term in group[start:end]):
                term = self._phrase_term(phrase, following if end == len(terms) else None, label)
                if link and not start and term.kind == "?" and said.terms and said.terms[-1].kind == "?":
                    term = term._replace(typed=f"{said.terms.pop().typed} {link} {phrase}")
                said.terms.append(term)
            terms, link = terms[end:], ""
        return label

    def _phrase_term(self, phrase: str, following: _Part | None, label: str) -> Term:
        """Return words that the rules lack as a weapon of the player's own naming, or as unknown."""
        count, typed = split_count(re.sub("^an? ", "", phrase))
        name, known = unquoted(typed), self._words.weapons
        if following and following.before == "(" and following.after.startswith(")"):
            inner = unquoted(following.text)
            if kind := (known and known.find(inner)) or (is_melee_mark(inner) and MELEE):
                return Term("weapon", key_as_words(kind), f"{phrase}(", count, name)
        if known and label == "weapons" and (key := known.find(name)):
            return Term("weapon", key_as_words(key), phrase, count)
        sounds_so = is_weapon_like(typed) and (not known or is_melee_name(typed))
        if sounds_so or (label == "weapons" and not known):
            return Term("weapon", "", phrase, count, name)
        return Term("?", "weapon" if label == "weapons" or is_weapon_like(typed) else "", phrase)

    def _with_dice_placed(self, terms: list[Term]) -> list[Term]:
        """Give each die by itself to the first stat that it fits, and that the line lacks."""
        placed: list[Term] = []
        given = {term.kind for term in terms}
        for term in terms:
            last = placed[-1] if placed else Term("", "", "")
            if term.kind == "die":
                if last.kind in self._terms.stats and self._terms.value_of(
                    last.kind, f"{last.value} {term.value}"
                ):
                    continue
                fitting = (key for key in self._terms.required if self._terms.value_of(key, term.value))
                term = term._replace(kind=next((key for key in fitting if key not in given), "?"))
                given.add(term.kind)
            elif term.typed.lower() == "none" and any(one.kind == term.kind for one in placed):
                term = term._replace(kind="unarmed")
            placed.append(term)
        return placed


def _phrase_start(group: Sequence[Term], start: int, end: int) -> int:
    """Return where an unknown phrase really starts: "2x heavy flamer" has no count and no armour."""
    if start == end:
        return start
    before = [term for term in group[:start] if term.kind not in ("times", "number", "filler")]
    sounds_like_weapon = is_weapon_like(" ".join(term.typed for term in group[start:end]))
    last = group[start - 1]
    is_pair = len(before) == 1 and last.typed.isalpha() and (last.kind != "weapon" or end == start + 1)
    if start and (is_pair or (sounds_like_weapon and (last.typed.isalpha() or last.kind == "weapon"))):
        start -= 1
    while start and group[start - 1].kind in ("times", "number", "filler"):
        start -= 1
    return start


def _parts_of(text: str) -> Iterator[_Part]:
    """Yield the stretches of a line between its commas, brackets and the like, each with those marks."""
    pieces: list[tuple[str, int]] = []
    marks, start = [""], 0
    for found in (*_SEPARATOR.finditer(text), None):
        if found and not found["mark"]:
            continue
        end = found.start() if found else len(text)
        if piece := text[start:end].strip(" -–"):
            pieces.append((piece, end))
            marks.append("")
        if found:
            marks[-1], start = marks[-1] + found["mark"].strip(), found.end()
    for at, (piece, end) in enumerate(pieces):
        yield _Part(piece, marks[at], marks[at + 1], end)
