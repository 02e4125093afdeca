"""Turns a parsed file into plain values."""

from collections.abc import Callable
from typing import Any

from kitgen.core.problems import quoted, refusal
from kitgen.core.schema.values import Items, Node, Scalar
from kitgen.jobs.plain.cut_text import are_rules, cut_off_part, with_part_restored

_NullMaker = Callable[[str], object]


def plain_values(node: Node, null: _NullMaker) -> Any:
    """Return a document as dicts, lists and text. Raises KitgenError if a key is given twice.

    `null` makes the value that stands for YAML's nothing, from its spelling.
    """
    return _plain_below(node, (), null, in_rules=False)


def _plain_below(node: Node, keys: tuple[str, ...], null: _NullMaker, *, in_rules: bool) -> Any:
    if isinstance(node, Scalar):
        if node.comment and (part := cut_off_part(node, keys, in_rules=in_rules)):
            return with_part_restored(node, part, keys)
        return null(node.text) if node.null else node.text
    if isinstance(node, Items):
        return [_plain_below(item, keys, null, in_rules=in_rules) for item in node.items]
    found, in_rules = {}, in_rules if keys else are_rules(key.text for key, _ in node.pairs)
    for key, value in node.pairs:
        if key.text in found:
            raise refusal(key.place, f"{quoted(key.text)} is given twice", "Keep one of them.")
        found[key.text] = _plain_below(value, (*keys, key.text), null, in_rules=in_rules)
    return found
