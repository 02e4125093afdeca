"""A Might card's back: what this unit does to each foe, and what each foe does to it."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple, TypeVar

from kitgen.core.document.blocks import Band, Cell, Column, Face, Row, Table, row
from kitgen.core.document.text import Text, bold, join, muted
from kitgen.core.numbers import format_tenths
from kitgen.core.roster import Unit
from kitgen.core.words import list_in_words
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.content.cards.ranges import foe_might_ranges, possible_bands
from kitgen.editions.might.profile import Profile, profile_of
from kitgen.editions.might.rules.effects import NO_EFFECTS, MightEffects
from kitgen.editions.might.rules.model import BANDS, FRESH, SITUATIONS, MightRules
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.cards.assembly import Detail
from kitgen.editions.shared.cards.lines import main_line, with_marks
from kitgen.editions.shared.rule_text import chance_cell

Trait = TypeVar("Trait")

_SHOOTING = ("dice", "ignores_cover", "reroll hits")
_DEFENCE = ("foe_dice", "wounds")
_MELEE = ("melee", "reroll melee")
_MOST_FIRERS = 20
_FOES_BAND = dict(zip(BANDS, reversed(BANDS), strict=True))
"""The band that a foe is in against us, by ours against it."""


class Line(NamedTuple):
    """A line of a unit, with only what its odds depend on."""

    name: str
    figures: int
    profile: Profile


def card_back(rules: MightRules, unit: Unit, detail: Detail) -> Face:
    """Return a unit's card back.

    A brief one leaves out one figure's chance to pin. The least has no rows for other lines' rules.
    """
    main = main_line(unit)
    figures = (main, *(line for line in unit.figures if line is not main))
    lines = tuple(
        Line(line.name if len(figures) > 1 else "", line.count, profile_of(rules, line)) for line in figures
    )
    return Face("Its odds against a fresh, plain foe", (_odds_table(rules, lines, detail),))


@cached_by_rules
def _odds_table(rules: MightRules, lines: tuple[Line, ...], detail: Detail) -> Table:
    main = lines[0].profile
    bands = possible_bands(rules, [line.profile.might for line in lines])

    def section(
        title: str,
        aside: str,
        kept: tuple[str, ...],
        cell: Callable[[str, str, MightEffects], Cell],
        *,
        others: bool = True,
    ) -> Iterator[Row | Band]:
        """Yield the main line's row for each situation, and one in the open for each line that differs."""
        own = main.effects.keep_only(*kept)
        yield Band(_marked(title, own), aside)
        yield from (row(place.title(), *(cell(band, place, own) for band in bands)) for place in SITUATIONS)
        for effects, who in _other_effects(lines, kept) if others and detail != "least" else ():
            yield row(join(_marked(who, effects), " open"), *(cell(band, "open", effects) for band in bands))

    def pins(band: str, place: str, own: MightEffects) -> Cell:
        return chance_cell(1 - chances.shot_spread(rules, band, place, FRESH, own)[FRESH])

    def shots_to_kill(band: str, place: str, own: MightEffects) -> Cell:
        return wording.attacks_cell(chances.expected_attacks(rules, band, place, FRESH, own))

    def shots_to_die(band: str, place: str, own: MightEffects) -> Cell:
        return wording.attacks_cell(chances.expected_attacks(rules, _FOES_BAND[band], place, FRESH, foe=own))

    def kills(band: str, place: str, own: MightEffects) -> Cell:
        mean = chances.expected_kills(rules, band, place, firers, own)
        return Cell(_format_kills(mean), shade=float(mean / firers))

    firers = min(_MOST_FIRERS, _firers_like_main(lines))
    rows: list[Row | Band] = [
        row(join(bold(who), muted(f" {might}")), *foe_might_ranges(rules, might, bands))
        for might, who in _other_mights(lines)
    ]
    if firers > 1:
        whom = "All" if firers == sum(line.figures for line in lines) else "When"
        rows += section(f"{whom} {firers} shoot", "foes killed, on average", _SHOOTING, kills, others=False)
    else:
        rows += section("It shoots", "shots to kill, on average", _SHOOTING, shots_to_kill, others=False)
    if detail == "full":
        rows += section("One shot", "pins, wounds or kills", _SHOOTING, pins)
    rows += section("Under fire", "shots to kill one, on average", _DEFENCE, shots_to_die)
    rows += _melee_rows(rules, lines[:1] if detail == "least" else lines, bands)
    heads = (Column(bold(head), grow=1, even=True) for head in foe_might_ranges(rules, main.might, bands))
    return Table((Column("Foe’s Might", "left", 1, wraps=True), *heads), tuple(rows))


def _melee_rows(rules: MightRules, lines: tuple[Line, ...], bands: list[str]) -> Iterator[Row | Band]:
    yield Band(bold("Melee"), "the chance to kill")
    for effects, who in (lines[0].profile.effects.keep_only(*_MELEE), ""), *_other_effects(lines, _MELEE):
        label = _marked(who, effects) if who else with_marks("It attacks", special=effects != NO_EFFECTS)
        yield row(label, *(chance_cell(chances.melee_throw(rules, band, effects).chance) for band in bands))
    yield row("Foe attacks", *(chance_cell(chances.melee_throw(rules, _FOES_BAND[b]).chance) for b in bands))


def _marked(words: str, effects: MightEffects) -> Text:
    return bold(with_marks(words, special=effects != NO_EFFECTS))


def _format_kills(mean: Fraction) -> str:
    """Write a mean number of kills. Only the impossible is a dash."""
    if not mean:
        return "—"
    return "<0.1" if mean < Fraction(1, 20) else format_tenths(mean)


def _firers_like_main(lines: tuple[Line, ...]) -> int:
    """Count the figures that shoot just as the main line's do."""
    kinds = [(line.profile.might, line.profile.effects.keep_only(*_SHOOTING)) for line in lines]
    return sum(line.figures for line, kind in zip(lines, kinds, strict=True) if kind == kinds[0])


def _other_mights(lines: tuple[Line, ...]) -> list[tuple[int, str]]:
    return _named_unlike_first(lines, lambda profile: profile.might)


def _other_effects(lines: tuple[Line, ...], kept: tuple[str, ...]) -> list[tuple[MightEffects, str]]:
    return _named_unlike_first(lines, lambda profile: profile.effects.keep_only(*kept))


def _named_unlike_first(
    lines: tuple[Line, ...], trait: Callable[[Profile], Trait]
) -> list[tuple[Trait, str]]:
    """Return each value of a trait other than the first line's, with the names of the lines that have it."""
    names: dict[Trait, dict[str, None]] = {}
    for line in lines:
        names.setdefault(trait(line.profile), {})[line.name] = None
    return [(value, list_in_words(who)) for value, who in list(names.items())[1:]]
