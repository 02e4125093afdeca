"""What a workbook holds besides its cells' values."""

import pytest
import xlwt

from tests.roster_writing import messages, rewrite_zip, units_in, write_table

ROWS = [["name", "might", "photo"], ["A", 1, "#VALUE!"]]
SHEET = "xl/worksheets/sheet1.xml"


def with_cell(tmp_path, cell):
    def change(data):
        start = data.index(b'<c r="C2"')
        return data[:start] + cell + data[data.index(b"</c>", start) + 4 :]

    return rewrite_zip(write_table(tmp_path / "a.xlsx", ROWS), {SHEET: change})


@pytest.mark.parametrize(
    "cell",
    [
        b'<c r="C2" t="e" vm="1"><v>#VALUE!</v></c>',
        b'<c r="C2" t="e" vm="1"><f>_xlfn.IMAGE("a.png")</f><v>#VALUE!</v></c>',
        b'<c r="C2" t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG("ID_1",1)</v></c>',
    ],
)
def test_a_picture_in_a_cell_is_no_broken_formula(tmp_path, cell):
    path = with_cell(tmp_path, cell)
    assert units_in(path)[0]["photo"] is None
    (warning,) = messages(path, "warning")
    assert "C2: warning: a picture placed in a cell cannot be read. Save it as a file" in warning


def test_a_spilled_formula_is_no_picture(tmp_path):
    path = with_cell(tmp_path, b'<c r="C2" t="e" vm="1"><f>A1:A9</f><v>#VALUE!</v></c>')
    assert "a formula is broken" in messages(path)[0]


def test_a_hidden_row_in_ods(tmp_path):
    def hide(data):
        return b'<table:table-row table:visibility="filter">'.join(data.rsplit(b"<table:table-row>", 1))

    path = write_table(tmp_path / "a.ods", [["name", "might"], ["A", 1], ["B", 1]])
    (warning,) = messages(rewrite_zip(path, {"content.xml": hide}), "warning")
    assert "A3: warning: a hidden row" in warning


def test_a_hidden_row_in_xls(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Army")
    for number, row in enumerate([["name", "might"], ["A", 1], ["B", 1]]):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    sheet.row(1).hidden = True
    book.save(str(tmp_path / "a.xls"))
    (warning,) = messages(tmp_path / "a.xls", "warning")
    assert "A2: warning: a hidden row" in warning
