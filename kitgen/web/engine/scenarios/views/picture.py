"""Draws a scenario's map as it will print, with as much on it as can be read."""

from contextlib import suppress
from dataclasses import replace

from kitgen.core.appearance.colours import WHITE
from kitgen.core.document.maps import TableMap
from kitgen.core.measure import measure_in_use
from kitgen.core.play.battlefield import ROLES, USUAL_KINDS, Area, Battlefield, Objective, Terrain, Zone
from kitgen.core.play.scenario import Scenario
from kitgen.core.problems import KitgenError
from kitgen.core.roster import column_letters
from kitgen.editions.shared.own_terrain import map_under_rules
from kitgen.jobs.render.table_maps import set_up_blocks
from kitgen.printing.boxes import Box, Placed
from kitgen.printing.maps.sketch import Look
from kitgen.printing.maps.table_map import draw_map
from kitgen.printing.maps.terrain import terrain_sample
from kitgen.printing.style import style_for
from kitgen.web.engine.messages import Json
from kitgen.web.engine.pictures import SCREEN_OPTIONS, box_svg
from kitgen.web.engine.scenarios.views.outline import Outline, Thing
from kitgen.web.engine.scenarios.views.places import area_of, kept_on_table
from kitgen.web.engine.scenarios.views.sides import Sides

_SAMPLE_SIZE, _SAMPLE_INCH = (42, 26), 7
"""In points."""


def readable_field(outline: Outline, sides: Sides) -> Battlefield | None:
    """Return the table with all that has a place. What is off it is drawn at its edge."""
    if not (table := outline.table):
        return None

    def area(thing: Thing) -> Area:
        return area_of(kept_on_table(thing.place, table)) if thing.place else Area(0, 0, 0, 0)

    def falls(thing: Thing) -> bool:
        x, y, to_x, to_y = thing.place or (0, 0, 0, 0)
        return (to_x - x) * (to_y - y) < 0

    terrain = tuple(
        Terrain(
            one.fields["kind"],
            area(one),
            one.fields["name"],
            falls=falls(one),
            typed_kind=one.part.text("kind"),
        )
        for one in outline.things["terrain"]
        if one.place
    )
    markers = tuple(Objective(area(one).centre) for one in outline.things["markers"] if one.place)
    attacker, defender = (Zone(area(outline.zones[role])) for role in ROLES)
    goal = outline.zones.get("goal")
    field = Battlefield(
        *table, terrain, (attacker, defender), markers, Zone(area(goal)) if goal and goal.place else None
    )
    with suppress(KitgenError):
        return map_under_rules(field, sides.edition.rules)
    return field


def signs(outline: Outline) -> dict[str, list[str]]:
    """Return the letter of each piece on the map, and each marker's number. One with no place has none."""
    found: dict[str, list[str]] = {}
    for key, sign in (("terrain", column_letters), ("markers", lambda at: str(at + 1))):
        things = outline.things[key]
        places = [at for at, thing in enumerate(things) if thing.place]
        found[key] = [sign(places.index(at)) if thing.place else "" for at, thing in enumerate(things)]
    return found


def picture_json(scenario: Scenario, sides: Sides, width: float) -> Json | None:
    """Return the map's `svg`, with `frame`: the table's left, top, width and height as shares of it."""
    blocks = set_up_blocks(scenario, sides.rosters)
    if not (block := next((block for block in blocks if isinstance(block, TableMap)), None)):
        return None
    style = style_for(replace(SCREEN_OPTIONS, measure=measure_in_use()))
    box, west, south, inch = draw_map(replace(block, tallest=0), style, width)
    across, up = block.field.width * inch, block.field.depth * inch
    frame = (west / box.width, (south - up) / box.height, across / box.width, up / box.height)
    return {
        "svg": box_svg(box, "", WHITE),
        "aspect": round(box.width / box.height, 5),
        "frame": [round(share, 5) for share in frame],
    }


def kind_pictures(sides: Sides) -> dict[str, str]:
    """Return a small drawing of each kind of terrain, as SVG."""
    zone = Zone(Area(0, 0, 0, 0))
    field = Battlefield(0, 0, (), (zone, zone), own_kinds=sides.edition.rules.own_terrain)
    pictures = {}
    for kind in (*USUAL_KINDS, *field.own_kinds):
        sample = terrain_sample(kind.name, field, *_SAMPLE_SIZE, Look(_SAMPLE_INCH))
        pictures[kind.name] = box_svg(Box(sample.width + 4, sample.height + 4, [Placed(2, 2, sample)]))
    return pictures
