"""Draws the kinds of terrain that a club adds, each with a pattern of its own."""

from collections.abc import Iterable
from itertools import combinations
from zlib import crc32

from kitgen.core.appearance.colours import WHITE, mix
from kitgen.core.play.battlefield import Area
from kitgen.printing.maps.geometry import Path, scattered, well_inside
from kitgen.printing.maps.sketch import Sketch

_INKS = ("#2a7168", "#7a4a8c", "#94701a", "#a04448", "#44589a", "#5d6b2a", "#a0542a")
_SIGNS: tuple[tuple[Path, ...], ...] = (
    ((-1.3 - 0.4j, 0.7 - 0.4j), (-0.5 + 0.4j, 1.3 + 0.4j)),
    ((-0.8 - 0.8j, 0.8 + 0.8j), (-0.8 + 0.8j, 0.8 - 0.8j)),
    ((-0.5 - 1j, -0.5 + 1j), (0.5 - 1j, 0.5 + 1j)),
    ((-1j, 1 + 0.8j, -1 + 0.8j, -1j),),
    ((-1, 1), (-1j, 1j)),
    ((-0.7 - 0.7j, 0.7 - 0.7j, 0.7 + 0.7j, -0.7 + 0.7j, -0.7 - 0.7j),),
    ((-1.4 + 0.5j, -0.7 - 0.5j, 0.5j, 0.7 - 0.5j, 1.4 + 0.5j),),
    ((-1j, 0.8, 1j, -0.8, -1j),),
    ((-1 - 0.8j, 1 - 0.8j), (-0.8j, 1j)),
    ((-0.5 - 1j, 0.6, -0.5 + 1j),),
    ((-0.8 - 0.8j, -0.8 + 0.8j, 0.8 + 0.8j, 0.8 - 0.8j),),
)
_PATTERNS = (*((sign, sign) for sign in _SIGNS), *combinations(_SIGNS, 2))
"""Two signs that alternate. There are more of these than a table has pieces."""


def pattern_numbers(kinds: Iterable[str]) -> dict[str, int]:
    """Give each kind a different pattern. Its name chooses, so that it looks the same from map to map."""
    numbers: dict[str, int] = {}
    for kind in sorted(kinds):
        first = crc32(kind.encode(errors="replace")) % len(_SIGNS)
        choices = (*range(first, len(_SIGNS)), *range(first), *range(len(_SIGNS), len(_PATTERNS)))
        numbers[kind] = next((number for number in choices if number not in numbers.values()), first)
    return numbers


def own_kind(sketch: Sketch, frame: Area, number: int) -> None:
    """Draw a patch of a club's kind, in the pattern of this number."""
    ink, pattern = _INKS[number % len(_INKS)], _PATTERNS[number]
    ring, size = sketch.blob(frame, 0.3), min(sketch.symbol, frame.width, frame.depth)
    sketch.body([ring], mix(WHITE, ink, 0.2), ink, 0.8)
    inside = well_inside(ring, size * 0.3)
    spots = list(filter(inside, scattered(frame, size * 1.05, sketch.dice, 0))) or [complex(*frame.centre)]
    strokes = (
        [at + point * size * 0.22 for point in stroke]
        for count, at in enumerate(spots)
        for stroke in pattern[count % 2]
    )
    sketch.lines(strokes, ink, 0.55)
