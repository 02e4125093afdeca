"""Builds the form for house rules, from the same description that reads their files."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from kitgen.core.distances import parse_distance
from kitgen.core.edition import Edition
from kitgen.core.numbers import format_number
from kitgen.core.problems import Invalid, KitgenError, Place, Problems
from kitgen.core.schema.fields import Field, Record, ValueType
from kitgen.core.schema.rule_tree import Catalogue, Dependent, Removable, TextOrRecord, is_all_removable
from kitgen.core.schema.value_types import DIE, FLAG, PERCENT, FreeText
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary, capitalise_first, key_as_words, title
from kitgen.editions.registry import EDITIONS
from kitgen.editions.shared.campaign_keys import Switchable, is_off
from kitgen.editions.shared.effects import Rerolls
from kitgen.editions.shared.harm import POSITIONS
from kitgen.editions.shared.own_terrain import GIVES, NO_COVER
from kitgen.editions.shared.phases import SIDES
from kitgen.editions.shared.rulebook import Rulebook
from kitgen.web.engine.armies.forms import as_number_field
from kitgen.web.engine.guides import edition_guide, ready_texts
from kitgen.web.engine.messages import Json, choice, form_field
from kitgen.web.engine.rules.files import rule_key_as_typed, top_level_text
from kitgen.web.engine.rules.notes import RemovalNotes, RulePath
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import NULL, Null, Plain
from kitgen.web.engine.session import Session

PHASES = "phases"
TERRAIN = "terrain"
COVERS = "to_hit"
PRICES = "prices"
"""The section whose fields `price_form` makes, since a file names them in many ways."""

_HIDDEN = ("extends", "format")
_ABOUT_THE_FILE = ("name", "version")
_ADVANCED_SECTIONS = ("suggested", "campaign", "game_rules", "rulings", "suggestions")
_DICE = (4, 6, 8, 10, 12, 20)


def _without_removable(kind: ValueType) -> ValueType:
    """Return the type inside a `Removable`, or any other type as it is."""
    return kind.kind if isinstance(kind, Removable) else kind


def is_phase_place(path: RulePath) -> bool:
    """Whether a path leads to a phase's `before` or `after`."""
    return len(path) == 3 and path[0] == PHASES and path[2] in SIDES


def form_value(kind: ValueType, value: object) -> Plain:
    """Return a value of the rules as a form holds it: text, or a list of rerolls."""
    if isinstance(_without_removable(kind), Rerolls):
        return list(value) if isinstance(value, tuple) else []
    if _without_removable(kind) is FLAG:
        return str(bool(value)).lower()
    if value is None:
        return ""
    return (
        f"d{value}"
        if _without_removable(kind) is DIE
        else format_number(value)
        if isinstance(value, float)
        else str(value)
    )


