"""The operations that pick a force from an army, and keep it as a new one."""

import posixpath

from kitgen.core import limits
from kitgen.core.numbers import format_number, parse_number
from kitgen.core.problems import Invalid, quoted
from kitgen.jobs.muster.mustering import Muster, muster
from kitgen.jobs.muster.writing import force_values
from kitgen.web.engine.armies.checking import CheckedArmy, checked_army
from kitgen.web.engine.armies.drafts import Draft
from kitgen.web.engine.armies.exchange import Copier, army_names, distinct_name, write_army
from kitgen.web.engine.armies.views import unit_rows
from kitgen.web.engine.messages import Arguments, Conflict, Json, problem_json
from kitgen.web.engine.play.battles import fingerprint
from kitgen.web.engine.play.pairing import Pairing, own_obstacles, refuse_obstacles
from kitgen.web.engine.session import Session

_SEEDS_TRIED = 12


def pick_muster(session: Session, arguments: Arguments) -> Json:
    """Return the force that a seed picks from an army. Nothing is saved."""
    armies = _armies(session, arguments)
    result = _mustered(armies, arguments)
    holder, _ = session.locate(arguments.text("army"))
    _, rows = unit_rows(holder, armies[0])
    answer = result.as_json()
    for unit, pick in zip(answer["units"], result.picks, strict=True):
        unit["picture"] = rows[pick.row]["picture"]
    remarks = [problem_json(remark) for remark in result.remarks()]
    return answer | {"problems": remarks, "made_from": fingerprint(armies)}


def next_seed(session: Session, arguments: Arguments) -> Json:
    """Return a seed that picks another force than this one does, or null if none is soon found."""
    armies = _armies(session, arguments)
    shown = _mustered(armies, arguments).force
    later = (_mustered(armies, arguments, step) for step in range(1, _SEEDS_TRIED + 1))
    return {"seed": next((one.seed for one in later if one.force != shown), None)}


def keep_muster(session: Session, arguments: Arguments) -> Json:
    """Save the force that was shown as a new army, beside the one that it was picked from."""
    armies = _armies(session, arguments)
    if arguments.text("made_from") != fingerprint(armies):
        cause = "the army, its rules or the enemy has changed since this force was picked"
        raise Conflict(cause, "Look at the new pick, and keep that.")
    own, force = armies[0].draft, _mustered(armies, arguments).force
    rules = own.text("rules") or armies[0].edition.key
    draft = Draft(own.army, own.file, force_values(force, rules, lambda picture: picture.typed))
    name = distinct_name(f"{force.name} {format_number(force.limit or 0)}", army_names(session))
    holder, _ = session.locate(arguments.text("army"))
    if holder is session:
        file = write_army(session, draft, name, f"Make {name}", {}, posixpath.dirname(own.file))
    else:
        file = Copier(session, holder, f"Make {name}").copy_army(draft, name)
    return {"army": file, "name": name}


def _armies(session: Session, arguments: Arguments) -> list[CheckedArmy]:
    """Return the collection and any enemy. Refuse them if they could not play."""
    names = [arguments.text("army")]
    if enemy := arguments.optional("enemy", str):
        pairing = Pairing(session, names := [*names, enemy])
        pairing.check_editions()
        armies = pairing.own
    else:
        armies = [checked_army(session, names[0])]
    refuse_obstacles([one for side in zip(names, armies, strict=True) for one in own_obstacles(*side)])
    return armies


def _mustered(armies: list[CheckedArmy], arguments: Arguments, later: int = 0) -> Muster:
    """Return the force of the call's seed, or of one so many `later`."""
    collection, *foes = (checked.army() for checked in armies)
    return muster(
        collection, _points(arguments.text("points")), arguments.required("seed", int) + later, *foes
    )


def _points(typed: str) -> int:
    points = parse_number(typed)
    if not (isinstance(points, int) and 1 <= points <= limits.POINTS):
        raise Invalid(
            f"{quoted(typed)} cannot be a force's points", f"Give a whole number from 1 to {limits.POINTS:,}."
        )
    return points
