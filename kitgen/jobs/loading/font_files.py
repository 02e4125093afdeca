"""Finds the font that a user names, by its path or among the installed ones."""

import os
from collections.abc import Iterator
from pathlib import Path

from kitgen.core.problems import Invalid, quoted

_SUFFIXES = (".ttf", ".ttc", ".otf")


def _font_folders() -> list[Path]:
    """Those of every system: the ones that do not exist cost nothing."""
    folders = ["~/.local/share/fonts", "~/.fonts", "~/Library/Fonts"]
    folders += ["/usr/local/share/fonts", "/usr/share/fonts", "/Library/Fonts", "/System/Library/Fonts"]
    windows = (("LOCALAPPDATA", "Microsoft/Windows/Fonts"), ("WINDIR", "Fonts"))
    folders += [f"{os.environ[root]}/{below}" for root, below in windows if root in os.environ]
    return [Path(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111 (Path's raises if homeless)


def _installed() -> Iterator[Path]:
    for folder in _font_folders():
        yield from sorted(path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES)


def find_font(typed: str, path: Path) -> Path:
    """`path` is where `typed` points, if it is a path."""
    if os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
        return path.absolute()
    wanted = typed.casefold()
    for font in _installed():
        if wanted in (font.name.casefold(), font.stem.casefold()):
            return font
    raise Invalid(
        f"there is no font {quoted(typed)}",
        "Give the path of a .ttf or .otf file, or the file name of an installed font, such as arial.ttf.",
    )
