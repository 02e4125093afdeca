"""What the referees of both editions share. A referee checks and carries out orders, and decides nothing."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Protocol

from kitgen.core.play.game import Manner
from kitgen.editions.shared.game.ground import TOUCHING
from kitgen.editions.shared.game.state import OFF_THE_TABLE, Game, Soldier, Squad


class Move(NamedTuple):
    """An order to go to a square, or to deploy on it."""

    soldier: Soldier
    square: int


class Deploys(Protocol):
    """A commander, as far as setting up goes."""

    def reserves(self, count: int) -> list[Squad]:
        """Return so many units to keep off the table, in the order in which they are to arrive."""

    def deploy(self) -> Iterator[list[Move]]:
        """Yield the orders that set up each new unit. Each lot is carried out before the next is asked."""


class Barred:
    """The squares where a side's move may not end: taken, touching an enemy, or in a room that it holds."""

    def __init__(self, game: Game, side: int) -> None:
        self._game, self._side = game, side

    @cached_property
    def _enemy_rooms(self) -> set[int]:
        room, occupants = self._game.ground.room, self._game.occupant.items()
        return {room[square] for square, one in occupants if one.squad.side != self._side}

    def __contains__(self, square: object) -> bool:
        assert isinstance(square, int)
        game = self._game
        if square in game.occupant or ((room := game.ground.room[square]) and room in self._enemy_rooms):
            return True
        return game.touches_an_enemy(square, self._side)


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

    def keep_in_reserve(self, commander: Deploys, side: int, arrivals: list[int]) -> None:
        """Have a side's commander choose a unit to arrive in each of these turns."""
        game = self.game
        for squad, turn in zip(commander.reserves(len(arrivals)), arrivals, strict=True):
            require(squad in game.sides[side], "A side keeps its own units in reserve.")
            game.sides[side].remove(squad)
            game.reserves[side][squad] = turn

    def bring_on_reserves(self, commanders: Sequence[Deploys], order: tuple[int, int]) -> None:
        """Set up the units that arrive in this turn."""
        game, any_arrive = self.game, False
        for squads, waiting in zip(game.sides, game.reserves, strict=True):
            for squad in [squad for squad, turn in waiting.items() if turn == game.turn]:
                del waiting[squad]
                squads.append(squad)
                any_arrive = True
        if any_arrive:
            self.deploy(commanders, order, in_turn=False)

    def deploy(self, commanders: Sequence[Deploys], order: tuple[int, int], in_turn: bool) -> None:
        """Set up the sides in this order: a unit of each in turn, or else all of one and then the other."""
        game = self.game
        zones = [set(zone) for zone in game.ground.zones]
        lots = [commanders[side].deploy() for side in order]
        for lot in _in_turn(*lots) if in_turn else chain(*lots):
            for soldier, square in lot:
                require(soldier.square == OFF_THE_TABLE, "A figure deploys once.")
                require(square not in game.occupant, "A square holds one figure.")
                zone = zones[soldier.squad.side]
                require(square in zone or not self._has_room(zone, soldier), "Deploy in the zone.")
                game.move(soldier, square)
        require(len(game.occupant) == len(game.soldiers(0)) + len(game.soldiers(1)), "Every figure deploys.")

    def _has_room(self, zone: set[int], soldier: Soldier) -> bool:
        """Whether a figure fits in its zone, which may be all indoors, or overrun by the time it arrives."""
        game, outdoors = self.game, soldier.kind.body.stays_outdoors
        barred = Barred(game, soldier.squad.side)
        return any(square not in barred and not (outdoors and game.ground.room[square]) for square in zone)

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
