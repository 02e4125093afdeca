"""Says which comments are really part of a value, as in `name: Squad #2` and `colour: #1d4f91`.

The command line decides by the kind of each field. The editor reads a file before it knows the rules, so it
goes by the keys. A test holds the two together.
"""

import re
from collections.abc import Iterable

from kitgen.core.problems import Problems
from kitgen.core.schema.value_types import restore_cut_text
from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary, comparable_form
from kitgen.reading.roster.fields import KEY_ALIASES
from kitgen.reading.roster.lists import split_list
from kitgen.reading.roster.weapons import means_unarmed

_HEX_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b")
_ROSTER_KEYS = Vocabulary(
    "key",
    ("name", "notes", "id", "weapons", "colour", "scenario", "units"),
    {**KEY_ALIASES, "name": (*KEY_ALIASES["name"], "faction", "army")},
)
_RULES_KEYS = Vocabulary(
    "key",
    ("name", "version", "special_rules", "game_rules", "phases", "rulings", "suggestions", "text"),
    {"game_rules": ("phase rules",)},
)


def are_rules(top_keys: Iterable[str]) -> bool:
    """Whether a document with these keys holds house rules."""
    keys = set(map(comparable_form, top_keys))
    return "extends" in keys and "units" not in keys


def cut_off_part(scalar: Scalar, keys: tuple[str, ...], *, in_rules: bool) -> str:
    """Return the start of a value's comment that belongs to the value. `keys` lead to it from the top."""
    if not keys or not re.match(r"#\S", scalar.comment):
        return ""
    if in_rules:
        is_text = _is_text_in_rules(keys)
    elif len(keys) > 1 and _ROSTER_KEYS.find(keys[-2]) == "weapons":
        is_text = _ROSTER_KEYS.find(keys[-1]) == "name"
    elif (key := _ROSTER_KEYS.find(keys[-1])) == "colour":
        found = _HEX_COLOUR.match(scalar.comment)
        return "" if scalar.text or scalar.null else found[0] if found else scalar.comment
    elif key == "weapons":
        is_text = not scalar.null and any(not means_unarmed(last.text) for last in split_list(scalar)[-1:])
    else:
        is_text = key not in (None, "units")
    return restore_cut_text(scalar, Problems()).removeprefix(scalar.text).strip() if is_text else ""


def with_part_restored(scalar: Scalar, part: str, keys: tuple[str, ...]) -> str | list[str]:
    """Return a value with its cut-off part put back.

    Weapons typed as one value become a list if the part has a comma, where the command line does not split.
    """
    if _ROSTER_KEYS.find(keys[-1]) == "weapons" and len(split_list(Scalar(part, scalar.place))) > 1:
        *others, last = (item.text for item in split_list(scalar))
        return [*others, f"{last} {part}"]
    return f"{scalar.text} {part}".strip()


def _is_text_in_rules(keys: tuple[str, ...]) -> bool:
    section = _RULES_KEYS.find(keys[0])
    if section == "special_rules" and len(keys) == 3:
        return _RULES_KEYS.find(keys[2]) == "text"
    return section not in (None, "text")
