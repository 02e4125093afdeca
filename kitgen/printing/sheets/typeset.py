"""A sheet as a PDF, by whichever typesetter suits it and the machine."""

import contextlib
import ctypes.util
import importlib
import io
from functools import cache
from typing import Literal

from kitgen.core.document.blocks import Sheet
from kitgen.core.problems import Place, option, refusal
from kitgen.printing.boxes import Box, Mark, Page, Placed
from kitgen.printing.layout.flow import stack
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.pdf.writer import write_pdf
from kitgen.printing.sheets import header_footer
from kitgen.printing.sheets.fitting import ROOM_GAP, Fitted, fit
from kitgen.printing.sheets.header_footer import FOOT_HEIGHT, FOOT_SIZE, MARGIN
from kitgen.printing.style import MUTED
from kitgen.printing.text.lines import words

_LONGEST_FOR_WEASYPRINT = 10
"""Pages. It takes about a second for each page of tables."""


@cache
def _has_pango() -> bool:
    return any(ctypes.util.find_library(name) for name in ("pango-1.0", "libpango-1.0-0"))


@cache
def _weasyprint_loads() -> bool:
    try:
        # Without Pango it prints installation advice before it raises.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            importlib.import_module("weasyprint")
    except (OSError, ImportError):
        return False
    return True


def chosen_typesetter(options: PrintOptions) -> Literal["weasyprint", "reportlab"]:
    if options.typesetter != "auto":
        return options.typesetter
    return "weasyprint" if _has_pango() else "reportlab"


def sheet_pdf(sheet: Sheet, options: PrintOptions) -> Printed:
    fitted = fit(sheet, options)
    title = f"{sheet.title[:200]} · {sheet.kicker}"
    demanded = options.typesetter == "weasyprint"
    suits = sheet.flowing and (
        demanded or not (sheet.mostly_tables or len(fitted.pages) > _LONGEST_FOR_WEASYPRINT)
    )
    if suits and chosen_typesetter(options) == "weasyprint":
        if _weasyprint_loads():
            from kitgen.printing.html.weasy import weasy_pdf

            return Printed(*weasy_pdf(fitted, title, options), title, sheet.one_sided)
        if demanded:
            cause = "WeasyPrint cannot start, most likely because the Pango library is not installed"
            raise refusal(
                Place(option("typesetter")), cause, "Leave the option out, and ReportLab sets every sheet."
            )
    pages = [_page(fitted, number) for number in range(len(fitted.pages))]
    return Printed(write_pdf(pages, title, fitted.style), len(pages), title, sheet.one_sided)


def _page(fitted: Fitted, number: int) -> Page:
    style, slices, count = fitted.style, fitted.pages[number], len(fitted.pages)
    body, bottom = stack(slices, fitted.width), fitted.paper[1] - MARGIN
    marks: list[Mark] = [
        Placed(MARGIN, MARGIN, fitted.running_head if number else fitted.masthead),
        Placed(MARGIN, fitted.top(number), body),
    ]
    if number == count - 1 and (room := fitted.room()):
        marks.append(Placed(MARGIN, fitted.top(number) + body.height + ROOM_GAP, room))
    folio = f"{number + 1} / {count}"
    marks += [
        Placed(MARGIN, bottom - FOOT_HEIGHT, header_footer.footer(fitted.sheet, style, fitted.width)),
        words(
            MARGIN + fitted.width,
            bottom - 2.5,
            folio,
            style,
            size=FOOT_SIZE,
            weight="bold",
            colour=MUTED,
            align="right",
        ),
    ]
    bookmarks = tuple(part.bookmark for part in slices if part.bookmark) if count > 1 else ()
    return Page(Box(*fitted.paper, marks), bookmarks=bookmarks)
