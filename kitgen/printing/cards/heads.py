"""The coloured head of a card, with its name, badge and photo."""

from dataclasses import dataclass
from functools import lru_cache

from kitgen.core.appearance.colours import WHITE
from kitgen.core.document.blocks import Card
from kitgen.printing.boxes import Box, Mark, Photo, Placed, Poly, Rect, rule
from kitgen.printing.drawings.symbols import badge_on
from kitgen.printing.sheets.header_footer import ground_of
from kitgen.printing.style import FLOOR, Style
from kitgen.printing.text.lines import Tries, shortened, stacked, text_box, title_box, words, wrap

_TITLES = (
    (13.5, 1),
    (12.5, 1),
    (11.5, 1),
    (10.5, 1),
    (9.75, 1),
    (10.5, 2),
    (9.5, 2),
    (8.5, 3),
    (7.5, 3),
    (6.5, 4),
)
_BESIDE_PHOTO = ((13, 1), (12, 2), (10.5, 2), (9.5, 3), (8, 4), (6.5, 5))


@dataclass(frozen=True)
class FaceFrame:
    """One face's measurements. `scale` is 1 for a poker card."""

    width: float
    height: float
    inset: float
    bleed: float
    scale: float

    @property
    def inner(self) -> float:
        return self.width - 2 * self.inset


@dataclass(frozen=True)
class Head:
    box: Box
    left_out: tuple[str, ...]
    """What was too long for the head, and must be printed below it."""


def head(card: Card, subtitle: str, style: Style, frame: FaceFrame, *, tally: bool) -> Head:
    """The badge, then the name over the subtitle, with the copy's letter and the tally at the right."""
    scale, inset, right = frame.scale, frame.inset, frame.width - frame.inset
    emblem = (20 if tally else 17) * scale
    left, top = inset + emblem + 4 * scale, inset - 0.4
    tag = _tag(card.letter, card.tally if tally else "", style, scale)
    name, whole_name = _title(
        card.title, style, right - left - tag.width, _TITLES if tally else _TITLES[2:], scale
    )
    under, whole_subtitle = _subtitle(subtitle, style, right - left, scale, 2)
    below = top + max(name.height, tag.height - 1) - 1.2 * scale
    height = max(below + under.height + 3.6 * scale, inset + emblem + 4 * scale)
    marks = [
        Placed(0, 0, _ground(style, frame, height)),
        Placed(inset, inset + scale, _badge(card, emblem, style)),
        Placed(left, top, name),
        Placed(right - tag.width, top, tag),
        Placed(left, below, under),
    ]
    return Head(
        Box(frame.width, height, marks), (card.title,) * (not whole_name) + (subtitle,) * (not whole_subtitle)
    )


def photo_head(card: Card, subtitle: str, style: Style, frame: FaceFrame, least_height: float) -> Head:
    """The photo fills the right side. With no `least_height` it is as small as the words allow."""
    assert card.photo
    scale, inset, snug = frame.scale, frame.inset, not least_height
    photo_width = frame.width * (0.25 if snug else 0.5 if frame.height > frame.width * 1.55 else 0.4)
    photo_width = min(photo_width, 1.2 * (least_height or 45 * scale))  # Figures are not wide.
    right, top, emblem = frame.width - photo_width - 4 * scale, inset - 0.4, 14 * scale
    tag = _tag(card.letter, card.tally, style, scale)
    name, whole_name = _title(
        card.title, style, right - inset - tag.width * snug, _TITLES if snug else _BESIDE_PHOTO, scale
    )
    left, below = inset + (emblem + 3 * scale) * snug, top + name.height - scale
    under, whole_subtitle = _subtitle(subtitle.replace(" · ", "\n", 1), style, right - left, scale, 3)
    height = max(
        least_height,
        below + 3.6 * scale + (max(under.height, emblem) if snug else under.height + emblem + 2 * scale),
    )
    bottom_row = height - emblem - 4 * scale
    marks: list[Mark] = [
        Placed(0, 0, _ground(style, frame, height)),
        Photo(
            frame.width - photo_width,
            -frame.bleed,
            photo_width + frame.bleed,
            height + frame.bleed,
            card.photo,
        ),
        Placed(inset, top, name),
        Placed(left, below, under),
        Placed(inset, bottom_row, _badge(card, emblem, style)),
        Placed(right - tag.width, top if snug else bottom_row - scale, tag),
    ]
    return Head(
        Box(frame.width, height, marks), (card.title,) * (not whole_name) + (subtitle,) * (not whole_subtitle)
    )


def _badge(card: Card, size: float, style: Style) -> Box:
    return badge_on(card.faction, size, style, ground_of(style)[0])


def _title(text: str, style: Style, width: float, tries: Tries, scale: float) -> tuple[Box, bool]:
    return title_box(text, style, width, _scaled(tries, scale), ground_of(style)[1])


@lru_cache(maxsize=32)
def _scaled(tries: Tries, scale: float) -> Tries:
    return tuple((size * scale, lines) for size, lines in tries)


@lru_cache(maxsize=1024)
def _subtitle(text: str, style: Style, width: float, scale: float, most_lines: int) -> tuple[Box, bool]:
    colour = ground_of(style)[1]
    for size, most in ((8, 1), (7.5, 1), (7, 1), (7.5, most_lines), (FLOOR, most_lines + 1)):
        lines = wrap(text, style, width, max(FLOOR, size * scale), "regular", colour).boxes
        if len(lines) <= most:
            return stacked(lines, width), True
    return text_box(shortened(text, style, width, FLOOR), style, width, size=FLOOR, colour=colour), False


@lru_cache(maxsize=1024)
def _tag(letter: str, tally: str, style: Style, scale: float) -> Box:
    """The copy's letter on a chip, and the number of figures."""
    ground, colour = ground_of(style)
    size, x = 13.5 * scale, 3 * scale
    marks: list[Mark] = []
    if letter:
        wide = style.fonts.width(letter, "heading", 9.5 * scale) + 5.5 * scale
        marks += [
            Rect(x, 1.8 * scale, wide, 11 * scale, None if style.saver else colour, colour, 0.5, 2 * scale),
            words(
                x + wide / 2,
                10.5 * scale,
                letter,
                style,
                size=9.5 * scale,
                weight="heading",
                colour=colour if style.saver else ground,
                align="centre",
            ),
        ]
        x += wide + 2.5 * scale * bool(tally)
    if tally:
        marks.append(words(x, 11.75 * scale, tally, style, size=size, weight="heading", colour=colour))
        x += style.fonts.width(tally, "heading", size)
    return Box(x + 0.3 if marks else 0, 14 * scale if marks else 0, marks)


@lru_cache(maxsize=256)
def _ground(style: Style, frame: FaceFrame, height: float) -> Box:
    if style.saver or style.band == WHITE:
        return Box(
            frame.width,
            height,
            [rule(frame.inset, height - 1, frame.width - frame.inset, height - 1, style.accent, 0.8)],
        )
    left, right, top, cut = -frame.bleed, frame.width + frame.bleed, -frame.bleed, 7 * frame.scale
    # The masthead's cut corner, carried on through the bleed.
    corners = (
        (left, top),
        (right, top),
        (right, height - cut - frame.bleed),
        (frame.width - cut, height),
        (left, height),
    )
    return Box(frame.width, height, [Poly(corners, style.band)])
