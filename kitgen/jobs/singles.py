"""Writes the files that belong to no army: the handout and the calibration sheet."""

from collections.abc import Mapping
from pathlib import Path

from kitgen.core.problems import Place, Problems
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.render.glyphs import glyph_warnings, rules_texts
from kitgen.jobs.render.parts import PARTS, Request, render_part
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.sheets.calibration import calibration_pdf


def build_handout(
    output: Path, rules: str | Path, flags: Mapping[str, object], problems: Problems
) -> tuple[Path, Printed]:
    """Write handout.pdf in `output`, and return its path and the PDF."""
    inputs: set[Path] = set()
    (printed,) = render_part("handout", _handout_request(rules, flags, problems, inputs))
    return write_files(output, {"handout.pdf": printed.data}, inputs)[0], printed


def build_web_handout(
    output: Path, rules: str | Path, flags: Mapping[str, object], problems: Problems
) -> Path:
    """Write handout.html in `output`, and return its path."""
    # Spares Jinja2 where no HTML is made.
    from kitgen.printing.html.page import web_page  # noqa: PLC0415

    inputs: set[Path] = set()
    request = _handout_request(rules, flags, problems, inputs)
    (sheet,) = PARTS["handout"].sheets(request)
    page = web_page(sheet, request.options)
    return write_files(output, {"handout.html": page.encode()}, inputs)[0]


def _handout_request(
    rules: str | Path, flags: Mapping[str, object], problems: Problems, inputs: set[Path]
) -> Request:
    """Load the rules and settings for a handout, adding each rules file that is read to `inputs`."""
    edition = load_rules(rules, problems, touched=inputs)
    options = load_settings(None, flags, cards=False).options
    problems.add(*glyph_warnings(rules_texts(edition, Place(str(rules))), options))
    return Request(edition, options)


def build_calibration(output: Path, flags: Mapping[str, object], example: str) -> tuple[Path, PrintOptions]:
    """Write calibration.pdf in `output`, and return its path and the options that it was made with.

    `example` shows how the caller's user would give an offset of 1.5 mm right and 2 mm up.
    """
    options = load_settings(None, flags, cards=False).options
    return write_files(output, {"calibration.pdf": calibration_pdf(options, example).data})[0], options
