"""Figures in the edition's own words, and what stands in for them where house rules remove a word."""

from typing import NamedTuple

from kitgen.core.roster import Figure, Weapon
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule


class Pattern(NamedTuple):
    """A figure in the rules' words."""

    type: str
    tier: str
    armour: str
    weapons: tuple[str, ...] = ()

    def figure(self) -> Figure:
        """Return one such figure, as a roster would have it."""
        stats = {"type": self.type, "tier": self.tier, "armour": self.armour, "move": None}
        return Figure("", 1, stats, tuple(Weapon(key, key) for key in self.weapons))


STANDARD = Pattern("infantry", "regular", "light", ("small_arms",))


def standard(rules: PolyhedralRules) -> Pattern:
    """Return the figure that has the standard cost under these rules."""
    return likest(rules, rules.unchanged(), STANDARD)


def likest(rules: PolyhedralRules, own: PolyhedralRules, pattern: Pattern) -> Pattern:
    """Return the pattern with a stand-in for each word that `rules` lack. `own` is the edition's own."""
    return Pattern(
        _type_like(rules, own, pattern.type),
        _die_like(rules.tiers, own.tiers, pattern.tier),
        _die_like(rules.armour, own.armour, pattern.armour),
        tuple(_weapon_like(rules, own.weapons[weapon]) for weapon in pattern.weapons),
    )


def _die_like(dice: dict[str, int], own: dict[str, int], name: str) -> str:
    return name if name in dice else min(dice, key=lambda key: (abs(dice[key] - own[name]), key))


def _type_like(rules: PolyhedralRules, own: PolyhedralRules, name: str) -> str:
    lost = own.types[name]
    return min(
        rules.types.values(),
        key=lambda t: (t.key != name, t.large != lost.large, abs(t.melee - lost.melee), t.move, t.key),
    ).key


def _weapon_like(rules: PolyhedralRules, lost: WeaponRule) -> str:
    def unlikeness(weapon: WeaponRule) -> tuple[bool, bool, int, str]:
        gaps = abs(weapon.save - lost.save) + abs(weapon.shots.most - lost.shots.most)
        return weapon.key != lost.key, weapon.harms_large != lost.harms_large, gaps, weapon.key

    return min(rules.guns.values(), key=unlikeness).key
