"""The handout's HTML as a tagged PDF. Import this only once WeasyPrint is known to load."""

import atexit
import string
import weakref
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.misc.timeTools import timestampNow, timestampSinceEpoch
from fontTools.ttLib import TTFont
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from kitgen.core.document.blocks import Sheet
from kitgen.printing.html.page import paper_html
from kitgen.printing.html.shape_splicing import Splicer
from kitgen.printing.html.svg import data_address, families
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.pdf.pieces import taken_apart
from kitgen.printing.pdf.reportlab_internals import RedrawnFont
from kitgen.printing.text.fonts import Fonts, load_fonts

_FONT_DATE = 946684800
_JUST_NOW = 3600
"""Seconds."""


class _OwnFilesOnly(URLFetcher):  # type: ignore[misc]
    """The default fetcher would read any file or address."""

    def __init__(self, fonts: frozenset[str]) -> None:
        super().__init__(allowed_protocols=("data", "file"), allow_redirects=False)
        self._fonts = fonts

    def fetch(self, url: str, headers: Any = None) -> Any:
        if not url.startswith("data:") and url not in self._fonts:
            raise ValueError("only the kit's own fonts and drawings are fetched")
        return super().fetch(url, headers)


_configurations: weakref.WeakSet[Any] = weakref.WeakSet()


@atexit.register
def _clear_font_copies() -> None:
    """A configuration clears its temporary folder only when it is collected, and that may be never."""
    for configuration in list(_configurations):
        configuration.__del__()


def _redrawn_letters(fonts: Fonts, html: str) -> str:
    """All that a redrawn font may be asked for. Empty if there is no such font."""
    if not any(isinstance(font, RedrawnFont) for stack in fonts.stacks.values() for font in stack):
        return ""
    return "".join(sorted(set(f"{string.printable}\u00a0•{html}{html.upper()}")))


def _font_address(font: Any, path: Path, letters: str) -> str:
    """WeasyPrint would take a variable font at one weight, and be slow to cut down a large one."""
    if isinstance(font, RedrawnFont):
        return data_address(font.outlines.redrawn(map(ord, letters)).getvalue(), "font/ttf")
    return path.resolve().as_uri()


@lru_cache(maxsize=4)
def _font_setup(fonts: Fonts, letters: str) -> tuple[Any, Any, _OwnFilesOnly]:
    addresses = {
        font.fontName: _font_address(font, path, letters)
        for weight, paths in fonts.paths.items()
        for font, path in zip(fonts.stacks[weight], paths, strict=True)
    }
    fetcher, configuration = _OwnFilesOnly(frozenset(addresses.values())), FontConfiguration()
    _configurations.add(configuration)
    faces = "".join(
        f'@font-face {{font-family: {name}; src: url("{url}")}}' for name, url in addresses.items()
    )
    return CSS(string=faces, font_config=configuration, url_fetcher=fetcher), configuration, fetcher


def _finish(splicer: Splicer, document: Any, pdf: Any) -> None:
    splicer.splice(pdf, unused=len(document.pages) == 1)  # A single page has no running head.
    pdf.catalog["ViewerPreferences"] = "<< /PrintScaling /None /DisplayDocTitle true >>"
    fonts = {font.file_content for font in document.fonts.values()}
    for stream in pdf.objects:
        content = getattr(stream, "stream", None)
        if content and isinstance(content[0], bytes) and content[0] in fonts:
            content[0] = _undated(content[0])


def _undated(data: bytes) -> bytes:
    """Without libharfbuzz-subset, fonts are stamped with the time, and no two builds would be alike."""
    font = TTFont(BytesIO(data), recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    if abs(font["head"].modified - timestampNow()) > _JUST_NOW:
        return data
    font["head"].modified = timestampSinceEpoch(_FONT_DATE)
    font.save(saved := BytesIO(), reorderTables=False)
    return saved.getvalue()


def weasy_pdf(sheet: Sheet, options: PrintOptions) -> Printed:
    splicer = Splicer()
    fonts, html = load_fonts(options.theme), paper_html(sheet, options, splicer.stand_in)
    faces, configuration, fetcher = _font_setup(fonts, _redrawn_letters(fonts, html))
    document = HTML(string=html, url_fetcher=fetcher).render(stylesheets=[faces], font_config=configuration)
    data = document.write_pdf(finisher=partial(_finish, splicer), pdf_tags=True)
    _check_fonts(document, fonts)
    _check_joining(data)
    return Printed(data, len(document.pages), f"{sheet.title[:200]} · {sheet.kicker}")


def _check_joining(data: bytes) -> None:
    """A later WeasyPrint may lay its files out in a way that our joining does not know."""
    try:
        taken_apart(data)
    except Exception as error:
        raise RuntimeError("its PDF cannot be joined to the other pieces") from error


def _check_fonts(document: Any, fonts: Fonts) -> None:
    """Where it cannot load our fonts, WeasyPrint takes the system's and says nothing."""
    ours = {family for weight in fonts.stacks for family in families(fonts, weight)}
    for font in document.fonts.values():
        if font.family not in ours and any(
            text.isascii() and text.isalnum() for text in font.to_unicode.values()
        ):
            _font_setup.cache_clear()
            raise RuntimeError("it could not load the fonts")
