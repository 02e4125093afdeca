"""Draws what stands round a sheet's content: the masthead, running head and footer."""

from kitgen.core.appearance.colours import WHITE, text_colour_on
from kitgen.core.document.blocks import Sheet
from kitgen.printing.art.patterns import pattern
from kitgen.printing.boxes import Box, Mark, Placed, Poly, Rect, rule
from kitgen.printing.drawings.scale_bar import scale_bar
from kitgen.printing.drawings.symbols import badge_on
from kitgen.printing.options import MM
from kitgen.printing.style import HAIRLINE, MUTED, Style, header_colours, pattern_colour
from kitgen.printing.text.lines import ellipsized, text_run, title_box

MARGIN = 11 * MM
HEAD_GAP = 9
FOOT_HEIGHT = 19
_FOOT_TYPE_SIZE = 7.5
_TITLE_SIZES = ((24, 1), (21, 1), (18, 1), (15, 1), (14, 2), (11, 3))
_PLAIN_PATTERN = "stripes"
_RUNNING_HEIGHT = 22
_PAGE_COUNT_EMS = 3.2


def header_background(sheet: Sheet, style: Style, width: float, height: float, cut: float) -> list[Mark]:
    """Draw a header's background: the faction's colour and pattern, with a corner cut off by `cut`."""
    if style.saver or style.band == WHITE:
        return [rule(0, height - 0.7, width, height - 0.7, style.accent, 1.4)]
    name = sheet.faction.pattern if sheet.faction else _PLAIN_PATTERN
    faint = pattern_colour(style, 0.11)
    corner = ((width + 0.3, height - cut), (width + 0.3, height + 0.3), (width - cut, height + 0.3))
    stripe = (
        (width, height - cut * 0.72),
        (width, height - cut * 0.3),
        (width - cut * 0.3, height),
        (width - cut * 0.72, height),
    )
    return [
        Rect(0, 0, width, height, style.band),
        Placed(0, 0, pattern(name, width, height, faint, style.band)),
        Poly(corner, WHITE),
        Poly(stripe, style.tint),
    ]


def masthead(sheet: Sheet, style: Style, width: float) -> tuple[Box, bool]:
    """Draw the first page's header, and say whether the title is there in full."""
    ground, colour = header_colours(style)
    left = (0 if style.saver else 12) + (42 if sheet.faction else 0)
    room, size = width - left - 24, max(8.5, style.least)
    title_lines, is_whole = title_box(sheet.title, style, room, _TITLE_SIZES, colour)
    height = 13 + size + max(title_lines.height, 28.5)
    kicker = ellipsized(sheet.kicker.upper(), style, room * 0.75, size, "bold")
    marks = header_background(sheet, style, width, height, 18)
    marks += [
        text_run(left, 7 + size, kicker, style, size=size, weight="bold", colour=colour, tracked=True),
        Placed(left, 8.5 + size + max(0, 28.5 - title_lines.height) / 2, title_lines),
    ]
    if sheet.faction:
        marks.append(Placed(left - 42, (height - 32) / 2, badge_on(sheet.faction, 32, style, ground)))
    return Box(width, height, marks), is_whole


def running_head(sheet: Sheet, style: Style, width: float) -> Box:
    """Draw the lower header of every page after the first."""
    colour, left, size = header_colours(style)[1], 0 if style.saver else 12, max(8, style.least)
    kicker = ellipsized(sheet.kicker.rpartition(" · ")[2].upper(), style, width * 0.35, size, "bold")
    right = width - 24 - size * _PAGE_COUNT_EMS
    room = right - left - 1.1 * style.fonts.width(kicker, "bold", size) - 12
    title = ellipsized(sheet.title, style, room, 12, "heading")
    marks = [
        *header_background(sheet, style, width, _RUNNING_HEIGHT, 10),
        text_run(left, 15, title, style, size=12, weight="heading", colour=colour),
        text_run(
            right, 15, kicker, style, size=size, weight="bold", colour=colour, align="right", tracked=True
        ),
    ]
    return Box(width, _RUNNING_HEIGHT, marks)


def page_number(page: int, pages: int, style: Style, width: float) -> Mark:
    """Set "2 of 3" for a page's header. The foot is kept for the page numbers of a joined file."""
    size, text = max(8, style.least), f"{page + 1} of {pages}"
    y, colour = 15 if page else 7 + max(8.5, style.least), header_colours(style)[1]
    right = width if style.saver else width - 12
    return text_run(right, y, text, style, size=size, colour=colour, align="right")


def credit_line(sheet: Sheet, *, short: bool) -> str:
    """Return the line at a page's foot that credits the author's game."""
    if sheet.standalone:
        return "Based on Deathzap" if short else "Based on Deathzap, at deathzap.co.uk"
    return "Unofficial · deathzap.co.uk" if short else "An unofficial play aid for the game at deathzap.co.uk"


def footer(sheet: Sheet, style: Style, width: float) -> Box:
    """Draw a page's foot: the imprint, and the credit or the scale bar.

    It is left white where it holds the scale bar.
    """
    plain = style.saver or sheet.true_size or style.band == WHITE
    colour, inset = (MUTED, 0) if plain else (text_colour_on(style.band), 8)
    size, top = max(_FOOT_TYPE_SIZE, style.least), FOOT_HEIGHT - 14
    baseline = top + 7 + size * 0.33
    marks: list[Mark] = [rule(0, top, width, top, HAIRLINE) if plain else Rect(0, top, width, 14, style.band)]
    if sheet.true_size:
        bar = scale_bar(style)
        marks.append(Placed(width - bar.width, baseline - 5.6, bar))
        taken = bar.width
    else:
        credit = credit_line(sheet, short=size > _FOOT_TYPE_SIZE)
        marks.append(
            text_run(width - inset, baseline, credit, style, size=size, colour=colour, align="right")
        )
        taken = style.fonts.width(credit, "regular", size)
    imprint = ellipsized(sheet.imprint, style, width - 2 * inset - taken - 10, size, "bold")
    marks.append(text_run(inset, baseline, imprint, style, size=size, weight="bold", colour=colour))
    return Box(width, FOOT_HEIGHT, marks)
