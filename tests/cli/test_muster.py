"""`kitgen muster`, and the file that it writes."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from kitgen.core.problems import Problems
from kitgen.jobs.loading.armies import load_army
from kitgen.reading.bundles import pack_zip
from tests.editing import photo
from tests.roster_writing import written

CLUB = "name: Club\nextends: base.yaml\nprices: {Scout: 7}\n"
BASE = "extends: polyhedral\nspecial_rules: {Scout: Moves first.}\n"
SHELF = """\
name: "Iron: Guard #1"
rules: club.yaml
colour: "#1d4f91"
emblem: pictures/badge.png
notes: "Painted in May.\\nno: more"
limit: 50
units:
  - {name: "Null", id: "007", tier: hero, armour: heavy, points: 40, photo: pictures/boss.png, notes: "010"}
  - name: Line
    copies: 2
    points: 10 per figure
    icon: trooper
    special_rules: [Scout]
    tier: regular
    armour: light
    figures:
      - {name: Gunner, id: g1, weapons: [Lance (destroyer)]}
      - {name: Rifle, count: 3, move: 7.5, weapons: [small arms]}
  - {name: Tank, type: vehicle, tier: regular, armour: heavy, weapons: [repeater], points: 80}
"""
FILES = {
    "shelf.yaml": SHELF.encode(),
    "club.yaml": CLUB.encode(),
    "base.yaml": BASE.encode(),
    "pictures/badge.png": photo("blue"),
    "pictures/boss.png": photo(),
}
TANKS = "name: Tanks\nunits: [{name: Ogre, type: vehicle, tier: regular, armour: heavy, points: 100}]"


@pytest.fixture(autouse=True)
def shelf(tmp_path):
    (tmp_path / "own" / "pictures").mkdir(parents=True)
    for name, data in FILES.items():
        (tmp_path / "own" / name).write_bytes(data)
    (tmp_path / "own" / "shelf.kitgen.zip").write_bytes(pack_zip(FILES))
    written(tmp_path / "tanks.yaml", TANKS)


def clean(path):
    problems = Problems()
    army = load_army(path, None, problems)
    assert list(problems) == []
    return army


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("source", ["own/shelf.yaml", "own/shelf.kitgen.zip"])
@pytest.mark.parametrize("output", ["own/force.yaml", "force.yaml", "games/tonight/force.yml"])
def test_the_force_keeps_everything_wherever_it_is_written(kitgen, source, output):
    result = kitgen("muster", source, "--points", 200, "-o", output)
    assert (result.exit_code, result.stderr) == (0, "")
    force, owned = clean(output), load_army("own/shelf.yaml")
    assert force.edition.rules == owned.edition.rules

    def without_pictures(roster):
        units = tuple(replace(unit, photo=None) for unit in roster.units)
        return replace(roster, units=units, emblem=None, faction=replace(roster.faction, emblem=None))

    assert without_pictures(force.roster) == replace(without_pictures(owned.roster), limit=200)
    assert [one.path.read_bytes() for one in force.roster.pictures()] == [photo("blue"), photo()]
    boss, line, _ = force.roster.units
    assert (boss.id, line.figures[0].id, line.per_figure) == ("007", "g1", True)
    assert ("copied" in result.stdout) == (source.endswith("zip") or output.startswith("games"))


def test_a_sheet_without_points_is_costed_at_the_clubs_prices(kitgen):
    written(Path("sheet.csv"), "name,count,copies,tier,armour,special rules\nScouts,4,9,basic,none,Scout\n")
    arguments = ("muster", "sheet.csv", "--points", 200, "--rules", "own/club.yaml", "--seed", 4)
    assert "have kitgen's estimate" in kitgen(*arguments).stdout
    answer = json.loads(kitgen(*arguments, "--json").stdout)
    assert answer["file"] == "sheet-200-2.yaml"
    assert Path("sheet-200.yaml").read_bytes() == Path(answer["file"]).read_bytes()
    force = clean(answer["file"]).roster
    assert 190 <= force.points == answer["total"] <= 200
    assert force.units[0].points > 4 * 7


@pytest.mark.parametrize("naming", [(), ("--against",), ("--enemy",)])
def test_the_report_names_the_answer_and_a_thinned_squad(kitgen, naming):
    said = kitgen("muster", "own/shelf.yaml", *naming, "tanks.yaml", "--points", 30, "-o", "a.yaml").stdout
    assert "Against Ogre, the force has Line." in said
    assert "Line has 3 of its 4 figures" in said
    assert clean("a.yaml").roster.points == 30


def test_the_report_says_what_cannot_be_had(kitgen):
    written(Path("mob.yaml"), "units: [{name: Mob, copies: 3, tier: basic, armour: none, points: 40}]")
    said = kitgen("muster", "mob.yaml", "tanks.yaml", "--points", 100).stdout
    assert "The collection has no answer to Ogre." in said
    assert "The force is 20 points short" in said
    written(Path("hero.yaml"), "units: [{name: Ajax, tier: hero, armour: none, points: 40}]")
    said = kitgen("muster", "hero.yaml", "tanks.yaml", "--points", 40).stdout
    assert "no answer to Ogre but close combat, by Ajax." in said


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("own/shelf.yaml", "--points", 500), "comes to 200 points, too few for a force of 500"),
        (
            ("own/shelf.yaml", "--points", 5),
            "5 points are too few for any unit: the cheapest, 'Null', costs 40",
        ),
        (("tanks.yaml", "--points", 100), "large figures may take up to 40% of the limit"),
        (("own/shelf.yaml", "--points", 120, "-o", "tanks.yaml"), "already there"),
        (("own/shelf.yaml", "--points", 120, "-o", "new/force.csv"), "must end in .yaml"),
        (("own/shelf.yaml", "--points", 120, "-o", "tanks.yaml/force.yaml"), "cannot be written"),
        (("own/shelf.yaml", "gone.yaml", "--points", 120), "gone.yaml"),
    ],
)
def test_a_request_that_cannot_be_met_writes_nothing(kitgen, arguments, message):
    before = everything()
    result = kitgen("muster", *arguments)
    assert result.exit_code == 1
    assert message in result.stderr
    assert everything() == before
