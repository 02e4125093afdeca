"""Chooses a sheet's type size and lays it out on pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from kitgen.core.document.blocks import Block, Columns, NewPage, Paragraph, Room, Sheet
from kitgen.core.document.text import bold
from kitgen.printing.boxes import Box, Slice
from kitgen.printing.drawings.writing_lines import writing_lines
from kitgen.printing.layout.block_slices import lay_out, slices_of
from kitgen.printing.layout.columns import arrange_columns
from kitgen.printing.layout.flow import height_of, paginate
from kitgen.printing.layout.two_columns import levelled
from kitgen.printing.options import LARGE_TEXT, PrintOptions
from kitgen.printing.sheets import header_footer
from kitgen.printing.sheets.header_footer import FOOT_HEIGHT, HEAD_GAP, MARGIN
from kitgen.printing.style import SMALLEST_TYPE, Style, for_sheets, style_for, with_type_size

_PROSE_SIZE = 10.25
_USUAL_SIZE = 10.0
_LARGEST_SIZE = 12.0
_FULL = 0.97
"""The share of its pages that a sheet's type is enlarged to fill."""
_ROOMY = 0.85
"""A sheet that fills less of its pages than this gets larger type."""
_SPARSE = 0.75
"""One side of a sheet gets larger type if it fills less of its page than this."""
_MOST_GROWTH = 1.5
"""How many points larger than the rest one side's type may be."""
_MOST_WRITING_ROOM = 0.3
"""The largest share of a page that is given to lines to write on."""
_LONG_SHEET_SIZE = 9.0
_LEAST_COMFORTABLE_SIZE = 8.0
_SIZE_STEP = 0.25
WRITING_ROOM_GAP = 14


@dataclass(frozen=True)
class FittedSheet:
    """A sheet laid out on pages, at a chosen type size."""

    sheet: Sheet
    style: Style
    paper: tuple[float, float]
    masthead: Box
    running_head: Box
    blocks: tuple[Block, ...]
    pages: list[list[Slice]]
    section_heights: tuple[float, ...] = ()
    """The height of the content between each forced page break and the next."""

    @property
    def width(self) -> float:
        return self.paper[0] - 2 * MARGIN

    def top(self, page: int) -> float:
        """Return where the content starts on this page, counted from 0."""
        return MARGIN + (self.running_head if page else self.masthead).height + HEAD_GAP

    def height(self, page: int) -> float:
        """Return the height that this page has for content."""
        return self.paper[1] - MARGIN - FOOT_HEIGHT - self.top(page)

    @property
    def left_over(self) -> float:
        """The height that is unused on the last page."""
        return self.height(len(self.pages) - 1) - height_of(self.pages[-1])

    @property
    def length_in_pages(self) -> float:
        """How many pages it takes, counting only the used part of the last."""
        return len(self.pages) - self.left_over / self.height(1)

    @property
    def content_in_pages(self) -> float:
        """How many pages its content would fill if page breaks left nothing empty."""
        return sum(map(height_of, self.pages)) / self.height(1)

    @property
    def has_section_per_page(self) -> bool:
        """Whether forced page breaks give each of its allowed pages its own content."""
        return len(self.section_heights) == self.sheet.pages

    @property
    def fullness(self) -> float:
        """The share of its allowed pages that it fills.

        Where each page has its own content, it is the share of the fullest page.
        """
        if not self.has_section_per_page:
            return self.content_in_pages / self.sheet.pages
        return max(depth / self.height(side) for side, depth in enumerate(self.section_heights))

    def writing_room(self) -> Box | None:
        """Draw lines to write on, if the sheet ends with them and enough of its last page is left."""
        last = self.sheet.blocks[-1] if self.sheet.blocks else None
        if not isinstance(last, Room):
            return None
        height = min(self.left_over - WRITING_ROOM_GAP, self.height(1) * _MOST_WRITING_ROOM)
        return writing_lines(last.title, self.style, self.width, height)


