"""Tells kitgen's files from any others that lie in a folder, at a small part of the cost of reading them."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Literal

from kitgen.core.problems import KitgenError, Place, Problems
from kitgen.core.words import Vocabulary, comparable_form
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.rules import edition_named, load_rules
from kitgen.jobs.loading.rules_choice import STAT_HEADINGS
from kitgen.jobs.loading.typed_lists import holds_typed_army
from kitgen.reading.bundles import download_name, has_roster_keys, holds_roster, is_bundle
from kitgen.reading.campaign.fields import CAMPAIGN
from kitgen.reading.documents import FileKind
from kitgen.reading.files import TABLE_SUFFIXES, TEXT_SUFFIXES, decode_text
from kitgen.reading.formats.workbooks import is_workbook, parse_workbook
from kitgen.reading.roster.reader import ROSTER
from kitgen.reading.scenario import SCENARIO
from kitgen.reading.source import MemorySource
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.saving.roster_keys import file_kind_of, key_as_typed

Contents = FileKind | Literal["zip", "text"]
"""What a file of kitgen's holds. One that is too broken to tell counts as a roster, so that it is listed."""

_TELLTALE_KEY = re.compile(rb"""(?:units|extends|scenario|battles|tier|might)["']?\s*:""")
_BROKEN_START = re.compile(
    rb"""^["']?units["']?\s*:|extends["']?\s*:\s*["']?(?:deathzap|polyhedral|might)""", re.MULTILINE
)
_BROKEN_SCENARIO = [
    re.compile(rb"""^[ {"']*(?:%b)["']? *:""" % keys, re.MULTILINE)
    for keys in (b"scenario", b"map|story|turns|win_by|objectives|set_up|special_rules")
]
_BROKEN_CAMPAIGN = [
    re.compile(rb"""^[ {"']*%b["']? *:""" % key, re.MULTILINE) for key in (b"sides", b"battles")
]
_LISTED_STAT = re.compile(rb"name\W*:(?s:.{0,300}?)\b(?:might\W*:|tier\W*:(?s:.{0,300}?)armou?r\W*:)")
_ROWS_SEARCHED = 40
_BYTES_SEARCHED = 32_000
_CELL = re.compile(r'[^,;\t|"\n]+')
_LONG_NUMBER = re.compile(r"[0-9]{3}")
_UNIT_STATS = {"tier", "armour", "might", "weapons"}


def contents_of(file: str, data: bytes) -> Contents | None:
    """Return what a file holds, or None if it is not kitgen's. A roster with mistakes is still a roster."""
    if is_bundle(file):
        is_download = download_name(file.rpartition("/")[2]) is not None
        return "zip" if is_download or holds_roster(BytesIO(data)) else None
    if file.lower().endswith(TABLE_SUFFIXES):
        return "roster" if _is_table_of_units(file, data) else None
    if file.lower().endswith(TEXT_SUFFIXES):
        is_list = _mentions_stats(data) and holds_typed_army(MemorySource(Path(file), {file: data}))
        return "text" if is_list else None
    letters = data.replace(b"\0", b"").lower()  # Without the zeros, UTF-16 can be searched too.
    if not _TELLTALE_KEY.search(letters):
        return None
    try:
        tops = _top_values(file, data)
    except KitgenError:
        if has_roster_keys(letters) or _BROKEN_START.search(letters):
            return "roster"
        if all(key.search(letters) for key in _BROKEN_CAMPAIGN):
            return "campaign"
        return "scenario" if all(key.search(letters) for key in _BROKEN_SCENARIO) else None
    if any(_is_army(top, letters) for top in tops):
        return "roster"
    kind = file_kind_of(tops[0]) if len(tops) == 1 else None
    if kind == "house-rules":
        return kind if _are_house_rules(file, tops[0]) else None
    if kind == "scenario":
        return kind if _has_mostly(tops[0], SCENARIO.names) else None
    if kind == "campaign":
        return kind if _has_mostly(tops[0], CAMPAIGN.names) else None
    # Its units may lie under a misspelt key, or under none.
    return "roster" if kind is None and _LISTED_STAT.search(letters) else None


