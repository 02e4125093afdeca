"""Backing up everything, and restoring it without overwriting anything unasked."""

import json
import random
from pathlib import Path

import pytest

from kitgen.core import limits
from kitgen.core.problems import Place
from kitgen.reading.bundles import pack_zip, unpack_zip
from kitgen.web.server.folder import FolderWorkspace
from tests.editing import GUARD, Editor, Tab, decoded, encoded, photo, setting

KEPT = (Path(__file__).parents[2] / "data" / "stored" / "backup-1.kitgen-backup").read_bytes()
CLUB = "name: Club\nextends: polyhedral\nto_hit: {cover: 7}\n"
FILES = {
    "lists/guard.yaml": GUARD + "rules: ../club.yaml\nemblem: art/flag.jpg\n",
    "lists/art/flag.jpg": photo(),
    "club.yaml": CLUB,
    "both.yaml": "name: A\nunits: [{name: X, might: 5}]\n---\nname: B\n"
    "units: [{name: Y, might: 5, count: 3}]\n",
    "levy.csv": "Name,Count,Tier,Armour\r\nLevy,9,basic,none\r\n",
    "broken.yaml": "units: [{name: Half, tier: \n",
    "ford.yaml": "scenario: The Ford\n",
    "kitgen.toml": 'paper = "letter"\n',
}


def backup_of(editor):
    return decoded(editor("backup.make"))


def sent(editor, data):
    return [editor("backup.send", data=encoded(part))["part"] for part in (data[:500], data[500:])]


def shown(editor, data):
    return editor("backup.read", parts=sent(editor, data))


def restoring(tab, data, choices=None, **more):
    made_from = shown(tab, data)["made_from"]
    return tab.answer("backup.restore", parts=sent(tab, data), made_from=made_from, choices=choices, **more)


def own_files(editor):
    return {name: editor.workspace.read(name) for name in editor.workspace.names() if name[0] != "."}


def tick(editor, army, figure):
    unit = editor("army.open", army=army)["units"][-1]["id"]
    mark = {"op": "mark", "unit": unit, "line": unit, "copy": 0, "figure": figure, "wounds": 1}
    editor("casualties.set", army=army, changes=[mark])


def ticked(editor, army):
    units = editor("army.open", army=army)["units"]
    names = {line["id"]: line["name"] for unit in units for line in unit["lines"]}
    return [(names[one["line"]], one["figure"]) for one in editor("casualties.get", army=army)["marks"]]


def test_everything_comes_back_letter_for_letter_in_a_folder(tmp_path):
    editor = Editor(FILES | {"holiday.jpg": photo("blue"), "taxes.json": "{}"})
    for army, figure in (("lists/guard.yaml", 4), ("both.yaml//2", 1), ("levy.csv", 8)):
        tick(editor, army, figure)
    editor("state.set", key="print", value={"ink": "saver"})
    tab = Tab("one", Editor(workspace=FolderWorkspace(tmp_path)))
    assert "result" in restoring(tab, data := backup_of(editor))
    assert own_files(tab) == {name: editor.workspace.files[name] for name in FILES}
    assert [ticked(tab, army) for army in ("lists/guard.yaml", "both.yaml", "both.yaml//2", "levy.csv")] == [
        [("Troopers", 4)],
        [],
        [("Y", 1)],
        [("Levy", 8)],
    ]
    assert tab("state.get", key="print")["value"] == {"ink": "saver"}
    assert {item["status"] for item in shown(tab, data)["items"]} == {"same"}


