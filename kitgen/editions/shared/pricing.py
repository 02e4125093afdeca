"""Lanchester's square law: a figure's cost grows with the harm that it does, and with how long it lasts.

Both come from the edition's expected harm, against a spread of usual foes. Harm counts by the victim's cost,
so the foes' own costs are worked out again and again until they settle. After that they are fixed, and so a
figure that does more harm to each foe, and takes less from each, can never cost less.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import Generic, NamedTuple

from kitgen.core.points import STANDARD_COST
from kitgen.core.roster import Figure
from kitgen.editions.shared.harm import BUILDING, COVER, OPEN, Body, Build, Clash, ExpectedHarm

_ROUNDS = 12
_LEAST_DANGER = 0.004
"""Keeps the price finite where house rules let nothing kill a figure."""
_GAP = 30
"""The inches between the armies as a game starts."""
_USUAL_TURNS = 6
_USUAL_MOVE = 6
_MOVES_SLOWED = 0.4
_FIRES_AGAIN = 0.6
"""The harm that a gun does in played games, for each 1 that it did the turn before."""
_REMEMBERED = 8192


@dataclass(frozen=True)
class Constants:
    """What the odds cannot say. Each is above 0. `python -m tests.benchmarks.games.fit` fits them."""

    fire_power: float
    fire_lasting: float
    """Its shooting is worth its harm to the first of these powers, times how long it lasts to the second."""
    close: float
    close_power: float
    close_lasting: float
    """The same for its charges or rams, after how much they count beside shooting."""
    presence: float
    presence_lasting: float
    """The same for just being there: even an unarmed figure draws fire, and holds ground."""
    mobility: float
    """What a long move adds, by finding better shots and reaching objectives."""
    closing: float
    """The higher, the less often a figure gets within a short range."""
    closing_shape: float
    """The higher, the more that holds for the shortest ranges alone."""
    catching: float
    catching_shape: float
    """The pace at which a figure begins to catch an enemy that backs away, and how suddenly it does."""
    caught_up: float
    """How much of `closing` still holds for a figure that is much faster than that."""
    closing_alive: float
    """How much lasting longer helps it to get there."""
    any_range: float
    """How much its fire at whatever range the enemy is counts, beside its fire after closing in."""
    exposed: float
    """How often the best target is in the open, for each time that it is in cover."""
    overkill: float
    """How much of heavy fire is wasted on the dead."""
    charged: float
    """How much the foes' charges and rams count towards its danger."""
    charge_risk: float
    """How much the chance of dying in a charge puts a figure off it."""
    picking: float
    """How much more than its share of a figure's attacks goes at the targets that suit it."""
    picked_on: float
    """The same for the foes' attacks on it."""
    wounds_power: float
    """What more wounds than usual add, since a wounded figure fights on at full strength."""
    flying: float = 0.1
    """What going straight over everything adds to a move."""
    indoors: float = 0
    unseen: float = 0
    """As `exposed`, for a target in a building, and for one out of sight."""
    first_fire: float = 0
    """What firing in an earlier step adds."""
    ram: float = 1
    """How much a ram counts, beside a charge that would kill as many."""
    big_game: float = 0
    big_game_power: float = 1
    """As `close` and `close_power`, for its shooting at large figures."""
    large: float = 1
    large_lasting: float = 1
    """What a large figure costs beside a small one of the same strength, and how much its lasting counts."""


class Band(NamedTuple):
    """What a figure's shooting should kill, up to a range."""

    reach: float
    exposed: float
    in_cover: float
    indoors: float
    unseen: float


class Attack(NamedTuple):
    """What one figure should do to another, before any constant is applied."""

    bands: tuple[Band, ...]
    """The furthest first."""
    clash: Clash
    rams: bool
    earlier: float
    """1 if it fires before its target, a half if at the same time, and else 0."""


class Record(NamedTuple):
    """A figure's attacks on each of the usual foes, and theirs on it."""

    body: Body
    attacks: list[Attack]
    attacked: list[Attack]


class Yardstick(Generic[Build]):
    """Measures figures against an edition's usual foes."""

    def __init__(
        self, harm: ExpectedHarm[Build], turns: int, standard: Build, foes: Sequence[tuple[Build, float]]
    ) -> None:
        """`foes` has how common each is."""
        self.harm, self.turns, self._foes = harm, turns, [foe for foe, _ in foes]
        self.shares = [count / sum(count for _, count in foes) for _, count in foes]
        self.record = lru_cache(_REMEMBERED)(self._record)
        self.standard, self.foes = self.record(standard), list(map(self.record, self._foes))
        self.small_shares, self.large_shares = (
            [
                share if foe.body.large == large else 0
                for foe, share in zip(self.foes, self.shares, strict=True)
            ]
            for large in (False, True)
        )

    def _record(self, build: Build) -> Record:
        attacks = [self._attack(build, foe) for foe in self._foes]
        return Record(self.harm.body(build), attacks, [self._attack(foe, build) for foe in self._foes])

    def _attack(self, attacker: Build, target: Build) -> Attack:
        harm, bands = self.harm, []
        large, at_large = harm.body(attacker).large, harm.body(target).large
        for reach in sorted(
            {_GAP, *(limit for limit in harm.ranges(attacker) if limit < _GAP)}, reverse=True
        ):
            kills = self._over_a_game(attacker, target, reach)
            indoors, unseen = kills[COVER if at_large else BUILDING], kills[len(harm.positions) + COVER]
            bands.append(Band(reach, kills[OPEN], kills[COVER], indoors, unseen))
        lead = harm.firing_order(attacker) - harm.firing_order(target)
        return Attack(tuple(bands), harm.clash(attacker, target), large and not at_large, _earlier(lead))

    def _over_a_game(self, attacker: Build, target: Build, reach: float) -> list[float]:
        """Return a usual turn's shooting, in which a weapon with few uses has only its share."""
        harm = self.harm
        if harm.after_firing(attacker, self.turns - 1) == attacker:
            return harm.shooting(attacker, target, reach)
        turns = [
            harm.shooting(harm.after_firing(attacker, turn), target, reach) for turn in range(self.turns)
        ]
        shares = [_FIRES_AGAIN**turn for turn in range(self.turns)]
        return [sum(map(mul, kills, shares)) / sum(shares) for kills in zip(*turns, strict=True)]


