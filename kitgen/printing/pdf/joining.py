"""Several pieces as one PDF that prints rightly in one go."""

from collections.abc import Sequence
from functools import lru_cache

from kitgen.printing.boxes import Box, Page
from kitgen.printing.options import DEAD_MARGIN, Printed, PrintOptions
from kitgen.printing.pdf.objects import Bookmark, PdfFile, PdfObject, pdf_string, stream_of
from kitgen.printing.pdf.pieces import REFERENCE, Piece, PiecePage, taken_apart
from kitgen.printing.pdf.writer import duplex_setting, write_pdf
from kitgen.printing.style import MUTED, Style, for_sheets, style_for
from kitgen.printing.text.lines import words


def join(
    parts: Sequence[tuple[str, Printed]], title: str, options: PrintOptions, subject: str = ""
) -> Printed:
    """The pieces in the order given (those that are cut up come first), each under its bookmark."""
    file, count = PdfFile(), sum(printed.pages for _, printed in parts)
    stored: dict[PdfObject, int] = {}
    numbers = _Copier(
        _numbers(count, options.page_size, for_sheets(options, style_for(options))), file, stored
    )
    bookmarks = []
    for name, printed in parts:
        start, piece = file.page_count, _Copier(taken_apart(printed.data), file, stored)
        for at, page in enumerate(piece.pages, start):
            if printed.numbered and len(parts) > 1:
                forms = f"/Page {piece.form(page)} 0 R/Number {numbers.form(numbers.pages[at])} 0 R"
                contents = piece.store(stream_of(b"/Page Do /Number Do"))
                file.add_page(page.boxes, contents, file.add(PdfObject(f"<</XObject<<{forms}>>>>")))
            else:
                file.add_page(page.boxes, piece.copy(page.contents), piece.copy(page.resources))
        inside = [Bookmark(mark.title, start + mark.page) for mark in piece.bookmarks]
        bookmarks.append(Bookmark(pdf_string(name), start, inside))
    data = file.finish(title, bookmarks, duplex_setting(options), subject=subject, show_bookmarks=True)
    return Printed(data, count, title)


class _Copier:
    """Copies a piece's objects into a file. What is already `stored` there, such as a font, is used again."""

    def __init__(self, piece: Piece, file: PdfFile, stored: dict[PdfObject, int]) -> None:
        self._objects, self.pages, self.bookmarks = piece
        self._file, self._stored = file, stored
        self._copied: dict[int, int] = {}

    def copy(self, number: int) -> int:
        if number not in self._copied:
            code, stream = self._objects[number]
            renumbered = REFERENCE.sub(lambda found: f"{self.copy(int(found[1]))} 0 R", code)
            self._copied[number] = self.store(PdfObject(renumbered, stream))
        return self._copied[number]

    def form(self, page: PiecePage) -> int:
        """The page as a drawing, which another can be laid over."""
        code, stream = self._objects[page.contents]
        bounds = page.boxes.partition("/MediaBox")[2].partition("]")[0]
        entries = f"/Type/XObject/Subtype/Form/BBox{bounds}]/Resources {self.copy(page.resources)} 0 R"
        return self.store(PdfObject(code.replace("<<", f"<<{entries}", 1), stream))

    def store(self, thing: PdfObject) -> int:
        if thing not in self._stored:
            self._stored[thing] = self._file.add(thing)
        return self._stored[thing]


@lru_cache(maxsize=8)
def _numbers(count: int, paper: tuple[float, float], style: Style) -> Piece:
    """A page for each number, which stands between the foot band and the edge that printers leave blank."""
    x, y = paper[0] / 2, paper[1] - DEAD_MARGIN - 4.5
    marks = (
        words(x, y, f"Page {page} of {count}", style, size=8, weight="bold", colour=MUTED, align="centre")
        for page in range(1, count + 1)
    )
    return taken_apart(write_pdf((Page(Box(*paper, [mark])) for mark in marks), "", style))
