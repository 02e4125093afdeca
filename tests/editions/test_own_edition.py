"""A club's own edition: standalone rules, and phases of its own."""

import json
import re

import pytest

from kitgen import load
from kitgen.core.play.game import Pairing
from kitgen.core.problems import KitgenError
from kitgen.core.resources import shipped_folder
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.render.kit import PIECES
from tests.editing import GUARD, Editor, change, error_paths, setting
from tests.pdf_reading import faults, page_texts, pdf_text

SAMPLES = shipped_folder("rosters")
EXAMPLES = SAMPLES / "examples"
WHOSE = re.compile(
    r".{0,30}(?:[*°]|\bR\d|\bours?\b|\bwe\b|"
    r"author|house(?! Baronor| \(building)|ruling|suggest(?!s a cost)|unofficial).{0,30}",
    re.IGNORECASE,
)
TEXTS = """
name: Ironfall
game_rules: {movement: {Run: Go further.}}
suggestions: {contact: Stay locked.}
phases:
  Morale: {after: shooting, text: Test your nerve.}
  Regroup: {after: morale, text: Close ranks.}
  Orders: {before: roll-off, text: Write them down.}
"""
CLUBS = {
    "polyhedral": (
        "strike-team.yaml",
        "abilities.yaml",
        "rulings: {cover: Half hidden.}\nto_hit: {cover: 5}",
    ),
    "might": ("gozan-irregulars.yaml", "abilities-might.yaml", "injuries: ladder\nsuggested: {move: 5}"),
}


def rules_file(tmp_path, text, name="club.yaml"):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def pages_under(kitgen, tmp_path, edition, more, *commands):
    army, ready, changes = CLUBS[edition]
    rules_file(tmp_path, (EXAMPLES / ready).read_text("utf-8"), ready)
    club = rules_file(tmp_path, f"extends: {ready}\n{changes}\n{more}{TEXTS}")
    for command, *arguments in commands:
        armies = {"build": 1, "battle": 2}.get(command, 0) * [EXAMPLES / army]
        result = kitgen(command, *armies, *arguments, "--rules", club, "--typesetter", "reportlab")
        assert result.exit_code == 0, result.stderr
    return {path.stem: pdf_text(path) for path in tmp_path.rglob("*.pdf")}


@pytest.mark.parametrize("edition", CLUBS)
def test_standalone_pages_say_nothing_of_whose_rules_they_are(kitgen, tmp_path, edition):
    army = json.dumps(str(EXAMPLES / CLUBS[edition][0]))
    sides = f"sides: [{{name: A, armies: {army}}}, {{name: B, armies: {army}}}]\n"
    campaign = rules_file(
        tmp_path, sides + "battles: [{name: Ford, next: {A: End, B: End}}]\nendings: [End]", "war.yaml"
    )
    commands = ("build", "--only", ",".join(PIECES)), ("battle",), ("campaign", campaign)
    pages = pages_under(kitgen, tmp_path, edition, "standalone: true", *commands)
    assert set(pages) == {*PIECES, "battle", "campaign"}
    assert {stem: found for stem, text in pages.items() if (found := WHOSE.findall(text))} == {}
    assert [stem for stem, text in pages.items() if "DEATHZAP" in text or "Ironfall" not in text] == []
    assert "Ironfall is based on Deathzap" in pages["handout"]
    assert "Based on Deathzap" in pages["reference"]
    assert "There is none" not in pages["handout"]
    assert faults(tmp_path / "output/battle.pdf") == []


@pytest.mark.parametrize(("edition", "acting"), [("polyhedral", "Shoot"), ("might", "Might")])
def test_phases_take_their_places_and_are_marked_as_house_rules(kitgen, tmp_path, edition, acting):
    pages = pages_under(kitgen, tmp_path, edition, "", ("build", "--only", "reference,tracker,handout"))
    order = rf"Orders\* .*?Write them down.*{acting}.*Morale\* .*?Test your nerve.*Regroup\* .*?Close ranks"
    assert [stem for stem, text in pages.items() if not re.search(order, text)] == []
    assert "Morale (phase) new Test your nerve. Text: not in the odds" in pages["handout"]


@pytest.mark.parametrize("standalone", [True, False])
def test_only_rules_that_do_not_stand_alone_call_the_turn_order_ours(tmp_path, standalone):
    rules = rules_file(tmp_path, f"extends: might\nstandalone: {standalone}")
    (army,) = load(EXAMPLES.parent / "goza.yaml", rules=rules)
    games = army.edition.games(Pairing((army.roster, army.roster)))
    for said in (games.assumptions(), army.edition.firefight_assumptions()):
        assert ("Our suggested" in " ".join(said)) != standalone


