"""The law of costs: a figure's cost grows with the harm that it does, and with how long it lasts.

Harm counts by the victim's cost, so the usual foes' own costs are worked out again and again until they
settle. After that they are fixed, and so a figure that does more harm to each foe, and takes less from each,
can never cost less.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import Generic, NamedTuple

from kitgen.core.points import STANDARD_COST
from kitgen.core.roster import Figure
from kitgen.editions.shared.harm import Body, Build
from kitgen.editions.shared.pricing.constants import Constants
from kitgen.editions.shared.pricing.yardstick import GAP, Attack, Record, Yardstick

_ROUNDS = 12
_DEAREST_FOE = 50
"""In standard figures. It keeps costs finite where house rules make one foe far stronger than the rest."""
_USUAL_MOVE = 6
_LEAST_PACE = 0.1
_MOVES_SLOWED = 0.2
_REMEMBERED = 8192


def _leaning_mean(values: Iterable[float], shares: list[float], leaning: float) -> float:
    """Return a weighted mean that leans towards the greatest values."""
    power = 1 + leaning
    return float(sum(map(mul, [value**power for value in values], shares)) ** (1 / power))


class Measure(NamedTuple):
    """A figure's kills of each foe in a usual turn, and how long it lasts beside the standard figure."""

    body: Body
    from_afar: tuple[float, ...]
    closing_in: tuple[float, ...]
    by_fighting: tuple[float, ...]
    lasting: float


class LawOfCosts(Generic[Build]):
    """Costs figures by a yardstick and a set of constants."""

    def __init__(self, yardstick: Yardstick[Build], constants: Constants) -> None:
        self._yardstick, self._constants = yardstick, constants
        self._in_reach = lru_cache(_REMEMBERED)(self._work_out_reach)
        self._kills = lru_cache(_REMEMBERED)(self._work_out_kills)
        self._foes_paces = [self._pace(foe.body) for foe in yardstick.foes]
        self._usual_danger = self._danger(yardstick.standard)
        standard, foes = self._measure(yardstick.standard), list(map(self._measure, yardstick.foes))
        self._worths = [1.0] * len(foes)
        for _ in range(_ROUNDS):
            usual = self._strength(standard)
            self._worths = [min(self._strength(foe) / usual, _DEAREST_FOE) for foe in foes]
        self._usual_strength = self._strength(standard)
        self._cost = lru_cache(_REMEMBERED)(self._work_out_cost)

    def cost(self, figure: Figure) -> float:
        """Return the cost of one figure, not rounded."""
        return self._cost(self._yardstick.harm.build(figure))

    def _work_out_cost(self, build: Build) -> float:
        return self.cost_of(self._yardstick.record(build))

    def cost_of(self, record: Record) -> float:
        return STANDARD_COST * (self._strength(self._measure(record)) / self._usual_strength)

    def _pace(self, body: Body) -> float:
        """Return a figure's usual move, over a table that has some rough ground."""
        if body.flies:
            return body.move * (1 + self._constants.flying)
        return body.move + _MOVES_SLOWED * (body.slowed_move - body.move)

    def _work_out_reach(self, pace: float, reach: float) -> float:
        """Return the share of a game for which a figure that closes in has its target within a range."""
        given = self._constants
        in_a_game = self._yardstick.turns * given.closing * max(pace, _LEAST_PACE) ** given.closing_power
        # A smoothed max(0, left), since a figure that is usually too late is sometimes in time.
        left, whole = (
            math.log1p(math.exp(share / given.closing_luck)) for share in (1 - (GAP - reach) / in_a_game, 1)
        )
        return left / whole

    def _work_out_kills(self, attack: Attack, pace: float) -> tuple[float, float, float]:
        """Return a usual turn's kills by fire from afar, by fire when closing in, and by fighting."""
        given = self._constants
        exposed, indoors, unseen = given.exposed, given.indoors, given.unseen
        waste = 1 / (1 + given.spill)
        best = closing_in = from_afar = before = 0.0
        for reach, in_the_open, in_cover, inside, hidden in attack.bands:
            kills = (exposed * in_the_open + in_cover + indoors * inside + unseen * hidden) / (
                1 + exposed + indoors
            )
            kills /= (1 + given.overkill * kills) ** waste
            from_afar, before = from_afar + (kills - before) * (reach / GAP) ** given.far_off, kills
            if kills > best:
                closing_in += (kills - best) * self._in_reach(pace, reach)
                best = kills
        sooner, (wins, risk) = 1 + given.first_fire * attack.earlier, attack.clash
        by_fighting = wins * given.ram if attack.rams else wins * (1 - risk) ** given.charge_risk
        return max(0, from_afar) * sooner, closing_in * sooner, by_fighting * self._in_reach(pace, 0)

    def _danger(self, record: Record) -> float:
        """Return the chance that a usual foe kills the figure in a turn."""
        given, attacks = self._constants, map(self._kills, record.attacked, self._foes_paces)
        kills = [shot + given.charged * fought for _, shot, fought in attacks]
        return _leaning_mean(kills, self._yardstick.shares, given.picked_on) + given.least_danger

    def _measure(self, record: Record) -> Measure:
        given, body, pace = self._constants, record.body, self._pace(record.body)
        toughness = max(1, body.wounds / self._yardstick.standard.body.wounds) ** given.wounds_power
        far, near, fought = zip(*[self._kills(attack, pace) for attack in record.attacks], strict=True)
        return Measure(body, far, near, fought, toughness * self._usual_danger / self._danger(record))

    def _harm(self, kills: tuple[float, ...], shares: list[float]) -> float:
        """Return the worth killed in a turn, as a mean over the foes that leans towards the best targets."""
        return _leaning_mean(map(mul, kills, self._worths), shares, self._constants.picking)

    def _strength(self, measure: Measure) -> float:
        given, yardstick, (body, far, near, fought, lasting) = self._constants, self._yardstick, measure
        if body.large:
            lasting **= given.large_lasting
        at_small = self._harm(far, yardstick.small_shares) ** given.far_power
        at_large = given.big_game * self._harm(near, yardstick.large_shares) ** given.big_game_power
        all_round = given.all_round * math.sqrt(at_small * at_large)
        assault = given.near * self._harm(near, yardstick.small_shares) ** given.near_power
        melee = given.melee * self._harm(fought, yardstick.shares) ** given.melee_power
        # A figure does one job at a time, so its best counts for most.
        strength = math.hypot(
            (at_small + at_large) * lasting**given.far_lasting + all_round * lasting**given.all_round_lasting,
            assault * lasting**given.near_lasting,
            melee * lasting**given.melee_lasting,
            given.presence * lasting**given.presence_lasting,
        )
        roaming = 1 + given.mobility * self._pace(body) / (self._pace(body) + _USUAL_MOVE)
        return strength * roaming * (given.large if body.large else 1)
