"""The muster and a club's prices, as commands warn of them and pages print them."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import kitgen as library
from kitgen.core.muster import muster_of
from kitgen.core.points import PRICE_LIST_VERSION
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.starters.schema import rules_schema
from tests.pdf_reading import pdf_text

PRICED = "special_rules: {Scout: Moves first., Loud: Sings.}\nprices: {repeater: 4, vehicle: x1.5, Scout: -2}"
ARMY = """\
name: Guard
rules: club.yaml
limit: 400
units:
  - {name: Line, count: 4, tier: regular, armour: light, weapons: [repeater], points: auto}
  - {name: Tank, type: heavy vehicle, tier: basic, armour: heavy, copies: 2, points: 65}
"""
WARNING = "large figures cost 130 points, 30 over the 100 allowed (25% of the limit)"


@pytest.fixture(autouse=True)
def in_empty_folder(kitgen):
    """The command's fixture moves there."""


def guard(rules="muster: {large: 25%}", army=ARMY, edition="polyhedral"):
    Path("club.yaml").write_text(f"extends: {edition}\n{rules}\n", encoding="utf-8")
    Path("guard.yaml").write_text(army, encoding="utf-8")
    return "guard.yaml"


def printed(kitgen, path, piece="army"):
    assert kitgen("build", path, "--only", piece, "--typesetter", "reportlab").exit_code == 0
    return " ".join(pdf_text(Path(f"output/guard/{piece}.pdf")).split())


def test_breaking_the_muster_is_a_warning_at_the_limit_with_the_figures_and_a_remedy(kitgen):
    result = kitgen("check", guard())
    assert result.exit_code == 0
    assert (
        f"guard.yaml:3: warning: the army breaks the muster: {WARNING}. Spend less on Tank," in result.stderr
    )


@pytest.mark.parametrize(
    ("rules", "army"),
    [
        ("muster: {large: null}", ARMY.replace("65", "150")),
        ("muster: null", ARMY.replace("65", "150")),
        ("muster:\n  large: 32,5 %", ARMY),
        ("muster: {large: 0}", ARMY.replace("limit: 400\n", "")),
        ("muster: {large: 0%}\ntypes: {heavy vehicle: {large: false}}", ARMY),
    ],
)
def test_the_muster_is_kept_lifted_or_does_not_apply(kitgen, rules, army):
    assert "muster" not in kitgen("check", guard(rules, army)).stderr
    assert "muster" in kitgen("check", guard("muster: {large: 32%}")).stderr


def test_the_editions_own_muster_applies_without_house_rules(kitgen):
    (quota,) = load_rules().prices().muster
    path = guard("", ARMY.replace("copies: 2, points: 65", f"points: {4 * quota.percent + 1}"))
    assert ", 1 over the" in kitgen("check", path).stderr
    assert "breaks our suggested muster" in printed(kitgen, path)


def test_a_mixed_unit_counts_its_large_figures_share_of_the_points_on_its_card():
    mixed = "{name: Crew, tier: basic, armour: light, points: 100, figures: [{name: Van, type: vehicle}, %s]}"
    (army,) = library.load(guard(army=f"{ARMY}  - {mixed % '{name: Men, count: 9}'}\n"))
    prices = army.edition.prices()
    van, man = map(prices.cost, army.roster.units[2].figures)
    (use,) = muster_of(prices, army.roster)
    assert (use.points, use.units) == (130 + round(100 * van / (van + 9 * man)), ("Tank", "Crew"))


@pytest.mark.parametrize(
    ("edition", "rules", "words"),
    [
        ("might", "muster: {large: 25%}", "This edition has no muster"),
        ("might", "prices: {repeater: 4}", "these rules have no rule called 'repeater'"),
        ("polyhedral", "muster: {large: 0.25}", "Write 25% or 0.25%"),
        ("polyhedral", "muster: {large: 120%}", "from 0% to 100%"),
        ("polyhedral", "muster: {beasts: 20%}", "Known: large"),
    ],
)
def test_a_wrong_muster_is_refused(kitgen, edition, rules, words):
    guard(rules, edition=edition)
    result = kitgen("points", "--rules", "club.yaml")
    assert result.exit_code == 1
    assert result.stderr.startswith("club.yaml:2: ")
    assert words in result.stderr


def test_points_shows_the_clubs_prices_the_muster_and_the_version(kitgen):
    path = guard(
        f"{PRICED}\nmuster: {{large: 25%}}", ARMY.replace("count: 4", "special_rules: [Scout, Loud]")
    )
    shown, price_list = kitgen("points", path).stdout, kitgen("points", "--rules", "club.yaml").stdout
    assert "repeater (club) +4.0, Scout (club) -2.0" in shown
    assert f"Muster, counting typed points: {WARNING}." in shown
    assert "large figures may take up to 25% of the limit" in price_list
    for text in (shown, price_list):
        assert "The club's prices apply: vehicle ×1.5, repeater +4, Scout −2." in text
        assert f"(price list {PRICE_LIST_VERSION})" in text
    (army,) = json.loads(kitgen("points", path, "--json").stdout)
    tables = json.loads(kitgen("points", "--rules", "club.yaml", "--json").stdout)
    spent = {"allowed": 100, "points": 130, "over": 30, "units": ["Tank"]}
    assert army["muster"] == [tables["muster"][0] | spent] == [{"figures": "large", "percent": 25} | spent]
    assert army["left_out"] == ["Loud"]
    for answer in (army, tables):
        assert answer["price_list_version"] == PRICE_LIST_VERSION
        assert answer["club_prices"][0] == {"name": "vehicle", "kind": "type", "times": 1.5, "adds": 0}


def test_computed_points_take_the_clubs_prices_and_typed_ones_stay():
    usual, corrected = (
        [unit.points for unit in library.load(guard(rules))[0].roster.units] for rules in ("", PRICED)
    )
    assert corrected == [usual[0] + 4 * 4, 65]


def test_the_army_list_names_what_its_points_depend_on(kitgen):
    text = printed(kitgen, guard(f"{PRICED}\nmuster: {{large: 50%}}"))
    assert "The club’s prices apply: vehicle ×1.5, repeater +4, Scout −2." in text
    assert "The club’s muster: large figures cost 130 of the 200 points allowed (50% of the limit)" in text
    assert f"(price list {PRICE_LIST_VERSION})" in text
    typed = printed(kitgen, guard(PRICED, ARMY.replace("auto", "50").replace("limit: 400\n", "")))
    assert [word for word in ("prices apply", "muster", "price list") if word in typed] == []
    unpriced = printed(kitgen, guard(army=ARMY.replace(", points: 65", "")))
    assert "large figures may take up to 25% of the limit" in unpriced


@pytest.mark.parametrize("piece", ["cards", "reference", "handout", "odds"])
def test_prices_and_the_muster_leave_no_mark_on_other_pages(kitgen, piece):
    army = ARMY.replace("auto", "50")
    plain = printed(kitgen, guard("", army), piece)
    assert printed(kitgen, guard("prices: {repeater: 4}\nmuster: {large: 99%}", army), piece) == plain


@pytest.mark.parametrize("muster", ["25%", "25", "null"])
def test_the_schema_accepts_them(muster):
    rules = yaml.safe_load(f"extends: polyhedral\n{PRICED}\nmuster: {{large: {muster}}}")
    jsonschema.validate(rules, rules_schema(load_rules()))
    with pytest.raises(jsonschema.ValidationError, match="muster"):
        jsonschema.validate(rules, rules_schema(load_rules("might")))
