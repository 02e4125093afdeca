"""What a player does in the editor, by the words on the screen."""

import io
import os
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


class Editor:
    """One tab. `folder` is None on the site."""

    def __init__(self, context, address, folder=None):
        self.context, self.address, self.folder = context, address, folder
        self.faults = []
        self.page = context.new_page()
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
