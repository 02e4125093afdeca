"""Draws a link as a QR code."""

import re
from functools import lru_cache

from kitgen.core.appearance.colours import WHITE
from kitgen.printing.boxes import Box, Coat, Outline, Rect, Shape
from kitgen.printing.options import MM

_MODULE = 0.5 * MM
"""The side of one square: six dots of a 300 dpi printer."""
QUIET_BORDER = 4 * _MODULE
"""The blank border that a scanner needs."""
_BLACK = "#000000"


@lru_cache(maxsize=4)
def _dark_modules(link: str) -> Shape:
    """Return a code's dark squares as one shape, so that no seam shows between them."""
    # Few runs draw a code, and the site fetches this library only when one does.
    import segno  # noqa: PLC0415

    rows = segno.make_qr(link, error="L").matrix
    runs = ((y, *run.span()) for y, row in enumerate(rows) for run in re.finditer(b"\1+", bytes(row)))
    contours = tuple(((left, y), (right, y), (right, y + 1), (left, y + 1)) for y, left, right in runs)
    return Shape(len(rows), len(rows), (Coat(contours),))


def qr_box(link: str) -> Box:
    """Draw a link's code on white, with its blank border."""
    shape, border = _dark_modules(link), QUIET_BORDER
    side = shape.width * _MODULE + 2 * border
    return Box(
        side, side, [Rect(0, 0, side, side, WHITE), Outline(border, border, shape, _MODULE, _BLACK, WHITE)]
    )
