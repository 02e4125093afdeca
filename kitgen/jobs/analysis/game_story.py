"""Tells a recorded game in words, turn by turn."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from fractions import Fraction
from itertools import groupby
from typing import Any

from kitgen.core.numbers import format_inches, format_number, format_tenths
from kitgen.core.play.battlefield import Spot
from kitgen.core.play.game import (
    Event,
    Fell,
    Fight,
    GameResult,
    Hurt,
    Moved,
    Rallied,
    Shot,
    Thrown,
    Turn,
    TurnStage,
)
from kitgen.core.play.scoring import army_points, points_lost
from kitgen.core.play.terrain_names import kind_name
from kitgen.core.words import count_with_noun, key_as_words, list_in_words
from kitgen.jobs.analysis.games import Match

_COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
_POSITIONS = {
    "open": "in the open",
    "cover": "in cover",
    "close": "at close range",
    "bunker": "in a bunker",
    "building": "in a building",
}
_COUNTED = ("wood", "wall", "hill", "building", "bunker", "river", "crater")
"""The kinds of terrain that take "a"."""
_WINS_BY = {
    "losses": "{name} wins, with the smaller share of its figures lost.",
    "points": "{name} wins, having destroyed the larger share of the enemy’s points.",
    "destruction": "{name} wins, having destroyed the enemy.",
    "markers": "{name} wins, holding more markers.",
}

_UnitKey = tuple[int, int]
"""A unit's side, and its number in that side."""


def army_names(result: GameResult) -> tuple[str, str]:
    """Return both armies' names, numbered if they are the same."""
    first, second = (side.name for side in result.sides)
    return (f"{first} 1", f"{second} 2") if first == second else (first, second)


def describe_outcome(result: GameResult) -> str:
    """Say in a sentence who won a game, and how."""
    if result.winner is None:
        return "The game is a draw."
    name = army_names(result)[result.winner]
    if result.decided_by != "breakthrough":
        return _WINS_BY[result.decided_by].format(name=name)
    return f"{name} wins, having {'broken through' if result.winner == result.attacker else 'held the line'}."


def points_destroyed(match: Match, result: GameResult) -> list[tuple[float, float]]:
    """Return for each side of a recorded game the enemy's points that it destroyed, and their total."""
    prices = match.edition.prices()
    return [
        (
            points_lost(prices, match.armies[enemy], result, enemy)[-1],
            army_points(prices, match.armies[enemy]),
        )
        for enemy in (1, 0)
    ]


def describe_points(match: Match, result: GameResult) -> Iterator[str]:
    """Yield a sentence for each side on how many of the enemy's points it destroyed."""
    for name, (destroyed, total) in zip(army_names(result), points_destroyed(match, result), strict=True):
        share = format_tenths(Fraction(100 * destroyed / total))
        points = f"{format_number(destroyed)} of the enemy’s {format_number(total)} points"
        yield f"{name} destroyed {points} ({share}%)."


def story_lines(result: GameResult, *, dice: bool = False) -> list[str]:
    """Return a recorded game as lines of text: unit by unit, or with `dice` figure by figure.

    For `dice` the game must have been played with `told`, which keeps every die.
    """
    return list(_Teller(result).lines(dice))


def as_json(match: Match, result: GameResult) -> dict[str, Any]:
    assert result.record is not None
    points = points_destroyed(match, result)
    sides = [
        {
            "name": side.name,
            "attacker": number == result.attacker,
            "figures": side.figures,
            "lost": side.lost,
            "points": points[1 - number][1],
            "points_destroyed": points[number][0],
            "objectives": side.objectives,
            "units": [
                {"name": u.name, "figures": u.figures, "lost": u.lost, "killed": u.killed} for u in side.units
            ],
        }
        for number, side in enumerate(result.sides)
    ]
    result_keys = {
        "seed": result.seed,
        "outcome": result.outcome,
        "decided_by": result.decided_by,
        "turns": result.turns,
    }
    return result_keys | {"sides": sides, "rolls": [asdict(roll) for roll in result.record.rolls]}


