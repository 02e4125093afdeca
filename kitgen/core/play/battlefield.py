"""A scenario's table. Distances are inches, from the west edge and from the south edge."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.core.problems import Place

Spot = tuple[float, float]


@dataclass(frozen=True, slots=True)
class TerrainKind:
    """What one kind of terrain does."""

    name: str
    slows: bool = False
    hides: bool = False
    """Figures see into and out of it, but not through it."""
    gives: str = "open"
    """The kind of cover that it gives. Buildings and bunkers have rules of their own."""
    impassable: bool = False
    """No figure stands in it, and only fliers cross it."""


USUAL_KINDS = (
    TerrainKind("wood", slows=True, hides=True, gives="cover"),
    TerrainKind("rough", slows=True),
    TerrainKind("wall", slows=True, gives="cover"),
    TerrainKind("hill", hides=True),
    TerrainKind("building", slows=True, hides=True),
    TerrainKind("bunker", slows=True, hides=True),
    TerrainKind("road"),
    TerrainKind("river", slows=True),
    TerrainKind("crater", slows=True, gives="cover"),
    TerrainKind("ruins", slows=True, gives="cover"),
    TerrainKind("impassable", impassable=True),
)
TERRAIN = tuple(kind.name for kind in USUAL_KINDS)
ROLES = ("attacker", "defender")
HOLDING_RANGE = 3
"""A figure this near to a marker helps to hold it."""
_NOT_FROM_A_FILE = Place("the table")
"""The place of something that no file gave."""


class Area(NamedTuple):
    """A rectangle, from its south-west corner. A wall joins two opposite corners of its area."""

    x: float
    y: float
    width: float
    depth: float

    @property
    def east(self) -> float:
        return self.x + self.width

    @property
    def north(self) -> float:
        return self.y + self.depth

    @property
    def centre(self) -> Spot:
        return self.x + self.width / 2, self.y + self.depth / 2

    def holds(self, x: float, y: float) -> bool:
        """Whether the point lies inside the area or on its edge."""
        return self.x <= x <= self.east and self.y <= y <= self.north

    def overlaps(self, other: "Area") -> bool:
        """Whether the two areas share more than an edge."""
        return self.x < other.east and other.x < self.east and self.y < other.north and other.y < self.north

    def squares(self) -> list[tuple[int, int]]:
        """Return the table's one-inch squares whose centres lie in the area."""
        columns = range(math.ceil(self.x - 0.5), math.floor(self.east - 0.5) + 1)
        rows = range(math.ceil(self.y - 0.5), math.floor(self.north - 0.5) + 1)
        return [(column, row) for row in rows for column in columns]


@dataclass(frozen=True, slots=True)
class Terrain:
    """One piece of terrain."""

    kind: str
    """One of TERRAIN, or a club's own kind."""
    area: Area
    name: str = ""
    cover: str = ""
    """The kind of cover that it gives, if not the usual for its kind."""
    place: Place = field(default=_NOT_FROM_A_FILE, compare=False)
    falls: bool = False
    """Whether a slanting wall runs from north-west to south-east, and not south-west to north-east."""
    typed_kind: str = ""
    """The other name by which a file gave its kind, such as "swamp", which a club may have made its own."""

    @property
    def ends(self) -> tuple[Spot, Spot]:
        """A wall's two ends, the western one first."""
        area = self.area
        west, east = (area.north, area.y) if self.falls else (area.y, area.north)
        return (area.x, west), (area.east, east)


@dataclass(frozen=True, slots=True)
class Zone:
    """An area where a side deploys, or that it must reach."""

    area: Area
    place: Place = field(default=_NOT_FROM_A_FILE, compare=False)


@dataclass(frozen=True, slots=True)
class Objective:
    """An objective marker."""

    at: Spot
    name: str = ""
    place: Place = field(default=_NOT_FROM_A_FILE, compare=False)


@dataclass(frozen=True)
class Battlefield:
    """A games table: its size, terrain, zones and objective markers."""

    width: float
    depth: float
    terrain: tuple[Terrain, ...]
    zones: tuple[Zone, Zone]
    """The attacker's, then the defender's."""
    markers: tuple[Objective, ...] = ()
    goal: Zone | None = None
    """Where a breakthrough must reach, if not the defender's zone."""
    own_kinds: tuple[TerrainKind, ...] = ()
    """The kinds of terrain that house rules add."""

    def kind_of(self, piece: Terrain) -> TerrainKind:
        """Return what a piece's kind does. A kind that no rules have yet explained does nothing."""
        known = (kind for kind in (*self.own_kinds, *USUAL_KINDS) if kind.name == piece.kind)
        return next(known, TerrainKind(piece.kind))
