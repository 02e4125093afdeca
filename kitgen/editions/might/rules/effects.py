"""What a special rule can do to a Might figure."""

from dataclasses import dataclass
from operator import add, or_

from kitgen.core.schema.value_types import FLAG
from kitgen.core.words import count_with_noun
from kitgen.editions.shared.effects import (
    FLIES,
    MELEE,
    MODIFIER,
    MOVE,
    WOUNDS,
    EffectKey,
    FigureEffects,
    Rerolls,
    combine_rerolls,
)

_REROLL_SENTENCES = {
    "hits": "Re-rolls each failed shooting die once.",
    "melee": "Re-rolls a failed melee roll once.",
}


@dataclass(frozen=True)
class MightEffects(FigureEffects):
    """What a Might figure's special rules add up to."""

    dice: int = 0
    foe_dice: int = 0
    wounds: int = 0
    """The wound markers that kill it; 0 for the rules' usual number."""


NO_EFFECTS = MightEffects()


def _dice_change_in_words(count: int) -> str:
    dice = count_with_noun(abs(count), "die", "dice")
    return f"{dice} more" if count > 0 else f"{dice} fewer, but at least one"


FIGURE_KEYS = (
    EffectKey(
        "wounds",
        WOUNDS,
        "The wound markers that kill it.",
        max,
        lambda wounds: f"Dies at {count_with_noun(wounds, 'wound')}, or to any outright kill.",
    ),
    EffectKey(
        "dice",
        MODIFIER,
        "Added to its shooting dice.",
        add,
        lambda n: f"Shoots with {_dice_change_in_words(n)}.",
    ),
    EffectKey(
        "foe_dice",
        MODIFIER,
        "Added to the dice shot at it.",
        add,
        lambda n: f"Shots at it roll {_dice_change_in_words(n)}.",
    ),
    EffectKey(
        "ignores_cover",
        FLAG,
        "Cover needs only the open's number.",
        or_,
        lambda _: "Ignores cover.",
        ("ignore cover",),
    ),
    EffectKey(
        "rerolls",
        Rerolls(("hits", "melee")),
        "The rolls that it may make again: hits, melee.",
        combine_rerolls,
        lambda rolls: " ".join(_REROLL_SENTENCES[roll] for roll in rolls),
    ),
    MELEE,
    MOVE,
    FLIES,
)
