import pytest

from kitgen.core.resources import shipped_folder
from tests.editing import GUARD, Editor, card_words, change, error_paths, setting

FILE = "club.yaml"


@pytest.fixture
def editor():
    editor = Editor({"guard.yaml": GUARD.replace(" (D12)", "")})
    editor("rules.create", army="guard.yaml", name="Club")
    return editor


def fields_of(rules):
    parts = [part for section in rules["sections"] for part in (section, *section.get("entries", ()))]
    return {tuple(field["path"]): field for part in parts for field in part["fields"]}


def test_the_card_follows_a_number_and_setting_it_back_leaves_no_trace(editor):
    before = editor.text(FILE)
    rules = editor.edit_rules(FILE, setting("tiers", "elite", to="d20"), army="guard.yaml", card=0)
    assert "20" in "".join(card_words(rules["card"])[0])
    field = fields_of(rules)["tiers", "elite"]
    assert (field["value"], field["standard"], field["changed"]) == ("d20", "d12", True)
    rules = editor.edit_rules(FILE, setting("tiers", "elite", to="d12"), army="guard.yaml", card=0)
    assert "20" not in "".join(card_words(rules["card"])[0])
    assert editor.text(FILE) == before


@pytest.mark.parametrize(
    "name", ["abilities.yaml", "abilities-might.yaml", "club-rules.yaml", "ironfall.yaml"]
)
def test_setting_each_field_to_what_it_shows_changes_no_rule(name):
    editor = Editor({FILE: (shipped_folder("rosters") / "examples" / name).read_bytes()})
    fields = fields_of(editor("rules.open", file=FILE))
    rules = editor.edit_rules(FILE, *(setting(*path, to=field["value"]) for path, field in fields.items()))
    assert (error_paths(rules), fields_of(rules)) == ([], fields)


def test_a_new_weapon_and_special_rule_reach_the_units_form(editor):
    editor.edit_rules(
        FILE,
        change("add", "weapons", name="Lance"),
        setting("weapons", "Lance", "shots", to="2"),
        change("add", "special_rules", name="Scout"),
        setting("special_rules", "Scout", "wounds", to="2"),
    )
    army = editor.edit(
        "guard.yaml",
        setting("units", 0, "weapons", to=[{"weapon": "Lance"}]),
        setting("units", 0, "special_rules", to=["Scout"]),
    )
    assert (army["problems"], army["units"][0]["lines"][0]["wounds"]) == ([], 2)
    form = {field["key"]: field for field in editor("army.open", army="guard.yaml")["form"]["unit"]}
    assert form["weapons"]["choices"][6]["detail"] == "shots 2, save 4+"
    assert form["special_rules"]["choices"][0]["help"] == "May move once before the first turn."


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_anything_can_be_added_without_a_mistake(edition):
    editor = Editor()
    rules = editor("rules.create", edition=edition, name="Club")
    lists = [section["path"] for section in rules["sections"] if "entries" in section]
    assert editor.edit_rules(FILE, *(change("add", *path, name="Mine") for path in lists))["problems"] == []
    assert editor.text(FILE).count("Mine") == len(lists) >= 4


def test_an_army_that_new_rules_make_invalid_is_kept_whole_and_marked(editor):
    before = editor.text("guard.yaml")
    rules = editor.edit_rules(FILE, change("remove", "weapons", "repeater"), confirmed=True)
    assert [army["errors"] for army in rules["armies"]] == [1]
    army = editor("army.open", army="guard.yaml")
    assert error_paths(army) == [["units", 0, "weapons"]]
    assert army["values"]["units"][0]["weapons"][0] == {
        "name": "Sabre gun",
        "weapon": "repeater",
        "count": "1",
    }
    assert editor.edit_rules(FILE, change("reset", "weapons", "repeater"))["armies"][0]["errors"] == 0
    assert editor.text("guard.yaml") == before


@pytest.mark.parametrize(
    ("path", "value"),
    [(("to_hit", "open"), "easy"), (("weapons", "repeater", "shots"), ""), (("saves", "ram"), "0")],
)
def test_a_mistake_is_saved_and_shown_at_its_field(editor, path, value):
    rules = editor.edit_rules(FILE, setting(*path, to=value))
    assert (error_paths(rules), fields_of(rules)[path]["value"]) == ([list(path)], value)
    assert error_paths(editor("army.open", army="guard.yaml")) == [["rules"]]


def test_numbers_that_disagree_are_shown_at_their_section():
    editor = Editor({FILE: "extends: might\nresults:\n  pin: 1  # ours\n"})
    assert error_paths(editor.edit_rules(FILE, setting("results", "pin", to="2"))) == [["results"]]
    assert editor.text(FILE) == "extends: might\nresults:\n  pin: 2  # ours\n"


def test_a_stray_key_comes_with_its_fix():
    editor = Editor({FILE: "extends: might\nmorale: 7\n"})
    (problem,) = editor("rules.open", file=FILE)["problems"]
    assert editor.edit_rules(FILE, *problem["fix"]["changes"])["problems"] == []


def test_deleted_rules_come_back(editor):
    editor("rules.delete", file=FILE, confirmed=True)
    assert editor("home")["armies"][0]["errors"] == 1
    editor("undo", file=FILE)
    assert editor("home")["armies"][0]["errors"] == 0
