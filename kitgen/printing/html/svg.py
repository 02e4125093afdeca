"""A laid-out box as SVG, so that WeasyPrint shows the very drawings that ReportLab does."""

import base64
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from itertools import groupby

from kitgen.printing.boxes import Box, Circle, Outline, Photo, Placed, Poly, Rect, Shape, TextRun, Weight
from kitgen.printing.style import Style
from kitgen.printing.text.fonts import Fonts

OVERHANG = 2
"""Points of margin round the box, so that strokes on its edge are not cut."""

Drawn = TextRun | Rect | Circle | Poly | Outline | Photo


def families(fonts: Fonts, weight: Weight) -> list[str]:
    """A CSS family for each font in the weight's stack."""
    return [font.fontName for font in fonts.stacks[weight]]


def svg_address(box: Box, style: Style) -> str:
    width, height = box.width + 2 * OVERHANG, box.height + 2 * OVERHANG
    size = (
        f'width="{width:.2f}pt" height="{height:.2f}pt" viewBox="{-OVERHANG} '
        f'{-OVERHANG} {width:.2f} {height:.2f}"'
    )
    body = "".join(_elements(box, style))
    return data_address(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'.encode(), "image/svg+xml"
    )


def data_address(data: bytes, mime: str) -> str:
    return f"data:{mime};base64,{base64.b64encode(data).decode()}"


def _paint(mark: Rect | Circle | Poly) -> str:
    paint = f'fill="{mark.fill or "none"}"'
    if mark.stroke:
        paint += f' stroke="{mark.stroke}" stroke-width="{mark.line}" stroke-linejoin="round"'
    return paint + (f' stroke-dasharray="{" ".join(map(str, mark.dash))}"' if mark.dash else "")


def _flat(box: Box, x: float = 0, y: float = 0) -> Iterator[tuple[Drawn, float, float]]:
    """Every mark with its origin. Nothing on a flowing sheet is turned."""
    for mark in box.marks:
        if isinstance(mark, Placed):
            yield from _flat(mark.box, x + mark.x, y + mark.y)
        else:
            yield mark, x, y


def text_in(box: Box) -> str:
    return "".join(mark.text for mark, _, _ in _flat(box) if isinstance(mark, TextRun))


def _elements(box: Box, style: Style) -> Iterator[str]:
    """WeasyPrint takes a millisecond an element, so there are no groups, and like lines share a path."""

    def pen(placed: tuple[Drawn, float, float]) -> str | None:
        return _paint(placed[0]) if isinstance(placed[0], Poly) and not placed[0].fill else None

    for paint, run in groupby(_flat(box), pen):
        if paint:
            path = " ".join(_path(mark, x, y) for mark, x, y in run if isinstance(mark, Poly))
            yield f'<path d="{path}" {paint}/>'
        else:
            yield from (_element(mark, x, y, style) for mark, x, y in run)


def _path(mark: Poly, left: float, top: float) -> str:
    return "M" + " L".join(f"{left + x:.2f} {top + y:.2f}" for x, y in mark.points) + " Z" * mark.closed


def _outline(mark: Outline, left: float, top: float) -> str:
    place = f"translate({left + mark.x:.2f} {top + mark.y:.2f}) scale({mark.scale:.6f})"
    return f'<g transform="{place}" stroke-linejoin="round">{_coats(mark.shape, mark.ink, mark.ground)}</g>'


@lru_cache(maxsize=64)
def _coats(shape: Shape, ink: str, ground: str) -> str:
    paths = []
    for coat in shape.coats:
        colour = ink if coat.inked else ground
        steps = "".join(f"M{' '.join([f'{x} {y}' for x, y in contour])}Z" for contour in coat.contours)
        edge = f' stroke="{colour}" stroke-width="{2 * coat.spread}"' if coat.spread else ""
        paths.append(f'<path d="{steps}" fill="{colour}"{edge}/>')
    return "".join(paths)


def _element(mark: Drawn, left: float, top: float, style: Style) -> str:
    if isinstance(mark, Poly):
        return f'<path d="{_path(mark, left, top)}" {_paint(mark)}/>'
    if isinstance(mark, Outline):
        return _outline(mark, left, top)
    x, y = f"{left + mark.x:.2f}", f"{top + mark.y:.2f}"
    if isinstance(mark, Circle):
        return f'<circle cx="{x}" cy="{y}" r="{mark.radius:.2f}" {_paint(mark)}/>'
    if isinstance(mark, TextRun):
        font = f'font-family="{",".join(families(style.fonts, mark.weight))}" font-size="{mark.size:.2f}"'
        return f'<text x="{x}" y="{y}" {font}{_spacing(mark)} fill="{mark.colour}">{escape(mark.text)}</text>'
    frame = f'x="{x}" y="{y}" width="{mark.width:.2f}" height="{mark.height:.2f}"'
    if isinstance(mark, Rect):
        return f'<rect {frame} rx="{mark.radius}" ry="{mark.radius}" {_paint(mark)}/>'
    from kitgen.printing.images.photos import picture_bytes

    data, mime = picture_bytes(
        mark.path, mark.width, mark.height, whole=mark.whole, saver=style.saver, ground=mark.ground
    )
    return f'<image {frame} href="{data_address(data, mime)}"/>'


def _spacing(mark: TextRun) -> str:
    return f' letter-spacing="{mark.tracking:.2f}"' if mark.tracking else ""
