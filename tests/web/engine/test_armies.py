import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.render.parts import Request
from kitgen.printing.options import PrintOptions
from kitgen.reading.source import MemorySource
from kitgen.web.engine.calls import OPERATIONS
from tests.armies import render_card
from tests.editing import GUARD, Editor, card_words, change, encoded, error_paths, photo, setting


@pytest.fixture
def editor():
    return Editor({"guard.yaml": GUARD})


def as_the_command_line_reads(editor, file):
    return load_army(MemorySource(Path(file), editor.workspace.files))


def test_a_file_is_shown_in_the_words_of_the_form(editor):
    values = editor("army.open", army="guard.yaml")["values"]
    assert (values["colour"], values["rules"]) == ("#1d4f91", "polyhedral")
    assert values["units"][0] == {
        "name": "Captain",
        "tier": "elite",
        "armour": "heavy",
        "weapons": [
            {"name": "Sabre gun", "weapon": "repeater", "count": "1"},
            {"name": "", "weapon": "grenade", "count": "2"},
        ],
    }


def test_typing_sends_only_the_picture_that_may_have_changed(editor):
    opened = editor("army.open", army="guard.yaml")["units"]
    typed = editor.edit("guard.yaml", setting("units", 0, "name", to="Major"))["units"]
    assert [unit["picture"] for unit in typed[:2]] == [opened[0]["picture"], None]
    assert "<svg" in editor("army.open", army="guard.yaml")["units"][1]["picture"]


def test_an_edit_keeps_the_users_own_keys_and_comments(editor):
    editor.edit("guard.yaml", setting("units", 0, "tier", to="hero"), setting("units", 1, "count", to=7))
    assert editor.text("guard.yaml") == GUARD.replace("Elite (D12)", "hero").replace("qty: 6", "qty: 7")


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_every_profile_makes_a_unit_that_the_command_line_costs_alike(edition):
    editor = Editor()
    army = editor("army.create", edition=edition, name="New")
    profiles = army["form"]["profiles"]
    assert len(profiles) >= 10
    army = editor.edit("new.yaml", *(change("add", "units", profile=one["profile"]) for one in profiles))
    roster = as_the_command_line_reads(editor, "new.yaml").roster
    assert [(unit.name, unit.points) for unit in roster.units] == [
        (one["name"], one["points"]) for one in profiles
    ]
    assert (army["problems"], army["total"]["points"]) == ([], roster.points)


def test_each_standard_choice_says_what_it_means(editor):
    fields = {field["key"]: field for field in editor("army.open", army="guard.yaml")["form"]["unit"]}
    helps = [one["help"] for key in ("type", "tier", "armour", "weapons") for one in fields[key]["choices"]]
    assert len(set(helps)) == len(helps) == 27
    assert [one["detail"] for one in fields["tier"]["choices"]] == ["D6", "D8", "D10", "D12", "D20"]


def test_every_sample_starts_an_army_whose_points_follow_it():
    editor = Editor()
    for sample in editor("home")["samples"]:
        army = editor("army.create", sample=sample["sample"])
        assert as_the_command_line_reads(editor, army["file"]).roster.name == sample["name"]
        assert army["values"]["points"] == "auto"
        assert not any("points" in unit for unit in army["values"]["units"])


def test_the_card_has_the_words_of_the_pdf(editor):
    card = editor("army.open", army="guard.yaml", card=0)["card"]
    army = as_the_command_line_reads(editor, "guard.yaml")
    pdf = render_card(army.roster.units[0], Request(army.edition, PrintOptions(), (army.roster,)))
    printed = ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf.data)).pages]
    assert ["".join("".join(face).split()) for face in card_words(card)] == printed
    assert [face["side"] for face in card["faces"]] == ["front", "back"]


def test_a_users_text_stays_text(editor):
    typed = '<b x="1">&amp;'
    card = editor.edit(
        "guard.yaml", *(setting("units", 0, key, to=typed) for key in ("name", "notes")), card=0
    )["card"]
    assert typed in " ".join(word for face in card_words(card) for word in face)
    assert all("<b " not in face["svg"].lower() for face in card["faces"])


