"""Shares a side's teams among the markers, for the best chance of holding more of them than the enemy.

So a side that is outnumbered gives up a marker to be sure of the others.
"""

from functools import partial
from typing import NamedTuple

from kitgen.core.play.battlefield import HOLDING_RANGE
from kitgen.editions.shared.game.commander.objectives.errands import Errand, Objectives
from kitgen.editions.shared.game.commander.routes import moves_to
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.state import Soldier
from kitgen.editions.shared.game.victory import ByMarkers

_KEEPING_ON = 1.3
"""How much a team prefers the marker that it is already making for, until the last turn."""
_NUMBERS_TELL, _NUMBERS_TELL_AT_LAST = 2, 5
"""The odds of taking a marker are the ratio of figures to this power, which is higher in the last turn."""
_NEAREST_FIRST = 3
"""An enemy is expected at each marker in proportion to its nearness, to this power."""
_NEVER_SETTLED = 0.05
"""Is added to a marker's chance of deciding the game, since the count of the others may be wrong."""
_AN_ERRAND_COUNTS, _A_KILL_COUNTS = 0.6, 2
"""How much the gain in the chance of winning counts: from a team's being there, and from an enemy's death."""
_A_TURN_EARLIER = 0.35
"""How much less that death counts for each turn that is still to come."""
_A_MOVE_SAVED = 0.12
"""The share of an errand that each move saved in deployment is worth, since the walk would be under fire."""


class _Reach(NamedTuple):
    """What a team could do about each marker."""

    nearness: list[float]
    if_sent: list[float]
    """The figures that would hold the marker at the end, if the team made for it."""
    guessed: list[float]
    """The figures that its enemy should expect there."""
    is_final: bool
    """Whether it has made its last move, so that both are a plain count."""


