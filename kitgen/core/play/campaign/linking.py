"""Turns the names in each result into the armies, units and lines that they stand for."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from kitgen.core.play.campaign.chart import Campaign, Result
from kitgen.core.play.campaign.entries import ArmyEntry, Named, UnitEntry
from kitgen.core.play.campaign.forces import ArmyState
from kitgen.core.play.campaign.naming import (
    UnitNames,
    armies_called,
    find_line,
    one_army_a_side,
    which_army,
)
from kitgen.core.problems import Invalid, Place, Problems, quoted


class Claim(NamedTuple):
    """What a result says of one unit, under one of its keys."""

    entry: UnitEntry
    lines: Mapping[int, int]
    """How many figures of each line, in the order written. Empty if the entry has one number."""
    equals_before: int
    """How many of the army's entries above it have the same number of figures."""


Claims = Mapping[int, Mapping[int, Claim]]
"""By the place of each army, and then of each unit."""


class LinkedResult(NamedTuple):
    """A result whose names have all been found."""

    result: Result
    armies: tuple[int, ...]
    """The army that fought for each side that has any."""
    fought: Claims
    lost: Claims
    recovered: Claims | None
    reinforced: Claims
    worth: Mapping[int, float]


@contextmanager
def reporting(place: Place, problems: Problems, start: str = "") -> Generator[None, None, None]:
    """Report an Invalid as an error at this place, and carry on after the block."""
    try:
        yield
    except Invalid as wrong:
        problems.error(place, start + wrong.cause, wrong.remedy)


def game_in_words(game: int, result: Result) -> str:
    """Return the start of a message about a result, such as "game 2, 'The Ford': "."""
    return f"game {game}, {quoted(result.battle)}: "


def chosen_armies(
    armies: Sequence[ArmyState], names: Sequence[Named], problems: Problems, start: str = ""
) -> list[int]:
    """Return the places of the named armies, and report any second one of a side."""
    chosen: list[int] = []
    for name in names:
        with reporting(name.place, problems, start):
            chosen.append(one_army_a_side(armies, name.text, chosen))
    return chosen


class ResultLinker:
    """Links the results of a campaign, and reports every name that means nothing or several things."""

    def __init__(
        self, campaign: Campaign, armies: Sequence[ArmyState], names: Sequence[UnitNames], problems: Problems
    ) -> None:
        self._campaign, self._armies, self._names, self._problems = campaign, armies, names, problems
        self.recruits: dict[tuple[int, int], int] = {}
        """The game after which each recruit joins, by the places of its army and itself."""
        self._game, self._start = 0, ""

    def link_all(self) -> list[LinkedResult]:
        """Return the results before the first faulty one."""
        games = list(enumerate(self._campaign.results, 1))
        problems, self._problems = self._problems, Problems()
        # A first, silent pass finds the recruits, since a name cannot mean a copy that has yet to join.
        for game, result in games:
            if any(unit.is_new for entry in result.report.reinforced for unit in entry.units):
                for army, claims in self._link(game, result).reinforced.items():
                    for unit in (unit for unit, claim in claims.items() if claim.entry.is_new):
                        self.recruits.setdefault((army, unit), game)
        self._problems, errors, linked = problems, problems.errors, []
        for game, result in games:
            one = self._link(game, result)
            if problems.errors == errors:
                linked.append(one)
        return linked

    def _link(self, game: int, result: Result) -> LinkedResult:
        self._game, self._start, report = game, game_in_words(game, result), result.report
        fighting = self._fighting(result)
        worth = {}
        for name, points in report.worth:
            with reporting(name.place, self._problems, self._start):
                worth[armies_called(self._armies, name.text)[0]] = points
        return LinkedResult(
            result,
            fighting,
            self._claims(report.fought, fighting),
            self._claims(report.lost, fighting),
            None if report.recovered is None else self._claims(report.recovered, fighting),
            self._claims(report.reinforced, fighting, any_army=True),
            worth,
        )

    def _fighting(self, result: Result) -> tuple[int, ...]:
        """Return each side's army: the one named, else the one with losses, else the battle's own."""
        armies, report, errors = self._armies, result.report, self._problems.errors
        named = chosen_armies(armies, report.armies, self._problems, self._start)
        mentioned = [entry.army for entry in (*report.fought, *report.lost)]
        for name in (*mentioned, *self._campaign.stages[result.battle].armies):
            named += chosen_armies(armies, [name], Problems())
        fighting = []
        for side in self._campaign.sides:
            own = [at for at, army in enumerate(armies) if army.side == side]
            fighting += [at for at in named if at in own][:1] or own[:1]
            if len(own) > 1 and not {*own} & {*named} and self._problems.errors == errors:
                with reporting(result.place, self._problems, self._start):
                    raise which_army(armies, own)
        return tuple(fighting)

    def _claims(
        self, entries: Sequence[ArmyEntry], fighting: Sequence[int], *, any_army: bool = False
    ) -> Claims:
        claims: dict[int, dict[int, Claim]] = {}
        for entry in entries:
            with reporting(entry.army.place, self._problems, self._start):
                found = armies_called(self._armies, entry.army.text)
                army = next((at for at in found if at in fighting), found[0])
                name = self._armies[army].name
                if army not in fighting and not any_army:
                    raise Invalid(f"{name} did not fight", "Mend this name, or the result's 'armies'.")
                if army in claims:
                    raise Invalid(f"{name} is given twice", "List all its units together.")
                claims[army] = self._unit_claims(army, entry.units, any_army)
        return claims

    def _unit_claims(self, army: int, entries: Sequence[UnitEntry], may_join: bool) -> dict[int, Claim]:
        claims: dict[int, Claim] = {}
        names, units = self._names[army], self._armies[army].units

        def is_present(unit: int) -> bool:
            return self.recruits.get((army, unit), 0) < self._game

        seen = Counter[int | None]()
        for entry in entries:
            seen[entry.figures] += 1
            if names.is_disbanded(entry.unit.text):
                continue
            with reporting(entry.unit.place, self._problems, self._start):
                at = names.find(entry.unit.text, is_present, joins=may_join)
                # A line that lost nothing has no history, so it may leave the roster.
                counted = [(line, count) for line, count in entry.lines if count]
                lines = {find_line(units[at].listed, line.text): count for line, count in counted}
                if at in claims or len(lines) < len(counted):
                    what = "" if at in claims else "a figure of "
                    raise Invalid(f"{what}{quoted(units[at].name)} is given twice", "Keep one of them.")
                claims[at] = Claim(entry, lines, seen[entry.figures] - 1)
        return claims
