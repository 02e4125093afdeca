"""Settles an action as a player does, one die at a time. It must never consult the odds."""

from kitgen.core.dice import DiceExpression
from kitgen.core.numbers import inches, signed
from kitgen.core.questions import kills_outcome
from kitgen.core.rolling import Dice
from kitgen.core.words import counted, label
from kitgen.editions.polyhedral import actions
from kitgen.editions.polyhedral.actions import (
    BUILDING,
    Action,
    Burst,
    HitRoll,
    Melee,
    Ram,
    SaveRoll,
    Shooting,
)
from kitgen.editions.polyhedral.profile import Fighter
from kitgen.editions.polyhedral.rules.model import Rules, WeaponRule


def resolve(rules: Rules, action: Action, dice: Dice) -> str:
    match action:
        case Melee():
            return fight(rules, action, dice)
        case Shooting():
            return shoot(rules, action, dice)
        case Ram():
            return ram(rules, action, dice)
        case HitRoll():
            return _named(roll_to_hit(rules, action.firer.die, action.weapon, action.position, dice))
        case SaveRoll(target, WeaponRule() as weapon):
            return _named(roll_to_save(rules, Fighter(target), weapon, "open", dice))
        case SaveRoll(target, cause):
            return _named(dice.test(target.save, rules.saves[str(cause)], "saved", "killed"))
        case Burst():
            return actions.shots_outcome(roll_shots(action.weapon.shots, dice))


def _named(passed: bool) -> str:
    return actions.PASSED if passed else actions.FAILED


def roll_shots(expression: DiceExpression, dice: Dice) -> int:
    shots = 1
    for factor in expression.factors:
        total = factor.plus
        for _ in range(factor.count):
            sides = 6 if factor.sides == 3 else factor.sides
            face = dice.roll(sides)
            value = (face + 1) // 2 if factor.sides == 3 else face
            if dice.telling:
                dice.tell(sides, face, f", halved to {value}" if factor.sides == 3 else "", "Shots")
            total += value
        shots *= total
    if dice.telling and expression.dice:
        dice.say(f"  {expression} gives {counted(shots, 'shot')}.")
    return shots


def roll_to_hit(rules: Rules, die: int, weapon: WeaponRule, position: str, dice: Dice) -> bool:
    if position == "open":
        needed = rules.to_hit["open"]
    elif position == "cover" or not weapon.attacks_buildings:
        needed = rules.to_hit["cover"]
    else:
        needed = rules.to_hit["building"]
    return dice.test(die, needed, "hit", "miss")


def roll_to_save(rules: Rules, target: Fighter, weapon: WeaponRule, position: str, dice: Dice) -> bool:
    if position == "bunker":
        needed = rules.saves["bunker"]
    elif position == BUILDING:
        needed = rules.saves["building"]
    else:
        needed = weapon.save
    return dice.test(target.profile.save, needed, "saved", "killed", target.name)


def can_hurt(weapon: WeaponRule, target: Fighter) -> bool:
    return weapon.harms_large if target.profile.type.large else True


def shoot(rules: Rules, action: Shooting, dice: Dice) -> str:
    # By their places in the line, since two figures may be alike in everything else.
    standing, position = dict(enumerate(action.figures)), action.position
    outdoors = position in ("open", "cover")
    for volley in action.volleys:
        weapon = volley.weapon
        catches_all = weapon.blast if outdoors else weapon.attacks_buildings
        exposed = [place for place, figure in standing.items() if can_hurt(weapon, figure)]
        for gun in range(1, volley.guns + 1):
            if dice.telling and standing:
                who = f"{volley.name} ({gun} of {volley.guns})" if volley.guns > 1 else volley.name
                dice.say(
                    f"{who}, {label(weapon.key)}:" + ("" if exposed else " it cannot harm large figures.")
                )
            for _ in range(roll_shots(weapon.shots, dice) if exposed else 0):
                if exposed and roll_to_hit(rules, volley.firer.die, weapon, position, dice):
                    for place in list(exposed) if catches_all else exposed[:1]:
                        if not roll_to_save(rules, standing[place], weapon, position, dice):
                            exposed.remove(place)
                            del standing[place]
    return kills_outcome(len(action.figures) - len(standing), len(action.figures))


def attackers_win(attack: int, defence: int) -> bool | None:
    """None for a tie."""
    return None if attack == defence else attack > defence


def fight(rules: Rules, action: Melee, dice: Dice) -> str:
    leader, defender = action.attackers[0], action.defender
    bonus, defence_bonus = (
        leader.profile.type.melee + (action.size - 1) * rules.joint_bonus,
        defender.profile.type.melee,
    )
    won = None
    while won is None:
        attack, defence = dice.roll(leader.profile.die), dice.roll(defender.profile.die)
        won = attackers_win(attack + bonus, defence + defence_bonus)
        if dice.telling:
            for side, face, plus in ((leader, attack, bonus), (defender, defence, defence_bonus)):
                dice.tell(
                    side.profile.die, face, f", {signed(plus)} makes {face + plus}" if plus else "", side.name
                )
            dice.say("A tie: roll again." if won is None else f"{(leader if won else defender).name} wins.")
    if won:
        outcome = (
            actions.DEFENDER_KILLED
            if defender.profile.type.large or not leader.profile.type.pushes
            else actions.DEFENDER_PUSHED
        )
    elif not defender.profile.type.pushes or all(
        attacker.profile.type.large for attacker in action.attackers
    ):
        outcome = actions.ATTACKERS_KILLED
    elif any(attacker.profile.type.large for attacker in action.attackers):
        outcome = actions.ATTACKERS_SPLIT
    else:
        outcome = actions.ATTACKERS_PUSHED
    if dice.telling and "pushed" in outcome:
        dice.say(f"Smaller losers are not killed: they fall back {inches(rules.push_back)}.")
    return outcome


def ram(rules: Rules, action: Ram, dice: Dice) -> str:
    met = killed = 0
    for figure in actions.one_by_one(action.path):
        if figure.profile.type.large:
            if dice.telling:
                dice.say(f"The ram ends at {figure.name}, in a melee.")
            return actions.ram_outcome(killed, met, fight(rules, Melee((action.rammer,), figure), dice))
        met += 1
        killed += not dice.test(figure.profile.save, rules.saves["ram"], "steps aside", "killed", figure.name)
    return kills_outcome(killed, met)
