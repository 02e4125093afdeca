"""Writes a set of files so that all of them appear, each whole, or the old ones stay."""

import errno
import os
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from kitgen.core.problems import KitgenError, Place, option, quoted, refusal

_ELSEWHERE = f"Choose another folder with {option('output')}."


def write_files(
    folder: Path, files: Mapping[str, bytes], inputs: Iterable[Path] = (), *, stale: Iterable[Path] = ()
) -> list[Path]:
    """Names may hold subfolders. `stale` files go in the same step; `inputs` are never touched."""
    protected = set(map(_identity, inputs)) - {None}
    targets = {_target(folder, name, protected): data for name, data in files.items()}
    outgoing = [path for path in stale if _identity(path) not in protected]
    # Not mkdtemp: on Windows the files would keep that folder's private permissions.
    stage = folder / f".kitgen-{os.urandom(6).hex()}"
    made: list[Path] = []
    path = folder
    try:
        _make_folder(stage, made)
        arrivals = []
        for number, (path, data) in enumerate(targets.items()):
            _make_folder(path.parent, made)
            arrivals.append((stage / f"new-{number}", path))
            arrivals[-1][0].write_bytes(data)
        with _uninterrupted():
            _swap(arrivals, outgoing, stage)
    except OSError as error:
        raise _explained(error, path) from None
    finally:
        with _uninterrupted():
            _clear(stage, made, len(targets))
    return list(targets)


def _identity(path: Path) -> tuple[int, int] | str | None:
    """The same for every name of a file, whatever its letter case or the links on the way."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path).casefold()


def _target(folder: Path, name: str, protected: set[tuple[int, int] | str | None]) -> Path:
    path = folder / name
    if Path(name).anchor or ".." in Path(name).parts:
        raise refusal(Place(str(folder)), f"{quoted(name)} lies outside this folder", "Rename it.")
    if _identity(path) in protected:
        raise refusal(Place(str(path)), "this file is an input, so it is not overwritten", _ELSEWHERE)
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        raise refusal(Place(str(path)), "a folder stands where this file belongs", "Move or rename it.")
    return path


def _make_folder(folder: Path, made: list[Path]) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
        made.append(missing)
        missing.mkdir(exist_ok=True)


def _swap(arrivals: list[tuple[Path, Path]], outgoing: list[Path], stage: Path) -> None:
    """Every old file steps aside first, so that a locked one is met before any new one is in place."""
    moved: list[tuple[Path, Path]] = []
    path = stage
    try:
        for number, path in enumerate([*(target for _, target in arrivals), *outgoing]):
            if os.path.lexists(path):
                moved.append((path, path.replace(stage / f"old-{number}")))
        for staged, path in arrivals:
            moved.append((staged, staged.replace(path)))
    except BaseException as error:
        for origin, now in reversed(moved):
            with suppress(OSError):
                now.replace(origin)
        if isinstance(error, OSError):
            raise _explained(error, path) from None
        raise
    for origin, now in moved:
        if origin.parent != stage:
            with suppress(OSError):
                now.unlink()


def _clear(stage: Path, made: list[Path], count: int) -> None:
    """An old file that could not be put back stays in the stage, and is not lost."""
    for number in range(count):
        with suppress(OSError):
            (stage / f"new-{number}").unlink()
    for folder in reversed(made):
        with suppress(OSError):
            folder.rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C and a request to end back until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])


def _explained(error: OSError, path: Path) -> KitgenError:
    place = Place(str(path))
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return refusal(
            place, "the disk is full, so nothing here was changed", "Free some space and try again."
        )
    if isinstance(error, FileExistsError | NotADirectoryError):
        return refusal(place, "a file stands where a folder is needed", f"Move or rename it. {_ELSEWHERE}")
    if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
        cause = "this file is open in another program, or is protected, so nothing here was changed"
        return refusal(place, cause, "Close it in your PDF viewer and try again.")
    return refusal(place, f"this cannot be written ({error.strerror})", _ELSEWHERE)
