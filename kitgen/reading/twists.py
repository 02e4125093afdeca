"""Reads the effects of a scenario's special rules."""

import re
import unicodedata
from collections.abc import Sequence

from kitgen.core import limits
from kitgen.core.play.battlefield import ROLES
from kitgen.core.play.scenario import Clause
from kitgen.core.play.twists import Twist
from kitgen.core.problems import Invalid, Problems, quoted
from kitgen.core.schema.fields import Field, Record, Values, Word
from kitgen.core.schema.value_types import FLAG, PERCENT, TEXT, choice, distance, whole_number
from kitgen.core.words import Vocabulary

_USUAL_ARRIVAL = 2
"""The turn in which reserves arrive, unless their rule says."""
_LEAST_BARE_PERCENT = 10
"""A smaller number with no % may be meant as a number of units."""
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5}
_HOW_MANY = {"": 1, "a": 1, "one": 1, "two": 2, "three": 3}
_IN_WORDS = re.compile(rf"({'|'.join(_HOW_MANY)})[ -]?({'|'.join(_PARTS)})s?")
_FRACTION = re.compile(r"([0-9]{1,3}) ?[/⁄] ?([1-9][0-9]{0,2})")
_HOW_TO_SHARE = "Write a share of the side's units, such as 33%, 1/3 or half."


def _parse_share(typed: str) -> float:
    """Read a share such as 33%, 1/3, ⅓ or a third, as a number between 0 and 1."""
    plain = unicodedata.normalize("NFKC", typed).casefold()
    if words := _IN_WORDS.fullmatch(plain):
        share = _HOW_MANY[words[1]] / _PARTS[words[2]]
    elif fraction := _FRACTION.fullmatch(plain):
        share = int(fraction[1]) / int(fraction[2])
    elif plain.isdecimal() and len(plain) < 3 and 0 < int(plain) < _LEAST_BARE_PERCENT:
        raise Invalid(f"{quoted(typed)} could be a number of units or a percentage", _HOW_TO_SHARE)
    else:
        try:
            share = PERCENT.parse(typed) / 100
        except Invalid as wrong:
            raise Invalid(wrong.cause, _HOW_TO_SHARE) from None
    if not 0 < share < 1:
        raise Invalid(
            f"{quoted(typed)} {'leaves no unit to deploy' if share else 'is no unit'}", _HOW_TO_SHARE
        )
    return share


_ROLE_NAMES = {"attacker": ("the attacker",), "defender": ("the defender",), "both": ("both sides", "each")}
EFFECTS = {
    field.key: field
    for field in (
        Field(
            "first_move",
            choice(Vocabulary("role", ROLES, _ROLE_NAMES)),
            "Who goes first, with no roll-off: attacker or defender.",
            ("goes first", "first turn"),
        ),
        Field("sight", distance(1, 1000), "Nothing is seen beyond this many inches.", ("visibility",)),
        Field("all_in_cover", FLAG, "Whether a target in the open counts as in cover."),
        Field("road_bonus", distance(0.1, 100), "Inches added to a move that stays on roads."),
        Field(
            "reserves",
            Word(_parse_share, {"type": ["string", "number"]}),
            "The share of a side's units that arrives late, such as 33%.",
        ),
    )
}
SPECIAL_RULE = Record(
    "a special rule",
    [
        *EFFECTS.values(),
        Field(
            "side",
            choice(Vocabulary("side", (*ROLES, "both"), _ROLE_NAMES)),
            "Who keeps reserves: attacker, defender or both, which is the default.",
        ),
        Field(
            "from_turn",
            whole_number(1, limits.TURNS),
            f"The turn in which the effects begin. The default is 1, or {_USUAL_ARRIVAL} for reserves.",
            ("turn", "on turn", "in turn"),
        ),
        Field("text", TEXT, "Your own words, printed before those for the effects."),
    ],
)


def twist_of(values: Values, problems: Problems) -> Twist | None:
    """Build and check a rule's effects from the values that SPECIAL_RULE has read. None if it has none."""
    effects = {key: values[key] for key in EFFECTS if values.get(key)}
    if "side" in values and values.lacks("reserves"):
        remedy = "Add a share, such as 'reserves: 33%', or remove 'side'. Other effects hold for both sides."
        problems.error(values.places["side"], "'side' says who keeps reserves, and there are none", remedy)
    if "from_turn" in values and all(values.lacks(key) for key in EFFECTS):
        remedy = f"Add one of {', '.join(EFFECTS)}, or put the turn in the rule's text."
        problems.error(values.places["from_turn"], "'from_turn' has no effect to begin", remedy)
    if "reserves" in effects:
        _check_arrival(values, len(effects) > 1, problems)
    if not effects:
        return None
    side = values.get("side") if values.get("side") in ROLES else None
    turn = values.get("from_turn", _USUAL_ARRIVAL if "reserves" in effects else 1)
    return Twist(**effects, side=side, from_turn=turn)


def _check_arrival(values: Values, has_other_effects: bool, problems: Problems) -> None:
    if has_other_effects and values.lacks("from_turn"):
        cause = f"reserves arrive in turn {_USUAL_ARRIVAL}, and this rule's other effects begin in turn 1"
        remedy = "Give the reserves a rule of their own, or add one 'from_turn' for all."
        problems.error(values.places["reserves"], cause, remedy)
    if values.get("from_turn") == 1:
        cause = "reserves that arrive in turn 1 miss none of the game"
        problems.warn(values.places["from_turn"], cause, "Write 'from_turn: 2' or later.")


def check_special_rules(rules: Sequence[Clause], problems: Problems) -> None:
    """Report rules that contradict each other, and effects that were typed as a rule's name."""
    first_moves: dict[int, Clause] = {}
    in_reserve = dict.fromkeys(ROLES, 0.0)
    for rule in rules:
        twist = rule.twist or Twist()
        if twist.first_move and (first := first_moves.setdefault(twist.from_turn, rule)) is not rule:
            cause = f"{quoted(first.name)} already gives the first move in turn {twist.from_turn}"
            problems.error(rule.place, cause, "Keep one of the two.")
        for role in (role for role in ROLES if twist.reserves and twist.side in (role, None)):
            in_reserve[role] += twist.reserves
            if round(in_reserve[role], 6) >= 1:
                cause = f"with the reserves before these, the {role} has no unit to deploy"
                problems.error(rule.place, cause, "Lower the shares until they add up to less than 100%.")
        if not rule.twist and (key := _effect_named_by(rule)):
            cause = f"{quoted(rule.name)} is read as a rule's name, so it has no effect in played games"
            problems.warn(rule.place, cause, f"Put it under a name: 'My rule: {{{key}: {rule.text}}}'.")


def _effect_named_by(rule: Clause) -> str | None:
    """Return the effect whose key and value the rule's name and text would be, if any."""
    field = EFFECTS.get(SPECIAL_RULE.names.find(rule.name) or "")
    if not (field and isinstance(field.kind, Word)):
        return None
    try:
        field.kind.parse(rule.text)
    except Invalid:
        return None
    return field.key
