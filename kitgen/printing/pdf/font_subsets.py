"""Embeds only the letters that a PDF uses, as TrueType subsets of up to 256 each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import groupby

from reportlab.pdfbase.ttfonts import TTFont

from kitgen.printing.pdf.objects import PdfFile, PdfObject, stream_of
from kitgen.printing.pdf.reportlab_internals import cut_down, has_glyph

_USUAL = "’‘“”·×—–−…•″′✓▶→½°é"
"""In every subset beside ASCII, so that a kit's pieces have the same subsets and can share them."""
_NO_LETTER = "\0"
_SUBSET_SIZE = 256
_MAP_BLOCK = 100
"""The most entries that one block of a character map may have."""


def usual_letters(font: TTFont) -> str:
    """How its first subset starts. ASCII keeps its own codes, and the usual signs take those below it."""
    signs = "".join(sign for sign in _USUAL if has_glyph(font, sign))
    return (_NO_LETTER + signs).ljust(32, _NO_LETTER) + "".join(map(chr, range(32, 127)))


class FontSubsets:
    """The fonts of one document."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self.number = file.reserve()
        """Of the dictionary that names them all."""
        self._subsets: list[tuple[TTFont, list[str]]] = []
        self._places: dict[TTFont, dict[str, tuple[int, int]]] = {}
        self._latest: dict[TTFont, int] = {}

    def encode(self, text: str, font: TTFont) -> Iterator[tuple[str, bytes]]:
        """The text in runs, each with its subset's name and its codes."""
        places = self._places.get(font) or self._begin(font)
        found = [places.get(letter) or self._place(letter, font) for letter in text]
        for subset, run in groupby(found, lambda place: place[0]):
            yield f"/F{subset}", bytes(code for _, code in run)

    def _begin(self, font: TTFont) -> dict[str, tuple[int, int]]:
        letters = list(usual_letters(font))
        subset = self._open(font, letters)
        places = self._places[font] = {letter: (subset, code) for code, letter in enumerate(letters)}
        places["\u00a0"] = places[" "]
        return places

    def _open(self, font: TTFont, letters: list[str]) -> int:
        self._latest[font] = len(self._subsets)
        self._subsets.append((font, letters))
        return self._latest[font]

    def _place(self, letter: str, font: TTFont) -> tuple[int, int]:
        if len(self._subsets[self._latest[font]][1]) == _SUBSET_SIZE:
            self._open(font, [_NO_LETTER])
        letters = self._subsets[self._latest[font]][1]
        place = self._places[font][letter] = self._latest[font], len(letters)
        letters.append(letter)
        return place

    def embed(self) -> None:
        add, names = self._file.add, []
        for subset, (font, letters) in enumerate(self._subsets):
            entries, descriptor, program, meanings = _embedded(font, "".join(letters))
            described = add(PdfObject(f"<<{descriptor}/FontFile2 {add(program)} 0 R>>"))
            number = add(
                PdfObject(f"<<{entries}/FontDescriptor {described} 0 R/ToUnicode {add(meanings)} 0 R>>")
            )
            names.append(f"/F{subset} {number} 0 R")
        self._file.put(self.number, PdfObject(f"<<{''.join(names)}>>"))


@lru_cache(maxsize=16)
def _embedded(font: TTFont, letters: str) -> tuple[str, str, PdfObject, PdfObject]:
    """The font's entries, its descriptor's, its program and its character map."""
    subset, meanings = cut_down(font, letters), _character_map(letters)
    # The six letters before the name must differ for each subset in a file, a joined one too.
    digest = blake2b(subset.program + meanings, digest_size=6).digest()
    name = (
        "".join(chr(ord("A") + byte % 26) for byte in digest)
        + "+"
        + re.sub(r"[^\w.-]", "", subset.name, flags=re.ASCII)
    )
    widths = " ".join(f"{width:g}" for width in subset.widths)
    return (
        f"/Type/Font/Subtype/TrueType/BaseFont/{name}"
        f"/FirstChar 0/LastChar {len(letters) - 1}/Widths[{widths}]",
        f"/Type/FontDescriptor/FontName/{name}{subset.measures}",
        stream_of(subset.program, f"/Length1 {len(subset.program)}"),
        stream_of(meanings),
    )


def _character_map(letters: str) -> bytes:
    """What lets a viewer search and copy the text."""
    pairs = [f"<{code:02x}> <{letter.encode('utf-16-be').hex()}>" for code, letter in enumerate(letters)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<00> <ff>\nendcodespacerange",
    ]
    for start in range(0, len(pairs), _MAP_BLOCK):
        block = pairs[start : start + _MAP_BLOCK]
        lines += f"{len(block)} beginbfchar", *block, "endbfchar"
    return "\n".join((*lines, "endcmap CMapName currentdict /CMap defineresource pop end end")).encode()
