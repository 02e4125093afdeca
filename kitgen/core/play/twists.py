"""What a scenario's special rule does in play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Twist:
    """The effects of one special rule. Pages word them, and played games obey them."""

    first_move: str | None = None
    """The role that wins the roll-off in turn `from_turn`, without rolling."""
    sight: float | None = None
    """Nothing is seen beyond this many inches."""
    all_in_cover: bool = False
    """A target in the open counts as in cover."""
    road_bonus: float = 0
    """Inches added to a move that stays on roads from start to end. Fliers gain nothing."""
    reserves: float = 0
    """The share of a side's units, from 0 to 1, that arrives in its zone at the start of turn `from_turn`."""
    side: str | None = None
    """The role that keeps reserves, or None for both."""
    from_turn: int = 1
    """The first turn in which the effects hold."""

    def units_in_reserve(self, units: int) -> int:
        """Return how many of an army's units wait: the nearest number, and never all of them."""
        return min(int(self.reserves * units + 0.5), units - 1)
