"""A number on a plate with two cut corners, as a Might is shown."""

from typing import NamedTuple

from kitgen.core.appearance.colours import text_on
from kitgen.printing.boxes import Mark, Poly
from kitgen.printing.style import INK, Style
from kitgen.printing.text.lines import words


class Plate(NamedTuple):
    """Its lengths are shares of the size of a die beside it."""

    width: float
    height: float
    cut: float
    type_size: float
    text_width: float
    drop: float
    """From the middle to the baseline, as a share of the type size."""
    outline: float
    """In points."""


def plated(value: str, plate: Plate, style: Style, middle: float, top: float, side: float) -> list[Mark]:
    half, bottom, cut = side * plate.width / 2, top + side * plate.height, side * plate.cut
    left, right = middle - half, middle + half
    corners = (
        (left + cut, top),
        (right, top),
        (right, bottom - cut),
        (right - cut, bottom),
        (left, bottom),
        (left, top + cut),
    )
    size = min(side * plate.type_size, side * plate.text_width / style.fonts.width(value, "heading", 1))
    colour, baseline = INK if style.saver else text_on(style.band), (top + bottom) / 2 + size * plate.drop
    return [
        Poly(corners, None, style.accent, plate.outline) if style.saver else Poly(corners, style.band),
        words(middle, baseline, value, style, size=size, weight="heading", colour=colour, align="centre"),
    ]
