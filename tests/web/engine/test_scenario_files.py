"""Scenarios as the editor's files: listed, copied, deleted, imported, sent by link and backed up."""

from pathlib import Path

import pytest

from kitgen.jobs.links.packing import pack, unpack
from kitgen.web.engine.saving.plain import parse_plain
from tests.editing import Editor, Tab, decoded, encoded
from tests.jobs.test_links import ROOT, SITE

FORD = """\
# For Thursday.
scenario: The Ford
turn limit: 5   # the hall shuts at ten
story: "Cross it: now, or never."
map:
  size: [36, 24]
  zones: {attacker: {edge: south, depth: 6}, defender: {edge: north, depth: 6}}
  terrain:
    - {kind: wood, at: [3, 8], size: [6, 6]}  # the new trees
    - {kind: hill, at: [20, 8], size: [6, 6]}  # borrowed
"""
KEPT = (ROOT / "tests" / "data" / "stored" / "scenario-link-1.txt").read_text().strip()
SAMPLE = "sample:examples/road-to-cabolt.yaml"


def tab_with(**files):
    return Tab("one", Editor({f"{name}.yaml": text for name, text in files.items()}))


def titles(editor):
    return [one["label"] for one in editor("home")["scenarios"] if not one["value"].startswith("sample:")]


def link_to(text):
    return tab_with(sent=text)("link.make", scenario="sent.yaml", here=SITE)["link"]


def test_the_first_screen_lists_a_scenario_with_its_table_or_its_mistakes():
    ford, wrong = tab_with(ford=FORD, wrong="scenario: Wrong\nturns: many\n")("home")["scenarios"][:2]
    assert (ford["facts"], ford["errors"], ford["spare"]) == (["36″ by 24″", "5 turns"], 0, False)
    assert (wrong["label"], wrong["errors"]) == ("Wrong", 1)


def test_a_scenario_that_cannot_be_parsed_is_listed_backed_up_and_deleted():
    tab = tab_with(ford=FORD.replace("[36, 24]", "[36, 24"))
    listed = tab("home")["scenarios"][0]
    assert (listed["label"], listed["errors"]) == ("ford", 1)
    assert b"files/ford.yaml" in decoded(tab("backup.make"))
    tab("scenario.delete", file="ford.yaml")
    assert titles(tab) == []


def test_a_blank_scenario_is_sound_and_undone():
    tab = tab_with()
    assert [tab("scenario.create")["file"] for _ in range(2)] == ["my-scenario.yaml", "my-scenario-2.yaml"]
    assert tab("home")["scenarios"][0]["facts"] == ["48″ by 36″"]
    tab("undo")
    assert titles(tab) == ["My scenario"]


def test_a_copy_keeps_the_comments_and_takes_a_title_of_its_own():
    tab = tab_with(ford=FORD)
    copy = tab("scenario.copy", file="ford.yaml")["file"]
    assert tab.text(copy) == FORD.replace("The Ford", "The Ford (copy)")
    tab("scenario.copy", file=copy)
    tab("scenario.copy", file=SAMPLE)
    assert sorted(titles(tab)) == ["The Ford", "The Ford (copy 2)", "The Ford (copy)", "The Road to Cabolt"]


@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_a_deleted_scenario_comes_back_letter_for_letter(way_back):
    tab = tab_with(ford=FORD)
    tab("scenario.delete", file="ford.yaml")
    assert [(one["kind"], one["name"]) for one in tab("home")["deleted"]] == [("scenario", "The Ford")]
    tab(way_back, file="ford.yaml")
    assert tab.text("ford.yaml") == FORD


def test_deleting_names_the_campaign_that_plays_it_and_takes_no_other_kind_of_file():
    tab = tab_with(ford=FORD, war="campaign: The War\nbattles: [{name: First, scenario: ./ford.yaml}]\n")
    assert tab.answer("scenario.delete", file="ford.yaml")["error"]["affected"] == ["The War"]
    assert tab.refusal("scenario.delete", file="war.yaml")[0] == "missing"


def test_a_download_imports_once_and_never_under_a_title_that_is_taken():
    sent = tab_with(x=FORD)("scenario.download", file="x.yaml")
    assert (sent["name"], decoded(sent).decode()) == ("the-ford.yaml", FORD)
    tab = tab_with(mine="scenario: The Ford\n")
    for known in (False, True):
        (other,) = tab("import.save", files=[sent])["others"]
        assert (other["name"], other["known"]) == ("The Ford (2)", known)


