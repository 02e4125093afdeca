"""What one result does to the armies: losses, recovery, experience, and then reinforcement."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import replace
from operator import add, mul, sub
from typing import NamedTuple

from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.chart import Result, Side
from kitgen.core.play.campaign.forces import ArmyState, Counts, Service, UnitState
from kitgen.core.play.campaign.linking import Claim, LinkedResult, game_in_words, reporting
from kitgen.core.play.campaign.rules import CampaignRules
from kitgen.core.problems import Invalid, Problems, quoted
from kitgen.core.rolling import Dice, seed_for
from kitgen.core.words import comparable_form, count_with_noun


class Spending(NamedTuple):
    """A side's reinforcements after one game, in points."""

    spent: float
    allowed: int


class Game(NamedTuple):
    """A result that has been played back."""

    result: Result
    armies: tuple[int, ...]
    """The places of the armies that fought."""
    spending: dict[Side, Spending]


def battle_seed(seed: int, battle: str) -> int:
    """Return a battle's own seed, which depends only on the campaign's and on the battle's name."""
    return seed_for(seed, zlib.crc32(comparable_form(battle).encode()))


def commonest_first(unit: UnitState) -> list[int]:
    """Return a unit's lines in the order in which they fall, if a result gives one number for them all."""
    lines = unit.listed.figures
    return sorted(range(len(lines)), key=lambda at: (-lines[at].count, -at))


