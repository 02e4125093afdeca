"""Finds the enemy that a team should go after, and how near it should go."""

from cmath import rect
from dataclasses import dataclass
from math import hypot, tau

from kitgen.editions.shared.game.commander.exchange import Exchange, Foe, Trade
from kitgen.editions.shared.game.commander.routes import moves_to, pace_of
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.commander.weights import Weights
from kitgen.editions.shared.game.ground import TOUCHING, Ground
from kitgen.editions.shared.game.state import Game
from kitgen.editions.shared.harm import COVER, OPEN

_IDLE = 0.2
"""A team is idle if it does less than this share of the harm that it could do elsewhere."""
_A_CHARGE = 0
"""Stands for the range of a charge."""
_BEARINGS = [rect(1, tau * way / 16) for way in range(16)]
"""The directions in which a team looks for a view."""
_MOVES_TO_A_VIEW = 0.5
"""What a team that has had no target hopes that it will take to get one in sight. So it never gives up."""
_WORTH_THE_EFFORT = 2
"""How many times the effort of a move a hunt must gain."""


@dataclass(slots=True)
class Hunt:
    """An enemy that a team could do more harm to from somewhere else."""

    foe: Foe
    range: float
    needs_sight: bool
    gain: float
    """What being there is worth, in each turn."""
    caution: float
    is_urgent: bool
    """Whether the team can do little harm from afar, and has little time to get there."""
    vantage: int | None = None
    """A square with a view of the enemy, for a team that has none."""

    def moves_from(self, ground: Ground, team: Team, square: int) -> float:
        """Return about how many moves it would take from a square to get there."""
        if self.vantage is not None and ground.view(self.foe.team.heart, square) >= ground.hidden:
            return moves_to(ground, team.lead.body, square, self.vantage, 0)
        wanted = self._range_from(ground, team, square)
        return moves_to(ground, team.lead.body, square, self.foe.team.heart, wanted)

    def fewest_moves_from(self, ground: Ground, team: Team, square: int) -> float:
        """Return how many moves it would take with nothing in the way, and a road all the way."""
        if self.vantage is not None:
            return 0
        inches = abs(ground.centres[square] - self.foe.at) - self._range_from(ground, team, square)
        return inches / (pace_of(team.lead.body) + ground.road_bonus) if inches > 0 else 0

    def _range_from(self, ground: Ground, team: Team, square: int) -> float:
        wanted = self.range
        if self.needs_sight and ground.view(self.foe.team.heart, square) >= ground.hidden:
            # A view is likelier from nearer.
            wanted = min(wanted, abs(ground.centres[square] - self.foe.at) / 2, ground.sight - team.radius)
        return wanted


def best_hunt(game: Game, team: Team, exchange: Exchange, now: Trade, weights: Weights) -> Hunt | None:
    """Return the enemy and the range that promise most over the turns that remain."""
    ground, outlook, dealt = game.ground, exchange.outlook, now.dealt
    here, pace, best, top = ground.centres[team.heart], pace_of(team.lead.body), None, 0.0
    from_afar = max([dealt, *[foe.ours.fire[OPEN - outlook.views] for foe in exchange.foes]])
    least_gain, turns = _WORTH_THE_EFFORT * weights.effort * dealt, game.turns - game.turn + 1
    least = min(dealt + least_gain / weights.drive, dealt / _IDLE)
    for foe, threat_here in zip(exchange.foes, now.threats, strict=True):
        if (most := min(foe.worth, foe.ours.most)) <= least or (most - dealt) * turns <= top:
            continue
        view = ground.view_pairs[foe.traced[team.heart] or ground.trace(foe.team.heart, team.heart)][1]
        distance, position = abs(foe.at - here), view % ground.hidden
        ways, its_fire = foe.ours.approaches[position], foe.theirs.fire
        if foe.ours.charge and not (ground.room[foe.team.heart] and team.lead.body.stays_outdoors):
            fire = foe.ours.fire[position] if outlook.shoots_after_fighting else 0
            ways = [*ways, (0, _A_CHARGE, foe.ours.charge * weights.seeking_melee + fire)]
        for column, limit, harm in ways:
            if harm <= least or (harm - dealt) * turns <= top:
                continue
            # It may find cover there, or it may not.
            threat = min((its_fire[column + OPEN] + its_fire[column + COVER]) / 2, exchange.worth)
            added = hypot(threat, foe.distraction) - hypot(threat_here, foe.distraction)
            must_close = from_afar < _IDLE * harm
            caution = min(weights.caution, weights.closing_caution) if must_close else weights.caution
            gain = min(harm, foe.worth) - dealt - (caution * weights.dread * added if added > 0 else 0)
            if gain * turns <= top:
                continue
            needs_sight = limit != _A_CHARGE and not foe.ours.fire[column + position + ground.hidden]
            wanted = TOUCHING + pace / 2 if limit == _A_CHARGE else limit - team.radius
            nearer = min(wanted, distance / 2) if needs_sight and view >= ground.hidden else wanted
            moves = max(0, distance - nearer) / pace
            if team.is_idle and game.turn > 1:
                moves = min(moves, max(0, distance - wanted) / pace + _MOVES_TO_A_VIEW)
            promise = gain * (turns - moves)
            if promise > top:
                drive = weights.idle_drive if dealt < _IDLE * harm else weights.drive
                is_urgent = must_close and turns - moves < weights.time_to_fight
                best, top = Hunt(foe, wanted, needs_sight, gain * drive, caution, is_urgent), promise
    return best if best and best.gain > least_gain else None


def vantage_on(hunt: Hunt, ground: Ground, team: Team, turns: int) -> int | None:
    """Return a square that has a hidden enemy in sight and in range, if the team can get to one in time."""
    body, here, prey = team.lead.body, ground.centres[team.heart], hunt.foe.team.heart

    def has_a_shot(square: int) -> bool:
        return (
            abs(ground.centres[square] - hunt.foe.at) <= hunt.range
            and not ground.within[square] & ground.obstacles
            and ground.view(prey, square) < ground.hidden
        )

    if ground.view(prey, team.heart) < ground.hidden:
        return None
    # It keeps to the one that it set out for, or it would dither between two.
    if team.vantage is not None and has_a_shot(team.vantage):
        return team.vantage
    best, fewest = None, float(turns)
    for moves in range(1, turns + 1):
        if moves - 1 >= fewest:
            break
        for square in (ground.square_at(here + way * moves * body.move) for way in _BEARINGS):
            if (
                abs(ground.centres[square] - here) < fewest * body.move
                and has_a_shot(square)
                and (taken := moves_to(ground, body, team.heart, square, 0)) < fewest
            ):
                best, fewest = square, taken
    return best
