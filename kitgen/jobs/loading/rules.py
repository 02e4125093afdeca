"""Loads an edition, and the chain of house-rules files that extends it."""

import os
from copy import deepcopy
from pathlib import Path

from kitgen.core.edition import Edition, EditionSource
from kitgen.core.problems import Invalid, KitgenError, Place, Problems, quoted, refusal
from kitgen.core.schema.rule_tree import RuleTree
from kitgen.core.schema.values import Entries, Scalar
from kitgen.core.words import Vocabulary, series
from kitgen.editions.registry import EDITIONS
from kitgen.reading import files
from kitgen.reading.documents import read_keyed, read_one, value_of

DEFAULT = next(iter(EDITIONS))
LONGEST_CHAIN = 20
_LONGEST_NAME = 60
_NAMES = Vocabulary("edition", EDITIONS, {key: [f"{key} edition", f"Deathzap {key}"] for key in EDITIONS})
_CHOICES = f"Name {series([*EDITIONS, 'a house-rules file'], 'or')}."

_Chain = list[tuple[Path, Entries]]


def load_rules(
    name_or_file: str | Path = DEFAULT,
    problems: Problems | None = None,
    *,
    beside: Path | None = None,
    place: Place | None = None,
    touched: set[Path] | None = None,
) -> Edition:
    """An edition by its name, or as a house-rules file changes it.

    `beside` is the file that names these rules, and `place` the line where it does. Errors are raised
    together; warnings go to `problems`. Every file that is tried, found or not, is added to `touched`.
    """
    found = Problems()
    try:
        source, chain = _follow(str(name_or_file), beside, place or Place("--rules"), found, touched)
    except KitgenError as error:
        raise KitgenError([*found, *error.problems]) from None
    tree = RuleTree(deepcopy(source.built_in))
    tree.lay_over(source.shape, read_keyed(source.folder / "rules" / "rules.yaml", found)[0], found)
    edition_values = deepcopy(tree.values)
    for path, top in reversed(chain):
        # Changed rules must never go to print under the name or version of what they changed.
        tree.values |= {"name": path.stem[:_LONGEST_NAME], "version": None}
        tree.lay_over(source.shape, top, found)
    found.raise_errors()
    edition = source.bind(tree, edition_values, found)
    found.raise_errors()
    if problems is not None:
        problems.add(*found)
    return edition


def edition_named(typed: str) -> EditionSource | None:
    """The edition that `typed` spells. With a slash in it, it is a file's name."""
    key = None if "/" in typed or "\\" in typed else _NAMES.find(typed)
    return EDITIONS[key] if key else None


def _follow(
    typed: str, beside: Path | None, place: Place, problems: Problems, touched: set[Path] | None
) -> tuple[EditionSource, _Chain]:
    """The edition at the end of the `extends`, and the files on the way there."""
    chain: _Chain = []
    while not (source := edition_named(typed)):
        path = _locate(typed, beside, place, touched)
        _check_chain(chain, path, place)
        top = read_one(path, "house-rules", problems)
        chain.append((path, top))
        parent = value_of(top, "extends") or top
        if not isinstance(parent, Scalar) or parent.null or not parent.text:
            raise refusal(parent.place, "extends needs one name", _CHOICES)
        typed, beside, place = parent.text, path, parent.place
    return source, chain


def _locate(typed: str, beside: Path | None, place: Place, touched: set[Path] | None) -> Path:
    try:
        path = files.beside(beside, typed) if beside else Path(typed)
    except Invalid as wrong:
        raise wrong.at(place) from None
    if touched is not None:
        touched.add(path)
    # Unlike Path.is_file, this never raises for a name that the system cannot hold.
    if os.path.isfile(path):  # noqa: PTH113
        return path
    if path.suffix:
        remedy = files.where_to_look(path) + (f" It is relative to {beside.name}." if beside else "")
        raise refusal(place, f"there is no rules file {quoted(typed)}", remedy)
    near = f"{typed}.yaml" if os.path.isfile(f"{path}.yaml") else _NAMES.nearest(typed)  # noqa: PTH113
    hint = f"Did you mean {near}? " if near else ""
    raise refusal(place, f"unknown rules {quoted(typed)}", hint + _CHOICES)


def _check_chain(chain: _Chain, path: Path, place: Place) -> None:
    for start, (earlier, _) in enumerate(chain):
        if earlier.samefile(path):
            loop = " extends ".join([*(file.name for file, _ in chain[start:]), path.name])
            remedy = f"Make one of them extend {series(EDITIONS, 'or')}."
            raise refusal(place, f"the rules go round in a loop: {loop}", remedy)
    if len(chain) >= LONGEST_CHAIN:
        cause = f"this chain of extends is over the limit of {LONGEST_CHAIN} files"
        raise refusal(place, cause, "Merge some of the files.")
