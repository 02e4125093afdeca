"""Exact odds for fire at targets that differ, or that one hit catches together.

Here it matters which figures have fallen, not only how many. That is too many states for icepool's general
machinery, so its dice are applied to plain whole-number weights, which share one denominator.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate
from operator import mul

from kitgen.core.problems import Invalid

Weights = Mapping[int, int]
"""The weight of each state. A state has one digit for each group: how many of it have fallen."""

_MOST_STEPS = 2_000_000


@dataclass(frozen=True)
class Gun:
    shots: Mapping[int, int]
    """The weight of each number of shots."""
    hit: Fraction
    failed_saves: Sequence[Fraction]
    """For each group."""
    harmed: Sequence[int]
    """The groups that it can harm, in the order in which they are shot at."""
    sweeps: bool
    """A hit catches all of them."""


class Casualties:
    """Groups of figures under fire."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self._sizes = sizes
        self._digits = list(accumulate((size + 1 for size in sizes), mul, initial=1))
        self._weights: Weights = {0: 1}
        self._steps = 0
        self._first_standing: dict[tuple[int, bool], int | None] = {}

    def take_fire(self, gun: Gun) -> None:
        """Mixes the results of each number of shots, brought to the denominator of the greatest."""
        after, mixed = self._weights, dict[int, int]()
        for shots in range(max(gun.shots) + 1):
            if shots:
                after, scale = self._sweep(gun, after) if gun.sweeps else self._shot(gun, after)
                mixed = {state: weight * scale for state, weight in mixed.items()}
            if share := gun.shots.get(shots):
                for state, weight in after.items():
                    mixed[state] = mixed.get(state, 0) + weight * share
        self._weights = mixed

    def kills(self) -> Counter[int]:
        """The weight of each number of kills."""
        spread: Counter[int] = Counter()
        for state, weight in self._weights.items():
            spread[sum(self._fallen(state, group) for group in range(len(self._sizes)))] += weight
        return spread

    def _fallen(self, state: int, group: int) -> int:
        return state // self._digits[group] % (self._sizes[group] + 1)

    def _target(self, gun: Gun, state: int) -> int | None:
        # A gun harms every group or just the small ones, so that and the state settle its target.
        key = state, len(gun.harmed) == len(self._sizes)
        if key not in self._first_standing:
            standing = (group for group in gun.harmed if self._fallen(state, group) < self._sizes[group])
            self._first_standing[key] = next(standing, None)
        return self._first_standing[key]

    def _shot(self, gun: Gun, before: Weights) -> tuple[Weights, int]:
        """The new weights, and how many times greater their denominator is."""
        self._spend(len(before))
        saves = math.lcm(*(chance.denominator for chance in gun.failed_saves))
        scale = gun.hit.denominator * saves
        deadly = [gun.hit.numerator * c.numerator * saves // c.denominator for c in gun.failed_saves]
        after: defaultdict[int, int] = defaultdict(int)
        for state, weight in before.items():
            group = self._target(gun, state)
            if group is None or not deadly[group]:
                after[state] += weight * scale
            else:
                after[state] += weight * (scale - deadly[group])
                after[state + self._digits[group]] += weight * deadly[group]
        return after, scale

    def _sweep(self, gun: Gun, before: Weights) -> tuple[Weights, int]:
        struck, saves = before, 1
        for group in gun.harmed:
            struck = self._all_save(group, gun.failed_saves[group], struck)
            saves *= gun.failed_saves[group].denominator ** self._sizes[group]
        hits, rolls = gun.hit.as_integer_ratio()
        after = {state: weight * hits for state, weight in struck.items()}
        for state, weight in before.items():
            after[state] = after.get(state, 0) + weight * (rolls - hits) * saves
        return after, rolls * saves

    def _all_save(self, group: int, failed: Fraction, before: Weights) -> Weights:
        size, digit, (fails, sides) = self._sizes[group], self._digits[group], failed.as_integer_ratio()

        @cache
        def deaths(standing: int) -> list[int]:
            # The fallen roll no die, which the last factor makes up for.
            return [
                math.comb(standing, dead)
                * fails**dead
                * (sides - fails) ** (standing - dead)
                * sides ** (size - standing)
                for dead in range(standing + 1)
            ]

        after: defaultdict[int, int] = defaultdict(int)
        for state, weight in before.items():
            shares = deaths(size - self._fallen(state, group))
            self._spend(len(shares))
            for dead, share in enumerate(shares):
                after[state + dead * digit] += weight * share
        return after

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            cause = (
                f"these targets can fall in so many ways that it is over the limit of {_MOST_STEPS:,} steps"
            )
            raise Invalid(cause, "Ask about fewer kinds of target at once, or use 'kitgen roll'.")
