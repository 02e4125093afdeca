"""Draws the goal of a breakthrough."""

from collections.abc import Iterator

from kitgen.core.appearance.colours import WHITE, mix
from kitgen.core.play.battlefield import Area
from kitgen.printing.boxes import Mark, Rect, rule
from kitgen.printing.maps.geometry import shrunk

GOAL_COLOUR = "#6b4300"
_GOAL_BAND = "#ffc933"
_GOAL_HATCH_PITCH = 7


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
    yield Rect(*shrunk(frame, line * 2.2), None, _GOAL_BAND, line * 2)
    yield Rect(*shrunk(frame, line * 1.2), None, GOAL_COLOUR, line)
