"""Searches for the strongest legal list at given prices, as a keen player would.

Random lists race against ordinary armies. The leaders play on, and so do variants and blends of them.
"""

import random
from collections import defaultdict
from itertools import count, islice

from tests.benchmarks.games.arena import Bout
from tests.benchmarks.games.armies import LARGE, Part, any_sort, edition_of

SIZES = (1, 3, 5, 5, 8, 8, 10, 12)
MOST_PARTS = 3
FIRST_GAMES = 3
LATER_GAMES = 5
LEADERS = 8
DOUBT = 4
"""A list is ranked as if it had also played this many even games."""


def random_list(key, dice):
    sorts = [any_sort(key, dice) for _ in range(dice.choice((1, 1, 1, 2, 2, 3)))]
    if all(sort.type in LARGE for sort in sorts):
        sorts = [*sorts[: MOST_PARTS - 1], any_sort(key, dice)]
    return tuple(
        Part(sort, dice.choice((1, 2) if sort.type in LARGE else (1, 3, 3)), dice.choice(SIZES))
        for sort in sorts
    )


def promising_list(key, dice):
    """Return a list of a kind that tends to do well, and that chance seldom makes."""
    if key == "might":
        return dice.choice((_massed_list, _massed_list, _rushing_list))(dice)
    return _all_round_list(key, dice)


def _massed_list(dice):
    """Return large units of one middling Might."""
    return (Part(any_sort("might", dice)._replace(might=dice.randint(3, 22)), 1, dice.choice(SIZES[-2:])),)


def _rushing_list(dice):
    """Return a crowd of fast fighters."""
    sort = any_sort("might", dice)
    rules = tuple(sorted({*sort.rules[:1], dice.choice(("Brawler", "Blademaster", "Duellist"))}))
    sort = sort._replace(might=dice.randint(1, 14), move=dice.choice((8, 9, 12, 16)), rules=rules)
    return (Part(sort, 1, dice.choice(SIZES[2:])),)


def _all_round_list(key, dice):
    """Return infantry with long guns for both small and large figures."""
    rules = edition_of(key).rules
    long_guns = [
        gun for name, gun in rules.weapons.items() if name not in rules.melee_weapons and not gun.range
    ]
    small, large = ([gun.key for gun in long_guns if gun.harms_large == it] for it in (False, True))
    sort, size = any_sort(key, dice)._replace(type="infantry"), dice.choice(SIZES[2:])
    guns = dice.choice(small), dice.choice(large)
    if dice.random() < 0.5:
        return (Part(sort._replace(weapons=tuple(sorted(guns))), 1, size),)
    return Part(sort._replace(weapons=guns[:1]), 3, size), Part(sort._replace(weapons=guns[1:]), 1, size)


def variant(key, parts, others, dice):
    """Return the list with one thing changed, or with a part of another list."""
    at, fresh = dice.randrange(len(parts)), any_sort(key, dice)
    part, rest = parts[at], parts[:at] + parts[at + 1 :]
    match dice.choice(("trait",) * 5 + ("size", "share", "drop", "blend", "blend")):
        case "trait" if key == "might" and dice.random() < 0.5:
            might = max(1, part.sort.might + dice.choice((-3, -2, -1, 1, 2, 3)))
            return (*rest, part._replace(sort=part.sort._replace(might=might)))
        case "trait":
            trait = dice.choice(
                [name for name in fresh._fields if getattr(fresh, name) != getattr(part.sort, name)]
                or ["rules"]
            )
            return (*rest, part._replace(sort=part.sort._replace(**{trait: getattr(fresh, trait)})))
        case "size":
            return (*rest, part._replace(size=dice.choice(SIZES)))
        case "share":
            return (*rest, part._replace(share=dice.choice((1, 2, 3, 5))))
        case "drop":
            return rest or parts
    return (*parts[: MOST_PARTS - 1], dice.choice(dice.choice(others)))


def search(arena, seed, lists, generations, starts=()):
    """Return the lists that it tried, best first. Each generation tries `lists` new ones."""
    dice, results = random.Random(seed), defaultdict(list)

    def standing(parts):
        return sum(one.lead + (one.score - 0.5) / 4 for one in results[parts]) / (len(results[parts]) + DOUBT)

    def new(candidates, wanted):
        fresh = {}
        for parts in islice(candidates, 50 * wanted):
            parts = tuple(sorted(parts, key=str))
            if len(fresh) < wanted and parts not in results and arena.is_legal(parts):
                fresh[parts] = None
        return list(fresh)

    def race(entries):
        bouts = [Bout(parts, f"{seed} {dice.random()}") for parts, games in entries for _ in range(games)]
        for played in arena.play(bouts):
            results[played.bout.parts].append(played)
        return sorted(results, key=standing, reverse=True)

    first = [
        *new(iter(starts), len(starts)),
        *new((random_list(arena.key, dice) for _ in count()), 2 * lists),
    ]
    ranked = race((parts, FIRST_GAMES) for parts in dict.fromkeys(first))
    for _ in range(generations):
        leaders = ranked[:LEADERS]
        variants = new((variant(arena.key, dice.choice(leaders), leaders, dice) for _ in count()), lists)
        ranked = race(
            [*((parts, LATER_GAMES) for parts in leaders), *((parts, FIRST_GAMES) for parts in variants)]
        )
    return race((parts, 2 * LATER_GAMES) for parts in ranked[:LEADERS])
