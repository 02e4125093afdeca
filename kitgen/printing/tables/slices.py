"""A table as slices, so that it can break between pages and repeat its headings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from kitgen.core.document.blocks import Band, Cell, Row, Table
from kitgen.printing.boxes import Box, Slice
from kitgen.printing.style import Style
from kitgen.printing.tables.rows import RowSetter, overhang
from kitgen.printing.tables.widths import Piece, head_text, plan
from kitgen.printing.text.lines import wrap

# A taller heading or band is neither repeated nor sure to fit, so it runs on like a row.
_MOST_HEAD_LINES = 24
_MOST_BAND_LINES = 4
_DENSE_FROM = 13
"""A table with this many rows and columns is set closer."""

_setter = lru_cache(maxsize=512)(RowSetter)


def table_slices(table: Table, style: Style, width: float) -> list[Slice]:
    found: list[Slice] = []
    for piece in plan(table, style, width + 2 * overhang(style)):
        for at, part in enumerate(_slices(piece, style)):
            found.append(part if at else replace(part, gap=style.size * 0.55))
    return found


def _slices(piece: Piece, style: Style) -> Iterator[Slice]:
    table, rows = piece.table, piece.table.rows
    dense = min(len(table.columns), len(rows)) >= _DENSE_FROM
    setter = _setter(table.columns, table.repeated, piece.widths, style, dense)
    heads: tuple[Box, ...] = ()
    if setter.head and setter.head.height > _MOST_HEAD_LINES * style.size * style.leading:
        as_row = Row(tuple(Cell(head_text(column)) for column in table.columns))
        yield from map(Slice, setter.row(as_row, ruled=True).boxes)
    elif setter.head:
        heads = (setter.head,)
        yield Slice(setter.head, keep=True, strained=piece.strained)
    band: tuple[Box, ...] = ()
    for at, (row, following) in enumerate(zip_longest(rows, rows[1:])):
        if isinstance(row, Band):
            *lines, last = _band(row, setter)
            band = (last,)
            yield from (Slice(box, keep=True, again=heads) for box in (*lines, last))
            continue
        parent = isinstance(following, Row) and following.nested
        # No row stands alone at the foot or the top of a page, and a band's shaded rows are read together.
        at_an_end = at in (0, len(rows) - 2) and not style.compact
        together = bool(band) and row.cells[-1].shade is not None
        held = isinstance(following, Row) and (parent or at_an_end or together)
        drawn = setter.row(row, ruled=not parent and (following is not None or not style.compact))
        strained = piece.strained or (drawn.broke_a_word and style.compact)
        yield from (Slice(box, 0, held, (*heads, *band), strained) for box in drawn.boxes)


def _band(band: Band, setter: RowSetter) -> tuple[Box, ...]:
    lines = wrap(band.text, setter.style, setter.width - 2 * setter.pad, setter.style.size).boxes
    if len(lines) > _MOST_BAND_LINES:
        return *lines, setter.band(Band("", band.aside))
    return (setter.band(band),)
