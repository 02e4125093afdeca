"""The operation that edits one campaign."""

from kitgen.web.engine.campaigns.edits.consequences import breakages, changes_to_armies
from kitgen.web.engine.campaigns.edits.plan import PlanChanger
from kitgen.web.engine.campaigns.fielding import choose_army
from kitgen.web.engine.campaigns.library import name_even_if_broken
from kitgen.web.engine.campaigns.outline import Outline
from kitgen.web.engine.campaigns.reading import reading_of
from kitgen.web.engine.campaigns.results.form import ResultForm
from kitgen.web.engine.campaigns.results.saving import save_result
from kitgen.web.engine.campaigns.views.view import open_campaign
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.keyed.item_ids import item_ids, remember_item_ids
from kitgen.web.engine.keyed.whole_text import rewritten
from kitgen.web.engine.messages import Arguments, Gone, Json, Unconfirmed, malformed
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


def edit_campaign(session: Session, arguments: Arguments) -> Json:
    """Apply a page's changes to the newest file, save them as one action, and return the new view."""
    file, changes = arguments.text("file"), arguments.objects("changes")
    if len(changes) == 1 and changes[0].text("op") == "rewrite":
        name = name_even_if_broken(session, file)
        if changes[0].text("was") != revision_of(old := session.read(file)):
            raise Gone("this campaign was changed elsewhere meanwhile", "Look at it as it is now.")
        session.actions.save(file, rewritten(old, changes[0].text("value")), f"Mend {name}")
    else:
        _change(session, file, changes, arguments)
    return open_campaign(session, arguments)


def _change(session: Session, file: str, changes: list[Arguments], arguments: Arguments) -> None:
    revision, document = revision_of(session.read(file)), session.document(file)
    changer = Changer(document, item_ids(session.ledger, file, Outline(document).likenesses()))
    for change in changes:
        before = changer.document
        warnings = _apply(session, changer, change)
        if not arguments.confirmed and not _is_typing(change):
            broken = breakages(reading_of(session, before), reading_of(session, changer.document))
            # A side's first army of two that do not match, say, is shown as a fault and needs no question.
            if affected := [*warnings, *(broken if Outline(before).results else ())]:
                raise Unconfirmed(f"{changer.label}? This follows from it.", affected)
    if changer.document.text == document.text:
        return
    changer.document.confirm_losses(arguments)
    session.check_revision(file, revision)
    run = repr(changes[0].path()) if len(changes) == 1 and _is_typing(changes[0]) else ""
    session.actions.save(file, changer.document.data, changer.label, run)
    remember_item_ids(session.ledger, file, Outline(changer.document).likenesses(), changer.ids)


def _is_typing(change: Arguments) -> bool:
    return change.text("op") == "set" and change.path()[-1] in ("story", "notes", "points", "colour")


def _apply(session: Session, changer: Changer, change: Arguments) -> list[str]:
    """Make one change, and return what else it does. docs/editor-api.md lists them."""
    plan = PlanChanger(session, changer)
    match change.text("op"), *change.path():
        case "set", "name" | "story" | "rules" as key:
            plan.set_own(key, change)
        case "set", "sides" | "battles" | "endings" as listed, str(own), str(key):
            plan.set(listed, own, key, change)
        case "add", "battles" | "endings" as listed:
            plan.add_stage(listed, change)
        case "remove", "battles" | "endings" as listed, str(own):
            plan.remove_stage(listed, own)
        case "enlist", "sides", str(side), "armies":
            plan.add_army(side, change)
        case "remove", "sides", str(side), "armies", str(typed):
            plan.remove_army(side, typed)
        case "field", "next":
            choose_army(session, reading_of(session, changer.document), change.text("value"))
        case "record" | "strike", "results", *own:
            return _change_result(session, changer, plan, own[0] if own else None, change)
        case _:
            raise malformed("op")
    return plan.warnings


def _change_result(
    session: Session, changer: Changer, plan: PlanChanger, result: object, change: Arguments
) -> list[str]:
    plan.list_out("results")
    before, is_struck = reading_of(session, changer.document), change.text("op") == "strike"
    game = changer.index_of("results", result) if result or is_struck else len(before.results)
    if is_struck:
        plan.remove_item("results", game)
        changer.label = f"Remove game {game + 1}"
    else:
        entry = Arguments(change.required("value", dict))
        save_result(session, changer, ResultForm(session, before, changer.ids, game, entry), change)
    after = reading_of(session, changer.document)
    has_later = game + 1 < before.sound
    return list(changes_to_armies(before, after)) if has_later and not breakages(before, after) else []
