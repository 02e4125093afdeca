"""Settles what goes side by side, by measuring. Both typesetters start from the result."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from kitgen.core.document.blocks import Balanced, Block, CardPicture, Columns, Heading, Panel, Paragraph
from kitgen.printing.layout.block_slices import column_widths, slices_of
from kitgen.printing.layout.flow import height_of
from kitgen.printing.style import FLOOR, Style


def arrange(blocks: Iterable[Block], style: Style, width: float, page_height: float) -> Iterator[Block]:
    """Nothing unbreakable that comes out is taller than a page."""
    for at, block in enumerate(blocks):
        # One that starts the sheet leaves no hole above it, however tall it is.
        tallest = page_height * (0.85 if at else 1)
        if isinstance(block, Columns) and style.least > FLOOR:
            # Large text needs the page's whole width.
            yield from arrange((*block.left, *block.right), style, width, page_height)
        elif isinstance(block, Balanced) and style.least > FLOOR:
            yield from arrange(block.blocks, style, width, page_height)
        elif isinstance(block, CardPicture) and style.least > FLOOR:
            continue  # A card's type is smaller than was asked for.
        elif isinstance(block, Balanced):
            yield from balance(block.blocks, style, width, page_height)
        elif isinstance(block, Columns) and not (block.left and block.right):
            yield from arrange((*block.left, *block.right), style, width, page_height)
        elif not isinstance(block, Columns | Panel) or height_of(slices_of(block, style, width)) < tallest:
            yield block
        elif isinstance(block, Columns):
            yield from arrange((*block.left, *block.right), style, width, page_height)
        else:
            yield from arrange((Heading(block.title, minor=True), *block.blocks), style, width, page_height)


def balance(
    blocks: Sequence[Block], style: Style, width: float, page_height: float, share: float = 0.5
) -> Iterator[Block]:
    """Two columns of about equal depth, the left taking `share` of the width."""
    column = column_widths(0.5, style, width)[0]
    depths = [
        0.0,
        *accumulate(sum(s.gap + s.box.height for s in slices_of(b, style, column)) for b in blocks),
    ]
    cuts = [at for at in range(1, len(blocks)) if not _leads(blocks[at - 1])]
    if not cuts:
        yield from arrange(blocks, style, width, page_height)
        return

    def cost(at: int) -> float:
        """The longer column, with a cut just above a heading preferred."""
        below = blocks[at]
        welcome = 0 if not isinstance(below, Heading) else 2 if below.minor else 7
        return max(depths[at], depths[-1] - depths[at]) - style.size * welcome

    cut = min(cuts, key=cost)
    if cost(cut) < page_height * 0.88:
        yield Columns(tuple(blocks[:cut]), tuple(blocks[cut:]), share)
    else:
        yield from balance(blocks[:cut], style, width, page_height, share)
        yield from balance(blocks[cut:], style, width, page_height, share)


def _leads(block: Block) -> bool:
    return isinstance(block, Heading) or (isinstance(block, Paragraph) and block.leads)
