"""Gets a campaign's battle ready: its scenario, and two armies as they stand, fitted to its points."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.core.edition import Edition
from kitgen.core.muster import muster_of
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.aftermath import battle_seed
from kitgen.core.play.campaign.chart import Side, Stage
from kitgen.core.play.campaign.entries import Named
from kitgen.core.play.campaign.forces import ArmyState, UnitState
from kitgen.core.play.campaign.naming import NameIndex
from kitgen.core.play.scenario import Clause, Scenario
from kitgen.core.problems import Place, Problems, option, quoted, refusal
from kitgen.core.roster import Roster
from kitgen.core.words import Vocabulary, comparable_form
from kitgen.jobs.campaign.loading import LoadedCampaign
from kitgen.jobs.loading.combining.account import Account
from kitgen.jobs.loading.combining.armies import under_one_rules
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.jobs.muster.picking import pick_offers
from kitgen.jobs.muster.stock import Stock
from kitgen.jobs.muster.threats import threats_to
from kitgen.jobs.render.battle import distinguish_armies
from kitgen.jobs.scenarios.making import ScenarioRequest, draw_scenario


class Choices(NamedTuple):
    """What the players choose for the next battle."""

    armies: Sequence[str] = ()
    """Those that fight it, if it is not their turn."""
    resting: Sequence[str] = ()
    """Units to leave out, each as Unit or Army:Unit."""
    whose: str | None = None
    """Whose house rules hold where the armies' differ."""


class Force(NamedTuple):
    """The part of an army that takes the field."""

    army: ArmyState
    roster: Roster
    units: tuple[UnitState, ...]
    """The state of each of the roster's units. One may have more figures than it brings."""

    @property
    def points(self) -> float:
        """What it costs, with kitgen's estimate for any unit that has no points."""
        return round(math.fsum(map(self.army.points_of, self.roster.units)), 2)


@dataclass(frozen=True)
class Engagement:
    """One battle between two forces, the first side's first."""

    battle: Stage
    edition: Edition
    forces: tuple[Force, Force]
    scenario: Scenario
    whose_rules: Account | None

    @property
    def rosters(self) -> tuple[Roster, Roster]:
        return self.forces[0].roster, self.forces[1].roster


def candidates_for(loaded: LoadedCampaign, battle: Stage, names: Sequence[str] = ()) -> list[list[ArmyState]]:
    """Return each side's armies that may fight a battle, with the one whose turn it is first.

    Raises KitgenError if a side has none, or for a wrong name.
    """
    war = loaded.war
    for side in war.campaign.sides:
        if not side.armies:
            remedy = f"List its rosters, as '{{name: {side.faction.name}, armies: [my-army.yaml]}}'."
            raise refusal(side.place, f"{side.faction.name} has no army to fight with", remedy)
    named = [Named(name, Place(option("army"))) for name in names]
    return [war.candidates(battle, side, named) for side in war.campaign.sides]


def next_engagement(loaded: LoadedCampaign, choices: Choices, problems: Problems) -> Engagement:
    """Return the next battle of a campaign that has not ended. Raises KitgenError if it cannot be fought."""
    campaign = loaded.war.campaign
    battle = campaign.current
    armies = [own[0] for own in candidates_for(loaded, battle, choices.armies)]
    engagement = engage(loaded, battle, scenario_of(loaded, battle), armies, choices, problems)
    for army, roster, _ in engagement.forces:
        if not army.figures:
            place = campaign.results[-1].place
            remedy = "Buy some back under this result's 'reinforced', or record the next battle as lost."
            raise refusal(place, f"{army.name} has no figures left for {quoted(battle.name)}", remedy)
        if not roster.units:
            within = f" within {format_number(battle.points)} points" if battle.points else ""
            remedy = "Raise the battle's points, or rest fewer units."
            raise refusal(battle.place, f"{army.name} has no unit to field{within}", remedy)
    found = Problems()
    scenario = scenario_under_rules(engagement.scenario, engagement.edition.rules, found, engagement.rosters)
    # Nobody can act on a warning about a made-up scenario.
    problems.add(*(found if battle.scenario else ()))
    problems.raise_errors()
    return replace(engagement, scenario=scenario)


def scenario_of(loaded: LoadedCampaign, battle: Stage) -> Scenario:
    """Return a battle's scenario: its file's, or one made up from just the seed and the battle."""
    if battle.name in loaded.scenarios:
        return loaded.scenarios[battle.name]
    campaign = loaded.war.campaign
    seed = battle_seed(campaign.seed, battle.name)
    attacker = battle.side or campaign.sides[seed % 2]
    # The sides stand in for their armies, whose losses must not change the table.
    first, second = (
        Roster(side.faction.name, (), side.faction, side.place)
        for side in sorted(campaign.sides, key=lambda side: side != attacker)
    )
    made = draw_scenario(ScenarioRequest(seed), loaded.edition, (first, second)).scenario
    return replace(made, units_through=None)


