"""Our rulings where the author's posts are silent, worded from the rules in force."""

from collections.abc import Collection, Mapping

from kitgen.core.words import key_as_words, list_in_words
from kitgen.editions.polyhedral.rules.traits import FigureType, WeaponRule

NAMES = (
    "shots", "saves", "destroyers", "bunkers", "cover", "ram_saves",
    "charging", "melee_totals", "mixed_groups", "range_and_blast", "roll_off", "weapons_per_phase",
)  # fmt: skip
_CHARGING = (
    "**Moving into contact.** A large figure that moves into a smaller one rams it. If the smaller one "
    "charges, it is a melee, which can kill anything. "
)


def word_rulings(
    types: Collection[FigureType],
    weapons: Mapping[str, WeaponRule],
    *,
    building_to_hit: int,
    bunker_save: int,
    roll_off: int,
    has_ram: bool,
    has_building_attacks: bool,
    has_wounds: bool,
    has_melee_weapons: bool,
) -> dict[str, str]:
    """Return each ruling by name, marked up for `prose`. It is empty if it has nothing to settle."""
    pushers = list_in_words(key_as_words(kind.key) for kind in types if kind.pushes)
    lobbed = list_in_words(
        (key_as_words(w.key) for w in weapons.values() if w.blast and w.attacks_buildings), "or"
    )
    but_tough = ", unless a special rule gives it more wounds" if has_wounds else ""
    return {
        "shots": _shots_ruling(weapons.values()),
        "saves": f"**One failed save kills** any figure{but_tough}. No face succeeds or fails by itself, "
        "so a die too small for the number has no save.",
        "destroyers": _destroyers_ruling(weapons),
        "bunkers": _bunkers_ruling(building_to_hit, bunker_save, has_building_attacks=has_building_attacks),
        "cover": "**Cover** is terrain that partly hides a figure from the shooter. Any gun may shoot at one "
        "visible occupant of a building, as in cover"
        + (f"; a {lobbed} must attack the building." if lobbed else "."),
        "ram_saves": _ram_saves_ruling(has_ram=has_ram, has_building_attacks=has_building_attacks),
        "charging": (_CHARGING if has_ram else "")
        + f"Armour, {'guns' if has_melee_weapons else 'weapons'} and cover play no part in melee.",
        "melee_totals": "**Type bonuses** do not stack, and ties are judged on totals."
        + (f" The {pushers} types push alike, and kill a large figure that they beat." if pushers else ""),
        "mixed_groups": "**A mixed group** rolls the die and bonus of one member, its owner’s choice."
        + (
            " If a type that pushes beats it, its smaller figures fall back and its large ones die."
            if pushers
            else ""
        ),
        "range_and_blast": _range_and_blast_ruling(weapons.values()),
        "roll_off": f"**The roll-off** is a D{roll_off} each, every turn, until one wins and moves first. "
        "A figure may shoot after moving or fighting.",
        "weapons_per_phase": _weapons_per_phase_ruling(types),
    }


def _bunkers_ruling(to_hit: int, save: int, *, has_building_attacks: bool) -> str:
    if not has_building_attacks:
        return f"**Bunkers.** Shoot at one occupant as in cover. The save is {save}+."
    return (
        f"**Bunkers.** A weapon that attacks buildings hits a bunker on {to_hit}+, and everyone in it "
        f"saves. Other weapons shoot at one occupant as in cover. From outside, the save is {save}+."
    )


def _ram_saves_ruling(*, has_ram: bool, has_building_attacks: bool) -> str:
    kinds = list_in_words(
        kind for kind, in_use in (("ram", has_ram), ("building", has_building_attacks)) if in_use
    )
    friends = " Friends in a ram’s path save too." if has_ram else ""
    return f"**{kinds.capitalize()} saves** use the Save die.{friends}" if kinds else ""


def _shots_ruling(weapons: Collection[WeaponRule]) -> str:
    shots = [weapon.shots for weapon in weapons]
    products = [f" {s} is those dice multiplied." for s in dict.fromkeys(shots) if len(s.factors) > 1]
    halved = " A D3 is a D6 halved, rounded up." if any(3 in s.dice for s in shots) else ""
    if all(s.most == 1 for s in shots):
        return ""
    return (
        "**Several shots** may be shared among the figures of one unit, declared before rolling to hit; "
        f"the odds aim them all at one.{''.join(products)}{halved}"
    )


def _destroyers_ruling(weapons: Mapping[str, WeaponRule]) -> str:
    heavy, stalker = weapons.get("heavy_destroyer"), weapons.get("stalker_rifle")
    if not heavy or not heavy.harms_large:
        return ""
    contrast = "; a stalker rifle is not" if stalker and not stalker.harms_large else ""
    return f"**A heavy destroyer** is a destroyer{contrast}."


def _range_and_blast_ruling(weapons: Collection[WeaponRule]) -> str:
    ranged = list_in_words(key_as_words(weapon.key) for weapon in weapons if weapon.range)
    subject = f"Apart from the {ranged}, weapons" if ranged else "Weapons"
    has_blast = any(weapon.blast for weapon in weapons)
    blast = " Blast ignores cover, and each figure under it saves for itself." if has_blast else ""
    return f"**Range.** {subject} reach whatever they see.{blast}"


def _weapons_per_phase_ruling(types: Collection[FigureType]) -> str:
    firing_one = list_in_words((key_as_words(kind.key) for kind in types if not kind.fires_all), "or")
    others = "; other types fire every gun" if any(kind.fires_all for kind in types) else ""
    if firing_one:
        limit = f"**One weapon a turn** for each {firing_one} figure{others}."
    else:
        limit = "**Every gun** fires in each turn."
    return f"{limit} Within a step, the side that moved first declares its targets first."
