"""One scenario, shown and changed under the editor's six rules."""

import difflib
import json

import pytest
import yaml

from kitgen.core import limits
from tests.editing import Editor, Tab

FILE = "ford.yaml"
ARMIES = ["sample:jendari-collective.yaml", "sample:house-baronor.yaml"]
FORD = """\
# For Thursday.
scenario: The Ford
turn limit: 5   # the hall shuts at ten
attacker: Jendari Collective
objectives: Cross the river.
special_rules:
  Fog: {visibility: 18}  # as last week
  Mud: No running.
map:
  size: [36, 24]
  terrain:
    # The farmyard
    - {kind: house, name: Farm, at: [15, 10], size: 6 x 4}  # Sam's
    - {kind: wood, at: [3, 8], size: [6, 6]}
    - {kind: wood, at: [26, 8], size: [6, 6]}  # borrowed
    - type: wall
      from: [12, 8]
      to: [20, 8]
  markers:
    - {name: The well, at: [12, 12]}
"""
FARM, WEST_WOOD, EAST_WOOD, WALL = range(4)


class Screen:
    """A tab on the scenario, which aims each change as the page does: by what it last saw."""

    def __init__(self, text=FORD, file=FILE, beside=None):
        self.editor = beside.editor if beside else Editor({file: text})
        self.tab, self.file = Tab("two" if beside else "one", self.editor), file
        self.view = self.tab("scenario.open", file=file)

    @property
    def text(self):
        return self.editor.text(self.file)

    def retype(self, old, new):
        assert old in self.text
        self.editor.workspace.write(self.file, self.text.replace(old, new).encode())

    def item(self, listed, at):
        return self.view["values"][listed][at]

    def path(self, listed, at, *keys):
        return [listed, self.item(listed, at)["id"], *keys]

    def moving(self, at, place, listed="terrain", **more):
        was = self.item(listed, at)["place"]
        return {"op": "set", "path": self.path(listed, at, "place"), "value": place, "was": was, **more}

    def edit(self, *changes, **more):
        self.view = self.tab("scenario.edit", file=self.file, changes=list(changes), **more)

    def set(self, path, value, **more):
        self.edit({"op": "set", "path": path, "value": value}, **more)

    def refusal(self, *changes, operation="scenario.edit"):
        before = self.text
        error = self.tab.answer(operation, file=self.file, changes=changes)["error"]
        assert self.text == before
        return error

    def differences(self, old=FORD):
        lines = difflib.ndiff(old.splitlines(), self.text.splitlines())
        return [line for line in lines if line[0] in "+-"]

    def messages(self):
        return [problem["message"] for problem in self.view["problems"]]


def test_the_view_has_every_thing_at_its_place_however_it_is_spelled():
    screen = Screen()
    values = screen.view["values"]
    assert [(one["kind"], one["place"]) for one in values["terrain"]] == [
        ("building", [15, 10, 21, 14]),
        ("wood", [3, 8, 9, 14]),
        ("wood", [26, 8, 32, 14]),
        ("wall", [12, 8, 20, 8]),
    ]
    assert [one["place"] for one in values["zones"]] == [[0, 0, 36, 6], [0, 18, 36, 24]]
    assert (values["turns"], screen.view["problems"]) == ("5", [])
    assert list(screen.view["printed"]["special_rules"].values()) == [
        "No figure can see further than 18″.",
        "No running.",
    ]


def test_distances_follow_the_measure_and_the_file_keeps_inches():
    screen = Screen()
    screen.tab("state.set", key="print", value={"measure": "cm"})
    screen.edit(screen.moving(FARM, [16, 10, 22, 14]))
    assert screen.view["form"]["cm_to_the_inch"] == 2.5
    assert "45\u00a0cm" in next(iter(screen.view["printed"]["special_rules"].values()))
    assert ">90<" in screen.view["picture"]["svg"]
    assert "at: [16, 10]" in screen.text


def test_a_map_that_is_written_in_centimetres_stays_so():
    wood = "{kind: wood, at: [25cm, 30cm], size: 15 x 10 cm}"
    screen = Screen(f"scenario: A\nmap:\n  size: 120 x 90 cm\n  terrain:\n    - {wood}\n")
    screen.edit(screen.moving(0, [11, 12, 17, 16]), screen.moving(0, [0, 0, 48, 7], "zones"))
    screen.edit({"op": "add", "path": ["markers"], "id": "new", "value": {"place": [24, 19]}})
    assert "at: [27.5cm, 30cm], size: 15 x 10 cm}" in screen.text
    assert "depth: 17.5cm" in screen.text and "at: [60cm, 47.5cm]" in screen.text
    screen.set(["map", "size"], [48, 48], confirmed=True)
    assert "size: [120cm, 120cm]" in screen.text and not screen.messages()


