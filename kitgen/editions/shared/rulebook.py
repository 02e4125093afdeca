"""The part of a rules file that every edition has: its name, its texts, and what house rules changed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Self

from kitgen.core import limits
from kitgen.core.numbers import inches
from kitgen.core.schema.fields import Field, Record, ValueType, Word
from kitgen.core.schema.rule_tree import Catalogue, Change, Removable, Tree, changes
from kitgen.core.schema.value_types import DIE, DISTANCE, FORMAT, TEXT, FreeText, whole
from kitgen.core.words import counted
from kitgen.editions.shared.effects import EffectKey, added_up, effects_in, in_words

OUR_WORDING = ""
"""Stands for a ruling or suggestion that no house rule has replaced."""
SUGGESTIONS = ("set_up", "victory", "units", "measuring", "contact")
_ABOUT_THE_FILE = ("name", "version", "extends", "format")

ROLL = whole(1, 200)


def record(noun: str, kind: ValueType, **helps: str) -> Record:
    """A record whose keys all hold one kind of value."""
    return Record(noun, [Field(key, kind, help) for key, help in helps.items()])


def rules_shape(
    own: Sequence[Field], special_rule: ValueType, phases: Sequence[str], suggested: Sequence[Field] = ()
) -> Record:
    texts = Catalogue("rule", TEXT, free_names=True)
    set_up = [
        Field("deploy", DISTANCE, "How far from its table edge a side deploys."),
        Field("turns", whole(1, limits.TURNS), "How long a game lasts."),
        Field("roll_off", DIE, "The die that each side rolls to go first."),
    ]
    return Record(
        "the rules",
        [
            Field("name", FreeText(one_line=True, longest=60), "Printed on every card and sheet."),
            Field("version", Removable(FreeText(one_line=True, longest=30)), "Printed with the name."),
            Field(
                "extends", Word(str, {"type": "string"}), "An edition, or a rules file relative to this one."
            ),
            FORMAT,
            *own,
            Field("suggested", Record("suggested", [*set_up, *suggested]), "The numbers in our suggestions."),
            Field(
                "special_rules",
                Catalogue("rule", special_rule, free_names=True),
                "Texts or effects that a unit can list by name.",
            ),
            Field(
                "game_rules",
                Record("game_rules", [Field(phase, texts, f"Added to {phase}.") for phase in phases]),
                "Named texts that hold for everyone, by phase.",
                ("phase rules",),
            ),
            Field("rulings", Catalogue("ruling", TEXT, closed=True), "Your own text for a ruling, by name."),
            Field(
                "suggestions", Catalogue("suggestion", TEXT, closed=True), "Your own text for a suggestion."
            ),
        ],
    )


def built_in(rulings: Iterable[str], suggestions: Iterable[str], phases: Iterable[str]) -> Tree:
    return {
        "rulings": dict.fromkeys(rulings, OUR_WORDING),
        "suggestions": dict.fromkeys(suggestions, OUR_WORDING),
        "special_rules": {},
        "game_rules": {phase: {} for phase in phases},
    }


def differences(one: Tree, other: Tree) -> list[Change]:
    """What differs in play. Two copies of one rules file are the same rules, whatever they are called."""
    return [change for change in changes(one, other) if change.path[0] not in _ABOUT_THE_FILE]


class Rulebook:
    effect_keys: ClassVar[Sequence[EffectKey]]

    def __init__(self, values: Tree, edition_values: Tree) -> None:
        self.values, self.edition_values = values, edition_values
        self.imprint = " · ".join(filter(None, (values["name"], values.get("version"))))
        self.effects = {name: effects_in(rule) for name, rule in values["special_rules"].items()}
        self.special_rules: Mapping[str, str] = {
            name: self.own_text(name) or self.in_play(name) or "No effect." for name in self.effects
        }
        """What to print for each."""
        self.turns: int = values["suggested"]["turns"]
        self.roll_off: int = values["suggested"]["roll_off"]
        self.changes = differences(edition_values, values)
        self._key = repr((values, edition_values["name"]))

    def __eq__(self, other: object) -> bool:
        """Rules that print alike are equal, from whichever file or process they come."""
        return isinstance(other, Rulebook) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def own_text(self, name: str) -> str:
        rule = self.values["special_rules"][name]
        return str(rule if isinstance(rule, str) else rule.get("text", ""))

    def in_play(self, name: str) -> str:
        """A special rule's effects, in our words."""
        return in_words(self.effect_keys, self.effects[name])

    def text_only(self, names: Iterable[str]) -> tuple[str, ...]:
        """Those of the special rules that the dice take no account of."""
        return tuple(name for name in dict.fromkeys(names) if not self.effects[name])

    def added_up(self, names: Iterable[str]) -> dict[str, Any]:
        return added_up(self.effect_keys, ((name, self.effects[name]) for name in dict.fromkeys(names)))

    def unchanged(self) -> Self:
        """The edition's own rules."""
        return type(self)(self.edition_values, self.edition_values)

    def changed(self, *path: str) -> bool:
        return any(change.path == path for change in self.changes)

    def mark(self, shown: object, *path: str) -> str:
        """`shown` for `prose`, marked if a house rule set the value at `path`."""
        return f"[[{shown}]]" if self.changed(*path) else str(shown)

    def our_rulings(self) -> Mapping[str, str]:
        """For `prose`. One is empty where house rules leave it nothing to settle."""
        raise NotImplementedError

    @cached_property
    def ruling_numbers(self) -> Mapping[str, int]:
        """Of the rulings that are printed, so that the numbers have no gaps."""
        ours = self.our_rulings()
        printed = (name for name, text in self.values["rulings"].items() if text or ours[name])
        return {name: number for number, name in enumerate(printed, 1)}

    def suggestion(self, name: str, turns: int | None = None) -> str:
        """As plain text; empty if a house rule removed it. `turns` is a scenario's own limit."""
        text: str | None = self.values["suggestions"].get(name)
        return "" if text is None else text or self.our_suggestions(turns or self.turns)[name]

    def our_suggestions(self, turns: int) -> dict[str, str]:
        deploy = inches(self.values["suggested"]["deploy"])
        return {
            "set_up": f"Deploy within {deploy} of opposite table edges, a unit each in turn, and play "
            f"{counted(turns, 'turn')}.",
            "victory": "The side that has lost the smaller share of its figures wins. Equal shares draw.",
            "units": "Figures move one at a time, through friends but not enemies. Each picks any enemy "
            "figure as its target. A unit need not stay together.",
            "measuring": "Measure between the edges of bases. Figures and walls never block sight. Everyone "
            "indoors sees out, can be seen, and is in the open to others inside.",
            "contact": "A melee ends the attacker’s move. Figures that still touch may move away, shoot, be "
            "shot or be attacked again. Go indoors to fight whoever is there.",
        }
