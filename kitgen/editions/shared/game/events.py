"""Keeps the record of a game, when one is wanted."""

from collections.abc import Iterable

from kitgen.core.play.battlefield import Spot
from kitgen.core.play.game import Event, Fell, Hurt, Manner, Moved, Thrown, Turn
from kitgen.core.rolling import Dice


def spot(point: complex) -> Spot:
    return point.real, point.imag


class Log:
    """A game's events, turn by turn, with the dice that were rolled after each."""

    def __init__(self, dice: Dice, armies: tuple[int, int]) -> None:
        self.armies = armies
        """Which army each of the game's sides is."""
        self.turns: list[Turn] = []
        self.deployed: dict[int, tuple[int, Spot]] = {}
        """The turn in which each figure was set up, and where."""
        self._dice = dice
        self._events: list[Event] = []

    def add(self, event: Event) -> None:
        self._keep_dice()
        self._events.append(event)

    def _keep_dice(self) -> None:
        if self._dice.story:
            self._events.append(Thrown(tuple(line.strip() for line in self._dice.story)))
            self._dice.story.clear()

    def moved(self, figure: int, start: complex, end: complex, manner: Manner) -> None:
        self.add(Moved(figure, spot(start), spot(end), manner))

    def hurt(self, figure: int, wounds: int, pins: int) -> None:
        self.add(Hurt(figure, wounds, pins))

    def fell(self, figure: int, by: int) -> None:
        self.add(Fell(figure, by))

    def end_turn(self, first: int, rolled_off: bool, standing: Iterable[tuple[int, complex]]) -> None:
        self._keep_dice()
        places = {figure: spot(point) for figure, point in sorted(standing, key=lambda one: one[0])}
        self.turns.append(
            Turn(len(self.turns) + 1, self.armies[first], tuple(self._events), places, rolled_off)
        )
        self._events.clear()
