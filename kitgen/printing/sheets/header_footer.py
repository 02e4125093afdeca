"""What stands round a sheet's content: masthead, running head, footer and scale bar."""

from functools import lru_cache

from kitgen.core.appearance.colours import WHITE, text_on
from kitgen.core.document.blocks import Sheet
from kitgen.printing.boxes import Box, Mark, Placed, Poly, rule
from kitgen.printing.drawings.symbols import badge_on
from kitgen.printing.options import INCH, MM
from kitgen.printing.style import FLOOR, HAIRLINE, INK, MUTED, Style
from kitgen.printing.text.lines import shortened, text_box, title_box, words

MARGIN = 11 * MM
HEAD_GAP = 9
FOOT_HEIGHT = 18
FOOT_SIZE = 7.5
PAGE_NUMBER_WIDTH = 50
_TITLES = ((21, 1), (18, 1), (15, 1), (14, 2), (11, 3))
_CREDIT = "An unofficial play aid for the game at deathzap.co.uk"


def ground_of(style: Style) -> tuple[str, str]:
    """The colour of a header, and of the text on it."""
    return (WHITE, INK) if style.saver else (style.band, text_on(style.band))


def _band(style: Style, width: float, height: float, cut: float) -> list[Mark]:
    if style.saver or style.band == WHITE:
        return [rule(0, height - 0.7, width, height - 0.7, style.accent, 1.4)]
    corners = ((0, 0), (width, 0), (width, height - cut), (width - cut, height), (0, height))
    stripe = (
        (width, height - cut * 0.72),
        (width, height - cut * 0.3),
        (width - cut * 0.3, height),
        (width - cut * 0.72, height),
    )
    return [Poly(corners, style.band), Poly(stripe, style.tint)]


def masthead(sheet: Sheet, style: Style, width: float) -> tuple[Box, bool]:
    """Also says whether the title is there in full."""
    ground, colour = ground_of(style)
    left = (0 if style.saver else 12) + (40 if sheet.faction else 0)
    room = width - left - 30
    shown, whole = title_box(sheet.title, style, room, _TITLES, colour)
    height = 21 + max(shown.height, 26)
    kicker = shortened(sheet.kicker.upper(), style, room * 0.9, 8, "bold")
    marks = _band(style, width, height, 18)
    marks += [
        words(left, 15, kicker, style, size=8, weight="bold", colour=colour, tracked=True),
        Placed(left, 16.5, shown),
    ]
    if sheet.faction:
        marks.append(Placed(left - 40, (height - 30) / 2, badge_on(sheet.faction, 30, style, ground)))
    return Box(width, height, marks), whole


def running_head(sheet: Sheet, style: Style, width: float) -> Box:
    colour, left = ground_of(style)[1], 0 if style.saver else 8
    title = shortened(sheet.title, style, width * 0.55, 10.5, "heading")
    kicker = shortened(sheet.kicker.upper(), style, width * 0.3, 7.5, "bold")
    marks = [
        *_band(style, width, 19, 10),
        words(left, 13, title, style, size=10.5, weight="heading", colour=colour),
        words(
            width - 2 * left,
            12.3,
            kicker,
            style,
            size=7.5,
            weight="bold",
            colour=colour,
            align="right",
            tracked=True,
        ),
    ]
    return Box(width, 19, marks)


def footer(sheet: Sheet, style: Style, width: float) -> Box:
    """All but the page number, which each typesetter counts for itself."""
    right = width - PAGE_NUMBER_WIDTH
    other = (
        scale_bar(style) if sheet.true_size else text_box(_CREDIT, style, width, size=FOOT_SIZE, colour=MUTED)
    )
    imprint = shortened(sheet.imprint, style, right - other.width - 12, FOOT_SIZE, "bold")
    marks: list[Mark] = [
        rule(0, 6, width, 6, HAIRLINE),
        words(0, FOOT_HEIGHT - 2.5, imprint, style, size=FOOT_SIZE, weight="bold", colour=MUTED),
        Placed(right - other.width, FOOT_HEIGHT - 0.1 - other.height - 1.4 * sheet.true_size, other),
    ]
    return Box(width, FOOT_HEIGHT, marks)


@lru_cache(maxsize=16)
def scale_bar(style: Style) -> Box:
    text = words(0, 5.6, "Print at 100%. This bar is 2″ (50.8 mm):", style, size=FLOOR + 0.5, colour=INK)
    left = style.fonts.width(text.text, "regular", text.size) + 4
    ticks = (
        rule(left + half * INCH / 2, 3 if half % 2 else 0.5, left + half * INCH / 2, 6, INK)
        for half in range(5)
    )
    return Box(left + 2 * INCH + 0.5, 7, [text, rule(left, 6, left + 2 * INCH, 6, INK, 0.6), *ticks])
