"""The pieces that list an army: its army list, the tracker, and its matchups."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from kitgen.core.document.blocks import (
    Band,
    Block,
    Column,
    Columns,
    Heading,
    Room,
    Row,
    Sheet,
    Table,
    row,
)
from kitgen.core.document.text import SPECIAL_MARK, Die, Text, bold, join, muted
from kitgen.core.numbers import format_inches
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.points.prices import prices
from kitgen.editions.might.profile import might_of, profile_of
from kitgen.editions.might.rules.model import MightRules
from kitgen.editions.shared import common_sheets, phase_text, rule_text, ruling_mark

_ROOMY_UNITS = 15
_TURNS_SIDE_BY_SIDE = 8


def army_list(rules: MightRules, roster: Roster) -> Sheet:
    """Return the sheet that lists an army's units, with the tables for shooting."""

    def stat_cells(figure: Figure) -> tuple[Text, ...]:
        ranges = (
            wording.might_range(rules, might_of(figure), band) or muted("—")
            for band in wording.BANDS_BEST_FIRST
        )
        weapons = common_sheets.armament(figure) if figure.weapons else ""
        profile = profile_of(rules, figure)
        move = (
            rule_text.special_span(format_inches(profile.move))
            if profile.effects.move
            else format_inches(profile.move)
        )
        return bold(str(profile.might)), move, *ranges, weapons

    caveat = ", before special rules" if common_sheets.special_rules_in(roster) else ""
    bands = (
        Column(
            wording.count_of_dice(chances.shooting_dice(rules, band)),
            grow=0.3,
            group=f"Shooting at a foe of Might{caveat}",
            even=True,
        )
        for band in wording.BANDS_BEST_FIRST
    )
    columns = (
        Column("Might", grow=0.3),
        Column("Move", grow=0.3),
        *bands,
        Column("Weapons (names only)", "left", 2, wraps=True),
    )
    shooting = (Heading("Shooting"), wording.success_table(rules))
    more = (
        Columns(shooting, (Heading("Pins and wounds"), wording.results_table(rules)), 0.42),
        *dice_to_bring(rules, [roster]),
    )
    return common_sheets.army_sheet(
        rules, prices(rules), roster, common_sheets.army_table(roster, columns, stat_cells), more
    )


def force_table(roster: Roster) -> Table:
    """Return an army in brief: each line's name, number of figures and Might."""
    rows = (
        row(common_sheets.force_name(unit, figure), str(figure.count), bold(str(might_of(figure))))
        for unit in roster.units
        for figure in unit.figures
    )
    return Table((Column("Unit", "left", 1, wraps=True), Column("Figs"), Column("Might")), tuple(rows))


def dice_to_bring(rules: MightRules, rosters: Sequence[Roster]) -> tuple[Block, ...]:
    """Return the section on which dice these armies need, and how many."""
    extra = max(
        0, *(profile_of(rules, f).effects.dice for r in rosters for unit in r.units for f in unit.figures)
    )
    needs = {rules.roll_off: len(rosters)} | {
        rules.die: max(len(rosters), max(rules.dice.values()) + rules.close_dice + extra)
    }
    uses: dict[int, list[str]] = {sides: [] for sides in needs}
    uses[rules.die] += ["shooting", "melee"]
    uses[rules.roll_off].append("roll-off")
    return common_sheets.dice_row(needs, uses, "Enough for the largest single attack.")


def turn_tracker(rules: MightRules, rosters: Sequence[Roster], turns: int, log: Sequence[Block]) -> Sheet:
    """Return the sheet for ticking off each unit's activation, for one army or two, over any casualty log."""

    def unit_label(name: str, unit: Unit) -> Text:
        mights = "/".join(map(str, dict.fromkeys(map(might_of, unit.figures))))
        specials = "".join(f" {SPECIAL_MARK}{rule}" for rule in unit.all_special_rules if rules.effects[rule])
        return join(bold(name), f"\u00a0×{unit.count}", muted(f"  Might\u00a0{mights}"), specials)

    boxes: tuple[Text, ...] = ("",) * turns
    rolling = join(bold("Roll-off. "), "Roll a ", Die(rules.roll_off), ". Higher goes first.")
    sides = [
        [common_sheets.army_cell(unit_label(*fielded), roster, rosters) for fielded in roster.fielded()]
        for roster in rosters
    ]
    height = 1.5 if max(map(len, sides)) <= _ROOMY_UNITS else 0
    activations: list[Row | Band] = [
        Band(bold("Activate"), "One unit each in turn, in any order. Tick it when it has acted.")
    ]
    activations += [
        row(*(cell for unit in pair for cell in (unit or "", *boxes)), height=height)
        for pair in zip_longest(*sides)
    ]
    rows: list[Row | Band] = []
    for phase in rules.order_of_play:
        if phase.name == "activation":
            rows += activations
        else:
            added = join(phase_text.phase_name(rules, phase), "  ", phase_text.reminder(phase))
            rows.append(row(*(added if phase.text else rolling, *boxes) * len(rosters), height=1.6))
    columns = (
        column
        for army in common_sheets.army_columns(rosters, "Who acts")
        for column in (army, *common_sheets.turn_columns(turns))
    )
    tables = [Table(tuple(columns), tuple(rows))]
    if len(rosters) > 1 and (turns > _TURNS_SIDE_BY_SIDE or sum(map(len, sides)) <= _ROOMY_UNITS):
        tables = [_one_army_table(tables[0], side * (turns + 1), turns + 1) for side in range(len(rosters))]
    blocks: list[Block] = [
        common_sheets.turn_track(turns),
        Heading("Each turn", aside=ruling_mark.unless_standalone(rules, "Our suggested order of play")),
        *rule_text.suggestion_paragraphs(rules, ("activation",)),
        *tables,
    ]
    if log:
        blocks += [Heading("Casualty log"), *log]
    return common_sheets.tracker_sheet(rules, rosters, (*blocks, Room()))


def _one_army_table(table: Table, start: int, count: int) -> Table:
    """Cut one army's `count` columns out of a table for two, and drop the rows that are left empty."""
    rows = (replace(r, cells=r.cells[start : start + count]) if isinstance(r, Row) else r for r in table.rows)
    filled = (r for r in rows if not isinstance(r, Row) or r.cells[0].text)
    return Table(table.columns[start : start + count], tuple(filled))
