"""Estimates the attacker's chance on every rung of a ladder of handicaps, from games on a few of them.

The chances, as log-odds, are a Gaussian process: a line of unknown height and slope, plus a random walk,
since one step may do far more than the next. Games on any rung so inform the others, and nearer ones most.
"""

import math
from statistics import NormalDist
from typing import NamedTuple

from kitgen.jobs.analysis.balance.results import FAIR

_DOUBT_OF_HEIGHT = 1.5
_SLOPE, _DOUBT_OF_SLOPE = 0.4, 0.15
"""What a step up the ladder usually adds."""
_DOUBT_OF_A_STEP = 0.35
_FAIR_LOG_ODDS = math.log(FAIR[1] / FAIR[0])
_A_LEAP = 0.45
"""A rise in score from one rung to the next that no random walk would make."""
_OPTIMISM = 0.75
"""The standard deviations by which a rung may be more even than it seems, and so worth a try."""
_NEWTON_STEPS = 6
_DIGITS = 9
"""Merits are rounded, so that no choice hangs on a machine's last digit."""
_PER_HANDICAP = 0.004
"""A slight preference for the mission as it was written."""


class Guess(NamedTuple):
    """What trial games suggest of one side's score."""

    score: float
    low: float
    high: float
    """The true score is from `low` to `high`, 19 times in 20."""
    chance_fair: float

    def for_the_enemy(self) -> "Guess":
        return Guess(1 - self.score, 1 - self.high, 1 - self.low, self.chance_fair)


class Estimate:
    """What is known of each rung. Rung 0 is the mission's own terms, and higher ones help the attacker."""

    def __init__(self, rungs: range, lean: float) -> None:
        """`lean` is a guess at the attacker's log-odds on rung 0."""
        self._rungs, self._lean = rungs, lean
        self.played: dict[int, tuple[float, int]] = {}
        """The attacker's points and the games, on each rung that has been tried."""
        self._beliefs = self._fitted()

    def add(self, rung: int, points: float, games: int) -> None:
        before = self.played.get(rung, (0, 0))
        self.played[rung] = before[0] + points, before[1] + games
        self._beliefs = self._fitted()

    def _fitted(self) -> dict[int, NormalDist]:
        """Fit by Newton's method, since how much a rung's games say depends on its chance."""
        near = dict.fromkeys(self.played, 0.0)
        for _ in range(_NEWTON_STEPS):
            beliefs = self._fitted_near(near)
            near = {rung: beliefs[rung].mean for rung in near}
        return beliefs

    def _fitted_near(self, near: dict[int, float]) -> dict[int, NormalDist]:
        """Start from the prior, and take in each rung's games as one noisy reading of log-odds near these."""
        rungs = self._rungs
        mean = {rung: self._lean + _SLOPE * rung for rung in rungs}
        shared = {(one, other): _prior_covariance(one, other) for one in rungs for other in rungs}
        for tried, (points, games) in sorted(self.played.items()):
            chance = _chance_at(near[tried])
            noise = 1 / (games * chance * (1 - chance))
            reading = near[tried] + (points - games * chance) * noise
            surprise, doubt = reading - mean[tried], shared[tried, tried] + noise
            gain = {rung: shared[rung, tried] / doubt for rung in rungs}
            mean = {rung: mean[rung] + gain[rung] * surprise for rung in rungs}
            shared = {(one, to): was - gain[one] * shared[tried, to] for (one, to), was in shared.items()}
        return {rung: NormalDist(mean[rung], math.sqrt(shared[rung, rung])) for rung in rungs}

    def next_to_try(self) -> int:
        """Return the rung that may well be the most even. Doubt counts in a rung's favour."""

        def unevenness(rung: int) -> float:
            belief = self._beliefs[rung]
            return round(abs(belief.mean) - _OPTIMISM * belief.stdev + _PER_HANDICAP * abs(rung), _DIGITS)

        return min(self._rungs, key=unevenness)

    def best(self) -> int:
        """Return the tried rung that is expected to be the most even.

        One where a side won every game comes last: a step can put the goal out of reach.
        """
        contested = [rung for rung, (points, games) in self.played.items() if 0 < points < games]
        return min(sorted(contested or self.played), key=self.expected_miss)

    def leap(self) -> tuple[int, int] | None:
        """Return two rungs, the more even first, if the one step between them is huge or leaps over fair."""
        scores = {rung: points / games for rung, (points, games) in self.played.items()}
        for rung, low in sorted(scores.items()):
            high = scores.get(rung + 1, 0)
            if (low < FAIR[0] and high > FAIR[1]) or high - low > _A_LEAP:
                return (rung, rung + 1) if low + high > 1 else (rung + 1, rung)
        return None

    def expected_miss(self, rung: int) -> float:
        """Return the mean square of a rung's log-odds, which is 0 for a game that is surely even."""
        return round(self._beliefs[rung].mean ** 2 + self._beliefs[rung].variance, _DIGITS)

    def chance_fair(self, rung: int) -> float:
        """Return how likely it is that a rung's true score is a fair one."""
        belief = self._beliefs[rung]
        return round(belief.cdf(_FAIR_LOG_ODDS) - belief.cdf(-_FAIR_LOG_ODDS), _DIGITS)

    def guess(self, rung: int) -> Guess:
        """Return what is known of the attacker's score on a rung."""
        log_odds = map(self._beliefs[rung].inv_cdf, (0.5, 0.025, 0.975))
        score, low, high = (round(_chance_at(odds), _DIGITS) for odds in log_odds)
        return Guess(score, low, high, self.chance_fair(rung))

    def best_hope(self) -> float:
        """Return the chance of being fair of the rung that has most."""
        return max(map(self.chance_fair, self._rungs))


def _chance_at(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


def _prior_covariance(one: int, other: int) -> float:
    steps_in_common = min(abs(one), abs(other)) if one * other > 0 else 0
    return _DOUBT_OF_HEIGHT**2 + _DOUBT_OF_SLOPE**2 * one * other + _DOUBT_OF_A_STEP**2 * steps_in_common
