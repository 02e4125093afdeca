"""What a scenario's twists make of each turn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.core.play.battlefield import ROLES
from kitgen.core.play.twists import Twist


class Conditions(NamedTuple):
    """How far figures see and move, for one turn."""

    sight: float = math.inf
    all_in_cover: bool = False
    road_bonus: float = 0


def conditions_in(twists: Sequence[Twist], turn: int) -> Conditions:
    """Return a turn's conditions. Where twists give the same effect, the one that began last holds."""
    found = Conditions()
    for twist in sorted(twists, key=lambda twist: twist.from_turn):
        if twist.from_turn <= turn:
            found = Conditions(
                twist.sight or found.sight,
                twist.all_in_cover or found.all_in_cover,
                twist.road_bonus or found.road_bonus,
            )
    return found


def side_to_go_first(twists: Sequence[Twist], turn: int) -> int | None:
    """Return the side that goes first in a turn without rolling, if a twist names one."""
    roles = (twist.first_move for twist in twists if twist.from_turn == turn)
    return next((ROLES.index(role) for role in roles if role), None)


def arrivals(twists: Sequence[Twist], side: int, units: int) -> list[int]:
    """Return the turn of arrival of each unit that a side keeps in reserve, earliest first."""
    turns = [
        twist.from_turn
        for twist in twists
        if twist.side in (None, ROLES[side])
        for _ in range(twist.units_in_reserve(units))
    ]
    return sorted(turns)[: units - 1]
