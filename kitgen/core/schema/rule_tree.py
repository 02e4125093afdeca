"""Rules files laid over each other: mappings merge by key, other values replace, and null removes."""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kitgen.core.problems import Invalid, Place, Problems, quoted
from kitgen.core.schema.fields import Record, Schema, Values, ValueType, how_to_add, is_empty
from kitgen.core.schema.values import Entries, Node, Scalar
from kitgen.core.words import Vocabulary, comparable_form

KeyPath = tuple[str, ...]
Tree = dict[str, Any]

_ENTRY_NAME = re.compile(r"[^\W_][\w .'’/-]{0,39}")
_MOST_ENTRIES = 100
_REMEDY_FOR_REMOVAL = "Give it a value, or delete the line."


@dataclass(frozen=True)
class Subkind:
    """A second kind of record in a catalogue, with fewer keys, as a melee weapon is among the weapons."""

    noun: str
    keys: tuple[str, ...]
    """All that it may have. An entry is of this kind if it has the first."""

    def includes(self, entry: Mapping[str, Any]) -> bool:
        """Whether an entry with these values is of this kind."""
        return entry.get(self.keys[0]) is not None


@dataclass(frozen=True)
class Catalogue:
    """A mapping whose keys the rules' writer names: tiers, weapons, special rules."""

    noun: str
    entry: ValueType
    defaults: Mapping[str, Any] | None = None
    """What a new record starts from."""
    closed: bool = False
    """Whether new keys are refused."""
    free_names: bool = False
    """Whether keys are titles to print, rather than words to type in a roster."""
    fixed: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Keys that the game needs, each with its help. They stay, and a near miss of one is an error."""
    reserved: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Names that no key may have, each with the remedy."""
    subkind: Subkind | None = None

    def read(self, node: Node, problems: Problems) -> Any:
        return RuleTree().merge(self, {}, node, (), problems)

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        entry = self.entry.schema()
        if self.subkind:
            only = {"propertyNames": {"enum": list(self.subkind.keys)}}
            entry |= {"dependencies": {self.subkind.keys[0]: only}}
        fixed = {key: {"description": help, **entry} for key, help in self.fixed.items()}
        return {
            "type": "object",
            **({"properties": fixed} if fixed else {}),
            "additionalProperties": {"anyOf": [entry, {"type": "null"}]},
        }


@dataclass(frozen=True)
class Removable:
    """A value that null may take away, such as a weapon's range."""

    kind: ValueType

    def read(self, node: Node, problems: Problems) -> Any:
        return self.kind.read(node, problems)

    def is_blank(self, node: Node) -> bool:
        return self.kind.is_blank(node)

    def schema(self) -> Schema:
        return {"anyOf": [self.kind.schema(), {"type": "null"}]}


@dataclass(frozen=True)
class TextOrRecord:
    """A text, or a record that may hold that text under the key `text`."""

    record: Record

    def read(self, node: Node, problems: Problems) -> Any:
        return RuleTree().merge(self, None, node, (), problems)

    def is_blank(self, node: Node) -> bool:
        return self.record.fields["text"].kind.is_blank(node)

    def schema(self) -> Schema:
        return {"anyOf": [self.record.fields["text"].kind.schema(), self.record.schema()]}


class Dependent(ABC):
    """A value that names other parts of its record, as prices name weapons. It is laid over after them."""

    @abstractmethod
    def lay_over(self, old: Any, node: Node | None, record: Tree, problems: Problems) -> Any:
        """Return `old` with the node laid over it. With None, the file says nothing of this value."""

    @abstractmethod
    def schema(self) -> Schema: ...

    def read(self, node: Node, problems: Problems) -> Node:
        return node

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)


def is_all_removable(kind: ValueType) -> bool:
    """Whether this is a record that null may empty, since the game needs none of its keys."""
    return isinstance(kind, Record) and all(isinstance(one.kind, Removable) for one in kind.fields.values())


