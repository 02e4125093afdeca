"""Sends each of a page's changes to the part of a scenario that it is about."""

from kitgen.core.play.battlefield import ROLES
from kitgen.core.words import comparable_form
from kitgen.web.engine.armies.changes import plain_from_form, refuse_unseen_value
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.messages import Arguments, Gone, malformed
from kitgen.web.engine.scenarios.edits.clauses import ClauseChanger
from kitgen.web.engine.scenarios.edits.table import TableChanger
from kitgen.web.engine.scenarios.views.outline import CLAUSE_LISTS, Outline

_FIELD_NOUNS = {
    "scenario": "title",
    "story": "story",
    "turns": "turns",
    "attacker": "attacker",
    "defender": "defender",
    "win_by": "victory",
    "units_through": "units to break through",
}


def apply_change(changer: Changer, change: Arguments, arguments: Arguments) -> None:
    """Make one change. docs/editor-api.md lists them. `arguments` are the whole call's."""
    outline, path = Outline(changer.document), change.path()
    table = TableChanger(changer, outline)
    match change.text("op"), *path:
        case "mend", *owner, str(key):
            if (part := outline.parts_by_path(changer.ids).get(tuple(owner))) is None:
                raise Gone("it was deleted or changed elsewhere first", "Look at it as it is now.")
            changer.mend_key(part, key, change.optional("to", str))
        case "set", str(key) if key in _FIELD_NOUNS:
            _set_field(changer, outline, key, change)
        case "set", "map", "size":
            table.set_size(change, arguments)
        case "add", "terrain" | "markers" | "zones" as listed:
            table.add(listed, change)
        case "remove", "terrain" | "markers" | "zones", _:
            table.remove(path)
        case "set", "terrain" | "markers" | "zones", _, _:
            table.set(path, change)
        case "add", str(listed) if listed in CLAUSE_LISTS and (
            listed != "story" or not outline.has_plain_story
        ):
            ClauseChanger(changer, outline, listed).add(change)
        case "remove", str(listed), clause_id if listed in CLAUSE_LISTS:
            ClauseChanger(changer, outline, listed).remove(clause_id)
        case "remove", str(listed), clause_id, str(key) if listed in CLAUSE_LISTS:
            ClauseChanger(changer, outline, listed).remove_effect(clause_id, key)
        case "set", str(listed), clause_id, str(key) if listed in CLAUSE_LISTS:
            ClauseChanger(changer, outline, listed).set(clause_id, key, change)
        case _:
            raise malformed("op")


def _set_field(changer: Changer, outline: Outline, key: str, change: Arguments) -> None:
    top, value = outline.top, plain_from_form(change.given.get("value"))
    if not isinstance(value, str):
        raise malformed("value")
    if key == "story" and not outline.has_plain_story:
        raise Gone("the story was changed elsewhere first", "Look at it as it is now.")
    refuse_unseen_value(outline.values(changer.ids)[key], change)
    # The title's key is what makes the file a scenario.
    keys = {key: value if value or key == "scenario" else None}
    if key in ROLES and value:
        other = ROLES[1 - ROLES.index(key)]
        if comparable_form(top.text(other)) == comparable_form(value):
            keys[other] = top.text(key) or None
    if key == "win_by" and value != "breakthrough":
        keys["units_through"] = None
    changer.put_keys(top, keys)
    changer.label = f"Change the {_FIELD_NOUNS[key]}"
