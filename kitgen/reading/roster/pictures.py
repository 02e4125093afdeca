"""Finds the pictures that a roster names. Rosters are swapped, so none may reach outside its folder."""

import os
from pathlib import Path

from kitgen.core.appearance.pictures import open_picture
from kitgen.core.problems import Invalid, quoted
from kitgen.reading.files import beside


class PictureFinder:
    def __init__(self, roster: Path, touched: set[Path]) -> None:
        """Every path tried is added to `touched`, so that a watcher sees a missing picture arrive."""
        self._roster, self._touched = roster, touched
        self._found: dict[str, Path] = {}

    def find(self, typed: str) -> Path:
        if typed not in self._found:
            self._found[typed] = self._checked(typed)
        return self._found[typed]

    def _checked(self, typed: str) -> Path:
        path = Path(os.path.realpath(beside(self._roster, typed)))
        if not path.is_relative_to(os.path.realpath(self._roster.parent)):
            remedy = "Copy the picture into the roster's folder, or a folder below it."
            raise Invalid(f"{quoted(typed)} lies outside the roster's folder", remedy)
        self._touched.add(path)
        if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
            raise Invalid(f"there is no picture {quoted(typed)}", "Give its path from the roster's folder.")
        open_picture(path, least=(64, 64)).close()
        return path
