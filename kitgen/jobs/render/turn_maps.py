"""The map of one turn of a played game. It has an arrow for each group of figures, so as not to tangle."""

import math
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Literal

from kitgen.core.document.maps import Counter, MapZone, TableMap, Track
from kitgen.core.play.battlefield import HOLDING_RANGE, Spot
from kitgen.core.play.game import GameRecord, Moved
from kitgen.core.roster import Roster, column_letters
from kitgen.jobs.analysis.turn_summary import Attack, Deeds, TurnSummary, UnitKey
from kitgen.jobs.render.table_maps import marker_key, terrain_key

_WIDEST_SHAPE = 0.75
"""The depth, as a share of its width, at which a map fills the width of the page."""
_TOGETHER = 5
"""In inches. Figures that start this near each other, and end so, share an arrow."""
_LEAST_MOVE = 1.5
"""In inches. A shorter move gets no arrow."""
_CROWDED = 20
"""A map with more arrows of fire that killed leaves out the other fire."""
_PLAY_KEY = (
    ("fallen", "Fell this turn"),
    ("move", "Move"),
    ("charge", "Charge or ram"),
    ("fight", "Melee"),
    ("kill", "Fire that killed"),
    ("shot", "Other fire"),
)


def unit_tag(unit: UnitKey) -> str:
    """Return a unit's label on a map: a number in the first army, and a letter in the second."""
    side, number = unit
    return column_letters(number) if side else str(number + 1)


def turn_map(summary: TurnSummary, rosters: Sequence[Roster], attacker: int, tallest: float) -> TableMap:
    """Return a map of the table as a turn left it, with what happened in it. `tallest` is in ems."""
    field, figures = summary.record.field, summary.record.figures
    counters = (
        Counter(
            at, figures[n].side, figures[n].large, n not in summary.standing, unit_tag(summary.unit_of(n))
        )
        for n, at in summary.places.items()
    )
    tracks = [
        track
        for (side, _), deeds in summary.deeds.items()
        for track in (*_move_tracks(deeds.moves, side), *_fire_tracks(deeds, side, summary))
    ]
    if sum(track.kind == "kill" for track in tracks) > _CROWDED:
        tracks = [track for track in tracks if track.kind != "shot"]
    zones = [
        MapZone(zone.area, side) for zone, side in zip(field.zones, (attacker, 1 - attacker), strict=True)
    ]
    key = (*(_PLAY_KEY if summary.turn else ()), *marker_key(field))
    return TableMap(
        field,
        (rosters[0].faction, rosters[1].faction),
        () if summary.turn else tuple(zones),
        holding_range=HOLDING_RANGE,
        counters=tuple(counters),
        tracks=tuple(tracks),
        fights=tuple(summary.fights),
        key=key,
        terrain_key=terrain_key(field),
        band=_band_in_play(summary.record) if summary.turn else None,
        tallest=tallest,
    )


def _band_in_play(record: GameRecord) -> tuple[float, float] | None:
    """Return the part of a deep table in which the game was played, which can then be drawn larger."""
    field = record.field
    spots = [
        *(model.deployed for model in record.figures),
        *(event.end for turn in record.turns for event in turn.events if isinstance(event, Moved)),
        *(marker.at for marker in field.markers),
        *([field.goal.area.centre] if field.goal else []),
    ]
    south, north = min(y for _, y in spots), max(y for _, y in spots)
    depth = max(north - south + 2 * HOLDING_RANGE, field.width * _WIDEST_SHAPE)
    if depth >= field.depth:
        return None
    start = min(max(0, (south + north - depth) / 2), field.depth - depth)
    return start, start + depth


def _move_tracks(moves: Sequence[Moved], side: int) -> Iterator[Track]:
    """Yield an arrow for each group of a unit's figures that moved or charged together."""
    groups: list[list[Track]] = []
    for move in moves:
        kind: Literal["move", "charge"] = "charge" if move.manner in ("charges", "rams") else "move"
        track = Track(move.start, move.end, side, kind)
        if math.dist(move.start, move.end) < _LEAST_MOVE:
            continue
        if group := next((group for group in groups if _go_together(track, _mean_track(group))), None):
            group.append(track)
        else:
            groups.append([track])
    for group in groups:
        mean = _mean_track(group)
        yield mean._replace(end=_nearest(mean.end, (track.end for track in group)))


def _go_together(one: Track, other: Track) -> bool:
    apart = max(math.dist(one.start, other.start), math.dist(one.end, other.end))
    return one.kind == other.kind and apart <= _TOGETHER


def _mean_track(tracks: Sequence[Track]) -> Track:
    return tracks[0]._replace(start=_middle(t.start for t in tracks), end=_middle(t.end for t in tracks))


def _fire_tracks(deeds: Deeds, side: int, summary: TurnSummary) -> Iterator[Track]:
    """Yield an arrow to each unit in which a unit's fire killed, or else one to its main target."""
    volleys: dict[UnitKey, list[Attack]] = {}
    for attack in deeds.shot_dead or deeds.shots:
        volleys.setdefault(summary.unit_of(attack.target), []).append(attack)
    shown = sorted(volleys.values(), key=len, reverse=True)
    for volley in shown if deeds.shot_dead else shown[:1]:
        places = summary.places
        figure, target = min(volley, key=lambda one: math.dist(places[one.figure], places[one.target]))
        track = Track(places[figure], places[target], side, "shot")
        yield (
            track._replace(kind="kill", label=f"by {unit_tag(summary.unit_of(figure))}")
            if deeds.shot_dead
            else track
        )


def _middle(spots: Iterable[Spot]) -> Spot:
    across, up = zip(*spots, strict=True)
    return fmean(across), fmean(up)


def _nearest(spot: Spot, spots: Iterable[Spot]) -> Spot:
    return min(spots, key=lambda other: math.dist(spot, other))
