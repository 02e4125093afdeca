"""Odds, battles and PDFs are of what the player chose, and say what they were made from."""

import json
import re

import pytest

from tests.editing import Editor, Tab, change, decoded, setting
from tests.pdf_reading import pdf_text

HOUSE = """\
name: Club rules
extends: polyhedral
to_hit: {open: 3}
tiers: {legend: d20}
weapons: {plasma: {shots: 2, save: 6}}
special_rules: {Tough: {wounds: 3}}
"""
FILES = {
    "club.yaml": HOUSE,
    "blues.yaml": """\
name: Blues
rules: club.yaml
units:
  - {name: Gunners, count: 2, tier: legend, armour: light, weapons: [plasma]}
  - {name: Hero, tier: elite, armour: light, weapons: [small arms], special_rules: [Tough]}
  - {name: Ogres, count: 2, tier: elite, armour: light, special_rules: [Tough]}
""",
    "reds.yaml": """\
name: Reds
units:
  - {name: Line, count: 4, copies: 2, tier: regular, armour: light, weapons: [small arms]}
  - {name: Line, count: 3, tier: regular, armour: light, weapons: [small arms], notes: Reserves}
  - name: Hunters
    tier: regular
    armour: light
    figures:
      - {name: Gunner, weapons: [repeater, destroyer]}
      - {name: Loaders, count: 2, weapons: [small arms, grenades]}
  - {name: Tank, type: vehicle, tier: regular, armour: heavy, weapons: [repeater, destroyer]}
""",
    "goza.yaml": "name: Goza\nunits: [{name: Militia, count: 3, might: 5}, {name: Scout, might: 5}]\n",
}
GAME = {"armies": ["blues.yaml", "reds.yaml"]}


@pytest.fixture
def tab():
    return Tab("a", Editor(FILES))


def side(army, unit, copy=0):
    return {"army": f"{army}.yaml", "unit": unit, "copy": copy}


def odds(tab, attacker, target, **more):
    return tab("table.odds", attacker=attacker, target=target, **more)


def chances(answer):
    return {one["label"]: one["chance"] for one in answer["outcomes"]}


def mark(tab, where, figure, **marks):
    unit = tab("army.open", army=where["army"])["units"][where["unit"]]["id"]
    tick = {"op": "mark", "unit": unit, "line": unit, "copy": where["copy"], "figure": figure, **marks}
    tab("casualties.set", army=where["army"], changes=[tick])


def rewrite(tab, file, old, new):
    assert old in tab.text(file)
    tab.workspace.write(file, tab.text(file).replace(old, new).encode())


def test_best_is_the_weapon_that_kills_and_is_named(tab):
    told = odds(tab, side("sample:jendari-collective", 0), side("sample:house-baronor", 6))
    assert told["headline"] == "Grenade: 46% to kill it."
    assert told["about"] == "Jendari Rangers (Jendari Collective) against Baronor Battle Tank (House Baronor)"


def test_each_line_of_a_squad_takes_its_own_best_and_a_tank_fires_everything(tab):
    hunters, tank = side("reds", 2), side("reds", 3)
    best = odds(tab, hunters, tank)
    assert best["headline"].startswith("Destroyer and grenade: ")
    alone = [chances(odds(tab, hunters, tank, weapon=one["value"])) for one in best["weapons"]]
    assert chances(best)["Killed"] > max(one.get("Killed", 0) for one in alone)
    assert odds(tab, hunters, side("reds", 0))["headline"].startswith("Repeater and grenade: ")
    assert odds(tab, tank, hunters)["headline"].startswith("Repeater and destroyer: ")
    assert odds(tab, tank, hunters, action="building")["headline"].startswith("Destroyer: ")


def test_a_weapon_that_cannot_be_used_leaves_the_others_on_offer(tab):
    told = odds(tab, side("reds", 3), side("reds", 0), action="building", weapon="repeater")
    assert told["problems"][0]["remedy"] == "Choose another unit, weapon or action."
    assert [one["value"] for one in told["weapons"]] == ["repeater", "destroyer"]


def test_odds_follow_a_unit_by_id_and_say_when_it_is_gone(tab):
    sides = side("blues", 1), side("reds", tab.ids("reds.yaml")["Hunters"])
    before = odds(tab, *sides)
    rewrite(tab, "reds.yaml", "units:\n", "units:\n  - {name: New, tier: hero, armour: none}\n")
    assert odds(tab, *sides) == before
    tab.edit("reds.yaml", change("remove", "units", 3), confirmed=True)
    refusal = tab.refusal("table.odds", attacker=sides[0], target=sides[1])
    assert refusal == ("gone", "The chosen unit is no longer in Reds.")


def test_odds_say_whose_rules_they_use_and_take_the_players_choice(tab):
    rewrite(tab, "blues.yaml", ", special_rules: [Tough]", "")
    sides = side("reds", 0), side("blues", 1)
    theirs, ours = odds(tab, *sides), odds(tab, *sides, rules="first")
    assert (theirs["rules"], "Blues ('Club rules" in theirs["basis"][0]) == ("second", True)
    assert "the rules of Reds" in ours["basis"][0]
    assert chances(theirs)["Killed"] > chances(ours)["Killed"]


