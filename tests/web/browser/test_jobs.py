"""What a player does in the editor. A site takes seconds to start, so each test is a whole evening's job."""

import io
import re
import zipfile

from PIL import Image
from pypdf import PdfReader

from tests.web.browser.driving import expect, pdf_pages

MARKUP = "<img src=x onerror=alert(1)> & Co"
HEADINGS = "Faction\tName\tCount\tTier\tArmour\tWeapons\n"


def photo():
    data = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(data, "JPEG")
    return {"name": "wolves.jpg", "mimeType": "image/jpeg", "buffer": data.getvalue()}


def test_from_no_list_to_printed_cards(editor, kitgen, tmp_path):
    page = editor.page
    editor.new_army("Iron Wolves")
    editor.press("Add Troopers")
    expect(editor.field("Name")).to_be_focused()
    page.keyboard.type("Grey Guard")
    editor.choose("Tier", "Elite")
    editor.press("Add Repeater")
    for words in ("Grey Guard", "D12", "Repeater"):
        expect(editor.face()).to_contain_text(words)
    expect(editor.face("back")).to_contain_text("Repeater")

    editor.field("Figures").fill("lots")
    expect(editor.field("Figures")).to_have_accessible_description(re.compile("lots"))
    expect(page.get_by_text("This is the last good card.")).to_be_visible()
    expect(editor.face()).to_contain_text("6 elite infantry")
    editor.field("Figures").fill("4")
    expect(editor.face()).to_contain_text("4 elite infantry")

    editor.choose("Special rules", "Tough")
    page.get_by_label("Add photo").set_input_files(photo())
    expect(editor.face().locator("image")).to_have_count(1)
    expect(editor.face()).to_contain_text("Tough")
    editor.press("Add a leader or specialist")
    leader = page.get_by_role("group", name="Line 2").get_by_label("Name", exact=True)
    leader.fill("Alpha")
    expect(editor.face()).to_contain_text("Alpha")

    editor.press("Add a unit")
    editor.press("Add Tank")
    expect(editor.units).to_have_text(["Grey Guard", "Tank"])
    editor.field("Figures").fill("2")
    expect(editor.face()).to_contain_text("2 ")
    editor.saved()
    expect(page.locator(".unit-art .art svg")).to_have_count(2)
    editor.press("Copy unit")
    expect(editor.units).to_have_count(3)
    editor.press("Delete unit")
    expect(editor.units).to_have_text(["Grey Guard", "Tank"])
    editor.press("Move unit up")
    expect(editor.units).to_have_text(["Tank", "Grey Guard"])

    editor.follow("Army")
    editor.choose("Colour", "Purple")
    editor.choose("Symbol", "Claws")
    editor.field("Points limit").fill("20")
    expect(page.locator(".total.over")).to_contain_text("20")
    expect(editor.face().locator("[fill='#63348f']").first).to_be_attached()
    name, bundle = editor.download("Download army")
    assert any(file.endswith(".jpg") for file in zipfile.ZipFile(io.BytesIO(bundle)).namelist())

    editor.follow("Print")
    editor.press("Only cards")
    editor.choose("Paper", "Letter")
    editor.choose("Backs", "Fronts only")
    _, pdf = editor.download("Download PDF")
    (sheet,) = pdf_pages(pdf)
    assert all(words in sheet for words in ("Grey Guard", "Alpha", "Tank", "Iron Wolves"))
    assert PdfReader(io.BytesIO(pdf)).pages[0].mediabox[2:] == [612, 792]

    (tmp_path / name).write_bytes(bundle)
    assert kitgen("build", name, "--only", "cards", "--paper", "letter", "--backs", "none").exit_code == 0
    (built,) = tmp_path.glob("output/*/cards.pdf")
    assert pdf_pages(built.read_bytes()) == [sheet]

    editor.follow("Armies")
    editor.follow("Import a list")
    page.get_by_label("Choose files").set_input_files(tmp_path / name)
    editor.press("Keep this army")
    editor.units.get_by_text("Grey Guard").click()
    expect(editor.face().locator("image")).to_have_count(1)
    expect(editor.face()).to_contain_text("Tough")


