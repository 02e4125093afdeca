"""Merges several sides' rules key by key, going by their shape, and notes whose each part is.

What the edition has is shared, so sides that disagree on it have a `Difference`. What a side adds is kept.
"""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from kitgen.core.edition import EditionSource
from kitgen.core.schema.fields import Record, ValueType
from kitgen.core.schema.rule_tree import Catalogue, KeyPath, Removable, TextOrRecord, Tree
from kitgen.core.schema.value_types import TEXT
from kitgen.core.words import comparable_form
from kitgen.editions.shared.price_reading import NO_CORRECTION, PriceMapping
from kitgen.editions.shared.rulebook import ABOUT_THE_FILE
from kitgen.jobs.loading.combining.phases import beside_new_name, neighbour_of

_PHASES = ("phases",)
"""The one catalogue whose entries name each other."""


class Side(NamedTuple):
    """One army's rules, as a merge needs them."""

    tag: str
    """What tells its meaning of a name from another side's."""
    values: Tree
    used: Collection[KeyPath]
    """The entries that its figures have."""


class Difference(NamedTuple):
    """A value that holds for everyone, and on which the sides disagree."""

    path: KeyPath
    kind: ValueType
    values: Mapping[int, Any]
    """By side. None stands for one that is removed."""


class Addition(NamedTuple):
    """An entry of the merged rules that only some sides have."""

    path: KeyPath
    noun: str
    sides: tuple[int, ...]
    told_apart: bool = False
    """Whether its name was changed, since it has another meaning too."""
    spared: bool = False
    """Whether the chosen side removes it, and it stays only because figures have it."""


_Meaning = dict[int, str]
"""The sides that mean the same by a name, each with its own spelling."""


