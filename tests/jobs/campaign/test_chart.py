from pathlib import Path

import pytest
import yaml

from kitgen.core.problems import Problems
from kitgen.jobs.render.campaign_sheet import flowchart
from kitgen.reading.campaign.reader import read_campaign
from tests.jobs.large_games import long_campaign
from tests.pdf_reading import faults, ink, ink_margin, page_texts, read_pdf, squash

GOZA = Path(__file__).parents[2] / "data/release-2/rosters/examples/invasion-of-goza.yaml"
"""A campaign without armies."""
SHORT = """\
sides: [Red, Blue]
battles:
  - {name: Ford, next: {Red: Red rules, Blue: Peace}}
endings: [{name: Red rules, winner: Red}, Peace]
"""


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "output" / "campaign.pdf"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_example_has_its_chart_on_one_page_then_its_battles_and_log(kitgen, pdf, paper):
    result = kitgen("campaign", GOZA, "--paper", paper)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Next battle: Into Haerkalia" in result.stdout
    chart, battles, log = map(squash, page_texts(pdf))
    written = yaml.safe_load(GOZA.read_text(encoding="utf-8"))
    for stage in (*written["battles"], *written["endings"]):
        assert squash(stage["name"]) in chart
        assert squash(stage["notes"]) in battles
    assert "IntoHaerkaliaNEXTBATTLE" in chart
    assert "TheRangersheldthepass" in log
    assert faults(pdf) == []


def test_results_mark_the_path_and_the_next_battle():
    stops = flowchart(read_campaign(GOZA, Problems())).stops
    path = [
        (stop.title, way.label, stops[way.target].title) for stop in stops for way in stop.exits if way.taken
    ]
    assert path == [
        ("Invasion of Goza", "Baronor", "Fall of Khef"),
        ("Fall of Khef", "Collective", "The Gozan Hills"),
        ("The Gozan Hills", "Collective", "Into Haerkalia"),
    ]
    assert [stop.title for stop in stops if stop.current] == ["Into Haerkalia"]


def test_a_finished_campaign_marks_its_ending(kitgen, tmp_path, pdf):
    (tmp_path / "war.yaml").write_text(SHORT + "results: [Ford: draw, Ford: Red]\n")
    assert "The campaign has ended: Red rules" in kitgen("campaign", "war.yaml").stdout
    chart, *_, log = page_texts(pdf)
    assert squash("THE WAR ENDED HERE: Red wins") in squash(chart)
    assert "Played in games 1 and 2" in chart
    assert "NEXT BATTLE" not in chart
    assert squash("The end: A Red rules") in squash(log)


def test_thirty_battles_stay_readable(kitgen, tmp_path, pdf):
    war = long_campaign()
    (tmp_path / "war.yaml").write_text(yaml.safe_dump(war))
    assert kitgen("campaign", "war.yaml").exit_code == 0
    chart = [page for page in read_pdf(pdf) if "→" in page.text]
    assert len(chart) == 2
    assert all(any(squash(battle["name"]) in page.squashed for page in chart) for battle in war["battles"])
    assert min(letter.size for page in chart for letter in page.letters) >= 6.9
    assert sum(page.text.count("→") for page in chart) == sum(len(b["next"]) for b in war["battles"])
    assert faults(pdf) == []
    assert ink_margin(pdf) > 15


def test_it_follows_its_rules_or_the_option(kitgen, tmp_path, pdf):
    club = "name: Club nights\nextends: might\nsuggestions: {victory: Last one standing.}\n"
    (tmp_path / "club.yaml").write_text(club)
    (tmp_path / "war.yaml").write_text(SHORT + "rules: club.yaml\n")
    kitgen("campaign", "war.yaml")
    assert all("Club nights" in page for page in page_texts(pdf))
    assert "Last one standing." in " ".join(page_texts(pdf))
    kitgen("campaign", "war.yaml", "--rules", "polyhedral")
    assert all("Deathzap polyhedral" in page for page in page_texts(pdf))


def test_missing_rules_are_reported_at_their_line(kitgen, tmp_path, pdf):
    (tmp_path / "war.yaml").write_text(SHORT + "rules: gone.yaml\n")
    result = kitgen("campaign", "war.yaml")
    assert result.exit_code == 1
    assert result.stderr.startswith("war.yaml:5: ")
    assert not pdf.exists()


def test_the_ink_saver_takes_under_half_the_ink(kitgen, pdf):
    kitgen("campaign", GOZA)
    in_colour = ink(pdf)
    kitgen("campaign", GOZA, "--ink", "saver")
    assert ink(pdf) < in_colour / 2


def test_the_longest_names_are_printed_whole(kitgen, tmp_path, pdf):
    red, blue = "W" * 60, "The Most Serene and Ancient League of Free Cities and Ports"
    names = [f"{n:02} " + "Mmmmmmmmmm " * 7 for n in range(12)]
    battles = [
        {"name": name, "attacker": red, "next": {red: names[n - 11], blue: names[n // 3], "draw": "End"}}
        for n, name in enumerate(names)
    ]
    (tmp_path / "war.yaml").write_text(
        yaml.safe_dump({"sides": [red, blue], "battles": battles, "endings": ["End"]})
    )
    assert kitgen("campaign", "war.yaml").exit_code == 0
    chart = "".join(page.squashed for page in read_pdf(pdf) if "→" in page.text)
    assert all(squash(name) in chart for name in names)
    assert faults(pdf) == []


def test_replacing_the_chart_of_another_campaign_is_said(kitgen, tmp_path):
    text = "sides: [A, B]\nbattles: [{name: Ford, next: {A: End, B: End}}]\nendings: [End]\n"
    for name in ("north", "south"):
        (tmp_path / f"{name}.yaml").write_text(f"name: {name}\n{text}")
    assert kitgen("campaign", "north.yaml").stderr == kitgen("campaign", "north.yaml").stderr == ""
    assert "replaces the chart of 'north'" in kitgen("campaign", "south.yaml").stderr
