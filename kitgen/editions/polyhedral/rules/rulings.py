"""Our rulings where the author's posts are silent, worded from the rules in force."""

from typing import TYPE_CHECKING

from kitgen.core.words import label, series

if TYPE_CHECKING:
    from kitgen.editions.polyhedral.rules.model import Rules

NAMES = (
    "shots", "saves", "destroyers", "bunkers", "cover", "ram_saves",
    "charging", "melee_totals", "mixed_groups", "range_and_blast", "roll_off", "weapons_per_phase",
)  # fmt: skip
_CHARGING = (
    "**Moving into contact.** A large figure that moves into a smaller one rams it. If the smaller one "
    "charges, it is a melee, which can kill anything. "
)


def worded(rules: "Rules") -> dict[str, str]:
    weapons, types = rules.weapons.values(), rules.types.values()
    pushers = series(label(kind.key) for kind in types if kind.pushes)
    lobbed = series((label(w.key) for w in weapons if w.blast and w.attacks_buildings), "or")
    ranged = series(label(w.key) for w in weapons if w.range)
    but_tough = ", unless a special rule gives it more wounds" * rules.has_wounds
    return {
        "shots": _shots(rules),
        "saves": f"**One failed save kills** any figure{but_tough}. No face succeeds or fails by itself, "
        "so a die too small for the number has no save.",
        "destroyers": _destroyers(rules),
        "bunkers": _bunkers(rules),
        "cover": "**Cover** is terrain that partly hides a figure from the shooter. Any gun may shoot at one "
        "visible occupant of a building, as in cover"
        + (f"; a {lobbed} must attack the building." if lobbed else "."),
        "ram_saves": _other_saves(rules),
        "charging": (_CHARGING if rules.has_ram else "") + "Armour, weapons and cover play no part in melee.",
        "melee_totals": "**Type bonuses** do not stack, and ties are judged on totals."
        + (f" The {pushers} types push alike, and kill a large figure that they beat." if pushers else ""),
        "mixed_groups": "**A mixed group** rolls the die and bonus of one member, its owner’s choice."
        + (
            " If a type that pushes beats it, its smaller figures fall back and its large ones die."
            if pushers
            else ""
        ),
        "range_and_blast": "**Range.** "
        + (f"Apart from the {ranged}, weapons" if ranged else "Weapons")
        + " reach whatever they see."
        + (
            " Blast ignores cover, and each figure under it saves for itself."
            if any(w.blast for w in weapons)
            else ""
        ),
        "roll_off": f"**The roll-off** is a D{rules.roll_off} each, every turn, until "
        "one wins and moves first. "
        "A figure may shoot after moving or fighting.",
        "weapons_per_phase": _weapons_per_phase(rules),
    }


def _bunkers(rules: "Rules") -> str:
    if not rules.has_siege:
        return f"**Bunkers.** Shoot at one occupant as in cover. The save is {rules.saves['bunker']}+."
    return (
        f"**Bunkers.** A weapon that attacks buildings hits a bunker on {rules.to_hit['building']}+, and "
        "everyone in it saves. Other weapons shoot at one occupant as in cover. From outside, the save is "
        f"{rules.saves['bunker']}+."
    )


def _other_saves(rules: "Rules") -> str:
    kinds = series(["ram"] * rules.has_ram + ["building"] * rules.has_siege).capitalize()
    friends = " Friends in a ram’s path save too." if rules.has_ram else ""
    return f"**{kinds} saves** use the Save die.{friends}" if kinds else ""


def _shots(rules: "Rules") -> str:
    shots = [weapon.shots for weapon in rules.weapons.values()]
    products = [f" {s} is those dice multiplied." for s in dict.fromkeys(shots) if len(s.factors) > 1]
    halved = " A D3 is a D6 halved, rounded up." if any(3 in s.dice for s in shots) else ""
    if all(s.most == 1 for s in shots):
        return ""
    return (
        "**Several shots** may be shared among the figures of one unit, declared before rolling to hit; "
        f"the odds aim them all at one.{''.join(products)}{halved}"
    )


def _destroyers(rules: "Rules") -> str:
    heavy, stalker = rules.weapons.get("heavy_destroyer"), rules.weapons.get("stalker_rifle")
    if not heavy or not heavy.harms_large:
        return ""
    contrast = "; a stalker rifle is not" if stalker and not stalker.harms_large else ""
    return f"**A heavy destroyer** is a destroyer{contrast}."


def _weapons_per_phase(rules: "Rules") -> str:
    one = series((label(kind.key) for kind in rules.types.values() if not kind.fires_all), "or")
    every = any(kind.fires_all for kind in rules.types.values())
    if one:
        limit = (
            f"**One weapon a turn** for each {one} figure{'; other types fire every gun' if every else ''}."
        )
    else:
        limit = "**Every gun** fires in each turn."
    return f"{limit} Within a step, the side that moved first declares its targets first."
