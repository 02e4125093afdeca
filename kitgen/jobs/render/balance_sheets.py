"""The sheets of balance.pdf: for two armies, and for every army against every other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kitgen.core.appearance.factions import Faction
from kitgen.core.document.blocks import (
    Balanced,
    Band,
    Block,
    Cell,
    Column,
    Columns,
    Heading,
    NewPage,
    Paragraph,
    Row,
    Sheet,
    Table,
    bullets,
    row,
)
from kitgen.core.document.charts import Bar, BarChart, Histogram, Stretch
from kitgen.core.document.text import Badge, Text, bold, join, muted
from kitgen.core.numbers import format_number
from kitgen.core.roster import Roster
from kitgen.core.words import count_with_noun
from kitgen.editions.shared.common_sheets import under_rules
from kitgen.editions.shared.rulebook import GAME
from kitgen.jobs.analysis import game_story
from kitgen.jobs.analysis.balance import wording
from kitgen.jobs.analysis.balance.results import FAIR, Balance, Chances, Division, Finding, League
from kitgen.jobs.analysis.balance.wording import format_percent
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.render.battle import distinguish_armies
from kitgen.jobs.render.game_pages import game_pages

_SCORE_TICKS = tuple((tick, format_percent(tick)) for tick in (0, 0.2, 0.4, 0.6, 0.8, 1))
_LOSS_TICKS = ((0, "None"), (0.5, "Half"), (1, "All"))
_FAIR_BAND = (*FAIR, "Fair")


def balance_sheet(match: Match, result: Balance) -> Sheet:
    """Return the report on two armies: their chances, losses and units, and maps of a typical game."""
    rosters = distinguish_armies(*match.armies)
    sides = rosters[0].faction, rosters[1].faction
    title = " against ".join(army.name for army in result.armies)
    blocks = (
        *_win_chart(result, sides),
        *_loss_charts(result, sides),
        *_unit_table(result, sides),
        *_typical_game(match, result, rosters),
        *_assumption_list(result.assumptions, result.seed),
    )
    return under_rules(match.edition.rules, Sheet(_kicker(match), title, "", blocks))


def _kicker(match: Match) -> str:
    return f"Balance · {match.scenario.title.text[:60]}" if match.scenario else "Balance"


def _win_chart(result: Balance, sides: Sequence[Faction]) -> Iterator[Block]:
    def bar(label: Text, chances: Chances) -> Bar:
        first, drawn, second = (
            n / chances.games for n in (chances.first_wins, chances.draws, chances.second_wins)
        )
        stretches = (
            Stretch(first, sides[0], label=format_percent(first)),
            Stretch(drawn, None, label=f"Drawn {format_percent(drawn)}"),
            Stretch(second, sides[1], hollow=True, label=format_percent(second)),
        )
        return Bar(label, stretches, None if chances.mirror else chances.interval)

    first, second = (
        join(Badge(side), " ", bold(a.name)) for side, a in zip(sides, result.armies, strict=True)
    )
    bars = [bar(join("Games won by ", first, ", from the left, and by ", second), result)]
    bars += [
        bar(
            join(bold("Or else. " if at else "To even it. "), wording.describe_advice(advice, result)), advice
        )
        for at, advice in enumerate(result.advice)
    ]
    yield Heading(result.verdict.rstrip("."), aside=count_with_noun(result.games, "game"))
    yield Paragraph(f"{wording.describe_score(result)} {wording.why_no_advice(result)}".strip(), leads=True)
    yield BarChart(tuple(bars), _SCORE_TICKS, _FAIR_BAND)
    if not result.mirror:
        yield Paragraph(
            "The line under a bar is the range of the first army’s score. Fair scores lie between the marks.",
            small=True,
        )


def _loss_charts(result: Balance, sides: Sequence[Faction]) -> Iterator[Block]:
    most = max(max(army.losses) for army in result.armies)

    def chart(side: int) -> tuple[Block, ...]:
        army = result.armies[side]
        heights = tuple(count / most for count in army.losses)
        labels = tuple(format_percent(count / result.games) for count in army.losses)
        mean = f" loses {army.lost:.0f} of {count_with_noun(army.figures, 'figure')} on average"
        return (
            Paragraph(join(Badge(sides[side]), " ", bold(army.name), mean)),
            Histogram(heights, labels, _LOSS_TICKS, sides[side], hollow=bool(side)),
        )

    yield Heading("Losses", aside="How often each army lost so much of itself")
    yield Columns(chart(0), chart(1))


def _unit_table(result: Balance, sides: Sequence[Faction]) -> Iterator[Block]:
    most = max(1, *(unit.earned for unit in result.units))
    rows: list[Row | Band] = []
    for side, army in enumerate(result.armies):
        rows.append(Band(join(Badge(sides[side]), f" {army.name}"), f"{army.points:,} points"))
        rows += [
            row(
                wording.unit_name(unit),
                f"{unit.points:,}",
                *([format_number(unit.listed_points)] if result.has_typed_points else []),
                f"{unit.lost:.1f} of {unit.figures}",
                f"{unit.killed:.1f}",
                f"{unit.points_killed:.0f}",
                Cell(bold(f"{unit.earned:.0%}"), shade=unit.earned / most),
            )
            for unit in result.units
            if unit.side == side
        ]
    heads = (
        "Points",
        *(["Typed"] if result.has_typed_points else []),
        "Lost",
        "Killed",
        "Points killed",
        "Earned",
    )
    yield Heading("What each unit did for its cost")
    yield Table((Column("Unit", "left", 2, wraps=True), *(Column(h, grow=0.4) for h in heads)), tuple(rows))
    yield Paragraph(wording.UNITS_KEY, small=True)


def _typical_game(match: Match, result: Balance, rosters: Sequence[Roster]) -> Iterator[Block]:
    game = match.play(result.typical_seed, record=True)
    usual = "" if result.favoured is None else "Its winner is the usual one. "
    yield NewPage()
    yield Heading("A typical game", aside=f"Seed {game.seed}")
    yield Paragraph(
        f"{usual}Its losses are near the average. {game_story.describe_outcome(game)} "
        + " ".join(game_story.describe_points(match, game))
    )
    yield from game_pages(match, game, rosters)


def _assumption_list(assumptions: Sequence[str], seed: int) -> Iterator[Block]:
    yield Heading("What this assumes", aside=f"Seed {seed}")
    yield Balanced(bullets(*assumptions))


def league_sheet(league: League, factions: Mapping[str, Faction], first: Match) -> Sheet:
    """Return the report on every army against every other.

    `factions` has each one's colours, by its name, and `first` is any of the pairings.
    """
    blocks = (
        *(
            block
            for division in league.divisions
            for block in _division_blocks(division, league.games, factions)
        ),
        *_assumption_list(league.assumptions, league.seed),
    )
    sheet = Sheet(_kicker(first), "Every army against every other", GAME, blocks)
    if len(league.divisions) == 1:
        return under_rules(first.edition.rules, sheet)
    return replace(sheet, kicker=f"{GAME} · {sheet.kicker}")


def _division_blocks(division: Division, games: int, factions: Mapping[str, Faction]) -> Iterator[Block]:
    """Yield the chart and the table of scores for the armies that follow one set of rules."""

    def cell(army: str, enemy: str) -> Cell:
        chances = division.chances(army, enemy)
        if chances is None:
            return Cell(muted("·"))
        text, fair = wording.format_table_score(chances), chances.finding in (Finding.FAIR, Finding.MIRROR)
        return Cell(bold(text) if fair else text, shade=division.score(army, enemy))

    armies = division.standings
    names = [join(bold(f"{at} "), Badge(factions[a.name]), f" {a.name}") for at, a in enumerate(armies, 1)]
    bars = (
        Bar(
            join(name, muted(f"  {a.points:,} points")),
            (Stretch(a.score, factions[a.name], label=format_percent(a.score)),),
        )
        for name, a in zip(names, armies, strict=True)
    )
    against = (
        Column(str(at), grow=0.3, group="Its score against", even=True) for at in range(1, len(armies) + 1)
    )
    rows = (row(name, *(cell(a.name, b.name) for b in armies)) for name, a in zip(names, armies, strict=True))
    yield Heading(division.rules, aside=f"{count_with_noun(games, 'game')} a pairing")
    yield Paragraph("Each army’s average score against the others, a draw counting a half.", leads=True)
    yield BarChart(tuple(bars), _SCORE_TICKS, _FAIR_BAND)
    yield Table((Column("Army", "left", 1, wraps=True), *against), tuple(rows))
    yield Paragraph(wording.describe_division(division), small=True)
