import json
from pathlib import Path

import pytest

from kitgen import KitgenError, compute
from kitgen.jobs.analysis.questions import split_off_file

PLAIN = {"tier": "regular", "armour": "light", "weapons": ["small arms"]}
SQUAD = [{"name": "Sergeant", "tier": "veteran"}, {"name": "Troopers", "count": 2}]
RED = [
    {"name": "Rangers", "count": 3, "tier": "elite", "armour": "heavy", "weapons": ["repeater", "grenade"]},
    {"name": "Squad", "copies": 2, "figures": SQUAD, **PLAIN},
    {"name": "Guard: Old, Bold", **PLAIN},
    {"name": "Tank", **PLAIN, "type": "vehicle", "weapons": ["Big gun (destroyer)", "2x repeater"]},
]
BLUE = [{"name": "Rangers", **PLAIN}]


@pytest.fixture(autouse=True)
def rosters(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("red.json").write_text(json.dumps({"units": RED}))
    Path("both.json").write_text(json.dumps([{"name": "Red", "units": RED}, {"name": "Blue", "units": BLUE}]))
    Path("easy.yaml").write_text("extends: polyhedral\nto_hit: {open: 2}")
    Path("club.json").write_text(json.dumps({"rules": "easy.yaml", "units": BLUE}))
    Path("goza.yaml").write_text("units: [{name: Scouts, might: 11, count: 2}]")


@pytest.mark.parametrize(
    ("named", "stats"),
    [
        ("red.json:Rangers", "elite,repeater,x3"),
        ("red.json: rangers , x1, grenade", "D12,Grenades"),
        ("red.json:Squad B", ["veteran", "regular,x2"]),
        ("red.json:Sergeant", "veteran"),
        ("red.json:Squad:Troopers,hero", "hero,x2"),
        ("red.json:Guard: Old, Bold,x2", "regular,x2"),
        ("red.json:Tank", "regular,vehicle,destroyer,repeater,repeater"),
        ("both.json:Blue:Rangers", "regular"),
        ("both.json:Red:Squad:Sergeant", "veteran"),
    ],
)
def test_a_unit_by_name_is_its_stats(named, stats):
    assert compute("shoot", named, "light,x4") == compute("shoot", stats, "light,x4")


def test_a_weapon_by_its_own_name():
    expected = compute("shoot", "regular,destroyer", "light")
    assert compute("shoot", "red.json:Tank", "light", weapon="big gun") == expected


def test_a_roster_brings_its_rules_unless_they_are_overridden():
    plain, easy = (compute("shoot", "regular", "light", rules=rules) for rules in (None, "easy.yaml"))
    assert compute("shoot", "club.json:Rangers", "light") == easy != plain
    assert compute("shoot", "club.json:Rangers", "light", rules="polyhedral") == plain
    assert compute("shoot", "9", "goza.yaml:Scouts,x1,pinned") == compute(
        "shoot", "9", "11,pinned", rules="might"
    )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (r"C:\Games\red.xlsx:Rangers,x2", (r"C:\Games\red.xlsx", "Rangers,x2")),
        ("D:/a,b/RED.CSV:Red:Rangers", ("D:/a,b/RED.CSV", "Red:Rangers")),
        ("elite,heavy", (None, "elite,heavy")),
    ],
)
def test_a_drive_letter_stays_with_its_file(typed, expected):
    assert split_off_file(typed) == expected


@pytest.mark.parametrize(
    ("action", "attacker", "target", "options", "expected"),
    [
        ("shoot", "elit", "light", {}, "Did you mean elite?"),
        ("shoot", "elite", (), {}, "no target is given"),
        ("shoot", "light", "light", {}, "has no tier"),
        ("shoot", "12", "10", {}, "another edition with --rules"),
        ("shoot", "elite,x101", "light", {}, "limit of 100"),
        ("shoot", "elite,grenade,x3", "light,x400", {}, "limit of 1,000"),
        ("shoot", "elite", "light,x0", {}, "1 to 500 figures"),
        ("shoot", "elite," * 999, "light", {}, "limit of 2,000 characters"),
        ("shoot", "elite", "light", {"position": "close"}, "unknown position"),
        ("shoot", "red.json:Rangerz", "light", {}, "Did you mean Rangers?"),
        ("shoot", "red.json", "light", {}, "no unit is named"),
        ("shoot", "red:Rangers", "light", {}, "does not start with a roster file"),
        ("shoot", "gone.yaml:Rangers", "light", {}, "gone.yaml: there is no such file"),
        ("shoot", "both.json:Rangers", "light", {}, "'Red:Rangers', 'Blue:Rangers'"),
        ("shoot", "red.json:Squad,x2", "light", {}, "mixed squad"),
        ("shoot", "red.json:Rangers", "light", {"weapon": "destroyer"}, "They carry Repeater and Grenade"),
        ("shoot", "red.json:Rangers", "club.json:Rangers", {}, "Whose should hold?"),
        ("building", "elite", "light", {"weapon": "repeater"}, "cannot attack buildings"),
        ("melee", "elite", "elite,x2", {}, "one defender"),
        ("ram", "elite,infantry", "light", {}, "one large figure"),
        ("ram", "vehicle,x2", "light", {}, "one large figure"),
        ("ram", "12", "10", {"rules": "might"}, "has no ram"),
        ("shoot", "12,13", "10", {"rules": "might"}, "exactly one Might"),
        ("shoot", "12", "10,pined", {"rules": "might"}, "Did you mean pinned?"),
        ("shot", "elite", "light", {}, "Did you mean shoot?"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_wrong_question_says_what_to_mend(action, attacker, target, options, expected):
    with pytest.raises(KitgenError) as raised:
        compute(action, attacker, target, **options)
    assert expected in str(raised.value)


def test_rules_that_change_nothing_are_the_same_rules():
    Path("same.yaml").write_text("extends: polyhedral\nweapons: {small_arms: {range: null}}")
    Path("blue.json").write_text(json.dumps({"rules": "same.yaml", "units": BLUE}))
    assert compute("shoot", "red.json:Guard: Old, Bold", "blue.json:Rangers") == compute(
        "shoot", "regular", "light"
    )
