"""A change is what the player did, applied to the file as it now is."""

import pytest

from tests.editing import GUARD, Editor, Tab, change, setting

ARMY = "army.yaml"
SQUAD = """\
rules: club.yaml
units:
  - name: Squad
    id: squad
    tier: regular
    armour: light
    weapons: [small arms]
    special_rules: [Brave]
    figures:
      - {name: Sergeant, id: boss, type: beast, weapons: [repeater], special_rules: [Loud]}
"""
RULES = "extends: polyhedral\nspecial_rules: {Brave: Never runs., Loud: Shouts., Sly: Hides.}\n"
SHEET = """\
Squad,Name,Count,Tier,Armour,Weapons
Guards,Sergeant,1,veteran,light,repeater
Guards,Trooper,4,regular,light,small arms
"""
WEAPONS, LINE = ("units", "squad", "weapons"), ("units", "squad", "figures", "boss")


def opened(text=SQUAD):
    return Tab("a", Editor({ARMY: text, "club.yaml": RULES}))


def weapon(kind, name="", count="1"):
    return {"name": name, "weapon": kind, "count": count}


def replace_outside(tab, old, new):
    assert old in tab.text(ARMY)
    tab.workspace.write(ARMY, tab.text(ARMY).replace(old, new).encode())


def unit_of(view):
    return view["values"]["units"][0]


def test_adding_a_weapon_keeps_one_that_a_text_editor_added():
    tab = opened()
    tab.ids(ARMY)
    replace_outside(tab, "[small arms]", "[small arms, 2x destroyer]")
    tab.edit(ARMY, change("add", *WEAPONS, item=weapon("grenade")))
    assert "weapons: [small arms, 2x destroyer, grenade]" in tab.text(ARMY)
    replace_outside(tab, "[small arms,", "[repeater, small arms,")
    assert tab("undo")["label"] == "Add grenade to Squad"
    assert "weapons: [repeater, small arms, 2x destroyer]" in tab.text(ARMY)


@pytest.mark.parametrize("verb", ["alter", "remove"])
def test_a_weapon_that_was_removed_elsewhere_is_not_brought_back(verb):
    tab = opened(SQUAD.replace("[small arms]", "[grenade]"))
    stale = change(verb, *WEAPONS, item=weapon("small arms"), key="name", value="Rifle")
    assert tab.refusal("army.edit", army=ARMY, changes=[stale])[0] == "gone"
    assert "[grenade]" in tab.text(ARMY)


def test_typing_a_weapons_name_finds_it_at_each_key_and_is_one_action():
    tab, item = (
        opened(SQUAD.replace("[small arms]", "grenades, small arms, small arms")),
        weapon("small arms"),
    )
    before = tab.text(ARMY)
    for name in ("B", "Big ", "", "small arms", "Big gun"):
        twin = 0 if item["name"] not in ("", "small arms") else 1
        view = tab.edit(ARMY, change("alter", *WEAPONS, item=item, twin=twin, key="name", value=name))
        item = item | {"name": name}
    assert unit_of(view)["weapons"] == [weapon("grenade"), weapon("small arms"), item]
    tab("undo")
    assert tab.text(ARMY) == before


def test_a_might_weapon_outlasts_a_name_that_is_empty_or_reads_as_unarmed():
    tab, item = opened("units: [{name: A, id: squad, might: 5, weapons: [Axe]}]"), weapon("", "Axe")
    for name in ("", "none", "nonesuch"):
        view = tab.edit(ARMY, change("alter", *WEAPONS, item=item, key="name", value=name))
        item = weapon("", name)
        assert unit_of(view)["weapons"] == [item]


def test_a_special_rule_is_ticked_and_unticked_alone():
    tab, rules = opened(), ("units", "squad", "special_rules")
    replace_outside(tab, "[Brave]", "[brave, Loud]")
    tab.edit(ARMY, *[change("include", *rules, value="Sly")] * 2)
    assert "[brave, Loud, Sly]" in tab.text(ARMY)
    tab.edit(ARMY, *[change("exclude", *rules, value="Brave")] * 2)
    assert "[Loud, Sly]" in tab.text(ARMY)


