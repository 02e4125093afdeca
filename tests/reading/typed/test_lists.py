"""Lists as players type them give the units that a player would expect, and no word is lost."""

import random
from pathlib import Path

import pytest

from kitgen.core import limits
from kitgen.core.numbers import format_number
from kitgen.jobs.loading.armies import load_armies
from kitgen.reading.source import MemorySource

_, *_CASES = (Path(__file__).parents[2] / "data" / "typed_lists.txt").read_text("utf-8").split("\n@ ")
CASES = {name: body.split("\n=>\n") for name, _, body in (case.partition("\n") for case in _CASES)}
CLUB = b"""
extends: polyhedral
tiers: {militia: d4}
armour: {force_field: d20}
weapons: {flamer: {shots: d6}, power_sword: {melee: 2}}
special_rules: {Scout: Moves first., Tough: {wounds: 3}, Hit and Run: Leaves.}
"""
SCOUTS = "5x Scouts, veteran, light armour, repeater\n"
TABLE = "| Unit | Count | Tier | Armour |\n|:--|--:|---|---|\n| **Scouts** | 5 | veteran | light |\n"


def load(text, name="list.txt"):
    return load_armies([MemorySource(Path(name), {name: text.encode(), "club.yaml": CLUB})])


def units_in(loaded):
    """Each army's name and limit, then a row for each unit and for each line of a squad."""
    for army in loaded.armies:
        yield army.roster.name + ("" if army.roster.limit is None else f", limit {army.roster.limit}")
        for unit in army.roster.units:
            whole = [
                unit.copies > 1 and f"{unit.copies} copies",
                unit.points is not None and not unit.computed and f"{format_number(unit.points)} pts",
                unit.notes and f"note {unit.notes!r}",
            ]
            is_squad = len(unit.figures) > 1 or unit.figures[0].name != unit.name
            if is_squad:
                yield " | ".join(filter(None, [unit.name, *whole]))
            for line in unit.figures:
                stats = " ".join(
                    str(value) for value in line.stats.values() if value not in (None, "infantry")
                )
                gear = ", ".join(
                    [*(one.title + one.kind_in_brackets for one in line.weapons), *line.special_rules]
                )
                cells = [
                    f"{'  ' * is_squad}{line.count} {line.name}",
                    stats,
                    gear,
                    *([] if is_squad else whole),
                ]
                yield " | ".join(filter(None, cells))


def result(loaded):
    return [*units_in(loaded), *(f"{one.severity} {one.place.line}: {one.cause}" for one in loaded.problems)]


@pytest.mark.parametrize("name", CASES)
def test_a_list_gives_its_units_and_its_messages(name):
    text, expected = CASES[name]
    assert result(load(text)) == expected.strip().split("\n")


@pytest.mark.parametrize("name", CASES)
def test_a_strange_word_is_kept_or_its_line_is_reported(name):
    dice, lines = random.Random(name), CASES[name][0].split("\n")
    for at in dice.sample(range(len(lines)), min(3, len(lines))):
        words = lines[at].split(" ")
        words.insert(dice.randint(1, len(words)), "zorblat")
        loaded = load("\n".join([*lines[:at], " ".join(words), *lines[at + 1 :]]))
        reported = any(one.place.line == at + 1 or "The same goes" in one.remedy for one in loaded.problems)
        assert reported or loaded.failed or "zorblat" in repr(loaded.armies[0].roster).lower(), words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SCOUTS.replace("5x", "501x"), "over the limit of 500"),
        ("101x Scouts (5), veteran, light armour", "over the limit of 100"),
        (SCOUTS.replace("repeater", "101x repeater"), "over the limit of 100"),
        (SCOUTS + "Note: " + "a" * limits.CHARACTERS, "over the limit of 20,000 characters"),
        (SCOUTS * 51, "over the limit of 50 units"),
        ("- Seer\n" * 51, "over the limit of 50 units"),
        ("a\n" * (limits.LIST_LINES + 1), "over the limit of 50,000 lines"),
        ("Hello there!\n", "no units were found"),
    ],
    ids=range(8),
)
def test_the_limits_hold(text, message, monkeypatch):
    monkeypatch.setattr("kitgen.core.limits.UNITS", 50)
    loaded = load(text)
    assert (loaded.armies, [message in one.cause for one in loaded.problems]) == ([], [True])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Unit\tCount\tTier\tArmour\nScouts\t5\tveteran\tlight\n"),
        ("a.txt", "My army\n\nEinheit;Anzahl;Stufe;Panzer\nScouts;5;veteran;light\n"),
        ("a.txt", "Name,Scouts\nCount,5\nTier,veteran\nArmour,light\n"),
        ("a.txt", TABLE),
        ("a.md", f"# Saturday\n\nWhat I will bring, I think:\n\n{TABLE}\nAny thoughts?\n"),
        ("a.md", TABLE.replace("| ", "").replace(" |\n", "\n").replace(" ", " | ")),
        ("a.txt", "units:\n  - {name: Scouts, count: 5, tier: veteran, armour: light}\n"),
        ("a.csv", "##,Unit,Tier,Armour\n5,Scouts,veteran,light\n"),
    ],
)
def test_a_table_is_still_a_table(name, text):
    assert list(units_in(load(text, name))) == ["a", "5 Scouts | veteran light"]


