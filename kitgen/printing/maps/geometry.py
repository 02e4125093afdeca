"""The geometry of a map's irregular shapes.

A point is a complex number, in points on the page with y running down. Rings run clockwise.
"""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random

from kitgen.core.play.battlefield import Area

Path = Sequence[complex]

_MOST_SCATTERED = 140
"""Past this many symbols in a piece, they stand further apart."""


def between(dice: Random, low: float, high: float) -> float:
    """Draw a number by `random` alone, which is the same in every version of Python."""
    return low + (high - low) * dice.random()


def shrunk(frame: Area, inset: float) -> Area:
    """Return the frame with each side moved inwards."""
    return Area(frame.x + inset, frame.y + inset, frame.width - 2 * inset, frame.depth - 2 * inset)


def square(centre: complex, half: float) -> Area:
    return Area(centre.real - half, centre.imag - half, 2 * half, 2 * half)


def overlap(one: Area, other: Area) -> Area:
    """Return the part that two frames share. It has no width or no depth if they are apart."""
    left, top = max(one.x, other.x), max(one.y, other.y)
    return Area(
        left, top, max(0, min(one.east, other.east) - left), max(0, min(one.north, other.north) - top)
    )


def shared_area(one: Area, other: Area) -> float:
    shared = overlap(one, other)
    return shared.width * shared.depth


def corners(frame: Area) -> list[complex]:
    """Return a frame's corners, from the top left."""
    left, top, right, bottom = frame.x, frame.y, frame.east, frame.north
    return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]


def closed(ring: Path) -> list[complex]:
    """Return a ring as a line that ends where it starts."""
    return [*ring, *ring[:1]]


def shifted(path: Path, by: complex) -> list[complex]:
    return [point + by for point in path]


def perimeter(ring: Path) -> float:
    return sum(abs(end - start) for start, end in pairwise(closed(ring)))


def evenly(ring: Path, step: float) -> list[complex]:
    """Return eight or more points round a ring, about `step` apart."""
    length = perimeter(ring)
    count = max(8, round(length / step))
    points, walked = list[complex](), 0.0
    for start, end in pairwise(closed(ring)):
        side = abs(end - start)
        while len(points) < count and (due := len(points) * length / count) < walked + side:
            points.append(start + (end - start) * (due - walked) / side)
        walked += side
    return points


def outwards(ring: Path) -> list[complex]:
    """Return the direction out of a ring at each of its points."""
    alongs = (ring[(at + 1) % len(ring)] - ring[at - 1] for at in range(len(ring)))
    return [-1j * along / (abs(along) or 1) for along in alongs]


def swollen(ring: Path, by: float) -> list[complex]:
    """Return a smooth ring moved outwards, or inwards if `by` is negative."""
    return [point + out * by for point, out in zip(ring, outwards(ring), strict=True)]


