"""A table that is being laid out, and the rules for where a piece may go.

Whatever stops a figure stands apart from everything else, so there is always a way round it.
"""

from collections.abc import Collection, Sequence

from kitgen.core.play.battlefield import Area, Spot, Terrain
from kitgen.jobs.scenarios.chance import Chance
from kitgen.jobs.scenarios.layout.areas import contains, grown, point, shared_surface
from kitgen.jobs.scenarios.layout.stage import Stage

LANES = ("road", "river")
INDOORS = ("building", "bunker")
_PASSAGE = 2
"""The least gap between two pieces, which lets a vehicle through."""
_VERGE = 1
_MOST_OF_A_ZONE = 0.15
"""The share of a zone that buildings and rivers may take."""
_IN_THE_WAY = {"building": 1, "bunker": 1, "river": 0.5}
"""A river counts for less, since any figure may stand in it."""


class Plot:
    """The pieces that have been laid so far."""

    def __init__(self, stage: Stage, chance: Chance, impassable: Collection[str]) -> None:
        self.stage, self.chance, self._impassable = stage, chance, impassable
        self.pieces: list[Terrain] = []
        self.taken: list[Area] = []
        """The ground under every piece but roads and rivers, and inside every field."""

    def areas_of(self, *kinds: str) -> list[Area]:
        return [piece.area for piece in self.pieces if piece.kind in kinds]

    def add(self, piece: Terrain) -> None:
        self.pieces.append(piece)
        if piece.kind not in LANES:
            self.taken.append(piece.area)

    def fits(self, kind: str, area: Area, *, on_a_marker: bool = False) -> bool:
        """Whether a piece may go here."""
        stage, passage, verge = self.stage, grown(area, _PASSAGE), grown(area, _VERGE)
        if not contains(stage.table, verge) or any(map(passage.overlaps, self.taken)):
            return False
        if any(map(verge.overlaps, self.areas_of(*LANES))):
            return False
        clearing = passage if kind in (*INDOORS, *self._impassable) else verge
        if not on_a_marker and any(clearing.overlaps(point(marker)) for marker in stage.markers):
            return False
        if kind in self._impassable:
            return not any(zone and verge.overlaps(zone) for zone in (*stage.zones, stage.goal))
        return kind not in INDOORS or self.leaves_room([Terrain(kind, area)])

    def leaves_room(self, more: Sequence[Terrain]) -> bool:
        """Whether both sides could still deploy with these pieces on the table too."""
        return all(self.suits(zone, more) for zone in self.stage.zones)

    def suits(self, zone: Area, more: Sequence[Terrain] = ()) -> bool:
        """Whether an army could deploy in a zone, with any `more` pieces on the table too."""
        pieces = [piece for piece in (*self.pieces, *more) if piece.area.overlaps(zone)]
        filled = sum(shared_surface(zone, piece.area) * _IN_THE_WAY.get(piece.kind, 0) for piece in pieces)
        blocked = any(piece.kind in self._impassable for piece in pieces)
        return not blocked and filled <= _MOST_OF_A_ZONE * zone.width * zone.depth

    def anywhere(self, width: int, depth: int, within: Area | None = None) -> Area:
        """Return a random place for a piece of this size, which may not be free."""
        region = within or grown(self.stage.table, -_VERGE)
        x = self.chance.between(int(region.x), int(region.east) - width)
        return Area(x, self.chance.between(int(region.y), int(region.north) - depth), width, depth)


def wall_between(one: Spot, other: Spot, name: str = "") -> Terrain:
    (x, y), (east, to_y) = sorted((one, other))
    return Terrain("wall", Area(x, min(y, to_y), east - x, abs(to_y - y)), name, falls=to_y < y)
