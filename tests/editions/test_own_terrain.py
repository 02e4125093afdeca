"""A club's own kinds of terrain, and what the briefing says of every kind."""

from pathlib import Path

import pytest

from kitgen.core.play.battlefield import TerrainKind
from kitgen.core.problems import KitgenError, Problems
from kitgen.editions.shared.own_terrain import map_under_rules
from kitgen.editions.shared.terrain import terrain_effect_lines
from kitgen.jobs.analysis.games import load_match
from kitgen.jobs.loading.rules import load_rules
from kitgen.reading.scenario import read_scenario
from tests.editing import GUARD, Editor, change, error_paths, setting
from tests.pdf_reading import pdf_text

SWAMP = "terrain: {swamp: {slows: yes, hides: yes, gives: Cover}, lava flow: {impassable: true}}"
SLOWED = "Infantry that touch it go half as far."


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def club(text, edition="polyhedral", problems=None):
    return load_rules(written("club.yaml", f"extends: {edition}\n{text}"), problems)


def scenario_with(*kinds):
    pieces = "".join(f"  - {{kind: {kind}, at: [10, 10], size: [4, 4]}}\n" for kind in kinds)
    return written("s.yaml", f"scenario: S\nmap:\n  size: [36, 36]\n  terrain:\n{pieces}")


def map_with(edition, *kinds):
    return map_under_rules(read_scenario(scenario_with(*kinds), Problems()).map, edition.rules)


def lines(edition, *kinds):
    field = map_with(edition, *kinds) if kinds else None
    return [
        name.text + words
        for name, words in terrain_effect_lines(edition.rules, edition.content().terrain(), field)
    ]


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_a_map_takes_the_clubs_kinds_even_under_another_name_for_a_usual_one(edition):
    rules = club(SWAMP, edition)
    field = map_with(rules, "Swamps", "lava-flow", "marsh")
    assert [field.kind_of(piece) for piece in field.terrain] == [
        TerrainKind("swamp", slows=True, hides=True, gives="cover"),
        TerrainKind("lava flow", impassable=True),
        TerrainKind("rough", slows=True),
    ]
    assert map_under_rules(field, rules.rules) == field
    assert map_with(load_rules(edition), "swamp").terrain[0].kind == "rough"


@pytest.mark.parametrize(("typed", "meant"), [("bunkr", "bunker"), ("lava flw", "lava flow")])
def test_an_unknown_kind_has_its_line_and_the_nearest(typed, meant):
    with pytest.raises(KitgenError) as caught:
        map_with(club(SWAMP), "wood", typed)
    (problem,) = caught.value.problems
    assert (problem.place.line, f"Did you mean {meant}?" in problem.remedy) == (6, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("terrain: {woods: {slows: no}}", "'woods' already means something on a map"),
        ("terrain: {hedge: {hides: yes}}", "'hedge' already means a wall"),
        ("terrain: {crates: {gives: hard}}", "unknown kind of cover 'hard'"),
        ("terrain: {crates: {hids: yes}}", "Did you mean hides?"),
        ("terrain: {trench: {gives: cover}}\nto_hit: {trench: 8}", "is a kind of cover too"),
    ],
)
def test_a_fault_in_the_rules(text, message):
    with pytest.raises(KitgenError) as caught:
        club(text)
    (problem,) = caught.value.problems
    assert (problem.place.line, message in str(problem)) == (2, True)


def test_the_briefing_says_what_each_kind_does():
    rules = club("to_hit: {hard_cover: 8, trench: 9}\nterrain: {crates: {gives: Hard cover}, trench: {}}")
    assert lines(rules, "river", "road", "crater", "ruins", "cliff", "crates", "trench") == [
        "Road. No effect of its own.",
        f"River. {SLOWED} A road over it is a ford, where it does not slow them.",
        f"Crater and ruins. Cover for figures in it. {SLOWED}",
        "Impassable ground. No figure may stand in it, and only fliers cross it. It does not block sight.",
        "Crates. Hard cover for figures in it.",
        "Trench. Trench cover for figures in it.",
    ]
    assert lines(rules, "river, name: Reeds, cover: cover") == [f"River. {SLOWED} Reeds gives cover."]


