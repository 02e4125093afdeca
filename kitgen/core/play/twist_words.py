"""Words a special rule's effects, for pages and screens."""

import math
from collections.abc import Iterator, Mapping, Sequence

from kitgen.core.numbers import format_inches, format_number
from kitgen.core.play.battlefield import ROLES
from kitgen.core.play.twists import Twist
from kitgen.core.roster import Roster
from kitgen.core.words import capitalise_first

Cast = Mapping[str, Sequence[Roster]]
"""For each role, the armies that may take it."""

_SHARES = {1 / 4: "a quarter", 1 / 3: "a third", 1 / 2: "half", 2 / 3: "two thirds", 3 / 4: "three quarters"}


def twist_in_words(twist: Twist, cast: Cast | None = None) -> str:
    """Say what a twist does, in the measure in use. With a `cast`, it names armies and counts reserves."""
    return " ".join(_sentences(twist, cast or {}))


def _sentences(twist: Twist, cast: Cast) -> Iterator[str]:
    if twist.first_move:
        yield f"{_role(twist.first_move, cast)} goes first in turn {twist.from_turn}, with no roll-off."
    start = f"from turn {twist.from_turn}, " if twist.from_turn > 1 else ""
    yield from (capitalise_first(start + words) for words in _lasting_effects(twist))
    if twist.reserves:
        yield from _reserves(twist, cast)


def _role(role: str, cast: Cast) -> str:
    armies = cast.get(role, ())
    return f"The {role} ({armies[0].name})" if len(armies) == 1 else f"The {role}"


def _lasting_effects(twist: Twist) -> Iterator[str]:
    if twist.sight is not None:
        yield f"no figure can see further than {format_inches(twist.sight)}."
    if twist.all_in_cover:
        yield "a target in the open counts as in cover."
    if twist.road_bonus:
        longer = format_inches(twist.road_bonus)
        yield f"a move that stays on roads from start to end may be {longer} longer. Fliers gain nothing."


def _reserves(twist: Twist, cast: Cast) -> Iterator[str]:
    roles = (twist.side,) if twist.side else ROLES
    armies = [army for role in roles for army in cast.get(role, ())]
    who = _role(twist.side, cast) if twist.side else "Each side"
    yield f"{who} keeps {_units_kept(twist, armies)} off the table. Their owner picks which."
    yield (
        f"At the start of turn {twist.from_turn}, set them up in their own zone, not touching an enemy. "
        "They act as usual in that turn, and their side is not destroyed while they wait."
    )


def _units_kept(twist: Twist, armies: Sequence[Roster]) -> str:
    """Say how many units wait: as a number for each army, or with no armies as a share."""
    if len(armies) == 1:
        units = armies[0].unit_count
        return f"{twist.units_in_reserve(units)} of its {units} units" if units > 1 else "no unit"
    named = (words for share, words in _SHARES.items() if math.isclose(share, twist.reserves))
    share = next(named, f"{format_number(100 * twist.reserves)}%")
    counts = dict.fromkeys(f"{twist.units_in_reserve(army.unit_count)} for {army.name}" for army in armies)
    return f"{share} of its units ({', '.join(counts) or 'to the nearest unit, but never all'})"
