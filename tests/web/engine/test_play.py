import json
from fractions import Fraction
from pathlib import Path

import pytest

from kitgen.jobs.starters import files as starters
from tests.editing import GUARD, Editor, decoded, setting

FILES = {
    "guard.yaml": GUARD,
    "raiders.yaml": GUARD.replace("Guard", "Raiders").replace("qty: 6", "qty: 3"),
    "goza.yaml": "name: Goza\nunits: [{name: Militia, count: 2, might: 5}, {name: Tank, might: 20}]\n",
    "farm.yaml": Path(starters.__file__).with_name("scenario.yaml").read_text(encoding="utf-8"),
    "kitgen.toml": 'paper = "letter"\ntypesetter = "reportlab"\n',
}
GAME = {"armies": ["guard.yaml", "raiders.yaml"], "scenario": "farm.yaml"}


@pytest.fixture
def editor(kitgen):
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    return Editor(FILES)


@pytest.mark.parametrize(("army", "stem"), [("guard", "cards"), ("goza", "kit")])
def test_a_kit_is_the_command_lines(editor, kitgen, army, stem):
    assert (
        kitgen("build", f"{army}.yaml", "--only", stem, "--card-size", "tarot", "--backs", "fold").exit_code
        == 0
    )
    pieces, options = [] if stem == "kit" else [stem], {"card_size": "tarot", "backs": "fold"}
    printed = editor("print.kit", army=f"{army}.yaml", pieces=pieces, options=options)
    assert decoded(printed) == Path(f"output/{army}/{stem}.pdf").read_bytes()
    assert "Letter" in printed["advice"][0]
    assert "fold" in printed["advice"][1]


def test_a_battle_pack_is_the_command_lines(editor, kitgen):
    assert kitgen("battle", *GAME["armies"], "--scenario", "farm.yaml").exit_code == 0
    assert decoded(editor("print.battle", **GAME)) == Path("output/battle.pdf").read_bytes()


def test_the_print_form_starts_from_the_settings_and_its_values_change_nothing(editor):
    options = {field["key"]: field["value"] for field in editor("print.form", army="goza.yaml")["options"]}
    assert options["paper"] == "letter"
    asked = {"army": "goza.yaml", "pieces": ["cards", "army"]}
    assert editor("print.kit", **asked, options=options) == editor("print.kit", **asked)
    assert editor.refusal("print.kit", **asked, options={"font": "other.ttf"})[0] == "refused"


def test_balance_comes_in_steps_to_the_command_lines_verdict(editor, kitgen, monkeypatch):
    monkeypatch.setattr("kitgen.web.engine.play.stepping.STEP_SECONDS", 0)
    job = editor("balance.start", **GAME, games=6)["job"]
    steps = [editor("balance.step", job=job) for _ in range(7)]
    assert [(step["played"], step["verdict"]) for step in steps[:6]] == [
        (played, "") for played in range(1, 7)
    ]
    said = kitgen(
        "balance",
        *GAME["armies"],
        "--scenario",
        "farm.yaml",
        "--games",
        6,
        "--seed",
        1,
        "--no-advice",
        "--json",
    )
    expected = json.loads(said.stdout)
    assert steps[6]["verdict"] == expected["verdict"]
    assert [one["share"] for one in steps[6]["shares"]] == [
        expected[key] / 6 for key in ("first_wins", "draws", "second_wins")
    ]


def test_armies_meet_under_one_set_of_rules(editor):
    editor.edit("raiders.yaml", setting("units", 0, "special_rules", to=["Tough"]))
    met = editor("battle.check", **GAME)
    assert (met["ok"], met["rules_name"]) == (True, "Raiders house rules")
    assert "Defender" in met["scenario"]["map"]
    assert editor("battle.check", **GAME, rules=met["rules_choices"][0]["value"])["ok"]
    mixed = editor("battle.check", armies=["guard.yaml", "goza.yaml"])
    assert (mixed["ok"], "Might edition" in mixed["problems"][0]["message"]) == (False, True)


@pytest.mark.parametrize(
    ("army", "names"), [("guard.yaml", ("Captain", "Troopers")), ("goza.yaml", ("Militia", "Tank"))]
)
def test_odds_are_the_command_lines(editor, kitgen, army, names):
    sides = ("--attacker", f"{army}:{names[0]}", "--target", f"{army}:{names[1]}")
    exact = json.loads(kitgen("odds", "shoot", *sides, "--position", "cover", "--json").stdout)["outcomes"]
    told = editor(
        "table.odds",
        attacker={"army": army, "unit": 0},
        target={"army": army, "unit": 1},
        position="cover",
        weapon="repeater",
    )
    assert [one["chance"] for one in told["outcomes"]] == [
        float(Fraction(one)) for one in exact.values() if Fraction(one)
    ]


@pytest.mark.parametrize("army", ["guard.yaml", "goza.yaml"])
def test_the_reference_follows_house_rules(editor, army):
    file = editor("rules.create", army=army)["file"]
    editor.edit_rules(file, setting("suggested", "turns", to="9"))
    blocks = editor("table.reference", army=army)["blocks"]
    assert "9 turns" in json.dumps(blocks)
    assert "table" in {block["kind"] for block in blocks}
