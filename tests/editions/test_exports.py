import gzip
import json
from fractions import Fraction
from pathlib import Path

import pytest

from kitgen import compute
from kitgen.editions.might import chances
from kitgen.editions.might.rules.model import State
from kitgen.jobs.loading.rules import load_rules
from tests.house_rules import edition_of

DATA = Path(__file__).parents[1] / "data"


def in_any_order(tables):
    return {name: sorted(json.dumps(row, sort_keys=True) for row in rows) for name, rows in tables.items()}


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_the_export_equals_the_reference_in_every_row(kitgen, edition):
    reference = json.loads(gzip.decompress((DATA / f"odds-{edition}.json.gz").read_bytes()))
    exported = json.loads(kitgen("odds", "export", "--rules", edition, "--json").stdout)
    assert in_any_order(exported) == in_any_order(reference)


def test_the_tables_hold_the_odds_that_verify_checks():
    tables = load_rules().export()
    for row in tables["shooting"][::37]:
        target = f"{row['armour']},{row['target']}"
        answer = compute("shoot", row["tier"], target, weapon=row["weapon"], position=row["position"])
        assert answer["killed"] == Fraction(row["kill"])
    for row in tables["building"]:
        assert compute("building", row["tier"], row["armour"])["killed"] == Fraction(row["kill"])
    for row in tables["ram"]:
        assert compute("ram", target=row["armour"])["killed"] == Fraction(row["kill"])


def test_house_rules_add_and_remove_rows():
    weapons = {"flamer": {"shots": "d6", "save": 5}, "stalker_rifle": None}
    rows = edition_of({"extends": "polyhedral", "tiers": {"militia": "d4"}, "weapons": weapons}).export()
    asked = {"tier": "militia", "weapon": "flamer", "armour": "none", "position": "open", "target": "beast"}
    (row,) = (row for row in rows["shooting"] if asked.items() <= row.items())
    assert Fraction(row["kill"]) == 1 - sum(Fraction(3, 4) ** shots for shots in range(1, 7)) / 6
    assert "stalker_rifle" not in {row["weapon"] for row in rows["shooting"]}


def test_on_the_ladder_a_pin_does_nothing_to_a_wounded_figure():
    rows = edition_of({"extends": "might", "injuries": "ladder"}).export()["shooting"]
    asked = {"band": "half_or_less", "situation": "open", "before": "wounded"}
    assert [row["wounded"] for row in rows if asked.items() <= row.items()] == ["1"]
    assert {row["wounded_pinned"] for row in rows} == {"0"}


def test_the_mean_attacks_to_kill():
    # One die pins a third of the time, and the fourth pin makes the second wound.
    assert chances.expected_attacks(load_rules("might").rules, "half_or_less", "open", State()) == 12


def test_rules_with_too_many_cases_are_refused(kitgen, tmp_path):
    tiers = {f"tier {sides}": f"d{sides}" for sides in range(2, 95)}
    (tmp_path / "vast.json").write_text(json.dumps({"extends": "polyhedral", "tiers": tiers}))
    for command in (("odds", "export"), ("verify",)):
        result = kitgen(*command, "--rules", "vast.json")
        assert result.exit_code == 1
        assert "over the limit of 500,000" in result.stderr
