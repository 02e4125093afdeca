import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest
from PIL import Image

from kitgen.jobs.build import build_kits

OUT = Path("out")
INDEX = OUT / "index.html"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def build(stem, name="Army", only="cards"):
    unit = "{name: Guard, tier: elite, armour: light, copies: 9}"
    Path(f"{stem}.yaml").write_text(f"name: '{name}'\ncolour: '#008000'\nunits: [{unit}]", encoding="utf-8")
    return build_kits([f"{stem}.yaml"], OUT, only=[only])


def links():
    found = re.findall(r'<a href="([^"]+)"', INDEX.read_text(encoding="utf-8"))
    return {OUT / unquote(link) for link in found}


def test_the_page_is_self_contained_and_links_to_every_pdf():
    build("élite #1", '<script>"{{ 7 * 7 }}" & co', "cards,tokens")
    page = INDEX.read_text(encoding="utf-8")
    assert links() == set(OUT.rglob("*.pdf"))
    assert len(links()) == 2
    assert re.findall(r'src="([^;]+)', page) == ["data:image/jpeg"]
    assert "<script" not in page
    assert "<h2>&lt;script&gt;&#34;{{ 7 * 7 }}&#34; &amp; co</h2>" in page


def test_earlier_kits_stay_listed_while_their_files_exist():
    build("red")
    build("blue")
    build("red", only="tokens")
    assert links() == {OUT / "red/cards.pdf", OUT / "red/tokens.pdf", OUT / "blue/cards.pdf"}
    assert INDEX.read_text(encoding="utf-8").count("<img") == 2
    shutil.rmtree(OUT / "blue")
    build("red")
    assert links() == {OUT / "red/cards.pdf", OUT / "red/tokens.pdf"}


def test_the_list_comes_from_the_manifest_and_not_from_the_page():
    build("red")
    INDEX.unlink()
    build("blue")
    assert links() == {OUT / "red/cards.pdf", OUT / "blue/cards.pdf"}
    assert INDEX.read_text(encoding="utf-8").count("<img") == 2


@pytest.mark.parametrize("damaged", ["", "[]", '{"kits": 3}', '{"kits": [{"folder": "red"}, 7]}'])
def test_a_damaged_manifest_is_written_again(damaged):
    build("red")
    (OUT / "index_files/manifest.json").write_text(damaged)
    assert build("blue").succeeded
    assert links() == {OUT / "blue/cards.pdf"}


def test_armies_in_the_index_of_release_1_stay_listed():
    (OUT / "goza").mkdir(parents=True)
    (OUT / "goza/cards.pdf").touch()
    shutil.copy(Path(__file__).parents[2] / "data/release-1-index.html", INDEX)
    for stem in ("red", "blue"):
        build(stem)
    assert links() == {OUT / f"{stem}/cards.pdf" for stem in ("goza", "red", "blue")}
    page = INDEX.read_text(encoding="utf-8")
    assert "<h2>Goza" in page
    assert page.count("<img") == 3


def test_a_users_own_page_is_kept():
    OUT.mkdir()
    INDEX.write_text("<h1>Our club</h1>")
    result = build("red")
    assert INDEX.read_text() == "<h1>Our club</h1>"
    assert (result.succeeded, result.index) == (True, None)
    assert "kitgen did not write this page" in str(result.problems[0])


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_a_browser_shows_the_army_and_its_cards(tmp_path):
    build("red")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-sync"
    flags += " disable-component-update window-size=800,800"
    flags += " no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    command = [
        "chromium",
        *(f"--{flag}" for flag in flags.split()),
        "--host-resolver-rules=MAP * ~NOTFOUND",
        f"--user-data-dir={tmp_path / 'profile'}",
        f"--screenshot={tmp_path / 'page.png'}",
        INDEX.absolute().as_uri(),
    ]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    with Image.open(tmp_path / "page.png") as shot:
        pixels = shot.convert("RGB")
    column = [pixels.getpixel((205, y)) for y in range(0, pixels.height, 3)]
    green = "".join("g" if g > r + 50 and g > b + 50 else " " for r, g, b in column)
    assert len(green.split()) >= 4, "the army's heading, then the heading of a card in each of three rows"
