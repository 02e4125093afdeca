"""Units behave as a player would expect."""

import math
from dataclasses import replace

import pytest

from kitgen.core.play.game import Fight, Moved, Shot
from kitgen.editions.shared.game.commander.exchange import Exchange
from tests.played_games import Referee, army, match_of, sample

RIFLES = "name: Rifles, count: 5, tier: regular, armour: light, weapons: [small arms]"
POST = "name: Post, move: 0, tier: basic, armour: very heavy"


def events(result, kind):
    return [event for turn in result.record.turns for event in turn.events if isinstance(event, kind)]


def recorded(match, games=5):
    return [match.play(seed, record=True) for seed in range(games)]


def test_a_unit_beside_cover_steps_into_it_and_stays():
    scenario = """
scenario: Edge of the wood
attacker: A
map:
  size: [24, 36]
  terrain: [{kind: wood, at: [0, 3], size: [24, 5]}]
  zones: {attacker: {edge: south, depth: 2}, defender: {edge: north}}
"""
    tank = "name: Tank, type: vehicle, move: 0, tier: basic, armour: heavy, weapons: [small arms]"
    for result in recorded(
        match_of(army("A", RIFLES.replace("small arms", "destroyer")), army("B", tank), scenario)
    ):
        wood = result.record.field.terrain[0].area
        for turn in result.record.turns[1:]:
            assert all(
                wood.holds(*at) for n, at in turn.standing.items() if result.record.figures[n].side == 0
            )


def test_units_deploy_in_a_wood_when_the_bunker_is_full():
    scenario = """
scenario: One bunker
attacker: B
map:
  size: [36, 36]
  terrain: [{kind: bunker, at: [4, 30], size: [3, 2]}, {kind: wood, at: [20, 28], size: [14, 6]}]
  zones: {attacker: {edge: south}, defender: {edge: north, depth: 10}}
"""
    armies = (army(name, f"{RIFLES}, copies: 4") for name in "AB")
    for result in recorded(match_of(*armies, scenario)):
        defenders = [model.deployed for model in result.record.figures if model.side == 0]
        bunker, wood = (
            sum(piece.area.holds(*at) for at in defenders) for piece in result.record.field.terrain
        )
        assert bunker >= 5
        assert bunker + wood >= 18


@pytest.mark.parametrize("pair", [("jendari-collective", "house-baronor"), ("goza", "harkovia")])
def test_squares_that_are_rated_together_are_rated_as_each_would_be_alone(pair, monkeypatch):
    across, differences = Exchange.across, []

    def checked(exchange, squares, foes):
        trades = across(exchange, squares, foes)
        differences.extend(
            trade != exchange.at(square, foes) for square, trade in zip(squares, trades, strict=True)
        )
        return trades

    monkeypatch.setattr(Exchange, "across", checked)
    recorded(match_of(*map(sample, pair), "scenario: Flags\nwin_by: markers"))
    assert len(differences) > 500
    assert not any(differences)


def test_hardly_a_figure_stands_under_fire_with_a_wood_one_step_away():
    match = match_of(sample("jendari-collective"), sample("house-baronor"))
    careless = standing = 0
    for result in recorded(match, 8):
        woods = [piece.area for piece in result.record.field.terrain if piece.kind == "wood"]
        for turn in result.record.turns:
            moved = {event.figure for event in turn.events if isinstance(event, Moved)}
            taken = set(turn.standing.values())
            exposed = {e.target for e in turn.events if isinstance(e, Shot) and e.position == "open"}
            standing += len(turn.standing)
            for x, y in (turn.standing[figure] for figure in (exposed - moved) & turn.standing.keys()):
                steps = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - taken
                careless += any(wood.holds(*step) for wood in woods for step in steps)
    assert careless < standing / 200


@pytest.mark.parametrize("pair", [("jendari-collective", "house-baronor"), ("goza", "harkovia")])
def test_figures_end_most_of_their_walk_away_from_where_they_began(pair):
    walked = gained = 0
    for result in recorded(match_of(*map(sample, pair))):
        moves = [move for move in events(result, Moved) if move.manner == "moves"]
        walked += sum(math.dist(move.start, move.end) for move in moves)
        ends = {move.figure: move.end for move in moves}
        gained += sum(math.dist(result.record.figures[figure].deployed, end) for figure, end in ends.items())
    assert gained > 0.5 * walked


def test_nobody_charges_what_it_cannot_hurt():
    rules = "extends: polyhedral\nspecial_rules: {Unbeatable: {melee: 20}}"
    hounds = army("A", "name: Hounds, count: 3, type: beast, tier: basic, armour: none")
    assert all(events(result, Fight) for result in recorded(match_of(hounds, army("B", POST), None, rules)))
    wall = army("B", f"{POST}, special_rules: [Unbeatable]")
    assert not any(events(result, Fight) for result in recorded(match_of(hounds, wall, None, rules)))


def test_a_vehicle_finds_its_way_round_a_building():
    scenario = """
scenario: Detour
attacker: A
win_by: breakthrough
map:
  size: [24, 48]
  terrain: [{kind: building, at: [0, 20], size: [18, 6]}]
  zones: {attacker: {at: [2, 0], size: [4, 4]}, defender: {edge: north}}
"""
    match = match_of(
        army("A", "name: Car, type: vehicle, tier: basic, armour: none"), army("B", POST), scenario
    )
    for result in recorded(match):
        Referee(match, result).check()
        assert result.winner == 0


def test_markers_are_taken_and_beat_losses():
    scenario = "scenario: Flag\nwin_by: markers\nmap: {size: [36, 36], markers: [{at: [18, 18]}]}"
    walkers = army("A", "name: Walkers, count: 5, tier: basic, armour: very heavy")
    guards = army("B", f"{POST}, count: 3, weapons: [small arms]")
    results = recorded(match_of(walkers, guards, scenario))
    assert all(result.winner == 0 for result in results)
    assert any(result.decided_by == "markers" and result.sides[0].lost for result in results)


def test_a_defender_wins_if_too_few_break_through():
    scenario = "scenario: Line\nattacker: A\nwin_by: breakthrough\nturns: 2\nmap: {size: [24, 48]}"
    result = match_of(army("A", RIFLES), army("B", f"{POST}, count: 20"), scenario).play(1)
    assert (result.winner, result.decided_by, result.turns) == (1, "breakthrough", 2)


def test_fire_is_spread_rather_than_wasted():
    heroes = army("A", "name: Heroes, count: 4, tier: hero, armour: none, weapons: [heavy destroyer]")
    mob = army("B", "name: Mob, count: 8, move: 0, tier: basic, armour: none")
    result = match_of(heroes, mob, "scenario: Plain\nturns: 1\nmap: {size: [24, 36]}").play(1, record=True)
    assert len({shot.target for shot in events(result, Shot)}) == 4


def test_cautious_tactics_move_less_than_bold_ones():
    bold = match_of(sample("goza"), sample("harkovia"))
    cautious = replace(bold, tactics=("cautious", "cautious"))
    far = [
        sum(math.dist(m.start, m.end) for r in recorded(one) for m in events(r, Moved))
        for one in (bold, cautious)
    ]
    assert far[1] < 0.8 * far[0]
