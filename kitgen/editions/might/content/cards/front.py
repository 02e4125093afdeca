"""A Might card's front, which spares the player every comparison."""

import re
from collections.abc import Iterator
from functools import partial

from kitgen.core.document.blocks import Cell, Column, Face, Paragraph, Row, Stat, Table, row
from kitgen.core.document.text import Span, Text, bold, join, join_with, muted, prose
from kitgen.core.numbers import format_inches
from kitgen.core.roster import Figure, Unit
from kitgen.core.words import count_with_noun, list_in_words
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.content.cards.ranges import foe_might_ranges, possible_bands
from kitgen.editions.might.profile import Profile, might_of, profile_of
from kitgen.editions.might.rules.effects import MightEffects
from kitgen.editions.might.rules.model import SITUATIONS, MightRules
from kitgen.editions.shared import ruling_mark
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.cards.assembly import Detail
from kitgen.editions.shared.cards.lines import main_line, marked_number, with_marks
from kitgen.editions.shared.cards.silhouettes import (
    CREATURES,
    MACHINES,
    ON_FOOT,
    fitted_silhouette,
    silhouette_from_kit,
    silhouette_from_name,
    unit_silhouettes,
)
from kitgen.editions.shared.rulebook import OUR_WORDING

_MELEE_SHADE = 0.22
_MIGHT_OF_A_MACHINE = 20
_WEAPON_HINTS = {
    "gunner": "machine|gatling|repeater",
    "heavy": "launcher|rocket|missile|cannon",
    "sniper": "long|sniper",
}
"""For each silhouette, the words in a weapon's name that suggest it."""

UnitProfiles = tuple[tuple[Profile, str], ...]
"""A unit's different profiles. The main line's comes first, and each other has the names of its lines."""


def card_front(rules: MightRules, unit: Unit, detail: Detail) -> Face:
    """Return a unit's card front: its Might, and its dice and melee roll against each foe.

    A brief one has a single line for each row. The least leaves out what successes do, which every card has.
    """
    lines, main = _unit_profiles(rules, unit), main_line(unit)
    profile = lines[0][0]
    table = _attack_table(rules, lines, brief=detail != "full")
    foot = () if detail == "least" else (_results_note(rules, profile.wounds(rules)),)
    head, rank = unit_silhouettes(unit, partial(_silhouette, rules, unit))
    subtitle = " · ".join(filter(None, (count_with_noun(unit.count, "figure"), _weapon_names(main))))
    strip = _stat_strip(rules, profile, main.stats["move"] is None)
    return Face(subtitle, (table,), tuple(_exception_lines(rules, unit, main)), foot, strip, "", rank, head)


def _weapon_names(figure: Figure) -> str:
    return ", ".join(weapon.title + (" (melee)" if weapon.melee else "") for weapon in figure.weapons)


def _unit_profiles(rules: MightRules, unit: Unit) -> UnitProfiles:
    """Return the unit's profiles, merging the lines that have the same Might, dice and melee roll."""
    names: dict[Profile, dict[str, None]] = {}
    for line in (main_line(unit), *unit.figures):
        effects = profile_of(rules, line).effects.keep_only("dice", "melee")
        names.setdefault(Profile(might_of(line), effects=effects), {})[line.name] = None
    _, *others = names.items()
    return (profile_of(rules, main_line(unit)), ""), *(
        (profile, list_in_words(who)) for profile, who in others
    )


def _silhouette(rules: MightRules, unit: Unit, figure: Figure) -> str:
    """Choose a line's silhouette, mostly by its name and its weapons, since Might says little of looks."""
    usual = _usual_silhouette(unit, figure)
    return fitted_silhouette(usual, figure, flies=profile_of(rules, figure).effects.flies)


def _usual_silhouette(unit: Unit, figure: Figure) -> str:
    name = f"{figure.name} {unit.name if figure is main_line(unit) else ''}"
    mighty = might_of(figure) >= _MIGHT_OF_A_MACHINE
    if named := silhouette_from_name(
        name, (*MACHINES, *CREATURES, *ON_FOOT) if mighty else (*ON_FOOT, *CREATURES, *MACHINES)
    ):
        return named
    if not mighty and (equipped := silhouette_from_kit(figure)):
        return equipped
    carrier = next(
        (
            icon
            for icon, words in _WEAPON_HINTS.items()
            if re.search(words, _weapon_names(figure), re.IGNORECASE)
        ),
        None,
    )
    return "walker" if mighty else carrier or ("leader" if unit.count == 1 else "trooper")


@cached_by_rules
def _stat_strip(rules: MightRules, profile: Profile, usual_move: bool) -> tuple[Stat, ...]:
    move = with_marks(
        format_inches(profile.move),
        special=profile.effects.move,
        house=usual_move and rules.is_changed("suggested", "move"),
    )
    whose: Text = "its own"
    if profile.effects.flies:
        whose = with_marks("flies", special=True)
    elif usual_move and not profile.effects.move:
        whose = join("usual", "" if rules.is_changed("suggested", "move") else ruling_mark.ours(rules))
    return (
        Stat("Might", str(profile.might), boxed=True),
        Stat(
            "Shooting needs",
            "",
            _success_caption(rules, profile.effects),
        ),
        Stat("Move", move, whose),
    )


