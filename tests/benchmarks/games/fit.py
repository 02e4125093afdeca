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
from collections import Counter
from functools import partial
from itertools import chain
from statistics import mean

import numpy as np
from scipy.optimize import least_squares
from scipy.sparse import csr_array

from kitgen.editions.shared.pricing.constants import Constants
from kitgen.editions.shared.pricing.law import LawOfCosts
from tests.benchmarks.games import kept
from tests.benchmarks.games.arena import Arena, Bout, record_of, workers_for_games, yardstick_of
from tests.benchmarks.games.armies import EDITIONS, one_idea_lists
from tests.benchmarks.games.search import SIZES, promising_list, search, variant

SHARED = {
    "far_power": 1, "far_lasting": 1, "near": 0.3, "near_power": 0.5, "near_lasting": 1, "melee": 0.5,
    "melee_power": 0.5, "melee_lasting": 1, "presence": 0.03, "presence_lasting": 1, "mobility": 0.3,
    "flying": 0.15, "far_off": 3, "closing": 1.5, "closing_power": 0.5, "closing_luck": 0.15, "exposed": 0.2,
    "overkill": 2, "charged": 1, "charge_risk": 0.2, "picking": 0.5, "picked_on": 0.3, "least_danger": 0.05,
    "wounds_power": 0.2,
}  # fmt: skip
START = {
    "polyhedral": SHARED
    | {"far_lasting": 1.5, "near_lasting": 1.5, "melee_lasting": 2, "charged": 3, "indoors": 0.2, "unseen": 5}
    | {"first_fire": 0.15, "ram": 0.7, "big_game": 1, "big_game_power": 1, "large": 0.7, "large_lasting": 1}
    | {"far_power": 1.3, "spill": 0.5, "all_round": 0.5, "all_round_lasting": 1},
    "might": SHARED
    | {"far_power": 0.8, "far_lasting": 0.4, "near_power": 0.8, "melee": 0.3, "overkill": 5, "picking": 2}
    | {"picked_on": 1.5, "least_danger": 0.02, "wounds_power": 0.5},
}
"""The fit also leans towards these, so that what the games say little about stays sensible."""
GREATEST_OUTCOME = 1.5
"""An army's expected outcome rises towards this as its cost outgrows its enemy's."""
LEANING = {"polyhedral": 0.7, "might": 1.5}
LONGEST_STEP = 0.4
"""The most that one refit changes a constant's logarithm, since it goes by slopes."""
NUDGE = 1e-4
ROUNDS, LAST_REFITS = {"polyhedral": 14, "might": 18}, 3
REFITS_A_ROUND = {"polyhedral": 1, "might": 3}
"""Each has half the step of the last. In Might, a price that is a tenth out already decides most games."""
NEW_LISTS, PROMISING_LISTS, GENERATIONS, KEPT_EACH_ROUND = 24, 24, 3, 4
LISTS_REPLAYED, POOL_GAMES, ORDINARY_GAMES = 12, 12, 400
VICTORIES = ("points", "markers", "points", "breakthrough", "points", "losses", "points", "points")
ORDINARY_VICTORIES = ("points", "markers", "breakthrough")
RATIOS = (1, 1.15, 1.3)
UNEVEN = 0.25
WEIGHT_OF_A_BARGAIN = WEIGHT_OF_A_SENSIBLE_LIST = {"polyhedral": 2, "might": 1.5}
WEIGHT_OF_A_BAD_BUY = {"polyhedral": 0.5, "might": 0.7}
"""Of a list that nobody would bring. Nobody is cheated if it costs too much."""
SIZE_MATTERS = ("might",)
"""Where units act in turn, a large one is worth more than its figures, and no price can say so.

That edge is fitted too, and set aside. Otherwise any trait that was fielded in large units seems a bargain.
Some last rounds then cap what any list may gain, whatever its units' size.
"""
CAPPING_ROUNDS, FRESH_LISTS, VARIANTS = 6, 64, 48
HEAT_GAMES, FINALISTS, FINAL_GAMES = 30, 20, 150
CAPPED_OUTCOME, WEIGHT_OF_AN_EXCESS = 0.19, 6
"""The outcome of a list that scores about 64%. That is under the limit, since no fit sees every list."""


