"""Says in words whose each part of some combined rules is, and where the armies' own rules differ."""

from collections.abc import Collection
from dataclasses import dataclass
from textwrap import shorten
from typing import Any, NamedTuple

from kitgen.core.numbers import format_inches, format_number, format_signed
from kitgen.core.points import Correction
from kitgen.core.schema.fields import Record, ValueType
from kitgen.core.schema.rule_tree import KeyPath, Removable
from kitgen.core.schema.value_types import DIE, DISTANCE, PERCENT
from kitgen.core.words import capitalise_first, key_as_words, list_in_words
from kitgen.editions.shared.rulebook import OUR_WORDING, ROLL
from kitgen.jobs.loading.combining.merging import Addition, Difference

_LONGEST_TEXT = 120


class Disagreement(NamedTuple):
    """A shared rule on which the armies differ, such as "To hit: cover"."""

    rule: str
    values: tuple[str, ...]
    """What each army has, in the order in which they were named. Empty for one that has no say."""


@dataclass(frozen=True)
class Account:
    """Whose each part of the rules in force is. Sides are counted in the order in which they were named."""

    armies: tuple[str, ...]
    """Their names, numbered if they are the same."""
    tags: tuple[str, ...]
    """What follows a name that has a meaning for each of them."""
    imprints: tuple[str, ...]
    """The name of each one's own rules."""
    additions: tuple[Addition, ...]
    differences: tuple[Difference, ...]
    chosen: int | None
    """The side whose values hold where they differ, or None if nobody has said."""

    @property
    def disagreements(self) -> list[Disagreement]:
        """The differences in words, with distances in the measure in use."""
        sides = range(len(self.armies))
        return [
            Disagreement(
                _rule_name(path, is_entry=isinstance(kind, Record)),
                tuple(_value_in_words(kind, path, values[at]) if at in values else "" for at in sides),
            )
            for path, kind, values in self.differences
        ]

    def added_by(self, side: int, special_rules: Collection[str] | None = None) -> dict[str, str]:
        """List what only some sides bring, this one among them, such as {"weapons": "flamer and lance"}.

        Of special rules, only `special_rules` count, if it is given.
        """
        names: dict[str, list[str]] = {}
        for one in self.additions:
            table, name = one.path[0], one.path[-1]
            unused = table == "special_rules" and special_rules is not None and name not in special_rules
            if side in one.sides and not unused:
                noun = key_as_words(table).removesuffix("s") if one.noun == "rule" else one.noun
                names.setdefault(noun, []).append(key_as_words(name))
        return {_plural(noun) if len(some) > 1 else noun: list_in_words(some) for noun, some in names.items()}

    def added_in_words(self, side: int) -> str:
        """Return the same as a phrase, such as "the tier militia; the weapons flamer and lance"."""
        return "; ".join(f"the {kind} {names}" for kind, names in self.added_by(side).items())

    @property
    def has_two_meanings(self) -> bool:
        return any(one.told_apart for one in self.additions)

    def sentences(self) -> list[str]:
        """Return the whole account in brief, as sentences without their full stops."""
        added = ((name, self.added_in_words(side)) for side, name in enumerate(self.armies))
        found = [f"the rules of {name} add {words}" for name, words in added if words]
        if self.differences and self.chosen is not None:
            found.append(f"where they differ, the rules of {self.armies[self.chosen]} hold")
        return found

    def differences_in_words(self) -> list[str]:
        """Return a line for each difference, such as "To hit: cover is 7+ for Red and 6+ for Blue"."""
        lines = []
        for rule, values in self.disagreements:
            holders: dict[str, list[str]] = {}
            for name, value in zip(self.armies, values, strict=True):
                holders.setdefault(value, []).append(name)
            each = (f"{value} for {list_in_words(names)}" for value, names in holders.items() if value)
            lines.append(f"{rule} is {', but '.join(each)}")
        return lines


def _plural(noun: str) -> str:
    head, *rest = noun.split(" of ", 1)
    return " of ".join([f"{head}s", *rest])


def _rule_name(path: KeyPath, *, is_entry: bool) -> str:
    """Return a name such as "Beast: melee", or just "Beast" for a whole entry."""
    words = [key_as_words(key) for key in path]
    if path[0] == "prices":
        return f"The price of {words[2]}{' armour' if path[1] == 'armour' else ''}"
    return capitalise_first(words[-1] if is_entry else ": ".join(words[-2:]))


def _value_in_words(kind: ValueType, path: KeyPath, value: Any) -> str:
    """Return a value as a player would say it, such as D8, 5+ or "removed"."""
    if value is None:
        return "none" if isinstance(kind, Removable) or len(path) != 2 else "removed"
    if isinstance(value, dict):
        return "kept"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Correction):
        factor = f"×{value.times:g}" if value.times != 1 else ""
        return factor or (f"{value.adds:+g}" if value.adds else "usual")
    if isinstance(value, str):
        return "usual" if value == OUR_WORDING else f"“{shorten(value, _LONGEST_TEXT, placeholder=' …')}”"
    if isinstance(value, int | float):
        return _number_in_words(kind.kind if isinstance(kind, Removable) else kind, path[-1], value)
    return (list_in_words(value) or "none") if type(value) is tuple else str(value)


def _number_in_words(kind: ValueType, key: str, number: float) -> str:
    if kind is DIE:
        return f"D{number}"
    if kind is ROLL:
        return f"{number}+"
    if kind is PERCENT:
        return f"{format_number(number)}%"
    if kind is DISTANCE or key.endswith(("range", "blast")):
        return format_inches(number)
    return format_signed(int(number)) if key.endswith(("melee", "bonus", "to_hit")) else format_number(number)
