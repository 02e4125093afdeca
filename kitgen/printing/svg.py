"""A laid-out box as SVG, so that WeasyPrint shows the very drawings that ReportLab does."""

import base64
from functools import lru_cache
from html import escape

from kitgen.printing.boxes import Box, Circle, Mark, Photo, Placed, Poly, Rect, Weight, Words
from kitgen.printing.fonts import Fonts
from kitgen.printing.style import Style

OVERHANG = 2
"""Points of margin round the box, so that strokes on its edge are not cut."""


def families(fonts: Fonts, weight: Weight) -> list[str]:
    """A CSS family for each font in the weight's stack."""
    return [font.fontName for font in fonts.stacks[weight]]


@lru_cache(maxsize=256)
def svg_address(box: Box, style: Style) -> str:
    width, height = box.width + 2 * OVERHANG, box.height + 2 * OVERHANG
    size = (
        f'width="{width:.2f}pt" height="{height:.2f}pt" viewBox="{-OVERHANG} '
        f'{-OVERHANG} {width:.2f} {height:.2f}"'
    )
    body = "".join(_element(mark, style) for mark in box.marks)
    return _address(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'.encode(), "image/svg+xml")


def _address(data: bytes, mime: str) -> str:
    return f"data:{mime};base64,{base64.b64encode(data).decode()}"


def _paint(mark: Rect | Circle | Poly) -> str:
    paint = f'fill="{mark.fill or "none"}"'
    if mark.stroke:
        paint += f' stroke="{mark.stroke}" stroke-width="{mark.line}" stroke-linejoin="round"'
    return paint + (f' stroke-dasharray="{" ".join(map(str, mark.dash))}"' if mark.dash else "")


def _element(mark: Mark, style: Style) -> str:
    match mark:
        case Placed():
            inner = "".join(_element(each, style) for each in mark.box.marks)
            return (
                f'<g transform="translate({mark.x:.2f} {mark.y:.2f}) rotate({mark.turn})">{inner}</g>'
                if inner
                else ""
            )
        case Words():
            font = f'font-family="{",".join(families(style.fonts, mark.weight))}" font-size="{mark.size:.2f}"'
            spacing = f' letter-spacing="{mark.tracking:.2f}"' if mark.tracking else ""
            return (
                f'<text x="{mark.x:.2f}" y="{mark.y:.2f}" {font}{spacing} '
                f'fill="{mark.colour}">{escape(mark.text)}</text>'
            )
        case Rect():
            size = (
                f'width="{mark.width:.2f}" height="{mark.height:.2f}" rx="{mark.radius}" ry="{mark.radius}"'
            )
            return f'<rect x="{mark.x:.2f}" y="{mark.y:.2f}" {size} {_paint(mark)}/>'
        case Circle():
            return f'<circle cx="{mark.x:.2f}" cy="{mark.y:.2f}" r="{mark.radius:.2f}" {_paint(mark)}/>'
        case Poly():
            points = " L".join(f"{x:.2f} {y:.2f}" for x, y in mark.points)
            return f'<path d="M{points}{" Z" * mark.closed}" {_paint(mark)}/>'
        case Photo():
            from kitgen.printing.photos import picture_bytes

            data, mime = picture_bytes(
                mark.path, mark.width, mark.height, whole=mark.whole, saver=style.saver
            )
            frame = f'x="{mark.x:.2f}" y="{mark.y:.2f}" width="{mark.width:.2f}" height="{mark.height:.2f}"'
            return f'<image {frame} href="{_address(data, mime)}"/>'
