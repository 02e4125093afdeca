"""The picture on a card that has no photo."""

from functools import cache, lru_cache

from kitgen.printing.art import infantry
from kitgen.printing.art.layers import moved
from kitgen.printing.art.stencils import stencil
from kitgen.printing.boxes import Box, Outline, Shape

_LINE = 0.55


@lru_cache(maxsize=1024)
def silhouette(name: str, width: float, height: float, colour: str, *, outline: bool = False) -> Box:
    """As large as fits, standing in the bottom right corner and facing left. `outline` is strokes only."""
    shape = _shape(name, outline)
    inset = _LINE / 2 if outline else 0
    scale = min((width - 2 * inset) / shape.width, (height - 2 * inset) / shape.height)
    if scale <= 0:
        return Box(width, height)
    x, y = width - inset - shape.width * scale, height - inset - shape.height * scale
    fill, stroke = (None, colour) if outline else (colour, None)
    return Box(width, height, (Outline(x, y, shape, scale, fill, stroke, _LINE),))


def aspect(name: str) -> float:
    """Its width over its height."""
    shape = _shape(name, False)
    return shape.width / shape.height


@cache
def _shape(name: str, outline: bool) -> Shape:
    return stencil(moved(infantry.trooper(), flip=True), for_strokes=outline)
