"""Works out the harm that a team could do from a square, and the harm that it would invite there."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, inf
from operator import itemgetter
from typing import Any

from kitgen.editions.shared.game.commander.outlook import Outlook, Prospect
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.commander.weights import Weights
from kitgen.editions.shared.game.ground import TOUCHING
from kitgen.editions.shared.game.state import Game
from kitgen.editions.shared.harm import COVER, OPEN

LEAST_STAKE = 0.05
"""Any team's turn is worth this share of the team itself."""
_CHIEF_THREATS = 2


@dataclass(slots=True)
class Foe:
    """An enemy team, as it bears on the team that is moving."""

    team: Team
    traced: Sequence[int]
    """The lines of sight from its heart that are already known."""
    at: complex
    worth: float
    ours: Prospect
    """What the moving team should do to it."""
    theirs: Prospect
    forestalled: float
    """The share of its attack that is lost, for each 1 of harm done to it before it fires."""
    ready: float
    """The share of its attack that is to be feared."""
    advance: float
    """How much nearer it may come before it fires."""
    flanking: float
    reach: float
    """Of its charge."""
    its_charge: float
    distraction: float
    """The harm that it could do to the moving team's friends instead."""


@dataclass(slots=True)
class Trade:
    """The exchange of harm at one square."""

    dealt: float
    taken: float
    """The harm that the team adds to its side's, by standing there."""
    target: Foe | None
    threats: list[float]
    """All that each foe could do to it there."""


