"""Fits a card's blocks to its size: wraps, shrinks the type, tries a briefer face, then continues."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from kitgen.core.appearance.colours import WHITE, mix
from kitgen.core.document.blocks import Block, Card, Face, Paragraph
from kitgen.core.document.text import bold, join_with
from kitgen.printing.boxes import Box, Mark, Placed, Rect, Slice, rule
from kitgen.printing.cards.body import body_slices, two_column_slices
from kitgen.printing.cards.filler import filler_picture, has_room_for_photo
from kitgen.printing.cards.frames import POKER, FaceFrame, face_frames
from kitgen.printing.cards.heads import CardHead, picture_head, slim_head
from kitgen.printing.cards.strips import foot_band, stat_strip, strip_height
from kitgen.printing.layout.flow import height_of, paginate, stack
from kitgen.printing.options import PrintOptions
from kitgen.printing.style import (
    HAIRLINE,
    SMALLEST_TYPE,
    SMALLEST_USUAL_TYPE,
    Style,
    for_card_picture,
    style_for,
    with_type_size,
)

_TYPE_SIZES = (8.5, 8, 7.5, 7.25, 7)
_HEAD_HEIGHT = 67.5
_HEAD_HEIGHT_WITHOUT_TAB = 54.5
_HEAD_SHARE = 0.55
"""The head's share of whatever height a card has beyond a poker card's shape."""
_WIDE_HEAD_SHARE = 0.39
"""The head's share of a wide card's width."""
_GAP = 3.0


def lay_out_card(card: Card, options: PrintOptions) -> list[tuple[Box, Box | None]]:
    """Return the front and back of each physical card that this one needs."""
    style = style_for(options, card.faction, compact=True)
    front_frame, back_frame = face_frames(options.card_size, options.bleed)
    fronts = _FrontLayout(card, style, front_frame).faces()
    if card.back is None or options.backs == "none":
        return [(front, None) for front in fronts]
    backs = _back_faces(card, card.back, style, back_frame)
    count = max(len(fronts), len(backs))
    for faces, frame in ((fronts, front_frame), (backs, back_frame)):
        for number in range(len(faces) + 1, count + 1):
            faces.append(_plain_face(card, f"Continued, card {number}: see overleaf", [], style, frame))
    return list(zip(fronts, backs, strict=True))


def card_picture(card: Card, sheet_style: Style, width: float) -> Box:
    """Draw the card's first front at poker size, outlined and centred in `width`."""
    frame, _ = face_frames(POKER, 0)
    face = _FrontLayout(card, for_card_picture(sheet_style, card.faction), frame).faces()[0]
    left = (width - face.width) / 2
    return Box(
        width,
        face.height,
        [Placed(left, 0, face), Rect(left, 0, face.width, face.height, None, HAIRLINE, 0.6)],
    )


@lru_cache(maxsize=64)
def _styles_to_try(style: Style, scale: float) -> tuple[Style, ...]:
    """Return the style at each type size that a card may use, largest first."""
    wanted = [round(size * scale, 2) for size in _TYPE_SIZES]
    while wanted[-1] > SMALLEST_TYPE:
        wanted.append(round(wanted[-1] * 0.93, 2))
    steps = {max(SMALLEST_TYPE, size) for size in wanted} | {7.0}
    return tuple(with_type_size(style, size) for size in sorted(steps, reverse=True))


def _largest_that_fits(
    styles: Sequence[Style], slices_in: Callable[[Style], list[Slice]], room: float
) -> Style | None:
    """Return the style with the largest type that fits `room`, if any does.

    Only the smallest type allowed may break a word or a table.
    """

    def fits(style: Style) -> bool:
        slices = slices_in(style)
        return height_of(slices) <= room and (
            style.size == SMALLEST_TYPE or not any(part.strained for part in slices)
        )

    first_index = 0 if fits(styles[0]) else bisect_left(styles, True, 1, key=fits)
    return styles[first_index] if first_index < len(styles) else None


def _forms_to_try(face: Face, styles: Sequence[Style]) -> Iterator[tuple[Face, Sequence[Style]]]:
    """Yield each form of a face, fullest first, with the usual type sizes; and then each with all sizes."""
    usual = [style for style in styles if style.size >= SMALLEST_USUAL_TYPE]
    forms = [face]
    yield face, usual
    while forms[-1].briefer:
        forms.append(forms[-1].briefer())
        yield forms[-1], usual
    yield from ((form, styles) for form in forms)


