"""Measures what a figure and the usual foes should do to each other, by the edition's expected harm."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import Generic, NamedTuple

from kitgen.editions.shared.harm import BUILDING, COVER, OPEN, Body, Build, Clash, ExpectedHarm

GAP = 30
"""The inches between the armies as a game starts. A longer range is as good as any."""
_FIRES_AGAIN = 0.6
"""The harm that a gun does in played games, for each 1 that it did the turn before."""
_REMEMBERED = 8192


class Band(NamedTuple):
    """What a figure's shooting should kill, up to a range."""

    reach: float
    exposed: float
    in_cover: float
    indoors: float
    unseen: float


class Attack(NamedTuple):
    """What one figure should do to another, before any constant is applied."""

    bands: tuple[Band, ...]
    """The furthest first."""
    clash: Clash
    rams: bool
    earlier: float
    """1 if it fires before its target, a half if at the same time, and else 0."""


class Record(NamedTuple):
    """A figure's attacks on each of the usual foes, and theirs on it."""

    body: Body
    attacks: list[Attack]
    attacked: list[Attack]


class Yardstick(Generic[Build]):
    """Measures figures against an edition's usual foes."""

    def __init__(
        self, harm: ExpectedHarm[Build], turns: int, standard: Build, foes: Sequence[tuple[Build, float]]
    ) -> None:
        """`foes` has how common each is."""
        self.harm, self.turns, self._foes = harm, turns, [foe for foe, _ in foes]
        self.shares = [count / sum(count for _, count in foes) for _, count in foes]
        self.record = lru_cache(_REMEMBERED)(self._record)
        self.standard, self.foes = self.record(standard), list(map(self.record, self._foes))
        self.small_shares, self.large_shares = (
            [
                share if foe.body.large == large else 0
                for foe, share in zip(self.foes, self.shares, strict=True)
            ]
            for large in (False, True)
        )

    def _record(self, build: Build) -> Record:
        attacks = [self._attack(build, foe) for foe in self._foes]
        return Record(self.harm.body(build), attacks, [self._attack(foe, build) for foe in self._foes])

    def _attack(self, attacker: Build, target: Build) -> Attack:
        harm, bands = self.harm, []
        large, at_large = harm.body(attacker).large, harm.body(target).large
        for reach in sorted({GAP, *(limit for limit in harm.ranges(attacker) if limit < GAP)}, reverse=True):
            kills = self._over_a_game(attacker, target, reach)
            indoors, unseen = kills[COVER if at_large else BUILDING], kills[len(harm.positions) + COVER]
            bands.append(Band(reach, kills[OPEN], kills[COVER], indoors, unseen))
        lead = harm.firing_order(attacker) - harm.firing_order(target)
        return Attack(tuple(bands), harm.clash(attacker, target), large and not at_large, _earlier(lead))

    def _over_a_game(self, attacker: Build, target: Build, reach: float) -> list[float]:
        """Return a usual turn's shooting, in which a weapon with few uses has only its share."""
        harm = self.harm
        if harm.after_firing(attacker, self.turns - 1) == attacker:
            return harm.shooting(attacker, target, reach)
        turns = [
            harm.shooting(harm.after_firing(attacker, turn), target, reach) for turn in range(self.turns)
        ]
        shares = [_FIRES_AGAIN**turn for turn in range(self.turns)]
        return [sum(map(mul, kills, shares)) / sum(shares) for kills in zip(*turns, strict=True)]


def _earlier(lead: int) -> float:
    return 1 if lead > 0 else 0.5 if lead == 0 else 0
