"""How a picture is written down: shapes laid on, or cut out of, the shapes before them.

A path is "x,y x,y ...", with y running down. A point written "~x,y" pulls a curve between its neighbours.
A standing figure is about 100 tall.
"""

import math
from typing import Literal, NamedTuple

from kitgen.printing.boxes import Point

Path = tuple[Point, ...]
Kind = Literal["solid", "over", "cut", "seam", "bar"]


class Layer(NamedTuple):
    kind: Kind
    paths: tuple[Path, ...]
    width: float = 0
    """Of a seam or a bar, or of the gap round a part that lies over others."""


Picture = tuple[Layer, ...]


def solid(*paths: str | Path) -> Picture:
    """Shapes that merge with what is there."""
    return (Layer("solid", _paths(paths)),)


def over(*paths: str | Path, gap: float = 1.2) -> Picture:
    """Shapes in front, set off by a thin gap."""
    return (Layer("over", _paths(paths), gap),)


def cut(*paths: str | Path) -> Picture:
    return (Layer("cut", _paths(paths)),)


def seam(*lines: str | Path, width: float = 1.2) -> Picture:
    """Lines cut out."""
    return (Layer("seam", _paths(lines), width),)


def bar(width: float, *lines: str | Path) -> Picture:
    """Lines laid on."""
    return (Layer("bar", _paths(lines), width),)


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> Path:
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def disc(x: float, y: float, radius: float) -> Path:
    return arc(x, y, radius, 0, 360, 12 + round(2 * radius))[:-1]


def moved(
    picture: Picture, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1, flip: bool = False
) -> Picture:
    """Mirrored, scaled and turned clockwise about its origin, which then goes to (x, y)."""
    spin = scale * complex(math.cos(math.radians(turn)), math.sin(math.radians(turn)))

    def place(point: Point) -> Point:
        at = complex(-point[0] if flip else point[0], point[1]) * spin
        return x + at.real, y + at.imag

    return tuple(
        Layer(
            kind, tuple(tuple(map(place, path)) for path in paths), width * scale if kind == "bar" else width
        )
        for kind, paths, width in picture
    )


def in_front(picture: Picture, gap: float = 1.2) -> Picture:
    """The whole picture, set off by a thin gap from what lies behind it."""
    areas = (path for layer in picture if layer.kind in ("solid", "over") for path in layer.paths)
    return over(*areas, gap=gap) + picture


def spanning(path: str, start: Point, end: Point, girth: float = 1) -> Path:
    """A limb drawn downwards from (0, 0) to (0, 20), stretched to run between two joints."""
    origin = complex(*start)
    along = complex(*end) - origin
    across = along / abs(along) * -1j * girth
    points = (origin + x * across + y / 20 * along for x, y in _read(path))
    return tuple((point.real, point.imag) for point in points)


def _paths(paths: tuple[str | Path, ...]) -> tuple[Path, ...]:
    return tuple(_read(path) if isinstance(path, str) else path for path in paths)


def _read(text: str) -> Path:
    points: list[complex] = []
    pull: complex | None = None
    for word in text.split():
        x, y = word.lstrip("~").split(",")
        point = complex(float(x), float(y))
        if word.startswith("~"):
            pull = point
            continue
        if pull is not None:
            points += _curve(points[-1], pull, point)
            pull = None
        points.append(point)
    return tuple((point.real, point.imag) for point in points)


def _curve(start: complex, pull: complex, end: complex) -> list[complex]:
    """The points between the ends, close enough that no corner shows in print."""
    steps = 2 + round(2 * math.sqrt(abs(start - 2 * pull + end)))
    shares = (step / steps for step in range(1, steps))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in shares]
