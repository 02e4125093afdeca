"""What should make no difference makes none, and what should help does."""

import math
from dataclasses import replace

import pytest

from kitgen.editions.shared.game.varied_terrain import TABLES, varied_table
from tests.played_games import army, match_of, sample, score

PAIRS = {"polyhedral": ("jendari-collective", "house-baronor"), "might": ("goza", "harkovia")}
STATS = {
    "polyhedral": ("tier: regular, armour: light, weapons: [small arms]", ("regular", "elite")),
    "might": ("might: 10", ("10", "15")),
}
editions = pytest.mark.parametrize("edition", PAIRS)


def squads(edition, name, copies=3):
    return army(name, f"name: Squad, copies: {copies}, count: 4, {STATS[edition][0]}", rules=edition)


def chance_alone(games):
    """The half-width of an even game's 95% interval."""
    return 1.96 * 0.5 / math.sqrt(games)


def losses(result):
    return {side.name: {unit.name: (unit.lost, unit.killed) for unit in side.units} for side in result.sides}


@pytest.mark.slow
@editions
def test_an_army_against_itself_is_even_and_neither_table_edge_is_better(edition):
    results = match_of(squads(edition, "Same"), squads(edition, "Same")).play_many(1, range(300))
    southern = [result.score if result.attacker == 0 else 1 - result.score for result in results]
    assert sum(result.score for result in results) / 300 == pytest.approx(0.5, abs=chance_alone(300))
    assert sum(southern) / 300 == pytest.approx(0.5, abs=chance_alone(300))


@pytest.mark.parametrize(
    ("edition", "scenario"), [*((e, None) for e in PAIRS), ("polyhedral", "siege-of-cabolt")]
)
def test_swapping_the_armies_and_reordering_their_rows_gives_the_very_same_games(edition, scenario):
    match = match_of(*map(sample, PAIRS[edition]), scenario and sample(f"examples/{scenario}"))
    backwards = [
        replace(one, units=tuple(replace(unit, figures=unit.figures[::-1]) for unit in one.units[::-1]))
        for one in match.armies
    ]
    other = replace(match, armies=(backwards[1], backwards[0]))
    for ours, theirs in zip(match.play_many(1, range(4)), other.play_many(1, range(4)), strict=True):
        assert (ours.score, losses(ours)) == (1 - theirs.score, losses(theirs))


@editions
def test_an_extra_unit_helps(edition):
    assert score(match_of(squads(edition, "More", 4), squads(edition, "Fewer")), 60) > 0.5 + chance_alone(60)


@editions
def test_a_better_die_helps(edition):
    better = squads(edition, "Better").replace(*STATS[edition][1])
    assert score(match_of(better, squads(edition, "Usual")), 60) > 0.5 + chance_alone(60)


@editions
def test_cover_helps(edition):
    wall = "{kind: wall, from: [0, 30], to: [36, 30]}"
    scenario = f"scenario: Wall\nattacker: Bare\nmap: {{size: [36, 36], terrain: [{wall}]}}"
    match = match_of(squads(edition, "Walled"), squads(edition, "Bare"), scenario)
    assert score(match, 60) > 0.5 + chance_alone(60)


@editions
def test_a_special_rule_helps(edition):
    rules = f"extends: {edition}\nspecial_rules: {{Tough: {{wounds: 4}}, Keen: {{rerolls: [hits]}}}}"
    tough = squads(edition, "Tough").replace("count: 4", "count: 4, special_rules: [Tough, Keen]")
    assert score(match_of(tough, squads(edition, "Usual"), None, rules), 40) > 0.5 + chance_alone(40)


def test_varied_terrain_is_the_same_from_both_ends():
    tables = [varied_table(number, 48, 6, False) for number in range(TABLES)]
    assert len(set(tables)) == TABLES
    for table in tables:
        pieces = {(piece.kind, *piece.area) for piece in table.terrain}
        assert len(pieces) >= 10
        assert pieces == {(kind, 48 - x - w, 36 - y - d, w, d) for kind, x, y, w, d in pieces}


def test_units_that_differ_only_in_their_points_may_be_listed_either_way_round():
    rows = [f"name: Twins, count: 3, points: {points}, {STATS['polyhedral'][0]}" for points in (10, 90)]
    matches = [match_of(army("A", *order), squads("polyhedral", "B", 2)) for order in (rows, rows[::-1])]
    first, second = ([result.winner for result in match.play_many(1, range(12))] for match in matches)
    assert first == second
