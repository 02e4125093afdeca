"""A recorded game in words, turn by turn."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from kitgen.core.numbers import inches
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
from kitgen.core.words import counted, label, series

_COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
_POSITIONS = {
    "open": "in the open",
    "cover": "in cover",
    "close": "at close range",
    "bunker": "in a bunker",
    "building": "in a building",
}
_WINS_BY = {
    "losses": "{name} wins, with the smaller share of its figures lost.",
    "destruction": "{name} wins, having destroyed the enemy.",
    "markers": "{name} wins, holding more markers.",
}

_Unit = tuple[int, int]


def army_names(result: GameResult) -> tuple[str, str]:
    first, second = (side.name for side in result.sides)
    return (f"{first} 1", f"{second} 2") if first == second else (first, second)


def verdict(result: GameResult) -> str:
    if result.winner is None:
        return "The game is a draw."
    name = army_names(result)[result.winner]
    if result.decided_by != "breakthrough":
        return _WINS_BY[result.decided_by].format(name=name)
    return f"{name} wins, having {'broken through' if result.winner == result.attacker else 'held the line'}."


def tell(result: GameResult, *, dice: bool = False) -> list[str]:
    """Unit by unit, or with `dice` figure by figure. Those need a told game."""
    return list(_Teller(result).lines(dice))


def as_json(result: GameResult) -> dict[str, Any]:
    assert result.record is not None
    sides = [
        {
            "name": side.name,
            "attacker": number == result.attacker,
            "figures": side.figures,
            "lost": side.lost,
            "objectives": side.objectives,
            "units": [
                {"name": u.name, "figures": u.figures, "lost": u.lost, "killed": u.killed} for u in side.units
            ],
        }
        for number, side in enumerate(result.sides)
    ]
    told = {
        "seed": result.seed,
        "outcome": result.outcome,
        "decided_by": result.decided_by,
        "turns": result.turns,
    }
    return told | {"sides": sides, "rolls": [asdict(roll) for roll in result.record.rolls]}


class _Teller:
    def __init__(self, result: GameResult) -> None:
        assert result.record is not None
        self._result, self._record, self._figures = result, result.record, result.record.figures
        self._armies = army_names(result)
        first, second = ({unit.name for unit in side.units} for side in result.sides)
        self._shared_names = first & second

    def _unit(self, figure: int) -> _Unit:
        return self._figures[figure].side, self._figures[figure].unit

    def _name(self, unit: _Unit, own: str = "") -> str:
        name = self._result.sides[unit[0]].units[unit[1]].name
        return f"{own or name} [{self._armies[unit[0]]}]" if name in self._shared_names else own or name

    def _figure(self, figure: int) -> str:
        return self._name(self._unit(figure), self._figures[figure].name)

    def _some(self, figures: Sequence[int]) -> str:
        """Such as "2 of Knights and Sharpshooter"."""
        counts = Counter(map(self._unit, figures))
        return series(
            self._name(unit)
            if self._result.sides[unit[0]].units[unit[1]].figures == 1
            else f"{count} of {self._name(unit)}"
            for unit, count in counts.items()
        )

    def _place(self, spots: Sequence[Spot]) -> str:
        x, y = _middle(spots)
        where = f"[{x:.0f}, {y:.0f}]"
        for piece in sorted(self._record.field.terrain, key=lambda piece: piece.kind == "wall"):
            area = piece.area
            if piece.kind == "wall":
                area = area._replace(x=area.x - 2, y=area.y - 2, width=area.width + 4, depth=area.depth + 4)
            if piece.kind != "road" and 2 * sum(area.holds(*spot) for spot in spots) > len(spots):
                word = {"wall": "by", "hill": "on"}.get(piece.kind, "in")
                kind = "rough ground" if piece.kind == "rough" else f"a {piece.kind}"
                return f"{where}, {word} {kind}" + (f" ({piece.name})" if piece.name else "")
        return where

    def lines(self, dice: bool) -> Iterator[str]:
        yield "Deployment, in inches from the west and south edges"
        for side, army in enumerate(self._armies):
            yield f" {army}:"
            for number in range(len(self._result.sides[side].units)):
                spots = [model.deployed for model in self._figures if model[:2] == (side, number)]
                yield f"  {self._name((side, number))} at {self._place(spots)}."
        for turn in self._record.turns:
            yield from ("", f"Turn {turn.number}: {self._armies[turn.first]} wins the roll-off.")
            yield from self._each_die(turn) if dice else self._by_unit(turn)
            left = Counter(self._figures[figure].side for figure in turn.standing)
            yield f" Figures left: {self._armies[0]} {left[0]}, {self._armies[1]} {left[1]}."

    def _stage(self, stage: TurnStage) -> str:
        if stage.kind == "step":
            return f" D{stage.number} figures fire:"
        return f" {self._armies[stage.number]} {'moves' if stage.kind == 'movement' else 'activates a unit'}:"

    def _each_die(self, turn: Turn) -> Iterator[str]:
        for event in turn.events:
            match event:
                case TurnStage():
                    yield self._stage(event)
                case Thrown(lines):
                    yield from (f"    {line}" for line in lines)
                case Moved(figure, start, end, manner):
                    yield f"  {self._figure(figure)} {manner} {_journey(start, end)}."
                case Shot(figure, target, weapon, position, _):
                    gun = f" ({label(weapon)})" if weapon else ""
                    aim = f"{self._figure(target)}, {_where(position)}"
                    yield f"  {self._figure(figure)}{gun} fires at {aim}:"
                case Fight(attackers, defender):
                    yield f"  Melee: {series(map(self._figure, attackers))} against {self._figure(defender)}:"
                case Rallied(figure):
                    yield f"  {self._figure(figure)} removes a pin."
                case Fell(figure, _):
                    yield f"  {self._figure(figure)} is removed."

    def _by_unit(self, turn: Turn) -> Iterator[str]:
        stages: list[tuple[TurnStage, list[Event]]] = []
        for event in turn.events:
            if isinstance(event, TurnStage):
                stages.append((event, []))
            elif not isinstance(event, Thrown):
                stages[-1][1].append(event)
        for stage, events in stages:
            if events:
                yield self._stage(stage)
                for unit, deeds in self._deeds(events, stage):
                    yield f"  {self._name(unit)}: {'; '.join(self._summary(unit, deeds))}."
            elif stage.kind == "movement":
                yield f" {self._armies[stage.number]} holds its ground."

    def _deeds(self, events: list[Event], stage: TurnStage) -> Iterator[tuple[_Unit, list[Event]]]:
        """Each unit that acted, with what it did and what came of that."""
        deeds: dict[_Unit, list[Event]] = {}
        actor = (0, 0)
        for event in events:
            if isinstance(event, Shot | Rallied) or (
                isinstance(event, Moved) and event.manner in ("moves", "charges", "rams")
            ):
                actor = self._unit(event.figure)
            elif isinstance(event, Fell) and stage.kind == "step":
                actor = self._unit(event.by)
            deeds.setdefault(actor, []).append(event)
        yield from deeds.items()

    def _summary(self, unit: _Unit, deeds: list[Event]) -> Iterator[str]:
        moves = [event for event in deeds if isinstance(event, Moved)]
        if rallied := sum(isinstance(event, Rallied) for event in deeds):
            yield f"removes {counted(rallied, 'pin')}"
        if walked := [move for move in moves if move.manner == "moves"]:
            ends = [move.end for move in walked]
            journey = _journey(_middle([move.start for move in walked]), _middle(ends))
            who = (
                ""
                if self._result.sides[unit[0]].units[unit[1]].figures == 1
                else f"{counted(len(walked), 'figure')} "
            )
            yield f"moves {who}{journey} to {self._place(ends)}"
        for move in moves:
            if move.manner == "rams":
                yield f"rams {_journey(move.start, move.end)}"
        if fights := [event for event in deeds if isinstance(event, Fight)]:
            sent = sum(len(fight.attackers) for fight in fights)
            foes = series(dict.fromkeys(self._name(self._unit(fight.defender)) for fight in fights))
            yield f"fights {foes} with {counted(sent, 'figure')}"
        yield from self._fire([event for event in deeds if isinstance(event, Shot) and not event.shared])
        dead = [event.figure for event in deeds if isinstance(event, Fell)]
        hurt = {
            event.figure: event for event in deeds if isinstance(event, Hurt) and event.figure not in dead
        }
        results = {
            "kills": [figure for figure in dead if self._figures[figure].side != unit[0]],
            "wounds": [
                figure for figure, event in hurt.items() if not event.pins and self._unit(figure) != unit
            ],
            "pins": [figure for figure, event in hurt.items() if event.pins],
            "drives back": [
                m.figure for m in moves if m.manner == "falls back" and self._unit(m.figure) != unit
            ],
            "scatters": [move.figure for move in moves if move.manner == "steps aside"],
        }
        yield from (f"{verb} {self._some(figures)}" for verb, figures in results.items() if figures)
        if lost := sum(self._unit(figure) == unit for figure in dead):
            yield f"loses {counted(lost, 'figure')}"
        if wounded := sum(self._unit(figure) == unit for figure in hurt):
            yield f"has {counted(wounded, 'figure')} wounded"
        if any(move.manner == "falls back" and self._unit(move.figure) == unit for move in moves):
            yield "is driven back"

    def _fire(self, shots: list[Shot]) -> Iterator[str]:
        def aim(shot: Shot) -> tuple[str, str]:
            return self._name(self._unit(shot.target)), _where(shot.position)

        volleys = []
        for (target, where), group in groupby(sorted(shots, key=aim), aim):
            guns = Counter(label(shot.weapon) for shot in group)
            fired = series(
                (f"{count}× {gun}" if count > 1 else gun) if gun else counted(count, "shot")
                for gun, count in guns.items()
            )
            volleys.append(f"{fired} at {target} {where}")
        if volleys:
            yield f"fires {', '.join(volleys)}"


def _where(position: str) -> str:
    return _POSITIONS.get(position) or f"in cover ({label(position)})"


def _middle(spots: Sequence[Spot]) -> Spot:
    return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)


def _journey(start: Spot, end: Spot) -> str:
    across, up = end[0] - start[0], end[1] - start[1]
    distance = round(math.hypot(across, up))
    if not distance:
        return "a little"
    return f"{inches(distance)} {_COMPASS[round(math.atan2(up, across) / (math.pi / 4)) % 8]}"
