"""Rates the places where a team might stand: by this turn's exchange of fire, and by the turns to come."""

from math import hypot, inf

from kitgen.editions.shared.game.commander.exchange import LEAST_STAKE, Exchange, Trade
from kitgen.editions.shared.game.commander.hunts import best_hunt, vantage_on
from kitgen.editions.shared.game.commander.objectives.errands import Errand
from kitgen.editions.shared.game.commander.routes import moves_to
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.commander.weights import Weights
from kitgen.editions.shared.game.ground import facing
from kitgen.editions.shared.game.state import Game

_TURNS_FORESEEN = 3
"""An exchange of fire is expected to go on for no longer than this."""


class Plan:
    """One team's view of the table, at the moment that it moves."""

    def __init__(
        self, game: Game, team: Team, exchange: Exchange, weights: Weights, errand: Errand | None
    ) -> None:
        self.game, self.ground, self.team = game, game.ground, team
        self.exchange, self.weights, self.errand = exchange, weights, errand
        self._trades: dict[int, Trade] = {}
        later, self.danger = game.turns - game.turn, exchange.danger()
        team.front = facing(self.danger)
        now = self.trade_at(team.heart)
        self.hunt = best_hunt(game, team, exchange, now, weights) if team.lead.body.move >= 1 else None
        was_idle, team.is_idle = team.is_idle, not now.dealt
        if self.hunt and self.hunt.needs_sight and game.turn and was_idle and team.is_idle and not errand:
            self.hunt.vantage = team.vantage = vantage_on(self.hunt, self.ground, team, later + 1)
        if self.hunt and not later:
            # It may still step up for a last shot, but getting nearer is worth nothing in itself.
            self.hunt.gain = 0
        self.is_late = errand is not None and self._moves_late(team.heart, errand)[1] > 0
        self.is_hurrying = self.is_late or (self.hunt is not None and self.hunt.is_urgent)
        """Whether it has no time to keep to cover."""
        self._caution = self.hunt.caution if self.hunt else weights.caution
        self._repeats = 1 + weights.staying * min(later, _TURNS_FORESEEN)
        self.stake = max(now.dealt, self.hunt.gain if self.hunt else 0, LEAST_STAKE * exchange.worth)
        """About what one turn of this team is worth."""

    def trade_at(self, square: int) -> Trade:
        """Return the exchange of harm with every foe, if the team stood on this square."""
        if not (trade := self._trades.get(square)):
            trade = self._trades[square] = self.exchange.at(square, self.exchange.foes)
        return trade

    def rate(self, square: int, to_beat: float = -inf) -> float:
        """Return what it is worth for the team to gather round a square.

        Journeys only lower a rating, so they are not worked out for one that cannot pass `to_beat`.
        """
        trade = self.trade_at(square)
        value = (trade.dealt - self._caution * trade.taken) * self._repeats
        if self.errand and value > to_beat:
            moves, late = self._moves_late(square, self.errand)
            value -= self.weights.objective * self.errand.share * (late + self.weights.setting_out * moves)
        if (hunt := self.hunt) and hunt.gain and value > to_beat:
            at_best = value - hunt.gain * hunt.fewest_moves_from(self.ground, self.team, square)
            if at_best <= to_beat:
                return at_best
            value -= hunt.gain * hunt.moves_from(self.ground, self.team, square)
        return value

    def fear_of(self, enemy: Team, square: int) -> float:
        """Return how much one enemy team lowers a square's rating."""
        foe, threat = next(
            pair
            for pair in zip(self.exchange.foes, self.trade_at(square).threats, strict=True)
            if pair[0].team is enemy
        )
        return (hypot(threat, foe.distraction) - foe.distraction) * self._caution * self._repeats

    def _moves_late(self, square: int, errand: Errand) -> tuple[float, float]:
        """Return the moves from a square to the errand's, and by how many they would make the team late."""
        near_enough = max(min(1, errand.radius), errand.radius - self.team.radius)
        moves = moves_to(self.ground, self.team.lead.body, square, errand.square, near_enough)
        return moves, max(0, moves - errand.moves_left + self.weights.time_in_hand) if moves else 0

    def rate_for_figures(self, post: int, squares: list[int]) -> list[float]:
        """Rate squares near a post as if the whole team stood on each, against its chief foes alone."""
        foes, errand, caution = self.exchange.chief_foes(self.trade_at(post)), self.errand, self._caution
        trades = self.exchange.across(squares, foes)
        ratings = [(trade.dealt - caution * trade.taken) * self._repeats for trade in trades]
        if errand and self.is_late:
            pull, body = self.weights.objective * errand.share, self.team.lead.body
            lags = [moves_to(self.ground, body, square, errand.square, errand.radius) for square in squares]
        elif self.hunt and post != self.team.heart:
            centres, hunt, pull = self.ground.centres, self.hunt, self.hunt.gain
            if hunt.is_urgent:
                lags = [hunt.moves_from(self.ground, self.team, square) for square in squares]
            else:
                move = self.team.lead.body.move
                lags = [max(0, abs(centres[square] - hunt.foe.at) - hunt.range) / move for square in squares]
        else:
            return ratings
        return [rating - pull * lag for rating, lag in zip(ratings, lags, strict=True)]

    def goal(self) -> complex | None:
        """Return the point that the team is most drawn to, if any."""
        errand, hunt = self.errand, self.hunt
        if errand and (self.is_late or not hunt):
            return self.ground.centres[errand.square]
        if hunt and hunt.vantage is not None:
            return self.ground.centres[hunt.vantage]
        return hunt.foe.at if hunt else None
