"""Melee weapons in rosters and spreadsheets."""

import json

import pytest

import kitgen
from tests.roster_writing import armies_in, messages, units_in, written

HEADINGS = "Name,Count,Tier,Armour"
ROW = "A,1,elite,light"


@pytest.fixture
def roster(tmp_path):
    def write(weapons, house="", stats="tier: elite, armour: light"):
        rules = "rules: club.yaml\n" if house else ""
        written(tmp_path / "club.yaml", f"extends: polyhedral\nweapons: {{{house}}}")
        return written(tmp_path / "a.yaml", f"{rules}units: [{{name: A, {stats}, weapons: [{weapons}]}}]")

    return write


def carried(file):
    return [tuple(weapon.values()) for weapon in units_in(file)[0]["figures"][0]["weapons"]]


@pytest.mark.parametrize("stats", ["tier: elite, armour: light", "might: 8"])
@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("Big stick (melee)", 1),
        ("Big stick(MELEE)", 1),
        ("2x Big stick (melee)", 2),
        ("Big stick x2 (melee)", 2),
        ("Big stick (melee) x2", 2),
        ("{name: Big stick, weapon: melee, count: 3}", 3),
        ("{name: Big stick (melee), count: 3}", 3),
    ],
)
def test_any_name_can_be_marked_as_a_melee_weapon(roster, tmp_path, typed, count, stats):
    file = roster(typed, stats=stats)
    assert carried(file) == [("Big stick", "melee", count)]
    assert not messages(file, "note") + messages(file, "warning")
    (army,) = armies_in(file)
    assert carried(written(tmp_path / "again.json", json.dumps(army))) == carried(file)


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [("sword", "Sword", 1), ("2 claws", "Claws", 2), ("pike x2", "Pike", 2), ("Teeth & claws",) * 2 + (1,)],
)
def test_a_well_known_name_is_enough_and_gets_a_note(roster, typed, name, count):
    assert carried(roster(typed)) == [(name, "melee", count)]
    (note,) = messages(roster(typed), "note")
    assert f"write '{name} (melee)'" in note


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [
        ("small arms and knife", "commas: 'small arms, knife'."),
        ("Bolter & chainsword", "commas: 'Bolter, chainsword'."),
        ("Choppa", "or 'Choppa (melee)'."),
        ("powr sword", "Did you mean power sword?"),
        ("{name: Axe, melee: 2}", "house-rules file"),
    ],
)
def test_a_doubtful_name_is_not_guessed_at(roster, typed, remedy):
    (message,) = messages(roster(typed, "power_sword: {melee: 2}"))
    assert remedy in message


def test_marking_a_listed_weapon_is_said_to_drop_its_bonus(roster):
    file = roster("Power sword (melee)", "power_sword: {melee: 2}")
    assert carried(file) == [("Power sword", "melee", 1)]
    assert messages(file, "note")[0].endswith("write 'power sword'.")


def test_house_guns_called_sword_and_melee_stay_guns(roster):
    file = roster("sword, Fist (melee)", "sword: {range: 1}, melee: {range: 1}")
    (army,) = kitgen.load(file)
    assert [gun.weapon for gun in army.roster.units[0].figures[0].guns] == ["sword", "melee"]


def test_a_plain_name_under_might_stays_as_typed(roster):
    assert carried(roster("sword", stats="might: 8")) == [("sword", None, 1)]


@pytest.mark.parametrize(
    ("heading", "cell", "weapons", "notes"),
    [
        ("Weapons", "small arms + sword", ["small_arms", "Sword"], ""),
        ("Weapon 2", "Big stick (melee)", ["Big stick"], ""),
        ("Melee weapon", "Choppa; 2x Tentacle", ["Choppa", "Tentacle"], ""),
        ("Melee", "Sword (melee)", ["Sword"], ""),
        ("Sword (melee)", "x", ["Sword"], ""),
        ("Notes", "sword", [], "sword"),
        ("Notes", "Fierce (melee)", [], "Fierce (melee)"),
        ("Melee weapon", "Sword", ["Sword"], ""),
        ("Close combat", "Axe", ["Axe"], ""),
    ],
)
def test_a_spreadsheet_lists_them_and_keeps_its_notes(tmp_path, heading, cell, weapons, notes):
    file = written(tmp_path / "a.csv", f"{HEADINGS},{heading}\n{ROW},{cell}\n")
    assert ([name for name, _, _ in carried(file)], units_in(file)[0]["notes"]) == (weapons, notes)
    assert not messages(file, "warning")
