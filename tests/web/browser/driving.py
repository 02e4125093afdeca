"""What a player does in the editor, by the words on the screen."""

import io
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from pypdf import PdfReader

REPOSITORY = Path(__file__).resolve().parents[3]


def lacking(reason):
    (pytest.fail if os.environ.get("KITGEN_REQUIRE_BROWSER") else pytest.skip)(reason)


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


def pdf_pages(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


@contextmanager
def kitgen_edit(folder, env=None):
    """Its address, and the id of its process."""
    command = [sys.executable, "-m", "kitgen", "edit", folder, "--no-browser", "--port", "0"]
    place = folder if env else REPOSITORY
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=place, env=env) as server:
        try:
            addresses = (found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            yield next(addresses), server.pid
        finally:
            server.terminate()


@contextmanager
def opened(browser, address, folder=None):
    with browser.new_context(viewport={"width": 1360, "height": 900}, reduced_motion="reduce") as context:
        editor = Editor(context, address, folder)
        yield editor
        assert editor.faults == []


class Editor:
    """One tab. `folder` is None on the site."""

    def __init__(self, context, address, folder=None):
        self.context, self.address, self.folder = context, address, folder
        self.faults = []
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.goto(address)

    def second_tab(self):
        tab = Editor(self.context, self.page.url, self.folder)
        tab.faults = self.faults
        return tab

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def download(self, button):
        with self.page.expect_download(timeout=60_000) as started:
            self.press(button)
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).locator("visible=true").first

    def choose(self, group, choice):
        self.page.get_by_role("group", name=group, exact=True).get_by_label(choice, exact=True).check()

    def face(self, side="front"):
        return self.page.locator(f".preview .face.{side}").first

    @property
    def units(self):
        return self.page.locator(".unit-row b")

    def saved(self):
        expect(self.page.locator(".save-state[aria-busy=false]")).to_have_text("Saved")

    def new_army(self, name, edition="Polyhedral"):
        self.press("New army")
        self.field("Army name").fill(name)
        self.choose("Edition", edition)
        self.press("Create army")

    def paste_army(self, rows):
        self.follow("Armies")
        self.follow("Import a list")
        self.field("Or paste a list").fill(rows)
        self.press("Keep this army")
        expect(self.units.first).to_be_visible()

    def check_access(self):
        """Nothing that axe-core finds, and no sideways scrolling."""
        axe = REPOSITORY / "node_modules" / "axe-core" / "axe.min.js"
        if not axe.exists():
            lacking("axe-core is not installed: npm install")
        expect(self.page.locator(".waiting")).to_have_count(0)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe.read_text(encoding="utf-8") + ";0")
        # The cards' own drawing is tested as print.
        found = self.page.evaluate("axe.run({exclude: ['svg *']}, {resultTypes: ['violations']})")
        faults = [(rule["id"], node["html"][:120]) for rule in found["violations"] for node in rule["nodes"]]
        assert faults == [], self.page.url
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
