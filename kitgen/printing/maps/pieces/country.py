"""Draws woods, hills, rough ground, craters and crags from above, lit from the north-west."""

import cmath
import math
from itertools import pairwise

from kitgen.core.play.battlefield import Area
from kitgen.printing.maps.geometry import (
    Path,
    closed,
    evenly,
    fitted,
    lump,
    outwards,
    scalloped,
    scattered,
    shifted,
    shrunk,
    spaced,
    well_inside,
)
from kitgen.printing.maps.sketch import Sketch

_CANOPY, _CROWN, _SUNLIT_CROWN, _UNDER_TREES, _WOOD_INK = (
    "#9dc183",
    "#b4d296",
    "#cde2b0",
    "#769f63",
    "#35592c",
)
_SLOPES, _HILL_INK = ("#ecdcb4", "#e3ca96", "#d8b87c"), "#86602c"
_SCRUB, _STONE, _SCRUB_INK = "#e4e2bb", "#c4bda4", "#6b6738"
_SCORCHED, _RIM, _PIT_SHADOW, _PIT, _CRATER_INK = "#ddd3c4", "#efe8dc", "#6f6254", "#ab9d8b", "#4a3f34"
_CHASM, _ROCK, _ROCK_SHADOW, _ROCK_INK = "#9b979c", "#e2dfdd", "#57535b", "#28262b"
_MOST_PITS = 5
"""Along each side of a piece."""


def wood(sketch: Sketch, frame: Area) -> None:
    """Draw a scalloped canopy, with the crowns of single trees in it."""
    size = min(sketch.symbol, max(4, min(frame.width, frame.depth) / 5.2), min(frame.width, frame.depth) / 2)
    ring = sketch.blob(frame)
    posts = evenly(ring, max(size * 1.05, (frame.width + frame.depth) / 80))
    lobes = [post + (after - post) * sketch.between(-0.22, 0.22) for post, after in pairwise(closed(posts))]
    sketch.body([fitted(scalloped(lobes, 5), frame)], _CANOPY, _WOOD_INK, 0.7)
    inside, pitch = well_inside(ring, size * 0.66), size * (2.1 if sketch.look.quiet else 1.42)
    spots = [at for at in scattered(shrunk(frame, size * 0.4), pitch, sketch.dice, 0.27) if inside(at)]
    trees = [(at, size * sketch.between(0.34, 0.58)) for at in spots or [complex(*frame.centre)]]
    trees = [(at, min(radius, _room_round(at, spots) * 0.44)) for at, radius in trees]
    crowns = [scalloped(lump(at, radius, 6, sketch.dice), 3) for at, radius in trees]
    if not sketch.look.quiet:
        sketch.shade((shifted(crown, size * (0.14 + 0.18j)) for crown in crowns), _UNDER_TREES)
    sketch.body(crowns, _CROWN, _WOOD_INK, 0.35)
    sketch.shade((lump(at - r * (0.2 + 0.25j), r * 0.55, 7, sketch.dice) for at, r in trees), _SUNLIT_CROWN)


def _room_round(spot: complex, spots: Path) -> float:
    return min((abs(other - spot) for other in spots if other != spot), default=math.inf)


def hill(sketch: Sketch, frame: Area) -> None:
    """Draw contours, with hachures down the lowest slope."""
    narrowest = min(frame.width, frame.depth)
    slope = min(narrowest * 0.17, sketch.symbol * 1.3)
    foot = sketch.blob(frame, 0.5)
    sketch.body([foot], _SLOPES[0], _HILL_INK, 0.6)
    inner = shrunk(frame, slope)
    brow = fitted(foot, inner)
    sketch.body([brow], _SLOPES[1], _HILL_INK, 0.45)
    tops = evenly(brow, max(2.1, sketch.symbol * 0.3, (frame.width + frame.depth) / 150))
    sketch.solid(
        (
            (top - out * 0.36j, top + out * slope * (0.48 if at % 2 else 0.78), top + out * 0.36j)
            for at, (top, out) in enumerate(zip(tops, outwards(tops), strict=True))
        ),
        _HILL_INK,
    )
    if narrowest > sketch.symbol * 3:
        summit = shrunk(inner, min(inner.width, inner.depth) * 0.22)
        spare = summit.width * 0.15, summit.depth * 0.15
        left, top = summit.x + spare[0] * sketch.dice.random(), summit.y + spare[1] * sketch.dice.random()
        summit = Area(left, top, summit.width - spare[0], summit.depth - spare[1])
        sketch.body([sketch.blob(summit, 0.5, 1.5)], _SLOPES[2], _HILL_INK, 0.45)


