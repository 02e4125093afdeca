from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from kitgen import load
from kitgen.core.appearance.colours import contrast
from kitgen.core.document.maps import Track
from kitgen.core.problems import Problems
from kitgen.jobs.render.table_maps import set_up_blocks
from kitgen.printing.boxes import Placed, Rect, TextRun
from kitgen.printing.maps.goal import GOAL_COLOUR
from kitgen.printing.maps.key import map_key_box
from kitgen.printing.maps.table_map import table_map_box
from kitgen.printing.options import PrintOptions
from kitgen.printing.style import style_for
from kitgen.reading.scenario import read_scenario
from kitgen.reading.source import Source
from tests.pdf_reading import read_pdf, squash
from tests.played_games import ROSTERS, match_of, sample

NAMES = "jendari-collective", "house-baronor"
ARMIES = [ROSTERS / f"{name}.yaml" for name in NAMES]
ROAD = sample("examples/road-to-cabolt")
SIEGE = sample("examples/siege-of-cabolt")


def briefing(kitgen, scenario, armies=ARMIES):
    Path("s.yaml").write_text(scenario, encoding="utf-8")
    return kitgen("battle", *armies, "--scenario", "s.yaml", "--only", "briefing")


def test_with_no_attacker_the_briefing_says_who_deploys_and_names_no_roles(kitgen):
    briefing(kitgen, "{scenario: A, win_by: markers, map: {size: [36, 30], markers: [{at: [18, 15]}]}}")
    front, back = read_pdf(Path("output/battle.pdf"))
    for words in ("the winner picks a zone and starts", "3″ of its centre", "Destroying the enemy wins"):
        assert squash(words) in front.squashed
    assert "Deployment" in back.squashed and "Attacker" not in back.squashed


def test_the_briefing_has_the_terms_on_its_front_and_the_distances_on_its_back(kitgen):
    assert briefing(kitgen, SIEGE).stderr == ""
    front, back = read_pdf(Path("output/battle.pdf"))
    wall = "Wall. Cover within 2″ behind it. Any figure may cross it. Infantry that touch it go half as far."
    for words in (
        "more figures within 3″",
        wall,
        "Crater and ruins. Cover for figures in it. Infantry that touch it go half as far.",
    ):
        assert squash(words) in front.squashed
    assert "Hill" not in front.text
    for words in ("Bunker 17″ 23″ 4″ × 3″", "East wall 31″ 24″ 17″ east"):
        assert squash(words) in back.squashed


def test_a_kind_of_cover_must_be_in_the_rules(kitgen):
    walled = SIEGE.replace("name: Rubble,", "name: Rubble, cover: wall,")
    line = next(at for at, text in enumerate(walled.splitlines(), 1) if "cover: wall" in text)
    result = briefing(kitgen, walled)
    assert (result.exit_code, Path("output/battle.pdf").exists()) == (1, False)
    assert f"s.yaml:{line}:" in result.stderr
    assert "kind of cover" in " ".join(result.stderr.split())
    Path("club.yaml").write_text("name: Club\nextends: polyhedral\nto_hit: {wall: 8}\n")
    kitgen("battle", *ARMIES, "--scenario", "s.yaml", "--only", "briefing", "--rules", "club.yaml")
    assert squash("Wall cover within 2″") in read_pdf(Path("output/battle.pdf"))[0].squashed


def test_each_marker_on_the_map_has_a_token(kitgen):
    Path("s.yaml").write_text(SIEGE, encoding="utf-8")
    kitgen("battle", *ARMIES, "--scenario", "s.yaml", "--only", "tokens")
    front, _ = read_pdf(Path("output/battle.pdf"))
    assert front.text.count("OBJECTIVE") == 3


def test_a_zone_too_small_for_its_army_is_refused_with_its_line(kitgen):
    small = SIEGE.replace("{edge: north, depth: 12}", "{at: [0, 30], size: [10, 6]}")
    line = small.splitlines().index("    defender: {at: [0, 30], size: [10, 6]}") + 1
    result = briefing(kitgen, small)
    said = " ".join(result.stderr.split())
    assert (result.exit_code, Path("output/battle.pdf").exists()) == (1, False)
    assert f"s.yaml:{line}: the defender's zone has room for 30 figures, and House Baronor has" in said
    assert "square inches" in said


def test_other_armies_may_play_a_scenario_and_are_told_that_either_attacks(kitgen):
    result = briefing(kitgen, SIEGE, [ROSTERS / "goza.yaml", ROSTERS / "harkovia.yaml"])
    assert (result.exit_code, "either may attack" in " ".join(result.stderr.split())) == (0, True)
    assert "Attacker(zone)" in read_pdf(Path("output/battle.pdf"))[1].squashed


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_the_starter_scenario_and_campaign_work(kitgen, edition):
    kitgen("init", "--rules", edition)
    game = ("rosters/my-army.yaml", "rosters/my-army-sheet.xlsx", "--scenario", "rosters/my-scenario.yaml")
    for command in (
        ("roll", "game", *game),
        ("battle", *game, "--only", "briefing"),
        ("campaign", "rosters/my-campaign.yaml"),
    ):
        assert kitgen(*command).exit_code == 0