def _lay_out_at_size(sheet: Sheet, options: PrintOptions, size: float) -> FittedSheet:
    style = with_type_size(for_sheets(options, style_for(options, sheet.faction)), size)
    width = options.page_size[0] - 2 * MARGIN
    masthead, title_is_whole = header_footer.masthead(sheet, style, width)
    blank = FittedSheet(
        sheet, style, options.page_size, masthead, header_footer.running_head(sheet, style, width), (), []
    )
    full_title = () if title_is_whole else (Paragraph(bold(sheet.title)),)
    blocks = tuple(arrange_columns((*full_title, *sheet.blocks), style, width, blank.height(0)))
    slices = lay_out(blocks, style, width, blank.height(0))
    cuts = [0, *(at for at, part in enumerate(slices) if part.new_page), len(slices)]
    section_heights = tuple(height_of(slices[start:end]) for start, end in pairwise(cuts))
    pages = paginate(slices, blank.height(0), blank.height(1))
    return FittedSheet(
        sheet, style, blank.paper, masthead, blank.running_head, blocks, pages, section_heights
    )


def _smaller_sizes(size: float, floor: float) -> Iterator[float]:
    """Yield each type size below `size`, down to `floor`."""
    while (size := size - _SIZE_STEP) >= floor:
        yield size


def fit_sheet(sheet: Sheet, options: PrintOptions) -> FittedSheet:
    """Lay the sheet out in the type size that best fills its pages.

    Where each page has its own content, one side may take another size than the rest.
    """
    fitted = _fit_at_one_size(sheet, options)
    sides = [list(blocks) for breaks, blocks in groupby(sheet.blocks, _is_page_break) if not breaks]
    title_repeated = fitted.blocks[:1] == (Paragraph(bold(sheet.title)),)
    if not 1 < len(sides) == sheet.pages or title_repeated or options.text_size == "large":
        return fitted
    if len(fitted.pages) > sheet.pages and sheet.smallest:
        smaller = [sheet.smallest, *_smaller_sizes(sheet.smallest, _LEAST_COMFORTABLE_SIZE)]
        pages = [
            _fit_one_side(fitted, at, side, smaller if at else smaller[:1])
            or _fit_one_side(fitted, at, _with_level_columns(fitted, side), smaller[:1])
            for at, side in enumerate(sides)
        ]
        return replace(fitted, pages=pages) if all(pages) else fitted
    if (
        len(fitted.pages) > sheet.pages
        or not fitted.has_section_per_page
        or isinstance(sheet.blocks[-1], Room)
    ):
        return fitted
    filled = (_fit_one_side(fitted, at, side, _larger_sizes(fitted, at)) for at, side in enumerate(sides))
    return replace(fitted, pages=[new or old for new, old in zip(filled, fitted.pages, strict=True)])


def _with_level_columns(fitted: FittedSheet, side: Sequence[Block]) -> Sequence[Block]:
    """Return a side that is just two columns with blocks moved from the longer to the shorter."""
    if len(side) == 1 and isinstance(side[0], Columns):
        return [
            levelled(side[0], with_type_size(fitted.style, fitted.sheet.smallest), fitted.width, slices_of)
        ]
    return side


def _sizes_down_to(usual: float, most: float) -> Iterator[float]:
    """Yield sizes from `most` towards `usual`, each half as far above it as the one before."""
    while most > usual:
        yield most
        most = (most + usual) / 2 // _SIZE_STEP * _SIZE_STEP


def _is_page_break(block: Block) -> bool:
    return isinstance(block, NewPage)


def _larger_sizes(fitted: FittedSheet, side: int) -> Iterable[float]:
    """Return the larger sizes to try for one side, or none if it is full enough."""
    usual, share = fitted.style.size, max(0.1, fitted.section_heights[side] / fitted.height(side))
    most = min(_LARGEST_SIZE, usual + _MOST_GROWTH, usual * (_FULL / share) ** 0.7) // _SIZE_STEP * _SIZE_STEP
    return _sizes_down_to(usual, most) if share < _SPARSE else ()


def _fit_one_side(
    fitted: FittedSheet, number: int, blocks: Sequence[Block], sizes: Iterable[float]
) -> list[Slice]:
    """Lay out one side's blocks at the first size that fits its page. Return no slices if none does."""
    width, height = fitted.width, fitted.height(number)
    for size in sizes:
        style = with_type_size(fitted.style, size)
        slices = lay_out(arrange_columns(blocks, style, width, height), style, width, height)
        if height_of(slices) <= height and not any(part.strained for part in slices):
            return slices
    return []


