"""The PDFs that belong to no army: the handout and the calibration sheet."""

from collections.abc import Mapping
from pathlib import Path

from kitgen.core.problems import Place, Problems
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.render.glyphs import glyph_warnings, rules_texts
from kitgen.jobs.render.parts import Request, render_part
from kitgen.printing.options import Printed, PrintOptions


def build_handout(
    output: Path, rules: str | Path, flags: Mapping[str, object], problems: Problems
) -> tuple[Path, Printed]:

    inputs: set[Path] = set()
    edition = load_rules(rules, problems, touched=inputs)
    options = load_settings(None, flags, cards=False).options
    problems.add(*glyph_warnings(rules_texts(edition, Place(str(rules))), options))
    (printed,) = render_part("handout", Request(edition, options))
    return write_files(output, {"handout.pdf": printed.data}, inputs)[0], printed


def build_calibration(output: Path, flags: Mapping[str, object], example: str) -> tuple[Path, PrintOptions]:
    """`example` shows how this front end takes an offset of 1.5 mm right and 2 mm up."""
    from kitgen.printing.sheets.calibration import calibration_pdf

    options = load_settings(None, flags, cards=False).options
    return write_files(output, {"calibration.pdf": calibration_pdf(options, example).data})[0], options