def test_a_piece_is_followed_through_a_text_editors_changes():
    screen = Screen()
    screen.retype("    - {kind: wood, at: [3, 8], size: [6, 6]}\n", "")
    screen.retype("  terrain:\n", "  terrain:\n    - {kind: hill, at: [1, 7], size: [2, 2]}\n")
    assert screen.refusal(screen.moving(WEST_WOOD, [4, 8, 10, 14]))["kind"] == "gone"
    screen.edit(screen.moving(EAST_WOOD, [27, 8, 33, 14]))
    assert "- {kind: wood, at: [27, 8], size: [6, 6]}  # borrowed" in screen.text
    assert screen.text.count("wood") == 1


def test_a_piece_that_cannot_be_told_from_another_is_left_alone():
    screen = Screen()
    screen.retype("[3, 8]", "[4, 7]")
    screen.retype("[26, 8]", "[25, 7]")
    assert screen.refusal({"op": "remove", "path": screen.path("terrain", WEST_WOOD)})["kind"] == "gone"


def test_two_tabs_keep_each_others_work_and_the_second_to_move_a_piece_is_told():
    one = Screen()
    two = Screen(beside=one)
    late = two.moving(FARM, [14, 10, 20, 14])
    one.edit(one.moving(FARM, [16, 10, 22, 14]))
    assert two.refusal(late)["problems"][0]["message"] == "Farm was moved elsewhere first."
    two.set(two.path("terrain", FARM, "name"), "Mill")
    assert "name: Mill, at: [16, 10]" in two.text


def test_a_drag_is_one_action_and_so_is_a_run_of_arrow_presses():
    screen = Screen()
    screen.edit(screen.moving(FARM, [16, 10, 22, 14], run="drag"))
    dragged = screen.text
    for north in (11, 12, 13):
        screen.edit(screen.moving(FARM, [16, north, 22, north + 4], run="arrows"))
    screen.edit(screen.moving(WALL, [12, 7, 20, 9], how="turn", run="turns"))
    assert [screen.tab("undo")["label"] for _ in range(2)] == ["Turn the wall", "Move Farm"]
    assert screen.text == dragged
    screen.tab("undo")
    assert screen.text == FORD


def test_undo_leaves_what_another_tab_did():
    one = Screen()
    two = Screen(beside=one)
    one.edit(one.moving(FARM, [16, 10, 22, 14]))
    one.edit({"op": "remove", "path": one.path("terrain", EAST_WOOD)})
    two.edit(two.moving(WEST_WOOD, [4, 8, 10, 14]))
    one.tab("undo")
    one.tab("undo")
    assert one.text == FORD.replace("[3, 8]", "[4, 8]")


def test_undo_never_mixes_two_tabs_numbers():
    one = Screen("scenario: Bare\nmap: {size: [36, 24]}\n")
    one.set(["map", "size"], [48, 24])
    one.retype("[48, 24]", "[24, 48]")
    assert "was not undone" in one.refusal(operation="undo")["problems"][0]["message"]


def test_a_new_size_of_table_lists_what_will_move():
    screen = Screen()
    asked = screen.refusal({"op": "set", "path": ["map", "size"], "value": [24, 24]})
    assert (asked["kind"], asked["affected"]) == ("confirm", ["Farm", "The wood", "The wall", "The well"])
    screen.set(["map", "size"], [24, 24], confirmed=True)
    assert (screen.item("terrain", FARM)["place"], screen.messages()) == ([9, 10, 15, 14], [])
    assert (
        "limit"
        in screen.refusal({"op": "set", "path": ["map", "size"], "value": [200, 24]})["problems"][0][
            "message"
        ]
    )


def test_the_view_names_what_a_verdict_would_be_made_from():
    screen, battle = Screen(), {"armies": ARMIES, "combine": True}
    verdict = screen.tab("balance.start", scenario=FILE, **battle)["made_from"]
    assert screen.tab("scenario.open", file=FILE, **battle)["made_from"] == verdict
    screen.edit(screen.moving(FARM, [16, 10, 22, 14]), **battle)
    assert screen.view["made_from"] not in ("", verdict)


