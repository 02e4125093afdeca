"""The licences of Pyodide and of what is built into it. Its npm package carries none of their texts.

After changing the Pyodide pin, look for the libraries built into it (`sys.builtin_module_names`, and
`LOCALMODLIBS` in `sysconfig`), and bring this list up to date.
"""

from pathlib import Path

from kitgen.web.licences import Licence

CHECKED_PYODIDE = "314.0.8"
"""The version whose WebAssembly was searched for these libraries. Search again when the pin changes."""

_PYODIDE_SOURCE = (
    f"Pyodide's source is at https://github.com/pyodide/pyodide/tree/{CHECKED_PYODIDE}, with the changes "
    "that it makes to Python. That of hiwire is at https://github.com/pyodide/hiwire. Here, Pyodide's Python "
    "files are compiled to bytecode, and parts of Python's standard library are left out."
)
_KEPT_TEXTS = {
    "Python 3.14.2": "python/python",
    "Python: Mersenne Twister, sockets, cookies, uuencode, SipHash, dtoa, cfuhash, libmpdec": (
        "python/incorporated"
    ),
    "Python: Expat": "python/expat",
    "Python: HACL*": "python/hacl",
    "Python: mimalloc": "python/mimalloc",
    "Python: parts of asyncio, from uvloop": "python/uvloop",
    "Python: qsbr.c, from FreeBSD": "python/qsbr",
    "Python: Zstandard bindings, from pyzstd": "python/pyzstd",
    "Python: Unicode Character Database": "python/unicode",
    "Emscripten 5.0.3": "pyodide/emscripten",
    "musl": "pyodide/musl",
    "LLVM's libc++, libc++abi, libunwind and compiler-rt": "pyodide/llvm",
    "MiniLZ4": "pyodide/mini-lz4",
    "libffi": "pyodide/libffi",
    "zlib": "pyodide/zlib",
    "bzip2": "pyodide/bzip2",
    "Zstandard": "pyodide/zstd",
    "StackFrame and error-stack-parser": "pyodide/stackframe",
}
_PUBLIC_DOMAIN = Licence(
    "SQLite, XZ Utils' liblzma and dlmalloc", "Their authors have put these in the public domain."
)


def kept_text(name: str) -> str:
    """Return a licence that is kept in this folder."""
    return (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8").rstrip()


def pyodide_licences() -> list[Licence]:
    """Return Pyodide's licence with where its source is, and those of the libraries in it."""
    terms = f"{_PYODIDE_SOURCE}\n\n{kept_text('pyodide/mpl-2.0')}"
    built_in = (Licence(title, kept_text(name)) for title, name in _KEPT_TEXTS.items())
    return [Licence(f"Pyodide {CHECKED_PYODIDE}, with hiwire", terms), *built_in, _PUBLIC_DOMAIN]
