"""Sets flowing sheets with Jinja2 and WeasyPrint. Import this only once WeasyPrint is known to load."""

import atexit
import string
import weakref
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.misc.timeTools import timestampNow, timestampSinceEpoch
from fontTools.ttLib import TTFont
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from kitgen.core.document.blocks import Sheet
from kitgen.printing import style as look
from kitgen.printing.html.markup import Markup
from kitgen.printing.html.svg import OVERHANG, data_address, families, text_in
from kitgen.printing.html.templates import template
from kitgen.printing.layout import block_slices
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.pdf.reportlab_internals import RedrawnFont
from kitgen.printing.sheets import header_footer
from kitgen.printing.sheets.fitting import ROOM_GAP, Fitted, at_size, fit, smaller_sizes
from kitgen.printing.tables import widths as table_widths
from kitgen.printing.tables.rows import row_padding, seam
from kitgen.printing.text.fonts import Fonts

_FONT_DATE = 946684800
_JUST_NOW = 3600
"""Seconds."""
_ROOM_MARGIN = 20
"""Points kept free under the writing lines, since WeasyPrint's page may run a little longer than ours."""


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


def _redrawn_letters(fitted: Fitted) -> str:
    """All that a redrawn font may be asked for. Empty if there is no such font."""
    if not any(
        isinstance(font, RedrawnFont) for stack in fitted.style.fonts.stacks.values() for font in stack
    ):
        return ""
    footer = header_footer.footer(fitted.sheet, fitted.style, fitted.width)
    boxes = (fitted.masthead, fitted.running_head, footer, *(s.box for page in fitted.pages for s in page))
    return "".join(sorted(set(string.printable + "\u00a0•").union(*map(text_in, boxes))))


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


def _html(fitted: Fitted, title: str, *, with_room: bool) -> str:
    style, markup = fitted.style, Markup(fitted.style)
    blocks = markup.blocks(fitted.blocks, fitted.width)
    if with_room and (room := fitted.room(_ROOM_MARGIN)):
        blocks.append(markup.drawing(room, ROOM_GAP))
    measures = {
        "paper": fitted.paper,
        "margin": header_footer.MARGIN,
        "first_top": fitted.top(0),
        "top": fitted.top(1),
        "foot_height": header_footer.FOOT_HEIGHT,
        "foot_size": header_footer.FOOT_SIZE,
        "overhang": OVERHANG,
        "size": style.size,
        "small": style.small,
        "label": style.label,
        "leading": style.leading,
        "heading": block_slices.HEADING,
        "big": table_widths.BIG,
        "panel_padding": block_slices.PANEL_PADDING * style.size,
        "cell_padding": table_widths.padding(style),
        "row_padding": row_padding(style, dense=False),
        "seam": seam(style, dense=False),
    }
    colours = {
        "ink": look.INK,
        "muted": look.MUTED,
        "hairline": look.HAIRLINE,
        "pale": look.PALE,
        "accent": style.accent,
    }
    parts = {
        "masthead": fitted.masthead,
        "running_head": fitted.running_head,
        "footer": header_footer.footer(fitted.sheet, style, fitted.width),
    }
    return template("sheet.html.j2").render(
        title=title,
        blocks=blocks,
        m=measures,
        colours=colours,
        saver=style.saver,
        fonts={weight: ", ".join(families(style.fonts, weight)) for weight in style.fonts.stacks},
        furniture={name: markup.picture(box) for name, box in parts.items()},
    )


def _render(fitted: Fitted, title: str, *, with_room: bool = True) -> Any:
    faces, configuration, fetcher = _font_setup(fitted.style.fonts, _redrawn_letters(fitted))
    html = HTML(string=_html(fitted, title, with_room=with_room), url_fetcher=fetcher)
    return html.render(stylesheets=[faces], font_config=configuration)


def _finish(document: Any, pdf: Any) -> None:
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
    """The PDF and its page count, which is held to the count that our own layout found."""
    fitted, title = fit(sheet, options), f"{sheet.title[:200]} · {sheet.kicker}"
    document, expected = _render(fitted, title), len(fitted.pages)
    if len(document.pages) > expected and fitted.room(_ROOM_MARGIN):
        document = _render(fitted, title, with_room=False)
    for size in list(smaller_sizes(fitted.style.size))[:4]:
        if len(document.pages) > expected:
            document = _render(at_size(fitted.sheet, options, size), title, with_room=False)
    data = document.write_pdf(finisher=_finish)
    _check_fonts(document, fitted.style.fonts)
    return Printed(data, len(document.pages), title)


def _check_fonts(document: Any, fonts: Fonts) -> None:
    """Where it cannot load our fonts, WeasyPrint takes the system's and says nothing."""
    ours = {family for weight in fonts.stacks for family in families(fonts, weight)}
    for font in document.fonts.values():
        if font.family not in ours and any(
            text.isascii() and text.isalnum() for text in font.to_unicode.values()
        ):
            _font_setup.cache_clear()
            raise RuntimeError("it could not load the fonts")
