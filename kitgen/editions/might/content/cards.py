"""A Might card: the front spares the player every comparison, and the back gives its odds."""

from kitgen.core.document.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Face,
    Paragraph,
    Row,
    Stat,
    StatRow,
    Table,
    row,
)
from kitgen.core.document.text import Span, Ticks, bold, join, muted, prose
from kitgen.core.numbers import inches
from kitgen.core.roster import Figure, Unit
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.profile import might_of, profile_of
from kitgen.editions.might.rules.model import SITUATIONS, Rules, State
from kitgen.editions.shared import common_sheets
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.rule_text import shaded


def front(rules: Rules, unit: Unit) -> Face:
    mights = _mights(unit)
    tables: tuple[Block, ...] = (_bands(rules, mights), *_results(rules))
    if not common_sheets.is_plain(unit):
        return Face("Squad", (_squad(rules, unit.figures), _successes(rules), *tables))
    (figure,) = unit.figures
    weapons = (Paragraph(join(bold("Carries "), common_sheets.armament(figure))),) if figure.weapons else ()
    ticks = Paragraph(Ticks(figure.count, wording.boxes(rules, figure)))
    stats = _stats(rules, mights[0], profile_of(rules, figure).move)
    return Face(f"Might {mights[0]}", (stats, *tables, *weapons), foot=(ticks,))


def _mights(unit: Unit) -> tuple[int, ...]:
    return tuple(dict.fromkeys(map(might_of, unit.figures)))


@cached_by_rules
def _stats(rules: Rules, might: int, move: float) -> StatRow:
    close = f"+{wording.dice(rules.close_dice)}"
    needed = {situation: f"{chances.success(rules, situation)}+" for situation in SITUATIONS}
    return StatRow(
        (
            Stat("Might", str(might), boxed=True),
            Stat("Open", needed["open"], "success"),
            Stat("Cover", needed["cover"], "success"),
            Stat(f"Close {inches(rules.close_range)}", needed["close"], close),
            Stat("Move", inches(move), strong=False),
        )
    )


def _successes(rules: Rules) -> Table:
    heads = ("Success: open", "Cover", f"Close {inches(rules.close_range)}")
    needed = [bold(f"{chances.success(rules, situation)}+") for situation in SITUATIONS]
    close = join(needed[2], f", {wording.dice(rules.close_dice)} more")
    return Table(tuple(Column(head, grow=1) for head in heads), (row(*needed[:2], close),))


def _squad(rules: Rules, figures: tuple[Figure, ...]) -> Table:
    rows = (
        row(
            bold(figure.name),
            Cell(Span(str(might_of(figure)), bold=True, tone="accent"), big=True),
            inches(profile_of(rules, figure).move),
            note=join(
                Ticks(figure.count, wording.boxes(rules, figure)),
                f" {common_sheets.armament(figure)}" if figure.weapons else "",
            ),
        )
        for figure in figures
    )
    return Table(
        (Column("Figures", "left", 1, wraps=True), Column("Might", grow=0.2), Column("Move", "right")),
        tuple(rows),
    )


@cached_by_rules
def _bands(rules: Rules, mights: tuple[int, ...]) -> Table:
    alone = len(mights) == 1
    rows = []
    for band in wording.BEST_FIRST:
        ranges = [wording.might_range(rules, might, band) for might in mights]
        if any(ranges):
            rolls = (
                Cell(bold(wording.dice(chances.dice(rules, band))), big=alone),
                Cell(bold(wording.melee_roll(rules, band)), big=alone),
            )
            targets = [Cell(span or muted("—"), big=alone) for span in ranges]
            rows.append(row(*targets, *rolls) if alone else row(*rolls, *targets))
    if alone:
        heads = (
            Column("Target’s Might", "left", 1),
            Column(f"Shoot D{rules.die}", grow=1),
            Column("Melee kill", "right", 1),
        )
        return Table(heads, tuple(rows))
    by_might = (
        Column(bold(str(might)), grow=1, group="Targets, by your Might", even=True) for might in mights
    )
    return Table((Column(f"Shoot D{rules.die}", "left"), Column("Melee"), *by_might), tuple(rows), repeated=2)


@cached_by_rules
def _results(rules: Rules) -> tuple[Paragraph, ...]:
    results = " · ".join(f"**{wording.successes_for(rules, result)}** {result}" for result in rules.results)
    return Paragraph(prose(f"Successes: {results}")), Paragraph(
        prose(f"{wording.adding_up(rules)} Close: in the open, within {inches(rules.close_range)}."),
        small=True,
    )


def back(rules: Rules, unit: Unit) -> Face:
    return Face("Odds for one attack by one figure", _odds(rules, _mights(unit)))


@cached_by_rules
def _odds(rules: Rules, mights: tuple[int, ...]) -> tuple[Block, ...]:
    alone = len(mights) == 1
    bands = [band for band in wording.BEST_FIRST if any(wording.might_range(rules, m, band) for m in mights)]
    heads = [
        wording.might_range(rules, mights[0], band) if alone else str(chances.dice(rules, band))
        for band in bands
    ]
    group = "Target’s Might" if alone else "Dice rolled: see the front"
    columns = (Column("", "left"), *(Column(bold(head), grow=1, group=group, even=True) for head in heads))
    worst = max(rules.states, key=lambda state: (state.wounds, -state.pins))
    rows: list[Row | Band] = []
    questions = [("Kills", State(), True), ("At least pins", State(), False)]
    for name, before, kills in [*questions, ("Kills", worst, True)] if worst != State() else questions:
        rows.append(Band(join(bold(name), f" a {wording.state_name(before).lower()} figure")))
        for situation in SITUATIONS:
            spreads = (chances.shot(rules, band, situation, before) for band in bands)
            rows.append(
                row(situation.title(), *(shaded(s[None] if kills else 1 - s[before]) for s in spreads))
            )
    rows += [
        Band(join(bold("Kills"), " any figure")),
        row("Melee", *(shaded(chances.melee(rules, b).chance) for b in bands)),
    ]
    return (Table(columns, tuple(rows)),)
