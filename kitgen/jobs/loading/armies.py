"""Loads armies: each roster in the named files, checked against the rules that it follows."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.core.edition import Edition
from kitgen.core.problems import KitgenError, Place, Problem, Problems, quoted, refusal
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.core.schema.fields import Values
from kitgen.core.schema.values import Entries
from kitgen.core.words import series, squash
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.roster_files import Wanted, files_of
from kitgen.jobs.loading.rules import DEFAULT, load_rules
from kitgen.jobs.output.folders import folder_key, folder_name
from kitgen.reading.documents import FileKind, kind_of, read_documents
from kitgen.reading.roster.pictures import PictureFinder
from kitgen.reading.roster.reader import ROSTER, RosterReader, check_unit_count, roster_name, stats_used
from kitgen.reading.tables.headings import Headings

_STAT_NAMES = {key: names for source in EDITIONS.values() for key, names in source.stat_names.items()}
_HEADINGS = Headings(_STAT_NAMES)


@dataclass(frozen=True)
class Army:
    roster: Roster
    edition: Edition
    source: Path
    folder: str
    """The name of its kit's folder."""


@dataclass
class Loaded:
    armies: list[Army] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    """The files and rosters that gave no army."""
    touched: set[Path] = field(default_factory=set)
    """Every file read or looked for: rosters, rules and pictures."""
    others: dict[Path, FileKind] = field(default_factory=dict)
    """The named files that are not rosters, where those are allowed."""
    absent: set[str] = field(default_factory=set)
    """Those of `failed` that name no file, so that there is nothing to mend."""

    def raise_errors(self) -> None:
        if any(problem.severity == "error" for problem in self.problems):
            raise KitgenError(self.problems)


@dataclass(frozen=True)
class _Found:
    """A roster, good or bad. A bad one still claims its folder, where its last good kit may lie."""

    label: str
    place: Place
    folder: str
    army: Army | None


def load_armies(
    paths: Sequence[str | Path], rules: str | Path | None = None, *, allow_others: bool = False
) -> Loaded:
    """Bad input is reported in the result, never raised. `rules` overrides each roster's own."""
    loader = _Loader(rules, allow_others)
    with _collector_paused():
        for path in paths:
            loader.add(path)
    found = list(loader.found.values())
    sharing = _sharing_a_folder(found, loader.problems)
    return Loaded(
        [one.army for one in found if one.army and folder_key(one.folder) not in sharing],
        list(loader.problems),
        [*loader.failed, *(one.label for one in found if not one.army or folder_key(one.folder) in sharing)],
        loader.touched,
        loader.others,
        {label for label in loader.failed if not os.path.isfile(label)},  # noqa: PTH113
    )


def load_army(path: str | Path, rules: str | Path | None = None, problems: Problems | None = None) -> Army:
    """The one roster at `path`. Its notes and warnings are added to `problems`."""
    loader = _Loader(rules)
    loader.add(path)
    if len(loader.found) > 1:
        labels = [one.label for one in loader.found.values()]
        cause = f"this holds {len(labels)} rosters, and one is needed"
        raise refusal(Place(str(path)), cause, f"Pick one: {series(map(_in_quotes, labels[:10]), 'or')}.")
    armies = [one.army for one in loader.found.values() if one.army]
    if not armies or loader.failed:
        raise KitgenError(loader.problems)
    if problems is not None:
        problems.add(*loader.problems)
    return armies[0]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many objects and no cycles; searching them again and again takes a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _in_quotes(label: str) -> str:
    return f'"{label}"'


def _sharing_a_folder(found: list[_Found], problems: Problems) -> set[str]:
    first: dict[str, _Found] = {}
    shared = set()
    for one in found:
        key = folder_key(one.folder)
        if (other := first.setdefault(key, one)) is not one:
            shared.add(key)
            cause = f"this roster and the one at {other.place} would share the folder {quoted(one.folder)}"
            problems.error(one.place, cause, "Rename one of the files, or one of the rosters in a file.")
    return shared


