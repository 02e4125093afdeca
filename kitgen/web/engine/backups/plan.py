"""Compares a backup with what is here, and lists what restoring it could do.

An item's `status` is `new`, `deleted`, `same` or `differs`. The first of its `choices` is the default.
"""

import posixpath
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from kitgen.core.problems import Invalid, KitgenError, Place, Problem, quoted
from kitgen.core.words import list_in_words
from kitgen.jobs.loading.settings import FILE_NAME
from kitgen.reading.files import ROSTER_SUFFIXES
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft
from kitgen.web.engine.armies.comparing import Comparison
from kitgen.web.engine.armies.drafts import drafts_in_file, is_spreadsheet
from kitgen.web.engine.armies.exchange import own_name, picture_paths
from kitgen.web.engine.backups.archive import Backup
from kitgen.web.engine.backups.making import FONT_SUFFIXES
from kitgen.web.engine.campaigns.exchange.receiving import campaign_differences
from kitgen.web.engine.campaigns.outline import Outline
from kitgen.web.engine.play.casualties import games_by_place
from kitgen.web.engine.rules.files import rules_name
from kitgen.web.engine.rules.followers import followers_of
from kitgen.web.engine.saving.plain import value_at
from kitgen.web.engine.scanning import PICTURE_SUFFIXES, finding_of
from kitgen.web.engine.scenarios.library import differences, scenario_document, title_of
from kitgen.web.engine.session import Session, resolve_name
from kitgen.web.engine.workspace import MemoryWorkspace, revision_of

Choice = Literal["restore", "skip", "replace", "both"]
_KINDS = {"roster": "army", "house-rules": "rules", "scenario": "scenario", "campaign": "campaign"}
_ORDER = ("army", "ticks", "rules", "scenario", "campaign", "settings", "file")


@dataclass
class Item:
    """One thing in a backup that the player can choose to restore. Pictures go with their armies."""

    file: str
    kind: str
    name: str
    status: Literal["new", "deleted", "same", "differs"]
    choices: tuple[Choice, ...] = ()
    """The first is taken unless the player says otherwise, and never overwrites anything."""
    details: list[str] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.file}"


