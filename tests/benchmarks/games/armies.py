"""Makes up armies: ordinary combined-arms ones, lists of one idea, and lists of any figures at all."""

import random
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kitgen.core.appearance.factions import make_faction
from kitgen.core.limits import GAME_FIGURES
from kitgen.core.muster import muster_of
from kitgen.core.play.scenario import Clause, Scenario
from kitgen.core.problems import Place
from kitgen.core.roster import Figure, Roster, Unit, Weapon
from kitgen.jobs.loading.rules import load_rules

EDITIONS = ("polyhedral", "might")
POINTS = 400
TOLERANCE = 0.01
WITH_A_SPECIAL_RULE = 0.2
BRISTLING = 0.3
"""The share of the search's large figures that have many of one gun."""
READY_RULES = {
    "polyhedral": (
        "Marksman", "Steady Aim", "Targeter", "Stealthy", "Shielded", "Lucky", "Medic", "Tough", "Duellist",
        "Fleet", "Jump Pack",
    ),
    "might": (
        "Marksman", "Steady Aim", "Rapid Fire", "Stealthy", "Tough", "Brawler", "Duellist", "Fleet",
        "Jump Pack",
    ),
}  # fmt: skip


@cache
def edition_of(key):
    return load_rules(Path(__file__).with_name(f"{key}.yaml"))


class Sort(NamedTuple):
    """A sort of figure. A polyhedral one has no Might, and a Might one has only that, a move and rules."""

    type: str = ""
    tier: str = ""
    armour: str = ""
    weapons: tuple = ()
    rules: tuple = ()
    might: int = 0
    move: float | None = None

    def figure(self, count=1):
        stats = (
            {"might": self.might}
            if self.might
            else {"type": self.type, "tier": self.tier, "armour": self.armour}
        )
        weapons = tuple(
            Weapon(key, key, self.weapons.count(key), key in edition_of("polyhedral").rules.melee_weapons)
            for key in dict.fromkeys(self.weapons)
        )
        return Figure("Figure", count, stats | {"move": self.move}, weapons, self.rules)

    def __str__(self):
        base = f"Might {self.might}" if self.might else f"{self.tier} {self.type}, {self.armour} armour"
        return ", ".join((base, *self.weapons, *self.rules, *([f"move {self.move}"] if self.move else [])))


class Part(NamedTuple):
    """A part of a list: a sort of figure, its share of the points, and the size of its units."""

    sort: Sort
    share: float
    size: int


def infantry(tier, armour, *weapons, rules=()):
    return Sort("infantry", tier, armour, weapons, rules)


ONE_IDEA = {
    "polyhedral": {
        "basic riflemen": infantry("basic", "light", "small_arms"),
        "regular riflemen": infantry("regular", "light", "small_arms"),
        "veteran riflemen": infantry("veteran", "heavy", "small_arms"),
        "elite riflemen": infantry("elite", "very_heavy", "small_arms"),
        "snipers": infantry("elite", "light", "stalker_rifle"),
        "flamers": infantry("veteran", "medium", "flamer"),
        "grenadiers": infantry("veteran", "medium", "small_arms", "grenade"),
        "gunners": infantry("regular", "medium", "repeater"),
        "tank hunters": infantry("veteran", "heavy", "destroyer"),
        "swordsmen": infantry("veteran", "heavy", "power_sword"),
        "heroes with swords": infantry("hero", "very_heavy", "power_sword"),
        "beasts": Sort("beast", "veteran", "light"),
    },
    "might": {f"Might {might}": Sort(might=might) for might in (*range(1, 26), 30, 40, 60)},
}


def one_idea_lists(key):
    """Return each list of one idea, by its name."""
    return {name: (Part(sort, 1, 8),) for name, sort in ONE_IDEA[key].items()}


@lru_cache(4)
def costs_by(prices):
    """Return the function that costs a sort of figure."""
    return cache(lambda sort: prices.cost(sort.figure()))


def army_cost(units, cost):
    return sum(cost(sort) * count for sort, count in units)