class TakingMarkers(Objectives):
    """Either side's view of a game of markers."""

    def __init__(self, victory: ByMarkers, side: int, own: list[Team], foes: list[Team]) -> None:
        super().__init__(victory.game, side, own, foes)
        self._victory, self._markers = victory, victory.markers
        self._squares = [self.game.ground.square_at(marker) for marker in victory.markers]
        self._sent_to: dict[Team, int] = {}
        self._reaches: dict[tuple[Team, int, int, float, bool], _Reach] = {}

    def think_again(self) -> None:
        self._reaches.clear()
        against, before, self._sent_to = self._against(), self._sent_to, {}
        # The nearest choose first, and then again when they know where the others are going.
        order = sorted(self.own, key=lambda team: -max(self._reach(team).nearness))
        for team in 2 * order:
            self._send(team, against, before.get(team))
        # No team alone may gain by leaving a marker, though all of them together would.
        for given_up in sorted(set(self._sent_to.values())):
            kept, to_beat = dict(self._sent_to), self._chance_of_winning(against)
            leaving = [team for team in order if kept.get(team) == given_up]
            self._sent_to = {team: number for team, number in kept.items() if number != given_up}
            for team in leaving:
                self._send(team, against, None, given_up)
            if self._chance_of_winning(against) <= to_beat:
                self._sent_to = kept

    def errand_of(self, team: Team) -> Errand | None:
        against = self._against()
        swings = self._send(team, against, self._sent_to.get(team))
        if (number := self._sent_to.get(team)) is None:
            return None
        # Those sent to one marker share the credit for it.
        figures = sum([len(one.soldiers) for one in self.own if self._sent_to.get(one) == number])
        credit = self._chance(figures, against[number]) * len(team.soldiers) / figures
        share, moves_left = _AN_ERRAND_COUNTS * credit * swings[number], self.game.turns - self.game.turn
        if not self.game.turn:
            share, moves_left = _A_MOVE_SAVED * share, 0
        return Errand(
            self._squares[number],
            HOLDING_RANGE,
            share,
            moves_left,
            partial(self._victory.is_holding, self._markers[number]),
        )

    def threat_from(self, foe: Team) -> float:
        return max(self._reach(foe).nearness)

    def deciders(self) -> dict[Soldier, float]:
        sent, against, shares = self._sent(), self._against(), dict[Soldier, float]()
        chances = list(map(self._chance, sent, against))
        weight = _A_KILL_COUNTS * _A_TURN_EARLIER ** (self.game.turns - self.game.turn)
        stakes = [
            weight * swing * (self._chance(own, max(0, foes - 1)) - chance)
            for swing, own, foes, chance in zip(_swings(chances), sent, against, chances, strict=True)
        ]
        for foe in self.foes:
            if (reach := self._reach(foe)).is_final:
                for marker, stake in zip(self._markers, stakes, strict=True):
                    shares |= {one: stake for one in foe.soldiers if self._victory.is_holding(marker, one.at)}
            else:
                whole = sum([stake * figures for stake, figures in zip(stakes, reach.guessed, strict=True)])
                shares |= dict.fromkeys(foe.soldiers, whole / len(foe.soldiers))
        return shares

    def _send(
        self, team: Team, against: list[float], before: int | None, given_up: int | None = None
    ) -> list[float]:
        """Send a team where it adds most to the chance of winning. Return how much each marker matters."""
        self._sent_to.pop(team, None)
        sent, reach = self._sent(), self._reach(team)
        chances = list(map(self._chance, sent, against))
        swings = _swings(chances)
        gains = [
            swing * (self._chance(own + more, foes) - chance)
            for swing, own, more, foes, chance in zip(
                swings, sent, reach.if_sent, against, chances, strict=True
            )
        ]
        if before is not None and self.game.turn < self.game.turns:
            gains[before] *= _KEEPING_ON
        if given_up is not None:
            gains[given_up] = 0
        if max(gains) > 0:
            self._sent_to[team] = gains.index(max(gains))
        return swings

    def _chance_of_winning(self, against: list[float]) -> float:
        taken = _spread_of_markers(list(map(self._chance, self._sent(), against)))
        return (sum(taken[len(taken) // 2 :]) + sum(taken[(len(taken) + 1) // 2 :])) / 2

    def _chance(self, figures: float, against: float) -> float:
        """Return the chance that this many figures take a marker. As many as the enemy's are too few."""
        power = _NUMBERS_TELL if self.game.turn < self.game.turns else _NUMBERS_TELL_AT_LAST
        odds: float = (figures / (against + 0.5)) ** power
        return odds / (1 + odds)

    def _sent(self) -> list[float]:
        """Return how many of this side's figures should end at each marker."""
        sent, is_last_turn = [0.0] * len(self._markers), self.game.turn == self.game.turns
        for team in self.own:
            if is_last_turn and (reach := self._reach(team)).is_final:
                sent = [own + more for own, more in zip(sent, reach.if_sent, strict=True)]
            elif (number := self._sent_to.get(team)) is not None:
                sent[number] += self._reach(team).if_sent[number]
        return sent

    def _against(self) -> list[float]:
        """Return how many enemies should end at each marker."""
        guesses = [self._reach(foe).guessed for foe in self.foes]
        return list(map(sum, zip([0.0] * len(self._markers), *guesses, strict=True)))

    def _reach(self, team: Team) -> _Reach:
        has_moved = team.soldiers[-1].squad in self.game.has_moved
        key = team, team.heart, len(team.soldiers), team.ready, has_moved
        if not (reach := self._reaches.get(key)):
            reach = self._reaches[key] = self._work_out_reach(team, has_moved)
        return reach

    def _work_out_reach(self, team: Team, has_moved: bool) -> _Reach:
        nearness = [self.nearness(team, square, HOLDING_RANGE, has_moved) for square in self._squares]
        leanings = [near**_NEAREST_FIRST for near in nearness]
        if self.game.turn < self.game.turns:
            able = [float(len(team.soldiers))] * len(nearness)
            if_sent = [len(team.soldiers) * near for near in nearness]
        else:
            able = if_sent = [self._able_to_hold(team, marker, has_moved) for marker in self._markers]
            if has_moved:
                return _Reach(nearness, able, able, is_final=True)
        guessed = [
            each * leaning / (sum(leanings) or 1) for each, leaning in zip(able, leanings, strict=True)
        ]
        return _Reach(nearness, if_sent, guessed, is_final=False)

    def _able_to_hold(self, team: Team, marker: complex, has_moved: bool) -> float:
        """Return how many of a team are at a marker, or can still get there in this last turn."""
        ground, body = self.game.ground, team.lead.body
        square = ground.square_at(marker)
        return sum(
            self._victory.is_holding(marker, one.at)
            or (
                not (has_moved or one.pins)
                and abs(one.at - marker) <= HOLDING_RANGE + ground.longest_move(one.square, body)
                and moves_to(ground, body, one.square, square, HOLDING_RANGE) <= 1
            )
            for one in team.soldiers
        )


def _spread_of_markers(chances: list[float]) -> list[float]:
    """Return the chance of taking no marker, of taking one, and so on, given the chance of taking each."""
    taken = [1.0]
    for chance in chances:
        taken = [
            same * (1 - chance) + fewer * chance for same, fewer in zip([*taken, 0], [0, *taken], strict=True)
        ]
    return taken


def _swings(chances: list[float]) -> list[float]:
    """Return the chance that each marker decides the game: that the others are evenly split."""
    others = (_spread_of_markers(chances[:at] + chances[at + 1 :]) for at in range(len(chances)))
    return [(taken[(len(taken) - 1) // 2] + taken[len(taken) // 2]) / 2 + _NEVER_SETTLED for taken in others]
