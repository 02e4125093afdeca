import pytest

from kitgen.core.play.twists import Twist
from kitgen.core.problems import KitgenError, Problems
from kitgen.reading.scenario import read_scenario


@pytest.fixture
def read(tmp_path):
    def run(*rules, problems=None):
        text = "scenario: Dusk\nspecial_rules:\n" + "".join(f"  {rule}\n" for rule in rules)
        (tmp_path / "s.yaml").write_text(text, encoding="utf-8")
        return read_scenario(tmp_path / "s.yaml", Problems() if problems is None else problems)

    return run


@pytest.mark.parametrize(
    ("typed", "twist"),
    [
        ("{first_move: Attacker}", Twist(first_move="attacker")),
        ("{sight: 45 cm}", Twist(sight=18)),
        ("{all in cover: yes, from turn: 5}", Twist(all_in_cover=True, from_turn=5)),
        ('{road_bonus: 3"}', Twist(road_bonus=3)),
        ("{reserves: 33%, side: defender, from_turn: 3}", Twist(reserves=0.33, side="defender", from_turn=3)),
        ("{reserves: 50, side: both}", Twist(reserves=0.5, from_turn=2)),
        ("{all_in_cover: false}", None),
        ("Only words.", None),
    ],
)
def test_effects(read, typed, twist):
    assert read(f"Odd: {typed}").special_rules[0].twist == twist


@pytest.mark.parametrize("typed", ["1/3", "1 / 3", "⅓", "a third", "One-third", "33.33%"])
def test_shares_as_people_type_them(read, typed):
    assert read(f"Late: {{reserves: {typed}}}").twists[0].reserves == pytest.approx(1 / 3, abs=1e-3)


def test_a_rule_in_a_list_has_its_own_text_beside_its_effects(read):
    (rule,) = read("- Night: {text: No moon., sight: 12}").special_rules
    assert (rule.name, rule.text, rule.twist) == ("Night", "No moon.", Twist(sight=12))


@pytest.mark.parametrize(
    ("typed", "cause", "remedy"),
    [
        ("{sigth: 18}", "unknown key", "Did you mean sight?"),
        ("{sight: 0}", "too small", "from 1"),
        ("{first_move: Reds}", "unknown role", "attacker, defender"),
        ("{reserves: 2}", "number of units", "33%"),
        ("{reserves: 0.5}", "fraction or a percentage", "33%"),
        ("{reserves: 100%}", "no unit to deploy", "33%"),
        ("{reserves: 1/0}", "not a share", "33%"),
        ("{reserves: half, sight: 12}", "other effects begin in turn 1", "rule of their own"),
        ("{sight: 12, side: attacker}", "there are none", "reserves: 33%"),
        ("{text: Rain., from_turn: 3}", "no effect to begin", "first_move"),
        ("{first_move: defender}", "'Dawn' already gives the first move in turn 1", "Keep one"),
        ("{reserves: 3/4}", "with the reserves before these, the defender has no unit", "less than 100%"),
    ],
)
def test_a_fault_has_its_line_and_remedy(read, typed, cause, remedy):
    dawn = "{reserves: 25%, side: defender}" if "reserves" in cause else "{first_move: attacker}"
    with pytest.raises(KitgenError) as caught:
        read(f"Dawn: {dawn}", f"Odd: {typed}")
    (problem,) = caught.value.problems
    assert (problem.place.line, cause in problem.cause, remedy in problem.remedy) == (4, True, True)


@pytest.mark.parametrize(
    ("typed", "causes"),
    [
        ("sight: 18", ["read as a rule's name"]),
        ("Late: {reserves: half, from_turn: 1}", ["miss none of the game"]),
        ("Reserves: A third of the Reds come late.", []),
    ],
)
def test_warnings(read, typed, causes):
    problems = Problems()
    read(typed, problems=problems)
    assert all(cause in problem.cause for cause, problem in zip(causes, problems, strict=True))
