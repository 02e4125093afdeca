"""Who is on the table, where, and how hurt. A referee changes it, and commanders only look at it."""

from collections.abc import Callable
from dataclasses import dataclass

from kitgen.core.play.game import Manner, Rallied
from kitgen.core.rolling import Dice
from kitgen.editions.shared.game.events import Log, spot
from kitgen.editions.shared.game.ground import Ground
from kitgen.editions.shared.harm import Body

OFF_THE_TABLE = -1


@dataclass(eq=False, slots=True)
class Kind:
    """The figures of one army that play alike."""

    number: int
    body: Body
    cost: float
    """What one such figure should cost, whatever its roster says."""
    firing_order: int = 0
    """Higher for a figure that always fires sooner."""
    spent: "Kind | None" = None
    """What it becomes when every weapon with few uses is used up."""


class Soldier:
    """One figure in a game."""

    __slots__ = ("at", "killer", "kind", "number", "pins", "points", "squad", "square", "used", "wounds")

    def __init__(self, number: int, kind: Kind, points: int, squad: "Squad") -> None:
        self.number, self.kind, self.points, self.squad = number, kind, points, squad
        self.square, self.at = OFF_THE_TABLE, 0j
        self.wounds = kind.body.wounds
        """Those that it has left."""
        self.pins = 0
        self.used: tuple[str, ...] = ()
        """The weapon of each use that it has spent."""
        self.killer: Soldier | None = None


class Squad:
    """One unit in a game, with the figures that it has left."""

    def __init__(self, side: int, number: int, enemy_units: int) -> None:
        self.side, self.number = side, number
        self.soldiers: list[Soldier] = []
        self.kills = [0] * enemy_units
        self.changes = 0
        """Goes up whenever one of its figures moves, is hurt, rallies or runs out of shots."""


class Game:
    """A game in progress. Side 0 has the attacker's zone, whichever army that is."""

    def __init__(
        self, ground: Ground, sides: list[list[Squad]], turns: int, dice: Dice, whim: Callable[[], float]
    ) -> None:
        self.ground, self.sides, self.dice = ground, sides, dice
        self.whim = whim
        """A number from 0 to 1, for choices that no rule gives to the dice."""
        self.turn, self.turns = 0, turns
        self.reserves: list[dict[Squad, int]] = [{}, {}]
        """Each side's units that are not yet among `sides`, with the turn in which they arrive."""
        self.has_moved: set[Squad] = set()
        """The units that have had their chance to move this turn."""
        self.occupant: dict[int, Soldier] = {}
        self._held: tuple[set[int], set[int]] = set(), set()
        """The squares that each side stands on."""
        self.log: Log | None = None

    def soldiers(self, side: int) -> list[Soldier]:
        return [soldier for squad in self.sides[side] for soldier in squad.soldiers]

    def survivors(self, side: int) -> list[Soldier]:
        """Return a side's figures on the table, and those that have yet to arrive."""
        return [soldier for squad in (*self.sides[side], *self.reserves[side]) for soldier in squad.soldiers]

    def has_units(self, side: int) -> bool:
        """Whether a side has any unit left, on the table or in reserve."""
        return bool(self.sides[side] or self.reserves[side])

    @property
    def goes_on(self) -> bool:
        """Whether neither side has been destroyed."""
        return self.has_units(0) and self.has_units(1)

    def touches_an_enemy(self, square: int, side: int) -> bool:
        """Whether a figure of this side on the square would be in base contact with an enemy."""
        return not self._held[1 - side].isdisjoint(self.ground.ring(square))

    def move(self, soldier: Soldier, square: int, manner: Manner = "moves") -> None:
        """Put a figure on a square, and record it."""
        at = self.ground.centres[square]
        if self.log and soldier.square == OFF_THE_TABLE:
            self.log.deployed[soldier.number] = self.turn, spot(at)
        elif self.log and (square != soldier.square or manner in ("charges", "rams")):
            self.log.moved(soldier.number, soldier.at, at, manner)
        self.occupant.pop(soldier.square, None)
        self.occupant[square] = soldier
        self._held[soldier.squad.side].discard(soldier.square)
        self._held[soldier.squad.side].add(square)
        soldier.square, soldier.at = square, at
        soldier.squad.changes += 1

    def wound(self, soldier: Soldier, left: int, by: Soldier) -> None:
        """Leave a figure with this many wounds. The dead stay on the table until they are removed."""
        soldier.wounds = left
        soldier.squad.changes += 1
        if not left:
            soldier.killer = by
        elif self.log:
            self.log.hurt(soldier.number, soldier.kind.body.wounds - left, soldier.pins)

    def rally(self, soldier: Soldier) -> None:
        """Take one pin off a figure."""
        soldier.pins -= 1
        soldier.squad.changes += 1
        if self.log:
            self.log.add(Rallied(soldier.number))

    def remove(self, soldier: Soldier) -> None:
        """Take a dead figure off the table, and credit its killer."""
        squad, killer = soldier.squad, soldier.killer
        assert killer is not None
        if self.log:
            self.log.fell(soldier.number, killer.number)
        killer.squad.kills[squad.number] += 1
        del self.occupant[soldier.square]
        self._held[squad.side].remove(soldier.square)
        soldier.square = OFF_THE_TABLE
        squad.soldiers.remove(soldier)
        if not squad.soldiers:
            self.sides[squad.side].remove(squad)
