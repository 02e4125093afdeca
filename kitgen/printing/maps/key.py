"""Draws a map's key: a sample of each sign and each kind of terrain, before its words."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.core.appearance.colours import WHITE, legible_on_white
from kitgen.core.document.maps import Counter, TableMap
from kitgen.printing.boxes import Box, Mark, Placed, Poly
from kitgen.printing.maps.play_signs import PlaySigns
from kitgen.printing.maps.sketch import Look
from kitgen.printing.maps.terrain import corner_mark, terrain_sample
from kitgen.printing.style import INK, Style
from kitgen.printing.text.lines import ellipsized, text_run

# In points.
_INCH = 8
_ARROW_WIDTH = 26
_TERRAIN_WIDTH = 22
_TERRAIN_HEIGHT = 13
_TERRAIN_INCH = 5
_AFTER_A_SAMPLE = 3
_BETWEEN_ENTRIES = 11


class _Entry(NamedTuple):
    sample: Box
    words: str
    length: float
    """The width of the words."""


def map_key_box(block: TableMap, style: Style, width: float, *, one_column: bool = False) -> Box:
    """Draw a map's key in as few lines as fit, and no wider than it needs.

    On the map of a game, terrain starts a line of its own.
    """
    signs = PlaySigns(style, [legible_on_white(side.colour) for side in block.sides], _INCH)
    look = Look(_TERRAIN_INCH, style.saver, quiet=bool(block.counters))

    def entry_for(sample: Box, words: str) -> _Entry:
        words = ellipsized(words, style, max(width / 2, width - _ARROW_WIDTH - _AFTER_A_SAMPLE), style.small)
        return _Entry(sample, words, style.fonts.width(words, "regular", style.small))

    def swatch(kind: str) -> Box:
        sample = terrain_sample(kind, block.field, _TERRAIN_WIDTH, _TERRAIN_HEIGHT, look)
        return Box(_TERRAIN_WIDTH, 0, [Placed(0, -_TERRAIN_HEIGHT / 2, sample)])

    terrain = [entry_for(swatch(kind), words) for kind, words in block.terrain_key]
    others = [
        entry_for(_sample(sign, signs, hollow=look.saver or look.quiet), words) for sign, words in block.key
    ]
    groups = (others, terrain) if block.tracks else (terrain + others,)
    longest = max(map(len, groups))
    evenly_filled = dict.fromkeys(math.ceil(longest / lines) for lines in range(1, longest + 1))
    for count in (1,) if one_column else evenly_filled:
        lines = [group[at : at + count] for group in groups for at in range(0, len(group), count)]
        columns = [_column_widths([line[at] for line in lines if at < len(line)]) for at in range(count)]
        if (needed := sum(whole for _, whole in columns) - _BETWEEN_ENTRIES) <= width:
            break
    pitch, marks = max(style.small * 1.7, _TERRAIN_HEIGHT + 3), list[Mark]()
    for number, line in enumerate(lines):
        x, y = 0.0, pitch * (number + 0.7)
        for entry, (samples, whole) in zip(line, columns, strict=False):
            marks.append(Placed(x + (samples - entry.sample.width) / 2, y, entry.sample))
            left = x + samples + _AFTER_A_SAMPLE
            marks.append(text_run(left, y + style.small * 0.33, entry.words, style, size=style.small))
            x += whole
    return Box(needed, pitch * (len(lines) + 0.2), marks)


def _column_widths(entries: list[_Entry]) -> tuple[float, float]:
    """Return the width of a column's samples, and of the whole column with the space after it."""
    samples = max(entry.sample.width for entry in entries)
    return samples, samples + _AFTER_A_SAMPLE + max(entry.length for entry in entries) + _BETWEEN_ENTRIES


def _sample(sign: str, signs: PlaySigns, *, hollow: bool) -> Box:
    """Draw a sample of a sign, centred on the line y = 0. `hollow` says how the map draws its markers."""
    if sign in ("move", "charge", "shot", "kill"):
        return Box(_ARROW_WIDTH, 0, list(signs.track(2, _ARROW_WIDTH + _INCH / 2, 0, sign)))
    return Box(_INCH + 2, 0, list(_small_sample(sign, signs, _INCH / 2 + 1, hollow)))


def _small_sample(sign: str, signs: PlaySigns, middle: float, hollow: bool) -> Iterator[Mark]:
    if sign == "fight":
        yield PlaySigns(signs.style, signs.colours, _INCH / 2).fight(middle)
    elif sign == "corner":
        yield corner_mark(middle - 2, 2)
    elif sign == "marker":
        yield Poly(
            ((0, 0), (middle, -middle), (2 * middle, 0), (middle, middle)), WHITE if hollow else INK, INK, 0.9
        )
    else:
        yield from signs.counter(middle, Counter((0, 0), 0, fallen=True))
