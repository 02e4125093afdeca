import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from kitgen.printing.options import MM, PAPERS

ROSTER = "name: Red Host\nunits:\n- {name: Guard, tier: elite, armour: light, weapons: [repeater]}\n"
CARDS = ("build", "red.yaml", "--only", "cards")


@pytest.fixture(autouse=True)
def roster(tmp_path):
    (tmp_path / "red.yaml").write_text(ROSTER)


def pages(path="output/red/cards.pdf"):
    return PdfReader(path).pages


def size(box):
    return pytest.approx((float(box.width), float(box.height)), abs=0.1)


def test_an_empty_folder_builds_the_samples(kitgen):
    assert kitgen("build", "--only", "cards").exit_code == 0
    built = {path.parent.name for path in Path("output").glob("*/cards.pdf")}
    assert built == {"goza", "harkovia", "house-baronor", "jendari-collective"}


def test_a_build_ends_with_a_table_its_files_and_how_to_print(kitgen):
    Path("bad.yaml").write_text(ROSTER.replace("elite", "elit"))
    result = kitgen(*CARDS, "bad.yaml")
    assert result.exit_code == 1
    assert re.search(r"^Red Host +2 +0 +output.red\nbad.yaml +- +- +FAILED$", result.stdout, re.MULTILINE)
    for words in ("1 kit built, 1 failed", "cards.pdf (2 pages)", "index.html", "100%", "long edge"):
        assert words in result.stdout
    assert "Building 1/1" in result.stderr
    assert re.search(r"^bad.yaml:3: .*Did you mean elite", result.stderr, re.MULTILINE)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--paper a3", "Known: a4, letter"),
        ("--ink savr", "Did you mean saver"),
        ("--backs both", "duplex-short"),
        ("--typesetter latex", "reportlab"),
        ("--card-size 20x30mm", "too small to read"),
        ("--back-offset left", "not an offset"),
        ("--bleed lots", "not a length"),
        ("--dpi 9000", "limit of 1200"),
        ("--only card,ods2", "unknown part 'ods2'"),
        ("--only ,", "names no part"),
        ("--only odds --unit Guard", "Add cards"),
        ("--workers 0", "--workers"),
    ],
)
def test_a_bad_option_is_wrong_usage(kitgen, flags, message):
    result = kitgen("build", "red.yaml", *flags.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--card-size 250x400mm", "--card-size: a card of 250 x 400 mm does not fit A4"),
        ("--font nowhere.ttf", "there is no font 'nowhere.ttf'"),
        ("--font red.yaml", "this font cannot be used"),
        ("-o red.yaml", "a file stands where a folder is needed"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(kitgen, flags, message):
    result = kitgen(*CARDS, *flags.split())
    assert result.exit_code == 1
    assert message in result.stderr
    assert Path("red.yaml").read_text() == ROSTER


def test_print_shop_flags_reach_the_pdf(kitgen):
    kitgen(*CARDS, "--one-per-page", "--bleed", "3mm", "--card-size", "tarot")
    assert size(pages()[0].trimbox) == (70 * MM, 120 * MM)
    assert size(pages()[0].bleedbox) == (76 * MM, 126 * MM)


def test_flags_win_over_kitgen_toml(kitgen):
    Path("kitgen.toml").write_text('paper = "letter"\nbacks = "none"\none-per-page = true')
    kitgen(*CARDS, "--no-one-per-page", "--backs", "duplex")
    assert [size(page.mediabox) for page in pages()] == [PAPERS["letter"]] * 2


def test_pictures_for_screens(kitgen):
    result = kitgen(*CARDS, "--png", "--dpi", "100", "--tts", "--card-size", "us-poker")
    sizes = []
    for path in Path("output/red/png").iterdir():
        with Image.open(path) as face:
            sizes.append(face.size)
    assert sizes == [(250, 350)] * 2
    assert "png/ (2 pictures)" in result.stdout
    assert f"tts/ ({len(list(Path('output/red/tts').glob('*.png')))} pictures)" in result.stdout


def test_handout_writes_the_rules_alone(kitgen):
    result = kitgen("handout", "--rules", "might", "--paper", "letter", "--typesetter", "reportlab")
    written = pages("output/handout.pdf")
    assert [path.name for path in Path("output").iterdir()] == ["handout.pdf"]
    assert f"({len(written)} pages)" in result.stdout
    assert size(written[0].mediabox) == PAPERS["letter"]
    assert "Might" in written[0].extract_text()


def test_handout_writes_a_web_page_in_place_of_the_pdf(kitgen):
    result = kitgen("handout", "--rules", "might", "--html")
    (written,) = Path("output").iterdir()
    assert written.name == "handout.html"
    assert str(written) in result.stdout
    assert "Compare Might</h2>" in written.read_text(encoding="utf-8")


def test_calibrate_writes_a_two_sided_sheet(kitgen):
    result = kitgen("calibrate", "-o", "here", "--backs", "duplex-short")
    assert len(pages("here/calibration.pdf")) == 2
    assert "short edge" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot signal one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_watch_stops_cleanly(tmp_path, stop):
    # A shell's background job starts with Ctrl-C ignored, and would hand that down.
    script = "import signal as s, kitgen.cli.app as a; s.signal(s.SIGINT, s.default_int_handler); a.main()"
    with subprocess.Popen(
        [sys.executable, "-c", script, *CARDS, "--watch"],
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert any(line.startswith("Watching") for line in process.stderr)
            process.send_signal(stop)
            assert (process.wait(60), process.stderr.read()) == (0, "Stopped watching.\n")
        finally:
            process.kill()
    assert [path.name for path in (tmp_path / "output/red").iterdir()] == ["cards.pdf"]


@pytest.mark.parametrize("backs", ["fold", "None"])
def test_calibrate_refuses_one_sided_backs(kitgen, backs):
    result = kitgen("calibrate", "--backs", backs)
    assert result.exit_code == 2
    assert "Choose duplex, duplex-short or manual." in result.stderr
    assert not Path("output").exists()


def test_a_reprint_says_that_the_other_cards_are_gone(kitgen):
    assert "cards.pdf now holds only the cards of Guard." in kitgen(*CARDS, "--unit", "Guard").stdout
    assert "holds only" not in kitgen(*CARDS).stdout
