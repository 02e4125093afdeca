"""Changes a scenario's objectives, set-up and special rules, in whichever form each list is written."""

from kitgen.reading.twists import EFFECTS, SPECIAL_RULE
from kitgen.web.engine.armies.changes import plain_from_form, refuse_unseen_value
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.messages import Arguments, malformed
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.scenarios.views.outline import Outline, WrittenClause

_NOUNS = {
    "story": "paragraph",
    "objectives": "way to win",
    "set_up": "step of the set-up",
    "special_rules": "special rule",
}
_NAME_FOR_EFFECTS = "Special rule"
"""Effects can be written only under a name."""


class ClauseChanger:
    """Makes one change to one of a scenario's lists of clauses."""

    def __init__(self, changer: Changer, outline: Outline, listed: str) -> None:
        self._changer, self._listed = changer, listed
        self._path = outline.top.path_to(listed)

    def _clause(self, clause_id: object) -> WrittenClause:
        """Return a clause as it now stands."""
        at = self._changer.index_of(self._listed, clause_id)
        return Outline(self._changer.document).clauses[self._listed][at]

    def _called(self, name: str) -> str:
        return f"“{name}”" if name else f"the {_NOUNS[self._listed]}"

    def add(self, change: Arguments) -> None:
        """Add a clause. Its `value` is as the view gives one."""
        given = change.optional("value", dict) or {}
        keys = SPECIAL_RULE.fields if self._listed == "special_rules" else ("text",)
        values = {key: text for key in keys if (text := plain_from_form(given.get(key)))}
        value = values if values.keys() - {"text"} else values.get("text", "")
        name = plain_from_form(given.get("name")) or (_NAME_FOR_EFFECTS if isinstance(value, dict) else "")
        found = self._changer.value_at(self._path)
        if name and (name not in found if isinstance(found, dict) else not found):
            self._changer.put((*self._path, name), value)
        else:
            self._write_as_list(self._path)
            self._changer.append(self._path, {name: value} if name else value)
        self._changer.note_added(self._listed, change)
        self._changer.label = f"Add {self._called(name)}"

    def remove(self, clause_id: object) -> None:
        clause = self._clause(clause_id)
        is_whole_item = clause.is_named and len(self._changer.value_at(clause.path[:-1])) == 1
        self._changer.remove(clause.path[:-1] if is_whole_item else clause.path, self._path)
        self._changer.ids[self._listed].remove(str(clause_id))
        self._changer.label = f"Delete {self._called(clause.name)}"

    def set(self, clause_id: object, key: str, change: Arguments) -> None:
        """Set a clause's name or text, or one of a special rule's effects."""
        clause, value = self._clause(clause_id), plain_from_form(change.given.get("value"))
        if not isinstance(value, str):
            raise malformed("value")
        refuse_unseen_value(clause.values.get(key), change)
        self._changer.label = f"Change {self._called('' if key == 'name' else clause.name)}"
        if key == "name":
            self._rename(clause_id, " ".join(value.split()))
        elif key == "text" and not (isinstance(clause.value, dict) and self._listed == "special_rules"):
            # An empty text alone would be no clause at all, and its box would vanish under the player.
            self._changer.put(clause.path, value if value or clause.path != self._path else [""])
        elif key in SPECIAL_RULE.fields and self._listed == "special_rules":
            self._set_effect(clause_id, key, value)
        else:
            raise malformed("path")

    def remove_effect(self, clause_id: object, key: str) -> None:
        """Take an effect out of a special rule, with the keys that mean nothing without it."""
        clause = self._clause(clause_id)
        if key not in EFFECTS or self._listed != "special_rules":
            raise malformed("path")
        gone = [key, "side"] if key == "reserves" else [key]
        if all(clause.rule.written(other) is None for other in EFFECTS if other != key):
            gone.append("from_turn")
        self._changer.put_keys(clause.rule, dict.fromkeys(gone))
        rule = self._clause(clause_id).rule
        if isinstance(rule.value, dict) and all(rule.record.names.find(left) == "text" for left in rule.keys):
            self._changer.put(rule.path, rule.text("text"))
        self._changer.label = f"Change {self._called(clause.name)}"

    def _set_effect(self, clause_id: object, key: str, value: str) -> None:
        if not self._clause(clause_id).is_named:
            self._rename(clause_id, _NAME_FOR_EFFECTS)
        clause = self._clause(clause_id)
        if isinstance(clause.value, dict):
            # An effect whose box is empty keeps its key, and so its box.
            self._changer.put(clause.rule.path_to(key), value if value or key in EFFECTS else None)
        elif value:
            text = clause.values["text"]
            self._changer.put(clause.path, {key: value, "text": text} if text else {key: value})

    def _rename(self, clause_id: object, name: str) -> None:
        clause = self._clause(clause_id)
        name = name or (_NAME_FOR_EFFECTS if isinstance(clause.value, dict) else "")
        if name == clause.name:
            return
        if not clause.is_named:
            self._changer.put(clause.path, {name: clause.value})
        elif name and name not in self._changer.value_at(clause.path[:-1]):
            self._changer.rename(clause.path, name)
        else:
            # Only a list can hold a clause without a name, or two with the same.
            holder = clause.path[:-1]
            if holder == self._path or len(self._changer.value_at(holder)) > 1:
                self._write_as_list(holder)
            item = self._clause(clause_id).path[:-1]
            self._changer.put(item, {name: clause.value} if name else clause.values["text"])

    def _write_as_list(self, path: tuple[str | int, ...]) -> None:
        """Turn clauses that are keys of one mapping into a list with an item for each."""
        found: Plain = self._changer.value_at(path)
        if isinstance(found, dict):
            self._changer.put(path, [{name: value} for name, value in found.items()])
