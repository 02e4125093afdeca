"""The operations that open and edit an army."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from kitgen.core.problems import Invalid, quoted
from kitgen.web.engine.armies.changes import DraftChanger
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft, checked_army, rules_in_force
from kitgen.web.engine.armies.drafts import Draft, draft_named, file_of, is_spreadsheet
from kitgen.web.engine.armies.edits.applying import apply_change
from kitgen.web.engine.armies.views import army_view, card_json, unit_form, why_read_only
from kitgen.web.engine.campaigns.edits.following import follow_army, guarding_results
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.messages import Arguments, Conflict, Json, Unconfirmed
from kitgen.web.engine.play.casualties import follow_dissolved_squads, migrate_casualties
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.rules.ready import add_chosen_ready_rules
from kitgen.web.engine.saving.by_units import PARSED_UNITS
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


def open_army(session: Session, arguments: Arguments) -> Json:
    """Return the view of an army or a sample. A sample is read-only."""
    holder, name = session.locate(arguments.text("army"))
    checked = checked_army(holder, name)
    migrate_casualties(session, arguments.text("army"), checked)
    view = army_view(holder, checked, arguments.given.get("card"), measure_for(session, arguments))
    sample = {"army": arguments.text("army"), "read_only": "This is a sample. Make a copy to change it."}
    return view if holder is session else view | sample


def editable_draft(session: Session, army: str, *, can_wait: bool = False) -> Draft:
    """Return an army's draft. Refuse one that the editor cannot change, such as a spreadsheet.

    A change that `can_wait` is to be sent again if its file is half written, as it may be in a text editor.
    """
    draft = draft_named(session, army)
    if can_wait and not draft.document and not is_spreadsheet(draft.file):
        raise Conflict(f"{quoted(draft.file)} cannot be read just now", "Mend it in a text editor.")
    if reason := why_read_only(draft):
        raise Invalid("this army cannot be changed here", reason)
    return draft


def save_changes(session: Session, changer: DraftChanger, typing: str = "") -> None:
    """Save a changed draft as one undo step. `typing` names the field, as for `History.save`."""
    draft = changer.draft
    assert draft.document
    session.actions.save(draft.file, draft.document.data, changer.label, typing, ids=draft.ids_to_save)


def edit_army(session: Session, arguments: Arguments) -> Json:
    """Apply a page's changes to an army, save it, and return its new view."""
    with session.unit_cache.during_edit(), PARSED_UNITS.during_edit():
        return _apply_changes(session, arguments)


def _apply_changes(session: Session, arguments: Arguments) -> Json:
    # Changes that name units by their ids need no revision, and go to the newest file.
    revision = arguments.optional("revision", str) or revision_of(
        session.read(file_of(arguments.text("army")))
    )
    draft = editable_draft(session, arguments.text("army"), can_wait="serial" in arguments.given)
    changes = arguments.objects("changes")
    rules, edition = rules_in_force(session, draft)
    changer = DraftChanger(session, draft)
    session.check_revision(draft.file, revision)
    for change in changes:
        apply_change(changer, unit_form(session, rules, edition), change)
    if rules.edition:
        add_chosen_ready_rules(session, rules.file, edition, changer, changes, arguments)
    if changer.draft.text("rules") != draft.text("rules") and not arguments.confirmed:
        _ask_before_breaking_units(check_draft(session, draft), check_draft(session, changer.draft))
    assert changer.draft.document
    changer.draft.document.confirm_losses(arguments)
    session.check_revision(draft.file, revision)
    with _keeping_campaigns(session, draft, changer, arguments):
        save_changes(session, changer, _field_typed_in(draft.army, changes))
    follow_dissolved_squads(session, draft, changer.draft)
    after, focus = check_draft(session, changer.draft), changer.focus
    if arguments.given.get("card") == "focus":
        card: object = int(focus[1]) if focus else None
    else:
        card = arguments.given.get("card")
    up_to_date = revision in (arguments.given.get("revision"), arguments.given.get("seen"))
    with_form = not up_to_date or after.edition.rules != edition.rules
    view = army_view(session, after, card, measure_for(session, arguments), with_form=with_form)
    if "form" not in view and all(change.text("op") in ("set", "alter") for change in changes):
        view["units"] = _without_old_pictures(view["units"], changes)
    return view | {"focus": focus and list(focus)}


@contextmanager
def _keeping_campaigns(
    session: Session, before: Draft, changer: DraftChanger, arguments: Arguments
) -> Iterator[None]:
    """Keep an army's campaigns in step with the edit that this block saves."""
    # Words change no result, and are typed too fast to replay a campaign for.
    are_words = all(
        one.given.get("key", one.path()[-1]) in ("name", "notes") for one in arguments.objects("changes")
    )
    with nullcontext() if are_words else guarding_results(session, arguments, before.file):
        follow_army(session, before, changer, arguments)
        yield


def _field_typed_in(army: str, changes: list[Arguments]) -> str:
    """Name the one field that these changes set, if that is all that they do."""
    if len(changes) != 1 or changes[0].text("op") not in ("set", "alter") or changes[0].path() == ("rules",):
        return ""
    return repr((army, changes[0].path(), *([changes[0].text("key")] if "key" in changes[0].given else ())))


def _ask_before_breaking_units(before: CheckedArmy, after: CheckedArmy) -> None:
    """Raise Unconfirmed if an army's new rules are of another edition, or lack what its units have."""
    if not before.rules.edition:
        return
    broken = [was.name for was, now in zip(before.units, after.units, strict=False) if was and not now]
    if broken and before.edition.key != after.edition.key:
        edition = edition_guide(after.edition.key)["label"]
        raise Unconfirmed(f"The {edition} edition has other stats, which these units would need.", broken)
    if broken:
        raise Unconfirmed(
            "These units have something that the new rules lack, and would need mending.", broken
        )


def _without_old_pictures(rows: list[Json], changes: list[Arguments]) -> list[Json]:
    """Leave out the pictures of unchanged units, which would be most of the answer to each keystroke."""
    touched = {tuple(change.path()[:2]) for change in changes}
    if touched & {("units",), ("rules",), ("points",)}:
        return rows
    return [
        row | {"picture": None}
        if row["ok"] and not touched & {("units", number), ("units", row["id"])}
        else row
        for number, row in enumerate(rows)
    ]


def army_cards(session: Session, arguments: Arguments) -> Json:
    """Return the cards of the chosen units, or of all. A unit with an error has none."""
    checked = checked_army(session, arguments.text("army"))
    units = arguments.list_of("units", object) or range(len(checked.units))
    measure = measure_for(session, arguments)
    return {"cards": [card for unit in units if (card := card_json(checked, unit, measure))]}
