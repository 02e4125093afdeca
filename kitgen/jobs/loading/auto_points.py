"""Fills in the points that a roster leaves to kitgen, and checks them against its limit and the muster."""

from dataclasses import replace

from kitgen.core.edition import Edition
from kitgen.core.muster import muster_of
from kitgen.core.numbers import format_number
from kitgen.core.points import unit_cost
from kitgen.core.problems import Place, Problems
from kitgen.core.roster import Roster
from kitgen.core.words import list_in_words

LIMIT_UNCHECKED = "the limit cannot be checked, since some units have no points"
_MOST_NAMES = 6


def with_points(roster: Roster, edition: Edition) -> Roster:
    """Return the roster with kitgen's estimate for each unit whose points are 'auto'."""
    if not any(unit.computed for unit in roster.units):
        return roster
    prices = edition.prices()
    units = (
        replace(unit, points=unit_cost(prices, unit)) if unit.computed else unit for unit in roster.units
    )
    return replace(roster, units=tuple(units))


def check_limit(roster: Roster, place: Place, problems: Problems) -> None:
    """Warn if an army costs more than its limit, or if units without points leave that unknown."""
    if roster.limit is None:
        return
    if (over := round((roster.points or 0) - roster.limit, 2)) > 0:
        cause = (
            f"the army costs {format_number(roster.points or 0)} points, {format_number(over)} over its limit"
        )
        problems.warn(
            place, f"{cause} of {format_number(roster.limit)}", "Leave something out, or raise the limit."
        )
    elif roster.priced_count < roster.unit_count:
        remedy = "Give every unit its points, or add 'points: auto' (in a table, write auto under points)."
        problems.warn(place, LIMIT_UNCHECKED, remedy)


def check_muster(roster: Roster, edition: Edition, place: Place, problems: Problems) -> None:
    """Warn of each quota of the muster that an army with a limit breaks. Units without points count as 0."""
    if roster.limit is None:
        return
    priced = replace(roster, units=tuple(unit for unit in roster.units if unit.points is not None))
    for use in muster_of(edition.prices(), priced):
        if use.over:
            others = ["others"] if len(use.units) > _MOST_NAMES else []
            units = list_in_words([*use.units[:_MOST_NAMES], *others], "or")
            remedy = f"Spend less on {units}, raise the limit, or change the muster in your house rules."
            problems.warn(place, f"the army breaks the muster: {use.in_words}", remedy)
