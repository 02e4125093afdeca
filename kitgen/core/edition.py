"""What an edition of the game offers. Nothing outside an edition asks which one it is."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from kitgen.core.document.blocks import Block, Card, Sheet
from kitgen.core.document.text import Text
from kitgen.core.play.battlefield import TerrainKind
from kitgen.core.play.campaign.rules import Promotion
from kitgen.core.play.game import Games, Pairing
from kitgen.core.points import Prices
from kitgen.core.problems import Problem, Problems
from kitgen.core.questions import Contest, Firefight, FirefightOutcome, Question
from kitgen.core.rolling import Dice
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.core.schema.fields import Field, Record
from kitgen.core.schema.rule_tree import RuleTree, Tree
from kitgen.core.words import Vocabulary


class WeaponAdvice:
    """What to tell a player who types a weapon that the rules lack. An edition with weapons overrides it."""

    def likeliest_weapon(self, typed: str) -> str | None:
        """Return the rules' weapon that this one may count as. It is only ever suggested."""
        return None


@dataclass(frozen=True)
class RosterWords:
    """The stats, weapons and special rules that a roster may use: what `reading` needs of the rules."""

    stats: tuple[Field, ...]
    """A figure's own fields. A required one may be inherited from the unit."""
    defaults: Mapping[str, Any]
    weapons: Vocabulary | None
    """The rules' weapons. None where weapons are only names."""
    special_rules: Vocabulary
    misplaced: Mapping[str, str]
    """The effects that belong in a special rule, each with what to tell a unit that gives it a {value}."""
    weapon_advice: WeaponAdvice = field(default_factory=WeaponAdvice)
    melee_weapons: Collection[str] = ()
    """Those of the rules' weapons that are melee weapons."""


@dataclass(frozen=True)
class ScenarioTerms:
    """A scenario's terms, which a battle's reference gives in place of our suggestions."""

    in_play: tuple[Text, ...]
    """The game's length, how it is won, and its own rules."""
    set_up: tuple[Text, ...]


@dataclass(frozen=True)
class TerrainRules:
    """What an edition's rules make of terrain."""

    indoors: Mapping[str, str]
    """What to say of a building and of a bunker."""
    slowing: str = ""
    """What to say of terrain that slows."""


