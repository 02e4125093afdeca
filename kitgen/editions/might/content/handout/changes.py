"""What each house rule changes, with an example of its odds before and after."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.core.document.blocks import Block
from kitgen.core.numbers import format_inches
from kitgen.core.schema.rule_tree import Change
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.profile import Attack, Fighter, Profile, effects_of
from kitgen.editions.might.rules.effects import MightEffects
from kitgen.editions.might.rules.model import BANDS, KILLED, SITUATIONS, MightRules
from kitgen.editions.shared.rule_text import OddsExample, house_rule_changes, may_change_odds

_MIGHT = 12
_IN_A_ROW = 3


class _ExampleAttack(NamedTuple):
    """An attack in words, with its case before and after a house rule."""

    words: str
    before: tuple[MightRules, Attack]
    after: tuple[MightRules, Attack]


def change_list(rules: MightRules) -> tuple[Block, ...]:
    """Return the handout's section on what the house rules change."""
    return house_rule_changes(rules, _format_value, lambda change: _odds_example(rules, change))


def _format_value(change: Change, value: object) -> str:
    """Return a changed value as it is printed, such as D8 or 5+."""
    key = change.path[-1]
    if key in ("range", "move", "deploy") and isinstance(value, int | float):
        return format_inches(value)
    if key in ("die", "roll_off"):
        return f"D{value}"
    return f"{value}+" if change.path[0] in ("success", "melee_kill") else str(value)


def _with_only_this_change(rules: MightRules, change: Change) -> MightRules:
    """Return the edition's rules with just this one change, so that an example shows nothing else."""
    first, *rest = change.path
    value = {**rules.edition_values[first], rest[0]: change.after} if rest else change.after
    return MightRules({**rules.edition_values, first: value}, rules.edition_values)


def example_cases(rules: MightRules) -> Iterator[tuple[MightRules, Attack]]:
    """Yield the cases behind the examples, for `verify`."""
    for change in rules.changes:
        if may_change_odds(rules, change) and (example := _example_attack(rules, change)):
            yield from (example.before, example.after)


def _odds_example(rules: MightRules, change: Change) -> OddsExample | None:
    """Return an example of the change, with its chance to kill before and after."""
    if not (example := _example_attack(rules, change)):
        return None
    return (
        example.words,
        chances.outcomes_of(*example.before)[KILLED],
        chances.outcomes_of(*example.after)[KILLED],
    )


def _example_attack(rules: MightRules, change: Change) -> _ExampleAttack | None:
    """Choose an attack that shows the change, or return None if it changes no odds."""
    table, key = change.path[0], change.path[-1]
    if table == "special_rules":
        return _special_rule_attack(rules.unchanged(), effects_of(rules, [key]))
    if table == "suggested" or key == "range":
        return None
    before = rules.unchanged()
    after = rules if table == "results" else _with_only_this_change(rules, change)
    band = key if key in BANDS else "double_or_more" if table == "ratio" else "equal"
    least, most = chances.target_mights(before, _MIGHT)[band]
    situation = _example_situation(table, key)
    attack = Attack(
        (Fighter(Profile(_MIGHT)),) * (_IN_A_ROW if situation else 1),
        (Fighter(Profile(most or least)),),
        situation,
    )
    how = (
        f"in {_IN_A_ROW} attacks ({wording.situation_name(before, situation).lower()})"
        if situation
        else "in melee"
    )
    return _ExampleAttack(
        f"Might {_MIGHT} kills Might {most or least} {how}", (before, attack), (after, attack)
    )


def _example_situation(table: str, key: str) -> str | None:
    """Return where the target must be for a change to this value to show, or None for melee."""
    if table == "melee_kill":
        return None
    if key in SITUATIONS:
        return key
    return "close" if table == "close" else "open"


def _special_rule_attack(rules: MightRules, effects: MightEffects) -> _ExampleAttack | None:
    """Choose an attack that shows a special rule, from the first roll that the rule has a part in."""
    plain, special = Fighter(Profile(_MIGHT)), Fighter(Profile(_MIGHT, effects=effects))
    if effects.dice or effects.ignores_cover or "hits" in effects.rerolls:
        words, after = (
            f"{_IN_A_ROW} shots kill its equal in cover",
            Attack((special,) * _IN_A_ROW, (plain,), "cover"),
        )
    elif effects.foe_dice or effects.wounds:
        words, after = (
            f"{_IN_A_ROW} shots by its equal kill it",
            Attack((plain,) * _IN_A_ROW, (special,), "open"),
        )
    elif effects.melee or effects.rerolls:
        words, after = "It kills its equal in melee", Attack((special,), (plain,), None)
    else:
        return None
    before = Attack((plain,) * len(after.attackers), (plain,), after.situation)
    return _ExampleAttack(words, (rules, before), (rules, after))
