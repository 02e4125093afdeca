"""Estimates how many moves a journey takes, with rough ground and buildings in the way."""

import math

from kitgen.core.play.battlefield import Area
from kitgen.editions.shared.game.ground import Ground
from kitgen.editions.shared.harm import Body

_LEAST_PACE = 0.5
"""Keeps a journey finite for a figure that cannot move."""
_ROOM_TO_PASS = 1


def pace_of(body: Body) -> float:
    return body.move if body.move > _LEAST_PACE else _LEAST_PACE


def moves_to(ground: Ground, body: Body, start: int, goal: int, near_enough: float) -> float:
    """Return about how many moves it takes to come within `near_enough` of the goal."""
    here, there = ground.centres[start], ground.centres[goal]
    distance = abs(there - here)
    if distance <= near_enough or not distance:
        return 0
    inches, pace = distance - near_enough, pace_of(body)
    if body.flies:
        return inches / pace
    slowed = max(body.slowed_move, _LEAST_PACE)
    crossed = ground.crossed(goal, start) & (ground.slow if slowed < pace else ground.solid)
    to_go_round = (
        crossed & ground.solid & ~ground.within[goal] & (-1 if body.large else ~ground.within[start])
    )
    share = inches / distance
    while crossed:
        number = crossed.bit_length() - 1
        crossed ^= 1 << number
        area = ground.pieces[number].area
        enters, leaves = _stretch_inside(area, here, there)
        if enters > share:
            continue
        if to_go_round >> number & 1:
            inches += _detour(ground, area, here, there)
        else:
            # A move is slowed whole if it so much as touches the piece: half a move more at each edge.
            edges = (1 if enters > 0 else 0) + (1 if leaves < share else 0)
            inches += ((min(leaves, share) - enters) * distance + edges * slowed / 2) * (pace / slowed - 1)
    return inches / pace


def _stretch_inside(area: Area, start: complex, end: complex) -> tuple[float, float]:
    """Return the shares of the line at which it enters and leaves an area that it touches."""
    enters, leaves = 0.0, 1.0
    for origin, step, edge, size in (
        (start.real, end.real - start.real, area.x, area.width),
        (start.imag, end.imag - start.imag, area.y, area.depth),
    ):
        if step:
            near, far = (edge - origin) / step, (edge + size - origin) / step
            if step < 0:
                near, far = far, near
            enters, leaves = near if near > enters else enters, far if far < leaves else leaves
    return enters, leaves


def _detour(ground: Ground, area: Area, start: complex, end: complex) -> float:
    """Return the inches added by passing a building on its better side."""
    heading, by_side = (end - start).conjugate(), [0.0, 0.0]
    for x in (area.x - _ROOM_TO_PASS, area.east + _ROOM_TO_PASS):
        for y in (area.y - _ROOM_TO_PASS, area.north + _ROOM_TO_PASS):
            corner = complex(x, y)
            on_the_table = 0 <= x <= ground.width and 0 <= y <= ground.depth
            longer = abs(corner - start) + abs(end - corner) - abs(heading) if on_the_table else math.inf
            side = ((corner - start) * heading).imag > 0
            by_side[side] = max(by_side[side], longer)
    return min(*by_side, ground.width)
