"""The operation that gives an army as a list for a chat."""

from kitgen.core.problems import Invalid
from kitgen.jobs.loading.army_text import army_text
from kitgen.web.engine.armies.checking import checked_army
from kitgen.web.engine.messages import Arguments, Json
from kitgen.web.engine.session import Session


def army_as_text(session: Session, arguments: Arguments) -> Json:
    """Return an army's list. One with an unfinished unit is refused, since the list would lack that."""
    checked = checked_army(session, arguments.text("army"))
    if not checked.units:
        raise Invalid("this army has no units", "Add one first.")
    if not all(checked.units):
        raise Invalid(
            "this army is unfinished, so its list would be too", "Mend what is marked, and try again."
        )
    lines = army_text(checked.roster, checked.edition, checked.draft.text("rules"))
    return {"text": "\n".join(lines), "has_pictures": bool(checked.roster.pictures())}
