"""Draws the key under a map of a played game: a sample of each sign, before its words."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.core.appearance.colours import WHITE, legible_on_white
from kitgen.core.document.maps import Counter, TableMap
from kitgen.core.play.battlefield import TERRAIN, Area
from kitgen.printing.boxes import Box, Mark, Placed, Poly
from kitgen.printing.drawings.play_signs import PlaySigns
from kitgen.printing.drawings.terrain import terrain_marks
from kitgen.printing.style import INK, Style
from kitgen.printing.text.lines import text_run

# In points.
_INCH = 8
_ARROW_WIDTH = 26
_TERRAIN_WIDTH = 16
_AFTER_A_SAMPLE = 3
_BETWEEN_ENTRIES = 11


class _Entry(NamedTuple):
    sample: Box
    words: str
    length: float
    """The width of the words."""


def map_key_box(block: TableMap, style: Style, width: float) -> Box:
    """Draw a map's key in as many columns as fit. Terrain starts a line of its own."""
    signs = PlaySigns(style, [legible_on_white(side.colour) for side in block.sides], _INCH)
    entries = [
        _Entry(
            _sample(sign, signs),
            words,
            style.fonts.width(style.fonts.printable(words), "regular", style.small),
        )
        for sign, words in block.key
    ]
    terrain = next((at for at, (sign, _) in enumerate(block.key) if sign in TERRAIN), 0)
    groups = entries[:terrain], entries[terrain:]
    for count in range(max(map(len, groups)), 0, -1):
        lines = [group[at : at + count] for group in groups for at in range(0, len(group), count)]
        columns = [_column_widths([line[at] for line in lines if at < len(line)]) for at in range(count)]
        if sum(whole for _, whole in columns) - _BETWEEN_ENTRIES <= width:
            break
    pitch, marks = style.small * 1.7, list[Mark]()
    for number, line in enumerate(lines):
        x, y = 0.0, pitch * (number + 0.7)
        for entry, (samples, whole) in zip(line, columns, strict=False):
            marks.append(Placed(x + (samples - entry.sample.width) / 2, y, entry.sample))
            left = x + samples + _AFTER_A_SAMPLE
            marks.append(text_run(left, y + style.small * 0.33, entry.words, style, size=style.small))
            x += whole
    return Box(width, pitch * (len(lines) + 0.2), marks)


def _column_widths(entries: list[_Entry]) -> tuple[float, float]:
    """Return the width of a column's samples, and of the whole column with the space after it."""
    samples = max(entry.sample.width for entry in entries)
    return samples, samples + _AFTER_A_SAMPLE + max(entry.length for entry in entries) + _BETWEEN_ENTRIES


def _sample(sign: str, signs: PlaySigns) -> Box:
    """Draw a sample of a sign, centred on the line y = 0."""
    if sign in TERRAIN:
        depth = 0 if sign == "wall" else _INCH + 1
        frame = Area(0, -depth / 2, _TERRAIN_WIDTH, depth)
        return Box(_TERRAIN_WIDTH, 0, list(terrain_marks(sign, frame, signs.style, _INCH / 2, quiet=True)))
    if sign in ("move", "charge", "shot", "kill"):
        return Box(_ARROW_WIDTH, 0, list(signs.track(2, _ARROW_WIDTH + _INCH / 2, 0, sign)))
    return Box(_INCH + 2, 0, list(_small_sample(sign, signs, _INCH / 2 + 1)))


def _small_sample(sign: str, signs: PlaySigns, middle: float) -> Iterator[Mark]:
    if sign == "fight":
        yield PlaySigns(signs.style, signs.colours, _INCH / 2).fight(middle)
    elif sign == "marker":
        yield Poly(((0, 0), (middle, -middle), (2 * middle, 0), (middle, middle)), WHITE, INK, 0.9)
    else:
        yield from signs.counter(middle, Counter((0, 0), 0, fallen=True))
