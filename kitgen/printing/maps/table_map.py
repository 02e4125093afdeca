"""Draws a games table to scale. Terrain differs in pattern and the sides in shape, so it needs no colour."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kitgen.core.appearance.colours import WHITE, legible_on_white
from kitgen.core.document.blocks import Align
from kitgen.core.document.maps import SQUARE_CORNERED, MapZone, TableMap
from kitgen.core.numbers import format_number
from kitgen.core.play.battlefield import Area, Spot, Terrain
from kitgen.printing.boxes import Box, Circle, Mark, Placed, Poly, Rect, rule
from kitgen.printing.maps.geometry import closed, corners, overlap, shrunk, square
from kitgen.printing.maps.goal import GOAL_COLOUR, goal_edge, goal_hatching
from kitgen.printing.maps.key import map_key_box
from kitgen.printing.maps.labels import Labels, places_beside, places_in
from kitgen.printing.maps.play import play_marks
from kitgen.printing.maps.play_signs import PlaySigns
from kitgen.printing.maps.sketch import Look, Sketch, as_points
from kitgen.printing.maps.terrain import WAYS, corner_mark, on_page, terrain_layers
from kitgen.printing.style import INK, MUTED, Style
from kitgen.printing.text.lines import text_run

_GRID_INCHES = 6
_LEAST_TICKED_INCH = 4
"""In points. At a smaller scale the edges have no tick for each inch."""
_TALLEST = 1.15
"""The greatest height of a map, as a share of the width that is offered."""
_GROUND, _GRID = "#fafaf0", "#c4c6bc"
_BESIDE_THE_KEY = 10


class DrawnMap(NamedTuple):
    """A map without its key, and where the table lies in it. Lengths are in points."""

    box: Box
    west: float
    """How far the table's west edge is from the left of the box."""
    south: float
    """How far the table's south edge is from the top of the box."""
    inch: float
    """The scale. The spot (x, y) is drawn at (west + x * inch, south - y * inch)."""


def draw_map(block: TableMap, style: Style, width: float) -> DrawnMap:
    """Draw the map alone, as large as it may be in this width. Its box is no wider than it needs."""
    left = top = right = bottom = 1.0
    if block.measured:
        left, right = (
            _widest_number(block.field.depth, style) + 5,
            _widest_number(block.field.width, style) / 2 + 1,
        )
        left, top, bottom = max(left, right), style.least + 4.5, style.least + 6
    tallest = min(_TALLEST * width, block.tallest * style.size or math.inf)
    shown = _shown_area(block)
    scale = min((width - left - right) / shown.width, tallest / shown.depth)
    table = Box(shown.width * scale, shown.depth * scale, list(_MapPainter(block, style, scale).marks()))
    box = Box(left + table.width + right, top + table.height + bottom, [Placed(left, top, table)])
    return DrawnMap(box, left, top + shown.north * scale, scale)


def table_map_box(block: TableMap, style: Style, width: float) -> Box:
    """Draw the map centred in a box of this width, with its key beside it if there is room, or under."""
    drawn = draw_map(block, style, width).box
    (table,) = (mark for mark in drawn.marks if isinstance(mark, Placed))
    spare = width - drawn.width
    centred = table._replace(x=table.x + spare / 2)
    if not (block.key or block.terrain_key):
        return Box(width, drawn.height, [centred])
    key = map_key_box(block, style, width, one_column=True)
    if key.height <= table.box.height and (left := (spare - key.width - _BESIDE_THE_KEY) / 2) >= 0:
        beside = Placed(left + drawn.width + _BESIDE_THE_KEY, table.y - 4, key)
        return Box(width, drawn.height, [table._replace(x=table.x + left), beside])
    key = map_key_box(block, style, width)
    return Box(
        width, drawn.height + key.height, [centred, Placed((width - key.width) / 2, drawn.height, key)]
    )


def _shown_area(block: TableMap) -> Area:
    south, north = block.band or (0, block.field.depth)
    return Area(0, south, block.field.width, north - south)


