"""Lays a river and roads. Each runs from edge to edge, or from a road to an edge."""

from itertools import pairwise

from kitgen.core.play.battlefield import Area, Terrain
from kitgen.jobs.scenarios.layout.areas import contains, gap, grown, point, transposed
from kitgen.jobs.scenarios.layout.plot import Plot

_TRIES = 120
_RIVER_WIDTH = 3
_BEND = 2
"""How far each reach of a river lies to the side of the last."""
_SHORTEST_REACH = 5
_FEWEST_REACHES = 3
_MOST_ROADS = 4
_BLOCK = 7
"""The least gap between roads that do not meet, which leaves room for a house."""


def lay_lanes(plot: Plot, reaches: int, stretches: int, *, straight: bool, sections: bool) -> None:
    """Lay a river of so many reaches and so many stretches of road, or as much of them as fits.

    With `sections`, the stretches are a player's pieces, several of which may make one straight road.
    """
    chance, wanted = plot.chance, plot.stage.main_road
    # Most roads lead towards the enemy, and most rivers lie in the way.
    upright = wanted[0] if wanted else not chance.one_in(3)
    for tried in range(_TRIES):
        upright = not upright if tried == _TRIES // 2 and not wanted else upright
        # Fewer reaches leave more room for a ford between the bends.
        fewer = reaches if sections else min(reaches, max(_FEWEST_REACHES, reaches - tried // 10))
        river = _river(plot, fewer, upright=not upright) if reaches else []
        winds = stretches >= 3 and not (straight or wanted or river)
        road = _main_road(plot, upright=upright, winds=winds) if stretches else []
        if (
            _is_clear(plot, *river, *road)
            and _river_fits(plot, river, choosy=tried % (_TRIES // 2) < _TRIES // 3)
            and all(_fords_squarely(stretch, river) for stretch in road)
        ):
            break
    else:
        return
    for _ in range(_TRIES):
        side = _side_road(plot, road) if len(road) < min(stretches, _MOST_ROADS) else None
        if side and _is_clear(plot, side) and _fords_squarely(side, river):
            road.append(side)
    while sections and len(road) < stretches and _length(longest := max(road, key=_length)) > 2 * _BLOCK:
        at = road.index(longest)
        road[at : at + 1] = _halves(longest)
    plot.pieces += [Terrain("river", area) for area in river] + [Terrain("road", area) for area in road]


def _is_clear(plot: Plot, *lanes: Area) -> bool:
    return not any(grown(lane, 1).overlaps(area) for lane in lanes for area in plot.taken)


def _length(lane: Area) -> float:
    return max(lane.width, lane.depth)


def _halves(road: Area) -> list[Area]:
    """Return a road as two sections, which overlap by an inch."""
    upright = _is_upright(road)
    whole, half = _turned(road, upright), _length(road) // 2
    first, second = whole._replace(width=half + 1), whole._replace(x=whole.x + half, width=whole.width - half)
    return [_turned(first, upright), _turned(second, upright)]


def _turned(area: Area, upright: bool) -> Area:
    """Turn an area between the table and a view of it in which the lane runs from west to east."""
    return transposed(area) if upright else area


def _is_upright(lane: Area) -> bool:
    return lane.depth > lane.width


def _river(plot: Plot, reaches: int, *, upright: bool) -> list[Area]:
    chance, table = plot.chance, _turned(plot.stage.table, upright)
    length, breadth = int(table.width), int(table.depth)
    reaches = min(reaches, length // _SHORTEST_REACH)
    shortest = max(_SHORTEST_REACH, length // reaches // 2)
    spare = sorted(chance.between(0, length - reaches * shortest) for _ in range(1, reaches))
    bends = [number * shortest + more - 1 for number, more in enumerate(spare, 1)]
    y, drift = chance.between(breadth // 4, 3 * breadth // 4 - _RIVER_WIDTH), chance.pick((-_BEND, _BEND))
    river = []
    for start, end in pairwise((0, *bends, length)):
        river.append(Area(start, y, min(end + _RIVER_WIDTH, length) - start, _RIVER_WIDTH))
        if chance.one_in(3) or not 3 <= y + drift <= breadth - _RIVER_WIDTH - 3:
            drift = -drift
        y += drift
    return [_turned(reach, upright) for reach in river]


def _river_fits(plot: Plot, river: list[Area], *, choosy: bool) -> bool:
    """Whether a river spares the markers and zones. If `choosy`, at most one reach may touch each zone."""
    if choosy and any(sum(map(zone.overlaps, river)) > 1 for zone in plot.stage.zones):
        return False
    dry = all(gap(reach, point(marker)) >= 1 for reach in river for marker in plot.stage.markers)
    return (
        dry
        and all(contains(plot.stage.table, reach) for reach in river)
        and plot.leaves_room([Terrain("river", reach) for reach in river])
    )


def _road_width(plot: Plot) -> int:
    return 3 if min(plot.stage.table.width, plot.stage.table.depth) >= 30 else 2


def _main_road(plot: Plot, *, upright: bool, winds: bool) -> list[Area]:
    """Return a road from edge to edge: one stretch, or if it winds three."""
    chance, table, wide = plot.chance, _turned(plot.stage.table, upright), _road_width(plot)
    length, breadth = int(table.width), int(table.depth)
    aside = breadth // 5 if plot.taken else breadth // 3
    middle = plot.stage.main_road[1] if plot.stage.main_road else chance.between(aside, breadth - aside)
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
