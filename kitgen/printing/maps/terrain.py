"""Lays a table's terrain on its map, each piece over those that would hide it, and samples in its key."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kitgen.core.document.maps import DEEP_WATER, FORD, drawn_as
from kitgen.core.play.battlefield import TERRAIN, Area, Battlefield, Terrain
from kitgen.printing.boxes import Box, Mark, Placed, Poly
from kitgen.printing.maps.geometry import shared_area
from kitgen.printing.maps.pieces import country, structures
from kitgen.printing.maps.pieces.own_kinds import own_kind, pattern_numbers
from kitgen.printing.maps.pieces.ways import deep_water, ways_sketch
from kitgen.printing.maps.sketch import Look, Sketch
from kitgen.printing.style import INK

WAYS = ("road", "river")
_ARTISTS: dict[str, Callable[[Sketch, Area], None]] = {
    "hill": country.hill,
    "rough": country.rough,
    "wood": country.wood,
    "crater": country.crater,
    "impassable": country.crags,
    DEEP_WATER: deep_water,
    "ruins": structures.ruins,
    "building": structures.building,
    "bunker": structures.bunker,
}
_CORNER_ARM = 3.5
_OVER_WAYS = ("crater", "impassable")
_STANDING = ("ruins", "building", "bunker", "wall")


class TerrainLayers(NamedTuple):
    """A map's terrain, from the map's top left corner. The edges of zones go between the two layers."""

    ground: Box
    standing: Box


class _Piece(NamedTuple):
    """All that a piece's drawing depends on. Its place is not part of it."""

    kind: str
    width: float
    depth: float
    falls: bool
    pattern: int
    """Which of the club's own patterns it has, if it is of such a kind."""


def on_page(area: Area, shown: Area, inch: float) -> Area:
    """Convert an area of the table to points from the top left of the part that is shown."""
    return Area(area.x * inch, (shown.north - area.north) * inch, area.width * inch, area.depth * inch)


def terrain_layers(field: Battlefield, shown: Area, look: Look) -> TerrainLayers:
    """Draw the terrain in the part of the table that is shown."""
    window, patterns = on_page(shown, shown, look.inch), _own_patterns(field)
    ways = [piece for piece in field.terrain if piece.kind in WAYS and piece.area.width and piece.area.depth]
    under, over, standing = list[Mark](), list[Mark](), list[Mark]()
    for piece in sorted(field.terrain, key=_lowest_first):
        area = piece.area
        if piece.kind in WAYS or area.north < shown.y or area.y > shown.north:
            continue
        frame, whole = on_page(area, shown, look.inch), shown.y <= area.y and area.north <= shown.north
        cut = None if whole else Area(-frame.x, -frame.y, window.width, window.depth)
        drawn = _Piece(drawn_as(piece), area.width, area.depth, piece.falls, patterns.get(piece.kind, 0))
        layer = standing if piece.kind in _STANDING else over if _lies_on(piece, ways) else under
        layer.append(Placed(frame.x, frame.y, _piece_box(drawn, look, cut)))
    roads, rivers = (
        tuple(on_page(way.area, shown, look.inch) for way in ways if way.kind == kind) for kind in WAYS
    )
    table = on_page(Area(0, 0, field.width, field.depth), shown, look.inch)
    under.append(Placed(0, 0, _ways_box(roads, rivers, table, window, look)))
    return TerrainLayers(*(Box(window.width, window.depth, marks) for marks in (under + over, standing)))


def terrain_sample(kind: str, field: Battlefield, width: float, height: float, look: Look) -> Box:
    """Draw a kind of terrain, or a ford, to fill a box of this size."""
    frame = Area(0, 0, width, height)
    along, across = Area(0, height * 0.12, width, height * 0.76), Area(width * 0.28, 0, width * 0.44, height)
    ways = {"road": ((along,), ()), "river": ((), (along,)), FORD: ((across,), (along,))}
    if kind in ways:
        return _ways_box(*ways[kind], frame, frame, look)
    depth = 0 if kind == "wall" else height
    piece = _Piece(kind, width / look.inch, depth / look.inch, False, _own_patterns(field, kind).get(kind, 0))
    return Box(width, height, [Placed(0, (height - depth) / 2, _piece_box(piece, look, None))])


def corner_mark(x: float, y: float) -> Mark:
    """Mark the south-west corner of a rounded piece's rectangle, which is what players measure to."""
    return Poly(((x, y - _CORNER_ARM), (x, y), (x + _CORNER_ARM, y)), None, INK, 0.7, closed=False)


def _lowest_first(piece: Terrain) -> tuple[float, bool]:
    return -piece.area.width * piece.area.depth, piece.kind != "hill"


def _lies_on(piece: Terrain, ways: Sequence[Terrain]) -> bool:
    """Whether a piece is drawn over roads and rivers. One that they would mostly hide is."""
    hidden = sum(shared_area(piece.area, way.area) for way in ways)
    return piece.kind in _OVER_WAYS or hidden > piece.area.width * piece.area.depth * 0.6


def _own_patterns(field: Battlefield, *more: str) -> dict[str, int]:
    return pattern_numbers({*more, *(piece.kind for piece in field.terrain)}.difference(TERRAIN, _ARTISTS))


@lru_cache(maxsize=256)
def _piece_box(piece: _Piece, look: Look, window: Area | None) -> Box:
    sketch = Sketch(look, f"{piece.kind} {piece.width:.2f} {piece.depth:.2f}")
    width, depth = piece.width * look.inch, piece.depth * look.inch
    if piece.kind == "wall":
        west, east = (0, depth) if piece.falls else (depth, 0)
        structures.wall(sketch, complex(0, west), complex(width, east))
    elif width and depth and piece.kind in _ARTISTS:
        _ARTISTS[piece.kind](sketch, Area(0, 0, width, depth))
    elif width and depth:
        own_kind(sketch, Area(0, 0, width, depth), piece.pattern)
    return Box(width, depth, list(sketch.marks(window)))


@lru_cache(maxsize=16)
def _ways_box(
    roads: tuple[Area, ...], rivers: tuple[Area, ...], table: Area, window: Area, look: Look
) -> Box:
    return Box(window.width, window.depth, list(ways_sketch(roads, rivers, table, look).marks(window)))
