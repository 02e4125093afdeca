"""What each house rule changes, with an example of its odds before and after."""

from fractions import Fraction

from kitgen.core.document.blocks import Block
from kitgen.core.numbers import inches
from kitgen.core.schema.rule_tree import Change
from kitgen.editions.might.content import wording
from kitgen.editions.might.odds import exact as odds
from kitgen.editions.might.profile import Attack, Fighter
from kitgen.editions.might.rules.model import BANDS, SITUATIONS, Rules, State
from kitgen.editions.shared.rule_text import Effect, house_rule_changes

_MIGHT = 12
_IN_A_ROW = 3


def change_list(rules: Rules) -> tuple[Block, ...]:
    return house_rule_changes(rules, _shown, lambda change: _effect(rules, change))


def _shown(change: Change, value: object) -> str:
    key = change.path[-1]
    if key in ("range", "move", "deploy") and isinstance(value, int | float):
        return inches(value)
    if key in ("die", "roll_off"):
        return f"D{value}"
    return f"{value}+" if change.path[0] in ("success", "melee_kill") else str(value)


def _alone(rules: Rules, change: Change) -> Rules:
    """The edition with only this change, so that the figures show nothing else."""
    first, *rest = change.path
    value = {**rules.edition_values[first], rest[0]: change.after} if rest else change.after
    return Rules({**rules.edition_values, first: value}, rules.edition_values)


def _effect(rules: Rules, change: Change) -> Effect | None:
    table, key = change.path[0], change.path[-1]
    if table == "suggested" or key == "range":
        return None
    before = rules.unchanged()
    after = rules if table == "results" else _alone(rules, change)
    band = key if key in BANDS else "double_or_more" if table == "ratio" else "equal"
    least, most = odds.target_mights(before, _MIGHT)[band]
    situation = (
        None
        if table == "melee_kill"
        else key
        if key in SITUATIONS
        else "close"
        if table == "close"
        else "open"
    )
    attack = Attack(
        (Fighter(_MIGHT),) * (_IN_A_ROW if situation else 1),
        (Fighter(most or least, state=State()),),
        situation,
    )
    how = (
        f"in {_IN_A_ROW} attacks ({wording.situation_name(before, situation).lower()})"
        if situation
        else "in melee"
    )

    def chance(under: Rules) -> Fraction:
        return odds.outcomes(under, attack)["killed"]

    return f"Might {_MIGHT} kills Might {most or least} {how}", chance(before), chance(after)
