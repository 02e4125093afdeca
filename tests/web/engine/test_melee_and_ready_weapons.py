"""Melee weapons and the ready-made weapons, in the editor."""

import pytest

from tests.editing import GUARD, Editor, change, setting

ARMY, CLUB = "guard.yaml", "club.yaml"
BLADES = "extends: polyhedral\nweapons: {maul: {melee: 1, damage: 2}}\nspecial_rules: {Tough: {wounds: 3}}\n"


def weapon(kind, name=""):
    return {"name": name, "weapon": kind, "count": "1"}


def field_keys(rules, label):
    (section,) = (one for one in rules["sections"] if one["path"] == ["weapons"])
    return next(
        [field["key"] for field in one["fields"]] for one in section["entries"] if one["label"] == label
    )


def test_a_named_melee_weapon_needs_no_house_rules():
    editor, path = Editor({ARMY: GUARD}), ("units", 1, "weapons")
    added = editor.edit(ARMY, change("add", *path, item=weapon("melee")))
    assert (added["problems"], added["values"]["units"][1]["weapons"][1]) == ([], weapon("melee"))
    named = editor.edit(ARMY, change("alter", *path, item=weapon("melee"), key="name", value="Pike"))
    assert (named["problems"], named["values"]["units"][1]["weapons"][1]) == ([], weapon("melee", "Pike"))
    assert named["values"]["rules"] == "polyhedral"


def test_a_ready_weapon_brings_its_house_rule_and_one_undo_takes_both_back():
    editor = Editor({ARMY: GUARD})
    army = editor.edit(ARMY, change("add", "units", 0, "weapons", item=weapon("power sword")))
    assert army["problems"] == []
    assert "power_sword: {melee: 2}" in editor.text(army["values"]["rules"])
    editor("undo", file=ARMY)
    assert editor.text(ARMY) == GUARD


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_the_ready_flier_brings_its_wings(edition):
    editor = Editor({ARMY: f"name: Guard\nrules: {edition}\npoints: auto\nunits: []\n"})
    offered = {one["name"]: one for one in editor("army.open", army=ARMY)["form"]["profiles"]}
    assert {"Swordsmen", "Archers", "Robed leader", "Riders", "Fliers"} <= offered.keys()
    army = editor.edit(ARMY, change("add", "units", profile="Fliers"))
    assert (army["problems"], army["units"][0]["points"]) == ([], offered["Fliers"]["points"])
    assert "flies: true" in editor.text(army["values"]["rules"])


def test_a_weapon_has_only_the_fields_of_its_kind_and_those_that_need_mending():
    editor = Editor({CLUB: BLADES})
    rules = editor.edit_rules(CLUB, change("add", "weapons", name="rocket"))
    assert field_keys(rules, "Maul") == ["melee", "damage", "rerolls"]
    assert "melee" not in field_keys(rules, "Repeater")
    rules = editor.edit_rules(CLUB, setting("weapons", "rocket", "melee", to="0"))
    wrong = [problem["path"][-1] for problem in rules["problems"]]
    assert wrong == ["save", "harms_large", "uses"] == field_keys(rules, "Rocket")[3:]


def test_an_inherited_melee_weapon_can_be_renamed_and_named_back():
    army = "rules: club.yaml\nunits: [{name: A, tier: elite, armour: light, weapons: [2x Mauls]}]\n"
    editor = Editor({"base.yaml": BLADES, CLUB: "extends: base.yaml\n", ARMY: army})
    for old, new in (("maul", "Crusher"), ("Crusher", "maul")):
        rules = editor.edit_rules(CLUB, change("rename", "weapons", old, name=new), confirmed=True)
        assert rules["problems"] == [] and f"[2x {new}]" in editor.text(ARMY)
    assert editor.text(CLUB) == "extends: base.yaml\n"


@pytest.mark.parametrize(("taken", "outcome"), [(0, "Defender wounded"), (1, "Defender killed")])
def test_the_odds_set_a_weapons_damage_against_the_wounds_that_are_left(taken, outcome):
    unit = "{name: Ogre, tier: elite, armour: light, weapons: [maul], special_rules: [Tough]}"
    editor = Editor({CLUB: BLADES, ARMY: f"rules: club.yaml\nunits: [{unit}, {unit.replace('Ogre', 'Foe')}]"})
    foe = editor("army.open", army=ARMY)["units"][1]
    mark = {"op": "mark", "unit": foe["id"], "line": foe["lines"][0]["id"], "copy": 0, "figure": 0}
    editor("casualties.set", army=ARMY, changes=[mark | {"wounds": taken}])
    sides = {"attacker": {"army": ARMY, "unit": 0}, "target": {"army": ARMY, "unit": 1}}
    told = editor("table.odds", action="melee", **sides)
    assert [one["label"] for one in told["outcomes"]] == [outcome, "Attackers wounded"]
