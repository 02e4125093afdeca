"""Draws buildings, bunkers, ruins and walls from above, lit from the north-west."""

from collections.abc import Iterator
from itertools import pairwise

from kitgen.core.play.battlefield import Area
from kitgen.printing.maps.geometry import Path, closed, corners, lump, scattered, shifted, shrunk, square
from kitgen.printing.maps.sketch import Sketch
from kitgen.printing.style import INK

_SHADOW = "#b9b6a8"
_TILES, _TILE_INK = ("#ecbfa2", "#c98a6b", "#bb7a5c", "#e2ab8b"), "#5e3322"
"""The roof's slopes run clockwise from the north."""
_TILE_SHADOW = "#9d654a"
_CONCRETE, _SHADED_CONCRETE, _SLAB = "#b4bac1", "#868d97", "#d5d9dd"
_FLOOR, _RUBBLE, _MASONRY = "#e6e0d6", "#b5ab9d", "#3f3a36"
_COPING = "#aaa498"


def _cast_shadow(sketch: Sketch, ring: Path) -> None:
    sketch.shade([shifted(ring, min(1.2, sketch.inch * 0.16) * (1 + 1j))], _SHADOW)


def building(sketch: Sketch, frame: Area) -> None:
    """Draw a roof with its ridge along the longer side, hipped more or less, and a chimney."""
    eaves, narrowest = corners(frame), min(frame.width, frame.depth)
    lengthways = frame.width >= frame.depth
    half_ridge = (max(frame.width, frame.depth) / 2 - narrowest * sketch.between(0.14, 0.42)) * (
        1 if lengthways else 1j
    )
    start, end = complex(*frame.centre) - half_ridge, complex(*frame.centre) + half_ridge
    tops = (start, end, end, start) if lengthways else (start, start, end, end)
    _cast_shadow(sketch, eaves)
    sketch.body([eaves], _TILES[0])
    for side in (1, 2, 3):
        after = (side + 1) % 4
        sketch.shade([(eaves[side], eaves[after], tops[after], tops[side])], _TILES[side])
    if not sketch.look.quiet:
        count = min(8, round(narrowest / 2 / 2.4))
        courses = (
            [eave + (top - eave) * course / count for eave, top in zip(eaves, tops, strict=True)]
            for course in range(1, count)
        )
        sketch.lines((side for course in courses for side in pairwise(closed(course))), _TILE_SHADOW, 0.2)
    sketch.lines([*zip(eaves, tops, strict=True), (start, end)], _TILE_INK, 0.55)
    if narrowest > sketch.symbol * 2.5 and not sketch.look.quiet:
        slope = sketch.between(0.3, 0.45)
        stack = square(
            end + (start - end) * 0.12 + half_ridge / abs(half_ridge) * 1j * narrowest * slope / 2, 1.4
        )
        sketch.shade([shifted(corners(stack), 0.9 + 0.9j)], _TILE_SHADOW)
        sketch.body([corners(stack)], _FLOOR, _TILE_INK, 0.5)
        sketch.solid([corners(shrunk(stack, 0.8))], INK)
    sketch.lines([closed(eaves)], INK, 0.9)


def _chamfered(frame: Area, cut: float) -> list[complex]:
    return [
        corner + cut * way * 1j**quarter for quarter, corner in enumerate(corners(frame)) for way in (1j, 1)
    ]


