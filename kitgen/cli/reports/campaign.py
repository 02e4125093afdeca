"""What `kitgen campaign` says in the terminal."""

import textwrap
from collections.abc import Iterator

from kitgen.cli.reports.columns import escaped_table
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.replay import War
from kitgen.core.words import count_with_noun, list_in_words
from kitgen.jobs.campaign.fielding import Engagement
from kitgen.jobs.campaign.forecast import Forecast
from kitgen.jobs.campaign.rendering import changed_units
from kitgen.jobs.campaign.summary import (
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
    last = len(war.games)
    for army in war.armies:
        rows = [[f"{army.name}, {format_number(army.points)} points", "Figures", "Rank", "Experience"]]
        rows[0].append(
            f"Game {last}" if any(one.game == last for u in army.units for one in u.record) else ""
        )
        for unit in (unit for unit in army.units if unit.has_joined):
            news = [service_in_words(one, with_dice=True) for one in unit.record if one.game == last]
            strength = strength_in_words(unit.figures, sum(unit.full))
            rows.append(
                [f"  {unit.name}", strength, rank_in_words(army, unit), str(unit.experience), "".join(news)]
            )
        yield ""
        yield from escaped_table(rows, left=len(rows[0]))
    if spending := spending_in_words(war):
        yield from ("", spending)
    yield ""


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
