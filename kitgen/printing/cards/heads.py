"""Draws the head of a card: its name and picture, on the faction's colour and pattern."""

from dataclasses import dataclass
from functools import lru_cache

from kitgen.core.appearance.colours import WHITE
from kitgen.core.document.blocks import Card
from kitgen.printing.art.patterns import pattern
from kitgen.printing.art.silhouettes import aspect_ratio, silhouette
from kitgen.printing.boxes import Box, Mark, Photo, Placed, Poly, Rect, TextRun, rule
from kitgen.printing.cards.frames import FaceFrame
from kitgen.printing.style import INK, SMALLEST_TYPE, Style, header_colours, pattern_colour
from kitgen.printing.text.lines import TitleSizes, ellipsized, text_box, text_run, title_box, wrap

_TITLE_SIZES = ((17, 1), (15.5, 1), (14, 1), (14.5, 2), (13, 2), (11.5, 2), (10, 2), (9, 3), (8, 3), (7, 4))
_SLIM_TITLE_SIZES = ((12, 1), (11, 1), (10, 1), (9, 2), (7.5, 2), (6.5, 3))
_TITLE_LEADING = 1.0
_MOST_WORDS = 8
_TAB_HEIGHT = 11.5
_MARK_COLOUR = "#f2c522"


@dataclass(frozen=True)
class CardHead:
    """The drawn head of a card's front."""

    box: Box
    left_out: tuple[str, ...] = ()
    """What was too long for the head, and must be printed below it."""


def picture_head(
    card: Card, style: Style, frame: FaceFrame, width: float, height: float, *, photo: bool
) -> CardHead:
    """Draw a front's head, with the words at the left and the photo or else the silhouette at the right."""
    face, scale, inset = card.front, frame.scale, frame.inset
    right_bleed = frame.bleed if width == frame.width else 0
    marks: list[Mark] = [Placed(0, 0, _head_background(card.faction.pattern, style, frame, width, height))]
    tall = height > width * 0.75
    words_width, words_height = width - 2 * inset, 56 * scale
    tab = _tab_box(face.tab, card.letter if face.tab else "", style, frame)
    if photo and card.photo:
        left, top = (0.0, inset + words_height) if tall else (width * 0.6, 0.0)
        outer, upper = (frame.bleed, 0.0) if tall else (0.0, frame.bleed)
        marks.append(
            Photo(
                left - outer,
                top - upper,
                width - left + outer + right_bleed,
                height - top + upper,
                card.photo,
            )
        )
        words_width = words_width if tall else left - inset - 3 * scale
    else:
        beside_tab = max(width * 0.25, min(width * 0.45, width - inset * 0.6 - tab.width - 2 * scale))
        room = (width - inset, height - words_height - inset) if tall else (beside_tab, height - inset * 0.7)
        picture = _head_silhouette(face.silhouette, *room, style)
        marks.append(
            Placed(width - inset * 0.6 - picture.width, height - picture.height - 2 * scale, picture)
        )
        words_width = words_width if tall else width - inset * 1.6 - picture.width
    title = card.title if face.tab else f"{card.title} {card.letter}".rstrip()
    bottom = (inset + words_height if tall else height) - (tab.height + 6 * scale if tab.marks else 3 * scale)
    top_of_name = inset - 0.4 + _headroom(title, scale)
    name, subtitle_box, left_out = _title_and_subtitle(
        title, face.subtitle, style, frame, words_width, bottom - top_of_name
    )
    marks += [
        Placed(inset, top_of_name, name),
        Placed(inset, top_of_name + name.height, subtitle_box),
        Placed(0, bottom + 2 * scale, tab),
    ]
    if card.mark:
        flag = _mark_flag(card.mark, style, frame, right_bleed)
        foot = height if tall or tab.width + flag.width < width else bottom + scale
        marks.append(Placed(width - flag.width, foot - flag.height, flag))
    return CardHead(Box(width, height, marks), left_out)


