"""Fits a card's blocks to its size: wrap, shrink to the floor, then continue on another card."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kitgen.core.document.blocks import Block, Card, Face, Paragraph
from kitgen.core.document.text import bold
from kitgen.printing.boxes import Box, Mark, Placed, Slice
from kitgen.printing.cards.heads import FaceFrame, Head, head, photo_head
from kitgen.printing.layout.block_slices import lay_out, writing_room
from kitgen.printing.layout.columns import balance
from kitgen.printing.layout.flow import height_of, paginate, stack
from kitgen.printing.options import BACK_INSET, FRONT_INSET, MM, PrintOptions
from kitgen.printing.style import FLOOR, MUTED, Style, sized, style_for
from kitgen.printing.text.lines import text_box

_POKER = (63 * MM, 88 * MM)
_SIZES = (8.5, 8.25, 8, 7.75, 7.5, 7.25, 7, 6.75)
_PHOTO_SHARES = (0.25, 0.42)
"""The least and the most of a card's height that a photo takes."""
_NARROW_SHARES = (0.5, 0.54)


class _Fit(NamedTuple):
    style: Style
    slices: list[Slice]
    spare: float


def lay_out_card(card: Card, options: PrintOptions) -> list[tuple[Box, Box | None]]:
    """The front and back of each physical card that this one needs."""
    style = style_for(options, card.faction, compact=True)
    front_frame, back_frame = _frames(options.card_size, options.bleed)
    fronts = _Side(card, card.front, style, front_frame, is_front=True).faces()
    if card.back is None or options.backs == "none":
        return [(front, None) for front in fronts]
    backs = _Side(card, card.back, style, back_frame, is_front=False).faces()
    count = max(len(fronts), len(backs))
    for faces, frame in ((fronts, front_frame), (backs, back_frame)):
        for number in range(len(faces) + 1, count + 1):
            blank = Face(f"Continued, card {number}: see overleaf", ())
            faces += _Side(card, blank, style, frame, is_front=False).faces()
    return list(zip(fronts, backs, strict=True))


def _in_two_columns(width: float, height: float) -> bool:
    return width >= max(1.3 * height, 1.85 * _POKER[0])


@lru_cache(maxsize=16)
def _frames(size: tuple[float, float], bleed: float) -> tuple[FaceFrame, FaceFrame]:
    across, down = size[0] / _POKER[0], size[1] / _POKER[1]
    if _in_two_columns(*size):
        across, down = across / 2, down * 1.35
    scale = round(min(math.sqrt(across * down), across * 1.08, down), 2)
    front, back = (
        FaceFrame(*size, inset * max(1, scale**0.5), bleed, scale) for inset in (FRONT_INSET, BACK_INSET)
    )
    return front, back


@lru_cache(maxsize=64)
def _styles(style: Style, scale: float) -> tuple[Style, ...]:
    """From the largest type down to the floor."""
    wanted = [round(size * scale, 2) for size in _SIZES]
    while wanted[-1] > FLOOR:
        wanted.append(round(wanted[-1] * 0.93, 2))
    return tuple(sized(style, size) for size in dict.fromkeys(max(FLOOR, size) for size in wanted))


@lru_cache(maxsize=1024)
def _foot(imprint: str, aside: str, style: Style, frame: FaceFrame) -> Box:
    size = max(FLOOR, FLOOR * frame.scale)
    right = text_box(aside, style, frame.inner, size=max(FLOOR, 7.5 * frame.scale), weight="bold")
    left = text_box(imprint, style, frame.inner - right.width - 4, size=size, colour=MUTED)
    height = max(left.height, right.height)
    marks = [
        Placed(0, height - left.height, left),
        Placed(frame.inner - right.width, height - right.height, right),
    ]
    return Box(frame.inner, height, marks)


