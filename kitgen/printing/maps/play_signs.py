"""Draws the signs of a played game. The first side's are solid and the second's hollow, for grey print.

Points on the page are complex numbers here, so that a product turns and scales them.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitgen.core.appearance.colours import WHITE, mix
from kitgen.core.document.maps import Counter
from kitgen.printing.boxes import Circle, Mark, Poly, Rect, rule
from kitgen.printing.maps.sketch import as_points
from kitgen.printing.style import INK, SMALLEST_TYPE, Style
from kitgen.printing.text.lines import text_run

_FIGURE_RADIUS = 0.5
_LARGE_RADIUS = 0.8
"""In inches, as is the one before."""
_BOW = 0.1
"""How far a line of fire bends aside, as a share of its length, so that return fire takes another path."""
_MOST_BOW = 14
_BOW_STEPS = 16
_HEAD_LENGTHS = {"shot": 4.0, "kill": 6.5}
_HEAD_GAP = 0.6
"""In inches, from the centre of the figure that is fired at."""
_STAR_POINTS = 8
_STAR_FILL = "#ffd84a"


@dataclass(frozen=True)
class PlaySigns:
    """The signs for two sides of these colours, at `inch` points to the inch."""

    style: Style
    colours: Sequence[str]
    inch: float

    def _radius(self, counter: Counter) -> float:
        return self.inch * (_LARGE_RADIUS if counter.large else _FIGURE_RADIUS)

    def _tag_size(self, counter: Counter) -> float:
        """Return the largest type size at which a counter holds its tag."""
        ems = max(0.9, self.style.fonts.width(counter.tag, "bold", 1))
        return self._radius(counter) * min(1.55, 1.75 / ems)

    def shows_tag(self, counter: Counter) -> bool:
        """Whether a figure's tag is written on it. The fallen have a cross there, and some are too small."""
        return not counter.fallen and self._tag_size(counter) >= SMALLEST_TYPE

    def counter(self, at: complex, counter: Counter) -> Iterator[Mark]:
        """Draw a figure: a solid disc for the first side and a hollow square for the second."""
        x, y, colour, half = at.real, at.imag, self.colours[counter.side], self._radius(counter)
        solid = not counter.side and not counter.fallen
        edge, line = (mix(WHITE, colour, 0.55), 0.5) if counter.fallen else (colour, 0.9)
        if counter.side:
            yield Rect(x - half * 0.9, y - half * 0.9, half * 1.8, half * 1.8, WHITE, edge, line)
        else:
            yield Circle(x, y, half, colour, WHITE, 0.4) if solid else Circle(x, y, half, WHITE, edge, line)
        if counter.fallen:
            arm = half * 0.62
            yield rule(x - arm, y - arm, x + arm, y + arm, INK, self.inch * 0.13)
            yield rule(x - arm, y + arm, x + arm, y - arm, INK, self.inch * 0.13)
        elif self.shows_tag(counter):
            size, ink = self._tag_size(counter), WHITE if solid else colour
            yield text_run(
                x,
                y + size * 0.34,
                counter.tag,
                self.style,
                size=size,
                weight="bold",
                colour=ink,
                align="centre",
            )

    def fight(self, at: complex) -> Mark:
        """Draw the star that lies under figures in melee."""
        turn = cmath.rect(1, math.pi / _STAR_POINTS)
        tips = (at + turn**n * self.inch * (0.8 if n % 2 else 1.45) for n in range(2 * _STAR_POINTS))
        return Poly(as_points(tips), WHITE if self.style.saver else _STAR_FILL, INK, 0.5)

    def track(self, start: complex, end: complex, side: int, kind: str) -> Iterator[Mark]:
        """Draw a move or a charge as a broad arrow, and fire as a thin, curved one."""
        if abs(end - start) < self.inch:
            return
        colour = self.colours[side]
        if kind == "move":
            fill = WHITE if side or self.style.saver else mix(WHITE, colour, 0.3)
            yield self._broad_arrow(start, end, 0.2, fill, mix(WHITE, colour, 0.65))
            yield Circle(start.real, start.imag, self.inch * 0.3, fill, mix(WHITE, colour, 0.65), 0.6)
        elif kind == "charge":
            yield self._broad_arrow(start, end, 0.24, colour, WHITE)
            yield Circle(start.real, start.imag, self.inch * 0.33, WHITE if side else colour, colour, 0.9)
        else:
            reach = abs(end - start) - self.inch * _HEAD_GAP - _HEAD_LENGTHS[kind]
            path = as_points(along_fire(start, end, reach * n / _BOW_STEPS) for n in range(_BOW_STEPS + 1))
            if kind == "shot":
                yield Poly(path, None, mix(WHITE, colour, 0.75), 0.6, closed=False, dash=(1.2, 2.2))
            else:
                yield Poly(path, None, WHITE, 3, closed=False)  # It parts two lines that cross.
                layers = ((colour, 1.8), (WHITE, 0.8)) if side else ((colour, 1.2),)
                yield from (Poly(path, None, ink, line, closed=False) for ink, line in layers)
            yield from self.head(start, end, side, kind)

    def head(self, start: complex, end: complex, side: int, kind: str) -> Iterator[Mark]:
        """Draw the head of an arrow of fire. That of a kill is drawn again, over any figure in the way."""
        if abs(end - start) >= self.inch:
            reach, colour = abs(end - start) - self.inch * _HEAD_GAP, self.colours[side]
            tip, neck = along_fire(start, end, reach), along_fire(start, end, reach - _HEAD_LENGTHS[kind])
            barb = (tip - neck) * 0.4j
            corners = as_points((tip, neck + barb, neck - barb))
            yield Poly(corners, WHITE, WHITE, 1.8)
            yield Poly(corners, WHITE if side else colour, colour, 0.7)

    def _broad_arrow(self, start: complex, end: complex, half_width: float, fill: str, edge: str) -> Mark:
        inch = (end - start) / abs(end - start) * self.inch
        tip = end - inch * _FIGURE_RADIUS
        neck = tip - inch * min(0.95, abs(tip - start) / self.inch)
        shaft, barb = inch * half_width * 1j, inch * 0.6j
        outline = (start + shaft, neck + shaft, neck + barb, tip, neck - barb, neck - shaft, start - shaft)
        return Poly(as_points(outline), fill, edge, 0.6)


def along_fire(start: complex, end: complex, distance: float) -> complex:
    """Return the point that lies this far along the curve of an arrow of fire."""
    length = abs(end - start)
    share, aside = max(0, distance) / length, (end - start) / length * 1j * min(_BOW * length, _MOST_BOW)
    return start + (end - start) * share + aside * 4 * share * (1 - share)
