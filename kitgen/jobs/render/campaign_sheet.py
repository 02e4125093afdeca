"""What campaign.pdf says: the flowchart, the list of battles, and the log."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kitgen.core.document.blocks import (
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
from kitgen.core.document.drawings import Exit, Flowchart, Stop
from kitgen.core.document.text import Badge, Text, Ticks, bold, join, muted
from kitgen.core.edition import RulesInForce
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.chart import Campaign, Side, Stage, reachable_from
from kitgen.core.roster import column_letters
from kitgen.core.words import capitalise_first, list_in_words
from kitgen.editions.shared.common_sheets import under_rules

_DRAW = "Draw"
_FEWEST_BLANK_GAMES = 6
_GAMES_ON_A_PAGE = 22
_LETTERS_IN_A_LINE = 110
_MOST_GAMES_NAMED = 4

Tags = Mapping[str, str]
"""Each battle's number and each ending's letter, by name."""


class Extras(NamedTuple):
    """What a campaign's sheet gains from its armies, and from a forecast."""

    standings: tuple[Block, ...] = ()
    rules: tuple[Block, ...] = ()
    scenarios: Mapping[str, str] = {}
    """Each scenario's title, by its battle's name."""
    losses: Sequence[str] = ()
    """Those of each game so far."""
    forecast: tuple[Block, ...] = ()
    branches: Mapping[str, Mapping[Side | None, str]] = {}
    """The chance of each link of each open battle."""
    endings: Mapping[str, str] = {}
    """The chance of each ending."""


_NO_EXTRAS = Extras()


def campaign_sheet(campaign: Campaign, rules: RulesInForce, extras: Extras = _NO_EXTRAS) -> Sheet:
    """Return the campaign's sheet: the chart on the first page, any armies, then battles, endings and log."""
    tags = stage_tags(campaign)
    victory = rules.suggestion("victory")
    rows_above = _rows_above_log(campaign)
    log_fits_below = rows_above + len(campaign.results) + 1 + _FEWEST_BLANK_GAMES <= _GAMES_ON_A_PAGE
    log_games = _GAMES_ON_A_PAGE - rows_above if log_fits_below else _GAMES_ON_A_PAGE
    pages = 2 if log_fits_below else 3 if rows_above <= _GAMES_ON_A_PAGE else 0
    if extras.standings:
        # The armies take what room they need, and every battle has a scenario to say who wins it.
        log_fits_below, log_games, pages, victory = True, 0, 0, ""
    blocks: tuple[Block, ...] = (
        flowchart(campaign, extras),
        NewPage(),
        *((*extras.standings, *extras.forecast) if extras.standings else ()),
        *((Heading("The story"), Paragraph(campaign.story)) if campaign.story else ()),
        Heading("Battles", aside="On the chart, each has its attacker’s colour."),
        _battle_table(campaign, tags, extras.scenarios),
        *(
            (Paragraph(join(bold("Who wins a battle, unless you agree otherwise. "), victory)),)
            if victory
            else ()
        ),
        *((Heading("Endings"), _ending_table(campaign, tags)) if campaign.endings else ()),
        *(() if log_fits_below else (NewPage(),)),
        *extras.rules,
        Heading("Campaign log", aside="After each game, follow the winner’s arrow to the next battle."),
        _log_table(campaign, tags, log_games, extras.losses),
        Room(),
    )
    sheet = Sheet("Campaign", campaign.name, "", blocks, pages=pages, smallest=9 if pages else 0)
    return under_rules(rules, sheet)


def _rows_above_log(campaign: Campaign) -> int:
    """Estimate the height of the story, battles and endings, in rows of the log. Each heading takes one."""
    lines = len(campaign.story) / _LETTERS_IN_A_LINE + len(campaign.endings)
    lines += sum(2 if battle.notes else 1 for battle in campaign.battles)
    return round(lines * 0.55) + 4


def stage_tags(campaign: Campaign) -> Tags:
    """Number the battles and letter the endings, outwards from the first battle and so down the chart."""
    stages = campaign.stages
    order = reachable_from([campaign.battles[0].name], lambda name: stages[name].links.values())
    battles = (name for name in order if stages[name].links)
    endings = (name for name in order if not stages[name].links)
    return {name: str(number) for number, name in enumerate(battles, 1)} | {
        name: column_letters(number) for number, name in enumerate(endings)
    }


def flowchart(campaign: Campaign, extras: Extras = _NO_EXTRAS) -> Flowchart:
    """Return the chart of battles and endings, with the path so far and the next battle marked."""
    tags = stage_tags(campaign)
    index = {name: at for at, name in enumerate(tags)}
    taken = {(result.battle, result.winner) for result in campaign.results}

    def stop(stage: Stage) -> Stop:
        chances = extras.branches.get(stage.name, {})
        exits = tuple(
            Exit(
                side.short if side else _DRAW,
                index[target],
                side.faction if side else None,
                (stage.name, side) in taken,
                chances.get(side, ""),
            )
            for side, target in stage.links.items()
        )
        side, current = stage.side.faction if stage.side else None, stage.name == campaign.current.name
        status = _progress_note(campaign, stage)
        if chance := extras.endings.get(stage.name):
            likely = f"{chance} likely" if "%" in chance else "out of reach"
            status = f"{capitalise_first(status.removeprefix('Ending: '))} · {likely}"
        return Stop(tags[stage.name], stage.name, exits, side, status, current)

    return Flowchart(tuple(stop(campaign.stages[name]) for name in tags))


