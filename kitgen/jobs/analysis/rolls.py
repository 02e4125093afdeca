"""Settles one action, or a whole firefight, with seeded dice."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from kitgen.core.problems import Invalid, Place, Problems, option, refusal
from kitgen.core.questions import Contest, Firefight
from kitgen.core.rolling import Dice, Roll
from kitgen.core.schema.value_types import DISTANCE
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.same_rules import shared_edition

MOST_FIGURES = 1_000
_LONGEST_STORY = 200_000
_MOST_DICE = 50_000_000
_JUDGING = "The side that has lost the smaller share of its figures wins."


@dataclass(frozen=True)
class Rolled:
    """What the dice did. The same seed gives the same again."""

    seed: int
    outcome: str
    rolls: tuple[Roll, ...]
    story: tuple[str, ...]
    """The rolls in words, with what came between them."""
    left_out: tuple[str, ...] = ()
    """The fighters' special rules that are only text."""


@dataclass(frozen=True)
class FirefightSide:
    name: str
    position: str
    figures: int
    survivors: dict[str, int]
    """The figures left in each unit."""

    @property
    def left(self) -> int:
        return sum(self.survivors.values())


@dataclass(frozen=True)
class Fought:
    rolled: Rolled
    """Its outcome is first_wins, second_wins or draw."""
    imprint: str
    turns: int
    distance: float
    sides: tuple[FirefightSide, ...]
    assumptions: tuple[str, ...]


def chosen_seed(seed: int | None) -> int:
    """A fresh seed is short enough to read out and type again."""
    return random.SystemRandom().randrange(1_000_000) if seed is None else seed


def parse_range(typed: str) -> float:
    try:
        distance: float = DISTANCE.parse(typed)
    except Invalid as wrong:
        raise wrong.at(Place(option("range"))) from None
    return distance


def roll_once(contest: Contest, seed: int) -> Rolled:
    dice = Dice(seed)
    return _rolled(seed, contest.roll(dice), dice, contest.left_out)


def roll_often(contest: Contest, first: Rolled, times: int) -> Counter[str]:
    """How often each outcome comes, counting `first` as the first time."""
    if (needed := len(first.rolls) * times) > _MOST_DICE:
        cause = f"this takes about {needed:,} dice, which is over the limit of {_MOST_DICE:,}"
        raise refusal(Place(option("times")), cause, "Roll it fewer times.")
    return tally(contest, first.seed, times)


def tally(contest: Contest, seed: int, times: int) -> Counter[str]:
    dice, roll = Dice(seed, telling=False), contest.roll
    return Counter(roll(dice) for _ in range(times))


def firefight(
    rosters: tuple[str | Path, str | Path],
    seed: int,
    *,
    distance: float,
    turns: int | None = None,
    positions: Sequence[str] = (),
    rules: str | Path | None = None,
    problems: Problems | None = None,
) -> Fought:
    """`positions` holds one for both sides, or one for each."""
    armies = [load_army(path, rules, problems) for path in rosters]
    edition, (first, second) = shared_edition(armies), (army.roster for army in armies)
    for roster in (first, second):
        if roster.figure_count > MOST_FIGURES:
            cause = f"{roster.figure_count:,} figures are over a firefight's limit of {MOST_FIGURES:,} a side"
            raise refusal(roster.place, cause, "Fight with a part of the army.")
    try:
        chosen = [edition.positions.choose(word) for typed in positions for word in typed.split(",")]
        if len(chosen) > len(armies):
            raise Invalid("there are more positions than sides", "Give one for both sides, or one for each.")
    except Invalid as wrong:
        raise wrong.at(Place(option("position"))) from None
    held = chosen or [edition.positions.words[0]]
    fight = Firefight((first, second), turns or edition.rules.turns, distance, (held[0], held[-1]))
    dice = _BoundedDice(seed)
    try:
        aftermath = edition.firefight(fight, dice)
    except Invalid as wrong:
        raise wrong.at(Place("firefight")) from None
    sides = tuple(
        FirefightSide(roster.name, position, roster.figure_count, survivors)
        for roster, position, survivors in zip(
            fight.armies, fight.positions, aftermath.survivors, strict=True
        )
    )
    assumptions = (*edition.firefight_assumptions(), _JUDGING)
    specials = (name for roster in fight.armies for unit in roster.units for name in unit.all_special_rules)
    rolled = _rolled(seed, _winner(*sides), dice, edition.rules.text_only(specials))
    return Fought(rolled, edition.rules.imprint, aftermath.turns, distance, sides, assumptions)


class _BoundedDice(Dice):
    """Armies that cannot hurt each other, with hundreds of guns, would fill the memory with misses."""

    def roll(self, sides: int) -> int:
        if len(self.rolls) >= _LONGEST_STORY:
            cause = f"this firefight is over the limit of {_LONGEST_STORY:,} rolls"
            raise Invalid(cause, f"Play fewer {option('turns')}, or with smaller armies.")
        return super().roll(sides)


def _winner(first: FirefightSide, second: FirefightSide) -> str:
    lead = Fraction(first.left, first.figures) - Fraction(second.left, second.figures)
    if lead == 0:
        return "draw"
    return "first_wins" if lead > 0 else "second_wins"


def _rolled(seed: int, outcome: str, dice: Dice, left_out: tuple[str, ...]) -> Rolled:
    return Rolled(seed, outcome, tuple(dice.rolls), tuple(dice.story), left_out)
