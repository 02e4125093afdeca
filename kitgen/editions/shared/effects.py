"""Special rules that change the dice: how their effects are read, added up and worded, in any edition."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import add, or_
from typing import Any, Self

from kitgen.core.numbers import format_inches, format_signed
from kitgen.core.problems import Invalid, Problems
from kitgen.core.schema.fields import Field, ListOf, Record, Schema, ValueType, is_empty
from kitgen.core.schema.rule_tree import Removable, TextOrRecord
from kitgen.core.schema.value_types import FLAG, TEXT, choice, distance, whole_number
from kitgen.core.schema.values import Items, Node, Scalar
from kitgen.core.words import Vocabulary

_USUAL_NAMES = {"wounds": "Tough", "ignores_cover": "Marksman", "recovers": "Medic", "flies": "Jump pack"}
MODIFIER = whole_number(-20, 20)
WOUNDS = whole_number(1, 10)


@dataclass(frozen=True)
class EffectKey:
    """One effect that a special rule can have."""

    key: str
    kind: ValueType
    help: str
    combine: Callable[[Any, Any], Any]
    """Gives the value for a figure that has this effect from two rules."""
    describe: Callable[[Any], str]
    """Gives the sentence for a value that is not 0, false or empty."""
    aliases: tuple[str, ...] = ()

    @property
    def field(self) -> Field:
        """The field that reads this effect from a rules file."""
        return Field(self.key, Removable(self.kind), self.help, self.aliases)


@dataclass(frozen=True)
class FigureEffects:
    """What a figure's special rules add up to. Each edition adds its own effects to these."""

    ignores_cover: bool = False
    rerolls: tuple[str, ...] = ()
    melee: int = 0
    move: float = 0
    flies: bool = False
    sources: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """Pairs of an effect, or a kind of re-roll, and the name of a rule that gives it.

    No roll depends on them.
    """

    def rule_giving(self, effect: str) -> str:
        """Return the name of the rule or rules that give this effect, or ""."""
        return " and ".join(name for key, name in self.sources if key == effect)

    def reroll_rule(self, roll: str) -> str:
        """Return the name of the rule that lets this kind of roll be made again, or "" if none does."""
        return (self.rule_giving(f"reroll {roll}") or "Re-roll") if roll in self.rerolls else ""

    def keep_only(self, *kept: str) -> Self:
        """Return a copy with only the named effects. A kind of re-roll is named like "reroll hits"."""
        values = {name: getattr(self, name) for name in kept if " " not in name}
        rerolls = tuple(roll for roll in self.rerolls if f"reroll {roll}" in kept)
        return type(self)(**values, rerolls=rerolls, sources=tuple(s for s in self.sources if s[0] in kept))

    @property
    def rule_names(self) -> list[str]:
        """The names of the special rules that these effects come from."""
        return list(dict.fromkeys(name for _, name in self.sources))


@dataclass(frozen=True)
class Rerolls:
    """The type of a field that lists the rolls that may be made again."""

    allowed: tuple[str, ...]

    def read(self, node: Node, problems: Problems) -> tuple[str, ...]:
        if isinstance(node, Scalar):
            node = Items([Scalar(word.strip(), node.place) for word in node.text.split(",")], node.place)
        if not isinstance(node, Items):
            raise Invalid("this needs a list", f"Write it like [{', '.join(self.allowed)}].")
        chosen = self._list_type.read(node, problems)
        return tuple(roll for roll in self.allowed if roll in chosen)

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> Schema:
        return self._list_type.schema()

    @property
    def _list_type(self) -> ListOf:
        return ListOf(choice(Vocabulary("re-roll", self.allowed)))


def combine_rerolls(one: tuple[str, ...], other: tuple[str, ...]) -> tuple[str, ...]:
    """Return every kind of re-roll that either list has."""
    return tuple(sorted({*one, *other}))


MELEE = EffectKey(
    "melee", MODIFIER, "Added to its melee roll.", add, lambda bonus: f"{format_signed(bonus)} in melee."
)
MOVE = EffectKey(
    "move",
    distance(-100, 100),
    "Added to its move, in inches.",
    add,
    lambda more: f"Moves {format_inches(abs(more))} {'further' if more > 0 else 'less'}.",
)
FLIES = EffectKey(
    "flies",
    FLAG,
    "It moves over terrain and figures, is never slowed, and stays out of buildings.",
    or_,
    lambda _: "Flies its full move over terrain and figures, then lands outdoors.",
    ("fly", "flying"),
)


def special_rule_type(keys: Sequence[EffectKey], foreign: Mapping[str, str]) -> TextOrRecord:
    """Return the type of a special rule in a rules file: a text, or a record of these effects.

    `foreign` has the remedy for each key that belongs somewhere else.
    """
    text = Field("text", TEXT, "Printed for it. Without one, kitgen words it from its effects.")
    return TextOrRecord(Record("a special rule", [*(key.field for key in keys), text], foreign))


def effects_in(rule: str | Mapping[str, Any]) -> dict[str, Any]:
    """Return a special rule's effects by name. A rule that is only text has none."""
    return (
        {}
        if isinstance(rule, str)
        else {key: value for key, value in rule.items() if value and key != "text"}
    )


def describe_effects(keys: Sequence[EffectKey], effects: Mapping[str, Any]) -> str:
    """Return a sentence for each of the effects, in the order of `keys`."""
    return " ".join(key.describe(effects[key.key]) for key in keys if key.key in effects)


def combine_effects(
    keys: Sequence[EffectKey], rules: Iterable[tuple[str, Mapping[str, Any]]]
) -> dict[str, Any]:
    """Add up the effects of several rules, given with their names, into the arguments of a FigureEffects."""
    total: dict[str, Any] = {}
    sources: list[tuple[str, str]] = []
    for name, effects in rules:
        for key in (key for key in keys if key.key in effects):
            value = effects[key.key]
            total[key.key] = key.combine(total[key.key], value) if key.key in total else value
            sources += (
                [(f"reroll {roll}", name) for roll in value] if key.key == "rerolls" else [(key.key, name)]
            )
    return {**total, "rerolls": tuple(sorted(total.get("rerolls", ()))), "sources": tuple(sources)}


def misplaced_effect_remedies(keys: Sequence[EffectKey], edition: str) -> dict[str, str]:
    """Return, for each effect, what to tell a user who writes it on a unit and not in a special rule."""
    return {
        key.key: "It is the effect of a special rule. In a house-rules file, write "
        f"'extends: {edition}' and 'special_rules: {{{name}: {{{key.key}: {{value}}}}}}'. "
        f"Name that file under the "
        f"roster's 'rules', and give the unit 'special_rules: [{name}]'."
        for key in keys
        if (name := _USUAL_NAMES.get(key.key, "My rule"))
    }
