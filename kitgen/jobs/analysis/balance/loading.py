"""Loads a balance job from the paths that a user gives: two armies, or every army against every other."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations

from kitgen.core import limits
from kitgen.core.problems import KitgenError, Place, Problem, Problems, option, refusal
from kitgen.core.roster import Roster
from kitgen.jobs.analysis.balance.job import BalanceJob, LeagueJob
from kitgen.jobs.analysis.games import Match, load_match
from kitgen.jobs.analysis.rolls import chosen_seed
from kitgen.jobs.loading.armies import Army, load_armies
from kitgen.jobs.loading.combining.armies import have_same_rules, side_named, under_one_rules
from kitgen.reading.scenario import read_scenario
from kitgen.reading.source import FileArgument, Source


def load_balance_job(
    paths: Sequence[FileArgument],
    problems: Problems,
    *,
    scenario: FileArgument | None = None,
    rules: FileArgument | None = None,
    whose: str | None = None,
    games: int = limits.USUAL_GAMES,
    seed: int | None = None,
    advice: bool = True,
) -> BalanceJob | LeagueJob:
    """Return the job for these paths: one pairing for two files, and a league for anything else.

    Warnings go to `problems`.
    """
    if len(paths) == 2 and not any(map(_is_folder, paths)):
        match = load_match(paths[0], paths[1], scenario=scenario, rules=rules, whose=whose, problems=problems)
        return BalanceJob(match, chosen_seed(seed), games, advice)
    divisions = _load_league(paths, problems, scenario=scenario, rules=rules, whose=whose)
    return LeagueJob(divisions, chosen_seed(seed), games)


def _is_folder(path: FileArgument) -> bool:
    return not isinstance(path, Source) and os.path.isdir(path)  # noqa: PTH112 - it never raises


def _load_league(
    paths: Sequence[FileArgument],
    problems: Problems,
    *,
    scenario: FileArgument | None = None,
    rules: FileArgument | None = None,
    whose: str | None = None,
) -> list[list[Match]]:
    """Load the armies, and return every pairing of them, in a list for each set of rules."""
    loaded = load_armies(paths, rules)
    problems.add(*loaded.problems)
    chosen_scenario = read_scenario(scenario, problems) if scenario else None
    problems.raise_errors()
    divisions = []
    for armies in _group_by_rules(loaded.armies, whose, problems):
        matches = []
        for pair in combinations(_with_distinct_names(armies), 2):
            try:
                matches.append(Match(armies[0].edition, pair, chosen_scenario))
                problems.add(*matches[-1].problems())
            except KitgenError as error:
                problems.add(*error.problems)
        divisions.append(matches)
    problems.raise_errors()
    return divisions


def _group_by_rules(armies: Sequence[Army], whose: str | None, problems: Problems) -> list[Sequence[Army]]:
    """Group the armies that follow the same rules, and warn of any that is left with no opponent.

    A whole edition's armies combine their rules if `whose` names one of them, or if no two are the same.
    """
    if len(armies) < 2:
        place = Place(str(armies[0].source) if armies else "kitgen")
        raise refusal(place, "a game takes two armies", "Name its enemy too, or a folder of armies.")
    if len(armies) > limits.LEAGUE_ARMIES:
        cause = f"{len(armies):,} armies are over the limit of {limits.LEAGUE_ARMIES} that may all meet"
        raise refusal(Place(str(armies[0].source.parent)), cause, "Name fewer of them.")
    groups = _grouped(armies, have_same_rules)
    chosen = None if whose is None else armies[side_named(whose, armies)]
    mixed = {army.edition.key for army in armies if len(groups) == len(armies) or army is chosen}
    groups = _grouped(
        armies,
        lambda one, other: have_same_rules(one, other) or {one.edition.key} == {other.edition.key} & mixed,
    )
    if len(groups) == len(armies):
        under_one_rules(armies, None, problems)  # It refuses them, since their editions differ.
    divisions: list[Sequence[Army]] = []
    for group in groups:
        if len(group) == 1:
            problems.add(_left_out(group[0], armies))
        else:
            side = next((at for at, army in enumerate(group) if army is chosen), None)
            divisions.append(under_one_rules(group, side, problems).armies)
    return divisions


def _grouped(armies: Sequence[Army], can_meet: Callable[[Army, Army], bool]) -> list[list[Army]]:
    groups: list[list[Army]] = []
    for army in armies:
        if group := next((group for group in groups if can_meet(group[0], army)), None):
            group.append(army)
        else:
            groups.append([army])
    return groups


def _left_out(alone: Army, armies: Sequence[Army]) -> Problem:
    cause = f"no other army follows the rules of {alone.roster.name}, so it is left out"
    remedy = f"Give them all the same rules with {option('rules')}."
    if sum(army.edition.key == alone.edition.key for army in armies) > 1:
        remedy = f"To combine their house rules, add {option('whose')} and the name of one of the armies."
    return Problem(alone.roster.place, cause, remedy, "warning")


def _with_distinct_names(armies: Sequence[Army]) -> list[Roster]:
    """Return the rosters, with the name of its file added to each whose own name another has too."""
    names = Counter(army.roster.name for army in armies)
    return [
        replace(army.roster, name=f"{army.roster.name} ({army.folder})")
        if names[army.roster.name] > 1
        else army.roster
        for army in armies
    ]
