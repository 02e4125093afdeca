"""Turns the paths that a user names into roster files: FILE, FOLDER or FILE:Name."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen.core.problems import KitgenError, Place, Problems, refusal
from kitgen.core.resources import shipped_folder
from kitgen.reading.bundles import (
    BUNDLE_ENDING,
    bundled_sources,
    download_name,
    has_roster_keys,
    holds_roster,
    is_bundle,
)
from kitgen.reading.files import ROSTER_SUFFIXES, TEXT_SUFFIXES
from kitgen.reading.source import FileArgument, MemorySource, Source

_OWN_ROSTERS = Path("rosters")
_ENDINGS = "|".join(map(re.escape, (*ROSTER_SUFFIXES, *TEXT_SUFFIXES)))
FILE_AND_NAME = re.compile(rf"(.+?(?:{_ENDINGS})):(.+)", re.IGNORECASE)


class WantedRoster(NamedTuple):
    """A file to read rosters from."""

    source: Source
    name: str | None = None
    """The one roster to take from the file, or None for all."""
    in_folder: bool = False
    """Whether it was found in a folder and not named, so that it may be passed over if it is no roster."""


def has_own_rosters() -> bool:
    """Whether the current folder has a `rosters` folder."""
    return _OWN_ROSTERS.is_dir()


def default_paths() -> list[Path]:
    """Return where to look if no roster is named: the user's `rosters` folder, or else the samples."""
    return [_OWN_ROSTERS if has_own_rosters() else shipped_folder("rosters")]


def path_as_typed(named: FileArgument) -> str:
    """Return a file's path as the user gave it, for messages."""
    return str(named.path if isinstance(named, Source) else named)


def roster_files_at(typed: FileArgument, problems: Problems) -> list[WantedRoster]:
    """Return the files that a FILE, FOLDER or FILE:Name stands for, and report the zips that are left out."""
    if isinstance(typed, Source):
        return [WantedRoster(typed)]
    # The os.path tests never raise, whatever is wrong with the name.
    if os.path.isdir(typed):  # noqa: PTH112
        paths = _possible_rosters_in(Path(typed), problems)
        return [WantedRoster(Source(path), in_folder=True) for path in paths]
    if not os.path.lexists(typed) and (pick := FILE_AND_NAME.fullmatch(str(typed))):
        return [WantedRoster(Source(Path(pick[1])), pick[2])]
    return [WantedRoster(Source(Path(typed)))]


def text_files_in(folder: FileArgument) -> list[Source]:
    """Return a folder's .txt and .md files. Anything but a folder has none."""
    with suppress(OSError, ValueError):
        paths = () if isinstance(folder, Source) else sorted(Path(folder).iterdir())
        return [
            Source(path) for path in paths if path.suffix.lower() in TEXT_SUFFIXES and not _is_hidden(path)
        ]
    return []


def may_be_roster(path: Path) -> bool:
    """Whether a file's name could be a roster's: the right ending, not hidden, and no spreadsheet's lock."""
    name = path.name.lower()
    return (name.endswith(ROSTER_SUFFIXES) or download_name(name) is not None) and not _is_hidden(path)


def _is_hidden(path: Path) -> bool:
    return path.name.startswith((".", "~$"))


def _possible_rosters_in(folder: Path, problems: Problems) -> list[Path]:
    try:
        paths = [
            path
            for path in folder.iterdir()
            if (may_be_roster(path) or is_bundle(path.name)) and not _is_hidden(path) and not path.is_dir()
        ]
    except OSError as error:
        cause = f"the folder cannot be read ({error.strerror})"
        raise refusal(Place(str(folder)), cause, "Check that you may read it.") from None
    paths.sort(key=lambda path: (path.name.casefold(), path.name))
    for path in paths:
        if not may_be_roster(path) and path.is_file() and holds_roster(path):
            remedy = f"To have it read, name it in the command, or end its name in {BUNDLE_ENDING}."
            problems.note(Place(str(path)), "this zip holds an army, and is set aside", remedy)
    repeats = _repeated_downloads(paths, problems)
    return [path for path in paths if may_be_roster(path) and path not in repeats]


def _repeated_downloads(paths: list[Path], problems: Problems) -> set[Path]:
    """Return and report the zips whose army was downloaded again later, so that it is read only once."""
    by_name: dict[str, list[Path]] = {}
    for path in paths:
        if (name := download_name(path.name)) is not None:
            by_name.setdefault(name, []).append(path)
    repeats = set()
    for namesakes in (group for group in by_name.values() if len(group) > 1):
        newest: dict[frozenset[str], tuple[Path, dict[str, bytes]]] = {}
        for path in sorted(namesakes, key=_age_order, reverse=True):
            with suppress(KitgenError):  # It is reported when it is read.
                contents = _contents(bundled_sources(Source(path)))
                rosters = frozenset(name for name, data in contents.items() if has_roster_keys(data))
                kept, kept_contents = newest.setdefault(rosters, (path, contents))
                if kept == path:
                    continue
                repeats.add(path)
                if contents == kept_contents:
                    problems.note(Place(str(path)), f"this repeats {kept.name}, and is set aside")
                else:
                    cause = f"{kept.name} is a newer download of this army, so this one is set aside"
                    problems.warn(Place(str(path)), cause, "Delete the one that you do not want.")
    return repeats


def _contents(sources: list[MemorySource]) -> dict[str, bytes]:
    return {source.path.name: source.read() for source in sources}


def _age_order(path: Path) -> tuple[float, int, str]:
    """Return a key that sorts downloads from the oldest. Of two with one time, the marked copy is newer."""
    return path.lstat().st_mtime, len(path.name), path.name
