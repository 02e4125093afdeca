"""Packs Python, kitgen and its libraries into the few compressed files that the Web Worker loads."""

import gzip
import json
import tarfile
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath

from kitgen.core.resources import shipped_folder
from kitgen.printing.text.fonts import SHIPPED_FONTS
from kitgen.web.engine.calls import Engine
from kitgen.web.engine.home import SAMPLE_LIST, list_samples
from kitgen.web.engine.pictures import font_paths
from kitgen.web.engine.workspace import MemoryWorkspace
from kitgen.web.site import pins
from kitgen.web.site.fetching import Files, run_in_pyodide, unzipped

_NOT_FOR_THE_BROWSER = ("cli/", "data/", "web/pages/", "web/server/", "web/site/licences/")
_STANDARD = "standard"
_NEEDED_SUFFIXES = (".py", ".bin")
"""Code, and chardet's models."""


def files_below(folder: Path) -> Files:
    """Read a folder's files, all but hidden ones and bytecode."""
    paths = {
        path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()
    }
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }


def make_packs(pyodide: Files, wheels: Mapping[pins.Library, Files], scratch: Path) -> Files:
    """Return each pack by its name in the manifest, compressed, since not every host would do that."""
    for name, data in pyodide.items():
        (scratch / name).write_bytes(data)
    standard = unzipped(scratch / "python_stdlib.zip")
    groups: dict[str, Files] = {
        _STANDARD: {name: data for name, data in standard.items() if _is_used_standard(name)},
        "kitgen": own_files(),
        "libraries": {},
    }
    for library, files in wheels.items():
        groups.setdefault(library.module if library.later else "libraries", {}).update(
            needed_files(library, files)
        )
    groups = _compiled(groups, scratch)
    before_python = {
        "wasm": pyodide["pyodide.asm.wasm"],
        _STANDARD: _zip(groups.pop(_STANDARD)),
        "welcome": _tar(_welcome_pack(groups["libraries"])),
    }
    # Every pack is gzipped, since that checksum is how the browser knows a broken download.
    packs = before_python | _for_python_to_unpack(groups, scratch)
    return {name: gzip.compress(data, mtime=0) for name, data in packs.items()}


def _for_python_to_unpack(groups: Mapping[str, Files], scratch: Path) -> Files:
    for name, files in groups.items():
        (scratch / f"{name}.tar").write_bytes(_tar(files))
    run_in_pyodide(Path(__file__).with_name("zstandard.py"), scratch)
    return {name: (scratch / f"{name}.zst").read_bytes() for name in groups}


def _welcome_pack(libraries: Files) -> Files:
    """Return what the first screen shows while Python loads. The fonts move here from the libraries."""
    paths = {PurePosixPath(name).name: name for name in libraries}
    fonts = {family: paths[path.name] for family, path in font_paths().items()}
    early = {"answer": Engine(MemoryWorkspace()).call("welcome"), "fonts": fonts}
    return {"welcome.json": json.dumps(early).encode()} | {
        name: libraries.pop(name) for name in fonts.values()
    }


def lock_file(pyodide: Files) -> object:
    """Return Pyodide's lock file without its packages, so that it has nothing to ask of another host."""
    return {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}


def own_files() -> Files:
    """Return the part of kitgen that runs in a browser, with the samples."""
    own = files_below(Path(__file__).resolve().parents[2])
    files = {
        f"kitgen/{name}": data for name, data in own.items() if not name.startswith(_NOT_FOR_THE_BROWSER)
    }
    samples = {
        name: data for name, data in files_below(shipped_folder("rosters")).items() if name.endswith(".yaml")
    }
    samples[SAMPLE_LIST] = json.dumps(list_samples()).encode()
    return files | {f"kitgen/data/rosters/{name}": data for name, data in samples.items()}


def needed_files(library: pins.Library, files: Files) -> Files:
    """Return the files of a library's wheel that the site needs."""
    fonts = {font.name for font in SHIPPED_FONTS}

    def is_used(path: PurePosixPath) -> bool:
        if path.parts[0] != library.module or path.parts[1] in library.unused:
            return False
        return path.suffix in _NEEDED_SUFFIXES or path.name in fonts or path.name.endswith("-emscripten.so")

    return {name: data for name, data in files.items() if is_used(PurePosixPath(name))}


def _is_used_standard(name: str) -> bool:
    return name.partition("/")[0].removesuffix(".py") not in pins.UNUSED_STANDARD


def _compiled(groups: Mapping[str, Files], scratch: Path) -> dict[str, Files]:
    everything = {f"{group}/{name}": data for group, files in groups.items() for name, data in files.items()}
    sources = {name: everything.pop(name) for name in list(everything) if name.endswith(".py")}
    (scratch / "sources.zip").write_bytes(_zip(sources))
    run_in_pyodide(Path(__file__).with_name("bytecode.py"), scratch)
    compiled: dict[str, Files] = {group: {} for group in groups}
    for path, data in sorted((everything | unzipped(scratch / "compiled.zip")).items()):
        group, _, name = path.partition("/")
        compiled[group][name] = data
    return compiled


def _zip(files: Files) -> bytes:
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def _tar(files: Files) -> bytes:
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT, encoding="utf-8") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, BytesIO(data))
    return buffer.getvalue()
