"""The fonts inside a web page, cut down to the letters that it uses."""

from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont

from kitgen.printing.html.svg import data_address
from kitgen.printing.pdf.reportlab_internals import RedrawnFont, has_glyph
from kitgen.printing.text.fonts import Fonts

_MARKERS = "0123456789•"
"""What a browser writes by itself."""


def embedded_faces(fonts: Fonts, text: str) -> list[tuple[str, str]]:
    """The family and data address of each font that has a letter to set."""
    wanted: dict[str, tuple[Any, Path, set[str]]] = {}
    for weight, paths in fonts.paths.items():
        left = set(text + _MARKERS) - {"\n"}
        for font, path in zip(fonts.stacks[weight], paths, strict=True):
            if letters := {letter for letter in left if has_glyph(font, letter)}:
                wanted.setdefault(font.fontName, (font, path, set()))[2].update(letters)
                left -= letters
    return [(family, data_address(_woff(*face), "font/woff")) for family, face in wanted.items()]


def _woff(font: Any, path: Path, letters: set[str]) -> bytes:
    codes = sorted(map(ord, letters))
    source = font.outlines.redrawn(codes) if isinstance(font, RedrawnFont) else BytesIO(path.read_bytes())
    face = TTFont(source, recalcTimestamp=False, fontNumber=0)
    # Every name is kept, since the licence is among them.
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
    options.drop_tables += [tag for tag in face.reader.tables if tag in ("FFTM", "meta")]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=codes)
    cutter.subset(face)
    face.flavor = "woff"
    face.save(saved := BytesIO())
    return saved.getvalue()
