"""Fits the prices' constants by a loop of search and refit, from fixed seeds and a fixed start.

    pip install -e ".[fit]"
    python -m tests.benchmarks.games.fit [EDITION ...]

Each round searches for the strongest legal lists at the prices so far, and adds them to a pool. The pool and
pairs of ordinary armies then play under several victories, and the constants are fitted to every game yet.
It writes each edition's points/fitted.py, its pool, and the price list that the tests keep.
"""

import argparse
import math
import random
import time
from multiprocessing import Pool
from statistics import mean

import numpy as np
from scipy.optimize import least_squares
from scipy.sparse import csr_array

from kitgen.editions.shared.pricing import Constants, SquareLaw
from tests.benchmarks.games import kept
from tests.benchmarks.games.arena import Arena, Bout, record_of, yardstick_of
from tests.benchmarks.games.armies import EDITIONS, ONE_IDEA, Part
from tests.benchmarks.games.search import search

SHARED = {
    "fire_power": 0.7, "fire_lasting": 0.7, "close": 0.7, "close_power": 0.7, "close_lasting": 0.7,
    "presence": 0.04, "presence_lasting": 0.3, "mobility": 0.4, "closing": 20, "closing_shape": 2.5,
    "catching": 6, "catching_shape": 5, "caught_up": 0.1, "closing_alive": 0.1, "any_range": 0.05,
    "exposed": 0.2, "overkill": 0.5, "charged": 1, "charge_risk": 0.2, "picking": 0.5, "picked_on": 0.3,
    "wounds_power": 0.3, "flying": 0.1,
}  # fmt: skip
START = {
    "polyhedral": SHARED
    | {"fire_power": 1, "fire_lasting": 0.9, "closing": 50, "indoors": 0.2, "unseen": 1.5, "first_fire": 0.3}
    | {"ram": 1.5, "big_game": 1.5, "big_game_power": 1.2, "large": 0.6, "large_lasting": 0.8},
    "might": SHARED | {"catching": 10, "picking": 2, "picked_on": 1, "overkill": 2, "wounds_power": 0.7},
}
"""The fit also leans towards these, so that what the games say little about stays sensible."""
GREATEST_OUTCOME = 1.5
"""An army's expected outcome rises towards this as its cost outgrows its enemy's."""
LEANING = 0.7
MOST_STEPS = 5
ROUNDS = 8
NEW_LISTS, GENERATIONS, KEPT_EACH_ROUND = 24, 3, 4
POOL_GAMES, ORDINARY_GAMES = 10, 360
VICTORIES = ("points", "markers", "points", "breakthrough", "points", "losses", "points", "points")
ORDINARY_VICTORIES = ("points", "markers", "breakthrough")
RATIOS = (1, 1.15, 1.3)
UNEVEN = 0.25
WEIGHT_OF_A_BARGAIN = 2
WEIGHT_OF_A_SENSIBLE_LIST = 1
WEIGHT_OF_A_BAD_BUY = 0.5
"""Of a list that nobody would bring. Nobody is cheated if it costs too much."""


def outcome(played):
    """Return how well the list did. The margin says more than who won, where points decide."""
    return played.score - 0.5 + played.lead


def costs_of(key, sorts, logs):
    law = SquareLaw(yardstick_of(key), constants_from(key, logs))
    return np.array([law.cost_of(record_of(key, sort)) for sort in sorts])


def constants_from(key, logs):
    return Constants(**dict(zip(START[key], map(math.exp, logs), strict=True)))


