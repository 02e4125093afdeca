"""Making up a scenario on the Battle screen, and what "Another" may replace."""

import pytest

from kitgen.jobs.scenarios.making import Effort
from tests.editing import Editor, Tab
from tests.jobs.test_links import SITE

GOZA = "name: Goza\nunits:\n- {name: Militia, count: 3, might: 5}\n- {name: Tank, might: 20}\n"
ARMIES = ["goza.yaml", "raiders.yaml"]
MADE_BY_HAND = {"goza.yaml", "raiders.yaml", "third.yaml"}


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr("kitgen.web.engine.scenarios.making.EFFORT", Effort(trials=1, checks=0))
    return Tab("one", Editor({name: GOZA.replace("Goza", name[:-5].title()) for name in MADE_BY_HAND}))


def make(tab, seed, *, armies=ARMIES, play=False, **more):
    progress = tab("scenario.make.start", armies=armies, seed=seed, table="24x24", **more)
    while play and not progress["done"]:
        progress = tab("scenario.make.step", job=progress["job"])
    return tab("scenario.make.save", job=progress["job"])["file"]


def scenarios(tab):
    return {name for name in tab.workspace.files if name[0] != "."} - MADE_BY_HAND


def words(blocks):
    return " ".join(run["text"] for block in blocks for run in block.get("text", ()))


def test_a_scenario_comes_with_its_map_its_briefing_and_a_trial_that_knows_what_it_was_made_from(tab):
    file = make(tab, 1, play=True, mission="raid")
    check = tab("battle.check", armies=ARMIES, scenario=file)
    trial, briefing = check["trial"], check["briefing"]
    assert "Mission: Raid" in tab.text(file) and briefing["map"].startswith("<svg")
    assert all(word in words(briefing["terms"]) for word in ("Goza", "Raiders", "Victory", "Set-up"))
    assert "From 20 trial games" in trial["lines"][0] and "Goza against Raiders" in trial["about"]
    assert trial["made_from"] == check["made_from"]
    for changed in (file, "goza.yaml"):
        before = tab.workspace.read(changed)
        tab.workspace.write(changed, before.replace(b"count: 3", b"count: 4").replace(b"story:", b"story: A"))
        assert tab("battle.check", armies=ARMIES, scenario=file)["made_from"] != trial["made_from"]
        tab.workspace.write(changed, before)


def test_nothing_is_written_before_the_save_and_a_stopped_one_says_that_it_is_untested(tab):
    job = tab("scenario.make.start", armies=ARMIES)["job"]
    assert not scenarios(tab) and tab.refusal("balance.step", job=job)[0] == "missing"
    file = tab("scenario.make.save", job=job)["file"]
    assert "untested" in tab("battle.check", armies=ARMIES, scenario=file)["trial"]["verdict"]


def test_one_that_is_stopped_after_a_round_is_the_most_even_so_far(tab, monkeypatch):
    monkeypatch.setattr("kitgen.web.engine.scenarios.making.EFFORT", Effort(checks=0))
    monkeypatch.setattr("kitgen.web.engine.play.stepping.STEP_SECONDS", 0)
    progress = tab("scenario.make.start", armies=ARMIES, seed=1, table="24x24")
    while not progress["tried"]:
        progress = tab("scenario.make.step", job=progress["job"])
    file = tab("scenario.make.save", job=progress["job"])["file"]
    trial = tab("battle.check", armies=ARMIES, scenario=file)["trial"]
    assert not progress["done"] and "probably" not in trial["verdict"]
    assert trial["lines"][0].startswith("From 20 trial games, Goza should score about")


@pytest.mark.parametrize(
    ("wish", "message"),
    [({"mission": "picnic"}, "picnic"), ({"table": "9x9"}, "too small"), ({"terrain": "3 wods"}, "wods")],
)
def test_a_wish_that_cannot_be_met_is_refused(tab, wish, message):
    assert message in tab.refusal("scenario.make.start", armies=ARMIES, **wish)[1] and not scenarios(tab)


def test_an_army_can_meet_itself(tab):
    twice = ["goza.yaml"] * 2
    assert tab("battle.check", armies=twice, scenario=make(tab, 1, armies=twice, mission="raid"))["ok"]


def test_another_leaves_no_rejects_and_undo_brings_the_last_one_back(tab):
    first = make(tab, 1)
    text, second = tab.text(first), make(tab, 2)
    assert scenarios(tab) == {second} and tab("home")["deleted"] == []
    tab("undo")
    assert scenarios(tab) == {first} and tab.text(first) == text
    assert second in tab("home")["scenarios"][0]["stands_for"]


USES = {
    "kept": lambda tab, file: tab("scenario.keep", file=file),
    "edited": lambda tab, file: tab.workspace.write(file, tab.workspace.read(file) + b"# Mine.\n"),
    "shared": lambda tab, file: tab("link.make", scenario=file, here=SITE),
    "downloaded": lambda tab, file: tab("scenario.download", file=file),
    "printed": lambda tab, file: tab("print.battle", armies=ARMIES, scenario=file, pieces=["tracker"]),
    "restored": lambda tab, file: [tab(verb, file=file) for verb in ("scenario.delete", "restore")],
    "in a campaign": lambda tab, file: tab.workspace.write(
        "war.yaml", f"campaign: War\nbattles: [{{name: A, scenario: {file}}}]".encode()
    ),
    "forgotten": lambda tab, file: tab.workspace.write(".kitgen/made-up.json", b"{"),
}


@pytest.mark.parametrize("use", USES)
def test_another_never_replaces_one_that_was_put_to_use(tab, use):
    first = make(tab, 1)
    USES[use](tab, first)
    assert {make(tab, 2, scenario=first), first} == scenarios(tab) - {"war.yaml"}


def test_the_scenario_of_other_armies_stays_unless_it_is_on_show(tab):
    others = ["goza.yaml", "third.yaml"]
    first, second = make(tab, 1), make(tab, 2, armies=others)
    assert scenarios(tab) == {first, second}
    assert {make(tab, 3, armies=others, scenario=first)} == scenarios(tab)


def test_an_open_battle_has_the_suggested_table(tab):
    briefing = tab("battle.check", armies=ARMIES)["briefing"]
    assert briefing["map"].startswith("<svg") and "Our suggestion" in words(briefing["terrain"])


def test_a_briefing_words_its_twists_in_the_players_measure_and_has_a_key_that_fits_a_phone(tab):
    table = "map: {size: [24, 24], terrain: [{kind: wood, at: [8, 8], size: [4, 4]}]}"
    tab.workspace.write(
        "dark.yaml", f"scenario: Dark\nspecial_rules: {{Night: {{sight: 18}}}}\n{table}".encode()
    )
    briefing = tab("battle.check", armies=ARMIES, scenario="dark.yaml", measure="cm")["briefing"]
    assert "45" in words(briefing["terms"]).partition("Night")[2]
    (key,) = (block for block in briefing["terrain"] if block["kind"] == "table")
    rows = [["".join(run["text"] for run in cell) for cell in row["cells"]] for row in key["rows"]]
    assert (rows[0], len(rows)) == (["A", "Wood", "20", "20", "10 × 10"], 3)
