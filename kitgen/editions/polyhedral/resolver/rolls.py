"""Settles an action as a player does, one die at a time. It must never consult the odds."""

from typing import NamedTuple

from kitgen.core.dice import DiceExpression
from kitgen.core.numbers import format_inches
from kitgen.core.questions import kills_outcome
from kitgen.core.rolling import NO_BONUS, Bonus, Dice
from kitgen.core.words import count_with_noun, key_as_words, title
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
    Wounding,
)
from kitgen.editions.polyhedral.profile import Fighter, Profile
from kitgen.editions.polyhedral.rules.effects import RECOVERY_DIE
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule


class MeleeResult(NamedTuple):
    """What came of a melee."""

    attackers_won: bool
    wounds_lost: tuple[int, ...]
    """The wounds that each loser loses, up to all it has; 0 if it is pushed. One that lives falls back."""


def resolve(rules: PolyhedralRules, action: Action, dice: Dice) -> str:
    """Roll an action, and return the name of its outcome."""
    match action:
        case Melee():
            return fight(rules, action, dice)
        case Shooting():
            return kills_outcome(shoot(rules, action, dice).count(0), len(action.figures))
        case Ram():
            return ram(rules, action, dice)
        case HitRoll(firer, weapon, target, position):
            return _roll_outcome(roll_to_hit(rules, firer, weapon, target, position, dice))
        case SaveRoll(target, WeaponRule() as weapon):
            return _roll_outcome(roll_to_save(rules, Fighter(target), weapon, "open", dice))
        case SaveRoll(target, cause):
            return _roll_outcome(_roll_save(Fighter(target), rules.saves[str(cause)], "saved", dice))
        case Wounding(attack):
            return actions.wounds_outcome(_roll_wounds_lost(rules, attack, dice))
        case Burst():
            return actions.shots_outcome(roll_shots(action.weapon.shots, dice))


def _roll_wounds_lost(rules: PolyhedralRules, attack: Shooting | Ram, dice: Dice) -> int:
    if isinstance(attack, Ram):
        return attack.path[0].profile.effects.wounds - _run_over(rules, attack.path[0], dice)
    return attack.targets[0].profile.effects.wounds - shoot(rules, attack, dice)[0]


def _roll_outcome(passed: bool) -> str:
    return actions.PASSED if passed else actions.FAILED


def roll_shots(expression: DiceExpression, dice: Dice) -> int:
    """Roll a weapon's number of shots. A D3 is a D6 halved, rounded up."""
    shots = 1
    for factor in expression.factors:
        total = factor.plus
        for _ in range(factor.count):
            sides = 6 if factor.sides == 3 else factor.sides
            face = dice.roll(sides)
            value = (face + 1) // 2 if factor.sides == 3 else face
            if dice.keeps_story:
                dice.add_roll_to_story(
                    sides, face, f", halved to {value}" if factor.sides == 3 else "", "Shots"
                )
            total += value
        shots *= total
    if dice.keeps_story and expression.dice:
        dice.say(f"  {expression} gives {count_with_noun(shots, 'shot')}.")
    return shots


def roll_to_hit(
    rules: PolyhedralRules, firer: Profile, weapon: WeaponRule, target: Profile, position: str, dice: Dice
) -> bool:
    """Roll one shot, with any bonus and re-roll, and return whether it hits."""
    own, at_building = firer.effects, weapon.attacks_buildings and position in ("bunker", BUILDING)
    if at_building:
        needed = rules.to_hit["building"]
    else:
        needed = rules.to_hit["cover" if position == "bunker" else position]
        if (own.ignores_cover or weapon.ignores_cover) and needed > rules.to_hit["open"]:
            needed = rules.to_hit["open"]
            if dice.keeps_story:
                dice.say(f"  {own.rule_giving('ignores_cover') or title(weapon.key)}: cover is ignored.")
    bonus, evasion = NO_BONUS, 0 if at_building else target.effects.foe_to_hit
    if own.to_hit or weapon.to_hit or evasion:
        names = (
            own.rule_giving("to_hit"),
            key_as_words(weapon.key) if weapon.to_hit else "",
            target.effects.rule_giving("foe_to_hit") if evasion else "",
        )
        bonus = Bonus(own.to_hit + weapon.to_hit + evasion, ", ".join(filter(None, names)))
    again = own.reroll_rule("hits") or (title(weapon.key) if "hits" in weapon.rerolls else "")
    return dice.test(firer.die, needed, "hit", "miss", "", bonus, again)


