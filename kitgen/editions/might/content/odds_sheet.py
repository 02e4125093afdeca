"""The odds tables for every band, situation and prior state."""

from kitgen.core.document.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Heading,
    Paragraph,
    Row,
    Sheet,
    Table,
    row,
)
from kitgen.core.document.text import Text, bold, join, muted
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.rules.model import SITUATIONS, MightRules, State
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import under_rules
from kitgen.editions.shared.rule_text import chance_cell

_BAND_COLUMN = Column("Your Might", "left")


def odds_sheet(rules: MightRules) -> Sheet:
    """Return the sheet with the chances of shooting, the attacks needed to kill, and the chances of melee."""
    blocks = (
        *_shooting_section(rules),
        *_attacks_to_kill_section(rules),
        *_melee_section(rules),
        *rule_text.odds_caveat(rules),
    )
    return under_rules(rules, Sheet("", "Exact odds", "", blocks, pages=2))


def _dice_and_band(rules: MightRules, band: str) -> Text:
    return join(
        bold(wording.count_of_dice(chances.shooting_dice(rules, band))),
        " ",
        muted(wording.band_name(rules, band)),
    )


def _state_initials(state: State | None) -> str:
    """Return a state as a short heading, such as W+P."""
    return "Dead" if state is None else "+".join("W" * state.wounds + "P" * state.pins) or "Fresh"


def _shooting_section(rules: MightRules) -> tuple[Block, ...]:
    afters = [*rules.states, None]
    columns = (
        Column(
            bold(_state_initials(after)), grow=1, group=wording.situation_name(rules, situation), even=True
        )
        for situation in SITUATIONS
        for after in afters
    )
    rows: list[Row | Band] = []
    for before in rules.states:
        rows.append(Band(bold(f"Target was {wording.state_name(before).lower()}")))
        for band in wording.BANDS_BEST_FIRST:
            spreads = [chances.shot_spread(rules, band, situation, before) for situation in SITUATIONS]
            rows.append(
                row(
                    _dice_and_band(rules, band),
                    *(chance_cell(spread[after]) for spread in spreads for after in afters),
                )
            )
    how = (
        "The chance of each state after one attack: P is pinned and W wounded. Find the target’s state "
        "before, then your dice."
    )
    return (
        Heading("Shooting", aside="Close includes its extra dice. A dash is impossible."),
        Paragraph(how, leads=True),
        Table((_BAND_COLUMN, *columns), tuple(rows)),
    )


def _attacks_to_kill_section(rules: MightRules) -> tuple[Block, ...]:
    def cell(band: str, situation: str, before: State) -> Cell:
        return wording.attacks_cell(chances.expected_attacks(rules, band, situation, before))

    columns = (
        Column(
            bold(_state_initials(before)), grow=1, group=wording.situation_name(rules, situation), even=True
        )
        for situation in SITUATIONS
        for before in rules.states
    )
    rows = (
        row(
            _dice_and_band(rules, band),
            *(cell(band, situation, before) for situation in SITUATIONS for before in rules.states),
        )
        for band in wording.BANDS_BEST_FIRST
    )
    how = (
        "How many attacks it takes on average, by the target’s state at the start, if it removes no pin "
        "meanwhile."
    )
    return (
        Heading("Attacks to kill"),
        Paragraph(how, leads=True),
        Table((_BAND_COLUMN, *columns), tuple(rows)),
    )


def _melee_section(rules: MightRules) -> tuple[Block, ...]:
    bands = wording.BANDS_BEST_FIRST
    columns = (Column(bold(wording.band_name(rules, band)), grow=1, even=True) for band in bands)
    rows = (
        row("Roll needed", *(bold(wording.melee_roll(rules, band)) for band in bands)),
        row("Kills", *(chance_cell(chances.melee_throw(rules, band).chance) for band in bands)),
    )
    how = (
        "The chance that one melee attack kills, by your Might against the target’s. Markers make no "
        "difference."
    )
    return Heading("Melee"), Paragraph(how, leads=True), Table((_BAND_COLUMN, *columns), rows)
