"""An action with both ways of settling it, and its description."""

from dataclasses import dataclass

from kitgen.core.numbers import signed
from kitgen.core.questions import Outcomes
from kitgen.core.rolling import Dice
from kitgen.core.words import label, series
from kitgen.editions.polyhedral.actions import (
    BUILDING,
    WHERE,
    Action,
    Burst,
    HitRoll,
    Melee,
    Ram,
    SaveRoll,
    Shooting,
)
from kitgen.editions.polyhedral.profile import Fighter
from kitgen.editions.polyhedral.resolver import rolls as resolver
from kitgen.editions.polyhedral.rules.model import Rules


@dataclass(frozen=True)
class PolyhedralContest:
    rules: Rules
    action: Action

    def odds(self) -> Outcomes:
        from kitgen.editions.polyhedral.odds import exact as odds

        return odds.outcomes(self.rules, self.action)

    def roll(self, dice: Dice) -> str:
        return resolver.resolve(self.rules, self.action, dice)

    def describe(self) -> list[str]:
        action = self.action
        match action:
            case Shooting():
                return _shooting(action)
            case Melee():
                return _melee(action)
            case Ram():
                path = series(_fighting(f) if f.profile.type.large else _saving(f) for f in action.path)
                ended = ["The figures are met in this order, and the first large one ends the ram."]
                return [f"A ram at {path}", *(ended if len(action.path) > 1 else [])]
            case HitRoll():
                weapon = label(action.weapon.key)
                return [f"The roll to hit of a {weapon} (D{action.firer.die}) {WHERE[action.position]}"]
            case SaveRoll():
                cause = action.against if isinstance(action.against, str) else label(action.against.key)
                return [f"One save (D{action.target.save}): {cause}"]
            case Burst():
                return [f"The shots of a {label(action.weapon.key)} ({action.weapon.shots})"]


def _saving(fighter: Fighter) -> str:
    return f"{fighter.count} × {label(fighter.profile.type.key)} (save D{fighter.profile.save})"


def _fighting(fighter: Fighter) -> str:
    bonus = signed(fighter.profile.type.melee) if fighter.profile.type.melee else ""
    return f"{fighter.count} × {label(fighter.profile.type.key)} (D{fighter.profile.die}{bonus})"


def _shooting(action: Shooting) -> list[str]:
    guns = series(
        f"{volley.guns} × {label(volley.weapon.key)} (D{volley.firer.die})" for volley in action.volleys
    )
    lines = [f"{guns} at {series(map(_saving, action.targets))} {WHERE[action.position]}"]
    if len(action.figures) > 1:
        indoors = action.position in ("bunker", BUILDING)
        if not all(v.weapon.attacks_buildings if indoors else v.weapon.blast for v in action.volleys):
            lines.append("Each aimed shot goes at the first figure still standing that it can harm.")
        if indoors:
            lines.append(f"All the targets are in the same {action.position}.")
        elif any(volley.weapon.blast for volley in action.volleys):
            lines.append("All the targets stand under the blast.")
    return lines


def _melee(action: Melee) -> list[str]:
    lines = [f"{series(map(_fighting, action.attackers))} in melee with {_fighting(action.defender)}"]
    if len(action.attackers) > 1:
        lines.append(f"The group rolls the die and bonus of the first named, {action.attackers[0].name}.")
    if action.attackers[0].profile.type.large and not action.defender.profile.type.large:
        lines.append(
            "This is the opposed roll. In play, a large figure that moves into a smaller one rams it."
        )
    return lines
