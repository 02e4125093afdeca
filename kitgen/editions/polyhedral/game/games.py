"""Whole polyhedral games between two armies."""

from collections.abc import Callable
from functools import cached_property, partial

from kitgen.core.numbers import format_inches
from kitgen.core.play.game import Pairing
from kitgen.core.points import Prices
from kitgen.editions.polyhedral.game.areas import RAM_WIDTH
from kitgen.editions.polyhedral.game.commander import PolyhedralCommander
from kitgen.editions.polyhedral.game.gunnery import Armoury
from kitgen.editions.polyhedral.game.orders import Commander
from kitgen.editions.polyhedral.game.referee import PolyhedralReferee
from kitgen.editions.polyhedral.harm import Armed, expected_harm
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared.game.commander.briefing import Briefing
from kitgen.editions.shared.game.commander.outlook import Staff
from kitgen.editions.shared.game.commander.weights import POLYHEDRAL
from kitgen.editions.shared.game.ground import SECTION
from kitgen.editions.shared.game.play import WholeGames
from kitgen.editions.shared.game.state import Game


class PolyhedralGames(WholeGames[Armed, Commander]):
    """Two polyhedral armies, ready to play."""

    weights = POLYHEDRAL

    def __init__(self, rules: PolyhedralRules, prices: Prices, pairing: Pairing) -> None:
        self._rules = rules
        super().__init__(rules, pairing, expected_harm(rules), prices)

    @cached_property
    def _armoury(self) -> Armoury:
        return Armoury(expected_harm(self._rules), self.forces.builds)

    def commander_for(self, staff: Staff[Armed]) -> Callable[[Briefing[Armed]], Commander]:
        return partial(PolyhedralCommander, staff, self._armoury)

    def referee_for(self, game: Game) -> PolyhedralReferee:
        return PolyhedralReferee(game, self._rules, self.forces.builds)

    def own_assumptions(self) -> list[str]:
        return [
            "All terrain but hills and roads slows infantry. Large figures stay outdoors. "
            f"Buildings are hit in sections of up to {format_inches(SECTION)}.",
            f"A ram's path is {format_inches(RAM_WIDTH)} wide, and nobody rams through a friend.",
        ]
