"""Any block as slices, at any width and type size."""

import weakref
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from kitgen.core.appearance.colours import text_on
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
from kitgen.core.document.drawings import Diagram, Flowchart, Markers, Ruler, Template
from kitgen.core.document.maps import TableMap
from kitgen.core.document.text import Span, Text, parts_of
from kitgen.printing.boxes import Box, Mark, Placed, Poly, Rect, Slice, rule
from kitgen.printing.drawings import cutouts
from kitgen.printing.drawings.diagrams import diagram_box
from kitgen.printing.layout.dice_rows import dice_slices
from kitgen.printing.layout.flow import backs_of, stack
from kitgen.printing.style import HAIRLINE, INK, MUTED, PALE, Style
from kitgen.printing.tables.slices import table_slices
from kitgen.printing.text.lines import text_box, words, wrap

# In ems. templates/sheet.css.j2 is given the same figures.
GUTTER = 1.7
HEADING = 1.42
HEADING_GAP = 1.35
MINOR_GAP = 0.9
PARAGRAPH_GAP = 0.42
PANEL_GAP = 0.7
PANEL_PADDING = 0.75

_GAP = "  "
_MOST_SPACES = 8
_LAYOUTS_A_BLOCK = 48
_memo: dict[int, tuple[weakref.ref[Block], dict[tuple[Style, float], Sequence[Slice]]]] = {}


def lay_out(blocks: Iterable[Block], style: Style, width: float, page_height: float = 0) -> list[Slice]:
    found: list[Slice] = []
    for block in blocks:
        if isinstance(block, Flowchart):
            from kitgen.printing.flowchart.pages import flowchart_slices

            found += flowchart_slices(block, style, width, page_height)
        else:
            found += slices_of(block, style, width)
    return found


def slices_of(block: Block, style: Style, width: float) -> Sequence[Slice]:
    """Remembered for as long as the block lives.

    By identity, since editions hand the same block to many cards and hashing a table is slow.
    """
    identity = id(block)
    if identity not in _memo:
        _memo[identity] = weakref.ref(block, partial(_memo.pop, identity)), {}
    layouts = _memo[identity][1]
    found = layouts.get((style, width))
    if found is None:
        if len(layouts) > _LAYOUTS_A_BLOCK:
            layouts.clear()
        found = layouts[style, width] = _slices(block, style, width)
    return found


def _slices(block: Block, style: Style, width: float) -> Sequence[Slice]:
    gap = style.size * PANEL_GAP
    match block:
        case Paragraph():
            return _paragraph(block, style, width)
        case Table():
            return table_slices(block, style, width)
        case StatRow():
            return dice_slices(block, style, width)
        case Heading():
            return [_heading(block, style, width)]
        case Panel():
            return [Slice(_panel(block, style, width), gap)]
        case Columns():
            return _columns(block, style, width)
        case Balanced():
            return lay_out(block.blocks, style, width)
        case Diagram():
            return [Slice(diagram_box(block, style, width), gap)]
        case TableMap():
            from kitgen.printing.drawings.table_map import table_map_box

            return [Slice(table_map_box(block, style, width), gap)]
        case BarChart():
            from kitgen.printing.drawings.charts import bar_slices

            return bar_slices(block, style, width)
        case Histogram():
            from kitgen.printing.drawings.charts import histogram_box

            return [Slice(histogram_box(block, style, width), gap)]
        case Markers():
            return cutouts.marker_slices(block, style, width)
        case Template():
            return [cutouts.template_slice(block, style, width, gap)]
        case Ruler():
            return [cutouts.ruler_slice(block, style, width, gap)]
        case CardPicture():
            from kitgen.printing.cards.faces import card_picture

            return [Slice(card_picture(block.card, style, width), gap)]
        case NewPage():
            return [Slice(Box(width, 0), new_page=True, keep=True)]
        case Room() | Flowchart():
            return []


def marker_width(marker: str) -> float:
    """In ems."""
    return 0 if not marker else 0.9 if marker == "•" else 1.25 if marker.isdigit() else 2.3


