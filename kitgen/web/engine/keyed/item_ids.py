"""Gives an id to each item of a file's lists, which follows it though the file holds none.

The ledger matches them as it does an army's units: each list stands for an army.
"""

from collections.abc import Mapping, Sequence

from kitgen.web.engine.identity.ids import Ids
from kitgen.web.engine.identity.ledger import Ledger
from kitgen.web.engine.messages import Json

Likenesses = Mapping[str, Sequence[Json]]
"""By each list's name, what its items are recognised by: a `name`, and any other keys."""
ItemIds = dict[str, list[str]]


def item_ids(ledger: Ledger, file: str, likenesses: Likenesses) -> ItemIds:
    """Return the ids of each list's items, which may have been changed elsewhere."""
    found = ledger.ids_of(_record_name(file), _as_armies(likenesses), remember=True)
    return {name: [item.id for item in ids.inner] for name, ids in zip(likenesses, found, strict=True)}


def remember_item_ids(ledger: Ledger, file: str, likenesses: Likenesses, ids: ItemIds) -> None:
    """Note that the items which the file now holds have these ids."""
    lists = [Ids(str(number), tuple(map(Ids, ids[name]))) for number, name in enumerate(likenesses, 1)]
    ledger.remember(_record_name(file), _as_armies(likenesses), lists)


def _as_armies(likenesses: Likenesses) -> list[Json]:
    return [{"name": name, "units": list(items)} for name, items in likenesses.items()]


def _record_name(file: str) -> str:
    return f"{file}//lists"
