"""Small positions with one right move."""

import math
from itertools import combinations

import pytest

from kitgen.core.play.game import Fight, Moved, Shot
from tests.editions.game.positions import Position, distance, events, piece, places, row, unit_of
from tests.editions.game.trivial_commanders import led_by
from tests.played_games import army, match_of

RIFLES = "tier: regular, armour: light, weapons: [small arms]"
DUMMIES = "tier: basic, armour: light, move: 0"
TURRET = "type: heavy vehicle, move: 0, tier: regular, armour: heavy, weapons: [small arms]"
SWORDSMEN = "tier: elite, armour: very heavy"


def first_fight(result):
    return min(turn.number for turn in result.record.turns if events(result, Fight, turn.number))


def test_a_swordsman_goes_round_a_wood_when_that_is_quicker():
    wood = piece("wood", 20, 6, 12, 16)
    for result in Position({SWORDSMEN: [(21, 2)]}, {DUMMIES: [(21, 25)]}, [wood]).play():
        assert first_fight(result) <= 5  # Through the wood it is seven moves.


def test_swordsmen_leave_cover_to_reach_riflemen():
    position = Position({SWORDSMEN: row(18, 4, 5)}, {RIFLES: row(18, 22, 4)}, [piece("wood", 15, 0, 10, 6)])
    assert all(first_fight(result) <= 4 for result in position.play())


def test_beasts_take_the_hidden_way_to_a_gun():
    hill = piece("hill", 6, 14, 8, 6)
    gun = "tier: veteran, armour: light, weapons: [repeater]"
    for result in Position(
        {"type: beast, tier: elite, armour: none": [(15, 3)]}, {gun: [(10, 24)]}, [hill]
    ).play():
        assert not events(result, Shot, 1)
        assert first_fight(result) == 2


def test_figures_charge_together_where_none_would_win_alone():
    champion = "tier: elite, armour: very heavy, weapons: [repeater], move: 0"
    for result in Position(
        {"tier: basic, armour: none": row(18, 16, 6)}, {champion: [(20, 19)]}, turns=1
    ).play():
        (fight,) = events(result, Fight)
        assert len(fight.attackers) >= 4


def test_figures_that_would_win_alone_take_one_enemy_each():
    for result in Position(
        {"tier: hero, armour: none": row(18, 16, 3)}, {RIFLES: row(18, 19, 3)}, turns=1
    ).play():
        assert [len(fight.attackers) for fight in events(result, Fight)] == [1, 1, 1]


def test_a_lone_rifleman_does_not_charge_a_monster():
    monster = "type: monster, tier: elite, armour: heavy, move: 0"
    assert not any(
        events(result, Fight) for result in Position({RIFLES: [(20, 17)]}, {monster: [(20, 20)]}).play()
    )


def test_a_vehicle_rams_along_a_file_and_not_at_a_straggler():
    enemy = {DUMMIES: [(20, 14), (20, 16), (20, 18), (26, 10)]}
    for result in Position({"type: vehicle, tier: basic, armour: heavy": [(20, 10)]}, enemy, turns=1).play():
        (ram,) = (move for move in events(result, Moved) if move.manner == "rams")
        assert ram.end[0] == 20.5
        assert ram.end[1] > 18.5


def test_a_vehicle_does_not_ram_through_a_friend():
    own = {"type: vehicle, tier: basic, armour: heavy": [(20, 10)], DUMMIES: [(20, 13)]}
    for result in Position(own, {DUMMIES: [(20, 16)]}, turns=1).play():
        assert all(move.manner != "rams" for move in events(result, Moved))


def test_short_guns_close_in_and_fire_as_soon_as_they_can():
    flamers = "tier: veteran, armour: heavy, weapons: [flamer]"
    position = Position(
        {flamers: row(18, 2, 6)}, {RIFLES: row(19, 26, 3)}, rules="weapons: {flamer: {range: 8, blast: 2}}"
    )
    for result in position.play():
        assert any(shot.weapon == "flamer" for shot in events(result, Shot, 3))


def test_a_short_gun_steps_up_for_a_shot_in_the_last_turn():
    own = {"tier: regular, armour: light, weapons: [grenade]": [(20, 4)]}
    assert all(events(result, Shot) for result in Position(own, {DUMMIES: [(20, 20)]}, turns=1).play(2))


