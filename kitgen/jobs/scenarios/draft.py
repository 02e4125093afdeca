"""Draws what a scenario is, before any games: its mission, landscape, twist, name and terrain."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import USUAL_KINDS
from kitgen.core.problems import Place, option, refusal
from kitgen.core.roster import Roster
from kitgen.core.words import count_with_noun
from kitgen.jobs.scenarios.catalogue.entries import (
    Landscape,
    Mission,
    TwistEntry,
    missions,
    twists,
)
from kitgen.jobs.scenarios.chance import Chance
from kitgen.jobs.scenarios.layout.laying import draw_landscape, lay_landscape, lay_owned
from kitgen.jobs.scenarios.layout.plot import Plot
from kitgen.jobs.scenarios.layout.stage import Stage, stage_with_room
from kitgen.jobs.scenarios.request import Wishes

_USUAL_ARMY = 48
"""The figures that a zone is made to hold when no army is named."""


@dataclass(frozen=True)
class Draft:
    """All of a scenario that evening it leaves alone."""

    wishes: Wishes
    mission: Mission
    landscape: Landscape
    twist: TwistEntry | None
    place: str
    title: str
    plot: Plot
    marker_names: tuple[str, ...]
    mirrored: bool
    """Whether the plot is seen from its other flank."""
    slows: bool
    """Whether terrain slows anyone in the rules."""


def draw_draft(wishes: Wishes, armies: Iterable[Roster], *, slows: bool) -> Draft:
    """Draw a scenario with room for these armies. `slows` says whether terrain slows anyone in their rules.

    Raises KitgenError if the table is too small for the armies or the terrain.
    """
    mission, stage = _mission_with_room(wishes, max(armies, key=lambda army: army.figure_count, default=None))
    landscape = wishes.landscape or draw_landscape(wishes.seed, wishes.owned, slows=slows)
    if wishes.owned is None:
        plot = lay_landscape(stage, mission, landscape, wishes.seed, slows=slows)
    else:
        plot = _plot_of_owned(wishes, wishes.owned, stage, mission, landscape)
    chance = Chance(wishes.seed, "names")
    place = chance.pick(landscape.places)
    return Draft(
        wishes,
        mission,
        landscape,
        _twist(wishes.seed, mission, plot),
        place,
        chance.pick(mission.titles).format(place=place),
        plot,
        tuple(chance.shuffled(mission.marker_names)),
        chance.one_in(2),
        slows,
    )


def _table_in_words(wishes: Wishes) -> str:
    return f"a table of {' by '.join(map(format_inches, wishes.table))}"


def _mission_with_room(wishes: Wishes, largest: Roster | None) -> tuple[Mission, Stage]:
    """Return the mission that was asked for, or the first drawn whose zones hold the larger army."""
    figures, rooms = largest.figure_count if largest else _USUAL_ARMY, []
    drawn = Chance(wishes.seed, "mission").shuffled(missions().values())
    for mission in [wishes.mission] if wishes.mission else drawn:
        stage = stage_with_room(mission, wishes.table, figures)
        rooms.append(stage.least_room)
        if stage.least_room >= figures or not largest:
            return mission, stage
    assert largest
    cause = (
        f"{_table_in_words(wishes)} has room to deploy {count_with_noun(max(rooms), 'figure')} a side"
        f"{' in this mission' if wishes.mission else ''}, and {largest.name} has {figures:,}"
    )
    other = " or another mission" if wishes.mission else ""
    raise refusal(Place(option("table")), cause, f"Choose a larger table{other}, or field fewer figures.")


def _plot_of_owned(
    wishes: Wishes, owned: tuple[str, ...], stage: Stage, mission: Mission, landscape: Landscape
) -> Plot:
    impassable = [kind.name for kind in (*USUAL_KINDS, *wishes.own_kinds) if kind.impassable]
    if plot := lay_owned(stage, mission, landscape, wishes.seed, owned, impassable):
        return plot
    cause = (
        f"this is too much terrain: {_table_in_words(wishes)} has no room for these "
        f"{len(owned)} pieces, with ways between them and space to deploy"
    )
    raise refusal(Place(option("terrain")), cause, f"List fewer, or give a larger {option('table')}.")


def _twist(seed: int, mission: Mission, plot: Plot) -> TwistEntry | None:
    chance, kinds = Chance(seed, "twist"), {"", *(piece.kind for piece in plot.pieces)}
    used = {effect for effects in mission.rules.values() for effect in effects}
    # A mission that treats both sides alike must stay so.
    used |= {"first_move"} if mission.sides_alike else set()
    fitting = [one for one in twists() if one.needs in kinds and used.isdisjoint(one.effects)]
    return chance.pick(fitting) if chance.one_in(2) else None