@pytest.mark.parametrize(
    ("key", "value"),
    [("count", "many"), ("tier", ""), ("name", ""), ("armour", "paper"), ("special_rules", ["Flying"]),
     ("weapons", [{"name": "", "weapon": "laser", "count": "1"}]), ("photo", "../me.jpg"), ("points", "-1")],
)  # fmt: skip
def test_a_mistake_is_saved_and_shown_at_its_field(editor, key, value):
    army = editor.edit("guard.yaml", setting("units", 1, key, to=value), card=1)
    assert (error_paths(army), army["card"]) == ([["units", 1, key]], None)
    assert f"{key}:" not in army["problems"][0]["message"] + army["problems"][0]["remedy"]
    editor.reload()
    army = editor("army.open", army="guard.yaml", card=0)
    assert army["values"]["units"][1].get(key, "") == value
    assert army["card"]
    assert editor("home")["armies"][0]["errors"] == 1
    assert editor.refusal("print.kit", army="guard.yaml") == ("refused", "Guard has a mistake.")


@pytest.mark.parametrize(("old", "new"), [("qty: 6", "qty: 6, morale: 7"), ("weapons: [", "wepons: [")])
def test_a_stray_key_comes_with_its_fix(old, new):
    editor = Editor({"guard.yaml": GUARD.replace(old, new)})
    (problem,) = editor("army.open", army="guard.yaml")["problems"]
    assert editor.edit("guard.yaml", *problem["fix"]["changes"])["problems"] == []
    assert editor.text("guard.yaml") == GUARD


def test_units_are_copied_moved_and_deleted(editor):
    army = editor.edit(
        "guard.yaml", change("copy", "units", 0), change("move", "units", 1, to=2), card="focus"
    )
    assert [unit["name"] for unit in army["units"]] == ["Captain", "Troopers", "Captain 2"]
    assert (army["focus"], army["card"]["unit"]) == (["units", 2], 2)
    army = editor.edit("guard.yaml", *[change("remove", "units", 0)] * 3, change("add", "units"))
    assert [unit["name"] for unit in army["units"]] == ["New unit"]


def test_a_unit_becomes_a_mixed_squad_and_plain_again(editor):
    lines = ("units", 1, "figures")
    army = editor.edit("guard.yaml", change("add", *lines), setting(*lines, 1, "weapons", to=[]))
    figures = as_the_command_line_reads(editor, "guard.yaml").roster.units[1].figures
    assert [(line.count, len(line.weapons)) for line in figures] == [(6, 1), (1, 0)]
    army = editor.edit("guard.yaml", setting(*lines, 1, "tier", to="best"))
    assert error_paths(army) == [[*lines, 1, "tier"]]
    army = editor.edit("guard.yaml", change("remove", *lines, 1), change("remove", *lines, 0))
    assert (army["units"][1]["figures"], "figures" in army["values"]["units"][1]) == (6, False)


def test_the_total_is_held_against_the_limit(editor):
    army = editor.edit("guard.yaml", setting("points", to="auto"), setting("units", 0, "points", to="30"))
    total = 30 + army["units"][1]["points"]
    assert not editor.edit("guard.yaml", setting("limit", to=total))["total"]["over"]
    army = editor.edit("guard.yaml", setting("limit", to=total - 1))
    assert army["total"]["over"]
    assert [(one["path"], one["severity"]) for one in army["problems"]] == [(["limit"], "warning")]


def test_a_photo_is_stored_and_a_damaged_one_is_not(editor):
    path = ("units", 0, "photo")
    army = editor.edit(
        "guard.yaml", change("picture", *path, name="../Me.JPG", data=encoded(photo())), card=0
    )
    assert "<image " in army["card"]["faces"][0]["svg"]
    assert editor.workspace.files[army["values"]["units"][0]["photo"]] == photo()
    before, damaged = (
        dict(editor.workspace.files),
        change("picture", *path, name="x.jpg", data=encoded(b"no")),
    )
    assert (
        editor.refusal("army.edit", army="guard.yaml", revision=army["revision"], changes=[damaged])[0]
        == "refused"
    )
    assert editor.workspace.files == before


