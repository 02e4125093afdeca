"""Gives what a unit's lines say the values that a YAML roster would have."""

import re
from dataclasses import dataclass, field

from kitgen.core.numbers import format_number
from kitgen.core.problems import Place, Problems, quoted
from kitgen.core.schema.values import Items, Node, Scalar
from kitgen.core.words import list_in_words
from kitgen.reading.roster.fields import PER_FIGURE
from kitgen.reading.roster.reader import TypedUnit
from kitgen.reading.tables.contents import number_in
from kitgen.reading.typed.markup import TextLine
from kitgen.reading.typed.statements import Statement
from kitgen.reading.typed.terms import COUNTS, NUMBER_WORDS, PRICES, ListTerms, Term

LARGEST_USUAL_UNIT = 30
"""A larger number by itself is more likely a cost."""
_Values = dict[str, Node]


@dataclass(eq=False)
class Entry:
    """A unit, or one line of a squad, with all that the list says of it."""

    line: TextLine
    name: str
    literal: bool
    terms: list[tuple[Term, Place]] = field(default_factory=list)
    members: list["Entry"] = field(default_factory=list)
    section: Scalar | None = None
    """The title that it stands under."""

    def add(self, said: Statement, place: Place) -> "Entry":
        self.terms += [(term, place) for term in said.terms]
        return self

    def of(self, *kinds: str) -> list[tuple[Term, Place]]:
        return [pair for pair in self.terms if pair[0].kind in kinds]


def points_scalar(typed: str, place: Place, problems: Problems) -> Scalar:
    """Return a number of points. In a list, 1,500 is never one and a half."""
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", typed):
        problems.note(place, f"{quoted(typed)} is read as {(typed := re.sub('[.,]', '', typed))}")
    return Scalar(typed, place)


