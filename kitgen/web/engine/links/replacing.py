"""Makes a saved army say what a link's copy says, and keeps its name, its pictures and its ticks."""

from collections.abc import Iterator

from kitgen.core.appearance.factions import make_faction
from kitgen.reading.roster.reader import ROSTER
from kitgen.web.engine.armies.checking import CheckedArmy
from kitgen.web.engine.armies.comparing import Comparison
from kitgen.web.engine.armies.exchange import Copier
from kitgen.web.engine.identity.ids import Ids, carried_over, new_id
from kitgen.web.engine.links.parcel import Parcel
from kitgen.web.engine.messages import Arguments, Unconfirmed
from kitgen.web.engine.rules.files import rules_name
from kitgen.web.engine.rules.followers import extenders_of, followers_of
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.saving.roster_keys import LINE, UNIT, inner_things, key_as_typed, unit_keys
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session, relative_name

_REPLACED_KEYS = ("colour", "symbol", "notes", "points", "limit")


def replace_army(
    session: Session, own: CheckedArmy, parcel: Parcel, arguments: Arguments, *, came_by_link: bool
) -> None:
    """Save the link's army over the player's, as one action. Ask first if more would go than was shown.

    Rules that differ come as a new set, so that no other army changes. Those that an earlier link brought
    are deleted if nothing else follows them.
    """
    draft, comparison = own.draft, Comparison(own, parcel.checked)
    document, label = draft.document, f"Replace {own.roster.name}"
    assert document
    units_key = key_as_typed(draft.top, "units", ROSTER.names)
    units, ids = _new_units(comparison)
    for edit in _list_edits((*draft.path, units_key), draft.value("units"), draft.ids.inner, units, ids):
        document = document.with_edit(edit)
    document = _with_army_keys(document, own, _army_values(comparison))
    spent = _rules_of_its_own(session, own) if comparison.rules_differ and came_by_link else []
    losses = [
        *document.losses,
        *(f"The rules “{rules_name(session.document(file))}” move to Deleted." for file in spent),
        *(
            f"The photo of {unit.name} goes with it."
            for at, unit in enumerate(own.units)
            if unit and unit.photo and at not in comparison.matched.values()
        ),
    ]
    if losses and not arguments.confirmed:
        raise Unconfirmed(f"Replace “{own.roster.name}”?", losses)
    if comparison.rules_differ:
        for file in spent:
            session.actions.save(file, None, label, restorable=True)
        rules = parcel.checked.edition.key
        if linked_rules := parcel.checked.rules_file:
            copy = Copier(session, parcel.session, label).copy_rules(linked_rules, own.roster.name)
            rules = relative_name(draft.file, copy)
        document = _with_army_keys(document, own, {"rules": rules})
    file_ids = tuple(Ids(one.id, tuple(ids)) if one == draft.ids else one for one in draft.file_ids)
    session.actions.save(draft.file, document.data, label, ids=file_ids)


def _army_values(comparison: Comparison) -> dict[str, Plain]:
    """Return the army's own keys that must change. None removes one."""
    own, other = comparison.own.roster, comparison.other.roster
    values = {key: comparison.other.draft.value(key) for key in _REPLACED_KEYS}
    for key in ("colour", "symbol"):
        if (wanted := getattr(other.faction, key)) == getattr(own.faction, key):
            del values[key]
        elif wanted != getattr(make_faction(own.name), key):
            values[key] = wanted  # The link may have it only by its name, which is not this army's.
    return values


def _with_army_keys(document: Document, own: CheckedArmy, values: dict[str, Plain]) -> Document:
    for key, value in values.items():
        if value != own.draft.value(key):
            path = (*own.draft.path, key_as_typed(own.draft.top, key, ROSTER.names))
            document = document.with_edit(TextEdit("drop" if value is None else "put", path, value))
    return document


def _new_units(comparison: Comparison) -> tuple[list[Plain], list[Ids]]:
    """Return the units to save, and their ids. One that says the same stays as the player typed it."""
    own, other = comparison.own.draft, comparison.other.draft
    counts_alike = bool(own.text("points")) == bool(other.text("points"))
    units, ids = [], []
    for at, unit in enumerate(other.units):
        was_at = comparison.matched.get(at)
        was, was_ids = ({}, Ids(new_id())) if was_at is None else (own.units[was_at], own.ids.inner[was_at])
        if counts_alike and comparison.is_unchanged(at):
            units.append(was)
            ids.append(was_ids)
            continue
        lines, old_lines = inner_things(unit, UNIT), inner_things(was, UNIT)
        line_ids = carried_over(old_lines, was_ids.inner, lines, LINE, lambda _: new_id())
        old_by_id = {one.id: line for one, line in zip(was_ids.inner, old_lines, strict=True)}
        kept = [line | _own_values(old_by_id.get(one.id)) for line, one in zip(lines, line_ids, strict=True)]
        units.append(unit | ({"figures": kept} if kept else {}) | _own_values(was))
        ids.append(Ids(was_ids.id, line_ids))
    return units, ids


def _own_values(thing: Plain) -> dict[str, Plain]:
    """Return what a unit or line has that no link carries."""
    pairs = thing.items() if isinstance(thing, dict) else ()
    return {key: value for key, value in pairs if unit_keys().find(key) in ("id", "photo")}


def _list_edits(
    path: KeyPath, old: Plain, old_ids: tuple[Ids, ...], new: list[Plain], new_ids: list[Ids]
) -> Iterator[TextEdit]:
    """Yield the edits that turn one list of units into another, and leave alone what they can."""
    kept = {one.id for one in old_ids} & {one.id for one in new_ids}
    if not kept:
        yield TextEdit("put", path, new)
        return
    order, was = [one.id for one in old_ids], {one.id: unit for one, unit in zip(old_ids, old, strict=True)}
    for at in reversed(range(len(order))):
        if order[at] not in kept:
            yield TextEdit("drop", (*path, at))
            del order[at]
    for at, (unit, ids) in enumerate(zip(new, new_ids, strict=True)):
        if ids.id not in kept:
            yield TextEdit("insert", (*path, at), unit)
            order.insert(at, ids.id)
            continue
        if (now_at := order.index(ids.id)) != at:
            yield TextEdit("move", (*path, now_at), at)
            order.insert(at, order.pop(now_at))
        yield from _unit_edits((*path, at), was[ids.id], unit)


def _unit_edits(path: KeyPath, old: Plain, new: Plain) -> Iterator[TextEdit]:
    if not isinstance(old, dict):
        yield TextEdit("put", path, new)
        return
    wanted = {key_as_typed(old, key, unit_keys()): value for key, value in new.items()}
    yield from (
        TextEdit("put", (*path, key), value) for key, value in wanted.items() if old.get(key) != value
    )
    yield from (TextEdit("drop", (*path, key)) for key in old if key not in wanted)


def _rules_of_its_own(session: Session, own: CheckedArmy) -> list[str]:
    """Return the files of an army's house rules that nothing else needs."""
    files = list(own.rules.files) if own.rules.edition else []
    return [
        file
        for file in files
        if all(draft.army == own.draft.army for draft in followers_of(session, file))
        and all(one.file in files for one in extenders_of(session, file))
    ]
