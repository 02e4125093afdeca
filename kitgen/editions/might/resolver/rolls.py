"""Settles an attack as a player does, one die at a time. It must never consult the odds."""

from kitgen.core.questions import kills_outcome
from kitgen.core.rolling import Dice
from kitgen.core.words import counted
from kitgen.editions.might.profile import Attack
from kitgen.editions.might.rules.model import KILLED, Rules, State


def resolve(rules: Rules, attack: Attack, dice: Dice) -> str:
    killed, state = 0, attack.targets[0].state
    for attacker in attack.attackers:
        target = attack.targets[killed]
        if dice.telling:
            dice.say(
                f"{attacker.name} (Might {attacker.profile.might}) "
                f"attacks {target.name} (Might {target.profile.might}):"
            )
        if attack.situation is None:
            after = None if strike(rules, attacker.profile.might, target.profile.might, dice) else state
        else:
            after = shoot(rules, attacker.profile.might, target.profile.might, attack.situation, state, dice)
        killed += after is None
        if killed == len(attack.targets):
            break
        state = attack.targets[killed].state if after is None else after
    if len(attack.targets) == 1 and attack.situation:
        return KILLED if killed else state.name
    return kills_outcome(killed, len(attack.targets))


def dice_for(rules: Rules, attacker: int, target: int) -> int:
    if attacker >= rules.ratio * target:
        return rules.dice["double_or_more"]
    if rules.ratio * attacker <= target:
        return rules.dice["half_or_less"]
    if attacker == target:
        return rules.dice["equal"]
    return rules.dice["more" if attacker > target else "less"]


def strike(rules: Rules, attacker: int, target: int, dice: Dice) -> bool:
    face, bonus = dice.roll(rules.die), dice_for(rules, attacker, target)
    killed = face + bonus >= rules.melee_kill
    if dice.telling:
        verdict = "killed" if killed else "no effect"
        dice.tell(rules.die, face, f", +{bonus} makes {face + bonus}, needs {rules.melee_kill}+: {verdict}")
    return killed


def shoot(rules: Rules, attacker: int, target: int, situation: str, state: State, dice: Dice) -> State | None:
    """The target's markers afterwards, or None if it is killed."""
    handful = dice_for(rules, attacker, target)
    if situation == "close":
        handful += rules.close_dice
    successes = sum(dice.test(rules.die, rules.success[situation], "success", "miss") for _ in range(handful))
    after = place_markers(rules, state, successes)
    if dice.telling:
        result = (
            "killed"
            if after is None
            else "no change"
            if after == state
            else after.name.replace("_p", " and p")
        )
        dice.say(f"  {counted(successes, 'success', 'successes')}: {result.replace('_', ' ')}.")
    return after


def place_markers(rules: Rules, state: State, successes: int) -> State | None:
    wounds, pins = state
    if successes >= rules.results["kill"]:
        return None
    if successes >= rules.results["wound"]:
        wounds += 1
    elif successes >= rules.results["pin"] and not (rules.ladder and wounds):
        pins += 1
        if pins == rules.pins_per_wound:
            wounds, pins = wounds + 1, 0
    if wounds == rules.wounds_to_kill:
        return None
    if rules.ladder and wounds:
        pins = 0
    return State(wounds, pins)
