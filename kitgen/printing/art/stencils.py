"""A picture's layers merged into one shape, whose cut-outs let any ground show through."""

import pyclipper

from kitgen.printing.art.layers import Layer, Path, Picture
from kitgen.printing.boxes import Point, Shape

GRID = 40
"""Steps of a shape's grid in one unit of a picture."""
_HAIR = 2
_SPECK = 0.9 * GRID**2
"""The area under which a scrap or a hole would print as dirt."""

Contours = list[list[tuple[int, int]]]


def stencil(picture: Picture, *, for_strokes: bool = False) -> Shape:
    """Trimmed to its ink. `for_strokes` closes the gaps, so that each is stroked as one line."""
    contours = [one for one in _merged(picture, for_strokes) if _worth_printing(one, for_strokes)]
    left, top = (min(point[axis] for contour in contours for point in contour) for axis in (0, 1))
    return _shape([[(x - left, y - top) for x, y in contour] for contour in contours])


def cropped(picture: Picture, width: float, height: float) -> Shape:
    """The part between the origin and (width, height)."""
    right, bottom = int(width * GRID), int(height * GRID)
    frame = [[(0, 0), (right, 0), (right, bottom), (0, bottom)]]
    return _shape(_combine(_merged(picture, False), frame, pyclipper.CT_INTERSECTION))


def _worth_printing(contour: list[tuple[int, int]], for_strokes: bool) -> bool:
    area: float = pyclipper.Area(contour)
    return abs(area) > _SPECK or (for_strokes and area < 0)


def _shape(contours: Contours) -> Shape:
    width, height = (max((point[axis] for one in contours for point in one), default=0) for axis in (0, 1))
    return Shape(width, height, tuple(tuple((x, y) for x, y in contour) for contour in contours))


def _merged(picture: Picture, for_strokes: bool) -> Contours:
    ink: Contours = []
    for layer in picture:
        gap = _HAIR if for_strokes else layer.width * GRID
        if layer.kind == "seam":
            ink = _combine(ink, _widened(layer, gap), pyclipper.CT_DIFFERENCE)
        elif layer.kind == "bar":
            ink = _combine(ink, _widened(layer, layer.width * GRID), pyclipper.CT_UNION)
        elif layer.kind == "cut":
            ink = _combine(ink, _areas(layer), pyclipper.CT_DIFFERENCE)
        else:
            areas = _areas(layer)
            if layer.kind == "over":
                ink = _combine(ink, _offset(areas, gap, pyclipper.ET_CLOSEDPOLYGON), pyclipper.CT_DIFFERENCE)
            ink = _combine(ink, areas, pyclipper.CT_UNION)
    return ink


def _on_grid(path: Path) -> list[tuple[int, int]]:
    def snap(point: Point) -> tuple[int, int]:
        return round(point[0] * GRID), round(point[1] * GRID)

    return list(map(snap, path))


def _areas(layer: Layer) -> Contours:
    """All wound the same way, so that overlaps do not cancel."""
    return [path if pyclipper.Orientation(path) else path[::-1] for path in map(_on_grid, layer.paths)]


def _widened(layer: Layer, width: float) -> Contours:
    return _offset(list(map(_on_grid, layer.paths)), width / 2, pyclipper.ET_OPENBUTT)


def _offset(contours: Contours, distance: float, ends: int) -> Contours:
    offset = pyclipper.PyclipperOffset()
    offset.AddPaths(contours, pyclipper.JT_MITER, ends)
    return list(offset.Execute(distance))


def _combine(ink: Contours, other: Contours, how: int) -> Contours:
    if not ink and how != pyclipper.CT_UNION:
        return []
    clipper = pyclipper.Pyclipper()
    if ink:
        clipper.AddPaths(ink, pyclipper.PT_SUBJECT)
    try:
        clipper.AddPaths(other, pyclipper.PT_CLIP)
    except pyclipper.ClipperException:  # `other` has no area.
        return [] if how == pyclipper.CT_INTERSECTION else ink
    return list(clipper.Execute(how, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))
