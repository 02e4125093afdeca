import math
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from kitgen.core.appearance.colours import WHITE
from kitgen.core.document.maps import DEEP_WATER, TableMap
from kitgen.core.play.battlefield import TERRAIN, Area, Battlefield, Objective, Terrain, Zone
from kitgen.core.roster import column_letters
from kitgen.jobs.render.table_maps import terrain_key
from kitgen.printing.boxes import Box, Outline, Placed, Poly, Rect, TextRun
from kitgen.printing.html.inline_svg import inline_svg
from kitgen.printing.maps.pieces.own_kinds import own_kind, pattern_numbers
from kitgen.printing.maps.sketch import Look, Sketch
from kitgen.printing.maps.table_map import draw_map, table_map_box
from kitgen.printing.maps.terrain import terrain_layers
from kitgen.printing.options import PrintOptions
from kitgen.printing.style import style_for
from tests.played_games import match_of, sample

STYLE = style_for(PrintOptions())
INCH = 8
PATCHES = [*(kind for kind in TERRAIN if kind not in ("road", "river", "wall")), "marsh", DEEP_WATER]
BANK, VERGE = "#2c6690", "#7d6b4a"


def piece(kind, *area, **more):
    return Terrain(kind, Area(*area), **more)


def table(*pieces, width=48, depth=48):
    zones = Zone(Area(0, 0, width, 6)), Zone(Area(0, depth - 6, width, 6))
    return Battlefield(width, depth, pieces, zones)


@pytest.fixture(scope="module")
def map_of():
    sides = tuple(army.faction for army in match_of(sample("goza"), sample("harkovia")).armies)

    def make(field):
        letters = tuple(map(column_letters, range(len(field.terrain))))
        return TableMap(field, sides, letters=letters, measured=True, terrain_key=terrain_key(field))

    return make


def paths(box, left=0, top=0):
    """Yield each mark of terrain with each of its paths, in points from the box's corner."""
    for mark in box.marks:
        if isinstance(mark, Placed):
            yield from paths(mark.box, left + mark.x, top + mark.y)
        elif isinstance(mark, Poly):
            yield mark, [(left + x, top + y) for x, y in mark.points]
        elif isinstance(mark, Outline):
            for contour in mark.shape.coats[0].contours:
                yield mark, [(left + x * mark.scale, top + y * mark.scale) for x, y in contour]


def drawn(field, shown=None, **look):
    """Return each mark of a table's terrain with each of its paths, in inches from the south-west."""
    shown = shown or Area(0, 0, field.width, field.depth)
    return [
        (mark, [(x / INCH, shown.north - y / INCH) for x, y in path])
        for layer in terrain_layers(field, shown, Look(INCH, **look))
        for mark, path in paths(layer)
    ]


def edges(field, colour):
    return [
        path
        for mark, path in drawn(field)
        if isinstance(mark, Poly) and mark.stroke == colour and not mark.dash
    ]


def outside(area, spot):
    return math.hypot(
        max(area.x - spot[0], 0, spot[0] - area.east), max(area.y - spot[1], 0, spot[1] - area.north)
    )


@pytest.mark.parametrize("kind", PATCHES)
@pytest.mark.parametrize("size", [(0.5, 0.5), (1, 30), (2, 2), (3, 2), (6, 6), (9, 5), (20, 14), (40, 40)])
def test_a_piece_fills_its_rectangle_and_stays_in_it(kind, size):
    area = Area(4, 5, *size)
    marks = drawn(table(Terrain(kind, area)), saver=True)
    assert max(outside(area, spot) for _, path in marks for spot in path) < 0.25
    outline = marks[0][1]
    across, up = zip(*outline, strict=True)
    assert (min(across), min(up), max(across), max(up)) == pytest.approx(
        (4, 5, area.east, area.north), abs=0.35
    )
    sides = zip(outline, [*outline[1:], outline[0]], strict=True)
    assert abs(sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in sides)) / 2 > 0.66 * size[0] * size[1]
    for corner in ((4, 5), (4, area.north), (area.east, 5), (area.east, area.north)):
        assert min(math.dist(corner, spot) for spot in outline) < 2


