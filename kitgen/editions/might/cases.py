"""The cases that pages print, each in one standard form, so that `verify` rolls the very same ones."""

from collections.abc import Iterator, Sequence
from itertools import product

from kitgen.core.roster import Roster
from kitgen.editions.might.odds import exact as odds
from kitgen.editions.might.profile import Attack, Fighter, Profile, effects_of
from kitgen.editions.might.rules.effects import NO_EFFECTS, MightEffects
from kitgen.editions.might.rules.model import BANDS, FRESH, SITUATIONS, MightRules, State

_SAMPLE_MIGHTS = (11, 12)
_IN_A_ROW = 4


def standard_attack(
    rules: MightRules,
    band: str,
    situation: str | None,
    state: State,
    own: MightEffects = NO_EFFECTS,
    foe: MightEffects = NO_EFFECTS,
) -> Attack:
    """Return one attack in its standard form. Only the band matters, so any two Mights in it serve."""
    might = _SAMPLE_MIGHTS[-1]
    if situation:
        own, foe = own.keep_only("dice", "ignores_cover", "reroll hits"), foe.keep_only("foe_dice", "wounds")
    else:
        own, foe = own.keep_only("melee", "reroll melee"), NO_EFFECTS
    target = Profile(odds.target_mights(rules, might)[band][0], effects=foe)
    return Attack((Fighter(Profile(might, effects=own)),), (Fighter(target, state=state),), situation)


def printed_cases(rules: MightRules, rosters: Sequence[Roster] = ()) -> Iterator[Attack]:
    """Yield every attack whose odds the sheets or these armies' pages print. Some come more than once."""
    yield from _sheet_cases(rules)
    for effects in (effects_of(rules, [name]) for name, effects in rules.effects.items() if effects):
        yield from _cases_in_every_band(rules, effects, NO_EFFECTS)
        yield from _cases_in_every_band(rules, NO_EFFECTS, effects)
    figures = (figure for roster in rosters for unit in roster.units for figure in unit.figures)
    fielded = dict.fromkeys([NO_EFFECTS, *(effects_of(rules, figure.special_rules) for figure in figures)])
    for own, foe in product(fielded, fielded):
        yield from _cases_in_every_band(rules, own, foe)


def _cases_in_every_band(rules: MightRules, own: MightEffects, foe: MightEffects) -> Iterator[Attack]:
    for band in BANDS:
        yield standard_attack(rules, band, None, FRESH, own, foe)
        # A card's front asks only for the roll that is needed, which no re-roll changes.
        yield standard_attack(rules, band, None, FRESH, own.keep_only("melee"))
        for situation, state in product(SITUATIONS, rules.states_below(foe.wounds or rules.wounds_to_kill)):
            yield standard_attack(rules, band, situation, state, own, foe)


def _sheet_cases(rules: MightRules) -> Iterator[Attack]:
    """Yield the attacks behind the sheets that every army shares.

    They cover both ends of every band, for an odd and an even Might, since cards print those ends as numbers.
    """
    for might in _SAMPLE_MIGHTS:
        own = (Fighter(Profile(might)),)
        ends = sorted({end for ends in odds.target_mights(rules, might).values() for end in ends if end})
        for foe in map(Profile, ends):
            yield Attack(own, (Fighter(foe),), None)
            for situation in SITUATIONS:
                yield from (Attack(own, (Fighter(foe, state=state),), situation) for state in rules.states)
                # The expected attacks to kill rest on markers carrying from one attack to the next.
                yield Attack(own * _IN_A_ROW, (Fighter(foe),), situation)