def rough(sketch: Sketch, frame: Area) -> None:
    """Draw tufts and stones inside a broken edge."""
    size, ring = sketch.symbol, sketch.blob(frame)
    sketch.body([ring], _SCRUB)
    sketch.lines([closed(ring)], _SCRUB_INK, 0.55, (1.6, 1.3))
    inside = well_inside(ring, size * 0.35)
    spots = list(filter(inside, scattered(frame, size * 1.1, sketch.dice, 0.27))) or [complex(*frame.centre)]
    blades, stones = list[Path](), list[Path]()
    for number, at in enumerate(spots):
        if number % 3 == 1:
            stones.append(lump(at, size * sketch.between(0.13, 0.21), 5, sketch.dice))
            stones.append(lump(at + size * (0.32 + 0.14j), size * 0.08, 4, sketch.dice))
        else:
            root = at + size * 0.18j
            blades += [
                (root + lean * size * 0.1, root + size * complex(lean * 0.27, 0.12 * abs(lean) - 0.42))
                for lean in (-1, 0, 1)
            ]
    sketch.lines(blades, _SCRUB_INK, 0.45)
    sketch.body(stones, _STONE, _SCRUB_INK, 0.35)


def crater(sketch: Sketch, frame: Area) -> None:
    """Draw a dark pit in scorched ground. A long or a large piece has several."""
    ground = sketch.blob(frame, 0.5)
    spikes = evenly(ground, max(2.2, (frame.width + frame.depth) / 100))
    jag = min(sketch.symbol * 0.35, min(frame.width, frame.depth) * 0.08)
    ragged = [
        at - out * jag * (number % 2) * sketch.between(0.4, 1)
        for number, (at, out) in enumerate(zip(spikes, outwards(spikes), strict=True))
    ]
    sketch.body([ragged], _SCORCHED, _CRATER_INK, 0.35)
    across = min(frame.width, frame.depth, sketch.inch * 8)
    columns, rows = (min(_MOST_PITS, round(side / across)) for side in (frame.width, frame.depth))
    width, depth = frame.width / columns, frame.depth / rows
    for row in range(rows):
        for column in range(columns):
            centre = complex(frame.x + width * (column + 0.5), frame.y + depth * (row + 0.5))
            share = 1 if rows * columns == 1 else sketch.between(0.8, 1)
            _pit(sketch, centre, min(width, depth * 1.3) * share / 2, min(depth, width * 1.3) * share / 2)


def _pit(sketch: Sketch, centre: complex, across: float, down: float) -> None:
    round_it = [cmath.rect(sketch.between(0.96, 1.04), step * math.tau / 22) for step in range(22)]

    def ring(share: float, aside: complex = 0) -> list[complex]:
        spots = (at * share + aside for at in round_it)
        return [centre + complex(at.real * across, at.imag * down) for at in spots]

    sketch.body([ring(0.72)], _RIM, _CRATER_INK, 0.7)
    sketch.lines(zip(ring(0.72)[::2], ring(0.86)[::2], strict=True), _CRATER_INK, 0.4)
    sketch.solid([ring(0.55)], _PIT_SHADOW)
    sketch.body([ring(0.44, 0.07 + 0.08j)], _PIT)


def crags(sketch: Sketch, frame: Area) -> None:
    """Draw a dark, angular mass of peaks, each with a lit and a shaded side."""
    size = min(sketch.symbol, min(frame.width, frame.depth) / 2.2)
    ring = sketch.blob(frame, 0.3)
    posts = evenly(ring, max(size * 0.9, (frame.width + frame.depth) / 80))
    edge = [at - out * size * sketch.between(0, 0.4) for at, out in zip(posts, outwards(posts), strict=True)]
    sketch.body([fitted(edge, frame)], _CHASM, _ROCK_INK, 1.1)
    within = shrunk(frame, size * 0.45)
    pitch = spaced(within, size * 1.5)
    inside = well_inside(ring, pitch * 0.5)
    spots = list(filter(inside, scattered(within, pitch, sketch.dice, 0.15))) or [complex(*frame.centre)]
    for at in sorted(spots, key=lambda at: at.imag):
        _crag(sketch, at, pitch * sketch.between(0.52, 0.7))


def _crag(sketch: Sketch, centre: complex, radius: float) -> None:
    """Draw one peak from the side, as old maps do, with a jagged ridge between its two faces."""
    lean, tall = sketch.between(-0.25, 0.2), sketch.between(0.8, 1.05)
    peak, foot = complex(lean, -tall), complex(sketch.between(-0.1, 0.3), 0.72)
    lit = [-0.95 + 0.55j, complex(-0.62, sketch.between(-0.3, 0)), complex(lean - 0.3, -tall * 0.45), peak]
    shaded = [complex(lean + 0.35, -tall * 0.4), complex(0.66, sketch.between(-0.35, 0)), 0.95 + 0.55j, foot]
    ridge = [complex(lean + 0.14, 0.15), complex(lean - 0.1, -0.2)]
    whole, shadow = (
        [centre + at * radius for at in ring] for ring in (lit + shaded, [peak, *shaded, *ridge])
    )
    sketch.body([whole], _ROCK, _ROCK_INK, 0.55)
    sketch.solid([shadow], _ROCK_SHADOW)
