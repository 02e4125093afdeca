"""Loads armies: each roster in the named files, checked against the rules that it follows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.core.edition import Edition
from kitgen.core.problems import KitgenError, Place, Problem, Problems, quoted, refusal
from kitgen.core.roster import Roster
from kitgen.core.schema.values import Entries
from kitgen.core.words import comparable_form, list_in_words
from kitgen.jobs.loading.auto_points import check_limit, check_muster, with_points
from kitgen.jobs.loading.repeats import merge_repeats
from kitgen.jobs.loading.roster_files import WantedRoster, path_as_typed, roster_files_at, text_files_in
from kitgen.jobs.loading.rules_choice import STAT_HEADINGS, RulesChooser, TableRules, other_editions_stats
from kitgen.jobs.loading.typed_lists import holds_typed_army
from kitgen.jobs.output.folders import folder_key, folder_name, shared_folders
from kitgen.reading.bundles import bundled_sources, is_bundle
from kitgen.reading.documents import FileKind, kind_of, read_documents
from kitgen.reading.roster.pictures import PictureFinder
from kitgen.reading.roster.reader import ROSTER, RosterReader, check_unit_count, roster_name
from kitgen.reading.source import FileArgument, Source, source_of


@dataclass(frozen=True)
class Army:
    """A checked roster, with the rules that it follows and the file that it came from."""

    roster: Roster
    edition: Edition
    source: Path
    folder: str
    """The name of its kit's folder."""
    rules_named: str = field(default="", compare=False)
    """The edition or file that the roster names, as typed."""
    rules_file: Source | None = field(default=None, compare=False, repr=False)
    """Where its house rules are, if it has any."""


@dataclass
class LoadedArmies:
    """The armies that some paths gave, and all that went wrong with the rest."""

    armies: list[Army] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    """The files and rosters that gave no army."""
    touched: set[Path] = field(default_factory=set)
    """Every file read or looked for: rosters, rules and pictures."""
    others: dict[Path, FileKind] = field(default_factory=dict)
    """The named files that are not rosters, where those are allowed."""
    absent: set[str] = field(default_factory=set)
    """Those of `failed` that do not exist, and so cannot be mended."""

    def raise_errors(self) -> None:
        """Raise KitgenError with all the problems, if any of them is an error."""
        if any(problem.severity == "error" for problem in self.problems):
            raise KitgenError(self.problems)


@dataclass(frozen=True)
class _FoundRoster:
    """A roster, good or bad. A bad one still claims its folder, where its last good kit may lie."""

    label: str
    place: Place
    folder: str
    army: Army | None


def load_armies(
    paths: Sequence[FileArgument], rules: FileArgument | None = None, *, allow_others: bool = False
) -> LoadedArmies:
    """Load every roster in these files and folders. `rules` overrides each roster's own.

    Bad input is reported in the result, never raised. With `allow_others`, a named file of another kind, such
    as a scenario, is listed in the result and is no error.
    """
    loader = _Loader(rules, allow_others)
    for path in paths:
        loader.add(path)
    found = list(loader.found.values())
    sharing = shared_folders(((one.folder, one.place) for one in found), loader.problems)
    return LoadedArmies(
        [one.army for one in found if one.army and folder_key(one.folder) not in sharing],
        merge_repeats(loader.problems),
        [*loader.failed, *(one.label for one in found if not one.army or folder_key(one.folder) in sharing)],
        loader.touched,
        loader.others,
        loader.absent,
    )


def load_army(
    path: FileArgument, rules: FileArgument | None = None, problems: Problems | None = None
) -> Army:
    """Load the one roster at `path`, or raise KitgenError. Notes and warnings are added to `problems`."""
    loader = _Loader(rules)
    loader.add(path)
    if len(loader.found) > 1:
        labels = [one.label for one in loader.found.values()]
        cause = f"this holds {len(labels)} rosters, and one is needed"
        raise refusal(
            Place(path_as_typed(path)),
            cause,
            f"Pick one: {list_in_words(map(_in_quotes, labels[:10]), 'or')}.",
        )
    armies = [one.army for one in loader.found.values() if one.army]
    if not armies or loader.failed:
        raise KitgenError(merge_repeats(loader.problems))
    if problems is not None:
        problems.add(*merge_repeats(loader.problems))
    return armies[0]


def _in_quotes(label: str) -> str:
    return f'"{label}"'


