"""Lays a flowchart out over as many pages as it needs, each with its key."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from kitgen.core.document.drawings import Flowchart
from kitgen.printing.boxes import Box, Mark, Placed, Rect, Slice
from kitgen.printing.flowchart import arrows
from kitgen.printing.flowchart.grid import ChartGrid, GridRow, place_stops
from kitgen.printing.flowchart.routes import FIRST_TRACK, TRACK_SPACING, Route, plan_routes
from kitgen.printing.flowchart.stops import MeasuredStop, draw_stop, measure_stop, row_height, side_colour
from kitgen.printing.style import Style

_COLUMNS = 3
_NARROW = 330.0
"""A chart no wider than this, as on a phone, has a column fewer."""
_GAP_UNDER_KEY = 10.0
_ARROWHEAD_ROOM = 11.0
"""The distance from the last track of a channel down to the next row."""
_MOST_STRETCH = 16.0
"""The most that the space between two rows grows, to fill a page."""


@dataclass(frozen=True)
class ChartPage:
    """The rows that share a page, with their boxes measured and their arrows routed."""

    grid: ChartGrid
    rows: Sequence[GridRow]
    contents: Mapping[int, MeasuredStop]
    routes: Sequence[Route]

    def row_height(self, row: int) -> float:
        return row_height([self.contents[stop] for stop in self.rows[row]])

    def channel_height(self, row: int) -> float:
        """Return the height of the space under a row, in which arrows run across."""
        tracks = [route.track for route in self.routes if route.row == row]
        if row == len(self.rows) - 1:
            return FIRST_TRACK + TRACK_SPACING * (max(tracks) + 0.5) if tracks else 2
        return FIRST_TRACK + TRACK_SPACING * max(tracks, default=0) + _ARROWHEAD_ROOM

    @property
    def height(self) -> float:
        return sum(self.row_height(row) + self.channel_height(row) for row in range(len(self.rows)))

    def levels(self, stretch: float) -> tuple[list[float], list[float]]:
        """Return the tops and the bottoms of the rows, with `stretch` added between each two."""
        tops, bottoms, y = [], [], 0.0
        for row in range(len(self.rows)):
            tops.append(y)
            bottoms.append(y + self.row_height(row))
            y = bottoms[-1] + self.channel_height(row) + stretch
        return tops, bottoms

    def frames(self, stretch: float) -> dict[int, Rect]:
        """Return the rectangle of each stop's box.

        A box with tabs is as tall as its row, so that every arrow starts at the row's foot.
        """
        return {
            stop: Rect(
                self.grid.left(column),
                top,
                self.grid.box_width,
                bottom - top if self.contents[stop].tabs else self.contents[stop].height,
            )
            for row, top, bottom in zip(self.rows, *self.levels(stretch), strict=True)
            for stop, column in row.items()
        }


def flowchart_slices(chart: Flowchart, style: Style, width: float, page_height: float) -> list[Slice]:
    """Return a slice for each page of the chart, with the key at its top."""
    key = arrows.arrow_key(chart, width, style)
    top = key.height + _GAP_UNDER_KEY
    slices: list[Slice] = []
    for page in chart_pages(chart, style, width, page_height - top):
        drawn = _draw_page(chart, page, page_height - top, style)
        box = Box(width, top + drawn.height, (Placed(0, 0, key), Placed(0, top, drawn)))
        slices.append(Slice(box, new_page=bool(slices)))
    return slices


def chart_pages(chart: Flowchart, style: Style, width: float, height: float) -> list[ChartPage]:
    """Share the chart's rows over as few pages as will do, evenly where that costs no page."""
    grid = ChartGrid(width, _COLUMNS - 1 if style.large_text or width <= _NARROW else _COLUMNS)
    rows = place_stops(chart, grid.columns)

    def fill_pages(rest: Sequence[GridRow], most_rows: int) -> Iterator[ChartPage]:
        while rest:
            # Which exits get arrows, and so how tall the boxes are, depends on where the page ends.
            page = _plan_page(chart, rest[:1], grid, style)
            while len(page.rows) < min(len(rest), most_rows):
                longer = _plan_page(chart, rest[: len(page.rows) + 1], grid, style)
                if longer.height > height:
                    break
                page = longer
            yield page
            rest = rest[len(page.rows) :]

    full = list(fill_pages(rows, len(rows)))
    even = list(fill_pages(rows, math.ceil(len(rows) / len(full)))) if len(full) > 1 else full
    return even if len(even) == len(full) else full


def _plan_page(chart: Flowchart, rows: Sequence[GridRow], grid: ChartGrid, style: Style) -> ChartPage:
    routes = plan_routes(chart, rows, grid)
    drawn = {(route.source, route.tab) for route in routes}
    contents = {stop: measure_stop(chart, stop, drawn, grid.box_width, style) for row in rows for stop in row}
    return ChartPage(grid, rows, contents, routes)


def _draw_page(chart: Flowchart, page: ChartPage, room: float, style: Style) -> Box:
    channels = len(page.rows) - 1
    stretch = max(0, min(_MOST_STRETCH, (room - page.height - 1) / max(1, channels)))
    tops, bottoms = page.levels(stretch)
    dashes, frames = arrows.dashes_of(chart), page.frames(stretch)
    marks: list[Mark] = []
    for route in sorted(page.routes, key=lambda route: route.way.taken):
        way = route.way
        points = route.points(tops, bottoms, stretch / 2 if route.row < channels else 0)
        marks += arrows.arrow(points, side_colour(way.side), dashes[way.side], heavy=way.taken)
    for row in page.rows:
        tab_height = max(page.contents[stop].tab_height for stop in row)
        for stop in row:
            frame = frames[stop]
            marks.append(
                Placed(frame.x, frame.y, draw_stop(page.contents[stop], frame.height, tab_height, style))
            )
    return Box(page.grid.width, page.height + stretch * channels, marks)
