"""What a font file says of itself, read without its outlines."""

from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont

_USE_BITS, _RESTRICTED, _WHOLE_ONLY, _BITMAPS_ONLY = 0x000E, 0x0002, 0x0100, 0x0200
"""Of `fsType`. Where several use bits are set, the most generous holds."""
_LEAST_CSS_WEIGHT = 10
"""Apple's older fonts have a weight axis on which 1 is regular."""


class WeightAxis(NamedTuple):
    lightest: float
    default: float
    heaviest: float

    def nearest(self, weight: int) -> float:
        wanted = self.default * weight / 400 if self.heaviest < _LEAST_CSS_WEIGHT else weight
        return min(max(wanted, self.lightest), self.heaviest)


class FontFacts(NamedTuple):
    weights: WeightAxis | None
    """Only a variable font has them."""
    forbids: str
    """What its maker does not allow, of the things that kitgen does."""


def read_facts(path: Path) -> FontFacts:
    with path.open("rb") as file:
        font = TTFont(file, fontNumber=0, lazy=True)
        axes = font["fvar"].axes if "fvar" in font else ()
        weights = (WeightAxis(a.minValue, a.defaultValue, a.maxValue) for a in axes if a.axisTag == "wght")
        # Raw, since old fonts have tables too short for fontTools.
        fs_type = int.from_bytes(font.getTableData("OS/2")[8:10]) if "OS/2" in font else 0
        return FontFacts(next(weights, None), _forbidden(fs_type))


def _forbidden(fs_type: int) -> str:
    if fs_type & _USE_BITS == _RESTRICTED:
        return "embedding it"
    if fs_type & _BITMAPS_ONLY:
        return "embedding its outlines"
    return "embedding only a part of it" if fs_type & _WHOLE_ONLY else ""
