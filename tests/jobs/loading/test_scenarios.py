"""What is said of a scenario once its rules and armies are known: warnings, and its twists in words."""

from pathlib import Path

import pytest

from kitgen.core.measure import CENTIMETRES, measuring
from kitgen.core.play.twist_words import twist_in_words
from kitgen.core.play.twists import Twist
from kitgen.core.problems import KitgenError, Problems
from kitgen.jobs.analysis.games import load_match
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.reading.scenario import read_scenario
from tests.pdf_reading import read_pdf, squash

MARKER = "markers: [{name: Well, at: [18, 18]}]"
KEEP = "{kind: building, at: [12, 12], size: [12, 12]}"


@pytest.fixture(autouse=True)
def armies(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, units in (("Red", 6), ("Blue", 3)):
        text = (
            f"name: {name}\nunits: [{{name: Line, count: 4, copies: {units}, tier: regular, armour: light}}]"
        )
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")
    return "Red.yaml", "Blue.yaml"


def written(text):
    Path("s.yaml").write_text(f"scenario: S\n{text}", encoding="utf-8")
    return Path("s.yaml")


def table(*pieces, more=""):
    return f"map: {{size: [36, 36], terrain: [{', '.join(pieces)}], {more}}}"


def cliff(x, y, width, depth):
    return f"{{kind: cliff, at: [{x}, {y}], size: [{width}, {depth}]}}"


def warnings(text, edition="polyhedral"):
    problems = Problems()
    scenario_under_rules(read_scenario(written(text), problems), load_rules(edition).rules, problems)
    assert all(one.severity == "warning" and one.remedy and one.place.line for one in problems)
    return [problem.cause for problem in problems]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (table(more="goal: {edge: west}"), "the goal overlaps the attacker's own zone"),
        (table("{kind: house, at: [0, 30], size: [36, 6]}"), "buildings fill 100% of the defender's zone"),
        (table(cliff(0, 0, 27, 6)), "impassable ground fills 75% of the attacker's zone"),
        (table(cliff(14, 14, 8, 8), more=MARKER), "figures on the ground cannot reach the objective 'Well'"),
        (table(cliff(0, 9, 36, 1), more=MARKER), "the attacker's figures on the ground cannot reach the obj"),
        (
            table(cliff(0, 9, 18, 1), cliff(18, 10, 18, 1), more=MARKER),
            "the attacker's figures on the ground",
        ),
        (table(KEEP, more=MARKER), "large figures cannot reach the objective 'Well'"),
        (table(KEEP, more="goal: {at: [14, 14], size: [4, 4]}"), "the attacker's large figures cannot reach"),
        (table(cliff(0, 9, 36, 1)) + "\nwin_by: breakthrough", "the attacker's figures on the ground cannot"),
        ("special_rules: {Dusk: {sight: 9, from_turn: 7}}", "'Dusk' waits for turn 7, and the game lasts 6"),
        (
            table() + "\nspecial_rules: {Paved: {road_bonus: 3}}",
            "'Paved' has a road_bonus, and the map has no",
        ),
    ],
)
def test_each_warning(text, cause):
    assert [found[: len(cause)] for found in warnings(text)] == [cause]


@pytest.mark.parametrize(
    ("text", "edition"),
    [
        (table(more="goal: {at: [0, 6], size: [9, 9]}"), "polyhedral"),
        (table(cliff(0, 9, 35, 1), more=MARKER), "polyhedral"),
        (table(cliff(16, 16, 4, 4), more=MARKER), "polyhedral"),
        (table(cliff(0, 9, 36, 1)), "polyhedral"),
        (table(KEEP, more=MARKER), "might"),
        ("turns: 7\nspecial_rules: {Dusk: {sight: 9, from_turn: 7}}", "polyhedral"),
    ],
)
def test_a_near_thing_gets_no_warning(text, edition):
    assert warnings(text, edition) == []


def test_check_battle_and_balance_warn_alike(kitgen, armies):
    scenario, problems = written(table(KEEP, more=MARKER)), Problems()
    load_match(*armies, scenario=scenario, problems=problems)
    (warning,) = problems
    assert str(warning) in kitgen("check", scenario).stderr
    assert str(warning) in kitgen("battle", *armies, "--scenario", scenario, "--only", "log").stderr


def test_impassable_ground_is_no_room_to_deploy_in(kitgen, armies):
    scenario = written("attacker: Red\n" + table(cliff(0, 0, 30, 6)))
    result = kitgen("battle", *armies, "--scenario", scenario)
    assert (result.exit_code, "has room for 18 figures, and Red has 24" in result.stderr) == (1, True)


def test_reserves_too_few_to_make_a_unit(armies):
    problems = Problems()
    load_match(*armies, scenario=written("special_rules: {Late: {reserves: 10%}}"), problems=problems)
    assert [one.cause for one in problems] == ["Blue has 3 units, so 'Late' keeps none in reserve"]


def test_waves_of_reserves_must_leave_a_unit_to_deploy(armies):
    waves = "special_rules: {{Second: {{reserves: {}}}, Third: {{reserves: 1/3, from_turn: 3}}}}"
    assert load_match(*armies, scenario=written(waves.format("1/3"))).problems() == []
    with pytest.raises(KitgenError, match="Blue has 3 units, so after 'Third' none is left to deploy"):
        load_match(*armies, scenario=written(waves.format("half")))


@pytest.mark.parametrize(
    ("twist", "words"),
    [
        (Twist(first_move="defender", from_turn=2), "The defender goes first in turn 2, with no roll-off."),
        (Twist(sight=18), "No figure can see further than 45 cm."),
        (Twist(all_in_cover=True, from_turn=5), "From turn 5, a target in the open counts as in cover."),
        (Twist(road_bonus=2), "A move that stays on roads from start to end may be 5 cm longer. Fliers gain"),
        (Twist(reserves=1 / 3), "Each side keeps a third of its units (to the nearest unit, but never all)"),
    ],
)
def test_effects_in_words_and_in_the_pages_measure(twist, words):
    with measuring(CENTIMETRES):
        assert " ".join(twist_in_words(twist).split()).startswith(words)


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ("attacker: Blue", "Help is near. The defender (Red) keeps 2 of its 6 units off the table."),
        ("", "Help is near. The defender keeps 33% of its units (2 for Red, 1 for Blue) off the table."),
    ],
)
def test_a_twist_is_worded_on_the_briefing_the_reference_and_the_tracker(kitgen, armies, top, words):
    scenario = written(
        f"{top}\nspecial_rules: {{Late: {{text: Help is near, reserves: 33%, side: defender}}}}"
    )
    kitgen("battle", *armies, "--scenario", scenario, "--only", "briefing,reference,tracker")
    pages = [page.squashed for page in read_pdf(Path("output/battle.pdf"))]
    assert sum(squash(words) in page for page in pages) == 3
    assert (squash("The winner chooses to attack or to defend.") in pages[0]) == (not top)


@pytest.mark.parametrize(
    ("rule", "has_roles"),
    [
        ("{sight: 12}", False),
        ("{reserves: half}", False),
        ("{reserves: half, side: attacker}", True),
        ("{first_move: defender}", True),
        ("{sight: 12, text: The attacker has flares.}", True),
    ],
)
def test_only_a_rule_that_could_favour_a_side_gives_the_sides_roles(rule, has_roles):
    assert read_scenario(written(f"special_rules: {{Odd: {rule}}}"), Problems()).has_roles == has_roles
