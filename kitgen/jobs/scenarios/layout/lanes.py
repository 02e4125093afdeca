"""Lays a river and roads. Each runs from edge to edge, or from a road to an edge."""

from itertools import pairwise

from kitgen.core.play.battlefield import Area, Terrain
from kitgen.jobs.scenarios.layout.areas import gap, grown, point, transposed
from kitgen.jobs.scenarios.layout.plot import Plot

_TRIES = 60
_RIVER_WIDTH = 3
_BEND = 2
"""How far each reach of a river lies to the side of the last."""
_SHORTEST_REACH = 5
_BLOCK = 7
"""The least gap between roads that do not meet, which leaves room for a house."""


def lay_lanes(plot: Plot, reaches: int, stretches: int, *, straight: bool) -> None:
    """Lay a river of so many reaches and so many stretches of road, or as much of them as fits."""
    chance, wanted = plot.chance, plot.stage.main_road
    # Most roads lead towards the enemy, and most rivers lie in the way.
    upright = wanted[0] if wanted else not chance.one_in(3)
    for _ in range(_TRIES):
        river = _river(plot, reaches, upright=not upright) if reaches else []
        winds = stretches >= 3 and not (straight or wanted or river)
        road = _main_road(plot, upright=upright, winds=winds) if stretches else []
        if _river_fits(plot, river) and all(_fords_squarely(stretch, river) for stretch in road):
            break
    else:
        return
    plot.pieces += [Terrain("river", area) for area in river] + [Terrain("road", area) for area in road]
    for _ in range(_TRIES * stretches):
        roads = plot.areas_of("road")
        if len(roads) < stretches and (side := _side_road(plot, roads)) and _fords_squarely(side, river):
            plot.add(Terrain("road", side))


def _turned(area: Area, upright: bool) -> Area:
    """Turn an area between the table and a view of it in which the lane runs from west to east."""
    return transposed(area) if upright else area


def _is_upright(lane: Area) -> bool:
    return lane.depth > lane.width


def _river(plot: Plot, reaches: int, *, upright: bool) -> list[Area]:
    chance, table = plot.chance, _turned(plot.stage.table, upright)
    length, breadth = int(table.width), int(table.depth)
    reaches = min(reaches, length // _SHORTEST_REACH)
    play = max(0, length // reaches - _SHORTEST_REACH) // 2
    bends = [length * bend // reaches + chance.between(-play, play) - 1 for bend in range(1, reaches)]
    y, drift = chance.between(breadth // 4, 3 * breadth // 4 - _RIVER_WIDTH), chance.pick((-_BEND, _BEND))
    river = []
    for start, end in pairwise((0, *bends, length)):
        river.append(Area(start, y, min(end + _RIVER_WIDTH, length) - start, _RIVER_WIDTH))
        if chance.one_in(3) or not 3 <= y + drift <= breadth - _RIVER_WIDTH - 3:
            drift = -drift
        y += drift
    return [_turned(reach, upright) for reach in river]


def _river_fits(plot: Plot, river: list[Area]) -> bool:
    dry = all(gap(reach, point(marker)) >= 1 for reach in river for marker in plot.stage.markers)
    return dry and all(_on_table(plot, reach) for reach in river) and plot.leaves_room(river)


def _on_table(plot: Plot, area: Area) -> bool:
    return plot.stage.table.holds(area.x, area.y) and plot.stage.table.holds(area.east, area.north)


def _road_width(plot: Plot) -> int:
    return 3 if min(plot.stage.table.width, plot.stage.table.depth) >= 30 else 2


def _main_road(plot: Plot, *, upright: bool, winds: bool) -> list[Area]:
    """Return a road from edge to edge: one stretch, or if it winds three."""
    chance, table, wide = plot.chance, _turned(plot.stage.table, upright), _road_width(plot)
    length, breadth = int(table.width), int(table.depth)
    middle = (
        plot.stage.main_road[1] if plot.stage.main_road else chance.between(breadth // 3, 2 * breadth // 3)
    )
    y = middle - wide // 2
    if not winds:
        return [_turned(Area(0, y, length, wide), upright)]
    bend = chance.between(length // 3, 2 * length // 3 - wide)
    to_y = y + chance.between(wide + 2, max(wide + 2, breadth // 4)) * (1 if 2 * y < breadth else -1)
    stretches = (
        Area(0, y, bend + wide, wide),
        Area(bend, min(y, to_y), wide, abs(to_y - y) + wide),
        Area(bend, to_y, length - bend, wide),
    )
    return [_turned(stretch, upright) for stretch in stretches]


def _side_road(plot: Plot, roads: list[Area]) -> Area | None:
    """Return a road that leaves another for one edge or both, or None if this try would crowd the rest."""
    chance, parent, wide = plot.chance, plot.chance.pick(roads), _road_width(plot)
    upright = _is_upright(parent)
    along, breadth = _turned(parent, upright), _turned(plot.stage.table, upright).depth
    if along.width < 2 * _BLOCK + wide:
        return None
    x = chance.between(int(along.x) + _BLOCK, int(along.east) - _BLOCK - wide)
    start, end = chance.pick(((0, along.north), (along.y, breadth), (0, breadth)))
    side = _turned(Area(x, start, wide, end - start), upright)
    clear = all(_crosses(side, road) or gap(side, road) >= _BLOCK for road in roads if road != parent)
    return side if clear else None


def _crosses(one: Area, other: Area) -> bool:
    """Whether two lanes cross squarely, each going on beyond the other."""
    up, across = (one, other) if _is_upright(one) else (other, one)
    return across.x < up.x and up.east < across.east and up.y < across.y and across.north < up.north


def _fords_squarely(road: Area, river: list[Area]) -> bool:
    """Whether a road keeps away from the river, or else crosses one reach of it, clear of the bends."""
    met = [reach for reach in river if road.overlaps(reach)]
    return len(met) == 1 and _crosses(road, met[0]) if met else not any(map(grown(road, 3).overlaps, river))
