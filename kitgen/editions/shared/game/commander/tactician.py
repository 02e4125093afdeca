"""What the commanders of both editions share: deployment, and where each team goes."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from typing import Generic

from kitgen.editions.shared.game.commander.briefing import Briefing
from kitgen.editions.shared.game.commander.exchange import Exchange
from kitgen.editions.shared.game.commander.formation import Formation
from kitgen.editions.shared.game.commander.objectives.breakthrough import BreakingThrough, HoldingTheLine
from kitgen.editions.shared.game.commander.objectives.errands import Objectives
from kitgen.editions.shared.game.commander.objectives.markers import TakingMarkers
from kitgen.editions.shared.game.commander.outlook import Staff
from kitgen.editions.shared.game.commander.places import Places
from kitgen.editions.shared.game.commander.plan import Plan
from kitgen.editions.shared.game.commander.teams import Team, teams_of
from kitgen.editions.shared.game.commander.weights import Weights
from kitgen.editions.shared.game.ground import TOUCHING, facing
from kitgen.editions.shared.game.referee import Barred, Move
from kitgen.editions.shared.game.state import Soldier, Squad
from kitgen.editions.shared.game.victory import ByBreakthrough, ByMarkers
from kitgen.editions.shared.harm import COVER, OPEN, Build

NEARER_FIRST = 0.0005
"""What a target loses for each inch away. Of two that are otherwise alike, the nearer is the worse threat."""
_IN_SIGHT_BY_CHANCE = 0.6
"""How much a figure promises as a target when its team's middle is hidden."""
_RESIGNED = 0.5
"""The least `dying_once` where there are objectives, which lie under many guns."""
_A_DRAW_IS_BEHIND_BY = 0.3
"""As a share of a clear lead. A level game is worth pressing."""
Glimpse = tuple[Soldier, int, float]
"""An enemy, the position that it seems to be in, and how likely it is to be in sight."""


