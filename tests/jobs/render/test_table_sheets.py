"""The reference, the tokens and large text, read back from a battle pack."""

import re
from pathlib import Path

import pytest

from kitgen.core.resources import shipped_folder
from tests.pdf_reading import faults, page_texts, pdf_text, read_pdf, squash

ROSTERS = Path(__file__).parents[3] / "rosters"
POLYHEDRAL = ROSTERS / "jendari-collective.yaml", ROSTERS / "house-baronor.yaml"
MIGHT = ROSTERS / "goza.yaml", ROSTERS / "harkovia.yaml"
PDF = "output/battle.pdf"
SCENARIO = "scenario: Ford\nturns: 9\nobjectives: Hold the ford.\nset_up: Start on the banks.\n"


@pytest.mark.parametrize("armies", [POLYHEDRAL, MIGHT], ids=["polyhedral", "might"])
def test_a_battles_reference_has_its_scenarios_terms(kitgen, tmp_path, armies):
    (tmp_path / "ford.yaml").write_text(SCENARIO)
    kitgen("battle", *armies, "--scenario", "ford.yaml", "--only", "reference", "--paper", "letter")
    front, back = read_pdf(tmp_path / PDF)
    assert all(words in front.text for words in ("9 turns", "Hold the ford.", "Start on the banks."))
    assert not any(words in front.text + back.text for words in ("6 turns", "Equal shares", "tier die"))
    assert front.find("Hold the ford")[0].size >= 9
    assert "Reading a card" in back.text


def test_the_look_up_gives_the_product_of_two_halved_dice(kitgen, tmp_path):
    kitgen("battle", *POLYHEDRAL, "--only", "reference")
    assert (
        squash("1–2 1 shot 2 shots 3 shots 3–4 2 shots 4 shots 6 shots 5–6 3 shots 6 shots 9 shots")
        in read_pdf(tmp_path / PDF)[1].squashed
    )


def test_rulings_have_no_gaps_and_a_replaced_one_is_the_houses(kitgen, tmp_path):
    rulings = "{destroyers: null, roll_off: The guest moves first.}"
    (tmp_path / "club.yaml").write_text(f"name: Club\nextends: polyhedral\nrulings: {rulings}\n")
    kitgen("battle", *POLYHEDRAL, "--rules", "club.yaml", "--only", "reference")
    front, back = read_pdf(tmp_path / PDF)
    assert "R3Bunkers" in back.squashed
    assert "R10Rolloff:houserule*Theguestmovesfirst." in back.squashed
    assert "R12" not in back.squashed
    assert "Rolloff*Seethehouseruling." in front.squashed
    assert "Higher moves first" not in front.text


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_every_unit_has_a_token_and_each_back_lies_behind_its_front(kitgen, tmp_path, backs):
    (tmp_path / "a.yaml").write_text("units: [{name: Levy, tier: basic, armour: light, copies: 11}]")
    kitgen("battle", "a.yaml", "a.yaml", "--only", "tokens", "--backs", backs)
    assert page_texts(tmp_path / PDF)[0].count("FIRED") >= 22
    front, back = read_pdf(tmp_path / PDF)
    assert squash("DEAD, STILL FIRES") in front.squashed

    def middle(page):
        letters = page.find("MOVES FIRST")
        return (letters[0].centre[0] + letters[-1].centre[0]) / 2, letters[0].centre[1]

    x, y = middle(front)
    behind = (front.width - x, y) if backs == "duplex" else (x, front.height - y)
    assert middle(back) == pytest.approx(behind, abs=1.5)


@pytest.mark.slow
@pytest.mark.parametrize("armies", [POLYHEDRAL, MIGHT], ids=["polyhedral", "might"])
def test_large_text_is_twelve_points_or_more(kitgen, tmp_path, armies):
    parts = "briefing,log,tracker,matchups,reference,tokens"
    assert kitgen("battle", *armies, "--only", parts, "--text-size", "large").exit_code == 0
    assert min(letter.size for page in read_pdf(tmp_path / PDF) for letter in page.letters) > 11.99
    assert faults(tmp_path / PDF) == []


def test_rulings_have_one_mark_with_its_key_and_only_their_list_numbers_them(kitgen, tmp_path):
    kitgen("battle", *POLYHEDRAL, "--only", "reference,tracker")
    front, back, tracker = (page.text for page in read_pdf(tmp_path / PDF)[-3:])
    for page in (front, tracker):
        assert "Our ruling, not the author’s." in page
        assert re.findall(r"\bR\d|Ours", page) == []
    assert "Failing kills.°" in front
    assert "R12" in back


def test_the_pack_settles_sight_hills_pins_and_bunkers(kitgen, tmp_path):
    army = shipped_folder("rosters") / "goza.yaml"
    kitgen("battle", army, army, "--only", "briefing,reference")
    text = pdf_text(tmp_path / PDF)
    for answer in (
        "Wood. Cover for figures in it. Figures see into and out of it, but not through it.",
        "Hill. It gives no cover",
        "but still holds an objective",
        "Building and bunker. Any figure but a flier goes in, even a tank",
    ):
        assert answer in text
