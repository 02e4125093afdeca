"""What a collection offers to a force: each unit with its cost, whole or thinned."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import le
from typing import NamedTuple

from kitgen.core.edition import Edition
from kitgen.core.muster import points_spent_on
from kitgen.core.points import unit_cost
from kitgen.core.roster import Roster, Unit
from kitgen.jobs.muster.threats import Threat
from kitgen.reading.roster.reader import look_like_totals

NEAR_PERCENT = 5
"""How far under its points a force may be, and still be a full one."""
_SQUAD = 3
_ENOUGH_FOR_A_SQUAD = 5
"""A squad is thinned to half, or to this many figures if that is fewer."""


class Offer(NamedTuple):
    """One copy of a unit. Its costs are in hundredths of a point, so that sums are exact."""

    row: int
    """The unit's position in the collection."""
    unit: Unit
    cost: int
    spent: tuple[int, ...]
    """What it takes of each quota."""
    kills: tuple[float, ...]
    """What it should kill of each threat in a turn."""
    answers: int
    """A bit for each threat that it answers."""
    troops: bool
    """Whether it is a squad of small figures."""
    thinned: bool


class Stock:
    """A collection's offers for a force of so many points, and the bounds that the force must keep."""

    def __init__(
        self, collection: Roster, edition: Edition, points: float, threats: Sequence[Threat]
    ) -> None:
        self.threats, self.turns = threats, edition.rules.turns
        self._prices, self._harm = edition.prices(), edition.harm()
        self.most = math.floor(round(points * 100, 6))
        self.least = -(-self.most * (100 - NEAR_PERCENT) // 100)
        self.quotas = tuple(round(quota.allowed(points) * 100) for quota in self._prices.muster)
        self.units = [self._offer(row, self._priced(unit)) for row, unit in enumerate(collection.units)]
        self.copies = [
            offer for offer in self.units if self.allows(offer) for _ in range(self.most_copies(offer))
        ]
        """Each whole copy that could be in the force."""

    def allows(self, offer: Offer) -> bool:
        """Whether it alone keeps to the points and the quotas."""
        return offer.cost <= self.most and all(map(le, offer.spent, self.quotas))

    def most_copies(self, offer: Offer) -> int:
        """Return how many copies are owned and affordable. Of a free unit, one is enough."""
        return min(offer.unit.copies, self.most // offer.cost) if offer.cost else 1

    def thinned(self, whole: Offer) -> Iterator[Offer]:
        """Yield a squad with ever fewer figures. Its longest line loses each, so that specialists stay."""
        unit, lines = whole.unit, list(whole.unit.figures)
        fewest = max(len(lines), min(math.ceil(unit.count / 2), _ENOUGH_FOR_A_SQUAD))
        for _ in range(unit.count - fewest):
            longest = max(range(len(lines)), key=lambda at: (lines[at].count, at))
            lines[longest] = replace(lines[longest], count=lines[longest].count - 1)
            # Two figures with two pistols each would be read with a warning.
            if not any(look_like_totals(line.weapons, line.count) for line in lines):
                fewer = replace(unit, figures=tuple(lines))
                yield self._offer(whole.row, replace(fewer, points=self._points_for(fewer, unit)), True)

    def _priced(self, unit: Unit) -> Unit:
        if unit.points is not None:
            return unit
        return replace(unit, points=unit_cost(self._prices, unit), computed=True)

    def _points_for(self, fewer: Unit, whole: Unit) -> float:
        """Return a thinned squad's points. Typed points shrink in step with its estimated cost."""
        points = whole.points or 0
        if whole.computed:
            return unit_cost(self._prices, fewer)
        if whole.per_figure:
            return round(points * fewer.count / whole.count, 2)
        left, full = (
            math.fsum(self._prices.cost(line) * line.count for line in one.figures) for one in (fewer, whole)
        )
        share = round(points * left / full, 2)
        return math.ceil(share) if points == int(points) else share

    def _offer(self, row: int, unit: Unit, thinned: bool = False) -> Offer:
        spent = tuple(
            _hundredths(points_spent_on(quota.covers, self._prices, unit))
            if any(map(quota.covers, unit.figures))
            else 0
            for quota in self._prices.muster
        )
        kills = tuple(
            sum(each * line.count for each, line in zip(threat.kills[row], unit.figures, strict=True))
            for threat in self.threats
        )
        answers = sum(1 << at for at, killed in enumerate(kills) if killed)
        troops = unit.count >= _SQUAD and not any(map(self._harm.is_large, unit.figures))
        return Offer(row, unit, _hundredths(unit.points or 0), spent, kills, answers, troops, thinned)


def cost_of(offers: Sequence[Offer]) -> int:
    return sum(offer.cost for offer in offers)


def answers_of(offers: Sequence[Offer]) -> int:
    """Return a bit for each threat that any of these answers."""
    answers = 0
    for offer in offers:
        answers |= offer.answers
    return answers


def _hundredths(points: float) -> int:
    return math.ceil(round(points * 100, 6))
