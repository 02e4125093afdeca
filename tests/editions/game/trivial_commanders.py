"""Two commanders that the usual one must beat. They deploy and pick targets just as it does."""

from kitgen.editions.might.game.commander import MightCommander
from kitgen.editions.might.game.orders import Strike
from kitgen.editions.polyhedral.game.orders import Charge
from kitgen.editions.shared.game.commander.formation import contact
from kitgen.editions.shared.game.commander.places import stride
from kitgen.editions.shared.game.referee import Barred, Move


class StandAndShoot:
    """Never moves."""

    def __init__(self, usual):
        self.usual, self.game = usual, usual.game

    def __getattr__(self, name):
        return getattr(self.usual, name)

    def moves(self, soldiers):
        return ()

    def manoeuvre(self):
        yield from self.moves(self.game.soldiers(self.side))

    def activate(self, ready):
        shooters = list(ready)
        for order in self.moves(ready):
            if isinstance(order, Strike):
                shooters.remove(order.soldier)
            yield order
        self.look()
        yield from self.shots(shooters, self.prizes())


class Rush(StandAndShoot):
    """Sends each figure straight at the nearest enemy, and charges whatever it reaches."""

    def moves(self, soldiers):
        game = self.game
        for soldier in soldiers:
            foes = game.soldiers(1 - self.side)
            if not foes:
                return
            foe, body = min(foes, key=lambda one: abs(one.at - soldier.at)), soldier.kind.body
            square = None if body.large else contact(game, soldier, foe)
            if square is None:
                barred = Barred(game, self.side)
                yield Move(soldier, stride(game.ground, body, soldier.square, foe.at - soldier.at, barred))
            elif isinstance(self.usual, MightCommander):
                yield Strike(soldier, square, foe)
            else:
                yield Charge((Move(soldier, square),), foe)


def led_by(games, army, commander):
    """Put one army of these games under a trivial commander."""
    usual = games.commanders[army]
    games.commanders[army] = lambda briefing: commander(usual(briefing))
    return games