def _mark_flag(text: str, style: Style, frame: FaceFrame, bleed: float) -> Box:
    """Draw the text on a flag from the head's right edge."""
    size, label = frame.type_size(7.5), text.upper()
    height = size * 1.45
    lean = height * 0.4
    width = lean + 2 + style.fonts.width(label, "heading", size) + frame.inset
    right = width - frame.inset + 2.5 if style.saver else width + bleed
    corners = ((lean, 0), (right, 0), (right, height), (0, height))
    flag = Poly(corners, WHITE if style.saver else _MARK_COLOUR, INK, 0.6)
    words = text_run(
        lean + 2, height / 2 + size * 0.35, label, style, size=size, weight="heading", colour=INK
    )
    return Box(width, height, [flag, words])


def slim_head(card: Card, subtitle: str, style: Style, frame: FaceFrame) -> Box:
    """Draw the low head of a back, or of a card that continues another.

    A long name may be cut short, since the front has it in full.
    """
    scale, inset, colour = frame.scale, frame.inset, header_colours(style)[1]
    picture_width = min(40 * scale, (inset * 0.45 + 19 * scale) * aspect_ratio(card.front.silhouette))
    room = frame.inner_width - picture_width
    sizes_to_try = tuple((size * scale, lines) for size, lines in _SLIM_TITLE_SIZES)
    name, _ = title_box(f"{card.title} {card.letter}".rstrip(), style, room, sizes_to_try, colour)
    subtitle_box = text_box(subtitle, style, room, size=frame.type_size(7), colour=colour)
    top = inset - 0.6 * scale + _headroom(card.title, scale)
    height = round(top + name.height + subtitle_box.height + 0.8 * scale, 1)
    # Backs drift, so the picture keeps to the inset as the words do.
    picture = _head_silhouette(
        card.front.silhouette, picture_width - 2 * scale, height - inset - 1.5 * scale, style
    )
    marks = [
        Placed(0, 0, _head_background(card.faction.pattern, style, frame, frame.width, height)),
        Placed(frame.width - inset - picture.width, height - picture.height - 1.5 * scale, picture),
        Placed(inset, top, name),
        Placed(inset, top + name.height - scale, subtitle_box),
    ]
    return Box(frame.width, height, marks)


def _headroom(title: str, scale: float) -> float:
    """Return the extra space above a title, for accents on capitals."""
    return 0 if title.isascii() else 2.2 * scale


def _title_and_subtitle(
    title: str, subtitle: str, style: Style, frame: FaceFrame, width: float, height: float
) -> tuple[Box, Box, tuple[str, ...]]:
    """Set the title and the subtitle, and return them with the text of any that was cut short."""
    colour = header_colours(style)[1]
    subtitle_box, whole_subtitle = _subtitle_box(subtitle, style, frame, width)
    room = height - subtitle_box.height
    sizes_to_try = _title_sizes(frame.scale, room)
    name, whole_name = _quick_title(title, style, width, sizes_to_try, colour), True
    if name is None:
        name, whole_name = title_box(title, style, width, sizes_to_try, colour)
        if len(name.marks) > 1 and all(isinstance(mark, Placed) for mark in name.marks):
            name = _tighten_lines(name, _TITLE_LEADING / style.leading)
    left_out: tuple[str, ...] = () if whole_name else (title,)
    if not whole_subtitle:
        left_out += (subtitle,)
    return name, subtitle_box, left_out


def _quick_title(title: str, style: Style, width: float, sizes_to_try: TitleSizes, colour: str) -> Box | None:
    """Set a title on one line or two even ones, or return None if it needs more.

    This is the fast way, which serves nearly every name.
    """
    parts = style.fonts.printable(title).split(" ", _MOST_WORDS)
    splits = [
        (" ".join(parts),),
        *((" ".join(parts[:at]), " ".join(parts[at:])) for at in range(1, len(parts))),
    ]
    lengths = [max([style.fonts.width(line, "heading", 1) for line in split]) for split in splits]
    best = {1: 0, 2: min(range(len(splits)), key=lengths.__getitem__)}
    for size, most in sizes_to_try:
        if most in best and lengths[best[most]] * size <= width:
            lines = splits[best[most]]
            runs = [
                TextRun(0, size * (0.87 + at * _TITLE_LEADING), line, "heading", size, colour)
                for at, line in enumerate(lines)
            ]
            return Box(width, size * (0.1 + len(lines) * _TITLE_LEADING), runs)
    return None


