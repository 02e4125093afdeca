"""Whole Might games between two armies."""

from collections.abc import Callable
from functools import cached_property, partial

from kitgen.core.play.game import Pairing
from kitgen.core.points import Prices
from kitgen.editions.might.game.commander import MightCommander, ShotTable
from kitgen.editions.might.game.orders import Commander
from kitgen.editions.might.game.referee import MightReferee
from kitgen.editions.might.harm import expected_harm
from kitgen.editions.might.profile import Profile
from kitgen.editions.might.rules.model import MightRules
from kitgen.editions.shared.game.commander.briefing import Briefing
from kitgen.editions.shared.game.commander.outlook import Staff
from kitgen.editions.shared.game.commander.weights import MIGHT
from kitgen.editions.shared.game.play import WholeGames
from kitgen.editions.shared.game.state import Game


class MightGames(WholeGames[Profile, Commander]):
    """Two Might armies, ready to play."""

    weights = MIGHT

    def __init__(self, rules: MightRules, prices: Prices, pairing: Pairing) -> None:
        self._rules = rules
        super().__init__(rules, pairing, expected_harm(rules), prices)

    @cached_property
    def _shots(self) -> ShotTable:
        return ShotTable(expected_harm(self._rules), self.forces.builds)

    def commander_for(self, staff: Staff[Profile]) -> Callable[[Briefing[Profile]], Commander]:
        return partial(MightCommander, staff, self._shots)

    def referee_for(self, game: Game) -> MightReferee:
        return MightReferee(game, self._rules, self.forces.builds)

    def own_assumptions(self) -> list[str]:
        sides = "The sides" if self._rules.standalone else "Our suggested turn order holds: the sides"
        return [
            f"{sides} take turns to activate a unit, and a pinned figure can only remove its pin.",
            "Terrain slows nobody, and a bunker is only cover.",
        ]
