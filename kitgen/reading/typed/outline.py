"""Tells a list's lines apart: chatter, titles, units, a squad's lines, and more of the line above."""

import re
from dataclasses import dataclass

from kitgen.core import limits
from kitgen.core.problems import Place, Problems, quoted
from kitgen.core.schema.values import Scalar
from kitgen.reading.formats.tree import too_many_units
from kitgen.reading.tables.contents import number_in
from kitgen.reading.tables.usual_words import SECTION, UNIT_LIKE
from kitgen.reading.typed.army_lines import ArmyValues
from kitgen.reading.typed.markup import TextLine
from kitgen.reading.typed.statements import Statement, StatementReader, is_weapon_like
from kitgen.reading.typed.terms import COUNTS, PRICES, ListTerms, Term
from kitgen.reading.typed.units import LARGEST_USUAL_UNIT, Entry, points_scalar

_CHATTER = re.compile(
    r"(?<!Mk )(?<!Mark )\bI\b(?=['’ ][a-z])|\?$|[0-9]:[0-9]{2}|https?://|^@|\b(?i:i['’](?:m|ve|d|ll)|me|we|you|your"
    r"|here|this|that|it|is|are|was|be|have|what|hey|hi|hello|thanks|cheers|lol|sorry|please|thoughts|wrote|said"
    r"|would|should|could"
    r"|edit|sent from|(?:created|exported) with|^(?:player|posted|date)|(?-i:my|i))\b"
)
_RANK = re.compile(
    r"(?:sergeant|sgt|corporal|captain|leader|champion|officer|gunner|loader|sniper|specialist|trooper|m[ae]n)s?$",
    re.IGNORECASE,
)
_MORE_SECTIONS = re.compile(r"units|others?|(?:other|allied) .*|dedicated transports?", re.IGNORECASE)
_LONGEST_NAME = 7
_LINES_AHEAD = 20


@dataclass(slots=True)
class _Said:
    """A line, with what it says when read by itself."""

    line: TextLine
    said: Statement
    stats: set[str]
    """The stats that a figure needs, and that the line gives."""


