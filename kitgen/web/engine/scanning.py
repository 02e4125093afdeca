"""Lists the files of a workspace that are kitgen's, and remembers what it learnt of each."""

from typing import NamedTuple

from kitgen.core.problems import Invalid
from kitgen.reading.bundles import is_bundle
from kitgen.reading.files import ROSTER_SUFFIXES, TEXT_SUFFIXES
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.recognising import Contents, contents_of
from kitgen.web.engine.workspace import Workspace, revision_of

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
_FINDINGS = RecentCache(50_000)
"""A few hundred bytes a file. Were it smaller than a folder, each scan would push out what the next needs."""


class Finding(NamedTuple):
    """What one look at a file showed."""

    contents: Contents | None
    """None if it is not kitgen's."""
    revision: str
    """Empty if it cannot be read."""


def visible_files(workspace: Workspace) -> list[str]:
    """Return the names of all but hidden files and spreadsheets' locks."""
    return [
        name
        for name in workspace.names()
        if not any(part.startswith((".", "~$")) for part in name.split("/"))
    ]


def scan(workspace: Workspace) -> dict[str, Finding]:
    """Return what is in each file whose ending kitgen reads. Only new and changed files are opened."""
    return {
        file: finding_of(workspace, file)
        for file in visible_files(workspace)
        if file.lower().endswith(ROSTER_SUFFIXES)
        or is_bundle(file)
        or (file.lower().endswith(TEXT_SUFFIXES) and finding_of(workspace, file).contents == "text")
    }


def files_holding(workspace: Workspace, *contents: Contents) -> list[str]:
    """Return the files that hold any of these."""
    return [file for file, finding in scan(workspace).items() if finding.contents in contents]


def finding_of(workspace: Workspace, file: str) -> Finding:
    """Return what is in one file."""
    try:
        if (version := workspace.version(file)) is None:
            return _look_into(workspace, file)
        return _FINDINGS.get((workspace.folder, file, version), lambda: _look_into(workspace, file))
    except Invalid:
        # A locked file may be an army, and is listed with the reason. A huge zip is no download.
        return Finding(None if is_bundle(file) else "roster", "")


def _look_into(workspace: Workspace, file: str) -> Finding:
    if (data := workspace.read(file)) is None:
        return Finding(None, "")
    revision = revision_of(data)
    return _FINDINGS.get((file, revision), lambda: Finding(contents_of(file, data), revision))
