from pathlib import Path

import font_source_sans_pro
import pytest
from fontTools.ttLib import TTFont

from kitgen.core.problems import KitgenError, Place
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings
from kitgen.printing.options import PrintOptions, Theme


def warnings(text, options=None):
    found = glyph_warnings([(Place("army.yaml", 3), "Guard", text)], options or PrintOptions())
    return list(map(str, found))


def test_latin_greek_and_cyrillic_need_no_warning():
    assert warnings("Žoldnéři, Φρουρά, Гвардия, e\u0301lite\n6″ × 2") == []


def test_a_missing_glyph_is_named_with_its_unit_and_the_remedy():
    (warning,) = warnings("The 龍 of 龍")
    assert warning.startswith("army.yaml:3: warning: no font has 龍 (U+9F8D) in 'Guard'")
    assert "with font FILE" in warning


def test_right_to_left_text_is_pointed_out():
    assert any("right-to-left" in warning for warning in warnings("משמר"))


def test_a_named_font_supplies_what_was_missing(tmp_path):
    try:
        options = load_settings(tmp_path, {"font": ["DejaVuSans.ttf"]}).options
    except KitgenError:
        pytest.skip("DejaVu Sans is not installed")
    assert (len(warnings("♞")), warnings("♞", options)) == (1, [])


def test_a_broken_font_is_refused(tmp_path):
    (font := tmp_path / "broken.ttf").write_bytes(b"not a font")
    with pytest.raises(KitgenError, match="this font cannot be used"):
        warnings("Guard", PrintOptions(theme=Theme(fallbacks=(font,))))


def test_every_text_of_an_army_and_its_rules_is_looked_at(tmp_path):
    (tmp_path / "club.yaml").write_text(
        "extends: polyhedral\nspecial_rules: {Scout 一: 二}", encoding="utf-8"
    )
    (tmp_path / "army.yaml").write_text(
        "name: 三\nnotes: 四\nrules: club.yaml\nunits:\n"
        "- {name: 五, notes: 六, tier: elite, armour: light, "
        "figures: [{name: 七, weapons: [八 (repeater)]}]}",
        encoding="utf-8",
    )
    found = glyph_warnings(army_texts(load_army(tmp_path / "army.yaml")), PrintOptions())
    assert set("一二三四五六七八") <= set("".join(problem.cause for problem in found))


def licensed(folder, fs_type, suffix="ttf"):
    font = TTFont(
        Path(font_source_sans_pro.font_directory, f"SourceSansPro-Light.{suffix}"), recalcBBoxes=False
    )
    font["OS/2"].fsType = fs_type
    font.save(path := folder / f"mine.{suffix}")
    return path


@pytest.mark.parametrize("suffix", ["ttf", "otf"])
@pytest.mark.parametrize(
    ("fs_type", "forbidden"),
    [
        (0, ""),
        (4, ""),
        (8, ""),
        (6, ""),
        (2, "it,"),
        (3, "it,"),
        (0x104, "only a part"),
        (0x200, "its outlines"),
    ],
)
def test_a_font_that_may_not_be_embedded_gets_one_warning(tmp_path, suffix, fs_type, forbidden):
    font = licensed(tmp_path, fs_type, suffix)
    found = warnings("Guard", PrintOptions(theme=Theme(regular=font, fallbacks=(font,))))
    expected = f"{font}: warning: this font's maker forbids embedding {forbidden}"
    assert [warning[: len(expected)] for warning in found] == [expected] * bool(forbidden)


def test_such_a_font_still_prints(kitgen, tmp_path):
    (tmp_path / "kitgen.toml").write_text(f"[theme]\nregular = '{licensed(tmp_path, 2).name}'")
    result = kitgen("handout", "--typesetter", "reportlab")
    assert (result.exit_code, result.stderr.count("forbids")) == (0, 1)
