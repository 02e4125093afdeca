"""A file's contents as untouched text that remembers its line or cell."""

from dataclasses import dataclass

from kitgen.core.problems import Place, Problem


@dataclass(slots=True, eq=False)
class Scalar:
    text: str
    place: Place
    null: bool = False
    """Spelled as YAML or JSON spells "nothing". A name may still be the word Null."""
    comment: str = ""
    """What followed an unquoted value after a #, which its writer may have meant as part of it."""
    broken: bool = False
    """Already reported, so that nothing more need be said of it."""
    guessed: bool = False
    """From a column that kitgen took for this field by itself, so that a misfit must not stop the roster."""


@dataclass(slots=True, eq=False)
class Items:
    items: list["Node"]
    place: Place


@dataclass(slots=True, eq=False)
class Entries:
    pairs: list[tuple[Scalar, "Node"]]
    place: Place
    from_table: bool = False
    faults: tuple[Problem, ...] = ()
    """Errors met while parsing that spoil this document, and not the rest of its file."""


Node = Scalar | Items | Entries
