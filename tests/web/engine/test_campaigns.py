"""Campaigns in the editor, held to the six rules of docs/editor-saving.md."""

from pathlib import Path

import pytest

from kitgen.core.problems import Problems
from kitgen.jobs.campaign.loading import load_campaign
from kitgen.reading.source import MemorySource
from tests.editing import Editor, Tab, change, decoded, encoded, setting

RED = """\
name: Reds
points: auto
units:
  - {name: Knights, count: 4, might: 10}   # freshly painted
  - {name: Levy, count: 10, might: 3}
  - name: Guard
    copies: 2
    might: 6
    figures: [{name: Sergeant, count: 1}, {name: Trooper, count: 3}]
"""
BLUE = "name: Blues\npoints: auto\nunits:\n  - {name: Raiders, count: 12, might: 8}\n"
WAR = """\
# Thursdays, in the hall.
name: River War
sides:
  - {name: Red, armies: [red.yaml]}
  - {name: Blue, armies: [blue.yaml]}
battles:
  - {name: Ford, next: {Red: Town, Blue: Hills}}   # by the mill
  - {name: Town, next: {Red: Conquest, Blue: Ford}}
  - {name: Hills, next: {Red: Ford, Blue: Liberation}}
endings: [{name: Conquest, winner: Red}, Liberation]
"""
PLAYED = """\
results:
  - Ford: Red   # a near thing
    lost: {Reds: {Knights: 3, Guard B: {Trooper: 2}}, Blue: {Raiders: 9}}
  - battle: Town
    winner: Blue
    lost: {Red: {Levy: 4}}
    recovered: {Reds: {}}
"""
FILE = "war.yaml"


class Club(Tab):
    def view(self, file=FILE):
        return self("campaign.open", file=file)

    def do(self, *changes, file=FILE, **more):
        return self("campaign.edit", file=file, changes=changes, **more)

    def asked(self, operation, *changes, **more):
        """Return what the engine lists before it will make a change, of which it saves nothing."""
        before = self.files()
        error = self.answer(operation, changes=changes, **more)["error"]
        assert error["kind"] == "confirm", error
        assert self.files() == before
        return " ".join(error["affected"])

    def id_of(self, name):
        values = self.view()["values"]
        return next(
            one["id"] for key in ("sides", "battles", "endings") for one in values[key] if one["name"] == name
        )

    def keys(self, **more):
        """Return the form's key for each unit and line, by name."""
        sheet = self("campaign.result", file=FILE, **more)
        units = [unit for side in sheet["sides"] for army in side["armies"] for unit in army["units"]]
        return {f"{unit['name']}/{line['name']}": line["key"] for unit in units for line in unit["lines"]} | {
            unit["name"]: unit["key"] for unit in units
        }

    def recording(self, result=None, **entry):
        was = self("campaign.result", file=FILE, result=result, entry=entry)["was"]
        return change("record", "results", *filter(None, [result]), id=was, value=entry, was=was)

    def standing(self, file=FILE):
        """Return each unit's figures and experience, as the command line would find them."""
        war = load_campaign(MemorySource(Path(file), self.workspace.files), Problems()).war
        return {unit.name: (unit.figures, unit.experience) for army in war.armies for unit in army.units}


def club(text=WAR + PLAYED):
    return Club("one", Editor({FILE: text, "red.yaml": RED, "blue.yaml": BLUE}))


@pytest.mark.parametrize("start", ["ladder", "tug", "branching", "sample:examples/invasion-of-goza.yaml"])
def test_each_start_is_sound_and_undone_as_one(start):
    tab = Club("one", Editor())
    assert start in [one["value"] for one in tab("campaign.starts")["starts"]]
    view = tab.view(tab("campaign.create", start=start)["file"])
    assert view["errors"] == 0 and view["war"]["current"]["name"].split()[-1] in view["chart"][0]
    assert [one["name"] for one in tab("home")["campaigns"]] == [view["name"]]
    tab("undo")
    assert [name for name in tab.files() if not name.startswith(".")] == []


