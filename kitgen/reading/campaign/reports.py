"""The kinds of value with which a campaign file names armies, units and their figures."""

from dataclasses import dataclass

from kitgen.core import limits
from kitgen.core.play.campaign.entries import ArmyEntry, Named, UnitEntry
from kitgen.core.problems import Invalid, Problems, quoted
from kitgen.core.schema.fields import ListOf, Schema, is_empty, scalar_of
from kitgen.core.schema.value_types import NAME, number, whole_number
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import comparable_form

POINTS = number(1, 1_000_000)
_WORTH = number(0, 1_000_000_000)
_FIGURES = whole_number(0, limits.FIGURES)
_ALL, _NEW, _NONE = "all", "new", "none"


class _Name:
    """A name or a path, with its line."""

    def read(self, node: Node, problems: Problems) -> Named:
        return Named(NAME.read(node, problems), node.place)

    def is_blank(self, node: Node) -> bool:
        return NAME.is_blank(node)

    def schema(self) -> Schema:
        return NAME.schema()


class _Path(_Name):
    def read(self, node: Node, problems: Problems) -> Named:
        return Named(scalar_of(node).text, node.place)

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)


NAMED, PATH = _Name(), _Path()


def _is_nothing(node: Node) -> bool:
    if isinstance(node, Scalar):
        return is_empty(node) or comparable_form(node.text) in (_NONE, "0")
    return isinstance(node, Items) and not node.items


def _says_no_names(node: Node) -> bool:
    """Whether a list of units is left blank or is "all", which is as if its army were not listed."""
    return is_empty(node) or (isinstance(node, Scalar) and comparable_form(node.text) == _ALL)


def _pairs(node: Node, example: str) -> list[tuple[Scalar, Node]]:
    """Return the keys and values of a mapping, or of a list of mappings. Raises Invalid for anything else."""
    parts = [] if _is_nothing(node) else node.items if isinstance(node, Items) else [node]
    if not all(isinstance(part, Entries) for part in parts):
        raise Invalid("this needs names with their values", f"Write it as {example}.")
    return [pair for part in parts if isinstance(part, Entries) for pair in part.pairs]


@dataclass(frozen=True)
class UnitsByArmy:
    """Armies, each with some of its units and a number of figures for each."""

    may_list: bool = False
    """Whether a list of names may stand for those units with all their figures."""
    may_join: bool = False
    """Whether a unit may be `new`."""

    def read(self, node: Node, problems: Problems) -> tuple[ArmyEntry, ...]:
        armies = []
        for army, units in _pairs(node, "{Army: [Unit, Unit]}" if self.may_list else "{Army: {Unit: 2}}"):
            if self.may_list and _says_no_names(units):
                continue
            try:
                armies.append(ArmyEntry(NAMED.read(army, problems), self._units(units, problems)))
            except Invalid as wrong:
                problems.error(army.place, f"{quoted(army.text)}: {wrong.cause}", wrong.remedy)
        return tuple(armies)

    def _units(self, node: Node, problems: Problems) -> tuple[UnitEntry, ...]:
        if self.may_list and not isinstance(node, Entries) and not _is_nothing(node):
            return tuple(UnitEntry(name) for name in ListOf(NAMED).read(node, problems))
        units = []
        for unit, figures in _pairs(node, "{Army: {Unit: 2}}, with the army's name first"):
            try:
                units.append(self._unit(NAMED.read(unit, problems), figures, problems))
            except Invalid as wrong:
                problems.error(unit.place, f"{quoted(unit.text)}: {wrong.cause}", wrong.remedy)
        return tuple(units)

    def _unit(self, name: Named, node: Node, problems: Problems) -> UnitEntry:
        if isinstance(node, Entries):
            lines = tuple((NAMED.read(key, problems), _figures(value)) for key, value in node.pairs)
            return UnitEntry(name, sum(count for _, count in lines), lines)
        word = comparable_form(scalar_of(node).text)
        if word == _NEW and self.may_join:
            return UnitEntry(name, is_new=True)
        return UnitEntry(name, None if word == _ALL else _figures(node))

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        count = {"anyOf": [_FIGURES.schema(), {"type": "null"}]}
        words = {"enum": [_ALL, _NEW] if self.may_join else [_ALL]}
        figures = {"anyOf": [count, words, {"type": "object", "additionalProperties": count}]}
        units = [{"type": ["object", "null"], "additionalProperties": figures}]
        listed = [ListOf(NAMED).schema()] if self.may_list else []
        return {"type": ["object", "null"], "additionalProperties": {"anyOf": [*units, *listed]}}


def _figures(node: Node) -> int:
    return 0 if _is_nothing(node) else int(_FIGURES.parse(scalar_of(node).text))


class PointsByArmy:
    """Armies, each with a number of points."""

    def read(self, node: Node, problems: Problems) -> tuple[tuple[Named, float], ...]:
        pairs = _pairs(node, "{Army: 500}")
        return tuple((NAMED.read(army, problems), _WORTH.read(points, problems)) for army, points in pairs)

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": _WORTH.schema()}
