"""A list from another game is pasted, given its stats, kept, and copied out again."""

from tests.web.browser.driving import expect


def test_a_pasted_list_gets_its_stats_and_is_copied_as_text(local_editor):
    editor, page = local_editor, local_editor.page
    editor.follow("Import a list")
    editor.field("Or paste a list").fill(
        "Star Host\n- Seer 90pts\n- 10 Defenders 80pts\n- 3 Sky Bikes 105pts"
    )
    expect(page.locator(".lines-read > li").nth(2)).to_contain_text("Unit Defenders")
    page.get_by_label("Tier of every unit").select_option("regular")
    page.get_by_label("Armour of every unit").select_option("light")
    page.get_by_label("Tier of Seer").select_option("hero")
    expect(page.locator(".army-tile")).to_contain_text("14 figures")
    editor.check_access()
    editor.press("Keep this army")
    expect(editor.units).to_have_text(["Seer", "Defenders", "Sky Bikes"])

    editor.follow("Army")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor.press("Copy as text")
    expect(page.get_by_text("The list is copied")).to_be_visible()
    assert "• Seer [90 pts]: hero, light armour\n" in page.evaluate("navigator.clipboard.readText()")

    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); 0")
    editor.press("Copy as text")
    expect(editor.field("Your list, to copy from here")).to_be_visible()
