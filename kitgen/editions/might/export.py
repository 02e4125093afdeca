"""Every table of odds, for `kitgen odds export`."""

from fractions import Fraction
from itertools import product
from typing import Any

from kitgen.editions.might import chances
from kitgen.editions.might.rules.model import BANDS, KILLED, SITUATIONS, Rules


def export(rules: Rules) -> dict[str, list[dict[str, Any]]]:
    impossible = dict.fromkeys([*rules.markings, None], Fraction(0))
    shooting = [
        {"band": band, "situation": situation, "before": before.name}
        | {
            KILLED if after is None else after.name: str(c)
            for after, c in (impossible | chances.shot(rules, band, situation, before)).items()
        }
        for band, situation, before in product(BANDS, SITUATIONS, rules.states)
    ]
    return {
        "shooting": shooting,
        "melee": [{"band": band, "kill": str(chances.melee(rules, band).chance)} for band in BANDS],
    }
