"""Turns the Python in sources.zip into bytecode, in compiled.zip.

It runs under Pyodide, since bytecode belongs to one version of Python. It saves each visit several seconds.
"""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that is never compared with its source."""


def compile_all() -> None:
    with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
        for name in sources.namelist():
            path = name.partition("/")[2]
            # Nothing on the site reads a docstring, and no assertion does any work.
            code = compile(sources.read(name), path, "exec", optimize=2)
            compiled.writestr(f"{name}c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code))


if __name__ == "__main__":
    compile_all()
