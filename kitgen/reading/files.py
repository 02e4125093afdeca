"""Text from bytes, however the file was saved, and the names that files may have."""

import codecs
import re
import unicodedata
from pathlib import Path

from kitgen.core import limits
from kitgen.core.problems import Invalid, Place, Problems, quoted, refusal

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
ROSTER_SUFFIXES = (".yaml", ".yml", ".json", *TABLE_SUFFIXES)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_HARD_SPACES = re.compile("[\u00a0\u2007\u202f]")
_FENCED = re.compile(r"```\w*(\n.*\n)```\s*", re.DOTALL)
_INVISIBLE = " \t\n\u200b\ufeff\u2060"


def decode(data: bytes, place: Place, problems: Problems) -> str:
    """Text with \\n line endings and ordinary spaces."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = _legacy_text(data, place, problems) if encoding == "utf-8-sig" else "\0"
    if "\0" in text:
        raise refusal(place, "this is not a text file, or it is damaged", "Save it again as UTF-8 text.")
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from a chat or a forum comes inside a code fence.
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    return _HARD_SPACES.sub(" ", text)


def _unmarked(data: bytes) -> str:
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8-sig"


def _legacy_text(data: bytes, place: Place, problems: Problems) -> str:
    from kitgen.reading.code_pages import WESTERN, foreign_words, guess_code_page

    data = data.removeprefix(codecs.BOM_UTF8)
    if not (guess := guess_code_page(data)):
        raise refusal(place, "the file is in an unknown text encoding", "Save it again as UTF-8.")
    page, fits = guess
    text = data.decode(page.codec)
    sample = ", ".join(foreign_words(text)[:3])
    cause = f"the file is not UTF-8, so it is read as {page.name}"
    say = problems.note if page is WESTERN and fits else problems.warn
    say(
        place,
        cause + (f", which gives {quoted(sample)}" if sample else ""),
        "If letters come out wrong, save it as UTF-8.",
    )
    return text


def tidy(text: str, place: Place) -> str:
    """One value without the differences that nobody can see."""
    if len(text) > limits.CHARACTERS:
        raise refusal(place, f"a value is over the limit of {limits.CHARACTERS:,} characters", "Shorten it.")
    if not text.isascii():
        whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = _HARD_SPACES.sub(" ", unicodedata.normalize("NFC", whole))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip(_INVISIBLE)


def beside(file: Path, typed: str) -> Path:
    """A path that one file gives for another. Merely looking at a network share would contact it."""
    slashed = typed.replace("\\", "/")
    if slashed.startswith(("//", "/??/")) or "://" in slashed or "\0" in slashed:
        raise Invalid(f"{quoted(typed)} is not a file on this computer", "Copy it into this file's folder.")
    return file.parent / slashed
