"""What each unit of one army needs against each unit of another."""

from collections.abc import Callable, Sequence

from kitgen.core.document.blocks import (
    Block,
    Cell,
    Column,
    Heading,
    NewPage,
    Paragraph,
    Table,
    row,
)
from kitgen.core.document.text import SPECIAL_MARK, Text, join, join_with, muted, prose
from kitgen.core.numbers import format_chance, format_inches
from kitgen.core.problems import Problem, quoted
from kitgen.core.roster import Figure, Roster
from kitgen.core.words import count_with_noun
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.profile import Profile, might_of, profile_of
from kitgen.editions.might.rules.model import FRESH, SITUATIONS, MightRules
from kitgen.editions.shared import common_sheets, rule_text, ruling_mark

_ROWS_ON_ONE_SIDE = 3


def matchups(rules: MightRules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    """Return the tables of what the attacker's figures roll against the defender's, and their chances."""

    def alike_in(roster: Roster, *effects: str) -> list[tuple[Profile, Text]]:
        """Group an army's figures by Might and by these effects, weakest first."""

        def key(figure: Figure) -> list[tuple[Profile, str]]:
            return [
                (Profile(might_of(figure), effects=profile_of(rules, figure).effects.keep_only(*effects)), "")
            ]

        return sorted(common_sheets.group_alike(roster, key).items(), key=lambda found: found[0].might)

    firers = alike_in(attacker, "dice", "ignores_cover", "melee", "reroll hits", "reroll melee")
    targets = alike_in(defender, "foe_dice", "wounds")

    def rolls_cell(own: Profile, foe: Profile) -> Cell:
        band = chances.band_of(rules, own.might, foe.might)
        dice = chances.shooting_dice(rules, band, own.effects, foe.effects)
        shooting = rule_text.special_span(
            wording.count_of_dice(dice), marked=dice != chances.shooting_dice(rules, band)
        )
        roll = wording.melee_roll(rules, band, own.effects) + (SPECIAL_MARK if own.effects.melee else "")
        kills = format_chance(chances.melee_throw(rules, band, own.effects).chance)
        return Cell(
            join("shoot ", shooting),
            f"melee {roll} ({kills})",
            min(1, dice / (max(rules.dice.values()) + 1)),
        )

    columns = [
        common_sheets.target_column(names, muted(_profile_caption(rules, foe))) for foe, names in targets
    ]

    def shots_cell(own: Profile, foe: Profile) -> Cell:
        band = chances.band_of(rules, own.might, foe.might)
        cells = [
            wording.attacks_cell(
                chances.expected_attacks(rules, band, situation, FRESH, own.effects, foe.effects)
            )
            for situation in SITUATIONS
        ]
        return Cell(join_with((cell.text for cell in cells), "\n"), shade=cells[0].shade)

    def table(entry: Callable[[Profile, Profile], Cell], labels: Sequence[Text] = ()) -> Table:
        """Return a table of `entry` for each pair. `labels` is a column that names each cell's lines."""
        rows = (
            row(Cell(names, _profile_caption(rules, own)), *labels, *(entry(own, foe) for foe, _ in targets))
            for own, names in firers
        )
        heads = (Column("Attacker", "left", 1.2, wraps=True), *(Column("Foe is", "left") for _ in labels))
        return Table((*heads, *columns), tuple(rows), repeated=len(heads))

    injuries = join(
        prose(wording.markers_rule(rules)),
        " The table shows how markers add up.",
        ruling_mark.ruling(rules, "injuries"),
    )
    needed = {situation: chances.success_face(rules, situation) for situation in SITUATIONS}
    how = (
        f"To shoot, roll the dice shown. A success is {needed['open']}+ in the "
        f"open and {needed['cover']}+ in cover; within {format_inches(rules.close_range)} in the open it is "
        f"{needed['close']}+, with {wording.count_of_dice(rules.close_dice)} more. "
        f"In melee, roll just one D{rules.die}: the chance that it kills is in brackets."
    )
    return (
        common_sheets.matchup_heading(attacker, "attacks", defender),
        Paragraph(how, leads=True),
        table(rolls_cell),
        *common_sheets.warning_paragraphs(unkillable_warnings(rules, attacker, defender)),
        Heading("Pins and wounds", aside=ruling_mark.key_for(injuries)),
        Paragraph(injuries, leads=True),
        wording.results_table(rules),
        *([NewPage()] if len(firers) > _ROWS_ON_ONE_SIDE else []),
        Heading("Shots to kill", aside="Fewer is better."),
        Paragraph(
            "How many figures must shoot at a fresh foe to kill it, on average, as pins and wounds add up.",
            leads=True,
        ),
        table(shots_cell, [muted("in the open\nin cover\nclose")]),
        *rule_text.odds_caveat(rules, common_sheets.special_rules_in(attacker, defender)),
    )


def _profile_caption(rules: MightRules, profile: Profile) -> str:
    """Return a figure's Might, and whatever its special rules do that no cell shows."""
    effects = profile.effects
    found = (
        f"cover {chances.success_face(rules, 'cover', effects)}+" if effects.ignores_cover else "",
        "re-rolls misses" if "hits" in effects.rerolls else "",
        "re-rolls melee" if "melee" in effects.rerolls else "",
        f"{count_with_noun(effects.wounds, 'wound')} to kill" if effects.wounds else "",
    )
    return ", ".join((f"Might {profile.might}", *(words + SPECIAL_MARK for words in found if words)))


def unkillable_warnings(rules: MightRules, attacker: Roster, defender: Roster) -> list[Problem]:
    """Warn of units that the attacker cannot kill by shooting. Only house rules can bring that about."""
    mights = {might_of(figure) for unit in attacker.units for figure in unit.figures}

    def in_danger(target: int) -> bool:
        bands = {chances.band_of(rules, might, target) for might in mights}
        return any(chances.expected_attacks(rules, band, s, FRESH) for band in bands for s in SITUATIONS)

    cause = "{} cannot kill {} by shooting"
    return [
        Problem(unit.place, cause.format(attacker.name, quoted(unit.name)), "Try melee.", "warning")
        for unit in defender.units
        if not all(in_danger(might_of(figure)) for figure in unit.figures)
    ]
