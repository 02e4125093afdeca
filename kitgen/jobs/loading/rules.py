"""Loads an edition, and the chain of house-rules files that extends it."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from kitgen.core.edition import Edition, EditionSource
from kitgen.core.problems import Invalid, KitgenError, Place, Problems, option, quoted, refusal
from kitgen.core.schema.rule_tree import RuleTree
from kitgen.core.schema.values import Entries, Scalar
from kitgen.core.words import Vocabulary, list_in_words
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.outside_files import extends_name, is_outside, no_rules_error
from kitgen.jobs.loading.roster_files import path_as_typed
from kitgen.reading.documents import read_single_document, value_of
from kitgen.reading.formats.yaml_text import parse_yaml
from kitgen.reading.source import FileArgument, Source, source_of

DEFAULT_EDITION = next(iter(EDITIONS))
LONGEST_CHAIN = 20
_LONGEST_NAME = 60
_EDITION_NAMES = Vocabulary(
    "edition", EDITIONS, {key: [f"{key} edition", f"Deathzap {key}"] for key in EDITIONS}
)
_WHAT_TO_NAME = f"Name {list_in_words([*EDITIONS, 'a house-rules file'], 'or')}."

_Chain = list[tuple[Source, Entries]]
"""House-rules files with their contents, each extending the next."""


def load_rules(
    name_or_file: FileArgument = DEFAULT_EDITION,
    problems: Problems | None = None,
    *,
    beside: Source | None = None,
    place: Place | None = None,
    touched: set[Path] | None = None,
) -> Edition:
    """Load an edition by its name, or a house-rules file with all that it extends.

    `beside` is the file that names these rules, and `place` the line where it does. Errors are raised
    together; warnings go to `problems`. Every file that is tried, found or not, is added to `touched`.
    """
    found = Problems()
    source, chain = _follow_extends(name_or_file, beside, place or Place(option("rules")), found, touched)
    tree = RuleTree(deepcopy(source.built_in))
    tree.lay_over(source.shape, _shipped_rules(source, found), found)
    edition_values = deepcopy(tree.values)
    for file, top in reversed(chain):
        # Changed rules must never go to print under the name or version of what they changed.
        tree.values |= {"name": file.path.stem[:_LONGEST_NAME], "version": None}
        tree.lay_over(source.shape, top, found)
    found.raise_errors()
    edition = source.bind(tree, edition_values, found)
    found.raise_errors()
    if problems is not None:
        problems.add(*found)
    return edition


def house_rules_in(file: Source) -> _Chain:
    """Return a house-rules file and each that it extends, with their contents. Raises KitgenError."""
    return _follow_extends(file, None, Place(str(file.path)), Problems(), None)[1]


def edition_named(typed: str) -> EditionSource | None:
    """Return the edition that `typed` names, if any. With a slash in it, it is a file's name."""
    key = None if "/" in typed or "\\" in typed else _EDITION_NAMES.find(typed)
    return EDITIONS[key] if key else None


def is_meant_as_rules(typed: str, beside: Source) -> bool:
    """Whether a text names an edition or a rules file, even by a slip, and is not some other text."""
    if (
        edition_named(typed)
        or _EDITION_NAMES.nearest(typed, 0.8)
        or typed.lower().endswith((".yaml", ".yml", ".json"))
    ):
        return True
    if typed.startswith((".", "/", "\\")):
        return True
    try:
        files = [beside.beside(typed + ending) for ending in ("", ".yaml")]
    except Invalid:
        return False
    return any(
        bool(extends_name(file)) if is_outside(file, beside.real_folder()) else file.exists()
        for file in files
    )


def _follow_extends(
    named: FileArgument, beside: Source | None, place: Place, problems: Problems, touched: set[Path] | None
) -> tuple[EditionSource, _Chain]:
    """Follow `extends` from file to file, and return the edition at the end and the files on the way."""
    chain: _Chain = []
    first = beside
    # The first step out of the folder, until the files there have shown that they are rules.
    unproven: KitgenError | None = None
    met = Problems()
    try:
        while isinstance(named, Source) or not (source := edition_named(str(named))):
            file = _rules_file(named, beside, place, touched)
            first = first or file
            if beside and is_outside(file, first.real_folder()):
                unproven = unproven or no_rules_error(path_as_typed(named), place)
            _check_exists(file, named, beside, place)
            if unproven and edition_named(extends_name(file)):
                unproven = None
            _check_chain(chain, file, place)
            top = read_single_document(file, "house-rules", met)
            chain.append((file, top))
            parent = value_of(top, "extends") or top
            if not isinstance(parent, Scalar) or parent.null or not parent.text:
                raise refusal(parent.place, "extends needs one name", _WHAT_TO_NAME)
            named, beside, place = parent.text, file, parent.place
    except KitgenError as error:
        raise unproven or KitgenError([*met, *error.problems]) from None
    problems.add(*met)
    return source, chain


def _rules_file(
    named: FileArgument, beside: Source | None, place: Place, touched: set[Path] | None
) -> Source:
    """Return the file that `named` points to, which may not exist, and add it to `touched`."""
    try:
        file = beside.beside(path_as_typed(named)) if beside else source_of(named)
    except Invalid as wrong:
        raise wrong.at(place) from None
    if touched is not None:
        touched.add(file.path)
    return file


def _check_exists(file: Source, named: FileArgument, beside: Source | None, place: Place) -> None:
    typed = path_as_typed(named)
    if file.exists():
        return
    if file.path.suffix:
        remedy = file.missing_file_remedy() + (f" It is relative to {beside.path.name}." if beside else "")
        raise refusal(place, f"there is no rules file {quoted(typed)}", remedy)
    with_ending = replace(file, path=Path(f"{file.path}.yaml"))
    near = f"{typed}.yaml" if with_ending.exists() else _EDITION_NAMES.nearest(typed)
    hint = f"Did you mean {near}? " if near else ""
    raise refusal(place, f"unknown rules {quoted(typed)}", hint + _WHAT_TO_NAME)


def _check_chain(chain: _Chain, file: Source, place: Place) -> None:
    """Refuse a file that would make the chain of `extends` loop, or grow too long."""
    for start, (earlier, _) in enumerate(chain):
        if earlier.is_same_file(file):
            loop = " extends ".join([*(link.path.name for link, _ in chain[start:]), file.path.name])
            remedy = f"Make one of them extend {list_in_words(EDITIONS, 'or')}."
            raise refusal(place, f"the rules go round in a loop: {loop}", remedy)
    if len(chain) >= LONGEST_CHAIN:
        cause = f"this chain of extends is over the limit of {LONGEST_CHAIN} files"
        raise refusal(place, cause, "Merge some of the files.")


def _shipped_rules(source: EditionSource, problems: Problems) -> Entries:
    """Parse an edition's own rules file, whose encoding needs no guessing."""
    path = source.folder / "rules" / "rules.yaml"
    (top,) = parse_yaml(path.read_text(encoding="utf-8"), str(path), problems)
    assert isinstance(top, Entries)
    return top
