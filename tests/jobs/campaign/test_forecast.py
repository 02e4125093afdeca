import random

import pytest

from kitgen.core.play.campaign.chances import ending_chances, open_stages
from kitgen.core.problems import KitgenError
from kitgen.jobs.campaign.forecast import ForecastJob
from tests.jobs.campaign.wars import WAR, WITH_ALLIES, load

SIDES = "sides: [Red, Blue]\n"
TUG = f"""{SIDES}battles:
  - {{name: "3", next: {{Red: "4", Blue: "2"}}}}
  - {{name: "1", next: {{Red: "2", Blue: Lost}}}}
  - {{name: "2", next: {{Red: "3", Blue: "1"}}}}
  - {{name: "4", next: {{Red: "5", Blue: "3"}}}}
  - {{name: "5", next: {{Red: Won, Blue: "4"}}}}
endings: [Won, Lost]
"""
FEW = "name: {}\nunits: [{{name: Band, count: 2, tier: regular, armour: none, weapons: [small arms]}}]"
SMALL = {"red": FEW.format("Reds"), "blue": FEW.format("Blues"), "green": FEW.format("Greens")}


def chances(campaign, red, blue):
    outcomes = dict(zip((*campaign.sides, None), (red, blue, 1 - red - blue), strict=True))
    return ending_chances(campaign, {one.name: outcomes for one in open_stages(campaign) if one.links})


def forecast(*results, games=6, **files):
    job = ForecastJob(load(*results, **SMALL | files), games)
    return list(job.steps()), job.result


def test_a_tug_of_war_is_the_gamblers_ruin_whatever_the_draws():
    campaign, odds = load("3: Blue", war=TUG).war.campaign, 0.3 / 0.5
    won = (1 - odds**2) / (1 - odds**6)
    assert chances(campaign, 0.5, 0.3) == pytest.approx({"Won": won, "Lost": 1 - won}, abs=1e-12)
    assert chances(campaign, 0, 0) == {"Won": 0, "Lost": 0}


def test_tangled_charts_agree_with_following_the_chances_step_by_step():
    dice, names = random.Random(1), [*"abcdef", "X", "Y"]
    for _ in range(10):
        links = [
            (names[at + 1], "Y" if at == 5 else dice.choice(names), dice.choice(names)) for at in range(6)
        ]
        lines = (
            f"  - {{name: {n}, next: {{Red: {r}, Blue: {b}, draw: {d}}}}}\n"
            for n, (r, b, d) in zip(names, links, strict=False)
        )
        campaign = load(war=f"{SIDES}battles:\n{''.join(lines)}endings: [X, Y]\n").war.campaign
        now = dict.fromkeys(names, 0) | {"a": 1}
        for _ in range(500):
            for name, targets in zip(names, links, strict=False):
                here, now[name] = now[name], 0
                for target, chance in zip(targets, (0.5, 0.3, 0.2), strict=True):
                    now[target] += here * chance
        assert chances(campaign, 0.5, 0.3) == pytest.approx({"X": now["X"], "Y": now["Y"]})


def test_each_open_battle_is_played_and_the_same_each_time():
    steps, result = forecast(war=WITH_ALLIES, games=5)
    assert [step.done for step in steps] == list(range(1, 11))
    assert [sum(chances.values()) for chances in result.battles.values()] == pytest.approx([1, 1])
    assert result == forecast(war=WITH_ALLIES, games=5)[1]
    assert "leaves out" in " ".join(result.caveats)


def test_an_army_with_nothing_left_loses_and_a_war_may_never_end():
    steps, result = forecast("Ford: Red, lost: {Blues: {Band: 2}}, recovered: {}")
    assert (steps, result.endings, result.endless) == ([], {"Peace": 0}, 1)


def test_a_result_that_no_game_gave_still_lets_the_war_end():
    strong = (
        "name: Reds\nunits: [{name: Tank, type: vehicle, tier: hero, armour: heavy, weapons: [4x repeater]}]"
    )
    war = WAR.replace("next:", "scenario: s.yaml, next:")
    _, result = forecast(games=2, war=war, red=strong, s="scenario: Shoot-out\nturns: 8")
    assert (result.endings, "half a game" in result.caveats[-1]) == (pytest.approx({"Peace": 1}), True)


def test_a_finished_war_is_certain():
    _, result = forecast("Ford: Red", "Town: Blue")
    assert (result.as_json()["forecast"], result.endings_in_words()) == ({"Peace": 1}, {"Peace": "100%"})


def test_a_side_without_armies_cannot_be_played():
    with pytest.raises(KitgenError, match=r"war.yaml:3: Blue Army has no army"):
        forecast(war=WAR.replace(", armies: [blue.yaml]", ""))
