import pytest

from kitgen.core.problems import KitgenError, Problems
from kitgen.reading.scenario import read_scenario


@pytest.fixture
def read(tmp_path):
    def run(text):
        (tmp_path / "s.yaml").write_text(text, encoding="utf-8")
        return read_scenario(tmp_path / "s.yaml", Problems())

    return run


def test_a_title_is_enough(read):
    scenario = read("scenario: Dusk\n")
    assert (scenario.title.text, scenario.turns, scenario.objectives) == ("Dusk", None, ())


@pytest.mark.parametrize(
    ("typed", "clauses"),
    [
        ("Hold the ford.", [("", "Hold the ford.")]),
        ("[Hold., Win.]", [("", "Hold."), ("", "Win.")]),
        ("{Red: Hold., Blue: [Cross., Win.]}", [("Red", "Hold."), ("Blue", "Cross. Win.")]),
        ("\n  - Red: Hold.\n  - Survive.", [("Red", "Hold."), ("", "Survive.")]),
    ],
)
def test_objectives_may_be_a_text_a_list_or_named(read, typed, clauses):
    objectives = read(f"scenario: Dusk\nobjectives: {typed}\n").objectives
    assert [(clause.name, clause.text) for clause in objectives] == clauses


def test_other_spellings_of_the_keys(read):
    scenario = read("scenario: Dusk\nTurn limit: 8\nset-up: Anywhere.\nspecial rules: {Fog: No shooting.}\n")
    assert (scenario.turns, scenario.set_up[0].text, scenario.special_rules[0].name) == (
        8,
        "Anywhere.",
        "Fog",
    )


def test_every_fault_is_reported_with_its_line(read):
    with pytest.raises(KitgenError) as caught:
        read("scenario: Dusk\nturns: 31\nobjectivs: Win.\nspecial_rules:\n  Fog: {range: 6}\n")
    turns, key, nested = caught.value.problems
    assert (turns.place.line, key.place.line, nested.place.line) == (2, 3, 5)
    assert "limit of 30" in turns.cause
    assert "Did you mean objectives?" in key.remedy


def test_another_kind_of_file_is_refused(read):
    with pytest.raises(KitgenError, match="not a scenario file"):
        read("units: []\n")
