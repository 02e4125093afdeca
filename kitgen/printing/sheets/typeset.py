"""A sheet as a PDF, by whichever typesetter suits it and the machine."""

import contextlib
import ctypes.util
import importlib
import io
from functools import cache
from typing import Literal

from kitgen.core.document.blocks import Sheet
from kitgen.core.problems import KitgenError, Place, option, refusal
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
_OLDEST_PANGO = 14400


@cache
def _has_pango() -> bool:
    try:
        return any(ctypes.util.find_library(name) for name in ("pango-1.0", "libpango-1.0-0"))
    except OSError:  # The search may need a temporary file.
        return False


@cache
def _weasyprint_fault() -> str:
    """Why WeasyPrint cannot start. Empty if it can."""
    try:
        # Without Pango it prints installation advice before it raises.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            importlib.import_module("weasyprint")
        version = importlib.import_module("weasyprint.text.ffi").pango.pango_version()
    except OSError:
        return "the Pango library is most likely not installed"
    except Exception as error:  # A broken installation raises anything.
        return _reason(error)
    return "the Pango library is older than 1.44" if version < _OLDEST_PANGO else ""


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"the temporary folder is most likely full or cannot be written ({error.strerror or error})"
    return " ".join(str(error).split())[:200] or type(error).__name__


def _by_weasyprint(fitted: Fitted, title: str, options: PrintOptions) -> tuple[bytes, int] | None:
    """None if it cannot work, unless the user would have no other."""
    if not (fault := _weasyprint_fault()):
        try:
            from kitgen.printing.html.weasy import weasy_pdf

            return weasy_pdf(fitted, title, options)
        except KitgenError:
            raise
        except Exception as error:  # It rests on the system's libraries, which fail in ways of their own.
            fault = _reason(error)
    if options.typesetter == "weasyprint":
        remedy = "Choose auto or reportlab, and ReportLab sets the sheets."
        raise refusal(Place(option("typesetter")), f"WeasyPrint cannot work here: {fault}", remedy)
    return None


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
    if (
        suits
        and chosen_typesetter(options) == "weasyprint"
        and (made := _by_weasyprint(fitted, title, options))
    ):
        return Printed(*made, title, sheet.one_sided)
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
