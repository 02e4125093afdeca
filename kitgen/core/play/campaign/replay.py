"""Plays a campaign's results back over its rosters, to find how its armies stand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.core.edition import Edition
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.aftermath import Aftermath, Game
from kitgen.core.play.campaign.chart import Campaign, Side, Stage
from kitgen.core.play.campaign.entries import Named
from kitgen.core.play.campaign.forces import ArmyState
from kitgen.core.play.campaign.linking import (
    LinkedResult,
    ResultLinker,
    chosen_armies,
    game_in_words,
    reporting,
)
from kitgen.core.play.campaign.naming import UnitNames, armies_called
from kitgen.core.play.campaign.rules import CampaignRules
from kitgen.core.problems import Problems, quoted
from kitgen.core.roster import Roster
from kitgen.core.words import comparable_form


class Standing(NamedTuple):
    """How a side or an army has done."""

    won: int
    drawn: int
    lost: int

    @property
    def played(self) -> int:
        return sum(self)


@dataclass(frozen=True)
class War:
    """A campaign with its results played back."""

    campaign: Campaign
    rules: CampaignRules
    armies: tuple[ArmyState, ...]
    """The first side's, and then the second's."""
    games: tuple[Game, ...]
    """One for each result, up to the first faulty one."""

    def armies_of(self, side: Side) -> list[ArmyState]:
        return [army for army in self.armies if army.side == side]

    def standing(self, side: Side, army: ArmyState | None = None) -> Standing:
        """Return a side's wins, draws and defeats, or those of one of its armies."""
        results = self.campaign.results
        winners = [one.winner for one in ([results[game - 1] for game in army.games] if army else results)]
        won, drawn = winners.count(side), winners.count(None)
        return Standing(won, drawn, len(winners) - won - drawn)

    def candidates(self, battle: Stage, side: Side, named: Sequence[Named] = ()) -> list[ArmyState]:
        """Return the armies that may fight a battle for a side, with the one whose turn it is first.

        That is the one `named`, else the battle's own, else all that have figures, by how long they have
        waited. Of the second side's that have fought as often, it is the one that has met its foe least.
        Raises KitgenError for a wrong name.
        """
        problems = Problems()
        places = [
            at for names in (named, battle.armies) for at in chosen_armies(self.armies, names, problems)
        ]
        problems.raise_errors()
        chosen = [self.armies[at] for at in places if self.armies[at].side == side]
        own = self.armies_of(side)
        waiting = chosen[:1] or sorted([a for a in own if a.figures] or own, key=lambda army: army.games[-1:])
        first = self.campaign.sides[0]
        if side == first or len(waiting) < 2 or not self.armies_of(first):
            return waiting
        # Strict turns on both sides would pair the same two players for ever.
        foe = self.candidates(battle, first)[0]
        level = [army for army in waiting if len(army.games) == len(waiting[0].games)]
        due = min(level, key=lambda army: len({*army.games} & {*foe.games}))
        return [due, *(army for army in waiting if army is not due)]


def replay(
    campaign: Campaign,
    rosters: Sequence[tuple[Side, Roster, Edition]],
    rules: CampaignRules,
    problems: Problems,
) -> War:
    """Return the campaign as it stands after its results. What is wrong with them goes to `problems`.

    After an error, the armies are as they stood before the first faulty result.
    """
    armies = _enrolled(rosters)
    names = _unit_names(campaign, armies, problems)
    armies = [replace(army, units=own.fresh_units()) for army, own in zip(armies, names, strict=True)]
    _warn_of_twins(armies, problems)
    for battle in campaign.battles:
        chosen_armies(armies, battle.armies, problems)
    linker = ResultLinker(campaign, armies, names, problems)
    results = linker.link_all()
    for at, number in linker.recruits:
        units = list(armies[at].units)
        absent = (0,) * len(units[number].left)
        units[number] = replace(units[number], left=absent, has_joined=False, last_card=None)
        armies[at] = replace(armies[at], units=tuple(units))
    games, errors = [], problems.errors
    for number, linked in enumerate(results, 1):
        after, game = Aftermath(number, linked, rules, campaign.seed, problems).play(armies)
        if problems.errors > errors:
            break
        armies = after
        games.append(game)
    if games and len(games) == len(campaign.results):
        _report_changed_rosters(len(games), results[-1], games[-1], armies, problems)
    return War(campaign, rules, tuple(armies), tuple(games))


def _report_changed_rosters(
    number: int, linked: LinkedResult, last: Game, armies: Sequence[ArmyState], problems: Problems
) -> None:
    """Tell of each roster whose points differ from the last game's, since that excuses overspending."""
    for army, then in ((armies[at], then) for at, then in linked.worth.items() if then != armies[at].worth):
        cause = game_in_words(number, last.result) + (
            f"the roster of {army.name} had {format_number(then)} points, "
            f"and now has {format_number(army.worth)}"
        )
        spent, allowed = last.spending[army.side]
        if spent > allowed:
            cause += f", so spending {format_number(spent)} of {allowed} is let pass"
        remedy = "List any unit that has joined as 'new' under 'reinforced'. New prices need nothing."
        (problems.warn if spent > allowed else problems.note)(last.result.place, cause, remedy)


def _enrolled(rosters: Sequence[tuple[Side, Roster, Edition]]) -> list[ArmyState]:
    """Return the armies without their units, each under a name of its own."""
    count = Counter(comparable_form(roster.name) for _, roster, _ in rosters)

    def name(side: Side, roster: Roster) -> str:
        return f"{roster.name} ({side.short})" if count[comparable_form(roster.name)] > 1 else roster.name

    return [ArmyState(name(side, roster), side, roster, edition, ()) for side, roster, edition in rosters]


def _unit_names(campaign: Campaign, armies: Sequence[ArmyState], problems: Problems) -> list[UnitNames]:
    disbanded: list[list[str]] = [[] for _ in armies]
    for entry in campaign.disbanded:
        with reporting(entry.army.place, problems):
            for at in armies_called(armies, entry.army.text):
                disbanded[at] += (unit.unit.text for unit in entry.units)
    return [
        UnitNames(replace(a.roster, name=a.name), gone) for a, gone in zip(armies, disbanded, strict=True)
    ]


def _warn_of_twins(armies: Sequence[ArmyState], problems: Problems) -> None:
    for unit in (unit for army in armies for unit in army.units if not unit.key):
        cause = f"a result cannot name {quoted(unit.listed.name)}: another unit has that name, or had it"
        problems.warn(unit.listed.place, cause, "Give it a name or an id of its own.")