def test_a_backup_of_version_1_still_restores_and_is_undone():
    tab = Tab("one", Editor())
    assert [(one["kind"], one["name"]) for one in shown(tab, KEPT)["items"]] == [
        ("army", "Zoë's Watch"),
        ("rules", "Club rules"),
        ("rules", "base"),
        ("scenario", "The Ford"),
    ]
    assert tab.workspace.files == {}
    restoring(tab, KEPT)
    army = tab("army.open", army="watch.yaml", card=0)
    assert (army["errors"], army["rules_name"]) == (0, "Club rules · spring")
    assert "<image" in army["card"]["faces"][0]["svg"] and "# The watch" in tab.text("watch.yaml")
    assert ticked(tab, "watch.yaml") == [("Гвардия", 3)]
    assert tab("state.get", key="print")["value"] == {"paper": "letter"}
    assert tab("home")["last_backup"] == {"made_at": shown(tab, KEPT)["made_at"], "changed": False}
    tab("undo")
    assert [name for name in own_files(tab) if name.endswith(".yaml")] == []


@pytest.fixture
def changed_since():
    tab = Tab("one", Editor(FILES))
    data = backup_of(tab)
    tab.edit("lists/guard.yaml", setting("units", 1, "count", to="9"))
    tab.workspace.files |= {"club.yaml": CLUB.replace("7", "8").encode(), "lists/art/flag.jpg": photo("blue")}
    return tab, data


def test_nothing_is_overwritten_without_a_choice_and_a_question(changed_since):
    tab, data = changed_since
    before = own_files(tab)
    differing = [(one["name"], one["details"][0]) for one in shown(tab, data)["items"] if one["choices"]]
    assert differing == [
        ("Guard", "Changes Troopers: count from 9 to 6"),
        ("Club", "Here they are followed by Guard"),
    ]
    restoring(tab, data)
    asked = restoring(tab, data, {"rules:club.yaml": "replace"})["error"]
    assert asked["affected"] == ["Club", "Guard follows those rules, and changes with them"]
    assert own_files(tab) == before
    restoring(tab, data, {"rules:club.yaml": "replace"}, confirmed=True)
    assert own_files(tab) == before | {"club.yaml": CLUB.encode()}
    tab("undo")
    assert own_files(tab) == before


def test_a_copy_kept_beside_ones_own_has_the_backups_rules_and_picture(changed_since):
    tab, data = changed_since
    before = own_files(tab)
    restoring(tab, data, {"rules:club.yaml": "both", "army:lists/guard.yaml": "both"})
    assert before.items() <= own_files(tab).items()
    copy = tab("army.open", army="lists/guard-backup.yaml")
    assert (copy["name"], copy["rules_name"], copy["figures"]) == ("Guard (backup)", "Club (backup)", 7)
    assert tab.workspace.files["lists/" + copy["values"]["emblem"]] == photo()


def test_a_restored_army_never_takes_a_namesake_of_its_rules():
    tab = Tab("one", Editor({"club.yaml": "name: Another club\nextends: might\n"}))
    restoring(tab, backup_of(Editor(FILES)))
    army = tab("army.open", army="lists/guard.yaml")
    assert (army["errors"], army["rules_name"]) == (0, "Club")
    assert "Another club" in tab.text("club.yaml") and not tab.workspace.has("kitgen.toml")


def test_nor_rules_that_are_the_same_but_build_on_others():
    shared = {"club.yaml": "name: Club\nextends: base.yaml\n"}
    tab = Tab("one", Editor(shared | {"base.yaml": "extends: might\n"}))
    restoring(tab, backup_of(Editor(FILES | shared | {"base.yaml": CLUB})))
    army = tab("army.open", army="lists/guard.yaml")
    assert (army["errors"], army["edition"]) == (0, "polyhedral")


def test_a_later_version_that_was_deleted_can_still_be_brought_back(changed_since):
    tab, data = changed_since
    tab("army.delete", army="lists/guard.yaml")
    assert [one["name"] for one in shown(tab, data)["items"] if one["status"] == "deleted"] == ["Guard"]
    restoring(tab, data)
    home = tab("home")
    assert [
        [one["figures"] for one in home[key] if one["name"] == "Guard"] for key in ("armies", "deleted")
    ] == [[7], [10]]


