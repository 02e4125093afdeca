"""If one of these fails, a new ReportLab has dropped something that reportlab_internals.py relies on."""

import re
from io import BytesIO
from operator import attrgetter
from pathlib import Path
from types import SimpleNamespace

import pytest
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

import kitgen
from kitgen.printing.options import Theme
from kitgen.printing.text.fonts import load_fonts

RELIED_ON = [
    "canvas._doc",
    "canvas._doc.idToObject",
    "canvas._doc.delayedFonts",
    "canvas._doc.Reference",
    "canvas._doc.addPage",
    "font.splitString",
    "font.getSubsetInternalName",
    "font.addObjects",
    "font.face.subfontNameX",
    "font.face.charToGlyph",
    "font.face.getCharWidth",
    "font.face.makeSubset",
    "stream.content",
    "stream.dictionary",
]


@pytest.mark.parametrize("path", RELIED_ON)
def test_reportlab_still_has(path):
    font = load_fonts(Theme()).stacks["regular"][0]
    things = SimpleNamespace(canvas=Canvas(BytesIO()), font=font, stream=PDFStream(PDFDictionary({}), b""))
    try:
        attrgetter(path)(things)
    except AttributeError:
        pytest.fail(
            f"ReportLab no longer has {path}. Mend reportlab_internals.py, or cap ReportLab's version."
        )


def test_no_other_module_uses_them():
    names = {path.rpartition(".")[2] for path in RELIED_ON if not path.startswith("stream")}
    private = re.compile(rf"\.(?:{'|'.join(names)})\b|pdfdoc")
    modules = Path(kitgen.__file__).parent.rglob("*.py")
    users = [module.name for module in modules if private.search(module.read_text(encoding="utf-8"))]
    assert users == ["reportlab_internals.py"]
