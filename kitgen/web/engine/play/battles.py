"""Two armies and a scenario, checked against each other."""

from dataclasses import dataclass, replace

from kitgen.core.document.maps import TableMap
from kitgen.core.edition import Edition
from kitgen.core.play.scenario import Scenario
from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems, quoted
from kitgen.core.roster import Roster
from kitgen.editions.shared.rulebook import differences
from kitgen.jobs.loading.armies import Army
from kitgen.jobs.render.battle import opposed
from kitgen.jobs.render.parts import Request
from kitgen.jobs.render.table_maps import set_up_blocks
from kitgen.reading.scenario import read_scenario
from kitgen.web.engine.armies.checking import Checked, checked_army
from kitgen.web.engine.armies.views import army_summary
from kitgen.web.engine.guides import guide
from kitgen.web.engine.messages import Arguments, Json, choice, malformed, problem_json
from kitgen.web.engine.pictures import SCREEN, badge_svg
from kitgen.web.engine.play.reference import drawing_svg, flattened
from kitgen.web.engine.session import Session

_SIDES = ("first", "second")


@dataclass(frozen=True)
class Meeting:
    armies: tuple[Army, Army]
    scenario: Scenario | None
    problems: list[Problem]
    """Warnings and notes."""

    @property
    def edition(self) -> Edition:
        return self.armies[0].edition

    @property
    def rosters(self) -> tuple[Roster, Roster]:
        return self.armies[0].roster, self.armies[1].roster


def under_one_rules(
    session: Session, names: list[str], whose: str | None = None
) -> tuple[list[Checked], list[Problem]]:
    """`whose` is first or second. Without it, house rules win over the edition's own."""
    if len(names) != 2 or whose not in (None, "", *_SIDES):
        raise malformed("armies")
    pair = [checked_army(session, name) for name in names]
    one, other = (checked.edition for checked in pair)
    if one.key != other.key:
        sides = [f"{side.roster.name} is for the {guide(side.edition.key)['label']} edition" for side in pair]
        raise Invalid(", and ".join(sides), "Choose two armies of one edition.")
    if not differences(one.rules.values, other.rules.values) or not all(side.rules.edition for side in pair):
        return pair, []
    order = [_SIDES.index(whose)] if whose else sorted((0, 1), key=lambda side: not pair[side].rules_file)
    tries = [[checked_army(session, name, pair[side].rules) for name in names] for side in order]
    chosen = next((both for both in tries if all(all(side.units) for side in both)), tries[0])
    cause = f"the armies follow different rules, so both play by {quoted(chosen[0].edition.rules.imprint)}"
    return chosen, [Problem(Place(""), cause, "", "note")]


def meeting(session: Session, arguments: Arguments) -> Meeting:
    pair, notes = under_one_rules(session, arguments.listed("armies", str), arguments.optional("rules", str))
    problems, armies, scenario = Problems(), [], None
    problems.add(*notes)
    for checked in pair:
        try:
            armies.append(checked.army())
        except KitgenError as error:
            problems.add(*error.problems)
    problems.raise_errors()
    if named := arguments.optional("scenario", str):
        holder, file = session.holder(named)
        scenario = read_scenario(holder.source(file), problems)
        # A scenario made for other armies is no mistake here, and the form cannot rename its sides.
        problems.add(
            *(
                replace(one, severity="note", remedy="") if one.severity == "warning" else one
                for one in scenario.problems_with([army.roster for army in armies])
            )
        )
    problems.raise_errors()
    return Meeting((armies[0], armies[1]), scenario, list(problems))


def check_battle(session: Session, arguments: Arguments) -> Json:
    pair = [checked_army(session, name) for name in arguments.listed("armies", str)]
    if len(pair) != 2:
        raise malformed("armies")
    one, other = (checked.edition for checked in pair)
    differ = one.key == other.key and differences(one.rules.values, other.rules.values)
    answer = {
        "ok": False,
        "rules_name": "",
        "rules_choices": [
            choice(side, checked.edition.rules.imprint, f"As {checked.roster.name} has them.")
            for side, checked in zip(_SIDES, pair, strict=True)
            if differ
        ],
        "sides": [army_summary(checked) for checked in pair],
        "scenario": None,
    }
    try:
        met = meeting(session, arguments)
    except KitgenError as error:
        return answer | {"problems": [problem_json(problem) for problem in error.problems]}
    except Invalid as wrong:
        return answer | {"problems": [problem_json(Problem(Place(""), wrong.cause, wrong.remedy))]}
    rosters = opposed(*met.rosters)
    blind = Request(met.edition, SCREEN, rosters, met.scenario).battle.blind_spots()
    return answer | {
        "ok": True,
        "problems": [problem_json(problem) for problem in (*met.problems, *blind)],
        "rules_name": met.edition.rules.imprint,
        "sides": [
            army_summary(checked)
            | {"colour": roster.faction.colour, "pattern": roster.faction.pattern}
            | {"badge": badge_svg(roster.faction), "points": roster.points}
            for checked, roster in zip(pair, rosters, strict=True)
        ],
        "scenario": met.scenario and _scenario(met.scenario, rosters),
    }


def _scenario(scenario: Scenario, rosters: tuple[Roster, Roster]) -> Json:
    maps = (block for block in flattened(set_up_blocks(scenario, rosters)) if isinstance(block, TableMap))
    return {
        "title": scenario.title.text,
        "story": " ".join(clause.text for clause in scenario.story),
        "map": next((drawing_svg(block, "A map of the table") for block in maps), None),
    }
