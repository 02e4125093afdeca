"""The cases that pages print, each in one standard form, so that `verify` rolls the very same ones.

A standard form drops what cannot change the result, such as the save die of a figure that shoots.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from kitgen.core.dice import parse_expression
from kitgen.core.problems import Invalid
from kitgen.core.roster import Figure, Roster, Weapon
from kitgen.editions.polyhedral.actions import (
    BUILDING,
    Action,
    Burst,
    HitRoll,
    Melee,
    Ram,
    SaveRoll,
    Shooting,
    Volley,
    Wounding,
    with_building,
)
from kitgen.editions.polyhedral.profile import (
    Fighter,
    Profile,
    as_combatant,
    as_firer,
    as_target,
    effects_of,
    generic_profile,
    guns_of,
    profile_of,
)
from kitgen.editions.polyhedral.rules.effects import NO_EFFECTS, PolyhedralEffects
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule

GROUP_SIZES = (1, 2, 3, 4)
JOINT_SIZES = (2, 3)
"""The sizes of joint attack that the matchups print."""
BLAST_SIZES = (2, 3, 4)
ONE_SHOT = WeaponRule("shot", parse_expression("1"), 0, harms_large=True, attacks_buildings=True)
"""Stands for any weapon where its save plays no part: in a roll to hit, or against a building."""
_MOST_ROWS = 500_000


def shot_case(
    rules: PolyhedralRules,
    firer: Profile,
    weapon: WeaponRule,
    target: Profile,
    position: str,
    figures: int = 1,
) -> Shooting:
    """Return the standard form of one weapon firing at `figures` targets that are alike."""
    volley = Volley(as_firer(rules, firer), weapon)
    return Shooting((volley,), (Fighter(as_target(rules, target), figures),), position)


def hit_case(
    rules: PolyhedralRules, firer: Profile, weapon: WeaponRule, target: Profile, position: str
) -> HitRoll:
    """Return the standard form of a roll to hit."""
    evasion = generic_profile(rules, effects=target.effects.keep_only("foe_to_hit"))
    return HitRoll(as_firer(rules, firer), weapon, evasion, position)


def save_case(rules: PolyhedralRules, target: Profile, against: WeaponRule | str) -> SaveRoll:
    """Return the standard form of a save."""
    effects = target.effects.keep_only("to_save", "recovers", "reroll saves")
    return SaveRoll(generic_profile(rules, save=target.save, effects=effects), against)


def as_printed(attack: Shooting | Ram) -> Action:
    """Return the form in which pages print an attack on one figure.

    That is the attack itself, or a Wounding if the figure has several wounds.
    """
    target = attack.targets[0] if isinstance(attack, Shooting) else attack.path[0]
    return Wounding(attack) if target.profile.effects.wounds > 1 else attack


def melee_case(rules: PolyhedralRules, attacker: Profile, defender: Profile, size: int = 1) -> Melee:
    """Return the standard form of a melee, with `size` attackers that are alike."""
    return Melee((Fighter(as_combatant(rules, attacker), size),), Fighter(as_combatant(rules, defender)))


def ram_case(rules: PolyhedralRules, target: Profile) -> Ram:
    """Return the standard form of a ram through one figure."""
    return Ram(Fighter(generic_profile(rules, large=True)), (Fighter(as_target(rules, target)),))


def blast_target(rules: PolyhedralRules, save: int) -> Profile:
    """Return the target for the blast tables: a small figure, unless house rules leave no small type."""
    return generic_profile(rules, save=save, large=not rules.types_where(large=False))


def check_table_size(rules: PolyhedralRules, tiers: int, armours: int, shots: int, fighters: int) -> None:
    """Raise Invalid if tables with this many of each thing would have too many cases."""
    rows = tiers * armours * shots * len(rules.positions) + (tiers * fighters) ** 2 * len(GROUP_SIZES)
    _check_count(rows, "these rules", "Remove some tiers, types or weapons.")


def _check_count(count: int, whose: str, remedy: str) -> None:
    if count > _MOST_ROWS:
        raise Invalid(f"{whose} make {count:,} cases, which is over the limit of {_MOST_ROWS:,}", remedy)


def printed_cases(rules: PolyhedralRules, rosters: Sequence[Roster] = ()) -> Iterator[Action]:
    """Yield every action whose odds the sheets or these armies' pages print. Some come more than once."""
    yield from _sheet_cases(rules)
    for name in (name for name, effects in rules.effects.items() if effects):
        yield from _special_rule_cases(rules, effects_of(rules, [name]))
    for weapon in (weapon for weapon in rules.guns.values() if weapon.damage > 1):
        # Several guns at two figures show where damage beyond a last wound goes.
        tough = generic_profile(
            rules, save=rules.save_dice[0], effects=PolyhedralEffects(wounds=weapon.damage + 1)
        )
        firer = generic_profile(rules, die=rules.steps[0])
        yield Wounding(shot_case(rules, firer, weapon, tough, "open"))
        yield Shooting((Volley(firer, weapon, 5),), (Fighter(tough, 2),), "open")
    for weapon in rules.melee_weapons.values():
        yield from _melee_weapon_cases(rules, weapon)
    yield from _army_cases(
        rules, [figure for roster in rosters for unit in roster.units for figure in unit.figures]
    )


