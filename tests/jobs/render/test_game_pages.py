"""The maps and tables of a game whose record is written out, so that no tactics can change it."""

from dataclasses import replace

import pytest

from kitgen.core.document.blocks import Sheet
from kitgen.core.document.maps import TableMap
from kitgen.core.play.game import (
    Fell,
    Fight,
    GameRecord,
    GameResult,
    Hurt,
    Model,
    Moved,
    Shot,
    SideResult,
    Turn,
    UnitResult,
)  # fmt: skip
from kitgen.jobs.analysis import game_story
from kitgen.jobs.render.battle import distinguish_armies
from kitgen.jobs.render.game_pages import game_pages
from kitgen.printing.boxes import Circle, Rect, TextRun
from kitgen.printing.maps.table_map import table_map_box
from kitgen.printing.options import MM, PrintOptions
from kitgen.printing.sheets.typeset import sheet_pdf
from kitgen.printing.style import style_for, with_type_size
from tests.pdf_reading import faults, read_pdf, squash
from tests.played_games import army, match_of

STATS = "tier: regular, armour: light"
RED = army("Red", f"name: Rifles, count: 3, points: 30, {STATS}", f"name: Wolf, points: 70, {STATS}")
BLUE = army("Blue", f"name: Guard, count: 4, points: 200, {STATS}")
DEPLOYED = [(10, 12), (11, 12), (12, 12), (30, 20), (10, 32), (11, 32), (30, 29), (40, 32)]
UNITS = [(0, 0)] * 3 + [(0, 1)] + [(1, 0)] * 4
EVENTS = (
    *(Moved(n, (10 + n, 12), (10 + n, 17), "moves") for n in range(3)),
    Shot(3, 7, "small_arms", "open"),
    Moved(3, (30, 20), (30, 28), "charges"),
    Fight((3,), 6),
    Fell(6, 3),
    *(Shot(n, 4, "small_arms", "open") for n in range(3)),
    Hurt(5, 1),
    Shot(7, 3, "small_arms", "open"),
    Fell(4, 0),
    Fell(3, 7),
)
STANDING = {0: (10, 17), 1: (11, 17), 2: (12, 17), 5: (11, 32), 7: (40, 32)}


@pytest.fixture
def match():
    terrain = "[{kind: wood, at: [0, 0], size: [6, 3]}, {kind: road, at: [20, 0], size: [4, 48]}]"
    return match_of(RED, BLUE, f"scenario: Plain\nmap: {{size: [48, 48], terrain: {terrain}}}")


@pytest.fixture
def game(match):
    figures = tuple(Model(*unit, 0, "Figure", False, at) for unit, at in zip(UNITS, DEPLOYED, strict=True))
    red = SideResult("Red", (UnitResult("Rifles", 0, 3, 0, (1,)), UnitResult("Wolf", 1, 1, 1, (1,))), 0)
    blue = SideResult("Blue", (UnitResult("Guard", 0, 4, 2, (0, 1)),), 0)
    record = GameRecord(match.scenario.map, figures, (Turn(1, 1, EVENTS, STANDING),))
    return GameResult(1, 1, "points", 1, 0, (red, blue), record)


@pytest.fixture
def blocks(match, game):
    return tuple(game_pages(match, game, distinguish_armies(*match.armies)))


@pytest.fixture
def turn(blocks):
    return [block for block in blocks if isinstance(block, TableMap)][1]


def test_a_unit_has_one_arrow_for_its_move_and_one_for_its_fire(turn):
    assert {(track.kind, track.start, track.end, track.label) for track in turn.tracks} == {
        ("move", (11, 12), (11, 17), ""),
        ("kill", (10, 17), (10, 32), "by 1"),
        ("charge", (30, 20), (30, 28), ""),
        ("shot", (30, 28), (40, 32), ""),
        ("kill", (40, 32), (30, 28), "by A"),
    }
    assert turn.fights == ((30, 28.5),)
    fallen = {(counter.at, counter.tag) for counter in turn.counters if counter.fallen}
    assert fallen == {((30, 28), "2"), ((10, 32), "A"), ((30, 29), "A")}


def test_a_deep_table_is_cut_down_to_the_game_and_fills_the_page(turn):
    table = table_map_box(turn, with_type_size(style_for(PrintOptions()), 9), 188 * MM).marks[0].box
    assert turn.band == (4, 40)
    assert table.width > 180 * MM
    assert all(
        0 <= mark.y <= mark.y + mark.height <= table.height + 0.01
        for mark in table.marks
        if isinstance(mark, Rect)
    )


@pytest.mark.parametrize(("width", "tags"), [(530, "111AA" + "2A"), (300, "12AAA")])
def test_every_unit_is_named_on_its_figures_or_else_beside_them(turn, width, tags):
    still = replace(turn, tracks=(), key=(), terrain_key=(), sides=(turn.sides[0],) * 2)
    marks = table_map_box(still, style_for(PrintOptions()), width).marks[0].box.marks
    assert sorted(mark.text for mark in marks if isinstance(mark, TextRun)) == sorted(tags)
    assert sum(isinstance(mark, Circle) for mark in marks) == 4  # Only the first army's are round.


def test_a_turns_page_says_what_each_unit_did(blocks, tmp_path):
    (tmp_path / "game.pdf").write_bytes(
        sheet_pdf(Sheet("Game", "Game", "Rules", blocks), PrintOptions()).data
    )
    _, page = read_pdf(tmp_path / "game.pdf")
    for words in (
        "Blue wins the roll-off",
        "Red 70 of 100 points lost",
        "Blue 100 of 200 points lost",
        "Rifles Moves; fires at A; kills one of A.",
        "Wolf Charges A; fires at A; kills one of A.",
        "Guard Fires at 2; kills one of 2; has one wounded.",
    ):
        assert squash(words) in page.squashed
    assert faults(tmp_path / "game.pdf") == []


def test_a_told_game_gives_the_points_that_each_side_destroyed(match, game):
    assert [*game_story.describe_points(match, game), game_story.describe_outcome(game)] == [
        "Red destroyed 100 of the enemy’s 200 points (50.0%).",
        "Blue destroyed 70 of the enemy’s 100 points (70.0%).",
        "Blue wins, having destroyed the larger share of the enemy’s points.",
    ]
    sides = game_story.as_json(match, game)["sides"]
    assert [(side["points"], side["points_destroyed"]) for side in sides] == [(100, 100), (200, 70)]
