"""Lays a table out row by row, so that it can break between pages and repeat its headings."""

from itertools import accumulate, groupby, zip_longest

from kitgen.core.blocks import Band, Cell, Column, Row, Table
from kitgen.core.colours import WHITE, on_white
from kitgen.core.text import Die, Span, Ticks, parts_of
from kitgen.printing.boxes import Box, Mark, Placed, Rect, Slice, rule
from kitgen.printing.lines import offset, text_box, wrap
from kitgen.printing.style import FLOOR, HAIRLINE, INK, MUTED, Style
from kitgen.printing.symbols import die_icon
from kitgen.printing.table_plan import (
    BIG,
    Piece,
    cell_text,
    head_die_size,
    head_size,
    head_text,
    indent,
    padding,
    plan,
)

_MOST_LINES = 12
"""A taller row is cut into parts, so that no row can outgrow a card."""
_MOST_HEAD_LINES = 24
_MOST_BAND_LINES = 4


def row_padding(style: Style, *, dense: bool) -> float:
    """Above and below a row's text."""
    return style.size * (0.1 if style.compact else 0.11 if dense else 0.26)


def is_dense(table: Table) -> bool:
    return len(table.columns) > 12 and len(table.rows) > 12


def table_slices(table: Table, style: Style, width: float) -> list[Slice]:
    # On a card the outer cells' padding hangs in the margin, so that their text lines up with the rest.
    hang = padding(style) * style.compact
    pieces = plan(table, style, width + 2 * hang)
    return [part for piece in pieces for part in _Layout(piece, style, width, hang).slices()]


