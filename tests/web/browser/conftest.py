"""Both forms of the editor, in a real browser.

These tests skip on a machine with only Python. Under .ci/run, what is missing is a failure.
"""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.web.browser.driving import REPOSITORY, kitgen_edit, lacking, opened


@pytest.fixture(scope="session")
def browser():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        lacking('Playwright is not installed: pip install -e ".[browser]"')
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        lacking("Chromium is not installed")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def built_site(browser, tmp_path_factory):
    if ready := os.environ.get("KITGEN_SITE"):
        return Path(ready)
    if not shutil.which("npm"):
        lacking("npm is not installed, so the site cannot be built")
    folder = tmp_path_factory.mktemp("site") / "site"
    subprocess.run([sys.executable, "-m", "kitgen", "site", folder], check=True, cwd=REPOSITORY)
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def site_address(built_site):
    """Under a sub-path, as a club's host would have it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=built_site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{built_site.name}/"
        server.shutdown()


@pytest.fixture
def local_editor(browser, tmp_path):
    folder = tmp_path / "armies"
    folder.mkdir()
    with kitgen_edit(folder) as (address, _), opened(browser, address, folder) as editor:
        yield editor


@pytest.fixture
def site_editor(browser, site_address):
    with opened(browser, site_address) as editor:
        yield editor


@pytest.fixture(params=["local", "site"])
def editor(request):
    return request.getfixturevalue(f"{request.param}_editor")
