"""The tick boxes at a card's foot: for its figures, their weapons' uses, and any copies that share it."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from kitgen.core.document.blocks import Block, Column, Paragraph, Table, row
from kitgen.core.document.text import Span, Text, Ticks, join, join_with, muted, parts_of
from kitgen.core.roster import Figure, Unit
from kitgen.editions.shared import common_sheets
from kitgen.editions.shared.cards.lines import main_line

_BOXES_ACROSS = 15.5
"""About how many boxes fit across a card."""
_LETTERS_TO_A_BOX = 3


class UnitBoxes(NamedTuple):
    """What there is to tick for one copy of a unit."""

    labels: Callable[[Figure], tuple[str, ...]]
    """Gives the labels of the boxes that each figure of a line has."""
    uses: tuple[tuple[str, Ticks], ...] = ()
    """Each weapon that runs out, by its name."""


def tick_block(unit: Unit, boxes: UnitBoxes, letters: Sequence[str], *, brief: bool) -> Block:
    """Return the boxes of each copy in `letters`. With `brief`, lines may go by their initials."""
    figures = common_sheets.tick_boxes(unit, boxes.labels)
    if brief and len(unit.figures) > 1 and _width_in_boxes(figures) > _BOXES_ACROSS:
        figures = _brief_boxes(unit, boxes)

    def with_uses(suffix: str) -> Text:
        uses = (join(common_sheets.box_label(name + suffix), ticks) for name, ticks in boxes.uses)
        return join_with((figures, *uses), "   ")

    one_copy = with_uses(" uses")
    if brief and (len(letters) > 1 or _rows_taken(with_uses("")) < _rows_taken(one_copy)):
        one_copy = with_uses("")
    return _shared_paragraph(one_copy) if len(letters) == 1 else _table_of_copies(one_copy, letters)


@lru_cache(maxsize=128)
def _shared_paragraph(text: Text) -> Paragraph:
    """Return one block for all the cards with these boxes, so that it is laid out only once."""
    return Paragraph(text)


def _brief_boxes(unit: Unit, boxes: UnitBoxes) -> Text:
    """Return the main line's boxes, and then each other line's after its name.

    If that saves a row, the names are cut to as few letters as tell them apart.
    """
    main = main_line(unit)
    others = [line for line in unit.figures if line is not main]

    def labelled(length: int | None) -> Text:
        gap = "" if length else "\u00a0"
        rest = (
            join(muted(line.name[:length] + gap), Ticks(line.count, boxes.labels(line))) for line in others
        )
        return join_with((Ticks(main.count, boxes.labels(main)), *rest), " ")

    names = {line.name for line in others}
    lengths = range(1, max(map(len, names)))
    shortest = next((n for n in lengths if len({name[:n] for name in names}) == len(names)), None)
    return min(labelled(None), labelled(shortest), key=_rows_taken)


def _rows_taken(text: Text) -> int:
    return math.ceil(_width_in_boxes(text) / _BOXES_ACROSS)


def _width_in_boxes(text: Text) -> float:
    parts = parts_of(text)
    letters = sum(len(part.text) for part in parts if isinstance(part, Span))
    boxes = sum(part.count * max(1, len(part.labels)) for part in parts if isinstance(part, Ticks))
    return boxes + letters / _LETTERS_TO_A_BOX


def _table_of_copies(one_copy: Text, letters: Sequence[str]) -> Table:
    """Return each copy's boxes after its letter, several copies abreast if they have few."""
    most_abreast = max(1, int(_BOXES_ACROSS / (_width_in_boxes(one_copy) + 0.5 + len(letters[-1]))))
    rows_needed = math.ceil(len(letters) / most_abreast)
    abreast = math.ceil(len(letters) / rows_needed)
    cells: list[tuple[Text, Text]] = [
        (Span(letter, bold=True, tone="accent"), one_copy) for letter in letters
    ]
    ranks = zip_longest(*(cells[at::abreast] for at in range(abreast)), fillvalue=("", ""))
    columns = (Column(align="right"), Column(align="left", grow=1, wraps=True)) * abreast
    return Table(columns, tuple(row(*(cell for pair in rank for cell in pair)) for rank in ranks))
