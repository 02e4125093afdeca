"""What one figure should do to another, on average. Commanders and prices both go by this one model."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from kitgen.core.roster import Figure

POSITIONS = ("open", "cover", "building", "bunker")
"""Where a target can be. House rules' own kinds of cover follow these."""
OPEN, COVER, BUILDING, BUNKER = range(4)

ANY_RANGE = 1000
"""Further than any table is long."""

Build = TypeVar("Build", bound=Hashable)
"""All of a figure that decides how it plays, in an edition's own terms."""


@dataclass(frozen=True, slots=True)
class Body:
    """What the table needs to know of a figure, in any edition."""

    move: float
    slowed_move: float
    """Its move when it touches rough ground or an obstacle."""
    large: bool
    wounds: int
    flies: bool = False
    stays_outdoors: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "stays_outdoors", self.large or self.flies)


class Clash(NamedTuple):
    """What a charge or ram should kill, in figures."""

    defenders: float
    attackers: float


class ExpectedHarm(ABC, Generic[Build]):
    """An edition's expected harm, in figures killed. A wound counts as its share of a figure.

    A view of a target is the number of its position, plus `len(positions)` if it is out of sight.
    """

    own_covers: tuple[str, ...] = ()
    shoots_after_fighting = False
    fires_after_all_move = False
    """Whether both sides move before anybody fires."""

    @property
    def positions(self) -> tuple[str, ...]:
        return (*POSITIONS, *self.own_covers)

    @abstractmethod
    def build(self, figure: Figure) -> Build:
        """Return how a roster's figure plays."""

    @abstractmethod
    def body(self, build: Build) -> Body: ...

    @abstractmethod
    def ranges(self, firer: Build) -> set[float]:
        """Return the distances just past which the figure's shooting changes."""

    @abstractmethod
    def shooting(self, firer: Build, target: Build, distance: float) -> list[float]:
        """Return what one turn's shooting should kill of a unit of such targets, for each view of it."""

    @abstractmethod
    def clash(self, attacker: Build, defender: Build) -> Clash:
        """Return what one figure's charge or ram should kill."""

    def after_firing(self, build: Build, turns: float) -> Build:
        """Return the figure without the weapons that so many turns of firing use up."""
        return build

    def firing_order(self, firer: Build) -> int:
        """Return a number that is higher for a figure that always fires sooner."""
        return 0

    def blast(self, firer: Build) -> tuple[float, float]:
        """Return the radius and the range of the figure's widest blast. Both are 0 if it has none."""
        return 0, 0
