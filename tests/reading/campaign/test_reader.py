import pytest

from kitgen.core.problems import KitgenError, Problems
from kitgen.reading.campaign.reader import read_campaign

WAR = """\
sides:
  - {name: Red Army, short: Red}
  - Blue
battles:
  - name: Ford
    next:
      Red: Town
      Blue: Peace
  - name: Town
    attacker: Red
    next:
      Red: Conquest
      Blue: Ford
      draw: Peace
endings:
  - {name: Conquest, winner: Red}
  - Peace
"""


@pytest.fixture
def read(tmp_path):
    def run(text, problems=None):
        (tmp_path / "war.yaml").write_text(text, encoding="utf-8")
        return read_campaign(tmp_path / "war.yaml", problems or Problems())

    return run


def test_links_are_read_in_the_order_of_the_sides(read):
    war = read(WAR.replace("Red: Conquest", "red army: CONQUEST"))
    red, blue = war.sides
    assert (war.name, red.short, blue.short) == ("war", "Red", "Blue")
    assert list(war.stages["Town"].links.items()) == [(red, "Conquest"), (None, "Peace"), (blue, "Ford")]
    assert (war.stages["Town"].side, war.stages["Conquest"].side, war.stages["Peace"].side) == (
        red,
        red,
        None,
    )
    assert war.current.name == "Ford"


@pytest.mark.parametrize(
    ("results", "current"),
    [
        ("[Ford: Red]", "Town"),
        ("[Ford: draw]", "Ford"),
        ("[Ford: Red, Town: Blue, Ford: Red, Town: Red]", "Conquest"),
        ("{Ford: Red, Town: Blue, Ford: Blue}", "Peace"),
        ("[{battle: Ford, winner: Red, date: 2026-05-01}, Town: Draw]", "Peace"),
    ],
)
def test_results_follow_the_links_and_their_loops(read, results, current):
    assert read(f"{WAR}results: {results}\n").current.name == current


def test_sides_that_look_alike_are_told_apart(read):
    alike = "colour: red, symbol: star}"
    war = read(
        WAR.replace("short: Red}", f"short: Red, {alike}").replace("- Blue", f"- {{name: Blue, {alike}")
    )
    first, second = (side.faction for side in war.sides)
    assert first.colour != second.colour
    assert first.symbol != second.symbol


LOST = """\
  - {name: Lost, next: {Red: Far, Blue: Peace}}
  - {name: Far, next: {Red: %s, Blue: Peace}}
endings:"""


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Red: Town", "Red: Twon", 7, "'Twon', which is no battle or ending. Did you mean 'Town'?"),
        ("Red: Town", "Red: [Town, Ford]", 7, "a list stands where one value belongs"),
        ("Red: Town", "Redd: Town", 7, "unknown winner 'Redd'"),
        ("      Blue: Peace\n", "", 7, "does not say where a victory for Blue leads"),
        ("Blue: Peace\n", "Blue: Peace\n      blue: Town\n", 9, "'blue' is given twice"),
        ("endings:", LOST % "Ford", 15, "nothing leads to 'Lost'."),
        ("endings:", LOST % "Lost", 15, "nothing leads to 'Lost' from the first battle, 'Ford'"),
        ("  - Peace\n", "  - Peace\n  - Ruin\n", 18, "nothing leads to 'Ruin'"),
        ("  - Peace\n", "  - Peace\n  - town\n", 18, "'town' is used twice (first on line 9)"),
        ("attacker: Red", "attacker: Green", 10, "unknown side 'Green'"),
        ("attacker: Red", "result: Red", 10, "under 'results:'"),
        ("  - Blue\n", "", 2, "two sides, and this has 1"),
        ("  - Blue\n", "  - Red\n", 3, "'Red' is used twice"),
        ("  - Blue\n", "  - Draw\n", 3, "cannot be called 'draw'"),
        ("name: Ford", f"name: {'x' * 81}", 5, "over 80 characters"),
    ],
)
def test_a_fault_is_reported_once_with_its_line(read, old, new, line, words):
    with pytest.raises(KitgenError) as caught:
        read(WAR.replace(old, new))
    (problem,) = caught.value.problems
    assert problem.place.line == line
    assert words in str(problem)
    assert problem.remedy


@pytest.mark.parametrize(
    ("results", "words"),
    [
        (["Town: Red"], "off the path: the campaign opens with 'Ford'"),
        (["Ford: Red", "Ford: Red"], "off the path: the victory of Red Army at 'Ford' leads to 'Town'"),
        (["Ford: draw", "Town: Red"], "off the path: the draw at 'Ford' leads to 'Ford'"),
        (["Ford: Blue", "Town: Red"], "off the path: the campaign has ended with 'Peace'"),
        (["Ford: Blue", "Peace: Red"], "the campaign has ended"),
        (["Ford: Green"], "unknown winner 'Green'"),
        (["Moon: Red"], "unknown battle or ending 'Moon'"),
        (["Ford:"], "has no winner"),
    ],
)
def test_a_wrong_result_is_reported_with_its_line(read, results, words):
    with pytest.raises(KitgenError) as caught:
        read(WAR + "results:\n" + "".join(f"  - {result}\n" for result in results))
    (problem,) = caught.value.problems
    assert problem.place.line == 18 + len(results)
    assert words in problem.cause


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sides: [A, B]\nbattles: []\n", "no battles"),
        ("sides: [A, B]\nbattles:\n", "no battles"),
        ("sides: [A, B]\nbattles: [Ford]\n", "stands where a battle belongs"),
        ("sides: [A, B]\nbattles: [{name: Ford, next: Town}]\n", "does not say where"),
        ("battles: [{name: Ford, next: {A: Ford}}]\n", "has no sides"),
        ("units: []\n", "not a campaign file"),
        (
            "sides: [A, B]\nbattles:\n" + "".join(f"- {{name: B{n}, next: x}}\n" for n in range(201)),
            "limit of 200",
        ),
    ],
    ids=range(7),
)
def test_a_file_of_the_wrong_shape_is_refused(read, text, words):
    with pytest.raises(KitgenError, match=words):
        read(text)


def test_a_war_that_cannot_end_is_a_warning(read):
    problems = Problems()
    read("sides: [A, B]\nbattles:\n  - {name: Ford, next: {A: Ford, B: Ford}}\n", problems)
    assert [(problem.severity, problem.place.line) for problem in problems] == [("warning", 3)]