@cached_by_rules
def _attack_table(rules: MightRules, lines: UnitProfiles, *, brief: bool) -> Table:
    """Return the front's table: the dice to shoot and the roll in melee, by the foe's Might."""
    bands = possible_bands(rules, [own.might for own, _ in lines])
    (main, _), *others = lines

    def shooting_row(effects: MightEffects, who: str) -> Row:
        def cell(band: str) -> Cell:
            count = chances.shooting_dice(rules, band, effects)
            shown = marked_number(str(count), special=effects.dice, house=rules.is_changed("dice", band))
            return Cell(shown, "" if who or brief else "die" if count == 1 else "dice", big=not brief)

        rolled = with_marks(f"{'' if brief else 'roll '}D{rules.die}s", house=rules.is_changed("die"))
        if who or brief:
            return row(join(_row_label("Shoot"), f" {who or rolled}"), *map(cell, bands))
        return row(Cell(_row_label("Shoot"), rolled.replace(" ", "\u00a0")), *map(cell, bands))

    def melee_row(effects: MightEffects, who: str) -> Row:
        house = rules.is_changed("melee_kill")
        rolls = (
            marked_number(
                wording.melee_roll(rules, band, effects),
                special=effects.melee,
                house=house or rules.is_changed("dice", band),
            )
            for band in bands
        )
        name = Cell(_row_label("Melee"), who or f"1\u00a0D{rules.die}\u00a0kills\u00a0on", _MELEE_SHADE)
        if brief:
            name = Cell(
                join(_row_label("Melee"), f" {who}" if who else f" 1\u00a0D{rules.die}"), shade=_MELEE_SHADE
            )
        return row(name, *(Cell(roll, shade=_MELEE_SHADE, big=not brief) for roll in rolls))

    rows = [
        row(
            join("" if brief else muted("for "), bold(who), muted(f" {own.might}")),
            *foe_might_ranges(rules, own.might, bands),
        )
        for own, who in others
        if own.might != main.might
    ]
    rows += [
        shooting_row(main.effects, ""),
        *(shooting_row(own.effects, who) for own, who in others if own.effects.dice != main.effects.dice),
    ]
    rows += [
        melee_row(main.effects, ""),
        *(melee_row(own.effects, who) for own, who in others if own.effects.melee != main.effects.melee),
    ]
    heads = (Column(bold(text), grow=1) for text in foe_might_ranges(rules, main.might, bands))
    return Table((Column("Foe’s Might", "left", 0.5, wraps=True), *heads), tuple(rows))


def _row_label(what: str) -> Text:
    return Span(what.upper(), bold=True, tone="accent")


def _success_number(rules: MightRules, situation: str, effects: MightEffects) -> Span:
    """Return the roll that a shooting die needs, marked if a special rule or a house rule changed it."""
    needed = chances.success_face(rules, situation, effects)
    special = needed != chances.success_face(rules, situation)
    return marked_number(
        f"{needed}+", special=special, house=not special and rules.is_changed("success", situation)
    )


def _success_caption(rules: MightRules, effects: MightEffects) -> Text:
    """Return the strip's three lines on what a die needs: in the open, in cover and close."""
    in_open, cover, close = (_success_number(rules, situation, effects) for situation in SITUATIONS)
    near = with_marks(format_inches(rules.close_range), house=rules.is_changed("close", "range"))
    more = with_marks(
        f"+{wording.count_of_dice(rules.close_dice)}", house=rules.is_changed("close", "extra_dice")
    )
    at_sight = ruling_mark.is_ours(rules, "range")
    reach = join(" open, any range", ruling_mark.ours(rules)) if at_sight else " in the open"
    return join(in_open, reach, "\n", cover, " in cover\n", close, f" open in {near}, {more}")


def _exception_lines(rules: MightRules, unit: Unit, main: Figure) -> Iterator[Paragraph]:
    """Yield a paragraph for each line whose weapons, move or roll in cover differ from the main line's."""
    usual = profile_of(rules, main)
    for line in unit.figures:
        own, found = profile_of(rules, line), list[Text]()
        if line.weapons != main.weapons:
            found.append(_weapon_names(line) or "no weapons")
        if own.move != usual.move:
            found.append(join("move ", marked_number(format_inches(own.move), special=own.effects.move)))
        if own.effects.flies != usual.effects.flies:
            found.append(marked_number("flies", special=True) if own.effects.flies else "does not fly")
        if own.effects.ignores_cover != usual.effects.ignores_cover:
            found.append(join("cover ", _success_number(rules, "cover", own.effects)))
        if found:
            yield Paragraph(join(bold(f"{line.name}: "), join_with(found, " · "), "."))


@cached_by_rules
def _results_note(rules: MightRules, wounds: int) -> Paragraph:
    """Return the foot's note on what successes do, for a figure that this many wounds kill."""
    results = ", ".join(
        f"**{rules.mark_if_changed(wording.successes_for(rules, result), 'results', result)}** {result}"
        for result in rules.results
    )
    lethal = marked_number(
        str(wounds),
        special=wounds != rules.wounds_to_kill,
        house=wounds == rules.wounds_to_kill and rules.is_changed("markers", "wounds_to_kill"),
    )
    pins = rules.mark_if_changed(rules.pins_per_wound, "markers", "pins_per_wound")
    make = "pins wound" if rules.pins_per_wound > 1 else "pin wounds"
    pin_rule_is_ours = rules.values["suggestions"].get("activation") == OUR_WORDING
    text = join(
        prose(f"Successes: {results}. **{pins}** {make}; "),
        lethal,
        "\u00a0wounds kill." if wounds > 1 else "\u00a0wound kills.",
        join(" Pinned: miss an activation.", ruling_mark.ours(rules)) if pin_rule_is_ours else "",
    )
    return Paragraph(text, small=True)
