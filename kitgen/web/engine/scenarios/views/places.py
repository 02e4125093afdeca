"""Where a thing is on the table, as the pages have it.

A place is inches from the west and south edges: `[x, y]` for a marker, and `[x, y, x, y]` for an area's
south-west and north-east corners, or for a wall's two ends.
"""

from typing import Literal

from kitgen.core.play.battlefield import Area, Spot
from kitgen.web.engine.keyed.parts import Part

Shape = Literal["area", "line", "spot"]
Position = list[float]
USUAL_ZONE_DEPTH = 6


def tidy(numbers: tuple[float, ...] | Position) -> Position:
    """Return numbers without the noise of arithmetic."""
    return [int(near) if (near := round(number, 4)) % 1 == 0 else near for number in numbers]


def area_of(place: Position) -> Area:
    """Return the smallest area that holds a place."""
    across, up = place[::2], place[1::2]
    return Area(min(across), min(up), max(across) - min(across), max(up) - min(up))


def strip(edge: str, depth: float, table: Spot) -> Position:
    """Return the place of a zone that runs along an edge of the table."""
    east, north = table
    places = {
        "south": (0, 0, east, depth),
        "north": (0, max(0, north - depth), east, north),
        "west": (0, 0, depth, north),
        "east": (max(0, east - depth), 0, east, north),
    }
    return tidy(places[edge])


def place_of(part: Part, shape: Shape, table: Spot | None) -> Position | None:
    """Return where a piece, marker or zone is written to be. None if that cannot be read."""
    if shape == "line":
        start, end = part.read("from"), part.read("to")
        return tidy((*start, *end)) if start and end and start != end else None
    at = part.read("at")
    if shape == "spot":
        return tidy(at) if at else None
    if at and (size := part.read("size")):
        return tidy((*at, at[0] + size[0], at[1] + size[1]))
    if table and "edge" in part.record.fields and (edge := part.read("edge")):
        return strip(edge, part.read("depth") or USUAL_ZONE_DEPTH, table)
    return None


def kept_on_table(place: Position, table: Spot) -> Position:
    """Return a place moved, and if need be cut, until it lies on the table."""
    kept = list(place)
    for axis, length in enumerate(table):
        along = place[axis::2]
        shift = max(-min(along), min(0, length - max(along)))
        kept[axis::2] = [min(length, number + shift) for number in along]
    return tidy(kept)
