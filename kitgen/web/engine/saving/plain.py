"""A file's contents as dicts, lists and text, and those as YAML."""

import json
import re
from typing import Any

from kitgen.core.problems import Problems, quoted, refusal
from kitgen.core.schema.value_types import with_cut_text
from kitgen.core.schema.values import Items, Node, Scalar
from kitgen.reading.formats.yaml_text import parse_yaml

Plain = Any
KeyPath = tuple[str | int, ...]

SWALLOWED_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b")
_BARE = re.compile(r"(?:[^\W_]|-[0-9])(?:[\w .'’/()+×-]*[\w.)’])?")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


class Null(str):
    """YAML's word for nothing, which may still be a name."""


NULL = Null("null")


def plain_of(node: Node) -> Plain:
    if isinstance(node, Scalar):
        if node.null:
            return Null(node.text)
        if not node.text and (colour := SWALLOWED_COLOUR.match(node.comment)):
            return colour[0]
        return with_cut_text(node, Problems()) if node.comment else node.text
    if isinstance(node, Items):
        return [plain_of(item) for item in node.items]
    found = {}
    for key, value in node.pairs:
        if key.text in found:
            raise refusal(key.place, f"{quoted(key.text)} is given twice", "Keep one of them.")
        found[key.text] = plain_of(value)
    return found


def parse(text: str, file: str = "") -> list[Plain]:
    """The documents of a YAML text."""
    problems = Problems()
    nodes = parse_yaml(text, file, problems)
    problems.raise_errors()
    return [plain_of(node) for node in nodes]


def at(value: Plain, path: KeyPath) -> Plain:
    for step in path:
        value = value[step]
    return value


def in_line(value: Plain) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_line(key)}: {in_line(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(in_line, value))}]"
    if isinstance(value, Null):
        return value or NULL
    if _BARE.fullmatch(value) and value.lower() != "null":
        return str(value)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def pair_lines(key: str, value: Plain) -> list[str]:
    """Units, lines and catalogues get a line each, and all else stays beside its key."""
    if isinstance(value, list) and value and key in ("units", "figures"):
        inner = [line for item in value for line in item_lines(item, spread=key == "units")]
    elif isinstance(value, dict) and any(
        key == "special_rules" or isinstance(item, dict) for item in value.values()
    ):
        inner = lines_of(value)
    else:
        return [f"{in_line(key)}: {in_line(value)}"]
    return [f"{in_line(key)}:", *(f"  {line}" for line in inner)]


def item_lines(value: Plain, *, spread: bool) -> list[str]:
    first, *rest = lines_of(value) if spread and value and isinstance(value, dict) else [in_line(value)]
    return [f"- {first}", *(f"  {line}" for line in rest)]


def lines_of(mapping: dict[str, Plain]) -> list[str]:
    return [line for key, value in mapping.items() for line in pair_lines(key, value)]


def as_yaml(mapping: dict[str, Plain]) -> str:
    return "\n".join(lines_of(mapping)) + "\n"