def test_a_result_is_filled_in_from_ticks_and_undone_with_them():
    tab = club(WAR)
    for force in tab("campaign.next", file=FILE, cards=True)["forces"]:
        unit = force["units"][-1]
        marks = [
            {"op": "mark", "unit": unit["id"], "line": unit["lines"][-1]["id"], "copy": unit["copy"]}
            | {"figure": figure, "wounds": 9}
            for figure in range(2)
        ]
        tab("casualties.set", army=force["army"], changes=marks)
    tab.do(tab.recording(winner=tab.id_of("Red"), rolled_by="players"))
    assert tab.standing() == {
        "Knights": (4, 2),
        "Levy": (10, 2),
        "Guard A": (4, 2),
        "Guard B": (2, 2),
        "Raiders": (10, 1),
    }
    assert "id: Knights" in tab.text("red.yaml") and "# freshly painted" in tab.text("red.yaml")
    assert tab("campaign.result", file=FILE)["ticked"] == 0
    thinned = tab("campaign.next", file=FILE, cards=True)["forces"][0]
    assert ([line["count"] for line in thinned["units"][-1]["lines"]], thinned["changed"]) == ([1, 1], 1)
    assert tab("undo")["label"] == "Record game 1"
    assert (tab.text(FILE), tab("campaign.result", file=FILE)["ticked"]) == (WAR, 4)


def test_reinforcements_are_held_to_their_budget():
    tab = club(WAR)
    raiders = tab.keys()["Raiders/Raiders"]
    entry = {"winner": tab.id_of("Blue"), "rolled_by": "players", "lost": {raiders: 12}}
    kind, message = tab.refusal(
        "campaign.edit", file=FILE, changes=[tab.recording(**entry, bought={raiders: 5})]
    )
    assert kind == "refused" and "Blue spends" in message
    tab.do(tab.recording(**entry, bought={raiders: 1}))
    assert tab.standing()["Raiders"] == (1, 0)


def test_a_game_that_another_tab_recorded_is_not_recorded_twice():
    tab = club(WAR)
    mine, other = tab.recording(winner="draw"), Club("two", tab)
    other.do(other.recording(winner="draw") | {"id": "theirs"})
    assert tab.refusal("campaign.edit", file=FILE, changes=[mine])[0] == "gone"


def test_mending_an_old_result_says_first_what_follows_and_rewrites_no_more():
    tab = club()
    first, second = (one["id"] for one in tab.view()["results"])
    before = tab.standing()
    tab.do(tab.recording(first, date="1 May"))
    assert tab.standing() == before and "# a near thing" in tab.text(FILE)
    fewer = tab.recording(first, lost={tab.keys(result=first)["Levy/Levy"]: 10}, rolled_by="players")
    assert "cannot lose 4" in tab.asked("campaign.edit", fewer, file=FILE)
    more = tab.recording(first, lost={tab.keys(result=first)["Levy/Levy"]: 1}, rolled_by="players")
    assert "Levy (Reds): figures 6 → 5" in tab.asked("campaign.edit", more, file=FILE)

    turned = tab.recording(first, winner=tab.id_of("Blue"))
    assert "off the path" in tab.asked("campaign.edit", turned, file=FILE)
    view = tab.do(turned, confirmed=True)
    assert (
        view["errors"] == 1 and view["results"][1]["problems"] and view["war"]["current"]["name"] == "Hills"
    )
    view = tab.do(tab.recording(second))
    assert (view["errors"], view["war"]["current"]["name"]) == (0, "Liberation")
    assert "off the path" in tab.asked("campaign.edit", change("strike", "results", first), file=FILE)


def test_renaming_a_battle_or_a_side_keeps_its_history_and_the_comments():
    tab = club()
    before = tab.standing()
    tab.do(setting("battles", tab.id_of("Ford"), "name", to="Bridge: north"))
    tab.do(setting("sides", tab.id_of("Red"), "name", to="Crown"))
    view = tab.do(setting("sides", tab.id_of("Blue"), "short", to="B"))
    assert tab.standing() == before
    assert [(one["battle"], one["outcome"]) for one in view["results"]] == [
        ("Bridge: north", "Crown won"),
        ("Town", "B won"),
    ]
    assert all(words in tab.text(FILE) for words in ("# Thursdays", "# by the mill", "# a near thing"))
    taken = setting("battles", tab.id_of("Town"), "name", to="hills")
    assert "is taken" in tab.refusal("campaign.edit", file=FILE, changes=[taken])[1]


def test_a_change_goes_to_its_battle_after_a_text_editor_moved_it_and_undo_leaves_that():
    tab = club(WAR)
    town, hills = tab.id_of("Town"), tab.id_of("Hills")
    lines = WAR.splitlines(keepends=True)
    tab.workspace.files[FILE] = "".join([*lines[:7], lines[8], lines[7], *lines[9:]]).encode()
    tab.do(setting("battles", town, "points", to="300"))
    other = Club("two", tab)
    other.do(setting("battles", hills, "notes", to="Steep"))
    assert [one["points"] for one in tab.view()["values"]["battles"]] == ["", "", "300"]
    tab("undo")
    assert "300" not in tab.text(FILE) and "Steep" in tab.text(FILE)
    other.do(change("remove", "battles", town), confirmed=True)
    assert (
        tab.refusal("campaign.edit", file=FILE, changes=[setting("battles", town, "points", to="1")])[0]
        == "gone"
    )