class ListOutline:
    """Sorts the lines of one list into `units` and the values of the `army`."""

    def __init__(self, terms: ListTerms, problems: Problems) -> None:
        self._terms, self._problems, self._reader = terms, problems, StatementReader(terms)
        self.army = ArmyValues(problems)
        self.units: list[Entry] = []
        self._open: Entry | None = None
        """The unit that the next line may say more of."""
        self._section: Scalar | None = None
        self._section_start = 0
        self._preamble: list[_Said] = []

    def read(self, lines: list[TextLine]) -> None:
        """Read all of a list's lines. Raises KitgenError if there are too many units."""
        self._lines = self._without_other_message(self._read_each(lines))
        self._has_stats = any(one.stats for one in self._lines)
        for at, one in enumerate(self._lines):
            line, unit = one.line, self._open
            in_unit = bool(unit and (not line.after_gap or line.is_under(unit.line)))
            summed = range(self._section_start, len(self.units))
            if not self._is_whole(one) and self.army.take(line, summed, in_unit=in_unit):
                self._open, self._section_start = None, len(self.units)
            elif not (unit and self._add_to_unit(unit, at)):
                self._read_outer_line(at)
        self._read_preamble()

    def _read_each(self, lines: list[TextLine]) -> list[_Said]:
        read, units = [], 0
        for line in lines:
            said = self._reader.read(line.text)
            read.append(_Said(line, said, {term.kind for term in said.of(*self._terms.required)}))
            units += bool(said.name and read[-1].stats and not line.indent)
            if units > limits.UNITS:
                raise too_many_units(Place(line.place.file))
        return read

    def _without_other_message(self, lines: list[_Said]) -> list[_Said]:
        """Where a reply quotes units, keep the reply if it has units too, and otherwise the quote."""
        sides = {
            one.line.in_reply for one in lines if one.said.name and one.stats and not self._is_chatter(one)
        }
        if True not in sides:
            return lines
        kept = False not in sides
        for one in (one for one in lines if one.line.in_reply != kept):
            if kept:
                self._problems.note(one.line.place, "this is outside the quoted list, and is set aside")
            else:
                remedy = "If it is part of this list, take it out of the quote."
                self._problems.warn(
                    one.line.place, "this is quoted from another message, and is set aside", remedy
                )
        return [one for one in lines if one.line.in_reply == kept]

    def _is_whole(self, one: _Said) -> bool:
        return len(one.stats) == len(self._terms.required)

    def _is_chatter(self, one: _Said) -> bool:
        """Whether a line reads as a sentence. A unit with its stats may have one after it."""
        said = one.said
        if said.literal or (self._is_whole(one) and (said.of(*COUNTS, *PRICES) or said.name.istitle())):
            return False
        words = said.name if (one.stats and said.of(*COUNTS, *PRICES)) or said.of("notes") else one.line.text
        return bool(_CHATTER.search(words)) or said.name.count(" ") >= _LONGEST_NAME

    def _is_described_below(self, at: int) -> bool:
        """Whether the next lines have no name, and give stats or weapons that must be this line's."""
        for below in range(at + 1, min(len(self._lines), at + _LINES_AHEAD)):
            one = self._lines[below]
            is_apart = one.line.after_gap and not one.line.is_under(self._lines[at].line)
            if one.said.name or one.line.heading or is_apart or self._heads_section(below):
                break
            if one.said.of(*self._terms.stats, "weapon", "count"):
                return True
        return False

    def _heads_section(self, at: int) -> bool:
        """Whether a word such as Vehicles is the title of the units below, and no stat of the one above."""
        line, below = self._lines[at].line, self._lines[at + 1 : at + 2]
        has_unit_below = any(one.said.name and not one.line.after_gap for one in below)
        return _is_section(line.text) and (line.after_gap or (has_unit_below and not line.text.islower()))

    def _lines_under(self, at: int) -> list[_Said]:
        under: list[_Said] = []
        for one in self._lines[at + 1 : at + 1 + _LINES_AHEAD]:
            if not one.line.is_under(self._lines[at].line):
                break
            under.append(one)
        return under

    def _add_to_unit(self, unit: Entry, at: int) -> bool:
        """Add a line to the unit above, if it belongs there, and return whether it does."""
        one = self._lines[at]
        line, said, under = one.line, one.said, one.line.is_under(unit.line)
        last = unit.members[-1] if unit.members else None
        in_member = last and (
            line.is_under(last.line) or (not line.bullet and line.indent >= last.line.indent)
        )
        target = last if last and in_member else unit
        if not said.name and self._says_more_of(target, at, under=under):
            target.add(said, line.place)
            return True
        if not under:
            return False
        said = said if said.name else self._reader.read(line.text, named=True)
        is_whole = all(map(unit.of, self._terms.required))
        if is_whole and self._is_whole(one) and (said.of(*PRICES) or line.indent == unit.line.indent):
            return False
        if self._is_chatter(one):
            target.terms.append((Term("?", "", line.text), line.place))
        elif said.name and self._is_member(said, at, unit):
            unit.members.append(Entry(line, said.name, said.literal).add(said, line.place))
        else:
            target.add(self._reader.read(line.text, named=False), line.place)
        return True

    def _says_more_of(self, target: Entry, at: int, *, under: bool) -> bool:
        """Whether a line with no name describes `target`, and is no unit called Hero or Spears."""
        one = self._lines[at]
        if any(map(target.of, one.stats)):
            return False
        if self._is_described_below(at) and any(map(target.of, self._lines[at + 1].stats - one.stats)):
            return False
        first = one.said.terms[0] if one.said.terms else Term("", "", "")
        is_priced_unit = (first.name or first.kind in ("?", "rule")) and one.said.of(*PRICES)
        return under or not (one.line.heading or is_priced_unit or self._heads_section(at))

    def _is_member(self, said: Statement, at: int, unit: Entry) -> bool:
        """Whether a named line under a unit is some of its figures, rather than something they carry."""
        if said.literal or said.of(*COUNTS, *self._terms.stats) or _RANK.search(said.name):
            return True
        if said.of("weapon"):
            text = self._lines[at].line.text
            return bool(unit.members) or not any(
                one.name for one in self._reader.read(text, named=False).terms[:1]
            )
        return bool(self._lines_under(at))

    def _read_outer_line(self, at: int) -> None:
        """Read a line that is no part of the unit above."""
        one, above = self._lines[at], self._open
        line, self._open = one.line, None
        if not one.said.name:
            one.said = self._reader.read(line.text, named=True)
        is_chatter = self._is_chatter(one) or not one.said.name
        if not is_chatter and self._is_unit(at):
            self._open = self._unit_on(one)
            self.units.append(self._open)
            if len(self.units) > limits.UNITS:
                raise too_many_units(Place(line.place.file))
        elif not is_chatter and _is_section(one.said.name):
            self._start_section(one)
        elif not self.units:
            self._preamble.append(one)
        elif not is_chatter and self._is_title(at):
            self._start_section(one)
        elif above and not line.after_gap:
            self._open = above
            above.terms.append((Term("?", "", line.text), line.place))
        else:
            remedy = "If it is a unit, add its stats. If it is a note, put 'Note:' before it."
            self._problems.warn(
                line.place, f"{quoted(line.text)} is not understood, and is set aside", remedy
            )

    def _unit_on(self, one: _Said) -> Entry:
        """Return the unit that a line starts. It may list a squad: "1x Sergeant (veteran), 7x Trooper"."""
        line, said = one.line, one.said
        unit = Entry(line, said.name, said.literal, section=self._section)
        counted = [term for term in said.of("?", "weapon") if term.kind == "?" or term.name]
        counted = [term for term in counted if term.typed[0].isdigit() and not is_weapon_like(term.typed)]
        if not any(_RANK.search(term.typed) for term in counted):
            return unit.add(said, line.place)
        rest = line.text
        for term in counted[:_LINES_AHEAD]:
            found = re.search(rf"(?<!\w){re.escape(term.typed)}(?: ?\([^()]*\))?", rest)
            if found and (member := self._reader.read(found[0], named=True)).name:
                unit.members.append(Entry(line, member.name, member.literal).add(member, line.place))
                rest = f"{rest[: found.start()]};{rest[found.end() :]}"
        self._problems.note(line.place, f"{quoted(said.name)} is read as a mixed squad")
        return unit.add(self._reader.read(rest, named=True), line.place)

    def _is_title(self, at: int) -> bool:
        line = self._lines[at].line
        stands_out = line.heading or line.after_gap or line.text.endswith(":") or self._lines_under(at)
        return bool(stands_out) and at + 1 < len(self._lines)

    def _is_unit(self, at: int) -> bool:
        """Whether a named line starts a unit, even one that lacks its stats."""
        one = self._lines[at]
        line, said = one.line, one.said
        is_section = _is_section(said.name) and not said.literal
        is_plain = said.of("times", "count") or any(
            (number_in(Scalar(term.value, line.place)) or 0) <= LARGEST_USUAL_UNIT
            for term in said.of("number")
        )
        if said.of(*self._terms.stats, "weapon") or self._is_described_below(at):
            return True
        if is_plain and not (is_section and not said.of("times", "count")):
            return True
        if is_section and not (line.bullet and said.of(*PRICES)):
            return bool(said.of(*PRICES) and UNIT_LIKE.fullmatch(said.name)) and not line.heading
        if not self.units and self._may_be_army(at):
            return False
        if under := [below for below in self._lines_under(at) if below.said.name]:
            all_priced = all(below.said.of(*PRICES) for below in under)
            return said.literal or not (all_priced and (line.heading or not said.of(*PRICES)))
        is_last = bool(self.units) and line.after_gap and at + 1 == len(self._lines) and said.name.istitle()
        is_listed = is_last or line.bullet or said.of(*PRICES) or said.literal or not self._has_stats
        return bool(is_listed) and not (line.heading and self._has_stats) and not line.text.endswith(":")

    def _may_be_army(self, at: int) -> bool:
        """Whether a line with no stats, above every unit, is a title rather than the first unit."""
        one, rest = self._lines[at], self._lines[at + 1 : at + 1 + _LINES_AHEAD]
        prices = one.said.of("points")
        if one.line.bullet and not one.line.heading and rest:
            return False
        titled = "name" in self.army.values or self._section
        if titled or any(not self._is_chatter(other) for other in self._preamble[-_LINES_AHEAD:]):
            return not (prices or self._lines_under(at)) and self._has_stats
        if self._has_stats or not prices or not rest or rest[0].line.is_under(one.line) or one.line.heading:
            return True
        stands_apart = rest[0].line.after_gap and not all(other.line.after_gap for other in rest)
        return stands_apart or _points_in(one) >= sum(map(_points_in, rest))

    def _start_section(self, one: _Said) -> None:
        self._section, self._section_start = Scalar(one.said.name, one.line.place), len(self.units)
        cause = f"{quoted(one.line.text)} is taken for a section's title, and is set aside"
        if _is_section(one.said.name):
            self._problems.note(one.line.place, cause)
        else:
            remedy = "If it is a unit, add its stats. If it is another army, give it a list of its own."
            self._problems.warn(one.line.place, cause, remedy)

    def _read_preamble(self) -> None:
        """Take the army's name from the likeliest line above the units, and set the others aside."""
        titles = [one for one in self._preamble if one.said.name and not self._is_chatter(one)]
        title = max(
            () if "name" in self.army.values else reversed(titles),
            key=lambda one: (bool(one.said.of("points")), one.line.heading, one.line.text[-1] not in ".!:"),
            default=None,
        )
        for one in self._preamble:
            if one is title:
                self.army.take_title(one.line.text, one.line)
            else:
                self._problems.note(
                    one.line.place, f"{quoted(one.line.text)} is above the list, and is set aside"
                )


def _is_section(text: str) -> bool:
    text = text.rstrip(":")
    return len(text) < 60 and bool(SECTION.fullmatch(text) or _MORE_SECTIONS.fullmatch(text))


def _points_in(one: _Said) -> float:
    numbers = (points_scalar(term.value, one.line.place, Problems()) for term in one.said.of("points"))
    return sum(number_in(number) or 0 for number in numbers)
