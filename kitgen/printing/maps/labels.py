"""Writes a map's labels where they cover least. Lengths are in points, with y running down."""

import math
from collections.abc import Iterable, Iterator, Sequence

from kitgen.core.appearance.colours import WHITE
from kitgen.core.play.battlefield import Area
from kitgen.printing.boxes import Mark, Rect
from kitgen.printing.maps.geometry import shared_area, shrunk
from kitgen.printing.style import INK, Style
from kitgen.printing.text.lines import text_run

_HIDES = 2.3
"""A letter stands beside a piece whose diagonal is less than this many times its own."""


class Labels:
    """The labels of one map, and what later ones must keep off."""

    def __init__(self, style: Style, size: float, table: Area) -> None:
        self._style, self.size, self._table = style, size, table
        self.taken: list[Area] = []
        """What a label should keep off."""
        self.written: list[Area] = []
        """The labels, markers and figures' tags, which no label should cover at all."""

    def extent(self, centre: complex, text: str) -> Area:
        """Return the room that a label takes."""
        fonts, height = self._style.fonts, self.size * 1.15
        width = max(height, fonts.width(fonts.printable(text), "bold", self.size) + 3)
        return Area(centre.real - width / 2, centre.imag - height / 2, width, height)

    def text(self, centre: complex, text: str, colour: str) -> Mark:
        x, y = centre.real, centre.imag + self.size * 0.33
        return text_run(x, y, text, self._style, size=self.size, weight="bold", colour=colour, align="centre")

    def reserve(self, extent: Area) -> None:
        """Note that something is written here."""
        self.taken.append(extent)
        self.written.append(extent)

    def draw(
        self, centre: complex, text: str, colour: str, *, framed: bool = False, ground: str = WHITE
    ) -> Iterator[Mark]:
        self.reserve(extent := self.extent(centre, text))
        yield Rect(*extent, ground, colour if framed else None, 0.5, 1.5)
        yield self.text(centre, text, colour)

    def clearest(self, centres: Iterable[complex], text: str, within: Area) -> complex | None:
        """Return the first centre at which a label covers least, of those inside `within` and off writing."""
        best, least = None, math.inf
        for centre in centres:
            extent = self.extent(centre, text)
            if not _fits(extent, within) or any(map(extent.overlaps, self.written)):
                continue
            if not (covered := sum(map(extent.overlaps, self.taken))):
                return centre
            if covered < least:
                best, least = centre, covered
        return best

    def letter(
        self, letter: str, frame: Area, on_it: Sequence[complex], others: Sequence[Area]
    ) -> Iterator[Mark]:
        """Draw a piece's letter at the first of the places on it that is clearest of other pieces.

        It stands beside the piece if it would hide it, or if other writing leaves no room on it.
        """
        size = self.extent(0, letter)
        beside = list(places_beside(frame, size))
        small = math.hypot(frame.width, frame.depth) < _HIDES * math.hypot(size.width, size.depth)
        first, second = (beside, on_it) if small else (on_it, beside)
        best, least = on_it[0], (math.inf, math.inf, math.inf)
        for number, centre in enumerate((*first, *second)):
            extent = self.extent(centre, letter)
            spaced = shrunk(extent, -0.7)
            clashes = sum(shared_area(spaced, other) for other in self.written if spaced.overlaps(other))
            covered = sum(shared_area(extent, other) for other in others if extent.overlaps(other))
            faults = clashes if _fits(extent, self._table) else math.inf, number >= len(first), round(covered)
            if faults < least:
                best, least = centre, faults
            if not any(least):
                break
        yield from self.draw(best, letter, INK, framed=True)


def _fits(extent: Area, within: Area) -> bool:
    return within.holds(extent.x, extent.y) and within.holds(extent.east, extent.north)


def places_in(frame: Area) -> list[complex]:
    """Return the places to try for an area's label, from its middle outwards."""
    shares = (0.5, 0.35, 0.65, 0.2, 0.8, 0.12, 0.88)
    return [complex(frame.x + frame.width * x, frame.y + frame.depth * y) for y in shares for x in shares]


def places_beside(frame: Area, label: Area) -> Iterator[complex]:
    """Yield the places round an area at which a label of this size just clears it."""
    across, down = (frame.width + label.width) / 2 + 1.5, (frame.depth + label.depth) / 2 + 1.5
    for right, below in ((1, 0), (0, -1), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)):
        yield complex(*frame.centre) + complex(right * across, below * down)
