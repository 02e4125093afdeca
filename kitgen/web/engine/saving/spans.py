"""Finds where each value starts and ends in a YAML or JSON text."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from kitgen.core.problems import Place
from kitgen.core.schema.values import Scalar
from kitgen.core.words import comparable_form
from kitgen.jobs.plain.cut_text import are_rules, cut_off_part, with_part_restored
from kitgen.reading.files import tidy_value
from kitgen.web.engine.saving.plain import Null, Plain

MERGE_KEY = "<<"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("null", "Null", "NULL", "~")
_NOWHERE = Place("")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_TIGHT_COMMENT = re.compile(r"[ \t]*(#\S.*)")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s\[\]{},]*(?:\s|#.*)*)*")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s\[\]{},:"]+')


@dataclass(eq=False, slots=True)
class SourceSpan:
    """The stretch of a text that holds one value and its anchor, with the spans of the values inside it."""

    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    flow: bool = False
    """Whether a list or mapping is written in brackets."""
    text: Plain = ""
    """What a scalar reads as."""
    style: str = ""
    """A scalar's quote, `|` or `>`. It is `#` for one that runs on into what YAML takes for a comment."""
    anchor: str | None = None
    target: "SourceSpan | None" = None
    """What an alias stands for, unless its anchor is missing."""
    inner: list["SourceSpan"] = field(default_factory=list)
    """A list's items, or a mapping's keys and values in turn."""

    def body_start(self, text: str) -> int:
        """Return where a scalar, or a value in brackets, starts after its anchor."""
        found = _ANCHOR_AND_TAG.match(text, self.start, self.end)
        return found.end() if found else self.start

    def pairs(self) -> list[tuple["SourceSpan", "SourceSpan"]]:
        """Return a mapping's spans as pairs of key and value."""
        return list(zip(self.inner[::2], self.inner[1::2], strict=True))

    def child(self, step: str | int) -> "SourceSpan":
        """Return the value at a key or an index. Raises LookupError if it is not written here."""
        if not (found := self.written_at(step)):
            raise LookupError(step)
        return found

    def written_at(self, step: str | int) -> "SourceSpan | None":
        """Return the value at an index, or at a key that is written in this very mapping."""
        if isinstance(step, int):
            return self.inner[step]
        return next((value for key, value in self.pairs() if key.text == step), None)

    def merged(self) -> list["SourceSpan"]:
        """Return the aliases and mappings that a mapping takes keys from."""
        values = [value for key, value in self.pairs() if key.text == MERGE_KEY]
        return [one for value in values for one in (value.inner if value.kind == "list" else [value])]

    def walk(self) -> Iterator["SourceSpan"]:
        """Yield this span and all inside it, in the text's order."""
        yield self
        for one in self.inner:
            yield from one.walk()

    def holds(self, other: "SourceSpan") -> bool:
        return self.start <= other.start and other.end <= self.end

    def value(self) -> Plain:
        """Return what this reads as. An alias whose anchor is missing gives None."""
        if self.kind == "alias":
            return self.target.value() if self.target else None
        if self.kind == "list":
            return [item.value() for item in self.inner]
        if self.kind == "scalar":
            return self.text
        found = {key.value(): value.value() for key, value in self.pairs() if key.text != MERGE_KEY}
        for source in self.merged():
            given = set(map(comparable_form, found))
            found |= {
                key: one for key, one in (source.value() or {}).items() if comparable_form(key) not in given
            }
        return found


def spans_of(text: str) -> SourceSpan:
    """Return the span of a whole YAML text, as a list whose items are its documents."""
    starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
    open_spans = [SourceSpan("list", 0, len(text))]
    anchored: dict[str, SourceSpan] = {}
    event: Any
    for event in yaml.parse(text, _LOADER):
        # The two parsers count an index differently, but agree on lines and columns.
        start, end = (starts[mark.line] + mark.column for mark in (event.start_mark, event.end_mark))
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in _NULLS
            value = Null(event.value) if is_null else tidy_value(event.value, _NOWHERE)
            end = start + len(text[start:end].rstrip())
            span = SourceSpan("scalar", start, end, text=value, style=event.style or "", anchor=event.anchor)
        elif isinstance(event, yaml.AliasEvent):
            span = SourceSpan("alias", start, end, target=anchored.get(str(event.anchor)))
        elif isinstance(event, yaml.CollectionEndEvent):
            span = open_spans.pop()
            span.end = end if span.flow else span.inner[-1].end
        else:
            if isinstance(event, yaml.CollectionStartEvent):
                kind: Any = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
                open_spans.append(SourceSpan(kind, start, end, bool(event.flow_style), anchor=event.anchor))
            continue
        if span.anchor:
            anchored[span.anchor] = span
        if len(open_spans) > 1 or span.kind != "scalar" or span.text:
            open_spans[-1].inner.append(span)
    if re.search(r"#\S", text):
        _take_in_cut_text(text, open_spans[0], (), in_rules=False)
    return open_spans[0]


def _take_in_cut_text(text: str, span: SourceSpan, keys: tuple[str, ...], *, in_rules: bool) -> None:
    """Stretch each value over the part of it that YAML took for a comment."""
    if span.kind == "scalar" and not span.style and (comment := _TIGHT_COMMENT.match(text, span.end)):
        scalar = Scalar(str(span.text), _NOWHERE, isinstance(span.text, Null), comment[1].rstrip())
        if part := cut_off_part(scalar, keys, in_rules=in_rules):
            span.text = with_part_restored(scalar, tidy_value(part, _NOWHERE), keys)
            span.end, span.style = comment.start(1) + len(part), "#"
    elif span.kind == "list":
        for item in span.inner:
            _take_in_cut_text(text, item, keys, in_rules=in_rules)
    elif span.kind == "mapping":
        in_rules = in_rules if keys else are_rules(key.text for key, _ in span.pairs())
        for key, value in span.pairs():
            below = keys if key.text == MERGE_KEY else (*keys, key.text)
            _take_in_cut_text(text, value, below, in_rules=in_rules)
    if span.inner and not span.flow:
        span.end = max(span.end, span.inner[-1].end)


def spans_of_json(text: str) -> SourceSpan:
    """Return the span of a whole JSON text, as a list of its one value."""
    open_spans = [SourceSpan("list", 0, len(text))]
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token in "[{":
            open_spans.append(SourceSpan("list" if token == "[" else "mapping", *found.span(), flow=True))
            continue
        if token in "]}":
            span = open_spans.pop()
            span.end = found.end()
        elif token[0] == '"':
            value = tidy_value(json.loads(token, strict=False), _NOWHERE)
            span = SourceSpan("scalar", *found.span(), text=value, style='"')
        else:
            span = SourceSpan("scalar", *found.span(), text=Null("") if token == "null" else token)
        open_spans[-1].inner.append(span)
    return open_spans[0]
