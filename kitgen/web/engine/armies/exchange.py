"""Copies armies and house rules from one workspace to another, with the files that they name."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count

from kitgen.core.appearance.factions import make_faction
from kitgen.core.problems import Invalid, KitgenError
from kitgen.core.words import comparable_form
from kitgen.jobs.loading.rules import edition_named
from kitgen.reading.roster.reader import ROSTER
from kitgen.web.engine.armies.changes import store_picture
from kitgen.web.engine.armies.drafts import (
    LEFT_OUT_FOLDER,
    Draft,
    army_files,
    documents_of_kind,
    outlines_in,
)
from kitgen.web.engine.rules.files import rules_document, rules_name, top_level_text, with_value
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, as_yaml, value_at
from kitgen.web.engine.saving.roster_keys import key_as_typed, unit_keys
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session, resolve_name

FileFinder = Callable[[str, str], str | None]
"""Given a file and a path that is typed in it, returns the file that is meant, or None if it is not there."""

_LONGEST_RULES_NAME = 60


class Copier:
    """Copies armies and rules into `session`. No file there is replaced, and none is put to use.

    So what it copies never follows rules that were there before, even equal ones, which their owner may go on
    to change. Armies meet by what their rules say, whichever file says it.
    """

    def __init__(self, session: Session, source: Session, label: str, find: FileFinder | None = None) -> None:
        """`label` names the action, for undo."""
        self._session, self._source, self._label = session, source, label
        self.find = find or self._find_exactly
        self.copied: dict[str, str] = {}
        """For each rules file and picture of the source that was copied, the name of its copy."""

    def _find_exactly(self, file: str, typed: str) -> str | None:
        return name if self._source.workspace.has(name := resolve_name(file, typed)) else None

    def copy_army(self, draft: Draft, name: str = "", rules: str = "") -> str:
        """Write an army as a new file, and return that file. `name` and `rules` replace its own."""
        name = name or own_name(draft)
        changed: dict[KeyPath, str] = {}
        for path in picture_paths(draft):
            typed = value_at(draft.top, path)
            changed[path] = self.copy_picture(self.find(draft.file, typed), "") or self.left_out(typed)
        if rules := rules or (
            draft.text("rules") and self._copy_named(draft.file, draft.text("rules"), name)
        ):
            changed[(key_as_typed(draft.top, "rules", ROSTER.names),)] = rules
        return write_army(self._session, draft, name, self._label, changed)

    def copy_picture(self, picture: str | None, army_file: str) -> str | None:
        """Store a picture for an army, and return the path to type there. None if it cannot be read."""
        with suppress(Invalid):
            if picture and (data := self._source.workspace.read(picture)):
                self.copied[picture] = store_picture(self._session, army_file, picture, data)
                return self.copied[picture]
        return None

    def copy_rules(self, file: str, owner: str = "", extended_by: Collection[str] = ()) -> str:
        """Copy house rules and those that they extend, once, and return the copy's file.

        If their name is taken, the copy adds that of `owner`, the army that they are for.
        """
        if file in self.copied:
            return self.copied[file]
        document = rules_document(self._source, file)
        typed = top_level_text(document, "extends")
        if (parent := self._copy_named(file, typed, owner, {*extended_by, file})) != typed:
            document = with_value(document, ("extends",), parent)
        taken = [rules_name(known) for known in documents_of_kind(self._session, "house-rules")]
        name = distinct_name(rules_name(document), taken, owner, _LONGEST_RULES_NAME)
        copy = self.copied[file] = self._unclaimed_file(*posixpath.splitext(posixpath.basename(file)))
        if name != rules_name(replace(document, file=copy)):
            document = with_value(document, ("name",), name)
        self._session.actions.create(copy, document.data, self._label)
        return copy

    def _copy_named(self, file: str, typed: str, owner: str, extended_by: Collection[str] = ()) -> str:
        """Copy the rules that a file names, and return what its copy should name."""
        if edition_named(typed) or not typed:
            return typed
        if (found := self.find(file, typed)) and found not in extended_by and self._has_rules(found):
            return self.copy_rules(found, owner, extended_by)
        return self.left_out(typed)

    def _has_rules(self, file: str) -> bool:
        with suppress(KitgenError, Invalid):
            return bool(rules_document(self._source, file))
        return False

    def left_out(self, typed: str) -> str:
        """Return a path that keeps the name of a file which did not come, and at which there is no other."""
        paths = (f"{LEFT_OUT_FOLDER}/{'again/' * depth}{base_name(typed)}" for depth in count())
        return next(path for path in paths if not self._session.workspace.has(path))

    def _unclaimed_file(self, stem: str, suffix: str) -> str:
        """Return a free name for rules, which no army or rules here give for a file that they have lost."""
        claimed = {resolve_name(file, typed).casefold() for file, typed in _rules_references(self._session)}
        stems = (f"{stem[:40]} {number}" if number > 1 else stem for number in count(1))
        files = (self._session.free_name(one, suffix or ".yaml") for one in stems)
        return next(file for file in files if file.casefold() not in claimed)


def _rules_references(session: Session) -> Iterator[tuple[str, str]]:
    """Yield each file that names rules, with the name as it is typed there."""
    for file in army_files(session):
        yield from ((file, outline.rules) for outline in outlines_in(session, file))
    for document in documents_of_kind(session, "house-rules"):
        yield document.file, top_level_text(document, "extends")


def write_army(
    session: Session, draft: Draft, name: str, label: str, changed: dict[KeyPath, str], folder: str = ""
) -> str:
    """Write an army under this name as a new file, with some values changed, and return that file."""
    own_document = draft.document if draft.document and draft.document.top_paths() == [(0,)] else None
    is_json = own_document and draft.file.lower().endswith(".json")
    file = session.free_name(name, ".json" if is_json else ".yaml", folder)
    document = (
        replace(own_document, file=file)
        if own_document
        else Document.from_bytes(file, as_yaml(draft.top).encode())
    )
    values = {"name": name} if name == own_name(draft) else {"name": name, **look_from_name(draft)}
    own_keys = {(key_as_typed(draft.top, key, ROSTER.names),): value for key, value in values.items()}
    for path, value in (own_keys | changed).items():
        if value_at(document.values[0], path[:-1]).get(path[-1]) != value:
            document = document.with_edit(TextEdit("put", (0, *path), value))
    session.actions.create(file, document.data, label)
    return file


def look_from_name(draft: Draft) -> dict[str, str]:
    """Return the colour and symbol that an army has only by its name, and that another name would change."""
    faction = make_faction(own_name(draft))
    look = {"colour": faction.colour, "symbol": faction.symbol}
    return {key: value for key, value in look.items() if not draft.value(key)}


def own_name(draft: Draft) -> str:
    """Return an army's name, or else its file's."""
    return " ".join(draft.text("name").split()) or posixpath.splitext(posixpath.basename(draft.file))[0]


def base_name(typed: str) -> str:
    """Return the last part of a path that was typed on any system."""
    return posixpath.basename(typed.replace("\\", "/").rstrip("/"))


def army_names(session: Session) -> list[str]:
    return [outline.name for file in army_files(session) for outline in outlines_in(session, file)]


def distinct_name(name: str, taken: Collection[str], mark: str = "", longest: int | None = None) -> str:
    """Return the name if it is free, and else one such as "Goza (mark)", "Goza (mark 2)" or "Goza (2)"."""
    used = set(map(comparable_form, taken))
    if comparable_form(name) not in used:
        return name
    mark = re.sub("[()]", "", mark)[:25]
    marks = (f"{mark} {number if number > 1 else ''}".strip() for number in count(1 if mark else 2))
    names = (f"{name[: longest and longest - len(one) - 3]} ({one})" for one in marks)
    return next(one for one in names if comparable_form(one) not in used)


def picture_paths(draft: Draft) -> Iterator[KeyPath]:
    """Yield the path of each key that names a picture: the army's emblem and its units' photos."""
    if draft.text("emblem"):
        yield (key_as_typed(draft.top, "emblem", ROSTER.names),)
    for number, unit in enumerate(draft.units):
        key = key_as_typed(unit, "photo", unit_keys()) if isinstance(unit, dict) else None
        if key and isinstance(unit.get(key), str) and unit[key]:
            yield key_as_typed(draft.top, "units", ROSTER.names), number, key