@lru_cache(maxsize=64)
def _title_sizes(scale: float, room: float) -> TitleSizes:
    """Return the sizes and numbers of lines at which a title is no taller than `room`."""
    sizes = ((max(SMALLEST_TYPE, size * scale), lines) for size, lines in _TITLE_SIZES)
    fitting = tuple((size, lines) for size, lines in sizes if size * (lines * _TITLE_LEADING + 0.1) <= room)
    return fitting or ((SMALLEST_TYPE, 1),)


def _tighten_lines(lines: Box, share: float) -> Box:
    """Move stacked lines closer together, to `share` of their spacing."""
    marks = [mark._replace(y=mark.y * share) for mark in lines.marks if isinstance(mark, Placed)]
    return Box(lines.width, marks[-1].y + marks[-1].box.height - 1, marks)


@lru_cache(maxsize=1024)
def _subtitle_box(text: str, style: Style, frame: FaceFrame, width: float) -> tuple[Box, bool]:
    """Set the subtitle on one line or two, and say whether all of it is there."""
    colour = header_colours(style)[1]
    for size, most in ((9.0, 1), (8.0, 1), (8.0, 2), (7.0, 2)):
        lines = text.replace(" · ", "\n", most - 1)
        if len(wrap(lines, style, width, frame.type_size(size), "bold", colour).boxes) <= most:
            return text_box(
                lines, style, width, size=frame.type_size(size), weight="bold", colour=colour
            ), True
    size = frame.type_size(7)
    return text_box(ellipsized(text, style, width, size), style, width, size=size, colour=colour), False


@lru_cache(maxsize=256)
def _head_silhouette(name: str, width: float, height: float, style: Style) -> Box:
    height = min(height, width / aspect_ratio(name))
    colour = style.accent if style.saver else header_colours(style)[1]
    return silhouette(
        name, height * aspect_ratio(name), height, colour, header_colours(style)[0], outline=style.saver
    )


@lru_cache(maxsize=256)
def _tab_box(text: str, letter: str, style: Style, frame: FaceFrame) -> Box:
    """Draw the text on a flag from the card's left edge, and after it the copy's letter."""
    paper, ink = header_colours(style)
    fill, colour = (None, style.accent) if style.saver else (ink, paper)
    edge = colour if style.saver else None
    size, height = frame.type_size(8), max(_TAB_HEIGHT * frame.scale, 10.5)
    baseline, lean, x = height / 2 + size * 0.35, height * 0.4, frame.inset
    marks: list[Mark] = []
    if text:
        label = ellipsized(text.upper(), style, frame.inner_width * 0.6, size, "heading")
        x += style.fonts.width(label, "heading", size) + 3
        left = frame.inset - 2.5 if style.saver else -frame.bleed
        marks.append(Poly(((left, 0), (x + lean, 0), (x, height), (left, height)), fill, edge, 0.6))
        marks.append(
            text_run(frame.inset, baseline, label, style, size=size, weight="heading", colour=colour)
        )
        x += 3
    if letter:
        wide = style.fonts.width(letter, "heading", size * 1.2) + 7
        marks.append(
            Poly(((x + lean, 0), (x + wide + lean, 0), (x + wide, height), (x, height)), fill, edge, 0.6)
        )
        middle = x + (wide + lean) / 2
        marks.append(
            text_run(
                middle,
                baseline + size * 0.07,
                letter,
                style,
                size=size * 1.2,
                weight="heading",
                colour=colour,
                align="centre",
            )
        )
        x += wide
    return Box(x + lean, height, marks)


@lru_cache(maxsize=64)
def _head_background(name: str, style: Style, frame: FaceFrame, width: float, height: float) -> Box:
    """Draw the faction's colour and its pattern of this name, or only a line when saving ink."""
    if style.saver or style.band == WHITE:
        return Box(
            width,
            height,
            [rule(frame.inset, height - 0.5, width - frame.inset, height - 0.5, style.accent, 1)],
        )
    bleed = frame.bleed
    right_bleed = bleed if width == frame.width else 0
    across, down = width + bleed + right_bleed, height + bleed
    marks: list[Mark] = [
        Rect(-bleed, -bleed, across, down, style.band),
        Placed(-bleed, -bleed, pattern(name, across, down, pattern_colour(style, 0.17), style.band)),
    ]
    return Box(width, height, marks)