def test_battles_are_added_on_a_link_and_deleted_with_their_results():
    tab = club()
    value = {"name": "Pass", "after": tab.id_of("Hills"), "outcome": tab.id_of("Blue")}
    view = tab.do(change("add", "battles", id="pass", value=value))
    assert view["errors"] == 0 and view["values"]["battles"][-1][f"next:{tab.id_of('Red')}"] == tab.id_of(
        "Liberation"
    )
    view = tab.do(
        change("add", "endings", id="peace", value={"name": "Peace", "after": "pass", "outcome": "draw"})
    )
    assert view["errors"] == 0 and "Peace" in view["chart"][0]
    asked = tab.asked("campaign.edit", change("remove", "battles", tab.id_of("Town")), file=FILE)
    assert "game 2" in asked and "leads to Conquest instead" in asked


def test_history_follows_units_and_armies_through_the_editor():
    tab = club()
    before, ids = tab.standing(), tab.ids("red.yaml")
    trooper = tab("army.open", army="red.yaml")["units"][2]["line_ids"][1]
    for edit in (
        setting("units", ids["Levy"], "name", to="Knights"),
        setting("units", ids["Knights"], "name", to=""),
        setting("units", ids["Knights"], "name", to="Levy"),
        setting("units", ids["Guard"], "figures", trooper, "name", to="Sergeant"),
        change("move", "units", ids["Guard"], by=-2),
        setting("name", to="Scarlets"),
    ):
        tab.edit("red.yaml", edit)
    mark = {"op": "mark", "unit": ids["Knights"], "line": ids["Knights"], "copy": 0, "figure": 0, "wounds": 1}
    tab("casualties.set", army="red.yaml", changes=[mark])
    assert tab.standing() == before | {"Knights": before["Levy"], "Levy": before["Knights"]}


def test_deleting_what_a_result_names_is_listed_first():
    tab = club()
    ids, text = tab.ids("red.yaml"), tab.text(FILE)
    assert "cannot lose 3" in tab.asked(
        "army.edit", setting("units", ids["Knights"], "count", to="2"), army="red.yaml"
    )
    assert (
        tab.asked("army.edit", setting("units", ids["Guard"], "copies", to="1"), army="red.yaml") == "Guard B"
    )
    assert tab.asked("army.delete", army="red.yaml") == "River War"
    assert tab.asked("army.edit", change("remove", "units", ids["Knights"]), army="red.yaml") == "Knights"
    tab.edit("red.yaml", change("remove", "units", ids["Knights"]), confirmed=True)
    tab.edit("red.yaml", change("copy", "units", ids["Levy"], id="new"))
    tab.edit("red.yaml", setting("units", "new", "name", to="Knights"))
    assert tab.standing()["Knights"][0] == 10
    for _ in range(3):
        tab("undo")
    assert (tab.text(FILE), tab.text("red.yaml")) == (text, RED)


def test_a_second_army_takes_no_history_from_the_first():
    tab = club(WAR + "results: {Ford: Red, Town: Blue}\n")
    tab.workspace.files["green.yaml"] = BLUE.replace("Blues", "Greens").encode()
    view = tab.do(change("enlist", "sides", tab.id_of("Blue"), "armies", value="green.yaml"))
    armies = view["war"]["sides"][1]["armies"]
    assert [(one["won"], one["fights"]) for one in armies] == [(1, False), (0, True)]
    chosen = tab.do(change("field", "next", value=armies[0]["value"]))
    assert chosen["made_from"] != view["made_from"]
    assert tab("campaign.next", file=FILE)["forces"][1]["name"] == "Blues"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Blue: Hills", "Blue: Hils"),
        ("blue.yaml", "gone.yaml"),
        ("Knights: 3", "Knaves: 3"),
        ("next: {Red: Town", "next: {{Red: Town"),
        ("sides:", "sides: 3\nold:"),
        ("- Ford: Red ", "- 7\n  - Ford: Red "),
    ],
)
def test_a_faulty_campaign_is_listed_opens_and_is_mended(old, new):
    tab = club((WAR + PLAYED).replace(old, new))
    view = tab.view()
    assert view["errors"] > 0 and len(tab("home")["campaigns"]) == 1
    assert tab.do(change("rewrite", "text", value=WAR + PLAYED, was=view["revision"]))["errors"] == 0


