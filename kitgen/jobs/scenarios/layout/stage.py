"""A mission's zones, markers and goal, fitted to a table and to the armies that must stand on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitgen.core.play.battlefield import HOLDING_RANGE, Area, Spot
from kitgen.jobs.scenarios.catalogue.entries import Mission
from kitgen.jobs.scenarios.layout.areas import Way, contains, gap, point, pushed, way_to

USUAL_TABLE = (48, 36)
SMALLEST_TABLE, LARGEST_TABLE = 24, 72
ROOM_FOR_A_FIGURE = 2.5
"""Square inches of a zone. The figure needs two, and buildings may take the rest."""
_THINNEST_ZONE = 4
_NARROWEST_GAP = 8
"""No zone comes nearer to the enemy's, nor the attacker's to its goal."""


@dataclass(frozen=True)
class Stage:
    """A bare table with its zones and objectives. The attacker is in the south."""

    table: Area
    zones: tuple[Area, Area]
    markers: tuple[Spot, ...] = ()
    goal: Area | None = None
    main_road: tuple[bool, int] | None = None
    """Whether the mission's road runs from south to north, and how far its middle is from the edge."""

    def front(self, role: int) -> Way:
        """Return the way that a side faces: the attacker to any goal, and otherwise to the enemy."""
        return way_to(self.zones[role], self.goal if self.goal and not role else self.zones[1 - role])

    @property
    def march(self) -> float:
        """How far the attacker has to go: to the goal, to the middling marker, or half way to the enemy."""
        if self.goal:
            return gap(self.zones[0], self.goal)
        ways = sorted(gap(self.zones[0], point(marker)) for marker in self.markers)
        return ways[len(ways) // 2] if ways else gap(*self.zones) / 2

    def room(self, role: int) -> int:
        """Return how many figures a zone holds."""
        return int(self.zones[role].width * self.zones[role].depth / ROOM_FOR_A_FIGURE)

    @property
    def least_room(self) -> int:
        return min(self.room(0), self.room(1))

    def with_zone_pushed(self, role: int, way: Way, inches: int) -> "Stage | None":
        """Return the stage with one side of a zone moved, or None if that would spoil the game."""
        zone, before = pushed(self.zones[role], way, inches), self.zones[role]
        kept_off = [(self.zones[1 - role], _NARROWEST_GAP)]
        kept_off += [(self.goal, _NARROWEST_GAP)] if self.goal and not role else []
        kept_off += [(point(marker), HOLDING_RANGE) for marker in self.markers]
        if (
            not contains(self.table, zone)
            or min(zone.width, zone.depth) < _THINNEST_ZONE
            or any(gap(zone, area) < min(least, gap(before, area)) for area, least in kept_off)
        ):
            return None
        return replace(self, zones=(self.zones[0], zone) if role else (zone, self.zones[1]))

    def with_room_for(self, figures: int) -> "Stage":
        """Return the stage with each zone grown to hold so many figures, or as many as it can."""
        stage, before = self, None
        while stage != before:
            before = stage
            for role in (0, 1):
                stage = stage._with_zone_grown(role) if stage.room(role) < figures else stage
        return stage

    def _with_zone_grown(self, role: int) -> "Stage":
        """Add an inch to a zone's flanks and rear, or failing that to its front."""
        stage, front = self, self.front(role)
        for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if way != front:
                stage = stage.with_zone_pushed(role, way, 1) or stage
        return stage if stage != self else self.with_zone_pushed(role, front, 1) or self


def stage_for(mission: Mission, table: tuple[int, int]) -> Stage:
    """Stretch a mission to a table, which is turned so that the mission runs along or across it."""
    width, depth = sorted(table, reverse=not mission.lengthwise)
    usual_width, usual_depth = sorted(USUAL_TABLE, reverse=not mission.lengthwise)

    def spot(x: int, y: int) -> tuple[int, int]:
        return _stretched(x, usual_width, width), _stretched(y, usual_depth, depth)

    def area(measures: Sequence[int]) -> Area:
        x, y, across, up = measures
        (west, south), (east, north) = spot(x, y), spot(x + across, y + up)
        return Area(west, south, east - west, north - south)

    road = None
    for way, inches in mission.road.items():
        road = (True, spot(inches, 0)[0]) if way == "along" else (False, spot(0, inches)[1])
    return Stage(
        Area(0, 0, width, depth),
        (area(mission.zones[0]), area(mission.zones[1])),
        tuple(spot(*marker) for marker in mission.markers),
        area(mission.goal) if mission.goal else None,
        road,
    )


def stage_with_room(mission: Mission, table: tuple[int, int], figures: int) -> Stage:
    """Return a mission's stage with zones that hold so many figures each, or as many as they can."""
    plans = (mission, replace(mission, **mission.crowded))
    stages = (stage_for(plan, table).with_room_for(figures) for plan in plans)
    return max(stages, key=lambda stage: min(stage.least_room, figures))


def _stretched(inches: int, usual: int, length: int) -> int:
    """Scale a distance, rounding it from the nearer edge so that both ends of the table fare alike."""
    if 2 * inches > usual:
        return length - _stretched(usual - inches, usual, length)
    return (2 * inches * length + usual) // (2 * usual)
