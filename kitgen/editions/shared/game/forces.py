"""The two armies as kinds of figure, with what each kind can expect to do to each other."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.core.roster import Figure, Roster, Unit
from kitgen.editions.shared import skirmish
from kitgen.editions.shared.game.ground import COVER, OPEN
from kitgen.editions.shared.game.state import Kind, Squad

_STAND_OFF = 18
"""Guns that reach any distance have no need to come nearer than this."""
_DRAWS_FIRE = 1.6
"""A unit in the open is not only easier to hit: more guns choose it."""
_MAY_COME_INTO_SIGHT = 0.25
_BY_HEAD_COUNT = 0.5
"""Games are won on figures lost, but a strong figure goes on to take others. Worth is a blend of the two."""


class Arms(ABC):
    """What an edition knows of its figures. Kinds are numbered in the order of `enlist`."""

    own_covers: tuple[str, ...] = ()

    @abstractmethod
    def enlist(self, number: int, figure: Figure) -> Kind: ...

    @abstractmethod
    def ranges(self) -> set[float]:
        """The distances just past which some figure's shooting changes."""

    @abstractmethod
    def kills(self, firer: Kind, target: Kind, distance: float) -> list[float]:
        """The figures that one turn's shooting should kill, for each view of the target."""

    @abstractmethod
    def clash(self, attacker: Kind, defender: Kind) -> tuple[float, float]:
        """The share of the defender that a charge should kill, and the share of the attacker."""


class Enlisted(NamedTuple):
    kind: Kind
    line: int
    name: str


class Fielded(NamedTuple):
    number: int
    """Its place in `Roster.fielded`."""
    row: int
    name: str
    figures: tuple[Enlisted, ...]


class Prospect(NamedTuple):
    """What one unit can do to another, in worth."""

    fire: list[float]
    """By band of range and then by view."""
    threat: list[float]
    """The same, as the other unit should fear it."""
    far: float
    """At `stand_off`, or by the guns that reach furthest."""
    stand_off: float
    near: float
    """At `close_to`, by its best weapon or by charging."""
    close_to: float
    charge: float


def _likeness(figure: Figure) -> str:
    weapons = sorted((str(weapon.weapon), weapon.count) for weapon in figure.weapons)
    return repr((sorted(figure.stats.items()), weapons, sorted(figure.special_rules)))


def _unit_key(unit: Unit) -> tuple[list[tuple[str, int, str]], str]:
    return sorted((_likeness(figure), figure.count, figure.name) for figure in unit.figures), unit.name


def army_key(army: Roster) -> tuple[object, ...]:
    """Puts armies in an order of their own, so that the order in which they are named cannot matter."""
    return army.name, sorted((_unit_key(unit), unit.copies) for unit in army.units)


