from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from kitgen.core.problems import KitgenError
from kitgen.printing.cards.deck import cards_pdf
from kitgen.printing.images.raster import card_pngs, preview
from kitgen.printing.options import PrintOptions
from tests.printing.decks import HEAD_BLUE, numbered_cards


def test_a_print_shops_upload_has_its_exact_size():
    files = card_pngs(
        numbered_cards(2), PrintOptions(card_size=(63.5 * 72 / 25.4, 88.9 * 72 / 25.4), bleed=9), 300
    )
    assert list(files) == [f"00{n + 1}-unit-00{n}-{side}.png" for n in (0, 1) for side in ("front", "back")]
    assert len(set(files.values())) == 4
    picture = Image.open(BytesIO(files["001-unit-000-front.png"]))
    assert (picture.size, picture.mode, picture.info["Software"]) == ((825, 1125), "RGB", "kitgen")
    assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.1)
    assert picture.getpixel((0, 0)) == HEAD_BLUE


def test_any_unit_name_gives_a_safe_and_distinct_file_name():
    cards = [replace(numbered_cards(1)[0], title=title) for title in ("../../Гвардия: <1>", "???", "???")]
    names = list(card_pngs(cards, PrintOptions(backs="none"), 30))
    assert names == ["001-гвардия-1-front.png", "002-card-front.png", "003-card-front.png"]


def test_a_picture_too_large_for_memory_is_refused():
    with pytest.raises(KitgenError, match="megapixels"):
        card_pngs(numbered_cards(1), PrintOptions(card_size=(1000, 1000)), 1200)


def test_the_preview_is_a_small_jpeg_of_the_first_sheet():
    picture = Image.open(BytesIO(preview(cards_pdf(numbered_cards(1), "Test", PrintOptions()).data)))
    assert (picture.format, picture.size) == ("JPEG", (400, 566))
    assert picture.convert("L").getextrema()[0] < 100
