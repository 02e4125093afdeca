"""Plays from a set position: a small table, and a place for every figure."""

import math

from kitgen.core.play.battlefield import Area, Battlefield, Objective, Terrain, Zone
from kitgen.core.play.game import Pairing
from kitgen.core.play.scenario import Clause, Scenario
from kitgen.core.problems import Place
from kitgen.editions.shared.game.referee import Move
from tests.editions.game.trivial_commanders import StandAndShoot, led_by
from tests.played_games import Referee, army, match_of

SIZE = 40


def piece(kind, *area):
    return Terrain(kind, Area(*area))


class Position:
    """Army A, under the usual commander, against B, which stands and shoots.

    Each side maps a unit's YAML to its figures' squares, from the south-west corner.
    """

    def __init__(
        self, own, enemy, terrain=(), *, markers=(), goal=None, edition="polyhedral", rules=None, **terms
    ):
        texts = [
            army(
                name,
                *(f"name: {name}{n}, count: {len(at)}, {unit}" for n, (unit, at) in enumerate(side.items())),
                rules=edition,
            )
            for name, side in (("A", own), ("B", enemy))
        ]
        self.match = match_of(*texts, None, rules and f"extends: {edition}\n{rules}")
        whole = Zone(Area(0, 0, SIZE, SIZE))
        markers = tuple(Objective((x + 0.5, y + 0.5)) for x, y in markers)
        table = Battlefield(SIZE, SIZE, tuple(terrain), (whole, whole), markers, goal and Zone(Area(*goal)))
        title, attacker = (Clause("", text, Place("")) for text in ("Position", "A"))
        scenario = Scenario(title, map=table, attacker=attacker, **{"win_by": "points", "turns": 6} | terms)
        self.games = led_by(self.match.edition.games(Pairing(self.match.armies, scenario)), 1, StandAndShoot)
        self._places = [list(side.values()) for side in (own, enemy)]
        for side in (0, 1):
            led_by(self.games, side, self._in_place)

    def _in_place(self, commander):
        game, side = commander.game, commander.side
        orders = [
            Move(soldier, y * SIZE + x)
            for squad in game.sides[side]
            for soldier, (x, y) in zip(squad.soldiers, self._places[side][squad.number], strict=True)
        ]

        def deploy():
            commander.take_in_new_units()
            yield orders

        commander.deploy = deploy
        return commander

    def play(self, games=5):
        """Return recorded games, each checked by the tests' own referee."""
        results = [self.games.play(seed, record=True) for seed in range(games)]
        for result in results:
            Referee(self.match, result).check()
        return results


def events(result, kind, turn=None):
    """Return the events of one kind in a game, or in one turn of it."""
    turns = [one for one in result.record.turns if turn in (None, one.number)]
    return [event for one in turns for event in one.events if isinstance(event, kind)]


def unit_of(result, figure):
    """Return the name of a figure's unit, such as A0 or B1."""
    model = result.record.figures[figure]
    return result.sides[model.side].units[model.unit].name


def places(result, turn, unit="A0"):
    """Return where a unit's living figures are when a turn ends."""
    return [
        at for figure, at in result.record.turns[turn - 1].standing.items() if unit_of(result, figure) == unit
    ]


def distance(at, square):
    return math.dist(at, (square[0] + 0.5, square[1] + 0.5))


def row(x, y, count):
    return [(x + number, y) for number in range(count)]
