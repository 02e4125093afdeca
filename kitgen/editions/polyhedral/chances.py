"""The one road to a printed chance or number to roll. Each comes from a case that `verify` rolls."""

from fractions import Fraction
from typing import NamedTuple

from kitgen.core.questions import Outcomes, Throw, kills_outcome
from kitgen.editions.polyhedral import actions, cases
from kitgen.editions.polyhedral.actions import Action, Burst, HitRoll, SaveRoll
from kitgen.editions.polyhedral.odds import exact as odds
from kitgen.editions.polyhedral.odds import single_rolls
from kitgen.editions.polyhedral.profile import Profile
from kitgen.editions.polyhedral.rules.model import Rules, WeaponRule


class Fight(NamedTuple):
    win: Fraction
    pushes: bool
    """A win only pushes the defender back."""
    is_pushed: bool
    """A defeat only pushes the attackers back."""


def of(rules: Rules, case: Action) -> Outcomes:
    return odds.outcomes(rules, case)


def kill(rules: Rules, firer: Profile, weapon: WeaponRule, target: Profile, position: str) -> Fraction:
    """One weapon, every shot at one figure."""
    return of(rules, cases.shot(rules, firer, weapon, target, position))[kills_outcome(1, 1)]


def any_kill(rules: Rules, firer: Profile, weapon: WeaponRule, target: Profile, figures: int) -> Fraction:
    """At least one of several figures in the open."""
    return 1 - of(rules, cases.shot(rules, firer, weapon, target, "open", figures))[kills_outcome(0, figures)]


def hit(rules: Rules, firer: Profile, position: str, weapon: WeaponRule = cases.ONE_SHOT) -> Throw:
    return _throw(rules, cases.hit(rules, firer, weapon, position))


def save(rules: Rules, target: Profile, against: WeaponRule | str) -> Throw:
    return _throw(rules, cases.save(rules, target, against))


def _throw(rules: Rules, roll: HitRoll | SaveRoll) -> Throw:
    return Throw(odds.needed(rules, roll), of(rules, roll)[actions.PASSED])


def harms(weapon: WeaponRule, target: Profile) -> bool:
    return single_rolls.harms(weapon, target.type)


def fight(rules: Rules, attacker: Profile, defender: Profile, size: int = 1) -> Fight:
    outcomes = of(rules, cases.fight(rules, attacker, defender, size))
    pushes = actions.DEFENDER_PUSHED in outcomes
    win = outcomes[actions.DEFENDER_PUSHED if pushes else actions.DEFENDER_KILLED]
    return Fight(win, pushes, actions.ATTACKERS_PUSHED in outcomes)


def melee_bonus(rules: Rules, leader: Profile, size: int = 1) -> int:
    return odds.melee_bonus(rules, leader, size)


def ram(rules: Rules, target: Profile) -> Fraction:
    """That a small figure in the path dies."""
    return of(rules, cases.ram(rules, target))[kills_outcome(1, 1)]


def shots(rules: Rules, weapon: WeaponRule) -> dict[int, Fraction]:
    """The chance of each number of shots."""
    outcomes = of(rules, Burst(weapon))
    named = ((count, actions.shots_outcome(count)) for count in range(weapon.shots.most + 1))
    return {count: outcomes[name] for count, name in named if name in outcomes}