class Tactician(Generic[Build]):
    """Deploys and moves one side's teams."""

    def __init__(self, staff: Staff[Build], briefing: Briefing[Build]) -> None:
        self.game, self.side, self._victory, _ = briefing
        self.outlook, self.weights = staff.outlook(briefing), staff.weights
        self.teams: list[Team] = []
        self.foes: list[Team] = []
        self.team_of: dict[Soldier, Team] = {}
        self._turn, self._in_its_mood = -1, staff.weights
        self._rushing: list[Team] = []
        self._has_objectives = isinstance(self._victory, ByBreakthrough | ByMarkers)
        self._objectives = self._size_up_the_objectives()
        self._threats: dict[Team, dict[Team, float]] = {}
        """What each foe could do to each team when that team last moved, in the order of `foes`."""

    def _size_up_the_objectives(self) -> Objectives:
        victory, teams = self._victory, (self.teams, self.foes)
        if isinstance(victory, ByMarkers):
            return TakingMarkers(victory, self.side, *teams)
        if isinstance(victory, ByBreakthrough):
            return HoldingTheLine(victory, *teams) if self.side else BreakingThrough(victory, *teams)
        return Objectives(self.game, self.side, *teams)

    def reserves(self, count: int) -> list[Squad]:
        """Return the units that will be missed least while they wait, the best of them first."""
        worth = self.outlook.worth
        squads = sorted(
            self.game.sides[self.side], key=lambda squad: sum([worth[one.kind] for one in squad.soldiers])
        )
        return squads[:count][::-1]

    def deploy(self) -> Iterator[list[Move]]:
        game, zone = self.game, self.game.ground.zones[self.side]
        new_teams, posts = self.take_in_new_units(), game.ground.zone_posts[self.side]
        for team in sorted(new_teams, key=lambda team: -len(team.soldiers) - game.whim()):
            plan = self.plan(team)
            post = Places(plan, self.teams, self.foes).best_deployment(zone, posts)
            yield self.formation(plan, post).deployment(zone)
        # Errands that were given for guessed places must be given again.
        self._turn = -1

    def take_in_new_units(self) -> list[Team]:
        """Make teams of both sides' units that have none yet, and return this side's."""
        game, own = self.game, list[Team]()
        for side, teams in ((self.side, self.teams), (1 - self.side, self.foes)):
            new = teams_of([squad for squad in game.sides[side] if squad.soldiers[0] not in self.team_of])
            likely = (
                game.ground.zone_posts[side] or game.ground.zones[side] or range(len(game.ground.centres))
            )
            for team in new:
                # Until it is placed, this is where it is guessed to be.
                team.heart = likely[int(game.whim() * len(likely))]
                self.team_of.update(dict.fromkeys(team.soldiers, team))
            teams += new
            own = new if side == self.side else own
        self._threats.clear()
        return own

    def plan(self, team: Team) -> Plan:
        """Look at the table as it now stands, for one team."""
        self.look()
        others = [threats.values() for friend, threats in self._threats.items() if friend is not team]
        foes = dict(zip(self.foes, map(math.hypot, repeat(0), *others), strict=False))
        weights = self._in_its_mood.in_a_rush() if team in self._rushing else self._in_its_mood
        exchange = Exchange(self.game, team, foes, self.outlook, weights)
        return Plan(self.game, team, exchange, weights, self._objectives.errand_of(team))

    def look(self) -> None:
        """Take in every move and loss. Once a turn, think again about the objectives and who is winning."""
        for team in [team for team in self.teams if not team.refresh()]:
            self.teams.remove(team)
            self._threats.pop(team, None)
        for foe in [foe for foe in self.foes if not foe.refresh()]:
            self.foes.remove(foe)
            for threats in self._threats.values():
                del threats[foe]
        if self._turn != self.game.turn and self.teams:
            self._turn = self.game.turn
            self._objectives.think_again()
            self._in_its_mood = self._weigh_the_score()
            self._rushing = [] if self._has_objectives else self.teams_to_rush()

    def teams_to_rush(self) -> list[Team]:
        """Return the teams that are to close with the enemy this turn, though they could shoot from afar."""
        return []

    def _weigh_the_score(self) -> Weights:
        """Return the weights as the score bends them: a side that is losing presses, and the other holds."""
        weights, game = self.weights, self.game
        if isinstance(self._victory, ByBreakthrough):
            mood = float(self.side)  # The defender is winning until it has lost.
        elif isinstance(self._victory, ByMarkers):
            mood = 0
        else:
            lead = self._victory.lead() * (-1 if self.side else 1) / weights.clear_lead
            mood = math.tanh(lead or -_A_DRAW_IS_BEHIND_BY) * math.sqrt(game.turn / game.turns)
        eagerness = math.exp(-weights.pressing * mood)
        # A team counts only the harm that it adds to its side's, and with no friends that is all of it.
        caution = weights.caution ** (1 - 1 / len(self.teams))
        # A few fighters are shot down if they show themselves. Many can swamp the guns.
        swamping = min(1, self._share_that_must_close() / weights.swarm)
        early = 0.5 - game.turn / game.turns
        # A side that is winning has no cause to grow bolder.
        wariness = math.exp(
            weights.holding * mood + weights.patience * max(0, early)
            if mood > 0
            else weights.desperation * mood + weights.patience * early
        )
        return replace(
            weights,
            caution=caution * wariness,
            closing_caution=caution ** (1 - swamping) * weights.closing_caution**swamping * wariness,
            dying_once=max(weights.dying_once, _RESIGNED if self._has_objectives else 0),
            dread=weights.dread * wariness,
            drive=weights.drive * eagerness,
            idle_drive=weights.idle_drive * eagerness,
        )

    def _share_that_must_close(self) -> float:
        """Return the share of this side's worth that can do no harm at long range."""
        outlook, all_worth, closers = self.outlook, 0.0, 0.0
        for team in self.teams:
            worth = outlook.worth_of(team)
            all_worth += worth
            if not any(
                outlook.prospect(team.kinds, foe.lead).fire[OPEN - outlook.views] for foe in self.foes
            ):
                closers += worth
        return closers / all_worth

    def prizes(self) -> dict[Soldier, float]:
        """Return what killing each enemy is worth: more, if it threatens the objectives."""
        worth, urgency = self.outlook.worth, self.weights.denial
        prizes = {
            one: worth[one.kind] * times
            for foe in self.foes
            for times in [1 + urgency * self._objectives.threat_from(foe)]
            for one in foe.soldiers
            if one.wounds
        }
        for one, share in self._objectives.deciders().items():
            if one.wounds:
                prizes[one] += self.weights.objective * share
        return prizes

    def best_move(self, plan: Plan) -> tuple[int, float]:
        """Return where the team should gather, and the rating of that place."""
        return Places(plan, self.teams, self.foes).best_move()

    def formation(self, plan: Plan, post: int) -> Formation:
        """Settle on a place for the team, and return the squares for its figures."""
        self._threats[plan.team] = dict(zip(self.foes, plan.trade_at(post).threats, strict=True))
        return Formation(plan, post, Barred(self.game, self.side))

    def within_reach(self, soldiers: list[Soldier]) -> list[Soldier]:
        """Return the enemies that one of these figures may be able to touch this turn."""
        here = soldiers[0].at
        reach = TOUCHING + max([soldier.kind.body.move + abs(soldier.at - here) for soldier in soldiers])
        near = [foe for foe in self.foes if abs(foe.middle - here) <= reach + foe.spread]
        return [one for foe in near for one in foe.soldiers if abs(one.at - here) <= reach and one.wounds]

    def at_a_glance(self, firer: Soldier, needs_sight: bool = True) -> list[Glimpse]:
        """Return each enemy, as it seems from where a figure stands.

        Lines of sight are traced to each team, and not to each figure. Of a team whose middle and ends are
        all hidden, only the ends are returned.
        """
        ground, seen = self.game.ground, []
        shelter, screens, view, hidden = ground.shelter, ground.screens, ground.view, ground.hidden
        for foe in self.foes:
            away, figures, likely = firer.at - foe.middle, foe.soldiers, 1.0
            if needs_sight and view(firer.square, foe.heart) >= hidden:
                likely = _IN_SIGHT_BY_CHANCE
                ends = foe.ends_across(away)
                if ends is not figures and min([view(firer.square, one.square) for one in ends]) >= hidden:
                    figures = ends
            way = facing(away)
            for one in figures:
                if one.wounds:
                    position = shelter[one.square] or (COVER if screens[one.square] & way else OPEN)
                    seen.append((one, position, likely))
        return seen
