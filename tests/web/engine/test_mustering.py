"""A force is picked from an army, and kept as a new one."""

from tests.editing import Editor, Tab, photo, setting

SHELF = """\
name: Guard  # All that I own.
rules: club.yaml
units:
  - {name: Captain, tier: hero, armour: heavy, points: 50, photo: boss.png}
  - {name: Line, count: 5, copies: 3, tier: regular, armour: light, points: 50}
  - {name: Hunters, count: 3, tier: regular, armour: light, weapons: [destroyer], points: 50}
"""
FILES = {
    "mine/guard.yaml": SHELF,
    "mine/club.yaml": "extends: polyhedral\nname: Club\n",
    "mine/boss.png": photo(),
    "tank.yaml": "units: [{name: Ogre, type: vehicle, tier: regular, armour: heavy}]",
}
ASKED = {"army": "mine/guard.yaml", "points": "150", "seed": 1}


def kept(editor, asked):
    shown = editor("muster.pick", **asked)
    made = editor("muster.keep", **asked, made_from=shown["made_from"])
    return shown, editor("army.open", army=made["army"])


def test_the_force_on_show_is_kept_beside_its_collection_and_can_be_undone():
    tab = Tab("one", Editor(FILES))
    shown, army = kept(tab, ASKED | {"points": "250", "enemy": "tank.yaml"})
    assert [one["message"] for one in shown["problems"]] == ["Against Ogre, the force has Hunters."]
    assert [(one["name"], one["copies"]) for one in army["units"]] == [
        (one["name"], one["copies"]) for one in shown["units"]
    ]
    assert (army["name"], army["problems"], army["total"]["limit"]) == ("Guard 250", [], 250)
    assert (army["rules_file"], army["values"]["units"][0]["photo"]) == ("mine/club.yaml", "boss.png")
    assert army["colour"] == tab("army.open", army="mine/guard.yaml")["colour"]
    assert tab("undo")["label"] == "Make Guard 250"
    assert not tab.workspace.has(army["file"])
    assert tab.text("mine/guard.yaml") == SHELF


def test_a_force_from_a_sample_brings_its_house_rules():
    _, army = kept(Editor(), ASKED | {"army": "sample:examples/strike-team.yaml"})
    assert army["rules_file"]
    assert army["problems"] == []


def test_another_force_differs_unless_there_is_no_other():
    editor = Editor(FILES)
    seed = editor("muster.another", **ASKED)["seed"]
    assert editor("muster.pick", **ASKED | {"seed": seed})["units"] != editor("muster.pick", **ASKED)["units"]
    assert editor("muster.another", **ASKED | {"points": "250"}) == {"seed": None}


def test_a_force_is_not_kept_once_its_collection_has_changed():
    editor = Editor(FILES)
    shown = editor("muster.pick", **ASKED)
    editor.edit("mine/guard.yaml", setting("units", 1, "copies", to="1"))
    assert editor.refusal("muster.keep", **ASKED, made_from=shown["made_from"])[0] == "conflict"


def test_what_cannot_be_mustered_is_refused():
    editor = Editor(FILES | {"bad.yaml": "name: Bad\nunits: [{name: Levy, tier: nonsense}]"})
    for change, message in (
        ({"points": "lots"}, "not a number"),
        ({"points": "0"}, "cannot be a force's points"),
        ({"points": "900"}, "comes to 250 points"),
        ({"enemy": "sample:goza.yaml"}, "Might edition"),
        ({"army": "bad.yaml"}, "Bad has"),
    ):
        kind, said = editor.refusal("muster.pick", **ASKED | change)
        assert kind == "refused"
        assert message in said
