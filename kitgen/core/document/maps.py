"""A games table drawn to scale, as it is set up or as one turn left it. Distances are inches."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kitgen.core.appearance.factions import Faction
from kitgen.core.play.battlefield import Area, Battlefield, Spot, Terrain

FORD = "road over river"
"""Stands for a ford among the kinds of terrain in a key."""
DEEP_WATER = "impassable water"
"""Stands for impassable terrain that is named as a lake, and so is not drawn as crags."""
_WATERS = re.compile(
    r"\b(lake|pond|pool|tarn|loch|lagoon|reservoir|sea|water)s?$|^(lake|loch)\b", re.IGNORECASE
)
SQUARE_CORNERED = ("road", "river", "building", "ruins", "wall")
"""The kinds of terrain that have no mark on the corner that is measured to."""


def drawn_as(piece: Terrain) -> str:
    """Return the kind of terrain whose picture a piece has."""
    return DEEP_WATER if piece.kind == "impassable" and _WATERS.search(piece.name) else piece.kind


class MapZone(NamedTuple):
    """A marked area of the map, such as where a side deploys."""

    area: Area
    side: int | None
    """The side whose colour it takes."""
    labels: tuple[str, ...] = ()
    """Wordings of its name. The first that fits is written in it."""


class Counter(NamedTuple):
    """A figure on the map."""

    at: Spot
    side: int
    large: bool = False
    fallen: bool = False
    tag: str = ""
    """Its unit's number or letter."""


class Track(NamedTuple):
    """A line on the map that shows a move, a charge, or fire that did or did not kill."""

    start: Spot
    end: Spot
    side: int
    kind: Literal["move", "charge", "shot", "kill"]
    label: str = ""
    """Words that say who fired, to write near the arrow's head."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class TableMap:
    """The map of a games table, with any figures and what they did."""

    field: Battlefield
    """Gives the size, the terrain, the markers and the goal."""
    sides: tuple[Faction, Faction]
    zones: tuple[MapZone, ...] = ()
    letters: tuple[str, ...] = ()
    """One for each piece of terrain, which a key explains."""
    measured: bool = False
    """Whether it has a grid, and inches along the edges."""
    holding_range: float = 0
    """The radius of a ring round each marker."""
    counters: tuple[Counter, ...] = ()
    tracks: tuple[Track, ...] = ()
    fights: tuple[Spot, ...] = ()
    """Where figures met in melee."""
    key: tuple[tuple[str, str], ...] = ()
    """What to explain under the map, each before its words: a kind of track, or a sign.

    The signs are fallen, fight, marker and corner.
    """
    terrain_key: tuple[tuple[str, str], ...] = ()
    """The kinds of terrain to explain, and perhaps DEEP_WATER or FORD, each before its words."""
    band: tuple[float, float] | None = None
    """The inches from the south edge between which the table is shown, if not all of it is."""
    tallest: float = 0
    """The greatest height in ems, or 0 for no limit."""
