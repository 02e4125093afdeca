import json
import re
from pathlib import Path

import pytest

ROSTERS = Path(__file__).parents[2] / "rosters"
ARMIES = [ROSTERS / "jendari-collective.yaml", ROSTERS / "house-baronor.yaml"]
SHOT = ("shoot", "--attacker", "elite", "--target", "light")


def test_odds_as_json_and_as_a_table(kitgen):
    assert json.loads(kitgen("odds", *SHOT, "--json").stdout) == {
        "outcomes": {"killed": "3/8", "survived": "5/8"}
    }
    assert re.search(r"Killed +38% +3/8\nSurvived +63% +5/8", kitgen("odds", *SHOT).stdout)


def test_the_impossible_and_the_certain(kitgen):
    result = kitgen("odds", "shoot", "--attacker", "hero", "--target", "monster", "--json")
    assert json.loads(result.stdout) == {"outcomes": {"killed": "0", "survived": "1"}}


def test_a_spread_of_kills_has_running_totals_and_a_mean(kitgen):
    shown = kitgen("odds", "building", "--attacker", "elite", "--target", "light,x3").stdout
    assert re.search(r"1 killed +28% +66% +9/32", shown)
    assert "On average 1.1 are killed." in shown


def test_the_export_as_tables(kitgen):
    assert re.search(
        r"Melee\nBand +Kill\nhalf or less +1/6", kitgen("odds", "export", "--rules", "might").stdout
    )


@pytest.mark.parametrize(
    ("question", "faces", "outcome"),
    [
        ("shoot --attacker elite,repeater --target light,x2 --seed 7", [2, 1, 8, 1], "1_killed"),
        ("melee --attacker basic,x2 --target basic,vehicle --seed 4", [2, 1, 3, 1], "defender_killed"),
        (
            "ram --attacker elite,monster --target light,x2 --target elite,vehicle --seed 3",
            [2, 4, 5, 8],
            "1_killed_then_attackers_killed",
        ),
        ("building --attacker elite --target light,x2 --seed 2", [12, 6, 1], "1_killed"),
        (
            "shoot --rules might --attacker 12 --target 10,pinned --position close --seed 1",
            [1, 6, 5, 2, 3],
            "wounded_pinned",
        ),
    ],
)
def test_a_seed_gives_these_rolls_everywhere(kitgen, question, faces, outcome):
    rolled = json.loads(kitgen("roll", *question.split(), "--json").stdout)
    assert ([roll["face"] for roll in rolled["rolls"]], rolled["outcome"]) == (faces, outcome)
    told = kitgen("roll", *question.split()).stdout
    assert all(roll["text"] in told for roll in rolled["rolls"])


def test_a_roll_is_told_die_by_die(kitgen):
    told = kitgen("roll", *SHOT, "--seed", 2).stdout
    assert "  D12 rolls 12, needs 4+: hit\n  Target: D6 rolls 6, needs 4+: saved\n" in told


def test_a_push_back_is_told(kitgen):
    told = kitgen("roll", "melee", "--attacker", "basic", "--target", "hero,vehicle", "--seed", 2).stdout
    assert "they fall back 1″.\n\nOutcome: attackers pushed." in told


def test_a_seed_that_was_picked_gives_the_same_again(kitgen):
    first = kitgen("roll", *SHOT).stdout
    assert kitgen("roll", *SHOT, "--seed", re.search(r"Seed: (\d+)", first)[1]).stdout == first


def test_times_sets_rates_beside_the_odds(kitgen):
    rolled = json.loads(kitgen("roll", *SHOT, "--seed", 0, "--times", 4000, "--json").stdout)
    killed = rolled["observed"]["killed"]
    assert (rolled["seed"], sum(rolled["observed"].values()), rolled["outcomes"]["killed"]) == (
        0,
        4000,
        "3/8",
    )
    assert 1400 < killed < 1600
    assert re.search(
        rf"Killed +{killed:,} +3\d\.\d% +37\.5%", kitgen("roll", *SHOT, "--seed", 0, "--times", 4000).stdout
    )


def test_a_firefight_states_its_assumptions_and_repeats(kitgen):
    told = kitgen("roll", "firefight", *ARMIES, "--seed", 1, "--turns", 2).stdout
    for words in (
        "Seed: 1",
        "- Nobody moves",
        "Step 1: D20",
        "Remove casualties",
        "After 2 turns",
        "Outcome",
    ):
        assert words in told
    assert kitgen("roll", "firefight", *ARMIES, "--seed", 1, "--turns", 2).stdout == told


@pytest.mark.parametrize(
    ("arguments", "code", "expected"),
    [
        (("odds", "shoot", "--attacker", "elit", "--target", "light"), 1, "Did you mean elite?"),
        (("odds", "export", "--rules", "mihgt"), 1, "Did you mean might?"),
        (("roll", *SHOT, "--times", 0), 2, "--times"),
        (("roll", "ram", "--target", "light,x500", "--times", 10**6), 1, "over the limit"),
        (("roll", "firefight", ARMIES[0], ROSTERS / "goza.yaml"), 1, "--rules"),
        (("roll", "firefight", *ARMIES, "--range", "nan"), 1, "--range: 'nan' is not a number"),
        (("roll", "firefight", *ARMIES, "--position", "open,open,cover"), 1, "more positions than sides"),
        (("roll", "firefight", *[ROSTERS / "goza.yaml"] * 2, "--position", "close"), 1, "range decides"),
        (("roll", "firefight", "horde.yaml", "horde.yaml"), 1, "limit of 1,000 a side"),
    ],
)
def test_refusals(kitgen, arguments, code, expected):
    Path("horde.yaml").write_text("units: [{name: Horde, might: 1, count: 500, copies: 3}]")
    result = kitgen(*arguments)
    assert (result.exit_code, result.stdout) == (code, "")
    assert expected in result.stderr


def test_without_infantry_a_firers_type_is_needed_only_where_it_matters(kitgen):
    Path("club.yaml").write_text("extends: polyhedral\ntypes: {infantry: null}")
    shoot = ("odds", "shoot", "--rules", "club.yaml", "--json", "--target", "light,beast", "--attacker")
    assert json.loads(kitgen(*shoot, "elite").stdout)["outcomes"]["killed"] == "3/8"
    assert "the attacker has no type" in kitgen(*shoot, "elite,repeater,destroyer").stderr
