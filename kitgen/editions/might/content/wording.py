"""Phrases and small tables that several pieces share, worded from the rules in force."""

from fractions import Fraction

from kitgen.core.document.blocks import Block, Cell, Column, Paragraph, Table, row
from kitgen.core.document.text import Text, bold, join, muted, prose
from kitgen.core.numbers import format_inches, format_tenths
from kitgen.core.roster import Figure
from kitgen.core.words import capitalise_first, count_with_noun
from kitgen.editions.might import chances
from kitgen.editions.might.profile import profile_of
from kitgen.editions.might.rules.effects import NO_EFFECTS, MightEffects
from kitgen.editions.might.rules.model import BANDS, FRESH, SITUATIONS, MightRules, State
from kitgen.editions.shared import phase_text, ruling_mark
from kitgen.editions.shared.rule_text import chance_cell

BANDS_BEST_FIRST = BANDS[::-1]
WEAPONS_ARE_NAMES = "**Weapons are only names:** Might stands for them all, so even a swordsman shoots."
_ORDINALS = {1: "Any", 2: "A second", 3: "A third"}


def added_phases(rules: MightRules) -> tuple[list[Block], list[Block]]:
    """Return the blocks of the club's phases that come before the units act, and of those that come after."""
    before, after = list[Block](), list[Block]()
    blocks, when = before, "Each turn, before the roll-off"
    for phase in rules.order_of_play:
        if phase.text:
            blocks += phase_text.phase_blocks(rules, phase, aside=when)
        elif phase.name == "roll_off":
            when = "Each turn, after the roll-off and before any unit acts"
        else:
            blocks, when = after, "Each turn, once every unit has acted"
    return before, after


def band_name(rules: MightRules, band: str) -> str:
    """Return a band's name as it is printed, such as "Half or less"."""
    half, double = ("Half", "Double") if rules.ratio == 2 else (f"1/{rules.ratio}", f"{rules.ratio} times")
    return {"half_or_less": f"{half} or less", "double_or_more": f"{double} or more"}.get(
        band, capitalise_first(band)
    )


def situation_name(rules: MightRules, situation: str) -> str:
    """Return where a target is, as it is printed, such as "In cover"."""
    return {
        "open": "In the open",
        "cover": "In cover",
        "close": f"Close: open, within {format_inches(rules.close_range)}",
    }[situation]


def state_name(state: State | None) -> str:
    """Return a state's name as it is printed, such as "Wounded and pinned". None is "Killed"."""
    return (
        "Killed" if state is None else capitalise_first(state.name.replace("_p", " and p").replace("_", " "))
    )


def count_of_dice(count: int) -> str:
    """Return "1 die", "2 dice" and so on."""
    return count_with_noun(count, "die", "dice")


def melee_roll(rules: MightRules, band: str, own: MightEffects = NO_EFFECTS) -> str:
    """Return the roll that kills in melee, such as "4+", or else "any" or "never"."""
    needed = chances.melee_throw(rules, band, own).needed
    return "never" if needed > rules.die else "any" if needed <= 1 else f"{needed}+"


def might_range(rules: MightRules, might: int, band: str) -> str:
    """Return the Mights of the targets in a band, such as "7–11", or "" if there are none.

    The last band is like "22 up", since "22+" would read as a roll.
    """
    least, most = chances.target_mights(rules, might)[band]
    if most is None:
        return f"{least}\u00a0up"
    return "" if most < least else str(least) if most == least else f"{least}–{most}"


def box_labels(rules: MightRules, figure: Figure) -> tuple[str, ...]:
    """Return the labels of one figure's tick boxes: P for each pin, W for each wound, and D for dead."""
    return (
        ("P",) * (rules.pins_per_wound - 1) + ("W",) * (profile_of(rules, figure).wounds(rules) - 1) + ("D",)
    )


def markers_rule(rules: MightRules) -> str:
    """Return the sentences on how pins and wounds add up, for `prose`."""
    pin = rules.mark_if_changed(_ORDINALS[rules.pins_per_wound], "markers", "pins_per_wound")
    wound = rules.mark_if_changed(_ORDINALS[rules.wounds_to_kill], "markers", "wounds_to_kill")
    return f"{pin} pin is a wound. {wound} wound kills."


