"""The casualty log of a campaign's battle, which asks for just what its result needs."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.core.document.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Heading,
    NewPage,
    Paragraph,
    Room,
    Row,
    Sheet,
    Table,
    row,
)
from kitgen.core.document.text import Badge, Text, Ticks, bold, join, join_with, muted
from kitgen.core.edition import Edition
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.chart import Side
from kitgen.core.play.campaign.forces import ArmyState, UnitState
from kitgen.core.play.campaign.replay import War
from kitgen.editions.shared.common_sheets import line_name, under_rules
from kitgen.jobs.campaign.fielding import Engagement, Force
from kitgen.jobs.campaign.pages.rules import after_battle_blocks, recovery_in_words
from kitgen.jobs.render.battle_sheets import CLOSE_ON_POINTS, Battle

_ROW_HEIGHT = 1.25
_LINES_ON_A_PAGE = 22
_OVERLEAF = "Reinforcements are on the next page."


def campaign_log(war: War, rules: Edition, engagement: Engagement, battle: Battle) -> Sheet:
    """Return the losses and the winner, and on the back what follows by the campaign's `rules`."""
    first, second = (_losses(war, force, battle) for force in engagement.forces)
    lines = sum(len(unit.figures) for roster in engagement.rosters for unit in roster.units)
    winners: tuple[Text, ...] = (
        *(join(Badge(one.faction), " ", bold(one.name)) for one in battle.rosters),
        bold("A draw"),
    )
    attacker = engagement.scenario.attacker_index(engagement.rosters)
    may_buy = war.rules.reinforcement is not None
    blocks = (
        *first,
        *([NewPage()] if lines > _LINES_ON_A_PAGE else []),
        *second,
        Heading("Winner", aside="" if attacker is None else f"{battle.rosters[attacker].name} attacks"),
        *battle.victory(),
        *([Paragraph(CLOSE_ON_POINTS, small=True)] if battle.on_points else []),
        Paragraph(join_with((join(Ticks(1), " ", winner) for winner in winners), "    "), spread=True),
        *((Heading("Lost figures", aside=_OVERLEAF), Paragraph(recovery_in_words(rules))) if may_buy else ()),
        *([NewPage()] if may_buy else []),
        *after_battle_blocks(rules),
        *(block for force in engagement.forces if may_buy for block in _reinforcements(war, force)),
        Room(),
    )
    pages = 1 + sum(isinstance(block, NewPage) for block in blocks)
    kicker = f"Casualty log and result of game {len(war.games) + 1}"
    return under_rules(battle.edition.rules, Sheet(kicker, battle.title, "", blocks, pages=pages))


def _losses(war: War, force: Force, battle: Battle) -> tuple[Block, ...]:
    """Return a force's usual log, with a row for each kind of figure and boxes for what the result needs."""
    content, roster = battle.edition.content(), force.roster
    by_line, in_points = content.casualty_log(roster, on_points=True)
    assert isinstance(by_line, Table)
    units, *others = by_line.columns if battle.on_points else by_line.columns[:2]
    kept = (replace(units, wants=15), *others)
    heads = ["Figures lost" if battle.on_points else "Lost"]
    heads += ["Recovered"] if war.rules.roll_to_recover(won=False) else []
    columns = (*kept, *(Column(head, boxed=True, even=True) for head in heads))
    rows = [
        row(*one.cells[: len(kept)], *[""] * len(heads), height=_ROW_HEIGHT)
        for one in (by_line.rows if battle.on_points else by_line.rows[:-1])
        if isinstance(one, Row)
    ]
    shares: tuple[Block, ...] = (in_points,) if battle.on_points else content.casualty_log(roster)[1:]
    needs_shares = not battle.scenario or battle.scenario.win_by != "breakthrough"
    return (
        Heading(join(Badge(roster.faction), f" {roster.name}"), aside=_resting_in_words(force)),
        Table(columns, tuple(rows)),
        *(shares if needs_shares else ()),
    )


def _resting_in_words(force: Force) -> str:
    resting = force.army.figures - force.roster.figure_count
    return f"Fields {force.roster.figure_count} of its {force.army.figures} figures" if resting else ""


def _reinforcements(war: War, force: Force) -> tuple[Block, ...]:
    """Return what a side may spend, and the price of each figure that it may then be short of."""
    side = force.army.side
    rows: list[Row | Band] = list(_price_rows(force.army, force.units))
    rows.append(row(muted("A new unit:"), "", "", "", height=_ROW_HEIGHT))
    for army in war.armies_of(side):
        if army is not force.army and (others := list(_price_rows(army, ()))):
            rows += [Band(bold(army.name), "From the same points"), *others]
    columns = (
        Column("Unit", "left", 2, wraps=True),
        Column("Already short", grow=0.3),
        Column("Points each", grow=0.3),
        Column("Bought back", grow=0.3, boxed=True),
    )
    name = join(Badge(force.roster.faction), f" {force.army.name}")
    return Heading(name, aside=_allowance_in_words(war, side)), Table(columns, tuple(rows))


def _allowance_in_words(war: War, side: Side) -> str:
    usual, losers = (war.rules.allowance(war.armies_of(side)[0].worth, lost=lost) for lost in (False, True))
    return f"{side.short} may spend {usual} points" + (f", or {losers} if it lost" if losers != usual else "")


def _price_rows(army: ArmyState, fighting: tuple[UnitState, ...]) -> Iterator[Row]:
    for unit in army.units:
        fights = any(unit is one for one in fighting)
        lines = zip(unit.listed.figures, unit.missing, army.figure_costs(unit), strict=True)
        for line, short, cost in lines:
            if unit.has_joined and (fights or short):
                name: Text = line_name(unit.name, unit.listed, line)
                yield row(name, str(short or ""), format_number(cost), Cell(), height=_ROW_HEIGHT)
