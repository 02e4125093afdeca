"""Reads a scenario file."""

from collections.abc import Iterable

from kitgen.core import limits
from kitgen.core.play.battlefield import ROLES
from kitgen.core.play.scenario import VICTORIES, Clause, Scenario
from kitgen.core.problems import Invalid, Problem, Problems, option
from kitgen.core.schema.fields import Field, Record, Schema, Values, is_empty
from kitgen.core.schema.value_types import FOR_EDITORS, FORMAT, NAME, TEXT, FreeText, choice, whole_number
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary, comparable_form
from kitgen.reading.battlefield import MAP, battlefield_of
from kitgen.reading.documents import read_single_document
from kitgen.reading.source import FileArgument, source_of
from kitgen.reading.twists import SPECIAL_RULE, check_special_rules, twist_of


class _Clauses:
    """The kind of a value that is a text, a list of texts, or texts with names.

    To YAML, "- Knights: hold" is a name and a text.
    """

    def read(self, node: Node, problems: Problems) -> tuple[Clause, ...]:
        if isinstance(node, Scalar):
            return () if TEXT.is_blank(node) else (Clause("", TEXT.read(node, problems), node.place),)
        if isinstance(node, Items):
            return tuple(clause for item in node.items for clause in self.read(item, problems))
        return tuple(self._read_named_clauses(node, problems))

    def _read_named_clauses(self, node: Entries, problems: Problems) -> list[Clause]:
        found = []
        for key, value in node.pairs:
            try:
                found.append(self._read_named_clause(key, value, problems))
            except Invalid as wrong:
                problems.error(value.place, wrong.cause, wrong.remedy)
        return found

    def _read_named_clause(self, key: Scalar, value: Node, problems: Problems) -> Clause:
        texts = value.items if isinstance(value, Items) else [value]
        words = " ".join(TEXT.read(text, problems) for text in texts)
        return Clause(NAME.read(key, problems), words, key.place)

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return {"type": ["string", "array", "object"]}


class _SpecialRules(_Clauses):
    """The kind of a value that is clauses, in which a name may have effects in place of a text."""

    def _read_named_clause(self, key: Scalar, value: Node, problems: Problems) -> Clause:
        if not isinstance(value, Entries):
            return super()._read_named_clause(key, value, problems)
        values = SPECIAL_RULE.read(value, problems)
        return Clause(NAME.read(key, problems), values.get("text", ""), key.place, twist_of(values, problems))

    def schema(self) -> Schema:
        rule = {**SPECIAL_RULE.schema(), "type": ["object", "string", "number", "array", "null"]}
        named = {"additionalProperties": rule}
        return {**super().schema(), **named, "items": named}


_VICTORY = Vocabulary(
    "victory",
    VICTORIES,
    {
        "losses": ("casualties",),
        "points": ("points destroyed", "kill points"),
        "markers": ("holding markers", "objectives"),
        "breakthrough": ("breaking through",),
    },
)

SCENARIO = Record(
    "the scenario",
    [
        Field("scenario", FreeText(one_line=True, longest=80), "The battle's title.", required=True),
        Field("story", _Clauses(), "What the two sides are fighting over.", ("background", "description")),
        Field("objectives", _Clauses(), "How the game is won.", ("victory", "victory conditions")),
        Field("set_up", _Clauses(), "The table and the deployment.", ("deployment",)),
        Field("turns", whole_number(1, limits.TURNS), "The turn limit.", ("turn limit",)),
        Field("special_rules", _SpecialRules(), "Rules for this game only: each name has a text or effects."),
        Field("map", MAP, "The table: its size, terrain, zones and markers."),
        Field("attacker", NAME, "The name of the army that attacks."),
        Field("defender", NAME, "The name of the army that defends."),
        Field("win_by", choice(_VICTORY), "How the game is won: losses, points, markers or breakthrough."),
        Field("units_through", whole_number(1, limits.GAME_FIGURES), "How many units make a breakthrough."),
        FORMAT,
        FOR_EDITORS,
    ],
    {
        "name": "Give the title after 'scenario:'.",
        "title": "Give the title after 'scenario:'.",
        "rules": "Write this game's own rules under special_rules; "
        f"choose an edition with {option('rules')}.",
    },
)


def read_scenario(named: FileArgument, problems: Problems) -> Scenario:
    """Read a scenario file. Raises KitgenError with every fault in it; warnings go to `problems`."""
    file_problems = Problems()
    top = read_single_document(source_of(named), "scenario", file_problems)
    return scenario_of(top, problems, file_problems)


def scenario_of(top: Node, problems: Problems, parse_problems: Iterable[Problem] = ()) -> Scenario:
    """Do as `read_scenario` does, for a file that has been parsed."""
    file_problems = Problems()
    file_problems.add(*parse_problems)
    values = SCENARIO.read(top, file_problems)
    field = battlefield_of(values["map"], file_problems) if "map" in values else None
    _check_contradictions(values, file_problems)
    check_special_rules(values.get("special_rules", ()), file_problems)
    file_problems.raise_errors()
    problems.add(*file_problems)
    lists = {key: values.get(key, ()) for key in ("story", "objectives", "set_up", "special_rules")}
    title = Clause("", values["scenario"], values.places["scenario"])
    attacker, defender = (
        Clause("", values[role], values.places[role]) if role in values else None for role in ROLES
    )
    return Scenario(
        title,
        turns=values.get("turns"),
        map=field,
        attacker=attacker,
        defender=defender,
        win_by=values.get("win_by"),
        units_through=values.get("units_through"),
        **lists,
    )


def _check_contradictions(values: Values, problems: Problems) -> None:
    """Report keys that contradict each other, such as a victory by markers on a map with none."""
    win_by, field = values.get("win_by"), values.get("map")
    if win_by == "markers" and field is not None and not field.get("markers"):
        remedy = "Add some under the map, such as 'markers: [{at: [24, 18]}]'."
        problems.error(values.places["win_by"], "the game is won by markers, and the map has none", remedy)
    if "units_through" in values and win_by != "breakthrough" and (win_by or values.lacks("win_by")):
        cause = "units_through counts only in a breakthrough"
        problems.error(values.places["units_through"], cause, "Write 'win_by: breakthrough', or remove it.")
    if all(role in values for role in ROLES) and comparable_form(values["attacker"]) == comparable_form(
        values["defender"]
    ):
        problems.error(values.places["defender"], "one army both attacks and defends", "Name the other army.")
