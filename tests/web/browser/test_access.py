"""Labels, contrast, small screens and the keyboard. Both forms have the same pages, so one is enough."""

import pytest

from tests.web.browser.driving import expect, pdf_pages


@pytest.mark.parametrize(("width", "colour"), [(360, "Yellow"), (1360, "Orange")])
def test_every_screen_passes_axe(local_editor, width, colour):
    editor, page = local_editor, local_editor.page
    page.set_viewport_size({"width": width, "height": 800})
    expect(editor.button("New army")).to_be_visible()
    editor.check_access()
    editor.press("Start from Vanguard Strike Team")
    editor.follow("Army")
    editor.choose("Colour", colour)
    editor.saved()
    editor.check_access()
    editor.follow("Units")
    editor.press("Add a unit")
    editor.check_access()
    editor.press("Add Squad")
    expect(editor.face()).to_contain_text("Gunner")
    editor.check_access()
    editor.follow("Rules")
    page.get_by_role("heading", name="Weapons").click()
    page.locator(".entry b").first.click()
    editor.check_access()
    for place in ("Print", "Play", "Map", "Reference", "Odds", "Battle", "Armies", "Import a list"):
        editor.follow(place)
        editor.check_access()


def test_cards_by_keyboard_alone(local_editor):
    editor, keys = local_editor, local_editor.page.keyboard

    def reach(control, key="Tab"):
        expect(control).to_be_visible()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return
            keys.press(key)
        pytest.fail(f"the keyboard does not reach {control}")

    reach(editor.button("New army"))
    keys.press("Enter")
    keys.type("Keys")
    expect(editor.button("Create army")).to_be_visible()
    keys.press("Enter")
    reach(editor.button("Add Troopers"))
    keys.press("Enter")
    expect(editor.field("Name")).to_be_focused()
    keys.type("Typists")
    keys.press("Tab")
    keys.press("ArrowUp")
    reach(editor.field("Regular"))
    keys.press("ArrowRight")
    expect(editor.face()).to_contain_text("7 veteran infantry")
    reach(editor.page.get_by_role("link", name="Print cards"), "Shift+Tab")
    keys.press("Enter")
    reach(editor.button("Only cards"))
    keys.press("Space")
    reach(editor.button("Download PDF"))
    with editor.page.expect_download() as started:
        keys.press("Enter")
    assert "Typists" in pdf_pages(started.value.path().read_bytes())[0]
