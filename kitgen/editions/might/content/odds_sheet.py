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
from kitgen.core.numbers import tenths
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.rules.model import SITUATIONS, Rules, State
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import GAME
from kitgen.editions.shared.rule_text import shaded

_BAND = Column("Your Might", "left")


def odds_sheet(rules: Rules) -> Sheet:
    blocks = (*_shooting(rules), *_expected(rules), *_melee(rules), *rule_text.odds_caveat(rules))
    return Sheet(GAME, "Exact odds", rules.imprint, blocks, pages=2)


def _band(rules: Rules, band: str) -> Text:
    return join(bold(wording.dice(chances.dice(rules, band))), " ", muted(wording.band_name(rules, band)))


def _short(state: State | None) -> str:
    return "Dead" if state is None else "+".join("W" * state.wounds + "P" * state.pins) or "Fresh"


def _shooting(rules: Rules) -> tuple[Block, ...]:
    afters = [*rules.states, None]
    columns = (
        Column(bold(_short(after)), grow=1, group=wording.situation_name(rules, situation), even=True)
        for situation in SITUATIONS
        for after in afters
    )
    rows: list[Row | Band] = []
    for before in rules.states:
        rows.append(Band(bold(f"Target was {wording.state_name(before).lower()}")))
        for band in wording.BEST_FIRST:
            spreads = [chances.shot(rules, band, situation, before) for situation in SITUATIONS]
            rows.append(
                row(_band(rules, band), *(shaded(spread[after]) for spread in spreads for after in afters))
            )
    how = (
        "The chance of each state after one attack: P is pinned and W wounded. Find the target’s state "
        "before, then your dice."
    )
    return (
        Heading("Shooting", aside="Close includes its extra dice. A dash is impossible."),
        Paragraph(how, leads=True),
        Table((_BAND, *columns), tuple(rows)),
    )


def _expected(rules: Rules) -> tuple[Block, ...]:
    def cell(band: str, situation: str, before: State) -> Cell:
        mean = chances.expected_attacks(rules, band, situation, before)
        return Cell("never", shade=0) if mean is None else Cell(tenths(mean), shade=float(1 / mean))

    columns = (
        Column(bold(_short(before)), grow=1, group=wording.situation_name(rules, situation), even=True)
        for situation in SITUATIONS
        for before in rules.states
    )
    rows = (
        row(
            _band(rules, band),
            *(cell(band, situation, before) for situation in SITUATIONS for before in rules.states),
        )
        for band in wording.BEST_FIRST
    )
    how = (
        "How many attacks it takes on average, by the target’s state at the start, if it removes no pin "
        "meanwhile."
    )
    return (
        Heading("Attacks to kill"),
        Paragraph(how, leads=True),
        Table((_BAND, *columns), tuple(rows)),
    )


def _melee(rules: Rules) -> tuple[Block, ...]:
    bands = wording.BEST_FIRST
    columns = (Column(bold(wording.band_name(rules, band)), grow=1, even=True) for band in bands)
    rows = (
        row("Roll needed", *(bold(wording.melee_roll(rules, band)) for band in bands)),
        row("Kills", *(shaded(chances.melee(rules, band).chance) for band in bands)),
    )
    how = (
        "The chance that one melee attack kills, by your Might against the target’s. Markers make no "
        "difference."
    )
    return Heading("Melee"), Paragraph(how, leads=True), Table((_BAND, *columns), rows)