@pytest.mark.parametrize("kind", [*PATCHES, "wall"])
def test_a_piece_keeps_its_look_wherever_it_is_and_whatever_is_listed_before_it(kind):
    here = drawn(table(piece(kind, 4, 5, 7, 5)))
    there = drawn(table(piece("hill", 30, 30, 2, 2), piece(kind, 14, 8, 7, 5)))
    moved = [at for _, path in there if path[0][0] < 25 for x, y in path for at in (x - 10, y - 3)]
    assert moved == pytest.approx([at for _, path in here for spot in path for at in spot])


def test_each_of_a_clubs_kinds_has_a_pattern_of_its_own_without_colour():
    def lines(number):
        sketch = Sketch(Look(INCH, saver=True), "one outline for all")
        own_kind(sketch, Area(0, 0, 48, 32), number)
        return tuple(tuple(path) for _, path in paths(Box(48, 32, list(sketch.marks()))))

    numbers = pattern_numbers(f"club {number}" for number in range(60))
    assert len(set(map(lines, numbers.values()))) == 60


def test_a_clubs_kind_keeps_its_pattern_beside_other_kinds():
    assert pattern_numbers(["marsh"])["marsh"] == pattern_numbers(["crops", "marsh"])["marsh"]


@pytest.mark.parametrize("kind", [*PATCHES, "road", "river"])
def test_saving_ink_leaves_a_piece_white_with_its_pattern_on_it(kind):
    field = table(piece(kind, 4, 4, 12, 10))
    (body, _), *pattern = drawn(field, saver=True)
    assert body.fill == WHITE != drawn(field)[0][0].fill
    assert len(pattern) >= 2


@pytest.mark.parametrize(("falls", "ends"), [(False, [(4, 5), (12, 11)]), (True, [(4, 11), (12, 5)])])
def test_a_slanting_wall_joins_its_ends(falls, ends):
    spots = [spot for _, path in drawn(table(piece("wall", 4, 5, 8, 6, falls=falls))) for spot in path]
    assert all(min(math.dist(end, spot) for spot in spots) < 0.3 for end in ends)
    assert all(sum(math.dist(end, spot) for end in ends) < 10.9 for spot in spots)


@pytest.mark.parametrize(("kind", "colour"), [("river", BANK), ("road", VERGE)])
@pytest.mark.parametrize(
    ("stretches", "banks"),
    [
        ([(0, 20, 16, 3), (16, 21, 16, 3), (30, 23, 18, 3)], 2),
        ([(0, 20, 24, 3), (21, 20, 3, 28)], 2),
        ([(0, 20, 48, 3), (20, 0, 3, 48)], 4),
        ([(0, 20.1, 24.3, 3), (24.3, 23.1, 23.7, 3)], 2),
        ([(10, 10, 20, 3), (10, 27, 20, 3), (10, 10, 3, 20), (27, 10, 3, 20)], 2),
    ],
    ids=["staircase", "bend", "crossing", "corner to corner", "ring"],
)
def test_stretches_that_meet_have_banks_only_on_their_outside(kind, colour, stretches, banks):
    field = table(*(piece(kind, *area) for area in stretches))
    lines = edges(field, colour)
    assert len(lines) == banks
    for line in lines:
        at_the_edge = all(min(x, y, 48 - x, 48 - y) == pytest.approx(0) for x, y in (line[0], line[-1]))
        assert at_the_edge or line[0] == line[-1]
        assert all(min(outside(Area(*area), spot) for area in stretches) < 1 for spot in line)
    assert lines == edges(replace(field, terrain=field.terrain[::-1]), colour)


def test_a_road_over_a_river_is_a_ford_on_the_map_and_in_the_key():
    river = piece("river", 0, 20, 48, 3)
    crossing, short = (table(river, piece("road", 10, 0, 4, length)) for length in (48, 20))

    def broken_verges(field):
        return sorted(
            round(path[0][0])
            for mark, path in drawn(field)
            if isinstance(mark, Poly) and mark.stroke == VERGE and mark.dash
        )

    assert (broken_verges(crossing), broken_verges(short)) == ([10, 14], [])
    assert [words for _, words in terrain_key(crossing)] == ["Road", "River", "Ford"]
    assert [words for _, words in terrain_key(short)] == ["Road", "River"]


