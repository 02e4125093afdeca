"""The picture on a card that has no photo."""

from collections.abc import Callable
from functools import cache, lru_cache

from kitgen.printing.art import creatures, infantry, machines
from kitgen.printing.art.layers import Picture, moved
from kitgen.printing.art.stencils import stencil
from kitgen.printing.boxes import Box, Outline, Shape

_LINE = 0.55
_PICTURES: dict[str, Callable[[], Picture]] = {
    "trooper": infantry.trooper,
    "squad": infantry.squad,
    "leader": infantry.leader,
    "gunner": infantry.gunner,
    "sniper": infantry.sniper,
    "heavy": infantry.heavy,
    "grenadier": infantry.grenadier,
    "levy": infantry.levy,
    "warrior": infantry.warrior,
    "knight": infantry.knight,
    "medic": infantry.medic,
    "beast": creatures.beast,
    "cavalry": creatures.cavalry,
    "swarm": creatures.swarm,
    "monster": creatures.monster,
    "dragon": creatures.dragon,
    "walker": machines.walker,
    "buggy": machines.buggy,
    "skimmer": machines.skimmer,
    "tank": machines.tank,
    "artillery": machines.artillery,
    "flyer": machines.flyer,
    "robot": machines.robot,
}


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
    return stencil(moved(_PICTURES[name](), flip=True), for_strokes=outline)
