"""The columns of a Might card's tables: the foe's Might, as plain ranges."""

from collections.abc import Collection

from kitgen.editions.might.content import wording
from kitgen.editions.might.rules.model import MightRules


def possible_bands(rules: MightRules, mights: Collection[int]) -> list[str]:
    """Return the bands that a foe of any of these Mights can be in. Might 1 has no weaker foe."""
    return [
        band
        for band in wording.BANDS_BEST_FIRST
        if any(wording.might_range(rules, own, band) for own in mights)
    ]


def foe_might_ranges(rules: MightRules, might: int, bands: list[str]) -> list[str]:
    """Return the foe's Mights in each band, such as "7–11", or a dash where there are none."""
    return [wording.might_range(rules, might, band) or "—" for band in bands]
