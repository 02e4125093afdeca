import ctypes.util

import pytest

NO_PANGO = pytest.mark.skipif(not ctypes.util.find_library("pango-1.0"), reason="WeasyPrint needs Pango")
TYPESETTERS = ["reportlab", pytest.param("weasyprint", marks=NO_PANGO)]
