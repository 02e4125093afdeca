"""The map editor, by mouse, by keyboard alone and by touch."""

from tests.web.browser.driving import Editor, expect

FILE = "farm.yaml"
FARM = """\
scenario: The Farm
attacker: Jendari Collective
defender: House Baronor
map:
  size: [72, 48]
  terrain:
    - {kind: building, name: Farm, at: [20, 20], size: [6, 4]}  # Sam's
    - {kind: wall, from: [40, 24], to: [50, 24]}
"""


def open_farm(editor):
    (editor.folder / FILE).write_text(FARM)
    editor.page.evaluate(f"location.hash = '#/scenario/{FILE}'")
    expect(editor.page.locator(".thing")).to_have_count(4)


def point_at(editor, x, y):
    table = editor.page.locator(".board-table").bounding_box()
    inch = table["width"] / 72
    return table["x"] + x * inch, table["y"] + table["height"] - y * inch


def saved_text(editor):
    editor.saved()
    return (editor.folder / FILE).read_text()


def test_a_drag_outlives_a_lost_connection_and_keys_do_the_rest(local_editor):
    editor, page = local_editor, local_editor.page
    open_farm(editor)
    page.route("**/call", lambda route: route.abort())
    page.mouse.move(*point_at(editor, 23, 22))
    page.mouse.down()
    page.mouse.move(*point_at(editor, 13.2, 26.9), steps=2)
    expect(page.locator(".readout")).to_contain_text("at 10″ east, 25″ north")
    page.mouse.up()
    expect(page.locator(".save-state")).to_have_text("Not saved")
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    page.unroute("**/call")
    expect(page.get_by_role("button", name="Farm (A): 6″ by 4″, at 10″ east")).to_be_visible()
    dragged = FARM.replace("[20, 20]", "[10, 25]")
    assert saved_text(editor) == dragged

    editor.button("Use in Battle").focus()
    for key in ("Tab", "n", "n", "ArrowUp", "ArrowUp", "Shift+ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".map-panel [role=status]")).to_contain_text("from (40″, 26″) to (50″, 25″)")
    for key in ("a", "Tab", "Enter", "r", "Enter", *"Copse", "Escape", "n", "n", "n", "Delete"):
        page.keyboard.press(key)
    assert saved_text(editor).splitlines()[-2:] == [
        "    - {kind: wall, from: [40, 26], to: [50, 25]}",
        "    - {kind: wood, at: [31, 20], size: [6, 8], name: Copse}",
    ]
    assert "Sam" not in saved_text(editor)
    expect(page.locator(".board")).to_be_focused()
    editor.check_access()


def test_a_finger_drags_a_thin_wall_and_still_scrolls(local_editor, browser):
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True) as phone:
        editor = Editor(phone, local_editor.address, local_editor.folder)
        page, touches = editor.page, phone.new_cdp_session(editor.page)
        expect(editor.button("New army")).to_be_visible()
        open_farm(editor)

        def swipe(start, east, down):
            for step in range(4):
                point = {"x": start[0] + east * step / 3, "y": start[1] + down * step / 3}
                touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
                touches.send("Input.dispatchTouchEvent", touch)
            touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        beside_the_wall = point_at(editor, 45, 20)
        page.touchscreen.tap(*beside_the_wall)
        expect(page.locator(".readout b")).to_have_text("Wall B")
        swipe(beside_the_wall, 0, point_at(editor, 45, 30)[1] - beside_the_wall[1])
        expect(page.locator(".readout")).to_contain_text("from (40″, 34″)")
        swipe(point_at(editor, 23, 22), 0, -90)
        page.wait_for_function("() => scrollY > 0")
        assert saved_text(editor) == FARM.replace("24], to: [50, 24]", "34], to: [50, 34]")
        assert editor.faults == []


def test_typing_that_waits_for_a_button_outlives_a_reload_and_a_change_to_the_file(local_editor):
    editor, page = local_editor, local_editor.page
    open_farm(editor)
    (editor.folder / FILE).write_text(FARM + "turns: many\n")
    page.get_by_text("Mend its text").click()
    correction = editor.field("The scenario as it is written")
    correction.fill(FARM + "turns: 5\n")
    editor.field("Table size").select_option("other")
    editor.field("West to east").fill("66")
    page.reload()
    expect(editor.field("West to east")).to_have_value("66")
    expect(correction).to_have_value(FARM + "turns: 5\n")

    (editor.folder / FILE).write_text(FARM + "turns: lots\n")
    expect(page.get_by_text("The file has changed since you began")).to_be_visible()
    editor.press("Save the correction")
    expect(correction).to_have_count(0)
    assert saved_text(editor) == FARM + "turns: 5\n"
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('unsent:text'))")
