"""The cases that tables print: for the export, for the odds sheet, and for verifying both."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from kitgen.core.dice import parse_expression
from kitgen.core.problems import Invalid
from kitgen.editions.polyhedral import actions
from kitgen.editions.polyhedral.actions import (
    BUILDING,
    POSITIONS,
    Action,
    Burst,
    Melee,
    Ram,
    Shooting,
    Volley,
)
from kitgen.editions.polyhedral.odds import exact as odds
from kitgen.editions.polyhedral.profile import Fighter
from kitgen.editions.polyhedral.rules.model import Rules, WeaponRule

GROUP_SIZES = (1, 2, 3, 4)
BLAST_SIZES = (2, 3, 4)
_MOST_ROWS = 500_000


def building_shot(rules: Rules) -> WeaponRule:
    """One shot of any weapon that attacks buildings: which one makes no difference."""
    return WeaponRule(
        "shot", parse_expression("1"), rules.saves[BUILDING], harms_large=True, attacks_buildings=True
    )


def blast_on(rules: Rules, die: int, weapon: WeaponRule, save: int, figures: int) -> Shooting:
    kind = min(rules.types.values(), key=lambda kind: kind.large)
    return Shooting((Volley(die, weapon),), (Fighter(kind, save=save, count=figures),), "open")


def _check_rows(tiers: int, armours: int, shots: int, fighters: int) -> None:
    rows = tiers * armours * shots * len(POSITIONS) + (tiers * fighters) ** 2 * len(GROUP_SIZES)
    if rows > _MOST_ROWS:
        cause = f"these rules make {rows:,} cases, which is over the limit of {_MOST_ROWS:,}"
        raise Invalid(cause, "Remove some tiers, types or weapons.")


def printed(rules: Rules) -> Iterator[Action]:
    sizes = {kind.large: kind for kind in reversed(rules.types.values())}.values()
    fighters = {(kind.melee, kind.large, kind.pushes): kind for kind in rules.types.values()}.values()
    weapons = rules.weapons.values()
    _check_rows(len(rules.steps), len(rules.save_dice), len(weapons) * len(sizes), len(fighters))
    for die, save in product(rules.steps, rules.save_dice):
        for weapon, position, kind in product(weapons, POSITIONS, sizes):
            yield Shooting((Volley(die, weapon),), (Fighter(kind, save=save),), position)
        yield Shooting(
            (Volley(die, building_shot(rules)),), (Fighter(next(iter(sizes)), save=save),), BUILDING
        )
        yield from (blast_on(rules, die, w, save, size) for w in weapons if w.blast for size in BLAST_SIZES)
    for die, kind, size, other_die, other in product(
        rules.steps, fighters, GROUP_SIZES, rules.steps, fighters
    ):
        yield Melee((Fighter(kind, die, count=size),), Fighter(other, other_die))
    for rammer, victim in product(rules.types_where(large=True)[:1], rules.types_where(large=False)[:1]):
        yield from (Ram(Fighter(rammer), (Fighter(victim, save=save),)) for save in rules.save_dice)
    yield from (Burst(weapon) for weapon in weapons if weapon.shots.dice)


def export(rules: Rules) -> dict[str, list[dict[str, Any]]]:
    tiers, armours, types = rules.tiers.items(), rules.armour.items(), rules.types.values()
    _check_rows(len(tiers), len(armours), len(rules.weapons) * len(types), len(types))
    shooting = [
        {
            "tier": tier,
            "weapon": weapon.key,
            "armour": armour,
            "position": position,
            "target": kind.key,
            "kill": str(
                odds.kill_chance(rules, die, weapon, save, position) if odds.harms(weapon, kind) else 0
            ),
        }
        for (tier, die), weapon, (armour, save), position, kind in product(
            tiers, rules.weapons.values(), armours, POSITIONS, types
        )
    ]
    melee = []
    for (tier, die), kind, size, (other_tier, other_die), other in product(
        tiers, types, GROUP_SIZES, tiers, types
    ):
        result = odds.melee(rules, Melee((Fighter(kind, die, count=size),), Fighter(other, other_die)))
        kill = result.get(actions.DEFENDER_KILLED, 0)
        melee.append(
            {
                "attacker_tier": tier,
                "attacker_type": kind.key,
                "attackers": size,
                "defender_tier": other_tier,
                "defender_type": other.key,
                "win": str(kill + result.get(actions.DEFENDER_PUSHED, 0)),
                "kill": str(kill),
                "killed": str(result.get(actions.ATTACKERS_KILLED, 0)),
            }
        )
    building = [
        {
            "tier": tier,
            "armour": armour,
            "kill": str(odds.kill_chance(rules, die, building_shot(rules), save, BUILDING)),
        }
        for (tier, die), (armour, save) in product(tiers, armours)
    ]
    ram = [{"armour": armour, "kill": str(odds.ram_chance(rules, save))} for armour, save in armours]
    return {"shooting": shooting, "melee": melee, "building": building, "ram": ram}
