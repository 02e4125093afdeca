"""Keeps one copy of each font subset in a joined file, under a tag of its own.

pypdf's search for identical objects would read and hash every object, which takes longer than the join.
"""

from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import IndirectObject, NameObject

from kitgen.printing.pdf.subset_tags import tagged

_PROGRAMS = ("/FontFile2", "/FontFile3", "/FontFile")


class SharedFonts:
    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._stored: dict[tuple[bytes, bytes], IndirectObject] = {}

    def adopt(self, reader: PdfReader) -> None:
        """Points the piece at the writer's fonts. Call it before any of the piece's pages is added."""
        # Both typesetters give a file one dictionary of fonts, which all of its pages and forms use.
        page: Any = reader.pages[0]
        fonts = page["/Resources"].get("/Font", {})
        fonts = fonts.get_object() if fonts else {}
        for name in list(fonts):
            fonts[name] = self._store(fonts[name])

    def _store(self, font: Any) -> Any:
        inner = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
        descriptor = inner["/FontDescriptor"] if "/FontDescriptor" in inner else {}  # noqa: SIM401 (get leaves a reference)
        program = next((descriptor[key] for key in _PROGRAMS if key in descriptor), None)
        if program is None or "/ToUnicode" not in font:
            return font.indirect_reference or font
        subset = program.get_data(), font["/ToUnicode"].get_data()
        if subset not in self._stored:
            name = NameObject("/" + tagged(font["/BaseFont"][1:], *subset))
            font[NameObject("/BaseFont")] = inner[NameObject("/BaseFont")] = name
            descriptor[NameObject("/FontName")] = name
            self._stored[subset] = font.clone(self._writer).indirect_reference
        return self._stored[subset]
