"""Fonts that ReportLab cannot embed by itself: variable ones, and those with PostScript outlines (most .otf).

Only the letters that a PDF uses are measured and redrawn as TrueType, since a Chinese font has tens of
thousands.
"""

import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.basePen import NullPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from kitgen.printing.text.font_faults import unusable_font

_MOST_ERROR = 0.001
"""In ems: how far a redrawn curve may stray."""
_KEPT_TABLES = ("name", "OS/2")
"""They carry the font's name, copyright and licence into the PDF."""
_OVERLAPS = 0x40
"""On a letter's first point. Without it, Apple's viewers leave holes where strokes cross."""


class Outlines:
    """A font file's letters, at any of its weights."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.source = source = ttLib.TTFont(BytesIO(path.read_bytes()), fontNumber=0, lazy=True)
        self.names: dict[int, str] = source.getBestCmap()
        numbers = source.getReverseGlyphMap()
        self.glyph_numbers = {code: numbers[name] for code, name in self.names.items()}


class Instance:
    """The letters at one place on a variable font's weight axis, or with no `weight` as they stand."""

    def __init__(self, outlines: Outlines, weight: float | None = None) -> None:
        self._path, self._source, self._names = outlines.path, outlines.source, outlines.names
        self._varied = weight is not None
        self._glyphs = self._source.getGlyphSet(location={"wght": weight} if self._varied else None)
        self._em: int = self._source["head"].unitsPerEm
        self._advances: dict[str, int] = {}
        self.glyph_numbers = outlines.glyph_numbers
        self.name = ""
        if self._varied:  # The file's own name is that of its default weight.
            family = re.sub(r"[^A-Za-z0-9]", "", self._source["name"].getBestFamilyName() or "")
            self.name = f"{family}-{weight:g}"

    def width(self, code: int) -> float:
        try:
            return self._advance(self._names.get(code) or self._source.getGlyphName(0)) * 1000 / self._em
        except Exception:  # Outlines are read only when needed, and a damaged one raises anything.
            raise unusable_font(self._path) from None

    def redrawn(self, codes: Iterable[int]) -> BytesIO:
        """A TrueType font of just these characters."""
        try:
            return self._as_truetype(codes)
        except Exception:
            raise unusable_font(self._path) from None

    def _advance(self, name: str) -> int:
        if name not in self._advances:
            glyph = self._glyphs[name]
            if self._varied and "HVAR" not in self._source:  # The width then varies with the outline.
                glyph.draw(NullPen())
            self._advances[name] = max(0, round(glyph.width))
        return self._advances[name]

    def _as_truetype(self, codes: Iterable[int]) -> BytesIO:
        source, builder = self._source, FontBuilder(self._em, isTTF=True)
        wanted = {code: self._names[code] for code in codes if code in self._names}
        # A font's own glyph names may be absent, or more than TrueType's tables can hold.
        old_names = dict.fromkeys((source.getGlyphName(0), *wanted.values()))
        names = {old: f"g{number}" if number else ".notdef" for number, old in enumerate(old_names)}
        builder.setupGlyphOrder(list(names.values()))
        builder.setupCharacterMap({code: names[old] for code, old in wanted.items()})
        glyphs = {new: self._quadratic(old) for old, new in names.items()}
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {new: (self._advance(old), glyphs[new].xMin) for old, new in names.items()}
        )
        builder.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
        builder.setupPost(keepGlyphNames=False)
        builder.updateHead(created=source["head"].created, modified=source["head"].modified)
        for tag in filter(source.has_key, _KEPT_TABLES):
            builder.font[tag] = kept = DefaultTable(tag)
            kept.data = source.reader[tag]
        builder.save(file := BytesIO())
        file.seek(0)
        return file

    def _quadratic(self, name: str) -> Any:
        # An accented letter may be built from others, which the copy will not have.
        self._glyphs[name].draw(whole := DecomposingRecordingPen(self._glyphs))
        pen = TTGlyphPen(None)
        if "glyf" in self._source:
            whole.replay(pen)
        else:
            whole.replay(Cu2QuPen(pen, _MOST_ERROR * self._em, reverse_direction=True))
        glyph = pen.glyph()
        if self._varied and glyph.numberOfContours > 0:
            glyph.flags[0] |= _OVERLAPS
        return glyph
