"""A figure's weapons: "2x repeater", "Acid spit (destroyer)", or {name, weapon, count}."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kitgen.core import limits
from kitgen.core.edition import RosterWords
from kitgen.core.problems import Invalid, Problems, quoted
from kitgen.core.roster import Weapon
from kitgen.core.schema.fields import Field, Record, Schema, Word, is_empty, report_invalid
from kitgen.core.schema.value_types import NAME, restore_cut_text, schema_suggesting, whole_number
from kitgen.core.schema.values import Items, Node, Scalar
from kitgen.core.words import comparable_form, key_as_words
from kitgen.reading.roster.lists import split_list

_COUNT = whole_number(1, limits.WEAPON_COUNT)
_UNARMED = ("none", "unarmed", "noweapon", "noweapons", "na")
_JOINER = re.compile(r" (?:and|with|plus) |[&/]", re.IGNORECASE)
# A count must be unmistakable beside a name of the player's own, such as "88 Flak" or "Mk X2".
_CLEAR_COUNTS = (
    re.compile(r"(?P<count>[0-9]{1,9}) ?(?:[xX] |[×*] ?)(?P<rest>.+)"),
    re.compile(r"(?P<rest>.+?)(?: x| ?[×*]) ?(?P<count>[0-9]{1,9})"),
    re.compile(r"(?P<rest>.+?) ?\([xX×] ?(?P<count>[0-9]{1,9})\)"),
    re.compile(r"(?P<rest>.+\)) ?[xX] ?(?P<count>[0-9]{1,9})"),
)
_LOOSE_COUNTS = (
    re.compile(r"[xX×]?(?P<count>[0-9]{1,9}) ?(?P<rest>.+)"),
    re.compile(r"(?P<count>[0-9]{1,9}) ?[xX](?P<rest>.+)"),
    re.compile(r"(?P<rest>.+?) ?[xX] ?(?P<count>[0-9]{1,9})"),
    re.compile(r"(?P<rest>.+?) ?\(?(?P<count>[0-9]{1,9}) ?(?:[xX×]\)?|\))"),
)
# The 5 of "repeater (+5)" is no count.
_PRICE = re.compile(r" ?[(\[](?:\+ ?[0-9]+|\+? ?[0-9]+ ?(?:pts?|points?)\.?)[)\]]$", re.IGNORECASE)
_OWN_NAME = re.compile(r"(?P<name>.+?) ?\((?P<weapon>[^()]+)\)")


class Weapons:
    """The kind of a figure's `weapons` field. Where the rules list no weapons, they are only names."""

    def __init__(self, words: RosterWords) -> None:
        self._known = known = words.weapons
        self._melee = words.melee_weapons
        self._advice = words.weapon_advice
        counts_as = Word(self._rules_weapon, schema_suggesting(known.words) if known else {"type": "null"})
        self._record = Record(
            "a weapon",
            [
                Field("name", NAME, "Your own name for it."),
                Field(
                    "weapon", counts_as, "The weapon in the rules that it counts as.", ("counts as", "type")
                ),
                Field("count", _COUNT, "How many each figure carries.", ("qty", "quantity", "number")),
            ],
        )

    def read(self, node: Node, problems: Problems) -> tuple[Weapon, ...]:
        """Return the weapons that a value lists. One that is listed twice is added up."""
        carried: dict[tuple[str, str | None], Weapon] = {}
        for item in _listed_items(node):
            try:
                if weapon := self._read_item(item, problems):
                    if same := carried.get((weapon.name, weapon.weapon)):
                        weapon = replace(weapon, count=_COUNT.parse(str(weapon.count + same.count)))
                    carried[weapon.name, weapon.weapon] = weapon
            except Invalid as wrong:
                report_invalid(item, wrong, problems)
        return tuple(carried.values())

    def _read_item(self, node: Node, problems: Problems) -> Weapon | None:
        """Read one item of the list. None if it says that there is no weapon."""
        if not isinstance(node, Scalar):
            return self._read_record(node, problems)
        if is_empty(node) or means_unarmed(node.text):
            return None
        if self._known and not node.comment and (key := self._known.find(node.text)):
            return self._listed(key)
        typed = " ".join(restore_cut_text(node, problems).split())
        # A word processor's quotes round the whole weapon were meant as YAML's.
        weapon = self.parse(typed[1:-1] if re.fullmatch("“[^“”]+”", typed) else typed)
        if weapon.weapon and weapon.name != weapon.weapon and re.match(r"[2-9] [^\W\d]", weapon.name):
            remedy = f"If there are {weapon.name[0]} of them, write '{weapon.name[0]}x'."
            problems.warn(
                node.place, f"the number in {quoted(weapon.name)} is read as part of its name", remedy
            )
        if weapon.name != weapon.weapon and sum(map(self.is_weapon, parts := _split_at_joiners(typed))) > 1:
            problems.warn(
                node.place, f"{quoted(typed)} is read as one weapon", self._advice_to_separate(parts)
            )
        return weapon

    def is_weapon(self, typed: str) -> bool:
        """Whether the text reads as one of the rules' weapons."""
        try:
            return self.parse(typed, advise=False).weapon is not None
        except Invalid:
            return False

    def _read_record(self, node: Node, problems: Problems) -> Weapon | None:
        values = self._record.read(node, problems)
        if values.lacks("name") and values.lacks("weapon"):
            raise Invalid("a weapon has no name", "Write it like {name: Acid spit, weapon: destroyer}.")
        if values.lacks("weapon") and "name" in values:
            named = self.parse(values["name"]) if self._known else Weapon(values["name"], None)
            return replace(named, count=values.get("count", named.count))
        if "weapon" not in values:
            return None
        key = values["weapon"] if self._known else None
        return Weapon(values.get("name", values["weapon"]), key, values.get("count", 1), key in self._melee)

    def _listed(self, key: str, count: int = 1) -> Weapon:
        """Return one of the rules' weapons, under the rules' name for it."""
        return Weapon(key, key, count, key in self._melee)

    def parse(self, typed: str, *, advise: bool = True) -> Weapon:
        """Read one weapon from text, with its count and any name of the player's own.

        Raises Invalid. Without `advise`, no time is spent on the error's remedy.
        """
        if self._known and not self._known.find(typed):
            typed = _PRICE.sub("", typed) or typed
        if self._known and (key := self._known.find(typed)):
            return self._listed(key)
        has_digits = any(map(str.isdigit, typed))
        for pattern in _LOOSE_COUNTS if self._known and has_digits else ():
            if (
                (match := pattern.fullmatch(typed))
                and self._known
                and (key := self._known.find(match["rest"]))
            ):
                return self._listed(key, _COUNT.parse(match["count"]))
        count, rest = 1, typed
        if clear := next((match for pattern in _CLEAR_COUNTS if (match := pattern.fullmatch(typed))), None):
            count, rest = _COUNT.parse(clear["count"]), clear["rest"]
        own = _OWN_NAME.fullmatch(rest)
        if own and comparable_form(own["weapon"]) == "melee" and not self.is_weapon(own["weapon"]):
            return Weapon(own["name"], None, count, melee=True)
        if self._known is None:
            return Weapon(rest, None, count)
        if own:
            inner = self.parse(own["weapon"], advise=advise)
            return replace(inner, name=own["name"], count=_COUNT.parse(str(count * inner.count)))
        if not advise and not self._known.find(rest):
            raise Invalid("unknown weapon", "")
        if any(map(self.is_weapon, parts := _split_at_joiners(typed))) and not self._known.find(rest):
            raise Invalid(f"unknown weapon {quoted(typed)}", self._advice_to_separate(parts))
        key = self._rules_weapon(rest)
        return self._listed(key, count)

    def _rules_weapon(self, typed: str) -> str:
        """Return the rules' weapon that `typed` names. Raises Invalid."""
        if self._known is None:
            return typed
        if key := self._known.find(typed):
            return key
        near = self._known.nearest(typed, 0.8)
        if not near and (reason := self._advice.why_unlisted(typed)):
            raise Invalid(f"unknown weapon {quoted(typed)}", reason)
        hint = f"Did you mean {key_as_words(near)}? " if near else ""
        example = (
            f"{typed[:40]} "
            f"({key_as_words(near or self._advice.likeliest_weapon(typed) or self._known.words[0])})"
        )
        raise Invalid(
            f"unknown weapon {quoted(typed)}",
            f"{hint}Known: {self._known.known_words_text()}. "
            f"For a name of your own, add the weapon that it counts as: '{example}'.",
        )

    def _advice_to_separate(self, parts: list[str]) -> str:
        """Return the remedy for several weapons that were typed as one."""
        listed = [part for part in parts if not self._advice.why_unlisted(part)]
        remedy = f"Separate weapons with commas: '{', '.join(listed)}'." if len(listed) > 1 else ""
        return " ".join(filter(None, dict.fromkeys((remedy, *map(self._advice.why_unlisted, parts)))))

    def is_blank(self, node: Node) -> bool:
        return isinstance(node, Scalar) and (node.null or not node.text)

    def schema(self) -> Schema:
        one = schema_suggesting(self._known.words) if self._known else {"type": "string"}
        return {
            "anyOf": [{"type": "array", "items": {"anyOf": [one, self._record.schema()]}}, {"type": "string"}]
        }


def _listed_items(node: Node) -> Sequence[Node]:
    """Return the items of a list, of text with separators in it, or of one weapon given by its keys."""
    if isinstance(node, Items):
        return node.items
    return split_list(node) if isinstance(node, Scalar) else [node]


def means_unarmed(typed: str) -> bool:
    return comparable_form(typed) in _UNARMED


def _split_at_joiners(typed: str) -> list[str]:
    """Split text at "and", "with", "plus", & or /. The list is empty if the text joins nothing."""
    parts = [part.strip() for part in _JOINER.split(typed) if part.strip()] if len(typed) <= 200 else []
    return parts if len(parts) > 1 else []
