"""Lays out cards one face to a page, for print shops and for pictures."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kitgen.core.document.blocks import Card
from kitgen.printing.boxes import Box, Mark, Page, Placed, rule
from kitgen.printing.cards.faces import lay_out_card
from kitgen.printing.options import MM, PrintOptions
from kitgen.printing.style import HAIRLINE, MUTED, style_for
from kitgen.printing.text.lines import text_run

_NOTES_MARGIN = 6 * MM
_NOTES_PITCH = 7 * MM


class PhysicalCard(NamedTuple):
    """One physical card. A unit with much to say has several."""

    name: str
    front: Box
    back: Box | None


def physical_cards(cards: Iterable[Card], options: PrintOptions) -> Iterator[PhysicalCard]:
    """Yield the physical cards that these cards need.

    Each is laid out as it is asked for, so that a huge army is never in memory at once.
    """
    for card in cards:
        name, leaves = " ".join(f"{card.title} {card.letter}".split()), lay_out_card(card, options)
        if card.apart and len(leaves) >= len(card.apart) * len(lay_out_card(card.apart[0], options)):
            yield from physical_cards(card.apart, options)
            continue
        for front, back in leaves:
            yield PhysicalCard(name, front, None if options.backs == "none" else back)


def face_page(face: Box, bleed: float, bookmarks: tuple[str, ...] = ()) -> Page:
    """Return a page that holds just this face and its bleed."""
    return Page(
        Box(face.width + 2 * bleed, face.height + 2 * bleed, (Placed(bleed, bleed, face),)), bleed, bookmarks
    )


def notes_back(options: PrintOptions) -> Box:
    """Draw a back of ruled lines, for a card that has none.

    Leaving that back out would put later backs behind the wrong fronts.
    """
    width, height = options.card_size
    marks: list[Mark] = [
        text_run(_NOTES_MARGIN, 9 * MM, "Notes", style_for(options), weight="bold", colour=MUTED)
    ]
    for line in range(2, int((height - 3 * MM - _NOTES_MARGIN) / _NOTES_PITCH) + 1):
        y = 3 * MM + line * _NOTES_PITCH
        marks.append(rule(_NOTES_MARGIN, y, width - _NOTES_MARGIN, y, HAIRLINE))
    return Box(width, height, marks)


def single_pages(cards: Iterable[Card], options: PrintOptions) -> Iterator[Page]:
    """Yield a page for each front and then for its back; with manual backs, all the fronts first."""
    ruled_back = notes_back(options)
    manual_backs: list[Page] = []
    for physical in physical_cards(cards, options):
        yield face_page(physical.front, options.bleed, (physical.name[:80],))
        if options.backs == "manual":
            manual_backs.append(
                face_page(physical.back or ruled_back, options.bleed, () if manual_backs else ("Backs",))
            )
        elif options.backs != "none":
            yield face_page(physical.back or ruled_back, options.bleed)
    yield from manual_backs
