"""The standings, the forecast, and each army as it stands with its units' records."""

import re
from collections.abc import Iterator

from kitgen.core.document.blocks import Block, Cell, Column, Columns, Heading, Paragraph, Row, Table, row
from kitgen.core.document.text import Badge, Text, bold, join, join_with, muted
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.forces import ArmyState, UnitState
from kitgen.core.play.campaign.replay import Standing, War
from kitgen.core.words import capitalise_first, count_with_noun
from kitgen.jobs.campaign.forecast import Forecast
from kitgen.jobs.campaign.summary import (
    experience_in_words,
    rank_in_words,
    ranked,
    service_in_words,
    spending_in_words,
    strength_in_words,
)
from kitgen.jobs.render.campaign_sheet import badge_and_side, stage_tags, tag_and_name

_GAMES_IN_A_RECORD = 6
_BEFORE_A_NUMBER = re.compile(r"(?<=[a-z]) (?=\d)")


def standings_blocks(war: War) -> tuple[Block, ...]:
    """Return the standings, and then each army."""
    spending = spending_in_words(war)
    return (
        Heading("Standings", aside=f"After {count_with_noun(len(war.games), 'game')}" if war.games else ""),
        Table(_STANDINGS_COLUMNS, tuple(_standings_rows(war))),
        *((Paragraph(spending),) if spending else ()),
        *(block for army in war.armies for block in _army_blocks(war, army)),
    )


_STANDINGS_COLUMNS = (
    Column("Side", "left", 3, wraps=True),
    *(Column(head, grow=0.3, even=True) for head in ("Won", "Drawn", "Lost")),
    Column("Figures", grow=1),
    Column("Worth in points", grow=1),
)


def _standings_rows(war: War) -> Iterator[Row]:
    def cells(name: Text, standing: Standing, armies: list[ArmyState]) -> tuple[Cell, ...]:
        full = sum(sum(unit.full) for army in armies for unit in army.units if unit.has_joined)
        figures = strength_in_words(sum(army.figures for army in armies), full)
        points = format_number(round(sum(army.points for army in armies), 2))
        return row(name, *map(str, standing), *((figures, points) if armies else ("", ""))).cells

    for side in ranked(war):
        own = war.armies_of(side)
        yield Row(cells(join(Badge(side.faction), " ", bold(side.faction.name)), war.standing(side), own))
        if len(own) > 1:
            for army in own:
                name = join(Badge(army.roster.faction), f" {army.name}")
                yield Row(cells(name, war.standing(side, army), [army]), nested=True)


def _army_blocks(war: War, army: ArmyState) -> tuple[Block, ...]:
    has_experience = war.rules.experience is not None
    columns = (
        Column("Unit", "left", wraps=True, wants=12.5),
        Column("Figures", wants=4.5),
        Column("Rank", "left", wraps=True, wants=7.5),
        *([Column("Experience")] if has_experience else []),
        Column("Points", wants=4),
        Column("Battles", wants=4.5),
        Column("Record, by game", "left", 1, wraps=True),
    )

    def unit_row(unit: UnitState) -> Row:
        rank = capitalise_first(rank_in_words(army, unit))
        return row(
            bold(unit.name) if unit.figures else muted(unit.name),
            Cell(strength_in_words(unit.figures, sum(unit.full)), _squad_in_words(unit)),
            bold(rank) if unit.promotions else rank,
            *([experience_in_words(war, army, unit)] if has_experience else []),
            format_number(army.points_now(unit)) if unit.figures else "—",
            str(sum(service.fought for service in unit.record)),
            _record(unit, len(war.games)),
        )

    points = f"{format_number(army.points)} points, from {format_number(army.worth)} at the start"
    return (
        Heading(join(Badge(army.roster.faction), f" {army.name}"), aside=points if war.games else ""),
        Table(columns, tuple(unit_row(unit) for unit in army.units if unit.has_joined)),
    )


def _record(unit: UnitState, last_game: int) -> Text:
    """Return a unit's latest games in which something befell it. The last game has kitgen's rolls."""
    told = [(one.game, service_in_words(one, with_dice=one.game == last_game)) for one in unit.record]
    events = [
        join(bold(f"{game}:"), _BEFORE_A_NUMBER.sub("\u00a0", f"\u00a0{words}."))
        for game, words in told
        if words
    ]
    earlier = [muted("…")] if len(events) > _GAMES_IN_A_RECORD else []
    return join_with([*earlier, *events[-_GAMES_IN_A_RECORD:]], " ")


def _squad_in_words(unit: UnitState) -> str:
    """Name the kinds of figure that a living squad has lost altogether."""
    gone = [line.name for line, left in zip(unit.listed.figures, unit.left, strict=True) if not left]
    return f"no {', '.join(gone)}" if gone and unit.figures and len(", ".join(gone)) <= 20 else ""


def games_in_words(war: War) -> list[str]:
    """Say of each game which armies fought, and how many figures fell."""

    def fallen(army: ArmyState, game: int) -> str:
        lost = sum(one.lost for unit in army.units for one in unit.record if one.game == game)
        return f"{army.name} lost\u00a0{lost or 'none'}."

    return [
        " ".join(fallen(war.armies[at], number) for at in game.armies)
        for number, game in enumerate(war.games, 1)
    ]


def forecast_blocks(forecast: Forecast) -> tuple[Block, ...]:
    """Return the chances of each ending and each open battle, and what they leave out."""
    campaign, tags = forecast.campaign, stage_tags(forecast.campaign)
    first, second = campaign.sides
    battles = Table(
        (
            Column("Open battle", "left", 2, wraps=True),
            *(
                Column(head, grow=0.3, wraps=True)
                for head in (badge_and_side(first), "Draw", badge_and_side(second))
            ),
        ),
        tuple(
            row(tag_and_name(name, tags), *forecast.outcomes_in_words(name))
            for name in tags
            if name in forecast.battles
        ),
    )
    chances = forecast.endings_in_words()
    endings = [
        row(tag_and_name(name, tags), Cell(bold(chances[name]), shade=forecast.endings[name]))
        for name in tags
        if name in chances
    ]
    if forecast.endless:
        endings.append(row("The war never ends", forecast.endless_in_words))
    return (
        Heading("Forecast", aside="The chart gives each branch’s chance, once any draws have been refought."),
        Columns(
            (battles,),
            (
                Table((Column("Ending", "left", 1, wraps=True), Column("Chance")), tuple(endings)),
                Paragraph(" ".join(forecast.caveats), small=True),
            ),
            0.58,
        ),
    )
