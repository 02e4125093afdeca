"""Runs a polyhedral turn: each side moves, with its charges and rams, and then both shoot."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kitgen.core.play.game import Fight, Shot, TurnStage
from kitgen.editions.polyhedral.actions import Melee
from kitgen.editions.polyhedral.firing import Way, ways_to_fire
from kitgen.editions.polyhedral.game import areas
from kitgen.editions.polyhedral.game.orders import Charge, Commander, Fire, Ram
from kitgen.editions.polyhedral.harm import Armed
from kitgen.editions.polyhedral.profile import Fighter
from kitgen.editions.polyhedral.resolver import rolls as resolver
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule
from kitgen.editions.shared.game.ground import TOUCHING
from kitgen.editions.shared.game.referee import Move, Referee, require, require_contact
from kitgen.editions.shared.game.state import Game, Soldier

_TO_THE_NEAREST_SQUARE = 0.5


class PolyhedralReferee(Referee):
    """Checks each order against the rules, and rolls its dice through the resolver."""

    def __init__(self, game: Game, rules: PolyhedralRules, builds: list[Armed]) -> None:
        super().__init__(game)
        self._rules, self._builds = rules, builds
        self._targets = [Fighter(build.profile, 1, "The target") for build in builds]
        weapons = {weapon.key: weapon for build in builds for weapon, _ in build.weapons}
        self._ways = {key: ways_to_fire(weapon, game.ground.positions) for key, weapon in weapons.items()}
        self._carried = [{weapon.key: count for weapon, count in build.weapons} for build in builds]

    def play_turn(self, commanders: Sequence[Commander], order: tuple[int, int]) -> None:
        game = self.game
        for side in order:
            if game.log:
                game.log.add(TurnStage("movement", game.log.armies[side]))
            self.allow_to_move(game.soldiers(side))
            for manoeuvre in commanders[side].manoeuvre() if game.sides[side] and game.goes_on else ():
                self._manoeuvre(manoeuvre)
            game.has_moved.update(game.sides[side])
        firers: dict[int, tuple[list[Soldier], list[Soldier]]] = {}
        for side in order:
            for soldier in game.soldiers(side):
                if (build := self._builds[soldier.kind.number]).weapons:
                    firers.setdefault(build.profile.die, ([], []))[side].append(soldier)
        for die in self._rules.steps:
            if die in firers and all(game.sides):
                living = [[one for one in firers[die][side] if one.wounds] for side in order]
                self._firing_step(die, [commanders[side] for side in order], living)

    def _manoeuvre(self, order: Move | Charge | Ram) -> None:
        match order:
            case Move(soldier, square):
                self.move(soldier, square)
            case Charge(group, target):
                for soldier, square in group:
                    require(not soldier.kind.body.large, "A large figure rams, and does not charge.")
                    self.charge(soldier, square, target)
                self._fight([soldier for soldier, _ in group], target)
            case Ram():
                self._ram(order)

    def _fight(self, group: list[Soldier], defender: Soldier) -> None:
        game = self.game
        if game.log:
            game.log.add(Fight(tuple(one.number for one in group), defender.number))
        attackers = tuple(self._as_it_stands(one, "The attacker") for one in group)
        melee = Melee(attackers, self._as_it_stands(defender, "The defender"))
        result = resolver.roll_melee(self._rules, melee, game.dice)
        winner, losers = (group[0], [defender]) if result.attackers_won else (defender, group)
        for loser, lost in zip(losers, result.wounds_lost, strict=True):
            if lost:
                game.wound(loser, loser.wounds - lost, winner)
            if loser.wounds:
                self._fall_back(loser, winner)
            else:
                game.remove(loser)

    def _as_it_stands(self, soldier: Soldier, name: str) -> Fighter:
        """Return the figure for the resolver, with only the wounds that it has left."""
        profile = self._builds[soldier.kind.number].profile
        if soldier.wounds < profile.effects.wounds:
            profile = replace(profile, effects=replace(profile.effects, wounds=soldier.wounds))
        return Fighter(profile, 1, name)

    def _fall_back(self, loser: Soldier, winner: Soldier) -> None:
        """Move the loser to the free square that is furthest from the winner. Hemmed in, it stays."""
        game, ground = self.game, self.game.ground
        furthest, best = abs(loser.at - winner.at), loser.square
        for square in ground.around(loser.square):
            if abs(ground.centres[square] - loser.at) > self._rules.push_back + _TO_THE_NEAREST_SQUARE:
                break
            away = abs(ground.centres[square] - winner.at)
            if (
                away > furthest
                and square not in game.occupant
                and ground.can_move(loser.square, square, loser.kind.body, leeway=math.inf)
            ):
                furthest, best = away, square
        game.move(loser, best, "falls back")

    def _ram(self, order: Ram) -> None:
        game, (rammer, square, stopped_by) = self.game, order
        others = [one for one in game.occupant.values() if one is not rammer and one is not stopped_by]
        start, path = rammer.at, areas.in_the_path(game.ground, rammer, square, others)
        require(rammer.kind.body.large, "Only a large figure rams.")
        require(not any(one.kind.body.large for one in path), "A ram ends at a large figure.")
        require(all(one.squad.side != rammer.squad.side for one in path), "Nobody rams through a friend.")
        self.move(rammer, square, "rams")
        for victim in path:
            left = resolver.run_over(self._rules, self._targets[victim.kind.number], victim.wounds, game.dice)
            if left < victim.wounds:
                game.wound(victim, left, rammer)
            if left:
                self._step_aside(victim, start, rammer.at)
            else:
                game.remove(victim)
        if stopped_by:
            require(stopped_by.kind.body.large, "Only a large figure stops a ram.")
            require_contact(rammer, stopped_by)
            self._fight([rammer], stopped_by)

    def _step_aside(self, victim: Soldier, start: complex, end: complex) -> None:
        """Move a survivor out of a ram's path, by the shortest way."""
        game, centres = self.game, self.game.ground.centres
        barred = game.ground.obstacles if victim.kind.body.flies else game.ground.impassable
        clear = (
            square
            for square in game.ground.around(victim.square)
            if square not in game.occupant
            and not game.ground.within[square] & barred
            and areas.along_and_aside(centres[square], start, end)[1] >= areas.RAM_WIDTH / 2
            and abs(centres[square] - end) > TOUCHING
        )
        game.move(victim, next(clear, victim.square), "steps aside")

    def _firing_step(self, die: int, commanders: list[Commander], firers: list[list[Soldier]]) -> None:
        """Have both sides declare their targets, roll every shot, and only then remove the dead."""
        game = self.game
        if game.log:
            game.log.add(TurnStage("step", die))
        declared = [
            (own, commander.declare_fire(own))
            for commander, own in zip(commanders, firers, strict=True)
            if own
        ]
        dead: list[Soldier] = []
        for own, orders in declared:
            self._check_weapons(own, orders)
            foes = game.soldiers(1 - own[0].squad.side)
            for order in orders:
                dead += self._fire(order, foes)
                if order.weapon.uses:
                    self._use_up(order.soldier, order.weapon)
        for soldier in dead:
            game.remove(soldier)

    def _check_weapons(self, firers: list[Soldier], orders: list[Fire]) -> None:
        fired = Counter([order.soldier for order in orders])
        require(fired.keys() <= set(firers), "A figure fires in its own step.")
        for (soldier, key), times in Counter([(order.soldier, order.weapon.key) for order in orders]).items():
            number = soldier.kind.number
            require(times <= self._carried[number].get(key, 0), "Each weapon that it carries fires once.")
            require(
                fired[soldier] == 1 or self._builds[number].profile.type.fires_all, "It fires one weapon."
            )

    def _use_up(self, soldier: Soldier, weapon: WeaponRule) -> None:
        """Spend one of a weapon's uses."""
        build = self._builds[soldier.kind.number]
        require(soldier.kind.spent and build.uses_left(weapon, soldier.used), "The weapon has no uses left.")
        soldier.used += (weapon.key,)
        if not any(build.uses_left(one, soldier.used) for one, _ in build.weapons if one.uses):
            soldier.kind = soldier.kind.spent or soldier.kind
            soldier.squad.changes += 1

    def _fire(self, order: Fire, foes: list[Soldier]) -> list[Soldier]:
        """Roll one weapon's shots, and return the figures that they kill."""
        game, rules, (soldier, weapon, targets) = self.game, self._rules, order
        firer, dead = self._builds[soldier.kind.number].profile, []
        self._aim(order, *targets[0], shared=False)
        for shot in range(resolver.roll_shots(weapon.shots, game.dice)):
            target, way = targets[shot % len(targets)]
            if shot and len(targets) > 1:
                self._aim(order, target, way, shared=True)
            aimed_at = self._builds[target.kind.number].profile
            if not resolver.roll_to_hit(rules, firer, weapon, aimed_at, way.position, game.dice):
                continue
            for one in areas.caught(game.ground, weapon, way, target, foes):
                if before := one.wounds:
                    fighter = self._targets[one.kind.number]
                    left = resolver.take_hit(rules, fighter, before, weapon, way.position, game.dice)
                    if left < before:
                        game.wound(one, left, soldier)
                    if not left:
                        dead.append(one)
        return dead

    def _aim(self, order: Fire, target: Soldier, way: Way, shared: bool) -> None:
        """Check that the weapon may be fired at the target in this way, and record it."""
        game, (soldier, weapon, targets) = self.game, order
        require(game.occupant.get(target.square) is target, "The target is on the table.")
        require(target.squad.side != soldier.squad.side, "Only an enemy is shot at.")
        require(target.squad is targets[0][0].squad, "Shots are shared within one unit.")
        require(
            way in self._ways[weapon.key][game.ground.view(soldier.square, target.square)], "No such shot."
        )
        require(weapon.min_range <= abs(target.at - soldier.at) <= way.reach, "The target is out of range.")
        require(
            resolver.can_hurt(weapon, self._targets[target.kind.number]), "It cannot harm a large figure."
        )
        if game.log:
            game.log.add(Shot(soldier.number, target.number, weapon.key, way.position, shared))
