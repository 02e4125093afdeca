"""Whole turns of shooting between two armies, with nobody moving."""

from dataclasses import dataclass
from itertools import zip_longest

from kitgen.core.problems import Invalid, option
from kitgen.core.questions import Firefight, FirefightOutcome
from kitgen.core.rolling import Dice
from kitgen.editions.might.profile import Profile, profile_of
from kitgen.editions.might.resolver import rolls as resolver
from kitgen.editions.might.rules.model import FRESH, MightRules, State
from kitgen.editions.shared import skirmish


def assumptions(rules: MightRules) -> list[str]:
    """Return what a firefight takes for granted, in sentences."""
    sides = "The sides" if rules.standalone else "Our suggested turn order holds: the sides"
    return [
        "Nobody moves or fights a melee, and everyone sees every enemy at the given range.",
        f"{sides} activate one unit each in turn, in army list order.",
        "A pinned figure removes its pin instead of shooting. Attacks are resolved one at a time.",
        "Each figure shoots at the next living enemy down the army list, so fire is spread evenly.",
    ]


@dataclass(eq=False)
class _MarkedFigure:
    """One figure in a firefight, with the markers now on it."""

    unit: str
    name: str
    profile: Profile
    state: State


def play_firefight(rules: MightRules, fight: Firefight, dice: Dice) -> FirefightOutcome:
    """Roll turns until they run out or one side is dead, and return who is left."""
    if "close" in fight.positions:
        raise Invalid(
            "in a firefight the range decides who is close",
            f"Give {option('position')} open and a {option('range')}.",
        )
    sides = [
        [
            _MarkedFigure(unit, name, profile_of(rules, figure), FRESH)
            for unit, name, figure in skirmish.figures_of(army)
        ]
        for army in fight.armies
    ]
    queues = [list(side) for side in sides]
    turn = 0
    while turn < fight.turns and all(sides):
        turn += 1
        dice.say(f"Turn {turn}")
        order = skirmish.roll_off(rules.roll_off, fight.armies, dice)
        waiting = ([(side, unit) for unit in dict.fromkeys(s.unit for s in sides[side])] for side in order)
        for side, unit in (activation for pair in zip_longest(*waiting) for activation in pair if activation):
            position = fight.positions[1 - side]
            situation = "close" if position == "open" and fight.distance <= rules.close_range else position
            for soldier in [soldier for soldier in sides[side] if soldier.unit == unit]:
                if dead := _activate(rules, soldier, queues[1 - side], situation, dice):
                    sides[1 - side].remove(dead)
    return skirmish.aftermath(turn, fight.armies, [[soldier.unit for soldier in side] for side in sides])


def _activate(
    rules: MightRules, soldier: _MarkedFigure, enemies: list[_MarkedFigure], situation: str, dice: Dice
) -> _MarkedFigure | None:
    """Have a figure remove a pin, or else shoot at the next enemy. Return that enemy if it is killed."""
    if not enemies:
        return None
    if soldier.state.pins:
        soldier.state = soldier.state._replace(pins=soldier.state.pins - 1)
        dice.say(f" {soldier.name} removes its pin.")
        return None
    target = enemies.pop(0)
    dice.say(f" {soldier.name} shoots at {target.name}:")
    after = resolver.shoot(rules, soldier.profile, target.profile, situation, target.state, dice)
    if after is None:
        return target
    target.state = after
    enemies.append(target)
    return None
