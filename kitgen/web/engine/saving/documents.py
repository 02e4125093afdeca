"""A YAML or JSON file that is being edited."""

import codecs
import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from kitgen.core import limits
from kitgen.core.problems import KitgenError, Place, Problems, refusal
from kitgen.reading.files import decode
from kitgen.reading.formats.json_text import parse_json
from kitgen.web.engine.recent import Recent
from kitgen.web.engine.saving.plain import KeyPath, Null, Plain, parse, plain_of
from kitgen.web.engine.saving.splicing import TextEdit, edited, spliced

_UNITS = re.compile(r"^units: *(?:#.*)?\n(?: *(?:#.*)?\n)*(?=( *)- )", re.M)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})")
_STAND_IN = "- {}\n"
PIECES = Recent(512)
"""Parsed units, by their text."""


@dataclass(frozen=True)
class Document:
    file: str
    text: str
    values: list[Plain]
    """One for each of its YAML documents."""
    newline: str = "\n"
    mark: bytes = b""

    @classmethod
    def of(cls, file: str, data: bytes) -> Self:
        """Raises KitgenError if it cannot be parsed."""
        if len(data) > limits.FILE_BYTES:
            cause = f"the file is over the limit of {limits.FILE_BYTES >> 20} MB"
            raise refusal(Place(file), cause, "Split it up.")
        text = decode(data, Place(file), Problems())
        text += "" if text.endswith("\n") else "\n"
        if _is_json(file):
            values = [plain_of(node) for node in parse_json(text, file)]
        else:
            values = _by_units(text) or parse(text, file)
        mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        return cls(file, text, values, "\r\n" if b"\r\n" in data else "\n", mark)

    @property
    def data(self) -> bytes:
        return self.mark + self.text.replace("\n", self.newline).encode()

    def tops(self) -> list[KeyPath]:
        """The paths of its sets of keys. A list at the top counts as several."""
        return [
            path
            for number, value in enumerate(self.values)
            for path in (
                [(number, at) for at in range(len(value))] if isinstance(value, list) else [(number,)]
            )
        ]

    def after(self, edit: TextEdit) -> Self:
        values = edit.made_to(self.values)
        if _is_json(self.file):
            text = json.dumps(_typed(values[0]), indent=2, ensure_ascii=False) + "\n"
        else:
            text = _in_one_unit(self.text, edit, values) or edited(self.text, edit, self.values)
        return replace(self, text=text, values=values)


def _is_json(file: str) -> bool:
    return file.lower().endswith(".json")


def _typed(value: Plain) -> Plain:
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, Null):
        return None
    return json.loads(value) if _NUMBER.fullmatch(value) or value in ("true", "false") else value


def _split(text: str) -> tuple[str, str, list[str], str] | None:
    """What precedes the units, their indent, the text of each, and what follows."""
    if not (heading := _UNITS.search(text)):
        return None
    start, indent = heading.end(), heading[1]
    following = re.compile(r"^(?![ #\n]|- )", re.M).search(text, start)
    end = following.start() if following else len(text)
    return text[:start], indent, re.split(rf"^(?={indent}- )", text[start:end], flags=re.M)[1:], text[end:]


def _piece(text: str) -> list[Plain]:
    return PIECES.get(text, lambda: parse(text))


def _by_units(text: str) -> list[Plain] | None:
    """Parsed a unit at a time, so that a keystroke parses only one. None if the text does not come apart."""
    if parts := _split(text):
        head, indent, units, tail = parts
        with suppress(KitgenError, ValueError, LookupError, TypeError):
            (top,) = _piece(head + indent + _STAND_IN + tail)
            if top["units"] == [{}]:
                return [{**top, "units": [unit for ((unit,),) in map(_piece, units)]}]
    return None


def _in_one_unit(text: str, edit: TextEdit, values: list[Plain]) -> str | None:
    """The quick way, for an edit inside one unit or to one of the army's own keys."""
    if not _by_units(text) or not (parts := _split(text)) or len(edit.path) < 2:
        return None
    head, indent, units, tail = parts
    if edit.path[1] != "units":
        stand_in = indent + _STAND_IN
        new = spliced(head + stand_in + tail, edit, [{**values[0], "units": [{}]}])
        return new.replace(stand_in, "".join(units)) if new and new.count(stand_in) == 1 else None
    if len(edit.path) < 4 or not isinstance(number := edit.path[2], int):
        return None
    new = spliced(units[number], replace(edit, path=(0, 0, *edit.path[3:])), [[values[0]["units"][number]]])
    return new and "".join((head, *units[:number], new, *units[number + 1 :], tail))
