"""Sheets from both typesetters, read back."""

from collections import Counter
from pathlib import Path

import pytest

from kitgen.core.appearance.colours import contrast, text_colour_on
from kitgen.core.appearance.factions import make_faction
from kitgen.core.document.blocks import Column, Heading, NewPage, Paragraph, Sheet, Table, row
from kitgen.core.document.text import Die, bold, join
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.render.parts import PARTS, Request
from kitgen.printing.options import PrintOptions
from kitgen.printing.sheets.fitting import fit_sheet
from kitgen.printing.sheets.typeset import sheet_pdf
from kitgen.printing.style import pattern_colour, style_for
from tests.pdf_reading import MM, faults, ink, ink_margin, page_texts, pdf_text, read_pdf, squash, structure
from tests.typesetters import NO_PANGO, TYPESETTERS

ROOT = Path(__file__).parents[3]
DOUBLED = """
name: Doubled
extends: polyhedral
tiers: {militia: d4, legend: d30, champion: d16, trained: d7, guard: d14}
weapons:
  flamer: {shots: d6, save: 5, range: 8, attacks_buildings: true}
  plasma: {save: 7, harms_large: true}
  mortar: {blast: 5, range: 30, harms_large: true}
  pistol: {range: 6}
  shotgun: {shots: 2, range: 8}
  railgun: {save: 10, harms_large: true}
"""


def letters(printed):
    return "".join(page.squashed for page in read_pdf(printed.data))


