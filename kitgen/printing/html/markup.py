"""Blocks as the plain data that templates/sheet.html.j2 sets. Widths come from our own measuring."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from kitgen.core.appearance.colours import on_white
from kitgen.core.document.blocks import (
    Band,
    Block,
    Cell,
    Columns,
    Heading,
    NewPage,
    Panel,
    Paragraph,
    Row,
    Table,
)
from kitgen.core.document.text import Badge, Die, Icon, Span, Text, Ticks, parts_of
from kitgen.printing.boxes import Box
from kitgen.printing.drawings.symbols import badge, die_icon
from kitgen.printing.html.svg import svg_address
from kitgen.printing.layout import block_slices
from kitgen.printing.style import Style
from kitgen.printing.tables import widths as table_widths
from kitgen.printing.text.lines import tick_box

Data = dict[str, Any]


class Markup:
    def __init__(self, style: Style) -> None:
        self.style = style
        self._pictures: dict[Box, str] = {}

    def picture(self, box: Box) -> str:
        if box not in self._pictures:
            self._pictures[box] = svg_address(box, self.style)
        return self._pictures[box]

    def blocks(self, blocks: Iterable[Block], width: float) -> list[Data]:
        return [data for block in blocks for data in self._block(block, width)]

    def _block(self, block: Block, width: float) -> list[Data]:
        style = self.style
        slices = block_slices.slices_of(block, style, width)
        gap = slices[0].gap if slices else 0
        match block:
            case Heading():
                tab = self.picture(block_slices.number_tab(block.number, style)) if block.number else ""
                about = {"minor": block.minor, "tab": tab, "aside": style.fonts.printable(block.aside)}
                return [
                    {
                        "kind": "heading",
                        "gap": gap,
                        "text": self._text(block.text),
                        "bookmark": slices[0].bookmark,
                        **about,
                    }
                ]
            case Paragraph():
                about = {
                    "marker": block.marker,
                    "inset": block_slices.marker_width(block.marker) * style.size,
                }
                return [
                    {
                        "kind": "paragraph",
                        "gap": gap,
                        "text": self._text(block.text),
                        "small": block.small,
                        "leads": block.leads,
                        **about,
                    }
                ]
            case Table(lead=None):
                return [self._table(piece, gap) for piece in table_widths.plan(block, style, width)]
            case Panel():
                inner = self.blocks(block.blocks, width - 2 * block_slices.PANEL_PADDING * style.size)
                return [{"kind": "panel", "gap": gap, "title": block.title.upper(), "blocks": inner}]
            case Columns():
                left, right = block_slices.column_widths(block.share, style, width)
                sides = {"left": self.blocks(block.left, left), "right": self.blocks(block.right, right)}
                return [
                    {"kind": "columns", "gap": gap, "widths": (left, width - left - right, right), **sides}
                ]
            case NewPage():
                return [{"kind": "break", "gap": 0}]
        return [self.drawing(part.box, part.gap) for part in slices]

    def drawing(self, box: Box, gap: float) -> Data:
        return {"kind": "drawing", "gap": gap, "height": box.height, "picture": self.picture(box)}

    def _text(self, text: Text) -> list[Data]:
        style, runs = self.style, list[Data]()
        for part in parts_of(text):
            if isinstance(part, Die):
                icon = self.picture(
                    die_icon(part.sides, style.size * 1.05, style, labelled=False, hollow=part.hollow)
                )
                runs.append(
                    {"icon": icon, "text": f"D{part.sides}", "colour": on_white(style.die_colour(part.sides))}
                )
            elif isinstance(part, Badge):
                runs.append(
                    {
                        "icon": self.picture(badge(part.faction, style.size * 1.05, style)),
                        "text": "",
                        "colour": "",
                    }
                )
            elif isinstance(part, Icon):
                continue
            elif isinstance(part, Ticks):
                runs += [{"tick": self.picture(tick_box(part.labels, style.size, style))}] * part.count
            else:
                span = part if isinstance(part, Span) else Span(part)
                colour = "" if span.tone == "ink" else style.tone(span.tone)
                runs.append({"text": style.fonts.printable(span.text), "bold": span.bold, "colour": colour})
        return runs

    def _table(self, piece: table_widths.Piece, gap: float) -> Data:
        columns = piece.table.columns
        heads = [
            {
                "text": self._text(table_widths.head_text(c)),
                "size": table_widths.head_size(c, self.style),
                "align": c.align,
            }
            for c in columns
        ]
        groups = [
            {"name": name.upper(), "span": len(list(run))} for name, run in groupby(c.group for c in columns)
        ]
        rows = piece.table.rows
        return {
            "kind": "table",
            "gap": gap,
            "widths": piece.widths,
            "heads": heads if any(column.head for column in columns) else [],
            "groups": groups if any(column.group for column in columns) else [],
            "rows": [self._row(row, piece.table, rows[at + 1 : at + 2]) for at, row in enumerate(rows)],
        }

    def _row(self, row: Row | Band, table: Table, following: tuple[Row | Band, ...]) -> Data:
        if isinstance(row, Band):
            return {"band": self._text(row.text), "aside": self._text(row.aside)}
        cells = [
            {**self._cell(cell), "align": column.align}
            for cell, column in zip(row.cells, table.columns, strict=True)
        ]
        held = any(isinstance(each, Row) and each.nested for each in following)
        shaded = any(cell.shade is not None for cell in row.cells) and not self.style.saver
        note = self._text(row.note) if row.note else []
        return {
            "cells": cells,
            "note": note,
            "nested": row.nested,
            "held": held,
            "ruled": not held and not shaded,
        }

    def _cell(self, cell: Cell) -> Data:
        return {
            "text": self._text(table_widths.cell_text(cell)),
            "under": self._text(cell.under) if cell.under else [],
            "fill": self.style.shade(cell.shade) if cell.shade is not None else None,
            "big": cell.big,
        }
