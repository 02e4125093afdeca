"""Looks for even terms by trial games, and then measures the chosen terms in fresh ones."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.core.edition import Edition
from kitgen.core.rolling import seed_for
from kitgen.jobs.analysis.balance.playing import GamePool, open_pool
from kitgen.jobs.analysis.balance.results import Chances, Progress
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.scenarios.evening.estimate import Estimate, Guess
from kitgen.jobs.scenarios.evening.ladder import ladder_from, lean_of
from kitgen.jobs.scenarios.terms import Terms

_ROUND = 20
"""The games that are played before the estimate is asked again."""
_SURE_ENOUGH = 0.95
_HOPELESS = 0.05
_TRYING, _CHECKING = "Trying tables", "Checking the table"


class Effort(NamedTuple):
    """The most games that the search may play, and how many, if any, then check its choice."""

    trials: int = 240
    checks: int = 120


@dataclass(frozen=True)
class Found:
    """The most even terms that the search found."""

    terms: Terms
    guess: Guess
    """The attacker's score on them, as the trials suggest it."""
    trials: int
    gave_up: bool = False
    """Whether the trials showed that no terms would do."""
    chances: Chances | None = None
    """How any fresh games on them went, with the attacker as the first army."""


def find_even_terms(
    edition: Edition,
    starts: Sequence[Terms],
    match_of: Callable[[Terms], Match],
    effort: Effort,
    workers: int,
    keep: Callable[[Found], object] = lambda found: None,
) -> Generator[Progress, None, Found]:
    """Search the ladder from each of `starts` in turn, until one holds even terms. Yields after each game.

    `keep` is given the best so far after each round, for a caller that may stop early. The fresh games
    never change the choice, however they go.
    """
    seed, trials = starts[0].draft.wishes.seed, 0
    searched: list[tuple[Estimate, dict[int, Terms]]] = []
    with open_pool(workers, sum(effort)) as pool:
        for usual in starts:
            assert usual.sides
            ladder = ladder_from(usual)
            estimate = Estimate(range(min(ladder), max(ladder) + 1), lean_of(edition, usual.sides))
            searched.append((estimate, ladder))
            while trials < effort.trials and not _is_settled(estimate):
                rung, stage = estimate.next_to_try(), Progress(_TRYING, trials, effort.trials)
                chances = yield from _play(
                    pool, match_of(ladder[rung]), seed_for(seed, trials), _ROUND, stage
                )
                estimate.add(rung, chances.first_wins + chances.draws / 2, _ROUND)
                trials += _ROUND
                keep(_best_of(searched, trials))
            if trials >= effort.trials or estimate.best_hope() >= _HOPELESS:
                break
        gave_up = all(estimate.best_hope() < _HOPELESS for estimate, _ in searched)
        found = replace(_best_of(searched, trials), gave_up=gave_up)
        if not effort.checks:
            return found
        stage = Progress(_CHECKING, 0, effort.checks)
        chances = yield from _play(pool, match_of(found.terms), seed_for(seed, -1), effort.checks, stage)
    return replace(found, chances=chances)


def _best_of(searched: Sequence[tuple[Estimate, dict[int, Terms]]], trials: int) -> Found:
    estimate, ladder = min(searched, key=lambda one: one[0].expected_miss(one[0].best()))
    return Found(ladder[estimate.best()], estimate.guess(estimate.best()), trials)


def _is_settled(estimate: Estimate) -> bool:
    """Whether more games on this ladder would be wasted: one rung is surely fair, or surely none is."""
    if not estimate.played:
        return False
    return estimate.chance_fair(estimate.best()) >= _SURE_ENOUGH or estimate.best_hope() < _HOPELESS


def _play(
    pool: GamePool, match: Match, seed: int, games: int, before: Progress
) -> Generator[Progress, None, Chances]:
    winners = []
    for game in pool.games(match, seed, games):
        winners.append(game.winner)
        yield before._replace(done=before.done + len(winners))
    return Chances(winners.count(0), winners.count(1), winners.count(None))