def test_one_of_several_armies_in_a_file_is_edited_and_deleted_alone():
    second = GUARD.replace("Guard", "Second")
    editor = Editor({"both.yaml": f"{GUARD}---\n{second}"})
    ids = [army["army"] for army in editor("home")["armies"]]
    editor.edit(ids[1], setting("units", 1, "count", to="9"))
    assert editor.text("both.yaml") == f"{GUARD}---\n{second.replace('qty: 6', 'qty: 9')}"
    editor("army.delete", army=ids[0])
    assert [(army["name"], army["figures"]) for army in editor("home")["armies"]] == [("Second", 10)]


@pytest.mark.parametrize("file", ["army.csv", "army.yaml"])
def test_a_spreadsheet_or_a_broken_file_is_listed_and_never_changed(file):
    data = b"Unit,Tier,Armour\nA,elite,light\n" if "csv" in file else b"units: [{name: A\n"
    editor = Editor({file: data})
    army = editor("army.open", army=editor("home")["armies"][0]["army"])
    assert army["read_only"]
    assert editor.refusal(
        "army.edit", army=file, revision=army["revision"], changes=[setting("name", to="B")]
    )
    assert editor.refusal("army.delete", army=file)
    if "csv" in file:
        assert editor("army.copy", army=file)["values"]["units"][0]["tier"] == "elite"
    assert editor.workspace.files[file] == data


@pytest.mark.parametrize(
    "wrong",
    [setting("units", 9, "name", to="A"), setting("units", -1, "name", to="A"), setting("units", to="A"),
     setting("name", "x", "y", to="A"), change("remove", "name"), change("move", "units", 0),
     change("burn", "units"),
     change("add", "units", profile="Nobody"), setting("name", to={"a": 1}),
     setting("units", 0, "weapons", "x", to="A")],
)  # fmt: skip
def test_a_wrong_change_is_refused_with_those_before_it(editor, wrong):
    revision, changes = editor("revisions")["revisions"]["guard.yaml"], [setting("name", to="New"), wrong]
    assert editor.refusal("army.edit", army="guard.yaml", revision=revision, changes=changes)[0] == "refused"
    assert editor.files() == {"guard.yaml": GUARD.encode()}


def test_every_operation_is_documented_and_survives_having_no_arguments(editor):
    manual = (Path(__file__).parents[3] / "docs" / "editor-api.md").read_text(encoding="utf-8")
    for operation in OPERATIONS:
        assert f"`{operation}`" in manual
        assert editor.engine.call(operation, {}).get("error", {}).get("kind") != "bug", operation


def test_a_keystroke_parses_one_unit_of_fifty(monkeypatch):
    import yaml

    units = "".join(f"  - {{name: U{number}, might: 8}}\n" for number in range(50))
    editor, parsed, parse = Editor({"big.yaml": f"units:\n{units}"}), [], yaml.parse
    editor("army.open", army="big.yaml")
    monkeypatch.setattr(yaml, "parse", lambda text, loader: parsed.append(text) or parse(text, loader))
    editor.edit("big.yaml", setting("units", 25, "name", to="Changed"), card=25)
    assert parsed
    assert all(text.count("might") == 1 for text in parsed)


def test_a_letter_that_cannot_be_printed_is_a_warning_at_its_field(editor):
    view = editor.edit(
        "guard.yaml", setting("units", 0, "name", to="Волки 鉄"), setting("name", to="Guard 🐺")
    )
    assert [(one["severity"], one["path"]) for one in view["problems"]] == [
        ("warning", ["name"]),
        ("warning", ["units", 0, "name"]),
    ]
    assert "'鉄'" in view["problems"][1]["message"] and "other letters" in view["problems"][1]["remedy"]
