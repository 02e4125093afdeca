"""`kitgen edit` as a user gets it from the repository's address, on a computer with no Node."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.web.browser.driving import REPOSITORY, expect, kitgen_edit, opened, pdf_pages


def test_the_editor_works_from_a_git_url_with_no_node(browser, tmp_path):
    if not (REPOSITORY / ".git").exists() or not (git := shutil.which("git")):
        pytest.skip("this is not a git repository")
    programs, packages, armies = (tmp_path / name for name in ("programs", "packages", "armies"))
    programs.mkdir()
    armies.mkdir()
    (programs / "git").symlink_to(git)
    environment = os.environ | {"PATH": str(programs), "PYTHONPATH": str(packages)}
    install = ["pip", "install", "-q", "--no-deps", "--target", packages, f"git+{REPOSITORY.as_uri()}"]
    subprocess.run([sys.executable, "-m", *install], env=environment, cwd=tmp_path, check=True)
    (packages / "kitgen/web/pages/icon.svg").write_text(mark := "<svg><!-- installed --></svg>")

    with kitgen_edit(armies, env=environment) as (address, _), opened(browser, address, armies) as editor:
        assert editor.page.evaluate("fetch('icon.svg').then((answer) => answer.text())") == mark
        editor.press("Start from Goza")
        editor.field("Name").fill("Farmers")
        expect(editor.face()).to_contain_text("Farmers")
        editor.follow("Print")
        assert any("Farmers" in page for page in pdf_pages(editor.download("Download PDF")[1]))
