"""Marks as PDF operators. ReportLab's own drawing calls take several times as long.

A box's y runs down and a PDF's runs up, so every y is negated.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from kitgen.core.appearance.colours import channels
from kitgen.printing.boxes import Box, Circle, Outline, Photo, Placed, Poly, Rect, Shape, TextRun, Weight
from kitgen.printing.pdf.font_subsets import FontSubsets, usual_letters
from kitgen.printing.pdf.reportlab_internals import has_glyph
from kitgen.printing.text.fonts import Fonts

_ARC = 0.5523
"""How far along its tangents a quarter circle's control points lie."""
_SHORT = 240
"""Code shorter than this costs less to repeat than to share."""
_REMEMBERED = 6000
_ESCAPED = [
    chr(code) if 32 <= code < 127 and chr(code) not in "()\\" else f"\\{code:03o}" for code in range(256)
]


class Drawing(NamedTuple):
    """A box's operators, with the larger boxes inside it left apart so that they can be shared."""

    key: bytes
    """The same for any two boxes that look the same."""
    parts: tuple["str | Drawing", ...]
    size: tuple[float, float]


class Translator:
    """Turns the boxes of one document into drawings."""

    def __init__(self, subsets: FontSubsets, fonts: Fonts, name_photo: Callable[[Photo], str]) -> None:
        self._subsets, self._fonts, self._name_photo = subsets, fonts, name_photo
        self._drawn: dict[Box, str | Drawing] = {}
        self._usual: dict[Weight, tuple[str, frozenset[str], dict[int, str]]] = {}

    def drawing(self, box: Box) -> str | Drawing:
        found = self._drawn.get(box)
        if found is None:
            if len(self._drawn) > _REMEMBERED:
                self._drawn.clear()
            found = self._drawn[box] = self._translate(box)
        return found

    def _translate(self, box: Box) -> str | Drawing:
        parts: list[str | Drawing] = []
        code: list[str] = []
        fill = font = ""
        for mark in box.marks:
            if isinstance(mark, TextRun):
                x, y, text, weight, size, colour, tracking = mark
                if colour != fill:
                    fill = colour
                    code.append(_fill(colour))
                code.append(
                    f"BT {x:.2f} {-y:.2f} Td {tracking:.3f} Tc" if tracking else f"BT {x:.2f} {-y:.2f} Td"
                )
                for name, string in self._strings(text, weight):
                    if (wanted := _font(name, size)) != font:
                        font = wanted
                        code.append(font)
                    code.append(f"({string})Tj")
                code.append("0 Tc ET\n" if tracking else "ET\n")
            elif isinstance(mark, Placed):
                inner = self.drawing(mark.box)
                move = f"q {_turn(mark.turn)} {mark.x:.2f} {-mark.y:.2f} cm"
                if isinstance(inner, str):
                    code += move, inner, "Q\n"
                else:
                    parts += " ".join((*code, move, "")), inner
                    code = [" Q\n"]
            elif isinstance(mark, Photo):
                code.append(f"q 1 0 0 1 {mark.x:.2f} {-mark.y - mark.height:.2f} cm")
                code.append(f"{self._name_photo(mark)} Do\nQ")
            elif isinstance(mark, Outline):
                code.append(_painted(mark))
            else:
                code.append(_shape(mark))
                fill = mark.fill or fill
        last = " ".join(code)
        if not parts and len(last) < _SHORT:
            return last
        parts.append(last)
        content = b"".join([part.encode() if isinstance(part, str) else part.key for part in parts])
        return Drawing(blake2b(content, digest_size=12).digest(), tuple(parts), (box.width, box.height))

    def _strings(self, text: str, weight: Weight) -> list[tuple[str, str]]:
        """Each run of the text: its font's name in this document, and its codes in that font."""
        name, letters, codes = self._usual.get(weight) or self._begin(weight)
        if letters.issuperset(text):
            return [(name, text.translate(codes))]
        runs = self._fonts.runs(self._fonts.printable(text), weight)
        return [
            (name, _escaped(codes)) for font, run in runs for name, codes in self._subsets.encode(run, font)
        ]

    def _begin(self, weight: Weight) -> tuple[str, frozenset[str], dict[int, str]]:
        font = self._fonts.stacks[weight][0]
        ((name, _),) = self._subsets.encode(" ", font)
        self._usual[weight] = name, *_usual_codes(font)
        return self._usual[weight]


