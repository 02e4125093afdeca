"""Scoring a game on points: what each lost figure counts for, and who has lost the smaller share."""

import math
from collections.abc import Sequence

from kitgen.core.play.game import GameResult
from kitgen.core.points import Prices, unit_cost
from kitgen.core.roster import Roster, Unit

_HUNDREDTHS = 100
_STEPS_IN_HUNDREDTHS = (100, 10, 1)
"""What a figure's points may be rounded to: whole points, tenths or hundredths."""
_TOLERANCE = 0.1
"""The share by which a unit's figures may add up to more or less than its points."""
_LEAST_COST = 0.01


def figure_points(prices: Prices, unit: Unit) -> tuple[float, ...]:
    """Return what one figure of each of the unit's lines counts for when it is lost.

    The unit's points are shared among its figures by their computed costs. A unit with no points, or with 0,
    counts for its computed cost, so every figure counts for more than nothing.

    Players add these up, so they are whole numbers. Only where that would put the unit's total out by more
    than a tenth, as with 10 points for 12 figures, are they tenths or hundredths. Sums of those are not
    exact: compare them with `winner_on_points`.
    """
    points = unit.points or unit_cost(prices, unit)
    costs = [max(prices.cost(line), _LEAST_COST) for line in unit.figures]
    counts = [line.count for line in unit.figures]
    whole_cost = math.fsum(cost * count for cost, count in zip(costs, counts, strict=True))
    exact = [round(points * _HUNDREDTHS * cost / whole_cost, 6) for cost in costs]
    for step in _STEPS_IN_HUNDREDTHS:
        rounded = [step * max(1, math.floor(each / step + 0.5)) for each in exact]
        total = sum(each * count for each, count in zip(rounded, counts, strict=True)) / _HUNDREDTHS
        if round(abs(total - points) / points, 6) <= _TOLERANCE:
            break
    return tuple(each / _HUNDREDTHS for each in rounded)


def unit_points(prices: Prices, unit: Unit) -> float:
    """Return what one copy of a unit counts for when all of it is lost."""
    lines = zip(figure_points(prices, unit), unit.figures, strict=True)
    return round(math.fsum(each * line.count for each, line in lines), 2)


def army_points(prices: Prices, army: Roster) -> float:
    """Return what an army counts for when all of it is lost. Rounding can make this differ from its cost."""
    return round(math.fsum(unit_points(prices, unit) * unit.copies for unit in army.units), 2)


def points_lost(prices: Prices, army: Roster, game: GameResult, side: int) -> list[float]:
    """Return the points that a side's army has lost by the end of each turn of a recorded game, from 0."""
    assert game.record is not None
    each = [figure_points(prices, unit) for unit in army.units]
    units, own = game.sides[side].units, enumerate(game.record.figures)
    points = {figure: each[units[one.unit].row][one.line] for figure, one in own if one.side == side}
    arrived = {figure: game.record.figures[figure].arrives for figure in points}
    fallen = (
        [figure for figure in points if arrived[figure] <= turn.number and figure not in turn.standing]
        for turn in game.record.turns
    )
    return [0, *(round(math.fsum(points[figure] for figure in figures), 2) for figures in fallen)]


def winner_on_points(lost: Sequence[float], fielded: Sequence[float]) -> int | None:
    """Return the side that has lost the smaller share of the points that it fielded, or None for a draw."""
    first, second = (
        round(lost[side] * _HUNDREDTHS) * round(fielded[1 - side] * _HUNDREDTHS) for side in (0, 1)
    )
    if first == second:
        return None
    return 0 if first < second else 1
