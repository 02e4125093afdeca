"""Rosters are swapped, and may name any path as their rules. No message may tell what else lies there."""

import re
from pathlib import Path

from kitgen.core.problems import KitgenError, Place, Problems, quoted, refusal
from kitgen.reading.files import decode
from kitgen.reading.source import Source

_EXTENDS = re.compile(r"""^[ {]*["']?extends["']? *: *["']?([\w -]{1,40})["']? *(?:[,}#]|$)""", re.I | re.M)


def is_outside(file: Source, folder: Path) -> bool:
    """Its folder counts too: a path may leave and come back by a link, and its neighbours are outside."""
    return not (file.real_path().is_relative_to(folder) and file.real_folder().is_relative_to(folder))


def name_extended(file: Source) -> str:
    """The word after its `extends`, which is found even in a file that cannot be parsed."""
    try:
        found = _EXTENDS.search(decode(file.read(), Place(""), Problems()))
    except KitgenError:
        return ""
    return found[1].strip() if found else ""


def no_rules_there(typed: str, place: Place) -> KitgenError:
    """The same whether the file is missing or is something else."""
    remedy = "Check its path from this file. If it is yours, 'kitgen check' on it says what is wrong."
    return refusal(place, f"there is no rules file {quoted(typed)}", remedy)
