"""The small picture beside a weapon's name. Each is drawn about 60 by 33, facing right."""

from collections.abc import Callable
from functools import cache, lru_cache

from kitgen.core.appearance.colours import WHITE
from kitgen.printing.art.layers import Picture, bar, cut, disc, moved, seam, solid
from kitgen.printing.art.stencils import stencil
from kitgen.printing.boxes import Box, Outline, Shape

_PICTURES: dict[str, Callable[[], Picture]] = {
    "rifle": lambda: (
        solid("0,9 14,8 17,5 20,0 34,0 37,5 49,5 51,8 60,8 60,12 51,12 48,16 37,16 40,27 33,29 30,17 25,17 "
              "22,27 16,26 18,16 13,16 3,22 0,22")
        + cut("22,3 32,3 33,6 21,6")
    ),
    "repeater": lambda: (
        solid("0,9 5,6 9,6 12,0 25,0 28,6 31,6 31,22 26,22 26,30 23,33 11,33 11,22 0,22",
              "30,7 60,7 60,10.4 30,10.4", "30,12.4 60,12.4 60,15.8 30,15.8",
              "30,17.8 60,17.8 60,21.2 30,21.2", "50,5 55,5 55,23 50,23")
        + cut("14,3 23,3 24.5,6.5 12.5,6.5") + seam("10,23 27,23", width=2)
    ),
    "grenade": lambda: (
        solid("5,8 15,8 ~20,12 20,20 ~20,30 14,33 6,33 ~0,30 0,20 ~0,12 5,8")
        + seam("-1,16 21,16", "-1,24.5 21,24.5", "10,9 10,34", width=1.8)
        + solid("6,0 17,0 24,8 27,23 24,24 21,10 16,4.5 14,4.5 14,6.5 6,6.5", disc(0, 4.5, 4.5))
        + cut(disc(0, 4.5, 2.3))
    ),
    "sniper": lambda: solid(
        "0,11 11,10 14,9 40,9 41,10 55,10 55,8.5 62,8.5 62,14 55,14 55,12.8 41,12.8 38,15 28,15 28,20 23,20 "
        "23,15 19,15 16,23 12,22 13,16 3,21 0,21",
        "13,1 18,2 27,2 34,0 34,7 27,6 26,6 26,10 20,10 20,6 18,6 13,7",
        "39,12 42,12 48,24 45,24",
    ),
    "cannon": lambda: (
        solid("0,3 8,5 44,5 47,2 51,2 51,18 47,18 44,15 36,15 35,24 30,24 30,15 23,15 21,27 15,27 16,15 "
              "8,15 0,17",
              "53,4 ~59,6 62,10 ~59,14 53,16", "22,0 32,0 34,6 22,6")
        + seam("10,3 10,17", width=2)
    ),
    "heavy_cannon": lambda: (
        moved(solid("0,-5 16,-5 16,-3.2 32,-3.2 33,-5.6 42,-5.6 42,5.6 33,5.6 32,3.2 16,3.2 16,5 0,5"),
              22, 14, turn=-12)
        + solid("0,15 6,6 24,6 32,14 32,20 29,24 3,24", "3,26.4 31,26.4 37,33 -2,33")
        + cut("9,11 20,11 23,14.4 7,14.4")
    ),
    "flame": lambda: (
        solid("0,12 9,12 14,9 14,24 9,21 0,21",
              "17,16 ~26,2 45,0 ~39,4 39,7 ~49,4 57,8 ~50,10 49,13 ~56,14 61,20 ~53,19 48,23 ~49,27 54,30 "
              "~30,36 17,16")
        + cut("23,16.5 ~29,10 37,11 34,14 ~39,15 43,18 ~37,19 35,20 38,24 ~28,24 23,16.5")
    ),
    "mortar": lambda: (
        moved(solid("0,-4.5 26,-4.5 26,-6 32,-6 32,6 26,6 26,4.5 0,4.5"), 8, 28, turn=-48)
        + solid("0,33 3,27 17,27 20,33", "20,16 23,14 34,30 38,30 38,33 31,33")
    ),
    "rocket": lambda: moved(
        solid("14,-5 44,-5 44,5 14,5", "46,-5 ~56,-5 63,0 ~56,5 46,5", "14,-4 10,-13 17,-13 28,-4",
              "14,4 10,13 17,13 28,4", "11,-3.4 11,3.4 3,5 5,2 -3,0 5,-2 3,-5"),
        turn=-18,
    ),
    "bow": lambda: (
        solid("20,-4 23,-4 ~52,16.5 23,37 20,37 ~44,16.5 20,-4",
              "45,10.5 58,16.5 45,22.5")
        + bar(2.8, "1,16.5 46,16.5") + bar(1.8, "21.4,-3 4,16.5 21.4,36")
    ),
    "axe": lambda: moved(
        solid("0,-2.4 54,-2.4 58,0 54,2.4 0,2.4", "40,-2 44,-11 48,-2",
              "40,2 48,2 ~49,9 58,12 ~45,26 29,14 ~39,10 40,2"),
        turn=-24,
    ),
    "claw": lambda: tuple(
        layer for x in (0, 14, 28) for layer in moved(solid("8,0 17,1 ~21,20 0,34 ~12,18 8,0"), x)
    ),
    "melee": lambda: moved(
        solid("0,-3.5 4,-3.5 5,-2 13,-2 13,-8 17,-10 17,10 13,8 13,2 5,2 4,3.5 0,3.5",
              "19,-4.5 52,-4.5 63,0 52,4.5 19,4.5") + seam("23,0 44,0", width=1.8),
        turn=-20,
    ),
}  # fmt: skip


@lru_cache(maxsize=256)
def weapon_icon(name: str, width: float, height: float, colour: str) -> Box:
    """Draw the named icon for a white ground, centred in a box of this size and as large as fits."""
    shape = _icon_shape(name)
    scale = min(width / shape.width, height / shape.height)
    x, y = (width - shape.width * scale) / 2, (height - shape.height * scale) / 2
    return Box(width, height, (Outline(x, y, shape, scale, colour, WHITE),))


@cache
def _icon_shape(name: str) -> Shape:
    return stencil(_PICTURES[name]())
