"""The casualty log: boxes to tick, and look-ups that say what share of the army is lost, without sums."""

import math
from collections.abc import Callable
from fractions import Fraction

from kitgen.core.document.blocks import Block, Column, Paragraph, Table, row
from kitgen.core.document.text import Text, Ticks, bold, join, join_with, muted
from kitgen.core.numbers import format_chance, format_number
from kitgen.core.play.scoring import army_points, figure_points
from kitgen.core.points import Prices
from kitgen.core.roster import Figure, Roster
from kitgen.editions.shared.common_sheets import line_name, tick_boxes

BoxLabels = Callable[[Figure], tuple[str, ...]]
"""Gives the labels of the joined boxes that each figure of a line has."""

_MOST_FIGURE_SHARES = 60
_PERCENT_STEP = 2
_UNIT_COLUMN = Column("Unit", "left", wraps=True, wants=12)


def casualty_log(
    roster: Roster, boxes: BoxLabels, prices: Prices | None, key: str = "Figures"
) -> tuple[Block, ...]:
    """Return a table for ticking off an army's losses, and a look-up of each loss as a share of the army.

    With `prices` the losses are added up in points, and otherwise in figures. `key` heads the boxes' column.
    """
    ticks = Column(key, "left", 2, wraps=True)
    return _log_in_points(roster, boxes, ticks, prices) if prices else _log_in_figures(roster, boxes, ticks)


def _log_in_figures(roster: Roster, boxes: BoxLabels, ticks: Column) -> tuple[Block, ...]:
    total = roster.figure_count
    counts = range(1, total + 1, math.ceil(total / _MOST_FIGURE_SHARES))
    shares = _look_up({str(lost): format_chance(Fraction(lost, total)) for lost in counts})
    rows = [row(name, tick_boxes(unit, boxes), "") for name, unit in roster.fielded()]
    rows.append(row(bold(f"Lost, out of {total}"), "", "", height=1.4))
    return (
        Table((_UNIT_COLUMN, ticks, Column("Lost", boxed=True, even=True)), tuple(rows)),
        Paragraph(join("Figures lost, as a share of the army:  ", shares), small=True),
    )


def _log_in_points(roster: Roster, boxes: BoxLabels, ticks: Column, prices: Prices) -> tuple[Block, ...]:
    lines = [
        (line_name(name, unit, line), line, each)
        for name, unit in roster.fielded()
        for line, each in zip(unit.figures, figure_points(prices, unit), strict=True)
    ]
    total = army_points(prices, roster)
    rows = [
        row(name, Ticks(line.count, boxes(line)), _multiples(each, line.count), "")
        for name, line, each in lines
    ]
    rows.append(row(bold(f"Lost, out of {format_number(total)}"), "", "", "", height=1.4))
    columns = (
        _UNIT_COLUMN,
        ticks,
        Column("Dead = points", "left", 1, wraps=True),
        Column("Points", boxed=True, even=True),
    )
    shares = _look_up(_share_thresholds(total, [each for _, _, each in lines]))
    words = join("Points lost, as a share of the army. Take the last that you reach:  ", shares)
    note = _points_note(roster, total)
    return Table(columns, tuple(rows)), Paragraph(
        join(words, muted(f"   {note}") if note else ""), small=True
    )


def _look_up(values: dict[str, str]) -> Text:
    """Write a run of entries such as "3=25%", each with its key in bold."""
    return join_with((join(bold(key), f"={value}") for key, value in values.items()), "   ")


def _multiples(each: float, count: int) -> Text:
    """Write what 1, 2, 3… figures of a line count for. From ten it goes by tens, and then by hundreds."""
    counts = (lost for lost in range(1, count + 1) if lost == count or not str(lost)[1:].strip("0"))
    return _look_up({str(lost): format_number(lost * each) for lost in counts})


def _share_thresholds(total: float, figures: list[float]) -> dict[str, str]:
    """Return the least loss that reaches each step of percent, for an army of figures with these points."""
    # In hundredths. Every loss is a multiple of `step`.
    whole, step = round(total * 100), math.gcd(*(round(each * 100) for each in figures))
    return {
        format_number(math.ceil(Fraction(whole * percent, 100 * step)) * step / 100): f"{percent}%"
        for percent in range(_PERCENT_STEP, 101, _PERCENT_STEP)
    }


def _points_note(roster: Roster, total: float) -> str:
    """Say why the log's total is not the army list's, or return "" if it is."""
    if not all(unit.points for unit in roster.units):
        return "Unpriced units count for kitgen’s estimate."
    if format_number(total) != format_number(roster.points or 0):
        return "Figures’ points are rounded."
    return ""