def test_a_crowd_that_must_close_keeps_up_a_full_pace():
    crowd = {f"{SWORDSMEN}, notes: Rank {rank}": row(16, rank, 8) for rank in range(1, 5)}
    for result in Position(crowd, {DUMMIES: row(16, 36, 8)}).play(1):
        fronts = [max(y for _, y in places(result, 3, f"A{unit}")) for unit in range(4)]
        backs = [min(y for _, y in places(result, 3, f"A{unit}")) for unit in range(4)]
        assert max(fronts) >= 21
        assert min(backs) >= 15


def test_a_destroyer_shoots_the_tank_and_leaves_the_riflemen_to_rifles():
    own = {"tier: veteran, armour: heavy, weapons: [heavy destroyer], move: 0": [(20, 2)]}
    for result in Position(own, {TURRET: [(20, 30)], DUMMIES: row(18, 20, 5)}, turns=1).play():
        assert [
            unit_of(result, shot.target) for shot in events(result, Shot) if shot.weapon != "small_arms"
        ] == ["B0"]


def test_a_destroyer_moves_to_see_a_hidden_tank():
    own = {"tier: hero, armour: very heavy, weapons: [heavy destroyer]": [(20, 10)]}
    for result in Position(
        own, {TURRET: [(20, 30)], DUMMIES: row(2, 10, 5)}, [piece("hill", 18, 12, 5, 4)]
    ).play():
        assert [
            unit_of(result, shot.target) for shot in events(result, Shot, 1) if shot.weapon != "small_arms"
        ] == ["B0"]


@pytest.mark.parametrize(("edition", "unit"), [("polyhedral", RIFLES), ("might", "might: 10")])
def test_a_unit_behind_a_hill_steps_out_for_a_shot_in_the_last_turn(edition, unit):
    own, enemy = {unit: row(19, 2, 3)}, {f"{unit}, move: 0": [(20, 36)]}
    position = Position(own, enemy, [piece("hill", 16, 4, 9, 8)], edition=edition, turns=2)
    led_by(position.games, 0, idle_in_the_first_turn)
    for result in position.play():
        assert not events(result, Shot, 1)
        assert any(unit_of(result, shot.figure) == "A0" for shot in events(result, Shot, 2))


def idle_in_the_first_turn(commander):
    best_move = commander.best_move
    commander.best_move = lambda plan: (plan.team.heart, 0) if plan.game.turn == 1 else best_move(plan)
    return commander


def test_riflemen_that_cannot_harm_a_monster_get_indoors():
    house = piece("building", 22, 8, 5, 5)
    enemy = {"type: monster, tier: hero, armour: heavy": [(14, 16)]}
    for result in Position({RIFLES: [(20, 9), (20, 10), (20, 11)]}, enemy, [house]).play():
        assert all(house.area.holds(*at) for at in places(result, 1))


def test_riflemen_with_no_house_get_out_of_a_slow_monsters_reach():
    enemy = {"type: monster, move: 6, tier: hero, armour: heavy": [(20, 24)]}
    for result in Position({RIFLES: row(19, 20, 3)}, enemy).play():
        assert all(distance(at, (20, 24)) > 6.5 for at in places(result, 1))


def test_a_unit_under_fire_steps_into_a_wood_and_stays_there():
    wood = piece("wood", 10, 0, 20, 4)
    for result in Position({RIFLES: row(18, 4, 4)}, {f"{RIFLES}, move: 0": row(18, 34, 4)}, [wood]).play():
        assert all(wood.area.holds(*at) for turn in (1, 2) for at in places(result, turn))


@pytest.mark.parametrize("has_just_left", [False, True])
def test_a_unit_avoids_the_place_that_it_has_just_left(has_just_left):
    position = Position({SWORDSMEN: [(20, 2)]}, {DUMMIES: [(20, 26)]})

    def having_moved(commander):
        (team,) = commander.take_in_new_units()
        team.came_from = 20.5 + 8.5j if has_just_left else None
        return commander

    led_by(position.games, 0, having_moved)
    moving_second = [result for result in position.play(6) if result.record.turns[0].first == 1]
    assert {distance(places(result, 1)[0], (20, 8)) > 3 for result in moving_second} == {has_just_left}


