"""A force is picked from an army on a phone, kept, and taken back."""

from tests.web.browser.driving import expect

SHELF = "name: Guard\nunits:\n" + "".join(
    f"  - {{name: Squad {name}, count: 5, tier: regular, armour: light, points: 50}}\n" for name in "ABCDEF"
)


def test_a_force_is_picked_and_kept(local_editor):
    editor, page = local_editor, local_editor.page
    (editor.folder / "guard.yaml").write_text(SHELF)
    page.set_viewport_size({"width": 360, "height": 640})
    page.reload()
    editor.follow("Guard")
    editor.press("Pick a force from these")
    editor.field("Points").fill("150")
    picked = page.locator(".picked-force b")
    expect(picked).to_have_count(3)
    editor.check_access()
    first = picked.all_text_contents()
    editor.press("Another")
    expect(picked).not_to_have_text(first)
    second = picked.all_text_contents()
    editor.button("Keep as a new army").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Guard 150")
    expect(editor.units).to_have_text(second)
    page.locator(".notice").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Guard")
    assert [(file.name, file.read_text()) for file in editor.folder.glob("*.yaml")] == [("guard.yaml", SHELF)]
