"""The errands on which a commander sends its teams, and what every kind of objective must work out."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.editions.shared.game.commander.routes import moves_to, nearest_point, pace_of
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.state import OFF_THE_TABLE, Game, Soldier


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


class Objectives:
    """One side's view of the objectives. This one is for a game that has none."""

    def __init__(self, game: Game, side: int, own: list[Team], foes: list[Team]) -> None:
        """The commander keeps both lists of teams up to date."""
        self.game, self.side, self.own, self.foes = game, side, own, foes

    def think_again(self) -> None:
        """Share out the errands for the turn that is beginning."""

    def errand_of(self, team: Team) -> Errand | None:
        """Return the errand of a team that is about to move, if it has one."""
        return None

    def threat_from(self, foe: Team) -> float:
        """Return how much an enemy team threatens the objectives, from 0 to 1."""
        return 0

    def deciders(self) -> dict[Soldier, float]:
        """Return the enemies who are about to decide the game, with the share of it that hangs on each."""
        return {}

    def nearness(self, team: Team, square: int, radius: float, has_moved: bool = False) -> float:
        """Return 1 for a place that the team stands at, down to 0 for one that it cannot reach in time."""
        game, ground, body, start = self.game, self.game.ground, team.lead.body, team.heart
        if not game.turn and team.soldiers[0].square == OFF_THE_TABLE:
            # It may yet deploy anywhere in its zone.
            zone = ground.field.zones[team.soldiers[0].squad.side].area
            start = ground.square_at(nearest_point(zone, ground.centres[square], 0.5))
        in_hand = game.turns - game.turn + (0 if has_moved else 1) + team.radius / pace_of(body)
        return max(0, 1 - moves_to(ground, body, start, square, radius) / in_hand)
