"""Tells a column with the army's limit of points from one with how many of each unit may be taken."""

import re

from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.contents import number_in

_HEADING = re.compile(r"(?:(army|points?|pts)[ _-]?)?limit", re.IGNORECASE)
_LEAST = 20
"""Under a bare Limit, a smaller number counts units or figures."""


def read_limit(columns: SheetColumns) -> None:
    for column in columns.unread():
        if not (found := _HEADING.fullmatch(column.text)) or not column.cells:
            continue
        if not columns.of("limit") and _holds_limits(column, columns, 1 if found[1] else _LEAST):
            column.key, column.guessed = "limit", True
        else:
            remedy = "If it is the army's limit of points, head it 'points limit' and give one number."
            columns.set_aside(column, "is set aside", remedy)


def _holds_limits(column: SheetColumn, columns: SheetColumns, least: int) -> bool:
    numbers = {number_in(cell) or 0 for cell in column.cells}
    armies = {cell.text.casefold() for faction in columns.of("faction") for cell in faction.cells}
    return min(numbers) >= least and len(numbers) <= max(1, len(armies))
