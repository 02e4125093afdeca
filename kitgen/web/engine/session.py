"""The session that every operation works with, and how its files are named."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

from kitgen.core.edition import Edition
from kitgen.core.problems import KitgenError, Place, Problem, Problems, quoted
from kitgen.core.resources import shipped_folder
from kitgen.jobs.loading.rules import load_rules
from kitgen.reading.source import MemorySource
from kitgen.web.engine.identity.ledger import Ledger
from kitgen.web.engine.messages import Conflict, Missing
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.history import History
from kitgen.web.engine.undo.actions import Actions
from kitgen.web.engine.workspace import MemoryWorkspace, Workspace, WorkspaceFiles, revision_of

SAMPLE_PREFIX = "sample:"
"""Put before the name of a file that ships with kitgen, and is not in the workspace."""
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class LoadedRules:
    """The result of loading an edition or a house-rules file. `edition` is None if the loading failed."""

    edition: Edition | None
    problems: tuple[Problem, ...]
    files: Mapping[str, bytes | None]
    """The bytes of each file that was looked for, or None. The file that was asked for comes first."""

    @property
    def file(self) -> str | None:
        """The house-rules file that was asked for, or None for an edition's own rules."""
        return next(iter(self.files), None)


class Session:
    """One workspace, with its ids, its undo history and the caches of what was worked out from its files."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.files, self.history = workspace, WorkspaceFiles(workspace), History(workspace)
        self.ledger = Ledger(workspace)
        self.actions = Actions(workspace, self.ledger, self.history)
        self.unit_cache = RecentCache(768)
        self.spreadsheet_cache = RecentCache(16)
        self.form_cache = RecentCache(4)
        self.campaign_cache = RecentCache(8)
        self.runs = RecentCache(4)
        self.backup_parts = RecentCache(16)
        self._loaded_rules = RecentCache(16)

    def source(self, file: str) -> MemorySource:
        """Return a file as a source for kitgen's readers, which can then reach only the workspace."""
        return MemorySource(Path(file), self.files)

    def read(self, file: str) -> bytes:
        """Return a file's bytes, or raise Missing."""
        data = self.workspace.read(file)
        if data is None:
            raise Missing(f"there is no file {quoted(file)}", "It may have been deleted or moved.")
        return data

    def document(self, file: str) -> Document:
        """Read and parse a YAML or JSON file."""
        return Document.from_bytes(file, self.read(file))

    def check_revision(self, file: str, revision: str) -> None:
        """Raise Conflict unless the file is still at the revision that the page last saw."""
        if revision_of(self.read(file)) != revision:
            cause = f"{quoted(file)} was changed in another tab or program, so this change was not saved"
            raise Conflict(cause, "Look at it as it is now, and make the change again.")

    def rules(self, named: str, beside: str = "army") -> LoadedRules:
        """Load the rules that the file `beside` calls `named`: an edition, or a house-rules file.

        The result is cached until one of the files that it came from changes.
        """
        key = named, beside
        loaded = self._loaded_rules.get(key, lambda: self._load_rules(named, beside))
        if any(self.workspace.read(file) != data for file, data in loaded.files.items()):
            loaded = self._loaded_rules.entries[key] = self._load_rules(named, beside)
        return loaded

    def _load_rules(self, named: str, beside: str) -> LoadedRules:
        problems, edition = Problems(), None
        touched: set[Path] = set()
        try:
            edition = load_rules(
                named, problems, beside=self.source(beside), place=Place(beside), touched=touched
            )
        except KitgenError as error:
            problems.add(*error.problems)
        names = sorted(
            map(workspace_name, touched), key=lambda name: (name != resolve_name(beside, named), name)
        )
        return LoadedRules(edition, tuple(problems), {name: self.workspace.read(name) for name in names})

    def free_name(self, name: str, suffix: str = ".yaml", folder: str = "") -> str:
        """Return an unused file name made from `name`, with a number added if need be.

        Its stem differs from every other file's, since the stem names a kit's folder. A deleted file's name
        is avoided too, so that the file can be restored.
        """
        taken = {posixpath.splitext(file)[0].casefold() for file in self.workspace.names()}
        stems = (posixpath.join(folder, stem) for stem in _numbered_stems(slug(name)))
        return next(
            stem + suffix
            for stem in stems
            if stem.casefold() not in taken
            and not (self.workspace.has(stem + suffix) or self.history.has_record(stem + suffix))
        )

    def locate(self, named: str) -> tuple["Session", str]:
        """Return the session that holds this file or army, and its name there. The samples have their own."""
        if named.startswith(SAMPLE_PREFIX):
            return sample_session(), named.removeprefix(SAMPLE_PREFIX)
        return self, named


@cache
def sample_session() -> Session:
    """Return the session whose workspace holds the samples that ship with kitgen."""
    folder = shipped_folder("rosters")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.yaml")}
    return Session(MemoryWorkspace(files))


def workspace_name(path: Path) -> str:
    """Return a path as a workspace names it: normalised, with forward slashes."""
    return posixpath.normpath(path.as_posix())


def resolve_name(file: str, typed: str) -> str:
    """Return the workspace's name for a path that is typed in `file`, and so is relative to it."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), typed.replace("\\", "/")))


def relative_name(file: str, target: str) -> str:
    """Return the path to type in `file` so that it refers to `target`."""
    return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{file}"))


def slug(name: str) -> str:
    """Turn a name into a file's stem that is safe on every system, such as `iron-guard`."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    stem = "-".join(words)[:50].strip("-") or "army"
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def _numbered_stems(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))
