"""Adds, alters and removes one weapon or one special rule, and leaves the rest of its list as it is."""

from kitgen.core.words import comparable_form
from kitgen.jobs.plain.rosters import weapon_for_file
from kitgen.web.engine.armies.changes import DraftChanger, plain_from_form
from kitgen.web.engine.armies.forms import UnitForm, as_list
from kitgen.web.engine.messages import Arguments, Gone, Json, malformed
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.saving.splicing import TextEdit

_WEAPON_PARTS = ("name", "weapon", "count")


def change_weapons(
    changer: DraftChanger, form: UnitForm, verb: str, path: KeyPath, change: Arguments
) -> None:
    """Add, alter or remove the weapon that `item` describes. Raises Gone if it is no longer carried."""
    changer.spell_out(path[:-1])
    given = Arguments(change.required("item", dict)).given
    item = {part: plain_from_form(given.get(part)) for part in _WEAPON_PARTS}
    items = as_list(changer.value_at(path))
    name = item["name"] or item["weapon"] or "a weapon"
    if verb == "add":
        _append(changer, path, [one for one in items if form.weapon_values(one)], _for_file(form, item))
        changer.label = f"Add {name} to {changer.name_at(path[:-1])}"
        return
    shown = form.weapon_values(_for_file(form, item))
    equal = [at for at, one in enumerate(items) if form.weapon_values(one) == shown]
    if not equal:
        cause = "this weapon was removed or changed elsewhere"
        raise Gone(cause, "Nothing was changed. Look at the weapons as they are now.")
    at = equal[min(max(change.optional("twin", int) or 0, 0), len(equal) - 1)]
    if verb == "remove":
        _drop(changer, path, items, at)
        changer.label = f"Remove {name} from {changer.name_at(path[:-1])}"
        return
    if (key := change.text("key")) not in _WEAPON_PARTS:
        raise malformed("key")
    changer.put(path, items)
    changer.put((*path, at), _for_file(form, item | {key: plain_from_form(change.given.get("value"))}))
    changer.label = f"Change a weapon of {changer.name_at(path[:-1])}"


def _for_file(form: UnitForm, item: Json) -> Plain:
    """Return a weapon as the file is to hold it. A half-typed name must not read as unarmed."""
    written = weapon_for_file(item["name"], item["weapon"], item["count"])
    return written if written and form.weapon_values(written) else {"name": item["name"]}


def change_special_rules(
    changer: DraftChanger, form: UnitForm, path: KeyPath, name: str, *, wanted: bool
) -> None:
    """Give a unit or line a special rule, or take it away. Doing either twice changes nothing more."""
    holder, name = path[:-1], plain_from_form(name)
    changer.spell_out(holder)

    def is_it(one: Plain) -> bool:
        return [comparable_form(own) for own in form.rule_names(one)] == [comparable_form(name)]

    if not wanted:
        for own_path in (path, (*holder, "figure_rules")):
            while any(map(is_it, items := form.rule_items(changer.value_at(own_path)))):
                _drop(changer, own_path, items, list(map(is_it, items)).index(True))
    elif not any(map(is_it, form.values(changer.value_at(holder)).get("special_rules", ()))):
        items = form.rule_items(changer.value_at(path))
        _append(changer, path, [one for one in items if form.rule_names(one)], name)
    owner = changer.name_at(holder)
    changer.label = f"Give {name} to {owner}" if wanted else f"Take {name} from {owner}"


def _append(changer: DraftChanger, path: KeyPath, items: list[Plain], new: Plain) -> None:
    if items and changer.value_at(path) == items:
        changer.apply_edit(TextEdit("insert", (*path, len(items)), new))
    else:
        changer.put(path, [*items, new])


def _drop(changer: DraftChanger, path: KeyPath, items: list[Plain], at: int) -> None:
    """Remove an item. The key goes with the last, so that a line has its unit's weapons again."""
    if len(items) > 1 and changer.value_at(path) == items:
        changer.apply_edit(TextEdit("drop", (*path, at)))
    else:
        changer.put(path, [*items[:at], *items[at + 1 :]] or None)
