"""Reading special rules, in rules files and in rosters."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from kitgen import KitgenError, load
from kitgen.jobs.loading.rules import load_rules

EXAMPLES = Path(__file__).parents[3] / "rosters" / "examples"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("edition", "line", "said"),
    [
        (
            "polyhedral",
            "special_rules: {Big: {damage: 2}}",
            "It belongs to a weapon: put 'damage: 2' in one under",
        ),
        ("polyhedral", "special_rules: {Big: {wounds: 0}}", "Write a whole number from 1 to 10"),
        ("polyhedral", "special_rules: {Big: {wonds: 2}}", "Did you mean wounds?"),
        ("polyhedral", "special_rules: {Big: {recovers: 7}}", "over the limit of 6"),
        ("polyhedral", "special_rules: {Big: {rerolls: [shots]}}", "Known: hits, saves, melee"),
        ("polyhedral", "special_rules: {Big: {dice: 1}}", "unknown key 'dice'"),
        ("polyhedral", "special_rules: {Big: [wounds]}", "a list stands where one value belongs"),
        ("polyhedral", "weapons: {lance: {wounds: 2}}", "put 'wounds: 2' in a rule under special_rules"),
        ("polyhedral", "weapons: {lance: {rerolls: [saves]}}", "Known: hits, melee."),
        ("polyhedral", "types: {beast: {wounds: 2}}", "in a rule under special_rules"),
        ("polyhedral", "to_hit: {covr: 7}", "Did you mean cover?"),
        ("polyhedral", "to_hit: {bunker: 7}", "Its save is under saves"),
        ("polyhedral", "to_hit: {cover: null}", "cannot be removed"),
        ("polyhedral", "to_hit: null", "cannot be removed"),
        ("might", "special_rules: {Big: {rerolls: [saves]}}", "Known: hits, melee"),
        ("might", "special_rules: {Big: {to_hit: 1}}", "unknown key 'to_hit'"),
    ],
)
def test_a_wrong_effect_gets_its_line_and_remedy(edition, line, said):
    Path("club.yaml").write_text(f"extends: {edition}\n\n{line}")
    with pytest.raises(KitgenError) as raised:
        load_rules("club.yaml")
    (problem,) = raised.value.problems
    assert str(problem).startswith("club.yaml:3: ")
    assert said in str(problem)


def test_a_longer_name_is_a_new_kind_of_cover():
    Path("club.yaml").write_text("extends: polyhedral\nto_hit: {hard cover: 8, tower: 7}")
    assert load_rules("club.yaml").positions.words == ("open", "cover", "hard cover", "tower", "bunker")


def test_an_extending_file_changes_only_the_effects_that_it_names():
    Path("base.yaml").write_text(
        "extends: polyhedral\nspecial_rules: {A: {wounds: 2, melee: 1}, B: Quick., C: {melee: 1}}"
    )
    Path("club.yaml").write_text(
        "extends: base.yaml\nspecial_rules: {A: {melee: null, to_hit: -1}, B: {move: 2}, C: Words.}"
    )
    rules = load_rules("club.yaml").rules
    assert rules.effects == {"A": {"wounds": 2, "to_hit": -1}, "B": {"move": 2}, "C": {}}
    assert rules.special_rules == {
        "A": "Has 2 wounds. A failed save or a lost melee costs one. −1 to hit.",
        "B": "Quick.",
        "C": "Words.",
    }


@pytest.mark.parametrize(
    ("stats", "effect"), [("tier: hero, armour: none", "wounds: 4"), ("might: 9", "ignores_cover: true")]
)
def test_an_effect_on_a_unit_gets_lines_that_work_when_pasted(stats, effect):
    Path("army.yaml").write_text(f"units: [{{name: Boss, {stats}, {effect}}}]")
    with pytest.raises(KitgenError) as raised:
        load("army.yaml")
    extends, rule, listed = re.findall(r"'(\w+: [^']+)'", raised.value.problems[0].remedy)
    assert effect in rule
    Path("club.yaml").write_text(f"{extends}\n{rule}")
    Path("army.yaml").write_text(f"rules: club.yaml\nunits: [{{name: Boss, {stats}, {listed}}}]")
    (army,) = load("army.yaml")
    (name,) = army.roster.units[0].special_rules
    assert army.edition.rules.effects[name] == yaml.safe_load(effect)


def test_a_line_of_a_squad_has_its_units_rules_and_its_own(kitgen):
    Path("army.csv").write_text(
        "squad,name,tier,armour,special rules,figure rules\n"
        "Team,Lead,hero,none,Medic,Tough\nTeam,Rest,basic,none,,\n"
    )
    (army,) = load("army.csv", rules=EXAMPLES / "abilities.yaml")
    assert [line.special_rules for line in army.roster.units[0].figures] == [("Medic", "Tough"), ("Medic",)]
    Path("again.json").write_text(
        kitgen("check", "army.csv", "--rules", EXAMPLES / "abilities.yaml", "--json").stdout
    )
    assert load("again.json", rules=EXAMPLES / "abilities.yaml")[0].roster.units == army.roster.units


@pytest.mark.parametrize(
    ("rules", "army"), [("abilities", "strike-team"), ("abilities-might", "gozan-irregulars")]
)
def test_the_schemas_accept_the_examples_and_refuse_a_wrong_effect(kitgen, rules, army):
    file = EXAMPLES / f"{rules}.yaml"
    for kind, name in (("roster", army), ("rules", rules)):
        schema = json.loads(kitgen("schema", kind, "--rules", file).stdout)
        content = yaml.safe_load((EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8"))
        jsonschema.validate(content, schema)
    content["special_rules"]["Tough"]["wounds"] = 0
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(content, schema)


def test_a_column_of_wounds_is_pointed_to_special_rules(kitgen):
    Path("army.csv").write_text("name,tier,armour,Wounds\nBoss,hero,none,3\nMinion,basic,none,1\n")
    result = kitgen("check", "army.csv")
    assert result.exit_code == 0
    assert "warning: the column 'Wounds' is set aside" in result.stderr
    assert "special_rules: {Tough: {wounds: 3}}" in result.stderr
