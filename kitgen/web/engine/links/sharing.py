"""The operation that makes an army's link and its QR code."""

from kitgen.core.problems import Place, Problem
from kitgen.jobs.links.armies import army_link, pictures_note, why_no_code
from kitgen.jobs.links.sites import parse_site
from kitgen.printing.drawings.qr_codes import qr_box
from kitgen.web.engine.armies.checking import checked_army
from kitgen.web.engine.messages import Arguments, Json, problem_json
from kitgen.web.engine.pictures import box_svg
from kitgen.web.engine.play.pairing import own_obstacles, refuse_obstacles
from kitgen.web.engine.play.print_settings import settings_for
from kitgen.web.engine.session import Session


def make_link(session: Session, arguments: Arguments) -> Json:
    """Return an army's link and code, for the `site` given, the settings' or else the editor `here`."""
    name = arguments.text("army")
    checked = checked_army(session, name)
    refuse_obstacles(own_obstacles(name, checked))
    site = settings_for(session, name, {"site": arguments.optional("site", str) or ""}, cards=False).site
    link = army_link(checked.army(), site or parse_site(arguments.text("here")))
    problems = pictures_note(checked.roster)
    if too_long := why_no_code(link):
        remedy = "Send the link itself. Some chats cut one this long."
        problems.append(Problem(Place(""), f"this army has no QR code: {too_long}", remedy, "note"))
    return {
        "link": link,
        "site": site,
        "code": None if too_long else box_svg(qr_box(link)),
        "problems": [problem_json(problem) for problem in problems],
    }
