"""Chooses a figure's silhouette and a weapon's icon by their traits, so that house rules' get one too."""

import re

from kitgen.core.roster import Figure, Unit, Weapon
from kitgen.editions.polyhedral.profile import profile_of
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.cards.lines import main_line
from kitgen.editions.shared.cards.silhouettes import (
    CREATURES,
    MACHINES,
    ON_FOOT,
    fitted_silhouette,
    melee_icon,
    silhouette_from_kit,
    silhouette_from_name,
)

_ICON_HINTS = {"flame": r"flam|acid|breath|spit|fire\b", "bow": r"bows?\b", "rocket": "rocket|missile"}
"""For each icon, the words in a gun's name that suggest it."""
_SILHOUETTE_BY_WEAPON = {
    "repeater": "gunner",
    "sniper": "sniper",
    "cannon": "heavy",
    "heavy_cannon": "heavy",
    "mortar": "artillery",
    "flame": "flamer",
    "rocket": "heavy",
}


@cached_by_rules
def weapon_icon(rules: PolyhedralRules, weapon: Weapon) -> str:
    """Choose a weapon's icon, from its name and from what it does."""
    key = _without_owner(weapon.weapon or "")
    names = key if weapon.name == weapon.weapon else f"{weapon.name} {key}"
    if weapon.melee:
        return melee_icon(names)
    if named := next(
        (icon for icon, words in _ICON_HINTS.items() if re.search(words, names, re.IGNORECASE)), ""
    ):
        return named
    rule = rules.weapons[str(weapon.weapon)]
    if rule.indirect:
        return "mortar"
    if rule.blast:
        return "grenade"
    if rule.harms_large:
        return "heavy_cannon" if rule.save > 7 else "cannon"
    if rule.shots.most > 1:
        return "repeater"
    return "sniper" if rule.save > 5 else "rifle"


def _without_owner(key: str) -> str:
    """Return a key without the army's name that combined rules may add, which is no hint of its looks."""
    return key.partition(" (")[0]


def silhouette(rules: PolyhedralRules, unit: Unit, figure: Figure) -> str:
    """Choose a line's silhouette, from its type, its name, its weapons and whether it flies."""
    usual = _usual_silhouette(rules, unit, figure)
    return fitted_silhouette(usual, figure, flies=profile_of(rules, figure).effects.flies)


def _usual_silhouette(rules: PolyhedralRules, unit: Unit, figure: Figure) -> str:
    profile = profile_of(rules, figure)
    kind, name = (
        profile.type,
        f"{figure.name} {unit.name if figure is main_line(unit) else ''} {_without_owner(profile.type.key)}",
    )
    if kind.pushes:
        return silhouette_from_name(name, MACHINES) or (
            "buggy" if kind.move > 8 and profile.save < 10 else "tank"
        )
    if kind.large or not kind.slowed:
        return silhouette_from_name(name, CREATURES) or ("monster" if kind.large else "beast")
    if named := silhouette_from_name(name, ON_FOOT) or silhouette_from_kit(figure):
        return named
    if not figure.guns:
        return "warrior"
    if profile.die >= 20:
        return "leader"
    icons = [weapon_icon(rules, weapon) for weapon in figure.guns]
    carrier = next((_SILHOUETTE_BY_WEAPON[icon] for icon in icons if icon in _SILHOUETTE_BY_WEAPON), None)
    return carrier or ("grenadier" if "grenade" in icons else "trooper")