def test_only_what_was_changed_is_rewritten():
    screen = Screen()
    screen.edit(screen.moving(FARM, [16, 10, 22, 14]), screen.moving(WALL, [12, 8, 19, 5]))
    screen.set(["turns"], "6")
    screen.set(screen.path("special_rules", 0, "name"), "Mist: thick")
    screen.set(screen.path("special_rules", 0, "sight"), "12")
    expected = FORD
    for old, new in {
        "[15, 10]": "[16, 10]",
        "[20, 8]": "[19, 5]",
        "limit: 5": "limit: 6",
        "Fog: {visibility: 18}": '"Mist: thick": {visibility: 12}',
    }.items():
        expected = expected.replace(old, new)
    assert screen.text == expected


def test_a_zone_stays_a_strip_while_it_can():
    screen = Screen()
    screen.edit(screen.moving(0, [0, 0, 36, 4], "zones"))
    screen.edit(screen.moving(1, [6, 18, 30, 24], "zones"))
    assert screen.differences() == [
        "+   zones:",
        "+     attacker: {edge: south, depth: 4}",
        "+     defender: {at: [6, 18], size: [24, 6]}",
    ]


def test_a_piece_takes_the_shape_of_its_new_kind():
    screen = Screen()
    screen.set(screen.path("terrain", WEST_WOOD, "kind"), "wall")
    screen.set(screen.path("terrain", WALL, "kind"), "river")
    places = [screen.item("terrain", at)["place"] for at in (WEST_WOOD, WALL)]
    assert (places, screen.messages()) == ([[3, 11, 9, 11], [12, 8, 20, 10]], [])


@pytest.mark.parametrize("file", ["bare.yaml", "bare.json"])
def test_a_scenario_without_a_map_is_given_one(file):
    screen = Screen(json.dumps({"scenario": "Bare"}) if file.endswith("json") else "scenario: Bare\n", file)
    assert screen.view["picture"] is None
    screen.set(["map", "size"], [48, 36])
    screen.edit(
        {"op": "add", "path": ["terrain"], "id": "a", "value": {"kind": "wall", "place": [45, 9, 53, 12]}},
        {"op": "add", "path": ["markers"], "id": "b", "value": {"place": [24, 18]}},
        {"op": "add", "path": ["zones"], "id": "goal", "value": {"place": [0, 32, 48, 36]}},
    )
    written = yaml.safe_load(screen.text)["map"]
    assert written["terrain"] == [{"kind": "wall", "from": [40, 9], "to": [48, 12]}]
    assert (written["markers"], written["goal"]) == ([{"at": [24, 18]}], {"edge": "north", "depth": 4})
    assert (screen.view["signs"], screen.messages()) == ({"a": "A", "b": "1"}, [])
    screen.edit(
        *({"op": "remove", "path": path} for path in (["terrain", "a"], ["markers", "b"], ["zones", "goal"]))
    )
    assert list(yaml.safe_load(screen.text)["map"]) == ["size", "zones"]


def test_the_limit_of_markers_is_told():
    markers = ", ".join(f"{{at: [{x}, 12]}}" for x in range(limits.MARKERS))
    screen = Screen(f"scenario: Full\nmap: {{size: [36, 24], markers: [{markers}]}}\n")
    refused = screen.refusal({"op": "add", "path": ["markers"], "id": "a", "value": {"place": [20, 12]}})
    assert refused["problems"][0]["message"] == "A map has at most 12 objectives."


@pytest.mark.parametrize(
    "written",
    [
        "One",
        "[One]",
        "{Old: One}",
        "\n  - Old: One  # first\n",
        "\n  Old: [One]\n",
        "\n  - Old: One\n    Other: Two\n",
    ],
)
def test_clauses_are_edited_in_any_form_and_keep_their_ids(written):
    screen = Screen(f"scenario: Words\nobjectives: {written}\n")
    others, first = screen.view["values"]["objectives"][1:], screen.path("objectives", 0)
    screen.set([*first, "text"], "")
    screen.edit({"op": "add", "path": ["objectives"], "id": "new", "value": {"name": "Same"}})
    for key, value in (
        ("name", "Same"),
        ("text", "null"),
        ("text", "#1: yes"),
        ("name", ""),
        ("name", "Last"),
    ):
        screen.set([*first, key], value)
    assert screen.view["values"]["objectives"] == [
        {"id": first[1], "name": "Last", "text": "#1: yes"},
        *others,
        {"id": "new", "name": "Same", "text": ""},
    ]
    assert (screen.messages(), "# first" in screen.text) == ([], "# first" in written)


