"""Tables as spreadsheets save them and as people lay them out."""

import pytest

from tests.roster_writing import (
    TABLES,
    WORKBOOKS,
    armies_in,
    messages,
    units_in,
    write_table,
    write_workbook,
    written,
)

HEADINGS = ["name", "count", "tier", "armour", "weapons", "move"]
ROW = ["Éclaireurs", 5, "veteran", "very heavy", "small arms, 2x repeater", 7.5]
LINES = [
    "name;count;tier;armour;weapons;move",
    "Éclaireurs;5.0;veteran;very\u00a0heavy;small arms + repeater x2;7,5",
]


@pytest.fixture
def expected(tmp_path):
    unit = "name: Éclaireurs, count: 5, tier: veteran, armour: very heavy, move: 7.5"
    return units_in(written(tmp_path / "a.yaml", f"units: [{{{unit}, weapons: [small arms, 2x repeater]}}]"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("first", ["sep=;", "Spring list, second draft"])
def test_encodings_and_line_endings(tmp_path, expected, encoding, ending, first):
    assert units_in(written(tmp_path / "a.csv", ending.join([first, *LINES]).encode(encoding))) == expected


@pytest.mark.parametrize("suffix", TABLES)
def test_a_sheet_laid_out_for_people(tmp_path, expected, suffix):
    rows = [
        [None, "My army"],
        [],
        [None, "#", "Unit", "Qty", None, "QUALITY", "Save", "Weapon 2", "Weapon 1", "Move (in)", "Painted?"],
        [None, 1, "Éclaireurs", 5.0, None, "D10", "d12", "Repeaters ×2", "Small Arms", "7.5″", "yes"],
        [],
        [None, None, "Total", 5],
    ]
    path = write_table(tmp_path / f"a.{suffix}", rows)
    assert units_in(path) == expected
    assert len(messages(path, "note")) == 4


@pytest.mark.parametrize(
    "caption", ["Total", "TOTAL:", "Grand total", "Goza Total", "Total points", "Subtotal", None]
)
def test_totals_rows(tmp_path, expected, caption):
    assert units_in(write_table(tmp_path / "a.csv", [HEADINGS, ROW, [caption, 5]])) == expected


def test_units_that_only_sound_like_totals(tmp_path):
    rows = [["name", "might", "weapons"], ["Total", 5, "Axe"], ["Red Total", 5], ["Total War", 5]]
    assert len(units_in(write_table(tmp_path / "a.csv", rows))) == 3


@pytest.mark.parametrize(("numbers", "counts"), [([1, 2, 3], [1, 1, 1]), ([4, 2, 3], [4, 2, 3])])
def test_a_number_column_counts_figures_unless_it_numbers_the_rows(tmp_path, numbers, counts):
    path = write_table(tmp_path / "a.csv", [["#", "name", "might"], *([n, "A", 1] for n in numbers)])
    assert [unit["figures"][0]["count"] for unit in units_in(path)] == counts
    assert bool(messages(path, "note")) == (numbers != counts)


@pytest.mark.parametrize("suffix", WORKBOOKS)
def test_merged_cells_fill_their_range(tmp_path, suffix):
    rows = [["squad", "name", "might", "points"], ["Guard", "Captain", 9, 50], [None, "Guards", None, None]]
    (unit,) = units_in(write_table(tmp_path / f"a.{suffix}", rows, [(1, at, 2, at) for at in (0, 2, 3)]))
    assert (unit["name"], unit["points"]) == ("Guard", 50)
    assert [(line["name"], line["might"]) for line in unit["figures"]] == [("Captain", 9), ("Guards", 9)]


@pytest.mark.parametrize("suffix", WORKBOOKS)
def test_each_sheet_is_a_roster(tmp_path, suffix):
    sheets = {"Red": [HEADINGS, ROW], "Ideas": [["Buy paint"]], "Blue": [["name", "might"], ["A", 3]]}
    armies = armies_in(write_workbook(tmp_path / f"a.{suffix}", sheets))
    assert [(army["name"], army["rules"]) for army in armies] == [("Red", "polyhedral"), ("Blue", "might")]


def test_a_code_fence_is_no_part_of_the_table(tmp_path, expected):
    assert units_in(written(tmp_path / "a.csv", "\n".join(["```csv", *LINES, "```", ""]))) == expected


def test_a_faction_carries_down(tmp_path):
    rows = "faction,name,might\nRed,A,1\n,B,1\nBlue,C,1\nred,D,1\n"
    armies = armies_in(written(tmp_path / "a.csv", rows))
    assert {a["name"]: [u["name"] for u in a["units"]] for a in armies} == {
        "Red": ["A", "B", "D"],
        "Blue": ["C"],
    }


@pytest.mark.parametrize(
    ("formula", "cause"),
    [("#REF!", "a formula is broken (#REF!)"), ("=2+3", "a formula has no stored result")],
)
def test_a_broken_formula_hides_nothing_else_in_its_row(tmp_path, formula, cause):
    first, second = messages(write_table(tmp_path / "a.xlsx", [HEADINGS, ["A", formula, "vetran", "d6"]]))
    assert f"Army!B2: count: {cause}" in first
    assert "Army!C2: tier: unknown tier 'vetran'" in second


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("name,might\n#BEZUG!,1", "a.csv:2: name: a formula is broken"),
        ("name,might,wepons\nA,1,Axe", "a.csv:1: unknown column 'wepons'. Did you mean weapons?"),
        ("name,might,weapons\nA,1,Axe,Bow", "a.csv:2: 'Bow' lies beyond the last heading"),
        (
            "name,might,count,qty\nA,1,2,3",
            "the columns 'count' and 'qty' both mean count, and here they say '2' and '3'",
        ),
        ("squad,name,might,points\nS,A,1,10\nS,B,1,20", "Put the squad's total on one row"),
        ("name,might,Abilities\nA,1,Can fly", "printed as text, head its column Notes"),
        ("name,tier,armour\nA,d8,d6\nB", "'B' has no tier or armour"),
        ("Name,Count\nA,5\nB,6", "a.csv:1: the table has no tier or armour column"),
        ("name,tier\nA,elite\nB,elite", "a.csv:1: the table has no armour column"),
        ("name,tier,armour\nA,elite,\nB,elite,", "a.csv:2: no unit has its armour"),
        ("name,teir,armour\nA,elite,d6\nB,elite,d6", "unknown column 'teir'. Did you mean tier?"),
        ("name,might,rules\nA,1,mihgt", "Did you mean might?"),
        ("name,might,rules\nA,1,polyhedral\nB,2,", "the units have 'might', and no tier or armour"),
        ("name,tier,armour\n" + "A,vetran,d6\n" * 4, "The same goes for lines 3, 4 and 5."),
        ("name,might\n,1", "a unit has no name. Fill in its 'name' column"),
        ('name,might\n"A,1\nB,2', "a.csv:2: the row cannot be read"),
        ('name,might,notes\nA,1,"x\ny"\nB,,', "a.csv:4: 'B' has no might"),
        ('name,might,points\nA,1,"1,250"', "could be thousands or a decimal"),
        ("name,might\n", "no units were found"),
    ],
)
def test_what_is_wrong_is_named_once(tmp_path, content, words):
    (message,) = messages(written(tmp_path / "a.csv", content))
    assert words in message
