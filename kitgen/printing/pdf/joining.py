"""Several pieces as one PDF that prints rightly in one go."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import BooleanObject, Destination, NameObject, TextStringObject

from kitgen.core.document.blocks import Room, Sheet
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.pdf.shared_fonts import SharedFonts
from kitgen.printing.pdf.writer import duplex_setting
from kitgen.printing.sheets.typeset import sheet_pdf
from kitgen.printing.text.fonts import Fonts, load_fonts


def join(parts: Sequence[tuple[str, Printed]], title: str, imprint: str, options: PrintOptions) -> Printed:
    """The pieces in the order given (cards come first), each under its bookmark."""
    writer = PdfWriter()
    order = list(_page_order([piece for _, piece in parts], options.backs in ("duplex", "duplex-short")))
    readers = [PdfReader(BytesIO(piece.data)) for _, piece in parts]
    notes = PdfReader(BytesIO(_notes(imprint, options, load_fonts(options.theme)))) if None in order else None
    fonts = SharedFonts(writer)
    for reader in filter(None, (*readers, notes)):
        fonts.adopt(reader)
    for source in order:
        origin, page = (readers[source[0]], source[1]) if source else (notes, 0)
        assert origin is not None
        writer.add_page(origin.pages[page])
    landed = {source: number for number, source in enumerate(order)}
    for part, ((name, _), reader) in enumerate(zip(parts, readers, strict=True)):
        parent = writer.add_outline_item(title=name, page_number=landed[part, 0], is_open=False)
        for item in reader.outline:
            if isinstance(item, Destination) and (at := reader.get_destination_page_number(item)) is not None:
                writer.add_outline_item(title=str(item.title), page_number=landed[part, at], parent=parent)
    _describe(writer, title, options)
    buffer = BytesIO()
    writer.write(buffer)
    return Printed(buffer.getvalue(), len(order), title)


def _page_order(pieces: Sequence[Printed], duplex: bool) -> Iterator[tuple[int, int] | None]:
    """Each page as (piece, page), and None for a notes page.

    Printed double-sided, a page that is cut up or lies flat has only notes behind it, and a piece of
    several pages starts a sheet, so that it can be handed round whole.
    """
    printed = 0
    needs_cover = False
    for part, piece in enumerate(pieces):
        for page in range(piece.pages):
            starts_sheet = needs_cover or piece.one_sided or (page == 0 and piece.pages > 1)
            if duplex and starts_sheet and printed % 2:
                printed += 1
                yield None
            printed += 1
            needs_cover = piece.one_sided
            yield part, page


@lru_cache(maxsize=8)
def _notes(imprint: str, options: PrintOptions, fonts: Fonts) -> bytes:
    """`fonts` is only part of the cache's key, so that an edited font is seen."""
    return sheet_pdf(Sheet("For your own use", "Notes", imprint, (Room(""),)), options).data


def _describe(writer: PdfWriter, title: str, options: PrintOptions) -> None:
    """Joining loses what each piece said of itself."""
    writer.pdf_header = "%PDF-1.7"
    writer.add_metadata({"/Title": title, "/Creator": "kitgen"})
    writer.root_object[NameObject("/Lang")] = TextStringObject("en")
    writer.page_mode = "/UseOutlines"
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    preferences[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    if duplex := duplex_setting(options):
        preferences[NameObject("/Duplex")] = NameObject(f"/{duplex}")