def roll_to_save(
    rules: PolyhedralRules, target: Fighter, weapon: WeaponRule, position: str, dice: Dice
) -> bool:
    """Roll a figure's save against one hit, and return whether it is unharmed."""
    if position == "bunker":
        needed = rules.saves["bunker"]
    elif position == BUILDING:
        needed = rules.saves["building"]
    else:
        needed = weapon.save
    return _roll_save(target, needed, "saved", dice)


def _roll_save(target: Fighter, needed: int, passed: str, dice: Dice) -> bool:
    """Roll a save, with any re-roll and recovery, and return whether the figure is unharmed."""
    effects = target.profile.effects
    again = effects.reroll_rule("saves")
    bonus = Bonus(effects.to_save, effects.rule_giving("to_save")) if effects.to_save else NO_BONUS
    failed = "fails" if again or effects.recovers or effects.wounds > 1 else "killed"
    if dice.test(target.profile.save, needed, passed, failed, target.name, bonus, again):
        return True
    if not effects.recovers:
        return False
    return dice.test(
        RECOVERY_DIE, effects.recovers, "recovers", "no recovery", effects.rule_giving("recovers")
    )


def lose_wounds(target: Fighter, left: int, damage: int, dice: Dice) -> int:
    """Return how many wounds a figure has left after this damage. Damage beyond its last wound is lost."""
    after = max(0, left - damage)
    effects = target.profile.effects
    if dice.keeps_story and effects.wounds > 1:
        fate = f"has {after} left" if after else "is killed"
        lost = count_with_noun(left - after, "wound")
        dice.say(f"  {effects.rule_giving('wounds')}: {target.name} loses {lost}, and {fate}.")
    elif dice.keeps_story and (effects.recovers or effects.reroll_rule("saves")):
        dice.say(f"  {target.name} is killed.")
    return after


def take_hit(
    rules: PolyhedralRules, target: Fighter, left: int, weapon: WeaponRule, position: str, dice: Dice
) -> int:
    """Roll a figure's save against one hit, and return how many of its `left` wounds remain."""
    saved = roll_to_save(rules, target, weapon, position, dice)
    return left if saved else lose_wounds(target, left, weapon.damage, dice)


def can_hurt(weapon: WeaponRule, target: Fighter) -> bool:
    """Whether the weapon can harm a figure of this size at all."""
    return weapon.harms_large if target.profile.type.large else True


def shoot(rules: PolyhedralRules, action: Shooting, dice: Dice) -> list[int]:
    """Roll every volley, and return the wounds that each target has left."""
    figures, position = action.figures, action.position
    left = [figure.profile.effects.wounds for figure in figures]
    indoors = position in ("bunker", BUILDING)
    for volley in action.volleys:
        weapon = volley.weapon
        catches_all = weapon.attacks_buildings if indoors else weapon.blast
        exposed = [place for place, figure in enumerate(figures) if left[place] and can_hurt(weapon, figure)]
        for gun in range(1, volley.guns + 1):
            if dice.keeps_story and any(left):
                who = f"{volley.name} ({gun} of {volley.guns})" if volley.guns > 1 else volley.name
                dice.say(
                    f"{who}, {key_as_words(weapon.key)}:"
                    + ("" if exposed else " it cannot harm large figures.")
                )
            for _ in range(roll_shots(weapon.shots, dice) if exposed else 0):
                if exposed and roll_to_hit(
                    rules, volley.firer, weapon, figures[exposed[0]].profile, position, dice
                ):
                    for place in list(exposed) if catches_all else exposed[:1]:
                        left[place] = take_hit(rules, figures[place], left[place], weapon, position, dice)
                        if not left[place]:
                            exposed.remove(place)
    return left


def attackers_win(attack: int, defence: int) -> bool | None:
    """Whether the attackers' total wins a melee. None for a tie."""
    return None if attack == defence else attack > defence


