"""What each house rule changes, with an example of its odds before and after."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from kitgen.core.document.blocks import Block
from kitgen.core.numbers import format_inches, format_number, format_signed
from kitgen.core.questions import kills_outcome
from kitgen.core.schema.rule_tree import Change
from kitgen.core.words import key_as_words
from kitgen.editions.polyhedral import actions, cases, chances
from kitgen.editions.polyhedral.actions import BUILDING, Action, position_in_words
from kitgen.editions.polyhedral.content.handout import examples
from kitgen.editions.polyhedral.profile import (
    Profile,
    as_combatant,
    as_firer,
    as_target,
    effects_of,
    generic_profile,
)
from kitgen.editions.polyhedral.rules.effects import NO_EFFECTS, PolyhedralEffects
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule
from kitgen.editions.shared.rule_text import OddsExample, house_rule_changes, may_change_odds

_DISTANCES = ("move", "range", "blast", "building_range", "min_range", "push_back", "deploy")
_KEYS_WITHOUT_ODDS = (
    *_DISTANCES,
    "indirect",
    "uses",
    "slowed",
    "fires_all",
    "rough_share",
    "turns",
    "roll_off",
)

Case = tuple[PolyhedralRules, Action]
CaseMaker = Callable[[PolyhedralRules], Case | None]
"""Gives an example's case under the rules passed to it, or None if they do not allow the attack."""


def change_list(rules: PolyhedralRules) -> tuple[Block, ...]:
    """Return the handout's section on what the house rules change."""
    return house_rule_changes(rules, _format_value, lambda change: _odds_example(rules, change))


