"""Picks a legal force of so many points from a collection, whose units' copies are how many are owned."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.core.edition import Edition
from kitgen.core.roster import Roster, Unit
from kitgen.jobs.muster.drawing import drawn_forces, sensible_one
from kitgen.jobs.muster.search import merit, nearest_force
from kitgen.jobs.muster.stock import Offer, Stock, answers_of, cost_of
from kitgen.jobs.muster.threats import threats_to


def pick_force(
    collection: Roster, edition: Edition, points: float, seed: int, enemy: Roster | None = None
) -> Roster:
    """Return a force within the points and the muster, with `points` as its limit.

    It is as near to the points as it can be, if it cannot be within 5%, and has no units if none fits.
    Units without points get kitgen's estimate. `edition` must have the enemy's rules too.
    """
    threats = threats_to(collection, enemy, edition) if enemy and collection.units else ()
    return force_of(pick_offers(Stock(collection, edition, points, threats), seed), collection, points)


def pick_offers(stock: Stock, seed: int) -> list[Offer]:
    """Return the copies that make the force."""
    # Only random() promises the same sequence in every Python version.
    chance = random.Random(seed).random

    def merit_of(force: list[Offer]) -> tuple[int, int, bool]:
        return merit(stock, cost_of(force), answers_of(force), any(offer.thinned for offer in force))

    perfect = merit(stock, stock.most, answers_of(stock.units), False)
    forces = drawn_forces(stock, chance)
    for thin in (False, True):
        if max(map(merit_of, forces)) < perfect:
            forces.append(nearest_force(stock, chance, thin=thin))
    best = max(map(merit_of, forces))
    return sensible_one([force for force in forces if merit_of(force) == best], stock, chance)


def force_of(offers: Sequence[Offer], collection: Roster, points: float) -> Roster:
    """Return the offers as a roster that is the collection in all but its units and its limit."""
    return replace(collection, units=tuple(unit for _, unit in units_of(offers)), limit=points)


def units_of(offers: Sequence[Offer]) -> Iterator[tuple[Offer, Unit]]:
    """Yield each unit of a force after one of its offers, in the collection's order."""
    copies = Counter((offer.row, offer.thinned) for offer in offers)
    for (row, thinned), offer in sorted({(one.row, one.thinned): one for one in offers}.items()):
        unit = replace(offer.unit, copies=copies[row, thinned])
        if thinned and copies[row, False]:
            lines = tuple(
                replace(line, id="", name=f"{line.name} (short)" if len(unit.figures) == 1 else line.name)
                for line in unit.figures
            )
            unit = replace(unit, name=f"{unit.name} (short)", figures=lines, id="")
        yield offer, unit
