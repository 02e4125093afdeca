"""A picture over a sheet's cells is not printed, and one note says so."""

import openpyxl
from odf import draw, opendocument, table
from openpyxl.chart import BarChart
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

from tests.roster_writing import messages, rewrite_zip, write_table

ROWS = [["name", "might"], ["Ogres", 5]]


def with_drawings(tmp_path, *, pictures):
    path = write_table(tmp_path / "a.xlsx", ROWS)
    Image.new("RGB", (8, 8)).save(tmp_path / "a.png")
    book = openpyxl.load_workbook(path)
    book.active.add_chart(BarChart(), "F2")
    for row in range(pictures):
        book.active.add_image(SheetImage(tmp_path / "a.png"), f"C{row + 2}")
    book.save(path)
    return path


def test_several_pictures_get_one_note(tmp_path):
    (note,) = messages(with_drawings(tmp_path, pictures=2), "note")
    assert "a.xlsx:Army: note: pictures that float over the cells are not read" in note


def test_a_chart_is_no_picture(tmp_path):
    assert messages(with_drawings(tmp_path, pictures=0), "note") == []


def test_a_damaged_drawing_does_not_stop_the_roster(tmp_path):
    path = with_drawings(tmp_path, pictures=1)
    assert messages(rewrite_zip(path, {"xl/drawings/_rels/drawing1.xml.rels": lambda _: b"<"})) == []


def test_a_picture_in_an_ods_file(tmp_path):
    path = write_table(tmp_path / "a.ods", ROWS)
    book, frame = opendocument.load(str(path)), draw.Frame()
    frame.addElement(draw.Image(href="Pictures/a.png"))
    book.getElementsByType(table.TableCell)[2].addElement(frame)
    book.save(str(path))
    (note,) = messages(path, "note")
    assert "pictures that float" in note
