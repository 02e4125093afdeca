"""The operations that make, copy and delete armies."""

import posixpath
import re

from kitgen.core.problems import Invalid
from kitgen.editions.registry import EDITIONS
from kitgen.reading.roster.fields import AUTO
from kitgen.web.engine.armies.changes import plain_from_form
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft, checked_army
from kitgen.web.engine.armies.drafts import Draft, draft_named, drafts_in_document, drafts_in_file
from kitgen.web.engine.armies.exchange import Copier, army_names, distinct_name, own_name, write_army
from kitgen.web.engine.armies.operations import editable_draft
from kitgen.web.engine.armies.views import army_view, why_read_only
from kitgen.web.engine.campaigns.library import ask_before_deleting
from kitgen.web.engine.messages import Arguments, Json, malformed
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.saving.history import FormerFile
from kitgen.web.engine.saving.plain import as_yaml
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of

_DEFAULT_NAME = "My army"
_COPY_MARK = re.compile(r" \(copy(?: [0-9]+)?\)$")


def create_army(session: Session, arguments: Arguments) -> Json:
    """Write a new army, either empty or copied from a sample, and return its view."""
    if sample := arguments.optional("sample", str):
        holder, name = session.locate(sample)
        draft = draft_named(holder, name)
        # A sample's own points would not follow what the player changes.
        units = [{key: value for key, value in unit.items() if key != "points"} for unit in draft.units]
        top = {key: value for key, value in draft.top.items() if key != "units"}
        file = _copy_sample(session, holder, Draft(name, name, {**top, "points": AUTO, "units": units}))
    else:
        edition = arguments.text("edition")
        if edition not in EDITIONS:
            raise malformed("edition")
        name = plain_from_form(arguments.optional("name", str)) or _DEFAULT_NAME
        if name == _DEFAULT_NAME:
            name = distinct_name(name, army_names(session))
        file = session.free_name(name)
        top = {"format": "1", "name": name, "rules": edition, "points": AUTO, "units": []}
        session.actions.create(file, as_yaml(top).encode(), f"Make {name}")
    return _view_of(session, file, arguments)


def _view_of(session: Session, file: str, arguments: Arguments) -> Json:
    card, measure = arguments.given.get("card"), measure_for(session, arguments)
    return army_view(session, checked_army(session, file), card, measure)


def copy_army(session: Session, arguments: Arguments) -> Json:
    """Copy an army or a sample into a new file, and return the copy's view."""
    holder, name = session.locate(arguments.text("army"))
    draft = draft_named(holder, name)
    if not draft.top:
        raise Invalid("this army cannot be copied", why_read_only(draft))
    if holder is session:
        first_name = _COPY_MARK.sub("", own_name(draft))
        name = distinct_name(first_name, [first_name, *army_names(session)], "copy")
        file = write_army(session, draft, name, f"Copy {own_name(draft)}", {}, posixpath.dirname(draft.file))
    else:
        file = _copy_sample(session, holder, draft)
    return _view_of(session, file, arguments)


def _copy_sample(session: Session, samples: Session, draft: Draft) -> str:
    name = distinct_name(own_name(draft), army_names(session))
    return Copier(session, samples, f"Make {name}").copy_army(draft, name)


def delete_army(session: Session, arguments: Arguments) -> Json:
    """Delete an army so that it can be restored, and return the file that it is listed under."""
    draft = editable_draft(session, arguments.text("army"))
    assert draft.document
    name = check_draft(session, draft, priced=False).roster.name
    ask_before_deleting(session, arguments, draft.file, name)
    if len(draft.document.top_paths()) == 1:
        session.actions.save(draft.file, None, f"Delete {name}", restorable=True)
        return {"file": draft.file}
    rest = draft.document.with_edit(TextEdit("drop", draft.path))
    rest.confirm_losses(arguments)
    # The others may be edited meanwhile, so it waits as a deleted file of its own.
    file = session.free_name(name, folder=posixpath.dirname(draft.file))
    former_file = FormerFile(
        draft.file, revision_of(rest.data), name, _count_namesakes(session, drafts_in_document(rest), name)
    )
    session.history.keep_deleted(file, _own_text(draft).encode(), f"Delete {name}", former_file)
    others = tuple(army for army in draft.file_ids if army != draft.ids)
    session.actions.save(draft.file, rest.data, f"Delete {name}", ids=others, restorable=True)
    return {"file": file}


def _own_text(draft: Draft) -> str:
    """Return one army of a file of several as a YAML file of its own, with its comments."""
    document = draft.document
    if not document or draft.file.lower().endswith(".json"):
        return as_yaml(draft.top)
    for path in reversed(document.top_paths()):
        if path != draft.path:
            document = document.with_edit(TextEdit("drop", path))
    return document.text


def _count_namesakes(session: Session, drafts: list[Draft], name: str) -> int:
    return sum(check_draft(session, draft, priced=False).roster.name == name for draft in drafts)


def is_army_back(session: Session, former_file: FormerFile | None) -> bool:
    """Whether an army that was deleted from a file of several is in it again, as after an undo."""
    if former_file is None or not session.workspace.has(former_file.file):
        return False
    return (
        _count_namesakes(session, drafts_in_file(session, former_file.file), former_file.name)
        > former_file.namesakes
    )


def all_armies(session: Session, files: list[str]) -> list[CheckedArmy]:
    """Check every army in these files.

    An unreadable file in a subfolder is passed over, since a subfolder may hold anything.
    """
    drafts = (draft for file in files for draft in drafts_in_file(session, file))
    return [
        check_draft(session, draft)
        for draft in drafts
        if draft.top or (draft.problems and "/" not in draft.file)
    ]