class Merge:
    """The merged values of some sides' rules. Where they differ, those of the first side hold."""

    def __init__(self, source: EditionSource, edition_values: Tree, sides: Sequence[Side]) -> None:
        self._sides = sides
        self.differences: list[Difference] = []
        self.additions: list[Addition] = []
        self.new_names: list[dict[KeyPath, str]] = [{} for _ in sides]
        """For each side, its entries that have another name in the merged rules."""
        prices = prices_of(source)
        self._carried = [kind.catalogue for kind in prices.kinds]
        own = {at: side.values for at, side in enumerate(sides)}
        # What follows a campaign's battle plays no part in the game, so sides need not agree on it.
        skipped = (*ABOUT_THE_FILE, "prices", "campaign")
        self.values = self._record(source.shape, (), edition_values, own, skipped)
        self.values["prices"] = self._prices(prices)

    def _value(self, kind: ValueType, path: KeyPath, usual: Any, own: Mapping[int, Any]) -> Any:
        if isinstance(kind, Catalogue):
            return self._catalogue(kind, path, usual or {}, {at: one or {} for at, one in own.items()})
        if isinstance(kind, Record) and None not in own.values():
            return self._record(kind, path, usual or {}, own)
        return self._shared(kind, path, own)

    def _record(
        self, kind: Record, path: KeyPath, usual: Tree, own: Mapping[int, Tree], skipped: Collection[str] = ()
    ) -> Tree:
        merged = dict(next(iter(own.values())))
        for key, field in kind.fields.items():
            if key in skipped:
                continue
            values = {at: record.get(key) for at, record in own.items()}
            value = self._value(field.kind, (*path, key), usual.get(key), values)
            if value is not None:
                merged[key] = value
        return merged

    def _shared(self, kind: ValueType, path: KeyPath, own: Mapping[int, Any]) -> Any:
        """Return the first side's value, and note a difference if another side has another."""
        if len({_meaning(kind, value) for value in own.values()}) > 1:
            self.differences.append(Difference(path, kind, own))
        return next(iter(own.values()))

    def _catalogue(self, kind: Catalogue, path: KeyPath, usual: Tree, own: Mapping[int, Tree]) -> Tree:
        merged: Tree = {}
        for name in usual:
            entry, values = (*path, name), {at: entries.get(name) for at, entries in own.items()}
            value = self._value(kind.entry, entry, usual[name], values)
            if value is None and (users := tuple(at for at in own if entry in self._sides[at].used)):
                value = values[users[0]]
                self.additions.append(Addition(entry, kind.noun, users, spared=True))
            if value is not None:
                merged[name] = value
        namesakes: dict[str, _Meaning] = {}
        for at, entries in own.items():
            for name in entries:
                if name not in usual:
                    namesakes.setdefault(comparable_form(name), {})[at] = name
        taken, authors = {*map(comparable_form, merged)}, {}
        for form, spellings in namesakes.items():
            meanings = self._meanings(kind, path, spellings, own)
            told_apart = len(meanings) > 1 or form in taken
            for meaning in meanings:
                at, spelt = next(iter(meaning.items()))
                name = self._tagged(spelt, at, [*namesakes, *merged]) if told_apart else spelt
                merged[name], authors[name] = own[at][spelt], at
                self._note_addition(Addition((*path, name), kind.noun, tuple(meaning), told_apart), meaning)
        if path == _PHASES:
            return {name: beside_new_name(merged[name], self.new_names[at]) for name, at in authors.items()}
        return merged

    def _meanings(
        self, kind: Catalogue, path: KeyPath, spellings: _Meaning, own: Mapping[int, Tree]
    ) -> list[_Meaning]:
        """Group the sides that add one name by what they mean by it.

        A figure's trait or a text can have a meaning for each side. A kind of cover, say, cannot.
        """
        values = {at: own[at][name] for at, name in spellings.items()}
        if not (kind.free_names or path[0] in self._carried):
            self._value(kind.entry, (*path, next(iter(spellings.values()))), None, values)
            return [spellings]
        meanings: dict[Hashable, _Meaning] = {}
        for at, name in spellings.items():
            meaning = _phase_meaning(own[at], name) if path == _PHASES else _meaning(kind.entry, values[at])
            meanings.setdefault(meaning, {})[at] = name
        return list(meanings.values())

    def _tagged(self, name: str, side: int, taken: Iterable[str]) -> str:
        """Return a name with the side's tag after it, and a number too if that is taken."""
        tag, forms = self._sides[side].tag, {*map(comparable_form, taken)}
        names = (f"{name} ({tag}{f' {number}' if number > 1 else ''})" for number in count(1))
        return next(one for one in names if comparable_form(one) not in forms)

    def _note_addition(self, addition: Addition, spellings: _Meaning) -> None:
        *path, name = addition.path
        if len(addition.sides) < len(self._sides):
            self.additions.append(addition)
        for at, spelt in spellings.items():
            if spelt != name:
                self.new_names[at][(*path, spelt)] = name

    def _prices(self, kind: PriceMapping) -> Tree:
        """Return the prices. Only the sides that have an entry have a say in its price."""
        merged: Tree = {}
        for catalogue in self._carried:
            asked: dict[str, dict[int, Any]] = {name: {} for name in self.values[catalogue]}
            for at, side in enumerate(self._sides):
                for spelt in side.values[catalogue]:
                    if (name := self.new_names[at].get((catalogue, spelt), spelt)) in asked:
                        asked[name][at] = side.values["prices"].get(catalogue, {}).get(spelt, NO_CORRECTION)
            for name, prices in asked.items():
                if (price := self._shared(kind, ("prices", catalogue, name), prices)) != NO_CORRECTION:
                    merged.setdefault(catalogue, {})[name] = price
        return merged


def prices_of(source: EditionSource) -> PriceMapping:
    """Return the kind of an edition's `prices`, which lists the catalogues of what a figure can have."""
    kind = source.shape.fields["prices"].kind
    assert isinstance(kind, PriceMapping)
    return kind


def _phase_meaning(phases: Tree, name: str) -> Hashable:
    """Return a phase's name, text and place, which takes in the meaning of any added phase beside it."""
    if name not in phases:
        return name
    side, neighbour = neighbour_of(phases[name])
    return (
        comparable_form(name),
        _meaning(TEXT, phases[name]["text"]),
        side,
        _phase_meaning(phases, neighbour),
    )


def _meaning(kind: ValueType, value: Any) -> Hashable:
    """Return what a value comes to, without the layout of its text, or any effect that is 0."""
    if isinstance(kind, TextOrRecord):
        kind, value = kind.record, {"text": value} if isinstance(value, str) else value
    if isinstance(kind, Record) and value is not None:
        given = ((field, value.get(key)) for key, field in kind.fields.items())
        return tuple(
            None if isinstance(field.kind, Removable) and not one else _meaning(field.kind, one)
            for field, one in given
        )
    return " ".join(value.split()) if isinstance(value, str) else value