def wobbled(ring: Path, dice: Random, height: float, wavelength: float) -> list[complex]:
    """Return a ring of evenly spaced points, moved in and out by up to `height` in uneven waves."""
    longest = max(5, round(perimeter(ring) / wavelength))
    waves = [
        (count * math.tau / len(ring), between(dice, 0, math.tau), share * height)
        for count, share in ((longest // 2 + 1, 0.45), (longest, 0.4), (longest * 2 - 1, 0.25))
    ]
    return [
        point + out * sum(size * math.sin(rate * at + phase) for rate, phase, size in waves)
        for at, (point, out) in enumerate(zip(ring, outwards(ring), strict=True))
    ]


def fitted(ring: Path, frame: Area) -> list[complex]:
    """Stretch a ring until it touches all four sides of the frame."""
    across, down = [point.real for point in ring], [point.imag for point in ring]
    left, top = min(across), min(down)
    wider, deeper = frame.width / (max(across) - left), frame.depth / (max(down) - top)
    return [complex(frame.x + (at.real - left) * wider, frame.y + (at.imag - top) * deeper) for at in ring]


def rounded(frame: Area, radii: Sequence[float]) -> list[complex]:
    """Return a frame's outline with each corner rounded to its own radius, from the top left."""
    points = []
    for quarter, (corner, radius) in enumerate(zip(corners(frame), radii, strict=True)):
        centre = corner + radius * (1 + 1j) * 1j**quarter
        points += [centre - cmath.rect(radius, (quarter + step / 8) * math.pi / 2) for step in range(9)]
    return points


def lump(centre: complex, radius: float, sides: int, dice: Random) -> list[complex]:
    """Return an uneven polygon, such as a stone's."""
    start = dice.random()
    turns = (start + (side + between(dice, -0.25, 0.25)) / sides for side in range(sides))
    return [centre + cmath.rect(radius * between(dice, 0.8, 1.1), turn * math.tau) for turn in turns]


def scalloped(ring: Path, steps: int) -> list[complex]:
    """Return a ring with each side bowed outwards, in `steps` straight pieces."""
    bow = [0.5 - cmath.rect(0.5, math.pi * step / steps) for step in range(steps)]
    flatter = [complex(point.real, point.imag * 0.72) for point in bow]
    return [start + (end - start) * point for start, end in pairwise(closed(ring)) for point in flatter]


def scattered(frame: Area, pitch: float, dice: Random, jitter: float = 0.2) -> Iterator[complex]:
    """Yield points about `pitch` apart that cover the frame in staggered rows, from the top."""
    pitch = spaced(frame, pitch)
    columns, rows = max(1, round(frame.width / pitch)), max(1, round(frame.depth / pitch / 0.87))
    for row in range(rows):
        stagger = row % 2 if columns > 1 else 0
        for column in range(columns - stagger):
            yield complex(
                frame.x
                + frame.width * (column + 0.5 + stagger / 2 + between(dice, -jitter, jitter)) / columns,
                frame.y + frame.depth * (row + 0.5 + between(dice, -jitter, jitter)) / rows,
            )


def spaced(frame: Area, pitch: float) -> float:
    """Return the pitch, widened if a frame would otherwise hold too many symbols."""
    return max(pitch, math.sqrt(abs(frame.width * frame.depth) / _MOST_SCATTERED))


def well_inside(ring: Path, margin: float) -> Callable[[complex], bool]:
    """Return a test of whether a point lies at least about `margin` inside a smooth ring."""
    posts = evenly(ring, max(margin, perimeter(ring) / 48))
    guards = list(zip(posts, outwards(posts), strict=True))

    def test(point: complex) -> bool:
        post, out = min(guards, key=lambda guard: abs(guard[0] - point))
        return ((post - point) / out).real >= margin

    return test


def simplified(ring: Path, tolerance: float = 0.04) -> list[complex]:
    """Return a ring without the points that lie on a straight stretch."""
    kept = [ring[0]]
    for point, following in pairwise(closed(ring)[1:]):
        chord = following - kept[-1]
        if not chord or abs(((point - kept[-1]) / chord).imag * abs(chord)) > tolerance:
            kept.append(point)
    return kept


def _sides(window: Area) -> Iterator[Callable[[complex], float]]:
    """Yield, for each side of a window, how far a point lies inside it."""
    yield lambda point: point.real - window.x
    yield lambda point: window.east - point.real
    yield lambda point: point.imag - window.y
    yield lambda point: window.north - point.imag


def _stretches(line: Path, depth_of: Callable[[complex], float]) -> list[list[complex]]:
    """Return the stretches of a line along which `depth_of` is not negative."""
    depths = [depth_of(point) for point in line]
    stretches = [[line[0]]] if depths[0] >= 0 else []
    for (start, before), (end, after) in pairwise(zip(line, depths, strict=True)):
        if (before < 0) != (after < 0):
            if before < 0:
                stretches.append([])
            stretches[-1].append(start + (end - start) * before / (before - after))
        if after >= 0:
            stretches[-1].append(end)
    if len(stretches) > 1 and line[0] == line[-1] and depths[0] >= 0:
        stretches[0] = stretches.pop() + stretches[0][1:]
    return stretches


def lines_within(lines: Sequence[Path], window: Area) -> list[Path]:
    """Return the parts of lines that lie in a window."""
    for side in _sides(window):
        lines = [stretch for line in lines for stretch in _stretches(line, side)]
    return list(lines)


def rings_within(rings: Sequence[Path], window: Area) -> list[Path]:
    """Return the parts of filled rings that lie in a window."""
    for side in _sides(window):
        cut = ([point for stretch in _stretches(closed(ring), side) for point in stretch] for ring in rings)
        rings = [ring for ring in cut if ring]
    return list(rings)
