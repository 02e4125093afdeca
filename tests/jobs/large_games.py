"""Armies and campaigns that are bigger than the samples."""

import random

_PEOPLES = ("Ashen", "Border", "Cabolt", "Dabran", "Emerald", "Frontier")
_TROOPS = ("Lancers", "Rifles", "Outriders", "Wardens", "Irregulars", "Sappers")
_PLACES = ("Khef", "Dabra", "Su Khan", "Combroth", "Cabolt", "Goza")
_FIGHTS = ("Raid on {}", "Siege of {}", "The {} Road", "Retreat from {}", "Night over {}")


def big_army(name, seed, rules="polyhedral", size=30):
    chance = random.Random(seed)

    def pick(options):
        return options[int(chance.random() * len(options))]

    def stats():
        if rules == "might":
            return {"might": pick(range(3, 30))}
        weapons = ["small arms", "small arms", "repeater", "grenade", "stalker rifle", "destroyer"]
        return {
            "type": pick(["infantry"] * 6 + ["beast", "monster", "vehicle", "heavy vehicle"]),
            "tier": pick(["hero", "elite", "veteran", "regular", "basic"]),
            "armour": pick(["none", "light", "medium", "heavy", "very heavy"]),
            "weapons": sorted({pick(weapons) for _ in range(pick([1, 1, 2]))}),
        }

    names = [f"{people} {troops}" for people in _PEOPLES for troops in _TROOPS][:size]
    units = [{"name": unit, "count": pick(range(1, 11)), **stats()} for unit in names]
    return {"name": name, "rules": rules, "units": units}


def long_campaign():
    """Thirty battles on three fronts. A victory moves along a front, and a defeat back or across."""
    names = [fight.format(place) for place in _PLACES for fight in _FIGHTS]

    def onward(at):
        return names[at] if at < len(names) else ("Crown victory", "Armistice", "League victory")[at % 3]

    battles = [
        {
            "name": name,
            "attacker": ("Crown", "League")[at % 2],
            "next": {
                "Crown": onward(at + 3 if at else 1),
                "League": onward(at - 3 if at > 3 and at % 2 else at + 2),
                **({"draw": onward(at + 1 if at else 3)} if at % 5 == 0 else {}),
            },
        }
        for at, name in enumerate(names)
    ]
    endings = [
        {"name": "Crown victory", "winner": "Crown"},
        {"name": "Armistice"},
        {"name": "League victory", "winner": "League"},
    ]
    return {"name": "The Long War", "sides": ["Crown", "League"], "battles": battles, "endings": endings}
