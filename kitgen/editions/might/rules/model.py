"""The Might rules as data. The odds and the resolver share this, and nothing else."""

from typing import NamedTuple

from kitgen.core.numbers import format_inches
from kitgen.core.schema.rule_tree import Tree
from kitgen.editions.might.rules import rulings
from kitgen.editions.might.rules.effects import FIGURE_KEYS
from kitgen.editions.shared.phases import Turn
from kitgen.editions.shared.rulebook import SUGGESTIONS, Rulebook

BANDS = ("half_or_less", "less", "equal", "more", "double_or_more")
SITUATIONS = ("open", "cover", "close")
OUR_SUGGESTIONS = ("turn_order", "activation", "cover", *SUGGESTIONS)
KILLED = "killed"


class State(NamedTuple):
    """The markers on a living figure."""

    wounds: int = 0
    pins: int = 0

    @property
    def name(self) -> str:
        """The state's name in outcomes and questions, such as wounded_pinned."""
        times = {1: "", 2: "_twice"}
        marked = (("wounded", self.wounds), ("pinned", self.pins))
        return (
            "_".join(word + times.get(count, f"_{count}_times") for word, count in marked if count) or "fresh"
        )


FRESH = State()


class MightRules(Rulebook):
    """The Might rules in force, with each number under a name of its own."""

    effect_keys = FIGURE_KEYS
    turn = Turn(
        ("roll_off", "activation"),
        {
            "before": {"activation": ["activations", "activate", "movement"]},
            "after": {"activation": ["activations", "activate", "shooting", "melee"]},
        },
    )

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
        self.all_markings = [
            State(w, p) for w in range(self.wounds_to_kill) for p in range(self.pins_per_wound)
        ]
        """Every mix of wounds and pins short of death, even one that the `injuries` reading rules out."""
        self.states = self.states_below(self.wounds_to_kill)
        """The states that a figure with no special rules can be in."""

    def states_below(self, wounds: int) -> list[State]:
        """Return the states of a figure that this many wounds kill, under the `injuries` reading in force."""
        markings = (State(w, p) for w in range(wounds) for p in range(self.pins_per_wound))
        return [state for state in markings if not (self.ladder and state.wounds and state.pins)]

    def our_rulings(self) -> dict[str, str]:
        return rulings.word_rulings(
            pins_per_wound=self.pins_per_wound,
            successes_to_kill=self.results["kill"],
            close_range=self.close_range,
            ladder=self.ladder,
            marked=self.is_changed("injuries"),
        )

    def our_suggestions(self, turns: int) -> dict[str, str]:
        return {
            "turn_order": f"Roll off with a D{self.roll_off} each turn, rolling a tie again. Starting with "
            "the winner, take it in turns to activate one unit, until all have acted.",
            "activation": f"In turn, each figure of the unit goes up to its move (usually "
            f"{format_inches(self.move)}), and then shoots, "
            "or fights a figure whose base it touches. A pinned figure cannot move, shoot or fight: it "
            "spends its activation removing the pin, but still holds an objective. Wounds stay, and do "
            "not hinder it.",
            "cover": "A figure is in cover when terrain partly hides it from the shooter, as in a "
            "building or a bunker. Any figure but a flier may enter one.",
            **super().our_suggestions(turns),
        }
