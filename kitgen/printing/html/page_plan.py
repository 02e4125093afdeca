"""The type size that fills whole pages. WeasyPrint renders only once, so our own measuring chooses it."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.core.document.blocks import Block, Sheet
from kitgen.printing.boxes import Slice
from kitgen.printing.layout.block_slices import lay_out
from kitgen.printing.layout.columns import arrange
from kitgen.printing.layout.flow import height_of, paginate
from kitgen.printing.options import LARGE_TEXT, PrintOptions
from kitgen.printing.style import Style, sized, style_for

# In points.
MARGIN = 31.2
MASTHEAD = 72
RUNNING_HEAD = 22
HEAD_GAP = 7
TOP = MARGIN + RUNNING_HEAD + HEAD_GAP
BOTTOM = MARGIN + 19
_MEASURED = 10.5
_SIZES = [8.75 + step / 4 for step in range(12)]
_LARGE = 13.0
_GROWTH = 1.45
"""A block's height goes as about this power of its type size."""
_DOUBT = (0.98, 1.0, 1.025)
"""WeasyPrint's heights may differ from our guess by these factors."""
_WORTH_OF_A_POINT = 0.04
"""The share of a page that may stay empty for the sake of type one point larger."""


@dataclass(frozen=True)
class PagePlan:
    style: Style
    width: float
    blocks: tuple[Block, ...]
    """With what goes side by side settled."""
    least: float
    """The floor under labels and small print."""


def plan_for(sheet: Sheet, options: PrintOptions) -> PagePlan:
    large, (across, down) = options.text_size == "large", options.page_size
    width, first, height = across - 2 * MARGIN, down - MARGIN - MASTHEAD - BOTTOM, down - TOP - BOTTOM
    style = sized(style_for(options, sheet.faction), _LARGE if large else _MEASURED)
    blocks = tuple(arrange(sheet.blocks, style, width, first))
    if large:
        return PagePlan(style, width, blocks, LARGE_TEXT)
    slices = lay_out(blocks, style, width, first)

    def merit(size: float) -> tuple[int, float]:
        scale = (size / _MEASURED) ** _GROWTH
        guesses = [_fills(slices, first / scale / doubt, height / scale / doubt) for doubt in _DOUBT]
        short = sum(len(fills) <= sheet.pages for fills in guesses)
        return short, sum(map(min, guesses)) / len(guesses) + size * _WORTH_OF_A_POINT

    return PagePlan(sized(style, max(_SIZES, key=merit)), width, blocks, 0)


def _fills(slices: Sequence[Slice], first: float, height: float) -> list[float]:
    """How full each page is."""
    pages = paginate(slices, first, height)
    return [height_of(page) / (height if number else first) for number, page in enumerate(pages)]