def _leaning_mean(values: Iterable[float], shares: list[float], leaning: float) -> float:
    """Return a weighted mean that leans towards the greatest values."""
    power = 1 + leaning
    return float(sum(map(mul, [value**power for value in values], shares)) ** (1 / power))


def _earlier(lead: int) -> float:
    return 1 if lead > 0 else 0.5 if lead == 0 else 0


class Measure(NamedTuple):
    """A figure's kills of each foe in a usual turn, and how long it lasts beside the standard figure."""

    body: Body
    by_shooting: list[float]
    by_fighting: list[float]
    lasting: float


class SquareLaw(Generic[Build]):
    """Costs figures by a yardstick and a set of constants."""

    def __init__(self, yardstick: Yardstick[Build], constants: Constants) -> None:
        self._yardstick, self._constants = yardstick, constants
        self._in_reach = lru_cache(_REMEMBERED)(self._work_out_reach)
        self._foes_slowness = [self._slowness(foe.body) for foe in yardstick.foes]
        self._usual_danger = self._danger(yardstick.standard)
        standard, foes = self._measure(yardstick.standard), list(map(self._measure, yardstick.foes))
        self._worths = [1.0] * len(foes)
        for _ in range(_ROUNDS):
            usual = self._strength(standard)
            self._worths = [self._strength(foe) / usual for foe in foes]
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

    def _slowness(self, body: Body, lasting: float = 1) -> float:
        """Return how hard a figure finds it to close with its target."""
        given = self._constants
        pace = self._pace(body) * self._yardstick.turns / _USUAL_TURNS * lasting**given.closing_alive
        return float(
            given.closing * (given.caught_up + 1 / (1 + (pace / given.catching) ** given.catching_shape))
        )

    def _work_out_reach(self, slowness: float, reach: float) -> float:
        """Return the share of a game for which a figure has its target within a range."""
        return float(1 / (1 + slowness * (1 - reach / _GAP) ** self._constants.closing_shape))

    def _shooting(self, attack: Attack, slowness: float) -> float:
        given = self._constants
        exposed, indoors, unseen = given.exposed, given.indoors, given.unseen
        best = closed_in = anywhere = before = 0.0
        for reach, in_the_open, in_cover, inside, hidden in attack.bands:
            kills = (exposed * in_the_open + in_cover + indoors * inside + unseen * hidden) / (
                1 + exposed + indoors
            )
            kills /= 1 + given.overkill * kills
            anywhere, before = anywhere + (kills - before) * reach / _GAP, kills
            if kills > best:
                closed_in += (kills - best) * self._in_reach(slowness, reach)
                best = kills
        kills = (closed_in + given.any_range * anywhere) / (1 + given.any_range)
        return kills * (1 + given.first_fire * attack.earlier)

    def _fighting(self, attack: Attack, slowness: float) -> float:
        given, (wins, risk) = self._constants, attack.clash
        kills: float = wins * given.ram if attack.rams else wins * (1 - risk) ** given.charge_risk
        return kills * self._in_reach(slowness, 0)

    def _danger(self, record: Record) -> float:
        """Return the chance that a usual foe kills the figure in a turn."""
        yardstick, charged = self._yardstick, self._constants.charged
        kills = [
            self._shooting(attack, slowness) + charged * self._fighting(attack, slowness)
            for attack, slowness in zip(record.attacked, self._foes_slowness, strict=True)
        ]
        return _leaning_mean(kills, yardstick.shares, self._constants.picked_on) + _LEAST_DANGER

    def _measure(self, record: Record) -> Measure:
        given, body = self._constants, record.body
        toughness = max(1, body.wounds / self._yardstick.standard.body.wounds) ** given.wounds_power
        lasting = toughness * self._usual_danger / self._danger(record)
        slowness = self._slowness(body, lasting)
        return Measure(
            body,
            [self._shooting(attack, slowness) for attack in record.attacks],
            [self._fighting(attack, slowness) for attack in record.attacks],
            lasting,
        )

    def _harm(self, kills: list[float], shares: list[float]) -> float:
        """Return the worth killed in a turn, as a mean over the foes that leans towards the best targets."""
        return _leaning_mean(map(mul, kills, self._worths), shares, self._constants.picking)

    def _strength(self, measure: Measure) -> float:
        given, yardstick, (body, shot, fought, lasting) = self._constants, self._yardstick, measure
        if body.large:
            lasting **= given.large_lasting
        fire = self._harm(shot, yardstick.small_shares) ** given.fire_power
        fire += given.big_game * self._harm(shot, yardstick.large_shares) ** given.big_game_power
        strength = (
            fire * lasting**given.fire_lasting
            + given.close
            * self._harm(fought, yardstick.shares) ** given.close_power
            * lasting**given.close_lasting
            + given.presence * lasting**given.presence_lasting
        )
        roaming = 1 + given.mobility * self._pace(body) / (self._pace(body) + _USUAL_MOVE)
        return float(strength * roaming * (given.large if body.large else 1))
