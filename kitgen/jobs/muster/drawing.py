"""Draws forces by lot, as a player would build them, and chooses one that makes a sensible army."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import add, le

from kitgen.jobs.muster.stock import Offer, Stock, cost_of

Chance = Callable[[], float]

_DRAWS = 60
_COPIES_DRAWN = 60_000
"""A large collection gets fewer draws, which nearly all fill their points."""
_CORE = 0.4
"""The share of the points that should go on squads."""
_DEAREST = 0.4
"""The share of the points past which one unit is too much of the army."""
_AS_GOOD = 0.15
"""Forces whose flaws are within this of the best are all worth playing."""


def drawn_forces(stock: Stock, chance: Chance) -> list[list[Offer]]:
    """Return legal forces of whole units, to none of which another unit could be added."""
    draws = max(2, min(_DRAWS, _COPIES_DRAWN // (len(stock.copies) + 1)))
    return [_draw(stock, chance, core=_CORE if at % 3 else 0) for at in range(draws)]


def _draw(stock: Stock, chance: Chance, core: float) -> list[Offer]:
    """Take an answer to each threat, then squads up to their `core` share, and then whatever fits."""
    left = sorted(stock.copies, key=lambda _: chance())
    force: list[Offer] = []
    cost, answers, spent = 0, 0, (0,) * len(stock.quotas)
    stages: tuple[Callable[[Offer], bool], ...] = (
        lambda offer: bool(offer.answers & ~answers),
        lambda offer: offer.troops and cost < core * stock.most,
        lambda _: True,
    )
    for wanted in stages:
        passed = []
        for offer in left:
            if cost + offer.cost > stock.most:
                continue
            if not wanted(offer):
                passed.append(offer)
            elif all(map(le, more := tuple(map(add, spent, offer.spent)), stock.quotas)):
                force.append(offer)
                cost, answers, spent = cost + offer.cost, answers | offer.answers, more
        left = passed
    return force


def sensible_one(forces: Sequence[list[Offer]], stock: Stock, chance: Chance) -> list[Offer]:
    """Return one of the forces with the fewest flaws, by lot, so that another seed gives another army."""
    distinct = {tuple(sorted((one.row, one.cost) for one in force)): force for force in forces}.values()
    flaws = [_flaws(force, stock) for force in distinct]
    good = [force for force, flaw in zip(distinct, flaws, strict=True) if flaw <= min(flaws) + _AS_GOOD]
    return good[int(chance() * len(good))]


def _flaws(force: list[Offer], stock: Stock) -> float:
    """Add up what a player would dislike, each as a share of the army."""
    cost = cost_of(force) or 1
    few_squads = max(0, _CORE - cost_of([one for one in force if one.troops]) / cost)
    one_basket = max(0, max((one.cost for one in force), default=0) / cost - _DEAREST)
    repeats = 1 - len(Counter(one.row for one in force)) / (len(force) or 1)
    # An answer seldom lives, or has a clear shot, for more than half of the game.
    survivors = [
        max(0, 1 - sum(one.kills[at] for one in force) * stock.turns / 2 / threat.figures)
        for at, threat in enumerate(stock.threats)
    ]
    return few_squads + one_basket + repeats / 4 + max(survivors, default=0) / 2