@dataclass(frozen=True)
class RulesForm:
    """The form for one house-rules file: every rule that it may change, and what it says of each."""

    parent: Edition
    """The rules that the file extends."""
    file_values: Plain
    """The file's own keys and values, as typed."""
    notes: RemovalNotes

    @property
    def shape(self) -> Record:
        """The description of the keys that this edition's rules files may have."""
        return EDITIONS[self.parent.key].shape

    def kind_at(self, path: RulePath) -> ValueType:
        """Return the type of the value at a path. Raises LookupError if the rules have no such key."""
        kind: ValueType = self.shape
        for key in path:
            kind = kind.record if isinstance(kind, TextOrRecord) else kind
            if not isinstance(kind, Catalogue | Record):
                raise LookupError(key)
            kind = kind.entry if isinstance(kind, Catalogue) else kind.fields[key].kind
        return kind

    def inherited_value(self, path: RulePath) -> Plain:
        """Return the value that a path would have without this file, or None if it would have none."""
        value: Plain = None if path[0] in _ABOUT_THE_FILE else self.parent.rules.values
        for depth, key in enumerate(path):
            kind = self.kind_at(path[:depth])
            value = {"text": value} if isinstance(value, str) else value or {}
            entry_defaults = kind.defaults if isinstance(kind, Catalogue) and depth < len(path) - 1 else None
            value = value.get(key, entry_defaults)
        return value

    def standard_value(self, path: RulePath) -> Plain:
        """Return the inherited value as a form holds it."""
        return form_value(self.kind_at(path), self.inherited_value(path))

    def written_path(self, path: RulePath) -> RulePath:
        """Return a path with each key spelled as the file spells it."""
        value, typed_path = self.file_values, []
        for depth, key in enumerate(path):
            kind = self.kind_at(path[:depth])
            kind = kind.record if isinstance(kind, TextOrRecord) else kind
            value = value if isinstance(value, dict) else {}
            known = (name for name in value if isinstance(kind, Record) and kind.names.find(name) == key)
            typed_path.append(next(known, rule_key_as_typed(value, key)))
            value = value.get(typed_path[-1])
        return tuple(typed_path)

    def written_value(self, path: RulePath) -> Plain:
        """Return the value that this file gives at a path, or None if it gives none."""
        value = self.file_values
        for key in self.written_path(path):
            if not isinstance(value, dict):
                return value if key == "text" and value and not isinstance(value, Null) else None
            value = value.get(key)
        return value

    def shown_value(self, path: RulePath) -> Plain:
        """Return the value in force at a path, as a form holds it."""
        written = NULL if self.is_emptied(path[:-1]) else self.written_value(path)
        return (
            self.standard_value(path)
            if written is None
            else _typed_as_form_value(self.kind_at(path), written)
        )

    def is_removed(self, path: RulePath) -> bool:
        """Whether the file removes the entry at this path, alone or with its whole catalogue."""
        return any(isinstance(self.written_value(one), Null) for one in (path, path[:-1]))

    def is_emptied(self, path: RulePath) -> bool:
        """Whether the file removes every value of the record at this path, as `muster: null` does."""
        return is_all_removable(self.kind_at(path)) and isinstance(self.written_value(path), Null)

    def entry_path(self, path: RulePath) -> RulePath | None:
        """Return the path of the entry, such as a weapon, that this path leads to or into, if any."""
        for depth in range(1, len(path)):
            if isinstance(kind := self.kind_at(path[:depth]), Catalogue) and not kind.closed:
                return path[: depth + 1]
        return None

    def entry_label(self, path: RulePath) -> str:
        """Return an entry's name as the form shows it."""
        catalogue = self.kind_at(path[:-1])
        return path[-1] if isinstance(catalogue, Catalogue) and catalogue.free_names else title(path[-1])

    def describe(self, path: RulePath) -> str:
        """Return what a player calls the thing at a path, such as "Repeater: Shots"."""
        if entry := self.entry_path(path):
            return ": ".join((self.entry_label(entry), *map(self._key_label, path[len(entry) :])))
        return ": ".join(map(self._key_label, path))

    def standard_names(self, path: RulePath) -> dict[str, str]:
        """Return the standard name of each entry in a catalogue that this file renames, by its new name."""
        names = self.entry_names(path)
        renamed = {self.notes.new_name((*path, name)): name for name in self.inherited_value(path) or ()}
        return {new: old for new, old in renamed.items() if new in names and self.is_removed((*path, old))}

    def sections(self) -> list[Json]:
        """Return the whole form as sections, with the advanced ones last."""
        fields = [field for field in self.shape.fields.values() if field.key not in _HIDDEN]
        plain_fields = [
            field for field in fields if not isinstance(field.kind, Record | Catalogue | Dependent)
        ]
        general = {
            "path": [],
            "label": "General",
            "help": "",
            "advanced": False,
            "fields": [self._field_json((field.key,), field.help) for field in plain_fields],
        }
        found = [
            section
            for field in fields
            if field not in plain_fields
            for section in self._sections_for(field, ())
        ]
        return [general, *sorted(found, key=lambda section: section["advanced"])]

    def _key_label(self, key: str) -> str:
        return str(edition_guide(self.parent.key)["labels"].get(key) or title(key))

    def _sections_for(self, field: Field, above: RulePath) -> Iterator[Json]:
        path, kind = (*above, field.key), field.kind
        section = {
            "path": list(path),
            "label": ": ".join(map(self._key_label, path)),
            "help": field.help,
            "advanced": path[0] in _ADVANCED_SECTIONS,
            "fields": [],
        }
        if isinstance(kind, Dependent):
            yield section
        elif isinstance(kind, Record):
            inner = list(kind.fields.values())
            if any(isinstance(one.kind, Catalogue) for one in inner):
                yield from (found for one in inner for found in self._sections_for(one, path))
            else:
                yield section | {"fields": [self._field_json((*path, one.key), one.help) for one in inner]}
        elif isinstance(kind, Catalogue) and kind.closed:
            yield section | {
                "fields": [self._ruling_field((*path, name)) for name in self.inherited_value(path)]
            }
        elif isinstance(kind, Catalogue):
            names = self.entry_names(path)
            known = Vocabulary("rule", names)
            standard_names = self.standard_names(path)
            new_names = {old: new for new, old in standard_names.items()}
            shown = dict.fromkeys(new_names.get(name, name) for name in names)
            ready = ready_texts(self.parent.key, path[0]).items()
            yield section | {
                "noun": kind.noun,
                "entries": [self._entry_json(kind, (*path, one), standard_names.get(one)) for one in shown],
                "ready": [
                    choice(name, self.entry_label((*path, name)), text)
                    for name, text in ready
                    if not known.find(name)
                ],
            }

    def entry_names(self, path: RulePath) -> list[str]:
        """Return the names in a catalogue, such as its weapons: the inherited ones, then the file's own."""
        inherited, written = self.inherited_value(path) or {}, self.written_value(path)
        known = Vocabulary("name", inherited)
        return [
            *inherited,
            *(name for name in (written if isinstance(written, dict) else ()) if not known.find(name)),
        ]

    def _entry_json(self, catalogue: Catalogue, path: RulePath, standard_name: str | None) -> Json:
        kind, name, written = catalogue.entry, path[-1], self.written_value(path)
        kind = kind.record if isinstance(kind, TextOrRecord) else kind
        entry_label, removed = self.entry_label(path), self.is_removed(path)
        if isinstance(kind, Record):
            fields = [self._field_json((*path, one.key), one.help) for one in self.fields_of(path, kind)]
        else:
            fields = [self._field_json(path, catalogue.fixed.get(name, "")) | {"label": entry_label}]
        return {
            "path": list(path),
            "label": entry_label,
            "help": "",
            "fields": [] if removed else fields,
            "added": self.inherited_value(path) is None,
            "changed": written is not None,
            "removed": removed,
            "renamed_from": standard_name and self.entry_label((*path[:-1], standard_name)),
            "removable": name not in catalogue.fixed,
        }

    def fields_of(self, path: RulePath, record: Record) -> list[Field]:
        """Return the fields that suit an entry's kind, and any other that the file gives it by mistake."""
        keys, catalogue = list(record.fields), self.kind_at(path[:-1])
        if isinstance(catalogue, Catalogue) and (subkind := catalogue.subkind):
            marker = subkind.keys[0]
            if self.shown_value((*path, marker)):
                keys = list(subkind.keys)
            elif self.inherited_value(path) is not None or path[-1] in self.standard_names(path[:-1]):
                keys.remove(marker)
        given = (key for key in record.fields if self.written_value((*path, key)) is not None)
        return [record.fields[key] for key in dict.fromkeys([*keys, *given])]

    def _ruling_field(self, path: RulePath) -> Json:
        """Return the field for a ruling or a suggestion, with kitgen's own wording as its help."""
        rules, ours = self.parent.rules, ""
        if isinstance(rules, Rulebook):
            texts = rules.our_rulings() if path[0] == "rulings" else rules.our_suggestions(rules.turns)
            ours = texts[path[1]]
        return self._field_json(path, "".join(letter for letter in ours if letter not in "*[]"))

    def own_phases(self) -> tuple[str, ...]:
        """Return the edition's own phases of the turn, in order."""
        assert isinstance(self.parent.rules, Rulebook)
        return self.parent.rules.turn.phases

    def _phase_input(self, path: RulePath, value: Plain) -> Json:
        """Return a choice of the other phases for a phase's `before` or `after`, and else nothing."""
        if not is_phase_place(path):
            return {}
        added = (name for name in self.entry_names(path[:1]) if not self.is_removed((PHASES, name)))
        labels = {key_as_words(name): title(name) for name in self.own_phases()}
        labels |= {name: name for name in added if name != path[1]}
        if isinstance(value, str) and value:
            labels.setdefault(value, capitalise_first(value))
        return {"kind": "choice", "choices": [choice("", "—"), *(choice(*pair) for pair in labels.items())]}

    def _cover_input(self, kind: ValueType, value: Plain) -> Json:
        """Return a choice of the kinds of cover for what terrain `gives`, and else nothing."""
        if kind is not GIVES:
            return {}
        listed = self.entry_names((COVERS,)) if COVERS in self.shape.fields else ()
        own = (name for name in listed if name not in POSITIONS and not self.is_removed((COVERS, name)))
        # The file's own spelling stands for the choice that it means.
        meant = Vocabulary("kind of cover", [str(value)] if value else ())
        names = dict.fromkeys(
            [*(meant.find(name) or name for name in (NO_COVER, "cover", *own)), *meant.words]
        )
        return {"kind": "choice", "required": True, "choices": [choice(name, title(name)) for name in names]}

    def _field_json(self, path: RulePath, help: str) -> Json:
        kind, standard, value = self.kind_at(path), self.standard_value(path), self.shown_value(path)
        field = form_field(path[-1], self._key_label(path[-1]), "text", help)
        own_input = self._phase_input(path, value) or self._cover_input(kind, value)
        field |= own_input or _input_for(field, _without_removable(kind), value)
        return field | {
            "path": list(path),
            "value": value,
            "standard": standard,
            "changed": not _is_same(field, value, standard) and path[0] not in _ABOUT_THE_FILE,
        }


