"""What the odds cannot say about a figure's cost. `python -m tests.benchmarks.games.fit` fits it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Constants:
    """The numbers in the law of costs. Each is above 0, unless the edition has no use for it."""

    far_power: float
    far_lasting: float
    """Fire from where it stands is worth its harm to the first power, times its lasting to the second."""
    near: float
    near_power: float
    near_lasting: float
    """The same for fire once it has closed in, after how much that counts beside fire from afar."""
    melee: float
    melee_power: float
    melee_lasting: float
    """The same for its charges or rams."""
    presence: float
    presence_lasting: float
    """The same for just being there: even an unarmed figure draws fire, and holds ground."""
    mobility: float
    """What a long move adds, by finding better shots and reaching objectives."""
    flying: float
    """What going straight over everything adds to a move."""
    far_off: float
    """The higher, the fewer targets are within a limited range of where a figure stands."""
    closing: float
    closing_power: float
    """The inches that a figure gains on the enemy in a turn: the first, times its pace to the second."""
    closing_luck: float
    """How much its arrival varies, as a share of a game."""
    exposed: float
    """How often the best target is in the open, for each time that it is in cover."""
    overkill: float
    """How much of heavy fire is wasted on the dead."""
    charged: float
    """How much the foes' charges and rams count towards its danger."""
    charge_risk: float
    """How much the chance of dying in a charge puts a figure off it."""
    picking: float
    """How much more than its share of a figure's attacks goes at the targets that suit it."""
    picked_on: float
    """The same for the foes' attacks on it."""
    least_danger: float
    """Added to every figure's danger. A game is short, so lasting for ever is worth only so much."""
    wounds_power: float
    """What more wounds than usual add, since a wounded figure fights on at full strength."""
    spill: float = 0
    """How much of the `overkill` finds other targets, as the fire of a tank's many guns does."""
    indoors: float = 0
    unseen: float = 0
    """As `exposed`, for a target in a building, and for one out of sight."""
    first_fire: float = 0
    """What firing in an earlier step adds."""
    ram: float = 1
    """How much a ram counts, beside a charge that would kill as many."""
    big_game: float = 0
    big_game_power: float = 1
    """As `near` and `near_power`, for its shooting at large figures."""
    all_round: float = 0
    all_round_lasting: float = 1
    """What it adds to shoot well at both sizes, since no enemy counters that, and how much lasting counts."""
    large: float = 1
    large_lasting: float = 1
    """What a large figure costs beside a small one of the same strength, and how much its lasting counts."""