def test_the_one_figure_that_shows_past_a_hill_is_shot_at():
    position = Position(
        {f"{RIFLES}, move: 0": [(20, 2)]}, {DUMMIES: row(14, 30, 7)}, [piece("hill", 8, 26, 12, 3)]
    )
    for result in position.play():
        assert result.record.figures[events(result, Shot, 1)[0].target].deployed == (20.5, 30.5)


def test_a_unit_spreads_out_under_blasts():
    mortar = "tier: hero, armour: very heavy, weapons: [mortar], move: 0"
    position = Position({RIFLES: row(18, 4, 4)}, {mortar: [(20, 34)]}, rules="weapons: {mortar: {blast: 2}}")
    for result in position.play():
        moved = {move.figure: move.end for move in events(result, Moved, 1)}
        stands = [
            moved.get(n, model.deployed) for n, model in enumerate(result.record.figures) if model.side == 0
        ]
        within_a_blast = [pair for pair in combinations(stands, 2) if math.dist(*pair) <= 2]
        assert len(within_a_blast) <= 2  # In a row, it was five.


@pytest.mark.parametrize(
    ("edition", "walkers", "enemy"), [("polyhedral", SWORDSMEN, DUMMIES), ("might", "might: 30", "might: 1")]
)
def test_a_marker_is_reached_in_time_over_a_wall(edition, walkers, enemy):
    terrain = [piece("wall", 0, 6, 40, 0), piece("hill", 0, 30, 40, 4)]
    position = Position(
        {walkers: row(19, 4, 3)},
        {enemy: [(2, 38)]},
        terrain,
        markers=[(20, 26)],
        edition=edition,
        win_by="markers",
        turns=4,
    )
    assert all(result.sides[0].objectives == 1 for result in position.play())


def test_two_units_take_a_marker_each():
    own = {SWORDSMEN: row(18, 4, 3), RIFLES: row(21, 4, 3)}
    terms = {"markers": [(10, 16), (30, 16)], "win_by": "markers", "turns": 4}
    position = Position(own, {DUMMIES: [(2, 38)]}, [piece("hill", 0, 30, 40, 4)], **terms)
    assert all(result.sides[0].objectives == 2 for result in position.play())


def test_an_outnumbered_side_gives_up_one_marker_to_win_the_others():
    """Spread over three markers it would lose them all."""
    own = {f"might: 1, notes: {name}": row(x, 14, 2) for name, x in zip("abcd", (8, 14, 22, 28), strict=True)}
    enemy = {f"might: 60, move: 0, notes: {x}": row(x, 23, 3) for x in (7, 19, 31)}
    terms = {"markers": [(8, 21), (20, 21), (32, 21)], "win_by": "markers", "turns": 3}
    position = Position(own, enemy, edition="might", **terms)
    position.games = led_by(position.games, 1, hold_fire)
    assert [result.winner for result in position.play()] == [0] * 5


def test_the_last_move_goes_to_the_marker_that_decides_the_game():
    """One figure is enough for the marker that all three stand at, and the other needs two."""
    own = {"might: 1": [(12, 20)], "might: 2": row(14, 20, 2)}
    terms = {"markers": [(13, 20), (21, 20)], "win_by": "markers", "turns": 1}
    position = Position(own, {"might: 60, move: 0": [(22, 20)]}, edition="might", **terms)
    position.games = led_by(position.games, 1, hold_fire)
    assert [result.sides[0].objectives for result in position.play()] == [2] * 5


def test_a_unit_deploys_near_its_marker_and_not_in_cover_across_the_table():
    scenario = """
scenario: Far cover
attacker: B
win_by: markers
map:
  size: [48, 36]
  zones: {attacker: {edge: south, depth: 8}, defender: {edge: north, depth: 8}}
  terrain: [{kind: wood, at: [36, 27], size: [9, 7]}]
  markers: [{at: [8, 25]}]
"""
    match = match_of(
        *(army(name, "name: Line, count: 6, might: 10", rules="might") for name in "AB"), scenario
    )
    for seed in range(5):
        figures = match.play(seed, record=True).record.figures
        assert all(math.dist(one.deployed, (8, 25)) < 10 for one in figures if one.side == 0)


