"""Each way to win, and each of its ties."""

import pytest

from kitgen.core.play.battlefield import Area, Battlefield, Objective, Zone
from kitgen.core.rolling import Dice
from kitgen.editions.shared.game.conditions import Conditions
from kitgen.editions.shared.game.ground import ground_of
from kitgen.editions.shared.game.state import Game, Kind, Soldier, Squad
from kitgen.editions.shared.game.victory import ByBreakthrough, ByLosses, ByMarkers, ByPoints
from kitgen.editions.shared.harm import Body
from tests.played_games import army, match_of

SIZE = 24
MARKERS = (Objective((5.5, 12.5)), Objective((18.5, 12.5)))
TABLE = Battlefield(SIZE, SIZE, (), (Zone(Area(0, 0, SIZE, 4)), Zone(Area(0, 20, SIZE, 4))), MARKERS)
KIND = Kind(0, Body(6, 3, False, 1), 10)


def game_of(*sides):
    """Each side is a list of units, and each unit a list of its figures' points."""
    squads = [
        [Squad(side, number, len(sides[1 - side])) for number in range(len(sides[side]))] for side in (0, 1)
    ]
    game = Game(ground_of(TABLE, (), Conditions()), squads, 6, Dice(1), lambda: 0)
    for side, units in enumerate(sides):
        for squad, unit in zip(squads[side], units, strict=True):
            squad.soldiers = [Soldier(0, KIND, points, squad) for points in unit]
        for x, soldier in enumerate(game.soldiers(side)):
            game.move(soldier, side * (SIZE - 1) * SIZE + x)
    game.turn = 6
    return game


def kill(game, *figures):
    """Each figure is a side, and a place in that side's army."""
    armies = [game.soldiers(side) for side in (0, 1)]
    for side, number in figures:
        game.wound(armies[side][number], 0, armies[1 - side][0])
        game.remove(armies[side][number])


def put(game, side, *squares):
    for soldier, (x, y) in zip(game.soldiers(side), squares, strict=False):
        game.move(soldier, y * SIZE + x)


@pytest.mark.parametrize(
    ("dead", "by_losses", "by_points"),
    [
        ([], None, None),
        ([(0, 0)], 1, 1),
        ([(1, 1)], 0, 0),
        ([(0, 0), (1, 0), (1, 1)], None, 0),  # A third of each side's figures: 10% against 30% of the points.
        ([(0, 2), (1, 0), (1, 1), (1, 2)], 0, 1),
        ([(0, 0), (1, 1)], 1, None),
    ],
)
def test_losses_and_points_compare_shares_and_equal_shares_draw(dead, by_losses, by_points):
    game = game_of([[10, 20, 70]], [[40, 20, 20], [40, 40, 40]])
    losses, points = ByLosses(game), ByPoints(game)
    kill(game, *dead)
    assert (losses.verdict(), points.verdict()) == ((by_losses, "losses"), (by_points, "points"))


@pytest.mark.parametrize("victory", [ByLosses, ByPoints, ByMarkers, lambda game: ByBreakthrough(game, 1)])
@pytest.mark.parametrize(("dead", "winner"), [([(0, 0)], 1), ([(1, 0)], 0), ([(0, 0), (1, 0)], None)])
def test_destruction_ends_any_game_and_destroying_each_other_draws(victory, dead, winner):
    game = game_of([[10]], [[10]])
    game.turn, judge = 2, victory(game)
    assert not judge.is_over()
    kill(game, *dead)
    assert judge.is_over()
    assert judge.verdict() == (winner, "destruction")


@pytest.mark.parametrize(
    ("first", "second", "dead", "held", "verdict"),
    [
        ([(5, 9)], [], [(0, 3)], (1, 0), (0, "markers")),  # Exactly 3 away holds, and beats losses.
        ([(6, 9)], [], [], (0, 0), (None, "losses")),
        ([(5, 11)], [(5, 13)], [], (0, 0), (None, "losses")),
        ([(5, 11)], [(5, 13), (5, 14)], [], (0, 1), (1, "markers")),
        ([(5, 11)], [(18, 13)], [], (1, 1), (None, "losses")),
        ([(5, 11)], [(18, 13)], [(1, 3)], (1, 1), (0, "losses")),
        ([(5, 11)], [(18, 13)], [(0, 3)], (1, 1), (1, "losses")),
    ],
)
def test_markers_go_to_more_figures_and_even_markers_to_losses(first, second, dead, held, verdict):
    game = game_of([[10] * 4], [[10] * 4])
    judge = ByMarkers(game)
    put(game, 0, *first)
    put(game, 1, *second)
    kill(game, *dead)
    assert (judge.objectives(), judge.verdict()) == (held, verdict)


@pytest.mark.parametrize(
    ("squares", "through"),
    [([(1, 20), (2, 20), (3, 19)], 1), ([(1, 20), (2, 0), (3, 20)], 2), ([(1, 19), (2, 19), (3, 19)], 0)],
)
def test_a_breakthrough_counts_units_and_one_too_few_loses(squares, through):
    game = game_of([[10, 10], [10]], [[10]])
    game.turn, judge = 3, ByBreakthrough(game, 2)
    put(game, 0, *squares)
    assert (judge.objectives(), judge.is_over()) == ((through, 0), through == 2)
    assert judge.verdict() == (0 if through == 2 else 1, "breakthrough")


@pytest.mark.parametrize(
    ("scenario", "decided_by"),
    [(None, "points"), ("scenario: Plain", "losses"), ("scenario: Priced\nwin_by: points", "points")],
)
def test_points_decide_without_a_scenario_and_losses_in_one_that_does_not_say(scenario, decided_by):
    unit = "name: Posts, count: 2, move: 0, tier: basic, armour: none"
    result = match_of(army("A", unit), army("B", unit), scenario).play(1)
    assert (result.winner, result.decided_by) == (None, decided_by)


def test_typed_points_decide_a_game_on_points():
    rifles = "tier: regular, armour: light, weapons: [small arms]"
    armies = [
        army(
            name,
            f"name: Dear, count: 4, points: 400, {rifles}",
            f"name: Cheap, count: 8, points: 8, {rifles}",
        )
        for name in "AB"
    ]
    results = [one for one in match_of(*armies).play_many(1, range(12)) if one.decided_by == "points"]
    lost = [[100 * side.units[0].lost + side.units[1].lost for side in one.sides] for one in results]
    assert len(results) > 6
    assert [one.winner for one in results] == [None if a == b else int(a > b) for a, b in lost]