class EntryWriter:
    """Turns each unit of a list into keys and values, and says what it had to guess."""

    def __init__(self, terms: ListTerms, problems: Problems) -> None:
        self._terms, self._problems = terms, problems

    def unit(self, entry: Entry) -> tuple[TypedUnit, float | None]:
        """Return a unit's values, and what all its copies cost if the list says."""
        whole = self._figure(entry, None)
        lines = [self._figure(member, whole) for member in entry.members]
        if lines:
            self._settle_squad(entry, whole, lines)
        else:
            self._take_stats_from_name(entry, whole, {})
        self._take_type_from_section(entry, whole)
        figures = sum(_number(line, "count") for line in lines or [whole])
        cost = self._add_points(entry, whole, lines, figures)
        everything = [pair for one in (entry, *entry.members) for pair in one.terms]
        whole |= {term.kind: Scalar(term.value, place) for term, place in everything if term.kind == "icon"}
        if notes := self._notes(entry, everything):
            whole["notes"] = notes
        if lines:
            whole["figures"] = Items([_as_node(line) for line in lines], entry.line.place)
        return _as_node(whole), cost and cost * _number(whole, "copies")

    def _figure(self, entry: Entry, squad: _Values | None) -> _Values:
        """Return the name, count, stats, weapons and special rules of a unit or a line of `squad`."""
        self._take_count_from_name(entry)
        values: _Values = {"name": Scalar(entry.name, entry.line.place), **self._counts(entry, squad is None)}
        for term, place in entry.of(*self._terms.stats):
            if re.fullmatch("1?[dD][0-9]+", term.typed):
                self._problems.note(place, f"{quoted(term.typed)} is read as the {term.kind}")
            first = values.setdefault(term.kind, Scalar(term.value, place))
            assert isinstance(first, Scalar)
            if self._terms.value_of(term.kind, first.text) != self._terms.value_of(term.kind, term.value):
                cause = f"the {term.kind} is both {quoted(first.text)} and {quoted(term.value)}"
                self._problems.error(place, cause, "Keep one, or give each kind of figure an indented line.")
        if squad is not None:
            self._take_stats_from_name(entry, values, squad)
        if carried := entry.of("weapon", "unarmed"):
            weapons = [
                self._weapon(term, place, entry, values) for term, place in carried if term.kind == "weapon"
            ]
            values["weapons"] = Items(weapons, carried[0][1])
        if rules := entry.of("rule"):
            values["special_rules"] = Items([Scalar(term.value, place) for term, place in rules], rules[0][1])
        return values

    def _take_count_from_name(self, entry: Entry) -> None:
        """Read the count of "Five Scouts" or "Scouts 5", and warn of a name that may end in its points."""
        words, place = entry.name.split(), entry.line.place
        if entry.literal or len(words) < 2:
            return
        if words[-1].isdecimal() and int(words[-1][:9]) > LARGEST_USUAL_UNIT:
            if not entry.of(*PRICES):
                cause = f"the number in {quoted(entry.name)} is read as part of its name"
                self._problems.warn(place, cause, f"If it is the cost, write '{words[-1][:9]} pts'.")
        elif not entry.of(*COUNTS) and not entry.members:
            if count := NUMBER_WORDS.get(words[0].lower()):
                words.pop(0)
            elif words[-1].isdecimal() and words[-2].endswith("s"):
                count = words.pop()
            if count:
                cause = f"{quoted(entry.name)} is read as {count} figures"
                self._problems.note(
                    place, cause, "If the number is part of the name, put the name in quotes."
                )
                entry.name = " ".join(words)
                entry.terms.append((Term("count", count, count), place))

    def _counts(self, entry: Entry, is_unit: bool) -> _Values:
        """Return the count and the copies. "2x" counts the copies if something else counts the figures."""
        given = {term.kind for term, _ in entry.terms}
        for at, (term, place) in enumerate(entry.terms):
            if term.kind != "number":
                continue
            large = not term.value.isdecimal() or int(term.value) > LARGEST_USUAL_UNIT
            is_cost = given.isdisjoint(("points", "each", "per_figure")) and (large or "count" in given)
            entry.terms[at] = term._replace(kind="points" if is_cost else "count"), place
            given.add(entry.terms[at][0].kind)
            if is_cost:
                remedy = "To be sure, write 'pts' or 'figures' after it."
                report = self._problems.note if "count" in given else self._problems.warn
                report(place, "a number by itself is read as points", remedy)
        counts, times, copies = entry.of("count"), entry.of("times"), entry.of("copies")
        if times and not counts:
            counts.append(times.pop())
        if times and is_unit and not copies:
            copies.append(times.pop(0))
        spare = [*counts[1:], *times, *copies[1 if is_unit else 0 :]]
        for term, place in (pair for pair in spare if not counts or pair[0].value != counts[0][0].value):
            cause = f"{quoted(term.typed)} is one number too many for {quoted(entry.name)}"
            self._problems.error(place, cause, "Write it like '2x Scouts (5 figures) 150 pts'.")
        chosen = (("count", counts), ("copies", copies if is_unit else []))
        return {key: Scalar(found[0][0].value, found[0][1]) for key, found in chosen if found}

    def _take_stats_from_name(self, entry: Entry, values: _Values, squad: _Values) -> None:
        """Give "Veteran Scouts" their tier and "War Beasts" their type, if nothing else does."""
        terms = () if entry.literal else self._terms.scan(entry.name)
        for term in terms:
            wanted = term.kind in self._terms.required or (
                term.kind in self._terms.stats and term is terms[-1]
            )
            if wanted and term.kind not in values and (term.kind not in squad or len(terms) == 1):
                values[term.kind] = Scalar(term.value, entry.line.place)
                if term.value != self._terms.words.defaults.get(term.kind):
                    cause = f"the {term.kind} of {quoted(entry.name)} is taken from its name: {term.value}"
                    self._problems.note(entry.line.place, cause, f"If that is wrong, add its {term.kind}.")

    def _take_type_from_section(self, entry: Entry, values: _Values) -> None:
        title, defaults = entry.section, self._terms.words.defaults
        term = self._terms.term(title.text) if title and title.text else None
        if title and term and defaults.get(term.kind, term.value) != term.value and term.kind not in values:
            values[term.kind] = Scalar(term.value, entry.line.place)
            cause = f"{quoted(title.text)} is read as the {term.kind} of the units below it"
            self._problems.note(title.place, cause)

    def _weapon(self, term: Term, place: Place, entry: Entry, values: _Values) -> Node:
        count, figures = term.carried, _number(values, "count")
        if count.isdecimal() and int(count) == figures > 1 and place != entry.line.place:
            self._problems.note(place, f"{quoted(term.typed)} is read as one for each of the {count} figures")
            count = ""
        elif count and int(count) > 2 and term.typed[-1].isdigit() and "count" not in values:
            remedy = f"If there are {count} figures, put '{count}x' before the name."
            self._problems.warn(place, f"{quoted(term.typed)} is read as {count} on one figure", remedy)
        if not count and not term.name:
            return Scalar(term.value, place)
        given = {"name": term.name, "weapon": term.value, "count": count}
        return TypedUnit(
            [(Scalar(k, place), Scalar(text, place)) for k, text in given.items() if text], place
        )

    def _settle_squad(self, entry: Entry, whole: _Values, lines: list[_Values]) -> None:
        """Make a squad's own number agree with its lines: as their sum, its copies, or more figures."""
        listed, stated, place = (
            sum(_number(line, "count") for line in lines),
            _number(whole, "count"),
            entry.line.place,
        )
        if "count" not in whole and len(lines) == 1 and whole.keys() & {*self._terms.required, "weapons"}:
            cause = f"{quoted(entry.name)} is read as a squad of only {quoted(entry.members[0].name)}"
            self._problems.warn(place, cause, "Give its other figures a line too, or unindent that one.")
        elif stated > listed:
            rest = format_number(stated - listed)
            lines.append({"name": whole["name"], "count": Scalar(rest, place)})
            self._problems.note(
                place, f"{quoted(entry.name)} has {rest} more figures than the lines below list"
            )
        elif stated == 1 < listed:
            whole.pop("count", None)
        elif stated < listed and "copies" not in whole and not entry.of("count"):
            whole["copies"] = whole.pop("count")

    def _add_points(self, entry: Entry, whole: _Values, lines: list[_Values], figures: float) -> float | None:
        """Give a unit its points, and return them. Its highest price holds any others."""
        own = self._prices(entry, figures, "copies" in whole)
        parts = [
            price
            for member, line in zip(entry.members, lines, strict=False)
            for price in sorted(self._prices(member, _number(line, "count"), False), key=lambda one: one[0])[
                -1:
            ]
        ]
        if own:
            cost, whole["points"] = max(own, key=lambda price: price[0])
        elif parts:
            cost = sum(price for price, _ in parts)
            whole["points"] = Scalar(format_number(cost), parts[0][1].place)
            self._problems.note(
                entry.line.place, f"the points of {quoted(entry.name)} are the sum of its lines'"
            )
        extras = [(term.value, place) for one in (entry, *entry.members) for term, place in one.of("extra")]
        others = [(one.text, one.place) for _, one in (own and [*own, *parts]) if one is not whole["points"]]
        for text, place in (*others, *extras):
            cause = f"the price {quoted(text)} is taken to be part of the unit's points, and is not added"
            self._problems.note(place, cause)
        return cost if own or parts else None

    def _prices(self, entry: Entry, figures: float, has_copies: bool) -> list[tuple[float, Scalar]]:
        """Return each cost that is given for an entry: what it comes to, and as a roster would have it."""
        prices = []
        for term, place in entry.of("points", "each", "per_figure"):
            scalar = points_scalar(term.value, place, self._problems)
            cost = number_in(scalar) or 0
            if term.kind == "per_figure" or (term.kind == "each" and not has_copies):
                cost, scalar.text = cost * figures, f"{scalar.text} {PER_FIGURE}"
            prices.append((cost, scalar))
        return prices

    def _notes(self, entry: Entry, terms: list[tuple[Term, Place]]) -> Scalar | None:
        """Return a unit's notes, with the words that were not understood, and warn of those."""
        notes = [Scalar(term.value, place) for term, place in terms if term.kind == "notes"]
        unknown: dict[Place, list[Term]] = {}
        for term, place in terms:
            if term.kind == "?":
                unknown.setdefault(place, []).append(term)
        for place, found in unknown.items():
            notes.append(Scalar(", ".join(term.typed for term in found), place))
            words = list_in_words(quoted(term.typed) for term in found[:5]) + (
                " and more" if found[5:] else ""
            )
            cause = f"{words} {'are' if found[1:] else 'is'} not understood, and kept as a note"
            self._problems.warn(place, f"{cause} on {quoted(entry.name)}", self._remedy(found[:5]))
        return Scalar("\n".join(note.text for note in notes), notes[0].place) if notes else None

    def _remedy(self, unknown: list[Term]) -> str:
        if near := next(filter(None, (self._terms.nearest(term.typed) for term in unknown)), None):
            return f"Did you mean {near}?"
        words, weapon = self._terms.words, next((term.typed[:40] for term in unknown if term.value), "")
        if words.weapons and weapon:
            likeliest = (words.weapon_advice.likeliest_weapon(weapon) or words.weapons.words[0]).replace(
                "_", " "
            )
            return f"If it is a weapon, add the one that it counts as: '{weapon} ({likeliest})'."
        return "If it is a note, put 'Note:' before it." + (
            "" if words.weapons else " If a weapon, 'Weapons:'."
        )


def _number(values: _Values, key: str) -> float:
    found = values.get(key)
    return (number_in(found) if isinstance(found, Scalar) else None) or 1


def _as_node(values: _Values) -> TypedUnit:
    return TypedUnit([(Scalar(key, node.place), node) for key, node in values.items()], values["name"].place)
