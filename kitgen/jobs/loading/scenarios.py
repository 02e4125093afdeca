"""Checks a scenario against the rules and the armies that will play it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.core.edition import RulesInForce
from kitgen.core.play.scenario import Scenario
from kitgen.core.play.table_checks import table_warnings
from kitgen.core.problems import Problem, Problems, quoted
from kitgen.core.roster import Roster
from kitgen.core.words import count_with_noun
from kitgen.editions.shared.own_terrain import map_under_rules


def scenario_under_rules(
    scenario: Scenario, rules: RulesInForce, problems: Problems, armies: Sequence[Roster] = ()
) -> Scenario:
    """Return the scenario with its map as the rules have it, ready to draw or to play.

    All warnings go to `problems`, as do errors that arise from the two `armies`, if they are given. Raises
    KitgenError for a kind of terrain or of cover that the rules lack.
    """
    if scenario.map:
        field = map_under_rules(scenario.map, rules)
        scenario, breakthrough = replace(scenario, map=field), scenario.win_by == "breakthrough"
        problems.add(
            *table_warnings(field, breakthrough=breakthrough, large_stay_outside=rules.large_stay_outside)
        )
    problems.add(*_idle_twists(scenario, scenario.turns or rules.turns))
    problems.add(*(scenario.problems_with(armies) if armies else ()))
    return scenario


def _idle_twists(scenario: Scenario, turns: int) -> Iterator[Problem]:
    """Yield a warning for each special rule whose effect can never come about."""
    has_no_road = scenario.map and all(piece.kind != "road" for piece in scenario.map.terrain)
    for rule in scenario.special_rules:
        if rule.twist and rule.twist.from_turn > turns:
            lasts = f"the game lasts {count_with_noun(turns, 'turn')}"
            cause = f"{quoted(rule.name)} waits for turn {rule.twist.from_turn}, and {lasts}"
            yield Problem(rule.place, cause, "Lower its from_turn, or raise turns.", "warning")
        if rule.twist and rule.twist.road_bonus and has_no_road:
            cause = f"{quoted(rule.name)} has a road_bonus, and the map has no road"
            yield Problem(rule.place, cause, "Add terrain of the kind road, or remove the bonus.", "warning")