class Exchange:
    """One team against every enemy team, at the moment that it moves."""

    def __init__(
        self, game: Game, team: Team, foes: dict[Team, float], outlook: Outlook[Any], weights: Weights
    ) -> None:
        """`foes` has the harm that each enemy team could do to this team's friends."""
        self._game, self._ground, self._team = game, game.ground, team
        self.outlook, self._weights = outlook, weights
        self.worth = sum([outlook.worth[kind] for kind in team.kinds])
        self.is_guessing = outlook.fires_after_all_move and not any(
            foe.soldiers[0].squad in game.has_moved for foe in foes
        )
        """Whether the whole enemy will move before anyone fires, so that fine placing is wasted."""
        self.foes = [self._size_up(foe, distraction) for foe, distraction in foes.items()]

    def _size_up(self, foe: Team, distraction: float) -> Foe:
        game, outlook, weights, team = self._game, self.outlook, self._weights, self._team
        ours, theirs = outlook.prospect(team.kinds, foe.lead), outlook.prospect(foe.kinds, team.lead)
        move, ready, charge, flanking = foe.lead.body.move, foe.ready, theirs.charge, weights.flanking
        advance, goes_on, worth = move, game.turn < game.turns, outlook.worth_of(foe)
        if foe.soldiers[0].squad in game.has_moved:
            charge *= weights.charged_later if goes_on else 0
            if outlook.fires_after_all_move:
                advance = 0
            else:
                ready *= weights.fired_on_later if goes_on else 0
        return Foe(
            foe,
            self._ground.traced[foe.heart],
            self._ground.centres[foe.heart],
            worth,
            ours,
            theirs,
            weights.beating_to_it / worth if team.lead.firing_order > foe.lead.firing_order else 0,
            ready,
            foe.radius + advance,
            flanking if advance else weights.flanking_later,
            move + TOUCHING + foe.radius,
            charge,
            distraction,
        )

    def danger(self) -> complex:
        """Return the direction in which the enemy is strongest and nearest."""
        here, danger = self._ground.centres[self._team.heart], 0j
        for foe in self.foes:
            if away := foe.at - here:
                danger += (
                    foe.theirs.fire[OPEN] + foe.its_charge + foe.worth * LEAST_STAKE
                ) / away.conjugate()
        return danger

    def at(self, square: int, foes: list[Foe]) -> Trade:
        """Return the exchange with these foes, if the team stood on this square."""
        ground, ranges, columns, own_worth = self._ground, self.outlook.ranges, self.outlook.views, self.worth
        here, pairs, hidden = ground.centres[square], ground.view_pairs, ground.hidden
        dealt, taken, target, threats = 0.0, 0.0, None, []
        for foe in foes:
            distance = abs(foe.at - here)
            seen, sees = pairs[foe.traced[square] or ground.trace(foe.team.heart, square)]
            harm = foe.ours.fire[bisect_left(ranges, distance) * columns + sees]
            if harm > foe.worth:
                harm = foe.worth
            if harm > dealt:
                dealt, target = harm, foe
            column, fire = bisect_left(ranges, distance - foe.advance) * columns + seen, foe.theirs.fire
            threat = fire[column]
            if not threat and seen >= hidden and distance - foe.advance <= ground.sight:
                threat = fire[column - hidden]
                threat = foe.flanking * (threat if threat < own_worth else own_worth)
            if distance <= foe.reach and foe.its_charge:
                threat = self._with_its_charge(threat, foe, square)
            threat *= foe.ready - harm * foe.forestalled
            if threat > own_worth:
                threat = own_worth
            threats.append(threat)
            # A foe picks one target, so a second adds little unless it is the better one.
            if threat:
                taken += hypot(threat, foe.distraction) - foe.distraction
        return Trade(dealt, taken / (1 + self._weights.dying_once * taken / own_worth), target, threats)

    def _with_its_charge(self, fire: float, foe: Foe, square: int) -> float:
        if self._ground.room[square] and foe.team.lead.body.stays_outdoors:
            return fire
        return fire + foe.its_charge if self.outlook.shoots_after_fighting else max(fire, foe.its_charge)

    def may_be_charged(self, square: int) -> bool:
        here = self._ground.centres[square]
        return any(foe.its_charge and abs(foe.at - here) <= foe.reach for foe in self.foes)

    def chief_foes(self, trade: Trade) -> list[Foe]:
        """Return the foes that matter most near a square: the greatest threats, and the best target."""
        worst = sorted(zip(trade.threats, self.foes, strict=True), key=itemgetter(0), reverse=True)
        chief = [foe for threat, foe in worst[:_CHIEF_THREATS] if threat and foe is not trade.target]
        return [*chief, trade.target] if trade.target else chief

    def across(self, squares: list[int], foes: list[Foe]) -> list[Trade]:
        """Return the exchange with these foes at each square, worked out once for those that are alike."""
        ground = self._ground
        points, trace = [ground.centres[square] for square in squares], ground.trace
        traits: list[list[Any]] = [[0] * len(squares)]
        for foe in foes:
            traced, heart, at = foe.traced, foe.team.heart, foe.at
            traits.append([traced[square] or trace(heart, square) for square in squares])
            limits = [*foe.ours.limits, *[limit + foe.advance for limit in foe.theirs.limits]]
            limits += [foe.reach] if foe.its_charge else []
            limits += [ground.sight + foe.advance] if ground.sight < inf else []
            if limits:
                limits.sort()
                traits.append([bisect_left(limits, abs(at - point)) for point in points])
            if foe.its_charge:
                traits.append([not ground.room[square] for square in squares])
        sorts = list(zip(*traits, strict=True))
        trades = {
            sort: self.at(square, foes) for sort, square in dict(zip(sorts, squares, strict=True)).items()
        }
        return [trades[sort] for sort in sorts]

    def blast_feared(self, square: int) -> tuple[float, float]:
        """Return the widest blast that may fall on a square, and the harm that blasts threaten there."""
        team, here, radius, harm = self._team, self._ground.centres[square], 0.0, 0.0
        for foe in self.foes:
            theirs = foe.theirs
            if theirs.blast and abs(foe.at - here) - foe.advance - team.radius <= theirs.blast_range:
                radius, harm = max(radius, theirs.blast), harm + theirs.fire[COVER]
        return radius, min(harm, self.worth)