class RuleTree:
    """The values of a chain of rules files, and the line that last set each."""

    def __init__(self, values: Tree | None = None) -> None:
        self.values: Tree = values or {}
        self._places: dict[KeyPath, Place] = {}

    def lay_over(self, shape: Record, node: Node, problems: Problems) -> None:
        """Lay one more rules file over the values so far."""
        self.values = self.merge(shape, self.values, node, (), problems)

    def place(self, *path: str) -> Place:
        """Return the line that last set this key, or else the nearest key above it."""
        while path not in self._places:
            path = path[:-1]
        return self._places[path]

    def merge(self, kind: ValueType, old: Any, node: Node, path: KeyPath, problems: Problems) -> Any:
        """Return `old` with the node laid over it. What is wrong is reported, and leaves the old value."""
        self._places[path] = node.place
        try:
            if isinstance(kind, TextOrRecord) and isinstance(node, Entries):
                kind, old = kind.record, {"text": old} if isinstance(old, str) else old
            elif isinstance(kind, TextOrRecord):
                kind = kind.record.fields["text"].kind
            if is_all_removable(kind) and isinstance(node, Scalar) and node.text:
                remedy = f"Give its keys, or write '{path[-1]}: null' to switch them all off."
                raise Invalid(f"{quoted(node.text)} stands where a set of keys belongs", remedy)
            if isinstance(kind, Record):
                return self._merge_record(kind, old or {}, node, path, problems)
            if isinstance(kind, Catalogue):
                return self._merge_catalogue(kind, old or {}, node, path, problems)
            if kind.is_blank(node):
                raise Invalid("no value is given", "Give one, or delete the line.")
            return kind.read(node, problems)
        except Invalid as wrong:
            problems.error(node.place, ": ".join((*path[-2:], wrong.cause)), wrong.remedy)
            return old

    def _merge_record(self, kind: Record, old: Tree, node: Node, path: KeyPath, problems: Problems) -> Tree:
        new, dependents = dict(old), {}
        for field, value in [] if is_bare_heading(node) else kind.entries(node, problems, Values()):
            if isinstance(field.kind, Dependent):
                dependents[field.key] = value
            elif not is_null(value):
                new[field.key] = self.merge(
                    field.kind, old.get(field.key), value, (*path, field.key), problems
                )
            elif isinstance(field.kind, Removable):
                new[field.key] = None
            elif is_all_removable(field.kind):
                new[field.key] = dict.fromkeys(old.get(field.key, ()))
            elif isinstance(field.kind, Catalogue) and not field.kind.fixed:
                new[field.key] = {}
                self._places[(*path, field.key)] = value.place
            else:
                cause = f"'{field.key}' cannot be removed: the game needs it"
                problems.error(value.place, cause, _REMEDY_FOR_REMOVAL)
        for key, field in kind.fields.items():
            if isinstance(field.kind, Dependent):
                new[key] = field.kind.lay_over(old.get(key), dependents.get(key), new, problems)
            elif field.required and key not in new:
                problems.error(node.place, f"{quoted(path[-1])} has no {key}", how_to_add(field, node))
        return new

    def _merge_catalogue(
        self, kind: Catalogue, old: Tree, node: Node, path: KeyPath, problems: Problems
    ) -> Tree:
        if is_bare_heading(node):
            return old
        if not isinstance(node, Entries):
            raise Invalid("this needs names with their values", f"Write each {kind.noun} as 'name: value'.")
        new, known, seen = dict(old), Vocabulary(kind.noun, old), set()
        for key, value in node.pairs:
            name = known.find(key.text) or key.text
            try:
                if comparable_form(name) in seen:
                    raise Invalid(f"the {kind.noun} {quoted(key.text)} is given twice", "Keep one of them.")
                seen.add(comparable_form(name))
                if name in kind.fixed and is_null(value):
                    raise Invalid(f"'{name}' cannot be removed: the game needs it", _REMEDY_FOR_REMOVAL)
                if name not in old and name not in kind.fixed:
                    _check_new_name(kind, known, key, value, problems)
            except Invalid as wrong:
                problems.error(key.place, wrong.cause, wrong.remedy)
                continue
            if is_null(value):
                del new[name]
            else:
                new[name] = self.merge(
                    kind.entry, old.get(name, kind.defaults), value, (*path, name), problems
                )
                if kind.subkind and new[name]:
                    new[name] = _kept_to_its_kind(kind, name, old.get(name), new[name], value, problems)
        if len(new) > _MOST_ENTRIES:
            raise Invalid(f"there are over {_MOST_ENTRIES} of them, which is the limit", "Remove some.")
        return new


