"""The table as a game uses it: one-inch squares, and what lies between any two of them.

A square is a number, and its centre is a complex number, so that `abs(one - other)` is a distance.
"""

import math
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice, product

from kitgen.core.play.battlefield import Area, Battlefield, Terrain
from kitgen.editions.shared.game.conditions import Conditions
from kitgen.editions.shared.game.geometry.cutting import equal_parts, forded, middles
from kitgen.editions.shared.game.geometry.detours import Detours, turning_points
from kitgen.editions.shared.game.geometry.sight import SightLines
from kitgen.editions.shared.harm import COVER, OPEN, POSITIONS, Body

TOUCHING = 1.5
"""Bases on neighbouring squares touch, corners included."""
BEHIND_A_WALL = 2
"""A wall covers figures this near to it."""
SECTION = 6
"""A building is split into sections no longer than this."""
_LINES_REMEMBERED = 3_000_000
_FORMATION_RADIUS = 4.3
_WEST, _EAST, _SOUTH, _NORTH = 1, 2, 4, 8
_ALL_ROUND = 15
_AROUND = sorted(
    ((across, up) for across in range(-7, 8) for up in range(-7, 8)), key=lambda step: math.hypot(*step)
)


def facing(direction: complex) -> int:
    """Return the one or two points of the compass that a direction is near to, as bits."""
    least = 0.5 * abs(direction)
    across, up = direction.real, direction.imag
    west_or_east = _WEST if across < -least else _EAST if across > least else 0
    south_or_north = _SOUTH if up < -least else _NORTH if up > least else 0
    return west_or_east | south_or_north


class _Traced(dict[int, "array[int]"]):
    """For each viewer's square, what `Ground.trace` gave for each other square, or 0 until it is asked."""

    def __init__(self, squares: int, answers: int) -> None:
        super().__init__()
        self._blank = array("B" if answers < 256 else "I", [0]) * squares

    def __missing__(self, viewer: int) -> "array[int]":
        if len(self) * len(self._blank) > _LINES_REMEMBERED:
            self.clear()
        self[viewer] = self._blank[:]
        return self[viewer]