@pytest.mark.parametrize(
    ("row", "scouts"),
    [
        ('"Equipment: repeater, grenades",,,,,', "Small arms, Repeater, Grenade | 70 pts"),
        ("Grenades,,,,,10", "Small arms, Grenade | 80 pts"),
    ],
)
def test_a_row_of_weapons_adds_to_the_unit_above(row, scouts):
    above = "Unit,Count,Tier,Armour,Weapons,Points\nScouts,5,veteran,light,small arms,70"
    text = f"{above}\n{row}\nLevy,9,basic,none,,\n"
    assert list(units_in(load(text, "a.csv")))[1:] == [
        f"5 Scouts | veteran light | {scouts}",
        "9 Levy | basic none",
    ]


NOTES = {
    "README.md": f"# Our armies\n\nWrite a unit like this:\n\n{SCOUTS}",
    "ideas.txt": f"Paint the tank.\nBuy 5 dice.\nIs this any good?\n\n{SCOUTS}\nAsk Sam what he thinks.\n",
    "shopping.txt": "Saturday\n- 2 brushes\n- 3 pots of red\n",
    "broken.txt": "\0\1",
}


def test_beside_other_rosters_a_list_is_pointed_out_and_notes_are_passed_over(kitgen):
    roster = "units: [{name: Chief, might: 9}]"
    for name, text in (NOTES | {"goza.yaml": roster, "goza.txt": SCOUTS}).items():
        Path(name).write_text(text)
    code, out, err = kitgen("check", ".")
    assert (code, [line.partition(":")[0] for line in (out + err).splitlines()]) == (
        0,
        ["goza.yaml", "goza.txt"],
    )
    assert "set aside" in err


def test_a_folder_of_only_lists_is_read_without_its_notes(kitgen):
    for name, text in (NOTES | {"a.txt": SCOUTS, "b.md": TABLE}).items():
        Path(name).write_text(text)
    code, out, err = kitgen("check", ".")
    assert (code, [line.partition(":")[0] for line in out.splitlines()], err) == (0, ["a.txt", "b.md"], "")


@pytest.mark.parametrize(
    "text",
    [
        f"\x1b[32m{SCOUTS.strip()}\x1b[0m",
        f"\ufeff\n{SCOUTS}".replace("\n", "\r\n"),
        SCOUTS.replace(" ", "\xa0"),
    ],
)
def test_what_cannot_be_seen_makes_no_difference(text):
    assert result(load(text)) == ["list", "5 Scouts | veteran light | Repeater"]


def test_a_remark_after_a_weapon_leaves_the_weapon():
    loaded = load("Chief, hero, light, small arms painted blue, grenade launcher")
    assert result(loaded)[1] == "1 Chief | hero light | Small arms | note 'painted blue, grenade launcher'"


def test_a_list_is_a_roster_for_other_commands(kitgen):
    Path("a.txt").write_text(f"Watch\n{SCOUTS}")
    assert kitgen("points", "a.txt:Watch").exit_code == 0
    assert kitgen("odds", "shoot", "--attacker", "a.txt:Scouts", "--target", "heavy").exit_code == 0
