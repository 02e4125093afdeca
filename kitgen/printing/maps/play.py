"""Draws a turn of a played game on its map: the moves, fire and fights, and the figures with their tags."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator

from kitgen.core.document.maps import TableMap
from kitgen.core.play.battlefield import Area, Spot
from kitgen.printing.boxes import Mark
from kitgen.printing.maps.geometry import square
from kitgen.printing.maps.labels import Labels
from kitgen.printing.maps.play_signs import PlaySigns, along_fire

_TRACK_ORDER = ("move", "shot", "charge", "kill")
_LONG_FIRE = 12
"""In inches. A longer arrow says who fired, since it is hard to follow at a glance."""
_TAG_REACH = 4
"""In inches. A figure with no tag of its own gets one beside it, unless its unit's is this near."""


def play_marks(
    block: TableMap, signs: PlaySigns, labels: Labels, at: Callable[[Spot], complex], table: Area
) -> Iterator[Mark]:
    """Yield the marks of play, from the bottom layer up. `at` gives a spot's place on the page."""
    inch = signs.inch

    def label(centres: Iterable[complex], text: str, side: int) -> Iterator[Mark]:
        if centre := labels.clearest(centres, text, table):
            yield from labels.draw(centre, text, signs.colours[side])

    yield from (signs.fight(at(fight)) for fight in block.fights)
    for track in sorted(block.tracks, key=lambda track: _TRACK_ORDER.index(track.kind)):
        yield from signs.track(at(track.start), at(track.end), track.side, track.kind)
        if track.kind != "shot" and (way := at(track.end) - at(track.start)):
            labels.taken.append(square(at(track.end) - way / abs(way) * inch, inch / 3))
    for counter in sorted(block.counters, key=lambda counter: (not counter.fallen, not counter.large)):
        yield from signs.counter(at(counter.at), counter)
        labels.taken.append(square(at(counter.at), inch / 2))
        if signs.shows_tag(counter):
            labels.written.append(labels.taken[-1])
    kills = [track for track in block.tracks if track.kind == "kill"]
    for track in kills:
        yield from signs.head(at(track.start), at(track.end), track.side, track.kind)
    named = [counter for counter in block.counters if signs.shows_tag(counter)]
    for counter in block.counters:
        if not any(one.tag == counter.tag and math.dist(one.at, counter.at) < _TAG_REACH for one in named):
            named.append(counter)
            yield from label(_places_round(at(counter.at), labels.size, inch), counter.tag, counter.side)
    for track in kills:
        start, end = at(track.start), at(track.end)
        if (length := abs(end - start)) > _LONG_FIRE * inch:
            backs = (inch * 2 + labels.size * 1.4 * step for step in range(1, 8))
            yield from label(
                (along_fire(start, end, length - back) for back in backs), track.label, track.side
            )


def _places_round(figure: complex, type_size: float, inch: float) -> Iterator[complex]:
    """Yield the places to try for a figure's tag, the nearest first."""
    for inches in (0.6, 1.3, 2.2):
        for eighth in (0, 4, 2, 6, 1, 7, 3, 5):
            yield figure - 1j * cmath.rect(type_size * 0.6 + inch * inches, eighth * math.pi / 4)