class _Loader:
    """Gathers the rosters and the problems of one path after another."""

    def __init__(self, rules: FileArgument | None, allow_others: bool = False) -> None:
        self.problems = Problems()
        self.found: dict[tuple[Path, int], _FoundRoster] = {}
        self.failed: list[str] = []
        self.absent: set[str] = set()
        self.touched: set[Path] = set()
        self.others: dict[Path, FileKind] = {}
        self._allow_others, self._rules = allow_others, RulesChooser(rules, self.problems, self.touched)
        self._readers: dict[int, RosterReader] = {}

    def add(self, typed: FileArgument) -> None:
        """Read a file, a folder or FILE:Name."""
        try:
            files = roster_files_at(typed, self.problems)
        except KitgenError as error:
            self._record_failure(typed, *error.problems)
            return
        # A list, so that every file is read.
        found = any([self._add_file(wanted) for wanted in files])  # noqa: C419
        if not self._add_typed_lists(typed, beside_rosters=found) and not found:
            remedy = "'kitgen init' writes one to start from. Subfolders are not searched."
            self._record_failure(
                typed, Problem(Place(path_as_typed(typed)), "the folder holds no rosters", remedy)
            )

    def _add_typed_lists(self, folder: FileArgument, *, beside_rosters: bool) -> bool:
        """Read a folder's typed lists, and return whether it has any.

        Beside other rosters they are only pointed out, since one may well be a copy that was made for a chat.
        """
        lists = [source for source in text_files_in(folder) if holds_typed_army(source)]
        for source in lists:
            if beside_rosters:
                cause = "this text holds an army, and is set aside"
                self.problems.note(Place(str(source.path)), cause, "To have it read, name it in the command.")
            else:
                self._add_file(WantedRoster(source, in_folder=True))
        return bool(lists)

    def _record_failure(self, typed: FileArgument, *problems: Problem) -> None:
        self.problems.add(*problems)
        self.failed.append(path_as_typed(typed))
        if not source_of(typed).exists():
            self.absent.add(path_as_typed(typed))

    def _add_bundle(self, bundle: Source) -> bool:
        """Read the rosters in a zip file. Return False if it holds none."""
        try:
            sources = bundled_sources(bundle)
        except KitgenError as error:
            self._record_failure(bundle, *error.problems)
            return True
        return any([self._add_file(WantedRoster(source, in_folder=True)) for source in sources])  # noqa: C419

    def _add_file(self, wanted: WantedRoster) -> bool:
        """Read a file's rosters. Return False if it was only found in a folder, and is not a roster file."""
        path, problems = wanted.source.path, Problems()
        self.touched.add(path)
        if is_bundle(path.name):
            return self._add_bundle(wanted.source)
        try:
            documents = read_documents(
                wanted.source, STAT_HEADINGS, TableRules(self._rules, wanted.source), problems
            )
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
            picked = _wanted_positions(rosters, wanted)
        except KitgenError as error:
            self._record_failure(wanted.source, *problems, *error.problems)
            return True
        # What is wrong with the rosters that were not asked for is not this run's business.
        left_out = {problem for at, top in enumerate(rosters) if at not in picked for problem in top.faults}
        left_out -= {problem for at in picked for problem in rosters[at].faults}
        claimed = {problem for top in rosters for problem in top.faults}
        self.problems.add(*(problem for problem in problems if problem not in left_out))
        if any(problem.severity == "error" and problem not in claimed for problem in problems):
            self.failed.append(str(path))
        pictures, self._readers = PictureFinder(wanted.source, self.touched), {}
        file = wanted.source.real_folder() / path.name
        for at in picked:
            if (file, at) not in self.found:
                self.found[file, at] = self._read_roster(
                    rosters[at], wanted.source, pictures, several=len(rosters) > 1
                )
        return True

    def _read_roster(
        self, document: Entries, source: Source, pictures: PictureFinder, *, several: bool
    ) -> _FoundRoster:
        path = source.path
        errors, name = self.problems.errors, roster_name(document, path)
        folder = folder_name(path.stem, name if several else None)
        top, army = ROSTER.read(document, self.problems), None
        if edition := self._rules.edition(top, source):
            if id(edition) not in self._readers:
                words, foreign = edition.roster_words(), other_editions_stats(edition)
                self._readers[id(edition)] = RosterReader(words, foreign, pictures, self.problems)
            roster = self._readers[id(edition)].roster(top, document.place, name)
            if errors == self.problems.errors and not document.faults:
                roster = with_points(roster, edition)
                limit_place = top.places.get("limit", roster.place)
                check_limit(roster, limit_place, self.problems)
                check_muster(roster, edition, limit_place, self.problems)
                army = Army(
                    roster, edition, path, folder, top.get("rules", ""), self._rules.file(top, source)
                )
        return _FoundRoster(f"{path}:{name}" if several else str(path), document.place, folder, army)


def _wanted_positions(rosters: list[Entries], wanted: WantedRoster) -> Sequence[int]:
    """Return the positions of the wanted rosters in their file: all of them, or those of the wanted name."""
    if wanted.name is None or not rosters:
        return range(len(rosters))
    names = [roster_name(top, wanted.source.path) for top in rosters]
    exact = [at for at, name in enumerate(names) if name == wanted.name]
    if found := exact or [
        at for at, name in enumerate(names) if comparable_form(name) == comparable_form(wanted.name)
    ]:
        return found
    remedy = f"It holds {list_in_words(map(quoted, names[:20]))}."
    raise refusal(
        Place(str(wanted.source.path)), f"the file has no roster named {quoted(wanted.name)}", remedy
    )
