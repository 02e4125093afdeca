import pickle
from pathlib import Path

import pytest

from kitgen.core.problems import KitgenError
from kitgen.jobs.loading.armies import load_armies, load_army
from kitgen.jobs.loading.roster_files import default_paths
from kitgen.jobs.output.folders import folder_name
from tests.roster_writing import written

MIGHT = "units: [{name: A, might: 3}]\n"


def folders(loaded):
    return [army.folder for army in loaded.armies]


def test_a_folder_passes_over_what_is_not_a_roster(tmp_path):
    others = {"~$a.xlsx": "x", ".~lock.a.ods#": "x", "._a.yaml": "x", "notes.txt": "x", "old/b.yaml": MIGHT}
    others |= {"club.yaml": "extends: might", "road.yaml": "scenario: Road", "war.yaml": "battles: []"}
    for name, content in {"A.YML": MIGHT, **others}.items():
        written(tmp_path / name, content)
    loaded = load_armies([tmp_path, tmp_path / "A.YML"])
    assert (folders(loaded), loaded.problems, loaded.failed) == (["A"], [], [])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("club.yaml", "a house-rules file, not a roster"),
        (".", "holds no rosters"),
        ("missing.yaml", "no such file"),
        ("x" * 5000, "cannot be read|no such file"),
    ],
    ids=["rules", "folder", "missing", "long"],
)
def test_a_path_without_a_roster(tmp_path, typed, words):
    written(tmp_path / "club.yaml", "extends: might")
    with pytest.raises(KitgenError, match=words):
        load_army(tmp_path / typed)


@pytest.mark.parametrize("fault", ["many", "#REF!", "1,stray"])
def test_one_bad_roster_does_not_stop_the_others(tmp_path, fault):
    path = written(tmp_path / "club.csv", f"faction,name,might\nRed,A,1\nBlue,B,{fault}\nGreen,C,1\n")
    loaded = load_armies([path])
    assert (folders(loaded), loaded.failed) == (["club-Red", "club-Green"], [f"{path}:Blue"])
    picked = load_armies([f"{path}:green"])
    assert (folders(picked), picked.problems) == (["club-Green"], [])


def test_one_army_is_picked_by_name(tmp_path):
    path = written(tmp_path / "club.yaml", f"name: 'Red: 1'\n{MIGHT}---\nname: Blue\n{MIGHT}")
    assert load_army(f"{path}:Red: 1").roster.name == "Red: 1"
    with pytest.raises(KitgenError, match=r"holds 2 rosters.*club\.yaml:Blue"):
        load_army(path)
    with pytest.raises(KitgenError, match="It holds 'Red: 1' and 'Blue'"):
        load_army(f"{path}:Green")


def test_two_rosters_never_share_a_folder(tmp_path):
    paths = [written(tmp_path / name, MIGHT) for name in ("one/Army.yaml", "two/army.yaml", "other.yaml")]
    loaded = load_armies(paths)
    assert (folders(loaded), len(loaded.failed)) == (["other"], 2)
    assert "would share the folder" in loaded.problems[0].cause


@pytest.mark.parametrize(
    ("stem", "name", "folder"),
    [
        ("club", "Ælfs of Ярь", "club-Ælfs of Ярь"),
        ("club", "../../x", "club-____x"),
        ("club", 'a\\b:c*?"<>|\x1b. ', "club-a_b_c_______"),
        ("CON", None, "CON_"),
        ("nul.txt", None, "nul_.txt"),
        ("Conscripts", None, "Conscripts"),
        ("index.html", None, "index_html"),
        (".", None, "roster"),
    ],
)
def test_folder_names_are_harmless(stem, name, folder):
    assert folder_name(stem, name) == folder


def test_long_folder_names_are_cut_but_stay_apart():
    first, second = (folder_name("club", "Я" * 300 + end) for end in "12")
    assert first != second
    assert len(first.encode()) <= 100


def test_the_edition_shows_in_the_fields(tmp_path):
    squad = written(tmp_path / "a.yaml", "units: [{name: A, figures: [{name: B, Might: 3}]}]")
    assert load_army(squad).edition.key == "might"
    both = written(tmp_path / "b.csv", "name,tier,armour,might\nA,d8,d6,3")
    assert load_army(both).edition.key == "polyhedral"
    assert load_army(both, "might").roster.units[0].figures[0].stats["might"] == 3


def test_rules_are_loaded_once_and_everything_tried_is_watched(tmp_path):
    rules = written(tmp_path / "club.yaml", "extends: might")
    for name in "ab":
        written(tmp_path / f"{name}.yaml", f"rules: club.yaml\n{MIGHT}")
    written(tmp_path / "c.yaml", f"emblem: flag.png\n{MIGHT}")
    loaded = load_armies([tmp_path])
    assert loaded.armies[0].edition is loaded.armies[1].edition
    assert {rules, tmp_path / "c.yaml", (tmp_path / "flag.png").resolve()} <= loaded.touched


def test_the_samples_are_the_default_and_can_be_sent_to_a_worker(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    loaded = load_armies(default_paths())
    assert "goza" in folders(loaded)
    assert not loaded.problems
    assert [a.roster for a in pickle.loads(pickle.dumps(loaded.armies))] == [a.roster for a in loaded.armies]
    Path("rosters").mkdir()
    assert default_paths() == [Path("rosters")]


def test_a_yaml_fault_spoils_only_its_own_roster(tmp_path):
    rosters = "---\n".join(f"name: {name}\n{MIGHT}" for name in ("Red", "!Kung Blue", "Green"))
    assert folders(load_armies([written(tmp_path / "club.yaml", rosters)])) == ["club-Red", "club-Green"]
