"""Plays a game from set-up to verdict. Each edition supplies its referee and its commanders."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from kitgen.core.play.battlefield import Battlefield
from kitgen.core.play.game import GameRecord, GameResult, Model, Pairing, SideResult, UnitResult
from kitgen.core.points import Prices
from kitgen.core.rolling import Dice, seed_for
from kitgen.editions.shared import skirmish
from kitgen.editions.shared.game import varied_terrain
from kitgen.editions.shared.game.assumptions import assumptions
from kitgen.editions.shared.game.commander.briefing import Briefing
from kitgen.editions.shared.game.commander.outlook import Staff
from kitgen.editions.shared.game.commander.weights import Weights
from kitgen.editions.shared.game.conditions import arrivals, conditions_in, side_to_go_first
from kitgen.editions.shared.game.events import Log
from kitgen.editions.shared.game.forces import Forces, army_key
from kitgen.editions.shared.game.ground import Ground, ground_of
from kitgen.editions.shared.game.referee import Deploys
from kitgen.editions.shared.game.state import Game, Soldier, Squad
from kitgen.editions.shared.game.victory import ByBreakthrough, ByLosses, ByMarkers, ByPoints, Victory
from kitgen.editions.shared.harm import Build, ExpectedHarm
from kitgen.editions.shared.own_terrain import map_under_rules
from kitgen.editions.shared.rulebook import Rulebook

Leader = TypeVar("Leader", bound=Deploys)
"""An edition's kind of commander."""
Obeyed = TypeVar("Obeyed", bound=Deploys, contravariant=True)


class Referees(Protocol[Obeyed]):
    """An edition's referee."""

    def keep_in_reserve(self, commander: Deploys, side: int, arrivals: list[int]) -> None: ...

    def deploy(self, commanders: Sequence[Deploys], order: tuple[int, int], in_turn: bool) -> None: ...

    def bring_on_reserves(self, commanders: Sequence[Deploys], order: tuple[int, int]) -> None: ...

    def play_turn(self, commanders: Sequence[Obeyed], order: tuple[int, int]) -> None:
        """Play one turn, in which the sides go in this order."""


