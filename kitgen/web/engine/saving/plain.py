"""Converts between YAML and plain values: dicts, lists and text."""

import json
import re
from dataclasses import dataclass
from typing import Any

from kitgen.core.problems import Problems
from kitgen.core.schema.values import Node
from kitgen.jobs.plain.documents import plain_values
from kitgen.reading.formats.yaml_text import parse_yaml

Plain = Any
KeyPath = tuple[str | int, ...]

_NEEDS_NO_QUOTES = re.compile(r"(?:[^\W_]|-[0-9])(?:[\w .'’/()+×-]*[\w.)’%])?")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


class Null(str):
    """A value that YAML reads as nothing. It keeps its text, since `Null` may be a unit's name."""


NULL = Null("null")


def plain_from_node(node: Node) -> Plain:
    """Turn a parsed document into plain values. Raises KitgenError if a key is given twice."""
    return plain_values(node, Null)


def parse_plain(text: str, file: str = "") -> list[Plain]:
    """Parse a YAML text into one plain value for each of its documents. Raises KitgenError."""
    problems = Problems()
    nodes = parse_yaml(text, file, problems)
    problems.raise_errors()
    return [plain_from_node(node) for node in nodes]


def value_at(value: Plain, path: KeyPath) -> Plain:
    """Return the value that a path of keys and indexes leads to."""
    for step in path:
        value = value[step]
    return value


def double_quoted(text: str) -> str:
    """Write text as a string that both YAML and JSON read."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


@dataclass(frozen=True)
class Style:
    """A way of writing values as YAML. The defaults are those of the editor's own files."""

    step: str = "  "
    """One level of indentation."""
    list_indent: int = 2
    """How far a list's dashes stand in from its key."""
    dashed_keys: frozenset[str] = frozenset(
        (
            "units",
            "figures",
            "terrain",
            "markers",
            "objectives",
            "set_up",
            "sides",
            "battles",
            "endings",
            "results",
        )
    )
    """The keys whose lists have a line for each item."""
    brace_padding: str = ""
    cautious: bool = False
    """Whether all text is put in double quotes, for where nothing else would read back."""

    def key(self, key: str) -> str:
        return key if _NEEDS_NO_QUOTES.fullmatch(key) and key.lower() != "null" else double_quoted(key)

    def inline(self, value: Plain) -> str:
        """Write a value on one line, with quotes only where they are needed."""
        if isinstance(value, dict):
            pairs = ", ".join(self.inline_pair(key, item) for key, item in value.items())
            return f"{{{self.brace_padding}{pairs}{self.brace_padding}}}" if value else "{}"
        if isinstance(value, list):
            return f"[{', '.join(map(self.inline, value))}]"
        if isinstance(value, Null):
            return value or NULL
        return double_quoted(value) if self.cautious else self.key(value)

    def inline_pair(self, key: str, value: Plain) -> str:
        return f"{self.key(key)}: {self.inline(value)}"

    def in_brackets(self, value: Plain, key: str | None = None, *, spread: bool = False) -> str:
        """Write an item, or a key and its value, to stand in brackets. Only JSON heeds `spread`."""
        return self.inline(value) if key is None else self.inline_pair(key, value)

    def pair_lines(self, key: str, value: Plain) -> list[str]:
        """Write a key and its value as lines.

        The items of `dashed_keys` and the entries of a rules catalogue get lines of their own. Any other
        value stays beside its key.
        """
        if isinstance(value, list) and value and key in self.dashed_keys:
            inner = [
                line for item in value for line in self.item_lines(item, spread=key in ("units", "results"))
            ]
            indent = self.list_indent
        elif isinstance(value, dict) and any(
            key == "special_rules" or isinstance(item, dict) for item in value.values()
        ):
            inner, indent = self.mapping_lines(value), len(self.step)
        else:
            return [self.inline_pair(key, value)]
        return [f"{self.key(key)}:", *(" " * indent + line for line in inner)]

    def item_lines(self, value: Plain, *, spread: bool, width: int = 2) -> list[str]:
        """Write a list's item as lines, with its text `width` from the dash.

        With `spread`, each key of a mapping gets its own line.
        """
        is_spread = spread and value and isinstance(value, dict)
        first, *rest = self.mapping_lines(value) if is_spread else [self.inline(value)]
        return ["-".ljust(width) + first, *(" " * width + line for line in rest)]

    def mapping_lines(self, mapping: dict[str, Plain]) -> list[str]:
        return [line for key, value in mapping.items() for line in self.pair_lines(key, value)]


def inline_yaml(value: Plain) -> str:
    """Write a value as YAML on one line, in the editor's own style."""
    return Style().inline(value)


def as_yaml(mapping: dict[str, Plain]) -> str:
    """Write a mapping as the whole text of a YAML file."""
    return "\n".join(Style().mapping_lines(mapping)) + "\n"
