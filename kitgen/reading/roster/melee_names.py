"""Tells a melee weapon by its name."""

import re

from kitgen.core.words import comparable_form

MENTIONS_MELEE = re.compile(r"m[eê]l[eé]e|close.combat|hand.to.hand", re.IGNORECASE)
_MARKS = ("melee", "mêlée", "meleeweapon", "closecombat", "handtohand")
_KNOWN_NAME = re.compile(
    r"(?:sword|blade|claw|talon|knife|knives|dagger|bayonet|hammer|spear|halberd|sabre|saber|fist|fang|teeth"
    r"|katana|rapier|cutlass|cutlasse|scimitar|glaive|scythe|machete|(?:battle|chain|great|pole)axe"
    r"|\b(?:axe|mace|club|bite|jaw|ccw|hand weapon|pike|staff|flail|maul|whip|baton|tusk))s?$",
    re.IGNORECASE,
)


def is_melee_mark(typed: str) -> bool:
    """Whether this says only that a weapon is for melee, as the brackets of "Pike (melee)" do."""
    return comparable_form(typed) in _MARKS


def is_melee_name(typed: str) -> bool:
    """Whether this is a well-known name of a melee weapon, such as "Chainsword" or "pikes"."""
    return bool(MENTIONS_MELEE.search(typed) or _KNOWN_NAME.search(typed))
