"""Measures the prices against their limits, with lists and seeds that had no part in the fit.

    python -m tests.benchmarks.games.limits [EDITION ...] [--only ROW ...] [--seed N]

The exit status is 1 if a limit is missed.
"""

import argparse
import sys
from functools import partial
from statistics import mean

from tests.benchmarks.games import kept
from tests.benchmarks.games.arena import Arena, Bout, shipped_constants, workers_for_games
from tests.benchmarks.games.armies import EDITIONS, ONE_IDEA, POINTS, Part, Sort, one_idea_lists
from tests.benchmarks.games.search import search

FINALISTS = 3
PLAIN = {
    "polyhedral": ("regular riflemen", "veteran riflemen"),
    "might": ("Might 8", "Might 11", "Might 13", "Might 16"),
}


def scores_of(arena, lists, games, seed):
    """Return each list's score, with a different ordinary army in each game."""
    played = arena.play([Bout(parts, f"{seed} {parts} {game}") for parts in lists for game in range(games)])
    return {parts: mean(one.score for one in played if one.bout.parts == parts) for parts in lists}


def best_list(arena, seed):
    """The finalists have different figures. They play fresh games, since a search also selects for luck."""
    found = search(arena, seed, lists=36, generations=5, starts=list(one_idea_lists(arena.key).values()))
    different = {}
    for parts in found:
        different.setdefault(frozenset(part.sort for part in parts), parts)
    scores = scores_of(arena, list(different.values())[:FINALISTS], 500, f"{seed} final")
    notes = [f"{score:.0%}: {kept.in_words(parts)}" for parts, score in scores.items()]
    return max(scores.values()), [f"{len(found)} lists tried", *notes]


def one_idea(arena, seed):
    """Return the worst score of a list of one idea. The worst play again, since they are partly luck."""
    names = {parts: name for name, parts in one_idea_lists(arena.key).items()}
    first = scores_of(arena, list(names), 80, seed)
    ranked = sorted(first, key=first.get)
    again = scores_of(arena, ranked[:FINALISTS], 800, f"{seed} final")
    notes = [
        ", ".join(f"{names[parts]} {score:.0%}" for parts, score in one.items()) for one in (first, again)
    ]
    return min(again.values()), notes


def best_of(lists_for):
    """Return a measure of the best of some lists. The best play again, since they are partly luck."""

    def measure(arena, seed):
        first = scores_of(arena, lists_for(arena.key), 150, seed)
        again = scores_of(arena, sorted(first, key=first.get)[-FINALISTS:], 400, f"{seed} final")
        notes = [
            "; ".join(f"{score:.0%}: {kept.in_words(parts)}" for parts, score in one.items())
            for one in (first, again)
        ]
        return max(again.values()), notes

    return measure


def plain_lists(key):
    """Return plain figures in units of three sizes, which no price can allow for."""
    return [(Part(ONE_IDEA[key][name], 1, size),) for name in PLAIN[key] for size in (4, 8, 12)]


def fighting_lists(key):
    """Return crowds of fast fighters, which a search seldom makes."""
    if key == "might":
        kinds = ((9, "Blademaster"), (12, "Brawler"), (16, "Blademaster"))
        sorts = [Sort(rules=(rule,), might=might, move=move) for might in (3, 6, 10) for move, rule in kinds]
    else:
        names, rules = ("swordsmen", "heroes with swords", "beasts"), ("Fleet", "Jump Pack")
        sorts = [ONE_IDEA[key][name]._replace(rules=(rule,)) for name in names for rule in rules]
    return [(Part(sort, 1, 12),) for sort in sorts]


def fair_pairs(victory, pairs, games):
    def measure(arena, seed):
        played = arena.play([Bout((), f"{seed} {victory} {pair}", victory, games) for pair in range(pairs)])
        scores = [one.score for one in played]
        return mean(0.3 <= score <= 0.7 for score in scores), [
            f"{pairs} pairs, from {min(scores):.0%} to {max(scores):.0%}"
        ]

    return measure


def more_points(points, games, against_itself=False):
    def measure(arena, seed):
        bout = partial(Bout, (), ratio=1.2, points=points, against_itself=against_itself)
        played = arena.play([bout(f"{seed} {game}") for game in range(games)])
        return mean(one.wins for one in played), []

    return measure


def pool(arena, seed):
    """These did have a part in the fit: they are its regression cases."""
    scores = scores_of(arena, list(filter(arena.is_legal, kept.pool_of(arena.key))), 40, seed)
    best = max(scores, key=scores.get)
    return mean(scores.values()), [f"the best, {scores[best]:.0%}: {kept.in_words(best)}"]


ROWS = {
    "search": ("The best list that a fresh search finds", best_list, 0, 0.7),
    "sizes": ("The best plain list, by the size of its units", best_of(plain_lists), 0, 0.7),
    "fighters": ("The best list of fast fighters", best_of(fighting_lists), 0, 0.7),
    "ideas": ("The worst list of one idea", one_idea, 0.25, 1),
    "pairs": ("Ordinary pairs that score 30% to 70%", fair_pairs("points", 30, 50), 0.8, 1),
    "markers": ("The same, under markers", fair_pairs("markers", 100, 100), 0.7, 1),
    "breakthrough": ("The same, under breakthrough", fair_pairs("breakthrough", 100, 100), 0.7, 1),
    "more": ("Games won with 20% more points", more_points(POINTS, 1000), 0.75, 1),
    "copy": (
        "The same, against the army's own copy",
        more_points(POINTS, 1000, against_itself=True),
        0.75,
        1,
    ),
    "large": ("Games won with 20% more than 600 points", more_points(600, 1000), 0.75, 1),
    "larger": ("Games won with 20% more than 800 points", more_points(800, 500), 0.75, 1),
    "pool": ("The fit's pool, on average", pool, 0, 0.6),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("editions", nargs="*", default=EDITIONS, help=" or ".join(EDITIONS))
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--seed", default="1")
    chosen, missed = parser.parse_args(), False
    with workers_for_games() as workers:
        for key in chosen.editions:
            for row in chosen.only:
                title, measure, least, most = ROWS[row]
                figure, notes = measure(Arena(workers, key, shipped_constants(key)), f"limits {chosen.seed}")
                met = least <= figure <= most
                missed |= not met
                limit = f"at least {least:.0%}" if least else f"at most {most:.0%}"
                print(
                    f"{key}: {title}: {figure:.0%} ({limit}{'' if met else '; MISSED'})",
                    *notes,
                    sep="\n    ",
                    flush=True,
                )
    sys.exit(missed)


if __name__ == "__main__":
    main()
