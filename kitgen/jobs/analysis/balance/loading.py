"""From the names that a user gives to the job: two armies, or every army against every other."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from kitgen.core import limits
from kitgen.core.problems import KitgenError, Place, Problems, option, refusal
from kitgen.core.roster import Roster
from kitgen.editions.shared.rulebook import differences
from kitgen.jobs.analysis.balance.job import Balancing, LeagueGames
from kitgen.jobs.analysis.games import Match, load_match
from kitgen.jobs.analysis.rolls import chosen_seed
from kitgen.jobs.loading.armies import Army, load_armies
from kitgen.jobs.loading.same_rules import shared_edition
from kitgen.reading.scenario import read_scenario
from kitgen.reading.source import Named, Source


def load_job(
    paths: Sequence[Named],
    problems: Problems,
    *,
    scenario: Named | None = None,
    rules: Named | None = None,
    games: int = limits.USUAL_GAMES,
    seed: int | None = None,
    advice: bool = True,
) -> Balancing | LeagueGames:
    """Two files are one game. Anything else is a league. Warnings go to `problems`."""
    if len(paths) == 2 and not any(map(_is_folder, paths)):
        match = load_match(paths[0], paths[1], scenario=scenario, rules=rules, problems=problems)
        return Balancing(match, chosen_seed(seed), games, advice)
    return LeagueGames(load_league(paths, problems, scenario=scenario, rules=rules), chosen_seed(seed), games)


def _is_folder(path: Named) -> bool:
    return not isinstance(path, Source) and os.path.isdir(path)  # noqa: PTH112 - it never raises


def load_league(
    paths: Sequence[Named], problems: Problems, *, scenario: Named | None = None, rules: Named | None = None
) -> list[list[Match]]:
    """The pairings under each set of rules."""
    loaded = load_armies(paths, rules)
    problems.add(*loaded.problems)
    terms = read_scenario(scenario, problems) if scenario else None
    problems.raise_errors()
    divisions = []
    for armies in _by_rules(loaded.armies, problems):
        matches = []
        for pair in combinations(_named_apart(armies), 2):
            try:
                matches.append(Match(armies[0].edition, pair, terms))
                problems.add(*matches[-1].problems())
            except KitgenError as error:
                problems.add(*error.problems)
        divisions.append(matches)
    problems.raise_errors()
    return divisions


def _by_rules(armies: Sequence[Army], problems: Problems) -> list[list[Army]]:
    if len(armies) < 2:
        place = Place(str(armies[0].source) if armies else "kitgen")
        raise refusal(place, "a game takes two armies", "Name its enemy too, or a folder of armies.")
    if len(armies) > limits.LEAGUE_ARMIES:
        cause = f"{len(armies):,} armies are over the limit of {limits.LEAGUE_ARMIES} that may all meet"
        raise refusal(Place(str(armies[0].source.parent)), cause, "Name fewer of them.")
    groups: list[list[Army]] = []
    for army in armies:
        if group := next((group for group in groups if _play_alike(group[0], army)), None):
            group.append(army)
        else:
            groups.append([army])
    if len(groups) == len(armies):
        shared_edition(armies)  # It refuses them, and says how their rules differ.
    for alone, *others in groups:
        if not others:
            cause = f"no other army follows the rules of {alone.roster.name}, so it is left out"
            problems.warn(alone.roster.place, cause, f"Give them all the same rules with {option('rules')}.")
    return [group for group in groups if len(group) > 1]


def _play_alike(one: Army, other: Army) -> bool:
    ours, theirs = one.edition, other.edition
    return ours.key == theirs.key and not differences(ours.rules.values, theirs.rules.values)


def _named_apart(armies: Sequence[Army]) -> list[Roster]:
    """Two lists for one faction are told apart by their files."""
    names = Counter(army.roster.name for army in armies)
    return [
        replace(army.roster, name=f"{army.roster.name} ({army.folder})")
        if names[army.roster.name] > 1
        else army.roster
        for army in armies
    ]
