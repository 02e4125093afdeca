"""A campaign: battles whose results choose the next battle, until one leads to an ending."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from kitgen.core.appearance.factions import Faction
from kitgen.core.play.campaign.entries import ArmyEntry, Named, Report
from kitgen.core.problems import Place

Key = TypeVar("Key", bound=Hashable)

DRAW = "draw"


@dataclass(frozen=True, slots=True)
class Side:
    """One of a campaign's two sides."""

    faction: Faction
    short: str
    """What the flowchart calls it."""
    place: Place
    armies: tuple[Named, ...] = ()
    """The paths of its rosters."""


@dataclass(frozen=True, slots=True)
class Stage:
    """A battle, or an ending if it has no links."""

    name: str
    links: Mapping[Side | None, str]
    """The stage that each side's victory leads to. None is a draw."""
    side: Side | None
    """A battle's attacker, or an ending's winner."""
    notes: str
    place: Place
    scenario: Named | None = None
    """The path of a battle's scenario. Without one, it is made up."""
    points: float | None = None
    """The most that each army may field."""
    armies: tuple[Named, ...] = ()
    """The armies that must fight it, of a side that has several."""

    def after(self, winner: Side | None) -> str:
        """Return the name of the stage that this result leads to.

        A draw that leads nowhere is fought again.
        """
        return self.links.get(winner, self.name)


@dataclass(frozen=True, slots=True)
class Result:
    """The outcome of a battle that was played. A `winner` of None is a draw."""

    battle: str
    winner: Side | None
    date: str
    notes: str
    place: Place
    report: Report


@dataclass(frozen=True)
class Campaign:
    """A campaign's sides, battles and endings, and the results so far."""

    name: str
    story: str
    sides: tuple[Side, Side]
    stages: Mapping[str, Stage]
    """By name: the battles, the opening one first, and then the endings."""
    results: tuple[Result, ...]
    place: Place
    rules: str
    rules_place: Place
    seed: int = 0
    """Decides kitgen's rolls and its made-up scenarios."""
    disbanded: tuple[ArmyEntry, ...] = ()
    """Units that results name, and that have left their rosters."""

    @property
    def battles(self) -> list[Stage]:
        return [stage for stage in self.stages.values() if stage.links]

    @property
    def endings(self) -> list[Stage]:
        return [stage for stage in self.stages.values() if not stage.links]

    @property
    def current(self) -> Stage:
        """The next battle, or the ending that was reached."""
        if not self.results:
            return self.battles[0]
        last = self.results[-1]
        return self.stages[self.stages[last.battle].after(last.winner)]

    def printed_texts(self) -> Iterator[tuple[Place, str, str]]:
        """Yield each of the user's texts that will be printed, after its place and the name it belongs to."""
        yield self.place, self.name, f"{self.name} {self.story}"
        for side in self.sides:
            yield side.place, side.faction.name, f"{side.faction.name} {side.short}"
        for stage in self.stages.values():
            yield stage.place, stage.name, f"{stage.name} {stage.notes}"
        for result in self.results:
            yield result.place, result.battle, f"{result.date} {result.notes}"


def reachable_from(starts: Iterable[Key], onward: Callable[[Key], Iterable[Key]]) -> list[Key]:
    """Return everything that the starts lead to, themselves included, nearest first."""
    found = list(starts)
    seen = set(found)
    for key in found:
        fresh = [other for other in dict.fromkeys(onward(key)) if other not in seen]
        seen.update(fresh)
        found += fresh
    return found