class _Loader:
    def __init__(self, rules: str | Path | None, allow_others: bool = False) -> None:
        self.problems = Problems()
        self.found: dict[tuple[Path, int], _Found] = {}
        self.failed: list[str] = []
        self.touched: set[Path] = set()
        self.others: dict[Path, FileKind] = {}
        self._override, self._allow_others = rules, allow_others
        self._readers: dict[int, RosterReader] = {}
        self._editions: dict[tuple[str | Path, Path | None], Edition | None] = {}

    def add(self, typed: str | Path) -> None:
        try:
            files = files_of(typed)
        except KitgenError as error:
            self._fail(typed, *error.problems)
            return
        # A list, so that every file is read.
        if not any([self._add_file(wanted) for wanted in files]):  # noqa: C419
            remedy = "'kitgen init' writes one to start from. Subfolders are not searched."
            self._fail(typed, Problem(Place(str(typed)), "the folder holds no rosters", remedy))

    def _fail(self, typed: str | Path, *problems: Problem) -> None:
        self.problems.add(*problems)
        self.failed.append(str(typed))

    def _add_file(self, wanted: Wanted) -> bool:
        """False if the file is passed over."""
        path, problems = wanted.path, Problems()
        self.touched.add(path)
        try:
            documents = read_documents(path, _HEADINGS, problems)
            rosters = [top for top in documents if kind_of(top) == "roster"]
            if documents and not rosters:
                if wanted.in_folder:
                    return False
                if self._allow_others:
                    self.others[path] = kind_of(documents[0])
                    return True
                cause = f"this is a {kind_of(documents[0])} file, not a roster"
                raise refusal(documents[0].place, cause, "Name a file that has 'units:'.")
            check_unit_count(rosters)
            picked = _picked(rosters, wanted)
        except KitgenError as error:
            self._fail(path, *problems, *error.problems)
            return True
        # What is wrong with the rosters that were not asked for is not this run's business.
        left_out = {problem for at, top in enumerate(rosters) if at not in picked for problem in top.faults}
        left_out -= {problem for at in picked for problem in rosters[at].faults}
        claimed = {problem for top in rosters for problem in top.faults}
        self.problems.add(*(problem for problem in problems if problem not in left_out))
        if any(problem.severity == "error" and problem not in claimed for problem in problems):
            self.failed.append(str(path))
        pictures, self._readers = PictureFinder(path, self.touched), {}
        file = Path(os.path.realpath(path.parent), path.name)
        for at in picked:
            if (file, at) not in self.found:
                self.found[file, at] = self._roster(rosters[at], path, pictures, several=len(rosters) > 1)
        return True

    def _roster(self, document: Entries, path: Path, pictures: PictureFinder, *, several: bool) -> _Found:
        errors, name = self.problems.errors, roster_name(document, path)
        folder = folder_name(path.stem, name if several else None)
        top, army = ROSTER.read(document, self.problems), None
        if edition := self._edition(top, path):
            if id(edition) not in self._readers:
                words, foreign = edition.roster_words(), _foreign_keys(edition)
                self._readers[id(edition)] = RosterReader(words, foreign, pictures, self.problems)
            roster = self._readers[id(edition)].roster(top, document.place, name)
            if errors == self.problems.errors and not document.faults:
                army = Army(roster, edition, path, folder)
        return _Found(f"{path}:{name}" if several else str(path), document.place, folder, army)

    def _edition(self, top: Values, path: Path) -> Edition | None:
        if self._override is not None:
            return self._load(self._override)
        if "rules" in top:
            return self._load(top["rules"], path, top.places["rules"])
        if not top.lacks("rules"):
            return None
        used = stats_used(top.get("units"), _HEADINGS)
        signed = [key for key, source in EDITIONS.items() if source.signature in used]
        return self._load(signed[0] if len(signed) == 1 else DEFAULT)

    def _load(
        self, rules: str | Path, beside: Path | None = None, place: Place | None = None
    ) -> Edition | None:
        key = (rules, beside.parent if beside and rules not in EDITIONS else None)
        if key not in self._editions:
            problems = Problems()
            try:
                self._editions[key] = load_rules(
                    rules, problems, beside=beside, place=place, touched=self.touched
                )
            except KitgenError as error:
                problems.add(*error.problems)
                # A wrong name is tried again, so that each roster that gives it has its own line reported.
                if all(problem.place != place for problem in error.problems):
                    self._editions[key] = None
            self.problems.add(*problems)
        return self._editions.get(key)


def _picked(rosters: list[Entries], wanted: Wanted) -> Sequence[int]:
    if wanted.name is None or not rosters:
        return range(len(rosters))
    names = [roster_name(top, wanted.path) for top in rosters]
    exact = [at for at, name in enumerate(names) if name == wanted.name]
    if found := exact or [at for at, name in enumerate(names) if squash(name) == squash(wanted.name)]:
        return found
    remedy = f"It holds {series(map(quoted, names[:20]))}."
    raise refusal(Place(str(wanted.path)), f"the file has no roster named {quoted(wanted.name)}", remedy)


def _foreign_keys(edition: Edition) -> dict[str, str]:
    own = EDITIONS[edition.key].stat_names
    return {
        key: f"It belongs to the {source.key} edition, and this roster follows the {edition.key} one: "
        f"delete it, or write 'rules: {source.key}' at the top."
        for source in EDITIONS.values()
        for key in source.stat_names
        if key not in own
    }


def army_json(army: Army) -> dict[str, Any]:
    """All that was read, in a shape that reads back as a roster."""
    roster = army.roster
    return {
        "name": roster.name,
        "rules": army.edition.key,
        "colour": roster.faction.colour,
        "symbol": roster.faction.symbol,
        "emblem": roster.emblem.typed if roster.emblem else None,
        "notes": roster.notes,
        "units": [_unit_json(unit) for unit in roster.units],
    }


def _unit_json(unit: Unit) -> dict[str, Any]:
    return {
        "name": unit.name,
        "copies": unit.copies,
        "points": unit.points,
        "photo": unit.photo.typed if unit.photo else None,
        "notes": unit.notes,
        "special_rules": list(unit.special_rules),
        "figures": [_figure_json(figure) for figure in unit.figures],
    }


def _figure_json(figure: Figure) -> dict[str, Any]:
    return {
        "name": figure.name,
        "count": figure.count,
        **{key: value for key, value in figure.stats.items() if value is not None},
        "weapons": [{"name": one.name, "weapon": one.weapon, "count": one.count} for one in figure.weapons],
    }
