"""Loads an edition, and the chain of house-rules files that extends it."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from kitgen.core.edition import Edition, EditionSource
from kitgen.core.problems import Invalid, KitgenError, Place, Problems, option, quoted, refusal
from kitgen.core.schema.rule_tree import RuleTree
from kitgen.core.schema.values import Entries, Scalar
from kitgen.core.words import Vocabulary, series
from kitgen.editions.registry import EDITIONS
from kitgen.reading.documents import read_keyed, read_one, value_of
from kitgen.reading.source import Named, Source, source_of

DEFAULT = next(iter(EDITIONS))
LONGEST_CHAIN = 20
_LONGEST_NAME = 60
_NAMES = Vocabulary("edition", EDITIONS, {key: [f"{key} edition", f"Deathzap {key}"] for key in EDITIONS})
_CHOICES = f"Name {series([*EDITIONS, 'a house-rules file'], 'or')}."

_Chain = list[tuple[Source, Entries]]


def load_rules(
    name_or_file: Named = DEFAULT,
    problems: Problems | None = None,
    *,
    beside: Source | None = None,
    place: Place | None = None,
    touched: set[Path] | None = None,
) -> Edition:
    """An edition by its name, or as a house-rules file changes it.

    `beside` is the file that names these rules, and `place` the line where it does. Errors are raised
    together; warnings go to `problems`. Every file that is tried, found or not, is added to `touched`.
    """
    found = Problems()
    try:
        origin, chain = _follow(name_or_file, beside, place or Place(option("rules")), found, touched)
    except KitgenError as error:
        raise KitgenError([*found, *error.problems]) from None
    tree = RuleTree(deepcopy(origin.built_in))
    tree.lay_over(origin.shape, read_keyed(Source(origin.folder / "rules" / "rules.yaml"), found)[0], found)
    edition_values = deepcopy(tree.values)
    for file, top in reversed(chain):
        # Changed rules must never go to print under the name or version of what they changed.
        tree.values |= {"name": file.path.stem[:_LONGEST_NAME], "version": None}
        tree.lay_over(origin.shape, top, found)
    found.raise_errors()
    edition = origin.bind(tree, edition_values, found)
    found.raise_errors()
    if problems is not None:
        problems.add(*found)
    return edition


def edition_named(typed: str) -> EditionSource | None:
    """The edition that `typed` spells. With a slash in it, it is a file's name."""
    key = None if "/" in typed or "\\" in typed else _NAMES.find(typed)
    return EDITIONS[key] if key else None


def _follow(
    named: Named, beside: Source | None, place: Place, problems: Problems, touched: set[Path] | None
) -> tuple[EditionSource, _Chain]:
    """The edition at the end of the `extends`, and the files on the way there."""
    chain: _Chain = []
    while isinstance(named, Source) or not (origin := edition_named(str(named))):
        file = _locate(named, beside, place, touched)
        _check_chain(chain, file, place)
        top = read_one(file, "house-rules", problems)
        chain.append((file, top))
        parent = value_of(top, "extends") or top
        if not isinstance(parent, Scalar) or parent.null or not parent.text:
            raise refusal(parent.place, "extends needs one name", _CHOICES)
        named, beside, place = parent.text, file, parent.place
    return origin, chain


def _locate(named: Named, beside: Source | None, place: Place, touched: set[Path] | None) -> Source:
    typed = str(named.path if isinstance(named, Source) else named)
    try:
        file = beside.beside(typed) if beside else source_of(named)
    except Invalid as wrong:
        raise wrong.at(place) from None
    if touched is not None:
        touched.add(file.path)
    if file.exists():
        return file
    if file.path.suffix:
        remedy = file.where_to_look() + (f" It is relative to {beside.path.name}." if beside else "")
        raise refusal(place, f"there is no rules file {quoted(typed)}", remedy)
    with_ending = replace(file, path=Path(f"{file.path}.yaml"))
    near = f"{typed}.yaml" if with_ending.exists() else _NAMES.nearest(typed)
    hint = f"Did you mean {near}? " if near else ""
    raise refusal(place, f"unknown rules {quoted(typed)}", hint + _CHOICES)


def _check_chain(chain: _Chain, file: Source, place: Place) -> None:
    for start, (earlier, _) in enumerate(chain):
        if earlier.is_same_file(file):
            loop = " extends ".join([*(link.path.name for link, _ in chain[start:]), file.path.name])
            remedy = f"Make one of them extend {series(EDITIONS, 'or')}."
            raise refusal(place, f"the rules go round in a loop: {loop}", remedy)
    if len(chain) >= LONGEST_CHAIN:
        cause = f"this chain of extends is over the limit of {LONGEST_CHAIN} files"
        raise refusal(place, cause, "Merge some of the files.")
