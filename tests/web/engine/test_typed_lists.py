"""The editor reads a pasted list line by line, asks for what it lacks, and gives an army as text."""

from tests.editing import Editor

LIST = "Thoughts?\nWatch - 400 pts\n5x Scouts, veteran, light armour, blue hats\n  + 2x repeater\n"
NO_STATS = "Star Host (500 points)\n- Seer 90pts\n- 10 Defenders 80pts\n- 3 Sky Bikes 105pts\n"
CLUB = (
    "name: Club\nextends: polyhedral\nweapons: {flamer: {shots: d6}}\nspecial_rules: {Scout: Moves first.}\n"
)


def saved(editor, text, **chosen):
    (army,) = editor("import.save", text=text, choices={"Pasted army.txt": chosen})["armies"]
    return editor("army.open", army=army["army"])


def test_each_line_is_shown_with_what_it_gave_and_nothing_is_saved():
    editor = Editor()
    (army,) = editor("import.read", text=LIST)["armies"]
    assert [line["text"] for line in army["text_lines"]] == LIST.splitlines()
    assert [{one["label"]: one["text"] for one in line["values"]} for line in army["text_lines"]] == [
        {},
        {"Army": "Watch", "limit": "400"},
        {"Unit": "Scouts", "figures": "5", "tier": "veteran", "armour": "light", "note": "blue hats"},
        {"weapons": "2× repeater"},
    ]
    assert [(one["line"], one["severity"]) for one in army["problems"]] == [(1, "note"), (3, "warning")]
    assert (army["stats_asked"], editor.workspace.files) == (None, {})


def test_units_without_stats_are_kept_and_asked_about():
    (army,) = Editor()("import.read", text=NO_STATS)["armies"]
    asked = army["stats_asked"]
    assert [(one["name"], one["count"]) for one in asked["units"]] == [
        ("Seer", 1),
        ("Defenders", 10),
        ("Sky Bikes", 3),
    ]
    assert ([one["key"] for one in asked["fields"]], army["problems"]) == (
        ["tier", "armour", "type", "weapons"],
        [],
    )
    assert [one.get("count") for one in saved(Editor(), NO_STATS)["values"]["units"]] == [None, "10", "3"]


def test_an_answer_keeps_to_its_unit_when_a_line_is_added():
    asked = Editor()("import.read", text=NO_STATS)["armies"][0]["stats_asked"]
    stats = {
        asked["units"][2]["key"]: {"tier": "elite", "armour": "light", "type": "beast", "weapons": "repeater"}
    }
    view = saved(Editor(), NO_STATS.replace("- Seer", "- Herald\n- Seer"), stats=stats)
    assert [row["ok"] for row in view["units"]] == [False, False, False, True]
    assert view["units"][3]["summary"] == "3 figures · Beast, Elite, Armour: light · Repeater"


def test_a_list_without_stats_may_be_of_either_edition():
    stats = {key: {"might": "9", "tier": "hero"} for key in ("1 Seer", "1 Defenders", "1 Sky Bikes")}
    view = saved(Editor(), NO_STATS, rules="might", stats=stats)
    assert (view["edition"], view["errors"], view["total"]["figures"]) == ("might", 0, 14)


def test_a_copied_list_is_read_by_the_house_rules_that_the_player_chooses():
    unit = "{name: B, tier: hero, armour: none, weapons: flamer, abilities: Scout}"
    roster = f"name: Ash\nrules: club.yaml\nunits: [{unit}]"
    editor = Editor({"club.yaml": CLUB, "a.yaml": roster})
    text = editor("army.text", army="a.yaml")["text"]
    assert text == "Ash\nRules: Club (club.yaml)\n\n• B: hero, no armour, flamer, Scout"
    assert editor("import.read", text=text)["armies"][0]["missing_rules"] == "club.yaml"
    view = saved(editor, text, rules="club.yaml")
    (unit,) = view["values"]["units"]
    assert (view["rules"], view["errors"], unit["special_rules"], unit.get("notes")) == (
        "Club",
        0,
        ["Scout"],
        None,
    )


def test_an_unfinished_army_is_not_copied_in_part():
    editor = Editor({"a.yaml": "units: [{name: A, might: 3}, {name: B}]"})
    assert (
        "unfinished" in editor.engine.call("army.text", {"army": "a.yaml"})["error"]["problems"][0]["message"]
    )


def test_a_price_for_each_figure_follows_the_count():
    for text in (
        "Unit,Count,Tier,Armour,Points per model\nScouts,5,veteran,light,30\n",
        "5 Scouts, veteran, light, 30ppm",
    ):
        view = saved(editor := Editor(), text)
        change = {"op": "set", "path": ["units", 0, "count"], "value": "6"}
        after = editor("army.edit", army=view["army"], changes=[change])
        assert (view["points"], after["points"]) == (150, 180)


def test_a_list_in_the_folder_is_offered_until_it_is_imported():
    editor = Editor({"watch.txt": LIST, "diary.txt": "The veteran wore heavy boots."})
    assert (editor("home")["downloads"], editor("home")["armies"]) == (["watch.txt"], [])
    editor("import.save", stored=["watch.txt"])
    assert (editor("home")["downloads"], len(editor("home")["armies"])) == ([], 1)
