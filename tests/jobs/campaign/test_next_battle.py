import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from kitgen.cli.reports.campaign import standings_lines
from kitgen.core.problems import KitgenError, Problems
from kitgen.core.resources import shipped_folder
from kitgen.jobs.campaign.fielding import Choices, next_engagement, scenario_of
from kitgen.jobs.campaign.rendering import changed_units
from kitgen.jobs.campaign.result_lines import is_unrecorded, result_lines
from tests.jobs.campaign.wars import BLUE, FIRST_RESULT, RED, WAR, WITH_ALLIES, files_of, load
from tests.pdf_reading import faults, page_texts, pdf_text

ROSTERS = shipped_folder("rosters")
THINNED = "Ford: Red, lost: {Reds: {Knights: 1, Guards B: {Gunner: 1}}}, recovered: {}"
CLUB = """\
name: Thursday War
sides:
  - {name: North, armies: [goza.yaml, examples/gozan-irregulars.yaml]}
  - {name: South, armies: [harkovia.yaml, raiders.yaml]}
battles:
  - {name: One, points: 200, next: {North: Two, South: Two}}
  - {name: Two, points: 150, attacker: South, next: {North: Three, South: Three}}
  - {name: Three, scenario: examples/harkovian-foothold.yaml, next: {North: Four, South: Four}}
  - {name: Four, points: 200, next: {North: Five, South: Five}}
  - {name: Five, next: {North: Thaw, South: Frost}}
endings: [{name: Thaw, winner: North}, {name: Frost, winner: South}]
"""
RAIDERS = """\
name: "Raiders: #1"
units:
  - {id: 9f3a, name: Reavers, copies: 2, might: 9, figures: [{name: Boss, might: 12}, {name: Crew, count: 4}]}
  - {name: "No", count: 3, might: 11}
"""


def engaged(*results, choices=None, **files):
    return next_engagement(load(*results, **files), choices or Choices(), Problems())


def fielded(force):
    return {unit.name: unit.count for unit in force.roster.units}


@pytest.fixture
def write(tmp_path):
    def run(*results, **files):
        for name, data in files_of(*results, **files).items():
            (tmp_path / name).write_bytes(data)

    return run


def test_armies_are_fitted_to_the_points_and_a_unit_may_rest():
    war = WAR.replace("name: Town,", "name: Town, points: 150,")
    assert all(100 < roster.points <= 150 for roster in engaged(THINNED, war=war).rosters)
    reds, _ = engaged(THINNED, choices=Choices(resting=["reds: guards"])).forces
    assert fielded(reds) == {"Knights": 3, "Champion": 1}
    with pytest.raises(KitgenError, match="unknown unit 'Nights'"):
        engaged(choices=Choices(resting=["Nights"]))


def test_a_card_has_changed_if_it_differs_from_its_units_last_battle():
    def changed(*results):
        return [unit.name for unit in changed_units(engaged(*results).forces[0])]

    assert changed() == []
    assert changed(THINNED) == ["Knights", "Guards B"]
    assert changed(THINNED, "Town: draw") == []
    assert changed(THINNED, "Town: Red, fought: {Reds: [Guards A]}") == ["Knights", "Guards A", "Guards B"]


def test_a_made_up_scenario_depends_only_on_the_seed_and_the_battle():
    def town(*results, **files):
        loaded = load(*results, **files)
        return scenario_of(loaded, loaded.war.campaign.stages["Town"])

    assert town() == town(THINNED, blue=BLUE.replace("count: 20", "count: 150"))
    assert town().map != town(more="seed: 3\n").map


def test_made_up_scenarios_can_be_played_by_the_last_figure_and_refuse_a_horde_at_the_battles_line():
    last = "Ford: Red, lost: {Blues: {Levy: 20, Scouts: 5}}, recovered: {}, reinforced: {Blues: {Levy: 1}}"
    for seed in range(8):
        met = engaged(last, more=f"seed: {seed}\n")
        assert (fielded(met.forces[1]), met.scenario.problems_with(met.rosters)) == ({"Levy": 1}, [])
    with pytest.raises(KitgenError, match=r"war.yaml:5: on the made-up table.*fewer 'points'"):
        engaged(blue=BLUE.replace("count: 20", "count: 500"))


