"""The odds of one shot, save or opposed roll. Pages ask for thousands, so they are counted directly."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import product
from operator import add, mul

from kitgen.core.dice import DiceExpression
from kitgen.editions.polyhedral.actions import (
    BUILDING,
)
from kitgen.editions.polyhedral.rules.model import FigureType, Rules, WeaponRule


def hit_needed(rules: Rules, weapon: WeaponRule, position: str) -> int:
    if position == "bunker":
        position = BUILDING if weapon.attacks_buildings else "cover"
    return rules.to_hit[position]


def save_needed(rules: Rules, weapon: WeaponRule, position: str) -> int:
    return rules.saves.get(position, weapon.save)


def harms(weapon: WeaponRule, target: FigureType) -> bool:
    return weapon.harms_large or not target.large


def hits_everyone(weapon: WeaponRule, position: str) -> bool:
    return weapon.attacks_buildings if position in ("bunker", BUILDING) else bool(weapon.blast)


def pass_chance(sides: int, needed: int) -> Fraction:
    return Fraction(max(0, min(sides, sides - needed + 1)), sides)


@lru_cache(maxsize=256)
def shot_weights(expression: DiceExpression) -> dict[int, int]:
    """In how many ways the dice give each number of shots, from the least up."""
    total = {1: 1}
    for factor in expression.factors:
        rolled = {factor.plus: 1}
        for _ in range(factor.count):
            rolled = _combined(rolled, dict.fromkeys(range(1, factor.sides + 1), 1), add)
        total = _combined(total, rolled, mul)
    return dict(sorted(total.items()))


def _combined(one: dict[int, int], other: dict[int, int], how: Callable[[int, int], int]) -> dict[int, int]:
    ways: Counter[int] = Counter()
    for (first, weight), (second, other_weight) in product(one.items(), other.items()):
        ways[how(first, second)] += weight * other_weight
    return ways


@lru_cache(maxsize=8192)
def kill_chance(shots: DiceExpression, deadly: Fraction) -> Fraction:
    """At least one of the shots kills, if each does with the chance `deadly`."""
    weights, (spared, outcomes) = shot_weights(shots), (1 - deadly).as_integer_ratio()
    most = max(weights)
    survives = sum(weight * spared**count * outcomes ** (most - count) for count, weight in weights.items())
    return 1 - Fraction(survives, outcomes**most * sum(weights.values()))


@lru_cache(maxsize=8192)
def win_chance(die: int, lead: int, other_die: int) -> Fraction:
    """The opposed roll, ties rolled again. `lead` is one side's bonus less the other's."""
    totals = range(1 + lead, die + lead + 1)
    wins = sum(max(0, min(other_die, total - 1)) for total in totals)
    ties = sum(1 <= total <= other_die for total in totals)
    return Fraction(wins, die * other_die - ties)
