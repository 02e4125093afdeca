"""Whole shooting phases between two armies, with nobody moving."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kitgen.core.questions import Firefight, FirefightOutcome
from kitgen.core.rolling import Dice
from kitgen.core.roster import Figure, Roster
from kitgen.core.words import count_with_noun, list_in_words
from kitgen.editions.polyhedral.profile import Fighter, guns_of, profile_of
from kitgen.editions.polyhedral.resolver import rolls as resolver
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule
from kitgen.editions.shared import skirmish

_ASSUMPTIONS = [
    "Nobody moves or fights a melee, and everyone sees every enemy at the given range.",
    "Fire within a step is simultaneous: the dead are removed when it ends.",
    "In each step, each gun takes the next enemy figure down the army list that it can harm, "
    "and all of its shots go at that figure.",
    "A figure that may use one weapon uses the first it lists that is in range and can harm somebody.",
    "Figures stand too far apart for a blast to catch a second one. In bunkers, each unit shares one.",
]


@dataclass(eq=False)
class _Gun:
    """One gun that a figure carries."""

    title: str
    rule: WeaponRule
    uses_left: int | None
    """None if it has no limit."""


@dataclass(eq=False)
class _WoundableFigure:
    """One figure in a firefight, with the wounds that it has left."""

    unit: str
    fighter: Fighter
    guns: list[_Gun]
    wounds: int


def assumptions(rules: PolyhedralRules) -> list[str]:
    """Return what a firefight takes for granted under these rules, in sentences."""
    limited = any(gun.uses for gun in rules.guns.values())
    spending = ["A weapon with limited uses is not saved for later: it fires until it has none left."]
    return _ASSUMPTIONS + (spending if limited else [])


def play_firefight(rules: PolyhedralRules, fight: Firefight, dice: Dice) -> FirefightOutcome:
    """Roll turns until they run out or one side is dead, and return who is left."""
    sides = [_line_up(rules, army) for army in fight.armies]
    turn = 0
    while turn < fight.turns and all(sides):
        turn += 1
        dice.say(f"Turn {turn}")
        order = skirmish.roll_off(rules.roll_off, fight.armies, dice)
        for step, die in enumerate(rules.steps, 1):
            if all(sides) and any(soldier.fighter.profile.die == die for side in sides for soldier in side):
                dice.say(f"Step {step}: D{die} figures fire")
                _play_step(rules, fight, sides, order, die, dice)
    return skirmish.aftermath(turn, fight.armies, [[soldier.unit for soldier in side] for side in sides])


def _line_up(rules: PolyhedralRules, army: Roster) -> list[_WoundableFigure]:
    return [
        _WoundableFigure(unit, Fighter(profile, 1, name), _guns_of(rules, figure), profile.effects.wounds)
        for unit, name, figure in skirmish.figures_of(army)
        if (profile := profile_of(rules, figure))
    ]


def _guns_of(rules: PolyhedralRules, figure: Figure) -> list[_Gun]:
    return [
        _Gun(replace(weapon, count=1).title, rule, rule.uses)
        for weapon, rule in guns_of(rules, figure.weapons)
        for _ in range(weapon.count)
    ]


def _play_step(
    rules: PolyhedralRules,
    fight: Firefight,
    sides: list[list[_WoundableFigure]],
    order: tuple[int, int],
    die: int,
    dice: Dice,
) -> None:
    """Roll the fire of every figure with this die, on both sides, and then remove the dead."""
    dead: dict[_WoundableFigure, None] = {}
    for side in order:
        enemies, position = sides[1 - side], fight.positions[1 - side]
        queue = list(enemies)
        for soldier in (soldier for soldier in sides[side] if soldier.fighter.profile.die == die):
            for gun in _guns_to_fire(soldier, enemies, fight.distance, position):
                rule = gun.rule
                target = next(enemy for enemy in queue if resolver.can_hurt(rule, enemy.fighter))
                queue.remove(target)
                queue.append(target)
                dice.say(f" {soldier.fighter.name} fires {gun.title} at {target.fighter.name}:")
                _spend_use(gun, dice)
                caught = [target]
                if position == "bunker" and rule.attacks_buildings:
                    caught = [
                        e for e in enemies if e.unit == target.unit and resolver.can_hurt(rule, e.fighter)
                    ]
                firer, aimed_at = soldier.fighter.profile, target.fighter.profile
                for _ in range(resolver.roll_shots(rule.shots, dice)):
                    if resolver.roll_to_hit(rules, firer, rule, aimed_at, position, dice):
                        dead |= dict.fromkeys(_roll_saves(rules, caught, rule, position, dice))
    dice.say(f" Remove casualties: {list_in_words(soldier.fighter.name for soldier in dead) or 'none'}.")
    for soldiers in sides:
        soldiers[:] = [soldier for soldier in soldiers if soldier not in dead]


def _spend_use(gun: _Gun, dice: Dice) -> None:
    if gun.uses_left:
        gun.uses_left -= 1
        left = f"{count_with_noun(gun.uses_left, 'use')} left" if gun.uses_left else "its last use"
        dice.say(f"  {gun.title}: {left}.")


def _roll_saves(
    rules: PolyhedralRules, caught: list[_WoundableFigure], weapon: WeaponRule, position: str, dice: Dice
) -> Iterator[_WoundableFigure]:
    """Roll a save for each figure that a hit caught, and yield those that it kills."""
    for victim in caught:
        if victim.wounds and not resolver.roll_to_save(rules, victim.fighter, weapon, position, dice):
            victim.wounds = resolver.lose_wounds(victim.fighter, victim.wounds, weapon.damage, dice)
            if not victim.wounds:
                yield victim


def _guns_to_fire(
    soldier: _WoundableFigure,
    enemies: list[_WoundableFigure],
    distance: float,
    position: str,
) -> list[_Gun]:
    """Return the guns that a figure fires: all, or the first, that have a use left and a target in range."""
    usable = []
    for gun in (gun for gun in soldier.guns if gun.uses_left != 0):
        rule = gun.rule
        reaches = [
            rule.range,
            rule.building_range if position == "bunker" and rule.attacks_buildings else None,
        ]
        in_range = distance >= rule.min_range and all(reach is None or distance <= reach for reach in reaches)
        if in_range and any(resolver.can_hurt(rule, enemy.fighter) for enemy in enemies):
            usable.append(gun)
    return usable if soldier.fighter.profile.type.fires_all else usable[:1]
