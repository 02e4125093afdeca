"""The muster: how much of an army's limit may go on one kind of figure."""

import math
from collections.abc import Callable
from typing import NamedTuple

from kitgen.core.numbers import format_number
from kitgen.core.points import Prices, Quota, unit_cost
from kitgen.core.roster import Figure, Roster, Unit


class QuotaUse(NamedTuple):
    """What an army spends on the figures that one quota covers."""

    figures: str
    """Which figures those are, such as "large"."""
    percent: float
    allowed: float
    """That share of the army's limit, in points."""
    points: float
    units: tuple[str, ...]
    """The names of the units that have such figures."""

    @property
    def over(self) -> float:
        """The points by which the army breaks the quota, or 0."""
        return max(0, round(self.points - self.allowed, 2))

    @property
    def in_words(self) -> str:
        """Such as "large figures cost 90 of the 100 points allowed (25% of the limit)"."""
        points, allowed = format_number(self.points), format_number(self.allowed)
        spent = f"{points} points, {format_number(self.over)} over" if self.over else f"{points} of"
        noun = "" if self.over else " points"
        share = f"{format_number(self.percent)}% of the limit"
        return f"{self.figures} figures cost {spent} the {allowed}{noun} allowed ({share})"


def muster_of(prices: Prices, roster: Roster) -> list[QuotaUse]:
    """Return what an army spends under each quota. An army without a limit has none to keep.

    Units count by the points on their cards, or by their computed cost if they have none.
    """
    limit = roster.limit
    return [] if limit is None else [_use_of(quota, prices, roster, limit) for quota in prices.muster]


def _use_of(quota: Quota, prices: Prices, roster: Roster, limit: float) -> QuotaUse:
    units = [unit for unit in roster.units if any(map(quota.covers, unit.figures))]
    points = math.fsum(points_spent_on(quota.covers, prices, unit) * unit.copies for unit in units)
    names = tuple(dict.fromkeys(unit.name for unit in units))
    return QuotaUse(quota.figures, quota.percent, quota.allowed(limit), round(points, 2), names)


def points_spent_on(covers: Callable[[Figure], bool], prices: Prices, unit: Unit) -> float:
    """Return a unit's points, or for a mixed one the covered lines' share of them, to the nearest point."""
    points = _points_of(prices, unit)
    if all(map(covers, unit.figures)):
        return points
    costs = [(covers(line), prices.cost(line) * line.count) for line in unit.figures]
    share = math.fsum(cost for covered, cost in costs if covered) / math.fsum(cost for _, cost in costs)
    return min(points, math.floor(points * share + 0.5))


def _points_of(prices: Prices, unit: Unit) -> float:
    return unit_cost(prices, unit) if unit.points is None else unit.points
