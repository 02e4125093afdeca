"""Settles which column counts the figures, where several might."""

import re

from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.columns.row_numbers import may_number_rows
from kitgen.reading.tables.usual_words import OF_FIGURES, PLAIN_TOTAL


def settle_counts(columns: SheetColumns) -> None:
    spare = [c for c in columns.unread() if "count" in c.hints and _holds_counts(c, columns)]
    # Strength may as well be a stat, and a total is no unit's size.
    spare = [c for c in spare if c.hints == ("count",) and not PLAIN_TOTAL.search(c.text)]
    counts = [column for column in columns.of("count") if column.cells]
    if len(counts) == 1 and spare and may_number_rows(counts[0]):
        columns.take(spare[0], "count")
        return
    rivals = [column for column in (*counts, *spare) if not may_number_rows(column)]
    if len(rivals) != 2 or not counts or len({tuple(cell.text for cell in c.cells) for c in rivals}) == 1:
        return
    other, figures = sorted(rivals, key=_is_of_figures)
    plain = _is_of_figures(figures) and not _is_of_figures(other) and other.text.casefold() != "count"
    paired = any(other.at in row.cells and figures.at in row.cells for row in columns.rows)
    if plain and paired and not columns.of("copies") and _holds_counts(other, columns):
        columns.take(other, "copies", sure=False)
        if not figures.key:
            columns.take(figures, "count")
    elif spare and spare[-1] in rivals:
        remedy = "Head the number of figures 'count', and the number of such units 'copies'."
        cause = f"is set aside, and differs from {counts[0].called}"
        columns.set_aside(spare[-1], cause, remedy, doubtful=True)


def _holds_counts(column: SheetColumn, columns: SheetColumns) -> bool:
    return columns.contents.share("count", column.cells) == 1


def _is_of_figures(column: SheetColumn) -> bool:
    return bool(OF_FIGURES.search(column.text) or re.search("size", column.text, re.IGNORECASE))