class Content(Protocol):
    """Everything that an edition prints."""

    def cards(self, roster: Roster, unit: Unit, *, backs: bool, together: bool = False) -> list[Card]:
        """Return a card for each copy of the unit, or if `together` one that they share."""

    def army(self, roster: Roster) -> Sheet:
        """Return the army list."""

    def tracker(self, rosters: Sequence[Roster], turns: int | None = None) -> Sheet:
        """Return the sheet on which players track turns and casualties."""

    def reference(self, special_rules: Sequence[str] = (), terms: ScenarioTerms | None = None) -> Sheet:
        """Return the quick reference, with these special rules and any scenario's terms."""

    def handout(self) -> Sheet:
        """Return the rules in full."""

    def odds(self) -> Sheet:
        """Return the tables of odds."""

    def tokens(self, units: int = 0) -> Sheet:
        """Return the counters and measures to cut out."""

    def force_summary(self, roster: Roster) -> Block:
        """Return the army in brief, narrow enough to stand beside its enemy."""

    def special_rules(self, names: Iterable[str]) -> list[Text]:
        """Return the wording of each of these special rules."""

    def terrain(self) -> TerrainRules:
        """Return what the rules say of terrain, for a map's key."""

    def casualty_log(self, roster: Roster, *, on_points: bool = False) -> tuple[Block, ...]:
        """Return boxes in which to tick off the army's losses, and add them up in points or in figures."""

    def dice_to_bring(self, rosters: Sequence[Roster]) -> tuple[Block, ...]:
        """Return the list of dice that these armies need."""

    def matchups(self, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
        """Return the chances of the attacker's units against the defender's."""

    def unkillable_warnings(self, attacker: Roster, defender: Roster) -> list[Problem]:
        """Warn of each of the defender's units that no weapon of the attacker harms."""


class Harm(Protocol):
    """What a roster's figures should do to each other, by the edition's expected harm."""

    def is_large(self, figure: Figure) -> bool: ...

    def shooting(self, attacker: Figure, target: Figure) -> float:
        """Return the share of the target that the attacker should shoot down in a turn, in the open."""

    def charging(self, attacker: Figure, target: Figure) -> float:
        """Return the same for charges, or 0 if one is unlikely to wound."""


class RulesInForce(Hashable, Protocol):
    """What every edition's rules have. Rules that print alike are equal."""

    @property
    def imprint(self) -> str:
        """The rules' name and version, as pages print it."""

    @property
    def game(self) -> str:
        """The name of the game: the author's, or the rules' own if they stand alone."""

    @property
    def standalone(self) -> bool:
        """Whether these print as a game of their own, and not as changes to the author's."""

    @property
    def values(self) -> Tree:
        """Every value of the rules file, with the house rules laid over it."""

    @property
    def edition_values(self) -> Tree:
        """The edition's own values, without any house rules."""

    @property
    def special_rules(self) -> Mapping[str, str]:
        """The text of each special rule, by its name."""

    @property
    def turns(self) -> int:
        """The usual length of a game."""

    @property
    def suggests_points(self) -> bool:
        """Whether our victory on points is suggested: a house rule may have replaced or removed it."""

    @property
    def own_terrain(self) -> tuple[TerrainKind, ...]:
        """The kinds of terrain that house rules add."""

    @property
    def own_covers(self) -> tuple[str, ...]:
        """The kinds of cover that house rules add."""

    @property
    def large_stay_outside(self) -> bool:
        """Whether there are large figures, which enter no building."""

    def text_only_rules(self, names: Iterable[str]) -> tuple[str, ...]:
        """Return those of these special rules that change no dice."""

    def combined_effects(self, names: Iterable[str]) -> dict[str, Any]:
        """Return the combined effects of these special rules on one figure."""

    def suggestion(self, name: str, turns: int | None = None) -> str:
        """Return the text of a suggestion, such as how to set up, or "" if a house rule removed it."""


class Edition(Protocol):
    """An edition bound to its rules, house rules included."""

    @property
    def key(self) -> str:
        """The edition's name, as a user types it."""

    @property
    def rules(self) -> RulesInForce: ...
    @property
    def positions(self) -> Vocabulary:
        """Where a target can be, such as in the open or in cover."""

    def roster_words(self) -> RosterWords:
        """Return the stats, weapons and special rules that a roster may use."""

    def content(self) -> Content:
        """Return the maker of this edition's cards and sheets."""

    def contest(self, question: Question) -> Contest:
        """Return the action that a question asks about, ready to be computed or rolled."""

    def printed_cases(self, rosters: Sequence[Roster] = ()) -> list[Contest]:
        """Return the actions whose chances are printed, so that they can be verified.

        They cover the sheets, each special rule, and these armies' own pages.
        """

    def likeness(self, figure: Figure) -> Hashable:
        """Return a value that is equal for figures that play alike, whatever their names."""

    def prices(self) -> Prices:
        """Return the estimate of what figures cost."""

    def harm(self) -> Harm:
        """Return the estimate of what figures do to each other."""

    def promotion(self) -> Promotion:
        """Return what a unit gets for its experience in a campaign."""

    def export(self) -> dict[str, list[dict[str, Any]]]:
        """Return the tables of odds as rows of plain data, by each table's name."""

    def firefight(self, fight: Firefight, dice: Dice) -> FirefightOutcome:
        """Roll a fight between two armies, and return who survives."""

    def firefight_assumptions(self) -> list[str]:
        """Return what a firefight takes for granted, in sentences."""

    def games(self, pairing: Pairing) -> Games:
        """Get two armies ready to play whole games. Raises KitgenError if the rules cannot play them."""


@dataclass(frozen=True)
class EditionSource:
    """An edition before any rules are read."""

    key: str
    folder: Path
    """Holds rules/rules.yaml, and the files to start from in starters/."""
    shape: Record
    """The keys that its rules file may have."""
    stat_names: Mapping[str, tuple[str, ...]]
    """Each of a figure's fields with its other names."""
    stat_hints: Mapping[str, str]
    """For each field, the headings that may mean it in a player's own sheet, separated by commas."""
    signature: str
    """The field that marks a roster as this edition's."""
    actions: tuple[str, ...]
    """What a question can be about."""
    built_in: Tree
    """Values that no file holds: the rulings, which are worded from the numbers."""
    bind: Callable[[RuleTree, Tree, Problems], Edition]
    """Makes the edition from the merged rules and its own values, and checks what no single key can."""
