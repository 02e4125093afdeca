"""The two armies that a scenario is shown with, which give its map their colours and their house rules."""

from typing import NamedTuple

from kitgen.core.appearance.factions import make_faction
from kitgen.core.edition import Edition
from kitgen.core.play.battlefield import ROLES
from kitgen.core.problems import Invalid, KitgenError, Place, Problem
from kitgen.core.roster import Roster
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.render.battle import distinguish_armies
from kitgen.web.engine.messages import Arguments, Json, problem_json
from kitgen.web.engine.play.pairing import Pairing, Terms
from kitgen.web.engine.session import Session


class Sides(NamedTuple):
    rosters: tuple[Roster, Roster]
    edition: Edition
    terms: Terms | None
    """None if the rosters are only stand-ins."""
    obstacles: list[Json]
    """What keeps the armies from meeting."""

    @property
    def armies(self) -> tuple[Roster, ...]:
        """The rosters, if they are real and ready to play."""
        return self.rosters if self.terms and not self.obstacles else ()


def sides_for(session: Session, arguments: Arguments) -> Sides:
    """Return the call's `armies` under the rules that they meet by, or stand-ins if there are no such."""
    problems: tuple[Problem, ...] = ()
    try:
        if names := arguments.list_of("armies", str):
            terms = Pairing(session, names).terms(arguments)
            first, second = terms.armies
            obstacles = [obstacle.as_json() for obstacle in terms.obstacles]
            return Sides(distinguish_armies(first.roster, second.roster), first.edition, terms, obstacles)
    except KitgenError as error:
        problems = error.problems
    except Invalid as wrong:
        problems = (Problem(Place(""), wrong.cause, wrong.remedy),)
    attacker, defender = (Roster(role, (), make_faction(role), Place("")) for role in ROLES)
    return Sides(
        (attacker, defender), load_rules("polyhedral"), None, [problem_json(problem) for problem in problems]
    )
