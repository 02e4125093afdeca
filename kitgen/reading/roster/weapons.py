"""A figure's weapons: "2x repeater", "Acid spit (destroyer)", "Pike (melee)", or a mapping."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kitgen.core import limits
from kitgen.core.edition import RosterWords
from kitgen.core.problems import Invalid, Place, Problems, quoted
from kitgen.core.roster import MELEE, Weapon
from kitgen.core.schema.fields import Field, Record, Schema, Word, is_empty, report_invalid
from kitgen.core.schema.value_types import NAME, restore_cut_text, schema_suggesting, whole_number
from kitgen.core.schema.values import Items, Node, Scalar
from kitgen.core.words import capitalise_first, comparable_form, key_as_words
from kitgen.reading.roster.lists import split_list
from kitgen.reading.roster.melee_names import MENTIONS_MELEE, is_melee_mark, is_melee_name

UNNAMED_MELEE_WEAPON = "Melee weapon"
_SLIP = 0.8
"""How like a weapon's name a word must be, to be taken for a mistyping of it."""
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
_COUNTED_PLURAL = re.compile(r"(?P<count>[2-9]) (?P<rest>\D+s)")
# The 5 of "repeater (+5)" is no count.
_PRICE = re.compile(r" ?[(\[](?:\+ ?[0-9]+|\+? ?[0-9]+ ?(?:pts?|points?)\.?)[)\]]$", re.IGNORECASE)
_OWN_NAME = re.compile(r"(?P<name>.+?) ?\((?P<weapon>[^()]+)\)")


