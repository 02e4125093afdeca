"""Where each value stands in a YAML text."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from kitgen.web.engine.saving.plain import SWALLOWED_COLOUR

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_CUT_NUMBER = re.compile(r"[ \t]+#[0-9].*?(?= #(?: |$)|$)", re.M)
_CUT_COLOUR = re.compile(r"[ \t]+" + SWALLOWED_COLOUR.pattern)


@dataclass
class SourceSpan:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    flow: bool = False
    """In brackets."""
    text: str = ""
    anchor: str | None = None
    inner: list["SourceSpan"] = field(default_factory=list)
    """A mapping's keys and values take turns."""

    def pairs(self) -> list[tuple["SourceSpan", "SourceSpan"]]:
        return list(zip(self.inner[::2], self.inner[1::2], strict=True))

    def child(self, step: str | int) -> "SourceSpan":
        """Raises LookupError, as it does for what only an alias or a merge holds."""
        if isinstance(step, int):
            return self.inner[step]
        return {key.text: value for key, value in self.pairs()}[step]


def spans_of(text: str) -> SourceSpan:
    """A list of the text's documents."""
    starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
    opened = [SourceSpan("list", 0, len(text))]
    event: Any
    for event in yaml.parse(text, _LOADER):
        # The two parsers count an index differently, but agree on lines and columns.
        start, end = (starts[mark.line] + mark.column for mark in (event.start_mark, event.end_mark))
        if isinstance(event, yaml.ScalarEvent):
            cut = None if event.style else (_CUT_NUMBER.match(text, end) if event.value else None)
            if not event.style and not event.value:
                cut = _CUT_COLOUR.match(text, end)
            end = cut.end() if cut else start + len(text[start:end].rstrip())
            if event.value or len(opened) > 1:
                opened[-1].inner.append(
                    SourceSpan("scalar", start, end, text=event.value, anchor=event.anchor)
                )
        elif isinstance(event, yaml.AliasEvent):
            opened[-1].inner.append(SourceSpan("alias", start, end))
        elif isinstance(event, yaml.CollectionStartEvent):
            kind: Any = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
            opened.append(SourceSpan(kind, start, end, bool(event.flow_style), anchor=event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = opened.pop()
            done.end = end if done.flow else done.inner[-1].end
            opened[-1].inner.append(done)
    return opened[0]
