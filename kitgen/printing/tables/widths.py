"""Chooses a table's column widths, for both typesetters. A table that is too wide is cut into parts."""

import math
from dataclasses import dataclass, replace

from kitgen.core.document.blocks import Cell, Column, Row, Table
from kitgen.core.document.text import Die, Span, Text
from kitgen.printing.style import Style
from kitgen.printing.text.lines import text_widths

BIG_CELL_SCALE = 1.25
"""How much larger a big cell's type is."""
_LONGEST_WORD = 9
"""The longest word that is kept whole, in ems. A longer one would squeeze the other columns."""
_EVEN_SHARE = 0.6
"""The share of a card's width that its even columns grow to take.

Without it, a wide card's odds would stand far from their rows' names.
"""


@dataclass(frozen=True)
class FittedTable:
    """A table, or some of the columns of one that is too wide, with the width of each column."""

    table: Table
    widths: tuple[float, ...]
    strained: bool = False
    """Whether the table had to be cut or squeezed, which smaller type might avoid."""


def cell_padding(style: Style) -> float:
    """Return the space at each side of a cell."""
    return style.size * (0.2 if style.compact else 0.36)


def head_die_size(style: Style) -> float:
    """Return the size of a die that heads a column."""
    return max(17.5, style.size * 2.3)


def has_die_head(column: Column, style: Style) -> bool:
    """Whether the column is headed by a die with its name inside.

    With large text the name would not fit there, so it stands beside the die.
    """
    return isinstance(column.head, Die) and column.even and not style.large_text


def head_text(column: Column) -> Text:
    """Return a column's heading as it is printed.

    Our own labels are set in capitals; anything that may hold a user's words is left as typed.
    """
    return Span(column.head.upper(), bold=True, tone="muted") if isinstance(column.head, str) else column.head


def head_type_size(column: Column, style: Style) -> float:
    if isinstance(column.head, str):
        return style.label
    return style.small if column.wraps else style.size


def row_indent(row: Row, style: Style) -> float:
    """Return how far the row's first cell is indented."""
    return style.size * 0.9 if row.nested else 0.0


def _cell_widths(cell: Cell, style: Style) -> tuple[float, float]:
    """Return the widths of the cell's longest word and longest line."""
    word, line = text_widths(cell.text, style, style.size * BIG_CELL_SCALE if cell.big else style.size)
    if not cell.under:
        return word, line
    word_under, line_under = text_widths(cell.under, style, style.small)
    return max(word, word_under), max(line, line_under)


def _width_range(table: Table, at: int, style: Style) -> tuple[float, float]:
    """Return the least width that the column can do with, and the most that it can use."""
    column = table.columns[at]
    if has_die_head(column, style):
        least = most = head_die_size(style) - cell_padding(style)
    else:
        least, most = text_widths(head_text(column), style, head_type_size(column, style))
    for row in table.rows:
        if isinstance(row, Row):
            word, line = _cell_widths(row.cells[at], style)
            indent = 0 if at else row_indent(row, style)
            if line:
                least = max(least, (word if column.wraps else line) + indent)
                most = max(most, line + indent)
    least = min(least, style.size * (_LONGEST_WORD if column.wraps else 2 * _LONGEST_WORD))
    if column.wraps and not style.compact:
        least = max(least, min(most, style.size * (5 if column.even else 6.5)))
    if column.boxed:
        least = most = max(least, style.size * (1.9 if column.group else 4.5))
    pad = 2 * cell_padding(style) + 0.1
    return least + pad, max(most, column.wants * style.size) + pad


def fit_table(table: Table, style: Style, width: float) -> list[FittedTable]:
    """Choose the table's column widths, to fill `width`.

    One that is too wide is cut into several, each of which repeats its first columns.
    """
    needs = [_width_range(table, at, style) for at in range(len(table.columns))]
    evens = [need for need, column in zip(needs, table.columns, strict=True) if column.even]
    if evens:
        even = max(least for least, _ in evens), max(most for _, most in evens)
        if style.compact:
            room = width - sum(most for _, most in needs) + sum(most for _, most in evens)
            even = even[0], max(even[1], min(room, width * _EVEN_SHARE) / len(evens))
        needs = [even if column.even else need for need, column in zip(needs, table.columns, strict=True)]
    fixed, rest = list(range(table.repeated)), list(range(table.repeated, len(needs)))
    if sum(least for least, _ in needs) <= width or len(rest) < 2 or not evens:
        widths = _share_out_width(table.columns, needs, width)
        return [FittedTable(table, widths, sum(least for least, _ in needs) > width)]
    room = width - sum(needs[at][0] for at in fixed)
    parts = []
    for chunk in _split_columns(table.columns, rest, max(1, int(room // max(needs[at][0] for at in rest)))):
        part = _with_columns(table, fixed + chunk)
        widths = _share_out_width(part.columns, [needs[at] for at in fixed + chunk], width)
        parts.append(FittedTable(part, widths, strained=True))
    return parts


def _split_columns(columns: tuple[Column, ...], indices: list[int], most: int) -> list[list[int]]:
    """Split the columns into about equal runs of at most `most`, keeping groups whole where they can."""
    groups: dict[str, list[int]] = {}
    for at in indices:
        groups.setdefault(columns[at].group, []).append(at)
    chunks: list[list[int]] = []
    for group in groups.values():
        if chunks and len(chunks[-1]) + len(group) <= most:
            chunks[-1] += group
        else:
            count = math.ceil(len(group) / most)
            each = math.ceil(len(group) / count)
            chunks += [group[start : start + each] for start in range(0, len(group), each)]
    return chunks


def _with_columns(table: Table, indices: list[int]) -> Table:
    """Return the table with only these columns."""
    rows = (
        replace(r, cells=tuple(r.cells[at] for at in indices)) if isinstance(r, Row) else r
        for r in table.rows
    )
    return replace(table, columns=tuple(table.columns[at] for at in indices), rows=tuple(rows))


def _share_out_width(
    columns: tuple[Column, ...], needs: list[tuple[float, float]], width: float
) -> tuple[float, ...]:
    """Divide `width` between the columns, given the least and most that each needs."""
    least, most = sum(need[0] for need in needs), sum(need[1] for need in needs)
    if most <= width:
        shares = [column.grow for column in columns] if any(c.grow for c in columns) else [1.0] * len(columns)
        return tuple(
            need[1] + (width - most) * share / sum(shares) for need, share in zip(needs, shares, strict=True)
        )
    if least >= width:
        wrapping_width = sum(need[0] for need, column in zip(needs, columns, strict=True) if column.wraps)
        if least - width < wrapping_width * 0.6:
            kept = 1 - (least - width) / wrapping_width
            return tuple(need[0] * (kept if c.wraps else 1) for need, c in zip(needs, columns, strict=True))
        return tuple(need[0] * width / least for need in needs)
    wants = [min(need[1] - need[0], width) for need in needs]
    return tuple(
        need[0] + (width - least) * want / sum(wants) for need, want in zip(needs, wants, strict=True)
    )
