"""The balance job, in steps.

    job = Balancing(load_match("a.yaml", "b.yaml"), seed=7)     # or loading.load_job(paths, problems)
    for progress in job.steps():                                # one step a game; close it to stop
        ...
    job.result                                                  # plain data, with as_json()

With one worker, the default, it starts no process. The result is the same with any number.
"""

import statistics
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace

from kitgen.core import limits
from kitgen.core.problems import Place, option, refusal
from kitgen.jobs.analysis.balance.advice import advise
from kitgen.jobs.analysis.balance.playing import players
from kitgen.jobs.analysis.balance.results import Balance, Division, League, Progress, Standing
from kitgen.jobs.analysis.balance.tally import Tally
from kitgen.jobs.analysis.games import Match

_PLAYING = "Playing games"


def _check(games: int, seed: int) -> None:
    if type(games) is not int or not 1 <= games <= limits.GAMES:
        remedy = f"Give a whole number from 1 to {limits.GAMES:,}."
        raise refusal(Place(option("games")), f"{games!r} games cannot be played", remedy)
    if type(seed) is not int or seed < 0:
        raise refusal(Place(option("seed")), f"{seed!r} is not a seed", "Give a whole number from 0 up.")


def _names(match: Match) -> tuple[str, str]:
    first, second = (army.name for army in match.armies)
    return (f"{first} 1", f"{second} 2") if first == second else (first, second)


@dataclass
class Balancing:
    match: Match
    seed: int
    games: int = limits.USUAL_GAMES
    advice: bool = True
    result: Balance = field(init=False)
    """Set once the first games are played, and again with the advice."""

    def __post_init__(self) -> None:
        _check(self.games, self.seed)

    def steps(self, workers: int = 1) -> Generator[Progress, None, None]:
        tally = Tally(self.match)
        with players(workers, self.games) as crew:
            for done, game in enumerate(crew.games(self.match, self.seed, self.games), 1):
                tally.add(game)
                yield Progress(_PLAYING, done, self.games)
            self.result = tally.balance(self.seed, _names(self.match))
            if self.advice:
                advice = yield from advise(self.match, self.result, crew)
                self.result = replace(self.result, advice=advice, advice_sought=True)


@dataclass
class LeagueGames:
    """Each pairing goes just as it would alone, with the same seed."""

    divisions: Sequence[Sequence[Match]]
    seed: int
    games: int = limits.USUAL_GAMES
    result: League = field(init=False)

    def __post_init__(self) -> None:
        _check(self.games, self.seed)

    def steps(self, workers: int = 1) -> Generator[Progress, None, None]:
        total, done, divisions = self.games * sum(map(len, self.divisions)), 0, []
        with players(workers, total) as crew:
            for matches in self.divisions:
                pairings = []
                for match in matches:
                    tally = Tally(match)
                    for game in crew.games(match, self.seed, self.games):
                        tally.add(game)
                        done += 1
                        yield Progress(_PLAYING, done, total)
                    pairings.append(tally.balance(self.seed, _names(match)))
                divisions.append(_division(pairings))
        self.result = League(self.seed, self.games, tuple(divisions))


def _division(pairings: Sequence[Balance]) -> Division:
    scores: dict[tuple[str, int], list[float]] = {}
    for pairing in pairings:
        for side, army in enumerate(pairing.armies):
            scores.setdefault((army.name, army.points), []).append(abs(side - pairing.score))
    standings = (Standing(*army, statistics.fmean(each)) for army, each in scores.items())
    ranked = sorted(standings, key=lambda one: (-one.score, one.name))
    return Division(pairings[0].rules, tuple(ranked), tuple(pairings))
