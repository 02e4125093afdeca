"""Reads a scenario's map."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.core import limits
from kitgen.core.distances import split_unit
from kitgen.core.numbers import format_inches, format_number
from kitgen.core.play.battlefield import ROLES, TERRAIN, Area, Battlefield, Objective, Spot, Terrain, Zone
from kitgen.core.play.terrain_names import kind_name, terrain_words
from kitgen.core.problems import Invalid, Place, Problems, quoted
from kitgen.core.schema.fields import Field, ListOf, Record, Schema, Values, Word, is_empty, scalar_of
from kitgen.core.schema.value_types import DISTANCE, FreeText, choice, distance, schema_suggesting
from kitgen.core.schema.values import Items, Node
from kitgen.core.words import Vocabulary

_SMALLEST_TABLE = 12
_USUAL_ZONE_DEPTH = 6
_EDGES = ("south", "north", "west", "east")
_TERRAIN_KINDS = terrain_words()


@dataclass(frozen=True)
class _DistancePair:
    """The kind of a value that is two distances: [12, 8], 12 x 8, or 30 x 20 cm."""

    each: Word

    def read(self, node: Node, problems: Problems) -> Spot:
        if isinstance(node, Items):
            texts = [scalar_of(item).text for item in node.items]
        else:
            texts = re.split(r"\s*(?:[x×]|, |\bby\b)\s*", scalar_of(node).text)
        if len(texts) != 2:
            raise Invalid(
                "this is not two numbers", "Write inches from west to east, then south to north: [12, 8]."
            )
        units = [split_unit(text)[1] for text in texts]
        # A unit that is given once is meant for both.
        shared = "".join(units) if "" in units and "in" not in units else ""
        across, up = (
            self.each.parse(text if unit else f"{text} {shared}".strip())
            for text, unit in zip(texts, units, strict=True)
        )
        return across, up

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return {"type": ["array", "string"], "items": self.each.schema(), "minItems": 2, "maxItems": 2}


class _RecordWithPlace(Record):
    """A record that remembers where it is, under the key ""."""

    def read(self, node: Node, problems: Problems) -> Values:
        values = super().read(node, problems)
        values.places[""] = node.place
        return values


_SPOT = _DistancePair(DISTANCE)
_SIZE = _DistancePair(distance(1, 1000))
_NAME = FreeText(one_line=True, longest=40)
_AT = Field("at", _SPOT, "Its south-west corner, in inches from the west and south edges, such as [4, 10].")
_EXTENT = Field("size", _SIZE, "Inches from west to east, and from south to north, such as [8, 6].")
_PIECE = _RecordWithPlace(
    "a piece of terrain",
    [
        Field(
            "kind",
            Word(lambda typed: " ".join(typed.split()), schema_suggesting(TERRAIN)),
            f"One of: {', '.join(TERRAIN)}. House rules may add more.",
            ("type",),
            required=True,
        ),
        _AT,
        _EXTENT,
        Field("from", _SPOT, "One end of a wall, in inches from the west and south edges."),
        Field("to", _SPOT, "Its other end."),
        Field("name", _NAME, "Printed in the map's key."),
        Field("cover", _NAME, "The cover that it gives: none, cover, or a kind from your house rules."),
    ],
)
_ZONE = _RecordWithPlace(
    "a zone",
    [
        Field("edge", choice(Vocabulary("edge", _EDGES)), "The table edge that it runs along."),
        Field(
            "depth", distance(1, 1000), "How far it reaches from that edge. The default is 6.", ("within",)
        ),
        _AT,
        _EXTENT,
    ],
)
_MARKER = _RecordWithPlace(
    "a marker",
    [
        Field("at", _SPOT, "Inches from the west and south edges, such as [24, 18].", required=True),
        Field("name", _NAME, "Printed in the map's key."),
    ],
)
_ZONES = Record(
    "the zones",
    [
        Field(
            "attacker", _ZONE, "Where the attacker deploys, such as {edge: south, depth: 6}.", required=True
        ),
        Field(
            "defender", _ZONE, "Where the defender deploys, such as {edge: north, depth: 6}.", required=True
        ),
    ],
)
MAP = _RecordWithPlace(
    "the map",
    [
        Field(
            "size",
            _DistancePair(distance(_SMALLEST_TABLE, limits.TABLE_INCHES, whole=True)),
            "The table in inches, from west to east and from south to north, such as [48, 36].",
            ("table",),
            required=True,
        ),
        Field("terrain", ListOf(_PIECE), "What stands on the table."),
        Field("zones", _ZONES, "Where each side deploys.", ("deployment", "deployment zones")),
        Field("markers", ListOf(_MARKER), "The objective markers.", ("objectives",)),
        Field("goal", _ZONE, "Where a breakthrough must reach. The default is the defender's zone."),
    ],
)


def battlefield_of(values: Values, problems: Problems) -> Battlefield | None:
    """Build and check the table from the values that MAP has read.

    Returns None if a fault, which has been reported, leaves no table.
    """
    if "size" not in values:
        return None
    builder = _MapBuilder(values["size"], problems)
    pieces, markers = values.get("terrain", []), values.get("markers", [])
    for listed, noun, limit in (
        (pieces, "pieces of terrain", limits.TERRAIN),
        (markers, "markers", limits.MARKERS),
    ):
        if len(listed) > limit:
            problems.error(
                listed[limit].places[""], f"this is over the limit of {limit} {noun}", "Use fewer."
            )
            return None
    terrain = [piece for one in pieces if (piece := builder.build_piece(one))]
    builder.check_buildings(terrain)
    objectives = tuple(marker for one in markers if (marker := builder.build_marker(one)))
    goal = builder.build_zone(values["goal"], "the goal") if "goal" in values else None
    zones = builder.build_zones(values)
    width, depth = values["size"]
    return Battlefield(width, depth, tuple(terrain), zones, objectives, goal) if zones else None


def _falls(one: Spot, other: Spot) -> bool:
    """Whether the line between two spots runs from north-west to south-east."""
    return (other[0] - one[0]) * (other[1] - one[1]) < 0


class _MapBuilder:
    """Builds the parts of a map, and reports those that are incomplete or off the table."""

    def __init__(self, size: Spot, problems: Problems) -> None:
        self._width, self._depth = size
        self._problems = problems

    def build_piece(self, values: Values) -> Terrain | None:
        if "kind" not in values:
            return None
        typed, place = values["kind"], values.places[""]
        # Only the rules can say whether an unknown kind is a club's own, which is never a line.
        kind = _TERRAIN_KINDS.find(typed) or typed
        if kind not in TERRAIN and "from" in values.places:
            wrong = _TERRAIN_KINDS.unknown(typed)
            self._problems.error(place, wrong.cause, f"{wrong.remedy} Only a wall has 'from' and 'to'.")
            return None
        noun = f"the {kind_name(kind)}" if kind in TERRAIN else quoted(kind)
        if kind == "wall":
            area = self._wall_area(values)
        else:
            area = self._rectangle_area(values, noun, ("from", "to"))
        if "cover" in values and kind in ("building", "bunker"):
            self._problems.error(
                values.places["cover"], f"a {kind} has rules of its own for cover", "Remove 'cover'."
            )
        if area and self._check_on_table(area, noun, place):
            falls = kind == "wall" and _falls(values["from"], values["to"])
            name, cover = values.get("name", ""), values.get("cover", "")
            return Terrain(kind, area, name, cover, place, falls, "" if typed == kind else typed)
        return None

    def _check_keys(
        self, values: Values, noun: str, needed: Sequence[str], forbidden: Sequence[str], example: str
    ) -> bool:
        """Whether all the `needed` keys have values, and no `forbidden` one is given. Reports it if not."""
        if wrong := [key for key in forbidden if key in values.places]:
            self._problems.error(
                values.places[""], f"{noun} cannot be placed with '{wrong[0]}'", f"Write {example}."
            )
        elif missing := [key for key in needed if values.lacks(key)]:
            self._problems.error(values.places[""], f"{noun} has no '{missing[0]}'", f"Write {example}.")
        return not wrong and all(key in values for key in needed)

    def _rectangle_area(self, values: Values, noun: str, forbidden: Sequence[str]) -> Area | None:
        example = "its south-west corner and its size, such as 'at: [4, 10], size: [8, 6]'"
        return (
            Area(*values["at"], *values["size"])
            if self._check_keys(values, noun, ("at", "size"), forbidden, example)
            else None
        )

    def _wall_area(self, values: Values) -> Area | None:
        example = "its two ends, such as 'from: [4, 10], to: [12, 10]'"
        if not self._check_keys(values, "the wall", ("from", "to"), ("at", "size"), example):
            return None
        (x, y), (to_x, to_y) = values["from"], values["to"]
        if (x, y) == (to_x, to_y):
            self._problems.error(values.places[""], "the wall has no length", f"Write {example}.")
            return None
        return Area(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))

    def _check_on_table(self, area: Area, noun: str, place: Place) -> bool:
        """Whether the area lies on the table. Reports it if not."""
        for over, way, back in (
            (area.east - self._width, "east", "west"),
            (area.north - self._depth, "north", "south"),
        ):
            if over > 1e-9:
                size = f"{format_inches(self._width)} by {format_inches(self._depth)}"
                shrink = ", make it smaller" if area.width or area.depth else ""
                self._problems.error(
                    place,
                    f"{noun} is {format_inches(over)} off the {way} edge of the table, which is {size}",
                    f"Move it {format_inches(over)} {back}{shrink}, or give the map a larger size.",
                )
        return area.east - self._width <= 1e-9 and area.north - self._depth <= 1e-9

    def check_buildings(self, terrain: Sequence[Terrain]) -> None:
        """Report buildings and bunkers that overlap."""
        buildings = [piece for piece in terrain if piece.kind in ("building", "bunker")]
        for count, piece in enumerate(buildings):
            if other := next((other for other in buildings[:count] if other.area.overlaps(piece.area)), None):
                corner = f"[{format_number(other.area.x)}, {format_number(other.area.y)}]"
                self._problems.error(
                    piece.place,
                    f"the {piece.kind} overlaps the {other.kind} at {corner}",
                    "Move one of them.",
                )

    def build_marker(self, values: Values) -> Objective | None:
        place = values.places[""]
        if "at" not in values:
            return None
        x, y = values["at"]
        if self._check_on_table(Area(x, y, 0, 0), "the marker", place):
            return Objective(values["at"], values.get("name", ""), place)
        return None

    def build_zone(self, values: Values, noun: str) -> Zone | None:
        place, example = values.places[""], "an edge and a depth, such as 'edge: south, depth: 6'"
        if "at" in values.places or "size" in values.places:
            area = self._rectangle_area(values, noun, ("edge", "depth"))
        elif self._check_keys(values, noun, ("edge",), (), example):
            area = self._strip_along(values["edge"], values.get("depth", _USUAL_ZONE_DEPTH))
        else:
            area = None
        return Zone(area, place) if area and self._check_on_table(area, noun, place) else None

    def _strip_along(self, edge: str, depth: float) -> Area:
        """Return the strip of this depth along an edge of the table."""
        if edge in ("south", "north"):
            return Area(0, max(0, self._depth - depth) if edge == "north" else 0, self._width, depth)
        return Area(max(0, self._width - depth) if edge == "east" else 0, 0, depth, self._depth)

    def build_zones(self, values: Values) -> tuple[Zone, Zone] | None:
        """Return the attacker's zone and the defender's: by default, the south and north edges."""
        if values.lacks("zones"):
            depth = min(_USUAL_ZONE_DEPTH, self._depth / 3)
            south, north = self._strip_along("south", depth), self._strip_along("north", depth)
            return Zone(south, values.places[""]), Zone(north, values.places[""])
        given = values.get("zones", {})
        attacker, defender = (
            self.build_zone(given[role], f"the {role}'s zone") if role in given else None for role in ROLES
        )
        if not (attacker and defender):
            return None
        if attacker.area.overlaps(defender.area):
            self._problems.error(defender.place, "the two zones overlap", "Make one smaller, or move it.")
        return attacker, defender
