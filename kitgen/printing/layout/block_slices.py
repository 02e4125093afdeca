"""Lays out any block that a sheet may hold, at any width and type size.

A sheet may show a picture of a card, so this imports the cards' layout, which must not import it in turn.
"""

from collections.abc import Iterable, Sequence

from kitgen.core.document.blocks import (
    Balanced,
    Block,
    CardPicture,
    Columns,
    Heading,
    NewPage,
    Panel,
    Paragraph,
    Room,
    StatRow,
    Table,
)
from kitgen.core.document.charts import BarChart, Histogram
from kitgen.core.document.drawings import Diagram, Flowchart, Markers, QrCode, Ruler, Template
from kitgen.core.document.maps import TableMap
from kitgen.printing.boxes import Box, Placed, Rect, Slice
from kitgen.printing.cards.faces import card_picture
from kitgen.printing.drawings import cutouts
from kitgen.printing.drawings.blast_ring import template_slice
from kitgen.printing.drawings.charts import bar_slices, histogram_box
from kitgen.printing.drawings.diagrams import diagram_box
from kitgen.printing.drawings.qr_codes import QUIET_BORDER, qr_box
from kitgen.printing.flowchart.pages import flowchart_slices
from kitgen.printing.layout.dice_rows import dice_slices
from kitgen.printing.layout.flow import stack
from kitgen.printing.layout.headings import heading_slice
from kitgen.printing.layout.paragraphs import paragraph_slices
from kitgen.printing.layout.slice_cache import cached_slices
from kitgen.printing.layout.two_columns import column_widths, side_by_side
from kitgen.printing.maps.table_map import table_map_box
from kitgen.printing.style import HAIRLINE, PALE, Style
from kitgen.printing.tables.slices import table_slices
from kitgen.printing.text.lines import text_box

# In ems.
PANEL_PADDING = 0.75
_GAP_ABOVE_DRAWING = 0.7


def lay_out(blocks: Iterable[Block], style: Style, width: float, page_height: float = 0) -> list[Slice]:
    """Return the slices of all the blocks, in order. Only a flowchart needs `page_height`."""
    slices: list[Slice] = []
    for block in blocks:
        if isinstance(block, Flowchart):
            slices += flowchart_slices(block, style, width, page_height)
        else:
            slices += slices_of(block, style, width)
    return slices


def slices_of(block: Block, style: Style, width: float) -> Sequence[Slice]:
    """Return one block's slices. A `Room` or a `Flowchart` has none here, since each depends on its page."""
    return cached_slices(block, style, width, _make_slices)


def _make_slices(block: Block, style: Style, width: float) -> Sequence[Slice]:
    gap = style.size * _GAP_ABOVE_DRAWING
    match block:
        case Paragraph():
            return paragraph_slices(block, style, width)
        case Table():
            return table_slices(block, style, width)
        case StatRow():
            return dice_slices(block, style, width)
        case Heading():
            return [heading_slice(block, style, width)]
        case Panel():
            return [Slice(_panel_box(block, style, width), gap)]
        case Columns():
            widths = column_widths(block.share, style, width)
            left, right = lay_out(block.left, style, widths[0]), lay_out(block.right, style, widths[1])
            return [side_by_side(left, right, widths, width)]
        case Balanced():
            return lay_out(block.blocks, style, width)
        case Diagram():
            return [Slice(diagram_box(block, style, width), gap)]
        case TableMap():
            return [Slice(table_map_box(block, style, width), gap)]
        case BarChart():
            return bar_slices(block, style, width)
        case Histogram():
            return [Slice(histogram_box(block, style, width), gap)]
        case Markers():
            return cutouts.marker_slices(block, style, width)
        case Template():
            return [template_slice(block, style, width, gap)]
        case Ruler():
            return [cutouts.ruler_slice(block, style, width, gap)]
        case QrCode():
            return [_code_slice(block, style, width)]
        case CardPicture():
            return [Slice(card_picture(block.card, style, width), gap)]
        case NewPage():
            return [Slice(Box(width, 0), new_page=True, keep_with_next=True)]
        case Room() | Flowchart():
            return []


def _code_slice(block: QrCode, style: Style, width: float) -> Slice:
    code = qr_box(block.link)
    room = width - code.width - style.size
    slices = lay_out((Heading(block.title), Paragraph(block.caption)), style, room)
    words = stack(slices, room)
    # The code's blank border lies in the page's margin, and in the gap above.
    marks = [Placed(0, 0, words), Placed(width - code.width + QUIET_BORDER, -QUIET_BORDER, code)]
    return Slice(
        Box(width, max(words.height, code.height - QUIET_BORDER), marks), max(slices[0].gap, QUIET_BORDER)
    )


def _panel_box(block: Panel, style: Style, width: float) -> Box:
    pad = style.size * PANEL_PADDING
    title = text_box(
        block.title.upper(), style, width - 2 * pad, size=style.label, weight="heading", colour=style.accent
    )
    body = stack([Slice(title), *lay_out(block.blocks, style, width - 2 * pad)], width - 2 * pad)
    height = body.height + 2 * pad
    ground = (
        Rect(0, 0, width, height, None, HAIRLINE, 0.7, 3)
        if style.saver
        else Rect(0, 0, width, height, PALE, radius=3)
    )
    return Box(width, height, [ground, Placed(pad, pad, body)])
