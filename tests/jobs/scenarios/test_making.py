"""What a made-up scenario says, and how a request is read."""

import hashlib
from dataclasses import replace

import pytest

from kitgen.core.problems import KitgenError
from kitgen.core.resources import shipped_folder
from kitgen.jobs.analysis.games import Match, load_match
from kitgen.jobs.scenarios.making import ScenarioRequest, draw_scenario, missions
from kitgen.jobs.scenarios.request import read_request
from kitgen.jobs.scenarios.suggested import suggested_table


@pytest.fixture(scope="module")
def match():
    return load_match(shipped_folder("rosters") / "goza.yaml", shipped_folder("rosters") / "harkovia.yaml")


def with_figures(army, count, copies=1):
    unit = army.units[0]
    return replace(
        army, units=(replace(unit, copies=copies, figures=(replace(unit.figures[0], count=count),)),)
    )


def test_a_seed_gives_the_same_file_on_every_machine():
    text = "".join(draw_scenario(ScenarioRequest(seed)).text for seed in range(6))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "b540c0adeb75"


def test_every_mission_plays_differently():
    scenarios = [draw_scenario(ScenarioRequest(0, mission)).scenario for mission in missions()]
    assert len({(one.map.zones, one.win_by) for one in scenarios}) == len(scenarios) >= 8
    assert {one.win_by for one in scenarios} == {"points", "losses", "markers", "breakthrough"}


@pytest.mark.parametrize("mission", missions())
def test_a_story_names_both_armies_and_needs_neither(match, mission):
    request = ScenarioRequest(2, mission)
    named = draw_scenario(request, match.edition, match.armies).scenario
    assert all(army.name in named.story[0].text for army in match.armies)
    assert Match(match.edition, match.armies, named).problems() == []
    plain = draw_scenario(request).scenario
    assert (plain.attacker, plain.defender) == (None, None)
    assert "{" not in plain.story[0].text


@pytest.mark.parametrize(
    "name", ["No", "null", "7", "A: b, [c] #1", "{place}", "*Ünï* “q” 'r'", "- x\\n", "é " * 70]
)
def test_an_armys_name_stays_text(match, name):
    sides = replace(match.armies[0], name=name.strip()), match.armies[1]
    scenario = draw_scenario(ScenarioRequest(1, "raid"), match.edition, sides).scenario
    assert scenario.attacker_index(sides) == 0
    assert scenario.attacker.text == name.strip()
    assert name.strip() in scenario.story[0].text
    assert name.strip() in scenario.set_up[1].text


@pytest.mark.parametrize("mission", missions())
def test_the_smallest_table_holds_usual_armies_whether_or_not_they_are_named(match, mission):
    request = ScenarioRequest(1, mission, table="24x24")
    sides = tuple(with_figures(army, 8, copies=6) for army in match.armies)
    for named in (None, sides):
        scenario = draw_scenario(request, match.edition, named).scenario
        assert Match(match.edition, sides, scenario).problems() == []
        assert min(zone.area.width * zone.area.depth for zone in scenario.map.zones) >= 120


def test_zones_grow_for_a_large_army_until_the_table_is_too_small(match):
    request, enemy = ScenarioRequest(1, "ambush", table="36x36"), match.armies[1]
    sides = enemy, with_figures(match.armies[0], 120)
    assert Match(match.edition, sides, draw_scenario(request, match.edition, sides).scenario).problems() == []
    with pytest.raises(
        KitgenError, match=r"table: .* has room to deploy \d+ figures a side, and Goza has 200"
    ):
        draw_scenario(ScenarioRequest(1, table="2x2"), match.edition, (enemy, with_figures(sides[1], 200)))


@pytest.mark.parametrize(
    ("typed", "inches"),
    [
        *(
            (typed, (48, 36))
            for typed in ("48 X 36", "48″ × 36″", "48 by 36 inches", "4x3", "4' x 3'", "4x3ft")
        ),
        *((typed, (48, 36)) for typed in ("120x90cm", "122 cm x 91 cm", "1.2m x 0.9m", "4ft x 36in")),
        ("183x122cm", (72, 48)),
        ("2.5x2.5 feet", (30, 30)),
    ],
)
def test_a_table_is_read_as_people_type_it(typed, inches):
    assert read_request(ScenarioRequest(0, table=typed)).table == inches


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"mission": "ambsh"}, "mission: unknown mission 'ambsh'. Did you mean ambush?"),
        ({"landscape": "moon"}, "landscape: unknown landscape 'moon'"),
        ({"table": "23x48"}, "table: a table of 23″ by 48″ is too small"),
        ({"table": "73x48"}, "table: a table of 73″ by 48″ is too large"),
        ({"table": "120x90"}, "such as 48x36, 4x3ft or 120x90cm"),
        ({"table": "48"}, "table: '48' is not the size of a table"),
        ({"table": "nan x inf"}, "is not the size of a table"),
        ({"terrain": "3 bildings"}, "Did you mean building?"),
        ({"terrain": "3 woods 2 hills"}, "'3 woods 2 hills' is not a number of pieces of one kind"),
        ({"terrain": "1.5 woods"}, "is not a number of pieces"),
        ({"terrain": "-1 woods"}, "is not a number of pieces"),
    ],
)
def test_a_bad_request_names_its_option_and_the_remedy(wrong, message):
    with pytest.raises(KitgenError) as refused:
        read_request(ScenarioRequest(0, **wrong))
    assert message in str(refused.value)


def test_the_suggested_table_is_the_same_in_either_order_and_has_the_rules_zones(match):
    field = suggested_table(match.edition, match.armies)
    assert field == suggested_table(match.edition, match.armies[::-1])
    assert [zone.area for zone in field.zones] == [(0, 0, 48, 6), (0, 30, 48, 6)]
    assert len(field.terrain) >= 10
    assert suggested_table(match.edition, (match.armies[1], with_figures(match.armies[0], 150))).width == 72