def outcome(played):
    """Return how well the list did. The margin says more than who won, where points decide."""
    return played.score - 0.5 + played.lead


def log_costs(key, trials, sorts):
    """Return the logarithm of each sort's cost, at each trial's logarithms of the constants."""
    laws = [LawOfCosts(yardstick_of(key), constants_from(key, logs)) for logs in trials]
    records = [record_of(key, sort) for sort in sorts]
    return np.log([[law.cost_of(record) for record in records] for law in laws])


def costs_and_slopes(workers, key, sorts, logs):
    """Return the sorts' costs, and how their logarithms change with those of the constants."""
    trials = [logs, *(logs + NUDGE * np.eye(len(logs)))]
    half = len(sorts) // 2
    now, *nudged = np.hstack(workers.map(partial(log_costs, key, trials), (sorts[:half], sorts[half:])))
    return np.exp(now), (np.array(nudged) - now).T / NUDGE


def constants_from(key, logs):
    return Constants(**dict(zip(START[key], map(math.exp, logs), strict=True)))


def refit(workers, key, games, logs, longest, capped=()):
    """Return the constants' logarithms that best explain the games, counting bargains most.

    The `capped` games count only where a list does better in them than CAPPED_OUTCOME.
    """
    is_capped, games = np.array([False] * len(games) + [True] * len(capped)), [*games, *capped]
    sorts = sorted({sort for one in games for army in one.armies for sort, _ in army}, key=str)
    column = {sort: number for number, sort in enumerate(sorts)}

    def counts(side, weigh=lambda count: count):
        cells = [
            (weigh(count), row, column[sort])
            for row, one in enumerate(games)
            for sort, count in one.armies[side]
        ]
        values, *places = zip(*cells, strict=True)
        return csr_array((values, places), shape=(len(games), len(sorts)))

    first, second, seen = counts(0), counts(1), np.array(list(map(outcome, games)))
    seen -= CAPPED_OUTCOME * is_capped
    # The ordinary armies' ratios of points were random, so they alone say how much a ratio matters.
    ratios = np.log([one.bout.ratio for one in games])
    steepness = (ratios @ seen) / (ratios @ ratios) / GREATEST_OUTCOME
    # A rout says little about where the fair price lies, and commanders go by prices too. So a game counts
    # for less the more uneven it now seems.
    costs, slopes = costs_and_slopes(workers, key, sorts, logs)
    telling = 1 / (1 + (np.log((first @ costs) / (second @ costs)) / UNEVEN) ** 2)
    # A list's games make one row, so that it is judged as a bargain or not by all of them.
    rows = {}
    names = (
        str(one.bout.parts) if apart else one.bout.parts or one.bout.seed
        for one, apart in zip(games, is_capped, strict=True)
    )
    row_of = np.array([rows.setdefault(name, len(rows)) for name in names])
    sensible = one_idea_lists(key).values()
    if_better = np.array([WEIGHT_OF_A_BARGAIN[key] if isinstance(name, tuple) else 1 for name in rows])
    if_worse = np.array([WEIGHT_OF_A_BAD_BUY[key] if isinstance(name, tuple) else 1 for name in rows])
    if_worse[[name in sensible for name in rows]] = WEIGHT_OF_A_SENSIBLE_LIST[key]
    if_better[row_of[is_capped]], if_worse[row_of[is_capped]] = WEIGHT_OF_AN_EXCESS, 0
    start = np.log(list(START[key].values()))
    sizes = [counts(side, lambda count: count * math.log(count)) @ costs for side in (0, 1)]
    larger_units = (sizes[0] / (first @ costs) - sizes[1] / (second @ costs)) * ~is_capped

    def errors(guess):
        step, massing = guess[: len(logs)], sum(guess[len(logs) :])
        after = costs * np.exp(slopes @ step)
        edge = np.log((first @ after) / (second @ after)) + massing * larger_units
        expected = GREATEST_OUTCOME * np.tanh(steepness * edge)
        better = np.bincount(row_of, telling * (seen - expected)) / np.sqrt(np.bincount(row_of, telling))
        weight = np.where(better > 0, if_better, if_worse)
        return np.concatenate([better * weight, math.sqrt(LEANING[key]) * (logs + step - start)])

    limits = np.array([longest] * len(logs) + ([np.inf] if key in SIZE_MATTERS else []))
    best = least_squares(errors, np.zeros(len(limits)), bounds=(-limits, limits), ftol=1e-5).x
    return logs + best[: len(logs)]


