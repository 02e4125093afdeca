"""From two saved armies to a battle pack and the map at the table, on a phone."""

from kitgen.jobs.scenarios.making import Effort
from tests.web.browser.driving import expect, pdf_pages

GOZA = "name: Goza\nunits:\n- {name: Militia, count: 3, might: 5}\n- {name: Tank, might: 20}\n"
COUNT_PRESSES = "window.presses = 0; addEventListener('pointerdown', () => (window.presses += 1), true)"


def test_two_saved_armies_give_a_tried_and_mapped_pack_in_five_presses(local_editor, monkeypatch):
    editor, page = local_editor, local_editor.page
    monkeypatch.setattr("kitgen.web.engine.scenarios.making.EFFORT", Effort(trials=20, checks=0))
    for name in ("Goza", "Raiders"):
        (editor.folder / f"{name.lower()}.yaml").write_text(GOZA.replace("Goza", name))
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.get_by_role("link", name="Raiders")).to_be_visible()
    page.evaluate(COUNT_PRESSES)

    editor.follow("Battle")
    editor.press("Make up a scenario")
    expect(page.locator(".trial")).to_contain_text("From 20 trial games, Goza should score")
    title = page.locator(".sheet-title").text_content()
    pack = " ".join(pdf_pages(editor.download("Download battle pack")[1]))
    assert 0 < page.evaluate("window.presses") <= 5
    assert title in pack and "drawn to scale" in pack

    # The printed one stays, the next is replaced by the third, and Undo brings that back.
    shown = []
    for _ in range(2):
        shown.append(editor.field("Scenario").input_value())
        editor.press("Another")
        expect(page.locator(".making")).to_have_count(0)
    assert len(list(editor.folder.glob("*.yaml"))) == 4
    page.keyboard.press("Control+z")
    expect(editor.field("Scenario")).to_have_value(shown[1])

    editor.field("Scenario").select_option(shown[0])
    for place in ("Armies", "Goza", "Play", "Map"):
        editor.follow(place)
    expect(page.get_by_role("img", name=f"Map: {title}")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_player_who_will_not_wait_gets_the_most_even_table_so_far(local_editor, monkeypatch):
    editor = local_editor
    monkeypatch.setattr("kitgen.web.engine.scenarios.making.EFFORT", Effort(trials=100_000, checks=0))
    monkeypatch.setattr("kitgen.jobs.scenarios.evening.search._next_to_play", lambda climbs: climbs[0])
    for name in ("Goza", "Raiders"):
        (editor.folder / f"{name.lower()}.yaml").write_text(GOZA.replace("Goza", name))
    expect(editor.page.get_by_role("link", name="Raiders")).to_be_visible()
    editor.follow("Battle")
    editor.press("Make up a scenario")
    editor.press("Use the most even so far")
    expect(editor.page.locator(".trial")).to_contain_text("trial games, Goza should score")
    assert len(list(editor.folder.glob("*.yaml"))) == 3
