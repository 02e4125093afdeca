"""Applies an action's reversals to a file that has changed since, and leaves those changes alone."""

from collections.abc import Iterable

from kitgen.web.engine.identity.ids import Ids
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.plain import KeyPath, Plain, value_at
from kitgen.web.engine.saving.roster_keys import armies_in, inner_key
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.undo.snapshots import Snapshot


class Overtaken(Exception):
    """Raised when what an action changed has been changed again elsewhere."""


def reversed_in(now: Snapshot, reversals: list[Json] | None) -> Snapshot:
    """Return the file with the reversals applied. Raises Overtaken if that would cost other work."""
    if reversals is None or now.document is None:
        raise Overtaken
    reverser = _Reverser(now)
    steps = {
        "field": reverser.set_field,
        "insert": reverser.insert,
        "remove": reverser.remove,
        "move": reverser.move,
    }
    try:
        for reversal in reversals:
            steps[reversal["kind"]](reversal)
    except (LookupError, TypeError, AttributeError):
        raise Overtaken from None  # The file no longer has the shape that it had.
    return Snapshot(now.file, reverser.document.data, reverser.ids.inner, reverser.document)


class _Reverser:
    def __init__(self, now: Snapshot) -> None:
        assert now.document
        self.document, self.ids = now.document, Ids("", now.ids)

    def set_field(self, reversal: Json) -> None:
        path, indexes, _ = self._locate(reversal["address"])
        *headings, key = keys = reversal["keys"]
        now, then = reversal["now"], reversal["then"]
        if isinstance(bare_name := self._value(path), str):
            self._edit(TextEdit("put", path, {"name": bare_name}))
        if len(keys) == 2 and not indexes and headings[0] not in self._value(path):
            self._edit(TextEdit("put", (*path, *headings), {}))
        parent = (*path, *headings)
        found = self._value(parent).get(key)
        wanted = then if _same(found, now) or _same(found, then) else _merged_list(found, now, then)
        if "texts" in reversal and isinstance(found, list) and len(wanted or ()) > len(found):
            self._insert_with_comments((*parent, key), wanted, zip(then, reversal["texts"], strict=True))
        if wanted != self._value(parent).get(key):
            self._edit(TextEdit("drop" if wanted is None else "put", (*parent, key), wanted))
        if len(keys) == 2 and not indexes and self._value(parent) == {}:
            self._edit(TextEdit("drop", parent))
        if "ids" in reversal:
            if wanted != then:
                raise Overtaken
            inner = list(map(Ids.from_json, reversal["ids"]))
            self.ids = self.ids.with_inner(indexes, lambda ids: ids.__setitem__(slice(None), inner))

    def insert(self, reversal: Json) -> None:
        path, indexes, siblings = self._locate_list(reversal)
        if siblings.place_of(reversal["address"][-1]) is None:
            at, own = _place_below(siblings, reversal["above"]), Ids.from_json(reversal["ids"])
            self._edit(TextEdit("insert", (*path, at), reversal["then"], reversal["text"]))
            self.ids = self.ids.with_inner(indexes, lambda ids: ids.insert(at, own))

    def remove(self, reversal: Json) -> None:
        path, indexes, siblings = self._locate_list(reversal)
        if (at := siblings.place_of(reversal["address"][-1])) is not None:
            is_last_line = len(indexes) == 2 and len(siblings.inner) == 1
            if is_last_line or not _same(self._value((*path, at)), reversal["now"]):
                raise Overtaken
            self._edit(TextEdit("drop", (*path, at)))
            self.ids = self.ids.with_inner(indexes, lambda ids: ids.pop(at))

    def move(self, reversal: Json) -> None:
        path, indexes, siblings = self._locate_list(reversal)
        if (at := siblings.place_of(reversal["address"][-1])) is None:
            raise Overtaken
        to = _place_below(siblings.with_inner((), lambda ids: ids.pop(at)), reversal["above"])
        self._edit(TextEdit("move", (*path, at), to))
        self.ids = self.ids.with_inner(indexes, lambda ids: ids.insert(to, ids.pop(at)))

    def _insert_with_comments(self, path: KeyPath, wanted: Plain, texts: Iterable[tuple[Plain, str]]) -> None:
        """Put back the items that were taken out of a list, such as weapons, as their writer had them."""
        for item, text in texts:
            if text and item in wanted and item not in (found := self._value(path)):
                self._edit(TextEdit("insert", (*path, min(wanted.index(item), len(found))), item, text))

    def _locate(self, address: list[str]) -> tuple[KeyPath, list[int], Ids]:
        """Return a thing's path in the document, its index at each depth, and its ids."""
        path: KeyPath = (0,)
        indexes, ids = [], self.ids
        for depth, own in enumerate(address):
            if (at := ids.place_of(own)) is None:
                raise Overtaken
            path = (*self._inner_path(path, depth - 1), at) if depth else list(armies_in(self.document))[at]
            indexes.append(at)
            ids = ids.inner[at]
        return path, indexes, ids

    def _locate_list(self, reversal: Json) -> tuple[KeyPath, list[int], Ids]:
        """Do as `_locate` does, for the list that holds a reversal's thing."""
        path, indexes, ids = self._locate(reversal["address"][:-1])
        return self._inner_path(path, len(indexes) - 1), indexes, ids

    def _inner_path(self, path: KeyPath, depth: int) -> KeyPath:
        key = inner_key(self._value(path), depth)
        if key is None or not isinstance(self._value(path).get(key), list):
            raise Overtaken
        return (*path, key)

    def _value(self, path: KeyPath) -> Plain:
        return value_at(self.document.values, path)

    def _edit(self, edit: TextEdit) -> None:
        self.document = self.document.with_edit(edit)


def _place_below(siblings: Ids, above: list[str]) -> int:
    """Return the index just below the last of `above` that is still in the list."""
    places = (siblings.place_of(own) for own in reversed(above))
    return next((at + 1 for at in places if at is not None), 0)


def _merged_list(found: Plain, now: Plain, then: Plain) -> Plain:
    """Return a list, such as of weapons, without what the action added to it and with what it took out."""
    found, now, then = ([] if value is None else value for value in (found, now, then))
    if not all(isinstance(value, list) for value in (found, now, then)):
        raise Overtaken
    if all(isinstance(item, str) and item[:1].isdigit() for item in (*now, *then)):
        raise Overtaken  # Numbers, such as a size, are one value.
    added, merged, taken_out = list(now), list(found), []
    for at, item in enumerate(then):
        if item in added:
            added.remove(item)
        else:
            taken_out.append((at, item))
    for item in added:
        if item not in merged:
            raise Overtaken  # It may be there under another name.
        merged.remove(item)
    for at, item in taken_out:
        if merged.count(item) < then.count(item):
            merged.insert(at, item)
    return merged if merged or then else None


def _same(one: Plain, other: Plain) -> bool:
    """Whether two values are equal but for ids, which the editor may have written in meanwhile."""
    return bool(_without_ids(one) == _without_ids(other))


def _without_ids(value: Plain) -> Plain:
    if isinstance(value, dict):
        return {key: _without_ids(item) for key, item in value.items() if key != "id"}
    return list(map(_without_ids, value)) if isinstance(value, list) else value
