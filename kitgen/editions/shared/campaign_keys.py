"""The keys under `campaign` in a rules file. Each may be switched off."""

from typing import Any

from kitgen.core.play.campaign.rules import KEY
from kitgen.core.problems import Problems
from kitgen.core.schema.fields import Field, Record, ValueType
from kitgen.core.schema.rule_tree import Removable
from kitgen.core.schema.value_types import DIE, PERCENT, whole_number
from kitgen.core.schema.values import Node, Scalar

_OFF = ("off", "no", "none", "false", "never")
_EXPERIENCE = whole_number(0, 20)


def is_off(typed: str) -> bool:
    """Whether this word switches a rule off."""
    return typed.lower() in _OFF


class Switchable(Removable):
    """A value that null takes away, and so does a word such as off."""

    def read(self, node: Node, problems: Problems) -> Any:
        return None if isinstance(node, Scalar) and is_off(node.text) else super().read(node, problems)


def campaign_field(roll: ValueType, promotion: Field) -> Field:
    """Return the field `campaign`, with the edition's own key for what a promotion gives."""

    def key(name: str, kind: ValueType, help: str) -> Field:
        return Field(name, Switchable(kind), help)

    fields = [
        key("recovery", roll, "What a lost figure must roll to return. With none, no figure returns."),
        key("winner_recovery", roll, "The same for the side that won."),
        key("recovery_die", DIE, "The die for that roll."),
        key("experience", _EXPERIENCE, "Gained by a unit that fought and has a figure left."),
        key("winner_experience", _EXPERIENCE, "Gained on top of that for a win."),
        key("promotion", whole_number(1, 100), "The experience that a unit trades for a promotion."),
        key(promotion.key, promotion.kind, promotion.help),
        key("reinforcement", PERCENT, "The percentage of its first army’s points that a side may spend."),
        key("loser_reinforcement", PERCENT, "The same for the side that lost."),
    ]
    return Field(
        KEY, Record("the campaign's rules", fields), "What becomes of an army after a campaign’s battle."
    )
