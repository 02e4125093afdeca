"""Keeps a workspace's files in a folder on the disk."""

import os
import secrets
import shutil
import stat
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kitgen.core import limits
from kitgen.core.problems import Invalid, quoted
from kitgen.core.resources import Version, version_of
from kitgen.reading.files import TABLE_SUFFIXES
from kitgen.web.engine.messages import Conflict
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.workspace import OWN_FOLDER
from kitgen.web.server.listing import TEMPORARY_PREFIX, Listing, list_folder
from kitgen.web.server.turns import turn_in

_WRITTEN_AT_EACH_KEYSTROKE = (f"{OWN_FOLDER}/ids/", f"{OWN_FOLDER}/tabs/")
"""No save waits for these to reach the disk. The editor does without one that a power cut damaged."""
_RETRY_PAUSES = (0.05, 0.1, 0.2)
_SETTLED_NS = 3 * 10**9
"""Only a file this old is cached. A newer one could change again, and keep its time on a coarse clock."""


class FolderWorkspace:
    """A folder as a workspace. Nothing outside it is read or written, wherever a name or a link leads."""

    def __init__(self, root: Path) -> None:
        self._root = Path(os.path.realpath(root))
        self.folder = str(self._root)
        self._contents = RecentCache(128)
        self._seen: dict[Path, int] | None = None
        """During a call: a hash of each file as the call first read it, or last wrote it."""
        self._listing: Listing | None = None
        """During a call: the folder's files, until the call adds or deletes one."""

    @contextmanager
    def during_call(self) -> Iterator[None]:
        """Keep other editors out of the folder, and refuse to replace what another program saves meanwhile.

        Raises Invalid if another editor will not give way.
        """
        with turn_in(self._root):
            self._seen = {}
            try:
                yield
            finally:
                self._seen = self._listing = None

    def _path_inside(self, name: str) -> Path | None:
        """Return the real path of a name, with links followed, or None if it lies outside the folder."""
        if not _is_well_formed(name):
            return None
        with suppress(OSError, ValueError):
            path = Path(os.path.realpath(self._root / name))
            return path if path.is_relative_to(self._root) else None
        return None

    def names(self) -> list[str]:
        """Return the files' names in order, without hidden files other than the editor's own."""
        return list(self._listed().names)

    def is_listed_whole(self) -> bool:
        return self._listed().is_whole

    def _listed(self) -> Listing:
        if self._listing:
            return self._listing
        listing = list_folder(self._root, lambda name: self._path_inside(name) is not None)
        if self._seen is not None:
            self._listing = listing
            self._clear_leftovers(listing.temporary)
        return listing

    def _clear_leftovers(self, names: list[str]) -> None:
        """Delete the temporary files of saves that were killed. It is our turn, so no editor is saving.

        The newest wait for a later poll, in case an older kitgen, which takes no turns, is running too.
        """
        for path in (self._root / name for name in names):
            with suppress(OSError):
                if time.time_ns() - path.lstat().st_mtime_ns > _SETTLED_NS:
                    path.unlink()

    def version(self, name: str) -> Hashable | None:
        with suppress(OSError, ValueError):
            if _is_well_formed(name) and _is_settled(version := version_of(self._root / name)):
                return version
        return None

    def has(self, name: str) -> bool:
        path = self._path_inside(name)
        return path is not None and os.path.isfile(path)  # noqa: PTH113 (Path's raises on a long name)

    def read(self, name: str) -> bytes | None:
        """Return a file's bytes, or None if it is not there. Raises Invalid if it is locked or too large."""
        if (path := self._path_inside(name)) is None:
            return None
        data = self._read_path(name, path)
        if self._seen is not None:
            self._seen.setdefault(path, hash(data))
        return data

    def _read_path(self, name: str, path: Path) -> bytes | None:
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                return None
            version = version_of(path)
            if not _is_settled(version):
                return _read_within_limit(path)
            return self._contents.get((path, version), lambda: _read_within_limit(path))
        except PermissionError:
            remedy = "Close it in other programs, and check that you may read it."
            raise Invalid(f"{quoted(name)} cannot be read", remedy) from None
        except OSError:
            return None

    def write(self, name: str, data: bytes) -> None:
        """Save a file through a temporary one, so that a failed save leaves the old file whole."""
        path = self._writable_path(name)
        self._listing = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            new = path.with_name(TEMPORARY_PREFIX + secrets.token_hex(8))
            try:
                with new.open("xb") as file:
                    file.write(data)
                    if not name.startswith(_WRITTEN_AT_EACH_KEYSTROKE):
                        file.flush()
                        os.fsync(file.fileno())
                if path.exists():
                    shutil.copymode(path, new)
                _replace_with_retries(new, path, lambda: self._check_unchanged(name, path))
            finally:
                new.unlink(missing_ok=True)
        except OSError as error:
            raise _save_error(name, error) from None
        if self._seen is not None:
            self._seen[path] = hash(data)

    def delete(self, name: str) -> None:
        path = self._writable_path(name)
        self._listing = None
        self._check_unchanged(name, path)
        try:
            (self._root / name).unlink(missing_ok=True)
        except OSError as error:
            raise _save_error(name, error) from None
        if self._seen is not None:
            self._seen.pop(path, None)

    def _check_unchanged(self, name: str, path: Path) -> None:
        """Raise Conflict if another program has saved one of the user's files since this call read it."""
        if not self._seen or path not in self._seen or name.startswith(f"{OWN_FOLDER}/"):
            return
        if hash(self._read_path(name, path)) != self._seen[path]:
            cause = f"{quoted(name)} was changed in another program, so this change was not saved"
            raise Conflict(cause, "Look at it as it is now, and make the change again.")

    def _writable_path(self, name: str) -> Path:
        """Return a name's real path. Refuse a file outside the folder, a spreadsheet or a read-only file."""
        path = self._path_inside(name)
        if path is None or self._path_inside(name.rpartition("/")[0] or ".") is None:
            raise Invalid(f"{quoted(name)} lies outside the editor's folder", "Move it into the folder.")
        if path.suffix.lower() in TABLE_SUFFIXES and self.has(name):
            raise Invalid("kitgen never changes a spreadsheet", "Make a copy of the army, and edit that.")
        if self.has(name) and not path.stat().st_mode & stat.S_IWUSR:
            raise Invalid(f"{quoted(name)} is read-only", "Allow changes to it, or make a copy.")
        return path


