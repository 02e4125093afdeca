"""Gives each box of a flowchart its row and column."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from kitgen.core.document.drawings import Flowchart
from kitgen.core.play.campaign.chart import reachable_from

GridRow = Mapping[int, int]
"""The column of each stop in a row."""

_TRACK_SPACING = 6.0
_CLEARANCE = 10.0
"""The room for an arrowhead between a box and the nearest track beside it."""
_INNER_TRACKS = 3
_OUTER_TRACKS = 2


@dataclass(frozen=True)
class ChartGrid:
    """Columns of boxes, with a gutter on each side of each in which lines run up and down."""

    width: float
    columns: int

    @property
    def _outer_gutter(self) -> float:
        return _CLEARANCE + _TRACK_SPACING * (_OUTER_TRACKS - 0.75)

    @property
    def _inner_gutter(self) -> float:
        return 2 * _CLEARANCE + _TRACK_SPACING * (_INNER_TRACKS - 1)

    @property
    def box_width(self) -> float:
        return (self.width - 2 * self._outer_gutter - (self.columns - 1) * self._inner_gutter) / self.columns

    def left(self, column: int) -> float:
        """Return the x of the left side of a column's boxes."""
        return self._outer_gutter + column * (self.box_width + self._inner_gutter)

    def tab_centre(self, column: int, tab: int, tabs: int) -> float:
        """Return the x of the middle of one of a box's tabs, where its arrow starts."""
        return self.left(column) + self.box_width * (tab + 0.5) / tabs

    def tracks(self, column: int, *, on_left: bool) -> list[float]:
        """Return each x at which a line may run beside a column, nearest first."""
        outer = column == (0 if on_left else self.columns - 1)
        steps = [
            _CLEARANCE + _TRACK_SPACING * step for step in range(_OUTER_TRACKS if outer else _INNER_TRACKS)
        ]
        return [self.left(column) + (-step if on_left else self.box_width + step) for step in steps]


def place_stops(chart: Flowchart, columns: int) -> list[GridRow]:
    """Put the stops in rows by their distance from the start.

    Each box stands as nearly under the tabs that lead to it as can be.
    """
    placed: dict[int, int] = {}
    rows: list[GridRow] = []
    for stops in _stops_by_row(chart, columns):
        rows.append(_choose_columns(chart, stops, rows[-1] if rows else {}, placed, columns))
        placed |= rows[-1]
    return rows


def _stops_by_row(chart: Flowchart, columns: int) -> list[list[int]]:
    order = reachable_from([0], lambda stop: [way.target for way in chart.stops[stop].exits])
    sources = defaultdict(list)
    for stop in order:
        for way in chart.stops[stop].exits:
            sources[way.target].append(stop)
    rows: dict[int, list[int]] = defaultdict(list)
    row_of: dict[int, int] = {}
    for stop in sorted(order, key=lambda stop: not chart.stops[stop].exits):
        above = [row_of[source] for source in sources[stop] if source in row_of]
        # An end goes under all that lead to it, and any other stop under the first.
        row = (min if chart.stops[stop].exits else max)(above, default=-1) + 1
        while len(rows[row]) == columns:
            row += 1
        rows[row].append(stop)
        row_of[stop] = row
    return [rows[row] for row in sorted(rows)]


def _choose_columns(
    chart: Flowchart, stops: Sequence[int], above: GridRow, placed: GridRow, columns: int
) -> GridRow:
    """Give each stop of a row the column nearest to the tabs that lead to it."""
    if len(stops) == len(above) == 1:
        return dict(zip(stops, above.values(), strict=True))  # A chain runs straight down.
    pulls: dict[int, list[tuple[float, float]]] = {stop: [((columns - 1) / 2, 0.01)] for stop in stops}
    for source, column in placed.items():
        exits = chart.stops[source].exits
        for tab, way in enumerate(exits):
            if way.target in pulls:
                lean = 1.2 * (tab / (len(exits) - 1) - 0.5) if len(exits) > 1 else 0
                pulls[way.target].append((column + lean, 1 if source in above else 0.4))

    def strain(choice: tuple[int, ...]) -> float:
        pairs = zip(stops, choice, strict=True)
        return sum(weight * (column - spot) ** 2 for stop, column in pairs for spot, weight in pulls[stop])

    return dict(zip(stops, min(permutations(range(columns), len(stops)), key=strain), strict=True))
