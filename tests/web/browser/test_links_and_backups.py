"""An army travels by link, and everything by a backup, in both forms of the editor."""

import io
from pathlib import Path

import zxingcpp
from PIL import Image

from tests.web.browser.driving import expect

STORED = Path(__file__).parents[2] / "data" / "stored"


def test_a_link_is_opened_kept_shared_and_backed_up(editor):
    page, name = editor.page, "Zoë's Watch"
    fragment = "#" + (STORED / "link-1.txt").read_text().strip().partition("#")[2]
    page.set_viewport_size({"width": 360, "height": 800})
    expect(editor.button("New army")).to_be_visible()
    address = page.url.partition("#")[0]
    page.goto(address + fragment[:-40])
    expect(page.locator(".problem")).to_contain_text("This link is cut short.")
    page.goto(address + fragment)
    expect(page.get_by_text("Sworn: <b>never</b> to yield.")).to_be_visible()
    if editor.folder:
        assert list(editor.folder.glob("*.yaml")) == []
        editor.check_access()
    editor.press("Keep this army")
    expect(editor.units).to_have_text(["Warden", "Gate Squad ×2"])

    editor.follow("Armies")
    editor.press(f"Share {name}")
    link = editor.field("Link").input_value()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.locator(".qr-code").screenshot())))
    assert code.text == link and link.startswith(f"{address}#/link/1.")
    editor.press("Close")
    expect(page.locator(".backups")).to_contain_text("No backup has been made")
    file_name, backup = editor.download("Back up everything")
    expect(page.locator(".backups")).to_contain_text("Last backup:")

    editor.follow(name)
    page.locator(".unit-row").first.click()
    editor.field("Name").fill("Keeper")
    editor.saved()
    editor.follow("Armies")
    editor.follow("Import a list")
    editor.field("Or paste a list").fill(f"Friday's list: {link.replace(address, 'https://example.org/')}.")
    expect(page.locator(".changes")).to_have_text("Changes Keeper: name from Keeper to Warden")
    expect(editor.button(f"Replace {name}")).to_be_visible()

    editor.follow("Armies")
    expect(page.locator(".backups")).to_contain_text("have changed since")
    chosen = {"name": file_name, "mimeType": "application/octet-stream", "buffer": backup}
    page.get_by_label("Restore a backup").set_input_files(chosen)
    editor.field(f"Army: {name}").select_option(label="Use the backup's")
    if editor.folder:
        editor.check_access()
    editor.press("Restore")
    editor.press("Go ahead")
    editor.follow(name)
    expect(editor.units).to_have_text(["Warden", "Gate Squad ×2"])
