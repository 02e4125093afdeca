"""What figures cost. The game has no points, so all of this is kitgen's estimate."""

import math
from typing import NamedTuple, Protocol

from kitgen.core.roster import Figure, Unit

STANDARD_COST = 10


class Charge(NamedTuple):
    """What one trait adds to a figure's cost, or takes from it."""

    reason: str
    points: float


class PriceTable(NamedTuple):
    title: str
    headings: tuple[str, ...]
    """The first is over the rows' names."""
    rows: dict[str, tuple[float, ...]]


class Prices(Protocol):
    """A figure's cost depends on its profile and the rules alone."""

    @property
    def standard(self) -> str:
        """The figure that costs STANDARD_COST, in words."""

    def cost(self, figure: Figure) -> float:
        """Of one figure, not rounded."""

    def charges(self, figure: Figure) -> list[Charge]:
        """The steps from the standard figure to this one. Each is priced on top of those before it."""

    def price_list(self) -> list[PriceTable]: ...


def unit_cost(prices: Prices, unit: Unit) -> int:
    """Of one copy. Rounded half up, and never to nothing."""
    return max(1, math.floor(math.fsum(prices.cost(line) * line.count for line in unit.figures) + 0.5))
