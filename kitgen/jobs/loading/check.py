"""Checks any file that is named: a roster, house rules, a scenario or a campaign."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kitgen.core.edition import Edition
from kitgen.core.play.scenario import Scenario
from kitgen.core.play.terrain_names import cover_words
from kitgen.core.problems import KitgenError, Problems, option, quoted
from kitgen.jobs.loading.armies import LoadedArmies, load_armies
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.reading.scenario import read_scenario


def check_files(paths: Sequence[str | Path], rules: str | Path | None = None) -> LoadedArmies:
    """Load any kind of file and gather its problems.

    Only those without errors stay in the result's `others`.
    """
    loaded = load_armies(paths, rules, allow_others=True)
    problems, editions = Problems(), [army.edition for army in loaded.armies]
    problems.add(*loaded.problems)
    # Scenarios come last, since their maps may need the house rules that are named with them.
    for path, kind in sorted(loaded.others.items(), key=lambda other: other[1] == "scenario"):
        try:
            if kind == "house-rules":
                editions.append(load_rules(path, problems))
            elif kind == "campaign":
                # Spares a check of rosters all that replays a campaign.
                from kitgen.jobs.campaign.loading import load_campaign  # noqa: PLC0415

                load_campaign(path, problems)
            elif rules:
                scenario_under_rules(read_scenario(path, problems), load_rules(rules).rules, problems)
            else:
                _check_under_any(read_scenario(path, problems), editions or [load_rules()], problems)
        except KitgenError as error:
            problems.add(*error.problems)
            loaded.failed.append(str(path))
            del loaded.others[path]
    loaded.problems = list(problems)
    return loaded


def _check_under_any(scenario: Scenario, editions: Sequence[Edition], problems: Problems) -> None:
    """Check a scenario under the first of these rules that has all of its terrain."""
    for edition in editions:
        with suppress(KitgenError):
            scenario_under_rules(scenario, edition.rules, problems)
            return
    fullest = max((edition.rules for edition in editions), key=lambda rules: len(rules.own_terrain))
    try:
        scenario_under_rules(_without_own_covers(scenario, problems), fullest, problems)
    except KitgenError as error:
        hint = f" Name them with {option('rules')}."
        raise KitgenError(replace(one, remedy=one.remedy + hint) for one in error.problems) from None


def _without_own_covers(scenario: Scenario, problems: Problems) -> Scenario:
    """Return the scenario without the kinds of cover that only house rules have, and note each."""
    if not scenario.map:
        return scenario
    usual, terrain = cover_words(), []
    for piece in scenario.map.terrain:
        is_own = piece.cover and not usual.find(piece.cover)
        if is_own:
            cause = f"the cover {quoted(piece.cover)} needs house rules that have it"
            problems.note(piece.place, cause, f"To check that they do, name them with {option('rules')}.")
        terrain.append(replace(piece, cover="") if is_own else piece)
    return replace(scenario, map=replace(scenario.map, terrain=tuple(terrain)))