def test_import_house_rules_and_a_battle(editor):
    page = editor.page
    editor.follow("Import a list")
    editor.field("Or paste a list").fill(f"{HEADINGS}Reds\t10 Militia\t\tbasic\tnone\tsmall arms")
    expect(page.locator(".problem.warning")).to_contain_text("10 Militia")
    editor.paste_army(f"{HEADINGS}Reds\t{MARKUP}\t6\tregular\tlight\tsmall arms")
    expect(editor.units).to_have_text([MARKUP])
    assert page.locator("main img").count() == 0

    editor.paste_army(f"{HEADINGS}Blues\tGunners\t3\telite\theavy\trepeater")
    editor.follow("Rules")
    editor.press("Make house rules")
    page.get_by_role("heading", name="Weapons").click()
    page.locator(".entry b", has_text="Repeater").click()
    editor.field("Shots").fill("2d6")
    expect(editor.face()).to_contain_text("2D6")
    editor.press("Remove Repeater")
    editor.press("Go ahead")
    editor.follow("Units")
    expect(page.locator(".unit-row")).to_contain_text("Needs mending")
    expect(editor.field("Weapon 1")).to_have_value("repeater")
    editor.press("Undo")
    expect(editor.field("Shots")).to_have_value("2d6")

    editor.follow("Battle")
    editor.field("First army").select_option(label="Blues")
    editor.field("Second army").select_option(label="Reds")
    expect(page.locator(".differences tbody tr")).to_have_text(re.compile("Repeater: shots2D6D3×D3"))
    expect(editor.button("Check the balance")).to_have_attribute("aria-disabled", "true")
    editor.choose("Whose rules?", "Use the rules of Blues")
    editor.choose("How many games", "Thorough")
    editor.field("Scenario").select_option(label="The Road to Cabolt")
    expect(page.get_by_role("img", name="Map: The Road to Cabolt")).to_be_visible()
    editor.press("Check the balance")
    expect(page.locator(".played")).to_contain_text(re.compile(r"[1-9]\d* of"))
    editor.press("Stop")
    expect(page.locator(".played")).to_contain_text("Stopped")
    editor.field("Scenario").select_option(label="Open battle")
    editor.choose("How many games", "Quick look")
    editor.press("Check the balance")
    expect(page.locator(".verdict")).to_have_text("Blues is the overwhelming favourite.")
    expect(page.locator(".bars li").first).to_have_text(re.compile(r"Blues wins\D*([89]\d|100)%"))
    editor.follow("Armies")
    editor.follow("Battle")
    expect(editor.field("Second army")).to_have_value(re.compile("reds"))
    page.get_by_role("checkbox", name="Reference").uncheck()
    pack = " ".join(pdf_pages(editor.download("Download battle pack")[1]))
    assert all(words in pack for words in ("Gunners", "onerror=alert(1)>", "2D6"))


def test_might_at_the_table_on_a_phone(editor):
    page = editor.page
    page.set_viewport_size({"width": 360, "height": 740})
    editor.press("Start from Goza")
    editor.units.first.click()
    editor.field("Name").fill("Farmers")
    editor.field("Figures").fill("3")
    editor.field("Might").fill("7")
    expect(editor.face()).to_contain_text("Farmers")
    expect(editor.face()).to_be_in_viewport()
    editor.press("Add a leader or specialist")
    leader = page.get_by_role("group", name="Line 2")
    leader.get_by_label("Raise Might").click()
    expect(leader.get_by_label("Might", exact=True)).to_have_value("8")
    editor.follow("Done")
    expect(page.locator(".unit-row").first).to_be_focused()

    editor.follow("Play")
    page.get_by_role("checkbox", name=re.compile("^Farmers.* 1")).first.click()
    box = page.get_by_role("checkbox", name=re.compile("^Farmers.* 1")).first
    expect(box).not_to_have_attribute("aria-checked", "false")
    editor.press("Turn over Farmers")
    expect(page.get_by_role("img", name="Farmers: card back")).to_be_visible()
    editor.follow("Reference")
    expect(page.get_by_role("table").first).to_be_visible()
    editor.follow("Odds")
    odds = page.get_by_role("region", name="The odds")
    expect(odds).to_contain_text("%")
    in_the_open = odds.text_content()
    page.get_by_role("radio", name=re.compile("cover", re.IGNORECASE)).first.check()
    expect(odds).not_to_have_text(in_the_open)

    page.reload()
    editor.follow("Cards")
    expect(box).not_to_have_attribute("aria-checked", "false")
    editor.press("New game")
    expect(box).to_have_attribute("aria-checked", "false")
