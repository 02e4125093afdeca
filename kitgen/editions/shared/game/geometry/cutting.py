"""Cuts terrain into smaller rectangles."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.core.play.battlefield import Area, Terrain


def forded(terrain: Sequence[Terrain]) -> Iterator[Terrain]:
    """Yield the pieces, with each river cut into the stretches that no road crosses."""
    for piece in terrain:
        areas = [piece.area]
        for road in terrain if piece.kind == "river" else ():
            if road.kind == "road":
                areas = [rest for area in areas for rest in _outside(area, road.area)]
        yield from (replace(piece, area=area) for area in areas)


def _outside(area: Area, hole: Area) -> list[Area]:
    """Return the rectangles that are left of an area when another is cut out of it."""
    if not area.overlaps(hole):
        return [area]
    west, east = max(area.x, hole.x), min(area.east, hole.east)
    rest = (
        Area(area.x, area.y, west - area.x, area.depth),
        Area(east, area.y, area.east - east, area.depth),
        Area(west, area.y, east - west, hole.y - area.y),
        Area(west, hole.north, east - west, area.north - hole.north),
    )
    return [one for one in rest if one.width > 0 and one.depth > 0]


def equal_parts(area: Area, longest: float) -> list[Area]:
    """Return the fewest equal rectangles that make up an area, with no side over `longest`."""
    columns, rows = (max(1, math.ceil(length / longest)) for length in (area.width, area.depth))
    width, depth = area.width / columns, area.depth / rows
    return [
        Area(area.x + x * width, area.y + y * depth, width, depth)
        for x in range(columns)
        for y in range(rows)
    ]


def middles(area: Area, spacing: float) -> list[complex]:
    return [complex(*part.centre) for part in equal_parts(area, spacing)]
