"""Puts a unit's cards together from its edition's faces, its special rules, its notes and its tick boxes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from kitgen.core.document.blocks import Card, Face, Paragraph
from kitgen.core.document.text import HOUSE_MARK, Text, muted
from kitgen.core.measure import measure_in_use, measuring
from kitgen.core.numbers import format_number
from kitgen.core.roster import Roster, Unit
from kitgen.core.words import list_in_words, title
from kitgen.editions.shared import rule_text, ruling_mark
from kitgen.editions.shared.cards.lines import names_unless_all
from kitgen.editions.shared.cards.tick_boxes import UnitBoxes, tick_block
from kitgen.editions.shared.rulebook import Rulebook

Detail = Literal["full", "brief", "least"]
"""How much a face says. A brief one is set closer, and the least has only what is needed to play."""
_BRIEFER: dict[Detail, Detail] = {"full": "brief", "brief": "least"}


class CardDesign(NamedTuple):
    """What an edition puts on one unit's card."""

    front: Callable[[Detail], Face]
    back: Callable[[Detail], Face] | None
    """Its remarks become one footnote."""
    boxes: UnitBoxes


def unit_cards(
    rules: Rulebook, roster: Roster, unit: Unit, design: CardDesign, *, together: bool
) -> list[Card]:
    """Return a card for each copy of the unit, or if `together` one card with tick boxes for them all."""
    front = _with_briefer(partial(_front, rules, unit, design, ("",)))
    key = ruling_mark.key_for(*_running_texts(front))
    back = _with_briefer(partial(_back, rules, unit, design.back, key)) if design.back else None
    price = "" if unit.points is None else f"{format_number(unit.points)} pts"
    photo = unit.photo.path if unit.photo else None
    imprint = HOUSE_MARK + rules.imprint if rules.changes else rules.imprint
    letters = unit.letters
    cards = [
        Card(unit.name, roster.faction, front, back, imprint, letter, price, photo) for letter in letters
    ]
    if not together or len(cards) == 1:
        return cards
    shared = replace(
        cards[0],
        front=_with_briefer(partial(_front, rules, unit, design, letters)),
        letter=f"{letters[0]}–{letters[-1]}",
        price=price and f"{unit.copies}×{price}",
        apart=tuple(cards),
    )
    return [shared]


def _with_briefer(make: Callable[[Detail], Face], detail: Detail = "full") -> Face:
    """Make a face, with the means to make the next briefer one."""
    if detail not in _BRIEFER:
        return make(detail)
    # It is made later, while the card is laid out, and must be in this face's measure.
    briefer = measuring(measure_in_use())(partial(_with_briefer, make, _BRIEFER[detail]))
    return replace(make(detail), briefer=briefer)


def _front(rules: Rulebook, unit: Unit, design: CardDesign, letters: Sequence[str], detail: Detail) -> Face:
    face = design.front(detail)
    specials = (
        Paragraph(
            rule_text.special_rule_text(
                rules, name, names_unless_all(unit, [f for f in unit.figures if name in f.special_rules])
            )
        )
        for name in unit.all_special_rules
    )
    notes = (Paragraph(muted(unit.notes)),) if unit.notes else ()
    ticks = tick_block(unit, design.boxes, letters, brief=detail != "full")
    return replace(face, remarks=(*face.remarks, *specials, *notes), foot=(*face.foot, ticks))


def _running_texts(face: Face) -> Iterator[Text]:
    """Yield a face's captions and paragraphs, which is where a ruling may be marked."""
    yield from (stat.caption for stat in face.strip)
    blocks = (*face.blocks, *face.remarks, *face.foot)
    yield from (block.text for block in blocks if isinstance(block, Paragraph))


def _back(rules: Rulebook, unit: Unit, make: Callable[[Detail], Face], key: str, detail: Detail) -> Face:
    face, left_out = make(detail), _rules_left_out_of_odds(rules, unit)
    footnote = rule_text.join_sentences(
        *(remark.text for remark in face.remarks), left_out and f"These odds leave out {left_out}.", key
    )
    notes = (Paragraph(footnote, small=True),) if footnote else ()
    return replace(face, blocks=(*face.blocks, *notes), remarks=())


def _rules_left_out_of_odds(rules: Rulebook, unit: Unit) -> str:
    """Name the unit's rules that are only text, and so play no part in its odds."""
    has_texts = any(rules.values["game_rules"].values()) or rules.values["phases"]
    house = ruling_mark.unless_standalone(rules, "house ")
    for_everyone = [f"{house}rules that are only text"] if has_texts else []
    return list_in_words([*map(title, rules.text_only_rules(unit.all_special_rules)), *for_everyone])
