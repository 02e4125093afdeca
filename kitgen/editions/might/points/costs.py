"""What a Might figure costs, measured against foes of every usual Might."""

import math
from collections.abc import Callable

from kitgen.core.roster import Figure
from kitgen.editions.might.harm import expected_harm
from kitgen.editions.might.points.fitted import CONSTANTS
from kitgen.editions.might.profile import Profile
from kitgen.editions.might.rules.model import MightRules
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.pricing.law import LawOfCosts
from kitgen.editions.shared.pricing.yardstick import Yardstick

STANDARD_MIGHT = 10
_FOES = (*range(1, 27), 28, 30, 33, 36, 40, 45, 50, 60)
_USUAL_MIGHT = 9
_SPREAD = 0.45
"""Of the logarithm of the foes' Mights: two in three are from 6 to 14."""


def yardstick(rules: MightRules) -> Yardstick[Profile]:
    foes = [
        (Profile(might, rules.move), _commonness(might) * (might - below))
        for below, might in zip((0, *_FOES), _FOES, strict=False)
    ]
    return Yardstick(expected_harm(rules), rules.turns, Profile(STANDARD_MIGHT, rules.move), foes)


def _commonness(might: int) -> float:
    return math.exp(-((math.log(might / _USUAL_MIGHT) / _SPREAD) ** 2) / 2) / might


@cached_by_rules
def estimate(rules: MightRules) -> Callable[[Figure], float]:
    """Return the function that costs one figure under these rules, before a club's own prices."""
    return LawOfCosts(yardstick(rules), CONSTANTS).cost