def test_a_line_without_its_only_weapon_carries_the_units():
    view = opened().edit(ARMY, change("remove", *LINE, "weapons", item=weapon("repeater")))
    assert "weapons" not in unit_of(view)["figures"][0]
    assert view["units"][0]["summary"].endswith("Small arms")


def test_deleting_a_squads_last_line_keeps_its_special_rules_and_stats():
    view = opened().edit(ARMY, change("remove", *LINE))
    unit = unit_of(view)
    assert (unit["special_rules"], unit["type"]) == (["Brave", "Loud"], "beast")
    assert "squad" in [row["id"] for row in view["units"]]
    assert unit["weapons"] == [weapon("repeater")] and "figures" not in unit


def test_an_empty_move_stands_for_the_units_or_else_the_types():
    tab = opened(SQUAD + "      - {name: Troopers, type: heavy vehicle}\n      - {name: Levy}\n")
    (row,) = tab("army.open", army=ARMY)["units"]
    assert [one["usual"]["move"] for one in (row, *row["lines"])] == ["6", "12", "6", "6"]
    (row,) = tab.edit(ARMY, setting("units", "squad", "move", to=8))["units"]
    assert [one["usual"]["move"] for one in (row, *row["lines"])] == ["6", "8", "8", "8"]
    assert opened("units: [{name: A, might: 5}]")("army.open", army=ARMY)["units"][0]["usual"] == {
        "move": "6"
    }


@pytest.fixture
def imported():
    tab = Tab("a", Editor())
    army = tab("import.save", text=SHEET)["armies"][0]["army"]
    return tab, army, tab("army.open", army=army)["units"][0]


def test_the_whole_squad_changes_the_figures_of_an_imported_squad(imported):
    tab, army, row = imported
    unit = unit_of(tab("army.open", army=army))
    assert (unit["tier"], [line.get("tier") for line in unit["figures"]]) == ("regular", ["veteran", None])
    view = tab.edit(
        army,
        setting("units", row["id"], "tier", to="elite"),
        setting("units", row["id"], "armour", to="heavy"),
        change("add", "units", row["id"], "weapons", item=weapon("grenade")),
    )
    _, stats, weapons = view["units"][0]["summary"].split(" · ")
    assert set(stats.split(", ")) == {"Infantry", "Veteran", "Elite", "Armour: heavy"}
    assert weapons == "Repeater, Small arms, Grenade"


def test_a_line_can_be_added_to_an_imported_squad_and_one_of_its_own_follow_the_squad(imported):
    tab, army, row = imported
    lines = ("units", row["id"], "figures")
    view = tab.edit(army, change("add", *lines), setting(*lines, row["line_ids"][0], "tier", to=None))
    assert (view["errors"], view["units"][0]["figures"]) == (0, 6)
    assert "Veteran" not in view["units"][0]["summary"]


@pytest.mark.parametrize(
    ("units", "names"),
    [
        (
            "\n  Guards: {tier: elite, armour: light}\n  Scouts: {tier: basic, armour: none}",
            ["Guards", "Scouts"],
        ),
        ("\n  name: Guards\n  tier: elite\n  armour: light", ["Guards"]),
    ],
)
@pytest.mark.parametrize("by_adding", [True, False])
def test_units_that_are_not_a_list_become_one_and_none_is_lost(units, names, by_adding):
    tab = opened(text := f"name: Army\nunits:{units}\n")
    (problem,) = tab("army.open", army=ARMY)["problems"]
    changes = [change("add", "units")] if by_adding else problem["fix"]["changes"]
    view = tab.edit(ARMY, *changes, confirmed=True)
    assert [row["name"] for row in view["units"]][: len(names)] == names
    assert (view["errors"], len(view["units"])) == (0, len(names) + by_adding)
    tab("undo")
    assert tab.text(ARMY) == text


