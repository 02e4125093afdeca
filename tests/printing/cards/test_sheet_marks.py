from itertools import product

import pytest

from kitgen.printing.cards.deck import cards_pdf
from kitgen.printing.cards.imposition import plan_grid
from kitgen.printing.options import MM, PrintOptions
from tests.pdf_reading import render
from tests.printing.decks import numbered_cards

SCALE = 5


@pytest.mark.parametrize("bleed", [1.5 * MM, 3 * MM])
def test_with_bleed_every_corner_has_marks_that_show_on_any_colour(bleed):
    options = PrintOptions(bleed=bleed)
    grid = plan_grid(options)
    page = render(cards_pdf(numbered_cards(5), "Test", options).data, scale=SCALE).convert("L")

    def marked(x, y):
        darkest, lightest = page.crop(
            [round(at * SCALE) for at in (x - 0.6, y - 0.6, x + 0.6, y + 0.6)]
        ).getextrema()
        return darkest < 60 and lightest > 220

    for index in range(5):
        left, top, width, height, _ = grid.front(index)
        for (x, across), (y, down) in product(
            ((left, -1), (left + width, 1)), ((top, -1), (top + height, 1))
        ):
            assert marked(x + across * bleed * 0.7, y)
            assert marked(x, y + down * bleed * 0.7)
            assert not marked(x, y)
