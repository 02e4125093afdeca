"""The cases that pages print, each in one standard form, so that `verify` rolls the very same ones.

A standard form drops what cannot change the result, such as the save die of a figure that shoots.
"""

from collections.abc import Iterator
from itertools import product

from kitgen.core.dice import parse_expression
from kitgen.core.problems import Invalid
from kitgen.editions.polyhedral.actions import (
    BUILDING,
    POSITIONS,
    Action,
    Burst,
    HitRoll,
    Melee,
    Ram,
    SaveRoll,
    Shooting,
    Volley,
)
from kitgen.editions.polyhedral.profile import Fighter, Profile, anyone
from kitgen.editions.polyhedral.rules.model import FigureType, Rules, WeaponRule
from kitgen.editions.shared.caching import cached_by_rules

GROUP_SIZES = (1, 2, 3, 4)
BLAST_SIZES = (2, 3, 4)
ONE_SHOT = WeaponRule("shot", parse_expression("1"), 0, harms_large=True, attacks_buildings=True)
"""Stands for any weapon where its save plays no part: in a roll to hit, or against a building."""
_MOST_ROWS = 500_000


def shot(
    rules: Rules, firer: Profile, weapon: WeaponRule, target: Profile, position: str, figures: int = 1
) -> Shooting:
    volley = Volley(_as_firer(rules, firer), weapon)
    return Shooting((volley,), (Fighter(_as_target(rules, target), figures),), position)


def hit(rules: Rules, firer: Profile, weapon: WeaponRule, position: str) -> HitRoll:
    return HitRoll(_as_firer(rules, firer), weapon, position)


def save(rules: Rules, target: Profile, against: WeaponRule | str) -> SaveRoll:
    return SaveRoll(anyone(rules, save=target.save), against)


def fight(rules: Rules, attacker: Profile, defender: Profile, size: int = 1) -> Melee:
    return Melee((Fighter(_as_brawler(rules, attacker), size),), Fighter(_as_brawler(rules, defender)))


def ram(rules: Rules, target: Profile) -> Ram:
    return Ram(Fighter(anyone(rules, large=True)), (Fighter(_as_target(rules, target)),))


def under_blast(rules: Rules, save: int) -> Profile:
    """The target of the blast tables: small, unless house rules leave no small type."""
    return anyone(rules, save=save, large=not rules.types_where(large=False))


def _as_firer(rules: Rules, profile: Profile) -> Profile:
    return anyone(rules, die=profile.die)


def _as_target(rules: Rules, profile: Profile) -> Profile:
    return anyone(rules, save=profile.save, large=profile.type.large)


def _as_brawler(rules: Rules, profile: Profile) -> Profile:
    return Profile(_brawling_types(rules).get(_in_melee(profile.type), profile.type), profile.die)


def _in_melee(kind: FigureType) -> tuple[int, bool, bool]:
    return kind.melee, kind.large, kind.pushes


@cached_by_rules
def _brawling_types(rules: Rules) -> dict[tuple[int, bool, bool], FigureType]:
    """One type for each way of fighting."""
    return {_in_melee(kind): kind for kind in rules.types.values()}


def check_rows(tiers: int, armours: int, shots: int, fighters: int) -> None:
    rows = tiers * armours * shots * len(POSITIONS) + (tiers * fighters) ** 2 * len(GROUP_SIZES)
    if rows > _MOST_ROWS:
        cause = f"these rules make {rows:,} cases, which is over the limit of {_MOST_ROWS:,}"
        raise Invalid(cause, "Remove some tiers, types or weapons.")


def printed(rules: Rules) -> Iterator[Action]:
    weapons, kinds = rules.weapons.values(), _brawling_types(rules).values()
    sizes = sorted({False, *(kind.large for kind in kinds)})
    check_rows(len(rules.steps), len(rules.save_dice), len(weapons) * len(sizes), len(kinds))
    firers = [anyone(rules, die=die) for die in rules.steps]
    for firer, die in product(firers, rules.save_dice):
        small = anyone(rules, save=die)
        for weapon, position, large in product(weapons, POSITIONS, sizes):
            yield shot(rules, firer, weapon, anyone(rules, save=die, large=large), position)
        yield shot(rules, firer, ONE_SHOT, small, BUILDING)
        yield from (
            shot(rules, firer, w, under_blast(rules, die), "open", size)
            for w in weapons
            if w.blast
            for size in BLAST_SIZES
        )
    brawlers = [Profile(kind, die) for die, kind in product(rules.steps, kinds)]
    yield from (fight(rules, *case) for case in product(brawlers, brawlers, GROUP_SIZES))
    threats: list[WeaponRule | str] = [*weapons, *rules.saves]
    for target in (anyone(rules, save=die) for die in rules.save_dice):
        yield from [ram(rules, target)] * rules.has_ram
        yield from (save(rules, target, against) for against in threats)
    yield from (hit(rules, *case) for case in product(firers, (ONE_SHOT, *weapons), POSITIONS))
    yield from (Burst(weapon) for weapon in weapons)
