"""What the army list says under its units: where their points come from, and how they keep the muster."""

from collections.abc import Iterator, Sequence

from kitgen.core.document.blocks import Paragraph
from kitgen.core.document.text import bold, join
from kitgen.core.muster import muster_of
from kitgen.core.points import PRICE_LIST_VERSION, Prices, club_prices_in_words
from kitgen.core.roster import Roster
from kitgen.core.words import capitalise_first, count_with_noun, list_in_words
from kitgen.editions.shared import ruling_mark
from kitgen.editions.shared.rulebook import Rulebook

_MOST_NAMES = 4


def points_notes(rules: Rulebook, prices: Prices, roster: Roster) -> Iterator[Paragraph]:
    """Yield the notes on an army's points. An army with neither points nor a limit has none."""
    priced_each = roster.points is not None and any(unit.copies > 1 for unit in roster.units)
    each = "Figures and points are for one unit; the total counts every copy. " if priced_each else ""
    computed = _computed_points_note(rules, roster)
    if footnote := (each + computed).strip():
        yield Paragraph(footnote, small=True)
    if computed and prices.club_prices:
        listed = club_prices_in_words(prices.club_prices)
        yield Paragraph(join(bold("The club’s prices apply: "), listed, "."), small=True)
    yield from _muster_notes(rules, prices, roster)


def _muster_notes(rules: Rulebook, prices: Prices, roster: Roster) -> Iterator[Paragraph]:
    """Yield each quota of the muster, with what the army spends under it once every unit has points."""
    for quota, use in zip(prices.muster, muster_of(prices, roster), strict=False):
        is_ours = quota.percent == rules.edition_values["muster"].get(quota.figures)
        muster = "our suggested muster" if is_ours else "the club’s muster"
        muster = "the muster" if rules.standalone else muster
        heading = bold(f"{capitalise_first(muster)}: ")
        if roster.priced_count < roster.unit_count:
            yield Paragraph(join(heading, quota.in_words, "."), small=True)
        elif use.over:
            yield Paragraph(join(bold(f"This army breaks {muster}: "), use.in_words, "."))
        else:
            yield Paragraph(join(heading, use.in_words, "."), small=True)


def _computed_points_note(rules: Rulebook, roster: Roster) -> str:
    """Return a sentence on which units' points kitgen computed, or "" if it computed none."""
    typed = [unit.name for unit in roster.units if unit.points is not None and not unit.computed]
    computed = [unit.name for unit in roster.units if unit.computed]
    if not computed:
        return ""
    if not typed:
        which = "Points are computed"
    elif len(computed) <= len(typed):
        which = f"The points of {_names_or_count(computed)} are computed"
    else:
        which = f"Except for {_names_or_count(typed)}, points are computed"
    why = ruling_mark.unless_standalone(rules, ": the two posts that we work from give none")
    return f"{which} by kitgen (price list {PRICE_LIST_VERSION}){why}."


def _names_or_count(names: Sequence[str]) -> str:
    """Return a few units' names, or only their number if there are many."""
    return list_in_words(names) if len(names) <= _MOST_NAMES else count_with_noun(len(names), "unit")