def test_played_games_say_that_they_leave_phases_out(kitgen):
    army = SAMPLES / "jendari-collective.yaml"
    rules = EXAMPLES / "ironfall.yaml"
    result = kitgen("balance", army, army, "--rules", rules, "--games", 1, "--no-advice", "--workers", 1)
    assert "not played: the Rally phase and the Morale phase." in " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("phases", "line", "message"),
    [
        (
            "A: {text: x,\n    after: shootng}",
            4,
            "no such phase.*Did you mean shooting.*roll off, movement or",
        ),
        (
            "A: {text: x, after: B}\n  B: {text: x, before: A}",
            3,
            "A comes after B, which comes before A.*Put 'A'",
        ),
        ("A: {text: x, after: A}", 3, "circle: A comes after A"),
        ("C: {text: x, after: A}\n  A: {text: x, after: A}", 4, "circle"),
        ("A: {text: x}", 3, "no place in the turn.*after: shooting"),
        ("A: {text: x, after: shooting, before: movement}", 3, "both.*Keep one"),
        ("A: {after: shooting}", 3, "has no text"),
        ("Shooting: {text: x, after: movement}", 3, "already.*game_rules"),
    ],
)
def test_a_phase_with_no_place_gets_one_error(tmp_path, phases, line, message):
    with pytest.raises(KitgenError, match=f"(?s)club.yaml:{line}:.*{message}") as refused:
        load_rules(rules_file(tmp_path, f"extends: polyhedral\nphases:\n  {phases}"))
    assert len(refused.value.problems) == 1


def test_extending_rules_move_and_remove_phases(tmp_path):
    rules_file(tmp_path, f"extends: polyhedral{TEXTS}", "base.yaml")
    changes = "phases: {Orders: null, Morale: {after: null, before: movement}}"
    rules = load_rules(rules_file(tmp_path, f"extends: base.yaml\n{changes}")).rules
    assert [one.name for one in rules.order_of_play] == [
        "roll_off",
        "Morale",
        "Regroup",
        "movement",
        "shooting",
    ]


def test_the_editor_adds_moves_and_renames_phases():
    editor = Editor({"guard.yaml": GUARD, "club.yaml": "extends: polyhedral\n"})
    rules = editor.edit_rules(
        "club.yaml",
        setting("standalone", to="true"),
        change("add", "phases", name="Morale"),
        change("add", "phases", name="Rally"),
        setting("phases", "Rally", "before", to="Morale"),
        change("rename", "phases", "Morale", name="Nerve"),
    )
    assert error_paths(rules) == []
    (section,) = (one for one in rules["sections"] if one["path"] == ["phases"])
    before, after, _ = section["entries"][1]["fields"]
    assert (before["value"], after["value"]) == ("Nerve", "")
    assert [one["value"] for one in before["choices"]] == ["", "roll off", "movement", "shooting", "Nerve"]
    assert "standalone: true" in editor.text("club.yaml")
    rules = editor.edit_rules("club.yaml", change("remove", "phases", "Nerve"))
    assert error_paths(rules) == [["phases", "Rally", "before"]]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("army", "more"),
    [
        (EXAMPLES / "strike-team.yaml", ("--measure", "cm")),
        (EXAMPLES / "strike-team.yaml", ("--scenario", EXAMPLES / "road-to-cabolt.yaml")),
        (EXAMPLES / "gozan-irregulars.yaml", ("--scenario", EXAMPLES / "harkovian-foothold.yaml")),
        (SAMPLES / "house-baronor.yaml", ("--rules", EXAMPLES / "ironfall.yaml")),
    ],
)
def test_the_fullest_samples_keep_the_reference_to_one_sheet(kitgen, tmp_path, army, more, paper):
    kitgen("battle", army, army, "--only", "reference", "--paper", paper, *more)
    assert len(page_texts(tmp_path / "output/battle.pdf")) == 2


def test_phases_after_shooting_push_it_into_the_left_column_before_they_take_a_page(kitgen, tmp_path):
    phases = ", ".join(
        f"{name}: {{after: shooting, text: Roll a die.}}" for name in ("Morale", "Fire", "Smoke")
    )
    rules = rules_file(tmp_path, f"extends: polyhedral\nphases: {{{phases}}}")
    kitgen(
        "build", SAMPLES / "house-baronor.yaml", "--only", "reference", "--paper", "letter", "--rules", rules
    )
    front, _ = page_texts(next(tmp_path.rglob("reference.pdf")))
    assert re.search(r"3 Shoot.*4 Morale.*5 Fire.*6 Smoke", front)
