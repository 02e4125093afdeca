import pytest
from pytest import approx

from kitgen.printing.options import MM, PrintOptions
from kitgen.printing.sheets.calibration import calibration_pdf
from tests.pdf_reading import faults, page_texts, read_pdf, render

EXAMPLE = "kitgen build --back-offset=1.5,-2mm"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_scales_read_the_offset_that_would_put_the_back_behind_the_cross(paper):
    printed = calibration_pdf(PrintOptions(paper), EXAMPLE)
    front, back = read_pdf(printed.data)
    x, y = front.width / 2, front.height / 2
    picture = render(printed.data, scale=4).convert("L")
    for spot in ((x, y - 30 * MM), (x - 30 * MM, y)):
        assert picture.getpixel((int(4 * spot[0]), int(4 * spot[1]))) < 100
    for drift, label in ((-8, "−8"), (0, "0"), (4, "4")):
        assert back.text_in(x + drift * MM - 5, y - 38 * MM, 10, 8 * MM) == label
        assert back.text_in(x - 42 * MM, y + drift * MM - 4, 12 * MM, 8) == label
    assert faults(printed.data) == []


def test_the_rulers_are_true():
    front = read_pdf(calibration_pdf(PrintOptions(), EXAMPLE).data)[0]
    metric, imperial = front.find("0123456789"), front.letters[front.squashed.rindex("0123456") :]
    assert metric[8].centre[0] - metric[0].centre[0] == approx(80 * MM, abs=0.2)
    assert imperial[6].centre[0] - imperial[0].centre[0] == approx(6 * 72, abs=0.2)


def test_the_sheet_follows_the_users_settings():
    front, back = page_texts(
        calibration_pdf(PrintOptions(backs="duplex-short", back_offset=(1.5 * MM, -MM)), EXAMPLE).data
    )
    assert "short edge" in front
    assert "(1.5,-1mm)" in back