def _progress_note(campaign: Campaign, stage: Stage) -> str:
    """Return what the chart says of a battle or an ending so far, such as "Played in game 2"."""
    current = stage.name == campaign.current.name
    if not stage.links:
        verdict = f"{stage.side.short} wins" if stage.side else "no winner"
        return f"{'THE WAR ENDED HERE' if current else 'Ending'}: {verdict}"
    games = [str(game) for game, result in enumerate(campaign.results, 1) if result.battle == stage.name]
    played = f"Played in {'games' if len(games) > 1 else 'game'} {list_in_words(games)}" if games else ""
    if len(games) > _MOST_GAMES_NAMED:
        played = f"Played {len(games)} times"
    due = "NEXT BATTLE" if campaign.results else "START HERE"
    return " · ".join(filter(None, (due if current else "", played)))


def tag_and_name(name: str, tags: Tags) -> Text:
    return join(bold(tags[name]), f"  {name}")


def badge_and_side(side: Side) -> Text:
    return join(Badge(side.faction), f" {side.short}")


def _in_tag_order(stages: list[Stage], tags: Tags) -> list[Stage]:
    return sorted(stages, key=lambda stage: list(tags).index(stage.name))


def _battle_table(campaign: Campaign, tags: Tags, scenarios: Mapping[str, str]) -> Table:
    first, second = campaign.sides
    has_attackers = any(battle.side for battle in campaign.battles)

    def onward(battle: Stage, winner: Side | None) -> Text:
        target = battle.after(winner)
        return muted("Fight again") if target == battle.name else tag_and_name(target, tags)

    def note(battle: Stage) -> str:
        points = f"{format_number(battle.points)} points." if battle.points else ""
        scenario = f"Scenario: {scenarios[battle.name]}." if battle.name in scenarios else ""
        return " ".join(filter(None, (points, scenario, battle.notes)))

    rows = (
        row(
            join(bold(f"{tags[battle.name]}  {battle.name}")),
            *([badge_and_side(battle.side) if battle.side else muted("Neither")] if has_attackers else []),
            *(onward(battle, winner) for winner in (first, None, second)),
            note=note(battle),
        )
        for battle in _in_tag_order(campaign.battles, tags)
    )
    heads = (join(badge_and_side(first), " wins"), _DRAW, join(badge_and_side(second), " wins"))
    columns = (
        Column("Battle", "left", 1.2, wraps=True),
        *([Column("Attacker", "left", 0.4, wraps=True)] if has_attackers else []),
        *(Column(head, "left", 1, wraps=True) for head in heads),
    )
    return Table(columns, tuple(rows))


def _ending_table(campaign: Campaign, tags: Tags) -> Table:
    rows = (
        row(
            bold(f"{tags[end.name]}  {end.name}"),
            badge_and_side(end.side) if end.side else muted("Neither"),
            end.notes,
        )
        for end in _in_tag_order(campaign.endings, tags)
    )
    heads = (("Ending", 1), ("Winner", 0.5), ("", 2))
    return Table(tuple(Column(head, "left", grow, wraps=True) for head, grow in heads), tuple(rows))


def _log_table(campaign: Campaign, tags: Tags, games: int, losses: Sequence[str]) -> Table:
    """Return the log: the games played, the next one, and blank rows to make about `games` in all."""
    first, second = campaign.sides
    winners = (first, None, second)

    def line(
        game: int, battle: Text = "", date: str = "", ticks: list[Text] | None = None, notes: str = ""
    ) -> Row:
        boxes = ticks or [Ticks(1)] * len(winners)
        # A game whose losses are printed needs no room to write them.
        return row(Cell(bold(str(game))), battle, date, *boxes, notes, height=1 if ticks and losses else 2)

    rows = [
        line(
            game,
            tag_and_name(r.battle, tags),
            r.date,
            [bold("✓") if w == r.winner else "" for w in winners],
            " ".join(filter(None, (*losses[game - 1 : game], r.notes))),
        )
        for game, r in enumerate(campaign.results, 1)
    ]
    current = campaign.current
    if current.links:
        rows.append(line(len(rows) + 1, tag_and_name(current.name, tags)))
        blanks = max(_FEWEST_BLANK_GAMES, games - len(rows))
        rows += [line(len(rows) + game) for game in range(1, blanks + 1)]
    else:
        rows.append(row("", join("The end: ", tag_and_name(current.name, tags)), *[""] * (len(winners) + 2)))
    columns = (
        Column("Game"),
        Column("Battle", "left", 2, wraps=True, boxed=True),
        Column("Date", "left", 1.2, wraps=True, boxed=True),
        *(Column(badge_and_side(side) if side else _DRAW, group="Winner", wraps=True) for side in winners),
        Column("Losses and notes", "left", 4 if losses else 2, wraps=True, boxed=True),
    )
    return Table(columns, tuple(rows))