def _kept_to_its_kind(
    catalogue: Catalogue, name: str, old: Tree | None, new: Tree, node: Node, problems: Problems
) -> Tree:
    """Return an entry with only the keys of its kind. Report any other key, and a change of kind."""
    subkind, record = catalogue.subkind, catalogue.entry
    assert subkind and isinstance(record, Record)
    marker, pairs = subkind.keys[0], node.pairs if isinstance(node, Entries) else ()
    given = {found: value for key, value in pairs if (found := record.names.find(key.text))}
    if old is not None and subkind.includes(old) != subkind.includes(new):
        cause = f"{quoted(name)} is {'a' if subkind.includes(old) else 'no'} {subkind.noun} in the rules"
        remedy = f"Delete '{marker}', or add a new {catalogue.noun} under another name."
        problems.error(given[marker].place, f"{cause} that these extend, and must stay so", remedy)
        return old
    if not subkind.includes(new):
        return new
    for key, value in given.items():
        if key not in subkind.keys and not is_null(value):
            remedy = f"Delete '{key}', or delete '{marker}' if it is no {subkind.noun}."
            problems.error(
                value.place, f"{quoted(name)} is a {subkind.noun}, so it cannot have '{key}'", remedy
            )
    return {key: value for key, value in new.items() if key in subkind.keys}


def _check_new_name(kind: Catalogue, known: Vocabulary, key: Scalar, value: Node, problems: Problems) -> None:
    """Refuse a new entry's name if it is not allowed or looks like a typo, and warn if it is near another."""
    if kind.closed or is_null(value):
        raise known.unknown(key.text)
    if not (0 < len(key.text) <= 80 if kind.free_names else _ENTRY_NAME.fullmatch(key.text)):
        raise Invalid(
            f"{quoted(key.text)} cannot name a {kind.noun}",
            "Use up to 40 letters, digits, spaces and hyphens.",
        )
    taken = Vocabulary(kind.noun, [*kind.fixed, *kind.reserved])
    meant = taken.find(key.text) or taken.nearest(key.text, 0.7)
    # A longer name that holds a known one, such as "hard cover", is no slip of the finger.
    if meant and abs(len(comparable_form(meant)) - len(comparable_form(key.text))) <= 2:
        remedy = f"Did you mean {meant}? If it is a new {kind.noun}, give it a less similar name."
        raise Invalid(f"unknown key {quoted(key.text)}", kind.reserved.get(meant, remedy))
    if near := known.nearest(key.text, 0.85):
        cause = f"{quoted(key.text)} adds a new {kind.noun} beside '{near}'"
        problems.warn(key.place, cause, f"If you meant to change '{near}', spell it that way.")


def is_null(node: Node) -> bool:
    """Whether a value is null, which removes what the extended rules have there."""
    return isinstance(node, Scalar) and node.null


def is_bare_heading(node: Node) -> bool:
    """Whether a key has nothing under it, as when its lines are all commented out."""
    return isinstance(node, Scalar) and not node.text and not node.null


@dataclass(frozen=True)
class Change:
    """One difference from the edition. None stands for an entry that is not there."""

    path: KeyPath
    before: Any
    after: Any


def rule_differences(before: Tree, after: Tree, path: KeyPath = ()) -> Iterator[Change]:
    """Yield each value that differs between two sets of rules."""
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from rule_differences(old, new, (*path, key))
        elif old != new:
            yield Change((*path, key), old, new)
