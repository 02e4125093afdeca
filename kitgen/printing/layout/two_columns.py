"""Divides blocks between two columns, and sets the columns side by side. Cards and sheets both use it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from kitgen.core.document.blocks import Block, Columns, Heading, Paragraph
from kitgen.printing.boxes import Box, Placed, Slice
from kitgen.printing.layout.flow import backs_of, stack
from kitgen.printing.layout.slice_cache import SliceMaker
from kitgen.printing.style import Style

GUTTER = 1.7
"""The space between the columns, in ems."""


class ColumnBreak(NamedTuple):
    """A place where the left column may end and the right one begin."""

    at: int
    """The index of the right column's first block."""
    cost: float
    """The height of the longer column, less a bonus if the right one starts with a heading."""


def column_widths(share: float, style: Style, width: float) -> tuple[float, float]:
    """Return the widths of the left and right columns, where the left takes `share` of the room."""
    room = width - GUTTER * style.size
    return room * share, room * (1 - share)


def best_column_break(
    blocks: Sequence[Block], style: Style, width: float, slices_of: SliceMaker
) -> ColumnBreak | None:
    """Find the break that makes two equal columns most nearly level, or None if the blocks cannot part."""
    tops = _tops(blocks, style, column_widths(0.5, style, width)[0], slices_of)
    breaks = (
        ColumnBreak(at, max(tops[at], tops[-1] - tops[at]) - style.size * _bonus_ems(blocks[at]))
        for at in _breaks(blocks)
    )
    return min(breaks, key=lambda each: each.cost, default=None)


def levelled(columns: Columns, style: Style, width: float, slices_of: SliceMaker) -> Columns:
    """Return the columns with their break moved to where the longer one is shortest."""
    blocks = (*columns.left, *columns.right)
    left, right = (
        _tops(blocks, style, each, slices_of) for each in column_widths(columns.share, style, width)
    )
    at = min(_breaks(blocks), key=lambda at: max(left[at], right[-1] - right[at]), default=len(columns.left))
    return Columns(blocks[:at], blocks[at:], columns.share)


def _tops(blocks: Sequence[Block], style: Style, width: float, slices_of: SliceMaker) -> list[float]:
    """Return where each block starts in a column of this width, and then where the last one ends."""
    heights = (sum(part.gap + part.box.height for part in slices_of(block, style, width)) for block in blocks)
    return [0.0, *accumulate(heights)]


def _breaks(blocks: Sequence[Block]) -> list[int]:
    """Return the index of each block that may start the right column."""
    return [at for at in range(1, len(blocks)) if not _introduces_next(blocks[at - 1])]


def _bonus_ems(block: Block) -> int:
    """Return how much unevenness is worth accepting for the right column to start with this block."""
    if not isinstance(block, Heading):
        return 0
    return 2 if block.minor else 7


def _introduces_next(block: Block) -> bool:
    return isinstance(block, Heading) or (isinstance(block, Paragraph) and block.leads)


def side_by_side(
    left: Sequence[Slice], right: Sequence[Slice], widths: tuple[float, float], width: float
) -> Slice:
    """Join two columns of these `widths` into one slice, `width` wide. On its back they change places."""
    left_width, right_width = widths
    left_box, right_box = stack(left, left_width), stack(right, right_width)
    height = max(left_box.height, right_box.height)
    front = Box(width, height, [Placed(0, 0, left_box), Placed(width - right_width, 0, right_box)])
    back = None
    if any(part.back for part in (*left, *right)):
        left_back, right_back = stack(backs_of(left), left_width), stack(backs_of(right), right_width)
        back = Box(width, height, [Placed(width - left_width, 0, left_back), Placed(0, 0, right_back)])
    gap = max((column[0].gap for column in (left, right) if column), default=0)
    return Slice(front, gap, strained=any(part.strained for part in (*left, *right)), back=back)
