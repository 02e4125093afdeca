"""Bytes from disk, and text from bytes, however the file was saved."""

import codecs
import difflib
import re
import stat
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
_INVISIBLE = " \t\n\u200b\ufeff\u2060"


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise refusal(place, "this is not an ordinary file", "Name a file.")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise refusal(place, "there is no such file", where_to_look(path)) from None
    except OSError as error:
        remedy = "Close it in other programs, and check that you may read it."
        raise refusal(place, f"the file cannot be read ({error.strerror})", remedy) from None
    if len(data) > limits.FILE_BYTES:
        raise refusal(place, f"the file is over the limit of {limits.FILE_BYTES >> 20} MB", "Split it up.")
    return data


def where_to_look(missing: Path) -> str:
    """The remedy for a file that is not there: its name with another ending, or a name like it."""
    try:
        beside_it = sorted(
            path
            for path in missing.parent.iterdir()
            if not path.name.startswith((".", "~$"))
            and path.suffix.lower() in ("", missing.suffix.lower(), *ROSTER_SUFFIXES)
        )
    except (OSError, ValueError):
        beside_it = []
    names = {path.name.casefold(): path for path in beside_it}
    stems = {path.stem.casefold(): path for path in reversed(beside_it)}
    name, stem = missing.name.casefold(), missing.stem.casefold()
    near = names.get(name) or stems.get(name) or stems.get(stem)
    if not near and (close := difflib.get_close_matches(stem[:100], stems, 1, 0.75)):
        near = names.get(close[0] + missing.suffix.casefold(), stems[close[0]])
    return f"Did you mean {near}?" if near and near.name != missing.name else "Check the name and the folder."


def decode(data: bytes, place: Place, problems: Problems) -> str:
    """Text with \\n line endings and ordinary spaces."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = _windows_text(data, place, problems) if encoding == "utf-8-sig" else "\0"
    if "\0" in text:
        raise refusal(place, "this is not a text file, or it is damaged", "Save it again as UTF-8 text.")
    return _HARD_SPACES.sub(
        " ", text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    )


def _unmarked(data: bytes) -> str:
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8-sig"


def _windows_text(data: bytes, place: Place, problems: Problems) -> str:
    remedy = "If accented letters come out wrong, save it as UTF-8."
    problems.note(place, "the file is not UTF-8, so it is read as Windows-1252", remedy)
    try:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")
    except UnicodeDecodeError:
        raise refusal(place, "the file is in an unknown text encoding", "Save it again as UTF-8.") from None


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
