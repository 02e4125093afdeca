"""What each team can expect to do to each other, in worth. It holds for every game between two armies."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic

from kitgen.editions.shared.game.commander.briefing import Briefing
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.commander.weights import Weights
from kitgen.editions.shared.game.state import Kind, Soldier
from kitgen.editions.shared.game.victory import ByBreakthrough, ByMarkers, Victory
from kitgen.editions.shared.harm import ANY_RANGE, Build

_REMEMBERED = 20_000
_A_TIE_BREAK = 0.5
"""How much losses count where they decide only a level game."""


@dataclass(slots=True)
class Prospect:
    """What a team should do to an enemy team in one turn."""

    fire: list[float]
    """By band of range, and within each band by view."""
    limits: list[float]
    """The ranges at which that changes."""
    approaches: list[list[tuple[int, float, float]]]
    """For each position, the bands in which its fire does more harm than from further off.

    Each is its first column in `fire`, its longest range, and that harm.
    """
    charge: float
    """By charges or rams, less what it risks."""
    most: float
    """By its best fire and a charge together."""
    blast: float
    blast_range: float
    """The radius of its widest blast, and how far that reaches."""


class Outlook(Generic[Build]):
    """Expected harm between the two armies' kinds of figure, weighed by what each kind is worth."""

    def __init__(self, briefing: Briefing[Build], strength: float) -> None:
        self._harm, self._builds = briefing.forces.harm, briefing.forces.builds
        self.ranges = sorted({limit for build in self._builds for limit in self._harm.ranges(build)})
        """Each band's longest range. One more band lies beyond the last."""
        self.views = 2 * len(self._harm.positions)
        limits = [*self.ranges, ANY_RANGE]
        self._bands_from_afar = [(band * self.views, limit) for band, limit in enumerate(limits)][::-1]
        """Each band's first column in a table of fire, and its longest range."""
        self.fires_after_all_move = self._harm.fires_after_all_move
        self.shoots_after_fighting = self._harm.shoots_after_fighting
        self.worth: dict[Kind, float] = {}
        """Of one figure of each kind. Each army's figures add up to 1."""
        for side in (0, 1):
            self.worth |= _worth_of_kinds(briefing.game.soldiers(side), briefing.victory, strength)
        self.worth |= {kind.spent: worth for kind, worth in self.worth.items() if kind.spent}
        self.prospect = lru_cache(_REMEMBERED)(self._prospect)
        self.charge = lru_cache(_REMEMBERED)(self._charge)
        self._fire = lru_cache(_REMEMBERED)(self._work_out_fire)

    def worth_of(self, team: Team) -> float:
        """Return a team's worth, as if all its figures were like its usual one."""
        return self.worth[team.lead] * len(team.kinds)

    def _work_out_fire(self, kind: Kind, target: Kind) -> list[float]:
        firer, foe = self._builds[kind.number], self._builds[target.number]
        # Most figures shoot alike at every range, so each of the firer's own bands is worked out once.
        own = [*sorted(self._harm.ranges(firer)), max(self.ranges, default=0) + 1]
        kills = [self._harm.shooting(firer, foe, distance) for distance in own]
        return [one for limit in (*self.ranges, own[-1]) for one in kills[bisect_left(own, limit)]]

    def _charge(self, kind: Kind, target: Kind) -> float:
        """Return the worth that one figure should gain by a charge or ram, less what it risks."""
        clash = self._harm.clash(self._builds[kind.number], self._builds[target.number])
        return clash.defenders * self.worth[target] - clash.attackers * self.worth[kind]

    def _prospect(self, kinds: tuple[Kind, ...], target: Kind) -> Prospect:
        counted = [(kind, kinds.count(kind)) for kind in dict.fromkeys(kinds)]
        fires = [
            [kills * share for kills in self._fire(kind, target)]
            for kind, count in counted
            for share in [count * self.worth[target]]
        ]
        fire = fires[0] if len(fires) == 1 else [sum(each) for each in zip(*fires, strict=True)]
        charge = sum(max(0, self.charge(kind, target)) * count for kind, count in counted)
        return Prospect(
            fire,
            [
                limit
                for at, limit in self._bands_from_afar[1:]
                if fire[at : at + self.views] != fire[at + self.views : at + 2 * self.views]
            ],
            [self._approaches(fire, position) for position in range(self.views // 2)],
            charge,
            max(fire) + charge,
            *max(self._harm.blast(self._builds[kind.number]) for kind, _ in counted),
        )

    def _approaches(self, fire: list[float], position: int) -> list[tuple[int, float, float]]:
        better, most = [], 0.0
        for column, limit in self._bands_from_afar:
            if fire[column + position] > most:
                better.append((column, limit, most := fire[column + position]))
        return better


def _worth_of_kinds(army: list[Soldier], victory: Victory, strength: float) -> dict[Kind, float]:
    """Blend what each kind's loss counts for towards victory with its cost, which stands for its strength."""

    def counts_for(soldier: Soldier) -> float:
        if isinstance(victory, ByBreakthrough):
            return 1 / len(soldier.squad.soldiers) if soldier.squad.side == 0 else soldier.kind.cost
        return victory.counts_for(soldier)

    if isinstance(victory, ByMarkers):
        strength /= _A_TIE_BREAK
    counts: dict[Kind, list[float]] = defaultdict(list)
    for soldier in army:
        counts[soldier.kind].append(counts_for(soldier))
    all_counts, all_costs = sum(map(sum, counts.values())), sum(soldier.kind.cost for soldier in army)
    return {
        kind: (sum(each) / len(each) / all_counts + strength * kind.cost / all_costs) / (1 + strength)
        for kind, each in counts.items()
    }


class Staff(Generic[Build]):
    """What a commander keeps from one game to the next between the same armies."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._outlooks: dict[Kind, Outlook[Build]] = {}

    def outlook(self, briefing: Briefing[Build]) -> Outlook[Build]:
        """Return the outlook, which depends on which army attacks."""
        attacker = briefing.game.sides[0][0].soldiers[0].kind
        if attacker not in self._outlooks:
            self._outlooks[attacker] = Outlook(briefing, self.weights.strength)
        return self._outlooks[attacker]
