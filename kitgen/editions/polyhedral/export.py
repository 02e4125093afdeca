"""Every table of odds, for `kitgen odds export`."""

from itertools import product
from typing import Any

from kitgen.editions.polyhedral import actions, cases, chances
from kitgen.editions.polyhedral.actions import BUILDING
from kitgen.editions.polyhedral.profile import Profile, generic_profile
from kitgen.editions.polyhedral.rules.model import PolyhedralRules


def odds_tables(rules: PolyhedralRules) -> dict[str, list[dict[str, Any]]]:
    """Return the shooting, melee, building and ram odds as rows, with each chance an exact fraction."""
    tiers, armours, types = rules.tiers.items(), rules.armour.items(), rules.types.values()
    cases.check_table_size(rules, len(tiers), len(armours), len(rules.guns) * len(types), len(types))
    shooting = [
        {
            "tier": tier,
            "weapon": weapon.key,
            "armour": armour,
            "position": position,
            "target": kind.key,
            "kill": str(
                chances.kill_chance(
                    rules, generic_profile(rules, die=die), weapon, Profile(kind, save=save), position
                )
            ),
        }
        for (tier, die), weapon, (armour, save), position, kind in product(
            tiers, rules.guns.values(), armours, rules.positions, types
        )
    ]
    melee = []
    for (tier, die), kind, size, (other_tier, other_die), other in product(
        tiers, types, cases.GROUP_SIZES, tiers, types
    ):
        result = chances.outcomes_of(
            rules, cases.melee_case(rules, Profile(kind, die), Profile(other, other_die), size)
        )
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
            "kill": str(
                chances.kill_chance(
                    rules,
                    generic_profile(rules, die=die),
                    cases.ONE_SHOT,
                    generic_profile(rules, save=save),
                    BUILDING,
                )
            ),
        }
        for (tier, die), (armour, save) in product(tiers, armours)
    ]
    ram = [
        {"armour": armour, "kill": str(chances.ram_chance(rules, generic_profile(rules, save=save)))}
        for armour, save in armours
    ]
    return {"shooting": shooting, "melee": melee, "building": building, "ram": ram}
