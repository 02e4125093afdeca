"""The two armies as units of figures of known kinds, in an order that their files cannot change."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from kitgen.core.play.scoring import figure_points
from kitgen.core.points import Prices
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.editions.shared import skirmish
from kitgen.editions.shared.game.state import Kind
from kitgen.editions.shared.harm import Build, ExpectedHarm


class Enlisted(NamedTuple):
    """One figure of a roster, before any game."""

    kind: Kind
    points: int
    """What its loss counts for, in hundredths of a point, so that sums are exact."""
    line: int
    name: str


class Fielded(NamedTuple):
    """One copy of a roster's unit."""

    number: int
    """Its place in `Roster.fielded`."""
    row: int
    name: str
    figures: tuple[Enlisted, ...]


def _figure_key(figure: Figure) -> str:
    weapons = sorted((str(weapon.weapon), weapon.count) for weapon in figure.weapons)
    return repr((sorted(figure.stats.items()), weapons, sorted(figure.special_rules)))


def _unit_key(unit: Unit) -> tuple[list[tuple[str, int, str]], str, float]:
    lines = sorted((_figure_key(figure), figure.count, figure.name) for figure in unit.figures)
    return lines, unit.name, unit.points or 0


def army_key(army: Roster) -> tuple[object, ...]:
    """Return a key that sorts armies, so that the order in which they are named cannot matter."""
    return army.name, sorted((_unit_key(unit), unit.copies) for unit in army.units)


class Forces(Generic[Build]):
    """Both armies' units, and how each kind of figure in them plays."""

    def __init__(self, harm: ExpectedHarm[Build], prices: Prices, armies: Sequence[Roster]) -> None:
        self.harm, self._prices = harm, prices
        self.builds: list[Build] = []
        """By the number of each kind."""
        self.units = [self._enlist(army) for army in armies]

    def _enlist(self, army: Roster) -> list[Fielded]:
        rows = [row for row, unit in enumerate(army.units) for _ in range(unit.copies)]
        names, figure_names = skirmish.unit_names(army), (name for _, name, _ in skirmish.figures_of(army))
        lines = [
            [
                (_figure_key(figure), line, figure, next(figure_names))
                for line, figure in enumerate(army.units[row].figures)
                for _ in range(figure.count)
            ]
            for row in rows
        ]
        kinds: dict[str, Kind] = {}
        units = []
        for number in sorted(range(len(rows)), key=lambda number: _unit_key(army.units[rows[number]])):
            figures, points = [], figure_points(self._prices, army.units[rows[number]])
            for key, line, figure, name in sorted(lines[number], key=lambda one: one[0]):
                if key not in kinds:
                    kinds[key] = self._new_kind(figure)
                figures.append(Enlisted(kinds[key], round(points[line] * 100), line, name))
            units.append(Fielded(number, rows[number], names[number], tuple(figures)))
        return units

    def _new_kind(self, figure: Figure) -> Kind:
        build = self.harm.build(figure)
        kind = Kind(
            len(self.builds), self.harm.body(build), self._prices.cost(figure), self.harm.firing_order(build)
        )
        self.builds.append(build)
        if (spent := self.harm.after_firing(build, math.inf)) != build:
            kind.spent = replace(kind, number=len(self.builds))
            self.builds.append(spent)
        return kind