def _split_over_cards(
    styles: Sequence[Style], blocks: Sequence[Block], width: float, first_height: float, later_height: float
) -> list[list[Slice]]:
    """Share the blocks over as few cards as can be, in the largest type that needs no more cards."""
    fewest = paginate(body_slices(blocks, styles[-1], width), first_height, later_height)
    larger = (
        paginate(body_slices(blocks, style, width), first_height, later_height) for style in styles[1:-1]
    )
    tidy = (pages for pages in larger if not any(part.strained for page in pages for part in page))
    return next((pages for pages in tidy if len(pages) <= len(fewest)), fewest)


class _FrontLayout:
    """Lays out a card's front: its head, strip of stats, body and foot."""

    def __init__(self, card: Card, style: Style, frame: FaceFrame) -> None:
        self.card, self.style, self.frame = card, style, frame
        self.styles = _styles_to_try(style, frame.scale)
        self.band = foot_band(card.faction, card.imprint, card.price, style, frame)
        self.bottom = frame.height - self.band.height - 2 * frame.scale
        below_head = strip_height(frame) if card.front.strip else 0.0
        if frame.is_wide:
            self.head_size = frame.width * _WIDE_HEAD_SHARE, frame.height - self.band.height
            self.strip_at = self.head_size[0], frame.inset * 0.7
        else:
            on_poker = _HEAD_HEIGHT if card.front.tab else _HEAD_HEIGHT_WITHOUT_TAB
            least = on_poker * frame.scale * min(1, frame.scale) ** 0.25
            extra = max(0, frame.height - POKER[1] * frame.scale) * _HEAD_SHARE
            self.head_size = frame.width, least + extra
            self.strip_at = 0.0, self.head_size[1]
        self.left = self.strip_at[0] + frame.inset * (0.7 if frame.is_wide else 1)
        self.top = self.strip_at[1] + below_head + _GAP * frame.scale
        self.width = frame.width - frame.inset - self.left

    def faces(self) -> list[Box]:
        """Return the front, and a further one for each card that its text runs on to."""
        head = self._draw_head(photo=True)
        left_out = tuple(Paragraph(bold(text)) for text in head.left_out)
        for face, styles in _forms_to_try(self.card.front, self.styles):
            bodies = [(*face.blocks, *left_out, *face.remarks)]
            if len(face.remarks) > 1:
                # One running paragraph is better than saying less, tiny type or a second card.
                running = Paragraph(join_with((remark.text for remark in face.remarks), " "))
                bodies.append((*face.blocks, *left_out, running))
            for body in bodies:
                if style := self._style_that_fits(body, face.foot, styles):
                    return [self._single_face(head, body, face.foot, style)]
        face = self.card.front
        return self._continued_faces(head, (*face.blocks, *face.foot, *left_out, *face.remarks))

    def _style_that_fits(
        self, body: Sequence[Block], foot: Sequence[Block], styles: Sequence[Style]
    ) -> Style | None:
        room = self.bottom - self.top - (_GAP * 0.4 if foot else 0)
        return _largest_that_fits(styles, lambda style: body_slices((*body, *foot), style, self.width), room)

    def _draw_head(self, *, photo: bool) -> CardHead:
        return picture_head(self.card, self.style, self.frame, *self.head_size, photo=photo)

    def _single_face(
        self, head: CardHead, blocks: Sequence[Block], foot_blocks: Sequence[Block], style: Style
    ) -> Box:
        """Draw a front that holds all the blocks, with a picture in any room that is left."""
        card, width, left = self.card, self.width, self.left
        slices = body_slices(blocks, style, width)
        foot = stack(body_slices(foot_blocks, style, width), width)
        foot_line = self.bottom - foot.height - (_GAP * 0.6 if foot.height else 0)
        gaps = 1 + sum(1 for part in slices[1:] if part.gap)
        spread = max(0, min((foot_line - self.top - height_of(slices) - _GAP) / gaps, style.size * 0.25))
        body = stack(slices, width, spread)
        spare = foot_line - self.top - body.height - 2 * _GAP
        # A photo goes where it can be largest, and the head then shows the silhouette.
        photo_below = has_room_for_photo(card, width, spare) and not self.frame.is_wide and not head.left_out
        if photo_below and not (plain := self._draw_head(photo=False)).left_out:
            head = plain
        under_picture = _GAP if photo_below else 0
        picture = filler_picture(card, self.style, width, spare - under_picture, photo=photo_below)
        marks: list[Mark] = [
            Placed(left, self.top, body),
            Placed(left, foot_line - picture.height - under_picture, picture),
            Placed(left, self.bottom - foot.height, foot),
        ]
        if foot.height:
            marks.append(rule(left, foot_line, left + width, foot_line, mix(WHITE, style.accent, 0.45), 0.6))
        return self._assemble_face(head, marks, self.band)

    def _assemble_face(self, head: CardHead, body: list[Mark], band: Box) -> Box:
        frame, stats = self.frame, self.card.front.strip
        across = frame.width - self.strip_at[0]
        strip = [Placed(*self.strip_at, stat_strip(stats, self.style, frame, across))] if stats else []
        return Box(
            frame.width,
            frame.height,
            [*head.box.marks, *strip, *body, Placed(0, frame.height - band.height, band)],
        )

    def _continued_faces(self, head: CardHead, blocks: Sequence[Block]) -> list[Box]:
        """Draw the fronts of a card whose blocks need more than one."""
        card, frame = self.card, self.frame
        first_band = foot_band(card.faction, card.imprint, f"{card.price} ▶".lstrip(), self.style, frame)
        bottom = frame.height - first_band.height - 2 * frame.scale
        later_top = slim_head(card, "Continued, card 888 of 888", self.style, frame).height + _GAP
        pages = _split_over_cards(self.styles, blocks, self.width, bottom - self.top, bottom - later_top)
        faces = [
            self._assemble_face(head, [Placed(self.left, self.top, stack(pages[0], self.width))], first_band)
        ]
        for number, page in enumerate(pages[1:], 2):
            band = foot_band(
                card.faction, card.imprint, "▶" if number < len(pages) else "", self.style, frame
            )
            faces.append(
                _plain_face(card, f"Continued, card {number} of {len(pages)}", page, self.style, frame, band)
            )
        return faces


