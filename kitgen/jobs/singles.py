"""The PDFs that belong to no army: the handout and the calibration sheet."""

from collections.abc import Mapping
from pathlib import Path

from kitgen.core.problems import Place, Problems
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.render.glyphs import glyph_warnings, rules_texts
from kitgen.printing.options import Printed, PrintOptions


def build_handout(
    output: Path, rules: str | Path, flags: Mapping[str, object], problems: Problems
) -> tuple[Path, Printed]:
    from kitgen.printing.sheets.typeset import sheet_pdf

    inputs: set[Path] = set()
    edition = load_rules(rules, problems, touched=inputs)
    options = load_settings(None, flags, cards=False).options
    problems.add(*glyph_warnings(rules_texts(edition, Place(str(rules))), options))
    printed = sheet_pdf(edition.content().handout(), options)
    return write_files(output, {"handout.pdf": printed.data}, inputs)[0], printed


def build_calibration(output: Path, flags: Mapping[str, object]) -> tuple[Path, PrintOptions]:
    from kitgen.printing.sheets.calibration import calibration_pdf

    options = load_settings(None, flags, cards=False).options
    return write_files(output, {"calibration.pdf": calibration_pdf(options).data})[0], options
