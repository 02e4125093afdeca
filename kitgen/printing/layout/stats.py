"""The large numbers and dice that are rolled most."""

from kitgen.core.document.blocks import Stat, StatRow
from kitgen.core.document.text import Die
from kitgen.printing.boxes import Box, Mark, Placed, Slice, rule
from kitgen.printing.drawings.plates import Plate, plated
from kitgen.printing.drawings.symbols import die_icon
from kitgen.printing.style import HAIRLINE, INK, MUTED, Style
from kitgen.printing.text.lines import extent, text_box, words

_PLATE = Plate(width=1, height=0.94, cut=0.2, type_size=0.66, text_width=0.82, drop=0.33, outline=1)


def _die_size(style: Style) -> float:
    return max(style.size * (4.1 if style.compact else 3.3), style.least * 4.6)


def _value_size(stat: Stat, style: Style) -> float:
    return style.size * (2.2 if stat.strong else 2.0)


def stat_width(stat: Stat, style: Style) -> float:
    label = style.fonts.width(stat.label.upper(), "bold", style.label)
    word, line = extent(stat.caption, style, style.small)
    caption = line if line < style.size * 4.6 else min(word, style.size * 6)
    if isinstance(stat.value, Die) or stat.boxed:
        return max(label, caption, _die_size(style))
    return max(label, caption, style.fonts.width(stat.value, "heading", _value_size(stat, style)))


def stat_box(stat: Stat, style: Style, width: float, *, labelled: bool = True) -> Box:
    """A die or a boxed number is as tall as a plain number with its caption."""
    top, middle, side = style.label * 1.3 * labelled, width / 2, _die_size(style)
    marks: list[Mark] = []
    if stat.label:
        label = stat.label.upper()
        marks.append(
            words(
                middle,
                style.label * 0.85,
                label,
                style,
                size=style.label,
                weight="bold",
                colour=MUTED,
                align="centre",
            )
        )
    if isinstance(stat.value, Die):
        marks.append(
            Placed(middle - side / 2, top, die_icon(stat.value.sides, side, style, hollow=stat.value.hollow))
        )
    elif stat.boxed:
        marks += plated(stat.value, _PLATE, style, middle, top, side)
    else:
        size = _value_size(stat, style)
        side = style.size * 2.6
        colour, baseline = INK if stat.strong else style.accent, top + side * 0.83
        marks.append(
            words(
                middle,
                baseline,
                stat.value,
                style,
                size=size,
                weight="heading",
                colour=colour,
                align="centre",
            )
        )
    caption = text_box(stat.caption, style, width, size=style.small, colour=MUTED, align="centre")
    marks.append(Placed(0, top + side + 0.5, caption))
    return Box(width, top + side + 0.5 + caption.height, marks)


def stat_slices(row: StatRow, style: Style, width: float) -> list[Slice]:
    """As few rows as will hold the stats, sharing out the spare width."""
    least_gap = style.size * 0.4
    rows: list[list[tuple[Stat, float]]] = [[]]
    for stat in row.stats:
        need = min(width, stat_width(stat, style) + least_gap)
        if rows[-1] and sum(w for _, w in rows[-1]) + need > width + least_gap:
            rows.append([])
        rows[-1].append((stat, need))
    return [
        Slice(_row(stats, style, width), style.size * 0.5, strained=len(rows) > 1 and style.compact)
        for stats in rows
    ]


def _row(stats: list[tuple[Stat, float]], style: Style, width: float) -> Box:
    needed = sum(need for _, need in stats)
    equal = not style.compact and max(need for _, need in stats) * len(stats) <= width
    boxes = [
        stat_box(
            stat,
            style,
            min(width / len(stats), style.size * 11) if equal else need + (width - needed) / len(stats),
        )
        for stat, need in stats
    ]
    height, x = max(box.height for box in boxes), 0.0
    marks: list[Mark] = []
    for (stat, _), box in zip(stats, boxes, strict=True):
        marks += [rule(x, 1, x, height - 2, HAIRLINE)] if x and not stat.strong else []
        marks.append(Placed(x, 0, box))
        x += box.width
    return Box(width, height, marks)