def _paragraph(block: Paragraph, style: Style, width: float) -> list[Slice]:
    size, inset = style.small if block.small else style.size, marker_width(block.marker) * style.size
    colour = MUTED if block.small else INK
    lines = wrap(block.text, style, width - inset, size, "regular", colour).boxes
    if block.spread and len(lines) == 1:
        lines = wrap(
            _widened(block.text, width - lines[0].width, style, size), style, width, size, "regular", colour
        ).boxes
    found = []
    for at, line in enumerate(lines):
        marks: list[Mark] = [Placed(inset, 0, line)]
        if block.marker and not at:
            marks.append(
                words(
                    0,
                    line.height / 2 + size * 0.3,
                    block.marker,
                    style,
                    weight="heading",
                    colour=style.accent,
                )
            )
        keep = block.leads or (len(lines) > 1 and at in (0, len(lines) - 2))
        found.append(Slice(Box(width, line.height, marks), 0 if at else style.size * PARAGRAPH_GAP, keep))
    return found


def _widened(text: Text, spare: float, style: Style, size: float) -> Text:
    parts = parts_of(text)
    gaps = max(1, parts.count(_GAP))
    more = min(_MOST_SPACES, int(spare / gaps / style.fonts.width(" ", "regular", size) - 0.05))
    return tuple(_GAP + " " * more if part == _GAP else part for part in parts)


def number_tab(number: str, style: Style) -> Box:
    side = style.size * 1.55
    corners = ((0, 0), (side, 0), (side, side * 0.72), (side * 0.72, side), (0, side))
    colour = style.accent if style.saver else text_on(style.accent)
    marks: list[Mark] = [
        Poly(corners, None, style.accent, 0.8) if style.saver else Poly(corners, style.accent),
        words(
            side * 0.47,
            side * 0.74,
            number,
            style,
            size=style.size * 1.15,
            weight="heading",
            colour=colour,
            align="centre",
        ),
    ]
    return Box(side, side, marks)


def _heading(block: Heading, style: Style, width: float) -> Slice:
    if block.minor:
        box = text_box(
            block.text, style, width, size=style.size * 1.05, weight="heading", colour=style.accent
        )
        return Slice(box, style.size * MINOR_GAP, keep=True)
    inset = style.size * 2.05 if block.number else 0
    name = text_box(block.text, style, width - inset, size=style.size * HEADING, weight="heading")
    aside = text_box(block.aside, style, width, size=style.small, colour=MUTED)
    beside = inset + name.width + aside.width + style.size <= width
    height = name.height + (0 if beside else aside.height) + 1.8
    marks: list[Mark] = [
        Placed(inset, 0, name),
        Placed(width - aside.width, name.height - aside.height - 1.2, aside)
        if beside
        else Placed(0, name.height, aside),
        rule(0, height - 0.5, width, height - 0.5, style.accent, 1),
    ]
    if block.number:
        marks.append(Placed(0, style.size * 0.08, number_tab(block.number, style)))
    title = "".join(
        p.text if isinstance(p, Span) else p for p in parts_of(block.text) if isinstance(p, str | Span)
    )
    return Slice(
        Box(width, height, marks), style.size * HEADING_GAP, keep=True, bookmark=" ".join(title.split())[:80]
    )


def _panel(block: Panel, style: Style, width: float) -> Box:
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


def column_widths(share: float, style: Style, width: float) -> tuple[float, float]:
    room = width - GUTTER * style.size
    return room * share, room * (1 - share)


def _columns(block: Columns, style: Style, width: float) -> list[Slice]:
    widths = column_widths(block.share, style, width)
    sides = [
        lay_out(blocks, style, each) for blocks, each in zip((block.left, block.right), widths, strict=True)
    ]
    left, right = (stack(side, each) for side, each in zip(sides, widths, strict=True))
    box = Box(
        width, max(left.height, right.height), [Placed(0, 0, left), Placed(width - widths[1], 0, right)]
    )
    every = [*sides[0], *sides[1]]
    first = Slice(box, max((side[0].gap for side in sides if side), default=0))
    back = None
    if any(part.back for part in every):
        left, right = (stack(backs_of(side), each) for side, each in zip(sides, widths, strict=True))
        back = Box(width, box.height, [Placed(width - widths[0], 0, left), Placed(0, 0, right)])
    return [replace(first, strained=any(part.strained for part in every), back=back)]


def writing_room(title: str, style: Style, width: float, height: float) -> Box | None:
    """Ruled lines to fill `height`, if it holds at least two."""
    pitch, top = (style.size * 1.55 if style.compact else 19), style.label * 1.1
    count = int((height - top) // pitch)
    if count < 2:
        return None
    label = words(
        0, style.label, title.upper(), style, size=style.label, weight="bold", colour=MUTED, tracked=True
    )
    lines = (rule(0, top + at * pitch, width, top + at * pitch, HAIRLINE, 0.4) for at in range(1, count + 1))
    return Box(width, top + count * pitch + 0.5, [label, *lines])
