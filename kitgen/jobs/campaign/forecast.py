"""Forecasts a campaign, by playing each open battle with the armies as they stand.

    job = ForecastJob(loaded)
    for progress in job.steps():          # one step a game; close it to stop
        ...
    job.result.endings

With one worker, the default, it starts no process. The result is the same with any number.
"""

import math
from collections import Counter
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from kitgen.core import limits
from kitgen.core.numbers import format_chance
from kitgen.core.play.campaign.aftermath import battle_seed
from kitgen.core.play.campaign.chances import Outcomes, ending_chances, open_stages
from kitgen.core.play.campaign.chart import DRAW, Campaign, Side, Stage
from kitgen.core.problems import Problems
from kitgen.core.rolling import seed_for
from kitgen.core.words import count_with_noun
from kitgen.jobs.analysis.balance.playing import open_pool
from kitgen.jobs.analysis.balance.results import Progress
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.campaign.fielding import Choices, candidates_for, engage, scenario_of
from kitgen.jobs.campaign.loading import LoadedCampaign

_PLAYING = "Playing the open battles"
_UNSEEN = 0.5
_RARE = Fraction(1, 1000)


def _estimate_in_words(chance: float) -> str:
    """Write a chance that games gave. What they never saw is still not impossible."""
    return format_chance(min(max(Fraction(round(chance, 12)), _RARE), 1 - _RARE))


@dataclass(frozen=True)
class Forecast:
    """The chance of each result of each open battle, and of each ending."""

    campaign: Campaign
    games: int
    """How many were played of each battle."""
    battles: Mapping[str, Outcomes]
    endings: Mapping[str, float]
    caveats: tuple[str, ...]
    """What it takes for granted and leaves out, in sentences."""

    @property
    def endless(self) -> float:
        """The chance that no ending is ever reached."""
        return max(0.0, round(1 - math.fsum(self.endings.values()), 12))

    @property
    def endless_in_words(self) -> str:
        return _estimate_in_words(self.endless)

    def outcomes_in_words(self, battle: str) -> list[str]:
        """Return the chances of the first side's victory, a draw, and the second's."""
        first, second = self.campaign.sides
        return [_estimate_in_words(self.battles[battle][one]) for one in (first, None, second)]

    def branches_in_words(self) -> dict[str, dict[Side | None, str]]:
        """Return the chance that each open battle is left by each of its links, after any draws refought."""
        found = {}
        for name, wins in self.battles.items():
            links = self.campaign.stages[name].links
            if decided := sum(wins[winner] for winner in links):
                found[name] = {winner: _estimate_in_words(wins[winner] / decided) for winner in links}
        return found

    def endings_in_words(self) -> dict[str, str]:
        """Return each ending's chance, as printed."""
        still_open = [stage.name for stage in open_stages(self.campaign) if not stage.links]
        is_certain = len(still_open) == 1 and not self.endless
        return {
            name: format_chance(Fraction(name in still_open))
            if is_certain or name not in still_open
            else _estimate_in_words(chance)
            for name, chance in self.endings.items()
        }

    def as_json(self) -> dict[str, Any]:
        battles = {
            name: {side.faction.name if side else DRAW: chance for side, chance in wins.items()}
            for name, wins in self.battles.items()
        }
        details = {"games": self.games, "battles": battles, "endless": self.endless, "caveats": self.caveats}
        return {"forecast": dict(self.endings), "forecast_details": details}


class _Trial(NamedTuple):
    """One pair of armies' share of a battle's games."""

    battle: Stage
    games: int
    match: Match | None
    """None if a side has nothing to field."""
    walkover: Side | None
    """Who wins in that case."""


@dataclass
class ForecastJob:
    """The job of playing a campaign's open battles. Making one raises KitgenError if that cannot be."""

    loaded: LoadedCampaign
    games: int = limits.FORECAST_GAMES
    choices: Choices = field(default_factory=Choices)
    result: Forecast = field(init=False)

    def __post_init__(self) -> None:
        battles = [stage for stage in open_stages(self.loaded.war.campaign) if stage.links]
        self._trials = [trial for battle in battles for trial in self._trials_of(battle)]

    def _trials_of(self, battle: Stage) -> list[_Trial]:
        """Share a battle's games among the armies that may fight it. For the next battle those are known."""
        loaded, is_next = self.loaded, battle.name == self.loaded.war.campaign.current.name
        choices = self.choices if is_next else Choices(whose=self.choices.whose)
        pairs = list(product(*candidates_for(loaded, battle, choices.armies)))[: 1 if is_next else self.games]
        scenario, trials = scenario_of(loaded, battle), []
        for at, armies in enumerate(pairs):
            met = engage(loaded, battle, scenario, armies, choices, Problems())
            present = [force.army.side for force in met.forces if force.units]
            match = Match(met.edition, met.rosters, met.scenario) if len(present) == 2 else None
            if match:
                match.assumptions()  # What the rules cannot play is refused now, and not in a worker.
            share = len(range(at, self.games, len(pairs)))
            trials.append(_Trial(battle, share, match, present[0] if present else None))
        return trials

    def steps(self, workers: int = 1) -> Generator[Progress, None, None]:
        """Play the games and fill in `result`, yielding the progress after each."""
        campaign = self.loaded.war.campaign
        total, done = sum(trial.games for trial in self._trials if trial.match), 0
        wins: dict[str, dict[Side | None, float]] = {}
        shares = Counter[str]()
        with open_pool(workers, total) as pool:
            for battle, games, match, walkover in self._trials:
                tally = wins.setdefault(battle.name, dict.fromkeys((*campaign.sides, None), 0))
                if not match:
                    tally[walkover] += games
                    continue
                shares[battle.name] += 1
                seed = seed_for(battle_seed(campaign.seed, battle.name), -shares[battle.name])
                for game in pool.games(match, seed, games):
                    tally[None if game.winner is None else campaign.sides[game.winner]] += 1
                    done += 1
                    yield Progress(_PLAYING, done, total)
        self.result = self._solved(wins, self._caveats())
        if self.result.endless:
            # Results that these few games never gave may be the only way out of a loop.
            hopeful = self._solved(
                {
                    name: {one: n or _UNSEEN for one, n in won.items()} if shares[name] else won
                    for name, won in wins.items()
                },
                (
                    *self._caveats(),
                    "A result that never came up counts as half a game, so that the war can end.",
                ),
            )
            self.result = min(self.result, hopeful, key=lambda forecast: forecast.endless)

    def _solved(self, wins: Mapping[str, Outcomes], caveats: tuple[str, ...]) -> Forecast:
        campaign = self.loaded.war.campaign
        battles = {name: {one: n / sum(won.values()) for one, n in won.items()} for name, won in wins.items()}
        return Forecast(campaign, self.games, battles, ending_chances(campaign, battles), caveats)

    def _caveats(self) -> tuple[str, ...]:
        if not self._trials:
            return ()
        war, margin = self.loaded.war, math.ceil(98 / math.sqrt(self.games))
        sentences = [
            f"kitgen played each open battle {count_with_noun(self.games, 'time')} with the armies as they "
            f"stand, so a battle’s chances may be out by {margin} in 100, and an ending’s by more.",
            "It leaves out all losses, promotions and reinforcements to come, the players’ skill, and any "
            "rule, objective or note that is only text.",
        ]
        if len(war.armies) > len(war.campaign.sides):
            sentences.append(
                "The next battle keeps its armies if it is fought again. In the others, a side’s armies "
                "share the games equally, unless the battle names one."
            )
        if not all(trial.match for trial in self._trials):
            sentences.append("An army with nothing to field loses.")
        return tuple(sentences)
