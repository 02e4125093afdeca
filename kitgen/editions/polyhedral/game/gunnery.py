"""Picks each gun's target. It goes by the odds, since fire within a step is simultaneous."""

import math
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from kitgen.editions.polyhedral.game import areas
from kitgen.editions.polyhedral.game.orders import Fire
from kitgen.editions.polyhedral.harm import Aim, Armed, PolyhedralHarm, mean_shots, useful_shots
from kitgen.editions.polyhedral.profile import Profile, as_firer
from kitgen.editions.polyhedral.rules.traits import WeaponRule
from kitgen.editions.shared.game.commander.tactician import NEARER_FIRST, Glimpse, Tactician
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.state import Kind, Soldier
from kitgen.editions.shared.harm import Clash

_TEAM_ACROSS = 8
_SURPRISE = 0.25
"""A target that seems proof against a gun may not be, so it promises this share of the gun's best."""
_ALWAYS_LEFT = 0.01
"""No target is taken for dead, so that a gun with no other still fires."""
_PATIENCE = 0.5
"""With the whole game ahead, a last shot waits for this share of the most that any enemy promises."""
_ROUNDING = 1.001
"""A target that lives up to its promise ends the search, whatever rounding does."""


@dataclass(frozen=True, slots=True)
class Chances:
    """What a gun can do to one kind of figure."""

    aims: list[tuple[Aim, ...]]
    """For each view."""
    best: list[tuple[float, bool]]
    """For each position, the best chance of a wound, and whether a hit may catch others."""


class Gun(dict[Kind, Chances]):
    """A weapon in the hands of figures that shoot alike, with its chances against each kind of enemy."""

    def __init__(self, harm: PolyhedralHarm, builds: list[Armed], firer: Profile, weapon: WeaponRule) -> None:
        super().__init__()
        self._harm, self._builds, self._firer, self.weapon = harm, builds, firer, weapon
        self.shots, self.reach = mean_shots(weapon), weapon.range or math.inf

    def __missing__(self, kind: Kind) -> Chances:
        aims = self._harm.aims(self._firer, self.weapon, self._builds[kind.number].profile)
        most = [max((aim.wounds for aim in options), default=0) for options in aims]
        sweeps = [any(aim.way.catches for aim in options) for options in aims]
        best = [(wounds or max(most) * _SURPRISE, sweep) for wounds, sweep in zip(most, sweeps, strict=True)]
        self[kind] = Chances(aims, best)
        return self[kind]


class Armoury:
    """The guns and melee odds of every kind of figure in a pairing."""

    def __init__(self, harm: PolyhedralHarm, builds: list[Armed]) -> None:
        self._harm, self.builds, self.profiles = harm, builds, [build.profile for build in builds]
        gun = cache(lambda firer, weapon: Gun(harm, builds, firer, weapon))
        self.guns: list[list[Gun]] = [
            [
                gun(as_firer(harm.rules, profile), weapon)
                for weapon, count in weapons
                for _ in range(count if profile.type.fires_all else 1)
            ]
            for profile, weapons in builds
        ]
        """Every gun of each kind, or one of each sort where it may fire only one."""
        self.blasts = [harm.blast(build)[0] for build in builds]
        self.fight, self.run_over = cache(self._fight), cache(self._run_over)

    def _fight(self, leader: Kind, defender: Kind, size: int) -> Clash:
        return self._harm.fight(self.profiles[leader.number], self.profiles[defender.number], size)

    def _run_over(self, kind: Kind) -> float:
        return self._harm.run_over(self.profiles[kind.number])


class Choice(NamedTuple):
    """A gun's best target."""

    gain: float
    gun: Gun
    target: Soldier
    aim: Aim


_Target = tuple[float, float, float, Soldier, list[tuple[Aim, ...]]]
"""The most that an enemy promised as the step began; the same for each 1 of its worth; what one wound counts
for; the enemy; and the ways to fire at it."""