class Aftermath:
    """Plays one result back, and reports what in it cannot be."""

    def __init__(
        self, game: int, linked: LinkedResult, rules: CampaignRules, seed: int, problems: Problems
    ) -> None:
        self._game, self._linked, self._rules, self._problems = game, linked, rules, problems
        self._seed, self._start = battle_seed(seed, linked.result.battle), game_in_words(game, linked.result)

    def play(self, before: Sequence[ArmyState]) -> tuple[list[ArmyState], Game]:
        """Return the armies after the game, and the game."""
        armies, linked, errors = list(before), self._linked, self._problems.errors
        for side, at in enumerate(linked.armies):
            armies[at] = self._after_battle(side, at, armies[at])
        spending = {}
        if self._problems.errors == errors:
            sides = dict.fromkeys(army.side for army in armies)
            spending = {side: self._reinforce(side, armies) for side in sides}
        return armies, Game(linked.result, linked.armies, spending)

    def _after_battle(self, side: int, at: int, army: ArmyState) -> ArmyState:
        linked, units = self._linked, list(army.units)
        losses = linked.lost.get(at, {})
        recovered = None if linked.recovered is None else linked.recovered.get(at, {})
        has_losses = any(claim.entry.figures != 0 for claim in losses.values())
        if has_losses and linked.recovered and at not in linked.recovered:
            cause = f"{self._start}'recovered' leaves out {army.name}, so none of its figures return"
            self._problems.note(linked.result.place, cause, f"If that is right, add '{army.name}: {{}}'.")
        for number, unit in enumerate(units):
            errors, loss, back = self._problems.errors, losses.get(number), (recovered or {}).get(number)
            fielded = self._fielded(at, number, unit)
            lost = self._lost(unit, loss, fielded)
            if self._problems.errors > errors:
                continue
            if recovered is None:
                returned, dice = self._rolled(side, army, unit, loss, lost)
            else:
                returned, dice = self._returned(unit, back, lost), ()
            if any(fielded):
                left = tuple(map(add, map(sub, unit.left, lost), returned))
                after = replace(unit, left=left, last_card=(fielded, unit.promotions))
                after = self._with_experience(army, after)
                risen = after.promotions - unit.promotions
                service = Service(self._game, True, sum(lost), sum(returned), dice, risen)
                units[number] = replace(after, record=(*unit.record, service))
        return replace(army, units=tuple(units), games=(*army.games, self._game))

    def _fielded(self, army: int, number: int, unit: UnitState) -> Counts:
        """Return the figures that a unit had in the battle, which are none if it did not fight."""
        listed = self._linked.fought.get(army)
        if listed is None:
            return unit.left
        claim = listed.get(number)
        if not claim or claim.entry.figures == 0:
            return (0,) * len(unit.left)
        said = claim.entry.figures
        if (said or 1) > unit.figures:
            took = f"fought with {count_with_noun(said, 'figure')}" if said else "fought"
            self._problems.warn(
                claim.entry.unit.place,
                f"{self._start}{quoted(unit.name)} {took}, but had {unit.figures or 'none'} by then",
                "Mend this, or an earlier result. If another unit had this name, write its new one.",
            )
        return unit.brought(said) if said else unit.left

    def _lost(self, unit: UnitState, claim: Claim | None, fielded: Counts) -> Counts:
        if claim and claim.entry.figures != 0:
            with reporting(claim.entry.unit.place, self._problems, self._start):
                if unit.figures and not any(fielded):
                    cause = f"{quoted(unit.name)} did not fight, so it cannot have losses"
                    raise Invalid(cause, "List it under 'fought', or take it out of 'lost'.")
                lost = _share_out(unit, claim, unit.left, commonest_first(unit), "lose", "it had {} by then")
                if sum(fielded) == unit.figures or (claim.lines and sum(lost) <= sum(fielded)):
                    return lost
                whole = claim._replace(lines={})
                return _share_out(unit, whole, fielded, commonest_first(unit), "lose", "it fought with {}")
        return (0,) * len(fielded)

    def _returned(self, unit: UnitState, claim: Claim | None, lost: Counts) -> Counts:
        if claim:
            with reporting(claim.entry.unit.place, self._problems, self._start):
                order = commonest_first(unit)[::-1]
                return _share_out(unit, claim, lost, order, "recover", "it lost {} in this game")
        return (0,) * len(lost)

    def _rolled(
        self, side: int, army: ArmyState, unit: UnitState, claim: Claim | None, lost: Counts
    ) -> tuple[Counts, tuple[int, ...]]:
        """Roll for each lost figure, and return how many of each line return, with the dice."""
        returned, faces = [0] * len(lost), []
        needed = self._rules.roll_to_recover(won=self._linked.result.winner == army.side)
        if claim and needed and self._rules.recovery_die:
            # Not by name or by line, so that renaming a unit or tidying the result rolls nothing anew.
            seed = seed_for(seed_for(self._seed, claim.entry.figures or 0), 2 * claim.equals_before + side)
            dice = Dice(seed, keeps_story=False)
            for line in claim.lines or commonest_first(unit):
                rolls = [dice.roll(self._rules.recovery_die) for _ in range(lost[line])]
                returned[line] = sum(face >= needed for face in rolls)
                faces += rolls
        return tuple(returned), tuple(faces)

    def _with_experience(self, army: ArmyState, unit: UnitState) -> UnitState:
        if not unit.figures:
            return unit
        gained = self._rules.experience_gained(won=self._linked.result.winner == army.side)
        unit, price = replace(unit, experience=unit.experience + gained), self._rules.promotion
        while price and unit.experience >= price and army.can_be_promoted(unit):
            unit = replace(unit, experience=unit.experience - price, promotions=unit.promotions + 1)
        return unit

    def _reinforce(self, side: Side, armies: list[ArmyState]) -> Spending:
        """Put a side's reinforcements into `armies`, and return what they cost."""
        linked, costs = self._linked, []
        own = [at for at, army in enumerate(armies) if army.side == side]
        worth = linked.worth.get(own[0], armies[own[0]].worth)
        allowed = self._rules.allowance(worth, lost=linked.result.winner not in (side, None))
        for at in own:
            units = list(armies[at].units)
            for number, claim in linked.reinforced.get(at, {}).items():
                with reporting(claim.entry.unit.place, self._problems, self._start):
                    units[number], cost = self._bought(armies[at], units[number], claim)
                    costs.append((cost, claim.entry.unit.place))
            armies[at] = replace(armies[at], units=tuple(units))
        spent = round(math.fsum(cost for cost, _ in costs), 2)
        # What was bought at other prices cannot be judged by today's.
        if spent > allowed and all(linked.worth[at] == armies[at].worth for at in own if at in linked.worth):
            over = next(place for at, (_, place) in enumerate(costs, 1) if _total(costs[:at]) > allowed)
            cause = f"{side.faction.name} spends {format_number(spent)} points on reinforcements"
            if self._rules.reinforcement is None:
                cause, remedy = f"{cause}, and the rules allow none", "Take out 'reinforced'."
            else:
                cause += f", {format_number(round(spent - allowed, 2))} over the {allowed} allowed"
                remedy = (
                    "Buy less. If prices or the roster have changed since, add the army's points "
                    f"on the day: 'worth: {{{armies[own[0]].name}: ...}}'."
                )
            self._problems.error(over, self._start + cause, remedy)
        return Spending(spent, allowed)

    def _bought(self, army: ArmyState, unit: UnitState, claim: Claim) -> tuple[UnitState, float]:
        """Return a unit with its reinforcements, and their cost."""
        if claim.entry.is_new:
            if unit.has_joined:
                raise Invalid(f"{quoted(unit.name)} has joined already", "Give the figures to buy back.")
            service = Service(self._game, joined=True)
            joined = replace(unit, left=unit.full, has_joined=True, record=(service,))
            return joined, army.points_of(unit.listed)
        if not unit.has_joined:
            raise Invalid(f"{quoted(unit.name)} joins only in a later game", "Take it out of this one.")
        order, hint = commonest_first(unit)[::-1], " For a unit that joins the army now, write 'new'."
        bought = _share_out(unit, claim, unit.missing, order, "buy back", "it was {} short", hint)
        if not any(bought):
            return unit, 0
        record = list(unit.record)
        service = record.pop() if record and record[-1].game == self._game else Service(self._game)
        record.append(service._replace(bought=sum(bought)))
        cost = math.fsum(map(mul, bought, army.costs_after(self._game, unit)))
        return replace(unit, left=tuple(map(add, unit.left, bought)), record=tuple(record)), cost


def _total(costs: Sequence[tuple[float, object]]) -> float:
    return round(math.fsum(cost for cost, _ in costs), 2)


def _share_out(
    unit: UnitState, claim: Claim, most: Counts, order: Sequence[int], verb: str, limit: str, hint: str = ""
) -> Counts:
    """Return how many figures of each line a claim means. Raises Invalid for more than `most`.

    One number for a whole squad is taken from its lines in this `order`.
    """

    def check(wanted: int, has: int, what: str = "") -> None:
        if wanted > has:
            figures = f"{wanted:,} of its {quoted(what)}" if what else count_with_noun(wanted, "figure")
            cause = f"{quoted(unit.name)} cannot {verb} {figures}: {limit.format(has)}"
            raise Invalid(cause, f"Mend this number, or an earlier result.{hint}")

    if claim.lines:
        for line, wanted in claim.lines.items():
            check(wanted, most[line], unit.listed.figures[line].name)
        return tuple(claim.lines.get(line, 0) for line in range(len(most)))
    wanted = sum(most) if claim.entry.figures is None else claim.entry.figures
    check(wanted, sum(most))
    counts = [0] * len(most)
    for line in order:
        counts[line] = min(most[line], wanted - sum(counts))
    return tuple(counts)
