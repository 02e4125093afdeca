"""The part of a rules file that every edition has: its name, its texts, and what house rules changed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Self

from kitgen.core import limits
from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import TerrainKind
from kitgen.core.play.scenario import WIN_ON_POINTS
from kitgen.core.schema.fields import Field, Record, ValueType, Word
from kitgen.core.schema.rule_tree import Catalogue, Change, Removable, Tree, rule_differences
from kitgen.core.schema.value_types import DIE, DISTANCE, FLAG, FORMAT, TEXT, FreeText, whole_number
from kitgen.core.words import count_with_noun
from kitgen.editions.shared.campaign_keys import campaign_field
from kitgen.editions.shared.effects import EffectKey, combine_effects, describe_effects, effects_in
from kitgen.editions.shared.own_terrain import TERRAIN_FIELD, own_kinds
from kitgen.editions.shared.phases import PHASES_FIELD, Phase, Turn
from kitgen.editions.shared.price_reading import PriceMapping
from kitgen.editions.shared.traits import SPECIAL_RULES, TraitKind

GAME = "Deathzap"
OUR_WORDING = ""
"""Stands for a ruling or suggestion that no house rule has replaced."""
SUGGESTIONS = ("set_up", "victory", "units", "measuring", "contact")
ABOUT_THE_FILE = ("name", "version", "extends", "format", "standalone")
_ABOUT_THE_LIST = ("prices", "muster", "campaign")

ROLL = whole_number(1, 200)


def uniform_record(noun: str, kind: ValueType, **helps: str) -> Record:
    """Return a record whose keys all hold one kind of value. Each key is given with its help text."""
    return Record(noun, [Field(key, kind, help) for key, help in helps.items()])


def rules_shape(
    own: Sequence[Field],
    special_rule: ValueType,
    phases: Sequence[str],
    suggested: Sequence[Field] = (),
    *,
    promotion: Field,
    priced: Sequence[TraitKind] = (SPECIAL_RULES,),
    muster: Sequence[Field] = (),
) -> Record:
    """Return the keys of a rules file: those that every edition has, around this edition's `own`.

    `priced` is what a club can price, and `muster` has a field for each quota that it can set.
    `promotion` is the key under `campaign` that says what a promotion gives.
    """
    texts = Catalogue("rule", TEXT, free_names=True)
    set_up = [
        Field("deploy", DISTANCE, "How far from its table edge a side deploys."),
        Field("turns", whole_number(1, limits.TURNS), "How long a game lasts."),
        Field("roll_off", DIE, "The die that each side rolls to go first."),
    ]
    quotas = Field(
        "muster", Record("the muster", muster), "What an army with a points limit may spend it on."
    )
    no_muster = "This edition has no muster, since it has no large figures. Delete it."
    return Record(
        "the rules",
        [
            Field("name", FreeText(one_line=True, longest=60), "Printed on every card and sheet."),
            Field("version", Removable(FreeText(one_line=True, longest=30)), "Printed with the name."),
            Field(
                "extends", Word(str, {"type": "string"}), "An edition, or a rules file relative to this one."
            ),
            FORMAT,
            Field(
                "standalone",
                FLAG,
                "Print these as the rules of the game, under their name, with no marks on what they change.",
            ),
            *own,
            Field("suggested", Record("suggested", [*set_up, *suggested]), "The numbers in our suggestions."),
            Field(
                "special_rules",
                Catalogue("rule", special_rule, free_names=True),
                "Texts or effects that a unit can list by name.",
            ),
            Field(
                "prices",
                PriceMapping(priced),
                "Correct the computed points: 4 or -2 is added to a figure’s cost, and x1.5 multiplies it.",
            ),
            *([quotas] if muster else []),
            campaign_field(ROLL, promotion),
            Field(
                "game_rules",
                Record("game_rules", [Field(phase, texts, f"Added to {phase}.") for phase in phases]),
                "Named texts that hold for everyone, by phase.",
                ("phase rules",),
            ),
            PHASES_FIELD,
            TERRAIN_FIELD,
            Field("rulings", Catalogue("ruling", TEXT, closed=True), "Your own text for a ruling, by name."),
            Field(
                "suggestions", Catalogue("suggestion", TEXT, closed=True), "Your own text for a suggestion."
            ),
        ],
        {} if muster else {"muster": no_muster},
    )


def built_in_values(rulings: Iterable[str], suggestions: Iterable[str], phases: Iterable[str]) -> Tree:
    """Return the values that rules start from before any file is read: our rulings and suggestions."""
    return {
        "rulings": dict.fromkeys(rulings, OUR_WORDING),
        "suggestions": dict.fromkeys(suggestions, OUR_WORDING),
        "special_rules": {},
        "game_rules": {phase: {} for phase in phases},
        "phases": {},
        "terrain": {},
    }


def differences_in_play(one: Tree, other: Tree) -> list[Change]:
    """Return the changes between two sets of rules. A different name or version does not count."""
    return [change for change in rule_differences(one, other) if change.path[0] not in ABOUT_THE_FILE]


class Rulebook:
    """The rules in force: an edition's values, with any house rules laid over them."""

    effect_keys: ClassVar[Sequence[EffectKey]]
    turn: ClassVar[Turn]
    trait_kinds: ClassVar[Sequence[TraitKind]] = (SPECIAL_RULES,)
    """What a club can price."""
    own_covers: tuple[str, ...] = ()
    """The kinds of cover that house rules add."""
    large_stay_outside = False

    def __init__(self, values: Tree, edition_values: Tree) -> None:
        self.values, self.edition_values = values, edition_values
        self.imprint = " · ".join(filter(None, (values["name"], values.get("version"))))
        self.effects = {name: effects_in(rule) for name, rule in values["special_rules"].items()}
        self.turns: int = values["suggested"]["turns"]
        self.roll_off: int = values["suggested"]["roll_off"]
        self.standalone = bool(values.get("standalone"))
        """Whether these print as a game of their own, and not as changes to the author's."""
        self.game: str = values["name"] if self.standalone else GAME
        differences = differences_in_play(edition_values, values)
        self.differences = [change for change in differences if change.path[0] not in _ABOUT_THE_LIST]
        """What house rules change at the table. Prices, the muster and campaigns have their own pages."""
        self.changes = [] if self.standalone else self.differences
        """The differences that pages mark and list."""
        self._key = repr((values, edition_values["name"]))

    def __eq__(self, other: object) -> bool:
        """Rules that print alike are equal, from whichever file or process they come."""
        return isinstance(other, Rulebook) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def order_of_play(self) -> Sequence[Phase]:
        """The phases of a turn: the edition's own, with any that house rules add."""
        return self.turn.order_of_play(self.values["phases"])

    @cached_property
    def own_terrain(self) -> tuple[TerrainKind, ...]:
        """The kinds of terrain that house rules add."""
        return own_kinds(self.values["terrain"], self.own_covers)

    @property
    def special_rules(self) -> Mapping[str, str]:
        """The text of each special rule, with distances in the measure in use."""
        return {name: self.text_of(name) for name in self.effects}

    def text_of(self, name: str) -> str:
        """Return a special rule's own text, or else its effects in words."""
        return self.own_text(name) or self.effects_text(name) or "No effect."

    def own_text(self, name: str) -> str:
        """Return the text that the rules file gives for a special rule, or ""."""
        rule = self.values["special_rules"][name]
        return str(rule if isinstance(rule, str) else rule.get("text", ""))

    def effects_text(self, name: str) -> str:
        """Return a special rule's effects, in our words."""
        return describe_effects(self.effect_keys, self.effects[name])

    def text_only_rules(self, names: Iterable[str]) -> tuple[str, ...]:
        """Return those of the named special rules that change no dice."""
        return tuple(name for name in dict.fromkeys(names) if not self.effects[name])

    def combined_effects(self, names: Iterable[str]) -> dict[str, Any]:
        """Return the combined effects of the named special rules, as the arguments of a FigureEffects."""
        return combine_effects(
            self.effect_keys, ((name, self.effects[name]) for name in dict.fromkeys(names))
        )

    def unchanged(self) -> Self:
        """Return the edition's own rules, without any house rules."""
        return type(self)(self.edition_values, self.edition_values)

    def is_changed(self, *path: str) -> bool:
        """Whether pages mark the value at `path` as changed by a house rule."""
        return any(change.path == path for change in self.changes)

    def mark_if_changed(self, text: object, *path: str) -> str:
        """Return `text` for `prose`, marked as a house rule if one changed the value at `path`."""
        return f"[[{text}]]" if self.is_changed(*path) else str(text)

    def our_rulings(self) -> Mapping[str, str]:
        """Return our rulings by name, for `prose`.

        One is empty where house rules leave it nothing to settle.
        """
        raise NotImplementedError

    @cached_property
    def ruling_numbers(self) -> Mapping[str, int]:
        """The number of each ruling that is printed. The others are skipped, so that there are no gaps."""
        ours = self.our_rulings()
        printed = (name for name, text in self.values["rulings"].items() if text or ours[name])
        return {name: number for number, name in enumerate(printed, 1)}

    def suggestion(self, name: str, turns: int | None = None) -> str:
        """Return a suggestion as plain text, or "" if a house rule removed it.

        `turns` is a scenario's own length, if it has one.
        """
        text: str | None = self.values["suggestions"].get(name)
        return "" if text is None else text or self.our_suggestions(turns or self.turns)[name]

    @property
    def suggests_points(self) -> bool:
        """Whether our victory on points is suggested: a house rule may have replaced or removed it."""
        return self.suggestion("victory") == WIN_ON_POINTS

    def our_suggestions(self, turns: int) -> dict[str, str]:
        """Return our own wording of each suggestion, for a game of this many turns."""
        deploy = format_inches(self.values["suggested"]["deploy"])
        return {
            "set_up": f"Deploy within {deploy} of opposite table edges, a unit each in turn, and play "
            f"{count_with_noun(turns, 'turn')}.",
            "victory": WIN_ON_POINTS,
            "units": "Figures move one at a time, through friends but not enemies. Each picks any enemy "
            "figure as its target. A unit need not stay together.",
            "measuring": "Measure between the edges of bases. Figures see into and out of a wood, hill or "
            "building, but not through one. Figures and walls never block sight. A hill gives no cover, "
            "and figures indoors are in the open to others inside.",
            "contact": "A melee ends the attacker’s move. Figures that still touch may move away, shoot, be "
            "shot or be attacked again. Go indoors to fight whoever is there.",
        }
