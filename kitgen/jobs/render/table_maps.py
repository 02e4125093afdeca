"""A scenario's table as blocks: its map, and a key of measurements."""

from collections.abc import Iterator, Sequence
from itertools import product, zip_longest

from kitgen.core.document.blocks import Block, Cell, Column, Heading, Paragraph, Row, Table, row
from kitgen.core.document.maps import DEEP_WATER, FORD, SQUARE_CORNERED, MapZone, TableMap, drawn_as
from kitgen.core.document.text import bold, join, muted
from kitgen.core.measure import measure_in_use
from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import HOLDING_RANGE, ROLES, USUAL_KINDS, Area, Battlefield, Terrain
from kitgen.core.play.scenario import Scenario
from kitgen.core.play.terrain_names import kind_name
from kitgen.core.roster import Roster, column_letters
from kitgen.core.words import capitalise_first
from kitgen.editions.shared.terrain import cover_name

_MAP_AND_ROWS, _ROW_HEIGHT, _SHORTEST_MAP, _TALLEST_MAP = 56, 1.7, 24, 46
"""In ems. The map takes what the rows of measurements leave of a page, unless they need a second anyway."""


def set_up_blocks(
    scenario: Scenario | None, rosters: Sequence[Roster], *, with_zones: bool = True
) -> tuple[Block, ...]:
    """Return a scenario's map, drawn to scale, with a key of measurements, or nothing if it has no map."""
    if not (scenario and scenario.map):
        return ()
    field, attacking = scenario.map, scenario.attacker_index(rosters)
    armies = [rosters[attacking or 0], rosters[1 - (attacking or 0)]]
    roles = [capitalise_first(role) if scenario.has_roles else "Deployment" for role in ROLES]
    names = roles if attacking is None else [army.name for army in armies]
    zones = [
        MapZone(zone.area, None if attacking is None else side, (names[side], roles[side]))
        for side, zone in enumerate(field.zones)
    ]
    rows = tuple(_key_rows(field, names if with_zones else ()))
    rounded = any(piece.kind not in SQUARE_CORNERED for piece in field.terrain)
    spare = _MAP_AND_ROWS - _ROW_HEIGHT * len(rows) / 2
    drawing = TableMap(
        field,
        (armies[0].faction, armies[1].faction),
        tuple(zones) if with_zones else (),
        tuple(column_letters(number) for number in range(len(field.terrain))),
        measured=True,
        holding_range=HOLDING_RANGE if scenario.win_by == "markers" else 0,
        key=(*((("corner", "Measure to here"),) if rounded else ()), *marker_key(field)),
        terrain_key=terrain_key(field),
        tallest=spare if _SHORTEST_MAP <= spare <= _TALLEST_MAP else _TALLEST_MAP,
    )
    key = _key_table(rows)
    slanting = any(piece.kind == "wall" and piece.area.width and piece.area.depth for piece in field.terrain)
    note = Paragraph(
        "Measure to a piece’s south-west corner. Sizes are west to east, then south to north."
        + (" A slanting wall has both its ends." if slanting else ""),
        small=True,
    )
    heading = Heading(
        "The table", aside=f"{format_inches(field.width)} by {format_inches(field.depth)}, drawn to scale"
    )
    return heading, drawing, key, note


def terrain_key(field: Battlefield) -> tuple[tuple[str, str], ...]:
    """Return each kind of terrain on a table with its name, the usual kinds first, and any ford."""
    used = sorted(set(map(drawn_as, field.terrain)))
    kinds = dict.fromkeys([*(kind.name for kind in USUAL_KINDS if kind.name in used), *used])
    roads, rivers = (
        [piece.area for piece in field.terrain if piece.kind == way] for way in ("road", "river")
    )
    ford = [(FORD, "Ford")] if any(road.overlaps(river) for road, river in product(roads, rivers)) else []
    names = {kind: "Deep water (impassable)" if kind == DEEP_WATER else kind_name(kind) for kind in kinds}
    return (*((kind, capitalise_first(name)) for kind, name in names.items()), *ford)


def marker_key(field: Battlefield) -> tuple[tuple[str, str], ...]:
    """Return the key's entry for objective markers, if the table has any."""
    return (("marker", "Objective"),) if field.markers else ()


def _key_table(rows: Sequence[Row]) -> Table:
    """Set the key's two halves side by side in one table, so that their heads and rows stay level."""
    unit = "cm " if measure_in_use().is_metric else ""
    columns = (
        Column(""),
        Column("What", "left", 1, wraps=True, even=True),
        Column("West", "right", group=f"{unit}from the"),
        Column("South", "right", group=f"{unit}from the"),
        Column("Size, cm" if unit else "Size", "right", 0.4),
    )
    half, blank = (len(rows) + 1) // 2, row(*[""] * len(columns))
    pairs = zip_longest(rows[:half], rows[half:], fillvalue=blank)
    return Table(
        (*columns, Column(grow=0.5), *columns),
        tuple(Row((*left.cells, Cell(), *right.cells)) for left, right in pairs),
        repeated=0,
    )


def in_one_half(key: Table) -> Table:
    """Return a map's key with its second half below the first, for a narrow screen."""
    width = len(key.columns) // 2
    pairs = [one.cells for one in key.rows if isinstance(one, Row)]
    halves = (*(cells[:width] for cells in pairs), *(cells[-width:] for cells in pairs))
    columns = (Column(join(one.group, " " if one.group else "", one.head)) for one in key.columns[:width])
    return Table(tuple(columns), tuple(Row(cells) for cells in halves if cells[1].text))


def _length(inches: float) -> str:
    """Write a distance for the key, which has "cm" in its heads to leave its names room."""
    return format_inches(inches).split()[0]


def _key_rows(field: Battlefield, names: Sequence[str]) -> Iterator[Row]:
    def measures(area: Area) -> tuple[str, str, str]:
        return _length(area.x), _length(area.y), f"{_length(area.width)} × {_length(area.depth)}"

    for number, piece in enumerate(field.terrain):
        x, y, size = _wall_measures(piece) if piece.kind == "wall" else measures(piece.area)
        remarks = _terrain_remarks(piece)
        what = join(
            piece.name or capitalise_first(kind_name(piece.kind)), muted(f" ({remarks})") if remarks else ""
        )
        yield row(bold(column_letters(number)), what, x, y, size)
    for number, marker in enumerate(field.markers, 1):
        what = join(marker.name, muted(" (objective)")) if marker.name else join("Objective")
        yield row(bold(str(number)), what, *map(_length, marker.at), "")
    for name, zone in zip(names, field.zones, strict=False):
        yield row("", join(name, muted(" (zone)")), *measures(zone.area))
    if field.goal:
        yield row("", join("Goal", muted(" (hatched)")), *measures(field.goal.area))


def _wall_measures(wall: Terrain) -> tuple[str, str, str]:
    """Give where a wall starts, and how far it runs or, if it slants, where it ends."""
    across, up = wall.area.width, wall.area.depth
    if across and up:
        (x, y), end = wall.ends
        return _length(x), _length(y), f"to {_length(end[0])}, {_length(end[1])}"
    size = f"{_length(across)} east" if across else f"{_length(up)} north"
    return _length(wall.area.x), _length(wall.area.y), size


def _terrain_remarks(piece: Terrain) -> str:
    """Say what kind of terrain a piece is, unless its name does, and what cover it gives."""
    kind = kind_name(piece.kind)
    named = piece.name and kind not in piece.name.lower()
    return ", ".join(filter(None, (kind if named else "", cover_name(piece))))
