"""Draws counters and rulers to cut out, at true size."""

from kitgen.core.appearance.colours import WHITE, text_colour_on
from kitgen.core.document.drawings import Marker, Markers, Ruler
from kitgen.core.document.text import Die
from kitgen.printing.boxes import Box, Mark, Placed, Poly, Rect, Slice, rule
from kitgen.printing.drawings.symbols import die_icon
from kitgen.printing.options import CM, INCH, MM
from kitgen.printing.style import HAIRLINE, INK, MUTED, Style
from kitgen.printing.text.lines import text_box, text_run

_COUNTER_SIDE = 20 * MM
_SMALL_COUNTER_SIDE = 13 * MM
_LARGE_TEXT_GROWTH = 1.5
_RULER_HEIGHT = 13 * MM
_GLUE_TAB_WIDTH = 19 * MM


def marker_slices(block: Markers, style: Style, width: float) -> list[Slice]:
    """Return a slice, with its back, for each row of counters or of a track's spaces."""
    markers = [marker for marker in block.markers for _ in range(marker.count)]
    side = _SMALL_COUNTER_SIDE if block.small else _COUNTER_SIDE
    side *= _LARGE_TEXT_GROWTH if style.large_text else 1
    across = min(len(markers), 9 if style.large_text else 12) if block.track else int(width // side)
    wide, high = (width / across, 15 * MM) if block.track else (side, side)
    draw = _track_space if block.track else _counter_front
    faces = {marker: draw(marker, style, wide, high) for marker in block.markers}
    backs = {marker: _counter_back(marker.back or marker, style, side) for marker in faces if not block.track}
    rows = [markers[start : start + across] for start in range(0, len(markers), across)]
    left = (width - across * wide) / 2
    between_rows = style.size * 0.3 if block.track else 0.0
    return [
        Slice(
            Box(width, high, [Placed(left + at * wide, 0, faces[marker]) for at, marker in enumerate(row)]),
            gap=style.size * 0.7 if number == 0 else between_rows,
            back=Box(
                width,
                high,
                [Placed(width - left - at * wide, 0, backs[one]) for at, one in enumerate(row, 1) if backs],
            ),
        )
        for number, row in enumerate(rows)
    ]


def _track_space(marker: Marker, style: Style, width: float, height: float) -> Box:
    """Draw one space of a track, shaped as an arrow."""
    tip, right = min(9, width * 0.14), width - 3
    points = ((0, 0), (right - tip, 0), (right, height / 2), (right - tip, height), (0, height))
    middle = (right - tip) / 2 + 1
    marks: list[Mark] = [
        Poly(points, style.wash(0.16), style.accent, 0.7),
        text_run(
            middle,
            max(12, style.least + 2),
            marker.label.upper(),
            style,
            size=style.label,
            weight="bold",
            colour=MUTED,
            align="centre",
            tracked=True,
        ),
        text_run(
            middle,
            height - 8,
            str(marker.value),
            style,
            size=22,
            weight="heading",
            colour=style.accent,
            align="centre",
        ),
    ]
    return Box(width, height, marks)


def _counter_front(marker: Marker, style: Style, width: float, height: float) -> Box:
    fill, colour = _counter_colours(marker, style)
    edge = style.band if marker.strong else MUTED if marker.quiet else style.accent
    inset, line = 3 * _shrinkage(width), 1.8 if marker.strong and style.saver else 0.8
    marks: list[Mark] = [
        Rect(0, 0, width, height, None, HAIRLINE, 0.4),
        Rect(inset, inset, width - 2 * inset, height - 2 * inset, fill, edge, line, 2 * inset),
    ]
    return Box(width, height, [*marks, *_value_and_label(marker, style, width, colour)])


def _shrinkage(side: float) -> float:
    """Return how much smaller a counter's frame and value are than those of the usual size."""
    return min(1, side / _COUNTER_SIDE)


def _counter_back(marker: Marker, style: Style, side: float) -> Box:
    """Draw a counter's back. It has no frame, so that a printer's drift does not show."""
    fill, colour = _counter_colours(marker, style)
    ground: list[Mark] = [Rect(0, 0, side, side, fill)] if fill else []
    return Box(side, side, [*ground, *_value_and_label(marker, style, side, colour)])


def _counter_colours(marker: Marker, style: Style) -> tuple[str | None, str]:
    """Return the colours of a counter's fill and of its text."""
    fill = style.band if marker.strong and not style.saver else WHITE if marker.quiet else style.wash(0.3)
    return fill, text_colour_on(fill or WHITE) if marker.strong else INK


def _value_and_label(marker: Marker, style: Style, side: float, colour: str) -> list[Mark]:
    shrink = _shrinkage(side)
    label = text_box(
        marker.label.upper(),
        style,
        side - 8 * shrink,
        size=7.5,
        weight="heading",
        colour=colour,
        align="centre",
    )
    top = side - 6.5 * shrink - label.height
    middle = (top + 6 * shrink) / 2
    if isinstance(marker.value, Die):
        size = side * 0.62 if style.large_text else 31
        value: Mark = Placed((side - size) / 2, middle - size / 2, die_icon(marker.value.sides, size, style))
    else:
        value = text_run(
            side / 2,
            middle + 8 * shrink,
            marker.value,
            style,
            size=23 * shrink,
            weight="heading",
            colour=colour,
            align="centre",
        )
    return [value, Placed(4 * shrink, top, label)]


def ruler_slice(ruler: Ruler, style: Style, width: float, gap: float) -> Slice:
    """Draw a strip of ruler, with its words on its back if they fit."""
    length = ruler.length * (CM if style.measure.is_metric else INCH)
    text = text_box(ruler.back, style, length - 30, size=10, align="centre")
    place = Placed((width - length + _GLUE_TAB_WIDTH) / 2 + 15, (_RULER_HEIGHT - text.height) / 2, text)
    back = Box(width, _RULER_HEIGHT, [place] if text.height < _RULER_HEIGHT - 12 else [])
    return Slice(_ruler_front(ruler, length, style, width), gap, back=back)


def _ruler_front(ruler: Ruler, length: float, style: Style, width: float) -> Box:
    pitch, height, metric = length / ruler.length, _RULER_HEIGHT, style.measure.is_metric
    marks: list[Mark] = [
        Rect(at * pitch, 0, pitch, height, style.wash(0.3))
        for at in range(ruler.start % 2, ruler.length, 2)
        if not style.saver
    ]
    depths = (height, 7) if metric else (height, 7, 12, 7)
    for tick in range(1, len(depths) * ruler.length):
        x = tick * pitch / len(depths)
        marks.append(rule(x, 0, x, depths[tick % len(depths)], INK, 0.5))
    for at in range(1, ruler.length + 1):
        number = str(ruler.start + at) if metric else style.measure.with_unit(str(ruler.start + at))
        marks.append(
            text_run(at * pitch - 4, height - 8, number, style, size=16, weight="heading", align="right")
        )
    if metric:
        marks.append(text_run(pitch - 4, 13.5, "cm", style, size=8, weight="bold", align="right"))
    if ruler.tab:
        tab = (
            (length, 0),
            (length + _GLUE_TAB_WIDTH, 4),
            (length + _GLUE_TAB_WIDTH, height - 4),
            (length, height),
        )
        marks.append(Poly(tab, None, MUTED, 0.5, dash=(2, 2)))
        marks.append(
            text_run(
                length + _GLUE_TAB_WIDTH / 2,
                height / 2 + 3,
                "glue",
                style,
                size=8,
                colour=MUTED,
                align="centre",
            )
        )
    marks.append(Rect(0, 0, length, height, None, INK, 0.7))
    return Box(width, height, [Placed((width - length - _GLUE_TAB_WIDTH) / 2, 0, Box(length, height, marks))])
