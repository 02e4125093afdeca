"""Opens any of the files that kitgen reads, and tells what kind it is."""

from bisect import bisect_right
from pathlib import Path
from typing import Literal

from kitgen.core.problems import Invalid, Place, Problem, Problems, refusal
from kitgen.core.schema.value_types import FORMAT
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import comparable_form
from kitgen.reading.files import ROSTER_SUFFIXES, TABLE_SUFFIXES, TEXT_SUFFIXES, decode_text
from kitgen.reading.formats.delimited import parse_delimited
from kitgen.reading.formats.json_text import parse_json
from kitgen.reading.formats.workbooks import is_workbook, parse_workbook
from kitgen.reading.formats.yaml_text import parse_yaml
from kitgen.reading.plain_text import is_own_format, rosters_in_text
from kitgen.reading.source import Source
from kitgen.reading.tables.contents import RulesLookup
from kitgen.reading.tables.headings import Headings
from kitgen.reading.tables.rosters import rosters_in_tables

FileKind = Literal["roster", "house-rules", "scenario", "campaign"]

_KIND_KEYS: dict[str, FileKind] = {
    "units": "roster",
    "extends": "house-rules",
    "scenario": "scenario",
    "battles": "campaign",
}


def read_documents(
    source: Source, headings: Headings, rules: RulesLookup, problems: Problems
) -> list[Entries]:
    """Return the top-level sets of keys in a file of any format. A table gives one for each roster in it."""
    path = source.path
    suffix = path.suffix.lower()
    if suffix not in (*TABLE_SUFFIXES, *TEXT_SUFFIXES):
        return read_yaml_or_json(source, problems)
    data, file = source.read(), str(path)
    if is_workbook(data):
        grids = parse_workbook(data, file, problems)
        return rosters_in_tables(grids, path, headings, rules, problems)
    text = decode_text(data, Place(file), problems)
    if suffix in TABLE_SUFFIXES:
        grid = parse_delimited(text, file, headings.count_headings, problems)
        return rosters_in_tables([grid], path, headings, rules, problems)
    if is_own_format(text):
        return _documents_in(text, path, problems)
    return rosters_in_text(text, path, headings, rules, problems)


def read_yaml_or_json(source: Source, problems: Problems) -> list[Entries]:
    """Return the documents of a YAML or JSON file. A list at the top counts as several."""
    path, data = source.path, source.read()
    file = str(path)
    if path.suffix.lower() not in ("", *ROSTER_SUFFIXES[:3]):
        remedy = (
            f"Rosters end in {', '.join((*ROSTER_SUFFIXES, *TEXT_SUFFIXES))}; other files in .yaml or .json."
        )
        raise refusal(Place(file), f"kitgen does not read {path.suffix} files here", remedy)
    return _documents_in(decode_text(data, Place(file), problems), path, problems)


def _documents_in(text: str, path: Path, problems: Problems) -> list[Entries]:
    file, parse_problems = str(path), Problems()
    nodes = (
        parse_json(text, file) if path.suffix.lower() == ".json" else parse_yaml(text, file, parse_problems)
    )
    problems.add(*parse_problems)
    tops = [top for node in nodes for top in (node.items if isinstance(node, Items) else [node])]
    if not tops:
        raise refusal(Place(file), "the file is empty", "'kitgen init' writes files to start from.")
    documents = [_checked_document(top) for top in tops]
    _assign_errors(parse_problems.only_errors(), documents)
    return documents


def _assign_errors(errors: tuple[Problem, ...], documents: list[Entries]) -> None:
    """Give each error to the document that holds its line, and to any others that start on that line."""
    starts = [document.place.line for document in documents]
    faults: dict[int, list[Problem]] = {}
    for error in errors:
        faults.setdefault(starts[max(0, bisect_right(starts, error.place.line) - 1)], []).append(error)
    by_start = {line: tuple(found) for line, found in faults.items()}
    for document in documents:
        document.faults = by_start.get(document.place.line, ())


def _checked_document(top: Node) -> Entries:
    """Return a file's top value, or refuse it if it has no keys or is in a newer format."""
    if not isinstance(top, Entries):
        raise refusal(
            top.place, "the file does not start with keys", "A roster has 'units:' and a list below."
        )
    version = value_of(top, "format")
    try:
        if isinstance(version, Scalar) and version.text:
            FORMAT.kind.read(version, Problems())
    except Invalid as wrong:
        raise wrong.at(version.place if version else top.place) from None
    return top


def read_single_document(source: Source, kind: FileKind, problems: Problems) -> Entries:
    """Return the only document of a YAML or JSON file, and refuse a file of another kind."""
    first, *others = read_yaml_or_json(source, problems)
    if others:
        raise refusal(others[0].place, f"a {kind} file holds one set of keys, not several", "Split the file.")
    if kind_of(first) != kind:
        key = next(key for key, its_kind in _KIND_KEYS.items() if its_kind == kind)
        raise refusal(first.place, f"this is not a {kind} file", f"One has the key '{key}' at its top.")
    return first


def value_of(top: Entries, key: str) -> Node | None:
    """Return the value of a key, however it is spelled, or None."""
    return next(
        (value for name, value in top.pairs if comparable_form(name.text) == comparable_form(key)), None
    )


def kind_of(top: Entries) -> FileKind:
    """Tell the kind of a file by its keys.

    A file that shows no kind is taken for a roster, whose reader then says what it lacks.
    """
    return next((kind for key, kind in _KIND_KEYS.items() if value_of(top, key)), "roster")
