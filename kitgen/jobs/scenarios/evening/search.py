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


class _Climb:
    """A ladder of terms, and what is known of its rungs."""

    def __init__(self, start: Terms, lean: float, fixed: frozenset[str] = frozenset()) -> None:
        self.ladder, self._fixed = ladder_from(start, fixed), fixed
        self.estimate = Estimate(range(min(self.ladder), max(self.ladder) + 1), lean)

    @property
    def is_hopeless(self) -> bool:
        return bool(self.estimate.played) and self.estimate.best_hope() < _HOPELESS

    @property
    def is_sure(self) -> bool:
        """Whether one rung is surely fair."""
        return bool(self.estimate.played) and self.estimate.chance_fair(self.estimate.best()) >= _SURE_ENOUGH

    def round_a_leap(self, near: int, far: int) -> "_Climb":
        """Return a climb from the rung `near`, by other steps than the one to `far`, which does too much."""
        start = self.ladder[near]
        climb = _Climb(start, 0, self._fixed | start.changed_from(self.ladder[far]))
        climb.estimate.add(0, *self.estimate.played[near])
        return climb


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
    climbs = []
    for usual in starts:
        assert usual.sides
        climbs.append(_Climb(usual, lean_of(edition, usual.sides)))
    with open_pool(workers, sum(effort)) as pool:
        while trials < effort.trials and (climb := _next_to_play(climbs)):
            rung, stage = climb.estimate.next_to_try(), Progress(_TRYING, trials, effort.trials)
            chances = yield from _play(
                pool, match_of(climb.ladder[rung]), seed_for(seed, trials), _ROUND, stage
            )
            climb.estimate.add(rung, chances.first_wins + chances.draws / 2, _ROUND)
            trials += _ROUND
            if leap := climb.estimate.leap():
                # The old climb goes, since its estimate smooths the leap and so flatters both sides of it.
                at = climbs.index(climb)
                climbs[at : at + 1] = climb.round_a_leap(*leap), climb.round_a_leap(*leap[::-1])
            keep(_best_of(climbs, trials))
        gave_up = all(climb.is_hopeless for climb in climbs)
        found = replace(_best_of(climbs, trials), gave_up=gave_up)
        if not effort.checks:
            return found
        stage = Progress(_CHECKING, 0, effort.checks)
        chances = yield from _play(pool, match_of(found.terms), seed_for(seed, -1), effort.checks, stage)
    return replace(found, chances=chances)


def _best_of(climbs: Sequence[_Climb], trials: int) -> Found:
    played = (climb for climb in climbs if climb.estimate.played)
    climb = min(played, key=lambda one: one.estimate.expected_miss(one.estimate.best()))
    rung = climb.estimate.best()
    return Found(climb.ladder[rung], climb.estimate.guess(rung), trials)


def _next_to_play(climbs: Sequence[_Climb]) -> _Climb | None:
    """Return the first climb that may hold fair terms, unless it surely does."""
    climb = next((one for one in climbs if not one.is_hopeless), None)
    return None if climb and climb.is_sure else climb


def _play(
    pool: GamePool, match: Match, seed: int, games: int, before: Progress
) -> Generator[Progress, None, Chances]:
    winners = []
    for game in pool.games(match, seed, games):
        winners.append(game.winner)
        yield before._replace(done=before.done + len(winners))
    return Chances(winners.count(0), winners.count(1), winners.count(None))