def _plain_targets(rules: PolyhedralRules) -> list[Profile]:
    """Return a target with no special rules for each Save die and size."""
    sizes = sorted({False, *(kind.large for kind in rules.types.values())})
    return [generic_profile(rules, save=die, large=large) for die, large in product(rules.save_dice, sizes)]


def _plain_combatants(rules: PolyhedralRules) -> list[Profile]:
    """Return a figure with no special rules for each Attack die and way of fighting."""
    return [Profile(kind, die) for die, kind in product(rules.steps, rules.melee_types.values())]


def _sheet_cases(rules: PolyhedralRules) -> Iterator[Action]:
    """Yield the actions behind the sheets that every army shares."""
    weapons, targets, combatants = rules.guns.values(), _plain_targets(rules), _plain_combatants(rules)
    check_table_size(rules, len(rules.steps), len(targets), len(weapons), len(rules.melee_types))
    firers = [generic_profile(rules, die=die) for die in rules.steps]
    yield from _shooting_cases(rules, product(firers, weapons), targets)
    for firer, die in product(firers, rules.save_dice):
        yield shot_case(rules, firer, ONE_SHOT, generic_profile(rules, save=die), BUILDING)
        for weapon, size in product((weapon for weapon in weapons if weapon.blast), BLAST_SIZES):
            yield shot_case(rules, firer, weapon, blast_target(rules, die), "open", size)
    yield from (melee_case(rules, *case) for case in product(combatants, combatants, GROUP_SIZES))
    yield from _save_and_ram_cases(rules, targets)
    yield from (Burst(weapon) for weapon in weapons)


def _shooting_cases(
    rules: PolyhedralRules, guns: Iterable[tuple[Profile, WeaponRule]], targets: Collection[Profile]
) -> Iterator[Action]:
    for (firer, weapon), target in product(guns, targets):
        for position in with_building(rules.positions, weapon):
            yield as_printed(shot_case(rules, firer, weapon, target, position))
            yield from (hit_case(rules, firer, fired, target, position) for fired in (weapon, ONE_SHOT))


def _save_and_ram_cases(rules: PolyhedralRules, targets: Iterable[Profile]) -> Iterator[Action]:
    threats: list[WeaponRule | str] = [*rules.guns.values(), *rules.saves]
    for target in targets:
        yield from (save_case(rules, target, against) for against in threats)
        if rules.has_ram and not target.type.large:
            yield as_printed(ram_case(rules, target))


