"""Writes a force as a new roster file, whose pictures and house rules are found from where it is."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from kitgen.core.appearance.pictures import HeldPicture
from kitgen.core.numbers import format_number
from kitgen.core.roster import Picture, Roster, Unit
from kitgen.jobs.loading.armies import Army
from kitgen.jobs.loading.rules import edition_named, house_rules_in
from kitgen.jobs.output.claims import remove_if_empty
from kitgen.jobs.output.new_files import create_if_absent, write_new_file
from kitgen.jobs.plain.rosters import roster_values
from kitgen.reading.roster.fields import PER_FIGURE
from kitgen.reading.source import MemorySource, Source

_TEXT_KEYS = ("name", "id", "notes", "rules", "photo", "emblem", "weapon", "weapons", "special_rules")


def force_values(force: Roster, rules: str, path_of: Callable[[Picture], str]) -> dict[str, Any]:
    """Return all of a force as a YAML roster would hold it. `path_of` gives a picture's path there."""
    values = roster_values(force)
    units = [
        _whole_unit(unit, own, path_of) for unit, own in zip(force.units, values.pop("units"), strict=True)
    ]
    emblem = {"emblem": path_of(force.emblem)} if force.emblem else {}
    return {"format": "1", "name": force.name, "rules": rules, **values, **emblem, "units": units}


def _whole_unit(unit: Unit, values: dict[str, Any], path_of: Callable[[Picture], str]) -> dict[str, Any]:
    """Add what a link leaves out of a unit: its ids, its photo, and that its price is for each figure."""
    for line, own in zip(unit.figures, values.get("figures", ()), strict=False):
        own |= {"id": line.id} if line.id else {}
    each = (unit.points or 0) / unit.count
    if unit.per_figure and round(round(each, 2) * unit.count, 2) == unit.points:
        values["points"] = f"{format_number(each)} {PER_FIGURE}"
    more = {"photo": unit.photo and path_of(unit.photo), "id": unit.id}
    return values | {key: value for key, value in more.items() if value}


def write_force(force: Roster, collection: Army, path: Path) -> list[Path]:
    """Write a force, all of it or nothing, and return the copies of files that it needed beside it.

    Raises KitgenError. No file is overwritten.
    """
    beside = _Beside(path)
    values = _with_numbers(force_values(force, beside.rules(collection), beside.picture))
    text = yaml.safe_dump(values, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
    folders = {one for file in (*beside.copies, path) for one in file.parents if not os.path.lexists(one)}
    written: list[Path] = []
    try:
        for file, data in beside.copies.items():
            written += [file] * create_if_absent(file, data)
        write_new_file(path, text)
    except BaseException:
        for file in written:
            file.unlink()
        remove_if_empty(sorted(folders))
        raise
    return list(beside.copies)


class _Beside:
    """Gives the paths to type in a new roster, and gathers copies of what it could not reach."""

    def __init__(self, roster: Path) -> None:
        self._roster, self._folder = roster, Source(roster).real_folder()
        names = (f"{roster.stem}_files{number if number > 1 else ''}" for number in count(1))
        self._own = next(name for name in names if not os.path.lexists(roster.parent / name))
        self.copies: dict[Path, bytes] = {}

    def picture(self, picture: Picture) -> str:
        """A roster may name only pictures in its own folder or below, so others are copied there."""
        file = picture.path
        if isinstance(file, HeldPicture):
            return self._copy(Path(file.name).name, file.data)
        if file.is_relative_to(self._folder):
            return file.relative_to(self._folder).as_posix()
        return self._copy(file.name, Source(file).read(file.stat().st_size))

    def rules(self, army: Army) -> str:
        """House rules stay where they are, so that the force follows changes, unless they are in a zip."""
        if not (file := army.rules_file):
            return army.edition.key
        if isinstance(file, MemorySource):
            chain = [link for link, _ in house_rules_in(file)]
            top = os.path.commonpath([link.real_folder() for link in chain])
            copies = [self._copy(link.real_path().relative_to(top).as_posix(), link.read()) for link in chain]
            return copies[0]
        real = file.real_folder() / file.path.name
        on_one_drive = real.anchor == self._folder.anchor
        typed = Path(os.path.relpath(real, self._folder) if on_one_drive else real).as_posix()
        return f"./{typed}" if edition_named(typed) else typed

    def _copy(self, name: str, data: bytes) -> str:
        for folder in count(1):
            typed = f"{self._own}/{name}" if folder == 1 else f"{self._own}/{folder}/{name}"
            # Most players' disks take TANK.jpg and tank.jpg for one file.
            file = self._roster.parent / typed
            twin = next((one for one in self.copies if str(one).casefold() == str(file).casefold()), file)
            if twin == file and self.copies.setdefault(file, data) == data:
                break
        return typed


def _with_numbers(value: Any, key: str = "") -> Any:
    """Turn whole numbers from text, so that they are written without quotes."""
    if isinstance(value, dict):
        return {name: _with_numbers(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers(item, key) for item in value]
    is_number = key not in _TEXT_KEYS and value.isascii() and value.isdigit()
    return int(value) if is_number else value
