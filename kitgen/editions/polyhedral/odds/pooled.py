"""The spread of kills when several figures shoot, or several are shot at or rammed."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from kitgen.core.dice import DiceExpression
from kitgen.editions.polyhedral.actions import (
    Shooting,
)
from kitgen.editions.polyhedral.odds.casualties import Casualties, Gun
from kitgen.editions.polyhedral.odds.single_rolls import (
    harms,
    hit_needed,
    hits_everyone,
    pass_chance,
    save_needed,
    shot_weights,
)
from kitgen.editions.polyhedral.profile import Fighter
from kitgen.editions.polyhedral.rules.model import Rules

Counts: TypeAlias = icepool.Die[int]


@lru_cache(maxsize=4096)
def _passes(sides: int, needed: int) -> Counts:
    return icepool.d(sides).map(lambda face: int(face >= needed)).simplify()


def chances(counts: Counts) -> dict[int, Fraction]:
    return {count: Fraction(weight, counts.denominator()) for count, weight in counts.items() if weight}


@lru_cache(maxsize=8192)
def _unsaved_hits(shots: DiceExpression, die: int, to_hit: int, save_die: int, to_save: int) -> Counts:
    count: Counts = icepool.Die(shot_weights(shots))
    return count @ (_passes(die, to_hit) * (1 - _passes(save_die, to_save))).simplify()


def kills(rules: Rules, action: Shooting) -> Counts:
    """The spread of kills. Each shot goes to the first figure still standing that it can harm."""
    first = action.targets[0]
    alike = all(
        (group.profile.save, group.profile.type.large) == (first.profile.save, first.profile.type.large)
        for group in action.targets
    )
    sweeping = any(hits_everyone(volley.weapon, action.position) for volley in action.volleys)
    if alike and (len(action.figures) == 1 or not sweeping):
        return _kills_among_equals(rules, action)
    return _kills_among_unequals(rules, action)


def _kills_among_equals(rules: Rules, action: Shooting) -> Counts:
    target, most = action.targets[0], len(action.figures)
    total: Counts = icepool.Die([0])
    for volley in action.volleys:
        if harms(volley.weapon, target.profile.type):
            needs = (
                hit_needed(rules, volley.weapon, action.position),
                save_needed(rules, volley.weapon, action.position),
            )
            one_gun = _unsaved_hits(
                volley.weapon.shots, volley.firer.die, needs[0], target.profile.save, needs[1]
            )
            for _ in range(volley.guns):
                # Capping at every step keeps the sum small.
                total = icepool.lowest(total + one_gun, most)
    return total


def _kills_among_unequals(rules: Rules, action: Shooting) -> Counts:
    position, groups = (
        action.position,
        [(t.profile.save, t.profile.type.large, t.count) for t in action.targets],
    )
    if all(hits_everyone(volley.weapon, position) for volley in action.volleys):
        # Nobody is aimed at, so the order does not matter and figures that save alike are one group.
        alike = Counter((figure.profile.save, figure.profile.type.large) for figure in action.figures)
        groups = [(save, large, count) for (save, large), count in alike.items()]
    casualties = Casualties([count for _, _, count in groups])
    for volley in action.volleys:
        weapon = volley.weapon
        gun = Gun(
            shot_weights(weapon.shots),
            pass_chance(volley.firer.die, hit_needed(rules, weapon, position)),
            [1 - pass_chance(save, save_needed(rules, weapon, position)) for save, _, _ in groups],
            [at for at, (_, large, _) in enumerate(groups) if weapon.harms_large or not large],
            hits_everyone(weapon, position),
        )
        for _ in range(volley.guns):
            casualties.take_fire(gun)
    return icepool.Die(dict(casualties.kills()))


def run_down(rules: Rules, path: Iterable[Fighter]) -> Counts:
    dead: Counts = icepool.Die([0])
    for group in path:
        dead += group.count @ (1 - _passes(group.profile.save, rules.saves["ram"]))
    return dead
