"""Finds the zips and typed lists in the editor's folder, and remembers which have been imported."""

import json
from contextlib import suppress

from kitgen.core.problems import Invalid
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.history import FORMAT, check_format
from kitgen.web.engine.scanning import scan
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import OWN_FOLDER

_RECORD = f"{OWN_FOLDER}/imported.json"


def waiting_downloads(session: Session) -> list[str]:
    """Return the files to offer for import: all but those whose armies are still here from an earlier one."""
    imported = _imported(session)
    return [
        file
        for file, revision in _importable(session).items()
        if not any(map(session.workspace.has, imported.get(revision, ())))
    ]


def note_imported(session: Session, revisions: set[str], files: list[str]) -> None:
    """Remember that the uploads with these revisions gave these files, for those that lie in the folder."""
    present = set(_importable(session).values())
    if files and revisions & present:
        known = _imported(session) | dict.fromkeys(revisions, files)
        zips = {revision: given for revision, given in known.items() if revision in present}
        session.workspace.write(_RECORD, json.dumps({"format": FORMAT, "zips": zips}).encode())


def _importable(session: Session) -> dict[str, str]:
    return {
        file: one.revision for file, one in scan(session.workspace).items() if one.contents in ("zip", "text")
    }


def _imported(session: Session) -> Json:
    """Return the files that each zip gave, by its revision. A damaged record counts as empty."""
    with suppress(ValueError, KeyError, TypeError, AttributeError, Invalid):
        stored = json.loads(session.workspace.read(_RECORD) or b"")
        check_format(stored)
        return {revision: list(map(str, files)) for revision, files in stored["zips"].items()}
    return {}
