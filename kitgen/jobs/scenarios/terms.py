"""The terms of a scenario that may be changed to even it, and the steps that change them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.core.play.battlefield import ROLES, Terrain
from kitgen.core.play.twists import Twist
from kitgen.core.roster import Roster
from kitgen.jobs.scenarios.draft import Draft
from kitgen.jobs.scenarios.layout.features import barricade
from kitgen.jobs.scenarios.layout.stage import USUAL_TABLE, Stage, stage_for


class Reserves(NamedTuple):
    """The percentage of a side's units that arrive late, and the turn in which they do."""

    percent: int
    turn: int


LATENESS = tuple(
    Reserves(*notch)
    for notch in ((0, 0), (25, 2), (25, 3), (33, 3), (50, 3), (50, 4), (67, 4), (67, 5), (75, 6), (90, 7))
)
"""From no reserves to the heaviest handicap."""
_FEWEST_TURNS, _MOST_TURNS = 3, 12
_A_TURNS_MARCH = 6
_A_STEP = 2
"""The inches by which one step moves the front of a zone."""
_CHANGEABLE = ("stage", "turns", "through", "cover", "lateness")

Sides = tuple[Roster, Roster]
"""The attacker, then the defender."""


@dataclass(frozen=True)
class Terms:
    """A scenario's zones, length, barricades and reserves. Each pair has the attacker's first."""

    draft: Draft
    sides: Sides | None
    stage: Stage
    turns: int
    through: int
    """The units that make a breakthrough, or 0 to leave that to the usual third."""
    cover: tuple[int, ...]
    lateness: tuple[int, ...]

    def reserves(self, role: int) -> Reserves | None:
        """Return a side's reserves, or None if it has none."""
        percent, turn = LATENESS[self.lateness[role]]
        return Reserves(percent, min(turn, self.turns)) if percent and self.late_units(role) != 0 else None

    def late_units(self, role: int) -> int | None:
        """Return how many of a side's units arrive late, if its army is known."""
        twist = Twist(reserves=LATENESS[self.lateness[role]].percent / 100)
        return twist.units_in_reserve(self.sides[role].unit_count) if self.sides else None

    def barricades(self, role: int) -> list[Terrain]:
        """Return as many of a side's barricades as find room. A player who listed terrain owns no more."""
        walls: list[Terrain] = []
        for _ in range(self.cover[role] if self.draft.wishes.owned is None else 0):
            walls += filter(None, [barricade(self.draft.plot, self.stage, role, walls)])
        return walls

    def changed_from(self, other: "Terms") -> frozenset[str]:
        """Return the names of the terms that differ from another's."""
        return frozenset(name for name in _CHANGEABLE if getattr(self, name) != getattr(other, name))

    def after(self, step: str) -> "Terms | None":
        """Return the terms after one of a mission's steps, or None if it would change nothing in the game."""
        match step.split():
            case [role, "forward" | "back" as way]:
                return self._with_front_moved(ROLES.index(role), _A_STEP if way == "forward" else -_A_STEP)
            case [role, "cover"]:
                return self._with_more_cover(ROLES.index(role))
            case [role, "late" | "early" as way]:
                return self._with_lateness(ROLES.index(role), 1 if way == "late" else -1)
            case ["longer" | "shorter" as way]:
                turns = self.turns + (1 if way == "longer" else -1)
                return (
                    replace(self, turns=turns) if _fewest_turns(self.draft) <= turns <= _MOST_TURNS else None
                )
            case ["more" | "fewer" as way, "through"] if self.sides:
                through = self.through + (1 if way == "more" else -1)
                return replace(self, through=through) if 1 <= through <= self.sides[0].unit_count else None
        raise ValueError(f"{step!r} is not a step")

    def _with_front_moved(self, role: int, inches: int) -> "Terms | None":
        stage = self.stage.with_zone_pushed(role, self.stage.front(role), inches)
        figures = self.sides[role].figure_count if self.sides else 0
        if stage and stage.room(role) >= figures and self.draft.plot.suits(stage.zones[role]):
            return replace(self, stage=stage)
        return None

    def _with_more_cover(self, role: int) -> "Terms | None":
        terms = replace(self, cover=_with(self.cover, role, self.cover[role] + 1))
        return terms if len(terms.barricades(role)) > len(self.barricades(role)) else None

    def _with_lateness(self, role: int, way: int) -> "Terms | None":
        """Move a side's reserves by the first notch that makes a difference to an army of its size."""

        def felt(terms: Terms) -> object:
            reserves = terms.reserves(role)
            return reserves and (terms.late_units(role), reserves.turn)

        for notch in range(self.lateness[role] + way, len(LATENESS) if way > 0 else -1, way):
            if felt(terms := replace(self, lateness=_with(self.lateness, role, notch))) != felt(self):
                return terms
        return None


def usual_terms(draft: Draft, sides: Sides | None) -> Terms:
    """Return the mission's own terms. A longer march gets more turns, and a dash that nothing slows fewer."""
    mission, stage = draft.mission, draft.plot.stage
    further = stage.march - stage_for(mission, USUAL_TABLE).march
    turns = mission.turns + int((further + _A_TURNS_MARCH / 2) // _A_TURNS_MARCH)
    if mission.goal and not draft.slows:
        turns -= 1
    return Terms(
        draft,
        sides,
        stage,
        max(_fewest_turns(draft), min(turns, _MOST_TURNS)),
        -(-mission.through * sides[0].unit_count // 100) if sides else 0,
        tuple(mission.cover.get(role, 0) for role in ROLES),
        tuple(mission.late[role][0] if role in mission.late else 0 for role in ROLES),
    )


def _fewest_turns(draft: Draft) -> int:
    """Return the shortest game in which the twist still begins."""
    return max(_FEWEST_TURNS, int(draft.twist.effects.get("from_turn", 1)) if draft.twist else 1)


def _with(pair: tuple[int, ...], role: int, value: int) -> tuple[int, int]:
    return (pair[0], value) if role else (value, pair[1])
