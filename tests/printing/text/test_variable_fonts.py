"""A font whose letters are bars, as many thousandths of an em wide as the weight is heavy."""

import ctypes.util

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from kitgen.core.document.blocks import Paragraph, Sheet
from kitgen.core.document.text import bold
from kitgen.printing.boxes import TextRun
from kitgen.printing.options import PrintOptions, Theme
from kitgen.printing.sheets.typeset import sheet_pdf
from kitgen.printing.text.fonts import load_fonts
from tests.pdf_reading import read_pdf
from tests.printing.decks import painted


def variable_font(path, axis=("wght", 100, 100, 900)):
    """一 is the bar itself, and 二 is built from it."""
    bar = TTGlyphPen(None)
    bar.moveTo((0, 0))
    for point in ((0, 700), (100, 700), (100, 0)):
        bar.lineTo(point)
    bar.closePath()
    built = TTGlyphPen({"bar": None})
    built.addComponent("bar", (1, 0, 0, 1, 0, 0))
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "bar": bar.glyph(), "built": built.glyph()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("一"): "bar", ord("二"): "built"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (200, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Thin", "psName": "Bars-Thin"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.setupFvar([(*axis, "Axis")], [])
    still, wider, heaviest = (0, 0), (800, 0), {axis[0]: (0, 1, 1)}
    edges = [still, wider, still, still]
    builder.setupGvar(
        {
            "bar": [TupleVariation(heaviest, [still, still, wider, wider, *edges])],
            "built": [TupleVariation(heaviest, [still, *edges])],
        }
    )
    builder.save(path)
    return path


def bars(pdf):
    """The width of each, in thousandths of an em."""
    letters = [letter for letter in read_pdf(pdf)[0].letters if letter.text in "一二"]
    return [1000 * (letter.right - letter.left) / letter.size for letter in letters]


@pytest.mark.parametrize(
    ("axis", "regular", "heavy"),
    [
        (("wght", 100, 100, 900), 400, 700),
        (("wght", 100, 100, 500), 700, 900),
        (("wght", 0.5, 1, 2.5), 100, 500),
        (("wdth", 100, 100, 900), 100, 100),
    ],
)
def test_text_is_at_400_and_bold_at_700_or_the_nearest_there_is(tmp_path, axis, regular, heavy):
    font = variable_font(tmp_path / "bars.ttf", axis)
    for theme in (Theme(regular=font), Theme(fallbacks=(font,))):
        for weight, expected in (("regular", regular), ("bold", heavy), ("heading", heavy)):
            pdf = painted(TextRun(10, 100, "一二", weight, 50, "#000000"), theme=theme)
            assert bars(pdf) == pytest.approx([expected] * 2, abs=3)
            assert load_fonts(theme).width("一二", weight, 1000) == pytest.approx(2 * (expected + 100))
            first, second = read_pdf(pdf)[0].letters
            assert second.left - first.left == pytest.approx((expected + 100) / 20, abs=0.1)


@pytest.mark.skipif(not ctypes.util.find_library("pango-1.0"), reason="WeasyPrint needs Pango")
def test_weasyprint_takes_the_same_weights(tmp_path):
    options = PrintOptions(
        typesetter="weasyprint", theme=Theme(fallbacks=(variable_font(tmp_path / "a.ttf"),))
    )
    sheet = Sheet("Test", "Bars", "Rules", (Paragraph("a 一"), Paragraph(bold("b 二"))), flowing=True)
    pdf = sheet_pdf(sheet, options).data
    assert bars(pdf) == pytest.approx([400, 700], abs=3)
    assert sheet_pdf(sheet, options).data == pdf
