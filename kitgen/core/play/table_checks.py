"""Finds what would spoil a game on a table: a zone with no room, or an aim that figures cannot reach."""

import math
from collections.abc import Iterable, Iterator

from kitgen.core.play.battlefield import HOLDING_RANGE, ROLES, Area, Battlefield, Spot
from kitgen.core.problems import Place, Problem, quoted

_FULL_ZONE = 0.75
"""The share of a zone from which it counts as filled."""


def table_warnings(
    field: Battlefield, *, breakthrough: bool = False, large_stay_outside: bool = True
) -> list[Problem]:
    """Return the warnings about a map, whose own kinds of terrain must have been filled in.

    `large_stay_outside` says whether the rules have large figures, which enter no building.
    """
    grid = _Grid(field)
    found = [*_goal_in_own_zone(field, grid), *_filled_zones(field, grid, large_stay_outside)]
    barriers = (grid.impassable, grid.impassable | grid.indoors if large_stay_outside else grid.impassable)
    reach = {
        role: [grid.reached_from(grid.within(zone.area), barrier) for barrier in barriers]
        for role, zone in zip(ROLES, field.zones, strict=True)
    }
    for number, marker in enumerate(field.markers, 1):
        noun = f"the objective {quoted(marker.name)}" if marker.name else f"objective {number}"
        found += _out_of_reach(noun, marker.place, grid.near(marker.at), reach)
    if goal := field.goal or (field.zones[1] if breakthrough else None):
        noun = "the goal" if field.goal else "the defender's zone"
        found += _out_of_reach(noun, goal.place, grid.within(goal.area), {"attacker": reach["attacker"]})
    return found


def standing_room(field: Battlefield, area: Area) -> int:
    """Count the one-inch squares of an area that a figure may stand on."""
    grid = _Grid(field)
    return (grid.within(area) & ~grid.impassable).bit_count()


def _goal_in_own_zone(field: Battlefield, grid: "_Grid") -> Iterator[Problem]:
    if field.goal and grid.within(field.goal.area) & grid.within(field.zones[0].area):
        cause = "the goal overlaps the attacker's own zone, so the attacker can deploy in it"
        yield Problem(field.goal.place, cause, "Move the goal or the zone until they are apart.", "warning")


def _filled_zones(field: Battlefield, grid: "_Grid", large_stay_outside: bool) -> Iterator[Problem]:
    for role, zone in zip(ROLES, field.zones, strict=True):
        squares = grid.within(zone.area)
        indoors, impassable = squares & grid.indoors, squares & grid.impassable
        share = (indoors | impassable).bit_count() / max(1, squares.bit_count())
        if share >= _FULL_ZONE:
            both = "buildings and impassable ground fill" if impassable else "buildings fill"
            kept_out = "large figures and fliers" if large_stay_outside else "fliers"
            what, who = (both, kept_out) if indoors else ("impassable ground fills", "figures")
            room = "no" if share == 1 else "little"
            cause = f"{what} {int(100 * share)}% of the {role}'s zone, which leaves {who} {room} room"
            yield Problem(zone.place, cause, "Make the zone larger, or move the terrain.", "warning")


def _out_of_reach(noun: str, place: Place, squares: int, reach: dict[str, list[int]]) -> Iterator[Problem]:
    """Yield a warning if a side's small figures, or else its large ones, can walk to none of the squares."""
    for size, (figures, barrier) in enumerate(
        (("figures on the ground", "impassable ground"), ("large figures", "a building"))
    ):
        # Figures that cannot even deploy have a warning of their own.
        cut_off = [role for role, each in reach.items() if each[size] and not each[size] & squares]
        if cut_off:
            who = f"the {cut_off[0]}'s {figures}" if len(cut_off) == 1 else figures
            cause = f"{who} cannot reach {noun}, since {barrier} is in the way"
            yield Problem(place, cause, "Move it, or leave a gap in the terrain.", "warning")
            return


class _Grid:
    """A table's one-inch squares. A set of them is a bit mask, with a spare column to keep rows apart."""

    def __init__(self, field: Battlefield) -> None:
        self._width, self._depth = int(field.width), int(field.depth)
        self._row = self._width + 1
        self.impassable = self._union(one.area for one in field.terrain if field.kind_of(one).impassable)
        self.indoors = self._union(one.area for one in field.terrain if one.kind in ("building", "bunker"))
        self._table = sum(((1 << self._width) - 1) << y * self._row for y in range(self._depth))

    def _mask(self, squares: Iterable[tuple[int, int]]) -> int:
        return sum(
            1 << y * self._row + x for x, y in squares if 0 <= x < self._width and 0 <= y < self._depth
        )

    def _union(self, areas: Iterable[Area]) -> int:
        return self._mask({square for area in areas for square in area.squares()})

    def within(self, area: Area) -> int:
        return self._mask(area.squares())

    def near(self, spot: Spot) -> int:
        """Return the squares from which a figure helps to hold a marker."""
        around = Area(spot[0] - HOLDING_RANGE, spot[1] - HOLDING_RANGE, 2 * HOLDING_RANGE, 2 * HOLDING_RANGE)
        return self._mask(
            (x, y) for x, y in around.squares() if math.dist((x + 0.5, y + 0.5), spot) <= HOLDING_RANGE
        )

    def reached_from(self, start: int, barrier: int) -> int:
        """Return the squares that a figure can walk to, which is never between two corners that touch."""
        free, row = self._table & ~barrier, self._row
        before, reached = 0, start & free
        while reached != before:
            before = reached
            reached |= (reached << 1 | reached >> 1 | reached << row | reached >> row) & free
        return reached
