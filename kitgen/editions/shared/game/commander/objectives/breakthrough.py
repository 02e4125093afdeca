"""Sends an attacker's teams through to the goal, and tells a defender whom to stop."""

from kitgen.core.play.battlefield import Area
from kitgen.editions.shared.game.commander.objectives.errands import Errand, Objectives
from kitgen.editions.shared.game.commander.routes import moves_to, nearest_point
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.state import Game, Soldier
from kitgen.editions.shared.game.victory import ByBreakthrough

_INSIDE_A_GOAL = 2.5
"""How far inside a goal's edge a team makes for."""


class BreakingThrough(Objectives):
    """The attacker's view."""

    def __init__(self, victory: ByBreakthrough, own: list[Team], foes: list[Team]) -> None:
        super().__init__(victory.game, 0, own, foes)
        self._victory, self._errands = victory, dict[Team, Errand]()

    def think_again(self) -> None:
        self._errands = _break_through(self.game, self._victory, self.own)

    def errand_of(self, team: Team) -> Errand | None:
        return self._errands.get(team)


class HoldingTheLine(Objectives):
    """The defender's view."""

    def __init__(self, victory: ByBreakthrough, own: list[Team], foes: list[Team]) -> None:
        super().__init__(victory.game, 1, own, foes)
        self._victory, self._threats = victory, dict[Team, float]()

    def think_again(self) -> None:
        ground = self.game.ground
        for foe in self.foes:
            edge = ground.square_at(nearest_point(self._victory.goal, ground.centres[foe.heart], 0))
            # A unit counts until its last figure falls.
            self._threats[foe] = (
                self.nearness(foe, edge, 1) ** 0.5 / len(foe.soldiers[0].squad.soldiers) ** 0.5
            )

    def threat_from(self, foe: Team) -> float:
        return self._threats.get(foe, 0)

    def deciders(self) -> dict[Soldier, float]:
        victory, shares = self._victory, dict[Soldier, float]()
        for squad in self.game.sides[0] if victory.objectives()[0] >= victory.needed else ():
            through = [one for one in squad.soldiers if victory.is_through(one.at)]
            shares |= {one: 1 / len(through) ** 2 for one in through}
        return shares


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