def test_nothing_slows_in_might():
    problems = Problems()
    rules = club(SWAMP, "might", problems)
    assert lines(rules, "river", "rough") == ["Rough ground and river. Figures cross it at full speed."]
    assert [problem.cause for problem in problems] == ["no terrain slows a figure in this edition"]
    assert lines(rules)[0].startswith("Wood and swamp. Cover for figures in it. Figures see into")


def test_two_armies_bring_their_kinds_and_are_asked_where_they_differ():
    def army(name, rules):
        written(f"{name}-rules.yaml", f"extends: might\nterrain: {rules}")
        return written(
            f"{name}.yaml", f"name: {name}\nrules: {name}-rules.yaml\nunits: [{{name: A, might: 8}}]"
        )

    red = army("Red", "{fog: {hides: yes}, crops: {gives: cover}}")
    blue = army("Blue", "{lava: {impassable: yes}, Crops: {gives: yes, hides: yes}}")
    scenario = scenario_with("fog", "lava", "crops")
    with pytest.raises(
        KitgenError, match=r"(?i)crops: hides is no for Red, but yes for Blue.*\n.*1 shared rule"
    ):
        load_match(red, blue, scenario=scenario)
    rules = load_match(red, blue, scenario=scenario, whose="Blue").edition.rules
    assert {kind.name.lower(): kind.hides for kind in rules.own_terrain} == {
        "fog": True,
        "lava": False,
        "crops": True,
    }


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_the_handout_lists_them(kitgen, edition):
    club(SWAMP, edition)
    assert kitgen("handout", "--rules", "club.yaml").exit_code == 0
    assert "Swamp (terrain) new slows, blocks sight," in " ".join(
        pdf_text(*Path("output").glob("*.pdf")).split()
    )


def test_check_reads_a_scenario_under_the_rules_that_are_named_with_it(kitgen):
    club(SWAMP)
    scenario_with("lava flow")
    alone = kitgen("check", "s.yaml")
    assert (alone.exit_code, "s.yaml:5" in alone.stderr, "--rules" in alone.stderr) == (1, True, True)
    assert kitgen("check", "s.yaml", "club.yaml").exit_code == 0
    assert kitgen("check", "s.yaml", "--rules", "club.yaml").exit_code == 0


def test_check_passes_a_clubs_cover_unless_the_named_rules_lack_it(kitgen):
    scenario_with("rough, cover: trench")
    assert kitgen("check", "s.yaml").exit_code == 0
    assert kitgen("check", "s.yaml", "--rules", "polyhedral").exit_code == 1


def test_the_editor_adds_a_kind_whose_cover_follows_its_renaming():
    editor = Editor({"guard.yaml": GUARD, "club.yaml": "extends: polyhedral\nto_hit: {trench: 8}\n"})
    rules = editor.edit_rules(
        "club.yaml",
        change("add", "terrain", name="Sap"),
        setting("terrain", "Sap", "slows", to="true"),
        setting("terrain", "Sap", "gives", to="trench"),
        change("rename", "to_hit", "trench", name="dugout"),
    )
    assert error_paths(rules) == []
    (section,) = (one for one in rules["sections"] if one["path"] == ["terrain"])
    fields = section["entries"][0]["fields"]
    assert [field["value"] for field in fields] == ["true", "false", "dugout", "false"]
    assert [one["value"] for one in fields[2]["choices"]] == ["none", "cover", "dugout"]


@pytest.mark.parametrize(("least", "warnings"), [(19, 1), (18, 0)])
def test_a_weapon_whose_least_range_is_over_its_range(least, warnings):
    problems = Problems()
    club(f"weapons:\n  mortar:\n    range: 18\n    min_range: {least}", problems=problems)
    assert [(one.place.line, "can never fire" in one.cause) for one in problems] == [(5, True)] * warnings
