"""Finds the enemy that a team should go after, and how near it should go."""

from math import hypot
from typing import NamedTuple

from kitgen.editions.shared.game.commander.exchange import Exchange, Foe, Trade
from kitgen.editions.shared.game.commander.routes import moves_to, pace_of
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.commander.weights import Weights
from kitgen.editions.shared.game.ground import TOUCHING, Ground
from kitgen.editions.shared.game.state import Game
from kitgen.editions.shared.harm import COVER, OPEN

_IDLE = 0.2
"""A team is idle if it does less than this share of the harm that it could do elsewhere."""
_WORTH_THE_EFFORT = 2
_WORTH_A_WALK = 1.25
"""How many times its present harm a team must stand to do, to go after another enemy."""


class Hunt(NamedTuple):
    """An enemy that a team could do more harm to from somewhere else."""

    foe: Foe
    range: float
    needs_sight: bool
    gain: float
    """What being there is worth, in each turn."""
    caution: float
    is_urgent: bool
    """Whether the team can do little harm from afar, and has little time to get there."""

    def moves_from(self, ground: Ground, team: Team, square: int) -> float:
        """Return about how many moves it would take from a square to get there."""
        heart, wanted = self.foe.team.heart, self.range
        if self.needs_sight and ground.view(heart, square) >= ground.hidden:
            # A view is likelier from nearer.
            wanted = min(wanted, abs(ground.centres[square] - self.foe.at) / 2, ground.sight - team.radius)
        return moves_to(ground, team.lead.body, square, heart, wanted)


def best_hunt(game: Game, team: Team, exchange: Exchange, now: Trade, weights: Weights) -> Hunt | None:
    """Return the enemy and the range that promise most over the turns that remain."""
    ground, outlook, dealt = game.ground, exchange.outlook, now.dealt
    here, pace, best, top = ground.centres[team.heart], pace_of(team.lead.body), None, 0.0
    from_afar = max([dealt, *[foe.fire_at_it[OPEN - outlook.views] for foe in exchange.foes]])
    least, turns = dealt * _WORTH_A_WALK, game.turns - game.turn + 1
    for foe, threat_here in zip(exchange.foes, now.threats, strict=True):
        if foe.worth <= least:
            continue
        view = ground.view_pairs[foe.traced[team.heart] or ground.trace(foe.team.heart, team.heart)][1]
        distance, position = abs(foe.at - here), view % ground.hidden
        for column, limit, harm in _ways_to_attack(ground, team, exchange, foe, position, weights):
            if harm <= least:
                continue
            # It may find cover there, or it may not.
            threat = min((foe.its_fire[column + OPEN] + foe.its_fire[column + COVER]) / 2, exchange.worth)
            added = max(0, hypot(threat, foe.distraction) - hypot(threat_here, foe.distraction))
            must_close = from_afar < _IDLE * harm
            caution = min(weights.caution, weights.closing_caution) if must_close else weights.caution
            gain = min(harm, foe.worth) - dealt - caution * weights.dread * added
            needs_sight = bool(limit) and not foe.fire_at_it[column + position + ground.hidden]
            wanted = limit - team.radius if limit else TOUCHING + pace / 2
            nearer = min(wanted, distance / 2) if needs_sight and view >= ground.hidden else wanted
            moves = max(0, distance - nearer) / pace
            promise = gain * max(0, turns - moves)
            if promise > top:
                drive = weights.idle_drive if dealt < _IDLE * harm else weights.drive
                is_urgent = must_close and turns - moves < weights.time_to_fight
                best, top = Hunt(foe, wanted, needs_sight, gain * drive, caution, is_urgent), promise
    # It would never move for less than the effort.
    return best if best and best.gain > _WORTH_THE_EFFORT * weights.effort * dealt else None


def _ways_to_attack(
    ground: Ground, team: Team, exchange: Exchange, foe: Foe, position: int, weights: Weights
) -> list[tuple[int, float, float]]:
    """Return each range from which the team does more harm than from further off, with 0 for a charge.

    Each comes after its band's first column in the tables of fire, and before its harm.
    """
    outlook, ways, most = exchange.outlook, [], 0.0
    for column, limit in outlook.bands_from_afar:
        if (harm := foe.fire_at_it[column + position]) > most:
            ways.append((column, limit, most := harm))
    charge = outlook.prospect(team.kinds, foe.team.lead).charge * weights.daring
    if charge and not (team.lead.body.stays_outdoors and ground.room[foe.team.heart]):
        ways.append((0, 0, charge + (foe.fire_at_it[position] if outlook.shoots_after_fighting else 0)))
    return ways
