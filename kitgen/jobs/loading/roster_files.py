"""Turns the paths that a user names into roster files: FILE, FOLDER or FILE:Name."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from kitgen.core.problems import Place, refusal
from kitgen.core.resources import shipped
from kitgen.reading.bundles import BUNDLE_ENDING
from kitgen.reading.files import ROSTER_SUFFIXES
from kitgen.reading.source import Named, Source

_OWN = Path("rosters")
_PICK = re.compile(rf"(.+?(?:{'|'.join(map(re.escape, ROSTER_SUFFIXES))})):(.+)", re.IGNORECASE)


class WantedRoster(NamedTuple):
    source: Source
    name: str | None = None
    """The one roster to take from the file."""
    in_folder: bool = False
    """Found rather than named, so it may be passed over if it is not a roster."""


def has_own_rosters() -> bool:
    return _OWN.is_dir()


def default_paths() -> list[Path]:
    return [_OWN if has_own_rosters() else shipped("rosters")]


def files_of(typed: Named) -> list[WantedRoster]:
    if isinstance(typed, Source):
        return [WantedRoster(typed)]
    # The os.path tests never raise, whatever is wrong with the name.
    if os.path.isdir(typed):  # noqa: PTH112
        return [WantedRoster(Source(path), in_folder=True) for path in _listing(Path(typed))]
    if not os.path.lexists(typed) and (pick := _PICK.fullmatch(str(typed))):
        return [WantedRoster(Source(Path(pick[1])), pick[2])]
    return [WantedRoster(Source(Path(typed)))]


def may_be_roster(path: Path) -> bool:
    """By its name alone: not hidden, and not a spreadsheet's lock file."""
    name = path.name.lower()
    return name.endswith((*ROSTER_SUFFIXES, BUNDLE_ENDING)) and not name.startswith((".", "~$"))


def _listing(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if may_be_roster(path) and not path.is_dir()]
    except OSError as error:
        cause = f"the folder cannot be read ({error.strerror})"
        raise refusal(Place(str(folder)), cause, "Check that you may read it.") from None
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))
