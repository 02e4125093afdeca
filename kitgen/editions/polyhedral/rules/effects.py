"""What a special rule can do to a polyhedral figure, and what a weapon can have beyond its shots and save."""

from dataclasses import dataclass, replace
from operator import add, or_

from kitgen.core.numbers import format_signed
from kitgen.core.problems import Invalid
from kitgen.core.schema.fields import Field, Word
from kitgen.core.schema.rule_tree import Removable
from kitgen.core.schema.value_types import FLAG, distance, whole_number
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

RECOVERY_DIE = 6
MOST_USES = 10
_REROLL_SENTENCES = {
    "hits": "Re-rolls each miss once.",
    "saves": "Re-rolls each failed save once.",
    "melee": "In melee, rolls two dice and keeps the higher.",
}


@dataclass(frozen=True)
class PolyhedralEffects(FigureEffects):
    """What a polyhedral figure's special rules and melee weapon add up to."""

    to_hit: int = 0
    foe_to_hit: int = 0
    to_save: int = 0
    recovers: int = 0
    """The roll that undoes a failed save; 0 for none."""
    wounds: int = 1
    melee_damage: int = 1
    """The wounds that each loser of a melee that it wins loses, unless it is a push."""


NO_EFFECTS = PolyhedralEffects()


def _rerolls_key(*allowed: str) -> EffectKey:
    return EffectKey(
        "rerolls",
        Rerolls(allowed),
        f"The rolls that it may make again: {', '.join(allowed)}.",
        combine_rerolls,
        lambda rolls: " ".join(_REROLL_SENTENCES[roll] for roll in rolls),
    )


def _parse_melee_bonus(typed: str) -> int:
    try:
        return int(MODIFIER.parse(typed))
    except Invalid as wrong:
        raise Invalid(wrong.cause, "Give its bonus, such as 2, or 0 for none.") from None


_TO_HIT = EffectKey(
    "to_hit", MODIFIER, "Added to its rolls to hit.", add, lambda bonus: f"{format_signed(bonus)} to hit."
)
_IGNORES_COVER = EffectKey(
    "ignores_cover",
    FLAG,
    "Any cover needs only the open's number.",
    or_,
    lambda _: "Ignores cover.",
    ("ignore cover",),
)
FIGURE_KEYS = (
    EffectKey(
        "wounds",
        WOUNDS,
        "It dies on losing this many wounds.",
        max,
        lambda wounds: f"Has {count_with_noun(wounds, 'wound')}. A failed save or a lost melee costs one.",
    ),
    _TO_HIT,
    _IGNORES_COVER,
    EffectKey(
        "foe_to_hit",
        MODIFIER,
        "Added to the roll of a shot aimed at it.",
        add,
        lambda bonus: f"Shots aimed at it are {format_signed(bonus)} to hit.",
    ),
    EffectKey(
        "to_save",
        MODIFIER,
        "Added to all its saves.",
        add,
        lambda bonus: f"{format_signed(bonus)} to its saves.",
    ),
    _rerolls_key("hits", "saves", "melee"),
    EffectKey(
        "recovers",
        whole_number(1, RECOVERY_DIE),
        "After each failed save, this or more on a D6 undoes it.",
        min,
        lambda needed: f"After a failed save, {needed}+ on a D{RECOVERY_DIE} undoes it.",
    ),
    MELEE,
    MOVE,
    FLIES,
)
WEAPON_FIELDS = (
    _TO_HIT.field,
    _IGNORES_COVER.field,
    replace(_rerolls_key("hits", "melee").field, help="Hits for a gun, or melee for a melee weapon."),
    Field("damage", Removable(WOUNDS), "The wounds that a failed save costs, or a melee that it wins."),
    Field("min_range", Removable(distance(0, 1000)), "It cannot fire nearer than this.", ("minimum range",)),
    Field("indirect", Removable(FLAG), "It may fire without sight, as at cover."),
    Field("uses", Removable(whole_number(1, MOST_USES)), "It fires in only this many phases of a game."),
    Field(
        "melee",
        Removable(Word(_parse_melee_bonus, MODIFIER.json)),
        "Makes it a melee weapon, which does not shoot. Added to the melee roll, and may be 0.",
        ("melee bonus",),
    ),
)
