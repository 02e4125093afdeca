"""Draws each kind of terrain on a map, and the goal of a breakthrough."""

from collections.abc import Iterator

from kitgen.core.appearance.colours import WHITE, mix
from kitgen.core.play.battlefield import Area
from kitgen.printing.boxes import Circle, Mark, Point, Poly, Rect, rule
from kitgen.printing.style import INK, Style

_FILL_AND_LINE = {
    "wood": ("#d3e6cb", "#3d6b35"),
    "rough": ("#efe8d6", "#7a6a45"),
    "hill": ("#f3e2c6", "#8d6230"),
    "road": ("#eceae6", "#77736b"),
    "building": ("#dcdfe4", INK),
    "bunker": ("#b9bec7", INK),
    "wall": (INK, INK),
}
GOAL_COLOUR = "#6b4300"
_GOAL_BAND = "#ffc933"
_GOAL_HATCH_PITCH = 7


def terrain_marks(kind: str, frame: Area, style: Style, scale: float, *, quiet: bool) -> Iterator[Mark]:
    """Draw a piece of terrain in `frame`, which is in points with y running down.

    `quiet` makes its pattern paler, for a map with figures on it.
    """
    fill, line = _FILL_AND_LINE[kind]
    fill, pattern = WHITE if style.saver else fill, mix(WHITE, line, 0.4 if quiet else 0.85)
    x, y, width, height = frame
    narrowest = min(width, height)
    if kind == "wall":
        yield rule(x, y, x + width, y + height, INK, min(2.4, max(1.3, scale * 0.4)))
    elif kind == "road":
        yield Rect(*frame, fill, pattern, 0.4)
        mid_x, mid_y = frame.centre
        ends = ((mid_x, y), (mid_x, y + height)) if height > width else ((x, mid_y), (x + width, mid_y))
        yield Poly(ends, None, pattern, 0.5, closed=False, dash=(3, 3))
    elif kind == "wood":
        yield Rect(*frame, fill, line, 0.6, min(scale, narrowest / 2))
        yield from (Circle(*at, 1.7, None, pattern, 0.5) for at in _staggered_points(frame, 7.5))
    elif kind == "rough":
        yield Rect(*frame, fill, line, 0.5, min(scale / 2, narrowest / 2), (1.5, 1.5))
        for at_x, at_y in _staggered_points(frame, 7):
            yield Poly(
                ((at_x - 1.3, at_y + 0.8), (at_x, at_y - 0.8), (at_x + 1.3, at_y + 0.8)),
                None,
                pattern,
                0.5,
                closed=False,
            )
    elif kind == "hill":
        yield Rect(*frame, fill, line, 0.6, narrowest * 0.3)
        for inset in (narrowest * 0.14, narrowest * 0.28):
            yield Rect(*_shrink_area(frame, inset), None, pattern, 0.45, (narrowest - 2 * inset) * 0.4)
    elif kind == "bunker":
        yield Rect(*frame, fill, line, 1.6)
        yield Rect(*_shrink_area(frame, min(2.6, narrowest / 4)), None, pattern, 0.5)
    else:
        yield Rect(*frame, fill, line, 0.9)
        yield rule(x, y, x + width, y + height, pattern, 0.4)
        yield rule(x, y + height, x + width, y, pattern, 0.4)


def goal_hatching(frame: Area, *, quiet: bool) -> Iterator[Mark]:
    """Fill the goal with slanting lines, which nothing else on a map has. `quiet` makes them paler."""
    colour = mix(WHITE, GOAL_COLOUR, 0.22 if quiet else 0.5)
    for reach in range(_GOAL_HATCH_PITCH, int(frame.width + frame.depth), _GOAL_HATCH_PITCH):
        across, down = min(reach, frame.width), min(reach, frame.depth)
        yield rule(
            frame.x + across, frame.y + reach - across, frame.x + reach - down, frame.y + down, colour, 0.5
        )


def goal_edge(frame: Area) -> Iterator[Mark]:
    """Draw the goal's border just inside it, so that a zone's edge on the same line still shows."""
    line = min(1.4, min(frame.width, frame.depth) / 10)
    yield Rect(*_shrink_area(frame, line * 2.2), None, _GOAL_BAND, line * 2)
    yield Rect(*_shrink_area(frame, line * 1.2), None, GOAL_COLOUR, line)


def _shrink_area(frame: Area, inset: float) -> Area:
    return Area(frame.x + inset, frame.y + inset, frame.width - 2 * inset, frame.depth - 2 * inset)


def _staggered_points(frame: Area, pitch: float) -> Iterator[Point]:
    """Yield points about `pitch` apart that cover the frame in staggered rows."""
    columns, rows = (max(1, int(length / pitch)) for length in (frame.width, frame.depth))
    for row in range(rows):
        stagger = row % 2 if columns > 1 else 0
        for column in range(columns - stagger):
            yield (
                frame.x + frame.width * (column + 0.5 + stagger / 2) / columns,
                frame.y + frame.depth * (row + 0.5) / rows,
            )