def _mentions_stats(data: bytes) -> bool:
    """Whether the start of a text has a might, or a tier with an armour soon after it."""
    tiers, armour = ("|".join(words.words) for words in _stat_words()[:2])
    stats = rf"\b(?:might\W*|m)[0-9]|\b(?:{tiers})(?s:.{{0,40}}?)(?:{armour}|none|armou?r)"
    return bool(re.search(stats, data[:_BYTES_SEARCHED].replace(b"\0", b"").decode("latin-1").lower()))


def _top_values(file: str, data: bytes) -> list[Plain]:
    """Return a file's top-level entries. Sound JSON is left to Python's own parser, which is far quicker."""
    values = None
    if file.lower().endswith(".json"):
        with suppress(ValueError, RecursionError):
            values = [json.loads(data)]
    values = values or Document.from_bytes(file, data).values
    tops = (top for value in values for top in (value if isinstance(value, list) else [value]))
    return [top for top in tops if isinstance(top, dict)]


def _is_army(top: Plain, letters: bytes) -> bool:
    if (key := key_as_typed(top, "units", ROSTER.names)) not in top:
        return False
    # Measurements have units too, but seldom a list of them, and no rules.
    is_listed = isinstance(top[key], list) or not top[key] or key_as_typed(top, "rules", ROSTER.names) in top
    return has_roster_keys(letters) or (is_listed and _has_mostly(top, ROSTER.names))


def _are_house_rules(file: str, top: Plain) -> bool:
    """Whether a file with `extends` is house rules. The settings of many programs have that key too."""
    parent = next((value for key, value in top.items() if comparable_form(key) == "extends"), "")
    if isinstance(parent, str) and edition_named(parent):
        return True
    return _has_mostly(top, _rule_keys()) and (len(top) > 1 or not file.lower().endswith(".json"))


def _has_mostly(top: Plain, keys: Vocabulary) -> bool:
    return 2 * sum(keys.find(key) is not None for key in top) > len(top)


@cache
def _rule_keys() -> Vocabulary:
    return Vocabulary("key", (key for source in EDITIONS.values() for key in source.shape.fields))


def _is_table_of_units(file: str, data: bytes) -> bool:
    try:
        if is_workbook(data):
            return any(
                _name_units(cell.text for row in grid.rows[:_ROWS_SEARCHED] for cell in row.values())
                for grid in parse_workbook(data, file, Problems())
            )
    except KitgenError:
        return True  # What it holds cannot be known, and its owner would want to hear.
    with suppress(KitgenError):
        text = decode_text(
            data if len(data) < _BYTES_SEARCHED else _first_lines(data), Place(file), Problems()
        )
        return _name_units(_CELL.findall("\n".join(islice(filter(None, text.split("\n")), _ROWS_SEARCHED))))
    return False


def _first_lines(data: bytes) -> bytes:
    """Return the start of a long text, cut where no letter is split in any encoding."""
    end = data.rfind(b"\n", 0, _BYTES_SEARCHED)
    return data[: end - end % 2 if b"\0" in data[:100] else end] if end > 0 else data


def _name_units(cells: Iterable[str]) -> bool:
    """Whether these cells show two signs of a list of units: a stat's heading, or one of its words."""
    texts = {text for cell in cells if 0 < len(text := cell.strip()) < 60 and not _LONG_NUMBER.search(text)}
    headings = {key for text in texts for key in STAT_HEADINGS.meanings(text)}
    values = {words.noun for words in _stat_words() if any(map(words.find, texts))}
    return len(headings & _UNIT_STATS) + len(values) > 1 or headings >= {"might", "name"}


@cache
def _stat_words() -> list[Vocabulary]:
    """Return the words of the tiers, the armour and the weapons."""
    editions = [load_rules(key).rules.values for key in EDITIONS]
    return [
        Vocabulary(key, (word for values in editions for word in values.get(key, ()) if word != "none"))
        for key in ("tiers", "armour", "weapons")
    ]
