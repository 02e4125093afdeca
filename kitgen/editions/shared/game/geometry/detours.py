"""Finds the shortest way round buildings and impassable ground, by straight legs between their corners."""

import math
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from operator import add

from kitgen.core.play.battlefield import Area

_ROOM_TO_PASS, _A_SQUEEZE = 1.5, 0.5
"""How far off a corner a figure turns: usually, and where another obstacle or the table's edge is near."""
_A_BEND = 1
"""The inches that each bend is taken to waste, since a move is one straight line."""
_REMEMBERED = 4_000


def turning_points(obstacles: Sequence[Area], width: int, depth: int) -> Iterator[complex]:
    """Yield the points on the table, just off the obstacles' corners, at which a way round them may bend."""
    for area in obstacles:
        near = _widened(area, 2 * _ROOM_TO_PASS)
        off_the_table = near.x < 0 or near.y < 0 or near.east > width or near.north > depth
        hemmed_in = off_the_table or any(near.overlaps(other) for other in obstacles if other is not area)
        for room in (_ROOM_TO_PASS, _A_SQUEEZE) if hemmed_in else (_ROOM_TO_PASS,):
            wider = _widened(area, room)
            yield from (
                complex(x, y)
                for x in (wider.x, wider.east)
                for y in (wider.y, wider.north)
                if 0 < x < width and 0 < y < depth
            )


def _widened(area: Area, by: float) -> Area:
    return Area(area.x - by, area.y - by, area.width + 2 * by, area.depth + 2 * by)


class Detours:
    """The ways round one table's obstacles. A set of obstacles is a bit mask."""

    def __init__(
        self, bends: list[int], centres: Sequence[complex], crossed: Callable[[int, int], int]
    ) -> None:
        """`bends` are the squares at which a way may bend, and `crossed` gives the obstacles on a line."""
        self._bends, self._centres, self._crossed = bends, centres, crossed
        self._points = [centres[bend] for bend in bends]
        self._legs: dict[int, list[tuple[int, float]]] = {}
        self._onward: dict[tuple[int, int], list[float]] = {}

    def first_leg(self, start: int, goal: int, leaves: int, enters: int) -> tuple[int, float]:
        """Return the square at which the shortest way first bends, and that way's length.

        The figure may pass out of the obstacles that it `leaves`, and into those that it `enters`. With no
        way round, the square is the goal and the length is infinite.
        """
        here, bends = self._centres[start], self._bends
        lengths = map(add, [abs(point - here) for point in self._points], self._inches_to(goal, enters))
        for length, bend in sorted(zip(lengths, bends, strict=True)):
            if length < math.inf and bend != start and not self._crossed(bend, start) & ~leaves:
                return bend, length
        return goal, math.inf

    def _inches_to(self, goal: int, enters: int) -> list[float]:
        """Return how far the goal is from each bend, by Dijkstra's method."""
        if (goal, enters) not in self._onward:
            if len(self._onward) > _REMEMBERED:
                self._onward.clear()
            inches = self._onward[goal, enters] = [math.inf] * len(self._bends)
            waiting: list[tuple[float, int]] = []
            for number, length in self._in_view(goal, enters):
                inches[number] = length
                heappush(waiting, (length, number))
            while waiting:
                so_far, number = heappop(waiting)
                for other, length in self._legs_from(number) if so_far == inches[number] else ():
                    if (further := so_far + length + _A_BEND) < inches[other]:
                        inches[other] = further
                        heappush(waiting, (further, other))
        return self._onward[goal, enters]

    def _legs_from(self, number: int) -> list[tuple[int, float]]:
        if number not in self._legs:
            self._legs[number] = self._in_view(self._bends[number], 0)
        return self._legs[number]

    def _in_view(self, square: int, through: int) -> list[tuple[int, float]]:
        """Return the number of each bend that a straight line joins to the square, with its distance."""
        at = self._centres[square]
        return [
            (number, abs(self._points[number] - at))
            for number, bend in enumerate(self._bends)
            if not self._crossed(bend, square) & ~through
        ]
