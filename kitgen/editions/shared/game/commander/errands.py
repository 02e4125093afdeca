"""Decides which teams a scenario's objectives need, and where."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kitgen.core.play.battlefield import HOLDING_RANGE, Area
from kitgen.editions.shared.game.commander.routes import moves_to, pace_of
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.state import Game, Soldier
from kitgen.editions.shared.game.victory import ByBreakthrough, ByMarkers, Victory

_INSIDE_A_GOAL = 2.5
"""How far inside a goal's edge a team makes for."""
_KEEPING_ON = 1.5
"""How much a team prefers the marker that it is already making for."""


class Errand(NamedTuple):
    """A place that a team must reach."""

    square: int
    radius: float
    """How near to it a figure must be."""
    share: float
    """The share of the victory that hangs on it."""
    moves_left: float
    """After this turn's."""
    counts: Callable[[complex], bool]
    """Whether a figure at a point counts towards the objective."""


def errands_for(
    game: Game, victory: Victory, side: int, own: list[Team], foes: list[Team], before: dict[Team, Errand]
) -> dict[Team, Errand]:
    """Return the errand of each team that has one, given their errands of the turn `before`."""
    if isinstance(victory, ByMarkers):
        return _hold_markers(game, victory, own, foes, before)
    if isinstance(victory, ByBreakthrough) and side == 0:
        return _break_through(game, victory, own)
    return {}


def in_the_way(game: Game, victory: Victory, side: int, foes: list[Team]) -> dict[Team, float]:
    """Return how much each enemy team threatens the objectives, from 0 to 1."""
    ground, threats = game.ground, {}
    for foe in foes:
        if isinstance(victory, ByMarkers):
            threats[foe] = max(
                _nearness(game, foe, ground.square_at(at), HOLDING_RANGE) for at in victory.markers
            )
        elif isinstance(victory, ByBreakthrough) and side == 1:
            edge = ground.square_at(nearest_point(victory.goal, ground.centres[foe.heart], 0))
            # A unit counts until its last figure falls.
            threats[foe] = _nearness(game, foe, edge, 1) ** 0.5 / len(foe.soldiers[0].squad.soldiers) ** 0.5
    return threats


def deciders(game: Game, victory: Victory, side: int) -> dict[Soldier, float]:
    """Return the enemies whose place is about to decide the game, with the share of it that hangs on each."""
    shares: dict[Soldier, float] = {}
    if isinstance(victory, ByMarkers) and game.turn == game.turns:
        for marker in victory.markers:
            own, foes = (
                [one for one in game.soldiers(either) if victory.is_holding(marker, one.at)]
                for either in (side, 1 - side)
            )
            shares |= dict.fromkeys(foes, 1 / (1 + abs(len(foes) - len(own))) / len(victory.markers))
    elif isinstance(victory, ByBreakthrough) and side == 1 and victory.objectives()[0] >= victory.needed:
        for squad in game.sides[0]:
            through = [one for one in squad.soldiers if victory.is_through(one.at)]
            shares |= {one: 1 / len(through) ** 2 for one in through}
    return shares


def _nearness(game: Game, team: Team, square: int, radius: float) -> float:
    """Return 1 for a place that the team stands at, down to 0 for one that it cannot reach in time."""
    in_hand = game.turns - game.turn + 1 + team.radius / pace_of(team.lead.body)
    return max(0, 1 - moves_to(game.ground, team.lead.body, team.heart, square, radius) / in_hand)


def _hold_markers(
    game: Game, victory: ByMarkers, own: list[Team], foes: list[Team], before: dict[Team, Errand]
) -> dict[Team, Errand]:
    """Send each team, nearest first, where it adds most to the chance of outnumbering the enemy."""
    ground, later, markers = game.ground, game.turns - game.turn, victory.markers
    squares = [ground.square_at(marker) for marker in markers]

    def nearness(team: Team) -> list[float]:
        return [_nearness(game, team, square, HOLDING_RANGE) for square in squares]

    against = [0.0] * len(squares)
    for foe in foes:
        if not later and foe.soldiers[0].squad in game.has_moved:
            for number, marker in enumerate(markers):
                against[number] += sum(victory.is_holding(marker, one.at) for one in foe.soldiers)
            continue
        near = nearness(foe)
        for number, share in enumerate(near):
            against[number] += len(foe.soldiers) * share / (sum(near) or 1)

    def chance(number: int, figures: float) -> float:
        return figures**2 / (figures**2 + (against[number] + 1) ** 2)

    sent, orders = [0] * len(squares), {}
    options = [
        (
            team,
            number,
            near * (_KEEPING_ON if team in before and before[team].square == squares[number] else 1),
        )
        for team in own
        for number, near in enumerate(nearness(team))
        if near
    ]

    def appeal(option: tuple[Team, int, float]) -> float:
        team, number, near = option
        return near * (chance(number, sent[number] + len(team.soldiers)) - chance(number, sent[number]))

    while options:
        team, number, _ = max(options, key=appeal)
        orders[team] = number
        sent[number] += len(team.soldiers)
        options = [option for option in options if option[0] is not team]
    # Those sent to one marker share the credit for it.
    each = [chance(number, figures) / max(1, figures) / len(squares) for number, figures in enumerate(sent)]
    return {
        team: Errand(
            squares[number],
            HOLDING_RANGE,
            each[number] * len(team.soldiers),
            later,
            partial(victory.is_holding, markers[number]),
        )
        for team, number in orders.items()
    }


def _break_through(game: Game, victory: ByBreakthrough, own: list[Team]) -> dict[Team, Errand]:
    """Send every team that can be in time, to arrive together: in the last turn, or now if enough can."""
    ground, goal, later = game.ground, victory.goal, game.turns - game.turn
    inside = min(_INSIDE_A_GOAL, goal.width / 2, goal.depth / 2)
    squares = {team: _way_in(game, team, goal, inside) for team in own}
    journeys = {team: moves_to(ground, team.lead.body, team.heart, squares[team], inside) for team in own}
    by_unit = sorted({one.squad: journeys[team] for team in own for one in team.soldiers}.values())
    if len(by_unit) + len(game.reserves[0]) < victory.needed:
        return {}
    if game.turn and len(by_unit) >= victory.needed and by_unit[victory.needed - 1] <= 1:
        later = 0
    return {
        team: Errand(
            squares[team], max(0, inside - 1), 1 / max(victory.needed, len(own)), later, victory.is_through
        )
        for team in own
        # Its foremost figure is enough, and may be a move ahead. Before deploying, its place is a guess.
        if journeys[team] <= game.turns - game.turn + 2 or not game.turn
    }


def _way_in(game: Game, team: Team, goal: Area, margin: float) -> int:
    """Return the square of the goal that a team should make for. For a large figure it is outdoors."""
    ground = game.ground
    nearest = nearest_point(goal, ground.centres[team.heart], margin)
    square = ground.square_at(nearest)
    barred = ground.obstacles if team.lead.body.stays_outdoors else ground.impassable
    if goal.holds(ground.centres[square].real, ground.centres[square].imag) and not (
        ground.within[square] & barred
    ):
        return square
    allowed = (one for one in ground.squares(goal) if not ground.within[one] & barred)
    return min(allowed, key=lambda one: abs(ground.centres[one] - nearest), default=square)


def nearest_point(area: Area, point: complex, margin: float) -> complex:
    """Return the nearest point that is inside the area by this margin."""
    return complex(
        min(max(point.real, area.x + margin), area.east - margin),
        min(max(point.imag, area.y + margin), area.north - margin),
    )
