"""The shipped font comes as .otf and as .ttf, so the one can be held against the other."""

from pathlib import Path

import font_source_sans_pro
import pytest
from fontTools.ttLib import TTCollection, TTFont
from PIL import ImageChops, ImageStat

from kitgen.core.problems import KitgenError
from kitgen.printing.boxes import TextRun
from kitgen.printing.options import Theme
from tests.pdf_reading import faults, pdf_text, render
from tests.printing.decks import painted

OTF = Path(font_source_sans_pro.font_directory, "SourceSansPro-Black.otf")
WORDS = "Žoldnéři Φρουρά Гвардия"


def page(font, words=WORDS):
    return painted(TextRun(10, 100, words, "regular", 28, "#000000"), theme=Theme(regular=font))


def difference(one, other):
    """As a share of the first page's ink."""
    first, second = (ImageChops.invert(render(pdf, scale=3).convert("L")) for pdf in (one, other))
    return ImageStat.Stat(ImageChops.difference(first, second)).sum[0] / ImageStat.Stat(first).sum[0]


def test_letters_look_as_they_do_in_truetype_and_stay_selectable():
    pdf = page(OTF)
    assert (pdf_text(pdf), faults(pdf)) == (WORDS, [])
    assert difference(page(OTF.with_suffix(".ttf")), pdf) < 0.05
    assert difference(page(None), pdf) > 0.5


def test_more_letters_than_one_subset_holds():
    letters = [chr(code) for code in TTFont(OTF).getBestCmap() if chr(code).isupper()][:300]
    rows = ["".join(letters[start : start + 20]) for start in range(0, 300, 20)]
    marks = (TextRun(10, 20 * at, row, "regular", 12, "#000000") for at, row in enumerate(rows, 1))
    assert pdf_text(painted(*marks, theme=Theme(regular=OTF))).split() == rows


def test_a_collection_gives_its_first_font(tmp_path):
    collection = TTCollection()
    collection.fonts = [TTFont(OTF), TTFont(OTF.with_name("SourceSansPro-Light.otf"))]
    collection.save(tmp_path / "both.ttc")
    assert difference(page(OTF), page(tmp_path / "both.ttc")) == 0


def test_the_bytes_do_not_depend_on_the_time(monkeypatch):
    before = page(OTF)
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert page(OTF) == before


def test_a_font_without_outlines_is_refused(tmp_path):
    font = TTFont(OTF)
    del font["CFF "]
    font.save(path := tmp_path / "emoji.otf")
    with pytest.raises(KitgenError, match="pictures in place of outlines"):
        page(path)


def test_a_damaged_letter_is_a_clear_error(kitgen, tmp_path):
    font = TTFont(OTF, recalcBBoxes=False)
    font["CFF "].cff[0].CharStrings["a"].setBytecode(b"\x15")
    font.save(tmp_path / "damaged.otf")
    (tmp_path / "kitgen.toml").write_text('[theme]\nregular = "damaged.otf"')
    (tmp_path / "a.yaml").write_text("units: [{name: Guard, tier: elite, armour: light}]")
    result = kitgen("build", "a.yaml", "--only", "cards")
    assert result.exit_code == 1
    assert "damaged.otf: this font cannot be used" in result.stderr
