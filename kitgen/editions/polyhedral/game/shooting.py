"""The shooting phase. Targets are picked on the odds, since fire within a step is simultaneous."""

from collections.abc import Iterable
from operator import itemgetter

from kitgen.core.play.game import Shot, TurnStage
from kitgen.editions.polyhedral.game.arms import Aim, Gun, PolyhedralArms
from kitgen.editions.polyhedral.resolver import rolls as resolver
from kitgen.editions.shared.game.state import Game, Soldier, Squad

_Choice = tuple[float, Soldier, Aim]
"""The worth that it should kill, the target, and how."""
_Target = tuple[float, float, Soldier, list[tuple[Aim, ...]]]
"""What it promises at a glance, its nearness, the enemy, and the ways to fire for each view of it."""
_UNIT_SPREAD = 12
_NEAR_ENOUGH = 1.001
"""A target that lives up to its promise ends the search, whatever rounding does."""


def _volume(shots: float, harm: float, figures: int) -> float:
    """The shots that count, since some would go at figures that are already dead."""
    return shots / (1 + harm * max(0, shots - 1) / (2 * figures))


class ShootingPhase:
    def __init__(self, game: Game, arms: PolyhedralArms) -> None:
        self.game, self.arms = game, arms
        self._dead: list[Soldier] = []
        self._foes: list[Soldier] = []
        self._ranked: dict[tuple[Gun, Squad], list[_Target]] = {}

    def play(self, order: tuple[int, int]) -> None:
        game, arms = self.game, self.arms
        firers: dict[int, tuple[list[Soldier], list[Soldier]]] = {}
        for side in order:
            for soldier in game.soldiers(side):
                if arms.guns[soldier.kind.number]:
                    firers.setdefault(arms.profiles[soldier.kind.number].die, ([], []))[side].append(soldier)
        for die in arms.rules.steps:
            if die in firers and all(game.sides):
                self._step(die, [[one for one in firers[die][side] if one.wounds] for side in order])

    def _step(self, die: int, sides: list[list[Soldier]]) -> None:
        game = self.game
        if game.log:
            game.log.add(TurnStage("step", die))
        for firers in filter(None, sides):
            self._foes = game.soldiers(1 - firers[0].squad.side)
            self._ranked.clear()
            for foe in self._foes:
                foe.spare = foe.wounds / foe.kind.wounds
            for soldier in firers:
                self._fire_weapons(soldier)
        for soldier in self._dead:
            game.remove(soldier)
        self._dead.clear()

    def _fire_weapons(self, soldier: Soldier) -> None:
        guns = self.arms.guns[soldier.kind.number]
        if len(guns) == 1 or self.arms.profiles[soldier.kind.number].type.fires_all:
            for gun in guns:
                if choice := self._choose(soldier, gun, 0):
                    self._fire(soldier, gun, choice)
            return
        best: tuple[Gun, _Choice] | None = None
        for gun in guns:
            if choice := self._choose(soldier, gun, best[1][0] if best else 0):
                best = gun, choice
        if best:
            self._fire(soldier, *best)

    def _targets(self, soldier: Soldier, gun: Gun) -> list[_Target]:
        """Those that the gun can harm, most promising first. A unit's figures share one list."""
        ranked = self._ranked.get((gun, soldier.squad))
        if ranked is None:
            ranked = self._ranked[gun, soldier.squad] = []
            reach, at = gun.reach + _UNIT_SPREAD, soldier.at
            for foe, position in self.game.at_a_glance(soldier):
                if (most := gun.most[foe.kind][position]) and (distance := abs(foe.at - at)) < reach:
                    crowd = len(foe.squad.soldiers)
                    most *= _volume(gun.shots, most, crowd) * foe.kind.worth
                    if gun.sweeps[position]:
                        most *= crowd
                    # Of targets that are otherwise alike, the nearer is the greater threat.
                    ranked.append(
                        (most * (1 - distance / 2000), 1 - distance / 2000, foe, gun.aims[foe.kind])
                    )
            ranked.sort(key=itemgetter(0), reverse=True)
        return ranked

    def _choose(self, soldier: Soldier, gun: Gun, to_beat: float) -> _Choice | None:
        view, square, at = self.game.ground.view, soldier.square, soldier.at
        nearest, shots, chosen = gun.weapon.min_range, gun.shots, None
        for most, nearness, foe, views in self._targets(soldier, gun):
            if most <= to_beat:
                break
            if most * foe.spare <= to_beat or not nearest <= (distance := abs(foe.at - at)) <= gun.reach:
                continue
            for aim in views[view(square, foe.square)]:
                gain = aim.harm * foe.kind.worth * nearness * _NEAR_ENOUGH
                if aim.catches:
                    if distance > aim.reach:
                        continue
                    gain *= sum([one.spare for one in self._caught(foe, gun, aim, foe.squad.soldiers)])
                else:
                    gain *= foe.spare
                if shots != 1:
                    gain *= _volume(shots, aim.harm, len(foe.squad.soldiers))
                if gain > to_beat:
                    to_beat, chosen = gain, (gain, foe, aim)
        return chosen

    def _caught(self, target: Soldier, gun: Gun, aim: Aim, among: Iterable[Soldier]) -> list[Soldier]:
        room, weapon = self.game.ground.room, gun.weapon
        if aim.catches == "room":
            return [one for one in among if room[one.square] == room[target.square]]
        blast, at = weapon.blast or 0, target.at
        return [
            one
            for one in among
            if abs(one.at - at) <= blast
            and not room[one.square]
            and (weapon.harms_large or not one.kind.large)
        ]

    def _fire(self, soldier: Soldier, gun: Gun, choice: _Choice) -> None:
        game, arms, weapon = self.game, self.arms, gun.weapon
        _, target, aim = choice
        if game.log:
            game.log.add(Shot(soldier.number, target.number, weapon.key, aim.position))
        shots = resolver.roll_shots(weapon.shots, game.dice)
        others = self._sharing(soldier, gun, target) if shots > 1 and not aim.catches else []
        firer = arms.profiles[soldier.kind.number]
        for shot in range(shots):
            if shot and len(others) > 1:
                before = target
                target, aim = max(others, key=lambda one: one[0].spare * one[0].kind.worth * one[1].harm)
                if game.log and target is not before:
                    game.log.add(Shot(soldier.number, target.number, weapon.key, aim.position, shared=True))
            struck = self._caught(target, gun, aim, self._foes) if aim.catches else [target]
            for one in struck:
                # A little is always left, so that a gun with no other target still fires.
                one.spare = max(
                    one.spare * (1 - aim.harm) if one.kind.wounds == 1 else one.spare - aim.harm, 0.01
                )
            aimed_at = arms.profiles[target.kind.number]
            if resolver.roll_to_hit(arms.rules, firer, weapon, aimed_at, aim.position, game.dice):
                for one in struck:
                    self._strike(soldier, gun, one, aim.position)

    def _sharing(self, soldier: Soldier, gun: Gun, target: Soldier) -> list[tuple[Soldier, Aim]]:
        """The figures of the target's unit that the shots may be shared among."""
        view = self.game.ground.view
        return [
            (foe, aim)
            for foe in target.squad.soldiers
            for aim in gun.aims[foe.kind][view(soldier.square, foe.square)]
            if not aim.catches and gun.weapon.min_range <= abs(foe.at - soldier.at) <= aim.reach
        ]

    def _strike(self, firer: Soldier, gun: Gun, victim: Soldier, position: str) -> None:
        game, fighter = self.game, self.arms.fighters[victim.kind.number]
        if victim.wounds and not resolver.roll_to_save(
            self.arms.rules, fighter, gun.weapon, position, game.dice
        ):
            game.wound(
                victim, resolver.lose_wounds(fighter, victim.wounds, gun.weapon.damage, game.dice), firer
            )
            if not victim.wounds:
                self._dead.append(victim)
