"""The refusal of a font that cannot be put into a PDF."""

from pathlib import Path

from kitgen.core.problems import KitgenError, Place, refusal


def unusable_font(path: Path) -> KitgenError:
    cause = "this font cannot be used: it is damaged, or has pictures in place of outlines"
    return refusal(Place(str(path)), cause, "Name another .ttf, .otf or .ttc file.")
