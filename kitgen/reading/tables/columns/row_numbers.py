"""Tells a column that numbers the rows from one that counts the figures."""

from itertools import pairwise

from kitgen.core.words import comparable_form
from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.contents import number_in

_ROW_NUMBER_HEADINGS = ("#", "##", "###", "number", "no", "nr", "n", "num", "numero")


def may_number_rows(column: SheetColumn) -> bool:
    """Whether the heading, such as # or No, could be that of the rows' numbers."""
    return comparable_form(column.text) in _ROW_NUMBER_HEADINGS


def set_aside_row_numbers(columns: SheetColumns) -> None:
    """Set aside a column headed # or Number if it only numbers the rows, and warn if that is unclear."""
    counts = columns.holding("count")
    for column in [column for column in counts if may_number_rows(column)][:1]:
        numbers = [int(number) for cell in dict.fromkeys(column.cells) if (number := number_in(cell))]
        cause, remedy = (
            "seems to number the rows, and is set aside",
            "If it counts the figures, head it 'count'.",
        )
        steps = [after - before for before, after in pairwise(numbers)]
        in_order = list(range(1, len(numbers) + 1))
        if len(counts) > 1 or (len(numbers) > 2 and numbers == in_order):
            columns.set_aside(column, cause, remedy)
        elif _are_broken_row_numbers(numbers):
            columns.set_aside(column, cause, remedy, doubtful=True)
        elif steps and (sorted(numbers) == in_order or (len(steps) > 1 and set(steps) == {1})):
            cause = f"{column.description} is read as the count, but may only number the rows"
            columns.problems.warn(column.cell.place, cause, "Head it 'count' if it counts, or 'row' if not.")


def _are_broken_row_numbers(numbers: list[int]) -> bool:
    """Whether these could number rows of which some were deleted, or whose sections each start at 1."""
    if len(numbers) < 3 or numbers[0] > 2:
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    rising = min(steps) > 0 and numbers[-1] <= 1.5 * len(numbers) + 0.5
    again = all(b in (1, a + 1) for a, b in pairwise(numbers)) and max(numbers) > 2 and numbers[0] == 1
    return rising or again
