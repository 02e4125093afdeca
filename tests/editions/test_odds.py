"""Answers worked out by hand, for what the exported tables do not hold."""

import json
from fractions import Fraction
from math import comb

import pytest

from kitgen import KitgenError, compute
from kitgen.editions.polyhedral.odds import casualties


def test_no_figure_is_killed_twice():
    kill = Fraction(3, 8)
    none, one = (1 - kill) ** 3, 3 * kill * (1 - kill) ** 2
    expected = {"0_killed": none, "1_killed": one, "2_killed": 1 - none - one}
    assert compute("shoot", "elite,x3", "light,x2") == expected


def test_unlike_targets_are_shot_in_the_order_given():
    first, second = Fraction(3, 4) * Fraction(3, 4), Fraction(3, 4) * Fraction(1, 4)
    odds = compute("shoot", "elite,x2", ["none", "very heavy"])
    assert (odds["0_killed"], odds["2_killed"]) == ((1 - first) ** 2, first * second)


def test_splitting_a_group_changes_nothing():
    # The monster cannot be harmed, but it takes the question down the path for unlike targets.
    together = compute("shoot", "elite,repeater,x3", "light,x4")
    apart = compute("shoot", "elite,repeater,x3", ["light", "monster", "light,x3"])
    assert apart == together | {"5_killed": 0}


@pytest.mark.parametrize(
    ("action", "position", "weapon", "hit", "fail"),
    [
        ("shoot", "open", "grenade", Fraction(3, 4), Fraction(1, 2)),
        ("shoot", "cover", "grenade", Fraction(7, 12), Fraction(1, 2)),
        ("shoot", "bunker", "destroyer", Fraction(3, 4), Fraction(1, 6)),
        ("building", None, "heavy destroyer", Fraction(3, 4), Fraction(1, 2)),
    ],
)
def test_one_hit_makes_everyone_save(action, position, weapon, hit, fail):
    odds = compute(action, "elite", "light,x3", weapon=weapon, position=position)
    for dead in (1, 2, 3):
        assert odds[f"{dead}_killed"] == hit * comb(3, dead) * fail**dead * (1 - fail) ** (3 - dead)


def test_a_vehicle_kills_the_large_members_of_a_group_and_pushes_the_rest():
    odds = compute("melee", ["basic,x2", "basic,monster"], "basic,vehicle")
    assert odds == {"defender_killed": Fraction(1, 2), "large_attackers_killed_others_pushed": Fraction(1, 2)}


def test_a_ram_ends_at_the_first_large_figure():
    odds = compute("ram", "elite,vehicle", ["none", "elite,vehicle", "none,x5"])
    assert odds["1_killed_then_defender_killed"] == Fraction(3, 4) * Fraction(1, 2)
    assert len(odds) == 4


def test_might_markers_carry_from_one_attack_to_the_next():
    odds = compute("shoot", "5,x2", "10", rules="might")
    assert (odds["pinned"], odds["wounded"]) == (Fraction(4, 9), Fraction(1, 9))


@pytest.mark.parametrize(
    ("attackers", "targets", "rules"),
    [
        (["elite,repeater,x100"], ["heavy,x250", "light,x250"], None),
        (["elite,grenade,x100"], ["heavy", "light"] * 5, None),
        (["12,x100"], ["10,x500"], "might"),
    ],
)
def test_the_largest_questions_are_answered(attackers, targets, rules):
    assert sum(compute("shoot", attackers, targets, rules=rules).values()) == 1


def test_a_question_with_too_many_states_is_refused(monkeypatch):
    monkeypatch.setattr(casualties, "_MOST_STEPS", 50)
    with pytest.raises(KitgenError, match="limit of 50 steps"):
        compute("shoot", "elite,grenade,x2", ["light,x9", "heavy,x9"])


def test_a_fraction_too_long_for_str_is_still_printed(kitgen, tmp_path):
    (tmp_path / "fine.yaml").write_text(
        "extends: polyhedral\ntiers: {hero: d97}\narmour: {light: d89, heavy: d83}\n"
        "weapons: {hose: {shots: 100}}"
    )
    question = (
        "--rules",
        "fine.yaml",
        "--attacker",
        "hero,hose,x10",
        "--target",
        "light",
        "--target",
        "heavy",
    )
    result = kitgen("odds", "shoot", *question, "--json")
    assert len(json.loads(result.stdout)["outcomes"]["2_killed"].split("/")[1]) > 4300
    assert ">99%" in kitgen("odds", "shoot", *question).stdout