def test_an_import_names_a_scenarios_mistakes():
    (problem,) = Editor()("import.read", text="scenario: Wrong\nturns: many\n")["problems"]
    assert (problem["place"], problem["severity"]) == ("Wrong", "warning") and "many" in problem["message"]


def test_the_editor_and_the_command_give_one_link_without_the_comments(kitgen):
    Path("ford.yaml").write_text(FORD, encoding="utf-8")
    made = tab_with(ford=FORD)("link.make", scenario="ford.yaml", here=SITE)
    assert kitgen("share", "ford.yaml", "--site", SITE).stdout.split() == [made["link"]]
    assert made["code"] and "Thursday" not in unpack(made["link"])
    Path("ford.yaml").write_text(FORD.replace("5 ", "many "), encoding="utf-8")
    assert "ford.yaml:3" in kitgen("share", "ford.yaml", "--site", SITE).stderr


def test_a_link_is_saved_only_when_asked_and_says_what_the_sender_had():
    tab, link = tab_with(), Editor()("link.make", scenario=SAMPLE, here=SITE)["link"]
    assert (tab("link.read", link=link)["name"], titles(tab)) == ("The Road to Cabolt", [])
    file = tab("link.save", link=link)["file"]
    assert tab("link.make", scenario=file, here=SITE)["link"] == link
    assert tab("link.read", link=link)["copies"][0]["changes"] == []


def test_a_link_of_the_first_version_still_opens():
    editor = Editor()
    file = editor("link.save", link=KEPT)["file"]
    assert parse_plain(editor.text(file)) == parse_plain(FORD)


def test_a_newer_copy_replaces_only_what_differs_and_asks_before_a_comment_goes():
    tab = tab_with(ford=FORD)
    link = link_to(FORD.replace("turn limit: 5", "turns: 7").rpartition("    - {kind: hill")[0])
    (copy,) = tab("link.read", link=link)["copies"]
    assert copy["changes"] == ["Changes the turn limit", "Changes the map"]
    replacing = {"link": link, "replace": "ford.yaml", "made_from": copy["made_from"]}
    assert tab.answer("link.save", **replacing)["error"]["affected"] == ["Your comment “# borrowed” goes."]
    tab("link.save", **replacing, confirmed=True)
    assert tab.text("ford.yaml") == FORD.replace(": 5", ": 7").rpartition("    - {kind: hill")[0]
    assert tab.refusal("link.save", **replacing)[0] == "conflict"


def test_a_link_names_what_only_house_rules_have():
    own = FORD.replace("kind: wood", "kind: lava, cover: hedge").replace("hill,", "hill, cover: none,")
    made = tab_with(ford=own)("link.make", scenario="ford.yaml", here=SITE)
    for (note,) in (made["problems"], Editor()("link.read", link=made["link"])["problems"]):
        assert note["message"].endswith("house rules that have the terrain 'lava' and the cover 'hedge'.")


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ({"scenario": "The Ford"}, "damaged"),
        ({"scenario": {}}, "cannot be read"),
        ({"scenario": {"scenario": "A", "units": []}}, "cannot be read"),
        ({"scenario": {"scenario": "A", "turns": "many"}}, "cannot be read"),
        ({"scenario": {"scenario": "A"}, "weather": "rain"}, "newer kitgen"),
    ],
)
def test_a_bad_link_saves_nothing(contents, message):
    editor = Editor()
    assert message in editor.refusal("link.save", link=pack(contents))[1] and not editor.files()


def test_a_backups_scenario_is_compared_and_kept_beside_the_players():
    data = decoded(tab_with(ford=FORD)("backup.make"))
    tab = tab_with(ford=FORD.replace(": 5", ": 7"))
    parts = [tab("backup.send", data=encoded(data))["part"]]
    shown = tab("backup.read", parts=parts)
    assert shown["items"][0]["details"] == ["Changes the turn limit"]
    tab("backup.restore", parts=parts, made_from=shown["made_from"], choices={"scenario:ford.yaml": "both"})
    assert sorted(titles(tab)) == ["The Ford", "The Ford (backup)"]
