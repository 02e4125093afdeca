"""Takes apart a PDF that we or WeasyPrint have just written. It is no reader of other PDFs."""

import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kitgen.printing.pdf.objects import Bookmark, PdfObject

REFERENCE = re.compile(r"(\d+) 0 R\b")
_PAGE_BOXES = re.compile(r"/(?:Media|Bleed|Trim)Box ?\[[^]]*\]")
_TITLE = re.compile(r"/Title ?(<\w*>|\((?:\\.|[^\\)])*\))", re.DOTALL)
_IN_THE_FILE = 1
"""The kind of a cross-reference stream's entry that gives an offset."""


class PiecePage(NamedTuple):
    boxes: str
    """Its MediaBox and any others, as entries of a dictionary."""
    contents: int
    resources: int


class Piece(NamedTuple):
    objects: dict[int, PdfObject]
    pages: list[PiecePage]
    bookmarks: list[Bookmark]
    """Only those of the top level."""


@lru_cache(maxsize=16)
def taken_apart(data: bytes) -> Piece:
    """Remembered, since the kits of a batch share most of their pieces."""
    table_at = int(data.rsplit(b"startxref", 1)[1].split()[0])
    offsets, trailer = _cross_references(data[table_at:])
    objects = dict(_object(data[start:end]) for start, end in pairwise([*sorted(offsets), table_at]))
    for thing in list(objects.values()):
        if "/ObjStm" in thing.code and thing.stream:
            objects.update(_unpacked(thing.code, zlib.decompress(thing.stream).decode("latin-1")))
    catalog = objects[_number(trailer, "Root")].code
    kids = _entry(objects[_number(catalog, "Pages")].code, r"Kids ?\[([^]]*)")
    numbers = list(map(int, REFERENCE.findall(kids)))
    pages = [
        PiecePage("".join(_PAGE_BOXES.findall(code)), _number(code, "Contents"), _number(code, "Resources"))
        for code in (objects[number].code for number in numbers)
    ]
    return Piece(objects, pages, list(_bookmarks(objects, catalog, numbers)))


def _entry(code: str, pattern: str) -> str:
    if found := re.search(f"/{pattern}", code):
        return found[1]
    raise ValueError(f"no /{pattern} in {code[:200]}")


def _number(code: str, key: str) -> int:
    return int(_entry(code, rf"{key} ?\[?(\d+)"))


def _cross_references(end: bytes) -> tuple[list[int], str]:
    """Where each object starts, and the trailer. Ours are a table, and WeasyPrint's a stream."""
    if end.startswith(b"xref"):
        table, trailer = end.decode("latin-1").split("trailer")
        return [int(offset) for offset in re.findall(r"(\d+) \d+ n", table)], trailer
    trailer, stream = _object(end)[1]
    kind, offset, rest = map(int, _entry(trailer, r"W ?\[([^]]*)").split())
    entries, size = zlib.decompress(stream or b""), kind + offset + rest
    offsets = [
        int.from_bytes(entries[at + kind : at + kind + offset])
        for at in range(0, len(entries), size)
        if int.from_bytes(entries[at : at + kind]) == _IN_THE_FILE
    ]
    return sorted(offsets)[:-1], trailer  # The last is this stream's own.


def _object(data: bytes) -> tuple[int, PdfObject]:
    number, body = data.split(b" 0 obj\n", 1)
    head, is_stream, rest = body.partition(b">>\nstream\n")
    if not is_stream:
        return int(number), PdfObject(body[: body.rindex(b"\nendobj")].decode("latin-1"))
    code = head.decode("latin-1") + ">>"
    return int(number), PdfObject(code, rest[: int(_entry(code, r"Length (\d+)"))])


def _unpacked(entries: str, content: str) -> Iterator[tuple[int, PdfObject]]:
    first = _number(entries, "First")
    index = list(map(int, content[:first].split()))
    for number, (start, end) in zip(index[::2], pairwise([*index[1::2], len(content)]), strict=True):
        yield number, PdfObject(content[first + start : first + end].strip())


def _bookmarks(objects: dict[int, PdfObject], catalog: str, pages: list[int]) -> Iterator[Bookmark]:
    code, link = objects[_number(catalog, "Outlines")].code if "/Outlines" in catalog else "", "First"
    while f"/{link} " in code:
        before, title, after = _TITLE.split(objects[_number(code, link)].code, 1)
        code, link = before + after, "Next"
        yield Bookmark(title, pages.index(_number(code, "Dest")))
