"""A folder as a workspace. Nothing outside it is read or written, wherever a name or a link leads."""

import os
import secrets
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kitgen.core import limits
from kitgen.core.problems import Invalid, quoted
from kitgen.core.resources import version_of
from kitgen.reading.files import TABLE_SUFFIXES
from kitgen.web.engine.recent import Recent
from kitgen.web.engine.workspace import OWN_FOLDER

_DEEPEST = 3
_MOST_FILES = 5_000
_PAUSES = (0.05, 0.1, 0.2)
_SETTLED_NS = 3 * 10**9
"""A file this old cannot change again within one tick of the coarsest clock."""


class FolderWorkspace:
    def __init__(self, root: Path) -> None:
        self._root = Path(os.path.realpath(root))
        self.folder = str(self._root)
        self._read = Recent(128)

    def path(self, name: str) -> Path | None:
        """With links followed; None if that is outside."""
        parts = name.split("/")
        # Merely looking at a network share would contact it, and on Windows a colon names a drive or stream.
        if (
            not all(parts)
            or ".." in parts
            or "\\" in name
            or "\0" in name
            or (os.name == "nt" and ":" in name)
        ):
            return None
        with suppress(OSError, ValueError):
            path = Path(os.path.realpath(self._root / name))
            return path if path.is_relative_to(self._root) else None
        return None

    def names(self) -> list[str]:
        found = (name for name, _ in zip(self._walk(), range(_MOST_FILES), strict=False))
        return sorted(found, key=lambda name: (name.casefold(), name))

    def _walk(self) -> Iterator[str]:
        """The nearest first."""
        folders = [""]
        for folder in folders:
            with suppress(OSError), os.scandir(self._root / folder) as entries:
                for entry in entries:
                    name = folder + entry.name
                    if entry.name.startswith(".") and name != OWN_FOLDER:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        if name.count("/") < _DEEPEST and self.path(name):
                            folders.append(f"{name}/")
                    elif entry.is_file(follow_symlinks=False) or self.has(name):
                        yield name

    def has(self, name: str) -> bool:
        path = self.path(name)
        return path is not None and os.path.isfile(path)  # noqa: PTH113 (Path's raises on a long name)

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        try:
            if path is None or not stat.S_ISREG(path.stat().st_mode):
                return None
            version = version_of(path)
            if time.time_ns() - version[0] < _SETTLED_NS:
                return _bytes_of(path)
            return self._read.get((path, version), lambda: _bytes_of(path))
        except PermissionError:
            remedy = "Close it in other programs, and check that you may read it."
            raise Invalid(f"{quoted(name)} cannot be read", remedy) from None
        except OSError:
            return None

    def write(self, name: str, data: bytes) -> None:
        path = self._writable(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            new = path.with_name(f".saving-{secrets.token_hex(8)}")
            try:
                with new.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.exists():
                    shutil.copymode(path, new)
                _replace(new, path)
            finally:
                new.unlink(missing_ok=True)
        except OSError as error:
            raise _unsaved(name, error) from None

    def delete(self, name: str) -> None:
        self._writable(name)
        try:
            (self._root / name).unlink(missing_ok=True)
        except OSError as error:
            raise _unsaved(name, error) from None

    def _writable(self, name: str) -> Path:
        path = self.path(name)
        if path is None or self.path(name.rpartition("/")[0] or ".") is None:
            raise Invalid(f"{quoted(name)} lies outside the editor's folder", "Move it into the folder.")
        if path.suffix.lower() in TABLE_SUFFIXES:
            raise Invalid("kitgen never changes a spreadsheet", "Make a copy of the army, and edit that.")
        if self.has(name) and not path.stat().st_mode & stat.S_IWUSR:
            raise Invalid(f"{quoted(name)} is read-only", "Allow changes to it, or make a copy.")
        return path


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(limits.UNPACKED_BYTES + 1)
    if len(data) > limits.UNPACKED_BYTES:
        raise Invalid(
            f"{quoted(path.name)} is over the limit of {limits.UNPACKED_BYTES >> 20} MB", "Split it up."
        )
    return data


def _replace(new: Path, path: Path) -> None:
    """Windows refuses while a virus scanner reads the file, which soon passes."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            new.replace(path)
            return
        time.sleep(pause)
    new.replace(path)


def _unsaved(name: str, error: OSError) -> Invalid:
    remedy = "Close it in other programs, and check that the disk has space and that you may use the folder."
    return Invalid(f"{quoted(name)} cannot be saved ({error.strerror})", remedy)
