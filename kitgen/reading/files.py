"""Cleans up a file's text and its values, and knows the names that files may have."""

import re
import unicodedata
from pathlib import Path

from kitgen.core import limits
from kitgen.core.problems import Invalid, Place, Problems, quoted, refusal
from kitgen.reading.text_encoding import text_from_bytes

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
ROSTER_SUFFIXES = (".yaml", ".yml", ".json", *TABLE_SUFFIXES)
TEXT_SUFFIXES = (".txt", ".md")
"""A typed list or a table, if the file is not just someone's notes."""
_HARD_SPACES = re.compile("[\u00a0\u2007\u202f]")
_CODE_FENCE = re.compile(r"```\w*(\n.*\n)```\s*", re.DOTALL)
_INVISIBLE = " \t\n\u200b\ufeff\u2060"


def decode_text(data: bytes, place: Place, problems: Problems) -> str:
    """Return a file's text, with \\n line endings and ordinary spaces.

    Raises KitgenError if it is not text.
    """
    text = text_from_bytes(data, place, problems)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from a chat or a forum comes inside a code fence.
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1]
    return _HARD_SPACES.sub(" ", text)


def tidy_value(text: str, place: Place) -> str:
    """Return one value without the differences that nobody can see. Raises KitgenError if it is too long."""
    if len(text) > limits.CHARACTERS:
        raise refusal(place, f"a value is over the limit of {limits.CHARACTERS:,} characters", "Shorten it.")
    if not text.isascii():
        whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = _HARD_SPACES.sub(" ", unicodedata.normalize("NFC", whole))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip(_INVISIBLE)


def path_beside(file: Path, typed: str) -> Path:
    """Return the path of a file that `file` names.

    Raises Invalid for a URL or a network share, since merely looking at a share would contact it.
    """
    slashed = typed.replace("\\", "/")
    if slashed.startswith(("//", "/??/")) or "://" in slashed or "\0" in slashed:
        raise Invalid(f"{quoted(typed)} is not a file on this computer", "Copy it into this file's folder.")
    return file.parent / slashed
