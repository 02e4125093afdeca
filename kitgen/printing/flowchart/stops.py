"""Draws a flowchart's boxes: a numbered head, a line of status, and a tab for each way out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kitgen.core.appearance.colours import WHITE, legible_on_white, text_colour_on
from kitgen.core.appearance.factions import Faction
from kitgen.core.document.blocks import Align
from kitgen.core.document.drawings import Exit, Flowchart, Stop
from kitgen.core.document.text import Badge, bold, join
from kitgen.core.words import list_in_words
from kitgen.printing.boxes import Box, Circle, Mark, Placed, Rect, rule
from kitgen.printing.drawings.symbols import badge
from kitgen.printing.style import HAIRLINE, INK, MUTED, Style
from kitgen.printing.text.lines import stack_lines, text_box, text_run

_PAD = 3.5
_LEAST_HEAD_HEIGHT = 26.0
_LEAST_HEIGHT = 44.0
"""A box this tall has room for every arrow that may enter from one side."""
_TITLE_SIZE = 10.0
_SMALL_SIZE = 8.0
_SMALLEST_SIZE = 7.0
_TAG_WIDTH = 24.0
_BADGE_SIZE = 13.0
_END_BORDER_INSET = 2.2
_CURRENT_STOP_COLOUR = "#f2c522"
_MOST_SOURCES = 8


def side_colour(side: Faction | None) -> str:
    """Return the colour of a side's lines and words, or grey for no side."""
    return legible_on_white(side.colour) if side else MUTED


@dataclass(frozen=True)
class MeasuredStop:
    """A box's words, measured, before it is stretched to the height of its row."""

    stop: Stop
    width: float
    title: Box
    status: Box | None
    tabs: Sequence[Box]

    @property
    def tab_height(self) -> float:
        return max((tab.height + 1.5 * _PAD for tab in self.tabs), default=0)

    @property
    def status_height(self) -> float:
        return self.status.height + 2 if self.status else 0

    @property
    def head_height(self) -> float:
        return max(_LEAST_HEAD_HEIGHT, self.title.height + 1.6 * _PAD) + self.status_height

    @property
    def height(self) -> float:
        return max(_LEAST_HEIGHT, self.head_height + self.tab_height)


def row_height(row: Collection[MeasuredStop]) -> float:
    """Return the height of a row of boxes, whose tabs are all made as tall as the tallest."""
    tabs = max(box.tab_height for box in row)
    return max(max(box.height, box.head_height + tabs) if box.tabs else box.height for box in row)


def measure_stop(
    chart: Flowchart, index: int, arrows: Collection[tuple[int, int]], width: float, style: Style
) -> MeasuredStop:
    """Set the words of the box for the stop at `index`.

    `arrows` holds the stop and tab of each exit that is drawn. The others are spelled out at both ends.
    """
    stop = chart.stops[index]
    room = width - _TAG_WIDTH - _PAD - (_BADGE_SIZE + 3.2 * _PAD if stop.side else 0)
    ink = text_colour_on(_head_fill(stop, style) or WHITE)
    title = _bold_label(stop.title, style, room, _TITLE_SIZE, ink)
    sources = dict.fromkeys(
        other.tag
        for at, other in enumerate(chart.stops)
        for tab, way in enumerate(other.exits)
        if way.target == index != at and (at, tab) not in arrows
    )
    tags = list(sources) if len(sources) <= _MOST_SOURCES else [*list(sources)[:_MOST_SOURCES], "others"]
    arrivals = f"From {list_in_words(tags, 'or')}" if tags else ""
    note = join(bold(stop.status) if stop.status else "", " · " if stop.status and tags else "", arrivals)
    status = text_box(note, style, width - 2 * _PAD, size=_SMALL_SIZE, align="centre") if note else None
    tab_width = width / max(1, len(stop.exits)) - _PAD
    tabs = [
        _tab_label(chart, index, way, (index, tab) in arrows, tab_width, style)
        for tab, way in enumerate(stop.exits)
    ]
    return MeasuredStop(stop, width, title, status, tabs)


def _bold_label(
    name: str, style: Style, width: float, size: float, colour: str, *, centred: bool = False
) -> Box:
    """Set a name in bold, smaller than `size` where that keeps its longest word whole."""
    printable = style.fonts.printable(name).split()
    longest = max((style.fonts.width(word, "bold", 1) for word in printable), default=0)
    size = max(_SMALLEST_SIZE, min(size, (width - 1) / longest)) if longest else size
    align: Align = "centre" if centred else "left"
    return text_box(name, style, width, size=size, weight="bold", colour=colour, align=align)


