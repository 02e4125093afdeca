"""The entry point for played games, and `kitgen roll game`."""

import json
import pickle
from dataclasses import replace

import pytest

from kitgen.core.problems import KitgenError
from kitgen.core.rolling import Dice
from tests.played_games import ROSTERS, army, match_of, sample

PAIRS = [("jendari-collective", "house-baronor"), ("goza", "harkovia")]
MOB = "name: Mob, tier: basic, armour: none, weapons: [small arms], count: "


@pytest.mark.parametrize("pair", PAIRS)
def test_a_game_depends_on_its_seed_alone(pair):
    match = match_of(*map(sample, pair))
    results = match.play_many(7, range(3))
    assert len({result.sides for result in results}) == 3
    assert pickle.loads(pickle.dumps(match)).play_many(7, [2]) == results[2:]
    told = pickle.loads(pickle.dumps(match.play(results[1].seed, told=True)))
    assert replace(told, record=None) == results[1]


@pytest.mark.parametrize("pair", PAIRS)
def test_a_told_game_has_every_die_and_any_other_builds_no_text(pair, monkeypatch):
    match, faces, roll = match_of(*map(sample, pair)), [], Dice.roll
    monkeypatch.setattr(Dice, "roll", lambda dice, sides: faces.append(roll(dice, sides)) or faces[-1])
    assert [one.face for one in match.play(1, told=True).record.rolls] == faces
    monkeypatch.delattr(Dice, "say")
    monkeypatch.delattr(Dice, "add_roll_to_story")
    assert match.play(1).record is None


def test_an_army_past_the_limit_is_refused_and_one_at_it_is_played():
    with pytest.raises(KitgenError, match=r"a\.yaml:1: 201 figures are over a played game's limit of 200"):
        match_of(army("A", f"{MOB}201"), army("B", f"{MOB}1"))
    result = match_of(army("A", f"{MOB}200"), army("B", f"{MOB}1")).play(1, record=True)
    assert len({model.deployed for model in result.record.figures}) == 201


def test_cover_that_the_rules_lack_is_refused_with_its_line():
    piece = "{kind: rough, at: [1, 1], size: [4, 4], cover: sandbag}"
    scenario = f"scenario: S\nmap:\n  size: [24, 24]\n  terrain:\n    - {piece}"
    armies = army("A", f"{MOB}1"), army("B", f"{MOB}1")
    with pytest.raises(KitgenError, match=r"scenario\.yaml:5: unknown kind of cover 'sandbag'"):
        match_of(*armies, scenario)
    assert match_of(*armies, scenario, "extends: polyhedral\nto_hit: {sandbags: 7}").play(1).turns


def test_the_assumptions_name_what_is_not_played():
    scenario = sample("examples/road-to-cabolt").replace("{road_bonus: 3}", "Tanks go faster.")
    said = " ".join(match_of(*map(sample, PAIRS[0]), scenario).assumptions())
    assert "are not played: Paved road." in said
    assert "Jendari Collective attacks" in said


@pytest.mark.parametrize("pair", PAIRS)
def test_the_command_tells_the_game_that_its_json_gives(kitgen, pair):
    command = ("roll", "game", *(ROSTERS / f"{name}.yaml" for name in pair), "--seed", 5)
    told, data = kitgen(*command), json.loads(kitgen(*command, "--json").stdout)
    assert (told.exit_code, told.stderr) == (0, "")
    assert "\n".join(data["story"]) in told.stdout
    assert sum(line.startswith("Turn ") for line in data["story"]) == data["turns"]
    winner = data["sides"][["first_wins", "second_wins"].index(data["outcome"])]
    assert told.stdout.splitlines()[-1].startswith(f"{winner['name']} wins")
    assert f"{winner['name']}: {winner['figures'] - winner['lost']} of" in told.stdout
    assert " rolls " not in told.stdout
    assert kitgen(*command, "--dice").stdout.count(" rolls ") == len(data["rolls"])


def test_a_large_army_fits_the_shallowest_zone_that_house_rules_allow():
    rules = "extends: polyhedral\nsuggested: {deploy: 0, turns: 1}"
    result = match_of(army("A", f"{MOB}200"), army("B", f"{MOB}1"), None, rules).play(1, record=True)
    zones = [zone.area for zone in result.record.field.zones]
    assert all(zones[model.side != result.attacker].holds(*model.deployed) for model in result.record.figures)
