"""Diagrams of play. Roles differ in fill and outline as well as colour."""

import math

from kitgen.core.appearance.colours import WHITE, text_on
from kitgen.core.document.drawings import Arrow, Caption, Diagram, Disc, Role, Slab
from kitgen.printing.boxes import Box, Circle, Mark, Placed, Poly, Rect, rule
from kitgen.printing.style import INK, MUTED, Style
from kitgen.printing.text.lines import text_box, words

_WIDEST = 215


def diagram_box(diagram: Diagram, style: Style, width: float) -> Box:
    drawn = min(width, _WIDEST * style.size / 10)
    scale = drawn / 100
    marks = [mark for shape in diagram.shapes for mark in _marks(shape, style, scale)]
    height = diagram.height * scale
    return Box(width, height, [Placed((width - drawn) / 2, 0, Box(drawn, height, marks))])


def _paint(role: Role, style: Style) -> tuple[str | None, str | None, float, tuple[float, ...]]:
    """Fill, stroke, line width and dashes."""
    if role == "area":
        return style.wash(0.3), style.accent, 0.6, (2, 2)
    if role == "ghost":
        return None, MUTED, 0.6, (1.5, 1.5)
    if role == "safe":
        return WHITE, style.accent, 1, ()
    colour = style.band if role == "friend" else style.accent
    return (WHITE, colour, 1.6, ()) if style.saver else (colour, None, 0, ())


def _marks(shape: Disc | Slab | Arrow | Caption, style: Style, scale: float) -> list[Mark]:
    x, y = shape.x * scale, shape.y * scale
    if isinstance(shape, Arrow):
        return _arrow(x, y, shape.to_x * scale, shape.to_y * scale)
    if isinstance(shape, Caption):
        box = text_box(shape.text, style, shape.width * scale, size=style.small, align="centre")
        return [Placed(x - box.width / 2, y - box.height / 2, box)]
    fill, stroke, line, dash = _paint(shape.role, style)
    marks: list[Mark]
    if isinstance(shape, Disc):
        marks = [Circle(x, y, shape.radius * scale, fill, stroke, line, dash)]
    else:
        across, down = shape.width * scale, shape.height * scale
        marks = [Rect(x - across / 2, y - down / 2, across, down, fill, stroke, line, 2, dash)]
    if shape.label:
        colour = text_on(fill or WHITE)
        marks.append(
            words(
                x, y + style.size * 0.33, shape.label, style, weight="heading", colour=colour, align="centre"
            )
        )
    return marks


def _arrow(x: float, y: float, to_x: float, to_y: float) -> list[Mark]:
    length = math.hypot(to_x - x, to_y - y)
    along, down = (to_x - x) / length, (to_y - y) / length
    base_x, base_y = to_x - 5 * along, to_y - 5 * down
    head = (
        (to_x, to_y),
        (base_x + 2.5 * down, base_y - 2.5 * along),
        (base_x - 2.5 * down, base_y + 2.5 * along),
    )
    return [rule(x, y, base_x, base_y, INK, 1), Poly(head, INK)]
