"""If one of these fails, a new ReportLab has dropped something that reportlab_internals.py relies on."""

import re
from pathlib import Path

import pytest

import kitgen
from kitgen.printing.options import Theme
from kitgen.printing.text.fonts import load_fonts

RELIED_ON = [
    "name", "flags", "bbox", "ascent", "descent", "capHeight", "italicAngle", "stemV", "defaultWidth",
    "charToGlyph", "getCharWidth", "makeSubset",
]  # fmt: skip


@pytest.mark.parametrize("name", RELIED_ON)
def test_a_fonts_face_still_has(name):
    face = load_fonts(Theme()).stacks["regular"][0].face
    assert hasattr(face, name), (
        f"ReportLab no longer has {name}. Mend reportlab_internals.py, or cap its version."
    )


def test_no_other_module_uses_them():
    private = re.compile(r"font\.face\b|TTFontF")
    modules = Path(kitgen.__file__).parent.rglob("*.py")
    users = [module.name for module in modules if private.search(module.read_text(encoding="utf-8"))]
    assert users == ["reportlab_internals.py"]
