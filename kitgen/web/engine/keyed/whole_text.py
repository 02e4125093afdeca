"""Shows and replaces a file's whole text, for the faults that no field can mend."""

from contextlib import suppress

from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems
from kitgen.reading.files import decode_text
from kitgen.web.engine.session import Session


def text_to_mend(session: Session, file: str) -> str | None:
    """Return a file's text, or None if it is not text."""
    with suppress(KitgenError, Invalid):
        return decode_text(session.read(file), Place(file), Problems())
    return None


def by_line(error: KitgenError) -> list[Problem]:
    """Return the problems of a file that cannot be parsed, each placed by its line alone."""
    return [
        Problem(Place(f"Line {one.place.line}" if one.place.line else ""), one.cause, one.remedy)
        for one in error.problems
    ]


def rewritten(old: bytes, text: str) -> bytes:
    """Return the bytes of a corrected text, with the line ends that its file had."""
    newline = "\r\n" if b"\r\n" in old else "\n"
    return text.replace("\r\n", "\n").replace("\n", newline).encode(errors="replace")