def upload(tab, file):
    return [{"name": "war.kitgen.zip", "data": encoded(decoded(tab("campaign.download", file=file)))}]


def test_an_update_leaves_unchanged_armies_alone_and_asks_before_a_comment_goes():
    mine, theirs = club(), Club("two", Editor())
    mine("campaign.copy", file=FILE)  # Its armies are shared now, and so may not be replaced.
    file = theirs("import.save", files=upload(mine, FILE))["others"][0]["file"]
    for game, comment in enumerate(("", "# Bring biscuits.\n")):
        was = theirs("campaign.result", file=file)["was"]
        theirs.do(change("record", "results", id=was, value={"winner": "draw"}, was=was), file=file)
        for name in (FILE, "red.yaml"):
            mine.workspace.files[name] += comment.encode()
        update = {"files": upload(theirs, file)}
        if comment:
            update["choices"] = {mine("import.read", **update)["others"][0]["key"]: {"update": True}}
            assert mine.asked("import.save", **update) == "Your comment “# Bring biscuits.” goes."
        mine("import.save", **update, confirmed=bool(comment))
        assert len(mine.view()["results"]) == 3 + game
        assert (len(mine("home")["armies"]), mine.text("red.yaml")) == (2, RED + comment)


def test_a_ready_shapes_endings_follow_its_sides_names():
    tab = Club("one", Editor())
    file = tab("campaign.create", start="tug")["file"]
    red = tab.view(file)["values"]["sides"][0]["id"]
    for key, name in (("name", "House Baronor"), ("short", "Baronor")):
        view = tab.do(setting("sides", red, key, to=name), file=file)
        assert [one["name"] for one in view["values"]["endings"]] == [
            f"Victory for {name}",
            "Victory for Blue",
        ]
        assert view["errors"] == 0


def test_a_download_passes_between_players_and_returns_as_an_update():
    mine, theirs = club(), Club("two", Editor({"red.yaml": BLUE.replace("Blues", "Reds")}))
    own_reds = theirs.text("red.yaml")
    (came,) = (saved := theirs("import.save", files=upload(mine, FILE)))["others"]
    assert saved["armies"] == [] and theirs.text("red.yaml") == own_reds
    assert theirs.standing(came["file"]) == mine.standing()
    assert mine("import.read", files=upload(theirs, came["file"]))["others"][0]["known"]

    was = theirs("campaign.result", file=came["file"])["was"]
    theirs.do(change("record", "results", id="third", value={"winner": "draw"}, was=was), file=came["file"])
    files, before = upload(theirs, came["file"]), mine.standing()
    (offer,) = mine("import.read", files=files)["others"]
    assert offer["updates"]["changes"] == ["Adds game 3, Ford"]
    mine("import.save", files=files, choices={offer["key"]: {"update": True}})
    assert mine.standing() == theirs.standing(came["file"]) != before
    assert sorted(one["name"] for one in mine("home")["armies"]) == ["Blues", "Reds"]
    mine("undo")
    assert (mine.text(FILE), mine.text("red.yaml")) == (WAR + PLAYED, RED)


def test_a_restored_campaign_follows_its_armies_to_their_new_names():
    tab = club()
    before, backup = tab.standing(), tab("backup.make")
    tab("campaign.delete", file=FILE)
    assert tab("home")["deleted"][0]["kind"] == "campaign"
    tab.workspace.files["red.yaml"] = BLUE.replace("Blues", "Reds").encode()
    parts = [tab("backup.send", data=backup["data"])["part"]]
    plan = tab("backup.read", parts=parts)
    tab("backup.restore", parts=parts, made_from=plan["made_from"], choices={"army:red.yaml": "both"})
    assert tab.standing() == before


def test_the_forecast_and_the_pdfs_name_what_they_were_made_from():
    tab = club(
        WAR.replace("Blue: Ford", "Blue: Liberation")
        + "results:\n  - Ford: Red\n    lost: {Reds: {Levy: 9}}\n"
    )
    progress = tab("campaign.forecast.start", file=FILE, games=2)
    while not progress["done"]:
        progress = tab("campaign.forecast.step", job=progress["job"])
    assert sum(one["share"] for one in progress["shares"]) == pytest.approx(1)
    for what in ("changed", "campaign"):
        printed = tab("campaign.print", file=FILE, what=what, forecast=progress["job"])
        assert printed["pages"] and printed["made_from"] == progress["made_from"] == tab.view()["made_from"]
    tab.edit("blue.yaml", setting("units", 0, "might", to="9"))
    assert tab.view()["made_from"] != progress["made_from"]
