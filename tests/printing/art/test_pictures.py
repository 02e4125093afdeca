"""The art is judged by the ink that it leaves on a page."""

import base64
import re
from io import BytesIO
from itertools import product

import pypdf
import pypdfium2
import pytest
from PIL import ImageOps, ImageStat

from kitgen.core.appearance.factions import make_faction
from kitgen.core.appearance.icons import PATTERNS, SILHOUETTES
from kitgen.jobs.loading.armies import load_army
from kitgen.printing.art.layers import cut, over, solid
from kitgen.printing.art.patterns import pattern
from kitgen.printing.art.silhouettes import aspect_ratio, silhouette
from kitgen.printing.art.stencils import GRID, stencil
from kitgen.printing.art.weapon_icons import _PICTURES as WEAPON_ICONS
from kitgen.printing.art.weapon_icons import weapon_icon
from kitgen.printing.boxes import Box, Outline, Page, Placed
from kitgen.printing.html.svg import svg_address
from kitgen.printing.options import PrintOptions
from kitgen.printing.pdf.writer import write_pdf
from kitgen.printing.style import style_for

BLACK, MARGIN, ZOOM = "#000000", 10, 4
STYLE = style_for(PrintOptions(), make_faction("Any"))
SQUARE, HOLE = "0,0 30,0 30,30 0,30", "10,10 20,10 20,20 10,20"


def ink(box):
    """White where there is ink, with a margin round the box."""
    page = Box(box.width + 2 * MARGIN, box.height + 2 * MARGIN, [Placed(MARGIN, MARGIN, box)])
    document = pypdfium2.PdfDocument(write_pdf([Page(page)], "Art", STYLE))
    return ImageOps.invert(document[0].render(scale=ZOOM).to_pil().convert("L"))


def extent(box):
    return [edge / ZOOM - MARGIN for edge in ink(box).getbbox()]


def cover(image, left, top, right, bottom):
    part = image.crop([(edge + MARGIN) * ZOOM for edge in (left, top, right, bottom)])
    return ImageStat.Stat(part).mean[0] / 255


def drawn(picture, *, strokes=False):
    return Box(50, 30, [Outline(0, 0, stencil(picture, in_lines=strokes), 1 / GRID, BLACK, "#ffffff")])


@pytest.mark.parametrize("name", SILHOUETTES)
def test_a_silhouette_is_as_large_as_fits_in_the_bottom_right_corner(name):
    for outline in (False, True):
        box = silhouette(name, 60, 50, BLACK, outline=outline)
        left, top = max(0, 60 - 50 * aspect_ratio(name)), max(0, 50 - 60 / aspect_ratio(name))
        assert (box.width, box.height) == (60, 50)
        assert extent(box) == pytest.approx([left, top, 60, 50], abs=1.6)


@pytest.mark.parametrize(
    ("typed", "drawn_as"),
    [("Archers", "archer"), ("Robed leader", "robed"), ("flier", "flier"), ("aircraft", "flyer")],
)
def test_a_roster_chooses_a_silhouette_by_its_short_or_long_name(tmp_path, typed, drawn_as):
    (tmp_path / "a.yaml").write_text(
        f"faction: A\nunits: [{{name: B, tier: basic, armour: none, icon: {typed}}}]"
    )
    assert load_army(tmp_path / "a.yaml").roster.units[0].icon == drawn_as