class _MapPainter:
    """Draws one map at `scale` points to the inch."""

    def __init__(self, block: TableMap, style: Style, scale: float) -> None:
        self._block, self._style, self._scale = block, style, scale
        self._shown = _shown_area(block)
        self._table = self._area_to_page(self._shown)
        self._colours = [legible_on_white(side.colour) for side in block.sides]
        self._labels = Labels(style, max(style.least, min(style.small, scale * 1.1)), self._table)

    def _to_page(self, spot: Spot) -> complex:
        """Convert a spot in inches from the south-west corner to points from the top left."""
        return complex(spot[0], self._shown.north - spot[1]) * self._scale

    def _area_to_page(self, area: Area) -> Area:
        """Convert the part of an area that is shown to points."""
        return on_page(overlap(area, self._shown), self._shown, self._scale)

    def _colour_of(self, zone: MapZone) -> str:
        return INK if zone.side is None else self._colours[zone.side]

    def marks(self) -> Iterator[Mark]:
        """Yield all that is on the map, from the bottom layer up."""
        block, field = self._block, self._block.field
        yield from self._draw_ground()
        yield from self._draw_edges()
        for number, marker in enumerate(field.markers, 1):
            yield from self._draw_marker(self._to_page(marker.at), number)
        if block.letters:
            yield from self._draw_terrain_letters()
        if field.goal:
            yield from self._draw_goal_label(self._area_to_page(field.goal.area))
        for zone in sorted(block.zones, key=lambda zone: zone.area.width * zone.area.depth):
            yield from self._draw_zone_label(zone)
        signs = PlaySigns(self._style, self._colours, self._scale)
        yield from play_marks(block, signs, self._labels, self._to_page, self._table)

    def _draw_ground(self) -> Iterator[Mark]:
        """Draw the zones, the goal and the terrain. Their edges cross all but what stands up."""
        block, style, quiet = self._block, self._style, bool(self._block.counters)
        terrain = terrain_layers(block.field, self._shown, Look(self._scale, style.saver, quiet))
        goal = self._area_to_page(block.field.goal.area) if block.field.goal else None
        if not (style.saver or quiet):
            yield Rect(*self._table, _GROUND)
        for zone in block.zones:
            colour = MUTED if zone.side is None else block.sides[zone.side].colour
            if wash := style.wash(0.22 if quiet else 0.32, colour):
                yield Rect(*self._area_to_page(zone.area), wash)
        if block.measured:
            yield from self._draw_grid()
        if goal:
            yield from goal_hatching(goal, quiet=quiet)
        yield Placed(0, 0, terrain.ground)
        for zone in block.zones:
            for start, end in pairwise(closed(corners(self._area_to_page(zone.area)))):
                if shrunk(self._table, 0.01).holds((start.real + end.real) / 2, (start.imag + end.imag) / 2):
                    edge = Poly(as_points((start, end)), None, WHITE, 1.7, closed=False)
                    yield from (edge, edge._replace(stroke=self._colour_of(zone), line=1.1, dash=(4, 2)))
        if goal:
            yield from goal_edge(goal)
        yield Placed(0, 0, terrain.standing)

    def _draw_edges(self) -> Iterator[Mark]:
        """Draw the table's edges. Where the map stops short of one, its own edge is faint and broken."""
        table = self._table
        if not self._block.band:
            yield Rect(*table, None, INK, 1)
            return
        yield from (rule(x, 0, x, table.depth, INK, 1) for x in (0, table.width))
        for y, cut in ((0, self._shown.north < self._block.field.depth), (table.depth, self._shown.y > 0)):
            edge = rule(0, y, table.width, y, INK, 1)
            yield edge._replace(stroke=MUTED, line=0.5, dash=(5, 3)) if cut else edge

    def _draw_grid(self) -> Iterator[Mark]:
        """Draw the grid, and a tape along the south and west edges."""
        field, style, table, scale = self._block.field, self._style, self._table, self._scale
        size = style.least

        def number(x: float, y: float, inches: int, align: Align) -> Mark:
            return text_run(x, y, _on_the_tape(inches, style), style, size=size, colour=MUTED, align=align)

        widest = _widest_number(field.width, style)
        step = _GRID_INCHES * math.ceil(max(14, widest * 1.6) / (_GRID_INCHES * scale))
        for at in _grid_lines(field.width, step):
            yield rule(at * scale, 0, at * scale, table.depth, _GRID, 0.4)
            yield rule(at * scale, table.depth, at * scale, table.depth + 3, INK, 0.5)
            yield number(at * scale, table.depth + 4 + size * 0.8, at, "centre")
        for at in _grid_lines(field.depth, step):
            y = table.depth - at * scale
            yield from (rule(0, y, table.width, y, _GRID, 0.4), rule(-3, y, 0, y, INK, 0.5))
            yield number(-4, y + size * 0.33, at, "right")
        if scale >= _LEAST_TICKED_INCH:
            ticks = Sketch(Look(scale), "tape")
            south = [(self._to_page((x, 0)), 1j) for x in range(1, int(field.width))]
            west = [(self._to_page((0, y)), -1 + 0j) for y in range(1, int(field.depth))]
            ticks.lines(((root, root + out * 1.8) for root, out in south + west), MUTED, 0.3)
            yield from ticks.marks()
        yield text_run(
            table.width / 2, -3.5, "NORTH", style, size=size, weight="bold", colour=MUTED, align="centre"
        )

    def _draw_marker(self, at: complex, number: int) -> Iterator[Mark]:
        half, in_play = self._labels.size * 0.95, bool(self._block.counters)
        if reach := self._block.holding_range * self._scale:
            if not in_play:
                self._labels.taken.append(square(at, reach * 0.9))
                yield Circle(at.real, at.imag, reach, None, WHITE, 1.3)
            yield Circle(
                at.real, at.imag, reach, None, INK, *((0.5, (1, 1.5)) if in_play else (0.7, (2, 1.3)))
            )
        if in_play:
            half = min(half, self._scale * 0.8)
        hollow = self._style.saver or in_play
        diamond = as_points(at + half * 1j**quarter for quarter in range(4))
        if not in_play:
            yield Poly(diamond, None, WHITE, 2.2)
        yield Poly(diamond, WHITE if hollow else INK, INK, 0.9)
        if not in_play:
            self._labels.reserve(square(at, half))
            yield self._labels.text(at, str(number), INK if hollow else WHITE)

    def _draw_terrain_letters(self) -> Iterator[Mark]:
        """Letter each piece, the smallest first, and mark the corner of each that is rounded."""
        pieces = self._block.field.terrain
        frames = [self._area_to_page(piece.area) for piece in pieces]
        self._labels.taken += (shrunk(frame, -1) for frame in frames)
        for piece, frame in zip(pieces, frames, strict=True):
            if piece.kind not in SQUARE_CORNERED:
                yield corner_mark(frame.x, frame.north)
        for number in sorted(range(len(pieces)), key=lambda at: frames[at].width * frames[at].depth):
            frame = frames[number]
            places = self._places_on(pieces[number], frame)
            others = frames[:number] + frames[number + 1 :]
            yield from self._labels.letter(self._block.letters[number], frame, places, others)

    def _places_on(self, piece: Terrain, frame: Area) -> list[complex]:
        """Return the places to try for a piece's letter. Those of walls, roads and rivers lie along them."""
        if piece.kind == "wall":
            start, end = map(self._to_page, piece.ends)
        elif piece.kind in WAYS:
            half = frame.width / 2 if frame.width >= frame.depth else frame.depth / 2 * 1j
            start, end = complex(*frame.centre) - half, complex(*frame.centre) + half
        else:
            return places_in(frame)
        return [start + (end - start) * share for share in (0.5, 0.36, 0.64, 0.24, 0.76, 0.12, 0.88)]

    def _draw_zone_label(self, zone: MapZone) -> Iterator[Mark]:
        """Draw the first of a zone's labels that fits. If none does, the map's key names the zone."""
        frame = self._area_to_page(zone.area)
        for text in filter(None, zone.labels):
            if centre := self._labels.clearest(places_in(frame), text, frame):
                yield from self._labels.draw(centre, text, self._colour_of(zone))
                break
        if zone.labels:
            self._labels.taken.append(frame)

    def _draw_goal_label(self, goal: Area) -> Iterator[Mark]:
        """Name the goal inside it or, if it is too small for that, beside it."""
        labels, text = self._labels, "GOAL"
        beside = places_beside(goal, labels.extent(0, text))
        if centre := labels.clearest(places_in(goal), text, goal) or labels.clearest(
            beside, text, self._table
        ):
            yield from labels.draw(centre, text, WHITE, ground=GOAL_COLOUR)


def _on_the_tape(inches: float, style: Style) -> str:
    """Return the number for a grid line, in the measure that the map is printed in."""
    return format_number(inches * style.measure.length)


def _widest_number(length: float, style: Style) -> float:
    """Return the width of the longest number that may stand along an edge of this length."""
    numbers = (_on_the_tape(at, style) for at in _grid_lines(length, _GRID_INCHES))
    return max(style.fonts.width(number, "regular", style.least) for number in numbers)


def _grid_lines(length: float, step: int) -> list[int]:
    """Return the inches at which to draw grid lines. The far edge has one, which no other may crowd."""
    return [*(at for at in range(0, int(length), step) if length - at > step * 0.6), int(length)]
