"""Saves files, and keeps each one's past beside it, so that undo outlives a reload."""

import json
import time
from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitgen.core.problems import Invalid
from kitgen.web.engine.workspace import OWN_FOLDER, Workspace, revision_of

FORMAT = 1
_FOLDER = f"{OWN_FOLDER}/history/"
_MOST_STEPS = 500
_MOST_CHARACTERS = 1_000_000
_TYPING_PAUSE = 3.0


class Step(NamedTuple):
    """Turns a file into what it was, by putting `text` between its first `head` and last `tail` letters."""

    label: str
    head: int
    tail: int
    text: str | None
    """None if there was no file."""

    def taken(self, now: str | None) -> str | None:
        now = now or ""
        return None if self.text is None else now[: self.head] + self.text + now[len(now) - self.tail :]


def _alike(one: str, other: str) -> int:
    """How many letters they start with in common."""
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])


def _step(label: str, now: str | None, then: str | None) -> Step:
    if now is None or then is None:
        return Step(label, 0, 0, then)
    head = _alike(now, then)
    tail = _alike(now[head:][::-1], then[head:][::-1])
    return Step(label, head, tail, then[head : len(then) - tail])


class Origin(NamedTuple):
    """The file of several armies that a deleted one was in, as the deletion left it."""

    file: str
    revision: str
    name: str
    namesakes: int


@dataclass
class Past:
    file: str
    text: str | None
    """The file as the steps expect it."""
    undo: list[Step] = field(default_factory=list)
    redo: list[Step] = field(default_factory=list)
    typing: str = ""
    """The field that the last step changed."""
    time: float = 0
    origin: Origin | None = None

    def record(self, text: str | None, label: str, typing: str = "") -> None:
        before, now = self.text, time.time()
        if typing and typing == self.typing and self.undo and 0 <= now - self.time < _TYPING_PAUSE:
            before = self.undo.pop().taken(before)
        if before != text:
            self.undo.append(_step(label, text, before))
        self.text, self.redo, self.typing, self.time = text, [], typing * (before != text), now
        del self.undo[:-_MOST_STEPS]
        while len(self.undo) > 1 and sum(len(step.text or "") for step in self.undo) > _MOST_CHARACTERS:
            del self.undo[0]


def check_format(stored: object) -> None:
    if isinstance(stored, dict) and isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
        raise Invalid("the editor's records here were saved by a newer kitgen", "Upgrade kitgen.")


class History:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def save(self, file: str, data: bytes | None, label: str, typing: str = "") -> None:
        """None deletes it. Saves that follow closely with the same `typing` are one step."""
        past = self._past(file)
        if past.text != _text(data):
            past.record(_text(data), label, typing)
            self._write(past)

    def step(self, file: str, *, back: bool) -> None:
        past = self._past(file)
        source, sink = (past.undo, past.redo) if back else (past.redo, past.undo)
        if not source:
            raise Invalid(f"there is nothing to {'undo' if back else 'redo'}", "")
        step = source.pop()
        text = step.taken(past.text)
        sink.append(_step(step.label, text, past.text))
        self._write(replace(past, text=text, typing="", origin=None))

    def keep_deleted(self, file: str, data: bytes, label: str, origin: Origin) -> None:
        """As if there had been such a file, and it had just been deleted."""
        past = Past(file, _text(data), origin=origin)
        past.record(None, label)
        self._write(past)

    def restore(self, file: str) -> str:
        """Gives the file that now holds it: its origin, unless that has changed since."""
        past = self._past(file)
        if past.text is not None:
            return file
        origin = past.origin
        if origin and revision_of(self._workspace.read(origin.file)) == origin.revision:
            steps = self._past(origin.file).undo
            if steps and past.undo and steps[-1].label == past.undo[-1].label:
                self.step(origin.file, back=True)
                self._workspace.delete(_record_name(file))
                return origin.file
        self.step(file, back=True)
        return file

    def status(self, file: str) -> dict[str, str | None]:
        try:
            past = self._past(file)
        except Invalid:
            past = Past(file, None)
        return {
            "undo": past.undo[-1].label if past.undo else None,
            "redo": past.redo[-1].label if past.redo else None,
        }

    def knows(self, file: str) -> bool:
        return self._workspace.has(_record_name(file))

    def deleted(self) -> list[tuple[str, bytes, Origin | None]]:
        """The files that can be restored, the latest first."""
        found = []
        for name in self._workspace.names():
            with suppress(Invalid):
                stored = self._stored(name) if name.startswith(_FOLDER) else None
                if stored and not self._workspace.has(stored.file):
                    found.append(self._past(stored.file))
        found.sort(key=lambda past: -past.time)
        return [(past.file, _data(past.undo[-1].text or ""), past.origin) for past in found if past.undo]

    def _stored(self, name: str) -> Past | None:
        """A damaged record must not stand in the way of the file itself."""
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            stored = json.loads(self._workspace.read(name) or b"")
            check_format(stored)
            del stored["format"]
            if "origin" in stored:
                stored["origin"] = Origin(*stored["origin"])
            return Past(**stored | {key: [Step(*step) for step in stored[key]] for key in ("undo", "redo")})
        return None

    def _past(self, file: str) -> Past:
        text = _text(self._workspace.read(file))
        past = self._stored(_record_name(file))
        if past is None or past.file != file:
            return Past(file, text)
        if past.text != text:
            past.record(text, "Change made outside the editor")
        return past

    def _write(self, past: Past) -> None:
        """The record goes first, so that it holds a deleted file whenever a crash comes."""
        name = _record_name(past.file)
        before = self._workspace.read(name)
        stored = {"format": FORMAT, **vars(past)}
        if not past.origin:
            del stored["origin"]
        self._workspace.write(name, json.dumps(stored).encode())
        try:
            if past.text is None:
                self._workspace.delete(past.file)
            else:
                self._workspace.write(past.file, _data(past.text))
        except Exception:
            self._workspace.write(name, before) if before else self._workspace.delete(name)
            raise


def _record_name(file: str) -> str:
    return f"{_FOLDER}{revision_of(_data(file))}.json"


def _text(data: bytes | None) -> str | None:
    return None if data is None else data.decode(errors="surrogateescape")


def _data(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
