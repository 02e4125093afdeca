"""Describes an action in words, and hands it to the exact odds or to the dice."""

from dataclasses import dataclass
from fractions import Fraction

from kitgen.core.numbers import format_signed
from kitgen.core.questions import Outcomes
from kitgen.core.rolling import Dice
from kitgen.core.words import key_as_words, list_in_words
from kitgen.editions.polyhedral.actions import (
    BUILDING,
    Action,
    Burst,
    HitRoll,
    Melee,
    Ram,
    SaveRoll,
    Shooting,
    Wounding,
    position_in_words,
)
from kitgen.editions.polyhedral.odds import exact as odds
from kitgen.editions.polyhedral.profile import Fighter, Profile
from kitgen.editions.polyhedral.resolver import rolls as resolver
from kitgen.editions.polyhedral.rules.model import PolyhedralRules


@dataclass(frozen=True)
class PolyhedralContest:
    """One action, which can be described, given exact odds, or rolled."""

    rules: PolyhedralRules
    action: Action
    left_out: tuple[str, ...] = ()

    def odds(self) -> Outcomes:
        return odds.outcomes(self.rules, self.action)

    def wounds(self) -> dict[int, Fraction]:
        match self.action:
            case Shooting(targets=[Fighter(profile, 1)]) if profile.effects.wounds > 1:
                return odds.wounds_lost(self.rules, self.action)
            case Ram(path=[Fighter(profile, 1)]) if profile.effects.wounds > 1 and not profile.type.large:
                return odds.wounds_lost(self.rules, self.action)
        return {}

    def melee_damage(self, loser: str) -> int:
        match self.action:
            case Melee(attackers, defender):
                return (attackers[0] if loser == "defender" else defender).profile.effects.melee_damage
            case Ram(rammer, path):
                blocker = next((one for one in path if one.profile.type.large), rammer)
                return (rammer if loser == "defender" else blocker).profile.effects.melee_damage
        return 1

    def roll(self, dice: Dice) -> str:
        return resolver.resolve(self.rules, self.action, dice)

    def describe(self) -> list[str]:
        action = self.action
        match action:
            case Shooting():
                return _describe_shooting(action)
            case Melee():
                return _describe_melee(action)
            case Ram():
                path = list_in_words(
                    _describe_combatant(f) if f.profile.type.large else _describe_target(f)
                    for f in action.path
                )
                ended = ["The figures are met in this order, and the first large one ends the ram."]
                return [f"A ram at {path}", *(ended if len(action.path) > 1 else [])]
            case HitRoll():
                weapon = key_as_words(action.weapon.key)
                shot = (
                    f"The roll to hit of a {weapon} {_dice_and_rules(f'D{action.firer.die}', action.firer)}"
                )
                target = "".join(f" at {name}" for name in action.target.effects.rule_names)
                return [f"{shot}{target} {position_in_words(action.position)}"]
            case SaveRoll():
                cause = (
                    action.against if isinstance(action.against, str) else key_as_words(action.against.key)
                )
                return [f"One save {_dice_and_rules(f'D{action.target.save}', action.target)}: {cause}"]
            case Wounding():
                return [f"The wounds lost to {PolyhedralContest(self.rules, action.attack).describe()[0]}"]
            case Burst():
                return [f"The shots of a {key_as_words(action.weapon.key)} ({action.weapon.shots})"]


def _dice_and_rules(dice: str, profile: Profile) -> str:
    """Return a figure's dice and special rules in brackets, such as "(D8, Tough)"."""
    return f"({', '.join((dice, *profile.effects.rule_names))})"


def _describe_target(fighter: Fighter) -> str:
    profile = fighter.profile
    return (
        f"{fighter.count} × {key_as_words(profile.type.key)} "
        f"{_dice_and_rules(f'save D{profile.save}', profile)}"
    )


def _describe_combatant(fighter: Fighter) -> str:
    profile = fighter.profile
    bonus = format_signed(profile.type.melee) if profile.type.melee else ""
    return (
        f"{fighter.count} × {key_as_words(profile.type.key)} "
        f"{_dice_and_rules(f'D{profile.die}{bonus}', profile)}"
    )


def _describe_shooting(action: Shooting) -> list[str]:
    guns = list_in_words(
        f"{volley.guns} × {key_as_words(volley.weapon.key)} "
        f"{_dice_and_rules(f'D{volley.firer.die}', volley.firer)}"
        for volley in action.volleys
    )
    lines = [
        f"{guns} at {list_in_words(map(_describe_target, action.targets))} "
        f"{position_in_words(action.position)}"
    ]
    if len(action.figures) > 1:
        indoors = action.position in ("bunker", BUILDING)
        if not all(v.weapon.attacks_buildings if indoors else v.weapon.blast for v in action.volleys):
            lines.append("Each aimed shot goes at the first figure still standing that it can harm.")
        if indoors:
            lines.append(f"All the targets are in the same {action.position}.")
        elif any(volley.weapon.blast for volley in action.volleys):
            lines.append("All the targets stand under the blast.")
    return lines


def _describe_melee(action: Melee) -> list[str]:
    attackers = list_in_words(map(_describe_combatant, action.attackers))
    lines = [f"{attackers} in melee with {_describe_combatant(action.defender)}"]
    if len(action.attackers) > 1:
        lines.append(f"The group rolls the die and bonus of the first named, {action.attackers[0].name}.")
    if action.attackers[0].profile.type.large and not action.defender.profile.type.large:
        lines.append(
            "This is the opposed roll. In play, a large figure that moves into a smaller one rams it."
        )
    return lines