def test_switching_the_edition_asks_first_and_names_the_units():
    tab, switch = opened(GUARD), setting("rules", to="might")
    asked = tab.answer("army.edit", army=ARMY, changes=[switch])["error"]
    assert (asked["kind"], asked["affected"], tab.text(ARMY)) == ("confirm", ["Captain", "Troopers"], GUARD)
    assert tab.edit(ARMY, switch, confirmed=True)["edition"] == "might"


def test_leaving_house_rules_asks_only_if_a_unit_needs_them():
    plain = setting("rules", to="polyhedral")
    assert opened().answer("army.edit", army=ARMY, changes=[plain])["error"]["affected"] == ["Squad"]
    assert opened(f"rules: club.yaml\n{GUARD}").edit(ARMY, plain)["errors"] == 0


@pytest.mark.parametrize("mistake", ["photo: gone.jpg", "weapons: [zapper]", "tier: nonsense"])
def test_an_army_over_its_limit_does_not_look_legal_when_a_unit_has_a_mistake(mistake):
    units = "\n".join(f"  - {{name: {name}, tier: elite, armour: light, points: 60}}" for name in "AB")
    tab = opened(f"limit: 100\nunits:\n{units}\n")
    key, value = mistake.split(": ")
    total = tab.edit(ARMY, setting("units", 1, key, to=[weapon("zapper")] if key == "weapons" else value))[
        "total"
    ]
    assert (total["points"], total["over"], total["uncounted"]) == (120, True, 1)
    assert total["text"] == "At least 120 of 100 points (1 unit unfinished)"


def test_worked_out_points_count_a_unit_whose_name_is_half_typed():
    tab = opened(f"points: auto\n{GUARD}")
    whole = tab("army.open", army=ARMY)["total"]["points"]
    assert tab.edit(ARMY, setting("units", 0, "name", to=""))["total"]["points"] == whole


def test_a_name_cut_at_a_hash_is_warned_of_at_its_field_with_a_fix():
    tab = opened(GUARD.replace("Captain   # converted", "Squad #blue"))
    (problem,) = tab("army.open", army=ARMY)["problems"]
    assert (problem["severity"], problem["path"]) == ("warning", ["units", 0, "name"])
    view = tab.edit(ARMY, *problem["fix"]["changes"])
    assert (view["units"][0]["name"], view["problems"]) == ("Squad #blue", [])


def test_a_guessed_encoding_is_shown():
    tab = opened("units: [{name: Jäger der Größe, might: 5}]\n".encode("cp1252"))
    (problem,) = tab("army.open", army=ARMY)["problems"]
    assert "read as Windows-1252" in problem["message"]


@pytest.mark.parametrize(
    ("rules", "file"), [("extends: polyhedral\nto_hit: {open: x}\n", "club.yaml"), (None, None)]
)
def test_a_fault_of_the_rules_sends_the_player_to_the_rules(rules, file):
    tab = Tab("a", Editor({ARMY: SQUAD} | ({"club.yaml": rules} if rules else {})))
    (problem,) = tab("army.open", army=ARMY)["problems"]
    assert problem["mend"] == {"kind": "rules", "file": file} and "club" not in problem["message"]
    assert "rules that army follows" in tab.refusal("print.kit", army=ARMY)[1]


def test_ready_units_and_choices_follow_a_standard_weapons_new_name():
    tab = opened()
    before = tab("army.open", army=ARMY)["form"]
    tab.edit_rules("club.yaml", change("rename", "weapons", "small_arms", name="rifle"), confirmed=True)
    view = tab.edit(ARMY, change("add", "units"))
    was, now = (
        next(f for f in form["unit"] if f["key"] == "weapons")["choices"][0]
        for form in (before, view["form"])
    )
    assert now == was | {"value": "rifle", "label": "Rifle"}
    assert (view["errors"], len(view["form"]["profiles"])) == (0, len(before["profiles"]))


def test_an_empty_entry_among_the_units_is_one_mistake_with_its_fix():
    tab = opened(GUARD.replace("units:\n", "units:\n  -\n"))
    (problem,) = tab("army.open", army=ARMY)["problems"]
    tab.edit(ARMY, *problem["fix"]["changes"])
    assert tab.text(ARMY) == GUARD
