"""All that reaches the terminal. No text is acted on there, and no code page can make it fail."""

import errno
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TextIO

from kitgen.cli.flags import with_flags
from kitgen.core.problems import KitgenError, Place, Problem, refusal

# Control characters but the line break, and the marks that reorder the text after them.
_CODES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_PLAINER = {
    "″": '"', "′": "'", "×": "x", "—": "-", "–": "-", "−": "-", "·": "-", "…": "...", "→": "->",
    "‘": "'", "’": "'", "“": '"', "”": '"', "•": "*", "±": "+/-", "≥": ">=", "≤": "<=",
}  # fmt: skip
_BAR_WIDTH = 20
_LOGGED_STEPS = 10


class Advance(Protocol):
    def __call__(self, note: str = "") -> None: ...


def harmless(text: str) -> str:
    """The text with its terminal codes spelled out."""
    return _CODES.sub(lambda code: code[0].encode("unicode_escape").decode(), text)


def _encodable(text: str, encoding: str) -> str:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        if len(text) > 1:
            return "".join(_encodable(character, encoding) for character in text)
        return _PLAINER.get(text) or text.encode("ascii", "backslashreplace").decode()
    return text


def _write(stream: TextIO, text: str, end: str = "\n") -> None:
    """A result that cannot be written ends the command. The work goes on without its remarks."""
    try:
        stream.write(_encodable(harmless(text), stream.encoding or "utf-8") + end)
        stream.flush()
    except OSError as error:
        _discard(stream)
        if stream is sys.stdout:
            raise _lost_output(error) from None


def _discard(stream: TextIO) -> None:
    """Python would try what is still in the buffer again as it exits, and complain."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def _lost_output(error: OSError) -> KitgenError:
    # A reader such as `head` has had enough, which needs no message. Windows says EINVAL for that.
    if error.errno in (errno.EPIPE, errno.EINVAL):
        return KitgenError([])
    cause = f"this cannot be written ({error.strerror}), so the text there is cut short"
    return refusal(Place("standard output"), cause, "Free some space, or send it elsewhere.")


def open_streams() -> None:
    """Python has None for a stream that was closed before it started."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def flush() -> None:
    """Meets the failure of what Typer wrote, such as the help."""
    for stream in (sys.stderr, sys.stdout):
        _write(stream, "", end="")


def say(text: str = "") -> None:
    """A result, on standard output."""
    _write(sys.stdout, text)


def remark(text: str) -> None:
    """News of the work in hand, on standard error."""
    _write(sys.stderr, text)


def report(problems: Iterable[Problem]) -> None:
    for problem in with_flags(problems):
        remark(str(problem).replace("\n", "\\n"))


def print_json(value: object) -> None:
    """In ASCII, which every code page passes on unharmed."""
    say(json.dumps(value, indent=2))


@contextmanager
def progress(label: str, total: int) -> Iterator[Advance]:
    """A bar that redraws itself on a terminal, and at most ten lines anywhere else."""
    live, done = sys.stderr.isatty(), 0
    width = shutil.get_terminal_size().columns - 1

    def draw(note: str) -> None:
        bar = "#" * (_BAR_WIDTH * min(done, total) // max(total, 1))
        line = harmless(f"{label} [{bar:.<{_BAR_WIDTH}}] {done}/{total} {note}")
        _write(sys.stderr, f"{line[:width]:<{width}}", end="\r")

    def advance(note: str = "") -> None:
        nonlocal done
        done += 1
        if live:
            draw(note)
        elif total and done * _LOGGED_STEPS // total > (done - 1) * _LOGGED_STEPS // total:
            remark(f"{label} {done}/{total} {note}".rstrip())

    if live:
        draw("")
    try:
        yield advance
    finally:
        if live:
            _write(sys.stderr, " " * width, end="\r")
