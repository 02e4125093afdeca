import json
import re
from collections import Counter
from dataclasses import MISSING, fields, is_dataclass, replace
from fractions import Fraction
from math import comb

import pytest

from kitgen.core.dice import parse_expression
from kitgen.editions.might.resolver import rolls as might
from kitgen.editions.polyhedral.resolver import rolls as polyhedral
from kitgen.jobs.analysis import statistics
from kitgen.jobs.analysis.verify import FALSE_ALARMS, Verification, worst_finding
from kitgen.jobs.loading.armies import load_armies
from kitgen.jobs.loading.rules import load_rules

FEW_CASES = """
extends: polyhedral
tiers: {hero: null, elite: null, veteran: null, regular: null}
armour: {none: null, medium: null, heavy: null, very_heavy: null}
types: {beast: null, monster: null, heavy_vehicle: null}
weapons: {stalker_rifle: null, heavy_destroyer: null}
"""
FULL_RUN_THRESHOLD = 1e-7
"""A fault must fail by this much, so that the stricter threshold of an edition's full run catches it too."""


@pytest.fixture
def verify(kitgen, tmp_path):
    (tmp_path / "few.yaml").write_text(FEW_CASES)

    def run(rules="few.yaml", workers=1):
        result = kitgen("verify", "--rules", rules, "--seed", 1, "--workers", workers, "--json")
        verdict = json.loads(result.stdout)
        assert result.exit_code == (0 if verdict["passed"] else 1)
        return verdict

    return run


def assert_caught(verdict, case):
    assert not verdict["passed"]
    assert verdict["worst"][0]["p_value"] < FULL_RUN_THRESHOLD
    assert case in verdict["worst"][0]["case"]


@pytest.mark.slow
def test_a_sound_resolver_passes_alike_on_any_number_of_workers(verify):
    verdict = verify()
    assert (verdict["passed"], verdict["seed"], verdict["trials"]) == (True, 1, 2000)
    assert verdict["threshold"] * verdict["comparisons"] == pytest.approx(float(FALSE_ALARMS))
    assert Fraction(4, 100) < Fraction(verdict["smallest_error"]) < Fraction(6, 100)
    assert verify(workers=2) == verdict


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["polyhedral", "might"])
def test_a_sample_of_each_editions_cases_passes(rules):
    verification = Verification(load_rules(rules), seed=2)
    verification.cases = verification.cases[:: len(verification.cases) // 70]
    assert verification.run().passed


def test_a_save_off_by_one_is_caught(verify, monkeypatch):
    def roll_to_save(rules, target, weapon, position, dice):
        return dice.roll(target.profile.save) > rules.saves.get(position, weapon.save)

    monkeypatch.setattr(polyhedral, "roll_to_save", roll_to_save)
    assert_caught(verify(), "D6")


def test_ties_to_the_attacker_are_caught(verify, monkeypatch):
    monkeypatch.setattr(polyhedral, "attackers_win", lambda attack, defence: attack >= defence)
    assert_caught(verify(), "in melee")


def test_adding_the_repeaters_dice_is_caught(verify, monkeypatch):
    sound, added = polyhedral.roll_shots, parse_expression("2d3")
    monkeypatch.setattr(
        polyhedral, "roll_shots", lambda shots, dice: sound(added if shots.dice else shots, dice)
    )
    verdict = verify()
    assert_caught(verdict, "repeater")
    assert (verdict["worst"][0]["outcome"], verdict["worst"][0]["chance"]) == ("5_shots", "0")


@pytest.mark.slow
def test_a_missing_close_range_die_is_caught(verify, monkeypatch):
    def shoot(rules, attacker, target, situation, state, dice):
        faces = [dice.roll(rules.die) for _ in range(might.dice_for(rules, attacker.might, target.might))]
        return might.place_markers(
            rules, state, sum(face >= rules.success[situation] for face in faces), rules.wounds_to_kill
        )

    monkeypatch.setattr(might, "shoot", shoot)
    assert_caught(verify("might"), "close by")


def test_a_failure_is_told_in_words(kitgen, tmp_path, monkeypatch):
    (tmp_path / "few.yaml").write_text(FEW_CASES)
    monkeypatch.setattr(polyhedral, "can_hurt", lambda weapon, target: True)
    result = kitgen("verify", "--rules", "few.yaml", "--workers", 1)
    assert result.exit_code == 1
    for words in ("Seed: ", "FAILS", "killed: impossible, and seen", "Smallest error", "Failed: "):
        assert words in result.stdout
    assert "Rolling cases" in result.stderr


def test_an_impossible_result_fails_when_seen_once():
    case = load_rules("might").printed_cases()[0]
    counts = Counter({name: round(chance * 2000) for name, chance in case.odds().items()})
    assert worst_finding(case, counts).p_value > 0.5
    assert worst_finding(case, counts + Counter(["vanished"])).p_value == 0


def test_too_few_trials_are_wrong_usage(kitgen):
    assert kitgen("verify", "--trials", 1999).exit_code == 2


@pytest.mark.parametrize("chance", [Fraction(1, 2), Fraction(3, 8), Fraction(1, 900), Fraction(99, 100)])
def test_tails_equal_the_sum_of_exact_fractions(chance):
    trials = 150
    terms = [comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)]
    for seen in range(0, trials + 1, 3):
        exact = sum(terms[seen:] if seen > chance * trials else terms[: seen + 1])
        assert statistics.tail(seen, trials, chance) == pytest.approx(float(exact), rel=1e-9, abs=1e-300)
    false_alarms = sum(t for seen, t in enumerate(terms) if statistics.p_value(seen, trials, chance) <= 0.01)
    assert false_alarms <= Fraction(1, 100)


