"""Saves what one call changes as one action, which its tab can undo. A call that fails saves nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

from kitgen.web.engine.identity.ids import Ids
from kitgen.web.engine.identity.ledger import Ledger
from kitgen.web.engine.messages import Arguments, Json, Repeated
from kitgen.web.engine.saving.history import TYPING_PAUSE_SECONDS, History
from kitgen.web.engine.undo.snapshots import Snapshot
from kitgen.web.engine.undo.tab_history import (
    TabHistory,
    read_tab_history,
    taken_back,
    way_back,
    write_tab_history,
)
from kitgen.web.engine.workspace import Workspace

Direction = Literal["undo", "redo"]


@dataclass
class _Action:
    """What the running call has changed so far."""

    tab: str
    history: TabHistory
    screen: str
    """Where in the pages it was done, so that undo can show it."""
    label: str = ""
    typing: str = ""
    changes: dict[str, tuple[Snapshot, Snapshot]] = field(default_factory=dict)
    """Each file, before and after."""
    restorable: set[str] = field(default_factory=set)
    ticks: Json | None = None
    """How to take back its change to an army's casualties."""
    reverses: Direction | None = None
    """For an undo or a redo, the list whose last action this one takes back."""


class Actions:
    """Writes the user's files. For a call that names no tab, the undo history is each file's own."""

    def __init__(self, workspace: Workspace, ledger: Ledger, file_history: History) -> None:
        self._workspace, self._ledger, self._file_history = workspace, ledger, file_history
        self._running: _Action | None = None

    @contextmanager
    def of_call(self, arguments: Arguments) -> Iterator[None]:
        """Make one action of what is saved in this block, for the call's `tab`."""
        tab, serial = arguments.optional("tab", str), arguments.optional("serial", str)
        if tab is None:
            yield
            return
        history = read_tab_history(self._workspace, tab)
        if serial in history.serials:
            raise Repeated("this change was saved already", "")
        action = self._running = _Action(tab, history, arguments.optional("screen", str) or "")
        try:
            yield
            if action.changes or action.ticks or action.reverses:
                history.serials += [serial] if serial else []
                self._record(action)
        except Exception:
            for before, _ in reversed(action.changes.values()):
                self._write(before)
            raise
        finally:
            self._running = None

    def snapshot(self, file: str) -> Snapshot:
        """Return a file as it now stands."""
        return self._with_ids(Snapshot(file, self._workspace.read(file)))

    def save(
        self,
        file: str,
        data: bytes | None,
        label: str,
        typing: str = "",
        *,
        ids: tuple[Ids, ...] | None = None,
        restorable: bool = False,
    ) -> None:
        """Write a file, or delete it if `data` is None, as part of the action called `label`.

        The last label given names the action. `typing` names the field that was typed in: saves that follow
        closely with the same one are one action. `ids` are the armies' ids, where the caller has followed
        them. `restorable` is for a deletion that the home screen can restore.
        """
        before, action = self.snapshot(file), self._running
        after = self._with_ids(Snapshot(file, data)) if ids is None else Snapshot(file, data, ids)
        if after == before:
            return
        if action is None or restorable:
            self._file_history.save(file, data, label, typing, by_tab=action is not None)
            self._remember_ids(after)
        else:
            self._write(after)
        if action:
            action.changes[file] = action.changes.get(file, (before,))[0], after
            action.label, action.typing = label, typing
            action.restorable |= {file} if restorable else set()

    def create(self, file: str, data: bytes, label: str) -> None:
        """Write a new file. A tab's undo removes it again, unless it has come into use."""
        if self._running:
            self.save(file, data, label)
        else:
            self._workspace.write(file, data)

    def save_unnoticed(self, file: str, data: bytes, ids: tuple[Ids, ...]) -> None:
        """Write a change that is the editor's own, such as giving a unit its id. It cannot be undone."""
        self._write(Snapshot(file, data, ids))

    def note_ticks(self, label: str, way_back: Json) -> None:
        """Make a change to casualties, which is stored already, the action called `label`."""
        if action := self._running:
            action.label, action.ticks = label, way_back | {"also": action.ticks}

    def take_last(self, direction: Direction) -> Json | None:
        """Return the tab's last action to undo or redo, if any. What this call then saves is its reverse."""
        action = self._running
        if not action or not (actions := getattr(action.history, direction)):
            return None
        action.reverses, action.screen = direction, actions[-1]["screen"]
        return dict(actions[-1])

    def forget_last(self, direction: Direction) -> None:
        """Drop an action that can no longer be taken back, so that the ones before it can be reached."""
        assert self._running
        getattr(self._running.history, direction).pop()
        write_tab_history(self._workspace, self._running.tab, self._running.history)

    def forget_deletion(self, file: str) -> None:
        """Drop the tab's last deletion of, or from, this file, since what it deleted has been restored."""
        if not (action := self._running):
            return
        for done in reversed(action.history.undo):
            if any(way["restorable"] and way["file"] == file for way in done["files"]):
                action.history.undo.remove(done)
                write_tab_history(self._workspace, action.tab, action.history)
                return

    def next_labels(self, tab: str, file: str | None) -> dict[str, str | None]:
        """Return the names of what a tab would undo and redo.

        After its own actions come the steps that an earlier kitgen kept for this file.
        """
        history = read_tab_history(self._workspace, tab)
        inherited = self._file_history.inherited_steps(file) if file and not history.undo else {}
        return {
            direction: actions[-1]["label"] if actions else inherited.get(direction)
            for direction, actions in (("undo", history.undo), ("redo", history.redo))
        }

    def _with_ids(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, ids=self._ledger.ids_of(snapshot.file, snapshot.armies))

    def _write(self, snapshot: Snapshot) -> None:
        if snapshot.data is None:
            self._workspace.delete(snapshot.file)
        else:
            self._workspace.write(snapshot.file, snapshot.data)
        self._remember_ids(snapshot)

    def _remember_ids(self, snapshot: Snapshot) -> None:
        if snapshot.ids:
            self._ledger.remember(snapshot.file, snapshot.armies, snapshot.ids)

    def _record(self, action: _Action) -> None:
        history, changes, onto = action.history, action.changes, action.history.undo
        if action.reverses:
            getattr(history, action.reverses).pop()
            onto = history.redo if action.reverses == "undo" else history.undo
        else:
            history.redo.clear()
            if _continues_typing(action):
                (way,), ((before, after),) = onto.pop()["files"], changes.values()
                changes = {after.file: (taken_back(way, before), after)}
        ways = [
            way_back(before, after, restorable=file in action.restorable)
            for file, (before, after) in changes.items()
            if before != after
        ]
        if ways or action.ticks:
            done = {"label": action.label, "screen": action.screen, "typing": action.typing, "files": ways}
            onto.append(done | {"ticks": action.ticks} if action.ticks else done)
        write_tab_history(self._workspace, action.tab, history)


def _continues_typing(action: _Action) -> bool:
    """Whether this is more of the last action's typing, with nothing else done to the file between."""
    history = action.history
    if not (action.typing and history.undo and 0 <= time.time() - history.time < TYPING_PAUSE_SECONDS):
        return False
    last = history.undo[-1]
    left = [(way["file"], way["fingerprint"]) for way in last["files"]]
    found = [(file, before.fingerprint) for file, (before, _) in action.changes.items()]
    return bool(last["typing"] == action.typing and len(found) == 1 and left == found)