def results_introduction(rules: MightRules) -> Paragraph:
    """Return the paragraph that stands over `results_table`."""
    table = join(" The table shows how markers add up.", ruling_mark.ruling(rules, "injuries"))
    return Paragraph(join(prose(markers_rule(rules)), table), leads=True)


def bands_table(rules: MightRules) -> Table:
    """Return the table of each band's dice to shoot and its roll in melee."""

    def cells(band: str) -> tuple[Text | Cell, ...]:
        changed = any(rules.is_changed(*path) for path in (("dice", band), ("melee_kill",), ("die",)))
        name = band_name(rules, band)
        return (
            prose(rules.mark_if_changed(name, "ratio") if "or" in name.split() else name),
            muted(might_range(rules, 12, band)),
            Cell(
                prose(f"**{rules.mark_if_changed(chances.shooting_dice(rules, band), 'dice', band)}**"),
                big=True,
            ),
            Cell(
                prose(f"[[{melee_roll(rules, band)}]]" if changed else f"**{melee_roll(rules, band)}**"),
                big=True,
            ),
        )

    columns = (
        Column("Your Might, against\nthe target’s", "left", 1, wraps=True),
        Column("If yours is 12,\nit is", grow=1),
        Column("Dice to\nshoot", grow=1),
        Column("Melee: one\ndie kills on", grow=1),
    )
    return Table(columns, tuple(row(*cells(band)) for band in BANDS_BEST_FIRST))


def success_table(rules: MightRules) -> Table:
    """Return the table of what a shooting die needs, by where the target is."""

    def cells(situation: str) -> tuple[Text | Cell, ...]:
        name, close = situation_name(rules, situation), situation == "close"
        needed = rules.mark_if_changed(f"{chances.success_face(rules, situation)}+", "success", situation)
        extra = (
            rules.mark_if_changed(f"+{count_of_dice(rules.close_dice)}", "close", "extra_dice")
            if close
            else ""
        )
        return (
            prose(rules.mark_if_changed(name, "close", "range") if close else name),
            Cell(prose(f"**{needed}**"), big=True),
            prose(extra),
        )

    columns = (
        Column("The target is", "left", 1, wraps=True),
        Column("Success", grow=0.5),
        Column("Also", grow=0.5),
    )
    return Table(columns, tuple(row(*cells(situation)) for situation in SITUATIONS))


def successes_for(rules: MightRules, result: str) -> str:
    """Return how many successes give a pin, a wound or a kill, such as "2" or "3+"."""
    least = rules.results[result]
    if result == "kill":
        return f"{least}+"
    most = rules.results["wound" if result == "pin" else "kill"] - 1
    return str(least) if least == most else f"{least}–{most}"


def results_table(rules: MightRules) -> Table:
    """Return the table of what each number of successes does to a figure in each state."""
    heads = (
        Column(
            prose(f"**{rules.mark_if_changed(successes_for(rules, result), 'results', result)}**: {result}"),
            "left",
            1,
            True,
            "Successes",
        )
        for result in rules.results
    )

    def cell(state: State, result: str) -> Text:
        after = chances.state_after(rules, state, rules.results[result])
        if after is None or after == state:
            return muted("No change") if after else bold("Killed")
        return join(state_name(after), muted(", no pin") if state.pins and not after.pins else "")

    rows = (
        row(bold(state_name(state)), *(cell(state, result) for result in rules.results))
        for state in rules.states
    )
    return Table((Column("It was", "left", 1, wraps=True), *heads), tuple(rows))


def attacks_cell(mean: Fraction | None) -> Cell:
    """Return a cell with the mean number of attacks that kill, shaded darker the fewer they are."""
    return Cell("never", shade=0) if mean is None else Cell(format_tenths(mean), shade=float(1 / mean))


def kills_table(rules: MightRules) -> Table:
    """Return the table of the chance that one attack kills a fresh figure, by the dice rolled."""
    columns = (
        Column(bold(count_of_dice(chances.shooting_dice(rules, band))), grow=1, even=True)
        for band in BANDS_BEST_FIRST
    )
    rows = [
        row(
            situation_name(rules, s),
            *(chance_cell(chances.shot_spread(rules, band, s, FRESH)[None]) for band in BANDS_BEST_FIRST),
        )
        for s in SITUATIONS
    ]
    melee = row(
        "In melee", *(chance_cell(chances.melee_throw(rules, band).chance) for band in BANDS_BEST_FIRST)
    )
    return Table((Column("", "left"), *columns), (*rows, melee))
