"""Gives pages every chance and number to roll that they print, each from a case that `verify` rolls."""

from collections import defaultdict
from fractions import Fraction

from kitgen.core.questions import NeededRoll, Outcomes
from kitgen.editions.might import cases
from kitgen.editions.might.odds import exact as odds
from kitgen.editions.might.odds.exact import band_of, state_after, target_mights
from kitgen.editions.might.profile import Attack, Profile
from kitgen.editions.might.rules.effects import NO_EFFECTS, MightEffects
from kitgen.editions.might.rules.model import FRESH, KILLED, MightRules, State
from kitgen.editions.shared.caching import cached_by_rules

__all__ = [
    "band_of",
    "expected_attacks",
    "expected_kills",
    "melee_throw",
    "outcomes_of",
    "shooting_dice",
    "shot_spread",
    "state_after",
    "success_face",
    "target_mights",
]


def outcomes_of(rules: MightRules, case: Attack) -> Outcomes:
    """Return the exact chance of each outcome of a case."""
    return odds.outcomes(rules, case)


def shooting_dice(
    rules: MightRules,
    band: str,
    own: MightEffects = NO_EFFECTS,
    foe: MightEffects = NO_EFFECTS,
    situation: str = "open",
) -> int:
    """Return how many dice a figure shoots with at a target in this band."""
    case = cases.standard_attack(rules, band, situation, FRESH, own, foe)
    return odds.dice_rolled(rules, case.attackers[0].profile, case.targets[0].profile, situation)


def success_face(rules: MightRules, situation: str, own: MightEffects = NO_EFFECTS) -> int:
    """Return the least face on which a shooting die succeeds."""
    return odds.success_needed(rules, Profile(1, effects=own), situation)


@cached_by_rules
def shot_spread(
    rules: MightRules,
    band: str,
    situation: str,
    before: State,
    own: MightEffects = NO_EFFECTS,
    foe: MightEffects = NO_EFFECTS,
) -> odds.Spread:
    """Return the chance of each state that one shot leaves its target in. None stands for killed."""
    outcomes = outcomes_of(rules, cases.standard_attack(rules, band, situation, before, own, foe))
    states = rules.states_below(foe.wounds or rules.wounds_to_kill)
    return {**{state: outcomes[state.name] for state in states}, None: outcomes[KILLED]}


@cached_by_rules
def melee_throw(rules: MightRules, band: str, own: MightEffects = NO_EFFECTS) -> NeededRoll:
    """Return the roll that kills a target in this band in melee, with its chance."""
    case = cases.standard_attack(rules, band, None, FRESH, own)
    needed = odds.melee_needed(rules, case.attackers[0].profile, case.targets[0].profile)
    return NeededRoll(needed, outcomes_of(rules, case)[KILLED])


@cached_by_rules
def expected_attacks(
    rules: MightRules,
    band: str,
    situation: str,
    before: State,
    own: MightEffects = NO_EFFECTS,
    foe: MightEffects = NO_EFFECTS,
) -> Fraction | None:
    """Return the mean number of attacks to kill a figure, or None if it may never die.

    This assumes that the figure removes no pin meanwhile.
    """
    spread = shot_spread(rules, band, situation, before, own, foe)
    if spread[before] == 1:
        return None
    total = Fraction(1)
    # A figure only ever gets worse, so this ends.
    for state, chance in spread.items():
        if chance and state is not None and state != before:
            further = expected_attacks(rules, band, situation, state, own, foe)
            if further is None:
                return None
            total += chance * further
    return total / (1 - spread[before])


@cached_by_rules
def expected_kills(rules: MightRules, band: str, situation: str, firers: int, own: MightEffects) -> Fraction:
    """Return how many fresh foes several firers kill on average, each shooting at the first alive."""
    kills, target = Fraction(0), {FRESH: Fraction(1)}
    for _ in range(firers):
        earlier, target = target, defaultdict(Fraction)
        for before, weight in earlier.items():
            spread = shot_spread(rules, band, situation, before, own)
            kills += weight * spread[None]
            for after, chance in spread.items():
                target[after or FRESH] += weight * chance
    return kills
