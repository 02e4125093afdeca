"""Collects the drawing of some terrain, and turns it into few marks, in full colour, pale or low on ink."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from kitgen.core.appearance.colours import WHITE, mix
from kitgen.core.play.battlefield import Area
from kitgen.printing.boxes import Coat, Mark, Outline, Point, Poly, Shape
from kitgen.printing.maps import geometry
from kitgen.printing.maps.geometry import Path

_GRID = 0.05
"""In points. Shapes that are painted together lie on a grid this fine."""
_QUIET_FADE = 0.45
_SHORT_LINE = 9
"""Lines of up to this many points are painted together."""


class Look(NamedTuple):
    """How a map's terrain is drawn."""

    inch: float
    """Points to the inch."""
    saver: bool = False
    """Whether to save ink, by leaving out fills."""
    quiet: bool = False
    """Whether it is paler, to lie under figures and arrows."""

    @property
    def symbol(self) -> float:
        """The size of a tree or a rock, in points. It follows the scale only as far as stays legible."""
        return min(10, max(5, self.inch))


class _Layer(NamedTuple):
    paths: Sequence[Path]
    fill: str | None
    edge: str | None
    line: float = 0
    dash: tuple[float, ...] = ()


class Sketch:
    """Layers of paint, from the bottom up. The same seed draws the same irregular shapes."""

    def __init__(self, look: Look, seed: str) -> None:
        self.look, self.inch, self.symbol, self.dice = look, look.inch, look.symbol, Random(seed)
        self._layers: list[_Layer] = []

    def between(self, low: float, high: float) -> float:
        return geometry.between(self.dice, low, high)

    def blob(self, frame: Area, roundness: float = 0.42, step: float = 2.2) -> list[complex]:
        """Return an irregular ring that touches each side of the frame, and is never far inside it.

        Games are played on the frame, so its corners and bays are limited in inches.
        """
        narrowest = min(frame.width, frame.depth)
        radius = min(narrowest * roundness, self.inch * 2.6)
        ring = geometry.rounded(frame, [radius * self.between(0.62, 1) for _ in range(4)])
        ring = geometry.evenly(ring, min(max(step, geometry.perimeter(ring) / 400), narrowest / 2))
        height, wavelength = min(narrowest * 0.06, self.inch * 0.42), min(narrowest * 0.9, self.inch * 8)
        return geometry.fitted(geometry.wobbled(ring, self.dice, height, wavelength), frame)

    def body(self, rings: Iterable[Path], fill: str, edge: str | None = None, line: float = 0.5) -> None:
        """Paint shapes that hide what is under them. To save ink, they are white."""
        self._add(rings, WHITE if self.look.saver else fill, edge, line)

    def shade(self, rings: Iterable[Path], fill: str) -> None:
        """Paint shadows or highlights, unless saving ink."""
        if not self.look.saver:
            self._add(rings, fill, None)

    def solid(self, rings: Iterable[Path], fill: str) -> None:
        """Paint small shapes that tell what the terrain is, even when saving ink."""
        self._add(rings, fill, None)

    def lines(self, lines: Iterable[Path], colour: str, line: float, dash: tuple[float, ...] = ()) -> None:
        self._add(lines, None, colour, line, dash)

    def _add(
        self,
        paths: Iterable[Path],
        fill: str | None,
        edge: str | None,
        line: float = 0,
        dash: tuple[float, ...] = (),
    ) -> None:
        if self.look.quiet:
            fill, edge = (colour and mix(colour, WHITE, _QUIET_FADE) for colour in (fill, edge))
        self._layers.append(_Layer(list(paths), fill, edge, line, dash))

    def marks(self, window: Area | None = None) -> Iterator[Mark]:
        """Yield the marks that paint the sketch, or the part of it that lies in a window."""
        for layer in self._layers:
            for part in _cut(layer, window) if window else [layer]:
                if part.paths:
                    yield from _filled_marks(part, part.fill) if part.fill else _line_marks(part)


def _cut(layer: _Layer, window: Area) -> Iterator[_Layer]:
    """Cut a layer to a window. A shape's edge is not drawn along the cut."""
    if layer.fill:
        yield _Layer(geometry.rings_within(layer.paths, window), layer.fill, None)
    if layer.edge:
        lines = [geometry.closed(path) if layer.fill else path for path in layer.paths]
        yield layer._replace(paths=geometry.lines_within(lines, window), fill=None)


def _filled_marks(layer: _Layer, fill: str) -> Iterator[Mark]:
    if len(layer.paths) == 1:
        yield Poly(as_points(layer.paths[0]), fill, layer.edge, layer.line)
        return
    contours = _on_the_grid(layer.paths)
    rim = [Coat(contours, spread=round(layer.line / _GRID))] if layer.edge else []
    yield Outline(0, 0, Shape(0, 0, (*rim, Coat(contours, inked=False))), _GRID, layer.edge or fill, fill)


def _line_marks(layer: _Layer) -> Iterator[Mark]:
    if layer.edge and not layer.dash and max(map(len, layer.paths)) <= _SHORT_LINE:
        there_and_back = _on_the_grid([[*line, *line[-2:0:-1]] for line in layer.paths])
        coat = Coat(there_and_back, spread=max(1, round(layer.line / 2 / _GRID)))
        yield Outline(0, 0, Shape(0, 0, (coat,)), _GRID, layer.edge, layer.edge)
    else:
        yield from (
            Poly(as_points(at), None, layer.edge, layer.line, False, layer.dash) for at in layer.paths
        )


def _on_the_grid(paths: Sequence[Path]) -> tuple[tuple[tuple[int, int], ...], ...]:
    return tuple(tuple([(round(at.real / _GRID), round(at.imag / _GRID)) for at in path]) for path in paths)


def as_points(path: Iterable[complex]) -> tuple[Point, ...]:
    return tuple((point.real, point.imag) for point in path)
