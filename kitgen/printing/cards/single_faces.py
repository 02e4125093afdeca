"""Cards one face to a page, for print shops and for pictures."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kitgen.core.document.blocks import Card
from kitgen.printing.boxes import Box, Mark, Page, Placed, rule
from kitgen.printing.cards.faces import lay_out_card
from kitgen.printing.options import MM, PrintOptions
from kitgen.printing.style import HAIRLINE, MUTED, style_for
from kitgen.printing.text.lines import words

_NOTES_MARGIN = 6 * MM
_NOTES_PITCH = 7 * MM


class Leaf(NamedTuple):
    """One physical card. A unit with much to say has several."""

    name: str
    front: Box
    back: Box | None


def leaves(cards: Iterable[Card], options: PrintOptions) -> Iterator[Leaf]:
    """Laid out as they are asked for, so that a huge army is never in memory at once."""
    for card in cards:
        name = " ".join(f"{card.title} {card.letter}".split())
        for front, back in lay_out_card(card, options):
            yield Leaf(name, front, None if options.backs == "none" else back)


def face_page(face: Box, bleed: float, bookmarks: tuple[str, ...] = ()) -> Page:
    return Page(
        Box(face.width + 2 * bleed, face.height + 2 * bleed, (Placed(bleed, bleed, face),)), bleed, bookmarks
    )


def notes_back(options: PrintOptions) -> Box:
    """For a card with nothing on its back, where leaving it out would put later backs behind wrong fronts."""
    width, height = options.card_size
    marks: list[Mark] = [
        words(_NOTES_MARGIN, 9 * MM, "Notes", style_for(options), weight="bold", colour=MUTED)
    ]
    for line in range(2, int((height - 3 * MM - _NOTES_MARGIN) / _NOTES_PITCH) + 1):
        y = 3 * MM + line * _NOTES_PITCH
        marks.append(rule(_NOTES_MARGIN, y, width - _NOTES_MARGIN, y, HAIRLINE))
    return Box(width, height, marks)


def single_pages(cards: Iterable[Card], options: PrintOptions) -> Iterator[Page]:
    """Each front and then its back; with manual backs, all the fronts first."""
    spare = notes_back(options)
    waiting: list[Page] = []
    for leaf in leaves(cards, options):
        yield face_page(leaf.front, options.bleed, (leaf.name[:80],))
        if options.backs == "manual":
            waiting.append(face_page(leaf.back or spare, options.bleed, () if waiting else ("Backs",)))
        elif options.backs != "none":
            yield face_page(leaf.back or spare, options.bleed)
    yield from waiting
