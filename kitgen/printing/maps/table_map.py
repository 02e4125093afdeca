"""Draws a games table to scale. Terrain differs in pattern and the sides in shape, so it needs no colour."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.core.appearance.colours import WHITE, legible_on_white
from kitgen.core.document.maps import Counter, MapZone, TableMap, Track
from kitgen.core.numbers import format_number
from kitgen.core.play.battlefield import Area, Spot, Terrain
from kitgen.printing.boxes import Box, Circle, Mark, Placed, Point, Poly, Rect, rule
from kitgen.printing.maps.geometry import overlap, shared_area, shrunk
from kitgen.printing.maps.goal import GOAL_COLOUR, goal_edge, goal_hatching
from kitgen.printing.maps.key import map_key_box
from kitgen.printing.maps.play_signs import PlaySigns, along_fire
from kitgen.printing.maps.sketch import Look
from kitgen.printing.maps.terrain import SQUARE_CORNERED, WAYS, corner_mark, on_page, terrain_layers
from kitgen.printing.style import INK, MUTED, SMALLEST_TYPE, Style
from kitgen.printing.text.lines import text_run

_GRID_INCHES = 6
_TALLEST = 1.15
"""The greatest height of a map, as a share of the width that is offered."""
_GROUND, _GRID = "#f6f6ea", "#cfd0c2"
_BESIDE_THE_KEY = 10
_TRACK_ORDER = ("move", "shot", "charge", "kill")
_HIDES = 7
"""A letter stands beside a piece that has less than this many times its area."""
_LONG_FIRE = 12
"""In inches."""
_TAG_REACH = 4
"""In inches. A figure with no tag of its own gets one beside it, unless its unit's is this near."""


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
    left, top, right, bottom = (13, 11, 6, 11) if block.measured else (1, 1, 1, 1)
    if block.measured and style.measure.length != 1:  # Its numbers may be as long as 122.5.
        left, right = 20, 9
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
    key = map_key_box(block, style, width, most_columns=1)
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
    """Draws one map at `scale` points to the inch, keeping its labels clear of what is already there."""

    def __init__(self, block: TableMap, style: Style, scale: float) -> None:
        self._block, self._style, self._scale = block, style, scale
        self._shown = _shown_area(block)
        self._colours = [legible_on_white(side.colour) for side in block.sides]
        self._type_size = max(SMALLEST_TYPE, min(style.small, scale * 1.3))
        self._taken: list[Area] = []
        """The areas that a label must keep off, in points."""
        self._written: list[Area] = []
        """The labels and the figures' tags, which no label of play may cover at all."""
        self._signs: list[Area] = []
        """The markers and letters, which a piece's letter must keep off too."""

    def _to_page(self, spot: Spot) -> Point:
        """Convert a spot in inches from the south-west corner to points from the top left."""
        return spot[0] * self._scale, (self._shown.north - spot[1]) * self._scale

    def _area_to_page(self, area: Area) -> Area:
        """Convert the part of an area that is shown to points."""
        return on_page(overlap(area, self._shown), self._shown, self._scale)

    def marks(self) -> Iterator[Mark]:
        """Yield all that is on the map, from the bottom layer up."""
        block, field = self._block, self._block.field
        table, quiet = self._area_to_page(self._shown), bool(block.counters)
        terrain = terrain_layers(field, self._shown, Look(self._scale, self._style.saver, quiet))
        if not (self._style.saver or quiet):
            yield Rect(*table, _GROUND)
        for zone in block.zones:
            if zone.side is not None and (wash := self._style.wash(0.22, block.sides[zone.side].colour)):
                yield Rect(*self._area_to_page(zone.area), wash)
        if block.measured:
            yield from self._draw_grid(table)
        goal = self._area_to_page(field.goal.area) if field.goal else None
        if goal:
            yield from goal_hatching(goal, quiet=quiet)
        yield Placed(0, 0, terrain.ground)
        for zone in block.zones:
            colour = INK if zone.side is None else self._colours[zone.side]
            yield Rect(*self._area_to_page(zone.area), None, WHITE, 1.7)
            yield Rect(*self._area_to_page(zone.area), None, colour, 1.1, dash=(4, 2))
        if goal:
            yield from goal_edge(goal)
        yield Placed(0, 0, terrain.standing)
        yield from self._draw_edges(table)
        for piece in field.terrain if block.measured else ():
            if piece.kind not in WAYS:
                self._taken.append(shrunk(self._area_to_page(piece.area), -1))
            if piece.kind not in SQUARE_CORNERED:
                yield corner_mark(*self._to_page((piece.area.x, piece.area.y)))
        for number, marker in enumerate(field.markers, 1):
            yield from self._draw_marker(marker.at, number)
        for piece, letter in zip(field.terrain, block.letters, strict=False):
            yield from self._draw_terrain_letter(piece, letter, table)
        if goal:
            yield from self._draw_goal_label(goal, table)
        for zone in sorted(block.zones, key=lambda zone: zone.area.width * zone.area.depth):
            yield from self._draw_zone_label(zone)
            if zone.labels:
                self._taken.append(self._area_to_page(zone.area))
        yield from self._draw_play(table)

    def _draw_edges(self, table: Area) -> Iterator[Mark]:
        """Draw the table's edges. Where the map stops short of one, its own edge is faint and broken."""
        if not self._block.band:
            yield Rect(*table, None, INK, 1)
            return
        yield from (rule(x, 0, x, table.depth, INK, 1) for x in (0, table.width))
        for y, cut in ((0, self._shown.north < self._block.field.depth), (table.depth, self._shown.y > 0)):
            edge = rule(0, y, table.width, y, INK, 1)
            yield edge._replace(stroke=MUTED, line=0.5, dash=(5, 3)) if cut else edge

    def _on_the_tape(self, inches: int) -> str:
        """Return the number for a grid line, in the measure that the map is printed in."""
        return format_number(inches * self._style.measure.length)

    def _draw_grid(self, table: Area) -> Iterator[Mark]:
        field, style = self._block.field, self._style
        step = _GRID_INCHES * math.ceil(14 / (_GRID_INCHES * self._scale))
        for at in _grid_lines(field.width, step):
            x = at * self._scale
            yield rule(x, 0, x, table.depth + 2, _GRID, 0.4)
            yield text_run(
                x,
                table.depth + 9,
                self._on_the_tape(at),
                style,
                size=SMALLEST_TYPE,
                colour=MUTED,
                align="centre",
            )
        for at in _grid_lines(field.depth, step):
            y = table.depth - at * self._scale
            yield rule(-2, y, table.width, y, _GRID, 0.4)
            yield text_run(
                -3, y + 2.2, self._on_the_tape(at), style, size=SMALLEST_TYPE, colour=MUTED, align="right"
            )
        yield text_run(
            table.width / 2,
            -3.5,
            "NORTH",
            style,
            size=SMALLEST_TYPE,
            weight="bold",
            colour=MUTED,
            align="centre",
        )

    def _draw_marker(self, at: Spot, number: int) -> Iterator[Mark]:
        (x, y), half = self._to_page(at), self._type_size * 0.95
        if self._block.holding_range:
            yield Circle(x, y, self._block.holding_range * self._scale, None, WHITE, 1.2)
            yield Circle(x, y, self._block.holding_range * self._scale, None, INK, 0.5, (1, 1.5))
        if self._block.counters:
            half = min(half, self._scale * 0.8)
        fill = WHITE if self._style.saver or self._block.counters else INK
        yield Poly(((x, y - half), (x + half, y), (x, y + half), (x - half, y)), fill, INK, 0.9)
        if not self._block.counters:
            self._taken.append(Area(x - half, y - half, 2 * half, 2 * half))
            self._signs.append(self._taken[-1])
            colour = INK if fill == WHITE else WHITE
            yield text_run(
                x,
                y + self._type_size * 0.33,
                str(number),
                self._style,
                size=self._type_size,
                weight="bold",
                colour=colour,
                align="centre",
            )

    def _label_area(self, centre: Point, text: str) -> Area:
        width = self._style.fonts.width(self._style.fonts.printable(text), "bold", self._type_size) + 3
        width, height = max(width, self._type_size * 1.15), self._type_size * 1.15
        return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)

    def _draw_terrain_letter(self, piece: Terrain, letter: str, table: Area) -> Iterator[Mark]:
        """Draw a piece's letter on it, clear of other pieces and signs, or beside it if it would hide it."""
        frame = self._area_to_page(piece.area)
        middle, size = complex(*frame.centre), self._label_area((0, 0), letter)
        if piece.kind == "wall":
            start, end = (complex(*self._to_page(spot)) for spot in piece.ends)
            small = abs(end - start) < size.width * 3
            places = [middle + (end - start) * share for share in (0, 0.2, -0.2, 0.35, -0.35)]
        else:
            small = piece.kind not in WAYS and frame.width * frame.depth < size.width * size.depth * _HIDES
            places = [complex(*place) for place in _places_in(frame)]
        across, down = (frame.width + size.width) / 2 + 1.5, (frame.depth + size.depth) / 2 + 1.5
        beside = [middle + step for step in (across, -down * 1j, -across, down * 1j)]
        others = [
            self._area_to_page(other.area)
            for other in self._block.field.terrain
            if other is not piece and (small or other.area.overlaps(piece.area))
        ]

        def faults(at: complex) -> tuple[int, float]:
            extent = self._label_area((at.real, at.imag), letter)
            off_table = shared_area(extent, table) < extent.width * extent.depth - 0.01
            clashes = off_table + sum(map(shrunk(extent, -1).overlaps, self._signs))
            return clashes, round(sum(shared_area(extent, other) for other in others))

        best, least = middle, (math.inf, math.inf)
        for at in [*beside, *places] if small else places:
            if (found := faults(at)) < least:
                best, least = at, found
            if not any(least):
                break
        self._signs.append(self._label_area((best.real, best.imag), letter))
        yield from self._draw_label((best.real, best.imag), letter, INK, framed=True)

    def _draw_label(
        self, centre: Point, text: str, colour: str, *, framed: bool = False, ground: str = WHITE
    ) -> Iterator[Mark]:
        extent = self._label_area(centre, text)
        self._taken.append(extent)
        self._written.append(extent)
        yield Rect(*extent, ground, colour if framed else None, 0.5, 1.5)
        yield text_run(
            centre[0],
            centre[1] + self._type_size * 0.33,
            text,
            self._style,
            size=self._type_size,
            weight="bold",
            colour=colour,
            align="centre",
        )

    def _clearest_place(self, centres: list[Point], text: str, within: Area) -> Point | None:
        """Return the first centre at which the label covers least, or None if it fits `within` at none."""
        fitting = [
            (sum(extent.overlaps(other) for other in self._taken), number)
            for number, centre in enumerate(centres)
            if within.holds((extent := self._label_area(centre, text)).x, extent.y)
            and within.holds(extent.east, extent.north)
        ]
        return centres[min(fitting)[1]] if fitting else None

    def _draw_zone_label(self, zone: MapZone) -> Iterator[Mark]:
        """Draw the first of a zone's labels that fits. If none does, the map's key names the zone."""
        frame = self._area_to_page(zone.area)
        for text in filter(None, zone.labels):
            if centre := self._clearest_place(_places_in(frame), text, frame):
                yield from self._draw_label(
                    centre, text, INK if zone.side is None else self._colours[zone.side]
                )
                return

    def _draw_goal_label(self, goal: Area, table: Area) -> Iterator[Mark]:
        """Name the goal inside it or, if it is too small for that, beside it."""
        text, (x, y) = "GOAL", goal.centre
        size = self._label_area((x, y), text)
        across, down = (goal.width + size.width) / 2 + 1, (goal.depth + size.depth) / 2 + 1
        beside = [(x + right * across, y + below * down) for right in (0, 1, -1) for below in (1, -1, 0)]
        centre = self._clearest_place(_places_in(goal), text, goal) or self._clearest_place(
            [place for place in beside if place != (x, y)], text, table
        )
        if centre:
            yield from self._draw_label(centre, text, WHITE, ground=GOAL_COLOUR)

    def _draw_play(self, table: Area) -> Iterator[Mark]:
        """Draw a turn's moves, fire and fights, and the figures with their units' tags."""
        block, size = self._block, self._scale
        signs = PlaySigns(self._style, self._colours, size)

        def at(spot: Spot) -> complex:
            return complex(*self._to_page(spot))

        yield from (signs.fight(at(fight)) for fight in block.fights)
        for track in sorted(block.tracks, key=lambda track: _TRACK_ORDER.index(track.kind)):
            yield from signs.track(at(track.start), at(track.end), track.side, track.kind)
            if track.kind != "shot" and (way := at(track.end) - at(track.start)):
                head = at(track.end) - way / abs(way) * size
                self._taken.append(Area(head.real - size / 3, head.imag - size / 3, size / 1.5, size / 1.5))
        for counter in sorted(block.counters, key=lambda counter: (not counter.fallen, not counter.large)):
            yield from signs.counter(at(counter.at), counter)
            x, y = self._to_page(counter.at)
            self._taken.append(Area(x - size / 2, y - size / 2, size, size))
            if signs.shows_tag(counter):
                self._written.append(self._taken[-1])
        kills = [track for track in block.tracks if track.kind == "kill"]
        for track in kills:
            yield from signs.head(at(track.start), at(track.end), track.side, track.kind)
        named = [counter for counter in block.counters if signs.shows_tag(counter)]
        for counter in block.counters:
            if not any(
                one.tag == counter.tag and math.dist(one.at, counter.at) < _TAG_REACH for one in named
            ):
                named.append(counter)
                yield from self._draw_tag_beside(counter, table)
        for track in kills:
            yield from self._draw_fire_label(at(track.start), at(track.end), track, table)

    def _draw_fire_label(self, start: complex, end: complex, track: Track, table: Area) -> Iterator[Mark]:
        """Write who fired near the head of an arrow that is too long to follow at a glance."""
        length = abs(end - start)
        if length > _LONG_FIRE * self._scale:
            backs = (self._scale * 2 + self._type_size * 1.4 * step for step in range(1, 8))
            spots = (along_fire(start, end, length - back) for back in backs)
            yield from self._draw_if_clear(
                [(at.real, at.imag) for at in spots], track.label, track.side, table
            )

    def _draw_tag_beside(self, counter: Counter, table: Area) -> Iterator[Mark]:
        x, y = self._to_page(counter.at)
        centres = [
            (x + reach * math.sin(turn * math.pi / 4), y - reach * math.cos(turn * math.pi / 4))
            for reach in (self._type_size * 0.6 + self._scale * steps for steps in (0.6, 1.3, 2.2))
            for turn in (0, 4, 2, 6, 1, 7, 3, 5)
        ]
        yield from self._draw_if_clear(centres, counter.tag, counter.side, table)

    def _draw_if_clear(self, centres: list[Point], text: str, side: int, table: Area) -> Iterator[Mark]:
        """Draw a label at the clearest of these places, unless at each it would cover other writing."""
        free = [at for at in centres if not any(map(self._label_area(at, text).overlaps, self._written))]
        if centre := self._clearest_place(free, text, table):
            yield from self._draw_label(centre, text, self._colours[side])


def _places_in(frame: Area) -> list[Point]:
    """Return the places to try for an area's label, from its middle outwards."""
    shares = (0.5, 0.35, 0.65, 0.2, 0.8, 0.12, 0.88)
    return [(frame.x + frame.width * x, frame.y + frame.depth * y) for y in shares for x in shares]


def _grid_lines(length: float, step: int) -> list[int]:
    """Return the inches at which to draw grid lines. The far edge has one, which no other may crowd."""
    return [*(at for at in range(0, int(length), step) if length - at > step * 0.6), int(length)]
