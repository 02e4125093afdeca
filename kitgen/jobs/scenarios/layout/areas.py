"""Sums on rectangles. Every measure here is a whole number of inches, so no machine rounds differently."""

from kitgen.core.play.battlefield import Area, Spot

Way = tuple[int, int]
"""A point of the compass, as a step east and a step north."""


def grown(area: Area, margin: float) -> Area:
    return Area(area.x - margin, area.y - margin, area.width + 2 * margin, area.depth + 2 * margin)


def transposed(area: Area) -> Area:
    """Return the area with west to east and south to north exchanged."""
    return Area(area.y, area.x, area.depth, area.width)


def point(spot: Spot) -> Area:
    return Area(*spot, 0, 0)


def contains(outer: Area, inner: Area) -> bool:
    return outer.holds(inner.x, inner.y) and outer.holds(inner.east, inner.north)


def shared_surface(one: Area, other: Area) -> float:
    """Return the square inches that lie in both areas."""
    across = min(one.east, other.east) - max(one.x, other.x)
    up = min(one.north, other.north) - max(one.y, other.y)
    return max(0, across) * max(0, up)


def _gaps(one: Area, other: Area) -> Spot:
    return max(0, one.x - other.east, other.x - one.east), max(0, one.y - other.north, other.y - one.north)


def gap(one: Area, other: Area) -> float:
    """Return about how far apart two areas are: within a tenth of the true distance, with no square root."""
    shorter, longer = sorted(_gaps(one, other))
    return longer + shorter * 3 / 8


def way_to(area: Area, target: Area) -> Way:
    """Return which side of an area faces a target."""
    across, up = _gaps(area, target)
    if across > 2 * up:
        return (1 if target.x > area.x else -1), 0
    return 0, (1 if target.centre[1] > area.centre[1] else -1)


def pushed(area: Area, way: Way, inches: float) -> Area:
    """Return the area with one side moved outwards, or inwards if `inches` is negative."""
    east, north = way
    return Area(
        area.x - (inches if east < 0 else 0),
        area.y - (inches if north < 0 else 0),
        area.width + abs(east) * inches,
        area.depth + abs(north) * inches,
    )
