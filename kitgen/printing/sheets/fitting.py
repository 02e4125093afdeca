"""Chooses a sheet's type size and lays it out on pages."""

from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.core.document.blocks import Block, Paragraph, Room, Sheet
from kitgen.core.document.text import bold
from kitgen.printing.boxes import Box, Slice
from kitgen.printing.layout.block_slices import lay_out, writing_room
from kitgen.printing.layout.columns import arrange
from kitgen.printing.layout.flow import height_of, paginate
from kitgen.printing.options import PrintOptions
from kitgen.printing.sheets import header_footer
from kitgen.printing.sheets.header_footer import FOOT_HEIGHT, HEAD_GAP, MARGIN
from kitgen.printing.style import FLOOR, Style, sized, style_for

_FOR_READING = 10.25
_LARGEST = 10.0
_WHEN_LONG = 9.0
_COMFORTABLE = 8.0
_STEP = 0.25
ROOM_GAP = 14


@dataclass(frozen=True)
class Fitted:
    sheet: Sheet
    style: Style
    paper: tuple[float, float]
    masthead: Box
    running_head: Box
    blocks: tuple[Block, ...]
    pages: list[list[Slice]]

    @property
    def width(self) -> float:
        return self.paper[0] - 2 * MARGIN

    def top(self, page: int) -> float:
        return MARGIN + (self.running_head if page else self.masthead).height + HEAD_GAP

    def height(self, page: int) -> float:
        return self.paper[1] - MARGIN - FOOT_HEIGHT - self.top(page)

    @property
    def left_over(self) -> float:
        return self.height(len(self.pages) - 1) - height_of(self.pages[-1])

    @property
    def length(self) -> float:
        """In pages."""
        return len(self.pages) - self.left_over / self.height(1)

    @property
    def bulk(self) -> float:
        """In pages, not counting what page breaks leave empty."""
        return sum(map(height_of, self.pages)) / self.height(1)

    def room(self, margin: float = 0) -> Box | None:
        """Lines to write on, where the sheet ends with them and enough of its last page is left."""
        last = self.sheet.blocks[-1] if self.sheet.blocks else None
        if not isinstance(last, Room):
            return None
        return writing_room(last.title, self.style, self.width, self.left_over - ROOM_GAP - margin)


def at_size(sheet: Sheet, options: PrintOptions, size: float) -> Fitted:
    style, width = sized(style_for(options, sheet.faction), size), options.page_size[0] - 2 * MARGIN
    masthead, whole = header_footer.masthead(sheet, style, width)
    frame = Fitted(
        sheet, style, options.page_size, masthead, header_footer.running_head(sheet, style, width), (), []
    )
    full_title = () if whole else (Paragraph(bold(sheet.title)),)
    blocks = tuple(arrange((*full_title, *sheet.blocks), style, width, frame.height(0)))
    pages = paginate(lay_out(blocks, style, width, frame.height(0)), frame.height(0), frame.height(1))
    return Fitted(sheet, style, frame.paper, masthead, frame.running_head, blocks, pages)


def smaller_sizes(size: float, floor: float = FLOOR) -> Iterator[float]:
    while (size := size - _STEP) >= floor:
        yield size


def fit(sheet: Sheet, options: PrintOptions) -> Fitted:
    """The largest type that keeps to the sheet's pages, and leaves no stub of a last page."""
    largest = _FOR_READING if sheet.flowing and sheet.pages > 1 else _LARGEST if sheet.pages else _WHEN_LONG
    fitted = at_size(sheet, options, largest)
    floor = FLOOR if sheet.flowing else _COMFORTABLE - 1 if sheet.pages == 1 else _COMFORTABLE
    if sheet.pages and fitted.bulk * (floor / largest) ** 2 > sheet.pages * 1.2:
        return at_size(sheet, options, _WHEN_LONG)
    for size in smaller_sizes(fitted.style.size, floor):
        too_long = 0 < sheet.pages < len(fitted.pages)
        if not too_long and (size < _COMFORTABLE or not _untidy(fitted)):
            return fitted
        # Text shrinks with the square of its size at best, so hopeless sizes are skipped.
        if (
            not too_long
            or size == floor
            or fitted.bulk * (size / fitted.style.size) ** 2 <= sheet.pages + 0.02
        ):
            fitted = at_size(sheet, options, size)
    return (
        fitted if len(fitted.pages) <= sheet.pages or not sheet.pages else at_size(sheet, options, _WHEN_LONG)
    )


def _untidy(fitted: Fitted) -> bool:
    stub = 1 < len(fitted.pages) < 6 and fitted.length % 1 < 0.3
    # A large block that just missed a page leaves a hole there, which slightly smaller type may close.
    holed = fitted.style.size > _WHEN_LONG and any(
        height_of(page) < fitted.height(number) * 0.8 for number, page in enumerate(fitted.pages[:-1])
    )
    return (
        stub
        or (holed and fitted.sheet.pages > 0)
        or (fitted.sheet.pages > 0 and any(part.strained for page in fitted.pages for part in page))
    )
