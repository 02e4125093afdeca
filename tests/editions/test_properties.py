"""What must hold under any house rules."""

import importlib
import json
import tempfile
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.core.document.text import bold
from kitgen.core.questions import FighterSpec, Firefight, Question
from kitgen.core.rolling import Dice
from kitgen.core.roster import Weapon
from kitgen.editions.polyhedral import cases, chances
from kitgen.editions.polyhedral.actions import BUILDING, Melee, Ram, Shooting, Volley
from kitgen.editions.polyhedral.contests import PolyhedralContest
from kitgen.editions.polyhedral.odds import exact as odds
from kitgen.editions.polyhedral.profile import Fighter, Profile, effects_of, generic_profile
from kitgen.editions.shared import caching
from kitgen.jobs.analysis.rolls import count_outcomes
from kitgen.jobs.analysis.verify import worst_finding
from kitgen.jobs.loading.armies import load_army
from tests.house_rules import (
    any_effects,
    any_rules,
    edition_of,
    might_effects,
    might_rules,
    polyhedral_effects,
    polyhedral_rules,
)

NOT_LUCK = 1e-7


def pick(data, options):
    return data.draw(st.sampled_from(list(options)))


def several(data, make):
    return tuple(make() for _ in range(pick(data, (1, 2, 3))))


def specials(data, rules):
    return [name for name in rules.special_rules if data.draw(st.booleans())]


def fighter(data, rules):
    dice = pick(data, rules.steps), pick(data, rules.save_dice)
    blades = pick(data, [(), *([Weapon(key, key, melee=True)] for key in rules.melee_weapons)])
    effects = effects_of(rules, specials(data, rules), blades)
    return Fighter(
        Profile(pick(data, rules.types.values()), *dice, effects=effects), count=pick(data, (1, 2, 3))
    )


def shooting(data, rules):
    def volley():
        return Volley(fighter(data, rules).profile, pick(data, rules.guns.values()), pick(data, (1, 2)))

    targets = several(data, lambda: fighter(data, rules))
    volleys = several(data, volley)
    at_building = [BUILDING] if all(volley.weapon.attacks_buildings for volley in volleys) else []
    return Shooting(volleys, targets, pick(data, (*rules.positions, *at_building)))


def assert_sound(contest):
    spread = contest.odds().values()
    assert sum(spread) == 1
    assert all(isinstance(chance, Fraction) and chance >= 0 for chance in spread)
    assert worst_finding(contest, count_outcomes(contest, 1, 400)).p_value > NOT_LUCK
    assert contest.roll(Dice(5)) == contest.roll(Dice(5, keeps_story=False))


@pytest.mark.slow
@given(polyhedral_rules | polyhedral_effects, st.data())
def test_polyhedral_odds_sum_to_one_and_agree_with_the_dice(house, data):
    rules = edition_of(house).rules
    group, one = several(data, lambda: fighter(data, rules)), fighter(data, rules)
    for action in (shooting(data, rules), Melee(group, one), Ram(one, group)):
        assert_sound(PolyhedralContest(rules, action))


@given(might_rules | might_effects, st.data())
def test_might_odds_sum_to_one_and_agree_with_the_dice(house, data):
    edition = edition_of(house)

    def spec():
        names = specials(data, edition.rules)
        states = edition.rules.states_below(
            edition.rules.combined_effects(names).get("wounds", edition.rules.wounds_to_kill)
        )
        return FighterSpec((str(pick(data, range(1, 30))), pick(data, states).name, *names))

    sides = several(data, spec), several(data, spec)
    assert_sound(edition.contest(Question("shoot", *sides, position=pick(data, edition.positions.words))))
    assert_sound(edition.contest(Question("melee", *sides)))


@pytest.mark.slow
@given(any_rules, st.integers(0, 96))
def test_printed_cases_sum_to_one(house, start):
    printed = edition_of(house).printed_cases()
    assert {sum(case.odds().values()) for case in printed[start % len(printed) :: 97]} == {1}


@given(polyhedral_rules, st.data())
def test_a_better_die_never_does_worse(house, data):
    rules = edition_of(house).rules
    weapon, position = pick(data, rules.guns.values()), pick(data, (*rules.positions, BUILDING))
    own, foe = fighter(data, rules).profile, fighter(data, rules).profile
    for dice in pairwise(rules.steps):
        better, worse = (replace(own, die=die) for die in dice)
        assert chances.kill_chance(rules, better, weapon, foe, position) >= chances.kill_chance(
            rules, worse, weapon, foe, position
        )
        assert chances.melee_odds(rules, better, foe).win >= chances.melee_odds(rules, worse, foe).win
    for dice in pairwise(rules.save_dice):
        worse, better = (generic_profile(rules, save=die) for die in dice)
        assert chances.kill_chance(rules, own, weapon, better, position) <= chances.kill_chance(
            rules, own, weapon, worse, position
        )
        assert chances.ram_chance(rules, better) <= chances.ram_chance(rules, worse)


