"""Fonts with PostScript outlines (most .otf files), which ReportLab cannot embed by itself.

Only the letters that a PDF uses are redrawn as TrueType, since a Chinese font has tens of thousands.
"""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from kitgen.printing.text.font_faults import unusable_font

_MOST_ERROR = 0.001
"""In ems: how far a redrawn curve may stray."""
_KEPT_TABLES = ("name", "OS/2")
"""They carry the font's name, copyright and licence into the PDF."""


class PostScriptOutlines:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._source = source = ttLib.TTFont(BytesIO(path.read_bytes()), fontNumber=0, lazy=True)
        self._outlines = source.getGlyphSet()
        self._names: dict[int, str] = source.getBestCmap()
        self._em: int = source["head"].unitsPerEm
        numbers, metrics = source.getReverseGlyphMap(), source["hmtx"].metrics
        self.glyph_numbers = {code: numbers[name] for code, name in self._names.items()}
        self.widths = {code: metrics[name][0] * 1000 / self._em for code, name in self._names.items()}

    def redrawn(self, codes: Iterable[int]) -> BytesIO:
        """A TrueType font of just these characters."""
        try:
            return self._as_truetype(codes)
        except Exception:  # Outlines are first read here, and a damaged one raises anything.
            raise unusable_font(self._path) from None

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
            {new: (source["hmtx"][old][0], glyphs[new].xMin) for old, new in names.items()}
        )
        builder.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
        builder.setupPost(keepGlyphNames=False)
        builder.updateHead(created=source["head"].created, modified=source["head"].modified)
        for tag in _KEPT_TABLES:
            builder.font[tag] = kept = DefaultTable(tag)
            kept.data = source.getTableData(tag)
        builder.save(file := BytesIO())
        file.seek(0)
        return file

    def _quadratic(self, name: str) -> Any:
        pen = TTGlyphPen(None)
        self._outlines[name].draw(Cu2QuPen(pen, _MOST_ERROR * self._em, reverse_direction=True))
        return pen.glyph()
