import pickle
from dataclasses import field, replace

from kitgen.core.records import record


@record(slots=True)
class Die:
    sides: int
    place: str = field(default="", compare=False, repr=False)


@record
class Coin:
    sides: int
    faces: dict = field(default_factory=dict, hash=False)


@record(eq=False)
class Sheet:
    title: str


def test_records_are_equal_by_kind_and_compared_fields():
    assert Die(6, "here") == Die(6, "there") == pickle.loads(pickle.dumps(Die(6)))
    assert len({Die(6, "here"), Die(6, "there"), Die(8), Coin(6)}) == 3
    assert replace(Die(6), sides=8) == Die(8) != Die(6)


def test_a_field_may_be_compared_without_being_hashed():
    assert len({Coin(2, {1: "heads"}), Coin(2, {1: "heads"}), Coin(2, {1: "tails"})}) == 2


def test_without_eq_only_a_record_itself_is_equal_to_it():
    sheet = Sheet("Odds")
    assert len({sheet, sheet, Sheet("Odds")}) == 2


def test_a_record_spells_itself_as_a_dataclass_does():
    assert repr(Die(6, "here")) == "Die(sides=6)"
