"""Sums up one turn of a recorded game by units, which is as much as a reader can follow on a map."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.core.play.battlefield import Spot
from kitgen.core.play.game import Event, Fell, Fight, GameRecord, Hurt, Moved, Rallied, Shot

UnitKey = tuple[int, int]
"""A unit's side, and its number in that side."""


class Attack(NamedTuple):
    """One figure's shot at another, or its killing of another."""

    figure: int
    target: int


@dataclass
class Deeds:
    """What one unit did and suffered in a turn."""

    moves: list[Moved] = field(default_factory=list)
    shots: list[Attack] = field(default_factory=list)
    blows: list[Attack] = field(default_factory=list)
    """Its attacks in melee."""
    shot_dead: list[Attack] = field(default_factory=list)
    struck_dead: list[Attack] = field(default_factory=list)
    """Its kills in melee, as attacker or defender, and by ramming."""
    fallen: list[int] = field(default_factory=list)
    hurt: dict[int, Hurt] = field(default_factory=dict)
    """The latest state of each figure that was wounded or pinned, and lives."""
    rallied: int = 0
    arrives: bool = False


class TurnSummary:
    """Each unit's deeds in one turn, and where every figure ended it. Turn 0 is the deployment."""

    def __init__(self, record: GameRecord, turn: int) -> None:
        self.record, self.turn = record, turn
        self.standing = _standing_after(record, turn)
        self.places = _standing_after(record, max(0, turn - 1)) | record.set_up_in(turn)
        """Where each figure that began the turn ended it, or fell."""
        self.deeds: dict[UnitKey, Deeds] = defaultdict(Deeds)
        for figure in record.set_up_in(turn) if turn else ():
            self._deeds_of(figure).arrives = True
        self.fights: list[Spot] = []
        self._firing: set[int] = set()
        """The figures whose latest attack, made or met in melee, was a shot."""
        for event in record.turns[turn - 1].events if turn else ():
            self._add(event)
        self.places |= self.standing

    def unit_of(self, figure: int) -> UnitKey:
        return self.record.figures[figure].side, self.record.figures[figure].unit

    def _deeds_of(self, figure: int) -> Deeds:
        return self.deeds[self.unit_of(figure)]

    def _add(self, event: Event) -> None:
        match event:
            case Moved(figure, _, end, manner):
                self._deeds_of(figure).moves.append(event)
                self.places[figure] = end
                if manner == "rams":
                    self._firing.discard(figure)
            case Shot(figure, target):
                self._deeds_of(figure).shots.append(Attack(figure, target))
                self._firing.add(figure)
            case Fight(attackers, defender):
                for figure in attackers:
                    self._deeds_of(figure).blows.append(Attack(figure, defender))
                self._firing -= {*attackers, defender}
                (x, y), (to_x, to_y) = self.places[attackers[0]], self.places[defender]
                self.fights.append(((x + to_x) / 2, (y + to_y) / 2))
            case Hurt(figure):
                self._deeds_of(figure).hurt[figure] = event
            case Rallied(figure):
                self._deeds_of(figure).rallied += 1
            case Fell(figure, by):
                killer, victim = self._deeds_of(by), self._deeds_of(figure)
                (killer.shot_dead if by in self._firing else killer.struck_dead).append(Attack(by, figure))
                victim.fallen.append(figure)
                victim.hurt.pop(figure, None)


def _standing_after(record: GameRecord, turn: int) -> dict[int, Spot]:
    return record.turns[turn - 1].standing if turn else record.set_up_in(0)