@pytest.mark.slow
@pytest.mark.parametrize("typesetter", TYPESETTERS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("sample", ["house-baronor", "goza"])
def test_flowing_sheets_meet_the_standard(sample, paper, typesetter):
    army = load_army(ROOT / "rosters" / f"{sample}.yaml")
    content, options = army.edition.content(), PrintOptions(paper=paper, typesetter=typesetter)
    for sheet, pages in (
        (content.army(army.roster), [1]),
        (content.reference(), [2]),
        (content.handout(), [2, 3, 4]),
    ):
        printed = sheet_pdf(sheet, options)
        reader = structure(printed.data)
        assert len(reader.pages) == printed.pages
        assert printed.pages in pages
        assert ("WeasyPrint" in reader.metadata.producer) == (typesetter == "weasyprint" and len(pages) > 1)
        assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert faults(printed.data) == []
        assert ink_margin(printed.data) >= 5 * MM
        assert all(army.edition.rules.imprint in text for text in page_texts(printed.data))


@pytest.mark.slow
@NO_PANGO
@pytest.mark.parametrize("edition", ["polyhedral", "might"])
@pytest.mark.parametrize("piece", ["reference", "handout"])
def test_both_typesetters_print_every_text_of_a_sheet_whole(edition, piece):
    sheet = getattr(load_rules(edition).content(), piece)()
    wanted = Counter(texts_in(sheet.blocks))
    assert len(wanted) > 25
    for typesetter in ("reportlab", "weasyprint"):
        printed = letters(sheet_pdf(sheet, PrintOptions(typesetter=typesetter)))
        assert [text for text, times in wanted.items() if printed.upper().count(text.upper()) < times] == []


def texts_in(blocks):
    """Each paragraph, and each row of a table with its cells in order, without white space."""
    for block in blocks:
        if isinstance(block, Paragraph | Heading):
            yield spelled(block.text)
        elif isinstance(block, Table):
            for line in block.rows:
                yield "".join(spelled(join(cell.text, cell.under)) for cell in getattr(line, "cells", ()))
        for inner in ("blocks", "left", "right"):
            yield from texts_in(getattr(block, inner, ()))


def spelled(text):
    words = (
        f"D{part.sides}" if isinstance(part, Die) else getattr(part, "text", part) for part in join(text)
    )
    return squash("".join(words))


@pytest.mark.slow
@pytest.mark.parametrize("typesetter", TYPESETTERS)
def test_the_reference_runs_on_cleanly_with_twice_the_weapons_and_tiers(tmp_path, typesetter):
    (tmp_path / "rules.yaml").write_text(DOUBLED)
    content = load_rules(tmp_path / "rules.yaml").content()
    options = PrintOptions(paper="letter", typesetter=typesetter)
    reference, handout = sheet_pdf(content.reference(), options), sheet_pdf(content.handout(), options)
    assert (reference.pages, faults(reference.data)) == (3, [])
    assert (handout.pages <= 4, faults(handout.data)) == (True, [])
    assert "Railgun*" in pdf_text(reference.data)


@pytest.mark.parametrize("typesetter", TYPESETTERS)
def test_markup_in_a_users_text_is_printed_not_obeyed(typesetter):
    typed = '<b>bold</b> <img src="x.png"> {{ 7*7 }} **stars** [[house]] &amp; </style>'
    sheet = Sheet("Test", typed, "Rules", (Heading(typed), Paragraph(typed)), flowing=True)
    assert (
        letters(sheet_pdf(sheet, PrintOptions(typesetter=typesetter))).upper().count(squash(typed).upper())
        == 3
    )


@pytest.mark.parametrize("typesetter", TYPESETTERS)
def test_a_long_table_repeats_its_headings_and_splits_no_row(typesetter):
    rows = tuple(row(f"Start{n:03}\nEnd{n:03}", str(n)) for n in range(70))
    table = Table((Column("Unit", "left", 1, wraps=True), Column("Figs")), rows)
    texts = page_texts(
        sheet_pdf(
            Sheet("Test", "Long", "Rules", (table,), flowing=True), PrintOptions(typesetter=typesetter)
        ).data
    )
    assert len(texts) > 1
    assert all("UNIT" in text for text in texts)
    for n in range(70):
        assert [f"End{n:03}" in text for text in texts if f"Start{n:03}" in text] == [True]


@pytest.mark.slow
@pytest.mark.parametrize("typesetter", TYPESETTERS)
def test_a_hundred_units_and_a_huge_note_all_reach_the_army_list_and_tracker(tmp_path, typesetter):
    note = " ".join(f"w{n}" for n in range(2500))
    units = "".join(
        f"  - {{name: Unit{n:03}, count: {n % 30 + 1}, tier: d{6 + n % 4 * 2}, armour: d6,"
        " weapons: repeater}\n"
        for n in range(100)
    )
    (tmp_path / "army.yaml").write_text(
        f"units:\n{units}  - {{name: Last, tier: d6, armour: d6, notes: {note}}}\n"
    )
    army, options = load_army(tmp_path / "army.yaml"), PrintOptions(typesetter=typesetter)
    listed = sheet_pdf(army.edition.content().army(army.roster), options)
    tracker = sheet_pdf(army.edition.content().tracker([army.roster]), options)
    assert faults(listed.data) == faults(tracker.data) == []
    assert set(note.split()) <= set(pdf_text(listed.data).split())
    on_list, on_tracker = pdf_text(listed.data), pdf_text(tracker.data)
    assert [(on_list.count(f"Unit{n:03}"), on_tracker.count(f"Unit{n:03}")) for n in range(100)] == [
        (1, 2)
    ] * 100


@pytest.mark.slow
@pytest.mark.parametrize("piece", ["reference", "handout", "odds", "tokens"])
def test_the_ink_saver_saves_on_every_sheet(piece):
    sheet = getattr(load_rules("polyhedral").content(), piece)()
    colour, saver = (
        sheet_pdf(sheet, PrintOptions(saver=s, typesetter="reportlab")).data for s in (False, True)
    )
    assert ink(saver) < 0.7 * ink(colour)


@pytest.mark.parametrize("typesetter", TYPESETTERS)
def test_a_line_that_is_just_full_before_a_bold_word_breaks_there(typesetter):
    start = "Pick a target" + " that it sees" * 9
    blocks = tuple(Paragraph(join(f"{start} {'i' * n} ", bold("shots"), ".")) for n in range(1, 50))
    printed = sheet_pdf(
        Sheet("Test", "Lines", "Rules", blocks, flowing=True), PrintOptions(typesetter=typesetter)
    )
    lines = [
        line.strip() for page in structure(printed.data).pages for line in page.extract_text().splitlines()
    ]
    assert [line.startswith(start) for line in lines if line.startswith("Pick")] == [True] * len(blocks)


@pytest.mark.parametrize("colour", ["#000000", "#1d4f91", "#767676", "#0c6d8a", "#ffe14d", "#d4561a"])
def test_a_pattern_shows_and_leaves_the_text_on_it_readable(colour):
    shade = pattern_colour(style_for(PrintOptions(), make_faction("Army", colour, "star")), 0.17)
    assert contrast(shade, text_colour_on(colour)) >= 4.5
    assert contrast(shade, colour) > 1.3


def test_a_side_with_less_on_it_gets_larger_type():
    line = Paragraph("Words")
    sheet = Sheet("Test", "Sides", "Rules", (*[line] * 44, NewPage(), *[line] * 20), pages=2)
    front, back = (page[-1].box.height for page in fit_sheet(sheet, PrintOptions()).pages)
    assert front < back < front * 1.2


def test_a_reference_with_many_special_rules_keeps_to_two_pages_and_its_front_to_9_points():
    army = load_army(ROOT / "rosters/examples/strike-team.yaml")
    (sheet,) = PARTS["reference"].sheets(Request(army.edition, PrintOptions(), (army.roster,)))
    front, back = read_pdf(sheet_pdf(sheet, PrintOptions(paper="letter")).data)
    assert "Shielded" in back.text
    assert fit_sheet(sheet, PrintOptions(paper="letter")).style.size >= 9
    assert "Bunkers" in front.text


def test_the_sample_club_rules_keep_the_reference_to_one_sheet_of_letter():
    reference = load_rules(ROOT / "rosters/examples/club-rules.yaml").content().reference()
    assert sheet_pdf(reference, PrintOptions(paper="letter")).pages == 2
