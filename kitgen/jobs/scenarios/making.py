"""The way in to made-up scenarios.

    request = ScenarioRequest(seed=7, mission="raid", table="4x3ft")    # all but the seed may be left out
    made = draw_scenario(request, edition)                              # no armies and no games
    job = ScenarioJob(request, load_match("a.yaml", "b.yaml"))          # or Match(edition, (roster, roster))
    for progress in job.steps():                                        # one step a game; close it to stop
        ...
    job.result.text                                                     # the YAML, and job.result.fairness

`missions()` and `landscapes()` list the choices. With one worker, the default, no process is started. The
result is the same with any number. A request that cannot be met raises KitgenError before any game.
"""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kitgen.core.edition import Edition
from kitgen.core.play.scenario import Clause, Scenario
from kitgen.core.problems import Problems
from kitgen.core.roster import Roster
from kitgen.jobs.analysis.balance.results import Progress
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.scenarios.catalogue.entries import Landscape, Mission, landscapes, missions
from kitgen.jobs.scenarios.chance import Chance
from kitgen.jobs.scenarios.draft import Draft, draw_draft
from kitgen.jobs.scenarios.evening.fairness import Fairness, fairness_of
from kitgen.jobs.scenarios.evening.search import Effort, Found, find_even_terms
from kitgen.jobs.scenarios.request import ScenarioRequest, read_request
from kitgen.jobs.scenarios.terms import Terms, usual_terms
from kitgen.jobs.scenarios.writing import scenario_text
from kitgen.reading.scenario import read_scenario
from kitgen.reading.source import MemorySource

__all__ = [
    "Effort",
    "MadeScenario",
    "ScenarioJob",
    "ScenarioRequest",
    "draw_scenario",
    "landscapes",
    "missions",
]


@dataclass(frozen=True)
class MadeScenario:
    """A made-up scenario, with what it was drawn from."""

    text: str
    """The whole of its file."""
    scenario: Scenario
    """That file, as it is read."""
    seed: int
    mission: Mission
    landscape: Landscape
    twist: str
    """The twist's name, or "" if it has none."""
    fairness: Fairness | None = None
    """What trial games found, if any were played."""

    @property
    def title(self) -> str:
        return self.scenario.title.text

    @property
    def file_stem(self) -> str:
        """A name for its file, such as the-raid-on-oxley."""
        return "-".join(re.findall(r"[a-z]+", self.title.lower().replace("’", "")))

    def as_json(self) -> dict[str, Any]:
        scenario = self.scenario
        assert scenario.map
        return {
            "seed": self.seed,
            "title": self.title,
            "mission": self.mission.key,
            "landscape": self.landscape.key,
            "twist": self.twist or None,
            "table": [scenario.map.width, scenario.map.depth],
            "turns": scenario.turns,
            "win_by": scenario.win_by,
            "attacker": scenario.attacker.text if scenario.attacker else None,
            "defender": scenario.defender.text if scenario.defender else None,
            "fairness": self.fairness.as_json() if self.fairness else None,
        }


def draw_scenario(
    request: ScenarioRequest, edition: Edition | None = None, sides: tuple[Roster, Roster] | None = None
) -> MadeScenario:
    """Draw a scenario for an edition's rules and any `sides`, attacker first. It plays no games."""
    return _made(usual_terms(_draft(request, edition, sides or ()), sides))


@dataclass
class ScenarioJob:
    """The job of drawing a scenario for a match's armies, and evening it by trial games."""

    request: ScenarioRequest
    match: Match
    attacker: int | None = None
    """The place of the army that must attack. By default the seed chooses, and the games may overrule it."""
    effort: Effort = field(default_factory=Effort)
    result: MadeScenario = field(init=False)
    """At first the scenario as drawn, then the most even so far, and after the last step the checked one."""

    def __post_init__(self) -> None:
        draft = _draft(self.request, self.match.edition, self.match.armies)
        drawn = Chance(self.request.seed, "attacker").between(0, 1)
        self._attackers = (drawn, 1 - drawn) if self.attacker is None else (self.attacker,)
        armies = self.match.armies
        self._starts = [usual_terms(draft, (armies[side], armies[1 - side])) for side in self._attackers]
        self.result = _made(self._starts[0])

    def steps(self, workers: int = 1) -> Generator[Progress, None, None]:
        """Play the games and fill in `result`, yielding the progress after each. A stage may end early."""
        found = yield from find_even_terms(
            self.match.edition, self._starts, self._trial, self.effort, workers, self._keep
        )
        self._keep(found)

    def _keep(self, found: Found) -> None:
        attacker = self._attackers[0 if found.terms.sides is self._starts[0].sides else 1]
        first, second = (army.name for army in self.match.armies)
        names = (f"{first} 1", f"{second} 2") if first == second else (first, second)
        self.result = _made(found.terms, fairness_of(found, names, attacker))

    def _trial(self, terms: Terms) -> Match:
        """Return the match on these terms, as their file gives it, with the attacker as its first army."""
        assert terms.sides
        scenario = _read(scenario_text(terms))
        # Armies of one name must be told apart, or each would attack in half the games.
        attacker, defender = (replace(army, name=str(role)) for role, army in enumerate(terms.sides))
        roles = replace(scenario, attacker=Clause("", attacker.name, attacker.place), defender=None)
        return Match(self.match.edition, (attacker, defender), roles)


def _draft(request: ScenarioRequest, edition: Edition | None, armies: Sequence[Roster]) -> Draft:
    wishes = read_request(request, edition.rules.own_terrain if edition else ())
    return draw_draft(wishes, armies, slows=not edition or bool(edition.content().terrain().slowing))


def _read(text: str) -> Scenario:
    name = "scenario.yaml"
    return read_scenario(MemorySource(Path(name), {name: text.encode()}), Problems())


def _made(terms: Terms, fairness: Fairness | None = None) -> MadeScenario:
    draft = terms.draft
    mission, landscape, seed = draft.mission, draft.landscape, draft.wishes.seed
    origin = f"Made up by kitgen from seed {seed}. Mission: {mission.name}. Landscape: {landscape.name}."
    text = scenario_text(
        terms, [f"{origin} Change whatever you like.", *(fairness.lines() if fairness else ())]
    )
    twist = draft.twist.name if draft.twist else ""
    return MadeScenario(text, _read(text), seed, mission, landscape, twist, fairness)