class Ground:
    """Answers what can be seen and reached on one table.

    Sets of terrain pieces are bit masks. All that is remembered here follows from the map and the conditions.
    """

    def __init__(self, field: Battlefield, own_covers: tuple[str, ...], conditions: Conditions) -> None:
        self.field = field
        self.sight, self._all_in_cover, self.road_bonus = conditions
        self.positions = (*POSITIONS, *own_covers)
        self.hidden = len(self.positions)
        """Added to the position of a target that is out of sight."""
        self.width, self.depth = int(field.width), int(field.depth)
        self.pieces = [piece for piece in forded(field.terrain) if piece.kind != "road" or piece.cover]
        lines = SightLines(self.pieces, self.width, self.depth)
        self.centres, self.crossed = lines.centres, lines.crossed
        self._covers = [self._cover_of(piece) for piece in self.pieces]
        self.opaque = self._mask(lambda piece: field.kind_of(piece).hides)
        self.sight_blockers = [
            (complex(*piece.area.centre), piece.area.width, piece.area.depth)
            for number, piece in enumerate(self.pieces)
            if self.opaque >> number & 1
        ]
        """The middle, width and depth of each piece that blocks sight."""
        self.slow = self._mask(lambda piece: field.kind_of(piece).slows)
        self.solid = self._mask(lambda piece: piece.kind in ("building", "bunker"))
        self.impassable = self._mask(lambda piece: field.kind_of(piece).impassable)
        self.obstacles = self.solid | self.impassable
        count = len(self.centres)
        self.roads = {
            square for piece in field.terrain if piece.kind == "road" for square in self.squares(piece.area)
        }
        self.within, self._beside_walls = [0] * count, [0] * count
        self.shelter = [OPEN] * count
        """The position of a figure on each square, walls aside."""
        self.screens = [0] * count
        """The directions from which each square has cover, as `facing` gives them."""
        self.room = [0] * count
        """The number of each square's bunker or section of a building; 0 outdoors."""
        self.posts: list[int] = []
        """Places in cover for a unit to gather round."""
        for number, piece in sorted(enumerate(self.pieces), key=lambda one: self.solid >> one[0] & 1):
            self._lay(piece, 1 << number)
        self.zones = [self.standing_room(zone.area) for zone in field.zones]
        """The squares on which each side may deploy."""
        self.zone_posts = [sorted(set(self.posts).intersection(zone)) for zone in self.zones]
        self._blockers = [self.opaque & ~within for within in self.within]
        self.view_pairs = [(OPEN, OPEN), *product(range(2 * self.hidden), repeat=2)]
        """Each view from one square to another, with the view back. The first stands for none yet."""
        self.traced = _Traced(count, len(self.view_pairs))
        self._formations: dict[tuple[int, int], Sequence[int]] = {}
        self._cover_near: dict[int, list[int]] = {}
        self._posts_near: dict[int, list[int]] = {}
        self._rings: dict[int, list[int]] = {}

    def _mask(self, counts: Callable[[Terrain], bool]) -> int:
        return sum(1 << number for number, piece in enumerate(self.pieces) if counts(piece))

    def _cover_of(self, piece: Terrain) -> int:
        if piece.kind in ("building", "bunker"):
            return self.positions.index(piece.kind)
        usual = piece.kind if piece.kind in self.positions else self.field.kind_of(piece).gives
        return self.positions.index(piece.cover or usual)

    def squares(self, area: Area) -> list[int]:
        return [y * self.width + x for x, y in area.squares() if 0 <= x < self.width and 0 <= y < self.depth]

    def standing_room(self, area: Area) -> list[int]:
        """Return the squares of an area that are not impassable."""
        return [square for square in self.squares(area) if not self.within[square] & self.impassable]

    def _lay_wall(self, wall: Terrain, bit: int) -> None:
        """Mark the squares that a wall screens, and the posts along both its sides."""
        (start, end), area, reach = (complex(*end) for end in wall.ends), wall.area, BEHIND_A_WALL
        length = abs(end - start)
        along = (end - start) / length
        near = Area(area.x - reach, area.y - reach, area.width + 2 * reach, area.depth + 2 * reach)
        for square in self.squares(near) if self._cover_of(wall) else ():
            place = (self.centres[square] - start) / along
            if 0 <= place.real <= length and abs(place.imag) <= reach:
                self._beside_walls[square] |= bit
                self.screens[square] |= facing(-1j * place.imag * along)
        self.posts += [
            self.square_at(start + along * (middle + aside))
            for middle in middles(Area(0, 0, length, 0), 4)
            for aside in (0.6j, -0.6j)
        ]

    def _lay(self, piece: Terrain, bit: int) -> None:
        """Mark the cover, rooms and posts that one piece gives."""
        area, cover = piece.area, self._cover_of(piece)
        if piece.kind == "wall":
            self._lay_wall(piece, bit)
            return
        for square in self.squares(area):
            self.within[square] |= bit
            if cover:
                self.shelter[square], self.screens[square] = cover, _ALL_ROUND
        if bit & self.solid:
            for part in equal_parts(area, SECTION if piece.kind == "building" else math.inf):
                self.posts.append(self.square_at(complex(*part.centre)))
                for square in self.squares(part):
                    self.room[square] = len(self.posts)
        elif cover:
            self.posts += map(self.square_at, middles(area, 4))

    def square_at(self, point: complex) -> int:
        """Return the square on the table that is nearest to a point."""
        x, y = int(point.real), int(point.imag)
        if not (0 <= x < self.width and 0 <= y < self.depth):
            x, y = min(max(x, 0), self.width - 1), min(max(y, 0), self.depth - 1)
        return y * self.width + x

    def view(self, viewer: int, target: int) -> int:
        """Return the target's position, plus `hidden` if it is out of sight."""
        return self.view_pairs[self.traced[viewer][target] or self.trace(viewer, target)][0]

    def trace(self, one: int, other: int) -> int:
        """Work out the views between two squares, there and back, and return their `view_pairs` index."""
        shelter, touched = self.shelter, self.crossed(one, other)
        there, back, blocked = shelter[other], shelter[one], False
        if touched:
            if not there and (walls := touched & self._beside_walls[other]):
                there = self._covers[walls.bit_length() - 1]
            if not back and (walls := touched & self._beside_walls[one]):
                back = self._covers[walls.bit_length() - 1]
            blocked = touched & self._blockers[one] & self._blockers[other] > 0
        if self._all_in_cover:
            there, back = there or COVER, back or COVER
        if blocked or (self.sight < math.inf and abs(self.centres[one] - self.centres[other]) > self.sight):
            there, back = there + self.hidden, back + self.hidden
        index = self.traced[one][other] = 1 + there * 2 * self.hidden + back
        return index

    def longest_move(self, start: int, body: Body) -> float:
        """Return how far a figure may go from a square, if it keeps to any road that it is on."""
        by_road = self.road_bonus and start in self.roads and body.move and not body.flies
        return body.move + self.road_bonus if by_road else body.move

    def can_move(self, start: int, end: int, body: Body, leeway: float = 0) -> bool:
        """Whether one straight move, lengthened by `leeway`, joins the squares.

        Small figures may enter and leave a building, but not pass through one. Fliers pass over anything,
        and land outdoors.
        """
        distance = abs(self.centres[end] - self.centres[start]) - leeway
        if self.road_bonus and self._is_by_road(start, end):
            distance -= self.longest_move(start, body) - body.move
        if distance > body.move:
            return False
        if body.flies:
            return not self.within[end] & self.obstacles
        touched = self.crossed(start, end)
        if not touched:
            return True
        if in_the_way := touched & self.obstacles:
            doors = 0 if body.large else (self.within[start] | self.within[end]) & self.solid
            if in_the_way & ~doors:
                return False
        return distance <= body.slowed_move or not touched & self.slow

    def _is_by_road(self, start: int, end: int) -> bool:
        origin, way = self.centres[start], self.centres[end] - self.centres[start]
        steps = math.ceil(2 * abs(way)) or 1
        return all(self.square_at(origin + way * step / steps) in self.roads for step in range(steps + 1))

    def way_round(self, start: int, end: int, body: Body) -> tuple[int, float]:
        """Return the square to head for, and the inches that going round obstacles adds to the journey.

        The square is `end`, unless something is in the way and there is a way round it.
        """
        leaves, enters = 0 if body.large else self.within[start], self.within[end]
        if body.flies or not self.crossed(end, start) & self.obstacles & ~(leaves | enters):
            return end, 0
        bend, length = self._detours.first_leg(start, end, leaves, enters & self.obstacles)
        return bend, min(length, self.width * self.depth / 8) - abs(self.centres[end] - self.centres[start])

    @cached_property
    def _detours(self) -> Detours:
        areas = [piece.area for number, piece in enumerate(self.pieces) if self.obstacles >> number & 1]
        squares = dict.fromkeys(map(self.square_at, turning_points(areas, self.width, self.depth)))
        bends = [square for square in squares if not self.within[square] & self.obstacles]
        return Detours(bends, self.centres, lambda start, end: self.crossed(start, end) & self.obstacles)

    def around(self, square: int) -> Iterator[int]:
        """Yield the square and those near it, nearest first."""
        y, x = divmod(square, self.width)
        for across, up in _AROUND:
            if 0 <= x + across < self.width and 0 <= y + up < self.depth:
                yield square + up * self.width + across

    def ring(self, square: int) -> list[int]:
        """Return the squares on which a base touches one on this square."""
        if square not in self._rings:
            y, x = divmod(square, self.width)
            self._rings[square] = [
                square + up * self.width + across
                for across, up in _AROUND[1:9]
                if 0 <= x + across < self.width and 0 <= y + up < self.depth
            ]
        return self._rings[square]

    def formation(self, post: int, front: int) -> Sequence[int]:
        """Return the squares for a unit that gathers here, best first: in cover, near, and spread out."""
        found = self._formations.get((post, front))
        if found is None:
            if len(self._formations) > 4_000:
                self._formations.clear()
            width, depth, screens = self.width, self.depth, self.screens
            y, x = divmod(post, width)
            # Ties go south from one post and north from the next, or one table edge would be the better.
            way = 1 if (x + y) % 2 else -1
            places = [
                (post + up * width + across, in_cover, in_the_open)
                for across, up, in_cover, in_the_open in _PLACES[way]
                if 0 <= x + across < width and 0 <= y + up < depth
            ]
            if front:
                exposed = 6 if screens[post] & front else 3
                ranked = sorted(
                    [
                        (covered if screen & front else bare + exposed + (3 if screen else 0), way * square)
                        for square, covered, bare in places
                        for screen in (screens[square],)
                    ]
                )
                found = array("H", [way * square for _, square in ranked])
            else:
                found = array("H", [square for square, _, _ in places])
            self._formations[post, front] = found
        return found

    def cover_near(self, square: int) -> list[int]:
        """Return the squares within a step or two that have cover from some direction, nearest first."""
        if square not in self._cover_near:
            self._cover_near[square] = [
                near for near in islice(self.around(square), 21) if self.screens[near]
            ]
        return self._cover_near[square]

    def posts_near(self, square: int) -> list[int]:
        """Return the nearest few posts, nearest first."""
        if square not in self._posts_near:
            here = self.centres[square]
            self._posts_near[square] = sorted(self.posts, key=lambda post: abs(self.centres[post] - here))[:7]
        return self._posts_near[square]


_PLACES = {
    way: sorted(
        (
            (across, up, distance + 1.2 * crowded, distance + 2 * crowded)
            for across, up in _AROUND
            for distance, crowded in [(math.hypot(across, up), (across + up) % 2)]
            if distance < _FORMATION_RADIUS
        ),
        key=lambda place: (place[3], way * place[1], way * place[0]),
    )
    for way in (1, -1)
}
"""Steps from a post, with their ranks in cover and in the open, in order for each way that ties may go.

Every other square is better left empty.
"""


@lru_cache(maxsize=48)
def ground_of(field: Battlefield, own_covers: tuple[str, ...], conditions: Conditions) -> Ground:
    """Return a table's ground. It is kept between games, with the lines of sight that it has traced."""
    return Ground(field, own_covers, conditions)
