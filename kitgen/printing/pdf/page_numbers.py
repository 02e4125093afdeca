"""Numbers the pages of a joined file. Its pieces are already set, so each number is laid over its page."""

from functools import lru_cache
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, IndirectObject, NameObject

from kitgen.printing.boxes import Box, Page
from kitgen.printing.options import DEAD_MARGIN, PrintOptions
from kitgen.printing.pdf.shared_fonts import SharedFonts
from kitgen.printing.pdf.writer import write_pdf
from kitgen.printing.style import MUTED, Style, for_sheets, style_for
from kitgen.printing.text.lines import words


class PageNumbers:
    def __init__(self, writer: PdfWriter, fonts: SharedFonts, count: int, options: PrintOptions) -> None:
        self._writer = writer
        style = for_sheets(options, style_for(options))
        self._numbers = PdfReader(BytesIO(_numbers(count, options.page_size, style)))
        fonts.adopt(self._numbers)
        first: Any = self._numbers.pages[0]
        self._resources = first["/Resources"].clone(writer)
        self._save = self._stream(b"q\n")

    def stamp(self, page: PageObject, number: int) -> None:
        source: Any = self._numbers.pages[number]
        entries = {
            "/Subtype": NameObject("/Form"),
            "/BBox": ArrayObject(source.mediabox),
            "/Resources": self._resources,
        }
        form, name = self._stream(source["/Contents"].get_data(), entries), NameObject(f"/Page{number}")
        resources: Any = page["/Resources"]
        resources.setdefault(NameObject("/XObject"), DictionaryObject()).get_object()[name] = form
        own = page.raw_get("/Contents")
        streams = own.get_object() if isinstance(own.get_object(), ArrayObject) else [own]
        call = self._stream(f"\nQ {name} Do".encode())
        page[NameObject("/Contents")] = ArrayObject([self._save, *streams, call])

    def _stream(self, data: bytes, entries: dict[str, Any] | None = None) -> IndirectObject:
        stream = DecodedStreamObject()
        stream.set_data(data)
        stream.update({NameObject(key): value for key, value in (entries or {}).items()})
        return self._writer._add_object(stream)  # pypdf has no public way to add a stream.


@lru_cache(maxsize=8)
def _numbers(count: int, paper: tuple[float, float], style: Style) -> bytes:
    """Each stands between the foot band and the edge that printers leave blank."""
    x, y = paper[0] / 2, paper[1] - DEAD_MARGIN - 4.5
    marks = (
        words(x, y, f"Page {page} of {count}", style, size=8, weight="bold", colour=MUTED, align="centre")
        for page in range(1, count + 1)
    )
    return write_pdf((Page(Box(*paper, [mark])) for mark in marks), "", style)
