"""A campaign on a phone, from a ready shape to a mended result and another player's copy."""

import re

from tests.web.browser.driving import expect, pdf_pages

ARMY = (
    "name: {}\npoints: auto\nunits:\n- {{name: Militia, count: 4, might: 5}}\n- {{name: Tank, might: 20}}\n"
)
WAR = """\
name: River War  # Thursdays
sides: [{name: Red, armies: [reds.yaml]}, {name: Blue, armies: [blues.yaml]}]
battles:
  - {name: Ford, next: {Red: Town, Blue: Town}}
  - {name: Town, next: {Red: Ford, Blue: Peace}}
endings: [Peace]
"""
COUNT_PRESSES = "window.presses = 0; addEventListener('pointerdown', () => (window.presses += 1), true)"


def on_a_phone(editor, campaign=""):
    for name in ("Reds", "Blues"):
        (editor.folder / f"{name.lower()}.yaml").write_text(ARMY.format(name))
    editor.page.set_viewport_size({"width": 360, "height": 740})
    if campaign:
        (editor.folder / "war.yaml").write_text(campaign)
        editor.follow("River War")
    return editor, editor.page


def test_a_shape_gets_armies_and_a_battle_beside_its_chart(local_editor):
    editor, page = on_a_phone(local_editor)
    editor.follow("Campaign")
    editor.press("Start: Tug of war")
    editor.field("Campaign’s name").fill("Half a na")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Half a na")

    for side in ("Red", "Blue"):
        editor.press(f"Add an army to {side}")
        editor.press(f"Add {side}s")
        expect(editor.button(f"Take out {side}s")).to_be_visible()
    editor.press("Add a battle")
    editor.field("Its name").fill("The mill")
    editor.press("Add")
    editor.field("If Blue wins").select_option(label="Ending: Victory for Blue")
    editor.saved()
    expect(page.locator(".stage-form .campaign-chart text", has_text="The mill").first).to_be_in_viewport()
    assert re.search(
        "name: The mill.*Blue: Victory for Blue", (editor.folder / "my-campaign.yaml").read_text()
    )
    editor.check_access()


def test_ticks_fill_in_a_result_of_three_presses_which_can_be_mended(local_editor):
    editor, page = on_a_phone(local_editor, WAR)
    editor.follow("Play")
    for left in (2, 1):
        page.get_by_role("checkbox", name=f"Tank: figure 1, {left} of 2").click()
    page.evaluate(COUNT_PRESSES)
    editor.follow("Record the result")
    editor.choose("Who won?", "Red")
    expect(page.get_by_text("1 lost figure filled in")).to_be_visible()
    editor.check_access()
    editor.press("Save the result")
    expect(page.get_by_role("heading", name="Town", exact=True)).to_be_visible()
    assert page.evaluate("window.presses") == 3

    editor.follow("Log")
    editor.follow("Mend game 1")
    editor.choose("Who rolls", "We rolled")
    page.get_by_role("button", name="Militia lost: more").last.click()
    page.reload()
    expect(page.get_by_role("group", name="Militia lost").last).to_contain_text("1")
    editor.press("Save the result")
    expect(page.locator(".game")).to_contain_text("Reds lost 1. Blues lost 1.")
    editor.follow("Next")
    cards = " ".join(pdf_pages(editor.download("1 changed card")[1]))
    assert "Militia" in cards and "Tank" not in cards
    assert "# Thursdays" in (editor.folder / "war.yaml").read_text()


def test_a_copy_that_is_a_game_ahead_is_taken_as_an_update(local_editor):
    editor, page = on_a_phone(local_editor, WAR + "results: [Ford: Red]\n")
    name, data = editor.download("Download River War")
    (editor.folder / "war.yaml").write_text(WAR)
    editor.follow("Campaign")
    editor.follow("import one")
    page.locator("input[type=file]").first.set_input_files(
        {"name": name, "mimeType": "application/zip", "buffer": data}
    )
    expect(page.locator(".affected")).to_have_text("Adds game 1, Ford")
    editor.press("Keep")
    expect(page.get_by_role("heading", name="Town", exact=True)).to_be_visible()
    assert sorted(file.stem for file in editor.folder.glob("*.yaml")) == ["blues", "reds", "war"]


def test_each_tab_saves_the_result_that_it_shows(local_editor):
    editor, page = on_a_phone(local_editor, WAR)
    editor.follow("Record the result")
    other = editor.second_tab()
    editor.choose("Who won?", "Red")
    other.choose("Who won?", "Blue")
    editor.press("Save the result")
    expect(page.locator(".campaign-head")).to_contain_text("Red 1 · Blue 0")
    expect(other.page.get_by_text("Game 1 was recorded elsewhere")).to_be_visible()
