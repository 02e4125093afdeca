"""Finds the enemy's figures that a force needs an answer to, and what in a collection answers them."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from kitgen.core.edition import Edition
from kitgen.core.roster import Figure, Roster

_FEEBLE = 0.25
"""A figure is feeble against a foe if it does under this share of the harm that it does to its own kind."""
_MOST_THREATS = 6


class Threat(NamedTuple):
    """Enemy figures that play alike, and that are large or shrug off the collection's usual figure."""

    names: tuple[str, ...]
    figures: int
    kills: tuple[tuple[float, ...], ...]
    """For each line of each unit in the collection, what one figure should kill of them in a turn.

    It is 0 for a line that is no answer.
    """
    close: bool
    """Whether that is by close combat, since no weapon of the collection will do."""


def threats_to(collection: Roster, enemy: Roster, edition: Edition) -> tuple[Threat, ...]:
    """Return the enemy's threats, the hardest to kill first. `edition` must have both armies' rules.

    Might has no large figures, so there a threat is one against which the usual figure rolls the fewest dice.
    """
    harm = edition.harm()
    own, foes = _Kinds(collection, edition), _Kinds(enemy, edition)
    small = [kind for kind, figure in own.figures.items() if not harm.is_large(figure)]
    usual = own.figures[max(small or own.figures, key=own.counts.__getitem__)]
    feeble = _FEEBLE * harm.shooting(usual, usual)
    usual_kills = {kind: harm.shooting(usual, figure) for kind, figure in foes.figures.items()}
    hard = [kind for kind, foe in foes.figures.items() if harm.is_large(foe) or usual_kills[kind] < feeble]
    prices = edition.prices()
    hard.sort(key=lambda kind: (usual_kills[kind], -prices.cost(foes.figures[kind])))

    def threat(kind: Hashable) -> Threat:
        least = min(feeble, 2 * usual_kills[kind])
        kills = {one: harm.shooting(figure, foes.figures[kind]) for one, figure in own.figures.items()}
        if close := max(kills.values()) <= least:
            kills = {one: harm.charging(figure, foes.figures[kind]) for one, figure in own.figures.items()}
        by_line = tuple(tuple(kills[one] if kills[one] > least else 0 for one in unit) for unit in own.lines)
        names = (unit.name for unit, lines in zip(enemy.units, foes.lines, strict=True) if kind in lines)
        return Threat(tuple(dict.fromkeys(names)), foes.counts[kind], by_line, close)

    return tuple(map(threat, hard[:_MOST_THREATS]))


class _Kinds:
    """An army's figures, grouped by how they play."""

    def __init__(self, roster: Roster, edition: Edition) -> None:
        self.lines = [[edition.likeness(line) for line in unit.figures] for unit in roster.units]
        self.figures: dict[Hashable, Figure] = {}
        self.counts = Counter[Hashable]()
        for unit, kinds in zip(roster.units, self.lines, strict=True):
            for line, kind in zip(unit.figures, kinds, strict=True):
                self.figures.setdefault(kind, line)
                self.counts[kind] += line.count * unit.copies
