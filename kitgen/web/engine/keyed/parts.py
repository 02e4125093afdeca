"""Looks into a file's plain values by the reader's own records, however they are spelled or mistaken."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kitgen.core.problems import Invalid, Place, Problems
from kitgen.core.schema.fields import ListOf, Record
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.web.engine.saving.plain import KeyPath, Null, Plain
from kitgen.web.engine.saving.roster_keys import key_as_typed


def node_of(value: Plain, path: KeyPath = ()) -> Node:
    """Turn plain values into nodes for a reader, so that each problem's place gives a path.

    `path_of` reads it back.
    """
    place = Place("", 0, json.dumps(path))
    if isinstance(value, dict):
        pairs = [(key, node_of(item, (*path, key))) for key, item in value.items()]
        return Entries([(Scalar(key, node.place), node) for key, node in pairs], place)
    if isinstance(value, list):
        return Items([node_of(item, (*path, at)) for at, item in enumerate(value)], place)
    return Scalar(str(value), place, isinstance(value, Null))


def path_of(place: Place) -> KeyPath:
    """Return the path of a place that `node_of` made. It is empty for any other."""
    return () if place.file or not place.cell else tuple(json.loads(place.cell))


def text_of(value: Plain) -> str:
    """Return a value as a text box shows it. A list is joined, and YAML's nothing is empty."""
    if isinstance(value, list):
        return " ".join(map(text_of, value))
    return (
        value if isinstance(value, str) and not (isinstance(value, Null) and value in ("null", "~")) else ""
    )


@dataclass(frozen=True)
class Part:
    """One record of a file, such as its map or a piece of terrain."""

    path: KeyPath
    """Where it is written in the document, or would be."""
    value: Plain
    """None if it is not there. In a faulty file it may be anything."""
    record: Record

    @property
    def is_given(self) -> bool:
        return self.value is not None and not self.record.is_blank(node_of(self.value))

    @property
    def keys(self) -> dict[str, Plain]:
        """Its values, by their keys as they are typed."""
        return self.value if isinstance(self.value, dict) else {}

    def path_to(self, key: str) -> KeyPath:
        return *self.path, key_as_typed(self.keys, key, self.record.names)

    def written(self, key: str) -> Plain:
        """Return a key's value as it is written, or None."""
        return self.keys.get(str(self.path_to(key)[-1]))

    def text(self, key: str) -> str:
        return text_of(self.written(key))

    def read(self, key: str) -> Any:
        """Return a key's value as the reader converts it, or None if it is missing or wrong."""
        kind, written = self.record.fields[key].kind, self.written(key)
        if written is None or kind.is_blank(node := node_of(written, self.path_to(key))):
            return None
        try:
            return kind.read(node, Problems())
        except Invalid:
            return None

    def chosen(self, key: str) -> str:
        """Return a choice or a flag as the form names it, or as it is typed if it is wrong."""
        read = self.read(key)
        return self.text(key) if read is None else str(read).lower() if isinstance(read, bool) else str(read)

    def part(self, key: str) -> "Part":
        """Return the record under a key, whether or not it is there."""
        kind = self.record.fields[key].kind
        assert isinstance(kind, Record)
        return Part(self.path_to(key), self.written(key), kind)

    def parts(self, key: str) -> Iterator["Part"]:
        """Yield the records of the list under a key. One alone is a list of one."""
        kind, path, written = self.record.fields[key].kind, self.path_to(key), self.written(key)
        assert isinstance(kind, ListOf) and isinstance(kind.item, Record)
        if isinstance(written, list):
            listed = [Part((*path, at), item, kind.item) for at, item in enumerate(written)]
        else:
            listed = [Part(path, written, kind.item)]
        return (part for part in listed if part.is_given)
