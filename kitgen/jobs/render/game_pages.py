"""The pages that follow one played game: for each turn a large map, over what every unit did."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from kitgen.core.document.blocks import Block, Column, Columns, Heading, NewPage, Paragraph, Table, row
from kitgen.core.document.text import Badge, Text, bold, join, join_with, muted
from kitgen.core.numbers import format_number
from kitgen.core.play.game import GameResult
from kitgen.core.play.scoring import army_points, points_lost
from kitgen.core.roster import Roster
from kitgen.core.words import capitalise_first, list_in_words, number_in_words
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.analysis.turn_summary import Attack, Deeds, TurnSummary
from kitgen.jobs.render.turn_maps import turn_map, unit_tag

_HOW_TO_READ = (
    "Discs with numbers are the first army, and squares with letters the second. Each map shows the end of a "
    "turn, so an arrow of fire joins the places where the figures ended it or fell. A map with a broken "
    "edge leaves out ground where nobody went."
)
_MOST_UNITS_LISTED = 12
"""In a larger army, a turn lists only the units that killed or lost figures."""
# In ems.
_TALLEST_MAP = 46
_MAP_AND_ROWS = 64
_ROW_HEIGHT = 2.2


def game_pages(match: Match, game: GameResult, rosters: Sequence[Roster]) -> Iterator[Block]:
    """Yield the deployment of a recorded game, and then a page for each turn."""
    record, prices = game.record, match.edition.prices()
    assert record is not None
    totals = [format_number(army_points(prices, army)) for army in rosters]
    lost = [points_lost(prices, army, game, side) for side, army in enumerate(rosters)]
    names = [join(Badge(army.faction), " ", bold(army.name)) for army in rosters]
    rows = min(_MOST_UNITS_LISTED, max(army.unit_count for army in rosters))
    tallest = min(_TALLEST_MAP, _MAP_AND_ROWS - rows * _ROW_HEIGHT)

    def army(summary: TurnSummary, side: int) -> tuple[Block, ...]:
        points = muted(f"  {format_number(lost[side][summary.turn])} of {totals[side]} points lost")
        return Paragraph(join(names[side], points), leads=True), *_unit_table(game, summary, side)

    yield Paragraph(_HOW_TO_READ)
    yield Heading("Deployment", minor=True)
    yield turn_map(TurnSummary(record, 0), rosters, game.attacker, tallest)
    for side, result in enumerate(game.sides):
        units = (
            join(bold(unit_tag((side, at))), f"\u00a0{unit.name}") for at, unit in enumerate(result.units)
        )
        yield Paragraph(join(names[side], ":  ", join_with(units, muted("\u00a0· "))))
    for turn in record.turns:
        summary, first = TurnSummary(record, turn.number), rosters[turn.first].name
        yield NewPage()
        yield Heading(f"Turn {turn.number} of {game.turns}", aside=f"{first} {turn.first_in_words}")
        yield turn_map(summary, rosters, game.attacker, tallest)
        yield Columns(army(summary, 0), army(summary, 1))


def _unit_table(game: GameResult, summary: TurnSummary, side: int) -> tuple[Block, ...]:
    """Return a table of the units that one side began a turn with, or nothing if none is worth a row."""
    units, rows = game.sides[side].units, []
    left = Counter(map(summary.unit_of, summary.standing))
    for number, unit in enumerate(units):
        key = side, number
        deeds = summary.deeds.get(key, Deeds())
        eventful = deeds.fallen or deeds.shot_dead or deeds.struck_dead
        if eventful or (left[key] and len(units) <= _MOST_UNITS_LISTED):
            words = join(bold(unit.name), "  ", _deeds_in_words(deeds, summary))
            fell = bold(str(len(deeds.fallen))) if deeds.fallen else ""
            rows.append(row(bold(unit_tag(key)), words, fell, str(left[key])))
    columns = Column(""), Column("Unit", "left", 1, wraps=True), Column("Fell"), Column("Left")
    return (Table(columns, tuple(rows)),) if rows else ()


def _deeds_in_words(deeds: Deeds, summary: TurnSummary) -> Text:
    """Say what a unit did in a turn, such as "fires at C; kills two of C", as a sentence."""

    def targets(attacks: Iterable[Attack]) -> Counter[str]:
        return Counter(unit_tag(unit) for unit in sorted(summary.unit_of(one.target) for one in attacks))

    manners = {move.manner for move in deeds.moves}
    dead = targets((*deeds.shot_dead, *deeds.struck_dead))
    # In words, since the first army's tags are numbers too.
    killed = [f"{number_in_words(count)}\u00a0of\u00a0{tag}" for tag, count in dead.items()]
    pinned = sum(bool(state.pins) for state in deeds.hurt.values())
    wounded = sum(bool(state.wounds) for state in deeds.hurt.values())
    fights = "charges" if "charges" in manners else "fights"
    phrases = {
        "arrives": deeds.arrives,
        "rallies": deeds.rallied,
        "moves": "moves" in manners,
        "rams": "rams" in manners,
        f"{fights} {list_in_words(targets(deeds.blows))}": deeds.blows,
        "is driven back": "falls back" in manners,
        "scatters": "steps aside" in manners,
        f"fires at {list_in_words(targets(deeds.shots))}": deeds.shots,
        f"kills {list_in_words(killed)}": killed,
        f"has {number_in_words(pinned)} pinned": pinned,
        f"has {number_in_words(wounded)} wounded": wounded,
    }
    said = "; ".join(words for words, happened in phrases.items() if happened)
    return f"{capitalise_first(said)}." if said else "" if deeds.fallen else muted("Stays put.")