class _Teller:
    """Puts the events of one recorded game into words."""

    def __init__(self, result: GameResult) -> None:
        assert result.record is not None
        self._result, self._record, self._figures = result, result.record, result.record.figures
        self._armies = army_names(result)
        first, second = ({unit.name for unit in side.units} for side in result.sides)
        self._shared_names = first & second

    def _unit_of(self, figure: int) -> _UnitKey:
        return self._figures[figure].side, self._figures[figure].unit

    def _unit_name(self, unit: _UnitKey, own: str = "") -> str:
        """Return a unit's name, or `own` in its place. Its army is added if both have a unit so named."""
        name = self._result.sides[unit[0]].units[unit[1]].name
        return f"{own or name} [{self._armies[unit[0]]}]" if name in self._shared_names else own or name

    def _figure_name(self, figure: int) -> str:
        return self._unit_name(self._unit_of(figure), self._figures[figure].name)

    def _count_by_unit(self, figures: Sequence[int]) -> str:
        """Name some figures by their units, such as "2 of Knights and Sharpshooter"."""
        counts = Counter(map(self._unit_of, figures))
        return list_in_words(
            self._unit_name(unit)
            if self._result.sides[unit[0]].units[unit[1]].figures == 1
            else f"{count} of {self._unit_name(unit)}"
            for unit, count in counts.items()
        )

    def _describe_place(self, spots: Sequence[Spot]) -> str:
        """Say where a group of figures stands: its middle, and any terrain that most of it is in."""
        x, y = _middle(spots)
        where = f"[{x:.0f}, {y:.0f}]"
        for piece in sorted(self._record.field.terrain, key=lambda piece: piece.kind == "wall"):
            area = piece.area
            if piece.kind == "wall":
                area = area._replace(x=area.x - 2, y=area.y - 2, width=area.width + 4, depth=area.depth + 4)
            if piece.kind != "road" and 2 * sum(area.holds(*spot) for spot in spots) > len(spots):
                word = {"wall": "by", "hill": "on"}.get(piece.kind, "in")
                kind = f"a {piece.kind}" if piece.kind in _COUNTED else kind_name(piece.kind)
                return f"{where}, {word} {kind}" + (f" ({piece.name})" if piece.name else "")
        return where

    def lines(self, dice: bool) -> Iterator[str]:
        yield "Deployment, in inches from the west and south edges"
        for side, army in enumerate(self._armies):
            yield f" {army}:"
            places = self._places_set_up(0)
            for number in range(len(self._result.sides[side].units)):
                where = f"at {places[side, number]}" if (side, number) in places else "in reserve"
                yield f"  {self._unit_name((side, number))} {where}."
        for turn in self._record.turns:
            yield from ("", f"Turn {turn.number}: {self._armies[turn.first]} {turn.first_in_words}.")
            for unit, place in self._places_set_up(turn.number).items():
                yield f" From reserve: {self._unit_name(unit)}, at {place}."
            yield from self._turn_by_figure(turn) if dice else self._turn_by_unit(turn)
            left = Counter(
                model.side
                for figure, model in enumerate(self._figures)
                if figure in turn.standing or model.arrives > turn.number
            )
            yield f" Figures left: {self._armies[0]} {left[0]}, {self._armies[1]} {left[1]}."

    def _places_set_up(self, turn: int) -> dict[_UnitKey, str]:
        """Say where each unit was set up at the start of a turn, or with 0 before the game."""
        spots: dict[_UnitKey, list[Spot]] = {}
        for figure, spot in self._record.set_up_in(turn).items():
            spots.setdefault(self._unit_of(figure), []).append(spot)
        return {unit: self._describe_place(own) for unit, own in spots.items()}

    def _stage_heading(self, stage: TurnStage) -> str:
        if stage.kind == "step":
            return f" D{stage.number} figures fire:"
        return f" {self._armies[stage.number]} {'moves' if stage.kind == 'movement' else 'activates a unit'}:"

    def _turn_by_figure(self, turn: Turn) -> Iterator[str]:
        for event in turn.events:
            match event:
                case TurnStage():
                    yield self._stage_heading(event)
                case Thrown(lines):
                    yield from (f"    {line}" for line in lines)
                case Moved(figure, start, end, manner):
                    yield f"  {self._figure_name(figure)} {manner} {_distance_and_direction(start, end)}."
                case Shot(figure, target, weapon, position, _):
                    gun = f" ({key_as_words(weapon)})" if weapon else ""
                    aim = f"{self._figure_name(target)}, {_describe_position(position)}"
                    yield f"  {self._figure_name(figure)}{gun} fires at {aim}:"
                case Fight(attackers, defender):
                    attacking = list_in_words(map(self._figure_name, attackers))
                    yield f"  Melee: {attacking} against {self._figure_name(defender)}:"
                case Rallied(figure):
                    yield f"  {self._figure_name(figure)} removes a pin."
                case Fell(figure, _):
                    yield f"  {self._figure_name(figure)} is removed."

    def _turn_by_unit(self, turn: Turn) -> Iterator[str]:
        stages: list[tuple[TurnStage, list[Event]]] = []
        for event in turn.events:
            if isinstance(event, TurnStage):
                stages.append((event, []))
            elif not isinstance(event, Thrown):
                stages[-1][1].append(event)
        for stage, events in stages:
            if events:
                yield self._stage_heading(stage)
                for unit, deeds in self._events_by_unit(events, stage):
                    yield f"  {self._unit_name(unit)}: {'; '.join(self._unit_phrases(unit, deeds))}."
            elif stage.kind == "movement":
                yield f" {self._armies[stage.number]} holds its ground."

    def _events_by_unit(
        self, events: list[Event], stage: TurnStage
    ) -> Iterator[tuple[_UnitKey, list[Event]]]:
        """Yield each unit that acted, with what it did and what came of that."""
        deeds: dict[_UnitKey, list[Event]] = {}
        actor = (0, 0)
        for event in events:
            if isinstance(event, Shot | Rallied) or (
                isinstance(event, Moved) and event.manner in ("moves", "charges", "rams")
            ):
                actor = self._unit_of(event.figure)
            elif isinstance(event, Fell) and stage.kind == "step":
                actor = self._unit_of(event.by)
            deeds.setdefault(actor, []).append(event)
        yield from deeds.items()

    def _unit_phrases(self, unit: _UnitKey, deeds: list[Event]) -> Iterator[str]:
        """Yield a phrase for each kind of thing that a unit did or suffered, such as "loses 2 figures"."""
        moves = [event for event in deeds if isinstance(event, Moved)]
        if rallied := sum(isinstance(event, Rallied) for event in deeds):
            yield f"removes {count_with_noun(rallied, 'pin')}"
        if walked := [move for move in moves if move.manner == "moves"]:
            ends = [move.end for move in walked]
            journey = _distance_and_direction(_middle([move.start for move in walked]), _middle(ends))
            who = (
                ""
                if self._result.sides[unit[0]].units[unit[1]].figures == 1
                else f"{count_with_noun(len(walked), 'figure')} "
            )
            yield f"moves {who}{journey} to {self._describe_place(ends)}"
        for move in moves:
            if move.manner == "rams":
                yield f"rams {_distance_and_direction(move.start, move.end)}"
        if fights := [event for event in deeds if isinstance(event, Fight)]:
            sent = sum(len(fight.attackers) for fight in fights)
            foes = list_in_words(
                dict.fromkeys(self._unit_name(self._unit_of(fight.defender)) for fight in fights)
            )
            yield f"fights {foes} with {count_with_noun(sent, 'figure')}"
        yield from self._fire_phrase(
            [event for event in deeds if isinstance(event, Shot) and not event.shared]
        )
        dead = [event.figure for event in deeds if isinstance(event, Fell)]
        hurt = {
            event.figure: event for event in deeds if isinstance(event, Hurt) and event.figure not in dead
        }
        results = {
            "kills": [figure for figure in dead if self._figures[figure].side != unit[0]],
            "wounds": [
                figure for figure, event in hurt.items() if not event.pins and self._unit_of(figure) != unit
            ],
            "pins": [figure for figure, event in hurt.items() if event.pins],
            "drives back": [
                m.figure for m in moves if m.manner == "falls back" and self._unit_of(m.figure) != unit
            ],
            "scatters": [move.figure for move in moves if move.manner == "steps aside"],
        }
        yield from (f"{verb} {self._count_by_unit(figures)}" for verb, figures in results.items() if figures)
        if lost := sum(self._unit_of(figure) == unit for figure in dead):
            yield f"loses {count_with_noun(lost, 'figure')}"
        if wounded := sum(self._unit_of(figure) == unit for figure in hurt):
            yield f"has {count_with_noun(wounded, 'figure')} wounded"
        if any(move.manner == "falls back" and self._unit_of(move.figure) == unit for move in moves):
            yield "is driven back"

    def _fire_phrase(self, shots: list[Shot]) -> Iterator[str]:
        def aim(shot: Shot) -> tuple[str, str]:
            return self._unit_name(self._unit_of(shot.target)), _describe_position(shot.position)

        volleys = []
        for (target, where), group in groupby(sorted(shots, key=aim), aim):
            guns = Counter(key_as_words(shot.weapon) for shot in group)
            fired = list_in_words(
                (f"{count}× {gun}" if count > 1 else gun) if gun else count_with_noun(count, "shot")
                for gun, count in guns.items()
            )
            volleys.append(f"{fired} at {target} {where}")
        if volleys:
            yield f"fires {', '.join(volleys)}"


def _describe_position(position: str) -> str:
    return _POSITIONS.get(position) or f"in cover ({key_as_words(position)})"


def _middle(spots: Sequence[Spot]) -> Spot:
    return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)


def _distance_and_direction(start: Spot, end: Spot) -> str:
    across, up = end[0] - start[0], end[1] - start[1]
    distance = round(math.hypot(across, up))
    if not distance:
        return "a little"
    return f"{format_inches(distance)} {_COMPASS[round(math.atan2(up, across) / (math.pi / 4)) % 8]}"
