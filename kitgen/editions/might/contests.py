"""Describes an attack in words, and hands it to the exact odds or to the dice."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from kitgen.core.questions import Outcomes
from kitgen.core.rolling import Dice
from kitgen.core.words import key_as_words, list_in_words
from kitgen.editions.might.odds import exact as odds
from kitgen.editions.might.profile import Attack
from kitgen.editions.might.resolver import rolls as resolver
from kitgen.editions.might.rules.model import MightRules

_WHERE = {"open": "in the open", "cover": "in cover", "close": "close by, in the open"}


@dataclass(frozen=True)
class MightContest:
    """One attack, which can be described, given exact odds, or rolled."""

    rules: MightRules
    attack: Attack
    left_out: tuple[str, ...] = ()

    def odds(self) -> Outcomes:
        return odds.outcomes(self.rules, self.attack)

    def wounds(self) -> dict[int, Fraction]:
        """Return no spread of wounds, since a Might outcome already names them."""
        return {}

    def melee_damage(self, loser: str) -> int:
        """Return 1: weapons change nothing here."""
        return 1

    def roll(self, dice: Dice) -> str:
        return resolver.resolve(self.rules, self.attack, dice)

    def describe(self) -> list[str]:
        attack = self.attack
        attackers = Counter(fighter.profile.description for fighter in attack.attackers)
        targets = Counter(
            f"{fighter.profile.description} ({key_as_words(fighter.state.name)})"
            for fighter in attack.targets
        )
        sides = [
            list_in_words(f"{count} × {who}" for who, count in side.items()) for side in (attackers, targets)
        ]
        situation = attack.situation
        how = f"shooting at {sides[1]} {_WHERE[situation]}" if situation else f"in melee with {sides[1]}"
        lines = [f"{sides[0]} {how}"]
        if len(attack.attackers) + len(attack.targets) > 2:
            lines.append("Attacks come one at a time, each at the first target still alive.")
        return lines
