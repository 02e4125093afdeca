"""The versions of Pyodide and of each library on the site, which has only those that the editor imports."""

from typing import NamedTuple

PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
"""Pyodide's own comes first. From a Linux wheel we take only the Python, which works without the rest."""


class Library(NamedTuple):
    """A package from PyPI, and the module that it holds."""

    name: str
    version: str
    module: str
    later: bool = False
    """Whether it is loaded only when first imported."""
    unused: tuple[str, ...] = ()
    """Its folders to leave out."""


LIBRARIES = (
    Library("chardet", "7.8.0", "chardet"),
    Library("font-source-sans-pro", "0.0.1", "font_source_sans_pro"),
    Library("fontpkg-fira-sans-condensed", "4.203", "fontpkg_fira_sans_condensed"),
    Library("icepool", "2.1.3", "icepool"),
    Library("markupsafe", "3.0.4", "markupsafe"),
    Library("pypdf", "7.4.2", "pypdf"),
    Library("pyyaml", "6.0.5", "yaml"),
    Library("reportlab", "5.2.0", "reportlab", unused=("fonts", "graphics", "platypus")),
    Library("python-calamine", "0.11.0", "python_calamine", later=True),
    Library("segno", "1.6.6", "segno", later=True),
    Library("xlrd", "2.0.2", "xlrd", later=True),
)

UNUSED_STANDARD = (
    "_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "cProfile", "cmd", "compileall", "configparser",
    "doctest", "filecmp", "fileinput", "ftplib", "imaplib", "mailbox", "modulefinder", "multiprocessing",
    "optparse", "pdb", "pickletools", "plistlib", "poplib", "profile", "pstats", "pyclbr", "pydoc", "smtplib",
    "socketserver", "sqlite3", "symtable", "tabnanny", "timeit", "trace", "unittest", "wave", "wsgiref",
    "xmlrpc", "zipapp",
)  # fmt: skip
"""The larger parts of Python's own library that nothing on the site imports."""
