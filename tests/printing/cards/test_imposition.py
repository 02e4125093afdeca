import pytest

from kitgen.printing.cards.imposition import plan_grid
from kitgen.printing.cards.sizes import parse_card_size
from kitgen.printing.options import MM, PrintOptions


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "backs", "capacity", "turned"),
    [
        ("poker", "duplex", 9, False),
        ("us-poker", "duplex", 9, False),
        ("tarot", "duplex", 4, False),
        ("index", "duplex", 4, False),
        ("poker", "fold", 4, True),
        ("88x63mm", "duplex", 9, True),
        ("130x180mm", "none", 2, True),
    ],
)
def test_the_direction_that_takes_fewest_sheets_is_chosen(paper, size, backs, capacity, turned):
    grid = plan_grid(PrintOptions(paper, card_size=parse_card_size(size), backs=backs))
    assert (grid.capacity, grid.turned) == (capacity, turned)


@pytest.mark.parametrize("bleed", [0, 3 * MM])
def test_neighbours_share_a_cut_unless_they_bleed(bleed):
    grid = plan_grid(PrintOptions(bleed=bleed))
    first, second = grid.front(0), grid.front(1)
    assert second.x - first.x - first.width == pytest.approx(2 * bleed)
