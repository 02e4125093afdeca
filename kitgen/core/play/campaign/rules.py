"""The numbers under `campaign` in the rules: what becomes of an army after a battle."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from kitgen.core.roster import Figure

KEY = "campaign"


class Promotion(NamedTuple):
    """What an edition gives a unit for its experience."""

    apply: Callable[[Figure], Figure]
    """Returns the figures after one promotion, or as they are if they can rise no further."""
    in_words: str
    """Such as "2 Might". Empty if house rules have switched it off."""
    rank_of: Callable[[Figure], str]
    """Returns the stat that it changes, in words, such as "Might 12"."""


class CampaignRules(NamedTuple):
    """The rules for recovery, experience and reinforcement. None switches one off."""

    recovery_die: int | None
    recovery: int | None
    winner_recovery: int | None
    experience: int | None
    winner_experience: int | None
    promotion: int | None
    reinforcement: float | None
    loser_reinforcement: float | None

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "CampaignRules":
        """Take them from all the values of some rules."""
        return cls(*(values[KEY][key] for key in cls._fields))

    def roll_to_recover(self, *, won: bool) -> int | None:
        """Return what a lost figure must roll to return, or None if none returns."""
        if not (self.recovery and self.recovery_die):
            return None
        return (self.winner_recovery if won else None) or self.recovery

    def experience_gained(self, *, won: bool) -> int:
        """Return what a unit gains for living through a battle."""
        if self.experience is None:
            return 0
        return self.experience + ((self.winner_experience or 0) if won else 0)

    def percent_to_spend(self, *, lost: bool) -> float:
        """Return the share of its first army's points that a side may spend after a battle."""
        if self.reinforcement is None:
            return 0
        has_own = lost and self.loser_reinforcement is not None
        return (self.loser_reinforcement or 0) if has_own else self.reinforcement

    def allowance(self, worth: float, *, lost: bool) -> int:
        """Return the points that a side may spend, rounded half up."""
        return math.floor(round(worth * self.percent_to_spend(lost=lost) / 100, 6) + 0.5)