@given(polyhedral_rules | polyhedral_effects, st.data())
def test_a_standard_form_has_the_odds_of_the_action_that_it_stands_for(house, data):
    rules = edition_of(house).rules
    weapon, position = pick(data, rules.guns.values()), pick(data, rules.positions)
    own, foe = fighter(data, rules), fighter(data, rules)
    shot = Shooting((Volley(own.profile, weapon),), (foe,), position)
    standard = cases.shot_case(rules, own.profile, weapon, foe.profile, position, foe.count)
    assert odds.outcomes(rules, standard) == odds.outcomes(rules, shot)
    standard = cases.melee_case(rules, own.profile, foe.profile, own.count)
    assert odds.outcomes(rules, standard) == odds.outcomes(rules, Melee((own,), Fighter(foe.profile)))


@given(might_rules, st.sampled_from(["open", "cover", "close"]))
def test_in_might_a_better_die_never_kills_less(house, position):
    question = Question("shoot", (FighterSpec(("12",)),), (FighterSpec(("9",)),), position=position)
    kills = [edition_of(house | {"die": die}).contest(question).odds()["killed"] for die in ("d6", "d10")]
    assert kills[0] <= kills[1]


def army_under(house, data):
    """A plain unit and a mixed squad, from whatever the rules have left."""
    rules = edition_of(house).rules

    def line():
        if house["extends"] == "might":
            return {"might": pick(data, (1, 2, 7, 12, 25))}
        weapons = data.draw(st.lists(st.sampled_from(list(rules.weapons)), max_size=3, unique=True))
        catalogues = {"tier": rules.tiers, "armour": rules.armour, "type": rules.types}
        return {"weapons": weapons, **{key: pick(data, known) for key, known in catalogues.items()}}

    units = [
        {"name": "Plain", "count": 2, "copies": 2, "special_rules": list(rules.special_rules), **line()},
        {
            "name": "Mixed",
            "figures": [
                {"name": "Leader", "special_rules": specials(data, rules), **line()},
                {"name": "Led", "count": 3, **line()},
            ],
        },
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "house.json").write_text(json.dumps(house))
        Path(folder, "army.json").write_text(json.dumps({"rules": "house.json", "units": units}))
        return load_army(Path(folder, "army.json"))


@pytest.mark.slow
@settings(max_examples=60)
@given(any_rules | any_effects, st.data())
def test_every_piece_can_be_made(house, data):
    army = army_under(house, data)
    content, roster = army.edition.content(), army.roster
    sheets = [content.reference(), content.handout(), content.odds(), content.tokens()]
    sheets += [content.army(roster), content.tracker([roster]), content.tracker([roster, roster], 3)]
    assert all(sheet.blocks and sheet.imprint == "house" for sheet in sheets)
    cards = [card for unit in roster.units for card in content.cards(roster, unit, backs=True)]
    assert [card.title for card in cards if card.back] == ["Plain", "Plain", "Mixed"]
    assert content.matchups(roster, roster)
    assert content.dice_to_bring([roster, roster])
    assert [row.cells[1].text for row in content.force_summary(roster).rows] == ["2", "1", "3"]
    logged = [row.cells[0].text for row in content.casualty_log(roster)[0].rows]
    assert logged == ["Plain A", "Plain B", "Mixed", bold("Lost, out of 8")]
    assert all(problem.severity == "warning" for problem in content.unkillable_warnings(roster, roster))


@given(any_rules | any_effects, st.data())
def test_a_firefight_never_adds_figures(house, data):
    army = army_under(house, data)
    fight = Firefight((army.roster, army.roster), 3, pick(data, (1, 10, 50)), ("open", "cover"))
    aftermath = army.edition.firefight(fight, Dice(1))
    for side in aftermath.survivors:
        assert all(0 <= side[unit] <= size for unit, size in (("Plain A", 2), ("Plain B", 2), ("Mixed", 4)))
    assert aftermath.turns == 3 or not all(any(side.values()) for side in aftermath.survivors)


def assert_printed_cases_are_verified(army):
    content, roster = army.edition.content(), army.roster
    road = importlib.import_module(f"kitgen.editions.{army.edition.key}.chances")
    caching._caches_for.cache_clear()
    with mock.patch.object(road, "outcomes_of", wraps=road.outcomes_of) as asked:
        for sheet in (content.reference, content.handout, content.odds, content.tokens):
            sheet()
        content.army(roster), content.tracker([roster]), content.matchups(roster, roster)
        for unit in roster.units:
            content.cards(roster, unit, backs=True)
    printed = {call.args for call in asked.call_args_list}
    verified = {tuple(vars(case).values())[:2] for case in army.edition.printed_cases([roster])}
    assert len(printed) > 10
    assert printed <= verified


@pytest.mark.slow
@settings(max_examples=25)
@given(any_rules | any_effects, st.data())
def test_each_printed_case_is_among_the_verified_ones(house, data):
    assert_printed_cases_are_verified(army_under(house, data))


def test_a_mix_of_shooting_rules_is_verified_as_the_card_asks_it(tmp_path):
    (tmp_path / "house.yaml").write_text(
        "extends: polyhedral\nspecial_rules: {Bold: {to_hit: 3}, Aim: {rerolls: [hits]}}"
    )
    (tmp_path / "army.yaml").write_text(
        "rules: house.yaml\nunits: [{name: A, tier: regular, armour: heavy, figures: ["
        "{name: Unarmed, count: 3, special_rules: [Bold, Aim]}, {name: Armed, weapons: [repeater]}]}]"
    )
    assert_printed_cases_are_verified(load_army(tmp_path / "army.yaml"))
