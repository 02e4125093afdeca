"""Puts a mission's handicaps in order, from the most help for the defender to the most for the attacker."""

import math

from kitgen.core.edition import Edition
from kitgen.core.play.battlefield import ROLES
from kitgen.core.points import unit_cost
from kitgen.jobs.scenarios.terms import Sides, Terms

_LOG_ODDS_FOR_POINTS = 4
"""What the logarithm of the ratio of two armies' points is worth."""


def ladder_from(start: Terms, fixed: frozenset[str] = frozenset()) -> dict[int, Terms]:
    """Return the terms on each rung. Rung 0 is `start`, and each other adds a step to the one nearer 0.

    No step changes a term that is named in `fixed`.
    """
    rungs = {0: start}
    for role, way in zip(ROLES, (1, -1), strict=True):
        rung = 0
        for step in start.draft.mission.helps[role]:
            if (terms := rungs[rung].after(step)) and not fixed & terms.changed_from(start):
                rung += way
                rungs[rung] = terms
    return rungs


def lean_of(edition: Edition, sides: Sides) -> float:
    """Guess the attacker's log-odds of winning from the armies' computed points."""
    prices = edition.prices()
    attacker, defender = (sum(unit_cost(prices, unit) * unit.copies for unit in army.units) for army in sides)
    return _LOG_ODDS_FOR_POINTS * math.log(attacker / defender)
