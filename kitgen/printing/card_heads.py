"""The coloured head of a card, with its name, badge and photo."""

from dataclasses import dataclass
from functools import lru_cache

from kitgen.core.blocks import Card
from kitgen.core.colours import WHITE
from kitgen.printing.boxes import Box, Mark, Photo, Placed, Poly, Rect, rule
from kitgen.printing.furniture import ground_of
from kitgen.printing.lines import fitted, shortened, stacked, text_box, words, wrap
from kitgen.printing.style import FLOOR, Style
from kitgen.printing.symbols import badge_on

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
class Frame:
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


def head(
    card: Card, subtitle: str, style: Style, frame: Frame, *, tally: bool, photo_height: float = 0
) -> Head:
    """With a photo the head is at least `photo_height` tall, and the photo fills its right side."""
    ground, colour = ground_of(style)
    scale, inset, photo = frame.scale, frame.inset, card.photo if photo_height else None
    photo_width = frame.width * (0.5 if frame.height > frame.width * 1.55 else 0.4) if photo else 0
    right = frame.width - (photo_width + 4 * scale if photo else inset)
    emblem = (13 if photo else 20 if tally else 17) * scale
    left = inset if photo else inset + emblem + 4 * scale
    tag = _tag(card.letter, card.tally if tally else "", style, scale)
    room = right - left - (0 if photo else tag.width)
    tries = _scaled(_BESIDE_PHOTO if photo else _TITLES if tally else _TITLES[2:], scale)
    title = fitted(card.title, style, room, tries, colour)
    name = title or text_box(
        shortened(card.title, style, room, 9, "heading"), style, room, size=9, weight="heading", colour=colour
    )
    under, whole = _subtitle(subtitle, style, right - left, scale, 4 if photo else 2)
    top = inset - 0.4
    below = top + max(name.height, 0 if photo else tag.height - 1) - 1.2 * scale
    height = max(below + under.height + 3.6 * scale + (emblem + 2 * scale) * bool(photo), photo_height)
    marks: list[Mark] = [
        Placed(0, 0, _ground(style, frame, height)),
        Placed(left, top, name),
        Placed(left, below, under),
    ]
    if photo:
        row = height - emblem - 4 * scale
        marks += [
            Photo(
                frame.width - photo_width,
                -frame.bleed,
                photo_width + frame.bleed,
                height + frame.bleed,
                photo,
            ),
            Placed(inset, row, badge_on(card.faction, emblem, style, ground)),
            Placed(right - tag.width, row - scale, tag),
        ]
    else:
        marks += [
            Placed(inset, inset + scale, badge_on(card.faction, emblem, style, ground)),
            Placed(right - tag.width, top, tag),
        ]
    left_out = (*([] if title else [card.title]), *([] if whole else [subtitle]))
    return Head(Box(frame.width, height, marks), left_out)


@lru_cache(maxsize=32)
def _scaled(tries: tuple[tuple[float, int], ...], scale: float) -> tuple[tuple[float, int], ...]:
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
def _ground(style: Style, frame: Frame, height: float) -> Box:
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
