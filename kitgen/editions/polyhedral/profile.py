"""A polyhedral figure, reduced to what decides its rolls."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, replace

from kitgen.core.roster import Figure, Weapon
from kitgen.editions.polyhedral.rules.effects import NO_EFFECTS, PolyhedralEffects
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import NAMED_MELEE_WEAPON, FigureType, WeaponRule
from kitgen.editions.shared.effects import combine_rerolls


@dataclass(frozen=True)
class Profile:
    """All that decides how a figure plays. A die that a question does not need may be 0."""

    type: FigureType
    die: int = 0
    save: int = 0
    move: float = 0
    effects: PolyhedralEffects = NO_EFFECTS

    @property
    def slowed(self) -> bool:
        """Whether obstacles and rough ground shorten its move."""
        return self.type.slowed and not self.effects.flies


@dataclass(frozen=True)
class Fighter:
    """Figures with one profile, under the name that a story gives them."""

    profile: Profile
    count: int = 1
    name: str = ""


def profile_of(rules: PolyhedralRules, figure: Figure) -> Profile:
    """Return how a roster's figure plays under these rules."""
    stats = figure.stats
    kind = rules.types[stats["type"]]
    move = kind.move if stats["move"] is None else stats["move"]
    effects = effects_of(rules, figure.special_rules, figure.weapons)
    return Profile(
        kind, rules.tiers[stats["tier"]], rules.armour[stats["armour"]], max(0, move + effects.move), effects
    )


def likeness(rules: PolyhedralRules, figure: Figure) -> Hashable:
    """Return a figure's profile and weapons without any names, so that those that play alike are equal."""
    profile = profile_of(rules, figure)
    carried = (rule for gun, rule in guns_of(rules, figure.weapons) for _ in range(gun.count))
    weapons = Counter(replace(weapon, key="") for weapon in carried)
    return replace(profile, type=replace(profile.type, key="", move=0)), frozenset(weapons.items())


def guns_of(rules: PolyhedralRules, weapons: Iterable[Weapon]) -> list[tuple[Weapon, WeaponRule]]:
    """Return those of a figure's weapons that shoot, each with its rule."""
    return [(weapon, rules.guns[str(weapon.weapon)]) for weapon in weapons if not weapon.melee]


def melee_weapon_of(rules: PolyhedralRules, weapons: Iterable[Weapon]) -> tuple[Weapon, WeaponRule] | None:
    """Return the melee weapon that a figure with these weapons uses, with its rule, or None if it has none.

    That is its best: by bonus, then damage, then re-roll.
    """
    carried = [
        (weapon, rules.melee_weapons[weapon.weapon] if weapon.weapon else NAMED_MELEE_WEAPON)
        for weapon in weapons
        if weapon.melee
    ]
    return max(carried, key=lambda one: (one[1].melee, one[1].damage, one[1].rerolls), default=None)


def effects_of(
    rules: PolyhedralRules, names: Collection[str], weapons: Iterable[Weapon] = ()
) -> PolyhedralEffects:
    """Return the combined effects of the named special rules, and of the best melee weapon in `weapons`."""
    effects = PolyhedralEffects(**rules.combined_effects(names)) if names else NO_EFFECTS
    wielded = melee_weapon_of(rules, weapons)
    return _with_melee_weapon(effects, *wielded) if wielded else effects


def _with_melee_weapon(effects: PolyhedralEffects, weapon: Weapon, rule: WeaponRule) -> PolyhedralEffects:
    given = {"melee": rule.melee, "melee_damage": rule.damage > 1, "reroll melee": rule.rerolls}
    name = replace(weapon, count=1).title
    return replace(
        effects,
        melee=effects.melee + (rule.melee or 0),
        melee_damage=rule.damage,
        rerolls=combine_rerolls(effects.rerolls, rule.rerolls),
        sources=(*effects.sources, *((effect, name) for effect, value in given.items() if value)),
    )


def generic_profile(
    rules: PolyhedralRules,
    *,
    die: int = 0,
    save: int = 0,
    large: bool = False,
    effects: PolyhedralEffects = NO_EFFECTS,
) -> Profile:
    """Return a figure of no type in particular, for the tables that are only about dice."""
    return Profile(rules.plain_types[large], die, save, effects=effects)


def as_firer(rules: PolyhedralRules, profile: Profile) -> Profile:
    """Return the profile with only what matters when it shoots."""
    return generic_profile(
        rules, die=profile.die, effects=_effects_kept(profile, "to_hit", "ignores_cover", "reroll hits")
    )


def as_target(rules: PolyhedralRules, profile: Profile) -> Profile:
    """Return the profile with only what matters when it is shot at or rammed."""
    effects = _effects_kept(profile, "foe_to_hit", "to_save", "recovers", "wounds", "reroll saves")
    return generic_profile(rules, save=profile.save, large=profile.type.large, effects=effects)


def as_combatant(rules: PolyhedralRules, profile: Profile) -> Profile:
    """Return the profile with only what matters in melee."""
    kind = rules.melee_types.get(profile.type.melee_traits, profile.type)
    effects = _effects_kept(profile, "melee", "melee_damage", "wounds", "reroll melee")
    return Profile(kind, profile.die, effects=effects)


def _effects_kept(profile: Profile, *kept: str) -> PolyhedralEffects:
    return NO_EFFECTS if profile.effects is NO_EFFECTS else profile.effects.keep_only(*kept)
