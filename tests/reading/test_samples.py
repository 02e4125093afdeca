"""The sample inputs give their known results."""

from pathlib import Path

import pytest
import yaml

from tests.roster_writing import messages, units_in

INPUTS = Path(__file__).parents[1] / "data" / "inputs"


@pytest.mark.parametrize("name", ["excel-europe.csv", "typed.yml", "unicode-text.tsv", "workbook.xlsx"])
def test_each_spelling_gives_the_same_units(name):
    units = units_in(INPUTS / "same" / name)
    assert [unit["name"] for unit in units] == ["Éclaireurs", "Levy", "Marshal", "Bulwark"]
    assert units == units_in(INPUTS / "same" / "clean.yaml")


def test_the_workbooks_own_column_and_total_are_noted():
    notes = "\n".join(messages(INPUTS / "same" / "workbook.xlsx", "note"))
    assert "Border Watch!H4: note: the column 'Painted?'" in notes
    assert "Border Watch!B9: note: the totals row" in notes


def test_awkward_text_stays_as_typed():
    typed = yaml.load((INPUTS / "awkward.yaml").read_text("utf-8"), yaml.BaseLoader)["units"]
    read = units_in(INPUTS / "awkward.yaml")
    assert [(u["name"], u["notes"]) for u in read] == [(u["name"], u.get("notes", "").strip()) for u in typed]


def test_all_six_problems_come_in_one_run():
    expected = {
        4: "'vetran'. Did you mean veteran?",
        6: "'wepons'. Did you mean weapons?",
        8: "'-2' is negative",
        11: "'armour' is given twice",
        12: "'laser cannon (destroyer)'",
        13: "has no tier",
    }
    for message, (line, words) in zip(messages(INPUTS / "wrong.yaml"), expected.items(), strict=True):
        assert f"wrong.yaml:{line}: " in message
        assert words in message
