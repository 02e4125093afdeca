"""Reads the lines that speak of the whole army: its title, rules, limit and totals."""

import re
from math import isclose
from typing import NamedTuple

from kitgen.core.numbers import format_number
from kitgen.core.problems import Problems, option, quoted
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary
from kitgen.reading.roster.fields import KEY_ALIASES, is_auto
from kitgen.reading.tables.contents import RulesLookup, number_in
from kitgen.reading.tables.usual_words import PLAIN_TOTAL, SUMMARY
from kitgen.reading.typed.markup import QUOTED, TextLine, is_quoted, unquoted
from kitgen.reading.typed.terms import NUMBER, POINTS
from kitgen.reading.typed.units import points_scalar

_LABELS = {
    "name": ("army", "army name", "faction", "list", "list name", "roster", "force", "title"),
    "rules": KEY_ALIASES["rules"],
    "limit": ("points limit", "point limit", "budget", "game size", "battle size"),
    "points": ("pts",),
    "notes": ("army notes",),
    "colour": (),
    "symbol": (),
}
_KEYS = Vocabulary("key", _LABELS, _LABELS)
_AMOUNT = re.compile(
    rf"(?P<total>{NUMBER}) ?(?:{POINTS})? ?(?:/|of|out of) ?"
    rf"(?P<of>{NUMBER})(?![0-9,]* (?:unit|model|fig)) ?(?:{POINTS})?"
    rf"|(?:limit|max):? (?P<limit>{NUMBER}) ?(?:{POINTS})?"
    rf"|(?P<points>{NUMBER}) ?{POINTS}(?: (?P<is_limit>limit|max)| list| army| total)?"
    r"|(?<=[(\[])(?P<bare>[0-9]{3,5})(?=[)\]]$)|(?<=[-–—:] )(?P<last>[0-9]{3,5})$",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"(?:{PLAIN_TOTAL.pattern}|{SUMMARY.pattern})"
    rf"(?: (?:army|{POINTS}|cost|models|figures|units))*[ :=~(\[–—-]*"
    rf"(?P<number>{NUMBER})(?! ?x).{{0,60}}|=? ?{NUMBER} ?(?:{POINTS})? ?(?:in )?total",
    re.IGNORECASE,
)
_TOTAL_WORD = re.compile(rf"{POINTS}|p|out|of|in|total|limit|max|partial|units?", re.IGNORECASE)
_EDITION = re.compile(r"(?:deathzap )?\w+ edition|deathzap \w+", re.IGNORECASE)
_RULES_FILE = re.compile(rf"\(({QUOTED}|[^()]+)\)$")


class _StatedTotal(NamedTuple):
    number: Scalar
    units: range
    """Those since the last title or total, which it may sum in place of the whole army."""


def _labelled(line: TextLine) -> tuple[str | None, str]:
    label, colon, value = line.text.partition(":")
    return _KEYS.find(label) if colon and len(label) < 20 and not is_quoted(label) else None, value.strip()


def rules_named(line: TextLine, lookup: RulesLookup) -> Scalar | None:
    """Return the edition or file that a line names, such as "Rules: Club rules (club.yaml)", or None."""
    key, value = _labelled(line)
    if key != "rules" and not _EDITION.fullmatch(value := line.text):
        return None
    file = _RULES_FILE.search(value)
    names = (unquoted(file[1]) if file else "", re.split(" [·-] ", value)[0])
    return next((Scalar(name, line.place) for name in names if name and lookup.names_rules(name)), None)


