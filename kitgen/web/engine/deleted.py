"""Describes the deleted armies, rules and scenarios that can be restored, so that they can be told apart."""

import posixpath
from contextlib import suppress

from kitgen.core.problems import KitgenError
from kitgen.web.engine.armies.checking import check_draft, rules_in_force
from kitgen.web.engine.armies.drafts import drafts_in_document
from kitgen.web.engine.armies.library import is_army_back
from kitgen.web.engine.armies.views import army_summary
from kitgen.web.engine.campaigns.outline import Outline
from kitgen.web.engine.messages import Json
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.rules.files import rules_name
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.roster_keys import file_kind_of
from kitgen.web.engine.scenarios.library import title_of
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of

_FACTS = ("name", "edition", "colour", "pattern", "badge", "units", "figures", "points", "uncounted")
_DESCRIPTIONS = RecentCache(256)


def deleted_entries(session: Session) -> list[Json]:
    """Return each deleted file with its name, its kind and when it went, the latest first."""
    return [
        {"file": file, "deleted_at": session.history.deleted_at(file)} | _description(session, file, data)
        for file, data, former_file in session.history.deleted_files()
        if not is_army_back(session, former_file)
    ]


def _description(session: Session, file: str, data: bytes) -> Json:
    with suppress(KitgenError):
        document = Document.from_bytes(file, data)
        if drafts := drafts_in_document(document):
            rules = rules_in_force(session, drafts[0])[0]
            key = session.workspace.folder, file, *map(revision_of, (data, *rules.files.values()))
            summary = _DESCRIPTIONS.get(key, lambda: army_summary(check_draft(session, drafts[0])))
            return {"kind": "army"} | {fact: summary[fact] for fact in _FACTS}
        if document.values and file_kind_of(document.values[0]) == "scenario":
            return {"kind": "scenario", "name": title_of(document)}
        if len(document.values) == 1 and file_kind_of(document.values[0]) == "campaign":
            return {"kind": "campaign", "name": Outline(document).name}
        if document.values and file_kind_of(document.values[0]):
            return {"kind": "rules", "name": rules_name(document)}
    return {"kind": "army", "name": posixpath.splitext(posixpath.basename(file))[0]}