def test_a_rule_gains_and_loses_effects():
    screen = Screen()
    mud = screen.path("special_rules", 1)
    for key, value in (("reserves", "50%"), ("side", "defender"), ("from_turn", "3")):
        screen.set([*mud, key], value)
    assert screen.view["printed"]["special_rules"][mud[1]].startswith("No running. The defender keeps half")
    screen.edit({"op": "remove", "path": [*mud, "reserves"]})
    assert screen.text == FORD


def test_choosing_the_other_army_swaps_the_sides():
    screen = Screen("scenario: Sides\nattacker: Red\ndefender: Blue\n")
    screen.set(["attacker"], "Blue")
    assert screen.text == "scenario: Sides\nattacker: Blue\ndefender: Red\n"


def test_faults_are_shown_at_their_places_and_mended():
    faulty = (
        FORD.replace("[26, 8]", "[34, 8]")
        .replace("name: Farm", "nane: Farm")
        .replace("at: [12, 12]", "at: middle")
        .replace("limit: 5", "limit: many")
        .replace("visibility: 18", "visibility: far")
    )
    screen = Screen(faulty)
    problems = screen.view["problems"]
    assert sorted(problem["path"] for problem in problems) == sorted(
        [
            ["turns"],
            screen.path("special_rules", 0, "sight"),
            screen.path("terrain", FARM),
            screen.path("terrain", EAST_WOOD),
            screen.path("markers", 0, "at"),
        ]
    )
    assert screen.view["picture"]["svg"].startswith("<svg")
    screen.edit(*(change for one in problems if "fix" in one for change in one["fix"]["changes"]))
    screen.set(["turns"], "5")
    screen.set(screen.path("special_rules", 0, "sight"), "18")
    assert screen.messages() == []
    assert screen.text == FORD.replace("[26, 8]", "[30, 8]").replace("[12, 12]", "[18, 12]")


@pytest.mark.parametrize(
    "rest",
    [
        "map: big",
        "map: {size: [3, 3], terrain: [{kind: wood}]}",
        "map: {size: [24, 24], terrain: [wood, [1], {at: [1, 1]}], markers: 7, zones: {attacker: south}}",
        "map: {size: [24, 24], terrain: {kind: hedg, from: [1, 1], to: [1, 1]}, zones: 3}",
        "map: {size: [24, 24], terrain: [{kind: lava, at: [90, 1], size: [50, 50]}]}",
        "objectives: {A: {b: c}}\nspecial_rules: [[{A: {sight: [1]}}], ~]",
        "turns: [1]\nwin_by: {a: b}\nstory: [[]]\nmap: {size: [24, 24], goal: []}",
    ],
)
def test_any_shape_of_file_opens_and_its_fixes_work(rest):
    screen = Screen(f"scenario: Odd\n{rest}\n")
    assert screen.view["errors"]
    for _ in range(9):
        if fix := next((one["fix"] for one in screen.view["problems"] if "fix" in one), None):
            screen.edit(*fix["changes"])
    assert fix is None


def test_a_file_that_cannot_be_parsed_is_mended_as_text():
    screen = Screen("scenario: Cut\nmap: {size: [24, 24]\n")
    assert (screen.view["values"], screen.view["errors"]) == (None, 1)
    rewrite = {"op": "rewrite", "path": ["text"], "value": FORD, "was": screen.view["revision"]}
    screen.edit(rewrite)
    assert (screen.view["name"], screen.refusal(rewrite)["kind"]) == ("The Ford", "gone")


def test_a_clubs_own_terrain_is_offered_with_its_armies():
    rules = "extends: polyhedral\nterrain:\n  swamp: {slows: true, hides: true}\n"
    army = "name: Club\nrules: club.yaml\nunits: [{name: Men, tier: regular, count: 2}]\n"
    screen = Screen(FORD.replace("kind: wood, at: [3", "kind: swamp, at: [3"))
    screen.editor.workspace.write("club.yaml", rules.encode())
    screen.editor.workspace.write("army.yaml", army.encode())
    assert screen.item("terrain", WEST_WOOD)["kind"] == "rough"
    screen.view = screen.tab("scenario.open", file=FILE, armies=["army.yaml"] * 2)
    assert screen.view["form"]["kinds"][-1]["value"] == screen.item("terrain", WEST_WOOD)["kind"] == "swamp"
    assert "swamp" in screen.tab("scenario.kinds", armies=["army.yaml"] * 2)["pictures"]
    screen.edit(
        {"op": "set", "path": screen.path("terrain", WEST_WOOD, "kind"), "value": "wood", "was": "swamp"}
    )
    assert screen.text == FORD
