"""Writes the chosen items of a backup, as one action."""

import posixpath
from collections.abc import Mapping
from contextlib import suppress

from kitgen.core.problems import KitgenError
from kitgen.reading.roster.reader import ROSTER
from kitgen.web.engine.armies.changes import store_picture
from kitgen.web.engine.armies.drafts import (
    Draft,
    documents_of_kind,
    drafts_in_file,
    is_spreadsheet,
)
from kitgen.web.engine.armies.exchange import (
    army_names,
    distinct_name,
    look_from_name,
    own_name,
    picture_paths,
)
from kitgen.web.engine.backups.making import FONT_SUFFIXES
from kitgen.web.engine.backups.plan import Choice, Item, Plan
from kitgen.web.engine.campaigns.edits.mentions import reworded, with_armies_renamed
from kitgen.web.engine.campaigns.exchange.copying import with_name
from kitgen.web.engine.campaigns.library import free_name
from kitgen.web.engine.campaigns.outline import Outline, split_roster_path
from kitgen.web.engine.play.casualties import put_games_by_place
from kitgen.web.engine.rules.files import rules_name, top_level_text, with_value
from kitgen.web.engine.saving.plain import KeyPath, value_at
from kitgen.web.engine.saving.roster_keys import key_as_typed
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.scenarios.library import free_title, title_of, with_title
from kitgen.web.engine.scenarios.made_up import keep_if_possible
from kitgen.web.engine.session import Session, relative_name, resolve_name

_LABEL = "Restore a backup"
_MARK = "backup"
_LONGEST_RULES_NAME = 60


