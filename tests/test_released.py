"""What a release read still opens, and the JSON that it printed still holds."""

import gzip
import json
import shlex
import shutil
from pathlib import Path

import pytest

import kitgen as library
from tests.pdf_reading import MM, pdf_text, read_pdf

RELEASE = Path(__file__).parent / "data" / "release-1"
ANSWERS = json.loads(gzip.decompress((RELEASE / "answers.json.gz").read_bytes()))


@pytest.fixture(autouse=True)
def released_files(tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)


def without_new_keys(now, released):
    """A later version may add keys to an object. The outcomes of a question may not grow."""
    if isinstance(now, dict) and isinstance(released, dict):
        whole = ("outcomes", "observed", "survivors")
        return {k: now[k] if k in whole else without_new_keys(now[k], released[k]) for k in released}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(without_new_keys, now, released))
    return now


@pytest.mark.parametrize("command", ANSWERS)
def test_the_json_is_the_releases(kitgen, command):
    result = kitgen(*shlex.split(command), "--json")
    assert result.exit_code == 0, result.stderr
    assert without_new_keys(json.loads(result.stdout), ANSWERS[command]) == ANSWERS[command]


def test_the_scenario_and_campaign_are_printed(kitgen):
    armies = "rosters/jendari-collective.yaml", "rosters/house-baronor.yaml"
    kitgen("battle", *armies, "--scenario", "rosters/examples/road-to-cabolt.yaml", "--only", "briefing")
    kitgen("campaign", "rosters/examples/invasion-of-goza.yaml")
    assert "The Road to Cabolt" in pdf_text(Path("output/battle.pdf"))
    assert all(place in pdf_text(Path("output/campaign.pdf")) for place in ("Khef", "Dabra", "Combroth"))


def test_the_settings_are_obeyed(kitgen):
    assert kitgen("build", "settings", "--only", "cards").exit_code == 0
    page = read_pdf(Path("output/harkovia/cards.pdf"))[0]
    assert (page.width / MM, page.height / MM) == pytest.approx((76, 126), abs=0.01)


def test_the_library_returns_what_the_manual_lists(tmp_path):
    (army,) = library.load(tmp_path / "starters-polyhedral/my-army.yaml")
    assert (army.source, army.edition.key) == (tmp_path / "starters-polyhedral/my-army.yaml", "polyhedral")
    assert army.edition.rules.imprint.startswith("Deathzap polyhedral")
    roster, unit = army.roster, army.roster.units[1]
    assert (roster.name, roster.notes, roster.points, roster.figure_count) == ("My Army", "", None, 7)
    assert (unit.count, unit.copies, unit.points, unit.notes, unit.special_rules) == (1, 1, None, "", ())
    (line,) = unit.figures
    assert (line.name, line.count, line.stats["tier"]) == ("Battle Tank", 1, "veteran")
    assert [(w.name, w.weapon, w.count) for w in line.weapons] == [("Siege gun", "heavy_destroyer", 1)]
    built = library.build(army.source, tmp_path / "out", only="tokens", workers=1, card_size="tarot")
    (kit,) = built.kits
    assert (kit.name, kit.folder, kit.pages) == ("My Army", tmp_path / "out/my-army", {"tokens": 2})
    assert (kit.files, built.problems) == ([kit.folder / "tokens.pdf"], [])
    assert built.index == tmp_path / "out/index.html"


def test_the_librarys_errors_read_as_the_commands():
    with pytest.raises(library.KitgenError) as raised:
        library.compute("melee", "elite", "hero", weapon="grenade")
    assert str(raised.value).endswith("play no part in melee. Leave out --weapon and --position.")
    with pytest.raises(library.KitgenError) as raised:
        library.roll("shoot", "elite", "light", rules="mihgt")
    (problem,) = raised.value.problems
    assert (problem.place.file, problem.place.line, problem.place.cell) == ("--rules", 0, "")
    assert (problem.cause, problem.severity) == ("unknown rules 'mihgt'", "error")
    assert problem.remedy.startswith("Did you mean might?")
