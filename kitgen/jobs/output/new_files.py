"""Writes files that the user goes on to edit, and so never overwrites one."""

import os
from itertools import chain, count
from pathlib import Path

from kitgen.core.problems import KitgenError, Place, option, refusal

_YAML_SUFFIXES = (".yaml", ".yml")


def unused_name(path: Path) -> Path:
    """Return `path`, or if that name is taken the first like it that is free, such as raid-2.yaml."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(one for one in chain([path], others) if not os.path.lexists(one))


def new_yaml_path(typed: Path | None, stem: str) -> Path:
    """Return where a new YAML file is to go: as typed, or else under an unused name in that folder or this.

    Raises KitgenError if the typed name is taken, or is not one for YAML.
    """
    if typed is None or os.path.isdir(typed):  # noqa: PTH112 - it never raises
        return unused_name((typed or Path()) / f"{stem}.yaml")
    if os.path.lexists(typed):
        raise _already_there(typed)
    if typed.suffix.lower() not in _YAML_SUFFIXES:
        remedy = f"Give a name such as {unused_name(typed.with_suffix('.yaml'))}."
        raise refusal(Place(option("output")), "the file will be YAML, so its name must end in .yaml", remedy)
    return typed


def write_new_file(path: Path, text: str) -> None:
    """Write a text file. Raises KitgenError if it cannot be written, or something has its name."""
    if not create_if_absent(path, text.encode()):
        raise _already_there(path)


def _already_there(path: Path) -> KitgenError:
    remedy = f"Give another name, such as {option('output')} {unused_name(path)}."
    return refusal(Place(str(path)), "this file is already there, and is left as it is", remedy)


def create_if_absent(path: Path, data: bytes) -> bool:
    """Write a file unless something has its name, and return whether it was written. Raises KitgenError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = path.open("xb")
        except FileExistsError:
            return False
        try:
            with file:
                file.write(data)
        except BaseException:
            # Half a file would never be mended, since nothing is overwritten.
            path.unlink()
            raise
    except OSError as error:
        remedy = "Name a folder that you may write to, on a disk with room."
        raise refusal(Place(str(path)), f"the file cannot be written ({error.strerror})", remedy) from None
    return True
