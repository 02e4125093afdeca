"""Edits the fields of a draft in its file, and stores its pictures."""

import posixpath
from collections.abc import Callable
from dataclasses import replace

from kitgen.core import limits
from kitgen.core.appearance.picture_check import check_picture
from kitgen.core.appearance.pictures import HeldPicture
from kitgen.core.problems import Invalid, Place
from kitgen.core.words import key_as_words
from kitgen.jobs.plain.rosters import weapon_for_file
from kitgen.reading.files import tidy_value
from kitgen.reading.roster.reader import ROSTER
from kitgen.web.engine.armies.drafts import Draft
from kitgen.web.engine.identity.ids import Ids, carried_over, new_id, traits_of
from kitgen.web.engine.messages import Arguments, Gone, malformed
from kitgen.web.engine.saving.plain import KeyPath, Plain, value_at
from kitgen.web.engine.saving.roster_keys import inner_things, key_as_typed, name_of, unit_keys
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session, resolve_name, slug
from kitgen.web.engine.workspace import revision_of

_PICTURE_ENDINGS = {b"\xff\xd8": ".jpg", b"\x89P": ".png", b"RI": ".webp"}


def plain_from_form(value: object) -> Plain:
    """Turn a value from a form into the text, or list of texts, that a file would give back."""
    if isinstance(value, list):
        return [plain_from_form(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int | float | None):
        raise malformed("value")
    return tidy_value("" if value is None else str(value), Place(""))


def refuse_unseen_value(found: Plain, change: Arguments) -> None:
    """Raise Gone if a field holds a value that the player has not seen, and would lose by this change."""
    if "was" not in change.given:
        return
    if (found or "") not in (change.given["was"] or "", plain_from_form(change.given.get("value"))):
        raise Gone("this was changed elsewhere first", "That value is kept. Look at it as it is now.")


def store_picture(session: Session, file: str, name: str, data: bytes) -> str:
    """Save a picture in photos/ beside `file`, and return the path to type in that file.

    The name holds a hash of the bytes, so that no picture is ever replaced and undo finds it again.
    """
    stem = slug(posixpath.splitext(posixpath.basename(name))[0])
    digest = revision_of(data)[:8]
    typed = f"photos/{stem.removesuffix('-' + digest)}-{digest}{_PICTURE_ENDINGS.get(data[:2], '.jpg')}"
    if session.workspace.read(resolve_name(file, typed)) != data:
        session.workspace.write(resolve_name(file, typed), data)
    return typed


class DraftChanger:
    """Edits a draft's file, and keeps its ids in step. The caller saves `draft` afterwards.

    Its paths start at the army, have indexes, and spell keys as the form does.
    """

    def __init__(self, session: Session, draft: Draft) -> None:
        self._session, self.draft = session, draft
        self.focus: KeyPath | None = None
        """The path of what was last added, copied or moved."""
        self.label = ""
        """The name of the last change, for the undo button."""

    def indexed(self, path: KeyPath) -> KeyPath:
        """Return a path with the ids of its unit and line turned into indexes. Raises Gone."""
        steps, ids = list(path), self.draft.ids
        for at, (list_key, noun) in ((1, ("units", "unit")), (3, ("figures", "line"))):
            if at >= len(steps) or steps[at - 1] != list_key:
                break
            index = step if isinstance(step := steps[at], int) else ids.place_of(step)
            if index is None:
                cause = f"this {noun} was deleted elsewhere, or changed beyond recognition"
                raise Gone(cause, "Nothing was changed. Choose it again if it is still there.")
            if not 0 <= index < len(ids.inner):
                raise malformed("path")
            steps[at], ids = index, ids.inner[index]
        return tuple(steps)

    def value_at(self, path: KeyPath) -> Plain:
        """Return the value at a path, or None if its last key is not there."""
        *way, last = self._path_as_typed(path)
        parent = value_at(self.draft.top, tuple(way))
        return parent.get(last) if isinstance(parent, dict) else parent[last]

    def name_at(self, path: KeyPath) -> str:
        """Return what to call the unit or line at a path."""
        return name_of(self.value_at(path)) or ("a unit" if len(path) == 2 else "a line")

    def ids_at(self, path: KeyPath) -> Ids:
        """Return the ids of the army, unit or line at a path."""
        ids = self.draft.ids
        for index in path[1::2]:
            ids = ids.inner[int(index)]
        return ids

    def item_text(self, path: KeyPath) -> str:
        """Return the unit or line at a path as its writer had it."""
        assert self.draft.document
        return self.draft.document.item_text((*self.draft.path, *self._path_as_typed(path)))

    def set(self, path: KeyPath, value: object) -> None:
        """Set a field of the army, a unit or a line, and clear any key that would contradict it."""
        key, holder = path[-1], path[:-1]
        is_list_of_things = key in ("units", "figures")
        if not isinstance(key, str) or not is_army_unit_or_line(holder) or (is_list_of_things and value):
            raise malformed("path")
        self.spell_out(holder)
        if key == "weapons" and isinstance(value, list):
            parts = (
                [Arguments(item).given.get(part) for part in ("name", "weapon", "count")] for item in value
            )
            new = [weapon_for_file(*plain_from_form(item)) for item in parts]
        else:
            new = plain_from_form(value)
        # A line with an empty list of weapons is unarmed, and one with no list has its unit's.
        self.put(path, new if new or (new == [] and key == "weapons" and len(path) > 3) else None)
        if path == ("units",):
            self.put(path, [])
        elif key == "special_rules" and holder:
            self.put((*holder, "figure_rules"), None)
        elif key == "count" and len(path) == 3 and isinstance(self.value_at((*holder, "figures")), str):
            self.put((*holder, "figures"), None)
        elif key == "count" and len(path) == 5:
            self.put((*path[:2], "count"), None)
        self.label = f"Change the {key_as_words(key)}" + (f" of {self.name_at(holder)}" if holder else "")

    def rename_key(self, path: KeyPath, key: str) -> None:
        """Move a misspelt key's value to `key`. If `key` already has a value, that one stays."""
        meant = (*path[:-1], key)
        if self.value_at(meant) is None:
            self.put(meant, self.value_at(path))
            if key in ("units", "figures"):
                holder, depth = self.value_at(path[:-1]) if path[:-1] else self.draft.top, len(path) // 2
                inner = carried_over([], [], inner_things(holder, depth), depth + 1, lambda _: new_id())
                self.change_ids(meant, lambda ids: ids.extend(inner))
        self.put(path, None)
        self.label = f"Mend the {key_as_words(key)}"

    def set_picture(self, path: KeyPath, name: str, data: bytes) -> None:
        """Store a photo or an emblem, and set its field."""
        if path[-1] not in ("photo", "emblem"):
            raise malformed("path")
        if len(data) > limits.FILE_BYTES:
            raise Invalid(
                f"the picture is over the limit of {limits.FILE_BYTES >> 20} MB", "Make it smaller."
            )
        check_picture(HeldPicture(name, data))
        self.set(path, store_picture(self._session, self.draft.file, name, data))

    def write_id(self, path: KeyPath, wanted: str = "") -> None:
        """Give the unit or line at a path an id in the file, since something is to refer to it.

        One that it has to itself stays, as a campaign may know it by that. Else it gets `wanted`, if free.
        """
        self.spell_out(path)
        written = [traits_of(one, len(path) // 2).written_id for one in self.value_at(path[:-1])]
        own = written.pop(int(path[-1]))
        self.put(
            (*path, "id"),
            next(one for one in (own, wanted, self.ids_at(path).id, new_id()) if one and one not in written),
        )

    def spell_out(self, path: KeyPath) -> None:
        """Turn a unit or line that is only a name into one that can take keys."""
        if path and not isinstance(bare := self.value_at(path), dict):
            self.put(path, {"name": bare})

    def put(self, path: KeyPath, value: Plain) -> None:
        """Set the value at a path, or remove it if `value` is None. New units or lines need `change_ids`."""
        if value != self.value_at(path):
            self.apply_edit(TextEdit("drop" if value is None else "put", path, value))
            if path == ("units",) or path[2:] == ("figures",):
                self.change_ids(path, list.clear)

    def apply_edit(self, edit: TextEdit) -> None:
        draft = self.draft
        assert draft.document
        document = draft.document.with_edit(
            replace(edit, path=(*draft.path, *self._path_as_typed(edit.path)))
        )
        self.draft = replace(draft, document=document, top=value_at(document.values, draft.path))

    def change_ids(self, list_path: KeyPath, change: Callable[[list[Ids]], object]) -> None:
        """Do to the ids of the units, or of a squad's lines, what has been done to that list."""
        indexes = [int(index) for index in list_path[1::2]]
        self.draft = replace(self.draft, ids=self.draft.ids.with_inner(indexes, change))

    def _path_as_typed(self, path: KeyPath) -> KeyPath:
        """Return a path with each key spelled as the file spells it.

        Raises LookupError unless all but the last step is there.
        """
        value: Plain = self.draft.top
        steps = []
        for depth, step in enumerate(path):
            if isinstance(step, str) and isinstance(value, dict):
                step = key_as_typed(value, step, unit_keys() if depth else ROSTER.names)
            elif not (isinstance(step, int) and isinstance(value, list) and step >= 0):
                raise LookupError(step)
            steps.append(step)
            value = value[step] if depth < len(path) - 1 else None
        return tuple(steps)


def is_army_unit_or_line(path: KeyPath) -> bool:
    """Whether a path leads to the army itself, to a unit, or to a line of a squad."""
    numbered = len(path) % 2 == 0 and all(isinstance(step, int) for step in path[1::2])
    return numbered and path[::2] in ((), ("units",), ("units", "figures"))
