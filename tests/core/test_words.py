import pytest

from kitgen.core.words import Vocabulary

KEYS = ["none", "light", "very_heavy", "veteran", "stalker_rifle", "repeater"]
WORDS = Vocabulary("word", KEYS, {"none": ["no armour"], "light": ["light armour"]})


@pytest.mark.parametrize(
    ("typed", "near"),
    [
        ("power armour", None),
        ("flak armour", None),
        ("laser rifle", None),
        ("knight", None),
        ("lihgt", "light"),
        ("ligt armour", "light"),
        ("vetran", "veteran"),
        ("very hevy", "very_heavy"),
        ("stalker", "stalker_rifle"),
        ("repeeter", "repeater"),
    ],
)
def test_only_near_words_are_suggested(typed, near):
    assert WORDS.nearest(typed) == near
