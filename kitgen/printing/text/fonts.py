"""The fonts in use, and what they can and cannot set."""

import hashlib
import os
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import font_source_sans_pro
import fontpkg_fira_sans_condensed
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from kitgen.core.resources import Version, version_of
from kitgen.printing.boxes import Weight
from kitgen.printing.options import Theme
from kitgen.printing.pdf.reportlab_internals import RedrawnFont, has_glyph
from kitgen.printing.text.font_faults import unusable_font

STAND_IN = "?"
_REGULAR = Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf")
_BOLD = _REGULAR.with_name("SourceSansPro-Bold.ttf")
_DISPLAY = Path(fontpkg_fira_sans_condensed.ROOT, "files", "FiraSansCondensed-ExtraBold.ttf")
_NAMES = {_REGULAR: "Kregular", _BOLD: "Kbold", _DISPLAY: "Kheading"}
SHIPPED_FONTS = tuple(_NAMES)
# The display face lacks a few signs, such as ″.
_SHIPPED: dict[Weight, tuple[Path, ...]] = {
    "regular": (_REGULAR,),
    "bold": (_BOLD,),
    "heading": (_DISPLAY, _BOLD),
}
_LOOKALIKES = str.maketrans(
    {"\u2011": "-", "\u2010": "-", "\t": " ", "\u00ad": None, "\ufe0f": None, "\u200b": None}
)


class _FontFile:
    """A user's font, which if it is variable is a different font at each weight."""

    def __init__(self, path: Path) -> None:
        from kitgen.printing.text.font_tables import read_facts

        self.forbids = ""
        varied: list[TTFont] = []
        with suppress(Exception):  # With these tables damaged, a font may still print as it stands.
            axis, self.forbids = read_facts(path)
            if axis:
                from kitgen.printing.text.outlines import Instance, Outlines

                outlines = Outlines(path)
                varied = [
                    RedrawnFont(f"{_name(path)}w{weight}", Instance(outlines, axis.nearest(weight)))
                    for weight in (400, 700)
                ]
        self.light, self.heavy = varied or [_read(_name(path), path)] * 2

    def at(self, weight: Weight) -> TTFont:
        return self.light if weight == "regular" else self.heavy


@lru_cache(maxsize=16)
def _load(path: Path, version: Version) -> _FontFile:
    """`version` is only part of the cache's key, so that an edited font is read again."""
    try:
        return _FontFile(path)
    except Exception:  # A damaged font raises anything.
        raise unusable_font(path) from None


def _version(path: Path) -> Version:
    try:
        return version_of(path)
    except OSError:
        raise unusable_font(path) from None


@cache
def _load_shipped(path: Path) -> TTFont:
    return _read(_NAMES[path], path)


def _name(path: Path) -> str:
    return "K" + hashlib.sha256(os.fsencode(path)).hexdigest()[:10]


def _read(name: str, path: Path) -> TTFont:
    try:
        return TTFont(name, str(path))
    except TTFError:
        from kitgen.printing.text.outlines import Instance, Outlines

        return RedrawnFont(name, Instance(Outlines(path)))


class Fonts:
    """For each weight, the fonts to try in order: the theme's, the shipped ones, then the fallbacks."""

    def __init__(self, theme: Theme, versions: Mapping[Path, Version]) -> None:
        chosen: dict[Weight, Path | None] = {
            "regular": theme.regular,
            "bold": theme.bold or theme.regular,
            "heading": theme.heading or theme.bold or theme.regular,
        }
        self.paths = {
            weight: list(filter(None, (chosen[weight], *_SHIPPED[weight], *theme.fallbacks)))
            for weight in _SHIPPED
        }
        files = {path: _load(path, version) for path, version in versions.items()}
        self.stacks = {
            weight: [_load_shipped(path) if path in _NAMES else files[path].at(weight) for path in paths]
            for weight, paths in self.paths.items()
        }
        self.forbidding = {path: file.forbids for path, file in files.items() if file.forbids}
        """The fonts whose makers forbid what kitgen does, and what each forbids."""
        self._widths: dict[Weight, dict[str, float]] = {weight: {} for weight in _SHIPPED}
        self._settable: set[str] = set()

    def _font_with(self, character: str, weight: Weight) -> TTFont | None:
        if unicodedata.category(character) == "Cc":
            return None
        return next((font for font in self.stacks[weight] if has_glyph(font, character)), None)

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
        if character in self._settable:
            return True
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


def load_fonts(theme: Theme) -> Fonts:
    """The same object for as long as the theme's files are unchanged."""
    return _fonts(theme, tuple((path, _version(path)) for path in theme.fonts))


@lru_cache(maxsize=4)
def _fonts(theme: Theme, versions: tuple[tuple[Path, Version], ...]) -> Fonts:
    return Fonts(theme, dict(versions))


def needs_shaping(text: str) -> bool:
    """True for right-to-left text and for scripts whose letters change with their neighbours."""
    return not text.isascii() and any(
        unicodedata.bidirectional(c) in ("R", "AL") or "\u0900" <= c <= "\u0dff" or "\u1780" <= c <= "\u17ff"
        for c in text
    )
