"""Turns a table that was laid out with the attacker in the south to lie as the player's does."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kitgen.core.play.battlefield import Area, Battlefield, Objective, Terrain, Zone
from kitgen.jobs.scenarios.layout.areas import point, transposed
from kitgen.jobs.scenarios.layout.stage import Stage

_ORDER = ("river", "road", "building", "bunker", "ruins", "wood", "hill", "impassable", "crater", "rough")
"""The order in which a player would lay kinds out. Others follow, and walls come last."""


def battlefield_of(
    stage: Stage,
    pieces: Iterable[Terrain],
    marker_names: Sequence[str],
    *,
    width: int,
    mirrored: bool = False,
) -> Battlefield:
    """Return the map for a table that is `width` inches from west to east."""

    def turned(area: Area) -> Area:
        seen = area._replace(x=stage.table.width - area.east) if mirrored else area
        return seen if width == stage.table.width else transposed(seen)

    def turned_piece(piece: Terrain) -> Terrain:
        slants = piece.kind == "wall" and bool(piece.area.width and piece.area.depth)
        return replace(piece, area=turned(piece.area), falls=slants and piece.falls != mirrored)

    def rank(piece: Terrain) -> tuple[bool, int, str]:
        kind = piece.kind
        return kind == "wall", _ORDER.index(kind) if kind in _ORDER else len(_ORDER), kind

    table, spots = turned(stage.table), sorted(turned(point(marker))[:2] for marker in stage.markers)
    return Battlefield(
        table.width,
        table.depth,
        tuple(sorted(map(turned_piece, pieces), key=rank)),
        (Zone(turned(stage.zones[0])), Zone(turned(stage.zones[1]))),
        tuple(map(Objective, spots, marker_names)),
        Zone(turned(stage.goal)) if stage.goal else None,
    )
