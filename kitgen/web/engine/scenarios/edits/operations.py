"""The operations that open and edit one scenario."""

from kitgen.core.measure import measuring
from kitgen.core.problems import Invalid
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.keyed.item_ids import item_ids, remember_item_ids
from kitgen.web.engine.keyed.whole_text import rewritten
from kitgen.web.engine.messages import Arguments, Gone, Json
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.scenarios.edits.applying import apply_change
from kitgen.web.engine.scenarios.library import scenario_document
from kitgen.web.engine.scenarios.views.outline import Outline
from kitgen.web.engine.scenarios.views.picture import kind_pictures
from kitgen.web.engine.scenarios.views.sides import sides_for
from kitgen.web.engine.scenarios.views.view import check_is_scenario, scenario_view
from kitgen.web.engine.session import SAMPLE_PREFIX, Session
from kitgen.web.engine.workspace import revision_of


def open_scenario(session: Session, arguments: Arguments) -> Json:
    with measuring(measure_for(session, arguments)):
        return scenario_view(session, arguments.text("file"), arguments)


def draw_kinds(session: Session, arguments: Arguments) -> Json:
    return {"pictures": kind_pictures(sides_for(session, arguments))}


def edit_scenario(session: Session, arguments: Arguments) -> Json:
    """Apply a page's changes to the newest file, save them as one action, and return the new view."""
    file, changes = arguments.text("file"), arguments.objects("changes")
    if file.startswith(SAMPLE_PREFIX):
        raise Invalid("a sample cannot be changed", "Make a copy of it.")
    with measuring(measure_for(session, arguments)):
        if len(changes) == 1 and changes[0].text("op") == "rewrite":
            _rewrite(session, file, changes[0])
        else:
            _change(session, file, changes, arguments)
        return scenario_view(session, file, arguments)


def _change(session: Session, file: str, changes: list[Arguments], arguments: Arguments) -> None:
    revision, document = revision_of(session.read(file)), scenario_document(session, file)
    changer = Changer(document, item_ids(session.ledger, file, Outline(document).likenesses()))
    for change in changes:
        apply_change(changer, change, arguments)
    if changer.document is document:
        return
    changer.document.confirm_losses(arguments)
    session.check_revision(file, revision)
    # A run of keystrokes or arrow presses is one action.
    is_set = len(changes) == 1 and changes[0].text("op") == "set"
    run = repr((changes[0].path(), changes[0].optional("run", str))) if is_set else ""
    session.actions.save(file, changer.document.data, changer.label, run)
    remember_item_ids(session.ledger, file, Outline(changer.document).likenesses(), changer.ids)


def _rewrite(session: Session, file: str, change: Arguments) -> None:
    check_is_scenario(session, file)
    if change.text("was") != revision_of(old := session.read(file)):
        raise Gone("this scenario was changed elsewhere meanwhile", "Look at it as it is now.")
    session.actions.save(file, rewritten(old, change.text("value")), "Mend the scenario")
