"""Estimates how many moves a journey takes, with rough ground and obstacles in the way."""

from kitgen.core.play.battlefield import Area, Terrain
from kitgen.editions.shared.game.ground import Ground
from kitgen.editions.shared.harm import Body

_LEAST_PACE = 0.5
"""Keeps a journey finite for a figure that cannot move."""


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
    crossed, share = ground.crossed(goal, start), inches / distance
    # A gun needs no way to its target, but only to within range of it.
    if (in_the_way := crossed & ground.obstacles) and _meets_any(ground, in_the_way, here, there, share):
        further = ground.way_round(start, goal, body)[1]
        inches, crossed = inches + further, crossed & ~in_the_way if further else crossed
    if ground.road_bonus and (bonus := ground.longest_move(start, body) - body.move):
        inches -= min(inches, _inches_by_road(ground, here, there)) * bonus / (pace + bonus)
    crossed &= ground.slow if slowed < pace else 0
    while crossed:
        number = crossed.bit_length() - 1
        crossed ^= 1 << number
        enters, leaves = _stretch_inside(ground.pieces[number], here, there)
        if enters <= share:
            # A move is slowed whole if it so much as touches the piece: half a move more at each edge.
            edges = (1 if enters > 0 else 0) + (1 if leaves < share else 0)
            inside = (leaves if leaves < share else share) - enters
            inches += (inside * distance + edges * slowed / 2) * (pace / slowed - 1)
    return inches / pace


def nearest_point(area: Area, point: complex, margin: float) -> complex:
    """Return the nearest point that is inside the area by this margin."""
    return complex(
        min(max(point.real, area.x + margin), area.east - margin),
        min(max(point.imag, area.y + margin), area.north - margin),
    )


def _inches_by_road(ground: Ground, start: complex, end: complex) -> float:
    """Return how far a road that runs through the start leads towards the end."""
    roads = (piece.area for piece in ground.field.terrain if piece.kind == "road")
    return max(
        max(
            abs(min(max(end.real, road.x), road.east) - start.real),
            abs(min(max(end.imag, road.y), road.north) - start.imag),
        )
        for road in roads
        if road.holds(start.real, start.imag)
    )


def _meets_any(ground: Ground, pieces: int, start: complex, end: complex, share: float) -> bool:
    """Whether a line that touches these pieces reaches one of them within this share of its length."""
    while pieces:
        number = pieces.bit_length() - 1
        pieces ^= 1 << number
        if _stretch_inside(ground.pieces[number], start, end)[0] <= share:
            return True
    return False


def _stretch_inside(piece: Terrain, start: complex, end: complex) -> tuple[float, float]:
    """Return the shares of the line at which it enters and leaves a piece that it touches."""
    enters, leaves, way, area = 0.0, 1.0, end - start, piece.area
    for edge, size, step in (
        (area.x - start.real, area.width, way.real),
        (area.y - start.imag, area.depth, way.imag),
    ):
        if step:
            near, far = edge / step, (edge + size) / step
            if step < 0:
                near, far = far, near
            enters, leaves = near if near > enters else enters, far if far < leaves else leaves
    if piece.kind == "wall":
        # A slanting wall fills none of its area.
        enters = leaves = (enters + leaves) / 2
    return enters, leaves
