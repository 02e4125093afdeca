"""The force that is picked from a collection, against brute force."""

import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from kitgen.core.muster import muster_of
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.muster.picking import force_of, pick_force
from kitgen.jobs.muster.search import nearest_force
from kitgen.jobs.muster.stock import Stock
from kitgen.reading.source import MemorySource
from tests.played_games import army, sample

FOOT = "tier: regular, armour: light, weapons: [small arms]"
HUNTER = "tier: regular, armour: light, weapons: [destroyer]"
TANK = "type: vehicle, tier: regular, armour: heavy, weapons: [repeater]"
ESCORTED = f"figures: [{{name: Car, {TANK}}}, {{name: Guard, {FOOT}}}]"


def loaded(text):
    return load_army(MemorySource(Path("shelf.yaml"), {"shelf.yaml": text.encode()}))


def collection_of(*units, rules="polyhedral"):
    return loaded(army("Shelf", *units, rules=rules))


def picked(owned, points, seed=1, enemy=None):
    return pick_force(owned.roster, owned.edition, points, seed, enemy and enemy.roster)


def is_legal(force, edition):
    within = round(force.points or 0, 2) <= force.limit
    return within and not any(use.over for use in muster_of(edition.prices(), force))


def every_force(owned, points):
    units = owned.roster.units
    for copies in product(*(range(unit.copies + 1) for unit in units)):
        chosen = tuple(replace(unit, copies=n) for unit, n in zip(units, copies, strict=True) if n)
        if is_legal(force := replace(owned.roster, units=chosen, limit=points), owned.edition):
            yield force


def fullness(force):
    return min(round(force.points or 0, 2), round(force.limit * 0.95, 2))


def has_hunter(force):
    return any(weapon.weapon == "destroyer" for unit in force.units for weapon in unit.figures[0].weapons)


@pytest.mark.parametrize("seed", range(60))
def test_no_legal_force_of_whole_units_is_better(seed):
    lot = random.Random(seed)
    kinds = [FOOT, FOOT, HUNTER, TANK, TANK, ESCORTED]
    owned = collection_of(
        *(
            f"name: Unit {at}, copies: {lot.randint(1, 2)}, {lot.choice(kinds)}, "
            f"points: {lot.randint(20, 160) + lot.choice([0, 0, 0.25])}"
            for at in range(lot.randint(2, 5))
        )
    )
    enemy = collection_of(f"name: Tank, {TANK}") if seed % 2 else None
    points = lot.randint(60, 500)
    force = picked(owned, points, seed, enemy)

    def rank(one):
        return bool(enemy) and has_hunter(one), fullness(one)

    assert is_legal(force, owned.edition)
    assert all(
        unit.copies <= own.copies
        for unit in force.units
        for own in owned.roster.units
        if own.name == unit.name
    )
    legal = list(every_force(owned, points))
    assert rank(force) == max(map(rank, legal))
    searched = nearest_force(Stock(owned.roster, owned.edition, points, ()), lot.random, thin=False)
    assert fullness(force_of(searched, owned.roster, points)) == max(map(fullness, legal))


@pytest.mark.parametrize("seed", range(40))
def test_a_squad_is_thinned_only_to_come_nearer(seed):
    lot = random.Random(seed)
    sizes = [(lot.randint(2, 8), lot.randint(1, 3), lot.randint(8, 30)) for _ in range(lot.randint(1, 3))]
    owned = collection_of(
        *(
            f"name: Unit {at}, count: {count}, copies: {copies}, points: {count * each}, {FOOT}"
            for at, (count, copies, each) in enumerate(sizes)
        )
    )
    points = lot.randint(40, 400)
    whole, thinned = {0}, {0}
    for taken in product(*(range(copies + 1) for _, copies, _ in sizes)):
        cost = sum(n * count * each for n, (count, _, each) in zip(taken, sizes, strict=True))
        whole.add(cost)
        for n, (count, _, each) in zip(taken, sizes, strict=True):
            thinned |= {cost - lost * each for lost in range(count // 2 + 1) if n}
    best_whole, best = (
        max(min(cost, round(points * 0.95, 2)) for cost in costs if cost <= points)
        for costs in (whole, thinned)
    )
    force = picked(owned, points, seed)
    assert fullness(force) == best
    short = [unit for unit in force.units if unit.count != sizes[int(unit.name.split()[1])][0]]
    assert sum(unit.copies for unit in short) == (best > best_whole)
    for at, (_, copies, _) in enumerate(sizes):
        assert sum(unit.copies for unit in force.units if unit.name.split()[1] == str(at)) <= copies


def test_a_seed_gives_one_force_and_seeds_give_many():
    owned = loaded(sample("house-baronor"))
    points = picked(owned, 10_000).points * 0.6 // 1
    assert picked(owned, points, 7) == picked(owned, points, 7)
    assert len({repr(picked(owned, points, seed).units) for seed in range(12)}) >= 3


def test_a_force_has_a_core_of_squads_though_heroes_outnumber_them():
    heroes = [f"name: Hero {at}, points: 50, {FOOT}" for at in range(20)]
    owned = collection_of(*heroes, f"name: Line, count: 5, copies: 3, points: 50, {FOOT}")
    for seed in range(10):
        assert [unit.copies for unit in picked(owned, 300, seed).units if unit.name == "Line"] in ([2], [3])


def test_in_might_the_answer_to_a_giant_has_over_half_its_might():
    mob = [f"name: Mob {at}, count: 5, might: 8, points: 50" for at in range(12)]
    owned = collection_of(*mob, "name: Champion, might: 14, points: 50", rules="might")
    giant, peers = (collection_of(f"name: Foe, might: {might}", rules="might") for might in (24, 12))

    def has_champion(enemy):
        return {picked(owned, 150, seed, enemy).units[-1].name == "Champion" for seed in range(10)}

    assert has_champion(giant) == {True}
    assert False in has_champion(peers)


def test_a_thinned_squad_keeps_its_specialists_and_its_price_for_each_figure():
    lines = f"figures: [{{name: Gunner, {HUNTER}}}, {{name: Rifle, count: 7, {FOOT}}}]"
    (squad,) = picked(collection_of(f"name: Squad, points: 10 per figure, {lines}"), 60).units
    assert ([line.count for line in squad.figures], squad.points) == ([1, 5], 60)
