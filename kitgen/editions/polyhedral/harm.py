"""What one polyhedral figure should kill of another, from the exact odds of each shot, melee and ram."""

import math
from functools import lru_cache
from typing import NamedTuple

from kitgen.core.roster import Figure
from kitgen.editions.polyhedral.firing import Way, ways_to_fire
from kitgen.editions.polyhedral.odds import single_rolls
from kitgen.editions.polyhedral.profile import Profile, as_firer, as_target, profile_of
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.harm import ANY_RANGE, POSITIONS, Body, Clash, ExpectedHarm

# What the odds cannot say. `python -m tests.benchmarks.games.commander crowds` counts these in played games.
_USUAL_UNIT = 6
"""The small figures that stand together."""
_IN_A_ROOM = 3
_HALF_A_UNIT_ACROSS = 1.9
"""The radius of a blast that catches half of its target's neighbours."""
_IN_A_RAMS_PATH = 2

_JUST_UNDER = 0.01
_REMEMBERED = 8192


class Armed(NamedTuple):
    """A figure's profile, with its weapons."""

    profile: Profile
    weapons: tuple[tuple[WeaponRule, int], ...]
    """Each with how many it carries."""

    def uses_left(self, weapon: WeaponRule, used: tuple[str, ...]) -> float:
        """Return how many more times it may fire a weapon that it carries, after those that it has `used`."""
        return weapon.uses * dict(self.weapons)[weapon] - used.count(weapon.key) if weapon.uses else math.inf


class Aim(NamedTuple):
    """A way to fire at a figure, with its chance."""

    way: Way
    wounds: float
    """The chance that one shot hits and is not saved."""


