"""Reads text that may be a table or a typed list, and tells which it is."""

import re
from contextlib import suppress
from pathlib import Path

from kitgen.core.problems import KitgenError, Problems
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.reading.formats.delimited import parse_delimited
from kitgen.reading.formats.markdown import has_markdown_table, parse_markdown
from kitgen.reading.tables.contents import CellContents, RulesLookup
from kitgen.reading.tables.headings import Headings
from kitgen.reading.tables.rosters import rosters_in_tables
from kitgen.reading.typed.reader import read_typed_list

_LINES_SEARCHED = 200
_TOP_KEY = re.compile(
    r"""^(?:extends|scenario):|(?:^ *(?:- )?|\A\s*[\[{][^\n]*?)["']?units["']? *:""", re.I | re.M
)
_UNIT_WITH_KEYS = re.compile(
    r"""[-{,] *["']?(?:name|unit|title|tier|might)["']? *:|^ +["']?name["']? *:""", re.I | re.M
)


def is_own_format(text: str) -> bool:
    """Whether text with no telling name is YAML or JSON in kitgen's keys. A list may say "Units:" too."""
    if not (top := _TOP_KEY.search(text)):
        return False
    is_bare = text[top.end() :].lstrip()[:1] in ("", "[")
    return top[0] in ("extends:", "scenario:") or is_bare or bool(_UNIT_WITH_KEYS.search(text, top.end()))


def rosters_in_text(
    text: str, path: Path, headings: Headings, rules: RulesLookup, problems: Problems
) -> list[Entries]:
    """Return the rosters in a table, or the one in a typed list. Raises KitgenError.

    Without known headings, it is a table only if that gives as many whole units as reading it as a list.
    """

    def as_table(problems: Problems) -> list[Entries]:
        grid = (
            parse_markdown(text, str(path), problems)
            if has_markdown_table(text)
            else parse_delimited(text, str(path), headings.count_headings, problems)
        )
        return rosters_in_tables([grid], path, headings, rules, problems)

    if _has_headings(text, headings):
        return as_table(problems)
    list_problems, table_problems = Problems(), Problems()
    tables: list[Entries] = []
    with suppress(KitgenError):
        tables = as_table(table_problems)
    in_tables = 0 if table_problems.errors else sum(whole_units(one, headings, rules) for one in tables)
    try:
        typed = read_typed_list(text, str(path), headings.signatures, rules, list_problems)
    except KitgenError:
        if not in_tables:
            raise
    else:
        if not in_tables or in_tables < whole_units(typed, headings, rules):
            problems.add(*list_problems)
            return [typed] if units_of(typed) else []
    problems.add(*table_problems)
    return tables


def _has_headings(text: str, headings: Headings) -> bool:
    """Whether one of the first lines is mostly kitgen's headings."""
    for line in text.split("\n", _LINES_SEARCHED)[:_LINES_SEARCHED]:
        if ": " in line or line.lstrip().startswith(("•", "- ")):
            continue
        cells = [word for cell in re.split("[,;\t|]", line[:5000]) if (word := cell.strip(' "*'))]
        keys = {headings.key(cell) for cell in cells if not re.search("[0-9]", cell)} - {None}
        if len(keys) > 1 and (2 * len(keys) > len(cells) or (len(keys) > 2 and "name" in keys)):
            return True
    return False


def _values(node: Node) -> dict[str, Node]:
    return {key.text: value for key, value in node.pairs} if isinstance(node, Entries) else {}


def units_of(roster: Node, key: str = "units") -> list[Node]:
    """Return the units of a roster that came from a table or a list, or with `key` a squad's lines."""
    listed = _values(roster).get(key)
    return listed.items if isinstance(listed, Items) else []


def whole_units(roster: Entries, headings: Headings, rules: RulesLookup) -> int:
    """Count the units, or a squad's lines, that have every stat that a figure needs."""
    lines = [
        _values(unit) | _values(line)
        for unit in units_of(roster)
        for line in units_of(unit, "figures") or [unit]
    ]
    named = _values(roster).get("rules")
    used = {key for line in lines for key in line if key in headings.signatures}
    contents = CellContents(rules.words(named if isinstance(named, Scalar) else None, used))
    return sum(
        all(
            isinstance(cell := line.get(key), Scalar) and contents.fits(key, cell.text)
            for key in contents.required
        )
        for line in lines
    )
