"""The usual commander of a Might army."""

from bisect import insort
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from kitgen.editions.might.game.activation import ActivationOrder
from kitgen.editions.might.game.onslaught import teams_to_rush
from kitgen.editions.might.game.orders import Shoot, Strike
from kitgen.editions.might.game.referee import situation_of
from kitgen.editions.might.harm import MightHarm, ShotHarm
from kitgen.editions.might.profile import Profile
from kitgen.editions.might.rules.model import State
from kitgen.editions.shared.game.commander.briefing import Briefing
from kitgen.editions.shared.game.commander.formation import Formation, contact
from kitgen.editions.shared.game.commander.outlook import Staff
from kitgen.editions.shared.game.commander.plan import Plan
from kitgen.editions.shared.game.commander.tactician import NEARER_FIRST, Tactician
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.ground import TOUCHING
from kitgen.editions.shared.game.referee import Move
from kitgen.editions.shared.game.state import Kind, Soldier, Squad
from kitgen.editions.shared.harm import OPEN

_TEAM_ACROSS = 4
_Target = tuple[float, Soldier, float, ShotHarm]
"""Less the most that an enemy promises at a glance, so that the best sorts first; it; its worth; the odds."""


class ShotTable(dict[tuple[Kind, Kind, int, int, bool], ShotHarm]):
    """What a shot should take: by both kinds, the target's wounds left and pins, and the last turn."""

    def __init__(self, harm: MightHarm, profiles: list[Profile]) -> None:
        super().__init__()
        self._harm, self._profiles, self.close_range = harm, profiles, harm.rules.close_range

    def __missing__(self, key: tuple[Kind, Kind, int, int, bool]) -> ShotHarm:
        firer, target, left, pins, last_turn = key
        own, other = self._profiles[firer.number], self._profiles[target.number]
        self[key] = self._harm.shot(own, other, State(target.body.wounds - left, pins), last_turn)
        return self[key]


class Decision(NamedTuple):
    """Where a team is to go this turn."""

    plan: Plan
    rating: float
    formation: Formation
    prizes: dict[Soldier, float]


class MightCommander(Tactician[Profile]):
    """Moves each figure to its team's best place and shoots, unless a blow in melee is better."""

    def __init__(self, staff: Staff[Profile], shots: ShotTable, briefing: Briefing[Profile]) -> None:
        super().__init__(staff, briefing)
        self._shots = shots
        self._decisions: dict[tuple[int, Team], Decision] = {}
        self._order = ActivationOrder(self)

    def teams_to_rush(self) -> list[Team]:
        return teams_to_rush(self)

    def next_unit(self, waiting: list[Squad]) -> Squad:
        return self._order.next_unit(waiting)

    def activate(self, ready: list[Soldier]) -> Iterator[Move | Strike | Shoot]:
        for team in dict.fromkeys(self.team_of[soldier] for soldier in ready):
            if not self.game.goes_on:
                return
            soldiers = [soldier for soldier in ready if self.team_of[soldier] is team]
            decision = self._decide(team)
            for strike in self._strikes(decision, soldiers):
                soldiers.remove(strike.soldier)
                yield strike
            yield from decision.formation.moves(soldiers)
            yield from self.shots(soldiers, decision.prizes)

    def _decide(self, team: Team) -> Decision:
        """Decide once a turn, though a team of several units is activated a unit at a time."""
        key = self.game.turn, team
        if key not in self._decisions:
            plan = self.plan(team)
            post, rating = self.best_move(plan)
            self._decisions[key] = Decision(plan, rating, self.formation(plan, post), self.prizes())
        return self._decisions[key]

    def _strikes(self, decision: Decision, soldiers: list[Soldier]) -> Iterator[Strike]:
        """Yield each blow that is worth the figure's shot and its place."""
        plan, foes, outlook = decision.plan, self.within_reach(soldiers), self.outlook
        for soldier in list(soldiers) if foes else ():
            kind, reach = soldier.kind, soldier.kind.body.move + TOUCHING
            near = [
                (
                    outlook.charge(kind, foe.kind) * decision.prizes[foe] / outlook.worth[foe.kind],
                    -distance,
                    foe,
                )
                for foe in foes
                if foe.wounds and (distance := abs(foe.at - soldier.at)) <= reach
            ]
            for gain, _, foe in sorted(near, key=itemgetter(0, 1), reverse=True):
                if gain and (square := contact(self.game, soldier, foe)) is not None:
                    without_its_shot = plan.rate(square) - plan.trade_at(square).dealt
                    given_up = (decision.rating - without_its_shot) / len(plan.team.kinds)
                    if gain * plan.weights.daring > given_up:
                        yield Strike(soldier, square, foe)
                    break

    def shots(self, soldiers: list[Soldier], prizes: dict[Soldier, float]) -> Iterator[Shoot]:
        """Yield each figure's shot, chosen when the one before has been rolled."""
        seen = (
            {foe: (position, likely) for foe, position, likely in self.at_a_glance(soldiers[0])}
            if soldiers
            else {}
        )
        ranked: list[_Target] = []
        kind = None
        for soldier in soldiers:
            if soldier.kind is not kind:
                kind, ranked = soldier.kind, sorted(self._targets(soldier, seen, prizes), key=itemgetter(0))
            if (place := self._best_target(soldier, ranked)) is not None:
                target = ranked.pop(place)[1]
                yield Shoot(soldier, target)
                for again in self._targets(soldier, {target: seen[target]}, prizes):
                    insort(ranked, again, key=itemgetter(0))

    def _targets(
        self, soldier: Soldier, seen: dict[Soldier, tuple[int, float]], prizes: dict[Soldier, float]
    ) -> list[_Target]:
        shots, kind, at, last_turn = self._shots, soldier.kind, soldier.at, self.game.turn == self.game.turns
        perhaps_close, targets = shots.close_range + _TEAM_ACROSS, []
        for foe, (position, in_sight) in seen.items():
            if foe.wounds:
                shot, distance = shots[kind, foe.kind, foe.wounds, foe.pins, last_turn], abs(foe.at - at)
                exposed = shot.close if distance <= perhaps_close else shot.open
                prize = prizes[foe] * (1 - distance * NEARER_FIRST)
                targets.append(
                    (
                        -prize * in_sight * (exposed if position == OPEN else shot.cover or exposed),
                        foe,
                        prize,
                        shot,
                    )
                )
        return targets

    def _best_target(self, soldier: Soldier, ranked: list[_Target]) -> int | None:
        """Return the place in the list of the best enemy that the figure can see."""
        best, top = None, 0.0
        for place, (rank, foe, prize, shot) in enumerate(ranked):
            if -rank <= top:
                break
            situation = situation_of(self.game, self._shots.close_range, soldier, foe)
            if situation and (gain := getattr(shot, situation) * prize) > top:
                best, top = place, gain
        return best