class Restorer:
    """Puts each file back letter for letter, unless it or a file that it names must take another name."""

    def __init__(self, session: Session, plan: Plan, chosen: Mapping[str, Choice]) -> None:
        self._session, self._plan, self._chosen = session, plan, chosen
        self._items = [item for item in plan.items if chosen.get(item.key, "skip") != "skip"]
        self._targets: dict[str, str] = {}
        """For each file that is restored, its name here."""
        for item in self._items:
            self._targets[item.file] = self._target_of(item)

    def run(self) -> None:
        # Rules come before their armies, so that an undo finds them followed by none.
        files = sorted((one for one in self._items if one.kind != "ticks"), key=self._turn_of)
        for item in files:
            self._write(item)
        for item in self._plan.items:
            if item.kind == "army" and item.status == "same":
                for draft in drafts_in_file(self._plan.source, item.file):
                    self._put_back_pictures(draft)
        for item in self._items:
            if item.kind in ("army", "ticks") and item.file in self._plan.backup.ticks:
                drafts = drafts_in_file(self._session, self._targets[item.file], remember=True)
                for draft, games in zip(drafts, self._plan.backup.ticks[item.file], strict=False):
                    if games:
                        put_games_by_place(self._session, draft, games)

    def _turn_of(self, item: Item) -> tuple[int, int]:
        """Order the files: rules after those that they extend, spreadsheets late, and campaigns last."""
        if item.kind == "rules":
            return 0, len(self._plan.source.rules(f"./{item.file}").files)
        return 1 + (item.kind == "campaign"), is_spreadsheet(item.file)

    def _target_of(self, item: Item) -> str:
        """Return a free name for what is kept beside the player's own, even if that is deleted."""
        file = item.file
        hides_deleted = item.status == "deleted" and self._plan.deleted[file] != self._plan.backup.files[file]
        if self._chosen[item.key] != "both" and not (
            hides_deleted and item.kind in ("army", "scenario", "campaign")
        ):
            return file
        stem, suffix = posixpath.splitext(posixpath.basename(file))
        name, taken = f"{stem[:36]} {_MARK}", {*self._plan.backup.files, *self._targets.values()}
        for number in range(len(taken) + 1):
            target = self._session.free_name(f"{name} {number or ''}", suffix, posixpath.dirname(file))
            if target not in taken:
                break
        return target

    def _write(self, item: Item) -> None:
        session, data, target = self._session, self._plan.backup.files[item.file], self._targets[item.file]
        with suppress(KitgenError):  # A file that cannot be parsed comes back as it was.
            if item.kind == "army":
                data = self._army_data(item)
            elif item.kind == "rules":
                data = self._rules_data(item)
            elif item.kind == "campaign":
                data = self._campaign_data(item)
            elif item.kind == "scenario" and self._chosen[item.key] == "both":
                document = self._plan.source.document(item.file)
                data = with_title(document, free_title(session, title_of(document), _MARK)).data
        if item.kind == "settings":
            for font in self._plan.backup.files:
                if font.lower().endswith(FONT_SUFFIXES) and not session.workspace.has(font):
                    session.workspace.write(font, self._plan.backup.files[font])
        if is_spreadsheet(target):
            session.workspace.write(target, data)
        else:
            session.actions.save(target, data, _LABEL)
        if item.kind == "scenario":
            keep_if_possible(session.workspace, target)

    def _army_data(self, item: Item) -> bytes:
        drafts = drafts_in_file(self._plan.source, item.file)
        document, names = drafts[0].document if drafts else None, army_names(self._session)
        for draft in drafts:
            changed = self._put_back_pictures(draft)
            values = {"rules": moved} if (moved := self._moved(item.file, draft.text("rules"))) else {}
            if self._chosen[item.key] == "both" and own_name(draft) in names:
                values |= {"name": distinct_name(own_name(draft), names, _MARK), **look_from_name(draft)}
            changed |= {(key_as_typed(draft.top, key, ROSTER.names),): to for key, to in values.items()}
            for path, value in changed.items():
                document = document and document.with_edit(TextEdit("put", (*draft.path, *path), value))
        is_edited = document and document is not drafts[0].document
        return document.data if document and is_edited else self._plan.backup.files[item.file]

    def _rules_data(self, item: Item) -> bytes:
        document = as_it_was = self._plan.source.document(item.file)
        if moved := self._moved(item.file, top_level_text(document, "extends")):
            document = with_value(document, ("extends",), moved)
        if self._chosen[item.key] == "both":
            taken = [rules_name(one) for one in documents_of_kind(self._session, "house-rules")]
            name = distinct_name(rules_name(document), taken, _MARK, _LONGEST_RULES_NAME)
            document = with_value(document, ("name",), name)
        return self._plan.backup.files[item.file] if document is as_it_was else document.data

    def _campaign_data(self, item: Item) -> bytes:
        """Return a campaign that follows its armies, scenarios and rules to their new files and names."""
        outline, paths = Outline(self._plan.source.document(item.file)), []
        names: dict[str, str] = {}
        for one in outline.paths():
            path, named = split_roster_path(one.text)[0], outline.file_named(one.text)
            if moved := self._moved(item.file, path):
                paths.append((one, one.text.replace(path, moved, 1)))
                was, now = (
                    drafts_in_file(self._plan.source, named),
                    drafts_in_file(self._session, self._targets[named]),
                )
                names |= dict(zip(map(own_name, was), map(own_name, now), strict=False))
        document = with_armies_renamed(Outline(reworded(outline.document, paths)), names)
        if self._chosen[item.key] == "both":
            document = with_name(document, free_name(self._session, outline.name, _MARK))
        return self._plan.backup.files[item.file] if document.text == outline.document.text else document.data

    def _moved(self, file: str, typed: str) -> str:
        """Return the new path to the rules that a file names, if they took another name."""
        named = resolve_name(file, typed)
        return relative_name(file, target) if (target := self._targets.get(named, named)) != named else ""

    def _put_back_pictures(self, draft: Draft) -> dict[KeyPath, str]:
        """Write an army's pictures. Return the new path of each whose name another picture has taken."""
        moved = {}
        for path in picture_paths(draft):
            name = resolve_name(draft.file, value_at(draft.top, path))
            if name not in self._plan.pictures:
                continue
            data, here = self._plan.backup.files[name], self._session.workspace.read(name)
            if here is None:
                self._session.workspace.write(name, data)
            elif here != data and draft.file in self._targets:
                moved[path] = store_picture(self._session, draft.file, name, data)
        return moved