def _fit_at_one_size(sheet: Sheet, options: PrintOptions) -> FittedSheet:
    """Lay the sheet out in the largest type that keeps to its pages, and leaves no stub of a last page."""
    if options.text_size == "large":
        # Its sides overflow anyway, and a break after each would leave pages half empty.
        return _without_page_breaks(sheet, options, LARGE_TEXT)
    if sheet.flowing and sheet.pages > 1:
        usual = _PROSE_SIZE
    else:
        usual = _USUAL_SIZE if sheet.pages else _LONG_SHEET_SIZE
    floor = sheet.smallest or (SMALLEST_TYPE if sheet.flowing else _LEAST_COMFORTABLE_SIZE)
    fitted = _lay_out_at_size(sheet, options, usual)
    if sheet.pages and not sheet.smallest and fitted.fullness * (floor / usual) ** 2 > 1.2:
        return _without_page_breaks(sheet, options)
    if len(fitted.pages) <= sheet.pages and fitted.fullness < _ROOMY and not _is_untidy(fitted):
        most = min(
            _LARGEST_SIZE, usual * (_FULL / max(fitted.fullness, 0.1)) ** 0.55 // _SIZE_STEP * _SIZE_STEP
        )
        for size in _sizes_down_to(usual, most):
            larger = _lay_out_at_size(sheet, options, size)
            if len(larger.pages) == len(fitted.pages) and not _is_untidy(larger):
                return larger
        return fitted
    skipped = []
    for size in _smaller_sizes(usual, floor):
        too_long = 0 < sheet.pages < len(fitted.pages)
        if not too_long and (size < _LEAST_COMFORTABLE_SIZE or not _is_untidy(fitted)):
            break
        # Text shrinks with the square of its size at best, so hopeless sizes are skipped.
        if too_long and size > floor and fitted.fullness * (size / fitted.style.size) ** 1.7 > 1.01:
            skipped.append(size)
        else:
            fitted = _lay_out_at_size(sheet, options, size)
    if 0 < sheet.pages < len(fitted.pages):
        return _without_page_breaks(sheet, options)
    return _retry_skipped_sizes(fitted, options, skipped)


def _retry_skipped_sizes(fitted: FittedSheet, options: PrintOptions, skipped: list[float]) -> FittedSheet:
    """Try the larger sizes that were skipped as hopeless, and return the largest that fits after all.

    Columns that only just miss their page go one under the other, which makes good sizes seem hopeless.
    """
    for size in reversed(skipped):
        if size <= fitted.style.size or fitted.fullness > _FULL:
            continue
        larger = _lay_out_at_size(fitted.sheet, options, size)
        if len(larger.pages) > len(fitted.pages) or _is_untidy(larger):
            break
        fitted = larger
    return fitted


def _without_page_breaks(sheet: Sheet, options: PrintOptions, size: float = _LONG_SHEET_SIZE) -> FittedSheet:
    """Lay out a sheet that is too long for its pages, so that its sides follow on without a break."""
    kept = tuple(block for block in sheet.blocks if not isinstance(block, NewPage))
    return _lay_out_at_size(replace(sheet, blocks=kept), options, size)


def _is_untidy(fitted: FittedSheet) -> bool:
    """Whether the layout cuts or squeezes a table, leaves a hole on a page, or ends in a stub of a page."""
    strained = fitted.sheet.pages > 0 and any(part.strained for page in fitted.pages for part in page)
    if fitted.has_section_per_page:
        return strained
    ends_in_stub = 1 < len(fitted.pages) < 6 and fitted.length_in_pages % 1 < 0.3
    # A large block that just missed a page leaves a hole there, which slightly smaller type may close.
    has_hole = fitted.style.size > _LONG_SHEET_SIZE and any(
        height_of(page) < fitted.height(number) * 0.8 for number, page in enumerate(fitted.pages[:-1])
    )
    return ends_in_stub or (has_hole and fitted.sheet.pages > 0) or strained