def test_the_map_is_to_scale_with_north_at_the_top():
    match = match_of(*map(sample, NAMES), SIEGE)
    drawing = set_up_blocks(match.scenario, match.armies)[1]
    table = table_map_box(drawing, style_for(PrintOptions()), 300).marks[0].box
    inch = table.width / 48
    assert table.height == pytest.approx(36 * inch)
    layers = [mark.box for mark in table.marks if isinstance(mark, Placed)]
    pieces = [(at.x, at.y, at.box.width, at.box.height) for layer in layers for at in layer.marks]
    assert pytest.approx([17, 36 - 23 - 3, 4, 3]) in [[side / inch for side in piece] for piece in pieces]


def test_the_halves_of_the_key_are_level_and_its_numbers_line_up(kitgen):
    briefing(kitgen, ROAD)
    page = read_pdf(Path("output/battle.pdf"))[1]
    first, second, beside = map(page.find, ("Road 22″ 0″", "Bunker 27″ 33″", "Hill 36″ 14″"))
    assert first[-1].top == pytest.approx(beside[-1].top)
    assert first[-1].right == pytest.approx(second[-1].right)


@pytest.mark.parametrize("goal", ["{at: [8, 30], size: [32, 18]}", "{at: [0, 46], size: [2, 2]}"])
def test_the_goal_is_named_and_has_a_dark_border_inside_a_shared_edge(tmp_path, goal):
    (tmp_path / "s.yaml").write_text(ROAD.replace("{at: [8, 30], size: [32, 18]}", goal), encoding="utf-8")
    scenario = read_scenario(Source(tmp_path / "s.yaml"), Problems())
    drawing = set_up_blocks(scenario, [load(army)[0].roster for army in ARMIES])[1]
    table = table_map_box(drawing, style_for(PrintOptions()), 400).marks[0].box
    inch, area = table.width / 48, scenario.map.goal.area
    (border,) = (mark for mark in table.marks if isinstance(mark, Rect) and mark.stroke == GOAL_COLOUR)
    assert (border.x, border.width) == pytest.approx((area.x * inch, area.width * inch), abs=4)
    assert border.y + border.height + border.line / 2 < (48 - area.y) * inch - 0.45
    assert contrast(border.stroke, "#ffffff") > 7
    assert "GOAL" in [mark.text for mark in table.marks if isinstance(mark, TextRun)]


@pytest.mark.parametrize(("width", "columns"), [(500, 3), (170, 2), (40, 1)])
def test_the_key_to_a_turn_stands_in_as_many_columns_as_fit(width, columns):
    match = match_of(*map(sample, NAMES), SIEGE)
    play = (("fallen", "Fell this turn"), ("move", "Move"), ("kill", "Fire that killed"))
    terrain, move = (
        (("wood", "Wood"), ("building", "Building"), ("wall", "Wall")),
        Track((1, 1), (9, 9), 0, "move"),
    )
    drawing = replace(
        set_up_blocks(match.scenario, match.armies)[1], key=play, terrain_key=terrain, tracks=(move,)
    )
    marks = map_key_box(drawing, style_for(PrintOptions()), width).marks
    assert len({mark.x for mark in marks if isinstance(mark, TextRun)}) == columns


def test_crossing_roads_and_a_marker_on_them_each_keep_their_sign():
    scenario = read_scenario(Source(ROSTERS / "examples/harkovian-foothold.yaml"), Problems())
    drawing = set_up_blocks(scenario, [load(army)[0].roster for army in ARMIES])[1]
    table = table_map_box(drawing, style_for(PrintOptions()), 500).marks[0]
    runs = [mark for mark in table.box.marks if isinstance(mark, TextRun) and mark.weight == "bold"]
    signs = {run.text: complex(run.x, run.y) for run in runs if len(run.text) == 1}
    assert {"A", "B", "2"} <= set(signs)
    assert min(abs(one - other) for one, other in combinations(signs.values(), 2)) > 10


def test_armies_that_the_scenario_does_not_name_roll_off_for_its_parts(kitgen):
    briefing(kitgen, SIEGE, [ROSTERS / "goza.yaml", ROSTERS / "harkovia.yaml"])
    casting = squash("chooses to attack, as Jendari Collective, or to defend, as House Baronor.")
    assert casting in read_pdf(Path("output/battle.pdf"))[0].squashed
    briefing(kitgen, SIEGE)
    assert "chooses" not in read_pdf(Path("output/battle.pdf"))[0].text


def test_a_slanting_wall_is_measured_to_both_its_ends(kitgen):
    briefing(
        kitgen, "{scenario: A, map: {size: [36, 30], terrain: [{kind: wall, from: [20, 9], to: [8, 14]}]}}"
    )
    back = read_pdf(Path("output/battle.pdf"))[1]
    assert squash("Wall 8″ 14″ to 20″, 9″") in back.squashed
    assert "Measure to here" not in back.text