def _format_value(change: Change, value: object) -> str:
    """Return a changed value as it is printed, such as D8 or 5+. A whole entry is listed trait by trait."""
    key = change.path[-1]
    if isinstance(value, dict):
        traits = ((trait, v) for trait, v in value.items() if v is not False and v is not None)
        return ", ".join(
            key_as_words(trait)
            if v is True
            else f"{key_as_words(trait)} {_format_value(Change((*change.path, trait), None, v), v)}"
            for trait, v in traits
        )
    if isinstance(value, tuple):
        return ", ".join(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return str(value)
    if change.path[0] in ("tiers", "armour") or key == "roll_off":
        return f"D{value}"
    if change.path[0] in ("to_hit", "saves") or key == "save":
        return f"{value}+"
    if key in ("melee", "joint_bonus", "to_hit"):
        return format_signed(int(value))
    return format_inches(value) if key in _DISTANCES else format_number(value)


def example_cases(rules: PolyhedralRules) -> Iterator[Case]:
    """Yield the cases behind the examples, for `verify`."""
    for change in rules.changes:
        if may_change_odds(rules, change) and (example := _example_attack(rules, change.path)):
            for under in (rules.unchanged(), rules):
                with suppress(KeyError):
                    yield from filter(None, [example[1](under)])


def _odds_example(rules: PolyhedralRules, change: Change) -> OddsExample | None:
    """Return an example of the change, with its chance to kill before and after."""
    example = _example_attack(rules, change.path)
    if not example:
        return None
    words, make_case = example
    return words, _example_chance(make_case, rules.unchanged()), _example_chance(make_case, rules)


def _example_chance(make_case: CaseMaker, rules: PolyhedralRules) -> Fraction | None:
    """Return an example's chance to kill under these rules, or None if they lack something that it names."""
    try:
        case = make_case(rules)
    except KeyError:  # The example names something that these rules lack.
        return None
    outcomes = chances.outcomes_of(*case) if case else {}
    return outcomes.get(kills_outcome(1, 1), outcomes.get(actions.DEFENDER_KILLED, Fraction(0)))


def _plain_shot_case(
    rules: PolyhedralRules,
    die: int,
    weapon: WeaponRule,
    save: int,
    position: str = "open",
    *,
    large: bool = False,
) -> Case:
    """Return a shot between figures with no special rules. Raises KeyError if the rules lack the position."""
    if position not in (*rules.positions, BUILDING):
        raise KeyError(position)
    target = generic_profile(rules, save=save, large=large)
    return rules, cases.shot_case(rules, generic_profile(rules, die=die), weapon, target, position)


def _example_attack(after: PolyhedralRules, path: tuple[str, ...]) -> tuple[str, CaseMaker] | None:
    """Choose an attack that shows the change at `path`, or return None if it changes no odds.

    Whatever the change does not touch is held the same before and after, so that the chances show it alone.
    """
    before, table, key, trait = after.unchanged(), path[0], path[1], path[-1]
    if trait in _KEYS_WITHOUT_ODDS and table not in ("tiers", "armour", "to_hit", "special_rules"):
        return None
    die, save = examples.middling_tier(before)[1], examples.middling_armour(before)[1]
    gun = next(iter(before.guns.values()))
    if table == "special_rules":
        return _special_rule_attack(before, effects_of(after, [key]), die, gun, save)
    if table == "tiers":
        return (
            f"{key_as_words(key).capitalize()} with {key_as_words(gun.key)} kills a D{save} save in the open",
            lambda rules: _plain_shot_case(before, rules.tiers[key], gun, save),
        )
    if table == "armour":
        return (
            f"D{die} {key_as_words(gun.key)} kills {key_as_words(key)} armour in the open",
            lambda rules: _plain_shot_case(before, die, gun, rules.armour[key]),
        )
    if table == "weapons" and key in after.melee_weapons:
        return _melee_weapon_attack(before, after.melee_weapons[key], die)
    if table == "weapons":
        return _weapon_attack(before, key, trait, die, save)
    if table == "types" and trait == "large":
        return (
            f"D{die} {key_as_words(gun.key)} kills {key_as_words(key)} with a D{save} save",
            lambda rules: _plain_shot_case(before, die, gun, save, large=rules.types[key].large),
        )
    if table in ("types", "melee"):
        return _melee_attack(before, path, die)
    if key == "ram" and table == "saves":
        return f"A ram kills a D{save} save", lambda rules: (
            rules,
            cases.ram_case(rules, generic_profile(rules, save=save)),
        )
    if key == BUILDING:
        return (
            f"A D{die} shot at a building kills a D{save} save inside",
            lambda rules: _plain_shot_case(rules, die, cases.ONE_SHOT, save, BUILDING),
        )
    return (
        f"D{die} {key_as_words(gun.key)} kills a D{save} save {position_in_words(key)}",
        lambda rules: _plain_shot_case(rules, die, gun, save, key),
    )


def _special_rule_attack(
    before: PolyhedralRules, effects: PolyhedralEffects, die: int, gun: WeaponRule, save: int
) -> tuple[str, CaseMaker] | None:
    """Choose an attack that shows a special rule, from the first roll that the rule has a part in."""
    plain, special = (
        generic_profile(before, die=die, save=save, effects=each) for each in (NO_EFFECTS, effects)
    )

    def own(rules: PolyhedralRules) -> Profile:
        return special if rules.effects else plain

    if as_firer(before, special) != as_firer(before, plain):
        words = f"Its D{die} {key_as_words(gun.key)} kills a D{save} save in cover"
        return words, lambda rules: (before, cases.shot_case(before, own(rules), gun, plain, "cover"))
    if as_target(before, special) != as_target(before, plain):
        gun = max(before.guns.values(), key=lambda weapon: weapon.shots.most) if effects.wounds > 1 else gun
        words = f"D{die} {key_as_words(gun.key)} kills it, with a D{save} save, in the open"
        return words, lambda rules: (before, cases.shot_case(before, plain, gun, own(rules), "open"))
    if as_combatant(before, special) != as_combatant(before, plain):
        return f"It kills its equal in melee, both D{die}", lambda rules: (
            before,
            cases.melee_case(before, own(rules), plain),
        )
    return None


def _weapon_attack(
    before: PolyhedralRules, key: str, trait: str, die: int, save: int
) -> tuple[str, CaseMaker]:
    """Choose a shot that shows a change to one trait of a weapon."""

    def make_case(rules: PolyhedralRules) -> Case | None:
        weapon = rules.weapons[key]
        if trait == "attacks_buildings":
            return _plain_shot_case(before, die, weapon, save, BUILDING) if weapon.attacks_buildings else None
        if trait == "damage":
            tough = generic_profile(before, save=save, effects=PolyhedralEffects(wounds=2))
            return before, cases.shot_case(before, generic_profile(before, die=die), weapon, tough, "open")
        position = "cover" if trait == "ignores_cover" else "open"
        return _plain_shot_case(before, die, weapon, save, position, large=trait == "harms_large")

    places = {
        "harms_large": "on a large figure",
        "attacks_buildings": "by hitting its building",
        "damage": "with 2 wounds",
        "ignores_cover": "in cover",
    }
    return f"D{die} {key_as_words(key)} kills a D{save} save {places.get(trait, 'in the open')}", make_case


def _melee_weapon_attack(before: PolyhedralRules, weapon: WeaponRule, die: int) -> tuple[str, CaseMaker]:
    """Choose a melee that shows a melee weapon, against a foe with as many wounds as it takes."""
    foe = generic_profile(before, die=die, effects=PolyhedralEffects(wounds=weapon.damage))

    def make_case(rules: PolyhedralRules) -> Case:
        has_it = weapon.key in rules.melee_weapons
        attacker = cases.bearer_of(rules, weapon.key, die) if has_it else generic_profile(rules, die=die)
        return rules, cases.melee_case(rules, attacker, foe)

    tough = f" with {weapon.damage} wounds" if weapon.damage > 1 else ""
    return f"Its bearer kills a foe{tough} in melee, both D{die}", make_case


def _melee_attack(before: PolyhedralRules, path: tuple[str, ...], die: int) -> tuple[str, CaseMaker]:
    """Choose a melee that shows a change to a type, or to joint attacks."""
    foe, key, joint = Profile(next(iter(before.types.values())), die), path[1], path[0] == "melee"

    def make_case(rules: PolyhedralRules) -> Case:
        attacker = foe if joint else Profile(rules.types[key], die)
        return rules, cases.melee_case(rules, attacker, foe, 3 if joint else 1)

    who = f"Three {key_as_words(foe.type.key)} kill" if joint else f"One {key_as_words(key)} kills"
    return f"{who} one {key_as_words(foe.type.key)} in melee, all D{die}", make_case
