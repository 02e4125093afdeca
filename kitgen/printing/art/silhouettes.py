"""Draws the picture on a card that has no photo."""

from collections.abc import Callable
from functools import cache, lru_cache

from kitgen.core.appearance.colours import WHITE
from kitgen.printing.art import creatures, fantasy, infantry, machines, specialists
from kitgen.printing.art.layers import Picture, moved
from kitgen.printing.art.stencils import stencil
from kitgen.printing.boxes import Box, Outline, Shape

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
    "flamer": specialists.flamer,
    "standard": specialists.standard,
    "jumper": specialists.jumper,
    "crew": specialists.crew,
    "biker": specialists.biker,
    "swordsman": fantasy.swordsman,
    "spearman": fantasy.spearman,
    "archer": fantasy.archer,
    "robed": fantasy.robed,
    "brute": fantasy.brute,
    "flier": fantasy.flier,
    "rider": creatures.rider,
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
def silhouette(
    name: str, width: float, height: float, colour: str, ground: str = WHITE, *, outline: bool = False
) -> Box:
    """Draw the named silhouette as large as fits, facing left in the box's bottom right corner.

    `outline` draws lines only. Details are painted in `ground`, which should be the colour behind it.
    """
    shape = _left_facing_shape(name, outline)
    scale = min(width / shape.width, height / shape.height)
    if scale <= 0:
        return Box(width, height)
    x, y = width - shape.width * scale, height - shape.height * scale
    return Box(width, height, (Outline(x, y, shape, scale, colour, ground),))


def aspect_ratio(name: str) -> float:
    """Return a silhouette's width over its height."""
    shape = _left_facing_shape(name, False)
    return shape.width / shape.height


@cache
def _left_facing_shape(name: str, outline: bool) -> Shape:
    return stencil(moved(_PICTURES[name](), flip=True), in_lines=outline)
