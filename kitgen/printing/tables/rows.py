"""Draws the headings, bands and rows of a table whose column widths are settled."""

from functools import cached_property
from itertools import accumulate, groupby

from kitgen.core.appearance.colours import WHITE, legible_on_white
from kitgen.core.document.blocks import Band, Cell, Column, Row
from kitgen.core.document.text import Die, Icon, Span, Ticks, parts_of
from kitgen.printing.boxes import Box, LazyMarks, Mark, Placed, Rect, rule
from kitgen.printing.drawings.symbols import die_icon
from kitgen.printing.style import HAIRLINE, INK, MUTED, SMALLEST_TYPE, Style
from kitgen.printing.tables.widths import (
    BIG_CELL_SCALE,
    cell_padding,
    has_die_head,
    head_die_size,
    head_text,
    head_type_size,
    row_indent,
)
from kitgen.printing.text.lines import Lines, align_offset, icon_width, text_box, wrap

_MOST_LINES = 12
"""A taller row is cut into parts, so that no row can outgrow a card."""
_MOST_CACHED_ROWS = 200


def _row_padding(style: Style, *, dense: bool) -> float:
    """Return the space above and below a row's text."""
    if style.compact:
        return style.size * 0.1
    return style.size * (0.11 if dense else 0.26)


def _shade_inset(style: Style, *, dense: bool) -> float:
    """Return the width left white at each edge of a shaded cell.

    Where there is room, it is enough for the eye to follow a row.
    """
    return 0.4 if style.compact or dense else 0.75


def overhang(style: Style) -> float:
    """Return how far a table reaches into each margin.

    On a card the outer cells' padding hangs there, so that their text lines up with the rest.
    """
    return cell_padding(style) if style.compact else 0.0


