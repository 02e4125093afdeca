"""Picks the unit that acts next: the one that would lose most by waiting."""

from bisect import bisect_left
from functools import cache

from kitgen.editions.might.profile import Profile
from kitgen.editions.shared.game.commander.tactician import Tactician
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.state import Squad

_COMES_INTO_VIEW = 0.1
"""How much fire counts between two teams that cannot see each other yet."""
_HAS_ACTED = 0.5
"""How much a target counts once it has had its turn, since killing it then stops no shot."""


class ActivationOrder:
    """One side's queue of units. Those in a firefight go first, and hidden ones wait for the enemy."""

    def __init__(self, commander: Tactician[Profile]) -> None:
        self._commander = commander
        self._queue: list[Squad] = []
        self._queued_for = 0, 0

    def next_unit(self, waiting: list[Squad]) -> Squad:
        commander = self._commander
        teams, team_of = len(commander.teams), commander.team_of
        # An army of very many units thinks again only after each few.
        now = commander.game.turn, len(waiting) // teams if len(waiting) > teams else -len(waiting)
        self._queue = [squad for squad in self._queue if squad in waiting] if now == self._queued_for else []
        if not self._queue:
            commander.look()
            teams_in = {squad: dict.fromkeys(map(team_of.__getitem__, squad.soldiers)) for squad in waiting}
            urgency = cache(self._urgency)
            self._queue = sorted(waiting, key=lambda squad: sum(map(urgency, teams_in[squad])))
            self._queued_for = now
        return self._queue.pop()

    def _urgency(self, team: Team) -> float:
        """Return the harm that a team could do now: more, if it may be shot before it gets the chance."""
        commander = self._commander
        ground, outlook, dealt, taken = commander.game.ground, commander.outlook, 0.0, 0.0
        for foe in commander.foes:
            distance = abs(ground.centres[team.heart] - ground.centres[foe.heart])
            band = bisect_left(outlook.ranges, distance) * outlook.views
            seen, sees = ground.view(foe.heart, team.heart), ground.view(team.heart, foe.heart)
            share = 1 if sees < ground.hidden else _COMES_INTO_VIEW
            harm = share * outlook.prospect(team.kinds, foe.lead).fire[band + sees % ground.hidden]
            if foe.soldiers[0].squad in commander.game.has_moved:
                harm *= _HAS_ACTED
            else:
                fire = outlook.prospect(foe.kinds, team.lead).fire
                taken += share * foe.ready * fire[band + seen % ground.hidden]
            dealt = max(dealt, harm)
        at_risk = taken / outlook.worth_of(team)
        return team.ready * dealt * (1 + commander.weights.haste * at_risk)
