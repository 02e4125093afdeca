"""The table as a game uses it: one-inch squares, and what lies between any two of them.

A square is a number, and its centre is a complex number, so that `abs(one - other)` is a distance.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from kitgen.core.battlefield import Area, Battlefield, Terrain

POSITIONS = ("open", "cover", "building", "bunker")
"""Where a target can be. House rules' own kinds of cover follow these."""
OPEN, COVER, BUILDING, BUNKER = range(4)
BEHIND_A_WALL = 2
"""A wall covers figures this near to it."""
SECTION = 6
"""A building is split into sections no longer than this."""
_FORMATION_RADIUS = 5
_MOST_REMEMBERED = 24_000_000
_AROUND = sorted(
    ((across, up) for across in range(-7, 8) for up in range(-7, 8)), key=lambda step: math.hypot(*step)
)

_Outline = tuple[int, float, float, float, float]
"""A piece's bit, its centre, and half of its width and depth."""


class Ground:
    """Sets of terrain pieces are bit masks. All that is remembered here follows from the map alone."""

    def __init__(self, field: Battlefield, own_covers: tuple[str, ...]) -> None:
        self.field = field
        self.positions = (*POSITIONS, *own_covers)
        self.hidden = len(self.positions)
        """Added to the position of a target that is out of sight."""
        self.width, self.depth = int(field.width), int(field.depth)
        self.centres = [complex(x + 0.5, y + 0.5) for y in range(self.depth) for x in range(self.width)]
        self.pieces = [piece for piece in field.terrain if piece.kind != "road" or piece.cover]
        self._opaque = self._mask("wood", "hill", "building", "bunker")
        self._slow = self._mask("wood", "rough", "wall", "building", "bunker")
        self._solid = self._mask("building", "bunker")
        count = len(self.centres)
        self._within, self._beside_walls = [0] * count, [0] * count
        self.shelter = [OPEN] * count
        """The position of a figure on each square, walls aside."""
        self.room = [0] * count
        """The number of each square's bunker or section of a building; 0 outdoors."""
        self.rooms: dict[int, list[int]] = {}
        self.posts: list[int] = []
        """Places in cover for a unit to gather round."""
        for number, piece in sorted(enumerate(self.pieces), key=lambda one: self._solid >> one[0] & 1):
            self._lay(piece, 1 << number)
        self._sides = self._sides_of_pieces()
        self._between: dict[int, tuple[_Outline, ...]] = {}
        self._views: dict[int, bytearray] = {}
        self._formations: dict[int, list[int]] = {}
        self._posts_near: dict[int, list[int]] = {}
        self._rings: dict[int, list[int]] = {}

    def _mask(self, *kinds: str) -> int:
        return sum(1 << number for number, piece in enumerate(self.pieces) if piece.kind in kinds)

    def _cover_of(self, piece: Terrain) -> int:
        if piece.kind in ("building", "bunker"):
            return self.positions.index(piece.kind)
        if piece.cover or piece.kind in self.positions:
            return self.positions.index(piece.cover or piece.kind)
        return COVER if piece.kind in ("wood", "wall") else OPEN

    def squares(self, area: Area) -> list[int]:
        return [y * self.width + x for x, y in area.squares() if 0 <= x < self.width and 0 <= y < self.depth]

    def _lay(self, piece: Terrain, bit: int) -> None:
        area, cover = piece.area, self._cover_of(piece)
        if piece.kind == "wall":
            across, up = (0, BEHIND_A_WALL) if area.width else (BEHIND_A_WALL, 0)
            beside = Area(area.x - across, area.y - up, area.width + 2 * across, area.depth + 2 * up)
            for square in self.squares(beside) if cover else ():
                self._beside_walls[square] |= bit
            aside = complex(across, up) / BEHIND_A_WALL * 0.6
            self.posts += [
                self.square_at(mid + side) for mid in _middles(area, 4) for side in (aside, -aside)
            ]
            return
        for square in self.squares(area):
            self._within[square] |= bit
            self.shelter[square] = cover or self.shelter[square]
        if bit & self._solid:
            for part in _parts(area, SECTION if piece.kind == "building" else math.inf):
                self.posts.append(self.square_at(complex(*part.centre)))
                self.rooms[len(self.posts)] = self.squares(part)
                for square in self.squares(part):
                    self.room[square] = len(self.posts)
        elif cover:
            self.posts += map(self.square_at, _middles(area, 4))

    def _sides_of_pieces(self) -> list[int]:
        """For each square, four bits a piece: whether it is west, east, south or north of that piece."""
        areas = [(4 * number, piece.area) for number, piece in enumerate(self.pieces)]
        columns = [
            sum(((x + 0.5 < area.x) | (x + 0.5 > area.east) << 1) << shift for shift, area in areas)
            for x in range(self.width)
        ]
        rows = [
            sum(((y + 0.5 < area.y) << 2 | (y + 0.5 > area.north) << 3) << shift for shift, area in areas)
            for y in range(self.depth)
        ]
        return [row | column for row in rows for column in columns]

    def square_at(self, point: complex) -> int:
        """The nearest one on the table."""
        x, y = int(point.real), int(point.imag)
        if not (0 <= x < self.width and 0 <= y < self.depth):
            x, y = min(max(x, 0), self.width - 1), min(max(y, 0), self.depth - 1)
        return y * self.width + x

    def crossed(self, start: int, end: int) -> int:
        """The pieces that a straight line touches."""
        same_side = self._sides[start] & self._sides[end]
        outlines = self._between.get(same_side)
        if outlines is None:
            if len(self._between) > 20_000:
                self._between.clear()
            outlines = self._between[same_side] = tuple(
                (1 << number, *piece.area.centre, piece.area.width / 2, piece.area.depth / 2)
                for number, piece in enumerate(self.pieces)
                if not same_side >> 4 * number & 15
            )
        if not outlines:
            return 0
        origin = self.centres[start]
        line = self.centres[end] - origin
        x, y, across, up, touched = origin.real, origin.imag, line.real, line.imag, 0
        run, rise = abs(across), abs(up)
        for bit, mid_x, mid_y, half_width, half_depth in outlines:
            if abs(across * (mid_y - y) - up * (mid_x - x)) <= run * half_depth + rise * half_width:
                touched |= bit
        return touched

    def views(self, viewer: int) -> bytearray:
        """What `view` has answered for each target, plus 1; 0 where it has not been asked."""
        known = self._views.get(viewer)
        if known is None:
            if len(self._views) * len(self.centres) > _MOST_REMEMBERED:
                self._views.clear()
            known = self._views[viewer] = bytearray(len(self.centres))
        return known

    def view(self, viewer: int, target: int) -> int:
        """The target's position, plus `hidden` if it is out of sight."""
        known = self.views(viewer)
        if not known[target]:
            touched = self.crossed(viewer, target)
            unseen = (
                self.hidden if touched & self._opaque & ~(self._within[viewer] | self._within[target]) else 0
            )
            known[target] = 1 + unseen + (self.shelter[target] or self._wall_cover(target, touched))
        return known[target] - 1

    def _wall_cover(self, square: int, touched: int) -> int:
        walls = touched & self._beside_walls[square]
        return self._cover_of(self.pieces[walls.bit_length() - 1]) if walls else OPEN

    def has_cover(self, square: int) -> bool:
        """From some direction, at least."""
        return bool(self.shelter[square] or self._beside_walls[square])

    def can_move(self, start: int, end: int, move: float, slowed_move: float, large: bool) -> bool:
        """In a straight line. Small figures may enter and leave a building, but nobody passes through one."""
        distance = abs(self.centres[end] - self.centres[start])
        if distance > move:
            return False
        touched = self.crossed(start, end)
        if not touched:
            return True
        solid = touched & self._solid
        if solid and (large or solid & ~(self._within[start] | self._within[end])):
            return False
        return distance <= slowed_move or not touched & self._slow

    def way_round(self, start: int, end: int, large: bool) -> int:
        """The square to head for: `end`, or a corner of a building that is in the way."""
        solid = self.crossed(start, end) & self._solid & ~self._within[end]
        if not large:
            solid &= ~self._within[start]
        if not solid:
            return end
        here, there = self.centres[start], self.centres[end]
        areas = (piece.area for number, piece in enumerate(self.pieces) if solid >> number & 1)
        corners = (
            self.square_at(complex(x, y))
            for area in areas
            for x in (area.x - 1.5, area.east + 1.5)
            for y in (area.y - 1.5, area.north + 1.5)
        )
        clear = [
            c
            for c in corners
            if abs(self.centres[c] - here) > 1.5 and not self.crossed(start, c) & self._solid
        ]
        return min(
            clear, key=lambda c: abs(self.centres[c] - here) + abs(self.centres[c] - there), default=end
        )

    def around(self, square: int) -> Iterator[int]:
        """The square and those near it, nearest first."""
        y, x = divmod(square, self.width)
        for across, up in _AROUND:
            if 0 <= x + across < self.width and 0 <= y + up < self.depth:
                yield square + up * self.width + across

    def ring(self, square: int) -> list[int]:
        """The squares on which a base touches one on this square."""
        if square not in self._rings:
            y, x = divmod(square, self.width)
            self._rings[square] = [
                square + up * self.width + across
                for across, up in _AROUND[1:9]
                if 0 <= x + across < self.width and 0 <= y + up < self.depth
            ]
        return self._rings[square]

    def formation(self, post: int) -> list[int]:
        """The squares for a unit that gathers here, best first: in cover, near, and spread out."""
        if post not in self._formations:
            y, x = divmod(post, self.width)
            exposed = 6 if self.has_cover(post) else 1.5
            walls, ranked = self._beside_walls[post], []
            for across, up, rank in _PLACES:
                if 0 <= x + across < self.width and 0 <= y + up < self.depth:
                    square = post + up * self.width + across
                    beside = self._beside_walls[square]
                    covered = self.shelter[square] or (
                        beside & walls and not self.crossed(post, square) & beside
                    )
                    ranked.append((rank if covered else rank + exposed, square))
            self._formations[post] = [square for _, square in sorted(ranked)]
        return self._formations[post]

    def posts_near(self, square: int) -> list[int]:
        """The nearest few, nearest first."""
        if square not in self._posts_near:
            here = self.centres[square]
            self._posts_near[square] = sorted(self.posts, key=lambda post: abs(self.centres[post] - here))[:8]
        return self._posts_near[square]


_PLACES = [
    (across, up, math.hypot(across, up) + 2 * ((across + up) % 2))
    for across, up in _AROUND
    if math.hypot(across, up) < _FORMATION_RADIUS
]


def _parts(area: Area, longest: float) -> list[Area]:
    columns, rows = (max(1, math.ceil(length / longest)) for length in (area.width, area.depth))
    width, depth = area.width / columns, area.depth / rows
    return [
        Area(area.x + x * width, area.y + y * depth, width, depth)
        for x in range(columns)
        for y in range(rows)
    ]


def _middles(area: Area, spacing: float) -> list[complex]:
    return [complex(*part.centre) for part in _parts(area, spacing)]


@lru_cache(maxsize=20)
def ground_of(field: Battlefield, own_covers: tuple[str, ...]) -> Ground:
    """Kept between games, since working out sight is most of a game's time."""
    return Ground(field, own_covers)
