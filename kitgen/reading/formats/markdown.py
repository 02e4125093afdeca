"""The tables in Markdown text."""

import re

from kitgen.core import limits
from kitgen.core.problems import Place, Problems
from kitgen.core.schema.values import Scalar
from kitgen.reading.files import tidy_value
from kitgen.reading.formats.tree import too_many_units
from kitgen.reading.tables.grid import CellGrid, check_extent
from kitgen.reading.typed.markup import without_emphasis

_DASHES = re.compile(r"^(?=[^|\n]*\|)(?=[^-\n]*-)[ \t>|:+-]+$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")


def has_markdown_table(text: str) -> bool:
    """Whether the text has the row of dashes that stands under a table's headings."""
    return "|" in text and bool(_DASHES.search(text))


def parse_markdown(text: str, file: str, problems: Problems) -> CellGrid:
    """Read the tables into a grid, with the headings above them as titles. Other text is set aside."""
    grid = CellGrid(file)
    for number, line in enumerate(text.split("\n"), 1):
        place, line = Place(file, number), line.lstrip("> \t").rstrip()
        if _DASHES.match(line):
            continue
        if _BAR.search(line):
            typed = _BAR.split(line.removeprefix("|"))
        elif line.startswith(("#", "**")):
            typed = [line.strip("# ")]
        else:
            grid.after_gap.add(len(grid.rows))
            if line.strip("`-=*_ "):
                problems.note(place, "this line is outside the table, and is set aside")
            continue
        check_extent(len(grid.rows) + 1, len(typed), place)
        values = (without_emphasis(tidy_value(cell, place).replace("<br>", "\n")) for cell in typed)
        if cells := {at: Scalar(value, place) for at, value in enumerate(values) if value}:
            grid.rows.append(cells)
        if len(grid.rows) > 3 * limits.UNITS:
            raise too_many_units(Place(file))
    return grid
