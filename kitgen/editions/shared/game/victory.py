"""When a game is over, and who has won it."""

from kitgen.core.play.battlefield import HOLDING_RANGE
from kitgen.core.play.scoring import winner_on_points
from kitgen.editions.shared.game.state import Game, Soldier


class ByLosses:
    """The side that has lost the smaller share of its figures wins."""

    tie_break = "losses"

    def __init__(self, game: Game) -> None:
        self.game = game
        self._started = self._left()

    def counts_for(self, soldier: Soldier) -> int:
        """Return what the loss of this figure counts for."""
        return 1

    def _left(self) -> list[int]:
        return [sum(map(self.counts_for, self.game.survivors(side))) for side in (0, 1)]

    def lead(self) -> float:
        """Return the share of its army that side 0 has left, less side 1's share."""
        (first, second), (first_had, second_had) = self._left(), self._started
        # One division, so that equal shares give exactly 0.
        return (first * second_had - second * first_had) / (first_had * second_had)

    def objectives(self) -> tuple[int, int]:
        """Return the markers that each side holds, or its units that have broken through."""
        return 0, 0

    def is_over(self) -> bool:
        """Whether the game ends with the turn that has just been played."""
        return self.game.turn == self.game.turns or not self.game.goes_on

    def verdict(self) -> tuple[int | None, str]:
        """Return the winning side, or None for a draw, and what decided it."""
        first, second = map(self.game.has_units, (0, 1))
        if not (first and second):
            return None if first == second else int(second), "destruction"
        lost = [had - left for had, left in zip(self._started, self._left(), strict=True)]
        return winner_on_points(lost, self._started), self.tie_break


class ByPoints(ByLosses):
    """The side that has destroyed the larger share of the enemy's points wins."""

    tie_break = "points"

    def counts_for(self, soldier: Soldier) -> int:
        return soldier.points


class ByMarkers(ByLosses):
    """A marker is held by the side with more figures near it. With as many markers each, losses decide."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.markers = [complex(*marker.at) for marker in game.ground.field.markers]

    @staticmethod
    def is_holding(marker: complex, at: complex) -> bool:
        return abs(at - marker) <= HOLDING_RANGE

    def objectives(self) -> tuple[int, int]:
        sides = [self.game.soldiers(side) for side in (0, 1)]
        near = [
            [sum(self.is_holding(marker, soldier.at) for soldier in side) for side in sides]
            for marker in self.markers
        ]
        return sum(first > second for first, second in near), sum(second > first for first, second in near)

    def verdict(self) -> tuple[int | None, str]:
        first, second = self.objectives()
        if first == second or not self.game.goes_on:
            return super().verdict()
        return int(second > first), "markers"


class ByBreakthrough(ByLosses):
    """The attacker wins by ending a turn with enough units in the goal. Otherwise the defender does."""

    def __init__(self, game: Game, needed: int) -> None:
        super().__init__(game)
        field = game.ground.field
        self.goal, self.needed = (field.goal or field.zones[1]).area, needed

    def is_through(self, at: complex) -> bool:
        return self.goal.holds(at.real, at.imag)

    def objectives(self) -> tuple[int, int]:
        through = sum(
            any(self.is_through(soldier.at) for soldier in squad.soldiers) for squad in self.game.sides[0]
        )
        return through, 0

    def is_over(self) -> bool:
        return super().is_over() or self.objectives()[0] >= self.needed

    def verdict(self) -> tuple[int | None, str]:
        if not self.game.goes_on:
            return super().verdict()
        return int(self.objectives()[0] < self.needed), "breakthrough"


Victory = ByLosses
"""Any of the ways to win."""
