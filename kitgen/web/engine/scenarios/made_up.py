"""Remembers which scenarios were made up, what their trial games found, and which may be replaced."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from kitgen.core.problems import Invalid
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.history import FORMAT, check_format
from kitgen.web.engine.workspace import OWN_FOLDER, Workspace, revision_of

RECORD_FILE = f"{OWN_FOLDER}/made-up.json"
_MOST_RECORDS = 100


@dataclass(frozen=True)
class MadeUp:
    """One scenario as it was made up. The fields' names are the keys of the stored record."""

    file: str
    revision: str
    armies: list[str]
    """The two that it was made for."""
    trial: Json
    """What its trial games found, and what they were made from."""
    kept: bool = False


class MadeUpRecords:
    """The latest scenarios that were made up, the oldest first, even if they have been replaced since."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._records: list[MadeUp] = []
        # A damaged record counts as empty, and every scenario then stays.
        with suppress(ValueError, KeyError, TypeError, Invalid):
            stored = json.loads(workspace.read(RECORD_FILE) or b"")
            check_format(stored)
            self._records = [MadeUp(**one) for one in stored["scenarios"]]

    def of(self, file: str) -> MadeUp | None:
        """Return how a file began, if it was made up."""
        named = [one for one in reversed(self._records) if one.file == file]
        return next((one for one in named if self._is_unchanged(one)), named[0] if named else None)

    def spare(self, file: str) -> MadeUp | None:
        """Return a file's record if another may replace it: nobody has changed it, sent it or kept it."""
        record = self.of(file)
        return record if record and not record.kept and self._is_unchanged(record) else None

    def unkept_for(self, armies: list[str]) -> list[str]:
        """Return the files that were made up for these armies and never kept, even those that are gone."""
        files = (one.file for one in self._records if not one.kept and sorted(one.armies) == sorted(armies))
        return list(dict.fromkeys(files))

    def add(self, record: MadeUp) -> None:
        self._write([*self._records, record][-_MOST_RECORDS:])

    def keep(self, file: str) -> None:
        """Let no scenario that is made up later replace this one."""
        if (record := self.of(file)) and not record.kept:
            self._write([replace(one, kept=True) if one is record else one for one in self._records])

    def _is_unchanged(self, record: MadeUp) -> bool:
        return revision_of(self._workspace.read(record.file)) == record.revision

    def _write(self, records: list[MadeUp]) -> None:
        stored = {"format": FORMAT, "scenarios": [asdict(one) for one in records]}
        self._workspace.write(RECORD_FILE, json.dumps(stored).encode())
        self._records = records


def keep_if_possible(workspace: Workspace, file: str) -> None:
    """Keep a scenario that the player has put to use. In a read-only folder, nothing could replace it."""
    with suppress(Invalid):
        MadeUpRecords(workspace).keep(file)