def units_of(parts, cost, points=POINTS):
    """Return a list's units, each a sort and a count, as near to the points as they come from below."""
    whole = sum(part.share for part in parts)
    counts = [int(points * part.share / whole / cost(part.sort)) for part in parts]
    for number, part in sorted(enumerate(parts), key=lambda one: -cost(one[1].sort)):
        if part.sort.type not in LARGE:
            spent = army_cost(zip((one.sort for one in parts), counts, strict=True), cost)
            counts[number] += int((points - spent) / cost(part.sort))
    units = []
    for part, count in zip(parts, counts, strict=True):
        number = -(-count // (1 if part.sort.type in LARGE else part.size))
        units += [(part.sort, (count + unit) // number) for unit in range(number)]
    return units


def roster_of(name, units):
    lines = (sort.figure(count) for sort, count in units)
    made = (Unit(f"Unit {number}", (line,), Place(name)) for number, line in enumerate(lines, 1))
    return Roster(name, tuple(made), make_faction(name), Place(name))


def scenario_won_by(victory):
    return Scenario(Clause("", victory, Place(victory)), win_by=victory)


LARGE = ("monster", "vehicle", "heavy_vehicle")
ARMOUR = ("none", "light", "medium", "heavy", "very_heavy")


def _polyhedral_roles(pick):
    """Return what every ordinary army has, and what it may have: sorts, each with its least and most."""
    troops, good = ("basic", "regular", "regular", "veteran"), ("regular", "veteran", "elite")
    specialists = (("flamer",), ("mortar",), ("lance",), ("carbine",), ("small_arms", "rocket"))

    def riflemen():
        return infantry(pick(troops), pick(ARMOUR[:4]), "small_arms"), 4, 12

    def tank():
        guns = (
            pick(("destroyer", "heavy_destroyer")),
            *pick(((), ("small_arms",), ("repeater",), ("repeater",))),
        )
        return Sort(pick(LARGE[1:]), pick(troops), pick(ARMOUR[2:]), guns), 1, 1

    always = [
        riflemen(),
        (infantry(pick(good), pick(ARMOUR[1:4]), "small_arms", "grenade"), 2, 8),
        (infantry(pick(good), pick(ARMOUR[1:]), pick(("destroyer", "destroyer", "heavy_destroyer"))), 1, 4),
        tank(),
    ]
    sometimes = [
        riflemen(),
        riflemen(),
        (infantry(pick(good), pick(ARMOUR[1:]), "repeater"), 1, 4),
        (infantry(pick(good), pick(ARMOUR[:3]), "stalker_rifle"), 1, 3),
        (infantry("hero", pick(ARMOUR[2:]), pick(("small_arms", "repeater", "destroyer"))), 1, 1),
        (Sort("beast", pick(good), pick(ARMOUR[:3])), 2, 6),
        (Sort("monster", pick(good), pick(ARMOUR[2:]), pick(((), ("destroyer",)))), 1, 1),
        (
            infantry(pick(good), pick(ARMOUR[1:]), *pick(specialists)),
            1,
            4,
        ),
        (infantry(pick(good), pick(ARMOUR[2:]), "pistol", "power_sword"), 3, 8),
    ]
    return always, sometimes


def _might_roles(pick):
    def unit(mights, least, most):
        return Sort(might=pick(mights), move=pick((None,) * 6 + (4, 8, 9, 12))), least, most

    always = [
        unit(range(4, 9), 4, 12),
        unit(range(8, 13), 4, 10),
        unit(range(11, 17), 3, 6),
        unit(range(17, 27), 1, 2),
    ]
    sometimes = [
        unit(range(4, 11), 4, 12),
        unit(range(7, 14), 4, 10),
        unit(range(9, 16), 3, 8),
        unit(range(14, 23), 1, 4),
    ]
    return always, sometimes


def ordinary_army(key, prices, dice: random.Random, points=POINTS):
    """Return the units of a legal combined-arms army, within TOLERANCE of the points."""
    cost = costs_by(prices)
    if points > 1.5 * POINTS:
        return [unit for _ in range(2) for unit in ordinary_army(key, prices, dice, points / 2)]
    while True:
        always, sometimes = (_might_roles if key == "might" else _polyhedral_roles)(dice.choice)
        roles = [*always, *dice.sample(sometimes, dice.randint(2, 4))]
        sorts = [
            sort._replace(rules=(*sort.rules, dice.choice(READY_RULES[key])))
            if dice.random() < WITH_A_SPECIAL_RULE
            else sort
            for sort, _, _ in roles
        ]
        counts = [dice.randint(least, most) for _, least, most in roles]
        for _ in range(40):
            units = list(zip(sorts, counts, strict=True))
            over = army_cost(units, cost) / points - 1
            if abs(over) <= TOLERANCE and is_legal(prices, units, points):
                return units
            at = dice.randrange(len(roles))
            counts[at] = min(max(counts[at] + (-1 if over > 0 else 1), roles[at][1]), roles[at][2])


def enlarged(units, cost, points, dice: random.Random):
    """Return the army with figures added in proportion, until it is as near to the points as it can come."""
    counts = [count for _, count in units]
    while True:
        spare = points - sum(cost(sort) * count for (sort, _), count in zip(units, counts, strict=True))
        affordable = [
            at
            for at, (sort, _) in enumerate(units)
            if cost(sort) < 2 * spare and cost(sort) < spare + TOLERANCE * points
        ]
        if not affordable:
            return [(sort, count) for (sort, _), count in zip(units, counts, strict=True)]
        counts[dice.choices(affordable, [units[at][1] for at in affordable])[0]] += 1


def is_legal(prices, units, points=POINTS):
    """Whether the list keeps to the muster, and is small enough to play."""
    roster = replace(roster_of("List", units), limit=points)
    return 0 < roster.figure_count <= GAME_FIGURES and not any(use.over for use in muster_of(prices, roster))


def any_sort(key, dice: random.Random):
    """Return any figure that the rules allow, sensible or not."""
    rules = edition_of(key).rules
    effects = [name for name, does in rules.effects.items() if does]
    specials = tuple(sorted(dice.sample(effects, dice.choice((0, 0, 0, 1, 1, 2)))))
    if key == "might":
        move = dice.choice((None,) * 5 + (2, 4, 8, 9, 12, 16))
        return Sort(rules=specials, might=round(60 ** dice.betavariate(2.5, 2)), move=move)
    kind = dice.choice(("infantry",) * 5 + ("beast",) * 2 + LARGE)
    guns = dice.choices(
        list(rules.weapons), k=dice.choice((0, 1, 1, 2, 3) if kind in LARGE else (0, 1, 1, 1, 1, 2))
    )
    if kind in LARGE and dice.random() < BRISTLING:
        guns = guns[:1] * dice.randint(3, 8)
    guns = guns if kind in LARGE else set(guns)
    return Sort(kind, dice.choice(list(rules.tiers)), dice.choice(ARMOUR), tuple(sorted(guns)), specials)
