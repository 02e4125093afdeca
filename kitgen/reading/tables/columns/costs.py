"""A unit's points, from columns for the cost of one figure, of a row, or of all its copies."""

from collections.abc import Callable, Sequence
from itertools import accumulate, permutations
from math import isclose

from kitgen.core.numbers import plain
from kitgen.core.schema.values import Scalar
from kitgen.reading.roster.counted_names import counted_name
from kitgen.reading.tables.columns.column import SheetColumn, SheetColumns
from kitgen.reading.tables.contents import number_in
from kitgen.reading.tables.grid import Cells
from kitgen.reading.tables.headings import Headings

COST_KEYS = ("points", "total", "each", "with_copies")
"""The last is only held against a totals row."""
_ROWS_JUDGED = 300
_COLUMNS_JUDGED = 12


def read_costs(columns: SheetColumns, headings: Headings) -> None:
    numeric = [c for c in columns.unread() if c.heading and columns.contents.share("points", c.cells) > 0.5]
    hints = {column: _hint(column, headings) for column in numeric} | dict.fromkeys(
        columns.of("points"), "points"
    )
    for one, whole in permutations(sorted(hints, key=lambda column: not hints[column])[:_COLUMNS_JUDGED], 2):
        if (
            hints[one] in ("points", "each")
            and hints[whole] != "each"
            and _take_pair(columns, one, whole, hints)
        ):
            break
    for column in (column for column in columns.unread() if hints.get(column) == "each"):
        if not columns.of("each"):
            columns.take(column, "each")
    for kind in ("points", "total"):
        for column in (column for column in columns.unread() if hints.get(column) == kind):
            _take_total(columns, column, kind)


def _hint(column: SheetColumn, headings: Headings) -> str:
    hinted = next((key for key in column.hints if key in COST_KEYS), "")
    return hinted or ("points" if headings.key(column.group) == "points" else "")


def _take_pair(
    columns: SheetColumns, one: SheetColumn, whole: SheetColumn, hints: dict[SheetColumn, str]
) -> bool:
    def figures(cells: Cells) -> float:
        return _figures(columns, cells)

    def copies(cells: Cells) -> float:
        return _number(columns, "copies", cells) or 1

    def is_times(factor: Callable[[Cells], float]) -> bool:
        """A total may have an upgrade added here and there. A column under another heading must match."""
        rows = [row.cells for row in columns.rows[:_ROWS_JUDGED]]
        pairs = [(factor(c), number_in(c.get(one.at)), number_in(c.get(whole.at))) for c in rows]
        matches = [isclose(n * a, b) for n, a, b in pairs if a and b and (n > 1 or not hints[whole])]
        return any(n > 1 and a and b for n, a, b in pairs) and sum(matches) >= len(matches) * (
            0.5 if hints[whole] else 1
        )

    copied = any(copies(row.cells) > 1 for row in columns.rows[:_ROWS_JUDGED])
    if copied and is_times(lambda cells: figures(cells) * copies(cells)) and not whole.key:
        keys = "each", "with_copies"
    elif is_times(figures):
        keys = "each", whole.key or "total"
    elif copied and is_times(copies) and not whole.key:
        keys = "points", "with_copies"
    else:
        return False
    columns.costs_by_line = keys[0] == "each"
    for column, key in zip((one, whole), keys, strict=True):
        if key == "with_copies":
            column.key, column.guessed = key, True
        elif column.key != key:
            columns.take(column, key)
    return True


def _take_total(columns: SheetColumns, column: SheetColumn, kind: str) -> None:
    rows = [row.cells for row in columns.rows if column.at in row.cells]
    own = [number_in(cells[column.at]) for cells in rows]
    figures = [_figures(columns, cells) * (_number(columns, "copies", cells) or 1) for cells in rows]
    if own == figures or columns.of("total") or columns.of("with_copies"):
        return
    if not columns.of("points"):
        copied = any((_number(columns, "copies", cells) or 1) > 1 for cells in rows)
        columns.take(column, kind, sure=kind == "points" or not copied)
        return
    points = [_number(columns, "points", cells) or 0 for cells in rows]
    if kind != "total" or own in (points, list(accumulate(points))):
        return
    if extras := _extras_column(columns, column, rows):
        columns.take(columns.of("points")[0], "each")
        columns.take(column, "total")
        extras.explained = columns.costs_by_line = True
    else:
        remedy = "If it holds the units' points, head it 'points', and give the other column another heading."
        cause = f"is set aside, and differs from {columns.of('points')[0].called}"
        columns.set_aside(column, cause, remedy, doubtful=True)


def _extras_column(columns: SheetColumns, total: SheetColumn, rows: list[Cells]) -> SheetColumn | None:
    """The column, such as Upgrades, that makes up the difference between the cost and the total."""

    def adds_up(extra: SheetColumn, cells: Cells) -> bool:
        figures, cost = _figures(columns, cells), _number(columns, "points", cells) or 0
        more = number_in(cells.get(extra.at)) or 0
        return number_in(cells[total.at]) in (cost + more, figures * cost + more, figures * (cost + more))

    others = (column for column in columns.unread()[:_COLUMNS_JUDGED] if column is not total)
    return next((extra for extra in others if all(adds_up(extra, cells) for cells in rows)), None)


def _number(columns: SheetColumns, key: str, cells: Cells) -> float | None:
    return next((number_in(cells[column.at]) for column in columns.of(key) if column.at in cells), None)


def _figures(columns: SheetColumns, cells: Cells) -> float:
    names = (counted_name(cells[column.at].text) for column in columns.of("name") if column.at in cells)
    return _number(columns, "count", cells) or next((n.figures for n in names if n and n.clear), 1)


def added(cells: Sequence[Scalar], times: float = 1) -> Scalar:
    """Their sum. If one is no number, that one, for the roster's reader to report."""
    numbers = [number_in(cell) for cell in cells]
    if None in numbers or (len(cells) == 1 and times == 1):
        return cells[numbers.index(None) if None in numbers else 0]
    return Scalar(plain(sum(filter(None, numbers)) * times), cells[0].place, guessed=True)
