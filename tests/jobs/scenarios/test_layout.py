"""Made-up tables are ones that a player would set up, whatever the seed."""

from collections import Counter
from itertools import combinations, product

import pytest

from kitgen.core.play.battlefield import Area
from kitgen.core.problems import KitgenError, Problems
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.jobs.scenarios.making import ScenarioRequest, draw_scenario, landscapes, missions

TABLES = ("48x36", "24x24", "72x48", "36x36", "24x72", "72x72", "30x44")
CASES = [
    ScenarioRequest(seed, mission, landscape, TABLES[seed % len(TABLES)])
    for seed, (mission, landscape) in enumerate(product(missions(), landscapes()))
]


@pytest.fixture(scope="module")
def drawn():
    return [draw_scenario(request) for request in CASES]


def areas(field, kind):
    return [piece.area for piece in field.terrain if piece.kind == kind]


def edges_reached(field, lanes):
    sides = ((a.x == 0, a.east == field.width, a.y == 0, a.north == field.depth) for a in lanes)
    return sum(map(any, zip(*sides, strict=True)))


def is_one_body(lanes):
    joined = lanes[:1]
    for one in joined:
        joined += [other for other in lanes if other not in joined and other.overlaps(one)]
    return len(joined) == len(lanes)


def test_no_table_gets_a_warning(drawn):
    rules, problems = load_rules().rules, Problems()
    for made in drawn:
        scenario_under_rules(made.scenario, rules, problems)
    assert list(problems) == []


def test_only_roads_and_rivers_overlap(drawn):
    for made in drawn:
        for one, other in combinations(made.scenario.map.terrain, 2):
            if {one.kind, other.kind} - {"road", "river"} and {one.kind, other.kind} != {"wall"}:
                assert not one.area.overlaps(other.area), (made.seed, one, other)


def test_roads_and_rivers_are_joined_up_and_lead_off_the_table(drawn):
    for made in drawn:
        field = made.scenario.map
        assert areas(field, "road"), made.seed
        for lanes in filter(None, (areas(field, "road"), areas(field, "river"))):
            assert is_one_body(lanes), made.seed
            assert edges_reached(field, lanes) >= 2, made.seed


def test_a_river_bends_and_has_a_ford(drawn):
    for field in (made.scenario.map for made in drawn if made.landscape.key == "river"):
        assert len(areas(field, "river")) >= 3
        assert any(road.overlaps(reach) for road in areas(field, "road") for reach in areas(field, "river"))


def test_most_houses_face_a_road_and_some_walls_slant(drawn):
    fields = [made.scenario.map for made in drawn]
    beside = [
        any(Area(a.x - 2, a.y - 2, a.width + 4, a.depth + 4).overlaps(road) for road in areas(field, "road"))
        for field in fields
        for a in areas(field, "building")
    ]
    assert sum(beside) > 0.8 * len(beside)
    assert {p.falls for f in fields for p in f.terrain if p.kind == "wall" and all(p.area[2:])} == {
        True,
        False,
    }


def test_zones_and_markers_are_clear_to_stand_on(drawn):
    for made in drawn:
        field = made.scenario.map
        blocked = [a for kind in ("building", "bunker", "impassable", "river") for a in areas(field, kind)]
        assert not any(area.holds(*marker.at) for area in blocked for marker in field.markers), made.seed
        taken = {square for area in blocked for square in area.squares()}
        for squares in (set(zone.area.squares()) for zone in field.zones):
            assert len(squares - taken) >= 0.7 * len(squares), made.seed


def test_a_table_has_the_size_asked_for(drawn):
    sizes = [f"{made.scenario.map.width}x{made.scenario.map.depth}" for made in drawn]
    assert sizes == [request.table for request in CASES]


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("3 woods, 2 buildings", {"wood": 3, "building": 2}),
        ("Two Forests and a hill; hedges x7, 1x house.", {"wood": 2, "hill": 1, "wall": 7, "building": 1}),
        ("6 roads, 3 streams, lake, craters: 2", {"road": 6, "river": 3, "impassable": 1, "crater": 2}),
        ("1 river + 2 ruins", {"river": 1, "ruins": 2}),
        ("none", {}),
    ],
)
def test_a_players_own_terrain_is_all_that_is_used(typed, kinds):
    for seed, mission in enumerate(missions()):
        made = draw_scenario(ScenarioRequest(seed, mission, terrain=typed))
        assert Counter(piece.kind for piece in made.scenario.map.terrain) == kinds


def test_a_clubs_own_kind_is_laid_and_keeps_out_of_the_zones_if_impassable(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text("extends: polyhedral\nterrain:\n  lava pool: {impassable: true}\n")
    edition = load_rules(path)
    made = draw_scenario(ScenarioRequest(1, terrain="4 lava pools, a wood"), edition)
    field = scenario_under_rules(made.scenario, edition.rules, Problems()).map
    lava = [piece.area for piece in field.terrain if field.kind_of(piece).impassable]
    assert len(lava) == 4
    assert not any(area.overlaps(zone.area) for area in lava for zone in field.zones)


@pytest.mark.parametrize("typed", ["30 woods", "61 craters", "999999999999 walls", "9 rivers"])
def test_too_much_terrain_is_refused(typed):
    with pytest.raises(KitgenError, match="terrain: this is too much terrain"):
        draw_scenario(ScenarioRequest(1, table="24x24", terrain=typed))


def test_where_nothing_slows_no_terrain_is_drawn_that_only_slows():
    might = load_rules("might")
    fields = [draw_scenario(ScenarioRequest(seed), might).scenario.map for seed in range(12)]
    assert not {"rough", "river"} & {piece.kind for field in fields for piece in field.terrain}
