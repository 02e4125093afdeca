from dataclasses import replace
from itertools import pairwise
from math import isfinite

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.core.points import unit_cost
from kitgen.core.problems import Place
from kitgen.core.roster import Figure, Unit, Weapon
from kitgen.jobs.loading.rules import load_rules
from tests.house_rules import SPECIALS, edition_of, might_effects, polyhedral_effects

few = settings(max_examples=15)
HELPFUL = {
    "polyhedral": [
        {"to_hit": 1}, {"ignores_cover": True}, {"foe_to_hit": -1}, {"to_save": 1}, {"recovers": 5},
        {"wounds": 2}, {"melee": 1}, {"move": 2}, {"rerolls": ["hits"]}, {"rerolls": ["saves"]},
        {"rerolls": ["melee"]}, {"flies": True},
    ],
    "might": [
        {"dice": 1}, {"foe_dice": -1}, {"ignores_cover": True}, {"wounds": 5}, {"melee": 1}, {"move": 2},
        {"rerolls": ["hits"]}, {"rerolls": ["melee"]}, {"flies": True},
    ],
}  # fmt: skip
some_rules = st.lists(st.sampled_from(SPECIALS), unique=True).map(tuple)


def soldier(*weapons, rules=(), **stats):
    stats = {"type": "infantry", "tier": "regular", "armour": "light", "move": None} | stats
    return Figure("One", 1, stats, tuple(Weapon(name, name) for name in weapons), rules)


def mighty(might, rules=()):
    return Figure("One", 1, {"might": might, "move": None}, (), rules)


def with_stats(figure, **stats):
    return replace(figure, stats={**figure.stats, **stats})


def with_helpful_rules(house):
    helpful = {f"Help {number}": does for number, does in enumerate(HELPFUL[house["extends"]])}
    return edition_of(house | {"special_rules": house.get("special_rules", {}) | helpful}), list(helpful)


def any_soldier(data, rules):
    def one_of(words):
        return st.sampled_from(list(words))

    return soldier(
        *data.draw(st.lists(one_of(rules.weapons), max_size=2, unique=True)),
        rules=data.draw(some_rules),
        type=data.draw(one_of(rules.types)),
        tier=data.draw(one_of(rules.tiers)),
        armour=data.draw(one_of(rules.armour)),
    )


def never_falls(prices, figures):
    costs = [prices.cost(figure) for figure in figures]
    assert all(isfinite(cost) and cost > 0 for cost in costs)
    assert all(less <= more + 1e-9 for less, more in pairwise(costs)), costs


def check_effects_and_charges(prices, figure, helpful):
    for name in helpful:
        never_falls(prices, [figure, replace(figure, special_rules=(*figure.special_rules, name))])
    assert 10 + sum(charge.points for charge in prices.charges(figure)) == pytest.approx(prices.cost(figure))


@few
@given(polyhedral_effects, st.data())
def test_a_better_die_another_weapon_or_a_helpful_effect_never_costs_less(house, data):
    edition, helpful = with_helpful_rules(house)
    rules, prices = edition.rules, edition.prices()
    figure = any_soldier(data, rules)
    never_falls(prices, [with_stats(figure, tier=tier) for tier in reversed(rules.tiers)])
    never_falls(prices, [with_stats(figure, armour=armour) for armour in rules.armour])
    for name in rules.weapons:
        never_falls(prices, [figure, replace(figure, weapons=(*figure.weapons, Weapon(name, name)))])
    check_effects_and_charges(prices, figure, helpful)


@pytest.mark.slow
@few
@given(might_effects, st.integers(1, 40), some_rules)
def test_more_might_or_a_helpful_effect_never_costs_less(house, might, special_rules):
    # More Might is only better if it rolls no fewer dice.
    dice = edition_of(house).rules.dice
    edition, helpful = with_helpful_rules(
        house | {"dice": dict(zip(dice, sorted(dice.values()), strict=True))}
    )
    never_falls(edition.prices(), [mighty(more, special_rules) for more in (*range(1, 30), 100, 9999)])
    check_effects_and_charges(edition.prices(), mighty(might, special_rules), helpful)


@pytest.mark.parametrize(("key", "figure"), [("polyhedral", soldier("small_arms")), ("might", mighty(10))])
def test_the_standard_figure_costs_ten_and_every_helpful_effect_adds_to_that(key, figure):
    edition, helpful = with_helpful_rules({"extends": key})
    prices = edition.prices()
    assert (prices.cost(figure), prices.charges(figure)) == (10, [])
    assert min(prices.cost(replace(figure, special_rules=(name,))) for name in helpful) > 10


def test_a_second_gun_is_paid_for_only_where_it_can_be_fired():
    prices = load_rules().prices()
    for kind, gains in (("infantry", False), ("vehicle", True)):
        one, two = (prices.cost(soldier(*["repeater"] * guns, type=kind)) for guns in (1, 2))
        assert (two > one) == gains


def test_prices_follow_house_rules_and_an_added_weapon_changes_no_other():
    gunner = soldier("repeater")
    usual, weaker, added = (
        edition_of({"extends": "polyhedral", "weapons": weapons}).prices().cost(gunner)
        for weapons in ({}, {"repeater": {"shots": 2}}, {"doom_cannon": {"shots": 50, "save": 20}})
    )
    assert 10 < weaker < usual == added


@pytest.mark.parametrize(
    "trait",
    [
        {"damage": 2},
        {"to_hit": 1},
        {"ignores_cover": True},
        {"indirect": True},
        {"blast": 2},
        {"harms_large": True},
    ],
)
def test_a_weapons_helpful_trait_costs_no_less_and_a_limit_of_range_less(trait):
    guns = {"better": trait, "short": trait | {"range": 12}, "long": trait | {"min_range": 12}}
    prices = edition_of({"extends": "polyhedral", "weapons": guns}).prices()
    better, short, long = (prices.cost(soldier(gun)) for gun in guns)
    assert better >= 10
    assert max(short, long) < better


def test_each_use_of_a_weapon_adds_less_than_the_one_before():
    guns = {
        f"rocket_{uses}": {"save": 8, "harms_large": True, "uses": uses or None} for uses in (1, 2, 3, 6, 0)
    }
    prices = edition_of({"extends": "polyhedral", "weapons": guns}).prices()
    one, two, three, six, endless = (prices.cost(soldier("small_arms", gun)) for gun in guns)
    assert one - 10 > two - one > three - two > 0
    assert three < six == endless


def test_range_is_paid_for_by_degrees():
    guns = {f"gun_{inches}": {"range": inches} for inches in range(2, 34)}
    prices = edition_of({"extends": "polyhedral", "weapons": guns}).prices()
    costs = [prices.cost(soldier(gun)) for gun in guns]
    assert all(less <= more < 1.15 * less for less, more in pairwise(costs))
    assert costs[-1] == 10


def test_a_better_melee_weapon_costs_more():
    blades = {"knife": {"melee": 1}, "sword": {"melee": 3}, "axe": {"melee": 3, "rerolls": ["melee"]}}
    prices = edition_of({"extends": "polyhedral", "weapons": blades}).prices()
    armed = [replace(soldier(), weapons=(Weapon(key, key, melee=True),)) for key in blades]
    assert all(more > 1.03 * less for less, more in pairwise(map(prices.cost, [soldier(), *armed])))


def test_units_are_rounded_and_figures_are_not():
    prices, levy = load_rules().prices(), soldier("small_arms", tier="basic")
    unit = Unit("Levy", (replace(levy, count=100),), Place(""))
    assert unit_cost(prices, unit) == round(100 * prices.cost(levy)) != 100 * round(prices.cost(levy))