def test_ticks_are_asked_about_and_the_game_that_they_replace_is_kept():
    tab = Tab("one", Editor({"guard.yaml": GUARD}))
    tick(tab, "guard.yaml", 0)
    data = backup_of(tab)
    tick(tab, "guard.yaml", 1)
    restoring(tab, data)
    assert len(ticked(tab, "guard.yaml")) == 2
    restoring(tab, data, {"ticks:guard.yaml": "replace"}, confirmed=True)
    assert len(ticked(tab, "guard.yaml")) == 1
    tab("casualties.set", army="guard.yaml", changes=[{"op": "bring_back"}])
    assert len(ticked(tab, "guard.yaml")) == 2


def test_a_lost_picture_comes_back_to_its_army():
    tab = Tab("one", Editor(FILES))
    data = backup_of(tab)
    del tab.workspace.files["lists/art/flag.jpg"]
    assert shown(tab, data)["lost_pictures"] == 1
    restoring(tab, data)
    assert tab.workspace.files["lists/art/flag.jpg"] == photo()


def test_a_choice_made_before_the_file_changed_again_is_refused(changed_since):
    tab, data = changed_since
    made_from, choices = shown(tab, data)["made_from"], {"army:lists/guard.yaml": "replace"}
    tab.edit("lists/guard.yaml", setting("units", 1, "count", to="10"))
    refusal = tab.refusal(
        "backup.restore", parts=sent(tab, data), made_from=made_from, choices=choices, confirmed=True
    )
    assert refusal[0] == "conflict"


def test_the_first_page_says_when_the_last_backup_was_made(monkeypatch):
    editor = Editor({"guard.yaml": GUARD})
    assert editor("home")["last_backup"] is None
    monkeypatch.setattr("time.time", lambda: 1_781_524_800.0)
    assert editor("backup.make")["name"].startswith("armies-2026-06-1")
    assert editor("home")["last_backup"] == {"made_at": 1_781_524_800, "changed": False}
    editor.edit("guard.yaml", setting("limit", to="500"))
    assert editor("home")["last_backup"]["changed"]


def altered(**index):
    members = unpack_zip(KEPT, Place(""))
    members["backup.json"] = json.dumps(json.loads(members["backup.json"]) | index).encode()
    return pack_zip(members)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (altered(format=2, files=None), "made by a newer kitgen"),
        (KEPT[:-200], "damaged"),
        (altered(files=["lost.yaml"]), "damaged"),
        (altered(ticks={"watch.yaml": [[[[0, 0, 0, -1, 1, 0]]]]}), "damaged"),
        (altered(made_at="today"), "damaged"),
        (pack_zip({"guard.yaml": GUARD.encode()}), "not a backup"),
        (b"", "not a backup"),
        (pack_zip({str(number): b"" for number in range(2001)}), "limit of 2,000 files or 100 MB"),
    ],
    ids=range(8),
)
def test_a_bad_backup_is_refused(data, message):
    editor = Editor()
    assert message in editor.refusal("backup.read", parts=sent(editor, data))[1]


@pytest.mark.parametrize("name", ["../out.yaml", ".kitgen/state.json", "/top.yaml", "run.sh"])
def test_a_backup_writes_only_kitgens_files_and_only_in_the_workspace(name):
    index = {"format": 1, "made_at": 0, "files": [name], "ticks": {}, "choices": {}}
    tab = Tab("one", Editor())
    parts = sent(tab, pack_zip({"backup.json": json.dumps(index).encode(), f"files/{name}": b"units: []"}))
    answer = tab.answer("backup.read", parts=parts)
    assert answer["result"]["items"] == [] if name == "run.sh" else answer["error"]["kind"] == "refused"


def test_a_backup_too_large_to_restore_is_offered_without_its_photos(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 20_000)
    tab = Tab("one", Editor(FILES | {"lists/art/flag.jpg": photo() + random.Random(1).randbytes(20_000)}))
    assert "Back up without them?" in tab.answer("backup.make")["error"]["question"]
    assert tab("home")["last_backup"] is None
    members = unpack_zip(decoded(tab("backup.make", confirmed=True)), Place(""))
    assert "files/lists/guard.yaml" in members and "files/lists/art/flag.jpg" not in members
