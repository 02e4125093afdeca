"""How a side is told apart on paper: by colour, and by a symbol that survives greyscale."""

import zlib
from dataclasses import dataclass, replace

from kitgen.core.appearance.colours import channels
from kitgen.core.appearance.icons import PATTERNS
from kitgen.core.appearance.pictures import PictureFile

SYMBOLS = (
    "star", "bolt", "chevrons", "crown", "cross", "moon",
    "sun", "arrow", "tower", "hourglass", "claws", "eye",
)  # fmt: skip
FRAMES = ("shield", "roundel", "banner")
_COLOURS = ("#1d4f91", "#a3202a", "#25693a", "#63348f", "#0f6672", "#8a4b12", "#8c2a62", "#46505e")
_NEAREST_COLOURS = 0.25


@dataclass(frozen=True, slots=True)
class Faction:
    name: str
    colour: str
    symbol: str
    frame: str
    pattern: str
    emblem: PictureFile | None = None


def faction(
    name: str, colour: str | None = None, symbol: str | None = None, emblem: PictureFile | None = None
) -> Faction:
    """What is not chosen follows from the name, so that a reprint matches the first print."""
    rest, symbol_index = divmod(zlib.crc32(name.encode(errors="replace")), len(SYMBOLS))
    rest, frame_index = divmod(rest, len(FRAMES))
    rest, colour_index = divmod(rest, len(_COLOURS))
    colour, pattern = colour or _COLOURS[colour_index], PATTERNS[rest % len(PATTERNS)]
    return Faction(name, colour, symbol or SYMBOLS[symbol_index], FRAMES[frame_index], pattern, emblem)


def apart(first: Faction, second: Faction) -> tuple[Faction, Faction]:
    """The two sides of a game, the second altered wherever it could be taken for the first."""
    if first.name == second.name:
        first, second = replace(first, name=f"{first.name} 1"), replace(second, name=f"{second.name} 2")
    if first.symbol == second.symbol:
        frame = FRAMES[FRAMES.index(first.frame) - 1]
        second = replace(second, symbol=SYMBOLS[SYMBOLS.index(first.symbol) - 1], frame=frame)
    if first.pattern == second.pattern:
        second = replace(second, pattern=PATTERNS[PATTERNS.index(first.pattern) - 1])
    if first.emblem == second.emblem:
        second = replace(second, emblem=None)
    if _distance(first.colour, second.colour) < _NEAREST_COLOURS:
        second = replace(second, colour=max(_COLOURS, key=lambda colour: _distance(colour, first.colour)))
    return first, second


def _distance(one: str, other: str) -> float:
    return sum(abs(a - b) for a, b in zip(channels(one), channels(other), strict=True))