def _back_faces(card: Card, face: Face, style: Style, frame: FaceFrame) -> list[Box]:
    """Lay out a card's back, on several cards if it needs them."""
    styles = _styles_to_try(style, frame.scale)

    def room_under(subtitle: str) -> float:
        return frame.height - frame.inset - slim_head(card, subtitle, style, frame).height - _GAP

    def slices_in(form: Face, style: Style) -> list[Slice]:
        if frame.is_wide:
            return two_column_slices(form.blocks, style, frame.inner_width)
        return body_slices(form.blocks, style, frame.inner_width)

    # A wide card that is turned upright has room for the full face.
    for form, sizes in [(face, styles)] if frame.is_wide else _forms_to_try(face, styles):
        fitting = _largest_that_fits(sizes, partial(slices_in, form), room_under(form.subtitle))
        slices = slices_in(form, fitting) if fitting else []
        if fitting and not (frame.is_wide and any(part.strained for part in slices)):
            return [_plain_face(card, form.subtitle, slices, style, frame)]
    if frame.is_wide:
        # Its tables are too tall for a wide card, and too wide for half of one.
        upright = face_frames((frame.height, frame.width), frame.bleed)[1]
        return [
            Box(frame.width, frame.height, [Placed(frame.width, 0, back, 90)])
            for back in _back_faces(card, face, style, upright)
        ]
    pages = _split_over_cards(
        styles,
        face.blocks,
        frame.inner_width,
        room_under(face.subtitle),
        room_under("Continued, card 888: more odds"),
    )
    subtitles = (
        face.subtitle,
        *(f"Continued, card {number}: more odds" for number in range(2, len(pages) + 1)),
    )
    return [
        _plain_face(card, subtitle, page, style, frame)
        for subtitle, page in zip(subtitles, pages, strict=True)
    ]


def _plain_face(
    card: Card,
    subtitle: str,
    slices: Sequence[Slice],
    style: Style,
    frame: FaceFrame,
    band: Box | None = None,
) -> Box:
    """Draw a face with a slim head over the slices, and the unit's figures in any room that is left."""
    head = slim_head(card, subtitle, style, frame)
    top, bottom = head.height + _GAP, frame.height - (band.height if band else frame.inset)
    gaps = 1 + sum(1 for part in slices[1:] if part.gap)
    spread = max(0, min((bottom - top - height_of(slices)) / gaps, 3 * frame.scale))
    body = stack(slices, frame.inner_width, spread)
    picture = filler_picture(card, style, frame.inner_width, bottom - top - body.height - 2 * _GAP)
    marks = [
        *head.marks,
        Placed(frame.inset, top, body),
        Placed(frame.inset, bottom - picture.height, picture),
    ]
    return Box(frame.width, frame.height, [*marks, *([Placed(0, bottom, band)] if band else [])])
