import pytest

from kitgen.printing.cards.back_offset import overruns
from kitgen.printing.cards.deck import cards_pdf
from kitgen.printing.cards.imposition import plan_grid
from kitgen.printing.options import DEAD_MARGIN, MM, PrintOptions
from tests.pdf_reading import ink_margin
from tests.printing.decks import numbered_cards


@pytest.mark.parametrize(
    ("offset", "more", "edges"),
    [
        ((0, 0), {}, []),
        ((0, -2), {}, []),
        ((0, -4), {}, ["top"]),
        ((0, 4), {}, []),
        ((0, 4), {"backs": "duplex-short"}, ["bottom"]),
        ((0, -4), {"saver": True}, []),
        ((10, -5), {"backs": "manual"}, ["top", "right"]),
        ((-10, 0), {"card_size": (88 * MM, 63 * MM), "bleed": 0}, ["left"]),
        ((0, -4), {"card_size": (88 * MM, 63 * MM)}, ["top"]),
        ((-10, 0), {"bleed": 3 * MM}, ["left"]),
    ],
)
def test_what_is_foretold_is_what_is_printed(offset, more, edges):
    options = PrintOptions("letter", back_offset=(offset[0] * MM, offset[1] * MM), **more)
    found = overruns(options)
    assert [overrun.edge for overrun in found] == edges
    margin = ink_margin(cards_pdf(numbered_cards(plan_grid(options).capacity), "Test", options).data, 1)
    deepest = max((overrun.depth for overrun in found), default=0)
    assert max(0, DEAD_MARGIN - margin) == pytest.approx(deepest, abs=0.6)


@pytest.mark.parametrize("more", [{"backs": "fold"}, {"backs": "none"}, {"one_per_page": True}])
def test_an_offset_that_moves_nothing_is_harmless(more):
    assert overruns(PrintOptions(back_offset=(10 * MM, 10 * MM), **more)) == []


def test_build_and_battle_warn_but_only_of_cards(kitgen, tmp_path):
    (tmp_path / "a.yaml").write_text("units: [{name: Guard, tier: elite, armour: light}]")
    (tmp_path / "kitgen.toml").write_text('typesetter = "reportlab"\nback-offset = "8,0"')
    for command in (("build", "a.yaml"), ("battle", "a.yaml", "a.yaml")):
        result = kitgen(*command, "--only", "cards")
        assert result.exit_code == 0
        assert "kitgen.toml:2: warning: this offset" in result.stderr
        assert "by 2.5 mm at the right" in " ".join(result.stderr.split())
    assert "offset" not in kitgen("build", "a.yaml", "--only", "tokens").stderr
