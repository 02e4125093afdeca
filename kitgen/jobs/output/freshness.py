"""Tells whether a PDF of an earlier build still says what its roster and rules say now.

Paper, ink and card size are left out: a kit on other paper is as right to play with.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Literal

from kitgen.core.appearance.pictures import HeldPicture
from kitgen.core.measure import INCHES
from kitgen.core.problems import KitgenError, Place
from kitgen.core.resources import Version, version_of
from kitgen.jobs.render.kit import KIT, PIECES
from kitgen.jobs.render.parts import PARTS, Request, cards_of

FileState = Literal["current", "outdated", "unknown"]

_MOST_UNITS = 100
"""For a larger army any change to its inputs counts, since making its pages' contents twice is too slow."""
_DIGEST_LENGTH = 16
_PLAIN_TYPES = frozenset({str, int, float, bool, type(None)})


@dataclass(frozen=True)
class PdfDigests:
    """The digests of one PDF and of what it was made from, as the index's manifest keeps them."""

    file: str
    """Of its bytes, to notice if something else has replaced the file."""
    inputs: str
    """Of the roster, the rules, the dice colours, the measure and any link."""
    content: str
    """Of what its pages say, which many changes to the inputs leave the same."""
    units: tuple[str, ...] = ()
    """The only units that it has cards for, if some were picked."""


class Freshness:
    """Judges PDFs against one army as it is now. Each digest is worked out when it is first needed."""

    def __init__(self, request: Request, contents: Mapping[str, str]) -> None:
        """`contents` has the `content_digest` of each piece that has just been made."""
        self._request = request
        self._contents = {(piece, self._picked_units(piece)): digest for piece, digest in contents.items()}
        self._inputs = _inputs_digest(request)

    def digests_of(self, stem: str, pdf: bytes) -> PdfDigests:
        """Return the digests to keep for a PDF that has just been made."""
        units = self._picked_units(stem)
        return PdfDigests(_bytes_digest(pdf), self._inputs, self._content_digest_of(stem, units), units)

    def is_current(self, stem: str, digests: PdfDigests) -> bool:
        """Whether the PDF that has these digests would say the same if it were made now."""
        if digests.inputs == self._inputs:
            return True
        try:
            return digests.content == self._content_digest_of(stem, digests.units)
        except KitgenError:
            return False

    def _picked_units(self, stem: str) -> tuple[str, ...]:
        return self._request.units if stem in ("cards", KIT) else ()

    def _content_digest_of(self, stem: str, units: tuple[str, ...]) -> str:
        """Return the digest of what a PDF would say now, or for a very large army that of its inputs."""
        if stem == KIT:
            return _value_digest(
                [self._content_digest_of(piece, units if piece == "cards" else ()) for piece in PIECES]
            )
        if (stem, units) not in self._contents:
            self._contents[stem, units] = content_digest(stem, replace(self._request, units=units))
        return self._contents[stem, units] or self._inputs


def content_digest(piece: str, request: Request) -> str:
    """Return a digest of the words, numbers and pictures on a piece's pages, or "" for a very large army."""
    part = PARTS[piece]
    if not part.rules_only and len(request.rosters[0].units) > _MOST_UNITS:
        return ""
    with_backs = replace(request, options=replace(request.options, backs="duplex"))
    return _value_digest((part.sheets(request) or cards_of(with_backs), *_options_that_count(request)))


def file_digest(path: Path) -> str:
    """Return a digest of a file's bytes, or "" if it cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]
    except OSError:
        return ""


def _inputs_digest(request: Request) -> str:
    inputs = request.rosters, request.edition.rules.values, *_options_that_count(request)
    return _value_digest((*inputs, request.link) if request.link else inputs)


def _options_that_count(request: Request) -> tuple[object, ...]:
    """Return the print options on which a kit's pieces must agree, to be played with together."""
    options = request.options
    # Inches add nothing, so that files from before there were other measures keep their digests.
    return options.theme.dice, *([] if options.measure == INCHES else [options.measure])


def _bytes_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH]


def _value_digest(value: object) -> str:
    return _bytes_digest(_stable_repr(value).encode(errors="backslashreplace"))


def _stable_repr(value: object) -> str:
    """Write a value out like repr, but the same in every process, wherever its file or line may be."""
    kind: type = type(value)
    return _stable_repr_for(kind)(value)


def _stable_repr_of_items(items: Iterable[object]) -> str:
    texts = [repr(item) if type(item) in _PLAIN_TYPES else _stable_repr(item) for item in items]
    return f"({','.join(texts)})"


@cache
def _stable_repr_for(kind: type) -> Callable[..., str]:
    """Return the function that gives `_stable_repr` for values of one type.

    A dataclass is written with its name, so renaming one changes the digests of files built before.
    """
    if kind is Place:
        return lambda _: ""
    if kind is HeldPicture:
        return lambda picture: _bytes_digest(picture.data)
    if issubclass(kind, Path):
        return _picture_digest
    if issubclass(kind, tuple | list):
        return _stable_repr_of_items
    if issubclass(kind, set | frozenset):
        return lambda items: f"({','.join(sorted(map(_stable_repr, items)))})"
    if issubclass(kind, Mapping):
        return lambda mapping: _stable_repr_of_items(chain.from_iterable(mapping.items()))
    if is_dataclass(kind):
        # An id is never printed, and a card's other forms say nothing more than it does.
        names = [field.name for field in fields(kind) if field.name not in ("id", "briefer", "apart")]
        return lambda record: kind.__name__ + _stable_repr_of_items([getattr(record, name) for name in names])
    return repr


def _picture_digest(path: Path) -> str:
    try:
        return _cached_file_digest(path, version_of(path))
    except OSError:
        return ""


@lru_cache(maxsize=256)
def _cached_file_digest(path: Path, version: Version) -> str:
    return file_digest(path)
