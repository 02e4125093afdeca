"""Checks that two armies and a scenario can make a battle, and under whose rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kitgen.core.edition import Edition
from kitgen.core.measure import measuring
from kitgen.core.play.scenario import Scenario
from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems, quoted
from kitgen.core.roster import Roster
from kitgen.jobs.loading.armies import Army
from kitgen.jobs.loading.combining.account import Account
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.jobs.render.battle import distinguish_armies
from kitgen.jobs.render.battle_sheets import Battle
from kitgen.reading.scenario import read_scenario
from kitgen.web.engine.armies.checking import CheckedArmy
from kitgen.web.engine.armies.views import army_summary
from kitgen.web.engine.messages import Arguments, Json, problem_json
from kitgen.web.engine.pictures import badge_svg
from kitgen.web.engine.play.briefing import briefing_json
from kitgen.web.engine.play.pairing import Pairing, Terms, refuse_obstacles
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.scenarios.made_up import MadeUpRecords
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


@dataclass(frozen=True)
class Meeting:
    """Two armies that are ready to fight under the same rules, and their scenario if they have one."""

    armies: tuple[Army, Army]
    scenario: Scenario | None
    problems: list[Problem]
    """Warnings and notes."""
    about: str
    """The armies, the scenario and the rules, in words."""
    made_from: str
    """Their `fingerprint`."""
    whose_rules: Account | None
    checked: Sequence[CheckedArmy]
    rules_in_words: str

    @property
    def edition(self) -> Edition:
        return self.armies[0].edition

    @property
    def rosters(self) -> tuple[Roster, Roster]:
        return self.armies[0].roster, self.armies[1].roster


def fingerprint(armies: Iterable[CheckedArmy], scenario: bytes = b"") -> str:
    """Return text that changes when these armies, their rules or the scenario do. Ids play no part."""
    parts = [(army.roster, len(army.units), army.edition.rules.values) for army in armies]
    return revision_of(repr(parts).encode(errors="replace") + scenario)


def load_meeting(session: Session, arguments: Arguments) -> Meeting:
    """Load the armies and scenario that a call names. Raises KitgenError or Invalid if they cannot meet."""
    terms = Pairing(session, arguments.list_of("armies", str)).terms(arguments)
    refuse_obstacles(terms.obstacles)
    return _meeting(session, terms, arguments.optional("scenario", str))


def _meeting(session: Session, terms: Terms, scenario_file: str | None) -> Meeting:
    first, second = (checked.army() for checked in terms.armies)
    problems, scenario, scenario_data = Problems(), None, b""
    problems.add(*terms.problems)
    if scenario_file:
        holder, file = session.locate(scenario_file)
        scenario, scenario_data = read_scenario(holder.source(file), problems), holder.read(file)
        scenario = scenario_under_rules(scenario, first.edition.rules, problems)
        # A scenario made for other armies is no mistake here, and the form cannot rename its sides.
        problems.add(
            *(
                replace(one, severity="note", remedy="") if one.severity == "warning" else one
                for one in scenario.problems_with([first.roster, second.roster])
            )
        )
    problems.raise_errors()
    where = quoted(scenario.title.text) if scenario else "an open battle"
    about = f"{first.roster.name} against {second.roster.name}, in {where}, by {terms.in_words}"
    made_from = fingerprint(terms.armies, scenario_data)
    return Meeting(
        (first, second),
        scenario,
        list(problems),
        about,
        made_from,
        terms.account,
        terms.armies,
        terms.in_words,
    )


def check_battle(session: Session, arguments: Arguments) -> Json:
    """Return whether a battle can be played, with its problems, its two sides and its briefing."""
    pairing = Pairing(session, arguments.list_of("armies", str))
    answer = Terms(pairing.own, []).as_json() | {
        "ok": False,
        "rules_name": "",
        "sides": [army_summary(checked) for checked in pairing.own],
        "scenario": None,
        "briefing": None,
        "trial": None,
        "made_from": "",
    }
    try:
        terms = pairing.terms(arguments)
        answer |= terms.as_json()
        if terms.obstacles:
            return answer | {"problems": [obstacle.as_json() for obstacle in terms.obstacles]}
        battle = _meeting(session, terms, arguments.optional("scenario", str))
    except KitgenError as error:
        return answer | {"problems": [problem_json(problem) for problem in error.problems]}
    except Invalid as wrong:
        return answer | {"problems": [problem_json(Problem(Place(""), wrong.cause, wrong.remedy))]}
    rosters = distinguish_armies(*battle.rosters)
    sheets, scenario = Battle(battle.edition, rosters, battle.scenario), battle.scenario
    with measuring(measure_for(session, arguments)):
        briefing = briefing_json(sheets, arguments)
    made_up = MadeUpRecords(session.workspace).of(arguments.optional("scenario", str) or "")
    return answer | {
        "ok": True,
        "problems": [problem_json(problem) for problem in (*battle.problems, *sheets.unkillable_warnings())],
        "rules_name": battle.edition.rules.imprint,
        "sides": [
            army_summary(checked)
            | {"colour": roster.faction.colour, "pattern": roster.faction.pattern}
            | {"badge": badge_svg(roster.faction), "points": roster.points}
            for checked, roster in zip(pairing.own, rosters, strict=True)
        ],
        "scenario": scenario
        and {
            "title": scenario.title.text,
            "story": " ".join(clause.text for clause in scenario.story),
            "map": briefing["map"],
        },
        "briefing": briefing,
        "trial": made_up and made_up.trial,
        "made_from": battle.made_from,
    }