def engage(
    loaded: LoadedCampaign,
    battle: Stage,
    scenario: Scenario,
    armies: Sequence[ArmyState],
    choices: Choices,
    problems: Problems,
) -> Engagement:
    """Put two armies under one set of rules, and fit each to the battle's points. A force may be empty."""
    resting = _resting_units(armies, choices.resting)
    able = [[unit for unit in army.able if (army.name, unit.name) not in resting] for army in armies]
    standing = [
        replace(loaded.source_of(army), roster=army.roster_of(units))
        for army, units in zip(armies, able, strict=True)
    ]
    combined = under_one_rules(standing, choices.whose, problems)
    rosters = distinguish_armies(combined.armies[0].roster, combined.armies[1].roster)
    seed = battle_seed(loaded.war.campaign.seed, battle.name)
    first, second = (
        _fitted(
            Force(armies[at], rosters[at], tuple(able[at])), rosters[1 - at], combined.edition, battle, seed
        )
        for at in (0, 1)
    )
    cast = _cast(loaded, scenario, battle, armies)
    if not battle.scenario:
        cast = _playable(cast, battle, (first.roster, second.roster))
    return Engagement(battle, combined.edition, (first, second), cast, combined.account)


def _playable(made_up: Scenario, battle: Stage, rosters: Sequence[Roster]) -> Scenario:
    """Return a made-up scenario without reserves that an army is too small for. Raises KitgenError."""
    unfit = {problem.place for problem in made_up.problems_with(rosters)}
    rules = tuple(rule for rule in made_up.special_rules if rule.place not in unfit)
    playable = replace(made_up, special_rules=rules)
    for problem in playable.problems_with(rosters):
        if problem.severity == "error":
            remedy = "Give this battle fewer 'points', or a 'scenario' with a larger table."
            raise refusal(battle.place, f"on the made-up table, {problem.cause}", remedy)
    return playable


def _resting_units(armies: Sequence[ArmyState], typed_names: Sequence[str]) -> Collection[tuple[str, str]]:
    """Return the names of the army and the unit for all that these names mean. Raises KitgenError."""
    spellings = [
        (f"{start}{name}", (army.name, unit.name))
        for army in armies
        for unit in army.units
        for start in ("", f"{army.name}:", f"{army.side.short}:")
        for name in (unit.name, unit.listed.name)
    ]
    index, resting = NameIndex(("", text) for text, _ in spellings), set()
    for typed in typed_names:
        if not (found := index.find(typed)):
            known = Vocabulary("unit", dict.fromkeys(unit for _, (_, unit) in spellings))
            raise known.unknown(typed).at(Place(option("rest")))
        resting |= {spellings[at][1] for at in found}
    return resting


def _fitted(force: Force, enemy: Roster, edition: Edition, battle: Stage, seed: int) -> Force:
    """Return all of a force if it keeps to the battle's points and the muster, and else a part that does."""
    if battle.points is None or not force.units:
        return force
    whole = force._replace(roster=replace(force.roster, limit=battle.points))
    is_affordable = force.points <= battle.points
    if is_affordable and not any(use.over for use in muster_of(edition.prices(), whole.roster)):
        return whole
    threats = threats_to(force.roster, enemy, edition) if enemy.units else ()
    stock = Stock(force.roster, edition, battle.points, threats)
    offers = sorted(pick_offers(stock, seed), key=lambda offer: offer.row)
    if is_affordable and not offers:
        return whole  # An army that is down to its tank still fights.
    roster = replace(whole.roster, units=tuple(offer.unit for offer in offers))
    return Force(force.army, roster, tuple(force.units[offer.row] for offer in offers))


def _cast(loaded: LoadedCampaign, scenario: Scenario, battle: Stage, armies: Sequence[ArmyState]) -> Scenario:
    """Return a scenario with the battle's name and notes, and with these armies in its roles."""
    title = scenario.title
    if comparable_form(battle.name) not in comparable_form(title.text):
        title = replace(title, text=f"{battle.name}: {title.text}")
    allies = [
        f"{army.name} fights for {army.side.faction.name}."
        for army in armies
        if army.roster.name != army.side.faction.name
    ]
    notes = (Clause("", text, battle.place) for text in (battle.notes, " ".join(allies)) if text)
    cast = replace(scenario, title=title, story=(*notes, *scenario.story))
    # A scenario's own words go with its own roles, so those come before the chart's.
    attacking = _attacking_side(loaded, scenario) or battle.side
    if attacking is None:
        return cast
    attacker, defender = (
        Clause("", army.name, battle.place) for army in sorted(armies, key=lambda one: one.side != attacking)
    )
    return replace(cast, attacker=attacker, defender=defender)


def _attacking_side(loaded: LoadedCampaign, scenario: Scenario) -> Side | None:
    """Return the side that a scenario has attack, by its name or an army's, or None if it is unclear."""
    war, votes = loaded.war, set()
    for at, side in enumerate(war.campaign.sides):
        names = {side.faction.name, side.short, *(army.roster.name for army in war.armies_of(side))}
        for role, holder in enumerate((scenario.attacker, scenario.defender)):
            if holder and comparable_form(holder.text) in map(comparable_form, names):
                votes.add(war.campaign.sides[at if role == 0 else 1 - at])
    return votes.pop() if len(votes) == 1 else None