def refit(key, games, logs):
    """Return the constants' logarithms that best explain the games, counting bargains most."""
    sorts = list(dict.fromkeys(sort for one in games for army in one.armies for sort, _ in army))
    column = {sort: number for number, sort in enumerate(sorts)}

    def counts(side):
        cells = [
            (count, row, column[sort]) for row, one in enumerate(games) for sort, count in one.armies[side]
        ]
        values, *places = zip(*cells, strict=True)
        return csr_array((values, places), shape=(len(games), len(sorts)))

    first, second, seen = counts(0), counts(1), np.array(list(map(outcome, games)))
    # The ordinary armies' ratios of points were random, so they alone say how much a ratio matters.
    ratios = np.log([one.bout.ratio for one in games])
    steepness = (ratios @ seen) / (ratios @ ratios) / GREATEST_OUTCOME
    # A rout says little about where the fair price lies, and commanders go by prices too. So a game counts
    # for less the more uneven it now seems.
    costs = costs_of(key, sorts, logs)
    telling = 1 / (1 + (np.log((first @ costs) / (second @ costs)) / UNEVEN) ** 2)
    # A list's games make one row, so that it is judged as a bargain or not by all of them.
    rows = {}
    row_of = np.array([rows.setdefault(one.bout.parts or one.bout.seed, len(rows)) for one in games])
    sensible = one_idea_lists(key)
    if_better = np.array([WEIGHT_OF_A_BARGAIN if isinstance(name, tuple) else 1 for name in rows])
    if_worse = np.array([WEIGHT_OF_A_BAD_BUY if isinstance(name, tuple) else 1 for name in rows])
    if_worse[[name in sensible for name in rows]] = WEIGHT_OF_A_SENSIBLE_LIST
    start = np.log(list(START[key].values()))

    def errors(logs):
        costs = costs_of(key, sorts, logs)
        expected = GREATEST_OUTCOME * np.tanh(steepness * np.log((first @ costs) / (second @ costs)))
        better = np.bincount(row_of, telling * (seen - expected)) / np.sqrt(np.bincount(row_of, telling))
        weight = np.where(better > 0, if_better, if_worse)
        return np.concatenate([better * weight, math.sqrt(LEANING) * (logs - start)])

    return least_squares(
        errors, logs, bounds=(start - 4, start + 3), diff_step=1e-4, ftol=1e-3, max_nfev=MOST_STEPS
    ).x


def one_idea_lists(key):
    return [(Part(sort, 1, 8),) for sort in ONE_IDEA[key].values()]


def fit(workers, key):
    """Return the constants, and the pool."""
    logs, games, pool = np.log(list(START[key].values())), [], []
    for number in range(ROUNDS):
        began, dice = time.monotonic(), random.Random(f"fit {number}")
        arena = Arena(workers, key, constants_from(key, logs))
        found = search(arena, f"fit {number}", NEW_LISTS, GENERATIONS, pool[-2 * KEPT_EACH_ROUND :])
        pool = list(dict.fromkeys([*pool, *found[:KEPT_EACH_ROUND]]))
        sensible = one_idea_lists(key)
        lists = [
            parts
            for parts in (*pool, *dice.sample(sensible, min(12, len(sensible))))
            if arena.is_legal(parts)
        ]
        bouts = [
            Bout(parts, f"fit {dice.random()}", dice.choice(VICTORIES))
            for parts in lists
            for _ in range(POOL_GAMES)
        ]
        bouts += [
            Bout((), f"fit {dice.random()}", dice.choice(ORDINARY_VICTORIES), 1, dice.choice(RATIOS))
            for _ in range(ORDINARY_GAMES)
        ]
        arena.play(bouts)
        games += arena.played
        logs = refit(key, games, logs)
        print(f"{key}, round {number + 1}: {len(games):,} games so far, {time.monotonic() - began:.0f} s")
        for parts in found[:KEPT_EACH_ROUND]:
            scores = [one.score for one in arena.played if one.bout.parts == parts]
            print(f"  {mean(scores):.0%} of {len(scores)}: {kept.in_words(parts)}", flush=True)
    return constants_from(key, logs), pool


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("editions", nargs="*", default=EDITIONS, help=" or ".join(EDITIONS))
    with Pool() as workers:
        for key in parser.parse_args().editions:
            constants, pool = fit(workers, key)
            kept.write(key, {name: float(f"{getattr(constants, name):.3g}") for name in START[key]}, pool)


if __name__ == "__main__":
    main()
