"""What the referees of both editions share. A referee checks and carries out orders, and decides nothing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, Protocol

from kitgen.core.play.game import Manner
from kitgen.editions.shared.game.ground import TOUCHING
from kitgen.editions.shared.game.state import OFF_THE_TABLE, Game, Soldier


class Move(NamedTuple):
    """An order to go to a square, or to deploy on it."""

    soldier: Soldier
    square: int


class Deploys(Protocol):
    """A commander, as far as setting up goes."""

    def deploy(self) -> Iterator[list[Move]]:
        """Yield the orders that set up each unit. Each lot is carried out before the next is asked for."""


class IllegalOrder(Exception):
    """A commander broke the rules. It is a bug in that commander, and never the user's fault."""


def require(holds: object, rule: str) -> None:
    """Raise IllegalOrder, naming the rule, unless it holds."""
    if not holds:
        raise IllegalOrder(rule)


class Referee:
    """Checks and carries out deployment and movement."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._may_move: set[Soldier] = set()

    def deploy(self, commanders: Sequence[Deploys], order: tuple[int, int], in_turn: bool) -> None:
        """Set up the sides in this order: a unit of each in turn, or else all of one and then the other."""
        game = self.game
        zones = [set(game.ground.squares(zone.area)) for zone in game.ground.field.zones]
        lots = [commanders[side].deploy() for side in order]
        for lot in _in_turn(*lots) if in_turn else chain(*lots):
            for soldier, square in lot:
                require(soldier.square == OFF_THE_TABLE, "A figure deploys once.")
                require(square not in game.occupant, "A square holds one figure.")
                # A zone that is all indoors has no place for a figure that stays outdoors.
                in_the_zone = square in zones[soldier.squad.side]
                require(in_the_zone or soldier.kind.body.stays_outdoors, "Deploy in the zone.")
                game.move(soldier, square)
        require(len(game.occupant) == len(game.soldiers(0)) + len(game.soldiers(1)), "Every figure deploys.")

    def allow_to_move(self, soldiers: Iterable[Soldier]) -> None:
        """Give each of these figures, and no others, one move."""
        self._may_move = set(soldiers)

    def move(self, soldier: Soldier, square: int, manner: Manner = "moves") -> None:
        """Carry out a figure's one move. Only a charge or a ram may end touching an enemy."""
        game = self.game
        require(soldier in self._may_move and soldier.wounds, "A living figure moves once, in its own time.")
        self._may_move.remove(soldier)
        if square != soldier.square:
            require(square not in game.occupant, "A square holds one figure.")
            require(
                not (game.ground.room[square] and soldier.kind.body.stays_outdoors),
                "Large figures and fliers stay out of buildings.",
            )
            require(game.ground.can_move(soldier.square, square, soldier.kind.body), "The move is too long.")
            require(
                manner != "moves" or not game.touches_an_enemy(square, soldier.squad.side),
                "Only a charge ends touching an enemy.",
            )
        game.move(soldier, square, manner)

    def charge(self, soldier: Soldier, square: int, target: Soldier) -> None:
        """Move a figure into base contact with an enemy."""
        self.move(soldier, square, "charges")
        require_contact(soldier, target)


def require_contact(soldier: Soldier, target: Soldier) -> None:
    require(target.wounds and target.squad.side != soldier.squad.side, "Only a living enemy is fought.")
    require(abs(soldier.at - target.at) <= TOUCHING, "Bases must touch to fight.")


def _in_turn(first: Iterator[list[Move]], second: Iterator[list[Move]]) -> Iterator[list[Move]]:
    """Take from each in turn, and never ahead of need, so that each sees what the other has placed."""
    waiting = [first, second]
    while waiting:
        if lot := next(lots := waiting.pop(0), None):
            yield lot
            waiting.append(lots)
