"""Names that carry a number of figures: "5x Dune Scouts" or "Gate Guard (x9)"."""

import re
from typing import NamedTuple

from kitgen.core import limits

_COUNT = r"(?P<count>[0-9]{1,4})"
_FIGURES = r"(?i:models?|figures?|figs?|men|minis|miniatures|strong)"
_CLEAR = (
    re.compile(rf"{_COUNT} ?(?:[xX] |[хХ] |[×*] ?|x(?=[A-Z]))(?P<name>[^0-9 ].*)"),
    re.compile(rf"[(\[]?[x×]{_COUNT}[)\]]? (?P<name>.+)"),
    re.compile(rf"[(\[]{_COUNT} ?[x×][)\]] ?(?P<name>.+)"),
    re.compile(rf"(?P<name>.*?[^0-9 ])(?:,| -)?(?: [xх]| ?×| \*) ?{_COUNT}"),
    re.compile(rf"(?P<name>.+?) ?[(\[][xXхХ×] ?{_COUNT}[)\]]"),
    re.compile(rf"(?P<name>.+?) ?[(\[]{_COUNT} ?(?:[xX×]|{_FIGURES})[)\]]"),
    re.compile(rf"(?P<name>.+?)(?:,|:| [-–]) {_COUNT} ?(?:[x×]|{_FIGURES})"),
)
_DOUBTFUL = (
    re.compile(rf"[(\[]?{_COUNT}[)\]]? (?P<name>[^\W\d].*)"),
    re.compile(rf"(?P<name>.+?) ?[(\[]{_COUNT}[)\]]"),
    re.compile(rf"(?P<name>.+?) [xX] ?{_COUNT}"),
    re.compile(rf"(?P<name>.+?) {_COUNT}[x×]"),
    re.compile(rf"{_COUNT} ?[x×] (?P<name>.+)"),
)
_DIGIT = re.compile("[0-9]")


class CountedName(NamedTuple):
    name: str
    figures: int
    clear: bool
    """False where the number may be part of the name, as in "10 Militia"."""


def counted_name(typed: str) -> CountedName | None:
    if len(typed) > 200 or not _DIGIT.search(typed):
        return None
    for pattern in (*_CLEAR, *_DOUBTFUL):
        if (match := pattern.fullmatch(typed)) and 1 <= int(match["count"]) <= limits.FIGURES:
            return CountedName(match["name"].strip(), int(match["count"]), pattern in _CLEAR)
    return None
