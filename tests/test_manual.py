"""The manual's commands run, its sample files load, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from font_source_sans_pro import font_files_ttf
from PIL import Image

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
# These run until stopped, or for half a minute; their own tests cover them.
TOO_LONG = ("--watch", "kitgen edit", "kitgen verify", "kitgen site")


def blocks(page):
    return FENCE.findall(page.read_text(encoding="utf-8"))


def commands(language, text):
    lines = text.replace("\\\n", " ").splitlines() if language == "sh" else []
    return [line for line in lines if line.startswith("kitgen ")]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [p for p in PAGES if any(commands(*b) for b in blocks(p))], ids=lambda p: p.name
)
def test_the_commands_of_a_page_run_in_order(page, kitgen, tmp_path):
    shutil.copytree(ROOT / "rosters", tmp_path / "rosters")
    for language, text in blocks(page):
        for command in commands(language, text):
            if not any(slow in command for slow in TOO_LONG):
                result = kitgen(*shlex.split(command, comments=True)[1:])
                assert result.exit_code == 0, f"{command}\n{result.stderr}"


def samples():
    for page in PAGES:
        for number, (language, text) in enumerate(blocks(page)):
            if language in ("yaml", "csv", "toml", "txt"):
                yield pytest.param(language, text, id=f"{page.stem}-{number}")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text"), list(samples()))
def test_a_sample_file_loads(language, text, kitgen, tmp_path):
    sample = tmp_path / ("kitgen.toml" if language == "toml" else f"sample.{language}")
    sample.write_text(text, encoding="utf-8")
    for named in re.findall(r"[\w/-]+\.(?:png|jpg|ttf|ttc)\b", text):
        (tmp_path / named).parent.mkdir(parents=True, exist_ok=True)
        if named.endswith(("png", "jpg")):
            Image.new("RGB", (40, 40), "red").save(tmp_path / named)
        else:
            shutil.copy(font_files_ttf["SourceSansProSemibold"], tmp_path / named)
    army = ROOT / "rosters" / "house-baronor.yaml"
    uses = {
        "scenario": (
            "battle",
            army,
            army.with_stem("jendari-collective"),
            "--scenario",
            sample,
            "--only",
            "briefing",
        ),
        "battles": ("campaign", sample),
        "extends": ("handout", "--rules", sample, "--typesetter", "reportlab"),
    }
    arguments = next(
        (use for key, use in uses.items() if re.search(f"^{key}:", text, re.MULTILINE)), ("check", sample)
    )
    if arguments[0] == "campaign":
        shutil.copytree(ROOT / "rosters", tmp_path / "rosters")
    if language == "toml":
        arguments = ("build", shutil.copy(army, tmp_path), "--only", "cards")
    result = kitgen(*arguments)
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page_and_gives_the_test_command_that_ci_runs():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    (command,) = (
        text.strip() for language, text in blocks(PAGES[0]) if language == "sh" and "pytest" in text
    )
    assert command in (ROOT / ".ci" / "run").read_text()
