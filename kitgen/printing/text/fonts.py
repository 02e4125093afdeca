"""The fonts in use, and what they can and cannot set."""

import hashlib
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import font_source_sans_pro
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from kitgen.printing.boxes import Weight
from kitgen.printing.options import Theme
from kitgen.printing.text.font_faults import unusable_font

STAND_IN = "?"
_SHIPPED: dict[Weight, str] = {"regular": "Regular", "bold": "Bold", "heading": "Black"}
_LOOKALIKES = str.maketrans(
    {"\u2011": "-", "\u2010": "-", "\t": " ", "\u00ad": None, "\ufe0f": None, "\u200b": None}
)


@lru_cache(maxsize=64)
def _load(path: Path) -> TTFont:
    try:
        font = _read("K" + hashlib.sha256(str(path).encode()).hexdigest()[:10], path)
    except Exception:  # A damaged font raises anything.
        raise unusable_font(path) from None
    pdfmetrics.registerFont(font)
    return font


def _read(name: str, path: Path) -> TTFont:
    try:
        return TTFont(name, str(path))
    except TTFError:
        from kitgen.printing.text.postscript_fonts import PostScriptFont

        return PostScriptFont(name, path)


class Fonts:
    """For each weight, the fonts to try in order: the theme's, the shipped one, then the fallbacks."""

    def __init__(self, theme: Theme) -> None:
        chosen: dict[Weight, Path | None] = {
            "regular": theme.regular,
            "bold": theme.bold or theme.regular,
            "heading": theme.heading or theme.bold or theme.regular,
        }
        folder = Path(font_source_sans_pro.font_directory)
        self.paths = {
            weight: list(
                filter(None, (chosen[weight], folder / f"SourceSansPro-{name}.ttf", *theme.fallbacks))
            )
            for weight, name in _SHIPPED.items()
        }
        self.stacks = {weight: [_load(path) for path in paths] for weight, paths in self.paths.items()}
        self._widths: dict[Weight, dict[str, float]] = {weight: {} for weight in _SHIPPED}
        self._settable: set[str] = set()

    def _font_with(self, character: str, weight: Weight) -> TTFont | None:
        if unicodedata.category(character) == "Cc":
            return None
        return next((font for font in self.stacks[weight] if font.face.charToGlyph.get(ord(character))), None)

    def printable(self, text: str) -> str:
        """The text as it will be set, a question mark standing in for what no font has."""
        if (text.isascii() and text.isprintable()) or self._settable.issuperset(text):
            return text
        text = unicodedata.normalize("NFC", text).translate(_LOOKALIKES)
        self._settable.update(c for c in text if not unicodedata.combining(c) and self._can_set(c))
        return "".join(c if self._can_set(c) else STAND_IN for c in text)

    def missing(self, text: str) -> list[str]:
        """The characters that no font has."""
        if text.isascii() and text.isprintable():
            return []
        characters = dict.fromkeys(unicodedata.normalize("NFC", text).translate(_LOOKALIKES))
        return [character for character in characters if not self._can_set(character)]

    def _can_set(self, character: str) -> bool:
        return character == "\n" or all(self._font_with(character, weight) for weight in _SHIPPED)

    def width(self, text: str, weight: Weight, size: float) -> float:
        widths = self._widths[weight]
        try:
            return sum(map(widths.__getitem__, text)) * size
        except KeyError:
            for character in text:
                font = self._font_with(character, weight) or self.stacks[weight][0]
                widths[character] = font.stringWidth(character, 1)
            return self.width(text, weight, size)

    def runs(self, text: str, weight: Weight) -> Iterator[tuple[TTFont, str]]:
        first = self.stacks[weight][0]
        for font, characters in groupby(text, lambda character: self._font_with(character, weight) or first):
            yield font, "".join(characters)


@lru_cache(maxsize=8)
def load_fonts(theme: Theme) -> Fonts:
    return Fonts(theme)


def needs_shaping(text: str) -> bool:
    """True for right-to-left text and for scripts whose letters change with their neighbours."""
    return not text.isascii() and any(
        unicodedata.bidirectional(c) in ("R", "AL") or "\u0900" <= c <= "\u0dff" or "\u1780" <= c <= "\u17ff"
        for c in text
    )
