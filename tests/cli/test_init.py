import json
import re
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml

from kitgen.core.resources import shipped_folder
from kitgen.editions.registry import EDITIONS
from kitgen.jobs import starters
from kitgen.jobs.loading.rules import load_rules
from tests.roster_writing import written


def schema_named_in(path):
    named = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text("utf-8"))
    return json.loads((path.parent / named[1].strip()).read_text("utf-8"))


@pytest.mark.parametrize("edition", EDITIONS)
def test_both_starters_are_sound(kitgen, edition):
    assert kitgen("init", "--rules", edition).exit_code == 0
    result = kitgen("check", "--json")
    sheet, text = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert sheet == text
    assert sheet["rules"] == edition
    assert [unit["name"] for unit in sheet["units"]] == ["Troopers", "Battle Tank"]
    roster = Path("rosters/my-army.yaml")
    jsonschema.validate(yaml.safe_load(roster.read_text("utf-8")), schema_named_in(roster))


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_example_in_the_house_rules_works(kitgen, edition):
    kitgen("init", "club", "--rules", edition)
    path = Path("club/house-rules.yaml")
    assert not load_rules(path).rules.changes
    switched_on = re.sub(r"(?m)^# (?= *[a-z_]+:)", "", path.read_text("utf-8"))
    jsonschema.validate(yaml.safe_load(switched_on), schema_named_in(path))
    assert len(load_rules(written(path, switched_on)).rules.differences) > 5
    assert kitgen("check", "club", "--rules", path).exit_code == 0


def test_the_workbook_has_drop_down_lists(kitgen):
    kitgen("init")
    sheet = openpyxl.load_workbook("rosters/my-army-sheet.xlsx").active
    rules = sheet.data_validations.dataValidation
    lists = {sheet[f"{str(rule.sqref)[0]}1"].value: rule.formula1 for rule in rules if rule.type == "list"}
    assert lists["Tier"] == '"hero,elite,veteran,regular,basic"'
    assert lists["Rules"] == '"polyhedral,house-rules.yaml"'
    assert {"Type", "Armour", "Weapon 1"} <= lists.keys()
    assert "swordsman" in lists["Icon"]
    assert max(map(len, lists.values())) <= 255  # Excel calls a file with a longer list damaged.


@pytest.mark.parametrize(
    ("edition", "stats"),
    [("polyhedral", {"Type": "beast", "Tier": "elite", "Armour": "heavy"}), ("might", {"Might": 7})],
)
def test_typing_over_the_examples_inherits_nothing(kitgen, edition, stats):
    kitgen("init", "--rules", edition)
    path, typed = "rosters/my-army-sheet.xlsx", {"Name": "Mine", "Count": 5, **stats, "Weapon 1": "repeater"}
    book = openpyxl.load_workbook(path)
    headings, *examples = book.active.rows
    assert [cell.value for cell in headings[: len(typed)]] == list(typed)
    for row in examples:
        for cell, value in zip(row, typed.values(), strict=False):
            cell.value = value
    book.save(path)
    plain = "\n".join(",".join(map(str, row)) for row in (typed, *[typed.values()] * len(examples)))
    expected = kitgen("check", "--json", written(Path("my-army-sheet.csv"), plain)).stdout
    assert len(json.loads(expected)[0]["units"]) == 2
    status, read, problems = kitgen("check", "--json", path)
    assert (status, json.loads(read)[0]["units"], problems) == (0, json.loads(expected)[0]["units"], "")


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_example_in_the_roster_works(kitgen, edition):
    kitgen("init", "--rules", edition)
    path = Path("rosters/my-army.yaml")
    switched_on = re.sub(r"(?m)^( +)# (?!photo)(?= *(- |[a-z]+:))", r"\1", path.read_text("utf-8"))
    (army,) = json.loads(kitgen("check", "--json", written(path, switched_on)).stdout)
    assert [(unit["copies"], len(unit["figures"])) for unit in army["units"]] == [(2, 1), (1, 1), (1, 3)]


def test_nothing_is_overwritten(kitgen):
    mine = written(Path("rosters/my-army.yaml"), "mine")
    said = kitgen("init").stdout
    assert f"Kept {mine}" in said
    assert 'another folder: kitgen init "rosters-2"' in said
    assert "another folder" not in kitgen("init", "rosters-2").stdout
    assert mine.read_text() == "mine"
    assert Path("rosters/house-rules.yaml").exists()


@pytest.mark.parametrize(
    ("arguments", "words"), [(["file"], "cannot be written"), (["--rules", "x"], "not an edition")]
)
def test_refusals(kitgen, arguments, words):
    written(Path("file"), "")
    result = kitgen("init", *arguments)
    assert result.exit_code == 1
    assert words in result.stderr


def test_the_schemas_accept_the_samples_and_refuse_a_wrong_key(kitgen):
    for path in shipped_folder("rosters").glob("*.yaml"):
        roster = yaml.safe_load(path.read_text("utf-8"))
        schema = json.loads(kitgen("schema", "--rules", roster.get("rules", "polyhedral")).stdout)
        jsonschema.validate(roster, schema)
        roster["units"][0]["wepons"] = []
        with pytest.raises(jsonschema.ValidationError, match="wepons"):
            jsonschema.validate(roster, schema)


@pytest.mark.parametrize(("kind", "name"), [("scenario", "road-to-cabolt"), ("campaign", "invasion-of-goza")])
def test_the_game_night_schemas_accept_the_examples_and_refuse_a_wrong_key(kitgen, kind, name):
    example = yaml.safe_load((shipped_folder("rosters") / f"examples/{name}.yaml").read_text("utf-8"))
    schema = json.loads(kitgen("schema", kind).stdout)
    jsonschema.validate(example, schema)
    with pytest.raises(jsonschema.ValidationError, match="stroy"):
        jsonschema.validate({**example, "stroy": ""}, schema)


def test_the_starters_twists_are_read_and_the_schema_knows_their_keys(kitgen):
    starter = (Path(starters.__file__).parent / "scenario.yaml").read_text("utf-8")
    text = re.sub(r"(?m)^# (special_rules:|  \w)", r"\1", starter)
    assert kitgen("check", written(Path("s.yaml"), text)).exit_code == 0
    schema = json.loads(kitgen("schema", "scenario").stdout)
    jsonschema.validate(yaml.safe_load(text), schema)
    with pytest.raises(jsonschema.ValidationError, match="sigth"):
        jsonschema.validate(yaml.safe_load(text.replace("sight:", "sigth:")), schema)


def test_the_schema_offers_a_house_rules_words(kitgen):
    club = written(Path("club.yaml"), "extends: polyhedral\ntiers: {militia: d4}")
    assert '"militia"' in kitgen("schema", "--rules", club).stdout
    assert json.loads(kitgen("schema", "rules").stdout)["required"] == ["extends"]
