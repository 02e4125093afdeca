"""What figures cost. The two posts that we work from give no points, so all of this is kitgen's estimate."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from kitgen.core.numbers import format_number
from kitgen.core.roster import Figure, Unit

STANDARD_COST = 10
PRICE_LIST_VERSION = 2
"""Printed with computed points. Raise it in any release that changes them."""


class Charge(NamedTuple):
    """What one trait adds to a figure's cost, or takes from it."""

    reason: str
    points: float


class PriceTable(NamedTuple):
    """A table of costs to print, with a row of numbers under each name."""

    title: str
    headings: tuple[str, ...]
    """The columns' headings. The first stands over the rows' names."""
    rows: dict[str, tuple[float, ...]]


class Correction(NamedTuple):
    """How a club changes the cost of a figure that has some trait."""

    times: float = 1
    adds: float = 0


class ClubPrice(NamedTuple):
    """A club's correction, with the name and the kind of its trait, such as "repeater" and "weapon"."""

    name: str
    kind: str
    times: float
    adds: float


class Quota(NamedTuple):
    """One line of the muster: the share of an army's limit that some figures may take."""

    figures: str
    """Which figures those are, such as "large"."""
    percent: float
    covers: Callable[[Figure], bool]

    def allowed(self, limit: float) -> float:
        """Return its share of this limit, in points."""
        return round(limit * self.percent / 100, 2)

    @property
    def in_words(self) -> str:
        """Such as "large figures may take up to 25% of the limit"."""
        return f"{self.figures} figures may take up to {format_number(self.percent)}% of the limit"


class Prices(Protocol):
    """An edition's way to cost figures. A figure's cost depends on its profile and the rules alone."""

    @property
    def standard(self) -> str:
        """The figure that costs STANDARD_COST before the club's prices, in words."""

    @property
    def club_prices(self) -> tuple[ClubPrice, ...]:
        """The house rules' own prices, which every cost includes."""

    @property
    def priced_rules(self) -> tuple[str, ...]:
        """The special rules that count towards a cost: those with an effect, or a club's price."""

    @property
    def muster(self) -> tuple[Quota, ...]:
        """The limits on the make-up of an army."""

    def cost(self, figure: Figure) -> float:
        """Return the cost of one figure, not rounded."""

    def charges(self, figure: Figure) -> list[Charge]:
        """Return the steps in cost from the standard figure to this one, each on top of those before it."""

    def price_list(self) -> list[PriceTable]:
        """Return tables of what typical figures cost."""


def unit_cost(prices: Prices, unit: Unit) -> int:
    """Return the cost of one copy of a unit, rounded half up and at least 1."""
    return max(1, math.floor(math.fsum(prices.cost(line) * line.count for line in unit.figures) + 0.5))


def club_prices_in_words(prices: Iterable[ClubPrice]) -> str:
    """Return a club's prices as a list to print, such as "vehicle ×1.5, repeater +4"."""
    return ", ".join(
        f"{price.name} " + (f"{price.adds:+g}".replace("-", "−") if price.adds else f"×{price.times:g}")
        for price in prices
    )
