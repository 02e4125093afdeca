"""Whether WeasyPrint can work on this machine, and what happens when it cannot."""

import contextlib
import ctypes.util
import importlib
import io
from functools import cache
from typing import Literal

from kitgen.core.document.blocks import Sheet
from kitgen.core.problems import KitgenError, Place, option, refusal
from kitgen.printing.html.quick_import import font_tools_deferred, linux_names_only
from kitgen.printing.options import Printed, PrintOptions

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
        with (
            contextlib.redirect_stdout(io.StringIO()),
            contextlib.redirect_stderr(io.StringIO()),
            font_tools_deferred(),
            linux_names_only(),
        ):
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


def by_weasyprint(sheet: Sheet, options: PrintOptions) -> Printed | None:
    """None if the sheet is ReportLab's, or if WeasyPrint cannot work and the user would take another."""
    if not sheet.flowing or chosen_typesetter(options) != "weasyprint":
        return None
    if not (fault := _weasyprint_fault()):
        try:
            from kitgen.printing.html.weasy import weasy_pdf

            return weasy_pdf(sheet, options)
        except KitgenError:
            raise
        except Exception as error:  # It rests on the system's libraries, which fail in ways of their own.
            fault = _reason(error)
    if options.typesetter == "weasyprint":
        remedy = "Choose auto or reportlab, and ReportLab sets the handout."
        raise refusal(Place(option("typesetter")), f"WeasyPrint cannot work here: {fault}", remedy)
    return None


def chosen_typesetter(options: PrintOptions) -> Literal["weasyprint", "reportlab"]:
    if options.typesetter != "auto":
        return options.typesetter
    return "weasyprint" if _has_pango() else "reportlab"