class _Layout:
    def __init__(self, piece: Piece, style: Style, width: float, hang: float) -> None:
        self.table, self.widths, self.strained = piece.table, piece.widths, piece.strained
        self.style, self.width, self.hang = style, width, hang
        self.lefts = [left - hang for left in accumulate(piece.widths, initial=0)]
        self.pad, self.above = padding(style), row_padding(style, dense=is_dense(piece.table))
        columns = self.table.columns
        self.group_starts = {
            at for at in range(1, len(columns)) if columns[at].group != columns[at - 1].group
        }

    def slices(self) -> list[Slice]:
        head, rows = self._head(), self.table.rows
        gap = self.style.size * 0.55
        tall = bool(head and head.height > _MOST_HEAD_LINES * self.style.size * self.style.leading)
        heads = (head,) if head and not tall else ()
        found = [Slice(head, gap, keep=True, strained=self.strained)] if heads and head else []
        if tall:
            found += [
                Slice(box, gap * (not at)) for at, box in enumerate(self._row(self._head_as_row(), None))
            ]
        band: tuple[Box, ...] = ()
        for at, (row, following) in enumerate(zip_longest(rows, rows[1:])):
            if isinstance(row, Band):
                lines = wrap(row.text, self.style, self.width - 2 * self.pad, self.style.size).boxes
                # One too tall to repeat, or to be sure of fitting, runs on line by line.
                tall = len(lines) > _MOST_BAND_LINES
                band = (self._band(Band("", row.aside) if tall else row),)
                boxes = (*lines, *band) if tall else band
                found += [Slice(box, 0 if found or n else gap, True, heads) for n, box in enumerate(boxes)]
                continue
            # No row stands alone at the foot or the top of a sheet's page.
            at_an_end = at in (0, len(rows) - 2) and not self.style.compact
            held = isinstance(following, Row) and (
                following.nested or at_an_end or (bool(band) and self._short_band(row))
            )
            for box in self._row(row, following):
                found.append(Slice(box, 0 if found else gap, held, (*heads, *band), self.strained))
        return found

    def _short_band(self, row: Row) -> bool:
        """Shaded rows under one band are read together, so they stay together."""
        return row.cells[-1].shade is not None

    def _head_as_row(self) -> Row:
        return Row(tuple(Cell(head_text(column)) for column in self.table.columns))

    def _head(self) -> Box | None:
        style, columns = self.style, self.table.columns
        if not any(column.head or column.group for column in columns):
            return None
        marks, top = self._groups()
        boxes = [
            self._head_cell(column, width - 2 * self.pad)
            for column, width in zip(columns, self.widths, strict=True)
        ]
        height = top + max(box.height for box in boxes) + self.above * 0.7 + 1
        for box, column, left, width in zip(boxes, columns, self.lefts, self.widths, strict=False):
            x = left + self.pad + offset(column.align, width - 2 * self.pad - box.width)
            marks.append(Placed(x, height - self.above * 0.7 - 1 - box.height, box))
        marks.append(
            rule(0, height - 0.4, self.width, height - 0.4, style.accent if style.compact else INK, 0.7)
        )
        return Box(self.width, height, marks)

    def _head_cell(self, column: Column, width: float) -> Box:
        if isinstance(column.head, Die) and column.even:
            return die_icon(column.head.sides, head_die_size(self.style), self.style)
        return text_box(
            head_text(column), self.style, width, size=head_size(column, self.style), align=column.align
        )

    def _groups(self) -> tuple[list[Mark], float]:
        marks: list[Mark] = []
        spans = []
        for name, members in groupby(range(len(self.widths)), lambda at: self.table.columns[at].group):
            if name:
                indices = list(members)
                left, right = self.lefts[indices[0]] + self.pad, self.lefts[indices[-1] + 1] - self.pad
                label = Span(name.upper(), bold=True, tone="accent")
                spans.append(
                    (
                        left,
                        right,
                        text_box(label, self.style, right - left, size=self.style.label, align="centre"),
                    )
                )
        height = max((box.height for _, _, box in spans), default=0)
        for left, right, box in spans:
            marks += [
                Placed(left, height - box.height, box),
                rule(left, height + 0.5, right, height + 0.5, HAIRLINE),
            ]
        return marks, height + 2.5 if spans else 0

    def _band(self, band: Band) -> Box:
        style, left = self.style, self.pad - self.hang
        room, above = self.width - 2 * left, self.above + style.size * 0.1
        name = text_box(band.text, style, room)
        aside = text_box(band.aside, style, room, size=style.small, colour=MUTED)
        beside = name.width + aside.width + style.size * 0.5 <= room
        height = 2 * above + name.height + (0 if beside else aside.height)
        where = (self.width - left - aside.width, above + (name.height - aside.height) * 0.7)
        marks: list[Mark] = [
            Placed(left, above, name),
            Placed(*where if beside else (left, above + name.height), aside),
        ]
        if style.saver and not style.compact:
            marks.append(rule(0, height - 0.4, self.width, height - 0.4, MUTED))
        elif not style.compact:
            marks.insert(0, Rect(0, 0.5, self.width, height - 1, "#e6e9ed"))
        return Box(self.width, height, marks)

    def _cell_lines(self, row: Row, at: int) -> tuple[Box, ...]:
        cell, style = row.cells[at], self.style
        room = self.widths[at] - 2 * self.pad - indent(row, style) * (at == 0)
        colour = on_white(cell.side.colour) if cell.side else INK
        size = style.size * (BIG if cell.big else 1)
        lines = wrap(cell_text(cell), style, room, size, "regular", colour)
        self.strained |= lines.broke_a_word and style.compact
        if not cell.under:
            return lines.boxes
        return (
            lines.boxes
            + wrap(cell.under, style, room, style.small, "regular", INK if cell.shade else MUTED).boxes
        )

    def _row(self, row: Row, following: Row | Band | None) -> list[Box]:
        style, left = self.style, self.pad - self.hang
        cells = [self._cell_lines(row, at) for at in range(len(row.cells))]
        ticked = any(isinstance(part, Ticks) for part in parts_of(row.note))
        size = style.size if ticked else style.small
        notes = wrap(row.note, style, self.width - 2 * left, size, "regular", MUTED).boxes if row.note else ()
        most = _MOST_LINES // 2 if style.compact else _MOST_LINES
        starts = range(0, max(1, *map(len, cells)), most)
        parts = [([lines[start : start + most] for lines in cells], tuple[Box, ...]()) for start in starts]
        parts[-1] = (parts[-1][0], notes[:2])
        parts += [([], (line,)) for line in notes[2:]]
        ruled = not (isinstance(following, Row) and following.nested) and (
            following is not None or not style.compact
        )
        return [
            self._part(row, lines, note, first=at == 0, last=at == len(parts) - 1, ruled=ruled)
            for at, (lines, note) in enumerate(parts)
        ]

    def _part(
        self,
        row: Row,
        cells: list[tuple[Box, ...]],
        note: tuple[Box, ...],
        *,
        first: bool,
        last: bool,
        ruled: bool,
    ) -> Box:
        style, columns = self.style, self.table.columns
        heights = [sum(line.height for line in lines) for lines in cells]
        body = max([row.height * style.size * style.leading * bool(cells), *heights])
        shaded = any(cell.shade is not None for cell in row.cells)
        # Shaded rows on a card close up faster than their type shrinks, to keep a squad's odds on one back.
        above = (
            min(0.25, 0.05 + 0.1 * (style.size - FLOOR)) * style.size
            if shaded and style.compact
            else self.above
        )
        top = above * first * (0.3 if row.nested else 1)
        height = top + body + sum(line.height for line in note) + above * last
        fills: list[Mark] = []
        marks: list[Mark] = []
        for at, lines in enumerate(cells):
            left, width, y = self.lefts[at], self.widths[at], top + (body - heights[at]) / 2
            fills += self._fill(row.cells[at], at, height)
            inset = indent(row, style) * (at == 0)
            for line in lines:
                x = (
                    left
                    + self.pad
                    + inset
                    + offset(columns[at].align, width - 2 * self.pad - inset - line.width)
                )
                marks.append(Placed(x, y, line))
                y += line.height
        y = top + body
        for line in note:
            marks.append(Placed(self.pad - self.hang, y, line))
            y += line.height
        boxed = [at for at, column in enumerate(columns) if column.boxed]
        marks += [rule(self.lefts[at], 0, self.lefts[at], height, HAIRLINE) for at in boxed]
        marks += [rule(self.width, 0, self.width, height, HAIRLINE)] if boxed else []
        if (
            last
            and ruled
            and (style.saver or not shaded or not (style.compact or len(cells[0] if cells else ()) < 2))
        ):
            end = self.width if style.saver or not shaded else self.lefts[self.table.repeated] - 2
            marks.append(rule(0, height, end, height, HAIRLINE, 0.3 if style.compact else 0.5))
        return Box(self.width, height, fills + marks)

    def _fill(self, cell: Cell, at: int, height: float) -> list[Mark]:
        style = self.style
        colour = style.shade(cell.shade) if cell.shade is not None else None
        colour = style.wash(0.16, cell.side.colour) if cell.side else colour
        if colour is None or colour == WHITE:
            return [rule(self.lefts[at], 0, self.lefts[at], height, HAIRLINE)] * (at in self.group_starts)
        left = self.lefts[at] + (2.2 if at in self.group_starts else 0.4)
        return [Rect(left, 0.4, min(self.width, self.lefts[at + 1] - 0.4) - left, height - 0.8, colour)]
