"""Compresses each .tar in the current folder into a .zst.

It runs under Pyodide, since older Pythons have no Zstandard. That leaves bytecode a fifth smaller than gzip.
"""

from pathlib import Path

from compression import zstd

_LEVEL = 16

if __name__ == "__main__":
    for archive in Path().glob("*.tar"):
        archive.with_suffix(".zst").write_bytes(zstd.compress(archive.read_bytes(), _LEVEL))
