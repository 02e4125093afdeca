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
from kitgen.jobs.loading.combining.armies import under_one_rules

MOST_FIREFIGHT_FIGURES = 1_000
_MOST_FIREFIGHT_ROLLS = 200_000
_MOST_DICE = 50_000_000
_HOW_A_FIREFIGHT_IS_WON = "The side that has lost the smaller share of its figures wins."


@dataclass(frozen=True)
class Rolled:
    """The dice that were rolled for an action, and its outcome. The same seed gives the same again."""

    seed: int
    outcome: str
    rolls: tuple[Roll, ...]
    story: tuple[str, ...]
    """The rolls in words, with what came between them."""
    left_out: tuple[str, ...] = ()
    """The fighters' special rules that are only text."""


@dataclass(frozen=True)
class FirefightSide:
    """One army in a firefight, and what is left of it afterwards."""

    name: str
    position: str
    figures: int
    survivors: dict[str, int]
    """The figures left in each unit."""

    @property
    def left(self) -> int:
        """How many figures survived."""
        return sum(self.survivors.values())


@dataclass(frozen=True)
class FirefightResult:
    """How a firefight was set up, and how it went."""

    rolled: Rolled
    """Its outcome is first_wins, second_wins or draw."""
    imprint: str
    """The name and version of the rules."""
    turns: int
    distance: float
    sides: tuple[FirefightSide, ...]
    assumptions: tuple[str, ...]


def chosen_seed(seed: int | None) -> int:
    """Return `seed`, or if it is None a random one that is short enough to read out and type again."""
    return random.SystemRandom().randrange(1_000_000) if seed is None else seed


def parse_range(typed: str) -> float:
    """Convert a typed distance to inches, or raise KitgenError."""
    try:
        distance: float = DISTANCE.parse(typed)
    except Invalid as wrong:
        raise wrong.at(Place(option("range"))) from None
    return distance


def roll_once(contest: Contest, seed: int) -> Rolled:
    """Roll an action, and keep every die and the words that tell of it."""
    dice = Dice(seed)
    return _record_of(seed, contest.roll(dice), dice, contest.left_out)


def roll_often(contest: Contest, first: Rolled, times: int) -> Counter[str]:
    """Roll an action many times from the seed of `first`, and count each outcome, that first one included.

    Raises KitgenError if that would take too many dice.
    """
    if (needed := len(first.rolls) * times) > _MOST_DICE:
        cause = f"this takes about {needed:,} dice, which is over the limit of {_MOST_DICE:,}"
        raise refusal(Place(option("times")), cause, "Roll it fewer times.")
    return count_outcomes(contest, first.seed, times)


def count_outcomes(contest: Contest, seed: int, times: int) -> Counter[str]:
    """Roll an action many times, and count how often each outcome comes."""
    dice, roll = Dice(seed, keeps_story=False), contest.roll
    return Counter(roll(dice) for _ in range(times))


def roll_firefight(
    rosters: tuple[str | Path, str | Path],
    seed: int,
    *,
    distance: float,
    turns: int | None = None,
    positions: Sequence[str] = (),
    rules: str | Path | None = None,
    whose: str | None = None,
    problems: Problems | None = None,
) -> FirefightResult:
    """Roll whole shooting phases between two armies that stand `distance` inches apart.

    `positions` holds one for both sides, or one for each.
    """
    armies = [load_army(path, rules, problems) for path in rosters]
    combined = under_one_rules(armies, whose, problems or Problems())
    edition, (first, second) = combined.edition, (army.roster for army in combined.armies)
    for roster in (first, second):
        if roster.figure_count > MOST_FIREFIGHT_FIGURES:
            cause = (
                f"{roster.figure_count:,} figures are over a firefight's limit of "
                f"{MOST_FIREFIGHT_FIGURES:,} a side"
            )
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
    assumptions = (*edition.firefight_assumptions(), _HOW_A_FIREFIGHT_IS_WON)
    specials = (name for roster in fight.armies for unit in roster.units for name in unit.all_special_rules)
    rolled = _record_of(seed, _firefight_outcome(*sides), dice, edition.rules.text_only_rules(specials))
    return FirefightResult(rolled, edition.rules.imprint, aftermath.turns, distance, sides, assumptions)


class _BoundedDice(Dice):
    """Dice that refuse to roll without end.

    Armies that cannot hurt each other, with hundreds of guns, would fill the memory with misses.
    """

    def roll(self, sides: int) -> int:
        if len(self.rolls) >= _MOST_FIREFIGHT_ROLLS:
            cause = f"this firefight is over the limit of {_MOST_FIREFIGHT_ROLLS:,} rolls"
            raise Invalid(cause, f"Play fewer {option('turns')}, or with smaller armies.")
        return super().roll(sides)


def _firefight_outcome(first: FirefightSide, second: FirefightSide) -> str:
    lead = Fraction(first.left, first.figures) - Fraction(second.left, second.figures)
    if lead == 0:
        return "draw"
    return "first_wins" if lead > 0 else "second_wins"


def _record_of(seed: int, outcome: str, dice: Dice, left_out: tuple[str, ...]) -> Rolled:
    return Rolled(seed, outcome, tuple(dice.rolls), tuple(dice.story), left_out)