class RowSetter:
    """Draws the parts of any table with these columns and widths.

    Tables share one, so a row that many cards have in common is drawn once.
    """

    def __init__(
        self, columns: tuple[Column, ...], repeated: int, widths: tuple[float, ...], style: Style, dense: bool
    ) -> None:
        self.columns, self.repeated, self.widths, self.style = columns, repeated, widths, style
        self.overhang, self.pad = overhang(style), cell_padding(style)
        self.pad_above = _row_padding(style, dense=dense)
        self.shade_inset = _shade_inset(style, dense=dense)
        self.width = sum(widths) - 2 * self.overhang
        self.lefts = [left - self.overhang for left in accumulate(widths, initial=0)]
        self.group_starts = {
            at for at in range(1, len(columns)) if columns[at].group != columns[at - 1].group
        }
        self._rows: dict[tuple[Row, bool], Lines] = {}

    @cached_property
    def head(self) -> Box | None:
        """The column headings under their groups' names, or None if the table has neither."""
        style, columns = self.style, self.columns
        if not any(column.head or column.group for column in columns):
            return None
        marks, top = self._group_heads()
        boxes = [
            self._head_cell(column, width - 2 * self.pad)
            for column, width in zip(columns, self.widths, strict=True)
        ]
        height = top + max(box.height for box in boxes) + self.pad_above * 0.7 + 1
        for box, column, left, width in zip(boxes, columns, self.lefts, self.widths, strict=False):
            x = left + self.pad + align_offset(column.align, width - 2 * self.pad - box.width)
            marks.append(Placed(x, height - self.pad_above * 0.7 - 1 - box.height, box))
        marks.append(
            rule(0, height - 0.4, self.width, height - 0.4, style.accent if style.compact else INK, 0.7)
        )
        return Box(self.width, height, marks)

    def _head_cell(self, column: Column, width: float) -> Box:
        if isinstance(column.head, Die) and has_die_head(column, self.style):
            return die_icon(
                column.head.sides, head_die_size(self.style), self.style, hollow=column.head.hollow
            )
        return text_box(
            head_text(column), self.style, width, size=head_type_size(column, self.style), align=column.align
        )

    def _group_heads(self) -> tuple[list[Mark], float]:
        """Draw each group's name over its columns, and return the marks with their height."""
        marks: list[Mark] = []
        spans = []
        for name, members in groupby(range(len(self.widths)), lambda at: self.columns[at].group):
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

    def band_box(self, band: Band) -> Box:
        """Draw a heading that runs across the table."""
        style, left = self.style, self.pad - self.overhang
        room, above = self.width - 2 * left, self.pad_above + style.size * 0.1
        name = text_box(band.text, style, room)
        aside = text_box(band.aside, style, room, size=style.small, colour=MUTED)
        fits_beside = name.width + aside.width + style.size * 0.5 <= room
        height = 2 * above + name.height + (0 if fits_beside else aside.height)
        where = (self.width - left - aside.width, above + (name.height - aside.height) * 0.7)
        marks: list[Mark] = [
            Placed(left, above, name),
            Placed(*where if fits_beside else (left, above + name.height), aside),
        ]
        if style.saver and not style.compact:
            marks.append(rule(0, height - 0.4, self.width, height - 0.4, MUTED))
        elif not style.compact:
            marks.insert(0, Rect(0, 0.5, self.width, height - 1, "#e6e9ed"))
        return Box(self.width, height, marks)

    def _cell_lines(self, row: Row, at: int) -> Lines:
        cell, style = row.cells[at], self.style
        room = self.widths[at] - 2 * self.pad - (row_indent(row, style) if at == 0 else 0)
        colour = legible_on_white(cell.side.colour) if cell.side else INK
        size = style.size * (BIG_CELL_SCALE if cell.big else 1)
        lines = wrap(cell.text, style, room, size, "regular", colour)
        under = (
            wrap(cell.under, style, room, style.small, "regular", INK if cell.shade else MUTED).boxes
            if cell.under
            else ()
        )
        return Lines(lines.boxes + under, lines.broke_a_word)

    def row_boxes(self, row: Row, *, ruled: bool) -> Lines:
        """Draw a row as one box, or as several if it is so tall that it must be able to break."""
        key = row, ruled
        if (found := self._rows.get(key)) is None:
            if len(self._rows) > _MOST_CACHED_ROWS:
                self._rows.clear()
            found = self._rows[key] = self._draw_row(row, ruled)
        return found

    def _draw_row(self, row: Row, ruled: bool) -> Lines:
        style = self.style
        wrapped = [self._cell_lines(row, at) for at in range(len(row.cells))]
        cells = [lines.boxes for lines in wrapped]
        has_ticks = any(isinstance(part, Ticks) for part in parts_of(row.note))
        size = style.size if has_ticks else style.small
        notes = self._note_lines(row, size) if row.note else ()
        most = _MOST_LINES // 2 if style.compact else _MOST_LINES
        starts = range(0, max(1, *map(len, cells)), most)
        parts = [([lines[start : start + most] for lines in cells], tuple[Box, ...]()) for start in starts]
        parts[-1] = (parts[-1][0], notes[:2])
        parts += [([], (line,)) for line in notes[2:]]
        boxes = (
            self._row_part_box(row, lines, note, first=at == 0, last=at == len(parts) - 1, ruled=ruled)
            for at, (lines, note) in enumerate(parts)
        )
        return Lines(tuple(boxes), any(lines.broke_a_word for lines in wrapped))

    def _note_lines(self, row: Row, size: float) -> tuple[Box, ...]:
        """Wrap the note under a row.

        If the row starts with an icon, the note lines up with the words after it, unless that takes more
        lines.
        """
        room = self.width - 2 * (self.pad - self.overhang)
        lines = wrap(row.note, self.style, room, size, "regular", MUTED).boxes
        first_cell, inset = parts_of(row.cells[0].text), icon_width(self.style)
        if not first_cell or not isinstance(first_cell[0], Icon):
            return lines
        if any(line.width + inset > room for line in lines):
            return lines
        return tuple(Box(line.width + inset, line.height, [Placed(inset, 0, line)]) for line in lines)

    def _row_part_box(
        self,
        row: Row,
        cells: list[tuple[Box, ...]],
        note: tuple[Box, ...],
        *,
        first: bool,
        last: bool,
        ruled: bool,
    ) -> Box:
        """Draw a row, or one part of a tall row, given the lines of each cell and of its note."""
        style = self.style
        heights = [sum(line.height for line in lines) for lines in cells]
        body = max(row.height * style.size * style.leading, *heights) if cells else 0.0
        shaded = any(cell.shade is not None for cell in row.cells)
        # Shaded rows on a card close up faster than their type shrinks, to keep a squad's odds on one back.
        above = (
            min(0.25, 0.05 + 0.1 * (style.size - SMALLEST_TYPE)) * style.size
            if shaded and style.compact
            else self.pad_above
        )
        top = (above * 0.3 if row.nested else above) if first else 0.0
        height = top + body + sum(line.height for line in note) + (above if last else 0)
        if shaded and not style.saver:
            # Shading parts the rows well enough, except on a sheet where a row takes several lines.
            ruled = ruled and not style.compact and any(len(lines) > 1 for lines in cells)
        end = self.width if style.saver or not shaded else self.lefts[self.repeated] - 2
        under = (
            [rule(0, height, end, height, HAIRLINE, 0.3 if style.compact else 0.5)] if ruled and last else []
        )
        tops = [top + (body - each) / 2 for each in heights]
        return Box(
            self.width,
            height,
            LazyMarks(lambda: [*self._row_marks(row, cells, tops, note, top + body, height), *under]),
        )

    def _row_marks(
        self,
        row: Row,
        cells: list[tuple[Box, ...]],
        tops: list[float],
        note: tuple[Box, ...],
        note_top: float,
        height: float,
    ) -> list[Mark]:
        style, columns = self.style, self.columns
        fills: list[Mark] = []
        marks: list[Mark] = []
        for at, lines in enumerate(cells):
            left, width, y = self.lefts[at], self.widths[at], tops[at]
            fills += self._cell_background(row.cells[at], at, height)
            inset = row_indent(row, style) if at == 0 else 0
            for line in lines:
                x = (
                    left
                    + self.pad
                    + inset
                    + align_offset(columns[at].align, width - 2 * self.pad - inset - line.width)
                )
                marks.append(Placed(x, y, line))
                y += line.height
        y = note_top
        for line in note:
            marks.append(Placed(self.pad - self.overhang, y, line))
            y += line.height
        boxed = [at for at, column in enumerate(columns) if column.boxed]
        marks += [rule(self.lefts[at], 0, self.lefts[at], height, HAIRLINE) for at in boxed]
        marks += [rule(self.width, 0, self.width, height, HAIRLINE)] if boxed else []
        return fills + marks

    def _cell_background(self, cell: Cell, at: int, height: float) -> list[Mark]:
        """Draw a cell's shading, and the line before it if it starts a group of columns."""
        style = self.style
        colour = style.shade(cell.shade) if cell.shade is not None else None
        colour = style.wash(0.16, cell.side.colour) if cell.side else colour
        edge, starts_a_group = self.lefts[at], at in self.group_starts
        if colour is None or colour == WHITE:
            return [rule(edge, 0, edge, height, HAIRLINE)] if starts_a_group else []
        left, right = edge + self.shade_inset, min(self.width, self.lefts[at + 1] - self.shade_inset)
        divider = [rule(edge, 0, edge, height, MUTED, 0.7)] if starts_a_group and at > self.repeated else []
        return [Rect(left, self.shade_inset, right - left, height - 2 * self.shade_inset, colour), *divider]