class Gunnery:
    """Declares one side's fire."""

    def __init__(self, commander: Tactician[Armed], armoury: Armoury) -> None:
        self._commander, self._armoury, self._game = commander, armoury, commander.game
        self._team_of = commander.team_of
        self._worth: dict[Soldier, float] = {}
        """Of killing each enemy, less what the fire declared so far should take."""
        self._ranked: dict[tuple[int, Team], list[_Target]] = {}
        self._glances: dict[tuple[Team, bool], list[Glimpse]] = {}

    def declare(self, firers: list[Soldier]) -> list[Fire]:
        commander, profiles, orders = self._commander, self._armoury.profiles, []
        step = profiles[firers[0].kind.number].die
        # An enemy that fires in a later step will not fire at all if it dies in this one.
        early = 1 + commander.weights.first_strike
        self._worth = {
            one: prize * (early if profiles[one.kind.number].die < step else 1)
            for one, prize in commander.prizes().items()
        }
        self._ranked.clear()
        self._glances.clear()
        # Blasts have the pick of the crowds, and single shots take what they leave.
        for soldier in sorted(firers, key=lambda one: -self._armoury.blasts[one.kind.number]):
            guns = self._armoury.guns[soldier.kind.number]
            fires_all = profiles[soldier.kind.number].type.fires_all
            used = soldier.used
            for options in [[gun] for gun in guns] if fires_all else [guns]:
                best = None
                for gun in options:
                    least = self._worth_a_use(soldier, gun, used) if gun.weapon.uses else 0
                    best = self._choose(soldier, gun, max(least, best.gain) if best else least) or best
                if best:
                    used += (best.gun.weapon.key,) if best.gun.weapon.uses else ()
                    orders.append(self._order(soldier, best))
        return orders

    def _worth_a_use(self, soldier: Soldier, gun: Gun, used: tuple[str, ...]) -> float:
        """Return what a shot must gain, since a weapon with few uses is kept for its best targets."""
        game, targets = self._commander.game, self._targets(soldier, gun)
        left = self._armoury.builds[soldier.kind.number].uses_left(gun.weapon, used)
        if not (left and targets):
            return math.inf
        return targets[0][0] * _PATIENCE * max(0, 1 - left / (game.turns - game.turn + 1))

    def _targets(self, soldier: Soldier, gun: Gun) -> list[_Target]:
        """Return the enemies that a gun can harm, each after the most that it promises, best first.

        A team's figures share one list.
        """
        team, indirect = self._team_of[soldier], gun.weapon.indirect
        if (ranked := self._ranked.get((id(gun), team))) is None:
            ranked = self._ranked[id(gun), team] = []
            if (team, indirect) not in self._glances:
                self._glances[team, indirect] = self._commander.at_a_glance(soldier, not indirect)
            reach, at, damage = gun.reach + _TEAM_ACROSS, soldier.at, gun.weapon.damage
            shots, worth = gun.shots, self._worth
            for foe, position, in_sight in self._glances[team, indirect]:
                chances = gun[foe.kind]
                wounds, sweeps = chances.best[position]
                if wounds and (distance := abs(foe.at - at)) <= reach:
                    scale = (1 - distance * NEARER_FIRST) / -(-foe.wounds // damage)
                    most = wounds * scale
                    if shots != 1:
                        most *= useful_shots(shots, most, len(foe.squad.soldiers))
                    most *= in_sight * len(foe.squad.soldiers) if sweeps else in_sight
                    ranked.append((most * worth[foe], most, scale, foe, chances.aims))
            ranked.sort(key=itemgetter(0), reverse=True)
        return ranked

    def _choose(self, soldier: Soldier, gun: Gun, to_beat: float) -> Choice | None:
        """Return the gun's best target, if it gains more than `to_beat`."""
        ground, worth, square, at, weapon = (
            self._game.ground,
            self._worth,
            soldier.square,
            soldier.at,
            gun.weapon,
        )
        traced, views = ground.traced[square], ground.view_pairs
        best, target = None, soldier
        for promised, most, scale, foe, aims in self._targets(soldier, gun):
            if promised <= to_beat:
                break
            if most * worth[foe] <= to_beat:
                continue
            options = aims[views[traced[foe.square] or ground.trace(square, foe.square)][0]]
            if not (options and weapon.min_range <= (distance := abs(foe.at - at)) <= gun.reach):
                continue
            for aim in options:
                way, wounds = aim.way, aim.wounds
                gain = wounds * scale * _ROUNDING
                if gun.shots != 1:
                    gain *= useful_shots(gun.shots, wounds * scale, len(foe.squad.soldiers))
                if not way.catches:
                    gain *= worth[foe]
                elif distance <= way.reach:
                    near = self._team_of[foe].soldiers
                    gain *= sum([worth[one] for one in areas.caught(ground, weapon, way, foe, near)])
                else:
                    continue
                if gain > to_beat:
                    to_beat, best, target = gain, aim, foe
        return Choice(to_beat, gun, target, best) if best else None

    def _order(self, soldier: Soldier, choice: Choice) -> Fire:
        """Make the order, with a burst shared among the target's unit, and count on what it should kill."""
        _, gun, target, aim = choice
        weapon, worth = gun.weapon, self._worth
        targets = [(target, aim)]
        if gun.shots > 1 and not aim.way.catches:
            targets = self._shared(soldier, gun, target, aim)
        for target, (way, wounds) in targets:
            for one in areas.caught(self._game.ground, weapon, way, target, self._team_of[target].soldiers):
                left = (1 - wounds / math.ceil(one.wounds / weapon.damage) ** 2) ** (gun.shots / len(targets))
                worth[one] *= max(left, _ALWAYS_LEFT)
        return Fire(soldier, weapon, tuple([(one, way) for one, (way, _) in targets]))

    def _shared(self, soldier: Soldier, gun: Gun, target: Soldier, aim: Aim) -> list[tuple[Soldier, Aim]]:
        """Return the figures of the target's unit that are worth a share of a burst, best first."""
        view, worth = self._game.ground.view, self._worth
        # Once every shot has gone at the first target, another must be worth as much to get any.
        least = worth[target] * aim.wounds * (1 - aim.wounds / target.wounds) ** gun.shots
        others = [
            (foe, other)
            for foe in target.squad.soldiers
            if foe is not target
            for other in gun[foe.kind].aims[view(soldier.square, foe.square)]
            if not other.way.catches
            and gun.weapon.min_range <= abs(foe.at - soldier.at) <= other.way.reach
            and worth[foe] * other.wounds > least
        ]
        others.sort(key=lambda one: -worth[one[0]] * one[1].wounds)
        return [(target, aim), *others[: math.ceil(gun.shots) if target.wounds == 1 else 0]]