def _is_well_formed(name: str) -> bool:
    """Whether a name is a plain path downwards.

    Merely looking at a network share would contact it, and on Windows a colon names a drive or stream.
    """
    parts = name.split("/")
    forbidden = "\\\0:" if os.name == "nt" else "\\\0"
    return all(parts) and ".." not in parts and not any(letter in name for letter in forbidden)


def _is_settled(version: Version) -> bool:
    # A program may set the time of writing back, but not the time of the last change.
    return time.time_ns() - max(version[:2]) >= _SETTLED_NS


def _read_within_limit(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(limits.UNPACKED_BYTES + 1)
    if len(data) > limits.UNPACKED_BYTES:
        raise Invalid(
            f"{quoted(path.name)} is over the limit of {limits.UNPACKED_BYTES >> 20} MB", "Split it up."
        )
    return data


def _replace_with_retries(new: Path, path: Path, check: Callable[[], None]) -> None:
    """Move `new` over `path`, straight after `check`.

    Try again if refused, as Windows does while a virus scanner reads the file.
    """
    for pause in _RETRY_PAUSES:
        check()
        with suppress(PermissionError):
            new.replace(path)
            return
        time.sleep(pause)
    check()
    new.replace(path)


def _save_error(name: str, error: OSError) -> Invalid:
    remedy = "Close it in other programs, and check that the disk has space and that you may use the folder."
    return Invalid(f"{quoted(name)} cannot be saved ({error.strerror})", remedy)
