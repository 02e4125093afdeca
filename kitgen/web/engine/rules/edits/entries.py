"""Edits the values and entries of one rules file."""

from dataclasses import replace

from kitgen.core.problems import Invalid
from kitgen.core.schema.fields import Record, ValueType
from kitgen.core.schema.rule_tree import Catalogue, Removable, TextOrRecord
from kitgen.core.schema.value_types import PERCENT, FreeText
from kitgen.core.words import Vocabulary, key_as_words
from kitgen.editions.shared.phases import SIDES
from kitgen.web.engine.guides import ready_entries
from kitgen.web.engine.messages import Gone, malformed
from kitgen.web.engine.rules.checking import refuse_unfit_name
from kitgen.web.engine.rules.edits.respelling import with_key_renamed
from kitgen.web.engine.rules.files import with_value
from kitgen.web.engine.rules.form import COVERS, PHASES, TERRAIN, RulesForm, form_value, is_phase_place
from kitgen.web.engine.rules.notes import RulePath
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import NULL, Null, Plain

_NAMED_IN = {PHASES: (PHASES, SIDES), COVERS: (TERRAIN, ("gives",))}
"""For a catalogue whose entries others name, the catalogue and the keys that do."""


class RulesChanger:
    """Edits one rules file and its notes. The caller saves `document` and `form.notes` afterwards."""

    def __init__(self, document: Document, form: RulesForm) -> None:
        self.document, self.form = document, form

    def require_entry(self, path: RulePath, *, even_removed: bool = False) -> RulePath:
        """Return a path with its entry, if any, spelled as the rules spell it. Raises Gone."""
        if not (entry := self.form.entry_path(path)):
            return path
        name = Vocabulary("name", self.form.entry_names(entry[:-1])).find(entry[-1])
        if name is None or (not even_removed and self.form.is_removed((*entry[:-1], name))):
            cause = f"“{self.form.entry_label(entry)}” was removed or renamed elsewhere"
            raise Gone(cause, "Nothing was changed.")
        return (*entry[:-1], name, *path[len(entry) :])

    def set(self, path: RulePath, value: Plain) -> None:
        """Set a field. A value that is set back to the standard is taken out of the file."""
        form, kind = self.form, self.form.kind_at(path)
        if isinstance(kind, Record | Catalogue | TextOrRecord) or path == ("extends",):
            raise malformed("path")
        value = value or form_value(kind, None)
        if value and is_phase_place(path):
            # A phase has one place, so choosing either side clears the other.
            for other in (side for side in SIDES if side != path[-1]):
                self.set((*path[:-1], other), "")
        is_own_entry = isinstance(form.kind_at(path[:-1]), Catalogue) and form.inherited_value(path) is None
        if value == form.standard_value(path) and not is_own_entry:
            value = None
        elif not value and isinstance(kind, Removable):
            value = NULL
        elif (
            isinstance(kind, Removable)
            and kind.kind is PERCENT
            and isinstance(value, str)
            and value[-1].isdigit()
        ):
            value += "%"
        self.put(path, value)

    def tick(self, path: RulePath, item: str, *, wanted: bool) -> None:
        """Add one item to a rule that is a list, such as re-rolls, or take it out."""
        items = self.form.shown_value(path)
        if not isinstance(self.form.standard_value(path), list):
            raise malformed("path")
        items = items if isinstance(items, list) else []
        if wanted != (item in items):
            self.set(path, [*items, item] if wanted else [one for one in items if one != item])

    def add(self, path: RulePath, name: str) -> None:
        """Add an entry to a catalogue, with values to start from."""
        form, catalogue = self.form, self.form.kind_at(path)
        if not isinstance(catalogue, Catalogue) or catalogue.closed:
            raise malformed("path")
        self._refuse_taken(path, name)
        refuse_unfit_name(form, path, name)
        kind, first = catalogue.entry, (*path, next(iter(form.inherited_value(path)), ""))
        value: Plain
        if (ready := ready_entries(form.parent.key, path[0]).get(name)) or isinstance(kind, TextOrRecord):
            value = ready or {}
        elif path == (PHASES,):
            value = {"after": key_as_words(form.own_phases()[-1]), "text": "Say what happens in it."}
        elif isinstance(kind, Record):
            value = {
                key: form.standard_value((*first, key)) for key, one in kind.fields.items() if one.required
            }
        else:
            value = "Say what it does." if isinstance(kind, FreeText) else form.standard_value(first)
        self.put((*path, name), value)

    def remove(self, path: RulePath) -> None:
        """Remove an entry. A standard one's house rule is kept, for `bring_back`."""
        if self.form.inherited_value(path) is not None:
            self.form.notes.keep_house_rule(path, self.form.written_value(path))
            self.put(path, NULL)
        elif standard := self.form.standard_names(path[:-1]).get(path[-1]):
            self._take_standard_name(path, standard)
            self.remove((*path[:-1], standard))
        else:
            self.put(path, None)

    def bring_back(self, path: RulePath) -> None:
        """Undo the removal of a standard entry, with the house rule that it had."""
        if path[-1] in self.form.standard_names(path[:-1]).values():
            raise Gone(f"“{self.form.entry_label(path)}” was renamed elsewhere", "Nothing was changed.")
        if self.form.is_removed(path):
            self.put(path, self.form.notes.house_rule(path))
            self.form.notes.forget(path)

    def rename(self, path: RulePath, name: str) -> str:
        """Rename an entry, and return the name that it now has.

        A file cannot rename a standard entry, so it removes that, and adds its like under the new name.
        """
        form, catalogue = self.form, path[:-1]
        standard = form.standard_names(catalogue).get(path[-1])
        if standard and Vocabulary("name", [standard]).find(name):
            self._take_standard_name(path, standard)
            return standard
        is_standard = form.inherited_value(path) is not None
        if is_standard and Vocabulary("name", path[-1:]).find(name):
            cause = f"“{name}” is only another spelling of “{form.entry_label(path)}”"
            raise Invalid(cause, "Choose a name that differs more.")
        self._refuse_taken(catalogue, name, but=path[-1])
        refuse_unfit_name(form, catalogue, name)
        whole = self._whole_value(path)
        self.rename_key(path, name)
        if is_standard:
            self._make_equal((*catalogue, name), whole)
            self.put(path, NULL)
        if is_standard or standard:
            form.notes.keep_new_name((*catalogue, standard or path[-1]), name)
        return name

    def follow_renamed(self, entry: RulePath, new: str) -> None:
        """Put a renamed phase's or cover's new name wherever this file's phases or terrain name it."""
        if entry[0] not in _NAMED_IN:
            return
        renamed, (catalogue, keys) = Vocabulary("name", entry[-1:]), _NAMED_IN[entry[0]]
        for name in self.form.entry_names((catalogue,)):
            for path in ((catalogue, name, key) for key in keys):
                if isinstance(typed := self.form.written_value(path), str) and renamed.find(typed):
                    self.put(path, new)

    def rename_key(self, path: RulePath, name: str) -> None:
        """Rename the key that the file has at a path, if it has one."""
        if self.form.written_value(path) is not None:
            self.respell(self.form.written_path(path), name)

    def respell(self, typed_path: RulePath, name: str) -> None:
        """Rename a key, by its path as the file spells it."""
        self._take(with_key_renamed(self.document, (0, *typed_path), name))

    def write(self, typed_path: RulePath, value: Plain) -> None:
        """Write a value at a path as the file spells it, which the rules need not know. None removes it."""
        self._take(with_value(self.document, typed_path, value))

    def put(self, path: RulePath, value: Plain) -> None:
        """Write a value at a path, or with None take out what the file says there."""
        is_entry = self.form.entry_path(path) == path
        if self.form.is_emptied(path[:-1]) or (
            is_entry and isinstance(self.form.written_value(path[:-1]), Null)
        ):
            # The file removes the whole catalogue or record. The rest of it must stay removed.
            self.put(path[:-1], dict.fromkeys(self.form.inherited_value(path[:-1]), NULL))
        form, typed_path = self.form, self.form.written_path(path)
        is_in_text_rule = isinstance(form.kind_at(path[:-1]), TextOrRecord)
        if is_in_text_rule and isinstance(text := form.written_value(path[:-1]), str) and text:
            self._take(with_value(self.document, typed_path[:-1], {"text": text}))
        self._take(with_value(self.document, typed_path, value))
        # A heading with nothing left under it goes too, unless it is what adds an entry.
        for depth in range(len(path) - 1, 0, -1):
            if self.form.written_value(path[:depth]) == {} and form.inherited_value(path[:depth]) is not None:
                self._take(with_value(self.document, typed_path[:depth], None))

    def _take(self, document: Document) -> None:
        self.document, self.form = document, replace(self.form, file_values=document.values[0])

    def _refuse_taken(self, catalogue: RulePath, name: str, but: str = "") -> None:
        others = (one for one in self.form.entry_names(catalogue) if one != but)
        if not (taken := Vocabulary("name", others).find(name)):
            return
        label = self.form.entry_label((*catalogue, taken))
        if self.form.is_removed((*catalogue, taken)):
            raise Invalid(f"“{label}” is a standard name, though not in use here", "Choose another name.")
        raise Invalid(f"“{label}” is there already", "Choose another name.")

    def _whole_value(self, path: RulePath) -> Plain:
        """Return all that a file must say to add an entry like this one."""
        written, inherited = self.form.written_value(path), self.form.inherited_value(path)
        catalogue, kind = self.form.kind_at(path[:-1]), self.form.kind_at(path)
        record = kind.record if isinstance(kind, TextOrRecord) else kind
        if not isinstance(record, Record) or (isinstance(inherited, str) and written is None):
            return written or _as_written(record, inherited)
        if isinstance(written, str) and written:
            return written
        defaults = (isinstance(catalogue, Catalogue) and catalogue.defaults) or {}
        own = written if isinstance(written, dict) else {}
        overridden = set(map(record.names.find, own))
        kept = {
            key: _as_written(record.fields[key].kind, value)
            for key, value in ({"text": inherited} if isinstance(inherited, str) else inherited or {}).items()
            if value is not None and key not in overridden and value != defaults.get(key)
        }
        return own | kept

    def _make_equal(self, path: RulePath, value: Plain) -> None:
        """Give an entry this value a key at a time, so that the comments in it stay."""
        written = self.form.written_value(path)
        if not (isinstance(written, dict) and isinstance(value, dict) and value):
            if written != value:
                self.put(path, value)
            return
        for key in value | written:
            if written.get(key) != value.get(key):
                self._take(with_value(self.document, (*self.form.written_path(path), key), value.get(key)))

    def _take_standard_name(self, path: RulePath, standard: str) -> None:
        """Turn a renamed entry back into the standard one, and keep only what differs from that."""
        form, restored = self.form, (*path[:-1], standard)
        kind, written = form.kind_at(path), form.written_value(path)
        record = kind.record if isinstance(kind, TextOrRecord) else kind
        keys = [(one.key,) for one in form.fields_of(path, record)] if isinstance(record, Record) else [()]
        shown = {key: form.shown_value((*path, *key)) for key in keys}
        self.put(restored, None)
        self.rename_key(path, standard)
        for key, value in shown.items() if written is not None else ():
            if value == form.standard_value((*restored, *key)) or value != self.form.shown_value(
                (*restored, *key)
            ):
                self.set((*restored, *key), value)
        form.notes.forget(restored)


def _as_written(kind: ValueType, value: Plain) -> Plain:
    """Return a value of the rules as a file would hold it. A form would round a fraction."""
    return f"{value:.10g}" if isinstance(value, float) else form_value(kind, value)
