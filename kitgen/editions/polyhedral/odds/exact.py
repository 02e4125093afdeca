"""Exact odds. Nothing is rounded, and nothing here rolls a die."""

from fractions import Fraction

from kitgen.core.questions import Outcomes, kills_outcomes
from kitgen.editions.polyhedral import actions
from kitgen.editions.polyhedral.actions import (
    Action,
    Burst,
    HitRoll,
    Melee,
    Ram,
    SaveRoll,
    Shooting,
)
from kitgen.editions.polyhedral.odds.single_rolls import (
    harms,
    hit_needed,
    kill_chance,
    pass_chance,
    save_needed,
    shot_weights,
    win_chance,
)
from kitgen.editions.polyhedral.profile import Fighter, Profile
from kitgen.editions.polyhedral.rules.model import FigureType, Rules


def pushes(winner: FigureType, loser: FigureType) -> bool:
    return winner.pushes and not loser.large


def melee_bonus(rules: Rules, leader: Profile, size: int = 1) -> int:
    return leader.type.melee + rules.joint_bonus * (size - 1)


def melee(rules: Rules, action: Melee) -> Outcomes:
    leader, defender = action.attackers[0], action.defender
    lead = melee_bonus(rules, leader.profile, action.size) - melee_bonus(rules, defender.profile)
    win = win_chance(leader.profile.die, lead, defender.profile.die)
    pushed = {pushes(defender.profile.type, attacker.profile.type) for attacker in action.attackers}
    won = (
        actions.DEFENDER_PUSHED
        if pushes(leader.profile.type, defender.profile.type)
        else actions.DEFENDER_KILLED
    )
    lost = actions.ATTACKERS_PUSHED if True in pushed else actions.ATTACKERS_KILLED
    return {won: win, actions.ATTACKERS_SPLIT if len(pushed) > 1 else lost: 1 - win}


def _run_down(rules: Rules, path: tuple[Fighter, ...]) -> dict[int, Fraction]:
    if [group.count for group in path] == [1]:
        safe = pass_chance(path[0].profile.save, rules.saves["ram"])
        return {dead: chance for dead, chance in enumerate((safe, 1 - safe)) if chance}
    from kitgen.editions.polyhedral.odds import pooled

    return pooled.chances(pooled.run_down(rules, path))


def _ram(rules: Rules, action: Ram) -> Outcomes:
    blocker = next((group for group in action.path if group.profile.type.large), None)
    run_over: tuple[Fighter, ...] = action.path[: action.path.index(blocker)] if blocker else action.path
    dead = _run_down(rules, run_over)
    in_path = sum(group.count for group in run_over)
    if not blocker:
        return kills_outcomes(dead, in_path)
    fight = melee(rules, Melee((action.rammer,), blocker))
    return {
        actions.ram_outcome(count, in_path, result): chance * result_chance
        for count, chance in dead.items()
        for result, result_chance in fight.items()
    }


def _shooting(rules: Rules, action: Shooting) -> Outcomes:
    volley, target = action.volleys[0], action.targets[0]
    if (len(action.volleys), volley.guns, len(action.targets), target.count) != (1, 1, 1, 1):
        from kitgen.editions.polyhedral.odds import pooled

        return kills_outcomes(pooled.chances(pooled.kills(rules, action)), len(action.figures))
    weapon, kill = volley.weapon, Fraction(0)
    if harms(weapon, target.profile.type):
        to_hit, to_save = (
            hit_needed(rules, weapon, action.position),
            save_needed(rules, weapon, action.position),
        )
        deadly = pass_chance(volley.firer.die, to_hit) * (1 - pass_chance(target.profile.save, to_save))
        kill = kill_chance(weapon.shots, deadly)
    return kills_outcomes({1: kill, 0: 1 - kill}, 1)


def needed(rules: Rules, roll: HitRoll | SaveRoll) -> int:
    if isinstance(roll, HitRoll):
        return hit_needed(rules, roll.weapon, roll.position)
    return rules.saves[roll.against] if isinstance(roll.against, str) else roll.against.save


def _one_roll(chance: Fraction) -> Outcomes:
    return {actions.PASSED: chance, actions.FAILED: 1 - chance}


def outcomes(rules: Rules, action: Action) -> Outcomes:
    match action:
        case Shooting():
            return _shooting(rules, action)
        case HitRoll():
            return _one_roll(pass_chance(action.firer.die, needed(rules, action)))
        case SaveRoll():
            return _one_roll(pass_chance(action.target.save, needed(rules, action)))
        case Melee():
            return melee(rules, action)
        case Ram():
            return _ram(rules, action)
        case Burst():
            weights = shot_weights(action.weapon.shots)
            ways = sum(weights.values())
            return {actions.shots_outcome(shots): Fraction(weight, ways) for shots, weight in weights.items()}
