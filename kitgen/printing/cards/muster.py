"""The picture that takes up a card's spare room: its figures in a rank, or its photo."""

from functools import lru_cache

from kitgen.core.appearance.colours import WHITE, mix
from kitgen.core.document.blocks import Card
from kitgen.printing.art.silhouettes import aspect, silhouette
from kitgen.printing.boxes import Box, Photo, Placed
from kitgen.printing.style import Style

_LEAST_HEIGHT = 19
_LEAST_PHOTO = 0.36
"""Of its width. A lower photo would be a slice."""
_STEP = 4
"""Heights go up in steps, so that many cards share one drawing."""
_OVERLAP = 0.74


def has_room_for_photo(card: Card, width: float, height: float) -> bool:
    return card.photo is not None and height >= width * _LEAST_PHOTO


def muster(card: Card, style: Style, width: float, height: float, *, photo: bool = False) -> Box:
    if photo and card.photo:
        return Box(width, height, [Photo(0, 0, width, height, card.photo)])
    return (
        _rank(card.front.figures, style, width, height // _STEP * _STEP)
        if height >= _LEAST_HEIGHT
        else Box(width, 0)
    )


@lru_cache(maxsize=512)
def _rank(names: tuple[str, ...], style: Style, width: float, height: float) -> Box:
    """All of them, unless they would be too small to make out."""
    while len(names) > 1 and width / _length(names) < _LEAST_HEIGHT * 0.85:
        names = names[:-1]
    tall = min(height, int(width / _length(names)))
    x, colour = (width - _length(names) * tall) / 2, mix(WHITE, style.accent, 0.5 if style.saver else 0.3)
    marks = []
    for name in names:
        wide = aspect(name) * tall
        marks.append(Placed(x, 0, silhouette(name, wide, tall, colour, outline=style.saver)))
        x += wide * _OVERLAP if aspect(name) < 1.2 else wide
    return Box(width, tall, marks)


def _length(names: tuple[str, ...]) -> float:
    """Of the rank, in heights. Figures on foot stand close, each gun over the next one's shoulder."""
    return sum(aspect(name) * (_OVERLAP if aspect(name) < 1.2 else 1) for name in names[:-1]) + aspect(
        names[-1]
    )