@lru_cache(maxsize=16)
def _usual_codes(font: TTFont) -> tuple[frozenset[str], dict[int, str]]:
    """Nearly all text has only these letters, whose codes are the same in every document."""
    letters = enumerate(usual_letters(font))
    codes = {letter: code for code, letter in letters if letter.isprintable() and has_glyph(font, letter)}
    codes["\u00a0"] = ord(" ")
    return frozenset(codes), {ord(letter): _ESCAPED[code] for letter, code in codes.items()}


def _escaped(codes: bytes) -> str:
    return "".join([_ESCAPED[code] for code in codes])


@lru_cache(maxsize=1024)
def _font(name: str, size: float) -> str:
    return f"{name} {size:.2f} Tf"


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel:.3f}" for channel in channels(colour))


@lru_cache(maxsize=1024)
def _fill(colour: str) -> str:
    return f"{_rgb(colour)} rg"


@lru_cache(maxsize=64)
def _turn(degrees: int) -> str:
    cos, sin = (round(ratio(math.radians(degrees)), 5) + 0.0 for ratio in (math.cos, math.sin))
    return f"{cos:g} {0 - sin:g} {sin:g} {cos:g}"


@lru_cache(maxsize=4096)
def _shape(mark: Rect | Circle | Poly) -> str:
    if not (mark.fill or mark.stroke):
        return ""
    code = [_fill(mark.fill)] if mark.fill else []
    if mark.stroke:
        code.append(f"{_rgb(mark.stroke)} RG {mark.line:.2f} w")
    if mark.dash:
        code.append(f"[{' '.join(f'{length:.2f}' for length in mark.dash)}] 0 d")
    code += _outline(mark), "B" if mark.fill and mark.stroke else "f" if mark.fill else "S"
    # 0 and 0.0 share a place in the cache, so they must give the same bytes.
    return " ".join(code).replace("-0.00", "0.00") + (" [] 0 d\n" if mark.dash else "\n")


def _painted(mark: Outline) -> str:
    x, y, shape, scale, ink, ground = mark
    if scale <= 0:
        return ""
    return f"q {scale:.6f} 0 0 {-scale:.6f} {x:z.2f} {-y:z.2f} cm {shape_code(shape, ink, ground)} Q\n"


@lru_cache(maxsize=128)
def shape_code(shape: Shape, ink: str, ground: str) -> str:
    """On the shape's own grid, so that it is written out once for all its sizes."""
    code = []
    for coat in shape.coats:
        colour = ink if coat.inked else ground
        code.append(
            f"{_fill(colour)} {_rgb(colour)} RG {2 * coat.spread} w" if coat.spread else _fill(colour)
        )
        for (x, y), *rest in coat.contours:
            code.append(f"{x} {y} m {' '.join([f'{x} {y} l' for x, y in rest])} h")
        code.append("B" if coat.spread else "f")
    return "\n".join(code)


def _outline(mark: Rect | Circle | Poly) -> str:
    if isinstance(mark, Poly):
        steps = [f"{x:.2f} {-y:.2f} {'l' if at else 'm'}" for at, (x, y) in enumerate(mark.points)]
        return " ".join(steps) + (" h" if mark.closed else "")
    if isinstance(mark, Circle):
        x, y, radius = mark.x, -mark.y, mark.radius
        return _rounded(x - radius, y - radius, x + radius, y + radius, radius)
    if mark.radius:
        radius = min(mark.radius, mark.width / 2, mark.height / 2)
        return _rounded(mark.x, -mark.y - mark.height, mark.x + mark.width, -mark.y, radius)
    return f"{mark.x:.2f} {-mark.y:.2f} {mark.width:.2f} {-mark.height:.2f} re"


def _rounded(left: float, bottom: float, right: float, top: float, radius: float) -> str:
    pull = radius * (1 - _ARC)
    x0, x1, x2, x3, x4, x5 = _stops(left, right, pull, radius)
    y0, y1, y2, y3, y4, y5 = _stops(bottom, top, pull, radius)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def _stops(low: float, high: float, pull: float, radius: float) -> list[str]:
    return [f"{at:.2f}" for at in (low, low + pull, low + radius, high - radius, high - pull, high)]
