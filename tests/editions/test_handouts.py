"""What a newcomer must be told, and who is said to have decided it."""

import pytest

from tests.house_rules import edition_of
from tests.pdf_reading import squash
from tests.printing.sheets.test_typeset import texts_in


def words(edition, **changes):
    return "".join(texts_in(edition_of({"extends": edition, **changes}).content().handout().blocks))


@pytest.mark.parametrize(
    ("edition", "sentence"),
    [
        ("polyhedral", "Declare it before any of them moves"),
        ("polyhedral", "a figure shot from outside saves on 2+"),
        ("polyhedral", "then saves on 4+. This replaces the weapon’s own number."),
        ("polyhedral", "Both figures in it save on 4+, not on the weapon’s 6+."),
        ("polyhedral", "Morale. There is none"),
        ("might", "Pick any enemy that the figure can see, at any range.°"),
        ("might", "a weapon is only a name"),
        ("might", "A pinned figure cannot move, shoot or fight."),
        ("might", "Double or more 1–6 5 More 7–11 4 Equal"),
        ("might", "Double or more +5 2+ More +4 3+"),
        ("might", "kitgen suggests a cost"),
    ],
)
def test_the_handout_says(edition, sentence):
    assert squash(sentence) in words(edition)


@pytest.mark.parametrize(
    ("edition", "changes", "ours"),
    [
        ("polyhedral", {"rulings": {"cover": "Half hidden."}}, "terrain partly hides"),
        ("polyhedral", {"rulings": {"bunkers": "No shots."}}, "everyone in it saves"),
        ("polyhedral", {"rulings": {"roll_off": "Youngest first."}}, "the higher moves first"),
        ("might", {"rulings": {"range": "24 inches."}}, "at any range"),
        ("might", {"suggestions": {"activation": "Pins halve moves."}}, "A pinned figure cannot move"),
    ],
)
def test_what_the_house_replaced_is_no_longer_taught(edition, changes, ours):
    assert squash(ours) in words(edition)
    assert squash(ours) not in words(edition, **changes)
