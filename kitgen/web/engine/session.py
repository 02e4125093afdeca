"""What every operation works with: the files, their history, and what has been worked out from them."""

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
from kitgen.core.resources import shipped
from kitgen.jobs.loading.rules import load_rules
from kitgen.reading.source import MemorySource
from kitgen.web.engine.messages import Conflict, Missing
from kitgen.web.engine.recent import Recent
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.history import History
from kitgen.web.engine.workspace import Files, MemoryWorkspace, Workspace, revision_of

SAMPLE = "sample:"
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class LoadedRules:
    edition: Edition | None
    problems: tuple[Problem, ...]
    files: Mapping[str, bytes | None]
    """Each file that was looked for, the first named first."""

    @property
    def file(self) -> str | None:
        return next(iter(self.files), None)


class Session:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.files, self.history = workspace, Files(workspace), History(workspace)
        self.units, self.tables, self.forms, self.jobs = Recent(768), Recent(16), Recent(4), Recent(4)
        self._rules = Recent(16)

    def source(self, file: str) -> MemorySource:
        return MemorySource(Path(file), self.files)

    def read(self, file: str) -> bytes:
        data = self.workspace.read(file)
        if data is None:
            raise Missing(f"there is no file {quoted(file)}", "It may have been deleted or moved.")
        return data

    def document(self, file: str) -> Document:
        return Document.of(file, self.read(file))

    def check_revision(self, file: str, revision: str) -> None:
        if revision_of(self.read(file)) != revision:
            cause = f"{quoted(file)} was changed in another tab or program, so this change was not saved"
            raise Conflict(cause, "Look at it as it is now, and make the change again.")

    def rules(self, named: str, beside: str = "army") -> LoadedRules:
        """An edition or a file, as the file `beside` would name it."""
        key = named, beside
        loaded = self._rules.get(key, lambda: self._load_rules(named, beside))
        if any(self.workspace.read(file) != data for file, data in loaded.files.items()):
            loaded = self._rules.kept[key] = self._load_rules(named, beside)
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
        names = sorted(map(name_of, touched), key=lambda name: (name != named_from(beside, named), name))
        return LoadedRules(edition, tuple(problems), {name: self.workspace.read(name) for name in names})

    def free_name(self, name: str, suffix: str = ".yaml", folder: str = "") -> str:
        """Its stem is no other file's, since that names a kit's folder, nor a deleted one's."""
        taken = {posixpath.splitext(file)[0].casefold() for file in self.workspace.names()}
        stems = (posixpath.join(folder, stem) for stem in _numbered(slug(name)))
        return next(
            stem + suffix
            for stem in stems
            if stem.casefold() not in taken
            and not (self.workspace.has(stem + suffix) or self.history.knows(stem + suffix))
        )

    def holder(self, named: str) -> tuple["Session", str]:
        """The session that has this file, which for a sample is another, and its name there."""
        return (samples(), named.removeprefix(SAMPLE)) if named.startswith(SAMPLE) else (self, named)


@cache
def samples() -> Session:
    folder = shipped("rosters")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.yaml")}
    return Session(MemoryWorkspace(files))


def name_of(path: Path) -> str:
    return posixpath.normpath(path.as_posix())


def named_from(file: str, typed: str) -> str:
    """The file that `file` names as `typed`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), typed.replace("\\", "/")))


def naming(file: str, target: str) -> str:
    """How `file` names `target`."""
    return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{file}"))


def slug(name: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    stem = "-".join(words)[:50].strip("-") or "army"
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem


def _numbered(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))