class Forces:
    def __init__(self, arms: Arms, armies: Sequence[Roster]) -> None:
        self.kinds: list[Kind] = []
        self.units = [self._muster(arms, army) for army in armies]
        self.ranges = sorted(arms.ranges())
        """Each band's longest range. One more band lies beyond the last."""
        self._prospects: dict[tuple[tuple[Kind, ...], Kind], Prospect] = {}
        heads = [Counter(figure.kind for unit in units for figure in unit.figures) for units in self.units]
        distances = [*self.ranges, max(self.ranges, default=0) + 1]
        for kind in self.kinds:
            kind.fire, kind.charge = [[] for _ in self.kinds], [0.0] * len(self.kinds)
        pairs = [(kind, foe) for side in (0, 1) for kind in heads[side] for foe in heads[1 - side]]
        for kind, foe in pairs:
            kind.fire[foe.number] = [kills for far in distances for kills in arms.kills(kind, foe, far)]
            self.views = len(kind.fire[foe.number]) // len(distances)
        clashes = {pair: arms.clash(*pair) for pair in pairs}
        for side in (0, 1):
            self._value(heads[side], heads[1 - side], clashes)
        for (kind, foe), (won, lost) in clashes.items():
            kind.charge[foe.number] = won * foe.worth - lost * kind.worth

    def _muster(self, arms: Arms, army: Roster) -> list[Fielded]:
        """Units and lines come in an order of their own, so that the order of the rows cannot matter."""
        rows = [row for row, unit in enumerate(army.units) for _ in range(unit.copies)]
        names, figure_names = skirmish.unit_names(army), (name for _, name, _ in skirmish.figures_of(army))
        lines = [
            [
                (_likeness(figure), line, figure, next(figure_names))
                for line, figure in enumerate(army.units[row].figures)
                for _ in range(figure.count)
            ]
            for row in rows
        ]
        kinds: dict[str, Kind] = {}
        units = []
        for number in sorted(range(len(rows)), key=lambda number: _unit_key(army.units[rows[number]])):
            figures = []
            for likeness, line, figure, name in sorted(lines[number], key=lambda one: one[0]):
                if likeness not in kinds:
                    kinds[likeness] = arms.enlist(len(self.kinds), figure)
                    self.kinds.append(kinds[likeness])
                figures.append(Enlisted(kinds[likeness], line, name))
            units.append(Fielded(number, rows[number], names[number], tuple(figures)))
        return units

    def _value(
        self, own: Counter[Kind], foes: Counter[Kind], clashes: dict[tuple[Kind, Kind], tuple[float, float]]
    ) -> None:
        def harm(kind: Kind, target: Kind) -> float:
            fire = kind.fire[target.number]
            shooting = sum(fire[OPEN :: self.views]) + sum(fire[COVER :: self.views])
            return shooting / (2 * len(self.ranges) + 2) + clashes[kind, target][0] * min(kind.move, 12) / 48

        def strength(kind: Kind) -> float:
            dealt = sum(harm(kind, foe) * count for foe, count in foes.items()) / foes.total()
            taken = sum(harm(foe, kind) * count for foe, count in foes.items()) / foes.total()
            return math.sqrt((dealt + 0.01) / (taken + 0.02))

        strengths = {kind: strength(kind) for kind in own}
        total = sum(strengths[kind] * count for kind, count in own.items())
        for kind in own:
            kind.worth = _BY_HEAD_COUNT / own.total() + (1 - _BY_HEAD_COUNT) * strengths[kind] / total

    def prospect(self, squad: Squad, foe: Squad) -> Prospect:
        key = squad.kinds, foe.lead
        found = self._prospects.get(key)
        if found is None:
            if len(self._prospects) > 20_000:
                self._prospects.clear()
            found = self._prospects[key] = self._prospect(*key)
        return found

    def _prospect(self, kinds: tuple[Kind, ...], target: Kind) -> Prospect:
        tables = [kind.fire[target.number] for kind in kinds]
        fire = [sum(kills) * target.worth for kills in zip(*tables, strict=True)]
        usual = [(fire[band + OPEN] + fire[band + COVER]) / 2 for band in range(0, len(fire), self.views)]
        reach = [*self.ranges, max(self.ranges, default=0) + _STAND_OFF]
        if not any(usual[:-1]) or usual[-1]:
            reach[-1] = max(_STAND_OFF, reach[-1] - _STAND_OFF + 3)
        furthest = max((band for band, harm in enumerate(usual) if harm), default=0)
        best = max(range(len(usual)), key=lambda band: (usual[band], band))
        charge = sum(max(0, kind.charge[target.number]) for kind in kinds)
        near, close_to = (charge, 1.0) if charge > usual[best] else (usual[best], reach[best] - 1)
        hidden = self.views // 2
        threat = [harm * (_DRAWS_FIRE if column % hidden == OPEN else 1) for column, harm in enumerate(fire)]
        for column in range(len(threat)):
            if column % self.views >= hidden:
                threat[column] = max(threat[column], _MAY_COME_INTO_SIGHT * threat[column - hidden])
        return Prospect(fire, threat, usual[furthest], reach[furthest] - 1, near, close_to, charge)
