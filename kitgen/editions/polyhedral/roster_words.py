"""The words that rosters and questions use for a polyhedral figure."""

import re
from collections.abc import Mapping

from kitgen.core.edition import RosterWords
from kitgen.core.problems import Invalid, quoted
from kitgen.core.schema.fields import Field, Word
from kitgen.core.schema.value_types import DISTANCE, choice, schema_suggesting
from kitgen.core.words import Vocabulary, key_as_words, list_in_words
from kitgen.editions.polyhedral.rules.effects import FIGURE_KEYS
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.weapon_advice import PolyhedralWeaponAdvice
from kitgen.editions.shared.effects import misplaced_effect_remedies

STAT_NAMES = {
    "type": ("unit type", "kind", "figure type", "troop type"),
    "tier": ("quality", "skill", "tier die", "dice tier", "experience", "training"),
    "armour": ("save", "save die", "shields", "armour or shields", "protection"),
    "move": ("movement", "speed"),
}
DEFAULT_TYPE = "infantry"
_WORD_AND_DIE = re.compile(r"(.*?)[ (/:,-]*\b1?d ?([0-9]{1,3})\b[ )/:,(-]*(.*?)\)?", re.IGNORECASE)


class DieWords:
    """Words that each stand for a die, so that either may be typed: elite, d12, or Elite (D12)."""

    def __init__(self, noun: str, dice: Mapping[str, int], suffixes: tuple[str, ...]) -> None:
        aliases = {key: [f"{key} {suffix}" for suffix in suffixes] for key in dice}
        if "none" in aliases:
            aliases["none"] += ["no", "nil", "unarmoured", *(f"no {suffix}" for suffix in suffixes)]
        self.words, self._dice = Vocabulary(noun, dice, aliases), dice

    def choose(self, typed: str) -> str:
        """Return the key that a word, a die or both stand for.

        Raises Invalid if they fit none, or several.
        """
        if key := self.words.find(typed):
            return key
        match = _WORD_AND_DIE.fullmatch(typed) if len(typed) < 80 else None
        if not match:
            raise self.words.unknown(typed)
        sides, noun = int(match[2]), self.words.noun
        if word := f"{match[1]} {match[3]}".strip(" \"'“”‘’"):
            key = self.words.choose(word)
            if self._dice[key] != sides:
                raise Invalid(
                    f"{quoted(typed)} disagrees: {key_as_words(key)} is D{self._dice[key]}",
                    "Keep one of them.",
                )
            return key
        fitting = [key for key, die in self._dice.items() if die == sides]
        if len(fitting) > 1:
            raise Invalid(
                f"{quoted(typed)} fits {list_in_words(map(key_as_words, fitting))}",
                f"Write the {noun}'s name.",
            )
        if not fitting:
            known = ", ".join(f"{key_as_words(key)} D{die}" for key, die in self._dice.items())
            raise Invalid(f"no {noun} rolls {quoted(typed)}", f"Known: {known}.")
        return fitting[0]


class ProfileWords:
    """The tiers, armours, types, weapons, special rules and positions that can be typed under these rules."""

    def __init__(self, rules: PolyhedralRules) -> None:
        self.rules = rules
        self.tiers = DieWords("tier", rules.tiers, ("tier",))
        self.armour = DieWords("armour", rules.armour, ("armour", "shields"))
        self.types = Vocabulary("type", rules.types)
        self.weapons = Vocabulary("weapon", rules.weapons)
        self.specials = Vocabulary("special rule", rules.effects)
        self.positions = Vocabulary(
            "position", rules.positions, {"open": ["in the open"], "cover": ["in cover"]}
        )

    def for_rosters(self) -> RosterWords:
        """Return the fields and words that a roster may give a figure."""

        def die_field(key: str, words: DieWords) -> Field:
            kind = Word(words.choose, schema_suggesting(words.words.words))
            return Field(
                key,
                kind,
                f"One of {words.words.known_words_text()}, or its die.",
                STAT_NAMES[key],
                required=True,
            )

        no_default = DEFAULT_TYPE not in self.rules.types
        stats = (
            Field(
                "type",
                choice(self.types),
                f"One of {self.types.known_words_text()}.",
                STAT_NAMES["type"],
                no_default,
            ),
            die_field("tier", self.tiers),
            die_field("armour", self.armour),
            Field("move", DISTANCE, "In inches, in place of the type's.", STAT_NAMES["move"]),
        )
        misplaced = misplaced_effect_remedies(FIGURE_KEYS, "polyhedral")
        return RosterWords(
            stats,
            {"type": DEFAULT_TYPE},
            self.weapons,
            self.specials,
            misplaced,
            PolyhedralWeaponAdvice(self.rules.guns),
            self.rules.melee_weapons,
        )
