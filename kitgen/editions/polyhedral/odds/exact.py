"""Exact odds for any action. Nothing is rounded, and nothing here rolls a die."""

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
    Wounding,
)
from kitgen.editions.polyhedral.odds import shooting
from kitgen.editions.polyhedral.odds.single_rolls import (
    hit_chance,
    hit_needed,
    melee_chance,
    only_pushes,
    save_needed,
    shot_weights,
    wound_chance,
)
from kitgen.editions.polyhedral.profile import Fighter, Profile
from kitgen.editions.polyhedral.rules.model import PolyhedralRules


def outcomes(rules: PolyhedralRules, action: Action) -> Outcomes:
    """Return the chance of each outcome of an action, by the outcome's name."""
    match action:
        case Shooting():
            return kills_outcomes(
                shooting.kills_spread(rules, action), sum(group.count for group in action.targets)
            )
        case Melee():
            return _melee_outcomes(rules, action)
        case Ram():
            return _ram_outcomes(rules, action)
        case HitRoll(firer, weapon, target, position):
            return _pass_or_fail(hit_chance(rules, firer, weapon, target, position))
        case SaveRoll(target, against):
            return _pass_or_fail(1 - wound_chance(rules, target, against))
        case Wounding(attack):
            return {actions.wounds_outcome(lost): c for lost, c in wounds_lost(rules, attack).items()}
        case Burst(weapon):
            spread = shooting.to_chances(shot_weights(weapon.shots))
            return {actions.shots_outcome(shots): chance for shots, chance in spread.items()}


def face_needed(rules: PolyhedralRules, roll: HitRoll | SaveRoll) -> int:
    """Return the least face that passes a roll to hit or a save."""
    if isinstance(roll, HitRoll):
        return hit_needed(rules, roll.firer, roll.weapon, roll.target, roll.position)
    return save_needed(rules, roll.target, roll.against)


def wounds_lost(rules: PolyhedralRules, attack: Shooting | Ram) -> shooting.Spread:
    """Return the chance of each number of wounds that a lone target loses, from none up to all it has."""
    if isinstance(attack, Shooting):
        target, spread = attack.targets[0].profile, shooting.wounds_spread(rules, attack)
    else:
        target = attack.path[0].profile
        wounded = wound_chance(rules, target, "ram")
        spread = {0: 1 - wounded, 1: wounded}
    return {lost: spread.get(lost, Fraction(0)) for lost in range(target.effects.wounds + 1)}


def _pass_or_fail(chance: Fraction) -> Outcomes:
    return {actions.PASSED: chance, actions.FAILED: 1 - chance}


def _loser_fate(winner: Profile, loser: Profile) -> str:
    if only_pushes(winner, loser):
        return "pushed"
    return "wounded" if loser.effects.wounds > winner.effects.melee_damage else "killed"


def _melee_outcomes(rules: PolyhedralRules, action: Melee) -> Outcomes:
    leader, defender = action.attackers[0].profile, action.defender.profile
    win = melee_chance(rules, leader, defender, action.size)
    fates = {_loser_fate(defender, attacker.profile) for attacker in action.attackers}
    if "wounded" in fates:
        lost = actions.ATTACKERS_WOUNDED
    else:
        lost = actions.ATTACKERS_SPLIT if len(fates) > 1 else f"attackers_{fates.pop()}"
    return {f"defender_{_loser_fate(leader, defender)}": win, lost: 1 - win}


def _ram_kills(rules: PolyhedralRules, path: tuple[Fighter, ...]) -> shooting.Spread:
    """Return the chance of each number of small figures killed by a ram.

    A failed save costs one wound, so only figures with one can die.
    """
    groups = [
        (g.count, wound_chance(rules, g.profile, "ram") if g.profile.effects.wounds == 1 else Fraction(0))
        for g in path
    ]
    if [size for size, _ in groups] == [1]:
        return {dead: chance for dead, chance in enumerate((1 - groups[0][1], groups[0][1])) if chance}
    # Imported here to spare icepool, which only pools of dice need.
    from kitgen.editions.polyhedral.odds import pooled  # noqa: PLC0415

    return shooting.to_chances(pooled.kills_by_saves(groups))


def _ram_outcomes(rules: PolyhedralRules, action: Ram) -> Outcomes:
    blocker = next((group for group in action.path if group.profile.type.large), None)
    run_over = action.path[: action.path.index(blocker)] if blocker else action.path
    dead, in_path = _ram_kills(rules, run_over), sum(group.count for group in run_over)
    if not blocker:
        return kills_outcomes(dead, in_path)
    fight = _melee_outcomes(rules, Melee((action.rammer,), blocker))
    return {
        actions.ram_outcome(count, in_path, result): chance * result_chance
        for count, chance in dead.items()
        for result, result_chance in fight.items()
    }
