"""A Might figure: one number, and the markers on it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from kitgen.core.edition import RosterWords
from kitgen.core.play.campaign.rules import KEY, Promotion
from kitgen.core.roster import Figure
from kitgen.core.schema.fields import Field
from kitgen.core.schema.value_types import DISTANCE, whole_number
from kitgen.core.words import Vocabulary
from kitgen.editions.might.rules.effects import FIGURE_KEYS, NO_EFFECTS, MightEffects
from kitgen.editions.might.rules.model import FRESH, MightRules, State
from kitgen.editions.shared.effects import misplaced_effect_remedies

STAT_NAMES = {"might": ("might value",), "move": ("movement", "speed")}
ACTIONS = ("shoot", "melee")
_MOST_MIGHT = 9999
MIGHT = whole_number(1, _MOST_MIGHT)


def roster_words(rules: MightRules) -> RosterWords:
    """Return the fields and special rules that a roster may give a figure under these rules."""
    stats = (
        Field("might", MIGHT, "A whole number from 1 up, such as 10.", STAT_NAMES["might"], required=True),
        Field("move", DISTANCE, "In inches, in place of the usual move.", STAT_NAMES["move"]),
    )
    return RosterWords(
        stats,
        {},
        None,
        Vocabulary("special rule", rules.effects),
        misplaced_effect_remedies(FIGURE_KEYS, "might"),
    )


@dataclass(frozen=True)
class Profile:
    """All that decides how a figure plays."""

    might: int
    move: float = 0
    effects: MightEffects = NO_EFFECTS

    @property
    def description(self) -> str:
        """The figure in words, such as "Might 12, Tough"."""
        return ", ".join((f"Might {self.might}", *self.effects.rule_names))

    def wounds(self, rules: MightRules) -> int:
        """Return how many wound markers kill this figure."""
        return self.effects.wounds or rules.wounds_to_kill


def might_of(figure: Figure) -> int:
    return int(figure.stats["might"])


def promotion(rules: MightRules) -> Promotion:
    """Return what a promotion gives in a campaign: more Might."""
    gain = rules.values[KEY]["might_gained"] or 0

    def apply(figure: Figure) -> Figure:
        return replace(figure, stats={**figure.stats, "might": min(might_of(figure) + gain, _MOST_MIGHT)})

    return Promotion(apply, f"{gain} Might" if gain else "", lambda figure: f"Might {might_of(figure)}")


def profile_of(rules: MightRules, figure: Figure) -> Profile:
    """Return how a roster's figure plays under these rules."""
    own: float | None = figure.stats["move"]
    effects = effects_of(rules, figure.special_rules)
    return Profile(might_of(figure), max(0, (rules.move if own is None else own) + effects.move), effects)


def effects_of(rules: MightRules, names: Collection[str]) -> MightEffects:
    """Return the combined effects of the named special rules."""
    return MightEffects(**rules.combined_effects(names)) if names else NO_EFFECTS


@dataclass(frozen=True)
class Fighter:
    """One figure in an attack, with its name and its markers."""

    profile: Profile
    name: str = ""
    state: State = FRESH


@dataclass(frozen=True)
class Attack:
    """Shots or melee blows by each attacker in turn, all at the first target still alive."""

    attackers: tuple[Fighter, ...]
    targets: tuple[Fighter, ...]
    situation: str | None
    """Where the targets are: open, cover or close. None for melee."""
