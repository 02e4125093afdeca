"""The cases that pages print, each in one standard form, so that `verify` rolls the very same ones."""

from collections.abc import Iterator

from kitgen.editions.might.odds import exact as odds
from kitgen.editions.might.profile import Attack, Fighter, Profile
from kitgen.editions.might.rules.model import SITUATIONS, Rules, State

_SAMPLE_MIGHTS = (11, 12)
_IN_A_ROW = 4


def attack(rules: Rules, band: str, situation: str | None, state: State) -> Attack:
    """Only the band matters, so any two Mights in it serve."""
    might = _SAMPLE_MIGHTS[-1]
    return _attack(might, odds.target_mights(rules, might)[band][0], situation, state)


def _attack(might: int, target: int, situation: str | None, state: State, times: int = 1) -> Attack:
    return Attack((Fighter(Profile(might)),) * times, (Fighter(Profile(target), state=state),), situation)


def printed(rules: Rules) -> Iterator[Attack]:
    """Both ends of every band, for an odd and an even Might, since cards print those ends as numbers."""
    for might in _SAMPLE_MIGHTS:
        ends = sorted({end for ends in odds.target_mights(rules, might).values() for end in ends if end})
        for target in ends:
            yield _attack(might, target, None, State())
            for situation in SITUATIONS:
                yield from (_attack(might, target, situation, state) for state in rules.states)
                # The expected attacks to kill rest on markers carrying from one attack to the next.
                yield _attack(might, target, situation, State(), _IN_A_ROW)
