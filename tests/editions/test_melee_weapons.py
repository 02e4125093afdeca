"""Melee weapons, `uses` and `flies`: in rules files, in questions and on the sheets."""

from fractions import Fraction
from itertools import product
from pathlib import Path

import jsonschema
import pytest
import yaml

import kitgen as library
from kitgen.core.rolling import Dice
from kitgen.editions.polyhedral.actions import Melee
from kitgen.editions.polyhedral.profile import Fighter, profile_of
from kitgen.editions.polyhedral.resolver.rolls import roll_melee
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.starters.schema import rules_schema
from tests.pdf_reading import pdf_text

RULES = """\
extends: polyhedral
weapons:
  power_sword: {melee: 2}
  great_claw: {melee: 1, damage: 2, rerolls: [melee]}
  maul: {melee: -1, damage: 3}
  rocket: {save: 8, harms_large: true, uses: 1}
special_rules:
  Jump pack: {flies: true, move: 3}
  Hardy: {wounds: 2}
  Tough: {wounds: 3}
  Duellist: {melee: 1}
"""
ARMY = """\
name: Knights
rules: club.yaml
units:
  - {name: Champion, tier: elite, armour: heavy, weapons: [rocket, power sword], special_rules: [Jump pack]}
  - {name: Ripper, type: beast, tier: veteran, armour: heavy, weapons: [Talon (great claw), Tail (melee)]}
  - {name: Ogre, type: monster, tier: basic, armour: none, weapons: [maul], special_rules: [Hardy]}
"""


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("club.yaml").write_text(RULES)
    Path("army.yaml").write_text(ARMY)


def melee(attacker, target="regular", **more):
    return library.compute("melee", attacker, target, rules="club.yaml", **more)


def counted_win(bonus, dice=1):
    """The chance that a D10 beats a D8, from every way that the dice can fall."""
    leads = [max(own) + bonus - foe for own in product(range(1, 11), repeat=dice) for foe in range(1, 9)]
    return Fraction(sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads))


@pytest.mark.parametrize(
    ("words", "win"),
    [
        ("power_sword", counted_win(2)),
        ("power sword,Duellist,beast", counted_win(5)),
        ("great_claw", counted_win(1, dice=2)),
        ("great_claw,power_sword,maul", counted_win(2)),
        ("maul", counted_win(-1)),
        ("rocket", counted_win(0)),
    ],
)
def test_the_best_melee_weapon_adds_to_type_and_rules(club, words, win):
    assert melee(f"veteran,{words}")["defender_killed"] == win


def test_a_melee_weapon_may_be_given_as_the_questions_weapon(club):
    assert melee("veteran", weapon="power sword")["defender_killed"] == counted_win(2)


@pytest.mark.parametrize(
    ("attacker", "target", "outcomes"),
    [
        ("great_claw", "Hardy", ["defender_killed", "attackers_killed"]),
        ("great_claw", "Tough", ["defender_wounded", "attackers_killed"]),
        ("Tough", "maul", ["defender_killed", "attackers_killed"]),
        ("Tough", "great_claw", ["defender_killed", "attackers_wounded"]),
        ("maul,vehicle", "Tough", ["defender_pushed", "attackers_killed"]),
    ],
)
def test_damage_is_the_winners_and_a_push_has_none(club, attacker, target, outcomes):
    assert list(melee(f"veteran,{attacker}", f"regular,{target}")) == outcomes


def test_the_resolver_tells_what_each_loser_lost(club):
    (army,) = library.load("army.yaml")
    rules = army.edition.rules
    champion, ripper, ogre = (Fighter(profile_of(rules, unit.figures[0])) for unit in army.roster.units)
    results = {roll_melee(rules, Melee((ogre, champion), ripper), Dice(seed)) for seed in range(40)}
    assert results == {(True, (1,)), (False, (2, 1))}


