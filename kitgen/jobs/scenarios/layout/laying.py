"""Lays a landscape, or the terrain that a player owns, on a stage."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product, zip_longest

from kitgen.core.play.battlefield import HOLDING_RANGE, ROLES, Spot, Terrain
from kitgen.jobs.scenarios.catalogue.entries import Landscape, Mission, landscapes
from kitgen.jobs.scenarios.chance import Chance
from kitgen.jobs.scenarios.layout import features
from kitgen.jobs.scenarios.layout.areas import gap, grown, point
from kitgen.jobs.scenarios.layout.lanes import lay_lanes
from kitgen.jobs.scenarios.layout.plot import LANES, Plot
from kitgen.jobs.scenarios.layout.stage import USUAL_TABLE, Stage

_FIELD = "field"
_MOST_WALLS_ROUND_A_FIELD = 5
_SHELTER, _SHELTERS = "shelter", ("wood", "ruins", "crater")
_BLOCKS_SIGHT = ("wood", "hill")
_ENOUGH_TO_GATHER = 9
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
    stock.update(kind for kinds in mission.in_zone.values() for kind in kinds if kind != _SHELTER)
    stock[mission.under_marker] = max(stock[mission.under_marker], 1 if mission.under_marker else 0)
    tries = []
    for _ in range(_LANDSCAPE_TRIES):
        plot = Plot(stage, chance, ("impassable",))
        left = _Laying(plot, stock, _larger_for(stage)).lay(mission, landscape)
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
    stock[_FIELD] = stock["wall"] // _MOST_WALLS_ROUND_A_FIELD
    for smaller in _SHRINKING:
        plot = Plot(stage, chance, impassable)
        if not _Laying(plot, stock, min(0, _larger_for(stage)) + smaller, owned=True).lay(mission, landscape):
            return plot
    return None


def _stock_of(landscape: Landscape, stage: Stage, chance: Chance) -> Counter[str]:
    """Return how many pieces of each kind to lay. A large table gets more, but not in proportion."""
    surface, usual = int(stage.table.width * stage.table.depth), USUAL_TABLE[0] * USUAL_TABLE[1]
    percent = 40 + 60 * surface // usual if surface > usual else 25 + 75 * surface // usual
    stock: Counter[str] = Counter()
    for kind, (fewest, most) in landscape.pieces.items():
        count = chance.between(fewest, most)
        scale = (100 + percent) // 2 if kind in (*LANES, _FIELD) else percent
        stock[kind] = max(min(fewest, 1), (count * scale + 50) // 100)
    return stock


def _larger_for(stage: Stage) -> int:
    """Return how many inches larger than usual the pieces on this table are."""
    return max(-2, min(2, int(stage.table.width + stage.table.depth - sum(USUAL_TABLE) + 6) // 16))


class _Laying:
    """One try at laying a stock of pieces, from what shapes the table to what fills it."""

    def __init__(self, plot: Plot, stock: Counter[str], larger: int, *, owned: bool = False) -> None:
        self._plot, self._left, self._larger, self._owned = plot, +stock, larger, owned

    def lay(self, mission: Mission, landscape: Landscape) -> Counter[str]:
        """Lay the stock, and return what found no room."""
        plot, stage, left = self._plot, self._plot.stage, self._left
        if mission.under_marker:
            self._lay_one_of([mission.under_marker], stage.markers[0], on_a_marker=True)
        lay_lanes(plot, left["river"], left["road"], straight=landscape.straight_roads, sections=self._owned)
        left.subtract(piece.kind for piece in plot.pieces if piece.kind in LANES)
        for role, zone in zip(ROLES, stage.zones, strict=True):
            kinds = mission.in_zone.get(role, ())
            for number, kind in enumerate(kinds):
                spot = zone.x + zone.width * (2 * number + 1) // (2 * len(kinds)), zone.centre[1]
                self._lay_one_of(self._shelters() if kind == _SHELTER else [kind], spot)
        if not mission.sides_alike:
            self._lay_one_of(["bunker"], stage.zones[1].centre)
        # A few pieces do more good spread over the table than gathered together.
        is_sparse = self._owned and left.total() < _ENOUGH_TO_GATHER
        self._lay_hamlet(() if is_sparse and not plot.areas_of("road") else landscape.street)
        for _ in range(left.pop(_FIELD, 0)):
            walls = features.lay_field(plot, self._larger)
            left["wall"] -= walls if self._owned else 0
        for marker in () if is_sparse else stage.markers:
            if all(gap(point(marker), area) > HOLDING_RANGE for area in plot.taken):
                self._lay_one_of(self._shelters(), marker)
        # Guns reach across the table, so something must break the view through its middle.
        middle = grown(point(stage.table.centre), 3)
        if not any(map(middle.overlaps, plot.areas_of(*_BLOCKS_SIGHT, "building"))):
            self._lay_one_of(_BLOCKS_SIGHT, stage.table.centre)
        self._lay_the_rest()
        return +left

    def _size(self, kind: str, smaller: int = 0) -> tuple[int, int]:
        return features.size_of(self._plot, kind, self._larger - smaller)

    def _shelters(self) -> list[str]:
        """Return the kinds that give cover, the most plentiful first."""
        return sorted(_SHELTERS, key=lambda kind: -self._left[kind])

    def _lay_one_of(self, kinds: Sequence[str], spot: Spot, *, on_a_marker: bool = False) -> None:
        """Lay the first of these kinds that is in stock and finds room near a spot."""
        for kind, smaller in product(kinds, (0, 2)):
            size = self._size(kind, smaller)
            if self._left[kind] > 0 and features.lay_near(
                self._plot, kind, size, spot, on_a_marker=on_a_marker
            ):
                self._left[kind] -= 1
                return

    def _lay_hamlet(self, kinds: Sequence[str]) -> None:
        centre = features.hamlet_centre(self._plot)
        for kind in _in_turn({kind: self._left[kind] for kind in kinds}):
            if features.lay_by_the_road(self._plot, kind, self._size(kind), centre):
                self._left[kind] -= 1
            else:
                self._lay_one_of([kind], centre)

    def _lay_the_rest(self) -> None:
        for kind in _in_turn({kind: count for kind, count in self._left.items() if kind not in LANES}):
            sizes = (self._size(kind, smaller) for smaller in (0, 2))
            if any(features.lay_loose(self._plot, kind, size, needed=self._owned) for size in sizes):
                self._left[kind] -= 1
            elif self._owned:
                return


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
