"""Draws roads, rivers and lakes. Stretches that overlap or abut make one body, with rounded bends."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from operator import mul

from kitgen.core.play.battlefield import Area
from kitgen.printing.maps.geometry import (
    Path,
    closed,
    evenly,
    fitted,
    lines_within,
    lump,
    overlap,
    perimeter,
    rings_within,
    scattered,
    shrunk,
    simplified,
    swollen,
    wobbled,
)
from kitgen.printing.maps.sketch import Look, Sketch

_ROAD, _VERGE, _RUTS = "#f0e4c8", "#7d6b4a", "#b9a67e"
_BANK, _SHALLOWS, _WATER, _WATER_INK, _FORD = "#d9d3a6", "#c3e0ee", "#9ccae4", "#2c6690", "#e2ebe2"
_DEEPS = "#6ea6cc"
_BLUR = [math.exp(-(step**2) / 8) for step in range(-5, 6)]
"""The weights of a point's neighbours in smoothing: a bell curve that is two steps wide."""
_MOST_ROUNDING = 1.3
"""In inches. A right angle is cut by a little over half of this."""


def ways_sketch(roads: Sequence[Area], rivers: Sequence[Area], table: Area, look: Look) -> Sketch:
    """Draw all the roads and rivers, with a ford where they cross. Frames are in points.

    What reaches the table's edge runs on past it, so the sketch must be cut to the table.
    """
    sketch = Sketch(look, "ways")
    verges = [ring for network in _networks(roads) for ring in _road(sketch, network, table)]
    banks = [ring for network in _networks(rivers) for ring in _river(sketch, network, table)]
    crossings = [(road, river) for road, river in product(roads, rivers) if road.overlaps(river)]
    for road in dict.fromkeys(road for road, _ in crossings):
        sketch.body(rings_within(banks, road), _FORD)
    for river in dict.fromkeys(river for _, river in crossings):
        sketch.lines(lines_within([closed(ring) for ring in verges], river), _VERGE, 0.7, (1.8, 1.4))
    for ford in dict.fromkeys(overlap(road, river) for road, river in crossings):
        spots = scattered(ford, sketch.symbol * 0.75, sketch.dice)
        sketch.solid((lump(at, sketch.symbol * 0.12, 5, sketch.dice) for at in spots), _WATER_INK)
    return sketch


def _road(sketch: Sketch, network: Sequence[Area], table: Area) -> list[Path]:
    width = _narrowest(network)
    rings = _rounded_outline(network, table, min(width * 0.4, sketch.inch * _MOST_ROUNDING))
    verges: list[Path] = [simplified(ring) for ring in rings]
    sketch.body(verges, _ROAD)
    if not sketch.look.quiet:
        ruts = (closed(simplified(swollen(ring, -min(width * 0.3, sketch.inch)))) for ring in rings)
        sketch.lines(ruts, _RUTS, 0.4, (4, 2.5))
    sketch.lines(map(closed, verges), _VERGE, 0.7)
    return verges


def _river(sketch: Sketch, network: Sequence[Area], table: Area) -> list[Path]:
    width, size = _narrowest(network), sketch.symbol
    sketch.dice.seed(f"river {width / sketch.inch:.2f}")
    shore = min(width * 0.13, sketch.inch * 0.4)
    rings = [
        wobbled(ring, sketch.dice, shore * 0.7, sketch.inch * 9)
        for ring in _rounded_outline(network, table, min(width * 0.5, sketch.inch * _MOST_ROUNDING))
    ]
    banks: list[Path] = [simplified(ring) for ring in rings]
    sketch.shade((simplified(swollen(ring, shore * 0.8)) for ring in rings), _BANK)
    sketch.body(banks, _SHALLOWS)
    sketch.shade((simplified(swollen(ring, -shore * 1.2)) for ring in rings), _WATER)
    sketch.lines(map(closed, banks), _WATER_INK, 0.8)
    if sketch.look.saver:
        sketch.lines((closed(simplified(swollen(ring, -shore))) for ring in rings), _WATER_INK, 0.25)
    ripple = [
        min(size, width / 2) * complex(step / 8 - 0.5, 0.08 * math.sin(step * math.pi / 4))
        for step in range(9)
    ]
    spots: list[complex] = []
    for stretch in network:
        for at in scattered(shrunk(stretch, width * 0.25), size * 1.9, sketch.dice, 0.3):
            if all(abs(at - other) > size * 1.2 for other in spots):
                spots.append(at)
    sketch.lines(([at + point for point in ripple] for at in spots), _WATER_INK, 0.4)
    return banks