class Plan:
    """A backup, as a session of its own, and its items."""

    def __init__(self, session: Session, backup: Backup) -> None:
        self._session, self.backup = session, backup
        self.source = Session(MemoryWorkspace(backup.files))
        self.deleted = {file: data for file, data, _ in session.history.deleted_files()}
        self.pictures = {file for file in backup.files if file.lower().endswith(PICTURE_SUFFIXES)}
        self.problems: list[Problem] = []
        items = {file: item for file in backup.files if (item := self._file_item(file))}
        for item in items.values():
            if item.kind == "rules" and item.status == "differs":
                self._consider_followers(item, items)
        ticks = [one for item in items.values() if (one := self._ticks_item(item))]
        self.items = sorted([*items.values(), *ticks], key=lambda one: (_ORDER.index(one.kind), one.name))

    @property
    def made_from(self) -> str:
        """Text that changes when a file here that the backup has too does."""
        seen = [
            (one.key, one.status, revision_of(self._session.workspace.read(one.file))) for one in self.items
        ]
        return revision_of(repr(seen).encode())

    @property
    def lost_pictures(self) -> int:
        """How many pictures the backup has that the armies here already have lost."""
        files = (one.file for one in self.items if one.kind == "army" and one.status == "same")
        named = {
            resolve_name(file, value_at(draft.top, path))
            for file in files
            for draft in drafts_in_file(self.source, file)
            for path in picture_paths(draft)
        }
        return sum(not self._session.workspace.has(name) for name in named & self.pictures)

    def _file_item(self, file: str) -> Item | None:
        if file.lower().endswith((*PICTURE_SUFFIXES, *FONT_SUFFIXES)) or not (kind := self._kind_of(file)):
            return None
        name, here = self._name_of(file, kind), self._session.workspace.read(file)
        if here is None:
            return Item(file, kind, name, "deleted" if file in self.deleted else "new", ("restore", "skip"))
        if here == self.backup.files[file] and kind == "rules" and self._extends_other_rules(file):
            return Item(file, kind, name, "differs", ("skip", "both"), ["They build on rules that differ"])
        if here == self.backup.files[file]:
            return Item(file, kind, name, "same")
        choices: tuple[Choice, ...] = ("skip", "replace", "both")
        if kind == "settings":
            choices = ("skip", "replace")
        elif is_spreadsheet(file):
            choices = ("skip", "both")
        changes = {
            "army": self._army_changes,
            "scenario": self._scenario_changes,
            "campaign": self._campaign_changes,
        }.get(kind)
        return Item(file, kind, name, "differs", choices, changes(file) if changes else [])

    def _extends_other_rules(self, file: str) -> bool:
        """Whether a file that these rules extend is not here what it is in the backup."""
        chain = self.source.rules(f"./{file}").files
        return any(self._session.workspace.read(name) not in (None, data) for name, data in chain.items())

    def _kind_of(self, file: str) -> str | None:
        """Return what a file is. For one that cannot be restored here, say why and return None."""
        if file.lower().endswith(ROSTER_SUFFIXES) or is_spreadsheet(file):
            return _KINDS.get(finding_of(self.source.workspace, file).contents or "", "file")
        if posixpath.basename(file) != FILE_NAME:
            cause, remedy = f"{quoted(file)} is left out, since this kitgen does not know its kind", ""
        elif self._session.workspace.folder:
            return "settings"
        else:
            cause = f"the settings in {quoted(file)} are left out, since only the installed kitgen uses them"
            remedy = "Choose your paper on the Print tab."
        self.problems.append(Problem(Place(""), cause, remedy, "note"))
        return None

    def _name_of(self, file: str, kind: str) -> str:
        with suppress(KitgenError, Invalid):
            if kind == "army":
                return list_in_words(own_name(draft) for draft in drafts_in_file(self.source, file))
            if kind == "rules":
                return rules_name(self.source.document(file))
            if kind == "campaign":
                return Outline(self.source.document(file)).name
            if kind == "scenario":
                return title_of(self.source.document(file))
        return file

    def _army_changes(self, file: str) -> list[str]:
        own, theirs = (_armies_in(one, file) for one in (self._session, self.source))
        if len(own) != 1 or len(theirs) != 1 or not (own[0].draft.top and theirs[0].draft.top):
            return []
        names = own[0].roster.name, theirs[0].roster.name
        renamed = [f"Renames your “{names[0]}” to “{names[1]}”"] if names[0] != names[1] else []
        # What one file of rules says is that file's own item.
        other_rules = own[0].rules_file != theirs[0].rules_file or not own[0].rules_file
        changes = [*renamed, *Comparison(own[0], theirs[0]).in_words(with_rules=other_rules)]
        return changes or ["Only its pictures, comments or spelling differ"]

    def _scenario_changes(self, file: str) -> list[str]:
        try:
            own, theirs = (scenario_document(one, file) for one in (self._session, self.source))
        except (KitgenError, Invalid):
            return []
        titles = title_of(own), title_of(theirs)
        renamed = [f"Renames your “{titles[0]}” to “{titles[1]}”"] if titles[0] != titles[1] else []
        return [*renamed, *differences(own, theirs)] or ["Only its comments or spelling differ"]

    def _campaign_changes(self, file: str) -> list[str]:
        with suppress(KitgenError, Invalid):
            return list(
                campaign_differences(*(Outline(one.document(file)) for one in (self._session, self.source)))
            )
        return []

    def _consider_followers(self, rules: Item, items: dict[str, Item]) -> None:
        """Say who follows rules that differ. Keep both sets if a new army needs the backup's."""
        theirs, own = followers_of(self.source, rules.file), followers_of(self._session, rules.file)
        for where, drafts in (("Here", own), ("In the backup", theirs)):
            if drafts:
                rules.details.append(f"{where} they are followed by {list_in_words(map(own_name, drafts))}")
        if any(items[one.file].status in ("new", "deleted") for one in theirs if one.file in items):
            rules.choices = ("both", *rules.choices[:-1])

    def _ticks_item(self, army: Item) -> Item | None:
        """Return the ticks of an army that is here already, if they differ. Others come with their army."""
        if army.kind != "army" or army.status != "same" or army.file not in self.backup.ticks:
            return None
        own = [games_by_place(self._session, one) for one in _armies_in(self._session, army.file)]
        pairs = zip(own, self.backup.ticks[army.file], strict=False)
        if all(ours[-1:] == theirs[-1:] for ours, theirs in pairs if theirs):
            return None
        if any(own):
            return Item(army.file, "ticks", army.name, "differs", ("skip", "replace"))
        return Item(army.file, "ticks", army.name, "new", ("restore", "skip"))


def _armies_in(session: Session, file: str) -> list[CheckedArmy]:
    return [check_draft(session, draft, priced=False) for draft in drafts_in_file(session, file)]
