"""Remembers when the last backup was made, and of what."""

from contextlib import suppress

from kitgen.core.problems import Invalid
from kitgen.web.engine.messages import Json
from kitgen.web.engine.play.state import read_state, store
from kitgen.web.engine.scanning import scan
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import Workspace, revision_of

STATE_KEY = "backup"


def own_documents(workspace: Workspace) -> dict[str, str]:
    """Return the revision of each file of a kind that the editor knows, such as armies and rules."""
    return {file: one.revision for file, one in scan(workspace).items() if one.contents not in (None, "zip")}


def _digest(workspace: Workspace) -> str:
    return revision_of(repr(sorted(own_documents(workspace).items())).encode())


def note_backup(session: Session, made_at: float, of: Workspace) -> None:
    """Remember a backup of the files in `of`. A folder that is read-only can still be backed up."""
    with suppress(Invalid):
        store(session, STATE_KEY, {"made_at": made_at, "of": _digest(of)})


def last_backup(session: Session) -> Json | None:
    """Return when the last backup was made and whether any file has changed since, or None if none was."""
    with suppress(Invalid, KeyError, TypeError, ValueError):
        stored = read_state(session)[STATE_KEY]
        return {"made_at": float(stored["made_at"]), "changed": stored["of"] != _digest(session.workspace)}
    return None
