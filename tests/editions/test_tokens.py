"""The sheet of markers, blast rings and rulers, as it is printed."""

import math
from itertools import pairwise

import pytest

from kitgen.core.document.drawings import Template
from kitgen.jobs.loading.rules import load_rules
from kitgen.printing.boxes import Circle, Poly, TextRun
from kitgen.printing.drawings.blast_ring import template_slice
from kitgen.printing.options import PrintOptions
from kitgen.printing.sheets.typeset import sheet_pdf
from kitgen.printing.style import style_for
from tests.pdf_reading import faults, pdf_text, read_pdf, render

PAGE_WIDTH = 530


def tokens(tmp_path, rules="extends: polyhedral", units=0, **options):
    (tmp_path / "rules.yaml").write_text(rules)
    sheet = load_rules(tmp_path / "rules.yaml").content().tokens(units)
    return sheet_pdf(sheet, PrintOptions(backs="none", **options)).data


def with_blast(radius):
    return f"extends: polyhedral\nweapons: {{grenade: {{blast: {radius}}}}}"


def template(radius):
    block = Template("Grenade", radius, "Centre it on a figure.")
    return template_slice(block, style_for(PrintOptions()), PAGE_WIDTH, 0).box


@pytest.mark.parametrize("radius", [1.5, 2])
def test_the_blast_ring_is_hollow_and_it_and_the_rulers_are_true_size(tmp_path, radius):
    pdf = tokens(tmp_path, with_blast(radius))
    (page,) = read_pdf(pdf)
    heading, picture = page.find("Blast template")[0], render(pdf, scale=2).convert("L")
    left, top = 2 * heading.left - 8, 2 * heading.bottom + 20
    inked = picture.crop((left, top, picture.width, top + 144 * radius * 1.3)).point(
        lambda level: level < 245
    )
    west, north, east, _ = inked.getbbox()
    assert (east - west) / 2 == pytest.approx(144 * radius, abs=2)
    band, hole = ((west + inset, north + 144 * radius - 8) for inset in (20, 55))
    assert (inked.getpixel(band), inked.getpixel(hole)) == (1, 0)
    assert page.find("11″12″")[-1].right - page.find("7″8″")[1].right == pytest.approx(5 * 72, abs=0.5)
    assert "Print at 100%" in pdf_text(pdf)


@pytest.mark.parametrize("radius", [0.1, 0.5, 1, 1.5, 2, 3.5])
def test_no_cut_runs_through_the_words_of_a_ring(radius):
    ring, *notes = template(radius).marks
    outer, inner = (mark for mark in ring.box.marks if isinstance(mark, Circle))
    assert outer.radius == pytest.approx(72 * radius)
    assert inner.radius > 0.6 * outer.radius
    for run in (mark for mark in ring.box.marks if isinstance(mark, TextRun)):
        assert math.dist((run.x, run.y), outer[:2]) < outer.radius
        assert abs(run.y - outer.y) > inner.radius
    for note in notes:
        corners = ((note.x - ring.x, y) for y in (note.y, note.y + note.box.height))
        assert note.y > ring.box.height or all(math.dist(at, outer[:2]) < inner.radius for at in corners)


@pytest.mark.parametrize("radius", [3.6, 6, 12])
def test_the_arcs_of_a_large_blast_make_a_whole_ring_of_true_size(radius):
    drawing = template(radius).marks[0].box
    (arc,) = (mark for mark in drawing.marks[0].box.marks if isinstance(mark, Poly) and not mark.dash)
    outer_edge = arc.points[: len(arc.points) // 2]
    length = sum(math.dist(*step) for step in pairwise(outer_edge))
    assert length * len(drawing.marks) == pytest.approx(2 * math.pi * 72 * radius, rel=0.001)
    chord, rise = math.dist(outer_edge[0], outer_edge[-1]), outer_edge[0][1]
    assert chord**2 / (8 * rise) + rise / 2 == pytest.approx(72 * radius)
    assert drawing.width <= PAGE_WIDTH


@pytest.mark.parametrize(("radius", "words"), [(0.1, "both circles"), (6, "arcs"), (1000, "too large")])
def test_any_blast_prints_soundly_and_says_what_to_do(tmp_path, radius, words):
    pdf = tokens(tmp_path, with_blast(radius))
    assert (faults(pdf), words in pdf_text(pdf)) == ([], True)


@pytest.mark.parametrize("units", [1, 18, 40])
def test_each_unit_has_a_matched_pair_for_declaring_its_target(tmp_path, units):
    text = pdf_text(tokens(tmp_path, units=units))
    assert "To declare a target" in text
    for number in range(1, units + 1):
        assert f" {number} FIRER {number} TARGET " in text


def test_might_declares_no_targets(tmp_path):
    assert "TARGET" not in pdf_text(tokens(tmp_path, "extends: might"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_tokens_of_two_common_armies_take_one_sheet(tmp_path, paper):
    assert len(read_pdf(tokens(tmp_path, units=18, paper=paper))) == 1
