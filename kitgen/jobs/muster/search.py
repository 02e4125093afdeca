"""Searches for the legal force that comes nearest to its points, for when drawing lots finds no full one.

It is a subset sum over partial forces. Of those within 5% of the points of each other, only the cheapest
and the dearest need be kept: whatever completes one between them completes one of those two.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import add, le
from typing import NamedTuple, Optional

from kitgen.jobs.muster.drawing import Chance
from kitgen.jobs.muster.stock import Offer, Stock, answers_of

_SQUADS_THINNED = 100
_STEPS_UNDER_QUOTAS = 300_000
"""Forces cannot be dropped while quotas are being spent, so hundreds of unlike tanks are not all tried."""


class _Partial(NamedTuple):
    """A force so far, as its last unit and the force before that."""

    cost: int
    answers: int
    thinned: bool
    spent: tuple[int, ...]
    last: Offer | None = None
    before: Optional["_Partial"] = None

    def offers(self) -> Iterator[Offer]:
        force: _Partial | None = self
        while force and force.last:
            yield force.last
            force = force.before


def merit(stock: Stock, cost: int, answers: int, thinned: bool) -> tuple[int, int, bool]:
    """Rank a force: by its answers, then by how full it is, and then by whether its units are whole."""
    return answers.bit_count(), min(cost, stock.least), not thinned


def nearest_force(stock: Stock, chance: Chance, *, thin: bool) -> list[Offer]:
    """Return a force of the highest merit. If `thin`, one of its squads may be under strength."""
    choices = _choices(stock, chance, thin)
    wanted = answers_of([offer for choice in choices for offer in choice])
    forces, steps = [_Partial(0, 0, False, (0,) * len(stock.quotas))], 0
    for choice in choices:
        if not _under_quota(choice):
            forces = _extremes(_with_one_of(choice, _extremes(forces, stock), stock), stock)
        elif (steps := steps + len(forces) * len(choice)) <= _STEPS_UNDER_QUOTAS:
            forces = _thriftiest(_with_one_of(choice, forces, stock))
        else:
            continue
        if any(force.cost >= stock.least and force.answers == wanted for force in forces):
            break
    best = max(forces, key=lambda one: (merit(stock, one.cost, one.answers, one.thinned), bool(one.last)))
    return list(best.offers())


def _choices(stock: Stock, chance: Chance, thin: bool) -> list[list[Offer]]:
    """Return the forms in which each copy may be taken, by lot, but those under a quota first."""
    squads = sorted((one for one in stock.units if thin and one.unit.count > 1), key=lambda one: one.cost)
    thinned = {one.row: list(filter(stock.allows, stock.thinned(one))) for one in squads[:_SQUADS_THINNED]}
    choices = []
    alike = Counter[tuple[object, ...]]()
    for offer in sorted(stock.copies, key=lambda _: chance()):
        fewer = thinned.pop(offer.row, [])
        alike[kind := (offer.cost, offer.spent, offer.answers)] += 1
        # One more than fit whole, since one may be thinned.
        if fewer or alike[kind] <= stock.most // (offer.cost or stock.most or 1) + 1:
            choices.append([offer, *fewer])
        if fewer and stock.most_copies(offer) < offer.unit.copies and offer.cost:
            choices.append([offer])
    choices += filter(None, thinned.values())
    return sorted(choices, key=lambda choice: not _under_quota(choice))


def _under_quota(choice: Sequence[Offer]) -> bool:
    return any(any(offer.spent) for offer in choice)


def _with_one_of(choice: Sequence[Offer], forces: list[_Partial], stock: Stock) -> Iterator[_Partial]:
    """Yield the forces as they are, and with each of these offers that is legal."""
    yield from forces
    for offer in choice:
        for force in forces:
            if force.cost + offer.cost > stock.most or (force.thinned and offer.thinned):
                continue
            if all(map(le, spent := tuple(map(add, force.spent, offer.spent)), stock.quotas)):
                answers, thinned = force.answers | offer.answers, force.thinned or offer.thinned
                yield _Partial(force.cost + offer.cost, answers, thinned, spent, offer, force)


def _thriftiest(forces: Iterator[_Partial]) -> list[_Partial]:
    """Of forces that are otherwise alike, keep the one that leaves the most of the quotas."""
    kept: dict[tuple[int, int, bool], _Partial] = {}
    for force in forces:
        if (key := force[:3]) not in kept or force.spent < kept[key].spent:
            kept[key] = force
    return list(kept.values())


def _extremes(forces: Iterable[_Partial], stock: Stock) -> list[_Partial]:
    """Keep the cheapest and the dearest force in each band of costs."""
    width = stock.most - stock.least + 1
    bands: dict[tuple[int, int, bool], list[_Partial]] = {}
    for force in forces:
        ends = bands.setdefault((force.cost // width, force.answers, force.thinned), [force, force])
        if force.cost < ends[0].cost:
            ends[0] = force
        elif force.cost > ends[1].cost:
            ends[1] = force
    return [force for low, high in bands.values() for force in ((low,) if low is high else (low, high))]
