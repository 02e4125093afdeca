"""All that kitgen uses of ReportLab beyond its documented interface. A test checks each attribute."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any, NamedTuple, Protocol

from reportlab.pdfbase.ttfonts import TTFont, TTFontFace, TTFontFile

_SYMBOLIC, _NOT_SYMBOLIC = 4, 32
"""Flags of a font descriptor. A subset has codes of its own, so it counts as symbolic."""


class Subset(NamedTuple):
    name: str
    program: bytes
    widths: list[float]
    measures: str
    """As entries of a font descriptor."""


def cut_down(font: TTFont, letters: str) -> Subset:
    """A font in which each letter's code is its place among `letters`."""
    face: Any = font.face
    codes, bounds = list(map(ord, letters)), " ".join(f"{edge:g}" for edge in face.bbox)
    measures = (
        f"/Flags {face.flags & ~_NOT_SYMBOLIC | _SYMBOLIC}/FontBBox[{bounds}]"
        f"/Ascent {face.ascent:g}/Descent {face.descent:g}/CapHeight {face.capHeight:g}"
        f"/ItalicAngle {face.italicAngle:.2f}/StemV {face.stemV:g}/MissingWidth {face.defaultWidth:g}"
    )
    return Subset(
        face.name.decode("latin-1"), face.makeSubset(codes), list(map(face.getCharWidth, codes)), measures
    )


class Redrawable(Protocol):
    """A font that ReportLab cannot read, by character code."""

    name: str
    """Empty if the name in its file will do."""
    glyph_numbers: dict[int, int]

    def width(self, code: int) -> float:
        """In thousandths of an em."""

    def redrawn(self, codes: Iterable[int]) -> BytesIO: ...


class RedrawnFont(TTFont):
    """Embeds a TrueType copy of only the letters that a PDF uses."""

    def __init__(self, name: str, outlines: Redrawable) -> None:
        super().__init__(name, outlines.redrawn(()))
        self.outlines = outlines
        self.face = _RedrawnFace(outlines)

    def stringWidth(self, text: Any, size: float, encoding: str = "utf8") -> float:
        face: Any = self.face
        return float(sum(face.getCharWidth(ord(character)) for character in text) * size / 1000)


class _RedrawnFace(TTFontFace):
    def __init__(self, outlines: Redrawable) -> None:
        super().__init__(outlines.redrawn(()))
        self._outlines = outlines
        if outlines.name:
            self.name = outlines.name.encode()
        self.charToGlyph = dict(outlines.glyph_numbers)
        if 32 in self.charToGlyph:  # ReportLab writes a non-breaking space as a plain one.
            self.charToGlyph[0xA0] = self.charToGlyph[32]

    def getCharWidth(self, code: int) -> Any:
        return self._outlines.width(32 if code == 0xA0 else code)

    def makeSubset(self, subset: Any) -> Any:
        return TTFontFile(self._outlines.redrawn(subset)).makeSubset(subset)


def has_glyph(font: TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character)))