class ArmyValues:
    """Gathers the values of the army itself."""

    def __init__(self, problems: Problems) -> None:
        self.values: dict[str, Scalar] = {}
        self._problems = problems
        self._totals: list[_StatedTotal] = []
        self._title_points: Scalar | None = None
        self.total_lines: list[int] = []
        self.note_lines: list[int] = []

    def take(self, line: TextLine, units: range, *, in_unit: bool) -> bool:
        """Read a line if it speaks of the army, and return whether it does. `units` are those it may sum."""
        (key, value), started = _labelled(line), units.stop > 0
        amount = _AMOUNT.fullmatch(value if key == "points" else line.text)
        if total := _TOTAL.fullmatch(line.text):
            self._read_total(line, total, units)
            self._note_other_words(line)
        elif key == "points" and is_auto(value) and not in_unit:
            self._set(key, Scalar(value, line.place))
        elif amount and (amount["of"] or not in_unit):
            self._read_amount(amount, line, units if started else None)
        elif key == "points" and value.isdecimal() and not in_unit:
            self._title_points = Scalar(value, line.place)
        elif key == "limit" and (number := re.search(NUMBER, value)):
            self._set(key, points_scalar(number[0], line.place, self._problems))
            self._note_other_words(line)
        elif not key or not value or key in ("points", "limit") or in_unit or (started and key == "name"):
            return False
        elif key == "name":
            self.take_title(value, line)
        elif key == "rules":
            remedy = f"Name an edition or a rules file there. {option('rules')} overrides that."
            self._problems.warn(
                line.place, f"the rules {quoted(value)} are not known, and are set aside", remedy
            )
        elif key == "notes" and key in self.values:
            self.values[key].text += f"\n{unquoted(value)}"
            self.note_lines.append(line.place.line)
        else:
            self._set(key, Scalar(unquoted(value), line.place))
        return True

    def take_title(self, text: str, line: TextLine) -> None:
        """Read the army's name, and any points beside it."""
        if not is_quoted(text) and (amount := _AMOUNT.search(text)):
            self._read_amount(amount, line, None)
            text = re.sub(r"[(\[] *[)\]]", "", text[: amount.start()] + text[amount.end() :])
        if name := unquoted(text.strip(" \t-–—:,|")):
            self._set("name", Scalar(name, line.place))

    def _set(self, key: str, value: Scalar) -> None:
        if (first := self.values.setdefault(key, value)).text != value.text:
            cause = f"the army's {key} is {quoted(first.text)}, so {quoted(value.text)} is set aside"
            self._problems.warn(value.place, cause, "Keep one of them.")

    def _note_other_words(self, line: TextLine) -> None:
        """Say which words stand after the number of a total or a limit."""
        words = re.findall(r"[^\W\d]+", re.sub("^[^0-9]*", "", line.text))
        if others := [word for word in words if not _TOTAL_WORD.fullmatch(word)]:
            self._problems.note(line.place, f"{quoted(' '.join(others))} is set aside")

    def _read_total(self, line: TextLine, total: re.Match[str], units: range) -> None:
        lower, amount = line.text.lower(), _AMOUNT.search(line.text)
        number = points_scalar(total["number"] or re.findall(NUMBER, lower)[0], line.place, self._problems)
        if re.match(rf"(?:{POINTS} )?(?:limit|budget|max)", lower):
            self._set("limit", number)
        elif re.search("remaining|left|average", lower[:20]) or (
            not amount and re.search("model|fig|unit", lower)
        ):
            self._problems.note(line.place, f"{quoted(line.text)} is taken for a summary, and is set aside")
        elif amount:
            for each in _AMOUNT.finditer(line.text):
                self._read_amount(each, line, units)
        else:
            self._totals.append(_StatedTotal(number, units))
        self.total_lines.append(line.place.line)

    def _read_amount(self, amount: re.Match[str], line: TextLine, units: range | None) -> None:
        """Read points as a limit, a total or both. Above the units, a number by itself may be either."""
        limit = amount["of"] or amount["limit"] or (amount["is_limit"] and amount["points"])
        total = amount["total"] or (not limit and (amount["points"] or amount["bare"] or amount["last"]))
        if limit:
            self._set("limit", points_scalar(limit, line.place, self._problems))
        if total and (units is not None or limit):
            self._totals.append(
                _StatedTotal(points_scalar(total, line.place, self._problems), units or range(0))
            )
        elif total:
            self._title_points = points_scalar(total, line.place, self._problems)
        self.total_lines.append(line.place.line)

    def settle(self, costs: list[float | None]) -> None:
        """Check the totals against the units' costs. Points in the title that are no total are the limit."""
        sums = [0.0]
        for cost in costs:
            sums.append(sums[-1] + (cost or 0))
        if self._title_points and (None in costs or number_in(self._title_points) != round(sums[-1], 2)):
            self._set("limit", self._title_points)
        for number, units in self._totals:
            stated, spans = number_in(number) or 0, (sums[-1], sums[units.stop] - sums[units.start])
            if not any(isclose(stated, span, abs_tol=0.01) for span in spans):
                cause = (
                    f"the total says {number.text}, but the units come to {format_number(sums[-1])} points"
                )
                remedy = "Check each unit's points. Those of a unit with copies are for one copy."
                self._problems.warn(number.place, cause, remedy)
