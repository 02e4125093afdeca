"""House rules as a form, made from the same description that reads their files."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from kitgen.core.edition import Edition
from kitgen.core.numbers import plain
from kitgen.core.problems import Invalid, Place, Problems
from kitgen.core.schema.fields import Field, Record, ValueType
from kitgen.core.schema.rule_tree import Catalogue, Removable, TextOrRecord
from kitgen.core.schema.value_types import DIE, FLAG, FreeText
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary, title
from kitgen.editions.registry import EDITIONS
from kitgen.editions.shared.effects import Rerolls
from kitgen.editions.shared.rulebook import Rulebook
from kitgen.web.engine.armies.forms import number_bounds
from kitgen.web.engine.guides import guide, ready_rule_texts
from kitgen.web.engine.messages import Json, choice, form_field
from kitgen.web.engine.rules.files import spelled
from kitgen.web.engine.saving.plain import Null, Plain

RulePath = tuple[str, ...]
_HIDDEN = ("extends", "format")
_ABOUT_THE_FILE = ("name", "version")
_SELDOM = ("suggested", "game_rules", "rulings", "suggestions")
_DICE = (4, 6, 8, 10, 12, 20)


def bare(kind: ValueType) -> ValueType:
    return kind.kind if isinstance(kind, Removable) else kind


def as_text(kind: ValueType, value: object) -> Plain:
    """A value of the rules, as a form holds it."""
    if isinstance(bare(kind), Rerolls):
        return list(value) if isinstance(value, tuple) else []
    if bare(kind) is FLAG:
        return str(bool(value)).lower()
    if value is None:
        return ""
    return f"d{value}" if bare(kind) is DIE else plain(value) if isinstance(value, float) else str(value)


@dataclass(frozen=True)
class RulesForm:
    parent: Edition
    """What the file extends."""
    own: Plain

    @property
    def shape(self) -> Record:
        return EDITIONS[self.parent.key].shape

    def kind_at(self, path: RulePath) -> ValueType:
        """Raises LookupError."""
        kind: ValueType = self.shape
        for key in path:
            kind = kind.record if isinstance(kind, TextOrRecord) else kind
            if not isinstance(kind, Catalogue | Record):
                raise LookupError(key)
            kind = kind.entry if isinstance(kind, Catalogue) else kind.fields[key].kind
        return kind

    def inherited(self, path: RulePath) -> Plain:
        """The value without this file; None if there is none."""
        value: Plain = None if path[0] in _ABOUT_THE_FILE else self.parent.rules.values
        for depth, key in enumerate(path):
            kind = self.kind_at(path[:depth])
            value = {"text": value} if isinstance(value, str) else value or {}
            starts = kind.defaults if isinstance(kind, Catalogue) and depth < len(path) - 1 else None
            value = value.get(key, starts)
        return value

    def standard(self, path: RulePath) -> Plain:
        return as_text(self.kind_at(path), self.inherited(path))

    def written_path(self, path: RulePath) -> RulePath:
        """Under the other names that the file may use."""
        value, way = self.own, []
        for depth, key in enumerate(path):
            kind = self.kind_at(path[:depth])
            kind = kind.record if isinstance(kind, TextOrRecord) else kind
            value = value if isinstance(value, dict) else {}
            known = (name for name in value if isinstance(kind, Record) and kind.names.find(name) == key)
            way.append(next(known, spelled(value, key)))
            value = value.get(way[-1])
        return tuple(way)

    def written(self, path: RulePath) -> Plain:
        """None if this file says nothing of it."""
        value = self.own
        for key in self.written_path(path):
            if not isinstance(value, dict):
                return value if key == "text" and value and not isinstance(value, Null) else None
            value = value.get(key)
        return value

    def sections(self) -> list[Json]:
        fields = [field for field in self.shape.fields.values() if field.key not in _HIDDEN]
        single = [field for field in fields if not isinstance(field.kind, Record | Catalogue)]
        general = {
            "path": [],
            "label": "General",
            "help": "",
            "advanced": False,
            "fields": [self._field((field.key,), field.help) for field in single],
        }
        found = [section for field in fields if field not in single for section in self._sections(field, ())]
        return [general, *sorted(found, key=lambda section: section["advanced"])]

    def _label(self, key: str) -> str:
        return str(guide(self.parent.key)["labels"].get(key) or title(key))

    def _sections(self, field: Field, above: RulePath) -> Iterator[Json]:
        path, kind = (*above, field.key), field.kind
        section = {
            "path": list(path),
            "label": ": ".join(map(self._label, path)),
            "help": field.help,
            "advanced": path[0] in _SELDOM,
            "fields": [],
        }
        if isinstance(kind, Record):
            inner = list(kind.fields.values())
            if any(isinstance(one.kind, Catalogue) for one in inner):
                yield from (found for one in inner for found in self._sections(one, path))
            else:
                yield section | {"fields": [self._field((*path, one.key), one.help) for one in inner]}
        elif isinstance(kind, Catalogue) and kind.closed:
            yield section | {"fields": [self._our_text((*path, name)) for name in self.inherited(path)]}
        elif isinstance(kind, Catalogue):
            names = self.names(path)
            known = Vocabulary("rule", names)
            texts = ready_rule_texts(self.parent.key) if path == ("special_rules",) else {}
            yield section | {
                "noun": kind.noun,
                "entries": [self._entry(kind, (*path, name)) for name in names],
                "ready": [choice(name, name, text) for name, text in texts.items() if not known.find(name)],
            }

    def names(self, path: RulePath) -> list[str]:
        inherited, written = self.inherited(path) or {}, self.written(path)
        known = Vocabulary("name", inherited)
        return [
            *inherited,
            *(name for name in (written if isinstance(written, dict) else ()) if not known.find(name)),
        ]

    def _entry(self, catalogue: Catalogue, path: RulePath) -> Json:
        kind, name, written = catalogue.entry, path[-1], self.written(path)
        kind = kind.record if isinstance(kind, TextOrRecord) else kind
        shown = name if catalogue.free_names else title(name)
        if isinstance(kind, Record):
            fields = [self._field((*path, one.key), one.help) for one in kind.fields.values()]
        else:
            fields = [self._field(path, catalogue.fixed.get(name, "")) | {"label": shown}]
        return {
            "path": list(path),
            "label": shown,
            "help": "",
            "fields": [] if isinstance(written, Null) else fields,
            "added": self.inherited(path) is None,
            "changed": written is not None,
            "removed": isinstance(written, Null),
            "removable": name not in catalogue.fixed,
        }

    def _our_text(self, path: RulePath) -> Json:
        rules, ours = self.parent.rules, ""
        if isinstance(rules, Rulebook):
            ours = (rules.our_rulings() if path[0] == "rulings" else rules.our_suggestions(rules.turns))[
                path[1]
            ]
        return self._field(path, "".join(letter for letter in ours if letter not in "*[]"))

    def _field(self, path: RulePath, help: str) -> Json:
        kind, standard, written = self.kind_at(path), self.standard(path), self.written(path)
        value = standard if written is None else _as_shown(kind, written)
        return (
            form_field(path[-1], self._label(path[-1]), "text", help)
            | _input(bare(kind), value)
            | {
                "path": list(path),
                "value": value,
                "standard": standard,
                "changed": value != standard and path[0] not in _ABOUT_THE_FILE,
            }
        )


def _as_shown(kind: ValueType, written: Plain) -> Plain:
    if isinstance(written, Null | dict):
        return as_text(kind, None)
    if isinstance(written, str) and (bare(kind) in (FLAG, DIE) or isinstance(bare(kind), Rerolls)):
        with suppress(Invalid):
            return as_text(kind, kind.read(Scalar(written, Place("")), Problems()))
    return written


def _input(kind: ValueType, value: Plain) -> Json:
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
        return {"kind": "number", **number_bounds(schema)}
    if words := schema.get("anyOf", [{}])[0].get("enum"):
        return {"kind": "choice", "required": True, "choices": [choice(word, title(word)) for word in words]}
    return {}
