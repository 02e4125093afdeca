"""Who is on the table, where, and how hurt. Nothing here decides or rolls anything."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kitgen.core.play.game import Manner
from kitgen.core.rolling import Dice
from kitgen.editions.shared.game.events import Log
from kitgen.editions.shared.game.ground import COVER, OPEN, Ground, facing


@dataclass(eq=False, slots=True)
class Kind:
    """The figures of one side that play alike. Its lists have an entry for each kind in the game."""

    number: int
    move: float
    slowed_move: float
    large: bool
    wounds: int
    worth: float = 0
    """To the tactics. Each army's figures add up to 1."""
    fire: list[list[float]] = field(default_factory=list)
    """The figures that its shooting should kill, by band of range and then by view."""
    charge: list[float] = field(default_factory=list)
    """The worth that it should gain by a charge or ram, less what it risks."""


class Soldier:
    __slots__ = ("at", "killer", "kind", "number", "pins", "spare", "squad", "square", "wounds")

    def __init__(self, number: int, kind: Kind, squad: "Squad") -> None:
        self.number, self.kind, self.squad = number, kind, squad
        self.square, self.at = -1, 0j
        self.wounds = kind.wounds
        """Those that it has left."""
        self.pins = 0
        self.spare = 1.0
        """The share of it that the fire declared so far should leave."""
        self.killer: Soldier | None = None


class Squad:
    """One unit on the table."""

    def __init__(self, side: int, number: int, enemy_units: int) -> None:
        self.side, self.number = side, number
        self.soldiers: list[Soldier] = []
        self.kills = [0] * enemy_units
        self.heart = -1
        """The square of the figure that the rest gather round."""
        self.front = 0
        """The way that the enemy lies, as `ground.facing` gives it."""
        self.last_move = 0j
        self.marker = -1
        """The one that it was last sent to."""

    def count_heads(self) -> None:
        kinds = [soldier.kind for soldier in self.soldiers]
        self.kinds = tuple(kinds)
        self.lead = kinds[len(kinds) // 2]
        """Its usual figure."""
        self.worth = sum([kind.worth for kind in kinds])
        self.radius = 0.7 * len(kinds) ** 0.5

    def gather_at(self, point: complex) -> None:
        self.heart = min(self.soldiers, key=lambda soldier: abs(soldier.at - point)).square


class Game:
    """Side 0 has the attacker's zone, whichever army that is."""

    def __init__(
        self, ground: Ground, sides: list[list[Squad]], turns: int, dice: Dice, whim: Callable[[], float]
    ) -> None:
        self.ground, self.sides, self.dice = ground, sides, dice
        self.whim = whim
        """A number from 0 to 1, for choices that no rule gives to the dice."""
        self.turn, self.turns = 0, turns
        self.occupant: dict[int, Soldier] = {}
        self.log: Log | None = None

    def soldiers(self, side: int) -> list[Soldier]:
        return [soldier for squad in self.sides[side] for soldier in squad.soldiers]

    def at_a_glance(self, firer: Soldier) -> list[tuple[Soldier, int]]:
        """Each enemy with the position that it seems to be in, before any line of sight is traced."""
        ground, seen = self.ground, []
        shelter, screens = ground.shelter, ground.screens
        for squad in self.sides[1 - firer.squad.side]:
            way = facing(firer.at - ground.centres[squad.heart])
            seen += [
                (foe, shelter[foe.square] or (COVER if screens[foe.square] & way else OPEN))
                for foe in squad.soldiers
            ]
        return seen

    def put(self, soldier: Soldier, square: int) -> None:
        self.occupant.pop(soldier.square, None)
        self.occupant[square] = soldier
        if soldier.squad.heart == soldier.square:
            soldier.squad.heart = square
        soldier.square, soldier.at = square, self.ground.centres[square]

    def move(self, soldier: Soldier, square: int, manner: Manner = "moves") -> None:
        if self.log and (square != soldier.square or manner in ("charges", "rams")):
            self.log.moved(soldier.number, soldier.at, self.ground.centres[square], manner)
        self.put(soldier, square)

    def wound(self, soldier: Soldier, left: int, by: Soldier) -> None:
        """The dead stay until they are removed."""
        soldier.wounds = left
        if not left:
            soldier.killer = by
        elif self.log:
            self.log.hurt(soldier.number, soldier.kind.wounds - left, soldier.pins)

    def remove(self, soldier: Soldier) -> None:
        squad, killer = soldier.squad, soldier.killer
        assert killer is not None
        if self.log:
            self.log.fell(soldier.number, killer.number)
        killer.squad.kills[squad.number] += 1
        if self.occupant.get(soldier.square) is soldier:
            del self.occupant[soldier.square]
        squad.soldiers.remove(soldier)
        if not squad.soldiers:
            self.sides[squad.side].remove(squad)
            return
        squad.count_heads()
        if squad.heart == soldier.square:
            squad.gather_at(soldier.at)
