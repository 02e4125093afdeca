"""Whole games between two armies. All that plays games comes through `Match`.

    match = load_match("a.yaml", "b.yaml", scenario="road.yaml")    # or Match(edition, (roster, roster))
    result = match.play(seed)                                       # a core.play.game.GameResult
    results = match.play_many(seed, range(400))                     # game n has the seed seed_for(seed, n)
    match.play(results[7].seed, record=True).record                 # the same game again, turn by turn

A match and its results can be pickled. A game depends only on the match and its seed, so games may be shared
among workers in any way. Give a worker many games at a time: the first of a match is the slowest.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kitgen.core import limits
from kitgen.core.edition import Edition
from kitgen.core.play.game import TACTICS, GameResult, Games, Pairing
from kitgen.core.play.scenario import Scenario
from kitgen.core.problems import KitgenError, Problem, Problems
from kitgen.core.rolling import seed_for
from kitgen.core.roster import Roster
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.combining.armies import under_one_rules
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.reading.scenario import read_scenario
from kitgen.reading.source import FileArgument


@dataclass(frozen=True)
class Match:
    """Two armies, their rules and perhaps a scenario, ready to play any number of games.

    Making one raises KitgenError if an army is too large for a game, or for its zone.
    """

    edition: Edition
    armies: tuple[Roster, Roster]
    scenario: Scenario | None = None
    tactics: tuple[str, str] = (TACTICS[0], TACTICS[0])
    """Each side's style, from core.play.game.TACTICS."""

    def __post_init__(self) -> None:
        if errors := [problem for problem in self.problems() if problem.severity == "error"]:
            raise KitgenError(dict.fromkeys(errors))

    def problems(self) -> list[Problem]:
        """Return what is wrong with the armies for this game.

        Once the match is made, there are only warnings.
        """
        too_large = [problem for army in self.armies for problem in _size_errors(army)]
        found = Problems()
        if self.scenario and not too_large:
            scenario_under_rules(self.scenario, self.edition.rules, found, self.armies)
        return too_large or list(found)

    @cached_property
    def _games(self) -> Games:
        return self.edition.games(Pairing(self.armies, self.scenario, self.tactics))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_games"}

    def play(self, seed: int, *, record: bool = False, told: bool = False) -> GameResult:
        """Play one game.

        `record` keeps each turn's events and `told` every die too, which changes nothing.
        """
        return self._games.play(seed, record=record, told=told)

    def play_many(self, seed: int, numbers: Iterable[int]) -> list[GameResult]:
        """Play the games with these numbers, each with its own seed made from `seed`."""
        return [self.play(seed_for(seed, number)) for number in numbers]

    def assumptions(self) -> list[str]:
        """Return what the games take for granted, as sentences.

        Raise KitgenError if they cannot be played.
        """
        return self._games.assumptions()


def _size_errors(army: Roster) -> list[Problem]:
    """Return an error if an army has more figures or weapons than a played game allows."""
    guns = sum(
        weapon.count * figure.count * unit.copies
        for unit in army.units
        for figure in unit.figures
        for weapon in figure.guns
    )
    return [
        Problem(
            army.place,
            f"{count:,} {noun} are over a played game's limit of {limit:,} a side",
            "Play with a part of the army.",
        )
        for count, noun, limit in (
            (army.figure_count, "figures", limits.GAME_FIGURES),
            (guns, "weapons", limits.GAME_WEAPONS),
        )
        if count > limit
    ][:1]


def load_match(
    first: FileArgument,
    second: FileArgument,
    *,
    scenario: FileArgument | None = None,
    rules: FileArgument | None = None,
    whose: str | None = None,
    problems: Problems | None = None,
) -> Match:
    """Load two rosters and a scenario as a match. Warnings go to `problems`.

    If any of the three files is bad, raise KitgenError with the faults of all.
    """
    found, armies, chosen_scenario = Problems(), [], None
    for path in (first, second):
        try:
            armies.append(load_army(path, rules, found))
        except KitgenError as error:
            found.add(*error.problems)
    try:
        chosen_scenario = read_scenario(scenario, found) if scenario else None
    except KitgenError as error:
        found.add(*error.problems)
    found.raise_errors()
    one, other = under_one_rules(armies, whose, found).armies
    match = Match(one.edition, (one.roster, other.roster), chosen_scenario)
    match.assumptions()  # Anything that the rules cannot play is refused now, and not in a worker.
    if problems is not None:
        problems.add(*found, *match.problems())
    return match
