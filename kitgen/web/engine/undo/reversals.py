"""Works out what would take an action back, by ids, so that it holds whatever else is done to the file.

A reversal is stored as JSON. Its `address` holds the ids of an army, a unit and a line, as far as they apply.

| `kind` | Does |
|---|---|
| `field` | Turns the value at `keys` from `now` back to `then`. None is no value. |
| `remove` | Removes the thing at the address, which should still be `now`. |
| `insert` | Puts `then` back, below the last of `above` that is still there. |
| `move` | Moves the thing to below the last of `above` that is still there. |

`text` and `texts` hold the lines of what was taken out, with their comments.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher

from kitgen.web.engine.identity.ids import Ids
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.saving.roster_keys import armies_in, inner_key
from kitgen.web.engine.undo.snapshots import Snapshot

_MOST_NEIGHBOURS = 20


def reversals_between(before: Snapshot, after: Snapshot) -> list[Json] | None:
    """Return what turns `after` back into `before`, or None if only the whole file can be put back."""
    old, new = before.document, after.document
    if not old or not new or [army.id for army in before.ids] != [army.id for army in after.ids]:
        return None
    if not before.ids:
        is_one_mapping = all(len(one.values) == 1 and isinstance(one.values[0], dict) for one in (old, new))
        if not is_one_mapping:
            return None
        return [_with_texts(one, old, (0,)) for one in _field_reversals((), (), old.values[0], new.values[0])]
    sides = zip(armies_in(old).items(), before.ids, after.armies, after.ids, strict=True)
    return [
        reversal
        for (path, then), then_ids, now, now_ids in sides
        for reversal in _thing_reversals(old, path, (now_ids.id,), (then, then_ids), (now, now_ids))
    ]


def _thing_reversals(
    old: Document,
    path: KeyPath,
    address: tuple[str, ...],
    before: tuple[Plain, Ids],
    after: tuple[Plain, Ids],
) -> Iterator[Json]:
    """Yield the reversals for one army, unit or line, which was at `path` in the `old` document."""
    if before == after:
        return
    (then, then_ids), (now, now_ids) = before, after
    then, now = (thing if isinstance(thing, dict) else {"name": thing} for thing in (then, now))
    key = inner_key(then, len(address) - 1)
    if key and isinstance(then.get(key), list) and isinstance(now.get(key), list):
        yield from _list_reversals(old, (*path, key), address, (then[key], then_ids), (now[key], now_ids))
        then, now = ({name: value for name, value in one.items() if name != key} for one in (then, now))
    for reversal in _field_reversals(address, (), then, now):
        if reversal["keys"] == (key,):
            yield reversal | {"ids": then_ids.inner}
        else:
            yield _with_texts(reversal, old, path)


def _with_texts(reversal: Json, old: Document, path: KeyPath) -> Json:
    """Return a field's reversal with the lines of each item that was taken out of its list."""
    then, now = reversal["then"], reversal["now"]
    if not (isinstance(then, list) and isinstance(now, list)):
        return reversal
    items = ((item, (*path, *reversal["keys"], at)) for at, item in enumerate(then))
    return reversal | {"texts": ["" if item in now else old.item_text(own) for item, own in items]}


def _list_reversals(
    old: Document,
    path: KeyPath,
    address: tuple[str, ...],
    before: tuple[Plain, Ids],
    after: tuple[Plain, Ids],
) -> Iterator[Json]:
    """Yield the reversals for an army's units, or a squad's lines."""
    then, now = (
        {ids.id: (thing, ids) for thing, ids in zip(things, outer.inner, strict=True)}
        for things, outer in (before, after)
    )
    order, moved = list(then), _moved(list(then), list(now))
    for at, (own, (thing, ids)) in enumerate(then.items()):
        where = {"address": (*address, own), "above": order[max(0, at - _MOST_NEIGHBOURS) : at]}
        if own not in now:
            yield {"kind": "insert", **where, "then": thing, "ids": ids, "text": old.item_text((*path, at))}
            continue
        if own in moved:
            yield {"kind": "move", **where}
        yield from _thing_reversals(old, (*path, at), (*address, own), then[own], now[own])
    for own in (own for own in now if own not in then):
        yield {"kind": "remove", "address": (*address, own), "now": now[own][0]}


def _moved(then: list[str], now: list[str]) -> set[str]:
    """Return the fewest ids whose moving explains the new order."""
    both = set(then) & set(now)
    then, now = ([own for own in ids if own in both] for ids in (then, now))
    if then == now:
        return set()
    blocks = SequenceMatcher(None, then, now, autojunk=False).get_matching_blocks()
    return both - {own for start, _, size in blocks for own in then[start : start + size]}


def _field_reversals(
    address: tuple[str, ...], keys: tuple[str, ...], then: Json, now: Json
) -> Iterator[Json]:
    for key in then | now:
        old, new = then.get(key), now.get(key)
        if old == new:
            continue
        if not address and not keys and (old is None or new is None) and isinstance(old or new, dict):
            old, new = old or {}, new or {}  # A heading of the rules, under which others may write too.
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _field_reversals(address, (*keys, key), old, new)
        else:
            yield {"kind": "field", "address": address, "keys": (*keys, key), "now": new, "then": old}
