"""`kitgen scenario`, and the table that a battle with no scenario is offered."""

import json
from pathlib import Path

import pytest

from kitgen.cli.commands import scenario
from kitgen.core.resources import shipped_folder
from kitgen.jobs.scenarios.making import landscapes, missions
from tests.pdf_reading import page_texts

GOZA, HARKOVIA, BARONOR = (
    shipped_folder("rosters") / f"{name}.yaml" for name in ("goza", "harkovia", "house-baronor")
)


def test_it_says_its_seed_and_that_seed_gives_the_same_file_under_another_name(kitgen):
    first = json.loads(kitgen("scenario", "--json").stdout)
    second = kitgen("scenario", "--seed", first["seed"])
    copy = Path(first["file"]).with_stem(f"{Path(first['file']).stem}-2")
    assert f"Seed: {first['seed']}" in second.stdout
    assert f"Wrote {copy}" in second.stdout
    assert copy.read_bytes() == Path(first["file"]).read_bytes()
    checked = kitgen("check", copy)
    assert (checked.exit_code, checked.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--mission", "picnic"], "--mission: unknown mission 'picnic'"),
        (["--table", "2x2", "--terrain", "25 hills"], "--terrain: this is too much terrain"),
        ([GOZA], "a game takes two armies"),
        ([GOZA, BARONOR], "edition"),
        (["-o", "tonight.json"], "Give a name such as tonight.yaml"),
        ([GOZA, HARKOVIA, "-o", "mine.yaml"], "already there, and is left as it is. Give another name"),
    ],
)
def test_a_request_that_cannot_be_met_writes_nothing(kitgen, tmp_path, arguments, message):
    (tmp_path / "mine.yaml").write_text("mine")
    result = kitgen("scenario", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert "Trying" not in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.yaml": "mine"}


def test_the_help_lists_every_mission_and_landscape():
    for option, keys in ((scenario.Mission, missions()), (scenario.Landscape, landscapes())):
        listed = option.__metadata__[0].help.rstrip(".").replace(" or", ",").replace("-", "_").split(", ")
        assert listed == list(keys)


@pytest.mark.parametrize(
    ("house_rule", "zone"),
    [("suggested: {deploy: 10}", "48″ × 10″"), ("suggestions: {set_up: Deploy in the corners.}", None)],
)
def test_a_briefing_with_no_scenario_suggests_a_table_that_agrees_with_the_rules(kitgen, house_rule, zone):
    Path("club.yaml").write_text(f"extends: might\n{house_rule}\n")
    assert kitgen("battle", GOZA, HARKOVIA, "--rules", "club.yaml", "--only", "briefing").exit_code == 0
    front, back = (" ".join(text.split()) for text in page_texts(Path("output/battle.pdf")))
    assert "the suggested table in this pack" in front
    assert "Our suggestion for a meeting engagement" in back
    assert zone in back if zone else "(zone)" not in back