@pytest.mark.parametrize(
    ("edition", "unit", "drawn_as"),
    [
        ("polyhedral", "name: Captain, weapons: [Sabre (melee)]", "swordsman"),
        ("polyhedral", "name: Captain, weapons: [Sabre (melee), small arms]", "leader"),
        ("polyhedral", "name: Levy, weapons: [Pike (melee)]", "spearman"),
        ("polyhedral", "name: Captain, special_rules: [Jump pack]", "jumper"),
        ("polyhedral", "name: A, special_rules: [Wings]", "flier"),
        ("polyhedral", "name: A, type: monster, special_rules: [Wings]", "dragon"),
        ("polyhedral", "name: A, type: heavy vehicle, special_rules: [Wings]", "flyer"),
        ("might", "name: A, might: 8, weapons: [Sabre (melee)]", "swordsman"),
        ("might", "name: A, might: 24, special_rules: [Wings]", "flyer"),
    ],
)
def test_a_figure_that_flies_or_has_no_gun_is_drawn_so(tmp_path, edition, unit, drawn_as):
    flying = "{Wings: {flies: true}, Jump pack: {flies: true}}"
    (tmp_path / "club.yaml").write_text(f"extends: {edition}\nspecial_rules: {flying}")
    stats = ", tier: basic, armour: none" if edition == "polyhedral" else ""
    (tmp_path / "a.yaml").write_text(f"faction: A\nrules: club.yaml\nunits: [{{{unit}{stats}}}]")
    army = load_army(tmp_path / "a.yaml")
    (card,) = army.edition.content().cards(army.roster, army.roster.units[0], backs=False)
    assert card.front.silhouette == drawn_as


def test_no_two_names_share_a_picture():
    boxes = [silhouette(name, 40, 40, BLACK) for name in SILHOUETTES]
    boxes += [weapon_icon(name, 40, 40, BLACK) for name in WEAPON_ICONS]
    boxes += [pattern(name, 40, 40, BLACK) for name in PATTERNS]
    assert len({box.marks[0].shape.coats for box in boxes}) == len(boxes)


@pytest.mark.parametrize("name", WEAPON_ICONS)
def test_a_weapon_icon_is_centred_and_as_large_as_fits(name):
    left, top, right, bottom = extent(weapon_icon(name, 18, 10, BLACK))
    assert (left + right, top + bottom, min(left, top)) == pytest.approx((18, 10, 0), abs=0.6)


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_covers_its_box_lightly_and_never_leaves_it(name):
    box = pattern(name, 180, 90, BLACK)
    assert extent(box) == pytest.approx([0, 0, 180, 90], abs=4)
    assert all(
        0 <= x <= 180 * GRID and 0 <= y <= 90 * GRID
        for coat in box.marks[0].shape.coats
        for one in coat.contours
        for x, y in one
    )
    image = ink(box)
    for x, y in product((0, 60, 120), (0, 45)):
        assert 0.05 < cover(image, x, y, x + 60, y + 45) < 0.55


def test_no_room_leaves_no_marks():
    assert not silhouette("tank", 0, 20, BLACK, outline=True).marks
    assert not any(pattern(name, 20, 0, BLACK).marks for name in PATTERNS)


def test_a_cut_shows_the_ground_and_a_part_in_front_has_a_gap():
    image = ink(drawn(solid(SQUARE) + cut(HOLE) + over("26,0 50,0 50,30 26,30", gap=2)))
    assert [cover(image, x, 12, x + 2, 18) for x in (2, 14, 24, 30)] == pytest.approx([1, 0, 0, 1], abs=0.05)


def test_strokes_do_not_show_where_shapes_merge():
    image = ink(drawn(solid(SQUARE, "20,0 50,0 50,30 20,30"), strokes=True))
    assert cover(image, 2, 2, 50, 30) == 0
    assert cover(image, -1, 1, 1, 29) > 0.2


def test_svg_has_the_same_coats():
    box = Box(60, 60, [Placed(5, 7, drawn(solid(SQUARE) + cut(HOLE)))])
    svg = base64.b64decode(svg_address(box, STYLE).partition(",")[2]).decode()
    coats = [
        ({int(n) / GRID for n in re.findall(r"\d+", d)}, fill)
        for d, fill in re.findall(r'd="(.*?)" fill="(.*?)"', svg)
    ]
    assert coats == [({0, 30}, BLACK), ({10, 20}, "#ffffff")]
    assert f"matrix({1 / GRID:.6f} 0 0 {1 / GRID:.6f} 5.00 7.00)" in svg


def test_a_repeated_picture_is_stored_once():
    page = Box(99, 99, [Placed(0, 0, silhouette("tank", 60, 50, BLACK))] * 500)
    [read] = pypdf.PdfReader(BytesIO(write_pdf([Page(page)], "Art", STYLE))).pages
    assert len(read["/Resources"]["/XObject"]) == 1
    assert read.get_contents().get_data().count(b" Do") >= 498
