"""Questions about one action or a whole firefight, in terms that every edition shares."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Protocol

from kitgen.core import limits
from kitgen.core.problems import Invalid
from kitgen.core.rolling import Dice
from kitgen.core.roster import Figure, Roster

Outcomes = dict[str, Fraction]


class NeededRoll(NamedTuple):
    """What one die must roll: the least face that succeeds, and the chance of success."""

    needed: int
    chance: Fraction


@dataclass(frozen=True)
class FighterSpec:
    """Fighters as the user gave them: words such as elite or x3, a roster's figures, or both."""

    words: tuple[str, ...]
    figures: tuple[Figure, ...] = ()

    def count_and_words(self) -> tuple[int | None, list[str]]:
        """Return the count among the words, if there is one, and the other words. Raises Invalid."""
        counts = [
            word for word in self.words if re.fullmatch(r"[x×*] ?[0-9]{1,9}|[0-9]{1,9} ?[x×]", word, re.I)
        ]
        if len(counts) > 1:
            raise Invalid(f"{' and '.join(counts)} both give a count", "Keep one of them.")
        count = int(re.sub(r"\D", "", counts[0])) if counts else None
        if count is not None and not 1 <= count <= limits.FIGURES:
            raise Invalid(
                f"{counts[0]} is outside the limit of 1 to {limits.FIGURES} figures", "Change the count."
            )
        return count, [word for word in self.words if word not in counts]


@dataclass(frozen=True)
class Question:
    """What a user asks the odds of, or asks to have rolled."""

    action: str
    attackers: tuple[FighterSpec, ...]
    targets: tuple[FighterSpec, ...]
    weapon: str | None = None
    position: str | None = None


class Contest(Protocol):
    """One action, which can be computed exactly or rolled. The two ways name their outcomes alike."""

    @property
    def left_out(self) -> tuple[str, ...]:
        """The fighters' special rules that are only text, and so play no part."""

    def describe(self) -> list[str]:
        """Return sentences that say what is being asked, then any assumptions."""

    def odds(self) -> Outcomes:
        """Return the exact chance of each outcome."""

    def wounds(self) -> dict[int, Fraction]:
        """Return the chance of each number of wounds lost. Empty unless one target has several wounds."""

    def melee_damage(self, loser: str) -> int:
        """Return the wounds that a lost melee costs the `loser`: "attackers" or "defender"."""

    def roll(self, dice: Dice) -> str:
        """Settle the action with dice, and return its outcome."""


@dataclass(frozen=True)
class Firefight:
    """A fight between two armies at a given distance, for a number of turns."""

    armies: tuple[Roster, Roster]
    turns: int
    distance: float
    positions: tuple[str, str]


@dataclass(frozen=True)
class FirefightOutcome:
    """The result of a firefight."""

    turns: int
    survivors: tuple[dict[str, int], dict[str, int]]
    """For each army, the figures left in each unit."""


@lru_cache(maxsize=4096)
def kills_outcome(killed: int, targets: int) -> str:
    """Return the name of the outcome in which this many of the targets are killed."""
    if targets == 1:
        return "killed" if killed else "survived"
    return f"{killed}_killed"


def kills_outcomes(spread: Mapping[int, Fraction], targets: int) -> Outcomes:
    """Return the chance of each number of kills by its outcome's name, the impossible ones too."""
    counts = (1, 0) if targets == 1 else range(targets + 1)
    return {kills_outcome(count, targets): spread.get(count, Fraction(0)) for count in counts}


def check_question_size(firers: int, targets: Iterable[int]) -> None:
    """Raise Invalid if a question has more attackers or targets than the limits allow."""
    if firers > limits.FIRERS:
        raise Invalid(f"{firers:,} attackers are over the limit of {limits.FIRERS}", "Ask about fewer.")
    if sum(targets) > limits.FIGURES:
        raise Invalid(f"the targets are over the limit of {limits.FIGURES} figures", "Ask about fewer.")