def test_a_chance_too_small_for_a_float():
    tiny = Fraction(1, 10**400)
    assert (statistics.p_value(0, 2000, tiny), statistics.p_value(1, 2000, tiny)) == (1, 0)


def ignoring(effect, thing):
    """A copy of an action in which one effect, or one kind of re-roll, has no value."""
    if isinstance(thing, tuple) and not hasattr(thing, "_fields"):
        return tuple(ignoring(effect, part) for part in thing if part != effect)
    if not is_dataclass(thing):
        return thing
    plain = {f.name: f.default for f in fields(thing) if f.name == effect and f.default is not MISSING}
    return replace(thing, **{f.name: ignoring(effect, getattr(thing, f.name)) for f in fields(thing)} | plain)


SHOOTING = ("ignores_cover: true", "rerolls: [hits]")
ANY_FIGURE = (*SHOOTING, "wounds: 3", "melee: 1", "rerolls: [melee]")
POLYHEDRAL = (*ANY_FIGURE, "to_hit: 1", "foe_to_hit: -1", "to_save: 1", "recovers: 6", "rerolls: [saves]")
FAULTS = [
    *((f"special_rules: {{Odd: {{{effect}}}}}", "polyhedral") for effect in POLYHEDRAL),
    *(
        (f"weapons: {{lance: {{{effect}}}}}", "polyhedral")
        for effect in (*SHOOTING, "to_hit: 1", "damage: 2")
    ),
    *(
        (f"special_rules: {{Odd: {{{effect}}}}}", "might")
        for effect in (*ANY_FIGURE, "dice: 1", "foe_dice: -1")
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("line", "edition"), FAULTS)
def test_a_resolver_that_forgets_an_effect_is_caught(tmp_path, monkeypatch, line, edition):
    (tmp_path / "few.yaml").write_text(FEW_CASES if edition == "polyhedral" else "extends: might")
    (tmp_path / "odd.yaml").write_text(f"extends: few.yaml\n{line}")
    effect = re.search(r"\[(\w+)\]|(\w+): [^ ]+}}", line)
    effect, resolver = effect[1] or effect[2], polyhedral if edition == "polyhedral" else might
    verification, sound = Verification(load_rules(tmp_path / "odd.yaml"), seed=1), resolver.resolve
    # The other cases would roll just as they do without the fault.
    touched = [
        case
        for case in verification.cases
        if ignoring(effect, action := list(vars(case).values())[1]) != action
    ]
    verification.cases = touched[:: 1 + len(touched) // 30]
    assert verification.run().passed
    by_identity = {
        id(action := list(vars(case).values())[1]): ignoring(effect, action) for case in verification.cases
    }
    monkeypatch.setattr(
        resolver, "resolve", lambda rules, action, dice: sound(rules, by_identity[id(action)], dice)
    )
    assert verification.run().findings[0].p_value < FULL_RUN_THRESHOLD


@pytest.mark.parametrize(
    ("weapon", "forgotten"),
    [("melee: 1", "melee"), ("melee: 0, damage: 3", "melee_damage"), ("melee: 0, rerolls: [melee]", "melee")],
)
def test_a_resolver_that_forgets_what_a_melee_weapon_does_is_caught(tmp_path, monkeypatch, weapon, forgotten):
    (tmp_path / "club.yaml").write_text(f"extends: polyhedral\nweapons: {{maul: {{{weapon}}}}}")
    verification, sound = Verification(load_rules(tmp_path / "club.yaml"), seed=1), polyhedral.roll_melee
    verification.cases = [case for case in verification.cases if "Maul" in case.describe()[0]][-8:]
    assert verification.run().findings[0].p_value > FULL_RUN_THRESHOLD
    monkeypatch.setattr(
        polyhedral, "roll_melee", lambda rules, action, dice: sound(rules, ignoring(forgotten, action), dice)
    )
    assert verification.run().findings[0].p_value < FULL_RUN_THRESHOLD


@pytest.mark.slow
def test_rosters_bring_their_own_rules_and_cases(kitgen, tmp_path):
    (tmp_path / "few.yaml").write_text(FEW_CASES + "special_rules: {Aim: {to_hit: 1}, Sly: {foe_to_hit: -2}}")
    (tmp_path / "army.yaml").write_text(
        "rules: few.yaml\nunits: [{name: A, tier: basic,"
        " armour: light, weapons: [repeater], special_rules: [Aim, Sly]}]"
    )
    (army,) = load_armies([tmp_path / "army.yaml"]).armies
    alone, fielded = (Verification(army.edition, 1, armies=armies).cases for armies in ((), [army]))
    own = "1 × repeater (D6, Aim) at 1 × infantry (save D6, Sly) in cover"
    assert [own in [case.describe()[0] for case in cases] for cases in (alone, fielded)] == [False, True]
    verdict = json.loads(kitgen("verify", "army.yaml", "--seed", 1, "--workers", 1, "--json").stdout)
    assert (verdict["passed"], verdict["cases"]) == (True, len(fielded))