def form_for(session: Session, document: Document) -> RulesForm:
    """Return the form for a rules file. Raises KitgenError if what it extends cannot be loaded."""
    parent = session.rules(top_level_text(document, "extends"), document.file)
    if not parent.edition:
        raise KitgenError(parent.problems)
    return RulesForm(parent.edition, document.values[0], RemovalNotes.of(session, document.file))


def _typed_as_form_value(kind: ValueType, written: Plain) -> Plain:
    """Return a value from the file as a form holds it. A wrong one stays as it was typed."""
    if isinstance(written, Null | dict) or (isinstance(kind, Switchable) and is_off(str(written))):
        return form_value(kind, None)
    if isinstance(written, str) and (
        _without_removable(kind) in (FLAG, DIE, PERCENT, GIVES)
        or isinstance(_without_removable(kind), Rerolls)
    ):
        with suppress(Invalid):
            return form_value(kind, kind.read(Scalar(written, Place("")), Problems()))
    return written


def _is_same(field: Json, value: Plain, standard: Plain) -> bool:
    """Whether a field has its standard value. A distance may have it in another unit."""
    if field.get("distance"):
        with suppress(Invalid):
            return parse_distance(str(value)) == parse_distance(str(standard))
    return bool(value == standard)


def _input_for(field: Json, kind: ValueType, value: Plain) -> Json:
    """Return the `kind` of input that suits a type, with its choices or bounds. Plain text needs nothing."""
    schema = kind.schema()
    if isinstance(kind, Rerolls):
        return {"kind": "choices", "choices": [choice(roll, title(roll)) for roll in kind.allowed]}
    if isinstance(kind, FreeText):
        return {"kind": "text" if kind.one_line else "long_text"}
    if kind is FLAG:
        return {"kind": "flag"}
    if kind is DIE:
        dice = dict.fromkeys([*(f"d{sides}" for sides in _DICE), *filter(None, [str(value)])])
        return {"kind": "choice", "required": True, "choices": [choice(die, die.upper()) for die in dice]}
    if "minimum" in schema:
        return as_number_field(field, schema)
    if words := schema.get("anyOf", [{}])[0].get("enum"):
        return {"kind": "choice", "required": True, "choices": [choice(word, title(word)) for word in words]}
    return {}