def test_an_ally_takes_its_sides_role_in_a_scenario():
    war = WITH_ALLIES.replace("attacker: Red", "scenario: raid.yaml")
    met = engaged(war=war, raid="scenario: Raid\nattacker: Blues", choices=Choices(["greens"]))
    assert (met.scenario.title.text, met.scenario.attacker_index(met.rosters)) == ("Ford: Raid", 1)


def test_the_briefing_says_whom_each_army_fights_for():
    assert engaged().scenario.story[0].text == "Reds fights for Red Army. Blues fights for Blue Army."


def test_a_copy_of_a_plain_unit_is_named_once(kitgen, write):
    write(blue=BLUE.replace("count: 5", "count: 5, copies: 2"))
    kitgen("campaign", "war.yaml", "--next", "--only", "cards,briefing,log", "--backs", "none")
    text = pdf_text(Path("output/battle.pdf"))
    assert ("Scouts B" in text, re.findall("Scouts.{0,3}: Scouts", text)) == (True, [])


def test_an_army_with_nothing_to_field_says_what_to_do():
    with pytest.raises(KitgenError, match=f"war.yaml:{FIRST_RESULT}: Blues has no figures left.*reinforced"):
        engaged("Ford: Red, lost: {Blues: {Levy: all, Scouts: all}}, recovered: {}")
    with pytest.raises(KitgenError, match=r"war.yaml:5: Reds has no unit to field within 5 points"):
        engaged(war=WAR.replace("attacker: Red", "points: 5"))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("", "results:"),
        ("results:  # so far\n", "  - battle"),
        ("results:\n# none\n- Ford: draw\n", "- battle"),
    ],
)
def test_the_results_lines_suit_the_file(text, start):
    lines = result_lines(load().war, engaged(), text)
    assert lines[0].startswith(start)
    assert yaml.safe_load(text + "\n".join(lines))["results"][-1]["fought"]["Blues"] == {
        "Levy": 20,
        "Scouts": 5,
    }


def test_the_pack_has_thinned_promoted_and_marked_cards_and_a_log_for_the_result(kitgen, write):
    write(THINNED, "Town: Red, fought: {Reds: [Knights], Blues: [Levy]}")
    result = kitgen("campaign", "war.yaml", "--next", "--only", "cards,log", "--backs", "none")
    assert (result.exit_code, result.stderr) == (0, "")
    assert Path("output/next-result.txt").read_text(encoding="utf-8") in result.stdout
    text = pdf_text(Path("output/battle.pdf"))
    assert text.count("CHANGED") == 2
    wanted = (
        "3 elite infantry",
        "3 of 4 figures. Promoted.",
        "RECOVERED",
        "Red may spend 30 points, or 120 if it lost",
    )
    assert [words for words in wanted if words not in text] == []
    assert faults(Path("output/battle.pdf")) == []
    assert Path("red.yaml").read_text(encoding="utf-8") == RED


def test_only_the_changed_cards_can_be_printed(kitgen, write):
    write()
    assert "No card has changed" in kitgen("campaign", "war.yaml", "--changed").stdout
    assert not Path("output/changed-cards.pdf").exists()
    write(THINNED)
    kitgen("campaign", "war.yaml", "--changed", "--backs", "none")
    text = pdf_text(Path("output/changed-cards.pdf"))
    assert (text.count("CHANGED"), "Knights" in text, "Champion" in text) == (2, True, False)


@pytest.mark.parametrize(("blank", "filled"), [("winner:", "winner: Red"), ("Levy: 0", "Levy: 3")])
def test_lines_that_were_filled_in_are_kept_until_they_are_recorded(kitgen, write, blank, filled):
    def run():
        return kitgen("campaign", "war.yaml", "--next", "--only", "tracker").stderr

    write(THINNED)
    run()
    file = Path("output/next-result.txt")
    assert not is_unrecorded(load(THINNED).war, file.read_text(encoding="utf-8"))
    typed = file.read_text(encoding="utf-8").replace(blank, filled).replace("\n", "\r\n").encode()
    file.write_bytes(typed)
    assert ("not in the campaign yet" in run(), file.read_bytes()) == (True, typed)
    write(THINNED, "Town: Red")
    assert "warning" not in run()
    assert "battle: Ford   # game 3" in file.read_text(encoding="utf-8")


