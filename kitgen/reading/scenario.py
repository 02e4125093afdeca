"""Reads a scenario file."""

from kitgen.core import limits
from kitgen.core.problems import Invalid, Problems, option
from kitgen.core.scenario import Clause, Scenario
from kitgen.core.schema.fields import Field, Record, Schema, is_empty
from kitgen.core.schema.value_types import FOR_EDITORS, FORMAT, NAME, TEXT, FreeText, whole
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.reading.documents import read_one
from kitgen.reading.source import Named, source_of


class _Clauses:
    """A text, a list of texts, or texts with names. To YAML, "- Knights: hold" is a name and a text."""

    def read(self, node: Node, problems: Problems) -> tuple[Clause, ...]:
        if isinstance(node, Scalar):
            return () if TEXT.is_blank(node) else (Clause("", TEXT.read(node, problems), node.place),)
        if isinstance(node, Items):
            return tuple(clause for item in node.items for clause in self.read(item, problems))
        return tuple(self._named(node, problems))

    def _named(self, node: Entries, problems: Problems) -> list[Clause]:
        found = []
        for key, value in node.pairs:
            try:
                texts = value.items if isinstance(value, Items) else [value]
                words = " ".join(TEXT.read(text, problems) for text in texts)
                found.append(Clause(NAME.read(key, problems), words, key.place))
            except Invalid as wrong:
                problems.error(value.place, wrong.cause, wrong.remedy)
        return found

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return {"type": ["string", "array", "object"]}


SCENARIO = Record(
    "the scenario",
    [
        Field("scenario", FreeText(one_line=True, longest=80), "The battle's title.", required=True),
        Field("story", _Clauses(), "What the two sides are fighting over.", ("background", "description")),
        Field("objectives", _Clauses(), "How the game is won.", ("victory", "victory conditions")),
        Field("set_up", _Clauses(), "The table and the deployment.", ("deployment",)),
        Field("turns", whole(1, limits.TURNS), "The turn limit.", ("turn limit",)),
        Field("special_rules", _Clauses(), "Rules for this game only, each with its name."),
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


def read_scenario(named: Named, problems: Problems) -> Scenario:
    """Raises KitgenError with every fault in the file; warnings go to `problems`."""
    own = Problems()
    values = SCENARIO.read(read_one(source_of(named), "scenario", own), own)
    own.raise_errors()
    problems.add(*own)
    lists = {key: values.get(key, ()) for key in ("story", "objectives", "set_up", "special_rules")}
    title = Clause("", values["scenario"], values.places["scenario"])
    return Scenario(title, turns=values.get("turns"), **lists)
