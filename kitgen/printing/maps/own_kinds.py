"""Draws the kinds of terrain that a club adds, each with a pattern of its own."""

from itertools import combinations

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


def own_kind(sketch: Sketch, frame: Area, number: int) -> None:
    """Draw a patch of the club's kind that has this number."""
    ink, pattern = _INKS[number % len(_INKS)], _PATTERNS[number % len(_PATTERNS)]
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
