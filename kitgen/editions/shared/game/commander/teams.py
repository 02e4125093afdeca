"""Groups a side's figures into the teams that a commander moves together.

A team is usually a unit. A large figure goes by itself, and so do those of a unit that move at another pace.
In an army of very many units, several make one team, as a player would push them forward together.
"""

import math
from itertools import groupby

from kitgen.editions.shared.game.state import OFF_THE_TABLE, Kind, Soldier, Squad

_LARGEST_TEAM = 13
_MOST_TEAMS = 16
_RADIUS_OF_ONE = 0.7
_ENDS = 2


class Team:
    """Figures that move together."""

    def __init__(self, soldiers: list[Soldier]) -> None:
        self.soldiers = soldiers
        self.heart = OFF_THE_TABLE
        """The square of the figure nearest to its middle."""
        self.middle, self.spread = 0j, 0.0
        """Its middle, and how far from there its furthest figure is."""
        self.front = 0
        """The way that the enemy lies, as `ground.facing` gives it."""
        self.is_idle = False
        """Whether it had no target when it last came to move."""
        self.vantage: int | None = None
        """The square that it is making for, to get a view of an enemy."""
        self.came_from: complex | None = None
        """Where it stood before its last move, unless it has stayed put since."""
        self.stayed_for: tuple[float, float] | None = None
        """The harm that it dealt and took when it last weighed its moves, if it chose to stay."""
        self.kinds: tuple[Kind, ...] = ()
        self.ready = 1.0
        """The share of it that is not pinned."""
        self._squads = list(dict.fromkeys(soldier.squad for soldier in soldiers))
        self._changes_seen = 0
        self._count_heads()

    def _count_heads(self) -> None:
        self.kinds = tuple([soldier.kind for soldier in self.soldiers])
        self.lead = self.kinds[len(self.kinds) // 2]
        """Its usual figure."""
        self.radius = _RADIUS_OF_ONE * math.sqrt(len(self.kinds))

    def ends_across(self, heading: complex) -> list[Soldier]:
        """Return the figures that stand furthest to either side of a heading."""
        if len(self.soldiers) <= _ENDS:
            return self.soldiers
        across = heading.conjugate()
        row = sorted(self.soldiers, key=lambda soldier: (soldier.at * across).imag)
        return [row[0], row[-1]]

    def refresh(self) -> bool:
        """Take in its losses and moves, and return whether any of it is alive."""
        changes = 0
        for squad in self._squads:
            changes += squad.changes
        if changes != self._changes_seen:
            self._changes_seen = changes
            soldiers = self.soldiers = [soldier for soldier in self.soldiers if soldier.wounds]
            if soldiers and soldiers[0].square != OFF_THE_TABLE:
                if tuple([soldier.kind for soldier in soldiers]) != self.kinds:
                    self._count_heads()
                middle = self.middle = sum([soldier.at for soldier in soldiers]) / len(soldiers)
                gaps = [abs(soldier.at - middle) for soldier in soldiers]
                self.heart, self.spread = soldiers[gaps.index(min(gaps))].square, max(gaps)
                self.ready = [soldier.pins for soldier in soldiers].count(0) / len(soldiers)
        return bool(self.soldiers)


def teams_of(squads: list[Squad]) -> list[Team]:
    """Return the teams of one side's units."""
    groups = [group for squad in squads for group in _split(squad.soldiers)]
    if len(groups) > _MOST_TEAMS:
        groups = _merge(groups)
    return [Team(group) for group in groups]


def _pace(soldier: Soldier) -> tuple[bool, bool, float]:
    body = soldier.kind.body
    return body.large, body.flies, body.move


def _split(soldiers: list[Soldier]) -> list[list[Soldier]]:
    groups = []
    for (large, _, _), alike in groupby(sorted(soldiers, key=_pace), _pace):
        figures = list(alike)
        parts = len(figures) if large else math.ceil(len(figures) / _LARGEST_TEAM)
        groups += [figures[part::parts] for part in range(parts)]
    return groups


def _merge(groups: list[list[Soldier]]) -> list[list[Soldier]]:
    size = math.ceil(sum(map(len, groups)) / _MOST_TEAMS)
    merged: list[list[Soldier]] = []
    for group in sorted(groups, key=lambda group: (_pace(group[0]), group[0].kind.cost)):
        alike = merged and _pace(merged[-1][0])[:2] == _pace(group[0])[:2]
        if alike and len(merged[-1]) + len(group) <= size:
            merged[-1] += group
        else:
            merged.append(group)
    return merged