@pytest.mark.parametrize(
    ("name", "water"), [("Black Tarn", True), ("Lake Dun", True), ("Sea cliffs", False), ("", False)]
)
def test_impassable_terrain_that_is_named_as_a_lake_is_drawn_as_one(name, water):
    field = table(piece("impassable", 4, 4, 8, 6, name=name))
    assert bool(edges(field, BANK)) == water
    assert terrain_key(field)[0][1] == ("Deep water (impassable)" if water else "Impassable ground")


def test_a_piece_that_a_river_would_hide_lies_over_it():
    marks = drawn(table(piece("bridge", 10, 20, 3, 3), piece("river", 0, 20, 48, 3)))
    assert Area(10, 20, 3, 3).holds(*marks[-1][1][0])


def test_terrain_is_cut_where_the_map_stops_short():
    pieces = [piece(kind, 4 * at, 6, 4, 9) for at, kind in enumerate(TERRAIN)]
    up = [y for _, path in drawn(table(*pieces), Area(0, 10, 48, 30)) for _, y in path]
    assert min(up) == pytest.approx(10, abs=0.01)


def test_the_drawing_says_where_the_table_lies_in_it(map_of):
    field = replace(table(width=60, depth=40), markers=(Objective((12, 30)),))
    box, west, south, inch = draw_map(map_of(field), STYLE, 400)
    (diamond,) = (path for mark, path in paths(box) if isinstance(mark, Poly) and mark.fill)
    assert (diamond[1][0], diamond[0][1]) == pytest.approx((west + 12 * inch, south - 30 * inch))
    assert west + 60 * inch < box.width == pytest.approx(400)


def test_a_letter_stands_beside_a_piece_that_it_would_hide(map_of):
    field = table(piece("crater", 20, 20, 2, 2), piece("wood", 60, 60, 20, 20), width=96, depth=96)
    box, _, _, inch = draw_map(map_of(field), STYLE, 400)
    runs = {mark.text: mark for mark in box.marks[0].box.marks if isinstance(mark, TextRun)}
    crater, wood = ((runs[letter].x / inch, 96 - runs[letter].y / inch) for letter in "AB")
    assert 0 < outside(field.terrain[0].area, crater) < 2
    assert field.terrain[1].area.holds(*wood)


@pytest.mark.parametrize("width", [300, 530])
def test_the_key_names_a_clubs_kinds_and_keeps_inside_its_box(map_of, width):
    field = table(piece("move", 4, 8, 6, 6), piece("very " * 40 + "deep bog", 14, 8, 6, 6))
    _, key = table_map_box(replace(map_of(field), tallest=30), STYLE, width).marks
    first, second = (mark.text for mark in key.box.marks if isinstance(mark, TextRun))
    assert (first, second[:9]) == ("Move", "Very very")
    assert 0 <= key.x <= key.x + key.box.width <= width


@pytest.mark.parametrize(("side", "largest"), [(48, 6), (144, 20)])
def test_a_table_of_sixty_pieces_stays_small_and_keeps_its_letters_apart(map_of, side, largest):
    dice, kinds = Random(side), [*TERRAIN, "marsh"]

    def anywhere(kind):
        width, depth = dice.randint(1, largest), dice.randint(1, largest)
        return piece(kind, dice.randint(0, side - width), dice.randint(0, side - depth), width, depth)

    field = table(*(anywhere(kinds[at % len(kinds)]) for at in range(60)), width=side, depth=side)
    box = draw_map(map_of(field), STYLE, 480).box
    assert len(inline_svg(box, STYLE)) < 350_000
    letters = [Area(*mark[:4]) for mark in box.marks[0].box.marks if isinstance(mark, Rect) and mark.radius]
    assert len(letters) == 60
    assert not any(one.overlaps(other) for one, other in combinations(letters, 2))


@pytest.mark.parametrize("size", [(12, 12), (12, 144), (144, 12)])
def test_slivers_and_pieces_of_no_size_in_a_corner_are_still_lettered(map_of, size):
    sides = (0, 0.01, 0.3, 12)
    for kind in [*TERRAIN, "marsh", DEEP_WATER]:
        pieces = [piece(kind, 0, 0, width, depth) for width in sides for depth in sides]
        marks = (
            draw_map(map_of(table(*pieces, width=size[0], depth=size[1])), STYLE, 280).box.marks[0].box.marks
        )
        assert set("ABCDEFGHIJKLMNOP") <= {mark.text for mark in marks if isinstance(mark, TextRun)}
