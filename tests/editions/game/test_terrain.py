"""Played games obey every kind of terrain."""

import random

import pytest

from kitgen.core.play.battlefield import Area, Battlefield, Terrain, TerrainKind, Zone
from kitgen.core.play.game import Shot
from kitgen.editions.shared.game.conditions import Conditions
from kitgen.editions.shared.game.ground import Ground
from kitgen.editions.shared.harm import COVER, OPEN, Body
from tests.editions.game.positions import events
from tests.played_games import Referee, army, match_of, sample

WALKER, VEHICLE, FLIER = Body(6, 3, False, 1), Body(9, 9, True, 1), Body(6, 6, False, 1, flies=True)
POST = "name: Post, move: 0, tier: basic, armour: very heavy"
EVERY_KIND = """
scenario: Every kind
win_by: markers
map:
  size: [40, 36]
  terrain:
    - {kind: river, at: [0, 16], size: [40, 3]}
    - {kind: road, at: [18, 0], size: [3, 36]}
    - {kind: impassable, at: [4, 4], size: [9, 6]}
    - {kind: impassable, at: [26, 21], size: [14, 2]}
    - {kind: crater, at: [27, 7], size: [5, 5]}
    - {kind: ruins, at: [6, 26], size: [7, 6]}
    - {kind: building, at: [23, 28], size: [5, 4]}
    - {kind: wall, from: [13, 3], to: [17, 12]}
    - {kind: wall, from: [30, 32], to: [38, 27]}
  markers: [{at: [8, 13]}, {at: [19, 18]}, {at: [33, 25]}]
"""


def ground_with(*terrain, own_kinds=()):
    whole = Zone(Area(0, 0, 20, 20))
    return Ground(Battlefield(20, 20, terrain, (whole, whole), own_kinds=own_kinds), (), Conditions())


def square(x, y):
    return y * 20 + x


def test_a_river_slows_except_at_a_ford():
    ground = ground_with(Terrain("river", Area(0, 8, 20, 3)), Terrain("road", Area(9, 0, 2, 20)))
    assert ground.can_move(square(9, 6), square(9, 12), WALKER)
    assert not ground.can_move(square(12, 6), square(12, 12), WALKER)
    assert not ground.can_move(square(9, 7), square(12, 11), WALKER)
    assert ground.can_move(square(12, 6), square(12, 9), WALKER)


def test_only_a_flier_crosses_impassable_ground_and_nobody_stops_on_it():
    ground = ground_with(Terrain("impassable", Area(0, 8, 20, 2)))
    bodies = WALKER, VEHICLE, FLIER
    assert [ground.can_move(square(5, 7), square(5, 10), body) for body in bodies] == [False, False, True]
    assert not any(ground.can_move(square(5, 7), square(5, 8), body) for body in bodies)
    assert ground.view(square(5, 7), square(5, 10)) == OPEN


@pytest.mark.parametrize(("falls", "behind", "before"), [(False, (10, 9), (9, 10)), (True, (10, 10), (9, 9))])
def test_a_slanting_wall_covers_only_those_behind_it(falls, behind, before):
    ground = ground_with(Terrain("wall", Area(5, 5, 10, 10), falls=falls))
    viewer = square(2, 2 if falls else 17)
    assert ground.view(viewer, square(*behind)) == COVER
    assert ground.view(viewer, square(*before)) == OPEN
    assert ground.view(viewer, square(14, 14 if falls else 5)) == OPEN


@pytest.mark.parametrize("slows", [False, True])
@pytest.mark.parametrize("hides", [False, True])
@pytest.mark.parametrize("gives", ["open", "cover"])
def test_a_clubs_own_kind_does_what_it_says(slows, hides, gives):
    kind = TerrainKind("fungus", slows, hides, gives)
    ground = ground_with(Terrain("fungus", Area(0, 8, 20, 2)), own_kinds=(kind,))
    assert ground.can_move(square(5, 6), square(5, 11), WALKER) != slows
    assert (ground.view(square(5, 6), square(5, 11)) >= ground.hidden) == hides
    assert ground.positions[ground.view(square(5, 6), square(5, 8))] == gives


def test_a_way_round_is_found_whenever_there_is_one():
    chance = random.Random(1)
    for _ in range(40):
        sizes = [chance.choice([(9, 1), (1, 9), (4, 4)]) for _ in range(7)]
        areas = [Area(chance.randint(0, 20 - x), chance.randint(0, 20 - y), x, y) for x, y in sizes]
        ground = ground_with(*(Terrain("impassable", area) for area in areas))
        free = set(ground.zones[0])
        reached = [goal := chance.choice(sorted(free))]
        for one in reached:
            beside = [near for near in ground.ring(one)[:4] if abs(near - one) in (1, 20) and near in free]
            reached += [near for near in beside if near not in reached]
        at = reached[-1]
        for _ in range(20):
            bend = ground.way_round(at, goal, VEHICLE)[0]
            assert not ground.crossed(at, bend)
            at = bend
        assert at == goal


@pytest.mark.parametrize(
    ("rules", "runner", "post"),
    [
        ("polyhedral", "type: vehicle, tier: basic, armour: none", POST),
        ("polyhedral", "count: 5, move: 9, tier: basic, armour: none", POST),
        ("might", "count: 5, move: 9, might: 20", "name: Post, move: 0, might: 1"),
    ],
)
def test_a_unit_walks_away_from_its_goal_to_get_out_of_a_dead_end(rules, runner, post):
    scenario = """
scenario: Dead end
attacker: A
win_by: breakthrough
turns: 10
map:
  size: [36, 40]
  terrain:
    - {kind: impassable, at: [8, 20], size: [20, 2]}
    - {kind: impassable, at: [8, 8], size: [2, 12]}
    - {kind: impassable, at: [26, 8], size: [2, 12]}
    - {kind: hill, at: [0, 31], size: [36, 1]}
  zones: {attacker: {at: [15, 15], size: [6, 4]}, defender: {edge: north}}
"""
    match = match_of(
        army("A", f"name: Runners, {runner}", rules=rules), army("B", post, rules=rules), scenario
    )
    for seed in range(4):
        result = match.play(seed, record=True)
        Referee(match, result).check()
        assert result.winner == 0


@pytest.mark.parametrize("pair", [("jendari-collective", "house-baronor"), ("goza", "harkovia")])
def test_games_over_every_kind_keep_to_the_rules(pair):
    match = match_of(*map(sample, pair), EVERY_KIND)
    for seed in range(4):
        result = match.play(seed, record=True)
        Referee(match, result).check()
        assert any(shot.position == "cover" for shot in events(result, Shot))
