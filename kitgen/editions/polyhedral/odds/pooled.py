"""The spread of kills among figures that are alike and have one wound each, which is a sum of dice."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from kitgen.core.dice import DiceExpression
from kitgen.editions.polyhedral.odds.single_rolls import shot_weights

Counts: TypeAlias = icepool.Die[int]


def kills_by_guns(guns: Iterable[tuple[DiceExpression, Fraction, int]], figures: int) -> dict[int, int]:
    """Each kind of gun has its shots, the chance that one of them kills, and how many such guns fire."""
    total: Counts = icepool.Die([0])
    for shots, deadly, count in guns:
        rolled: Counts = icepool.Die(shot_weights(shots))
        one_gun = icepool.lowest(rolled @ _coin(deadly), figures)
        for _ in range(count):
            # Capping at every step keeps the sum small.
            total = icepool.lowest(total + one_gun, figures)
    return dict(total.items())


def kills_by_saves(groups: Iterable[tuple[int, Fraction]]) -> dict[int, int]:
    """Each group has its size, and the chance that one of it dies."""
    dead: Counts = icepool.Die([0])
    for size, dies in groups:
        dead += size @ _coin(dies)
    return dict(dead.items())


def _coin(chance: Fraction) -> Counts:
    return icepool.Die({1: chance.numerator, 0: chance.denominator - chance.numerator})
