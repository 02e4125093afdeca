"""Lays a landscape, or the terrain that a player owns, on a stage."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from kitgen.core.play.battlefield import Terrain
from kitgen.jobs.scenarios.catalogue.entries import Landscape, Mission, landscapes
from kitgen.jobs.scenarios.chance import Chance
from kitgen.jobs.scenarios.layout import features
from kitgen.jobs.scenarios.layout.lanes import lay_lanes
from kitgen.jobs.scenarios.layout.plot import LANES, Plot
from kitgen.jobs.scenarios.layout.stage import USUAL_TABLE, Stage

_FIELD = "field"
_WALLS_ROUND_A_FIELD = 4
_BLOCKS_SIGHT = ("wood", "hill")
_LANDSCAPE_TRIES = 3
_SHRINKING = (0, 0, -1, -1, -2, -2, -3, -3, -4, -5, -6, -7)
"""How many inches smaller each try makes a player's own pieces."""


def draw_landscape(seed: int, owned: Sequence[str] | None = None, *, slows: bool) -> Landscape:
    """Draw a landscape. Given the kinds of a player's pieces, it is the one most like those."""
    drawn = Chance(seed, "landscape").shuffled(landscapes().values())
    if owned is None:
        # Where nothing slows, a river would be only paint.
        return next(one for one in drawn if slows or "river" not in one.pieces)
    stock = Counter(owned)

    def unlikeness(landscape: Landscape) -> tuple[bool, int]:
        usual = Counter({kind: fewest for kind, (fewest, _) in landscape.pieces.items()})
        return ("river" in usual) != ("river" in stock), (usual - stock).total() + (stock - usual).total()

    return min(drawn, key=unlikeness)


def lay_landscape(stage: Stage, mission: Mission, landscape: Landscape, seed: int, *, slows: bool) -> Plot:
    """Lay a landscape out. What finds no room is left off. `slows` says whether terrain slows anyone."""
    chance = Chance(seed, "layout")
    stock = _stock_of(landscape, stage, chance)
    if not slows:
        stock["crater" if "crater" in stock else "wood"] += stock.pop("rough", 0)
    stock.update(filter(None, [mission.stronghold]))
    stock[mission.under_marker] = max(stock[mission.under_marker], 1 if mission.under_marker else 0)
    tries = []
    for _ in range(_LANDSCAPE_TRIES):
        plot = Plot(stage, chance, ("impassable",))
        left = _lay(plot, stock, mission, landscape, _larger_for(stage))
        tries.append((left.total(), plot))
        if not left:
            break
    plot = min(tries, key=lambda one: one[0])[1]
    plot.pieces = _named(plot.pieces, landscape.names, chance)
    return plot


def lay_owned(
    stage: Stage,
    mission: Mission,
    landscape: Landscape,
    seed: int,
    owned: Sequence[str],
    impassable: Collection[str],
) -> Plot | None:
    """Lay every one of a player's pieces, given by their kinds. Returns None if they do not fit."""
    chance, stock = Chance(seed, "layout"), Counter(owned)
    stock[_FIELD] = stock["wall"] // (_WALLS_ROUND_A_FIELD + 1)
    for smaller in _SHRINKING:
        plot = Plot(stage, chance, impassable)
        if not _lay(plot, stock, mission, landscape, min(0, _larger_for(stage)) + smaller, owned=True):
            return plot
    return None


def _stock_of(landscape: Landscape, stage: Stage, chance: Chance) -> Counter[str]:
    """Return how many pieces of each kind to lay. A large table gets more, but not in proportion."""
    surface, usual = int(stage.table.width * stage.table.depth), USUAL_TABLE[0] * USUAL_TABLE[1]
    percent = 50 + 50 * surface // usual if surface > usual else 25 + 75 * surface // usual
    stock: Counter[str] = Counter()
    for kind, (fewest, most) in landscape.pieces.items():
        count = chance.between(fewest, most)
        scale = (100 + percent) // 2 if kind in (*LANES, _FIELD) else percent
        stock[kind] = max(min(fewest, 1), (count * scale + 50) // 100)
    return stock


def _larger_for(stage: Stage) -> int:
    """Return how many inches larger than usual the pieces on this table are."""
    return max(-2, min(2, int(stage.table.width + stage.table.depth - sum(USUAL_TABLE) + 6) // 16))


def _lay(
    plot: Plot,
    stock: Counter[str],
    mission: Mission,
    landscape: Landscape,
    larger: int,
    *,
    owned: bool = False,
) -> Counter[str]:
    """Lay the stock, from what shapes the table to what fills it. Returns what found no room."""
    stage, left = plot.stage, +stock

    def size(kind: str) -> tuple[int, int]:
        return features.size_of(plot, kind, larger)

    lay_lanes(plot, left["river"], left["road"], straight=landscape.straight_roads)
    left.subtract(piece.kind for piece in plot.pieces)
    if left[kind := mission.under_marker]:
        left[kind] -= features.lay_near(plot, kind, size(kind), stage.markers[0], on_a_marker=True)
    if left["bunker"] and mission.stronghold:
        left["bunker"] -= features.lay_near(plot, "bunker", size("bunker"), stage.zones[1].centre)
    centre = features.hamlet_centre(plot)
    for kind in _in_turn({kind: left[kind] for kind in landscape.street}):
        left[kind] -= features.lay_by_the_road(plot, kind, size(kind), centre) or features.lay_near(
            plot, kind, size(kind), centre
        )
    for _ in range(left.pop(_FIELD, 0)):
        walls = features.lay_field(plot, larger, most_walls=_WALLS_ROUND_A_FIELD + 1)
        left["wall"] -= walls if owned else 0
    # Guns reach across the table, so something must break the view through its middle.
    for kind in [kind for kind in _BLOCKS_SIGHT if left[kind]][:1]:
        left[kind] -= features.lay_near(plot, kind, size(kind), stage.table.centre)
    loose = {kind: count for kind, count in left.items() if kind not in LANES}
    for kind in _in_turn(loose):
        left[kind] -= any(
            features.lay_loose(plot, kind, features.size_of(plot, kind, larger - smaller))
            for smaller in (0, 2)
        )
        if owned and left[kind] == loose[kind]:
            break
        loose[kind] = left[kind]
    return +left


def _in_turn(counts: Mapping[str, int]) -> list[str]:
    """Return each kind as often as its count, taking turns so that none gets all the best places."""
    return [kind for kind in chain(*zip_longest(*([kind] * count for kind, count in counts.items()))) if kind]


def _named(
    pieces: Sequence[Terrain], names: Mapping[str, str | Sequence[str]], chance: Chance
) -> list[Terrain]:
    """Give the pieces the landscape's names for their kinds."""
    unused = {
        kind: iter(
            [given] * len(pieces) if isinstance(given, str) else [given[0], *chance.shuffled(given[1:])]
        )
        for kind, given in names.items()
    }
    return [replace(one, name=next(unused[one.kind], "")) if one.kind in unused else one for one in pieces]
