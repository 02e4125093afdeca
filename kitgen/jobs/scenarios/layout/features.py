"""Lays what stands on a table: a hamlet, walled fields, loose pieces and barricades."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from kitgen.core.play.battlefield import Area, Spot, Terrain
from kitgen.jobs.scenarios.layout.areas import gap, grown, point, transposed
from kitgen.jobs.scenarios.layout.plot import LANES, Plot, wall_between
from kitgen.jobs.scenarios.layout.stage import Stage

BARRICADE = "Barricade"
_SIZES = {
    "wood": (6, 9),
    "hill": (7, 10),
    "rough": (5, 7),
    "building": (4, 6),
    "bunker": (4, 4),
    "ruins": (4, 6),
    "crater": (3, 5),
    "impassable": (5, 7),
    "wall": (5, 8),
}
"""The least and the most that a kind's longer side measures."""
_ANY_OTHER_SIZE = (4, 7)
_SMALLEST = 3
_GATE = 3
_TRIES = 150
_CHOICES = 12
"""How many free places are compared for each piece. More would look planted in rows."""


def size_of(plot: Plot, kind: str, larger: int) -> tuple[int, int]:
    """Return a width and a depth for a piece, `larger` inches over the usual."""
    chance = plot.chance
    usual = chance.between(*_SIZES.get(kind, _ANY_OTHER_SIZE))
    long = max(_SMALLEST, usual + (min(0, larger) if kind in ("building", "bunker") else larger))
    short = long if kind == "crater" else max(_SMALLEST, long - chance.between(1, 1 + long // 4))
    if kind == "wall":
        short = chance.pick((0, 0, 2, 3))
    return (short, long) if chance.one_in(3) else (long, short)


def lay_near(plot: Plot, kind: str, size: tuple[int, int], spot: Spot, *, on_a_marker: bool = False) -> bool:
    """Lay a piece on a spot, or a few inches off it. Returns whether there was room."""
    width, depth = size
    reach = 1 if on_a_marker else 5
    steps = sorted(product(range(-reach, reach + 1), repeat=2), key=lambda step: step[0] ** 2 + step[1] ** 2)
    for east, north in steps:
        area = Area(int(spot[0]) - width // 2 + east, int(spot[1]) - depth // 2 + north, width, depth)
        if plot.fits(kind, area, on_a_marker=on_a_marker):
            plot.add(Terrain(kind, area))
            return True
    return False


def hamlet_centre(plot: Plot) -> Spot:
    """Return where houses would gather: at a junction or a ford, or else somewhere along the road."""
    table, lanes = plot.stage.table, plot.areas_of(*LANES)
    meetings = [
        (max(one.x, other.x) + 1, max(one.y, other.y) + 1)
        for one, other in combinations(lanes, 2)
        if one.overlaps(other) and other in plot.areas_of("road")
    ]
    if meetings:
        return min(meetings, key=lambda meeting: gap(point(meeting), point(table.centre)))
    return plot.anywhere(0, 0, grown(table, -(min(table.width, table.depth) // 3))).centre


def lay_by_the_road(plot: Plot, kind: str, size: tuple[int, int], centre: Spot) -> bool:
    """Lay a house that faces a road, as near to the hamlet's centre as there is room."""
    places = (place for road in plot.areas_of("road") for place in _roadside(road, *size))
    for place in sorted(places, key=lambda place: gap(point(place.centre), point(centre))):
        if plot.fits(kind, place):
            plot.add(Terrain(kind, place))
            return True
    return False


def _roadside(road: Area, frontage: int, depth: int) -> Iterator[Area]:
    """Yield every place for a plot of this size an inch back from a road."""
    if road.depth > road.width:
        yield from map(transposed, _roadside(transposed(road), frontage, depth))
        return
    for x in range(int(road.x) - frontage // 2, int(road.east) - frontage // 2):
        yield Area(x, road.north + 1, frontage, depth)
        yield Area(x, road.y - 1 - depth, frontage, depth)


def lay_field(plot: Plot, larger: int) -> int:
    """Wall a field, beside a road if it can be, with its gate towards the road. Returns the walls used."""
    chance, roads = plot.chance, plot.areas_of("road")
    width, depth = max(7, chance.between(9, 12) + larger), max(5, chance.between(6, 8) + larger)
    places = chance.shuffled(place for road in roads for place in _roadside(road, width, depth))
    places += [plot.anywhere(width, depth) for _ in range(_TRIES)]
    free = [place for place in places if plot.fits("wall", place)][:_CHOICES]
    if not free:
        return 0
    field = min(free, key=lambda place: gap(place, point(plot.stage.table.centre)))
    corners = [(field.x, field.y), (field.east, field.y), (field.east, field.north), (field.x, field.north)]

    def way_to_a_road(side: int) -> float:
        middle = wall_between(corners[side - 1], corners[side]).area.centre
        return min(gap(point(middle), road) for road in roads or [plot.stage.zones[1]])

    first = min(range(4), key=way_to_a_road)
    left, right, far_right, far_left = (corners[(first + step - 1) % 4] for step in range(4))
    if not chance.one_in(3):
        far_right = _towards(far_right, far_left, chance.between(2, 3))
    length = int(gap(point(left), point(right)))
    before_gate = (length - _GATE) // 2 if length >= 11 else 0
    runs = [(left, _towards(left, right, before_gate))] if before_gate else []
    runs += [(_towards(left, right, before_gate + _GATE), right), (right, far_right)]
    runs += [(far_right, far_left), (far_left, left)]
    plot.pieces += [wall_between(*run) for run in runs]
    plot.taken.append(field)
    return len(runs)


def _towards(start: Spot, end: Spot, inches: int) -> Spot:
    """Return the spot so far along a line that runs straight along or across the table."""
    x, y = (at + inches * ((to > at) - (to < at)) for at, to in zip(start, end, strict=True))
    return x, y


def lay_loose(plot: Plot, kind: str, size: tuple[int, int], *, needed: bool) -> bool:
    """Lay a piece where the table is emptiest, and away from its like. Returns whether there was room."""
    free: list[Area] = []
    for tried in range(_TRIES):
        # A wall is of use only where there may be fighting, so it goes by the rim only if it must be laid.
        is_last_resort = needed and 2 * tried >= _TRIES
        within = grown(plot.stage.table, -5) if kind == "wall" and not is_last_resort else None
        if len(free) < _CHOICES and plot.fits(kind, place := plot.anywhere(*size, within)):
            free.append(place)
    table, alike = plot.stage.table, plot.areas_of(kind)

    def elbow_room(place: Area) -> float:
        # Terrain on the table's rim shelters nobody.
        rim = min(place.x, place.y, table.east - place.east, table.north - place.north)
        from_its_like = min((gap(place, other) for other in alike), default=0)
        room = min([2 * rim + 1, *(gap(place, other) for other in plot.taken)])
        return room + from_its_like / 4 - gap(place, point(table.centre)) / 8

    if free:
        place = max(free, key=elbow_room)
        slants = kind == "wall" and place.width and place.depth
        plot.add(Terrain(kind, place, falls=bool(slants) and plot.chance.one_in(2)))
    return bool(free)


def barricade(plot: Plot, stage: Stage, role: int, others: Sequence[Terrain]) -> Terrain | None:
    """Return a wall along the front of a side's zone, as near its middle as there is room, or None."""
    zone, (east, north) = stage.zones[role], stage.front(role)
    along = transposed(zone) if east else zone
    front = along.north if east + north > 0 else along.y
    places = [
        (abs(x + length / 2 - along.centre[0]) + 3 * back + 4 * (8 - length), x, back, length)
        for length in (8, 6, 4)
        for x in range(int(along.x), int(along.east) - length + 1)
        for back in range(-1, min(4, int(along.depth) - 2))
    ]
    for _, x, back, length in sorted(places):
        line = Area(x, front - back * (east + north), length, 0)
        area = transposed(line) if east else line
        if plot.fits("wall", area) and all(gap(area, other.area) >= _GATE for other in others):
            return Terrain("wall", area, BARRICADE)
    return None
