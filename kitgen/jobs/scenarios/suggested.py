"""The table that a briefing suggests for a battle with no scenario."""

import math
import zlib
from collections.abc import Sequence

from kitgen.core import limits
from kitgen.core.edition import Edition
from kitgen.core.play.battlefield import Area, Battlefield
from kitgen.core.roster import Roster
from kitgen.jobs.scenarios.catalogue.entries import missions
from kitgen.jobs.scenarios.layout.laying import draw_landscape, lay_landscape
from kitgen.jobs.scenarios.layout.stage import LARGEST_TABLE, ROOM_FOR_A_FIGURE, USUAL_TABLE, Stage
from kitgen.jobs.scenarios.layout.turning import battlefield_of

_FOOT = 12
_LEAST_BETWEEN_ZONES = 18


def suggested_table(edition: Edition, armies: Sequence[Roster]) -> Battlefield:
    """Return a table for a meeting engagement, with the zones that the rules suggest.

    It follows from the armies' names, in either order, and is wider for a large army.
    """
    deploy = min(edition.rules.values["suggested"]["deploy"], limits.TABLE_INCHES / 2)
    frontage = max(army.figure_count for army in armies) * ROOM_FOR_A_FIGURE / max(deploy, 1)
    width = min(max(USUAL_TABLE[0], _in_whole_feet(frontage)), LARGEST_TABLE)
    depth = min(max(USUAL_TABLE[1], _in_whole_feet(2 * deploy + _LEAST_BETWEEN_ZONES)), limits.TABLE_INCHES)
    zones = Area(0, 0, width, deploy), Area(0, depth - deploy, width, deploy)
    stage = Stage(Area(0, 0, width, depth), zones)
    seed = zlib.crc32("\n".join(sorted(army.name for army in armies)).encode(errors="replace"))
    slows = bool(edition.content().terrain().slowing)
    plot = lay_landscape(stage, missions()["meeting"], draw_landscape(seed, slows=slows), seed, slows=slows)
    return battlefield_of(stage, plot.pieces, (), width=width)


def _in_whole_feet(inches: float) -> int:
    return _FOOT * math.ceil(inches / _FOOT)