def hold_fire(commander):
    commander.activate = lambda ready: iter(())
    return commander


def test_an_attacker_that_can_break_through_now_does_so():
    position = Position(
        {RIFLES: row(19, 25, 3)}, {DUMMIES: row(2, 20, 9)}, goal=(0, 30, 40, 10), win_by="breakthrough"
    )
    assert all((result.winner, result.turns) == (0, 1) for result in position.play())


def test_a_strong_might_figure_strikes_an_enemy_in_cover_rather_than_shoot():
    position = Position(
        {"might: 20": [(20, 15)]},
        {"might: 8": [(20, 20)]},
        [piece("wood", 17, 19, 6, 4)],
        edition="might",
        turns=1,
    )
    for result in position.play():
        assert all(result.record.figures[shot.figure].side for shot in events(result, Shot))
    assert any(events(result, Fight) for result in position.play())


@pytest.mark.parametrize(("units", "move", "rushes"), [(3, 12, True), (1, 12, False), (3, 4, False)])
def test_might_fighters_leave_cover_to_rush_only_if_they_are_many_and_fast(units, move, rushes):
    mob = f"might: 6, move: {move}, special_rules: [Brawler], notes: "
    own = {f"{mob}{x}": row(x, 4, 8) for x in (4, 16, 28)[:units]}
    enemy = {f"might: 10, notes: {x}": row(x, 32, 6) for x in (5, 17, 29)}
    woods = [piece("wood", 0, y, 40, 2) for y in (3, 32)]
    position = Position(own, enemy, woods, edition="might", rules="special_rules: {Brawler: {melee: 1}}")
    assert [bool(events(result, Fight)) for result in position.play()] == [rushes] * 5


def test_a_might_figure_shoots_the_enemy_in_the_open_and_not_its_twin_in_cover():
    enemy = {"might: 2": [(10, 30)], "might: 2, move: 6": [(20, 28)]}
    position = Position(
        {"might: 30, move: 0": [(20, 4)]}, enemy, [piece("wood", 17, 26, 6, 5)], edition="might", turns=1
    )
    targets = [unit_of(one, shot.target) for one in position.play() for shot in events(one, Shot)]
    assert set(targets) - {"A0"} == {"B0"}


def test_a_might_unit_under_fire_acts_before_a_larger_one_that_is_hidden():
    own = {"might: 10": row(30, 4, 2), "might: 11": row(4, 18, 6)}
    position = Position(
        own, {"might: 10, move: 0": row(30, 30, 4)}, [piece("hill", 11, 16, 4, 14)], edition="might", turns=1
    )
    picked = []

    def watched(commander):
        pick = commander.next_unit
        commander.next_unit = lambda waiting: picked.append(squad := pick(waiting)) or squad
        return commander

    led_by(position.games, 0, watched)
    position.play(1)
    assert [squad.number for squad in picked] == [0, 1]


def test_a_vehicle_enters_a_goal_beside_the_building_at_its_edge():
    own, terrain = {"type: vehicle, tier: basic, armour: heavy": [(18, 4)]}, [piece("building", 14, 16, 8, 4)]
    position = Position(
        own, {DUMMIES: row(2, 38, 9)}, terrain, goal=(12, 16, 12, 8), win_by="breakthrough", turns=3
    )
    assert all(result.winner == 0 for result in position.play())


@pytest.mark.parametrize("size", [1, 2])
def test_a_figure_steps_right_into_a_tiny_goal(size):
    terms = {"goal": (16, 20, size, size), "win_by": "breakthrough"}
    for x in (4, 16, 30):
        position = Position(
            {RIFLES: [(x, 12)]}, {TURRET.replace(", weapons: [small arms]", ""): [(2, 38)]}, **terms
        )
        assert position.play(1)[0].winner == 0


def test_nobody_falls_back_through_a_building():
    own, enemy = {"type: beast, tier: basic, armour: none": [(11, 12)]}, {TURRET: [(11, 11)]}
    position = Position(own, enemy, [piece("building", 2, 13, 30, 2)], rules="melee: {push_back: 6}", turns=1)
    falls = [
        move for result in position.play() for move in events(result, Moved) if move.manner == "falls back"
    ]
    assert falls
    assert all(move.end[1] < 15 for move in falls)
