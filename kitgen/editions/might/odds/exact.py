"""Exact odds. Nothing is rounded, and nothing here rolls a die."""

from fractions import Fraction
from functools import lru_cache

import icepool  # type: ignore[import-untyped]

from kitgen.core.questions import Outcomes, kills_outcomes
from kitgen.editions.might.profile import Attack
from kitgen.editions.might.rules.model import BANDS, KILLED, Rules, State

Spread = dict[State | None, Fraction]
"""The chance of each state; None is killed."""


def target_mights(rules: Rules, might: int) -> dict[str, tuple[int, int | None]]:
    """For each band, the least and greatest Might of a target in it. A band may be empty."""
    weak, strong = might // rules.ratio, might * rules.ratio
    ranges = ((strong, None), (might + 1, strong - 1), (might, might), (weak + 1, might - 1), (1, weak))
    return dict(zip(BANDS, ranges, strict=True))


def band_of(rules: Rules, attacker: int, target: int) -> str:
    ranges = target_mights(rules, attacker).items()
    return next(
        band for band, (least, most) in ranges if least <= target and (most is None or target <= most)
    )


def dice_rolled(rules: Rules, band: str, situation: str) -> int:
    return rules.dice[band] + rules.close_dice * (situation == "close")


def success_needed(rules: Rules, situation: str) -> int:
    return rules.success[situation]


def melee_needed(rules: Rules, band: str) -> int:
    return rules.melee_kill - rules.dice[band]


def melee_chance(rules: Rules, band: str) -> Fraction:
    return Fraction(icepool.d(rules.die).probability(">=", melee_needed(rules, band)))


@lru_cache(maxsize=1024)
def _successes(dice: int, sides: int, needed: int) -> icepool.Die[int]:
    one: icepool.Die[int] = icepool.d(sides).map(lambda face: int(face >= needed))
    return dice @ one if dice else icepool.Die([0])


def state_after(rules: Rules, state: State, successes: int) -> State | None:
    reached = [result for result in ("pin", "wound", "kill") if successes >= rules.results[result]]
    if not reached or (reached == ["pin"] and rules.ladder and state.wounds):
        return state
    traded, pins = divmod(state.pins + (reached == ["pin"]), rules.pins_per_wound)
    wounds = state.wounds + traded + ("wound" in reached)
    if "kill" in reached or wounds >= rules.wounds_to_kill:
        return None
    return State(wounds, 0 if rules.ladder and wounds else pins)


def shot(rules: Rules, band: str, situation: str, before: State) -> Spread:
    rolled = _successes(dice_rolled(rules, band, situation), rules.die, success_needed(rules, situation))
    spread: Spread = dict.fromkeys([*rules.markings, None], Fraction(0))
    for successes, weight in rolled.items():
        spread[state_after(rules, before, successes)] += Fraction(weight, rolled.denominator())
    return spread


def outcomes(rules: Rules, attack: Attack) -> Outcomes:
    targets = attack.targets
    fronts: dict[tuple[int, State | None], Fraction] = {(0, targets[0].state): Fraction(1)}
    for attacker in attack.attackers:
        earlier, fronts = fronts, {}
        for (dead, state), chance in earlier.items():
            for after, step in _one_attack(rules, attack, attacker.profile.might, dead, state).items():
                following = targets[dead + 1].state if dead + 1 < len(targets) else None
                front = (dead + 1, following) if after is None and state is not None else (dead, after)
                fronts[front] = fronts.get(front, Fraction(0)) + chance * step
    if len(targets) == 1 and attack.situation:
        named = {state.name: fronts.get((0, state), Fraction(0)) for state in rules.states}
        return {**named, KILLED: fronts.get((1, None), Fraction(0))}
    spread: dict[int, Fraction] = {}
    for (dead, _), chance in fronts.items():
        spread[dead] = spread.get(dead, Fraction(0)) + chance
    return kills_outcomes(spread, len(targets))


def _one_attack(rules: Rules, attack: Attack, might: int, dead: int, state: State | None) -> Spread:
    if state is None:
        return {None: Fraction(1)}
    band = band_of(rules, might, attack.targets[dead].profile.might)
    if attack.situation is None:
        return {None: melee_chance(rules, band), state: 1 - melee_chance(rules, band)}
    return {after: chance for after, chance in shot(rules, band, attack.situation, state).items() if chance}
