"""Runs a Might turn: the sides take turns to activate a unit, whose figures move and then attack."""

from collections.abc import Sequence

from kitgen.core.play.game import Fight, Shot, TurnStage
from kitgen.editions.might.game.orders import Commander, Shoot, Strike
from kitgen.editions.might.profile import Profile
from kitgen.editions.might.resolver import rolls as resolver
from kitgen.editions.might.rules.model import MightRules, State
from kitgen.editions.shared.game.referee import Move, Referee, require
from kitgen.editions.shared.game.state import Game, Soldier, Squad
from kitgen.editions.shared.harm import OPEN


def markers_on(soldier: Soldier) -> State:
    return State(soldier.kind.body.wounds - soldier.wounds, soldier.pins)


def situation_of(game: Game, close_range: float, soldier: Soldier, target: Soldier) -> str | None:
    """Return where the target is to this firer: open, cover or close. None if it is out of sight."""
    view = game.ground.view(soldier.square, target.square)
    if view >= game.ground.hidden:
        return None
    return "cover" if view != OPEN else "close" if abs(target.at - soldier.at) <= close_range else "open"


class MightReferee(Referee):
    """Checks each order against the rules, and rolls its dice through the resolver."""

    def __init__(self, game: Game, rules: MightRules, profiles: list[Profile]) -> None:
        super().__init__(game)
        self._rules, self._profiles = rules, profiles

    def play_turn(self, commanders: Sequence[Commander], order: tuple[int, int]) -> None:
        game = self.game
        waiting, side = [list(squads) for squads in game.sides], order[0]
        while any(waiting) and game.goes_on:
            if waiting[side]:
                squad = commanders[side].next_unit(waiting[side])
                waiting[side].remove(squad)
                self._activate(squad, commanders[side])
                game.has_moved.add(squad)
            side = 1 - side
            waiting[side] = [squad for squad in waiting[side] if squad.soldiers]

    def _activate(self, squad: Squad, commander: Commander) -> None:
        game, ready = self.game, [soldier for soldier in squad.soldiers if not soldier.pins]
        if game.log:
            game.log.add(TurnStage("activation", game.log.armies[squad.side]))
        for soldier in squad.soldiers:
            if soldier.pins:
                game.rally(soldier)
        self.allow_to_move(ready)
        may_attack = set(ready)
        for order in commander.activate(ready) if ready else ():
            require(order.soldier in may_attack, "A figure that is not pinned moves, and then attacks once.")
            if isinstance(order, Move):
                self.move(*order)
                continue
            may_attack.remove(order.soldier)
            if isinstance(order, Strike):
                self._strike(order)
            else:
                self._shoot(order)

    def _strike(self, order: Strike) -> None:
        game, (soldier, square, target) = self.game, order
        self.charge(soldier, square, target)
        if game.log:
            game.log.add(Fight((soldier.number,), target.number))
        own, other = self._profiles[soldier.kind.number], self._profiles[target.kind.number]
        if resolver.strike(self._rules, own, other, game.dice):
            game.wound(target, 0, soldier)
            game.remove(target)

    def _shoot(self, order: Shoot) -> None:
        game, (soldier, target) = self.game, order
        require(target.wounds and target.squad.side != soldier.squad.side, "Only a living enemy is shot at.")
        situation = situation_of(game, self._rules.close_range, soldier, target) or ""
        require(situation, "The target is out of sight.")
        if game.log:
            game.log.add(Shot(soldier.number, target.number, "", situation))
        own, other = self._profiles[soldier.kind.number], self._profiles[target.kind.number]
        before = markers_on(target)
        after = resolver.shoot(self._rules, own, other, situation, before, game.dice)
        if after is None:
            game.wound(target, 0, soldier)
            game.remove(target)
        elif after != before:
            target.pins = after.pins
            game.wound(target, target.kind.body.wounds - after.wounds, soldier)
