"""The Might rules as data. The odds and the resolver share this, and nothing else."""

from typing import NamedTuple

from kitgen.core.numbers import inches
from kitgen.core.schema.fields import Field, Record
from kitgen.core.schema.rule_tree import Tree
from kitgen.core.schema.value_types import DIE, DISTANCE, choice, whole
from kitgen.core.words import Vocabulary, counted
from kitgen.editions.shared.rulebook import ROLL, SUGGESTIONS, Rulebook, record, rules_shape

BANDS = ("half_or_less", "less", "equal", "more", "double_or_more")
SITUATIONS = ("open", "cover", "close")
PHASES = ("movement", "melee", "shooting")
RULINGS = ("successes", "injuries", "melee", "one_at_a_time")
OUR_SUGGESTIONS = ("turn_order", "activation", "cover", *SUGGESTIONS)
KILLED = "killed"

_CLOSE = Record(
    "close",
    [
        Field("range", DISTANCE, "A target in the open this near is close."),
        Field("extra_dice", whole(0, 20), "More dice against a close target."),
    ],
)
_SUCCESS = record("success", ROLL, open="In the open.", cover="In cover.", close="Close, in the open.")
_RESULTS = record("results", whole(1, 40), pin="To pin.", wound="To wound.", kill="To kill.")
_MARKERS = record(
    "markers", whole(1, 3), pins_per_wound="Pins that make a wound.", wounds_to_kill="Wounds that kill."
)
SHAPE = rules_shape(
    [
        Field("die", DIE, "The die for shooting and melee."),
        Field("dice", record("dice", whole(0, 20), **dict.fromkeys(BANDS, "Dice rolled.")), "Dice by band."),
        Field("ratio", whole(2, 10), "How many times greater one Might must be for the outer bands."),
        Field("success", _SUCCESS, "The roll that is a success."),
        Field("close", _CLOSE, "Close range."),
        Field("results", _RESULTS, "The successes that each result takes."),
        Field("markers", _MARKERS, "How markers add up."),
        Field("melee_kill", ROLL, "The melee total that kills."),
        Field(
            "injuries", choice(Vocabulary("reading", ["markers", "ladder"])), "How pins and wounds combine."
        ),
    ],
    PHASES,
    [Field("move", DISTANCE, "How far a figure moves.")],
)


class State(NamedTuple):
    """The markers on a living figure."""

    wounds: int = 0
    pins: int = 0

    @property
    def name(self) -> str:
        times = {1: "", 2: "_twice"}
        marked = (("wounded", self.wounds), ("pinned", self.pins))
        return "_".join(word + times[count] for word, count in marked if count) or "fresh"


class Rules(Rulebook):
    def __init__(self, values: Tree, edition_values: Tree) -> None:
        super().__init__(values, edition_values)
        self.die: int = values["die"]
        self.dice: dict[str, int] = values["dice"]
        self.ratio: int = values["ratio"]
        self.success: dict[str, int] = values["success"]
        self.close_range: float = values["close"]["range"]
        self.close_dice: int = values["close"]["extra_dice"]
        self.results: dict[str, int] = values["results"]
        self.pins_per_wound: int = values["markers"]["pins_per_wound"]
        self.wounds_to_kill: int = values["markers"]["wounds_to_kill"]
        self.melee_kill: int = values["melee_kill"]
        self.ladder: bool = values["injuries"] == "ladder"
        self.move: float = values["suggested"]["move"]
        self.markings = [State(w, p) for w in range(self.wounds_to_kill) for p in range(self.pins_per_wound)]
        self.states = [state for state in self.markings if not (self.ladder and state.wounds and state.pins)]
        """The markings that can arise under the `injuries` reading in force."""

    def our_suggestions(self, turns: int) -> dict[str, str]:
        return {
            "turn_order": f"Roll off with a D{self.roll_off} each turn, rolling a tie again. Starting with "
            "the winner, take it in turns to activate one unit, until all have acted.",
            "activation": f"Each figure of the unit goes up to its move (usually {inches(self.move)}), and "
            "then shoots, or fights a figure whose base it touches. A pinned figure can only give up both "
            "to remove its pin. Wounds stay.",
            "cover": "A figure is in cover when terrain partly hides it from the shooter.",
            **super().our_suggestions(turns),
        }

    def our_rulings(self) -> dict[str, str]:
        markers = (
            f"**Pins and wounds are separate markers.** Trade {counted(self.pins_per_wound, 'pin')} for one "
            "wound. A direct wound leaves a pin in place."
        )
        ladder = (
            "**A figure has only its worst state.** A wound replaces a pin, and a pin does nothing to a "
            "wounded figure."
        )
        return {
            "successes": f"**More than {counted(self.results['kill'], 'success', 'successes')}** also kill. "
            f"Exactly {inches(self.close_range)} away is close.",
            "injuries": f"[[Ladder]] {ladder}" if self.ladder else markers,
            "melee": "**In melee** range, cover and markers play no part, and the target does not strike "
            "back.",
            "one_at_a_time": "**Attacks are resolved one at a time.** Might is a whole number from 1 up.",
        }
