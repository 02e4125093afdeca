"""The usual commander of a polyhedral army."""

from collections.abc import Iterator

from kitgen.editions.polyhedral.game.assaults import Assaults
from kitgen.editions.polyhedral.game.gunnery import Armoury, Gunnery
from kitgen.editions.polyhedral.game.orders import Charge, Fire, Ram
from kitgen.editions.polyhedral.harm import Armed
from kitgen.editions.shared.game.commander.briefing import Briefing
from kitgen.editions.shared.game.commander.outlook import Staff
from kitgen.editions.shared.game.commander.plan import Plan
from kitgen.editions.shared.game.commander.tactician import Tactician
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.referee import Move
from kitgen.editions.shared.game.state import Soldier

_A_FEW = 2


class PolyhedralCommander(Tactician[Armed]):
    """Moves each team to its best place, unless a charge or ram is better, and then picks targets."""

    def __init__(self, staff: Staff[Armed], armoury: Armoury, briefing: Briefing[Armed]) -> None:
        super().__init__(staff, briefing)
        self._assaults = Assaults(self.game, armoury, self.outlook)
        self._gunnery = Gunnery(self, armoury)

    def manoeuvre(self) -> Iterator[Move | Charge | Ram]:
        self.look()
        centres = self.game.ground.centres
        enemy = sum(centres[foe.heart] for foe in self.foes) / max(1, len(self.foes))
        # The foremost go first, to make room. Lone figures go last, when they know who will draw the fire.
        for team in sorted(
            self.teams, key=lambda team: (len(team.soldiers) <= _A_FEW, abs(centres[team.heart] - enemy))
        ):
            if self.game.goes_on:
                yield from self._manoeuvre(team)

    def _manoeuvre(self, team: Team) -> Iterator[Move | Charge | Ram]:
        plan = self.plan(team)
        post, rating = self.best_move(plan)
        waiting = list(team.soldiers)
        if foes := self.within_reach(waiting):
            assault = self._rams if team.lead.body.large else self._charges
            for order in assault(plan, rating, foes):
                fought = [order.soldier] if isinstance(order, Ram) else [one for one, _ in order.group]
                waiting = [one for one in waiting if one not in fought]
                yield order
        if waiting and self.game.goes_on:
            yield from self.formation(plan, post).moves(waiting)

    def _rams(self, plan: Plan, rating: float, foes: list[Soldier]) -> Iterator[Ram]:
        """A figure still shoots after fighting, so a ram must only make up for the place that it gives up."""
        soldiers = plan.team.soldiers
        for rammer in soldiers:
            best, top = None, 0.0
            for gain, ram in self._assaults.rams(rammer, foes):
                gain = gain * self.weights.daring + (plan.rate(ram.square) - rating) / len(soldiers)
                if gain > top:
                    best, top = ram, gain
            if best:
                yield best

    def _charges(self, plan: Plan, rating: float, foes: list[Soldier]) -> Iterator[Charge]:
        soldiers, occupant = plan.team.soldiers, self.game.occupant
        for gain, charge in self._assaults.charges(soldiers, foes):
            square, enemy = charge.group[0].square, self.team_of[charge.target]
            # A dead enemy does not shoot.
            spared = plan.fear_of(enemy, square) * self._assaults.chance_to_kill(charge) / len(enemy.soldiers)
            given_up = (rating - plan.rate(square) - spared) * len(charge.group) / len(soldiers)
            # A figure that has fallen back since the charge was planned may be in the way.
            is_clear = all(occupant.get(square, one) is one for one, square in charge.group)
            if is_clear and gain * self.weights.daring > given_up:
                yield charge

    def declare_fire(self, firers: list[Soldier]) -> list[Fire]:
        self.look()
        return self._gunnery.declare(firers)