def roll_melee(rules: PolyhedralRules, action: Melee, dice: Dice) -> MeleeResult:
    """Roll a melee, with ties rolled again, and return who won and who is hurt."""
    leader, defender = action.attackers[0], action.defender
    won = None
    while won is None:
        attack = _roll_melee_total(leader, (action.size - 1) * rules.joint_bonus, dice)
        won = attackers_win(attack, _roll_melee_total(defender, 0, dice))
        if dice.keeps_story:
            dice.say("A tie: roll again." if won is None else f"{(leader if won else defender).name} wins.")
    winner, losers = (leader, (defender,)) if won else (defender, action.attackers)
    lost = tuple(_melee_wounds(winner.profile, loser.profile) for loser in losers)
    if dice.keeps_story:
        _tell_melee_wounds(rules, winner, losers, lost, dice)
    return MeleeResult(won, lost)


def _melee_wounds(winner: Profile, loser: Profile) -> int:
    struck = loser.type.large or not winner.type.pushes
    return min(winner.effects.melee_damage, loser.effects.wounds) if struck else 0


def _tell_melee_wounds(
    rules: PolyhedralRules, winner: Fighter, losers: tuple[Fighter, ...], lost: tuple[int, ...], dice: Dice
) -> None:
    distance = format_inches(rules.push_back)
    if not all(lost):
        dice.say(f"Smaller losers are not killed: they fall back {distance}.")
    for one, wounds in zip(losers, lost, strict=True):
        lives = wounds < one.profile.effects.wounds
        if wounds > 1:
            fate = f"falls back {distance}" if lives else "is killed"
            weapon = winner.profile.effects.rule_giving("melee_damage")
            dice.say(f"{weapon}: {one.name} loses {wounds} wounds, and {fate}.")
        elif wounds and lives:
            rule = one.profile.effects.rule_giving("wounds")
            dice.say(f"{rule}: {one.name} loses a wound, and falls back {distance}.")


def fight(rules: PolyhedralRules, action: Melee, dice: Dice) -> str:
    """Roll a melee, and return the name of its outcome."""
    won, lost = roll_melee(rules, action, dice)
    losers = (action.defender,) if won else action.attackers
    if any(0 < wounds < one.profile.effects.wounds for one, wounds in zip(losers, lost, strict=True)):
        return actions.DEFENDER_WOUNDED if won else actions.ATTACKERS_WOUNDED
    if not any(lost):
        return actions.DEFENDER_PUSHED if won else actions.ATTACKERS_PUSHED
    if not all(lost):
        return actions.ATTACKERS_SPLIT
    return actions.DEFENDER_KILLED if won else actions.ATTACKERS_KILLED


def _roll_melee_total(side: Fighter, from_helpers: int, dice: Dice) -> int:
    profile = side.profile
    plus, face = profile.type.melee + profile.effects.melee + from_helpers, dice.roll(profile.die)
    who = side.name
    if rule := profile.effects.reroll_rule("melee"):
        first, second = face, dice.roll(profile.die)
        face = max(first, second)
        if dice.keeps_story:
            dice.add_roll_to_story(profile.die, first, "", who)
            dice.add_roll_to_story(
                profile.die,
                second,
                f", keeps {face}{_melee_bonus(profile, plus).story_words(face)}",
                f"{rule}, a second die",
            )
    elif dice.keeps_story:
        dice.add_roll_to_story(profile.die, face, _melee_bonus(profile, plus).story_words(face), who)
    return face + plus


def _melee_bonus(profile: Profile, plus: int) -> Bonus:
    source = profile.effects.rule_giving("melee")
    return Bonus(plus, f"with {source}" if source else "")


def ram(rules: PolyhedralRules, action: Ram, dice: Dice) -> str:
    """Roll a ram through each figure in its path, and return the name of its outcome."""
    met = killed = 0
    for figure in actions.one_by_one(action.path):
        if figure.profile.type.large:
            if dice.keeps_story:
                dice.say(f"The ram ends at {figure.name}, in a melee.")
            return actions.ram_outcome(killed, met, fight(rules, Melee((action.rammer,), figure), dice))
        met += 1
        if _run_over(rules, figure, dice) == 0:
            killed += 1
    return kills_outcome(killed, met)


def _run_over(rules: PolyhedralRules, figure: Fighter, dice: Dice) -> int:
    return run_over(rules, figure, figure.profile.effects.wounds, dice)


def run_over(rules: PolyhedralRules, figure: Fighter, left: int, dice: Dice) -> int:
    """Roll a small figure's save against a ram, and return how many of its `left` wounds remain."""
    saved = _roll_save(figure, rules.saves["ram"], "steps aside", dice)
    return left if saved else lose_wounds(figure, left, 1, dice)
