"""The keys of a roster, a unit and a squad's line, with the other names that people use for them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from kitgen.core import limits
from kitgen.core.appearance.factions import SYMBOLS
from kitgen.core.appearance.icons import LONG_NAMES, SILHOUETTES
from kitgen.core.edition import RosterWords
from kitgen.core.problems import Invalid, Problems, quoted
from kitgen.core.schema.fields import Field, ListOf, Raw, Record, Schema, ValueType, Word, is_empty, scalar_of
from kitgen.core.schema.value_types import (
    COLOUR,
    FOR_EDITORS,
    FORMAT,
    NAME,
    TEXT,
    choice,
    number,
    schema_suggesting,
    whole_number,
)
from kitgen.core.schema.values import Node, Scalar
from kitgen.core.words import Vocabulary, comparable_form
from kitgen.reading.roster.lists import split_list
from kitgen.reading.roster.weapons import Weapons

KEY_ALIASES = {
    "name": ("unit", "unit name", "title"),
    "count": ("qty", "quantity", "models", "number", "size", "unit size", "#", "model count", "figure count"),
    "weapons": ("armament", "wargear", "guns", "equipment", "loadout"),
    "points": ("pts", "cost", "points cost", "point cost"),
    "photo": ("picture", "image", "photograph"),
    "notes": ("description", "unit notes"),
    "special_rules": ("special", "abilities"),
    "rules": ("edition", "ruleset", "house rules"),
    "emblem": ("logo", "badge"),
}
"""The other names that each key goes by."""
WHOLE_UNIT_KEYS = ("copies", "points", "photo", "icon", "notes", "special_rules")
UNIT_KEYS = ("name", "count", "weapons", "figure_rules", *WHOLE_UNIT_KEYS)
FIGURE_COUNT = whole_number(1, limits.FIGURES)
PATH = Word(str, {"type": "string"})
AUTO = "auto"
PER_FIGURE = "per figure"
_POINTS = number(0, limits.POINTS)
_EACH = re.compile(r" ?(?:per |/ ?)(?:figure|model)$", re.IGNORECASE)


@dataclass(frozen=True)
class PointsPerFigure:
    """A unit's cost where it follows the number of figures, as in "points: 30 per figure"."""

    each: float


def is_per_figure(typed: str) -> bool:
    return bool(_EACH.search(typed))


def _parse_unit_points(typed: str) -> str | float | PointsPerFigure:
    if is_per_figure(typed):
        return PointsPerFigure(_POINTS.parse(_EACH.sub("", typed)))
    return AUTO if is_auto(typed) else _POINTS.parse(typed)


def is_auto(typed: str) -> bool:
    """Whether a value asks for kitgen's estimate of the points."""
    return comparable_form(typed) in (AUTO, "automatic")


def _parse_army_points(typed: str) -> str:
    if not is_auto(typed):
        remedy = (
            "Write 'points: auto' to have units costed, or 'limit: 750' for the most that the army may cost."
        )
        raise Invalid(f"{quoted(typed)} is not 'auto'", remedy)
    return AUTO


_POINTS_OR_AUTO = Word(
    _parse_unit_points,
    {"anyOf": [_POINTS.json, {"const": AUTO}, {"type": "string", "pattern": f"^[0-9.]+ {PER_FIGURE}$"}]},
)


def _field_with_aliases(key: str, kind: ValueType, help: str, *, required: bool = False) -> Field:
    return Field(key, kind, help, KEY_ALIASES.get(key, ()), required)


@dataclass(frozen=True)
class _SpecialRules:
    """The kind of a field that lists special rules by name."""

    known: Vocabulary
    lenient: bool = False
    """Whether an unknown name is only a warning, for a column that release 1 set aside."""

    def read(self, node: Node, problems: Problems) -> tuple[str, ...]:
        downgraded = Problems()
        names = self._names(node, downgraded if self.lenient else problems)
        problems.add(*(replace(problem, severity="warning") for problem in downgraded))
        return names

    def _names(self, node: Node, problems: Problems) -> tuple[str, ...]:
        names = ListOf(Word(self._parse_name, {}))
        if not isinstance(node, Scalar) or self.known.find(node.text):
            return tuple(dict.fromkeys(filter(None, names.read(node, problems))))
        found = [name for item in split_list(node) for name in names.read(item, problems)]
        return tuple(dict.fromkeys(filter(None, found)))

    def _parse_name(self, typed: str) -> str:
        """Return the special rule that `typed` names, or "" for "none". Raises Invalid."""
        if name := self.known.find(typed):
            return name
        if comparable_form(typed) in ("none", "na"):
            return ""
        wrong = self.known.unknown(typed)
        advice = (
            " To have it printed as text, head its column Notes (in a text roster, put it under 'notes')."
            " Define it under special_rules in a house-rules file if it is a rule that units share."
        )
        raise Invalid(wrong.cause, wrong.remedy + advice)

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return {
            "type": "array",
            "items": schema_suggesting(self.known.words) if self.known.words else {"type": "string"},
        }


