"""Chooses the silhouettes and melee icons on a unit's card."""

import re
from collections.abc import Callable, Collection
from functools import cache

from kitgen.core.roster import Figure, Unit
from kitgen.editions.shared.cards.lines import main_line

ON_FOOT = (
    "biker", "cavalry", "rider", "medic", "sniper", "standard", "robed", "leader", "archer", "spearman",
    "swordsman", "knight", "levy", "jumper", "flamer", "crew", "brute", "flier", "warrior", "grenadier",
    "robot", "artillery",
)  # fmt: skip
CREATURES = (
    "dragon",
    "biker",
    "cavalry",
    "rider",
    "swarm",
    "robot",
    "walker",
    "flier",
    "beast",
    "brute",
    "monster",
)
MACHINES = ("skimmer", "walker", "flyer", "artillery", "buggy", "robot", "tank")
_IN_FLIGHT = {
    **{name: name for name in ("flier", "jumper", "dragon", "swarm", "skimmer", "flyer")},
    **dict.fromkeys(("beast", "monster", "cavalry", "rider"), "dragon"),
    **dict.fromkeys(("biker", "buggy"), "skimmer"),
    **dict.fromkeys(("tank", "walker", "artillery"), "flyer"),
}
"""What stands for a silhouette when its figure flies. The others are on foot."""
_DRAWN_WITH_A_GUN = ("leader", "levy", "sniper", "grenadier", "flamer", "crew")
_MOUNTED = ("biker", "cavalry", "rider")
_BLADE = re.compile(r"(?:sword|blade|axe|spear|pike|halberd|lance)s?$", re.IGNORECASE)
_MOST_IN_A_RANK = 10
_NAME_HINTS = {
    "medic": "medic|healer|surgeon|doctor|apothecar",
    "sniper": "sniper|sharpshooter|marksm|stalker",
    "leader": "command|captain|colonel|general|chief|lord|leader|sergeant|officer|boss|major",
    "knight": "knight|paladin|power armo|shock",
    "levy": "lev[yi]|militia|penal|conscript|rabble|peasant|cultist",
    "warrior": "warrior|berserk|gladiator|palace",
    "swordsman": "sword|duell?ist|fencer",
    "spearman": "spear|pike|halberd|hoplite",
    "archer": "archer|bowm[ae]n|longbow|crossbow",
    "robed": "wizard|mage\\b|mages|magus|magician|sorcer|necromanc|warlock|druid|cleric|priest|witch|shaman"
    "|seer|psyker|oracle|monk\\b|monks",
    "standard": "standard.bearer|banner|ensign",
    "jumper": "jump.?(?:pack|troop|infantry)|jet.?pack",
    "flamer": "flame",
    "crew": "crew\\b|crews",
    "biker": "biker|motorcycl",
    "brute": "brute|ogre|troll",
    "flier": "flier|winged|angel|harp[yi]|gargoyle",
    "rider": "rider",
    "grenadier": "grenadier|bomber",
    "robot": "robot|droid|android|automat|golem",
    "cavalry": "caval|dragoon|hussar|horse|mounted|outrider|lancer",
    "artillery": "artillery|howitzer|mortar|field gun|battery",
    "dragon": "dragon|drake|wyrm|wyvern",
    "swarm": "swarm|bug\\b|bugs|spider|insect|hive",
    "walker": "walker|strider|mech\\b|mecha|titan",
    "skimmer": "grav|hover|skimmer|speeder",
    "flyer": "flyer|gunship|aircraft|jet\\b|drone",
    "buggy": "buggy|jeep|truck|car\\b|bike",
    "tank": "tank|crawler|panzer",
    "beast": "beast|hound|wol[fv]",
    "monster": "monster|giant|demon",
}
"""For each silhouette, the words in a unit's name that suggest it."""


def silhouette_from_name(name: str, among: Collection[str]) -> str | None:
    """Return the first silhouette of `among` that a word in the name suggests, or None."""
    suggested = {found.lastgroup for found in _name_hint_pattern().finditer(name.lower())}
    return next((icon for icon in among if icon in suggested), None) if suggested else None


@cache
def _name_hint_pattern() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(f'(?P<{icon}>{words})' for icon, words in _NAME_HINTS.items())})")


def silhouette_from_kit(figure: Figure) -> str | None:
    """Return the silhouette of a figure on foot that has a bow or only melee weapons, or None.

    Where weapons are only names, the first one's name says whether it is for melee.
    """
    names = " ".join(weapon.name for weapon in figure.weapons).lower()
    if re.search(r"bows?\b", names):
        return "archer"
    first = figure.weapons[0].name if figure.weapons and not figure.weapons[0].weapon else ""
    only_named = not any(gun.weapon for gun in figure.guns) and _BLADE.search(first)
    if only_named or (figure.melee_weapons and not figure.guns):
        return "spearman" if re.search("spear|pike|halberd|lance", names) else "swordsman"
    return None


def fitted_silhouette(usual: str, figure: Figure, *, flies: bool) -> str:
    """Return `usual`, or another if it would miss a figure's wings or mount, or show a gun that it lacks."""
    specials = " ".join(name.partition(" (")[0] for name in figure.special_rules).lower()
    if flies:
        has_pack = re.search("jump|jet|pack", specials) or (figure.guns and "wing" not in specials)
        return _IN_FLIGHT.get(usual) or ("jumper" if has_pack else "flier")
    if usual not in (*CREATURES, *MACHINES) and (mount := silhouette_from_name(specials, _MOUNTED)):
        return mount
    if usual in _DRAWN_WITH_A_GUN and figure.melee_weapons and not figure.guns:
        return silhouette_from_kit(figure) or usual
    return usual


def melee_icon(name: str) -> str:
    """Choose a melee weapon's icon from its name."""
    if re.search("claw|talon|fang|teeth|fist", name, re.IGNORECASE):
        return "claw"
    return "axe" if re.search("axe|halberd|hammer", name, re.IGNORECASE) else "melee"


def unit_silhouettes(unit: Unit, choose: Callable[[Figure], str]) -> tuple[str, tuple[str, ...]]:
    """Return the silhouette for a card's head, and a rank of them with one for each figure.

    `choose` picks a line's silhouette, unless the roster gives the unit an icon.
    """
    main = main_line(unit)
    chosen = [(unit.icon if unit.icon and line is main else choose(line), line) for line in unit.figures]
    rank = tuple(name for name, line in chosen for _ in range(min(line.count, _MOST_IN_A_RANK)))
    head = next(name for name, line in chosen if line is main)
    return "squad" if head == "trooper" and unit.count > 2 and not unit.icon else head, rank[:_MOST_IN_A_RANK]
