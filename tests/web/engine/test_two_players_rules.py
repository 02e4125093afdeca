"""The editor combines two armies' house rules, and asks where they differ."""

import pytest

from tests.editing import Editor, Tab, decoded
from tests.pdf_reading import pdf_text, squash

ARMY = """\
name: {0}
rules: {0}-rules.yaml
units: [{{name: Line, tier: regular, armour: light, weapons: [flamer], special_rules: [Tough]}}]
"""
RULES = (
    "extends: polyhedral\nweapons: {{flamer: {{shots: {0}}}}}\nspecial_rules: {{Tough: {{to_save: {0}}}}}\n"
)
FILES = {
    "Red.yaml": ARMY.format("Red"),
    "Blue.yaml": ARMY.format("Blue"),
    "Red-rules.yaml": RULES.format(1),
    "Blue-rules.yaml": RULES.format(2),
}
GAME = {"armies": ["Red.yaml", "Blue.yaml"], "combine": True}
SHOT = {"attacker": {"army": "Red.yaml", "unit": 0}, "target": {"army": "Blue.yaml", "unit": 0}}


@pytest.fixture
def tab():
    return Tab("a", Editor(FILES))


def killed(odds):
    return next(one["chance"] for one in odds["outcomes"] if one["label"] == "Killed")


def test_each_army_keeps_its_own_meanings(tab):
    check = tab("battle.check", **GAME)
    assert (check["ok"], check["rules_choices"], check["combined"]["differences"]) == (True, [], [])
    assert check["combined"]["sides"][1]["adds"] == "the weapon flamer (Blue); the special rule Tough (Blue)"
    # One shot hits on 4+ with a D8, and a D6 with +2 fails a save of 4+ on a 1.
    assert killed(tab("table.odds", **SHOT, combine=True)) == pytest.approx(5 / 8 * 1 / 6)
    pack = squash(pdf_text(decoded(tab("print.battle", **GAME, pieces=["briefing"]))))
    assert squash("Weapon: flamer (Red)") in pack


def test_a_shared_number_is_asked_about_everywhere_until_it_is_answered(tab):
    tab.workspace.write("Blue-rules.yaml", f"{RULES.format(2)}to_hit: {{open: 5}}".encode())
    check = tab("battle.check", **GAME)
    (question,) = check["problems"]
    assert (check["ok"], check["rules"]) == (False, "")
    assert check["combined"]["differences"] == [{"rule": "To hit: open", "values": ["4+", "5+"]}]
    assert "To hit: open is 4+ for Red, but 5+ for Blue" in question["remedy"]
    assert tab("table.odds", **SHOT, combine=True)["problems"] == [question]
    for operation in ("print.battle", "balance.start"):
        assert tab.refusal(operation, **GAME)[1] == question["message"]
    answers = [one["value"] for one in question["whose"]]
    odds = [killed(tab("table.odds", **SHOT, combine=True, rules=whose)) for whose in answers]
    assert odds == pytest.approx([5 / 8 / 6, 4 / 8 / 6])
    assert len({tab("battle.check", **GAME, rules=whose)["made_from"] for whose in answers}) == 2
    assert "the rules of Blue where" in tab("balance.start", **GAME, rules="second", games=1)["about"]


def test_without_combine_one_sides_rules_are_used_alone_while_they_serve(tab):
    armies = GAME["armies"]
    assert tab("battle.check", armies=armies)["rules_name"] == "Red-rules"
    assert killed(tab("table.odds", **SHOT)) == pytest.approx(5 / 8 * 2 / 6)
    for file in ("Blue.yaml", "Blue-rules.yaml"):
        tab.workspace.write(file, FILES[file].replace("Tough", "Hardy").encode())
    assert tab("battle.check", armies=armies)["rules_name"] == "Blue-rules + Red-rules"
