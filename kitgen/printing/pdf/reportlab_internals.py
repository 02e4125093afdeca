"""All that kitgen uses of ReportLab beyond its documented interface. A test checks each attribute."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, Protocol

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFPage, PDFStream
from reportlab.pdfbase.ttfonts import TTFont, TTFontFace, TTFontFile
from reportlab.pdfgen.canvas import Canvas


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
        for subset, codes in font.splitString(text, self._document):
            yield subset, font.getSubsetInternalName(subset, self._document), codes

    def embed_fonts(self) -> None:
        """ReportLab would do this, but fails on two fonts of one name and miscodes letters past U+FFFF."""
        names: Counter[bytes] = Counter()
        while self._document.delayedFonts:
            font = self._document.delayedFonts.pop(0)
            suffix = font.face.subfontNameX
            font.face.subfontNameX += b"x" * names[font.face.name]
            names[font.face.name] += 1
            try:
                font.addObjects(self._document)
            finally:
                font.face.subfontNameX = suffix
        for name, table in self._document.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                table.content = re.sub(r"<([0-9A-F]{5,6})>", _as_utf16, table.content)

    def _refer(self, thing: object) -> str:
        return str(self._document.Reference(thing).format(self._document).decode())


class Outlines(Protocol):
    """A font that ReportLab cannot read, by character code. Widths are in thousandths of an em."""

    glyph_numbers: dict[int, int]
    widths: dict[int, float]

    def redrawn(self, codes: Iterable[int]) -> BytesIO: ...


class RedrawnFont(TTFont):
    """Embeds a TrueType copy of only the letters that a PDF uses."""

    def __init__(self, name: str, outlines: Outlines) -> None:
        super().__init__(name, outlines.redrawn(()))
        self.face = _RedrawnFace(outlines)


class _RedrawnFace(TTFontFace):
    def __init__(self, outlines: Outlines) -> None:
        super().__init__(outlines.redrawn(()))
        self._outlines = outlines
        self.charToGlyph, self.charWidths = dict(outlines.glyph_numbers), dict(outlines.widths)
        if 32 in self.charToGlyph:  # ReportLab writes a non-breaking space as a plain one.
            self.charToGlyph[0xA0], self.charWidths[0xA0] = self.charToGlyph[32], self.charWidths[32]

    def makeSubset(self, subset: Any) -> Any:
        return TTFontFile(self._outlines.redrawn(subset)).makeSubset(subset)


def has_glyph(font: TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character)))


def _as_utf16(code: re.Match[str]) -> str:
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>"
