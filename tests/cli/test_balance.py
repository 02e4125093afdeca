import json
from pathlib import Path

import pytest

import kitgen as library
from tests.pdf_reading import pdf_text

FEW = ("--games", 10, "--seed", 3, "--no-advice")


def army(file, name, might, count=3):
    Path(file).parent.mkdir(exist_ok=True)
    units = [{"name": f"{name} Line", "count": count, "might": might}]
    Path(file).write_text(json.dumps({"name": name, "units": units}))
    return file


def text_of(path):
    return " ".join(pdf_text(Path(path)).split())


def test_it_answers_in_words_and_writes_nothing(kitgen):
    result = kitgen("balance", army("a.json", "Red", 20, 6), army("b.json", "Blue", 5), *FEW)
    for words in ("Red is the overwhelming favourite", "Seed: 3", "Blue Line", "Assumptions:"):
        assert words in result.stdout
    assert "Playing games 10/10" in result.stderr
    assert sorted(path.name for path in Path().iterdir()) == ["a.json", "b.json"]


def test_json_the_library_and_the_pdf_agree(kitgen):
    pair = army("a.json", "Red", 10), army("b.json", "Red", 12)
    answer = json.loads(kitgen("balance", *pair, *FEW, "--json", "-o", "out").stdout)
    assert answer == library.balance(*pair, games=10, seed=3, advice=False, output="again").as_json()
    assert answer["first_wins"] + answer["second_wins"] + answer["draws"] == answer["games"] == 10
    text = text_of("out/balance.pdf")
    for words in (
        "Red 1 against Red 2",
        answer["verdict"][:-1],
        "Deployment",
        "Turn 1",
        answer["typical_seed"],
    ):
        assert words in text
    assert text == text_of("again/balance.pdf")


def test_a_folder_is_every_army_against_every_other_of_its_rules(kitgen):
    for file, name, might, count in (("a", "Red", 20, 8), ("b", "Red", 10, 4), ("c", "Blue", 4, 1)):
        army(f"club/{file}.json", name, might, count)
    Path("club/d.yaml").write_text("units: [{name: Odd, tier: hero, armour: light}]")
    result = kitgen("balance", "club", *FEW, "--json", "-o", "out")
    league = json.loads(result.stdout)
    assert [one["name"] for one in league["armies"]] == ["Red (a)", "Red (b)", "Blue"]
    assert len(league["pairings"]) == 3
    assert "no other army follows the rules of d" in result.stderr
    assert "Red (b)" in text_of("out/balance.pdf")
    assert "Fair pairings" in kitgen("balance", "club", *FEW).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a.json"], "a game takes two armies"),
        (["a.json", "horde.json"], "limit of 200"),
        (["a.json", "absent.json"], "absent.json"),
        (["many"], "limit of 20 "),
    ],
)
def test_what_cannot_be_played_is_refused_at_once(kitgen, arguments, words):
    army("a.json", "Red", 10)
    army("horde.json", "Horde", 5, 201)
    for number in range(21):
        army(f"many/{number}.json", f"Army {number}", 10)
    result = kitgen("balance", *arguments)
    assert (result.exit_code, result.stdout, words in result.stderr) == (1, "", True)
    assert "Playing" not in result.stderr


def test_the_answer_is_not_lost_with_a_folder_that_cannot_be_written(kitgen):
    result = kitgen("balance", army("a.json", "Red", 10), "a.json", *FEW, "-o", "a.json")
    assert (result.exit_code, "Of 10 games" in result.stdout) == (1, True)
