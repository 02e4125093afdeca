"""Advice on the weapons that players bring from other games."""

import re
from collections.abc import Collection

from kitgen.core.edition import WeaponAdvice

_NAME_HINTS = {
    "destroyer": "cannon|missile|rocket|launcher|plasma|lance|tank",
    "repeater": "machine|auto|gatling|mg$",
    "grenade": "bomb|mortar|frag",
    "stalker_rifle": "sniper",
}
"""For each of the rules' weapons, the words in a name that suggest it."""


class PolyhedralWeaponAdvice(WeaponAdvice):
    """Suggests one of the rules' guns for a name that they lack."""

    def __init__(self, weapons: Collection[str]) -> None:
        self._weapons = weapons

    def likeliest_weapon(self, typed: str) -> str | None:
        fitting = (key for key, words in _NAME_HINTS.items() if re.search(words, typed.lower()))
        return next((key for key in fitting if key in self._weapons), None)
