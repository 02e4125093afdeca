"""Draws a blast template: a ring at true size, through which the figures can be seen."""

import cmath
import math
from collections.abc import Iterator

from kitgen.core.appearance.colours import WHITE
from kitgen.core.document.drawings import Template
from kitgen.core.document.text import bold, join, muted
from kitgen.core.numbers import format_inches
from kitgen.printing.boxes import Box, Circle, Mark, Placed, Point, Poly, Slice, rule
from kitgen.printing.options import CM, MM
from kitgen.printing.style import INK, MUTED, Style
from kitgen.printing.text.lines import text_box, text_run

_BAND = 8 * MM
_MOST_BAND = 0.35
"""The band's greatest width, as a share of the radius."""
_LARGEST_DRAWING = 180 * MM
"""The width and the height that any paper has room for."""
_GLUE_TAB = 12 * MM
_BETWEEN_ARCS = 2 * MM
_ARC_STEPS = 48
_NAME_SIZE = 8


def template_slice(template: Template, style: Style, width: float, gap: float) -> Slice:
    """Draw a template as one ring or, if the paper is too small, as arcs to glue into one."""
    radius = template.radius_inches * style.measure.centimetres * CM
    if 2 * radius <= _LARGEST_DRAWING:
        hole = radius - min(_BAND, radius * _MOST_BAND)
        drawing = _whole_ring(template, style, radius, hole)
        cutting = "Fold on the dashes, and cut along both circles."
    else:
        hole, drawing = 0, _ring_in_arcs(template, style, radius)
        cutting = "Cut out the arcs, and glue each on to the tab of the one before to make a ring."
    if drawing.height > _LARGEST_DRAWING:
        reach = _reach(template, style)
        note = f"{template.title}: a {reach} is too large for the paper. Measure it with the rulers."
        return Slice(text_box(note, style, width), gap)

    use, cutting_note = join(bold(f"{template.title}\n"), template.caption), muted(cutting)
    marks = [Placed((width - drawing.width) / 2, 0, drawing)]
    if hole:
        above, below = (
            text_box(text, style, hole * 1.45, size=9, align="centre") for text in (use, cutting_note)
        )
        if max(above.height, below.height) < hole * 0.55:
            left, clear = (width - above.width) / 2, hole * 0.1
            marks += [Placed(left, radius - clear - above.height, above), Placed(left, radius + clear, below)]
            return Slice(Box(width, drawing.height, marks), gap)
    words = text_box(join(use, " ", cutting_note), style, width, size=9, align="centre")
    marks.append(Placed(0, drawing.height + 4, words))
    return Slice(Box(width, drawing.height + 4 + words.height, marks), gap)


def _whole_ring(template: Template, style: Style, radius: float, hole: float) -> Box:
    """Draw a ring with four pointers to its centre, and a line to fold it on while the hole is cut."""
    centre, band = complex(radius, radius), radius - hole
    marks: list[Mark] = [
        Circle(radius, radius, radius, style.wash(0.4), INK, 0.7),
        Circle(radius, radius, hole, WHITE, INK, 0.7),
        rule(band, radius, radius + hole, radius, MUTED)._replace(dash=(4, 3)),
    ]
    for quarter in range(4):
        outwards = cmath.rect(1, math.pi / 4 + quarter * math.pi / 2)
        corners = (hole, complex(hole + band * 0.8, band * 0.3), complex(hole + band * 0.8, -band * 0.3))
        marks.append(Poly(tuple(_point(centre + corner * outwards) for corner in corners), style.accent))
    for text, middle in ((template.title, band * 0.6), (_reach(template, style), 2 * radius - band * 0.6)):
        run = text_run(radius, middle, text, style, size=_NAME_SIZE, weight="heading", align="centre")
        half_height = run.size * 0.4
        corner = math.hypot(radius - run.x, abs(radius - middle) + half_height)
        if corner < radius - 1 and half_height < band * 0.4:
            marks.append(run._replace(y=middle + run.size * 0.35))
    return Box(2 * radius, 2 * radius, marks)


def _ring_in_arcs(template: Template, style: Style, radius: float) -> Box:
    """Draw the fewest equal arcs that fit the paper and make a ring, each close under the one before."""
    count = math.ceil(math.pi / math.asin((_LARGEST_DRAWING / 2 - _GLUE_TAB) / radius))
    half_angle, tab_angle = math.pi / count, _GLUE_TAB / radius
    left = radius * math.sin(half_angle)
    centre, end = complex(left, radius), half_angle + tab_angle

    def band_between(start: float, stop: float) -> tuple[Point, ...]:
        outer, inner = (list(_arc(centre, edge, start, stop)) for edge in (radius, radius - _BAND))
        return (*outer, *reversed(inner))

    x, y = _point(centre + cmath.rect(radius - _BAND / 2, half_angle + tab_angle / 2 - math.pi / 2))
    marks: list[Mark] = [
        Poly(band_between(half_angle, end), None, MUTED, 0.5, dash=(2, 2)),
        text_run(x, y + 2.5, "glue", style, size=8, colour=MUTED, align="centre"),
        Poly(band_between(-half_angle, half_angle), style.wash(0.4), INK, 0.7),
        text_run(
            left,
            _BAND * 0.65,
            _reach(template, style),
            style,
            size=_NAME_SIZE,
            weight="heading",
            align="centre",
        ),
    ]
    piece = Box(left + radius * math.sin(end), radius - (radius - _BAND) * math.cos(end), marks)
    pitch = (_BAND + _BETWEEN_ARCS) / math.cos(end)
    pieces = [Placed(0, number * pitch, piece) for number in range(count)]
    return Box(piece.width, pieces[-1].y + piece.height, pieces)


def _reach(template: Template, style: Style) -> str:
    return f"{format_inches(template.radius_inches, style.measure)} radius"


def _arc(centre: complex, radius: float, start: float, stop: float) -> Iterator[Point]:
    """Yield the points of an arc between two angles, in radians clockwise from the top."""
    for step in range(_ARC_STEPS + 1):
        yield _point(centre + cmath.rect(radius, start + (stop - start) * step / _ARC_STEPS - math.pi / 2))


def _point(at: complex) -> Point:
    return at.real, at.imag