def cap_the_best_lists(workers, key, games, logs, pool):
    """Return the constants' logarithms, changed until no list wins too often in large units."""
    capped, leaders = [], pool
    plain = [(part._replace(size=max(SIZES)),) for (part,) in one_idea_lists(key).values()]
    for number in range(CAPPING_ROUNDS):
        dice, arena = random.Random(f"cap {number}"), Arena(workers, key, constants_from(key, logs))
        fresh = [promising_list(key, dice) for _ in range(FRESH_LISTS)]
        fresh += [variant(key, dice.choice(leaders), leaders, dice) for _ in range(VARIANTS)]
        lists = list(filter(arena.is_legal, dict.fromkeys(chain(plain, fresh, leaders))))
        leaders = ranked(arena, ranked(arena, lists, HEAT_GAMES, dice)[:FINALISTS], FINAL_GAMES, dice)
        capped += arena.played
        for halvings in range(1, LAST_REFITS):
            logs = refit(workers, key, games, logs, LONGEST_STEP / 2**halvings, capped)
        report(
            f"{key}, capping round {number + 1}: {len(games) + len(capped):,} games so far", arena, leaders
        )
    return logs


def ranked(arena, lists, games, dice):
    """Play each list against ordinary armies, and return them best first."""
    outcomes = Counter()
    for one in arena.play([Bout(parts, f"cap {dice.random()}") for parts in lists * games]):
        outcomes[one.bout.parts] += outcome(one)
    return [parts for parts, _ in outcomes.most_common()]


def report(heading, arena, lists):
    print(heading)
    for parts in lists[:KEPT_EACH_ROUND]:
        scores = [one.score for one in arena.played if one.bout.parts == parts]
        print(f"  {mean(scores):.0%} of {len(scores)}: {kept.in_words(parts)}", flush=True)


def fit(workers, key):
    """Return the constants, and the pool."""
    logs, games, pool = np.log(list(START[key].values())), [], []
    for number in range(ROUNDS[key]):
        dice = random.Random(f"fit {number}")
        arena = Arena(workers, key, constants_from(key, logs))
        starts = [*pool[-2 * KEPT_EACH_ROUND :], *(promising_list(key, dice) for _ in range(PROMISING_LISTS))]
        found = search(arena, f"fit {number}", NEW_LISTS, GENERATIONS, starts)
        pool = list(dict.fromkeys([*pool, *found[:KEPT_EACH_ROUND]]))
        replayed = (
            dice.sample(lists, min(LISTS_REPLAYED, len(lists)))
            for lists in (pool, list(one_idea_lists(key).values()))
        )
        lists = filter(arena.is_legal, chain(found[:KEPT_EACH_ROUND], *replayed))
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
        for halvings in range(REFITS_A_ROUND[key]):
            logs = refit(workers, key, games, logs, LONGEST_STEP / 2**halvings)
        report(f"{key}, round {number + 1}: {len(games):,} games so far", arena, found)
    for number in range(LAST_REFITS):
        logs = refit(workers, key, games, logs, LONGEST_STEP / 2 ** (number + 1))
    if key in SIZE_MATTERS:
        logs = cap_the_best_lists(workers, key, games, logs, pool)
    return constants_from(key, logs), pool


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("editions", nargs="*", default=EDITIONS, help=" or ".join(EDITIONS))
    with workers_for_games() as workers:
        for key in parser.parse_args().editions:
            constants, pool = fit(workers, key)
            kept.write(key, {name: float(f"{getattr(constants, name):.3g}") for name in START[key]}, pool)


if __name__ == "__main__":
    main()
