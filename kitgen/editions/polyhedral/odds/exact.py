"""Exact odds. Nothing is rounded, and nothing here rolls a die."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from kitgen.core.dice import DiceExpression
from kitgen.core.questions import Outcomes, kills_outcomes
from kitgen.editions.polyhedral import actions
from kitgen.editions.polyhedral.actions import BUILDING, Action, Burst, Melee, Ram, Shooting
from kitgen.editions.polyhedral.odds.casualties import Casualties, Gun
from kitgen.editions.polyhedral.profile import Fighter
from kitgen.editions.polyhedral.rules.model import FigureType, Rules, WeaponRule

Counts: TypeAlias = icepool.Die[int]


@lru_cache(maxsize=4096)
def _passes(sides: int, needed: int) -> Counts:
    return icepool.d(sides).map(lambda face: int(face >= needed)).simplify()


@lru_cache(maxsize=4096)
def pass_chance(sides: int, needed: int) -> Fraction:
    return Fraction(_passes(sides, needed).probability(1))


@lru_cache(maxsize=256)
def shots_of(expression: DiceExpression) -> Counts:
    total: Counts = icepool.Die([1])
    for factor in expression.factors:
        total *= (factor.count @ icepool.d(factor.sides) if factor.count else 0) + factor.plus
    return total


def chances(counts: Counts) -> dict[int, Fraction]:
    return {count: Fraction(weight, counts.denominator()) for count, weight in counts.items() if weight}


def hit_needed(rules: Rules, weapon: WeaponRule, position: str) -> int:
    if position == "bunker":
        position = BUILDING if weapon.attacks_buildings else "cover"
    return rules.to_hit[position]


def save_needed(rules: Rules, weapon: WeaponRule, position: str) -> int:
    return rules.saves.get(position, weapon.save)


def harms(weapon: WeaponRule, target: FigureType) -> bool:
    return weapon.harms_large or not target.large


def hits_everyone(weapon: WeaponRule, position: str) -> bool:
    return weapon.attacks_buildings if position in ("bunker", BUILDING) else bool(weapon.blast)


@lru_cache(maxsize=8192)
def _unsaved_hits(shots: DiceExpression, die: int, to_hit: int, save_die: int, to_save: int) -> Counts:
    return shots_of(shots) @ (_passes(die, to_hit) * (1 - _passes(save_die, to_save))).simplify()


@lru_cache(maxsize=8192)
def _kill_chance(shots: DiceExpression, die: int, to_hit: int, save_die: int, to_save: int) -> Fraction:
    return 1 - Fraction(_unsaved_hits(shots, die, to_hit, save_die, to_save).probability(0))


def kill_chance(rules: Rules, die: int, weapon: WeaponRule, save_die: int, position: str) -> Fraction:
    """One weapon, every shot at one figure that it can harm."""
    needs = hit_needed(rules, weapon, position), save_needed(rules, weapon, position)
    return _kill_chance(weapon.shots, die, needs[0], save_die, needs[1])


def ram_chance(rules: Rules, save_die: int) -> Fraction:
    return 1 - pass_chance(save_die, rules.saves["ram"])


@lru_cache(maxsize=8192)
def win_chance(die: int, lead: int, other_die: int) -> Fraction:
    """The opposed roll, ties rolled again. `lead` is one side's bonus less the other's."""
    margin = _margin(die, other_die)
    return Fraction(margin.quantity(">", -lead), margin.quantity("!=", -lead))


@lru_cache(maxsize=1024)
def _margin(die: int, other_die: int) -> Counts:
    return icepool.d(die) - icepool.d(other_die)


def kills(rules: Rules, action: Shooting) -> Counts:
    """The spread of kills. Each shot goes to the first figure still standing that it can harm."""
    first = action.targets[0]
    alike = all((group.save, group.type.large) == (first.save, first.type.large) for group in action.targets)
    sweeping = any(hits_everyone(volley.weapon, action.position) for volley in action.volleys)
    if alike and (len(action.figures) == 1 or not sweeping):
        return _kills_among_equals(rules, action)
    return _kills_among_unequals(rules, action)


def _kills_among_equals(rules: Rules, action: Shooting) -> Counts:
    target, most = action.targets[0], len(action.figures)
    total: Counts = icepool.Die([0])
    for volley in action.volleys:
        if harms(volley.weapon, target.type):
            needs = (
                hit_needed(rules, volley.weapon, action.position),
                save_needed(rules, volley.weapon, action.position),
            )
            one_gun = _unsaved_hits(volley.weapon.shots, volley.die, needs[0], target.save, needs[1])
            for _ in range(volley.guns):
                # Capping at every step keeps the sum small.
                total = icepool.lowest(total + one_gun, most)
    return total


def _kills_among_unequals(rules: Rules, action: Shooting) -> Counts:
    position, groups = action.position, [(t.save, t.type.large, t.count) for t in action.targets]
    if all(hits_everyone(volley.weapon, position) for volley in action.volleys):
        # Nobody is aimed at, so the order does not matter and figures that save alike are one group.
        alike = Counter((figure.save, figure.type.large) for figure in action.figures)
        groups = [(save, large, count) for (save, large), count in alike.items()]
    casualties = Casualties([count for _, _, count in groups])
    for volley in action.volleys:
        weapon = volley.weapon
        gun = Gun(
            dict(shots_of(weapon.shots).items()),
            pass_chance(volley.die, hit_needed(rules, weapon, position)),
            [1 - pass_chance(save, save_needed(rules, weapon, position)) for save, _, _ in groups],
            [at for at, (_, large, _) in enumerate(groups) if weapon.harms_large or not large],
            hits_everyone(weapon, position),
        )
        for _ in range(volley.guns):
            casualties.take_fire(gun)
    return icepool.Die(dict(casualties.kills()))


def pushes(winner: FigureType, loser: FigureType) -> bool:
    return winner.pushes and not loser.large


def melee(rules: Rules, action: Melee) -> Outcomes:
    leader, defender = action.attackers[0], action.defender
    lead = leader.type.melee + rules.joint_bonus * (action.size - 1) - defender.type.melee
    win = win_chance(leader.die, lead, defender.die)
    pushed = {pushes(defender.type, attacker.type) for attacker in action.attackers}
    won = actions.DEFENDER_PUSHED if pushes(leader.type, defender.type) else actions.DEFENDER_KILLED
    lost = actions.ATTACKERS_PUSHED if True in pushed else actions.ATTACKERS_KILLED
    return {won: win, actions.ATTACKERS_SPLIT if len(pushed) > 1 else lost: 1 - win}


def _ram(rules: Rules, action: Ram) -> Outcomes:
    blocker = next((group for group in action.path if group.type.large), None)
    run_over: tuple[Fighter, ...] = action.path[: action.path.index(blocker)] if blocker else action.path
    dead: Counts = icepool.Die([0])
    for group in run_over:
        dead += group.count @ (1 - _passes(group.save, rules.saves["ram"]))
    in_path = sum(group.count for group in run_over)
    if not blocker:
        return kills_outcomes(chances(dead), in_path)
    fight = melee(rules, Melee((action.rammer,), blocker))
    return {
        actions.ram_outcome(count, in_path, result): chance * result_chance
        for count, chance in chances(dead).items()
        for result, result_chance in fight.items()
    }


def outcomes(rules: Rules, action: Action) -> Outcomes:
    match action:
        case Shooting():
            return kills_outcomes(chances(kills(rules, action)), len(action.figures))
        case Melee():
            return melee(rules, action)
        case Ram():
            return _ram(rules, action)
        case Burst():
            spread = chances(shots_of(action.weapon.shots))
            return {actions.shots_outcome(shots): chance for shots, chance in spread.items()}
