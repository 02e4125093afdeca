import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from kitgen.core.problems import Invalid
from kitgen.printing.cards.sizes import check_fit, parse_card_size, parse_length, parse_offset
from kitgen.printing.options import MM, PrintOptions


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("poker", (63, 88)), ("US Poker", (63.5, 88.9)), ("tarot", (70, 120)), ("index", (76.2, 127)),
        ("80x120mm", (80, 120)), ("3.5x5in", (88.9, 127)), ("8 cm × 12,5 cm", (80, 125)), ("88X63", (88, 63)),
    ],
)  # fmt: skip
def test_card_sizes(typed, size):
    assert [side / MM for side in parse_card_size(typed)] == approx(size)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("tarrot", "Did you mean tarot"),
        ("80x", "unknown"),
        ("3x5", "too small to read"),
        ("-80x120", "too small"),
        ("80x120in", "limit"),
        ("nanxinf", "unknown"),
    ],
)
def test_a_bad_size_is_refused_with_the_reason(typed, said):
    with pytest.raises(Invalid, match=said):
        parse_card_size(typed)


@pytest.mark.parametrize(
    ("typed", "points"), [("3mm", 3 * MM), ("3", 3 * MM), ("1/8in", 9), ("⅛ in", 9), (".125in", 9), ("0", 0)]
)
def test_lengths(typed, points):
    assert parse_length(typed) == approx(points)


@pytest.mark.parametrize(
    "typed", ["1.5,-2mm", "1.5mm,-2mm", "+1.5, −2 mm", "1.5 -2", "1,5; -2", "0.15,-0.2cm"]
)
def test_offsets(typed):
    assert parse_offset(typed) == approx((1.5 * MM, -2 * MM))


@pytest.mark.parametrize(
    ("parse", "typed"),
    [
        (parse_length, "-1mm"),
        (parse_length, "1/0in"),
        (parse_offset, "2"),
        (parse_offset, "1,2,3"),
        (parse_offset, "11,0"),
    ],
)
def test_bad_lengths_and_offsets_are_refused(parse, typed):
    with pytest.raises(Invalid, match=typed):
        parse(typed)


@given(st.text("0123456789.,/x -min", max_size=12))
def test_any_text_gives_a_size_or_a_refusal(typed):
    try:
        assert min(parse_card_size(typed)) >= 49.9 * MM
    except Invalid as refusal:
        assert refusal.remedy


def test_a_card_that_the_paper_cannot_hold_is_refused_unless_it_has_its_own_page():
    large = (150 * MM, 200 * MM)
    check_fit(PrintOptions(card_size=large))
    check_fit(PrintOptions(card_size=(300 * MM, 300 * MM), one_per_page=True))
    with pytest.raises(Invalid, match="150 x 200 mm and its back beside it does not fit A4"):
        check_fit(PrintOptions(card_size=large, backs="fold"))
    with pytest.raises(Invalid, match="bleed of 30 mm"):
        check_fit(PrintOptions(bleed=30 * MM))
