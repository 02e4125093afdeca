"""What `kitgen campaign` says in the terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from kitgen.cli.reports.columns import escaped_table
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.forces import ArmyState, UnitState
from kitgen.core.play.campaign.replay import War
from kitgen.core.words import count_with_noun, list_in_words
from kitgen.jobs.campaign.fielding import Engagement
from kitgen.jobs.campaign.forecast import Forecast
from kitgen.jobs.campaign.rendering import changed_units
from kitgen.jobs.campaign.summary import (
    experience_in_words,
    rank_in_words,
    ranked,
    service_in_words,
    spending_in_words,
    strength_in_words,
)

_LINE = 100


def standings_lines(war: War) -> Iterator[str]:
    """Yield the standings, and each army with what the last game did to its units."""
    sides = ([side.faction.name, *map(str, war.standing(side))] for side in ranked(war))
    yield from escaped_table([["Standings", "Won", "Drawn", "Lost"], *sides])
    spending = spending_in_words(war)
    for army in war.armies:
        yield from ("", *_army_lines(war, army, may_buy=bool(spending)))
    if spending:
        yield from ("", spending, "To spend more, list it under that result's 'reinforced'.")
    yield ""


def _army_lines(war: War, army: ArmyState, *, may_buy: bool) -> list[str]:
    """Return an army's table, without the columns that have nothing to say."""
    last = len(war.games)
    title = f"{army.name}, {format_number(army.points)} points"
    rows = [[title, "Figures", "Rank", "Experience", "Buy back at", f"Game {last}"]]
    rows += (
        [
            f"  {unit.name}",
            strength_in_words(unit.figures, sum(unit.full)),
            rank_in_words(army, unit),
            "" if war.rules.experience is None else experience_in_words(war, army, unit),
            _prices_in_words(unit, army.costs_after(last, unit)) if may_buy and any(unit.missing) else "",
            "".join(service_in_words(one, with_dice=True) for one in unit.record if one.game == last),
        ]
        for unit in army.units
        if unit.has_joined
    )
    columns = [column for at, column in enumerate(zip(*rows, strict=True)) if not at or any(column[1:])]
    return escaped_table(list(zip(*columns, strict=True)), left=len(columns))


def _prices_in_words(unit: UnitState, costs: Sequence[float]) -> str:
    """Say what each missing figure costs, such as "12", or "Gunner 28, Guards 12" for a mixed squad."""
    lines = zip(unit.listed.figures, unit.missing, costs, strict=True)
    return ", ".join(
        f"{line.name} {format_number(cost)}" if len(costs) > 1 else format_number(cost)
        for line, short, cost in lines
        if short
    )


def forecast_lines(forecast: Forecast) -> Iterator[str]:
    """Yield the chances of each open battle and each ending, and what they leave out."""
    first, second = forecast.campaign.sides
    if forecast.battles:
        battles = ([name, *forecast.outcomes_in_words(name)] for name in forecast.battles)
        yield from (*escaped_table([["Open battle", first.short, "Draw", second.short], *battles]), "")
    endless = [["The war never ends", forecast.endless_in_words]] if forecast.endless else []
    yield from escaped_table([["Ending", "Chance"], *forecast.endings_in_words().items(), *endless])
    yield from ("", *textwrap.wrap(" ".join(forecast.caveats), _LINE), "")


def force_lines(engagement: Engagement) -> Iterator[str]:
    """Yield what each army brings to the next battle, what it leaves, and whose cards have changed."""
    for force in engagement.forces:
        army, roster = force.army, force.roster
        brought = {id(state): unit.count for state, unit in zip(force.units, roster.units, strict=True)}
        resting = [
            f"{unit.figures - brought[id(unit)]} of {unit.name}" if id(unit) in brought else unit.name
            for unit in army.able
            if brought.get(id(unit), 0) < unit.figures
        ]
        limit = f" of {format_number(roster.limit)}" if roster.limit else ""
        points = f", {format_number(force.points)}{limit} points"
        yield f"{army.name} fields {count_with_noun(roster.figure_count, 'figure')}{points}."
        if resting:
            yield f"  Resting: {list_in_words(resting)}."
        changed = list_in_words(unit.name for unit in changed_units(force))
        yield f"  Changed cards: {changed}." if changed else "  No card has changed."
