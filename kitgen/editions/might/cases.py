"""The cases that tables print: for the export, and for verifying."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from kitgen.editions.might.odds import exact as odds
from kitgen.editions.might.profile import Attack, Fighter
from kitgen.editions.might.rules.model import BANDS, KILLED, SITUATIONS, Rules

_SAMPLE_MIGHTS = (11, 12)
_IN_A_ROW = 4


def printed(rules: Rules) -> Iterator[Attack]:
    """Both ends of every band, for an odd and an even Might, since cards print those ends as numbers."""
    for might in _SAMPLE_MIGHTS:
        ends = sorted({end for ends in odds.target_mights(rules, might).values() for end in ends if end})
        for target in ends:
            yield Attack((Fighter(might),), (Fighter(target),), None)
            for situation in SITUATIONS:
                for state in rules.states:
                    yield Attack((Fighter(might),), (Fighter(target, state=state),), situation)
                # The expected attacks to kill rest on markers carrying from one attack to the next.
                yield Attack((Fighter(might),) * _IN_A_ROW, (Fighter(target),), situation)


def export(rules: Rules) -> dict[str, list[dict[str, Any]]]:
    shooting = [
        {"band": band, "situation": situation, "before": before.name}
        | {
            KILLED if after is None else after.name: str(c)
            for after, c in odds.shot(rules, band, situation, before).items()
        }
        for band, situation, before in product(BANDS, SITUATIONS, rules.states)
    ]
    return {
        "shooting": shooting,
        "melee": [{"band": band, "kill": str(odds.melee_chance(rules, band))} for band in BANDS],
    }