def test_a_word_replaces_only_the_units_weapons_of_its_kind(club):
    def shot(attacker):
        return library.compute("shoot", attacker, "light", rules="club.yaml")

    assert shot("army.yaml:Champion,maul") == shot("elite,rocket")
    assert melee("army.yaml:Champion,repeater") == melee("elite,power_sword")


@pytest.mark.parametrize(
    ("attacker", "weapon", "said"),
    [
        ("veteran,power_sword", None, "power sword is a melee weapon, and does not shoot"),
        ("veteran", "maul", "maul is a melee weapon, and does not shoot"),
        ("army.yaml:Ripper", None, "They carry no gun"),
    ],
)
def test_a_melee_weapon_does_not_shoot(club, attacker, weapon, said):
    with pytest.raises(library.KitgenError, match=said):
        library.compute("shoot", attacker, "light", weapon=weapon, rules="club.yaml")


MISTAKES = {
    "rocket: {uses: 0}": "from 1 to 10",
    "axe: {melee: 1, shots: 1}": "cannot have 'shots'. Delete 'shots'",
    "axe: {range: 2, melee: 0}": "cannot have 'range'",
    "axe: {melee: 1, uses: 1}": "cannot have 'uses'",
    "axe: {melee: true}": "or 0 for none",
    "axe: {flies: true}": "under special_rules",
}
MISTAKES_IN_CONTEXT = {
    "axe: {melee: 1, rerolls: [hits]}": "no hits to re-roll",
    "axe: {rerolls: [melee]}": "'melee: 0'",
    "power_sword: {save: 5}": "cannot have 'save'",
    "power_sword: {melee: null}": "is a melee weapon in the rules that these extend",
    "small_arms: {melee: 1}": "add a new weapon under another name",
}


@pytest.mark.parametrize(("line", "said"), (MISTAKES | MISTAKES_IN_CONTEXT).items())
def test_a_wrong_weapon_gets_its_line_and_remedy(club, line, said):
    Path("wrong.yaml").write_text(f"extends: club.yaml\nweapons:\n  {line}\n")
    with pytest.raises(library.KitgenError) as raised:
        load_rules("wrong.yaml")
    (problem,) = raised.value.problems
    assert str(problem).startswith("wrong.yaml:3: ") and said in str(problem) and problem.remedy


def test_rules_need_a_weapon_that_shoots(club):
    Path("bare.yaml").write_text("extends: club.yaml\nweapons: null\n")
    Path("blades.yaml").write_text("extends: bare.yaml\nweapons: {axe: {melee: 1}}\n")
    with pytest.raises(library.KitgenError, match=r"blades\.yaml:2: only melee weapons are left"):
        load_rules("blades.yaml")


def test_the_schema_agrees_with_the_reader():
    schema, parse = jsonschema.Draft7Validator(rules_schema(load_rules())), yaml.safe_load
    assert schema.is_valid(parse(RULES))
    assert not [
        line for line in MISTAKES if schema.is_valid(parse(f"extends: polyhedral\nweapons: {{{line}}}"))
    ]


def test_a_flier_is_never_slowed(club):
    (army,) = library.load("army.yaml")
    champion = profile_of(army.edition.rules, army.roster.units[0].figures[0])
    assert (champion.type.slowed, champion.slowed, champion.move) == (True, False, 9)


def test_the_sheets_word_each_effect(kitgen, club):
    assert kitgen("build", "army.yaml", "--only", "army,reference,handout").exit_code == 0
    texts = {name: pdf_text(Path(f"output/army/{name}.pdf")) for name in ("army", "reference", "handout")}
    for text in texts.values():
        assert "Power sword* +2" in text and "a win costs each loser 2 wounds" in text
        assert "Rocket* 1 use" in text and "Flies its full move over terrain and figures" in text
        assert "each gun carried has its own" in text
    assert "Fliers land after each move" in texts["army"] and "Fliers land" in texts["reference"]
    assert "Tail (melee)" in texts["army"] and "Rough ground" not in texts["army"]
