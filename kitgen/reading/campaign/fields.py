"""The keys of a campaign file."""

from dataclasses import dataclass

from kitgen.core.appearance.factions import SYMBOLS
from kitgen.core.problems import Problems
from kitgen.core.schema.fields import Field, ListOf, Raw, Record, Schema, Values, Word, is_empty, key_names
from kitgen.core.schema.value_types import (
    COLOUR,
    FOR_EDITORS,
    FORMAT,
    NAME,
    TEXT,
    FreeText,
    choice,
    whole_number,
)
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary
from kitgen.reading.campaign.reports import NAMED, PATH, POINTS, PointsByArmy, UnitsByArmy

# These stand in the flowchart's boxes, which must each fit a page.
_TITLE = FreeText(one_line=True, longest=80)
_SIDE_NAME = FreeText(one_line=True, longest=60)


@dataclass(frozen=True)
class _NameOrRecord:
    """A record for which its name alone may stand."""

    record: Record

    def read(self, node: Node, problems: Problems) -> Values:
        if isinstance(node, Scalar):
            node = Entries([(Scalar("name", node.place), node)], node.place)
        return self.record.read(node, problems)

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "string"}, self.record.schema()]}


SIDE = Record(
    "a side",
    [
        Field("name", _SIDE_NAME, "The side's name.", required=True),
        Field("short", _SIDE_NAME, "A word for it, on the flowchart and in this file.", ("short name",)),
        Field("colour", COLOUR, 'A colour\'s name, or "#1d4f91" in quotes.'),
        Field("symbol", choice(Vocabulary("symbol", SYMBOLS)), "Tells the side apart in greyscale."),
        Field("armies", ListOf(PATH), "Its rosters, by their paths from this file.", ("rosters",)),
    ],
)
BATTLE = Record(
    "a battle",
    [
        Field("name", _TITLE, "What the flowchart calls it.", ("battle", "title"), required=True),
        Field(
            "next",
            Raw({"type": "object", "additionalProperties": {"type": ["string", "number"]}}),
            "Under it, give each side's name, and the battle or ending that its victory leads to.",
            ("leads to", "outcomes"),
            required=True,
        ),
        Field("attacker", NAME, "The side whose colour the battle takes."),
        Field("scenario", PATH, "Its scenario's file. Without one, kitgen makes one up."),
        Field("points", POINTS, "The most that each army may field.", ("limit", "size")),
        Field("armies", ListOf(NAMED), "The armies that fight it. Without it, a side's armies take turns."),
        Field("notes", TEXT, "Printed in the list of battles.", ("story", "description")),
    ],
    {
        "draw": "Put it under the battle's 'next:'.",
        "result": "List what was played under 'results:', at the top level of the file.",
        "winner": "List what was played under 'results:', at the top level of the file.",
    },
)
ENDING = Record(
    "an ending",
    [
        Field("name", _TITLE, "What the flowchart calls it.", ("ending", "title"), required=True),
        Field("winner", NAME, "The side that wins the campaign, if either does."),
        Field("notes", TEXT, "Printed in the list of endings.", ("story", "description")),
    ],
    {"next": "Nothing follows an ending: if it leads on, list it under 'battles:'."},
)
_OUTCOME = [
    Field("battle", NAME, "The battle that was played.", required=True),
    Field("winner", NAME, "A side, or draw.", ("result",), required=True),
    Field("date", FreeText(one_line=True, longest=40), "When it was played."),
    Field("notes", TEXT, "Printed in the log."),
]
_REPORT = [
    Field("armies", ListOf(NAMED), "The armies that fought, where a side has several."),
    Field(
        "fought",
        UnitsByArmy(may_list=True),
        "Each army's units that fought. The default is all.",
        ("fielded",),
    ),
    Field(
        "lost", UnitsByArmy(), "Each army's units, with the figures that they lost.", ("losses", "casualties")
    ),
    Field("recovered", UnitsByArmy(), "The lost figures that returned. Without it, kitgen rolls."),
    Field(
        "reinforced",
        UnitsByArmy(may_join=True),
        "Figures bought back, or new for a unit that joins.",
        ("reinforcements",),
    ),
    Field("worth", PointsByArmy(), "Each roster's points on the day, in case prices change."),
]
RESULT = Record("a result", [*_OUTCOME, *_REPORT])
_OUTCOME_KEYS, _REPORT_KEYS = key_names(_OUTCOME), key_names(_REPORT)


class _Results:
    """The kind of the `results` field: games in the order of play, each in full or as "battle: winner"."""

    def read(self, node: Node, problems: Problems) -> list[Values]:
        items = node.items if isinstance(node, Items) else [node]
        games = [game for item in items for game in self._expand_short_form(item)]
        return ListOf(RESULT).read(Items(games, node.place), problems)

    def _expand_short_form(self, item: Node) -> list[Node]:
        """Expand each "battle: winner" into a result with those two keys, and any such as `lost` below it."""
        if not isinstance(item, Entries) or any(_OUTCOME_KEYS.find(key.text) for key, _ in item.pairs):
            return [item]
        games: list[Entries] = []
        for key, value in item.pairs:
            # A battle may be called Lost, but its winner is one word.
            if games and _REPORT_KEYS.find(key.text) and not isinstance(value, Scalar):
                games[-1].pairs.append((key, value))
            else:
                pairs = [(Scalar("battle", key.place), key), (Scalar("winner", key.place), value)]
                games.append(Entries(pairs, key.place))
        return [*games]

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        brief = {"type": "object", "additionalProperties": {"type": "string"}}
        return {"type": "array", "items": {"anyOf": [RESULT.schema(), brief]}}


CAMPAIGN = Record(
    "the campaign",
    [
        Field("name", _TITLE, "The campaign's title. The default is the file's name.", ("campaign", "title")),
        Field("story", TEXT, "What the war is about.", ("notes", "description")),
        Field("rules", Word(str, {"type": "string"}), "polyhedral, might, or a house-rules file."),
        Field("sides", ListOf(_NameOrRecord(SIDE)), "List the two sides.", ("factions",), required=True),
        Field("battles", ListOf(BATTLE), "The campaign opens with the first.", required=True),
        Field("endings", ListOf(_NameOrRecord(ENDING)), "The ways in which the campaign can end."),
        Field("results", _Results(), "The games played so far, in order."),
        Field("seed", whole_number(0, 10**15), "Decides kitgen's rolls and its made-up scenarios."),
        Field(
            "disbanded",
            UnitsByArmy(may_list=True),
            "Each army's units that results name, and its roster no longer has.",
        ),
        FORMAT,
        FOR_EDITORS,
    ],
)
