"""All that kitgen uses of ReportLab beyond its documented interface. A test checks each attribute."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, Protocol

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFPage, PDFStream
from reportlab.pdfbase.ttfonts import TTFont, TTFontFace, TTFontFile
from reportlab.pdfgen.canvas import Canvas

from kitgen.printing.pdf.subset_tags import tagged

_USUAL = "’‘“”·×—–−…•″′✓▶→½°é"
"""In every subset beside ASCII, so that a kit's pieces have the same subsets and can share them."""


class RawStream:
    """A stream whose bytes are already encoded. They may be replaced until the document is saved."""

    def __init__(self, content: bytes, entries: dict[str, object]) -> None:
        self.pdf_object = PDFStream(PDFDictionary(entries), content)

    def refill(self, content: bytes, **entries: object) -> None:
        self.pdf_object.content = content
        for key, value in entries.items():
            self.pdf_object.dictionary[key] = value


class RawDocument:
    """The document behind a canvas, to which pages and objects are added as PDF code."""

    def __init__(self, canvas: Canvas) -> None:
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self.fonts = self._refer(self._document.idToObject["BasicFonts"])
        """A reference to the dictionary that names every font."""
        self._begun: set[TTFont] = set()

    def add(self, stream: RawStream) -> str:
        """Returns a reference to it, such as 12 0 R."""
        return self._refer(stream.pdf_object)

    def add_page(self, contents: RawStream, **entries: str) -> None:
        page = PDFPage()
        for key, value in {**entries, "Contents": contents.pdf_object}.items():
            setattr(page, key, value)
        self._document.addPage(page)

    def encode(self, text: str, font: TTFont) -> Iterator[tuple[int, str, bytes]]:
        """The text in runs, each with its subset's number, that subset's name in the PDF, and its codes."""
        if font not in self._begun:
            self._begun.add(font)
            font.splitString(_USUAL, self._document)
        for subset, codes in font.splitString(text, self._document):
            yield subset, font.getSubsetInternalName(subset, self._document), codes

    def embed_fonts(self) -> None:
        """ReportLab would do this, but fails on two fonts of one name, and gives every font the same tags."""
        names = self._document.idToObject["BasicFonts"].dict
        for number, font in enumerate(self._document.delayedFonts):
            before, suffix = set(names), font.face.subfontNameX
            font.face.subfontNameX += b"-%d" % number
            try:
                font.addObjects(self._document)
            finally:
                font.face.subfontNameX = suffix
            for key in names.keys() - before:
                self._finish_subset(names[key], font.face.name.decode("latin-1"))
        self._document.delayedFonts.clear()

    def _finish_subset(self, subset: Any, name: str) -> None:
        objects = self._document.idToObject
        descriptor, table = objects[subset.FontDescriptor.name], objects[subset.ToUnicode.name]
        name = tagged(name, objects[descriptor["FontFile2"].name].content)
        # ReportLab miscodes letters past U+FFFF.
        table.content = re.sub(r"<([0-9A-F]{5,6})>", _as_utf16, table.content.replace(subset.BaseFont, name))
        subset.BaseFont, descriptor["FontName"] = name, PDFName(name)

    def _refer(self, thing: object) -> str:
        return str(self._document.Reference(thing).format(self._document).decode())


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


def _as_utf16(code: re.Match[str]) -> str:
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>"