class PolyhedralHarm(ExpectedHarm[Armed]):
    """Expected harm in the polyhedral edition."""

    shoots_after_fighting = True
    fires_after_all_move = True

    def __init__(self, rules: PolyhedralRules) -> None:
        self.rules = rules
        self.own_covers = tuple(cover for cover in rules.covers if cover not in POSITIONS)
        self._aims = lru_cache(_REMEMBERED)(self._work_out_aims)
        self._volleys = lru_cache(_REMEMBERED)(self._work_out_volleys)

    def build(self, figure: Figure) -> Armed:
        carried = sorted((str(weapon.weapon), weapon.count) for weapon in figure.guns)
        weapons = tuple((self.rules.weapons[key], count) for key, count in carried)
        return Armed(profile_of(self.rules, figure), weapons)

    def body(self, build: Armed) -> Body:
        profile = build.profile
        slowed = profile.move * (self.rules.rough_share if profile.slowed else 1)
        return Body(profile.move, slowed, profile.type.large, profile.effects.wounds, profile.effects.flies)

    def ranges(self, firer: Armed) -> set[float]:
        limits = (
            limit
            for weapon, _ in firer.weapons
            for limit in (weapon.range, weapon.building_range, max(0, weapon.min_range - _JUST_UNDER))
        )
        return {limit for limit in limits if limit}

    def after_firing(self, build: Armed, turns: float) -> Armed:
        at_once = build.profile.type.fires_all
        left = tuple(
            (weapon, count)
            for weapon, count in build.weapons
            if not weapon.uses or weapon.uses * (1 if at_once else count) > turns
        )
        return build if left == build.weapons else build._replace(weapons=left)

    def firing_order(self, firer: Armed) -> int:
        return firer.profile.die

    def blast(self, firer: Armed) -> tuple[float, float]:
        return max(
            ((gun.blast, gun.range or ANY_RANGE) for gun, _ in firer.weapons if gun.blast), default=(0, 0)
        )

    def shooting(self, firer: Armed, target: Armed, distance: float) -> list[float]:
        guns = [
            (self._volleys(firer.profile, weapon, target.profile, distance), count)
            for weapon, count in firer.weapons
        ]
        views = range(2 * len(self.positions))
        if firer.profile.type.fires_all:
            return [sum([kills[view] * count for kills, count in guns]) for view in views]
        return [max([kills[view] for kills, _ in guns], default=0.0) for view in views]

    def _work_out_volleys(
        self, firer: Profile, weapon: WeaponRule, target: Profile, distance: float
    ) -> list[float]:
        """Return what one firing of the weapon should kill, for each view of the target."""
        shots, crowd = mean_shots(weapon), 1 if target.type.large else _USUAL_UNIT
        area = (weapon.blast or 0) ** 2
        caught = {
            "": 1,
            "room": min(crowd, _IN_A_ROOM),
            "blast": 1 + (crowd - 1) * area / (area + _HALF_A_UNIT_ACROSS**2),
        }

        def kills(aim: Aim) -> float:
            each = aim.wounds * caught[aim.way.catches] / math.ceil(target.effects.wounds / weapon.damage)
            return each * useful_shots(shots, each, crowd)

        return [
            max((kills(aim) for aim in aims if weapon.min_range <= distance <= aim.way.reach), default=0.0)
            for aims in self.aims(firer, weapon, target)
        ]

    def aims(self, firer: Profile, weapon: WeaponRule, target: Profile) -> list[tuple[Aim, ...]]:
        """Return the ways to fire that can harm the target, for each view of it."""
        return self._aims(as_firer(self.rules, firer), weapon, as_target(self.rules, target))

    def _work_out_aims(self, firer: Profile, weapon: WeaponRule, target: Profile) -> list[tuple[Aim, ...]]:
        ways = ways_to_fire(weapon, self.positions)
        if not single_rolls.can_harm(weapon, target.type):
            return [()] * len(ways)
        chances = {
            position: float(single_rolls.hit_chance(self.rules, firer, weapon, target, position))
            * float(
                single_rolls.wound_chance(self.rules, target, single_rolls.saved_against(weapon, position))
            )
            for position in {way.position for options in ways for way in options}
        }
        return [
            tuple(Aim(way, chances[way.position]) for way in options if chances[way.position])
            for options in ways
        ]

    def clash(self, attacker: Armed, defender: Armed) -> Clash:
        own, other = attacker.profile, defender.profile
        if own.type.large and not other.type.large:
            return Clash(_IN_A_RAMS_PATH * self.run_over(other) / other.effects.wounds, 0)
        defenders, attackers = self.fight(own, other, 1)
        return Clash(
            defenders / blows_to_kill(own, other.effects.wounds),
            attackers / blows_to_kill(other, own.effects.wounds),
        )

    def run_over(self, target: Profile) -> float:
        """Return the chance that a ram wounds a small figure in its path."""
        return float(single_rolls.wound_chance(self.rules, target, "ram"))

    def fight(self, leader: Profile, defender: Profile, size: int) -> Clash:
        """Return the chance that a group of `size` wounds the defender, and that each of it is wounded."""
        wins = float(single_rolls.melee_chance(self.rules, leader, defender, size))
        return Clash(
            0 if single_rolls.only_pushes(leader, defender) else wins,
            0 if single_rolls.only_pushes(defender, leader) else 1 - wins,
        )


def blows_to_kill(winner: Profile, wounds: int) -> int:
    """Return how many melees a figure must win, to take so many wounds."""
    return math.ceil(wounds / winner.effects.melee_damage)


def mean_shots(weapon: WeaponRule) -> float:
    weights = single_rolls.shot_weights(weapon.shots)
    return sum(shots * weight for shots, weight in weights.items()) / sum(weights.values())


def useful_shots(shots: float, kills_each: float, figures: float) -> float:
    """Return how many of a burst's shots count, since some go at figures that are already dead."""
    return shots / (1 + kills_each * max(0, shots - 1) / (2 * figures))


@cached_by_rules
def expected_harm(rules: PolyhedralRules) -> PolyhedralHarm:
    return PolyhedralHarm(rules)
