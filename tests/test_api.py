import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import kitgen as library

GOZA = Path(__file__).parents[1] / "rosters/goza.yaml"


def test_every_public_name_is_documented():
    assert all(getattr(library, name).__doc__ for name in library.__all__)
    assert not hasattr(library, "load_armies")


def test_importing_the_package_imports_nothing_else():
    code = "import sys, kitgen; print([name for name in sys.modules if name.startswith('kitgen')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "['kitgen']"


def test_load():
    (army,) = library.load(GOZA)
    assert (army.roster.name, army.edition.key) == ("Goza", "might")


def test_compute_and_roll_name_their_outcomes_alike():
    odds = library.compute("shoot", "elite", "light")
    assert odds == {"killed": Fraction(3, 8), "survived": Fraction(5, 8)}
    rolled = library.roll("shoot", "elite", "light")
    assert rolled.outcome in odds
    assert library.roll("shoot", "elite", "light", seed=rolled.seed) == rolled


def test_build_writes_the_good_kits_before_it_raises(tmp_path, capsys):
    (kit,) = library.build(GOZA, tmp_path / "one", only="cards", paper="letter").kits
    assert kit.files == [tmp_path / "one/goza/cards.pdf"]
    assert kit.files[0].read_bytes().startswith(b"%PDF")
    with pytest.raises(library.KitgenError, match="no such file"):
        library.build([tmp_path / "gone.yaml", GOZA], tmp_path / "two", only=["cards"])
    assert (tmp_path / "two/goza/cards.pdf").exists()
    assert capsys.readouterr() == ("", "")


def test_bad_input_raises_with_its_place(tmp_path):
    (tmp_path / "bad.yaml").write_text("units:\n  - {name: Scouts, might: lots}")
    with pytest.raises(library.KitgenError) as raised:
        library.load(tmp_path / "bad.yaml")
    assert [problem.place.line for problem in raised.value.problems] == [2]
