"""A file to read, on the disk or in memory. The files that it names are looked for in the same place."""

import difflib
import os
import posixpath
import stat
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from kitgen.core import limits
from kitgen.core.appearance.pictures import HeldPicture, PictureFile
from kitgen.core.problems import Place, refusal
from kitgen.reading.files import ROSTER_SUFFIXES, TEXT_SUFFIXES, path_beside


@dataclass(frozen=True)
class Source:
    """A file on the disk, which need not exist."""

    path: Path

    def beside(self, typed: str) -> Self:
        """Return the file that this one names as `typed`. Raises Invalid."""
        return replace(self, path=path_beside(self.path, typed))

    def exists(self) -> bool:
        # Unlike Path.is_file, this never raises for a name that the system cannot hold.
        return os.path.isfile(self.path)  # noqa: PTH113

    def real_path(self) -> Path:
        """Return its path with links followed and every .. resolved."""
        return Path(os.path.realpath(self.path))

    def real_folder(self) -> Path:
        return replace(self, path=self.path.parent).real_path()

    def is_same_file(self, other: "Source") -> bool:
        return self.path.samefile(other.path)

    def as_picture(self) -> PictureFile:
        """Return the file in the form that the picture tools take."""
        return self.real_path()

    def read(self, most: int = limits.FILE_BYTES) -> bytes:
        """Return the file's bytes. Raises KitgenError if it is missing, unreadable or over `most` bytes."""
        place = Place(str(self.path))
        try:
            data = self._first_bytes(most + 1)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise refusal(place, "there is no such file", self.missing_file_remedy()) from None
        except OSError as error:
            remedy = "Close it in other programs, and check that you may read it."
            raise refusal(place, f"the file cannot be read ({error.strerror})", remedy) from None
        if len(data) > most:
            raise refusal(place, f"the file is over the limit of {most >> 20} MB", "Split it up.")
        return data

    def missing_file_remedy(self) -> str:
        """Return the remedy for a missing file: its name with another ending, or a name like it."""
        missing = self.path
        candidates = sorted(
            path
            for path in self._files_in_same_folder()
            if not path.name.startswith((".", "~$"))
            and path.suffix.lower() in ("", missing.suffix.lower(), *ROSTER_SUFFIXES, *TEXT_SUFFIXES)
        )
        names = {path.name.casefold(): path for path in candidates}
        stems = {path.stem.casefold(): path for path in reversed(candidates)}
        name, stem = missing.name.casefold(), missing.stem.casefold()
        near = names.get(name) or stems.get(name) or stems.get(stem)
        if not near and (close := difflib.get_close_matches(stem[:100], stems, 1, 0.75)):
            near = names.get(close[0] + missing.suffix.casefold(), stems[close[0]])
        return (
            f"Did you mean {near}?"
            if near and near.name != missing.name
            else "Check the name and the folder."
        )

    def _first_bytes(self, count: int) -> bytes:
        if not stat.S_ISREG(self.path.stat().st_mode):
            raise refusal(Place(str(self.path)), "this is not an ordinary file", "Name a file.")
        with self.path.open("rb") as file:
            return file.read(count)

    def _files_in_same_folder(self) -> list[Path]:
        try:
            return list(self.path.parent.iterdir())
        except (OSError, ValueError):
            return []


@dataclass(frozen=True)
class MemorySource(Source):
    """One of a set of files in memory. It never looks at the disk."""

    files: Mapping[str, bytes] = field(hash=False, repr=False)
    """The whole set, by relative paths such as photos/tank.jpg."""

    def exists(self) -> bool:
        return self._key_in_files in self.files

    def real_path(self) -> Path:
        # Below a folder of its own, so that a path which climbs out of the set is seen to.
        return Path(posixpath.normpath(posixpath.join("/in-memory", self._key_in_files)))

    def is_same_file(self, other: Source) -> bool:
        return self.real_path() == other.real_path()

    def as_picture(self) -> PictureFile:
        return HeldPicture(self._key_in_files, self.files[self._key_in_files])

    @property
    def _key_in_files(self) -> str:
        return posixpath.normpath(self.path.as_posix())

    def _first_bytes(self, count: int) -> bytes:
        if not self.exists():
            raise FileNotFoundError(self._key_in_files)
        return self.files[self._key_in_files][:count]

    def _files_in_same_folder(self) -> list[Path]:
        return [path for path in map(Path, self.files) if path.parent == Path(self._key_in_files).parent]


FileArgument = str | Path | Source
"""A file as a caller names it."""


def source_of(named: FileArgument) -> Source:
    """Return a Source for a path, or the Source that was given."""
    return named if isinstance(named, Source) else Source(Path(named))
