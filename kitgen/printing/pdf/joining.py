"""Several pieces as one PDF that prints rightly in one go."""

from collections.abc import Sequence
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import BooleanObject, Destination, NameObject, TextStringObject

from kitgen.core.document.blocks import Block, Cell, Column, Heading, Sheet, Table, numbered, row
from kitgen.core.document.text import bold
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.pdf.page_numbers import PageNumbers
from kitgen.printing.pdf.shared_fonts import SharedFonts
from kitgen.printing.pdf.writer import duplex_setting
from kitgen.printing.sheets.page_order import place_for_contents
from kitgen.printing.sheets.typeset import sheet_pdf


def join(
    parts: Sequence[tuple[str, Printed]], title: str, imprint: str, options: PrintOptions, subject: str = ""
) -> Printed:
    """The pieces in the order given (those that are cut up come first), each under its bookmark."""
    if options.duplex and (place := place_for_contents([piece for _, piece in parts])) is not None:
        parts = _with_contents(parts, place, title, imprint, options)
    writer, count = PdfWriter(), sum(piece.pages for _, piece in parts)
    readers = [PdfReader(BytesIO(piece.data)) for _, piece in parts]
    fonts = SharedFonts(writer)
    for reader in readers:
        fonts.adopt(reader)
    numbers = PageNumbers(writer, fonts, count, options) if len(parts) > 1 else None
    for (name, piece), reader in zip(parts, readers, strict=True):
        start = len(writer.pages)
        for number, page in enumerate(reader.pages, start):
            added = writer.add_page(page)
            if numbers and piece.numbered:
                numbers.stamp(added, number)
        parent = writer.add_outline_item(title=name, page_number=start, is_open=False)
        for item in reader.outline:
            if isinstance(item, Destination) and (at := reader.get_destination_page_number(item)) is not None:
                writer.add_outline_item(title=str(item.title), page_number=start + at, parent=parent)
    _describe(writer, title, options)
    if subject:
        writer.add_metadata({"/Subject": subject})
    buffer = BytesIO()
    writer.write(buffer)
    return Printed(buffer.getvalue(), count, title)


def _with_contents(
    parts: Sequence[tuple[str, Printed]], place: int, title: str, imprint: str, options: PrintOptions
) -> list[tuple[str, Printed]]:
    rows, page = [], 1
    for at, (name, piece) in enumerate(parts):
        page += at == place
        pages = f"{page}–{page + piece.pages - 1}" if piece.pages > 1 else str(page)
        rows.append(row(Cell(bold(name), big=True), Cell(pages, big=True), height=2.2))
        page += piece.pages
    edge = "short" if options.backs == "duplex-short" else "long"
    blocks: tuple[Block, ...] = (
        Heading("In this file"),
        Table((Column("Piece", "left", 1, wraps=True), Column("Pages", "right")), tuple(rows)),
        Heading("To make it up"),
        *numbered(
            f"Print at 100% on both sides, flipped on the {edge} edge.",
            "Check a scale bar with a ruler before you cut.",
            "Cut out any cards and tokens from the front, where the marks are.",
            "Keep every other sheet whole.",
        ),
    )
    contents = sheet_pdf(Sheet("Contents", title, imprint, blocks, pages=1), options)
    return [*parts[:place], ("Contents", contents), *parts[place:]]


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