def _special_rule_cases(rules: PolyhedralRules, effects: PolyhedralEffects) -> Iterator[Action]:
    """Yield actions that try one special rule in every role, on a small, a middling and a large die."""
    gun = next(iter(rules.guns.values()))
    for die, saving in zip(_first_middle_last(rules.steps), _first_middle_last(rules.save_dice), strict=True):
        plain, special = (
            generic_profile(rules, die=die, save=saving, effects=each) for each in (NO_EFFECTS, effects)
        )
        yield from _shooting_cases(rules, [(special, gun), (special, ONE_SHOT)], [plain])
        yield from _shooting_cases(rules, [(plain, gun), (plain, ONE_SHOT)], [special])
        yield Shooting(
            (Volley(as_firer(rules, plain), gun, 2 * effects.wounds),),
            (Fighter(as_target(rules, special), 2),),
            "open",
        )
        yield from _save_and_ram_cases(rules, [special])
        yield from (
            melee_case(rules, special, plain),
            melee_case(rules, plain, special),
            melee_case(rules, special, plain, 2),
        )


def bearer_of(rules: PolyhedralRules, key: str, die: int) -> Profile:
    """Return a figure with this melee weapon and no special rules. Raises KeyError if the rules lack it."""
    return generic_profile(rules, die=die, effects=effects_of(rules, (), [Weapon(key, key, melee=True)]))


def _melee_weapon_cases(rules: PolyhedralRules, weapon: WeaponRule) -> Iterator[Action]:
    """Yield melees that try a weapon on each side, against foes that it just kills and just fails to kill."""
    for die, wounds in product(_first_middle_last(rules.steps), (weapon.damage, weapon.damage + 1)):
        armed = bearer_of(rules, weapon.key, die)
        foe = generic_profile(rules, die=die, effects=PolyhedralEffects(wounds=wounds))
        yield from (
            melee_case(rules, *pair, size) for pair in ((armed, foe), (foe, armed)) for size in (1, 2)
        )


def _first_middle_last(dice: Sequence[int]) -> tuple[int, int, int]:
    return dice[0], dice[len(dice) // 2], dice[-1]


def _army_cases(rules: PolyhedralRules, figures: Sequence[Figure]) -> Iterator[Action]:
    """Yield the actions of these figures against plain ones, as on cards, and each other, as in matchups."""
    profiles = [(profile_of(rules, figure), guns_of(rules, figure.weapons)) for figure in figures]
    guns = dict.fromkeys((as_firer(rules, profile), gun) for profile, own in profiles for _, gun in own)
    targets = dict.fromkeys([*(as_target(rules, profile) for profile, _ in profiles), *_plain_targets(rules)])
    combatants = dict.fromkeys(as_combatant(rules, profile) for profile, _ in profiles)
    _check_count(
        len(guns) * len(targets) * len(rules.positions) + len(combatants) ** 2, "these armies", "Name fewer."
    )
    yield from _shooting_cases(rules, guns, targets)
    # A card asks its figures' rolls to hit with every weapon, carried or not.
    firers = dict.fromkeys(as_firer(rules, profile) for profile, _ in profiles)
    for firer, weapon, position in product(firers, rules.guns.values(), ("open", *rules.covers)):
        yield hit_case(rules, firer, weapon, generic_profile(rules), position)
    yield from _save_and_ram_cases(rules, targets)
    yield from (
        melee_case(rules, *pair) for pair in product(combatants, [*combatants, *_plain_combatants(rules)])
    )
    yield from (melee_case(rules, *case) for case in product(combatants, combatants, JOINT_SIZES))
    yield from _card_hit_cases(rules, firers, [weapon for _, weapon in guns])


def _card_hit_cases(
    rules: PolyhedralRules, firers: Iterable[Profile], carried: Iterable[WeaponRule]
) -> Iterator[Action]:
    """Yield the rolls to hit on card fronts, which may use the best die in place of a figure's own."""
    weapons = [
        ONE_SHOT,
        *(weapon for weapon in dict.fromkeys(carried) if weapon.to_hit or weapon.ignores_cover),
    ]
    for firer, weapon, position in product(firers, weapons, ("open", *rules.covers)):
        for die in (firer.die, rules.steps[0]):
            yield hit_case(rules, replace(firer, die=die), weapon, generic_profile(rules), position)
