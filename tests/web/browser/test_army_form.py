"""The army's form stays on its unit and its weapon, and a press does one thing, which Undo takes back."""

import io
import random

from PIL import Image

from tests.web.browser.driving import expect

RANGERS = "  - {name: Rangers, count: 5, tier: elite, armour: heavy, weapons: [small arms, grenade]}\n"
LEVY = "  - {name: Levy, count: 9, tier: basic, armour: none, weapons: [small arms, grenade]}\n"
MOB = "  - {name: Mob, count: 3, tier: basic, armour: none}\n"


def write_army(editor, *units):
    (editor.folder / "watch.yaml").write_text("name: Watch\nunits:\n" + "".join(units))


def read_army(editor):
    editor.saved()
    return (editor.folder / "watch.yaml").read_text()


def open_second_unit(editor):
    """It goes by an address that has the unit's index."""
    editor.page.goto(editor.address.partition("#")[0] + "#/army/watch.yaml/units/1")
    expect(editor.field("Name")).to_have_value("Levy")


def test_typing_stays_on_its_unit_and_weapon_until_they_are_gone(local_editor):
    editor, keys = local_editor, local_editor.page.keyboard
    write_army(editor, RANGERS, LEVY)
    open_second_unit(editor)
    editor.field("Name").press("Home")
    keys.type("Old ")
    write_army(editor, MOB, RANGERS, read_army(editor).splitlines(keepends=True)[-1])
    expect(editor.units).to_have_text(["Mob", "Rangers", "Old Levy"])
    keys.type("Hill ")
    expect(editor.units).to_have_text(["Mob", "Rangers", "Old Hill Levy"])

    editor.field("Name of weapon 2").press_sequentially("Fr")
    write_army(editor, read_army(editor).splitlines(keepends=True)[-1].replace("small arms, ", ""), MOB)
    expect(editor.units).to_have_text(["Old Hill Levy", "Mob"])
    keys.type("ag")
    assert "weapons: [{name: Frag, weapon: grenade}]" in read_army(editor)

    editor.page.route("**/call", lambda route: route.abort() if is_watching(route) else route.continue_())
    write_army(editor, MOB)
    keys.type("s")
    expect(editor.page.locator(".notice")).to_contain_text("You had typed: Frags")
    expect(editor.field("Name")).to_have_value("Mob")
    assert read_army(editor).endswith("units:\n" + MOB)


def test_the_card_and_the_move_follow_the_measure_chosen_for_printing(local_editor):
    editor = local_editor
    write_army(editor, RANGERS, LEVY.replace("count: 9", "move: 8"))
    open_second_unit(editor)
    expect(editor.face()).to_contain_text("8″")
    editor.follow("Print")
    editor.field("Measure in").select_option("cm")
    editor.follow("Units")
    editor.units.last.click()
    expect(editor.face()).to_contain_text("20 cm")
    editor.page.get_by_text("Copies, points, notes and more").click()
    expect(editor.field("Move")).to_have_value("20 cm")
    editor.field("Move").fill("25")
    expect(editor.face()).to_contain_text("25 cm")
    assert "move: 25 cm" in read_army(editor)


def is_watching(route):
    return route.request.post_data_json["operation"] == "revisions"


def test_typing_on_after_a_refusal_does_not_replace_the_value_that_was_kept(local_editor):
    editor, page, held = local_editor, local_editor.page, []
    write_army(editor, RANGERS, LEVY)
    open_second_unit(editor)

    def hold_the_reading(route):
        if route.request.post_data_json["operation"] == "army.open" and not held:
            held.append(route)
        else:
            route.abort() if is_watching(route) else route.continue_()

    editor.saved()
    page.route("**/call", hold_the_reading)
    write_army(editor, RANGERS, LEVY.replace("Levy", "Militia"))
    editor.field("Name").press("End")
    with page.expect_request(lambda request: "army.open" in (request.post_data or "")):
        page.keyboard.type("!")
    page.keyboard.type("?")
    held[0].continue_()
    expect(page.locator(".notice")).to_contain_text("You had typed: Levy!?")
    expect(editor.field("Name")).to_have_value("Militia")
    assert "name: Militia," in read_army(editor)


def test_a_double_click_is_one_press_and_undo_goes_back_to_it(local_editor):
    editor, page = local_editor, local_editor.page
    write_army(editor, RANGERS, LEVY, MOB)
    before = (editor.folder / "watch.yaml").read_text()
    open_second_unit(editor)
    editor.button("Raise Figures").dblclick()
    expect(editor.field("Figures")).to_have_value("11")
    editor.button("Remove weapon 1").dblclick()
    assert "armour: none, weapons: [grenade]" in read_army(editor)
    editor.button("Delete unit").click()
    expect(editor.units).to_have_text(["Rangers", "Mob"])
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert "Mob" in read_army(editor)

    editor.follow("Armies")
    for undone in ("Delete Levy", "Remove small arms from Levy", "Change the count of Levy"):
        page.keyboard.press("Control+z")
        expect(page.locator(".notice")).to_have_text(f"Undone: {undone}.")
        expect(editor.field("Name")).to_have_value("Levy")
    assert read_army(editor) == before


def test_on_a_phone_a_mistake_is_in_view_and_a_huge_photo_is_reduced(local_editor):
    editor, page = local_editor, local_editor.page
    page.set_viewport_size({"width": 360, "height": 640})
    write_army(editor, RANGERS, LEVY.replace("9", "many"))
    open_second_unit(editor)
    page.get_by_label("Add photo").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": b"no"}
    )
    editor.button("Add another unit").scroll_into_view_if_needed()
    expect(page.get_by_text("That change was not made")).to_be_in_viewport()

    picture = io.BytesIO()
    Image.new("RGBA", (3000, 100), (200, 0, 0, 100)).save(picture, "PNG")
    huge = picture.getvalue() + random.Random(1).randbytes(11 << 20)
    (file := editor.folder.parent / "levy.png").write_bytes(huge)
    page.get_by_label("Add photo").set_input_files(file)
    expect(page.get_by_label("Change photo")).to_be_attached()
    expect(page.locator(".notice")).to_have_count(0)
    (stored,) = editor.folder.glob("photos/*")
    with Image.open(stored) as reduced:
        assert (reduced.size, reduced.getpixel((5, 5))[3]) == ((2400, 80), 100)

    expect(page.get_by_role("button", name="Figures: 'many' is not a number")).to_be_in_viewport()
    page.locator(".pinned-mistake").click()
    expect(page.locator(".unit-form .problem.error")).to_be_in_viewport()