def bunker(sketch: Sketch, frame: Area) -> None:
    """Draw a slab with sloping sides and cut corners, and a firing slit in each side."""
    narrowest = min(frame.width, frame.depth)
    slope, cut = min(narrowest * 0.22, sketch.symbol * 0.8), min(narrowest * 0.2, sketch.inch * 0.8)
    foot, top = _chamfered(frame, cut), _chamfered(shrunk(frame, slope), cut * 0.5)
    _cast_shadow(sketch, foot)
    sketch.body([foot], _CONCRETE)
    sketch.shade([[*foot[2:8], *top[7:1:-1]]], _SHADED_CONCRETE)
    sketch.body([top], _SLAB, INK, 0.5)
    sketch.lines(zip(foot, top, strict=True), INK, 0.3)
    sides = pairwise(closed(corners(shrunk(frame, slope * 0.55))))
    slits = ((start + (end - start) * 0.36, start + (end - start) * 0.64) for start, end in sides)
    sketch.lines(slits, INK, min(1.4, slope * 0.35))
    sketch.lines([closed(foot)], INK, min(1.4, narrowest / 8))


def ruins(sketch: Sketch, frame: Area) -> None:
    """Draw the standing corners of a roofless building, and the rubble in it."""
    size, narrowest = sketch.symbol, min(frame.width, frame.depth)
    thick = min(size * 0.26, narrowest / 7)
    sketch.body([corners(frame)], _FLOOR)
    sketch.lines([closed(corners(frame))], _MASONRY, 0.35, (0.8, 1.2))
    heaps = scattered(shrunk(frame, thick * 1.5), size * 1.15, sketch.dice, 0.3)
    stones = [
        lump(at + size * aside, min(size, narrowest / 2) * sketch.between(0.5, 1) * radius, 4, sketch.dice)
        for at in heaps
        for aside, radius in ((0, 0.24), (complex(sketch.between(-0.3, 0.3), 0.3), 0.11))
    ]
    sketch.body(stones, _RUBBLE, _MASONRY, 0.3)
    walls = [
        stretch
        for start, end in pairwise(closed(corners(frame)))
        for stretch in _broken_wall(sketch, start, end, thick, narrowest)
    ]
    sketch.solid(walls, _MASONRY)


def _broken_wall(sketch: Sketch, start: complex, end: complex, thick: float, room: float) -> Iterator[Path]:
    """Yield the stretches that still stand of one side, with stubs of inner walls up to `room` / 3 long."""
    length = abs(end - start)
    along, bays = (end - start) / length, min(12, max(1, round(length / sketch.symbol / 4.5)))
    inwards = along * 1j * thick
    breaches = []
    for bay in range(bays):
        opening = sketch.between(0.15, 0.6)
        breaches += [
            length * (bay + share) / bays for share in (opening, opening + sketch.between(0.18, 0.3))
        ]
    stops = [start + along * at for at in (0, *breaches, length)]
    for near, far in zip(stops[::2], stops[1::2], strict=True):
        splinter = along * thick * 0.7
        yield near, far, far + inwards - splinter, near + inwards + (0 if near == start else splinter)
    for near, far in zip(stops[2:-2:2], stops[3:-2:2], strict=True):
        root, reach = (near + far) / 2, along * 1j * min(room / 3, sketch.symbol * sketch.between(1, 2))
        yield root, root + along * thick * 0.8, root + along * thick * 0.8 + reach * 0.85, root + reach


def wall(sketch: Sketch, start: complex, end: complex) -> None:
    """Draw a course of stones, with a post at each end."""
    length, half = abs(end - start), min(1.6, max(1.0, sketch.inch * 0.2))
    along = (end - start) / length if length else 1
    side = along * 1j * half
    _cast_shadow(sketch, (start - side, end - side, end + side, start + side))
    count = max(1, round(length / half / 2.6))
    shares = (0, *((at + sketch.between(-0.25, 0.25)) / count for at in range(1, count)), 1)
    stones = []
    for near, far in pairwise(start + (end - start) * share for share in shares):
        out = side * sketch.between(0.62, 0.95)
        near, far = near + along * 0.3, far - along * 0.3
        stones.append((near - out, far - out, far + out, near + out))
    sketch.body(stones, _COPING, INK, 0.65)
    post = [side * 1.1 * (1 + 1j) * 1j**quarter for quarter in range(4)]
    sketch.solid((shifted(post, at) for at in (start, end)), _MASONRY)