class _Side:
    """The fronts of one card, or its backs."""

    def __init__(self, card: Card, face: Face, style: Style, frame: FaceFrame, *, is_front: bool) -> None:
        self.card, self.face, self.style, self.frame, self.is_front = card, face, style, frame, is_front
        # The front names the rules; a back needs its room for odds.
        self.imprint = card.imprint if is_front else ""
        self.foot = _foot(self.imprint, card.price if is_front else "", style, frame)
        self.styles = _styles(style, frame.scale)

    def _room(self, top: Box, foot: Box) -> float:
        frame = self.frame
        return (
            frame.height
            - top.height
            - 3.5 * frame.scale
            - foot.height
            - 1.5 * bool(foot.height)
            - frame.inset
        )

    def _remarks(self, top: Head) -> tuple[Block, ...]:
        return (*(Paragraph(bold(text)) for text in top.left_out if self.is_front), *self.face.remarks)

    def _photo_head(self, height: float) -> Head:
        return photo_head(self.card, self.face.subtitle, self.style, self.frame, height)

    def faces(self) -> list[Box]:
        if not (self.is_front and self.card.photo):
            top = head(self.card, self.face.subtitle, self.style, self.frame, tally=self.is_front)
            fit = self._fit(top, self.styles)
            return [self._single(top.box, *fit)] if fit else self._continued(top)
        # A photo has first call on spare room, so the type starts smaller and the photo then grows.
        least, most = (self.frame.height * share for share in _PHOTO_SHARES)
        large, small = self._photo_head(least), self._photo_head(0)
        if fit := self._fit(large, self.styles[min(2, len(self.styles) - 1) :]):
            style, slices, spare = fit
            grown = self._photo_head(min(large.box.height + spare * 0.85, most)).box
            return [self._single(grown, style, slices, spare - grown.height + large.box.height)]
        fit = self._fit(small, self.styles)
        return [self._single(small.box, *fit)] if fit else self._continued(large)

    def _fit(self, top: Head, styles: Sequence[Style]) -> _Fit | None:
        """In the largest type that fits one card."""
        frame = self.frame
        if _in_two_columns(frame.width, frame.height):
            return self._fit_in_columns(top, styles, 0.5)
        fit = self._fit_in_columns(top, styles, None)
        if fit or frame.width <= frame.height:
            return fit
        # Narrow columns are better than a second card, unless they break words or tables.
        fits = (self._fit_in_columns(top, styles, share) for share in _NARROW_SHARES)
        return next((fit for fit in fits if fit and not any(part.strained for part in fit.slices)), None)

    def _fit_in_columns(self, top: Head, styles: Sequence[Style], share: float | None) -> _Fit | None:
        """`share` is the left column's part of the width, if there are two."""
        frame, room = self.frame, self._room(top.box, self.foot)
        blocks = (*self.face.blocks, *self._remarks(top))

        def slices_in(style: Style) -> list[Slice]:
            body = balance(blocks, style, frame.inner, math.inf, share) if share else blocks
            return lay_out((*body, *self.face.foot), style, frame.inner)

        def fits(style: Style) -> bool:
            slices = slices_in(style)
            return height_of(slices) <= room and (style is styles[-1] or not any(s.strained for s in slices))

        first = 0 if fits(styles[0]) else bisect_left(styles, True, 1, key=fits)
        if first == len(styles):
            return None
        slices = slices_in(styles[first])
        return _Fit(styles[first], slices, room - height_of(slices))

    def _single(self, top: Box, style: Style, slices: Sequence[Slice], spare: float) -> Box:
        frame = self.frame
        pinned = len(lay_out(self.face.foot, style, frame.inner))
        body, foot = slices[: len(slices) - pinned], slices[len(slices) - pinned :]
        gaps = 1 + sum(1 for part in slices[1:] if part.gap)
        lined = spare - gaps * style.size * 0.35 > style.size * 5.2
        spread = min(spare / gaps, style.size * (0.35 if lined else 1.1))
        main, ticks = stack(body, frame.inner, spread), stack(foot, frame.inner)
        y = top.height + 3.5 * frame.scale + spread * 0.6
        bottom = y - spread * 0.6 + self._room(top, self.foot) - ticks.height
        marks: list[Mark] = [Placed(frame.inset, y, main), Placed(frame.inset, bottom, ticks)]
        y += main.height + style.size * 0.7 * bool(body)
        if lined and (room := writing_room("Notes", style, frame.inner, bottom - y - style.size * 0.4)):
            marks.append(Placed(frame.inset, y, room))
        return self._face(top, marks, self.foot)

    def _continued(self, first: Head) -> list[Box]:
        """As few cards as the smallest type needs, in the largest type that needs no more."""
        card, frame, styles = self.card, self.frame, self.styles
        blocks = (*self.face.blocks, *self.face.foot, *self._remarks(first))

        def later_head(number: int, count: int) -> Box:
            marked = f"Continued, card {number}" + (f" of {count}" if self.is_front else ": more odds")
            return head(card, marked, self.style, frame, tally=False).box

        def foot(number: int, count: int) -> Box:
            aside = " · ".join(
                filter(None, (card.price * (number == 1 and self.is_front), "more ▶" * (number < count)))
            )
            return _foot(self.imprint, aside, self.style, frame)

        def paged(style: Style) -> list[list[Slice]]:
            rooms = self._room(first.box, foot(1, 2)), self._room(later_head(888, 888), foot(2, 3))
            return paginate(lay_out(blocks, style, frame.inner), *rooms)

        fewest = paged(styles[-1])
        larger = (paged(style) for style in styles[2:-1])
        pages = next(
            (p for p in larger if len(p) <= len(fewest) and not any(s.strained for page in p for s in page)),
            fewest,
        )
        faces = []
        for number, page in enumerate(pages, 1):
            top = first.box if number == 1 else later_head(number, len(pages))
            body = Placed(frame.inset, top.height + 3.5 * frame.scale, stack(page, frame.inner))
            marks: list[Mark] = [body]
            bottom = foot(number, len(pages))
            spare = self._room(top, bottom) - body.box.height - styles[0].size * 2
            if number == len(pages) and (room := writing_room("Notes", styles[0], frame.inner, spare)):
                marks.append(Placed(frame.inset, body.y + body.box.height + styles[0].size * 1.2, room))
            faces.append(self._face(top, marks, bottom))
        return faces

    def _face(self, top: Box, body: list[Mark], foot: Box) -> Box:
        frame = self.frame
        marks = [*top.marks, *body, Placed(frame.inset, frame.height - frame.inset - foot.height, foot)]
        return Box(frame.width, frame.height, marks)
