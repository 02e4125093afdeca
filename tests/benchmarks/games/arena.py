"""Plays lists against ordinary armies, at any set of prices, on every core."""

import gc
import random
from functools import cache, lru_cache, partial
from importlib import import_module
from multiprocessing import Pool
from typing import NamedTuple

from kitgen.core.play.game import Pairing
from kitgen.editions.might.game.games import MightGames
from kitgen.editions.polyhedral.game.games import PolyhedralGames
from kitgen.editions.shared.pricing.law import LawOfCosts
from tests.benchmarks.games import armies
from tests.benchmarks.games.armies import army_cost, costs_by, edition_of, roster_of, scenario_won_by

GAMES = {"polyhedral": PolyhedralGames, "might": MightGames}


@cache
def yardstick_of(key):
    return import_module(f"kitgen.editions.{key}.points.costs").yardstick(edition_of(key).rules)


def shipped_constants(key):
    return import_module(f"kitgen.editions.{key}.points.fitted").CONSTANTS


@cache
def record_of(key, sort):
    yardstick = yardstick_of(key)
    return yardstick.record(yardstick.harm.build(sort.figure()))


@lru_cache(4)
def prices_at(key, constants):
    """Return the edition's prices, but with these constants."""
    edition = edition_of(key)
    prices = type(edition.prices())(edition.rules)
    prices.model = lambda: LawOfCosts(yardstick_of(key), constants).cost
    return prices


class Bout(NamedTuple):
    """Games between a list and one ordinary army."""

    parts: tuple
    """The list. If it is empty, another ordinary army stands in."""
    seed: str
    victory: str = "points"
    games: int = 1
    ratio: float = 1
    """If over 1, the list is given more figures, until it costs this many times its opponent."""
    points: int = armies.POINTS
    against_itself: bool = False


class Played(NamedTuple):
    """What came of a bout, for the list."""

    bout: Bout
    armies: tuple
    score: float
    wins: float
    lead: float
    """The share of its points that it had left, less its opponent's share."""


def play(key, constants, bout):
    prices, dice = prices_at(key, constants), random.Random(bout.seed)
    cost = costs_by(prices)
    if bout.parts:
        first = armies.units_of(bout.parts, cost, bout.points)
    else:
        first = armies.ordinary_army(key, prices, dice, bout.points)
    points = army_cost(first, cost)
    pair = first, first if bout.against_itself else armies.ordinary_army(key, prices, dice, points)
    if bout.ratio > 1:
        pair = armies.enlarged(pair[0], cost, points * bout.ratio, dice), pair[1]
    pairing = Pairing(
        (roster_of("First", pair[0]), roster_of("Second", pair[1])), scenario_won_by(bout.victory)
    )
    games = GAMES[key](edition_of(key).rules, prices, pairing)
    results = [games.play(dice.getrandbits(60)) for _ in range(bout.games)]

    def lost(result, side):
        fallen = [
            (sort, unit.lost) for (sort, _), unit in zip(pair[side], result.sides[side].units, strict=True)
        ]
        return army_cost(fallen, cost) / army_cost(pair[side], cost)

    return Played(
        bout,
        pair,
        sum(result.score for result in results) / bout.games,
        sum(result.winner == 0 for result in results) / bout.games,
        sum(lost(result, 1) - lost(result, 0) for result in results) / bout.games,
    )


def workers_for_games(count=None):
    """Return a pool of workers. They keep large caches, so they look for garbage less often."""
    return Pool(count, initializer=gc.set_threshold, initargs=(50_000, 20, 100))


class Arena:
    """Plays bouts at one set of prices, and keeps every result."""

    def __init__(self, workers, key, constants):
        self.workers, self.key, self.constants = workers, key, constants
        self.cost, self.played = costs_by(prices_at(key, constants)), []

    def play(self, bouts):
        played = self.workers.map(partial(play, self.key, self.constants), bouts, 1 + len(bouts) // 200)
        self.played += played
        return played

    def is_legal(self, parts):
        """Whether the list keeps to the muster, has some of every part, and spends nearly all its points."""
        units = armies.units_of(parts, self.cost)
        return (
            {sort for sort, _ in units} == {part.sort for part in parts}
            and army_cost(units, self.cost) >= 0.8 * armies.POINTS
            and armies.is_legal(prices_at(self.key, self.constants), units)
        )
