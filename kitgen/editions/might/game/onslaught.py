"""Finds the teams that should give up their cover and rush the enemy together.

Every Might figure can shoot, so none has to close. But a blow ignores cover and kills outright, and enough
fast fighters lose less in crossing the table than they gain when they arrive.
"""

from kitgen.editions.might.profile import Profile
from kitgen.editions.shared.game.commander.routes import pace_of
from kitgen.editions.shared.game.commander.tactician import Tactician
from kitgen.editions.shared.game.commander.teams import Team


def teams_to_rush(commander: Tactician[Profile]) -> list[Team]:
    """Return the teams that are fit for a rush, or none if they are too few."""
    game, outlook, least = commander.game, commander.outlook, commander.weights.onslaught
    centres, turns_left = game.ground.centres, game.turns - game.turn + 1
    own, foes = (
        {team: outlook.worth_of(team) for team in teams} for teams in (commander.teams, commander.foes)
    )
    own_worth, foes_worth = sum(own.values()), sum(foes.values())

    def impact(team: Team) -> float:
        """Return the share of the enemy that a turn of its blows would kill, over the moves to get there."""
        pace, total = pace_of(team.lead.body), 0.0
        for foe, worth in foes.items():
            moves = max(1, abs(centres[foe.heart] - centres[team.heart]) / pace)
            if moves <= turns_left:
                total += outlook.prospect(team.kinds, foe.lead).charge / moves * worth / foes_worth**2
        return total

    # A team is fit if a whole army like it would be enough.
    fit = {team: it for team in own if (it := impact(team)) >= least * own[team] / own_worth}
    return list(fit) if sum(fit.values()) >= least else []
