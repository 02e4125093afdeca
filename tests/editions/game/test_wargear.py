"""Melee weapons, weapons with few uses, and fliers, in set positions."""

import pytest

from kitgen.core.play.game import Fell, Fight, Hurt, Moved, Shot
from kitgen.editions.polyhedral.firing import Way
from kitgen.editions.polyhedral.game.orders import Fire
from kitgen.editions.shared.game.referee import Move
from tests.editions.game.positions import Position, events, piece, places, row, unit_of
from tests.editions.game.test_referee import refusal, square

WINGS = "special_rules: {Wings: {flies: true}}"
GEAR = """
special_rules: {Wings: {flies: true}, Hardy: {wounds: 2}, Titan: {wounds: 10}}
weapons:
  rocket: {save: 8, harms_large: true, uses: 1}
  twin_rocket: {save: 8, harms_large: true, uses: 2}
  claw: {melee: 20, damage: 2}
  sword: {melee: 20}
"""
DUMMIES = "tier: basic, armour: light, move: 0"
HULK = "type: heavy vehicle, tier: basic, armour: heavy, move: 0, special_rules: [Titan]"
FLIER = "tier: hero, armour: heavy, special_rules: [Wings]"


def weapons_fired(result):
    return [shot.weapon for shot in events(result, Shot) if unit_of(result, shot.figure) == "A0"]


@pytest.mark.parametrize(
    ("carried", "uses"), [("rocket", 1), ("twin rocket", 2), ("2x rocket", 2), ("rocket, twin rocket", 3)]
)
def test_a_weapon_fires_as_often_as_it_has_uses(carried, uses):
    own = {f"tier: regular, armour: light, move: 0, weapons: [{carried}]": [(20, 5)]}
    for result in Position(own, {HULK: [(20, 30)]}, rules=GEAR).play(2):
        assert len(weapons_fired(result)) == uses


def test_a_rocket_is_kept_for_the_tank_and_its_bearer_uses_a_rifle_before_and_after():
    own = {"tier: regular, armour: light, weapons: [small arms, rocket]": [(17, 5)]}
    enemy = {"type: heavy vehicle, tier: basic, armour: heavy, move: 0, points: 300": [(12, 30)]}
    position = Position(own, enemy | {DUMMIES: row(30, 30, 8)}, [piece("hill", 8, 14, 12, 3)], rules=GEAR)
    for result in position.play():
        (rocket,) = (shot for shot in events(result, Shot) if shot.weapon == "rocket")
        assert unit_of(result, rocket.target) == "B0"
        assert "small_arms" in weapons_fired(result)


def test_the_referee_refuses_a_weapon_that_is_used_up():
    own = {"tier: regular, armour: light, weapons: [rocket, twin rocket]": [(20, 5)]}
    position = Position(own, {HULK: [(20, 30)]}, rules=GEAR)
    rocket, way = position.match.edition.rules.weapons["rocket"], Way("open", float("inf"), "")
    assert "no uses left" in refusal(
        position, "declare_fire", lambda a, b: [Fire(a[0], rocket, ((b[0], way),))]
    )


@pytest.mark.parametrize(("weapon", "fate"), [("claw", Fell), ("sword", Hurt)])
def test_a_won_melee_costs_the_weapons_damage(weapon, fate):
    own = {f"tier: basic, armour: none, weapons: [{weapon}]": [(20, 17)]}
    enemy = {"tier: elite, armour: none, move: 0, special_rules: [Hardy]": [(20, 20)]}
    for result in Position(own, enemy, rules=GEAR, turns=1).play(2):
        assert events(result, Fight)
        assert [type(event) for event in events(result, (Fell, Hurt))] == [fate]


def test_a_flier_goes_straight_over_a_wood_and_a_building():
    terrain = [piece("wood", 0, 6, 40, 8), piece("building", 0, 15, 40, 3)]
    for result in Position({FLIER: [(20, 2)]}, {DUMMIES: [(20, 25)]}, terrain, rules=WINGS).play(2):
        assert events(result, Fight, 4)


@pytest.mark.parametrize(
    ("edition", "flier", "guns"),
    [
        ("polyhedral", FLIER, "tier: hero, armour: heavy, move: 0, weapons: [repeater]"),
        ("might", "might: 5, special_rules: [Wings]", "might: 20, move: 0"),
    ],
)
def test_a_flier_under_fire_stays_out_of_the_building_beside_it(edition, flier, guns):
    house = piece("building", 16, 6, 6, 6)
    position = Position({flier: row(17, 13, 4)}, {guns: [(18, 38)]}, [house], edition=edition, rules=WINGS)
    results = position.play(3)
    assert any(events(result, Moved, turn=1) for result in results)
    for result in results:
        assert not any(house.area.holds(*at) for at in places(result, 1))


def test_the_referee_refuses_a_flier_that_lands_indoors():
    position = Position(
        {FLIER: [(18, 13)]}, {DUMMIES: [(18, 38)]}, [piece("building", 16, 6, 6, 6)], rules=WINGS
    )
    assert "out of buildings" in refusal(position, "manoeuvre", lambda a, b: [Move(a[0], square(18, 10))])
