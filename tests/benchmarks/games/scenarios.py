"""Measures how often a made-up scenario is fair for the samples, in games that had no part in making it.

    python -m tests.benchmarks.games.scenarios [EDITION ...] [--count N] [--games N] [--seed N] [--workers N]

The missions take turns. The exit status is 1 if fewer than four scenarios in five score 40% to 60%.
"""

import argparse
import sys
import time
from dataclasses import replace
from statistics import mean

from kitgen.core.resources import shipped_folder
from kitgen.jobs.analysis.balance.results import FAIR
from kitgen.jobs.analysis.games import load_match
from kitgen.jobs.scenarios.making import Effort, ScenarioJob, ScenarioRequest, missions
from tests.benchmarks.games.arena import workers_for_games

PAIRS = {"polyhedral": ("jendari-collective", "house-baronor"), "might": ("goza", "harkovia")}
LEAST_SHARE = 0.8


def measure(task):
    """Return one scenario's score in fresh games, and its row of the table."""
    edition, seed, games = task
    match = load_match(*(shipped_folder("rosters") / f"{name}.yaml" for name in PAIRS[edition]))
    start = time.process_time()
    request = ScenarioRequest(seed, list(missions())[seed % len(missions())])
    job = ScenarioJob(request, match, effort=Effort(checks=0))
    played = sum(1 for _ in job.steps())
    seconds, made = time.process_time() - start, job.result
    score = mean(game.score for game in replace(match, scenario=made.scenario).play_many(seed, range(games)))
    told = made.fairness
    cells = (edition, seed, made.mission.key, played, f"{seconds:.1f} s", f"{told.guess.score:.1%}")
    return score, f"| {' | '.join(map(str, cells))} | {score:.1%} | {' '.join(told.changes)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("editions", nargs="*", metavar="EDITION", default=list(PAIRS))
    parser.add_argument("--count", type=int, default=10, help="scenarios an edition; default: 10")
    parser.add_argument("--games", type=int, default=400, help="fresh games for each; default: 400")
    parser.add_argument("--seed", type=int, default=1, help="the first scenario's; default: 1")
    parser.add_argument("--workers", type=int, help="processes; default: one a core")
    chosen, missed = parser.parse_args(), False
    print(
        "| Edition | Seed | Mission | Trials | Processor | They said | Fresh | Changes |\n" + "|---" * 8 + "|"
    )
    with workers_for_games(chosen.workers) as workers:
        for edition in chosen.editions:
            fair, seeds = 0, range(chosen.seed, chosen.seed + chosen.count)
            for score, row in workers.imap(measure, [(edition, seed, chosen.games) for seed in seeds]):
                fair += FAIR[0] <= score <= FAIR[1]
                print(row, flush=True)
            print(f"| {edition}: {fair} of {chosen.count} are fair |", flush=True)
            missed |= fair < LEAST_SHARE * chosen.count
    sys.exit(missed)


if __name__ == "__main__":
    main()
