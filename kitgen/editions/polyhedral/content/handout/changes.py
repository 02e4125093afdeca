"""What each house rule changes, with an example of its odds before and after."""

from collections.abc import Callable
from fractions import Fraction

from kitgen.core.document.blocks import Block
from kitgen.core.numbers import inches, plain, signed
from kitgen.core.schema.rule_tree import Change
from kitgen.core.words import label
from kitgen.editions.polyhedral import actions, cases
from kitgen.editions.polyhedral.actions import BUILDING, WHERE, Melee
from kitgen.editions.polyhedral.content.handout import examples
from kitgen.editions.polyhedral.odds import exact as odds
from kitgen.editions.polyhedral.profile import Fighter
from kitgen.editions.polyhedral.rules.model import Rules, WeaponRule
from kitgen.editions.shared.rule_text import Effect, house_rule_changes

_DISTANCES = ("move", "range", "blast", "building_range", "push_back", "deploy")
_NO_ODDS = (*_DISTANCES, "slowed", "fires_all", "rough_share", "turns", "roll_off")
Measure = Callable[[Rules], Fraction]


def change_list(rules: Rules) -> tuple[Block, ...]:
    before = rules.unchanged()
    return house_rule_changes(rules, _shown, lambda change: _effect(before, rules, change))


def _shown(change: Change, value: object) -> str:
    key = change.path[-1]
    if isinstance(value, dict):
        traits = ((trait, v) for trait, v in value.items() if v is not False and v is not None)
        return ", ".join(
            label(trait)
            if v is True
            else f"{label(trait)} {_shown(Change((*change.path, trait), None, v), v)}"
            for trait, v in traits
        )
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return str(value)
    if change.path[0] in ("tiers", "armour") or key == "roll_off":
        return f"D{value}"
    if change.path[0] in ("to_hit", "saves") or key == "save":
        return f"{value}+"
    if key in ("melee", "joint_bonus"):
        return signed(int(value))
    return inches(value) if key in _DISTANCES else plain(value)


def _effect(before: Rules, after: Rules, change: Change) -> Effect | None:
    if change.path[-1] in _NO_ODDS and change.path[0] not in ("tiers", "armour"):
        return None
    example, measure = _example(before, change.path)

    def chance(rules: Rules) -> Fraction | None:
        try:
            return measure(rules)
        except KeyError:  # The example names something that these rules lack.
            return None

    return example, chance(before), chance(after)


def _example(before: Rules, path: tuple[str, ...]) -> tuple[str, Measure]:
    """Whatever the change does not touch is held the same on both sides, so the figures show it alone."""
    table, key, trait = path[0], path[1], path[-1]
    die, save = examples.middling_tier(before)[1], examples.middling_armour(before)[1]
    gun = next(iter(before.weapons.values()))
    shot = f"D{die} {label(gun.key)} kills a D{save} save"
    if table == "tiers":
        return (
            f"{label(key).capitalize()} with {label(gun.key)} kills a D{save} save in the open",
            lambda rules: odds.kill_chance(before, rules.tiers[key], gun, save, "open"),
        )
    if table == "armour":
        return (
            f"D{die} {label(gun.key)} kills {label(key)} armour in the open",
            lambda rules: odds.kill_chance(before, die, gun, rules.armour[key], "open"),
        )
    if table == "weapons":
        return _weapon_example(before, key, trait, die, save)
    if table in ("types", "melee"):
        return _melee_example(before, path, die, gun, save)
    if key == "ram":
        return f"A ram kills a D{save} save", lambda rules: odds.ram_chance(rules, save)
    if key == BUILDING:
        return (
            f"A D{die} shot at a building kills a D{save} save inside",
            lambda rules: odds.kill_chance(rules, die, cases.building_shot(rules), save, BUILDING),
        )
    return f"{shot} {WHERE[key]}", lambda rules: odds.kill_chance(rules, die, gun, save, key)


def _weapon_example(before: Rules, key: str, trait: str, die: int, save: int) -> tuple[str, Measure]:
    def measure(rules: Rules) -> Fraction:
        weapon = rules.weapons[key]
        able = getattr(weapon, trait) if trait in ("harms_large", "attacks_buildings") else True
        position = BUILDING if trait == "attacks_buildings" else "open"
        return odds.kill_chance(before, die, weapon, save, position) if able else Fraction(0)

    where = {"harms_large": "on a large figure", "attacks_buildings": "by hitting its building"}
    return f"D{die} {label(key)} kills a D{save} save {where.get(trait, 'in the open')}", measure


def _melee_example(
    before: Rules, path: tuple[str, ...], die: int, gun: WeaponRule, save: int
) -> tuple[str, Measure]:
    foe, key = next(iter(before.types.values())), path[1]
    if path[-1] == "large":
        return (
            f"D{die} {label(gun.key)} kills {label(key)} with a D{save} save",
            lambda rules: (
                odds.kill_chance(before, die, gun, save, "open") * odds.harms(gun, rules.types[key])
            ),
        )
    joint = path[0] == "melee"

    def measure(rules: Rules) -> Fraction:
        attacker = Fighter(foe, die, count=3) if joint else Fighter(rules.types[key], die)
        return odds.melee(rules, Melee((attacker,), Fighter(foe, die))).get(
            actions.DEFENDER_KILLED, Fraction(0)
        )

    who = f"Three {label(foe.key)} kill" if joint else f"One {label(key)} kills"
    return f"{who} one {label(foe.key)} in melee, all D{die}", measure