def test_casualties_count_on_both_sides_for_their_own_copy(tab):
    first, second, reserves = side("reds", 0), side("reds", 0, copy=1), side("reds", 1)
    expected, whole = odds(tab, reserves, reserves), odds(tab, first, first)
    mark(tab, second, 2, wounds=1)
    told = odds(tab, second, second)
    assert chances(told) == chances(expected)
    assert "Line B has 3 of 4 figures left" in told["basis"][-1]
    assert odds(tab, first, first) == whole
    assert chances(odds(tab, second, second, casualties=False)) == chances(whole)
    for figure in range(4):
        mark(tab, second, figure, wounds=1)
    assert "Every figure of Line B" in odds(tab, first, second)["problems"][0]["message"]


def test_a_lone_figures_wounds_count_and_a_squads_are_said_not_to(tab):
    line, hero, ogres = side("reds", 0), side("blues", 1), side("blues", 2)
    mark(tab, hero, 0, wounds=2)
    mark(tab, ogres, 0, wounds=2)
    assert "taken as unhurt" in odds(tab, line, ogres)["basis"][-1]
    hurt = [chances(odds(tab, line, hero, action=action)) for action in ("shoot", "melee")]
    rewrite(tab, "club.yaml", "wounds: 3", "wounds: 1")
    assert hurt == [
        chances(odds(tab, line, hero, action=one, casualties=False)) for one in ("shoot", "melee")
    ]


def test_might_odds_count_pins_and_wounds_as_the_command_line_does(tab, kitgen):
    militia, scout = side("goza", 0), side("goza", 1)
    mark(tab, militia, 0, pins=1)
    mark(tab, scout, 0, wounds=1, pins=1)
    asked = ("--rules", "might", "--attacker", "5,x2", "--target", "5,wounded,pinned", "--json")
    killed, total = map(
        int, json.loads(kitgen("odds", "shoot", *asked).stdout)["outcomes"]["killed"].split("/")
    )
    told = odds(tab, militia, scout)
    assert chances(told)["Killed"] == killed / total
    assert told["basis"][1:] == [
        "Casualties are counted: Militia has 1 pin; Scout has 1 wound and 1 pin.",
        "Pinned figures do not attack.",
    ]
    assert "is pinned" in odds(tab, scout, militia)["problems"][0]["message"]


def test_a_mistake_in_the_rules_leads_to_the_rules(tab):
    rewrite(tab, "club.yaml", "shots: 2", "shots: many")
    for answer in (tab("battle.check", **GAME), odds(tab, side("reds", 0), side("blues", 0))):
        (problem,) = answer["problems"]
        assert (problem["link"]["army"], problem["link"]["tab"]) == ("blues.yaml", "rules")
    assert "the rules that blues follows" in tab.refusal("print.kit", army="blues.yaml")[1].lower()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("blues.yaml", "count: 2", "count: 3"), ("club.yaml", "open: 3", "open: 5"), ("field.yaml", "4", "5")],
)
def test_results_know_what_they_were_made_from(tab, file, old, new):
    tab.workspace.write("field.yaml", b"scenario: The Field\nturns: 4\n")
    game = GAME | {"scenario": "field.yaml"}
    started = tab("balance.start", **game, games=1)
    printed = tab("print.kit", army="blues.yaml", pieces=["cards"], units=[1])["made_from"]
    assert started["about"].startswith("Blues against Reds, in 'The Field', by the rules of Blues")
    mark(tab, side("blues", 0), 0, wounds=1)
    assert tab("battle.check", **game)["made_from"] == started["made_from"]
    assert tab("print.form", army="blues.yaml")["made_from"] == printed
    rewrite(tab, file, old, new)
    assert tab("battle.check", **game)["made_from"] not in ("", started["made_from"])
    assert (tab("print.form", army="blues.yaml")["made_from"] == printed) == (file == "field.yaml")


def test_a_reprint_is_of_the_chosen_unit_and_not_its_namesake(tab):
    asked = {"army": "reds.yaml", "pieces": ["cards"], "options": {"backs": "none"}}
    reserves = tab("army.open", army="reds.yaml")["units"][1]["id"]
    tab.edit("reds.yaml", change("move", "units", reserves, to=3), setting("name", to="Scarlets"))
    printed = tab("print.kit", **asked, units=[reserves])
    assert printed == tab("print.kit", **asked, units=[3])
    text = pdf_text(decoded(printed))
    assert ("Reserves" in text, text.count("Line"), "Tank" in text) == (True, 1, False)
    tab.edit("reds.yaml", change("remove", "units", reserves), confirmed=True)
    assert tab.refusal("print.kit", **asked, units=[reserves])[0] == "gone"


def test_nothing_names_a_command_or_a_flag(tab):
    tab.edit("goza.yaml", setting("units", 0, "name", to="民兵"))
    printing = {"army": "goza.yaml", "pieces": ["cards"]}
    said = [
        tab("print.kit", **printing)["problems"],
        *(
            tab.answer("print.kit", **printing, options={"back_offset": one})["error"]
            for one in ("?", "90, 9")
        ),
        *(
            tab("table.reference", army=army, piece=piece)
            for army in ("goza.yaml", "blues.yaml")
            for piece in ("reference", "handout")
        ),
    ]
    assert all(said)
    assert not re.findall(
        r"kitgen (?:points|balance|calibrate|roll|odds|build)| --\w+|FILE", json.dumps(said)
    )
