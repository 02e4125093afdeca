"""A played game: what is asked for, and what comes of it. A side is 0 or 1, in the order of the armies."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from kitgen.core.play.battlefield import Battlefield, Spot
from kitgen.core.play.scenario import Scenario
from kitgen.core.rolling import Roll
from kitgen.core.roster import Roster

TACTICS = ("bold", "cautious")
Manner = Literal["moves", "charges", "rams", "falls back", "steps aside"]


@dataclass(frozen=True)
class Pairing:
    """Two armies that are to play, with their scenario and each side's tactics."""

    armies: tuple[Roster, Roster]
    scenario: Scenario | None = None
    tactics: tuple[str, str] = (TACTICS[0], TACTICS[0])


class Model(NamedTuple):
    """One figure on the table. Events name it by its place in `GameRecord.figures`."""

    side: int
    unit: int
    """Its unit's place in that side's `SideResult.units`."""
    line: int
    """Its line's place in the unit."""
    name: str
    large: bool
    deployed: Spot
    arrives: int = 0
    """The turn at whose start it is set up, or 0. It is past the last if the game ended first."""


class Moved(NamedTuple):
    """A figure moved across the table."""

    figure: int
    start: Spot
    end: Spot
    manner: Manner


class Shot(NamedTuple):
    """A figure fired one weapon at another.

    Shots that are split between targets make several of these, and all but the first are `shared`.
    """

    figure: int
    target: int
    weapon: str
    """The rules' weapon; empty where weapons are only names."""
    position: str
    shared: bool = False


class Fight(NamedTuple):
    """Figures attacked a defender in melee."""

    attackers: tuple[int, ...]
    defender: int


class Hurt(NamedTuple):
    """A living figure's wounds or pins changed."""

    figure: int
    wounds: int
    pins: int = 0


class Rallied(NamedTuple):
    """A figure gave up its activation to remove a pin."""

    figure: int


class Fell(NamedTuple):
    """A figure was killed, and taken off the table."""

    figure: int
    by: int


class TurnStage(NamedTuple):
    """A part of the turn begins."""

    kind: Literal["movement", "step", "activation"]
    number: int
    """The side that moves or activates a unit, or the die of the figures that fire."""


class Thrown(NamedTuple):
    """The dice of the event before, in words. Only a game played with `told` has these."""

    lines: tuple[str, ...]


Event = Moved | Shot | Fight | Hurt | Rallied | Fell | TurnStage | Thrown


class Turn(NamedTuple):
    """What happened in one turn."""

    number: int
    first: int
    """The side that went first."""
    events: tuple[Event, ...]
    standing: dict[int, Spot]
    """Where each figure on the table is when the turn ends."""
    rolled_off: bool = True
    """Whether a roll-off decided who went first, rather than the scenario."""

    @property
    def first_in_words(self) -> str:
        return "wins the roll-off" if self.rolled_off else "goes first"


@dataclass(frozen=True)
class GameRecord:
    """Everything that happened in a game, turn by turn."""

    field: Battlefield
    figures: tuple[Model, ...]
    turns: tuple[Turn, ...]
    rolls: tuple[Roll, ...] = ()
    """Every die that was rolled, in a game played with `told`."""

    def set_up_in(self, turn: int) -> dict[int, Spot]:
        """Return where each figure was set up at the start of a turn, or with 0 before the game."""
        return {figure: model.deployed for figure, model in enumerate(self.figures) if model.arrives == turn}


class UnitResult(NamedTuple):
    """How one unit fared in a game."""

    name: str
    """Its name as on its card, with the letter of its copy."""
    row: int
    """Its place in `Roster.units`, which its copies share."""
    figures: int
    lost: int
    kills: tuple[int, ...]
    """The figures that it killed in each of the enemy's units."""

    @property
    def killed(self) -> int:
        return sum(self.kills)


class SideResult(NamedTuple):
    """How one army fared in a game."""

    name: str
    units: tuple[UnitResult, ...]
    """In the order of `Roster.fielded`."""
    objectives: int
    """The markers that it holds, or its units that broke through."""

    @property
    def figures(self) -> int:
        return sum(unit.figures for unit in self.units)

    @property
    def lost(self) -> int:
        return sum(unit.lost for unit in self.units)


@dataclass(frozen=True)
class GameResult:
    """Who won a game and how, with each side's losses."""

    seed: int
    winner: int | None
    """None for a draw."""
    decided_by: str
    """One of a scenario's VICTORIES, or "destruction"."""
    turns: int
    attacker: int
    """The side in the attacker's zone. With no map that is the southern one."""
    sides: tuple[SideResult, SideResult]
    record: GameRecord | None = None

    @property
    def outcome(self) -> str:
        """One of first_wins, second_wins and draw."""
        if self.winner is None:
            return "draw"
        return "first_wins" if self.winner == 0 else "second_wins"

    @property
    def score(self) -> float:
        """The first army's score: 1 for a win, a half for a draw and 0 for a loss."""
        return 0.5 if self.winner is None else 1.0 - self.winner


class Games(Protocol):
    """Two armies, ready to play any number of games. A game depends on its seed alone."""

    def play(self, seed: int, *, record: bool = False, told: bool = False) -> GameResult:
        """Play one game. With `record` the result keeps its events, and with `told` every die as well."""

    def assumptions(self) -> list[str]:
        """Return what these games take for granted, in sentences."""
