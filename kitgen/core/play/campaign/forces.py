"""A campaign's armies and units as they stand, each with its record."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.core.edition import Edition
from kitgen.core.play.campaign.chart import Side
from kitgen.core.play.scoring import figure_points
from kitgen.core.points import unit_cost
from kitgen.core.roster import Roster, Unit

Counts = tuple[int, ...]
"""A number of figures for each line of a unit."""


def renamed(unit: Unit, name: str) -> Unit:
    """Return a unit under another name, which a lone line takes too if it has none of its own."""
    is_lone = [line.name for line in unit.figures] == [unit.name]
    return replace(
        unit, name=name, figures=(replace(unit.figures[0], name=name),) if is_lone else unit.figures
    )


class Service(NamedTuple):
    """What one game did to a unit."""

    game: int
    """Its number in the log, from 1."""
    fought: bool = False
    lost: int = 0
    recovered: int = 0
    dice: tuple[int, ...] = ()
    """The recovery rolls, if kitgen made them."""
    promotions: int = 0
    bought: int = 0
    joined: bool = False


@dataclass(frozen=True)
class UnitState:
    """One copy of a roster's unit, with all that has happened to it."""

    listed: Unit
    """As its roster has it."""
    letter: str
    key: str
    """What a result should call it: its id or else its name, with any letter. Empty if neither is its own."""
    left: Counts
    experience: int = 0
    promotions: int = 0
    record: tuple[Service, ...] = ()
    has_joined: bool = True
    last_card: tuple[Counts, int] | None = None
    """Its figures and promotions when it last took the field, or else in its roster. None for a recruit."""

    @property
    def name(self) -> str:
        """Its name on its card, with the letter of its copy."""
        return f"{self.listed.name} {self.letter}".rstrip()

    @property
    def figures(self) -> int:
        return sum(self.left)

    @property
    def full(self) -> Counts:
        return tuple(line.count for line in self.listed.figures)

    @property
    def missing(self) -> Counts:
        return tuple(full - left for full, left in zip(self.full, self.left, strict=True))

    def brought(self, figures: int) -> Counts:
        """Return its lines when it fields only so many figures. Its longest line leaves each one behind."""
        counts = list(self.left)
        for _ in range(self.figures - figures):
            counts[max(range(len(counts)), key=lambda at: (counts[at], at))] -= 1
        return tuple(counts)

    def needs_new_card(self, figures: int) -> bool:
        """Whether its card with so many figures differs from its last."""
        return self.last_card != (self.brought(figures), self.promotions)


@dataclass(frozen=True)
class ArmyState:
    """One army of a campaign: its roster, which never changes, and its units as they stand."""

    name: str
    """Its roster's name, with its side's after it if the other side has a namesake."""
    side: Side
    roster: Roster
    edition: Edition
    units: tuple[UnitState, ...]
    games: tuple[int, ...] = ()
    """The numbers of the games that it has fought."""

    @property
    def figures(self) -> int:
        return sum(unit.figures for unit in self.units)

    @property
    def able(self) -> list[UnitState]:
        """The units that have a figure to field."""
        return [unit for unit in self.units if unit.figures]

    @property
    def worth(self) -> float:
        """Its points as its roster lists them, without the units that joined it later."""
        founders = (unit for unit in self.units if unit.has_joined and not any(s.joined for s in unit.record))
        return round(math.fsum(self.points_of(unit.listed) for unit in founders), 2)

    @property
    def points(self) -> float:
        """Its points as it stands."""
        return round(math.fsum(map(self.points_now, self.units)), 2)

    def points_now(self, unit: UnitState) -> float:
        """Return a unit's points as it stands."""
        return self.points_of(self.as_it_stands(unit)) if unit.figures else 0

    def points_of(self, unit: Unit) -> float:
        """Return a unit's points, or kitgen's estimate if it has none."""
        return unit_cost(self.edition.prices(), unit) if unit.points is None else unit.points

    def as_it_stands(self, unit: UnitState, counts: Counts | None = None) -> Unit:
        """Return a unit with its promotions and only the figures that it has left, or else these.

        Points that the roster gives rise and fall in step with kitgen's estimate.
        """
        listed, lines, promote = unit.listed, unit.listed.figures, self.edition.promotion().apply
        for _ in range(unit.promotions):
            lines = tuple(map(promote, lines))
        lines = tuple(replace(line, count=n) for line, n in zip(lines, counts or unit.left, strict=True) if n)
        now = renamed(replace(listed, figures=lines, copies=1), unit.name)
        if not listed.points or lines == listed.figures:
            return now
        prices = self.edition.prices()
        cost = unit_cost(prices, now)
        if listed.computed:
            return replace(now, points=cost)
        scaled = listed.points * cost / unit_cost(prices, listed)
        return replace(now, points=math.floor(scaled + 0.5) or round(scaled, 2))

    def figure_costs(self, unit: UnitState) -> tuple[float, ...]:
        """Return what it costs to buy back one figure of each of a unit's lines."""
        return figure_points(self.edition.prices(), self.as_it_stands(unit, unit.full))

    def costs_after(self, game: int, unit: UnitState) -> tuple[float, ...]:
        """Return those costs after the latest game: as on its log, which could not foresee its promotions."""
        risen = sum(service.promotions for service in unit.record if service.game == game)
        return self.figure_costs(replace(unit, promotions=unit.promotions - risen))

    def can_be_promoted(self, unit: UnitState) -> bool:
        promote = self.edition.promotion().apply
        return any(promote(line) != line for line in self.as_it_stands(unit, unit.full).figures)

    def roster_of(self, units: Iterable[UnitState]) -> Roster:
        """Return these units as they stand as a roster, with each copy as a unit of its own."""
        faction = replace(self.roster.faction, name=self.name)
        listed = tuple(map(self.as_it_stands, units))
        return replace(self.roster, name=self.name, faction=faction, units=listed, limit=None)
