"""Writes all that reaches the terminal.

Control codes in a text are shown and never obeyed, and no code page can make a write fail.
"""

import errno
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby
from typing import TYPE_CHECKING, Protocol, TextIO

from kitgen.cli.flags import with_flags
from kitgen.core.problems import KitgenError, Place, Problem, refusal

if TYPE_CHECKING:
    from kitgen.jobs.analysis.balance.results import Progress

# Control characters but the line break, and the marks that reorder the text after them.
_TERMINAL_CODES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_ASCII_STAND_INS = {
    "″": '"', "′": "'", "×": "x", "—": "-", "–": "-", "−": "-", "·": "-", "…": "...", "→": "->",
    "‘": "'", "’": "'", "“": '"', "”": '"', "•": "*", "±": "+/-", "≥": ">=", "≤": "<=",
}  # fmt: skip
_BAR_WIDTH = 20
_LOGGED_STEPS = 10


class Advance(Protocol):
    """Moves a progress bar on by one step, with a note to show beside it."""

    def __call__(self, note: str = "") -> None: ...


def escape_codes(text: str) -> str:
    """Return the text with its terminal control codes spelled out, so that they do nothing."""
    return _TERMINAL_CODES.sub(lambda code: code[0].encode("unicode_escape").decode(), text)


def _encodable(text: str, encoding: str) -> str:
    """Return the text with an ASCII stand-in or escape for each character that the encoding lacks."""
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        if len(text) > 1:
            return "".join(_encodable(character, encoding) for character in text)
        return _ASCII_STAND_INS.get(text) or text.encode("ascii", "backslashreplace").decode()
    return text


def _write(stream: TextIO, text: str, end: str = "\n") -> None:
    """Write text to a stream, and flush it.

    If standard output fails, the command ends. If standard error does, the work goes on.
    """
    try:
        stream.write(_encodable(escape_codes(text), stream.encoding or "utf-8") + end)
        stream.flush()
    except OSError as error:
        _send_to_null(stream)
        if stream is sys.stdout:
            raise _lost_output_error(error) from None


def _send_to_null(stream: TextIO) -> None:
    """Point a broken stream at the null device, or Python would flush it again at exit, and complain."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def _lost_output_error(error: OSError) -> KitgenError:
    # A reader such as `head` has had enough, which needs no message. Windows says EINVAL for that.
    if error.errno in (errno.EPIPE, errno.EINVAL):
        return KitgenError([])
    cause = f"this cannot be written ({error.strerror}), so the text there is cut short"
    return refusal(Place("standard output"), cause, "Free some space, or send it elsewhere.")


def replace_closed_streams() -> None:
    """Give the null device to a standard stream that was closed before Python started, and so is None."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def flush() -> None:
    """Flush both streams, so that a failure to write Typer's own text, such as the help, is reported too."""
    for stream in (sys.stderr, sys.stdout):
        _write(stream, "", end="")


def say(text: str = "") -> None:
    """Print a result on standard output."""
    _write(sys.stdout, text)


def say_lines(lines: Iterable[str]) -> None:
    say("\n".join(lines))


def remark(text: str) -> None:
    """Print news of the work in hand on standard error."""
    _write(sys.stderr, text)


def report(problems: Iterable[Problem]) -> None:
    """Print each problem as one line on standard error, with its options spelled as flags."""
    for problem in with_flags(problems):
        remark(str(problem).replace("\n", "\\n"))


def print_json(value: object) -> None:
    """Print a value as JSON in ASCII, which every code page passes on unharmed."""
    say(json.dumps(value, indent=2))


@contextmanager
def progress(label: str, total: int) -> Iterator[Advance]:
    """Show progress on standard error, and yield the function to call after each step.

    A terminal gets a bar that redraws itself, and anything else at most ten lines.
    """
    live, done = sys.stderr.isatty(), 0
    width = shutil.get_terminal_size().columns - 1

    def draw(note: str) -> None:
        bar = "#" * (_BAR_WIDTH * min(done, total) // max(total, 1))
        line = escape_codes(f"{label} [{bar:.<{_BAR_WIDTH}}] {done}/{total} {note}")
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


def play_with_progress(steps: "Iterable[Progress]") -> None:
    """Run a job's steps to their end, with a progress bar for each stage."""
    for (stage, total), games in groupby(steps, lambda step: (step.stage, step.total)):
        with progress(stage, total) as advance:
            for _ in games:
                advance()