def test_the_terminal_says_how_near_a_promotion_is_and_what_a_figure_costs():
    lines = [" ".join(line.split()) for line in standings_lines(load(THINNED).war)]
    assert "Knights 3 of 4 veteran 2 of 4 20 lost 1" in lines
    assert "Champion 1 hero 2" in lines
    assert "Blues, 300 points Figures Rank Experience" in lines


def test_house_rules_are_marked_on_the_sheet(kitgen, write):
    write(
        THINNED,
        more="rules: club.yaml\n",
        club="extends: polyhedral\ncampaign: {recovery: 5+, experience: off}",
    )
    kitgen("campaign", "war.yaml")
    text = pdf_text(Path("output/campaign.pdf"))
    wanted = ("returns on 5+*, or 3+ for the winner", "Units gain none*", "Our suggestions")
    assert [words for words in wanted if words not in text] == []


def test_an_option_for_the_pack_needs_the_pack(kitgen, write):
    write()
    assert "Add --next" in kitgen("campaign", "war.yaml", "--rest", "Levy").stderr


def test_the_sample_has_standings_armies_and_a_forecast_on_its_chart(kitgen):
    sample = ROSTERS / "examples/invasion-of-goza.yaml"
    result = kitgen("campaign", sample, "--forecast", "--games", 1, "--workers", 1, "--json")
    assert "warning" not in result.stderr
    answer = json.loads(result.stdout)
    assert (answer["next"], answer["ending"]) == ("Into Haerkalia", None)
    assert [(side["name"], side["won"]) for side in answer["standings"]] == [
        ("Jendari Collective", 2),
        ("House Baronor", 1),
    ]
    assert sum(answer["forecast"].values()) == pytest.approx(1)
    chart, armies, *_ = page_texts(Path("output/campaign.pdf"))
    assert chart.count("%") >= 20
    assert "lost 5, recovered 3, bought back 2" in " ".join(armies.split())
    assert faults(Path("output/campaign.pdf")) == []


def test_a_club_of_four_armies_fights_five_battles_by_filling_in_the_lines(kitgen, tmp_path):
    shutil.copytree(ROSTERS, tmp_path, dirs_exist_ok=True)
    Path("raiders.yaml").write_text(RAIDERS, encoding="utf-8")
    Path("war.yaml").write_text(CLUB, encoding="utf-8")
    experience = {}
    for winner in ("North", "South", "South", "North", "South"):
        result = kitgen("campaign", "war.yaml", "--next", "--only", "log", "--json")
        assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
        assert faults(Path("output/battle.pdf")) == []
        for side, force in zip(("North", "South"), json.loads(result.stdout)["pack"]["forces"], strict=True):
            for unit in force["units"]:
                key = force["army"], unit["name"]
                experience[key] = experience.get(key, 0) + 1 + (side == winner)
        lines = (
            Path("output/next-result.txt").read_text(encoding="utf-8").replace("winner:", f"winner: {winner}")
        )
        with Path("war.yaml").open("a", encoding="utf-8") as file:
            file.write(re.sub("Crew: 0", "Crew: 1", lines))
    answer = json.loads(kitgen("campaign", "war.yaml", "--next", "--json").stdout)
    assert (answer["next"], answer["ending"]) == (None, "Frost")
    assert [army["played"] for army in answer["armies"]] == [3, 2, 2, 3]
    units = {(army["name"], unit["name"]): unit for army in answer["armies"] for unit in army["units"]}
    assert {key: 4 * units[key]["promotions"] + units[key]["experience"] for key in experience} == experience
    assert sum(game["lost"] for game in units["Raiders: #1", "Reavers A"]["record"]) >= 1
