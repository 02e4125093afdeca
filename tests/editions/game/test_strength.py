"""The usual commander beats trivial ones, and plays to the score."""

import math
import random

import pytest

from kitgen.core.play.game import Pairing, Shot
from tests.benchmarks.games.armies import (
    EDITIONS,
    edition_of,
    infantry,
    ordinary_army,
    roster_of,
    scenario_won_by,
)
from tests.editions.game.positions import Position, events, piece, row
from tests.editions.game.trivial_commanders import Rush, StandAndShoot, led_by


@pytest.mark.slow
@pytest.mark.parametrize("key", EDITIONS)
@pytest.mark.parametrize("trivial", [StandAndShoot, Rush])
def test_it_beats_a_trivial_commander_with_the_same_army(key, trivial):
    edition, score, games = edition_of(key), 0, 80
    for number in range(games):
        units = ordinary_army(key, edition.prices(), random.Random(number))
        terms = scenario_won_by("markers" if number % 4 == 0 else "points")
        played = edition.games(Pairing((roster_of("Usual", units), roster_of("Trivial", units)), terms))
        score += led_by(played, 1, trivial).play(number).score
    # Luck alone would do this well less than once in 20.
    assert score / games > 0.5 + 1.65 * 0.5 / math.sqrt(games)


def test_a_much_stronger_side_looks_for_a_hidden_enemy_and_seldom_draws():
    rifles = infantry("regular", "light", "small_arms")
    armies = roster_of("Many", [(rifles, 10)]), roster_of("Few", [(rifles, 3)])
    games = edition_of("polyhedral").games(Pairing(armies))
    assert sum(games.play(seed).winner is None for seed in range(150)) < 30


@pytest.mark.parametrize(("lead", "comes_out"), [(-0.3, True), (0.3, False)])
def test_a_side_presses_when_it_is_losing_and_holds_when_it_is_winning(lead, comes_out):
    """It is hidden behind a hill, and the enemy shoots better."""
    rifles = "tier: regular, armour: light, weapons: [small arms]"
    enemy = {"tier: veteran, armour: light, weapons: [small arms], move: 0": row(18, 30, 4)}
    position = Position({rifles: row(18, 6, 4)}, enemy, [piece("hill", 16, 8, 8, 4)])

    def with_the_lead(commander):
        commander.game.turn = 3
        commander._victory.lead = lambda: lead
        return commander

    led_by(position.games, 0, with_the_lead)
    results = position.games.play(1, record=True), position.games.play(2, record=True)
    assert [bool(events(result, Shot)) for result in results] == [comes_out] * 2