class WholeGames(ABC, Generic[Build, Leader]):
    """Two armies, ready to play any number of games."""

    weights: Weights

    def __init__(self, rules: Rulebook, pairing: Pairing, harm: ExpectedHarm[Build], prices: Prices) -> None:
        self._book, self._pairing, self._covers = rules, pairing, harm.own_covers
        scenario, armies = pairing.scenario, pairing.armies
        keys = [(army_key(army), tactics) for army, tactics in zip(armies, pairing.tactics, strict=True)]
        self._order = (1, 0) if keys[1] < keys[0] else (0, 1)
        self.forces = Forces(harm, prices, [armies[army] for army in self._order])
        staffs = {tactics: Staff[Build](self.weights.in_style(tactics)) for tactics in pairing.tactics}
        self.commanders = [self.commander_for(staffs[tactics]) for tactics in pairing.tactics]
        """What makes each army's commander. Put another here to play it against the usual one."""
        self._units = dict(zip(self._order, self.forces.units, strict=True))
        self._attacker = scenario.attacker_index(armies) if scenario else None
        self._map = map_under_rules(scenario.map, rules) if scenario and scenario.map else None
        self._win_by = (scenario.win_by or "losses") if scenario else "points"
        self._twists = scenario.twists if scenario else ()
        self._turns = (scenario.turns if scenario else None) or rules.turns
        self._size = varied_terrain.size_for(
            max(army.figure_count for army in armies), rules.values["suggested"]["deploy"]
        )

    @abstractmethod
    def commander_for(self, staff: Staff[Build]) -> Callable[[Briefing[Build]], Leader]:
        """Return what makes the usual commander for each game."""

    @abstractmethod
    def referee_for(self, game: Game) -> Referees[Leader]: ...

    @abstractmethod
    def own_assumptions(self) -> list[str]:
        """Return what this edition's games take for granted, in sentences."""

    def play(self, seed: int, *, record: bool = False, told: bool = False) -> GameResult:
        whim, dice = random.Random(seed_for(seed, -1)).random, Dice(seed, keeps_story=told)
        attacker = self._order[1 if whim() < 0.5 else 0] if self._attacker is None else self._attacker
        armies = attacker, 1 - attacker
        field = self._map or varied_terrain.varied_table(
            int(whim() * varied_terrain.TABLES), *self._size, self._win_by == "markers"
        )
        squads, soldiers = self._muster(armies)
        game = Game(self._ground(field, 1), [list(side) for side in squads], self._turns, dice, whim)
        victory, referee = self._victory(game, attacker), self.referee_for(game)
        commanders = [
            self.commanders[army](Briefing(game, side, victory, self.forces))
            for side, army in enumerate(armies)
        ]
        log = game.log = Log(dice, armies) if record or told else None
        for side, commander in enumerate(commanders):
            referee.keep_in_reserve(commander, side, arrivals(self._twists, side, len(squads[side])))
        # A known defender deploys first. Otherwise either side may, since it helps to place the last unit.
        in_turn = self._attacker is None
        referee.deploy(commanders, (0, 1) if in_turn and whim() < 0.5 else (1, 0), in_turn)
        rosters = [self._pairing.armies[army] for army in armies]
        while not game.turn or not victory.is_over():
            game.turn += 1
            game.has_moved.clear()
            if self._twists:
                game.ground = self._ground(field, game.turn)
            leader = side_to_go_first(self._twists, game.turn)
            order = (
                skirmish.roll_off(self._book.roll_off, rosters, dice)
                if leader is None
                else (leader, 1 - leader)
            )
            referee.bring_on_reserves(commanders, order)
            referee.play_turn(commanders, order)
            if log:
                log.end_turn(
                    order[0], leader is None, ((one.number, one.at) for one in game.occupant.values())
                )
        winner, decided_by = victory.verdict()
        held = victory.objectives()
        first, second = (self._result(army, squads[armies[army]], held[armies[army]]) for army in (0, 1))
        return GameResult(
            seed,
            None if winner is None else armies[winner],
            decided_by,
            game.turn,
            attacker,
            (first, second),
            GameRecord(field, self._models(soldiers, log), tuple(log.turns), tuple(dice.rolls))
            if log
            else None,
        )

    def _ground(self, field: Battlefield, turn: int) -> Ground:
        return ground_of(field, self._covers, conditions_in(self._twists, turn))

    def _muster(self, armies: tuple[int, int]) -> tuple[list[list[Squad]], list[Soldier]]:
        squads: list[list[Squad]] = [[], []]
        soldiers: list[Soldier] = []
        for side, army in enumerate(armies):
            for unit in self._units[army]:
                squad = Squad(side, unit.number, len(self._units[1 - army]))
                squad.soldiers = [
                    Soldier(number, one.kind, one.points, squad)
                    for number, one in enumerate(unit.figures, len(soldiers))
                ]
                soldiers += squad.soldiers
                squads[side].append(squad)
        return squads, soldiers

    def _models(self, soldiers: list[Soldier], log: Log) -> tuple[Model, ...]:
        enlisted = (one for army in log.armies for unit in self._units[army] for one in unit.figures)
        return tuple(
            Model(log.armies[s.squad.side], s.squad.number, one.line, one.name, s.kind.body.large, at, turn)
            for s, one in zip(soldiers, enlisted, strict=True)
            for turn, at in [log.deployed.get(s.number, (self._turns + 1, (0, 0)))]
        )

    def _victory(self, game: Game, attacker: int) -> Victory:
        scenario = self._pairing.scenario
        if scenario and self._win_by == "breakthrough":
            return ByBreakthrough(game, scenario.units_needed(self._pairing.armies[attacker]))
        return {"losses": ByLosses, "points": ByPoints, "markers": ByMarkers}[self._win_by](game)

    def _result(self, army: int, squads: list[Squad], objectives: int) -> SideResult:
        units = {
            unit.number: UnitResult(
                unit.name,
                unit.row,
                len(unit.figures),
                len(unit.figures) - len(squad.soldiers),
                tuple(squad.kills),
            )
            for unit, squad in zip(self._units[army], squads, strict=True)
        }
        return SideResult(self._pairing.armies[army].name, tuple(units[n] for n in sorted(units)), objectives)

    def assumptions(self) -> list[str]:
        return assumptions(self._book, self._pairing, self._turns, self._size[0], self.own_assumptions())