class Weapons:
    """The kind of a figure's `weapons` field. Where the rules list no weapons, they are only names."""

    def __init__(self, words: RosterWords) -> None:
        self._known = known = words.weapons
        self._melee = words.melee_weapons
        self._advice = words.weapon_advice
        kinds = schema_suggesting([*known.words, MELEE]) if known else {"enum": [MELEE, None]}
        counts_as = Word(self._kind_named, kinds)
        self._record = Record(
            "a weapon",
            [
                Field("name", NAME, "Your own name for it."),
                Field(
                    "weapon",
                    counts_as,
                    "The weapon in the rules that it counts as, or melee.",
                    ("counts as", "type"),
                ),
                Field("count", _COUNT, "How many each figure carries.", ("qty", "quantity", "number")),
            ],
            {MELEE: "Write 'weapon: melee' here. A bonus belongs in a house-rules file, under 'weapons'."},
        )

    def read(self, node: Node, problems: Problems) -> tuple[Weapon, ...]:
        """Return the weapons that a value lists. One that is listed twice is added up."""
        carried: dict[tuple[str, str | None], Weapon] = {}
        for item in _listed_items(node):
            try:
                if weapon := self._read_item(item, problems):
                    if same := carried.get((weapon.name, weapon.counts_as)):
                        weapon = replace(weapon, count=_COUNT.parse(str(weapon.count + same.count)))
                    carried[weapon.name, weapon.counts_as] = weapon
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
        typed = typed[1:-1] if re.fullmatch("“[^“”]+”", typed) else typed
        weapon = self.parse(typed)
        if weapon.weapon and weapon.name != weapon.weapon and re.match(r"[2-9] [^\W\d]", weapon.name):
            remedy = f"If there are {weapon.name[0]} of them, write '{weapon.name[0]}x'."
            problems.warn(
                node.place, f"the number in {quoted(weapon.name)} is read as part of its name", remedy
            )
        parts = _split_at_joiners(typed)
        if weapon.name != weapon.weapon and sum(map(self.is_weapon, parts)) > (weapon.weapon is not None):
            problems.warn(node.place, f"{quoted(typed)} is read as one weapon", _advice_to_separate(parts))
        self._note_if_no_bonus(weapon, typed, node, problems)
        return weapon

    def _note_if_no_bonus(self, weapon: Weapon, typed: str, node: Node, problems: Problems) -> None:
        """Say that a melee weapon is only a name, where the player may have meant something else."""
        if not self._known or weapon.weapon:
            return
        cause = f"{quoted(weapon.name)} is read as a melee weapon with no bonus"
        if (key := self._known.find(weapon.name)) in self._melee:
            problems.note(node.place, cause, f"For the one in the rules, write '{key_as_words(str(key))}'.")
        elif not MENTIONS_MELEE.search(typed):
            remedy = f"To confirm it, write '{weapon.name} (melee)'. House rules can give it a bonus."
            problems.note(node.place, cause, remedy)

    def is_weapon(self, typed: str) -> bool:
        """Whether the text reads as one of the rules' weapons."""
        weapon = self._parse_or_none(typed)
        return bool(weapon and weapon.weapon)

    def is_stated_melee(self, typed: str) -> bool:
        """Whether the text is a melee weapon by more than its name: the rules list it, or it is marked."""
        weapon = self._parse_or_none(typed)
        return bool(weapon and weapon.melee)

    def marked_as_melee(self, typed: str) -> str:
        """Return a name with "(melee)" after it, unless it is a weapon already, or a slip for one."""
        is_near_one = self._known and self._known.nearest(typed, _SLIP)
        stays = means_unarmed(typed) or is_near_one or self._parse_or_none(typed)
        return typed if stays or is_empty(Scalar(typed, Place(""))) else f"{typed} ({MELEE})"

    def _parse_or_none(self, typed: str) -> Weapon | None:
        try:
            return self.parse(typed, strict=True)
        except Invalid:
            return None

    def _read_record(self, node: Node, problems: Problems) -> Weapon | None:
        values = self._record.read(node, problems)
        if values.lacks("name") and values.lacks("weapon"):
            raise Invalid("a weapon has no name", "Write it like {name: Acid spit, weapon: destroyer}.")
        if values.lacks("weapon") and "name" in values:
            name = values["name"]
            named = self.parse(name) if self._known or self.is_stated_melee(name) else Weapon(name, None)
            self._note_if_no_bonus(named, name, node, problems)
            return replace(named, count=values.get("count", named.count))
        if "weapon" not in values:
            return None
        kind: Weapon = values["weapon"]
        return replace(kind, name=values.get("name", kind.name), count=values.get("count", 1))

    def _listed(self, key: str, count: int = 1) -> Weapon:
        """Return one of the rules' weapons, under the rules' name for it."""
        return Weapon(key, key, count, key in self._melee)

    def parse(self, typed: str, *, strict: bool = False) -> Weapon:
        """Read one weapon from text, with its count and any name of the player's own. Raises Invalid.

        With `strict`, a name such as "sword" is not taken for a melee weapon, and an error has no remedy.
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
        count, rest = _count_and_rest(typed, _CLEAR_COUNTS)
        own = _OWN_NAME.fullmatch(rest)
        if own and self._is_melee_mark(own["weapon"]):
            return _named_melee(own["name"], count)
        if self._known is None:
            return Weapon(rest, None, count)
        if own:
            inner = self.parse(own["weapon"], strict=strict)
            return replace(inner, name=own["name"], count=_COUNT.parse(str(count * inner.count)))
        if strict and not self._known.find(rest):
            raise Invalid("unknown weapon", "")
        parts = [] if self._known.find(rest) else _split_at_joiners(typed)
        if any(map(self.is_weapon, parts)) or (is_melee_name(rest) and not all(map(is_melee_name, parts))):
            raise Invalid(f"unknown weapon {quoted(typed)}", _advice_to_separate(parts))
        kind = self._kind_named(rest)
        return replace(kind, count=count) if kind.weapon else _named_melee(capitalise_first(kind.name), count)

    def _is_melee_mark(self, typed: str) -> bool:
        """Whether this is the mark "melee". A house weapon of that name comes first."""
        if self._known is None:
            return comparable_form(typed) == MELEE
        return is_melee_mark(typed) and not self._known.find(typed)

    def _kind_named(self, typed: str) -> Weapon:
        """Return the rules' weapon that `typed` names, or a melee weapon if it is the name of one.

        Raises Invalid.
        """
        if self._is_melee_mark(typed):
            return Weapon(UNNAMED_MELEE_WEAPON, None, melee=True)
        if self._known is None:
            return Weapon(typed, None)
        if key := self._known.find(typed):
            return self._listed(key)
        near = self._known.nearest(typed, _SLIP)
        if not near and is_melee_name(typed) and self._is_melee_mark(MELEE):
            return Weapon(typed, None, melee=True)
        hint = f"Did you mean {key_as_words(near)}? " if near else ""
        likeliest = near or self._advice.likeliest_weapon(typed)
        example = f"'{typed[:40]} ({key_as_words(likeliest or self._known.words[0])})'"
        raise Invalid(
            f"unknown weapon {quoted(typed)}",
            f"{hint}Known: {self._known.known_words_text()}. "
            "For a name of your own, add the weapon that it counts as: "
            + (f"{example}." if likeliest else f"{example}, or '{typed[:40]} ({MELEE})'."),
        )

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


def _count_and_rest(typed: str, patterns: Sequence[re.Pattern[str]]) -> tuple[int, str]:
    """Split text into a count and a name, by the first pattern that fits. With none, the count is 1."""
    match = next((match for pattern in patterns if (match := pattern.fullmatch(typed))), None)
    return (_COUNT.parse(match["count"]), match["rest"]) if match else (1, typed)


def _named_melee(typed: str, count: int) -> Weapon:
    """Return a melee weapon that is only a name. The name may have a count of its own: "2 claws"."""
    more, name = _count_and_rest(typed, (*_CLEAR_COUNTS, _COUNTED_PLURAL))
    return Weapon(name if more == 1 else capitalise_first(name), None, _COUNT.parse(str(count * more)), True)


def _advice_to_separate(parts: list[str]) -> str:
    """Return the remedy for several weapons that were typed as one."""
    return f"Separate weapons with commas: '{', '.join(parts)}'."


def _split_at_joiners(typed: str) -> list[str]:
    """Split text at "and", "with", "plus", & or /. The list is empty if the text joins nothing."""
    parts = [part.strip() for part in _JOINER.split(typed) if part.strip()] if len(typed) <= 200 else []
    return parts if len(parts) > 1 else []
