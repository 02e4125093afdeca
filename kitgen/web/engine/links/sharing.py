"""The operation that makes the link to an army or a scenario, and its QR code."""

from kitgen.core.problems import Place, Problem, Problems
from kitgen.jobs.links.armies import army_link, pictures_note, why_no_code
from kitgen.jobs.links.scenarios import rules_stay_note, scenario_link
from kitgen.jobs.links.sites import parse_site
from kitgen.printing.drawings.qr_codes import qr_box
from kitgen.reading.scenario import read_scenario
from kitgen.web.engine.armies.checking import checked_army
from kitgen.web.engine.messages import Arguments, Json, problem_json
from kitgen.web.engine.pictures import box_svg
from kitgen.web.engine.play.pairing import own_obstacles, refuse_obstacles
from kitgen.web.engine.play.print_settings import settings_for
from kitgen.web.engine.scenarios.made_up import keep_if_possible
from kitgen.web.engine.session import Session


def make_link(session: Session, arguments: Arguments) -> Json:
    """Return a link and its code, for the `site` given, the settings' or else the editor `here`."""
    kind = "scenario" if arguments.optional("scenario", str) else "army"
    name = arguments.text(kind)
    site = settings_for(session, name, {"site": arguments.optional("site", str) or ""}, cards=False).site
    make = _scenario_link if kind == "scenario" else _army_link
    link, problems = make(session, name, site or parse_site(arguments.text("here")))
    if too_long := why_no_code(link):
        remedy = "Send the link itself. Some chats cut one this long."
        problems.append(Problem(Place(""), f"this {kind} has no QR code: {too_long}", remedy, "note"))
    return {
        "link": link,
        "site": site,
        "code": None if too_long else box_svg(qr_box(link)),
        "problems": [problem_json(problem) for problem in problems],
    }


def _army_link(session: Session, army: str, site: str) -> tuple[str, list[Problem]]:
    checked = checked_army(session, army)
    refuse_obstacles(own_obstacles(army, checked))
    return army_link(checked.army(), site), pictures_note(checked.roster)


def _scenario_link(session: Session, named: str, site: str) -> tuple[str, list[Problem]]:
    holder, file = session.locate(named)
    scenario = read_scenario(holder.source(file), Problems())
    link = scenario_link(holder.source(file), site)
    keep_if_possible(holder.workspace, file)
    return link, rules_stay_note(scenario)
