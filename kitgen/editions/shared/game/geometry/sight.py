"""Which pieces of terrain lie on the straight line between two squares.

A line touches a piece if it points at it, and its two ends are not both off the same side of it.
The south and north sides of a slanting wall are the two sides of its line.
Sets of pieces are bit masks.
"""

from array import array
from bisect import bisect
from cmath import phase
from collections.abc import Sequence
from itertools import accumulate
from operator import xor

from kitgen.core.play.battlefield import Terrain

_WEST, _EAST, _SOUTH, _NORTH = 1, 2, 4, 8
_EVERY_SIDE = 15
_GRAZING = 1e-9
"""A line through a corner touches the piece."""


class _Fans(dict[int, tuple[Sequence[float], Sequence[int]]]):
    """For each square, the bearings at which pieces begin and end, and the pieces between those bearings."""

    def __init__(self, pieces: Sequence[Terrain], centres: Sequence[complex], sides: Sequence[int]) -> None:
        super().__init__()
        self._centres, self._sides, count = centres, sides, len(pieces)
        self._pieces = [
            (
                1 << number,
                _spread(_EVERY_SIDE, count) << number,
                {_spread(side, count) << number: corners for side, corners in _silhouettes(piece).items()},
            )
            for number, piece in enumerate(pieces)
        ]

    def __missing__(self, square: int) -> tuple[Sequence[float], Sequence[int]]:
        origin, sides, due_west = self._centres[square], self._sides[square], 0
        edges: list[tuple[float, int]] = []
        for bit, its_sides, silhouettes in self._pieces:
            if corners := silhouettes.get(sides & its_sides):
                begins, ends = phase(corners[0] - origin) - _GRAZING, phase(corners[1] - origin) + _GRAZING
                edges += (begins, bit), (ends, bit)
                if begins > ends:
                    due_west |= bit
            else:
                due_west |= bit
        edges.sort()
        bearings, bits = zip(*edges, strict=True) if edges else ((), ())
        masks = accumulate(bits, xor, initial=due_west)
        # Fords split rivers, so there may be more pieces than a machine word has bits.
        fan = self[square] = array("d", bearings), array("Q", masks) if len(self._pieces) <= 64 else [*masks]
        return fan


def _spread(sides: int, pieces: int) -> int:
    """Return the first piece's bit in the mask of each of these sides, where four masks lie end to end."""
    return sum(1 << place * pieces for place in range(4) if sides >> place & 1)


def _slants(piece: Terrain) -> bool:
    return piece.kind == "wall" and bool(piece.area.width and piece.area.depth)


def _silhouettes(piece: Terrain) -> dict[int, tuple[complex, complex]]:
    """Return the corners at the right and left of a piece, as it is seen from each side."""
    if _slants(piece):
        west, east = (complex(*end) for end in piece.ends)
        return {
            side | along: (west, east) if side == _NORTH else (east, west)
            for side in (0, _SOUTH, _NORTH)
            for along in (0, _WEST, _EAST)
            if side | along
        }
    area = piece.area
    south_west, south_east = complex(area.x, area.y), complex(area.east, area.y)
    north_west, north_east = complex(area.x, area.north), complex(area.east, area.north)
    return {
        _SOUTH: (south_east, south_west),
        _SOUTH | _EAST: (north_east, south_west),
        _EAST: (north_east, south_east),
        _NORTH | _EAST: (north_west, south_east),
        _NORTH: (north_west, north_east),
        _NORTH | _WEST: (south_west, north_east),
        _WEST: (south_west, north_west),
        _SOUTH | _WEST: (south_east, north_west),
    }


class SightLines:
    """Finds the pieces that lie between any two squares of a table."""

    def __init__(self, pieces: Sequence[Terrain], width: int, depth: int) -> None:
        areas, self._count = [piece.area for piece in pieces], len(pieces)
        west, east, south, north = (_spread(side, len(pieces)) for side in (_WEST, _EAST, _SOUTH, _NORTH))
        self.centres = [complex(x + 0.5, y + 0.5) for y in range(depth) for x in range(width)]
        columns = [
            sum(
                (west if x + 0.5 < a.x else east if x + 0.5 > a.east else 0) << n for n, a in enumerate(areas)
            )
            for x in range(width)
        ]
        rows = [
            sum(
                (south if y + 0.5 < a.y else north if y + 0.5 > a.north else 0) << n
                for n, a in enumerate(areas)
                if not _slants(pieces[n])
            )
            for y in range(depth)
        ]
        self._sides = [row | column for row in rows for column in columns]
        """For each square, four masks end to end: the pieces that it is west, east, south and north of."""
        for number, piece in enumerate(pieces):
            if _slants(piece):
                self._mark_the_sides_of(piece, south << number, north << number)
        self._fans = _Fans(pieces, self.centres, self._sides)

    def _mark_the_sides_of(self, wall: Terrain, south: int, north: int) -> None:
        west, east = (complex(*end) for end in wall.ends)
        for square, centre in enumerate(self.centres):
            aside = ((centre - west) * (east - west).conjugate()).imag
            self._sides[square] |= south if aside < 0 else north if aside > 0 else 0

    def crossed(self, start: int, end: int) -> int:
        """Return the pieces that the line between two squares' centres touches."""
        bearings, pieces = self._fans[start]
        if ahead := pieces[bisect(bearings, phase(self.centres[end] - self.centres[start]))]:
            both_off = self._sides[start] & self._sides[end]
            both_off |= both_off >> 2 * self._count
            return ahead & ~(both_off | both_off >> self._count)
        return 0
