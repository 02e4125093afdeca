"""The keys of a Might rules file."""

from kitgen.core.schema.fields import Field, Record
from kitgen.core.schema.value_types import DIE, DISTANCE, choice, whole_number
from kitgen.core.words import Vocabulary
from kitgen.editions.might.rules.effects import FIGURE_KEYS
from kitgen.editions.might.rules.model import BANDS
from kitgen.editions.shared.effects import special_rule_type
from kitgen.editions.shared.rulebook import ROLL, rules_shape, uniform_record

PHASES = ("movement", "melee", "shooting")


_CLOSE = Record(
    "close",
    [
        Field("range", DISTANCE, "A target in the open this near is close."),
        Field("extra_dice", whole_number(0, 20), "More dice against a close target."),
    ],
)


_SUCCESS = uniform_record(
    "success", ROLL, open="In the open.", cover="In cover.", close="Close, in the open."
)


_RESULTS = uniform_record("results", whole_number(1, 40), pin="To pin.", wound="To wound.", kill="To kill.")


_MARKERS = uniform_record(
    "markers",
    whole_number(1, 3),
    pins_per_wound="Pins that make a wound.",
    wounds_to_kill="Wounds that kill.",
)


SHAPE = rules_shape(
    [
        Field("die", DIE, "The die for shooting and melee."),
        Field(
            "dice",
            uniform_record("dice", whole_number(0, 20), **dict.fromkeys(BANDS, "Dice rolled.")),
            "How many dice a figure shoots with, by its Might against the target’s.",
        ),
        Field("ratio", whole_number(2, 10), "How many times greater one Might must be for the outer bands."),
        Field("success", _SUCCESS, "What each shooting die must show, by where the target is."),
        Field("close", _CLOSE, "A near target in the open is easier to hit."),
        Field("results", _RESULTS, "The successes that each result takes."),
        Field("markers", _MARKERS, "How markers add up."),
        Field("melee_kill", ROLL, "The melee total that kills."),
        Field(
            "injuries", choice(Vocabulary("reading", ["markers", "ladder"])), "How pins and wounds combine."
        ),
    ],
    special_rule_type(FIGURE_KEYS, {}),
    PHASES,
    [Field("move", DISTANCE, "How far a figure moves.")],
    promotion=Field("might_gained", whole_number(1, 100), "The Might that a promotion adds."),
)
