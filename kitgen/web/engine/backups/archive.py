"""Writes and reads a backup's file. This is a stored format: see docs/links-and-backups.md."""

import json
from dataclasses import dataclass
from typing import Any

from kitgen.core import limits
from kitgen.core.problems import Invalid, KitgenError, Place
from kitgen.reading.bundles import pack_zip, unpack_zip
from kitgen.web.engine.messages import Json

VERSION = 1
ENDING = ".kitgen-backup"
"""Not .zip, which Safari would unpack, and which the commands would search for armies."""
LIMIT_IN_WORDS = f"2,000 files or {limits.UNPACKED_BYTES >> 20} MB"
_MOST_FILES = 2_000
_INDEX = "backup.json"
_FOLDER = "files/"
_LAST_DATE = 10**11

Games = list[list[list[int]]]
"""An army's ticks, as `casualties.games_by_place` gives them."""


@dataclass(frozen=True)
class Backup:
    """All that a backup holds."""

    made_at: float
    files: dict[str, bytes]
    ticks: dict[str, list[Games]]
    """For each file with any, those of each of its armies in turn."""
    choices: Json
    """What the screens remember, such as the paper."""

    def as_bytes(self) -> bytes | None:
        """Return the file to save, or None if it would be too large to restore."""
        index = {
            "format": VERSION,
            "made_at": self.made_at,
            "files": sorted(self.files),
            "ticks": self.ticks,
            "choices": self.choices,
        }
        members = {_INDEX: json.dumps(index).encode()} | {
            _FOLDER + at: data for at, data in self.files.items()
        }
        if len(members) > _MOST_FILES or sum(map(len, members.values())) > limits.UNPACKED_BYTES:
            return None
        data = pack_zip(members)
        return data if len(data) <= limits.UNPACKED_BYTES else None


def read_backup(data: bytes) -> Backup:
    """Return what a backup's file holds. Raises Invalid."""
    other = Invalid("this is not a backup", f"A backup's name ends in {ENDING}. Use Import for other files.")
    damaged = Invalid("this backup is damaged or incomplete", "Copy it again, or use an earlier one.")
    if not data.startswith(b"PK"):
        raise other
    try:
        members = unpack_zip(data, Place(""))
    except KitgenError as error:
        too_large = Invalid(f"this is over a backup's limit of {LIMIT_IN_WORDS}", "Choose another file.")
        raise too_large if "limit" in error.problems[0].cause else damaged from None
    if _INDEX not in members:
        raise other
    try:
        index = json.loads(members[_INDEX]) if len(members[_INDEX]) <= limits.FILE_BYTES else {}
        if index["format"] > VERSION:
            raise Invalid("this backup was made by a newer kitgen", "Restore it in the newest editor.")
        files = {name: members[_FOLDER + name] for name in index["files"]}
        ticks = {file: [*map(_checked_games, armies)] for file, armies in index["ticks"].items()}
        if not 0 <= index["made_at"] < _LAST_DATE:
            raise damaged
        return Backup(index["made_at"], files, ticks, {**index["choices"]})
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise damaged from None


def _checked_games(games: Any) -> Games:
    found = [[list(mark) for mark in game] for game in games]
    marks = [mark for game in found for mark in game]
    if not all(len(mark) == 6 and all(type(part) is int and part >= 0 for part in mark) for mark in marks):
        raise ValueError("a mark is six whole numbers")
    return found
