"""Referees and commanders obey a scenario's twists."""

import math

import pytest

from kitgen.core.play.game import Shot
from kitgen.core.play.scoring import points_lost
from kitgen.core.play.twists import Twist
from kitgen.editions.shared.game.conditions import Conditions, arrivals, conditions_in
from kitgen.jobs.analysis.game_story import story_lines
from kitgen.jobs.analysis.turn_summary import TurnSummary
from tests.editions.game.positions import events
from tests.played_games import Referee, army, match_of, sample

PAIRS = [("jendari-collective", "house-baronor"), ("goza", "harkovia")]
RIFLES = "name: Rifles, count: 5, tier: regular, armour: light, weapons: [small arms]"
POST = "name: Post, move: 0, tier: basic, armour: none"


def played(armies, effects, more="", games=3):
    """Return the match and its games, each checked by the tests' own referee."""
    match = match_of(*armies, f"scenario: Twist\nspecial_rules:\n  Twist: {{{effects}}}\n{more}")
    results = [match.play(seed, record=True) for seed in range(games)]
    for result in results:
        Referee(match, result).check()
    return match, results


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("role", ["attacker", "defender"])
def test_the_named_side_goes_first_without_rolling_in_the_first_turn_only(pair, role):
    _, results = played(map(sample, pair), f"first_move: {role}", "turns: 2", games=6)
    for result in results:
        first, second = result.record.turns
        assert (first.first == result.attacker) == (role == "attacker")
        assert (first.rolled_off, second.rolled_off) == (False, True)
    assert any("Turn 1" in line and "goes first" in line for line in story_lines(results[0]))


def test_at_night_riflemen_close_until_they_can_see():
    _, results = played([army("A", RIFLES), army("B", POST)], "sight: 8", "map: {size: [24, 36]}")
    for result in results:
        assert not events(result, Shot, turn=1)
        assert result.winner == 0
        (target,) = [model.deployed for model in result.record.figures if model.side]
        last = result.record.turns[-1].standing
        assert all(math.dist(last[shot.figure], target) <= 8 for shot in events(result, Shot, result.turns))


@pytest.mark.parametrize("pair", PAIRS)
def test_nobody_is_in_the_open_after_dusk(pair):
    _, results = played(
        map(sample, pair), "all_in_cover: true, from_turn: 2", "turns: 3\nmap: {size: [48, 36]}"
    )
    for result in results:
        assert {shot.position for shot in events(result, Shot, turn=1)} == {"open"}
        assert {shot.position for turn in (2, 3) for shot in events(result, Shot, turn)} == {"cover"}


def test_a_column_takes_the_road_to_be_in_time():
    race = """
attacker: A
win_by: breakthrough
turns: 4
map:
  size: [24, 48]
  terrain: [{kind: road, at: [10, 0], size: [3, 48]}]
  zones: {attacker: {edge: south, depth: 6}, defender: {edge: north, depth: 8}}
"""
    armies = [army("A", "name: Column, count: 3, tier: basic, armour: none"), army("B", POST)]
    assert {result.winner for result in played(armies, "road_bonus: 4", race)[1]} == {0}
    assert {result.winner for result in played(armies, "sight: 48", race)[1]} == {1}


@pytest.mark.parametrize("pair", PAIRS)
def test_a_third_of_the_defenders_units_arrive_in_their_turn(pair):
    match, results = played(map(sample, pair), "reserves: 33%, side: defender, from_turn: 3", "turns: 4")
    for result in results:
        defender, record = 1 - result.attacker, result.record
        late = {(model.side, model.unit, model.arrives) for model in record.figures if model.arrives}
        assert {(side, turn) for side, _, turn in late} == {(defender, 3)}
        assert len(late) == round(len(result.sides[defender].units) / 3)
        assert sum(deeds.arrives for deeds in TurnSummary(record, 3).deeds.values()) == len(late)
        assert sum("From reserve" in line for line in story_lines(result)) == len(late)
        lost = points_lost(match.edition.prices(), match.armies[defender], result, defender)
        assert lost == sorted(lost)


@pytest.mark.parametrize(
    ("rules", "strong", "weak"),
    [
        ("polyhedral", RIFLES.replace("5", "12"), POST),
        ("might", "name: Giants, count: 12, might: 30", "name: Post, move: 0, might: 1"),
    ],
)
def test_a_side_with_reserves_to_come_is_not_destroyed(rules, strong, weak):
    armies = [army("A", strong, rules=rules), army("B", f"{weak}, copies: 2", rules=rules)]
    _, results = played(armies, "reserves: 50%, from_turn: 5", "attacker: A\nmap: {size: [24, 24]}")
    for result in results:
        assert not any(result.record.figures[figure].side for figure in result.record.turns[2].standing)
        assert result.turns >= 5
        assert (result.winner, result.sides[1].lost) == (0, 2)


def test_the_twist_that_began_last_holds_and_one_unit_always_deploys():
    twists = [Twist(sight=12, from_turn=4), Twist(sight=24, road_bonus=2), Twist(reserves=0.9, from_turn=2)]
    assert conditions_in(twists, 3) == Conditions(24, False, 2)
    assert conditions_in(twists, 4) == Conditions(12, False, 2)
    assert arrivals([*twists, Twist(reserves=0.5, from_turn=3)], 0, 4) == [2, 2, 2]
