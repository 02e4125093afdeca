"""Looks for a change to each army that would even the game.

Points say how large a change to try. Short trials correct that guess, and the change that is chosen is then
played with fresh seeds, so that its score owes nothing to having been picked.
"""

import math
from collections.abc import Generator
from dataclasses import replace

from kitgen.core.problems import KitgenError
from kitgen.core.rolling import seed_for
from kitgen.jobs.analysis.balance.changes import Change, Changes
from kitgen.jobs.analysis.balance.playing import Players
from kitgen.jobs.analysis.balance.results import Advice, Balance, Chances, Progress
from kitgen.jobs.analysis.balance.tally import chances_of
from kitgen.jobs.analysis.games import Match

_STEEPNESS = 9
"""The log-odds of winning rise by about this much for each step in the logarithm of an army's points."""
_TRIALS = 3
_TRIAL_GAMES = (20, 100)
_FEWEST_TEST_GAMES = 40
_SEEDS_APART = 10**6


def advise(match: Match, result: Balance, crew: Players) -> Generator[Progress, None, tuple[Advice, ...]]:
    if result.is_fair or result.favoured is None:
        return ()
    strong = result.favoured
    searches = [_Search(match, result, crew, side) for side in (1 - strong, strong)]
    found: list[Advice | None] = []
    for search in searches:
        found.append((yield from search.run(_TRIALS)))
    for at, search in enumerate(searches):
        if not any(advice and advice.is_fair for advice in found):
            found[at] = (yield from search.run(0)) or found[at]
    nearer = [one for one in found if one and (one.is_fair or _is_nearer(one, result))]
    return tuple([one for one in nearer if one.is_fair] or nearer)


def _is_nearer(advice: Chances, before: Chances) -> bool:
    """By more than luck."""
    return max(abs(end - 0.5) for end in advice.interval) < abs(before.score - 0.5)


class _Search:
    def __init__(self, match: Match, result: Balance, crew: Players, side: int) -> None:
        self._match, self._result, self._crew, self._side = match, result, crew, side
        self._adding = side != result.favoured
        self._changes = Changes(match.armies[side], match.edition.prices(), 1 if self._adding else -1)
        self._known: list[tuple[float, Chances]] = [(0, result)]
        """Each shift of points that has been played, and how it went."""
        self._tested: set[Change] = set()

    def run(self, trials: int) -> Generator[Progress, None, Advice | None]:
        games, name = self._result.games, self._result.armies[self._side].name
        each = min(max(games // 8, _TRIAL_GAMES[0]), _TRIAL_GAMES[1])
        rounds = [*[each] * trials, max(games // 2, _FEWEST_TEST_GAMES)]
        stage = f"Trying {'more' if self._adding else 'less'} for {name}{' again' * (not trials)}"
        done = 0
        for count in rounds:
            if not (chosen := self._choose()):
                return None
            change, match = chosen
            seed, winners = self._fresh_seed(), []
            for game in self._crew.games(match, seed, count):
                winners.append(game.winner)
                done += 1
                yield Progress(stage, done, sum(rounds))
            seen = chances_of(winners)
            self._known.append((self._changes.shift(change), seen))
        self._tested.add(change)
        return Advice(
            seen.first_wins,
            seen.second_wins,
            seen.draws,
            change=self._changes.in_words(change, name),
            side=self._side,
            points=self._changes.points(change),
            seed=seed,
        )

    def _fresh_seed(self) -> int:
        """Short enough to type, and never that of the first games or of another round."""
        number = 2 * len(self._known) + self._adding
        return self._result.seed + number * _SEEDS_APART + seed_for(self._result.seed, -number) % _SEEDS_APART

    def _choose(self) -> tuple[Change, Match] | None:
        for change in self._changes.nearest(self._even_shift()):
            if change not in self._tested:
                first, second = self._match.armies
                army = self._changes.applied(change)
                try:
                    return change, replace(
                        self._match, armies=(first, army) if self._side else (army, second)
                    )
                except KitgenError:
                    continue  # It is too large for a game, or for its zone.
        return None

    def _even_shift(self) -> float:
        """Each round's own guess, trusted the more for being long and near to even."""
        total = weights = 0.0
        for shift, seen in self._known:
            strong = abs((self._result.favoured or 0) - seen.score)
            share = (strong * seen.games + 0.5) / (seen.games + 1)
            log_odds = math.log(share / (1 - share))
            weight = 1 / (
                1 / (seen.games * share * (1 - share)) + 0.05 + (log_odds / 2) ** 2 + (log_odds / 2) ** 4
            )
            total, weights = total + weight * (shift + log_odds / _STEEPNESS), weights + weight
        # A rout says only that the answer lies further on.
        routs = [shift for shift, seen in self._known if self._is_rout(seen)]
        return max(total / weights, max(routs, default=-1) + 2 / _STEEPNESS)

    def _is_rout(self, seen: Chances) -> bool:
        return abs((self._result.favoured or 0) - seen.score) >= 0.95
