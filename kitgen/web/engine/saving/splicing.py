"""Changes one value of a YAML text, and leaves every other character as its writer had it.

A library that loads and dumps would re-space the whole file, and take longer than a keystroke may.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import yaml

from kitgen.core.problems import KitgenError
from kitgen.web.engine.saving.plain import (
    KeyPath,
    Plain,
    as_yaml,
    at,
    in_line,
    item_lines,
    pair_lines,
    parse,
)
from kitgen.web.engine.saving.spans import SourceSpan, spans_of

_DASH = re.compile(r"^ *-(?=\s)", re.M)
_COMMENT = re.compile(r"(?:^|\s)(#.*)", re.M)


@dataclass(frozen=True)
class TextEdit:
    """`insert` puts a value before an index, and `move` takes an item to the index `value`."""

    verb: Literal["put", "drop", "insert", "move"]
    path: KeyPath
    value: Plain = None

    def made_to(self, old: Plain) -> Plain:
        """A changed copy."""
        new, (step, *rest) = old.copy(), self.path
        if rest:
            new[step] = replace(self, path=tuple(rest)).made_to(old[step])
        elif self.verb == "put":
            new[step] = self.value
        elif self.verb == "insert":
            new.insert(step, self.value)
        elif self.verb == "move":
            new.insert(self.value, new.pop(step))
        else:
            del new[step]
        return new


def spliced(text: str, edit: TextEdit, wanted: list[Plain]) -> str | None:
    """None unless the result reads back as `wanted`. A path starts with the number of its document."""
    with suppress(LookupError, ValueError, KitgenError, yaml.YAMLError):
        new = _splice(text, edit, wanted)
        if parse(new) == wanted:
            return new
    return None


def edited(text: str, edit: TextEdit, documents: list[Plain]) -> str:
    """Aliases are written out only if the edit would otherwise change what shares them."""
    wanted = edit.made_to(documents)
    return (
        spliced(text, edit, wanted)
        or spliced(_without_aliases(text, documents), edit, wanted)
        or _written_afresh(text, wanted)
    )


def _written_afresh(text: str, documents: list[Plain]) -> str:
    comments = "".join(f"{comment}\n" for comment in _COMMENT.findall(text))
    tops = [top for document in documents for top in (document if isinstance(document, list) else [document])]
    return comments + "---\n".join(map(as_yaml, tops))


def _splice(text: str, edit: TextEdit, wanted: list[Plain]) -> str:
    chain = [spans_of(text)]
    for step in edit.path[:-1]:
        chain.append(chain[-1].child(step))
    parent, last, after = chain[-1], edit.path[-1], at(wanted, edit.path[:-1])
    if len(chain) == 1:
        return _without_document(text, parent.child(last))
    if not parent.inner or not after or (parent.flow and parent.kind == "list" and edit.verb != "put"):
        return _replaced(text, chain[-2], edit.path[-2], after)
    if isinstance(last, int):
        return _in_list(text, parent, edit, last)
    keys = [key.text for key, _ in parent.pairs()]
    if edit.verb == "drop":
        return _without_pair(text, parent, keys.index(last))
    if last in keys:
        return _replaced(text, parent, last, edit.value)
    return _with_pair(text, parent, last, edit.value)


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _line_end(text: str, index: int) -> int:
    return text.index("\n", index)


def _indent(text: str, index: int) -> str:
    return " " * (index - _line_start(text, index))


def _replaced(text: str, parent: SourceSpan, step: str | int, value: Plain) -> str:
    old = parent.child(step)
    if isinstance(step, int):
        return text[: old.start] + in_line(value) + text[old.end :]
    key = next(key for key, _ in parent.pairs() if key.text == step)
    colon = text.index(":", key.end) + 1
    first, *rest = [f"{in_line(step)}: {in_line(value)}"] if parent.flow else pair_lines(step, value)
    end = max(colon, old.end)
    line_end = _line_end(text, end)
    # Comments among the lines that go are kept, beside the key or below it.
    inner = _COMMENT.findall(text[colon : old.end]) if old.inner and not old.flow else []
    below = "".join(f"\n{_indent(text, key.start)}{line}" for line in (*inner, *rest))
    return text[:colon] + first[len(in_line(step)) + 1 :] + text[end:line_end] + below + text[line_end:]


def _with_pair(text: str, parent: SourceSpan, key: str, value: Plain) -> str:
    pairs = parent.pairs()
    if parent.flow:
        end = pairs[-1][1].end
        return f"{text[:end]}, {in_line(key)}: {in_line(value)}{text[end:]}"
    # An army's own keys belong above its units, and a unit's above its lines.
    while len(pairs) > 1 and pairs[-1][0].text in ("units", "figures"):
        pairs.pop()
    end, indent = _line_end(text, pairs[-1][1].end), _indent(text, pairs[0][0].start)
    return text[:end] + "".join(f"\n{indent}{line}" for line in pair_lines(key, value)) + text[end:]


def _without_pair(text: str, parent: SourceSpan, number: int) -> str:
    pairs = parent.pairs()
    key, value = pairs[number]
    if parent.flow and number:
        return text[: pairs[number - 1][1].end] + text[value.end :]
    start, end = _line_start(text, key.start), _line_end(text, value.end)
    comment = "" if parent.flow else text[value.end : end].strip()
    if comment:
        return text[: key.start] + comment + text[end:]
    if parent.flow or (text[start : key.start].strip() and "#" not in text[end : pairs[1][0].start]):
        return text[: key.start] + text[pairs[1][0].start :]
    if text[start : key.start].strip():
        return text[: key.start].rstrip() + text[end:]
    return text[:start] + text[end + 1 :]


def _in_list(text: str, parent: SourceSpan, edit: TextEdit, index: int) -> str:
    if edit.verb == "put":
        return _replaced(text, parent, index, edit.value)
    bounds = _item_bounds(text, parent)
    items = [text[start:end] for start, end in bounds]
    gaps = [text[end:start] for (_, end), (start, _) in pairwise(bounds)] + [""]
    if edit.verb == "move":
        items.insert(edit.value, items.pop(index))
    elif edit.verb == "drop":
        del items[index]
        gap = gaps.pop(index)
        if index:
            gaps[index - 1] = gaps[index - 1] + gap if gap.strip() else gaps[index - 1]
        elif gap.strip():
            items[0] = gap + items[0]
    else:
        dash = _DASH.search(items[0])
        indent = dash[0][:-1] if dash else ""
        lines = item_lines(edit.value, spread=not parent.inner[max(0, index - 1)].flow)
        items.insert(index, "".join(f"{indent}{line}\n" for line in lines))
        gaps.insert(max(0, index - 1), "\n" if "\n" in gaps else "")
    joined = "".join(item + gap for item, gap in zip(items, gaps, strict=True))
    return text[: bounds[0][0]] + joined + text[bounds[-1][1] :]


def _item_bounds(text: str, parent: SourceSpan) -> list[tuple[int, int]]:
    """Each item's lines, with the comment that stands right above it."""
    bounds, floor = [], 0
    for item in parent.inner:
        start = [*_DASH.finditer(text, floor, item.start + 1)][-1].start()
        while start > floor and text[(above := _line_start(text, start - 1)) : start].lstrip().startswith(
            "#"
        ):
            start = above
        floor = _line_end(text, item.end) + 1
        bounds.append((start, floor))
    return bounds


def _without_document(text: str, document: SourceSpan) -> str:
    before, after = text[: _line_start(text, document.start)], text[_line_end(text, document.end) + 1 :]
    return before + after


def _without_aliases(text: str, documents: list[Plain]) -> str:
    for start, end, new in sorted(_expansions(text, spans_of(text), documents), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _expansions(text: str, span: SourceSpan, value: Plain) -> Iterator[tuple[int, int, str]]:
    if span.anchor and (anchor := re.compile(r"&\S+ *").match(text, span.start)):
        yield anchor.start(), anchor.end(), ""
    if span.kind == "alias":
        yield span.start, span.end, in_line(value)
    elif span.kind == "list":
        for item, own in zip(span.inner, value, strict=True):
            yield from _expansions(text, item, own)
    elif span.kind == "mapping":
        given = {key.text for key, _ in span.pairs()}
        for key, item in span.pairs():
            if key.text == "<<":
                merged = (f"{in_line(name)}: {in_line(value[name])}" for name in value if name not in given)
                yield (
                    key.start,
                    item.end,
                    (", " if span.flow else f"\n{_indent(text, key.start)}").join(merged),
                )
            elif key.text in value:
                yield from _expansions(text, item, value[key.text])