class _IconName:
    """The kind of the `icon` field.

    An unknown name is only a warning, since release 1 set a column of that heading aside.
    """

    _names = Vocabulary("icon", SILHOUETTES, {name: [long] for name, long in LONG_NAMES.items()})

    def read(self, node: Node, problems: Problems) -> str | None:
        typed = scalar_of(node).text
        if not (name := self._names.find(typed)):
            wrong = self._names.unknown(typed)
            problems.warn(node.place, f"{wrong.cause}, so kitgen chooses one", wrong.remedy)
        return name

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return schema_suggesting(SILHOUETTES)


def roster_record(units: Schema) -> Record:
    """Return the record of a roster's top-level keys. `units` is the JSON Schema of one unit."""
    return Record(
        "the roster",
        [
            Field("name", NAME, "The army's name. The default is the file's.", ("faction", "army", "title")),
            _field_with_aliases(
                "rules", PATH, "polyhedral, might, or a house-rules file, relative to this one."
            ),
            _field_with_aliases("colour", COLOUR, 'A colour\'s name, or "#1d4f91" in quotes.'),
            _field_with_aliases(
                "symbol", choice(Vocabulary("symbol", SYMBOLS)), "Tells the army apart in greyscale."
            ),
            _field_with_aliases("emblem", PATH, "A picture to use in place of the symbol."),
            _field_with_aliases("notes", TEXT, "Printed on the army list."),
            Field(
                "points",
                Word(_parse_army_points, {"const": AUTO}),
                "auto costs each unit that has no points.",
            ),
            Field("limit", _POINTS, "The most points that the army may cost.", ("points limit",)),
            Field(
                "units",
                Raw({"type": "array", "items": units}),
                "The list of units.",
                required=True,
                if_missing="Write 'units:', and below it start each unit with '- name: ...'.",
            ),
            FORMAT,
            FOR_EDITORS,
        ],
    )


def unit_records(words: RosterWords, foreign: Mapping[str, str]) -> tuple[Record, Record]:
    """Return the records of a unit and of one line of a mixed squad.

    `foreign` has a remedy for each key of another edition.
    """
    shared = [
        _field_with_aliases("name", NAME, "What the card calls it.", required=True),
        _field_with_aliases("count", FIGURE_COUNT, "How many figures. The default is 1."),
        *(replace(stat, required=False) for stat in words.stats),
        _field_with_aliases("weapons", Weapons(words), "What each figure carries."),
        _field_with_aliases(
            "special_rules", _SpecialRules(words.special_rules), "Names from the house rules."
        ),
        _field_with_aliases(
            "figure_rules",
            _SpecialRules(words.special_rules, lenient=True),
            "In a spreadsheet: special rules for this row of a squad alone.",
        ),
        Field("id", NAME, "What the editor knows it by. It is never printed, and may be left out."),
    ]
    foreign = {**words.misplaced, **foreign}
    on_the_unit = dict.fromkeys(
        WHOLE_UNIT_KEYS, "It belongs to the whole unit: move it up beside the unit's name."
    )
    line = Record("a squad's line", shared, {**foreign, **on_the_unit})
    lines = Raw({"type": "array", "items": line.schema()})
    whole_unit = [
        Field("figures", lines, "The lines of a mixed squad. Each inherits the unit's stats.", ("members",)),
        _field_with_aliases(
            "copies", whole_number(1, limits.COPIES), "Identical units, on cards lettered A, B."
        ),
        _field_with_aliases("points", _POINTS_OR_AUTO, "The whole unit's cost, '30 per figure', or auto."),
        _field_with_aliases("photo", PATH, "A JPEG, PNG or WebP in the roster's folder or below it."),
        _field_with_aliases(
            "icon", _IconName(), "The silhouette on a card with no photo. The default follows from the unit."
        ),
        _field_with_aliases("notes", TEXT, "Printed in full on the card."),
    ]
    return Record("a unit", [*shared, *whole_unit], foreign), line