def deep_water(sketch: Sketch, frame: Area) -> None:
    """Draw a lake that cannot be crossed. It is darker than a river, and ruled with level lines."""
    narrowest, ring = min(frame.width, frame.depth), sketch.blob(frame, 0.5)
    sketch.body([ring], _WATER, _WATER_INK, 1.2)
    deeps = fitted(ring, shrunk(frame, min(narrowest * 0.1, sketch.symbol * 0.4)))
    sketch.shade([deeps], _DEEPS)
    count = min(60, max(2, round(frame.depth / 2.4)))
    rules = []
    for y in (frame.y + frame.depth * (row + 0.5) / count for row in range(count)):
        shores = sorted(
            start.real + (end.real - start.real) * (y - start.imag) / (end.imag - start.imag)
            for start, end in pairwise(closed(deeps))
            if (start.imag < y) != (end.imag < y)
        )
        rules += [
            (complex(west, y), complex(east, y)) for west, east in zip(shores[::2], shores[1::2], strict=True)
        ]
    sketch.lines(rules, _WATER_INK, 0.35)


def _narrowest(network: Sequence[Area]) -> float:
    return min(min(stretch.width, stretch.depth) for stretch in network)


def _networks(stretches: Sequence[Area]) -> list[list[Area]]:
    """Group the stretches that touch, in an order that does not depend on the order given."""
    networks: list[list[Area]] = []
    for stretch in sorted(stretches):
        reach = shrunk(stretch, -0.01)
        met = [network for network in networks if any(map(reach.overlaps, network))]
        networks = [network for network in networks if network not in met]
        networks.append([*(other for network in met for other in network), stretch])
    return networks


def _rounded_outline(network: Sequence[Area], table: Area, rounding: float) -> list[Path]:
    """Return the rings round a network, with each corner smoothed over about `rounding` to either side."""
    rings: list[Path] = []
    weights = [weight / sum(_BLUR) for weight in _BLUR]
    for outline in _outline([_run_off(stretch, table, rounding * 4) for stretch in network]):
        length = perimeter(outline)
        points = evenly(outline, max(min(rounding / 2, length / 40), length / 2000))
        wrapped = points[-5:] + points + points[:5]
        windows = (wrapped[at : at + len(weights)] for at in range(len(points)))
        rings.append([sum(map(mul, window, weights)) for window in windows])
    return rings


def _run_off(stretch: Area, table: Area, reach: float) -> Area:
    """Lengthen a stretch past each edge of the table that it touches."""
    inside = shrunk(table, 0.01)
    left, top = stretch.x - reach * (stretch.x < inside.x), stretch.y - reach * (stretch.y < inside.y)
    right = stretch.east + reach * (stretch.east > inside.east)
    bottom = stretch.north + reach * (stretch.north > inside.north)
    return Area(left, top, right - left, bottom - top)


def _outline(frames: Sequence[Area]) -> Iterator[Path]:
    """Yield the rings round the union of some frames. Those round its holes run anticlockwise."""
    spans = [[round(at, 3) for at in (frame.x, frame.east, frame.y, frame.north)] for frame in frames]
    across, down = (sorted({at for span in spans for at in span[axis : axis + 2]}) for axis in (0, 2))
    cells = {
        complex(column, row)
        for left, right, top, bottom in spans
        for column in range(across.index(left), across.index(right))
        for row in range(down.index(top), down.index(bottom))
    }
    # Each is a corner of the grid, and the way along a side that has a cell only on its right.
    sides = {
        (cell + corner, way)
        for cell in cells
        for corner, way in ((0, 1 + 0j), (1, 1j), (1 + 1j, -1 + 0j), (1j, -1j))
        if cell - way * 1j not in cells
    }
    while sides:
        first = side = min(sides, key=lambda side: (side[0].imag, side[0].real, side[1].real, side[1].imag))
        ring: list[complex] = []
        while not ring or side != first:
            at, way = side
            ring.append(complex(across[int(at.real)], down[int(at.imag)]))
            # Turning left first joins stretches that meet only at a corner.
            side = next(step for turn in (-1j, 1, 1j) if (step := (at + way, way * turn)) in sides)
            sides.remove(side)
        yield ring