def _tab_label(chart: Flowchart, index: int, way: Exit, has_arrow: bool, width: float, style: Style) -> Box:
    """Set the words on an exit's tab: its label, where it leads, and that stop's title if no arrow does."""
    target, colour = chart.stops[way.target], side_colour(way.side)
    pointer = "again" if way.target == index else f"→ {target.tag}"
    mark = join(Badge(way.side), " ") if way.side else ""
    lines = [
        _bold_label(way.label, style, width, _SMALL_SIZE, colour, centred=True),
        text_box(join(mark, bold(pointer), " ✓" if way.taken else ""), style, width, size=9, align="centre"),
    ]
    if way.chance:
        lines.append(text_box(way.chance, style, width, size=9, weight="bold", colour=colour, align="centre"))
    if not has_arrow and way.target != index:
        lines.append(text_box(target.title, style, width, size=_SMALLEST_SIZE, align="centre"))
    return stack_lines(tuple(lines), width, "centre")


def _head_fill(stop: Stop, style: Style) -> str | None:
    """Return the colour of a box's head.

    A battle's is solid and an end's is pale, so that the two differ in greyscale too.
    """
    if not stop.exits:
        return style.wash(0.3, side_colour(stop.side))
    return None if style.saver else stop.side.colour if stop.side else MUTED


def draw_stop(box: MeasuredStop, height: float, tab_height: float, style: Style) -> Box:
    """Draw a stop's box at this height, with tabs of this height."""
    stop, width = box.stop, box.width
    colour, fill = side_colour(stop.side), _head_fill(stop, style)
    tabs_top = height - tab_height if stop.exits else height
    head = tabs_top - box.status_height
    marks: list[Mark] = [Rect(0, 0, width, head, fill)] if fill else []
    marks += _head_marks(box, head, text_colour_on(fill or WHITE), style)
    if box.status:
        if stop.current and not style.saver:
            marks.append(Rect(0, head, width, box.status_height, _CURRENT_STOP_COLOUR))
        marks += [rule(0, head, width, head, colour), Placed(_PAD, head + 1, box.status)]
    marks += _tab_marks(box, tabs_top, tab_height, style)
    marks.append(Rect(0, 0, width, height, None, INK if stop.current else colour, 2.2 if stop.current else 1))
    if not stop.exits:
        marks.append(
            Rect(
                _END_BORDER_INSET,
                _END_BORDER_INSET,
                width - 2 * _END_BORDER_INSET,
                head - 2 * _END_BORDER_INSET,
                None,
                colour,
                0.5,
            )
        )
    return Box(width, height, marks)


def _head_marks(box: MeasuredStop, height: float, ink: str, style: Style) -> list[Mark]:
    stop, middle = box.stop, height / 2
    size = 14 if len(stop.tag) < 3 else 11
    tag, centre = style.fonts.printable(stop.tag), (_TAG_WIDTH / 2 + 1, middle + size * 0.33)
    marks: list[Mark] = [
        text_run(*centre, tag, style, size=size, weight="heading", colour=ink, align="centre"),
        Placed(_TAG_WIDTH + 1, middle - box.title.height / 2, box.title),
    ]
    if stop.side:
        x = box.width - 2.2 * _PAD - _BADGE_SIZE / 2
        marks += [
            Circle(x, middle, _BADGE_SIZE * 0.74, WHITE),
            Placed(x - _BADGE_SIZE / 2, middle - _BADGE_SIZE / 2, badge(stop.side, _BADGE_SIZE, style)),
        ]
    return marks


def _tab_marks(box: MeasuredStop, top: float, height: float, style: Style) -> list[Mark]:
    fills: list[Mark] = []
    marks: list[Mark] = []
    for at, (way, tab) in enumerate(zip(box.stop.exits, box.tabs, strict=True)):
        width = box.width / len(box.tabs)
        left = at * width
        if way.taken and (wash := style.wash(0.25, side_colour(way.side))):
            fills.append(Rect(left, top, width, height, wash))
        marks += [
            rule(left, top, left + width, top, HAIRLINE),
            Placed(left + _PAD / 2, top + 0.7 * _PAD, tab),
        ]
        if at:
            marks.append(rule(left, top, left, top + height, HAIRLINE))
    return fills + marks
