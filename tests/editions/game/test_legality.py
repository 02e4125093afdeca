"""Every move and shot of seeded games is one that the rules allow."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from kitgen.core.play.battlefield import Area, Terrain
from kitgen.core.play.game import Moved, Shot
from kitgen.editions.shared.game.geometry.sight import SightLines
from tests.played_games import Referee, army, match_of, meets, sample

JENDARI, BARONOR = sample("jendari-collective"), sample("house-baronor")
HOUSE_RULES = """
extends: polyhedral
special_rules: {Tough: {wounds: 3}, Fleet: {move: 3}, Wings: {flies: true}}
weapons:
  mortar: {save: 5, blast: 2, min_range: 15, indirect: true}
  lance: {save: 7, damage: 2, range: 18, harms_large: true}
  rocket: {save: 8, harms_large: true, uses: 1}
  claw: {melee: 1, damage: 2}
to_hit: {wall: 7}
movement: {rough_share: 0.25}
"""
ODD_ARMY = army(
    "Odd",
    "name: Mortars, count: 3, tier: veteran, armour: light, weapons: [mortar]",
    "name: Ogres, count: 4, tier: elite, armour: heavy, weapons: [claw], special_rules: [Tough, Fleet]",
    "name: Harpies, count: 4, tier: veteran, armour: light, weapons: [2x rocket], special_rules: [Wings]",
    "name: Lancers, count: 5, tier: regular, armour: light, weapons: [lance, grenade]",
    "name: Trucks, count: 2, type: vehicle, tier: regular, armour: heavy, special_rules: [Tough]",
    "name: Turret, type: heavy vehicle, move: 0, tier: basic, armour: heavy, weapons: [2x repeater]",
)
BRAWLING = "extends: might\nspecial_rules: {Brawler: {melee: 2, move: 3}}"
BRAWLERS = army(
    "Brawlers", "name: Mob, copies: 3, count: 8, might: 9, special_rules: [Brawler]", rules="might"
)
GAMES = {
    "samples": ((JENDARI, BARONOR), {"moves", "melee", "open", "cover", "building"}),
    "road": ((JENDARI, BARONOR, sample("examples/road-to-cabolt")), {"bunker"}),
    "siege": ((JENDARI, BARONOR, sample("examples/siege-of-cabolt")), {"bunker", "charges", "melee"}),
    "house rules": (
        (ODD_ARMY, ODD_ARMY, None, HOUSE_RULES),
        {"unseen", "wall", "hurt", "rams", "falls back", "steps aside", "flew over", "limited"},
    ),
    "might": ((sample("goza"), sample("harkovia")), {"cover", "rallied"}),
    "might brawl": ((BRAWLERS, sample("harkovia"), None, BRAWLING), {"melee"}),
    "might markers": ((sample("goza"), sample("harkovia"), "scenario: Flags\nwin_by: markers"), {"close"}),
    "might siege": ((sample("goza"), sample("harkovia"), sample("examples/siege-of-cabolt")), {"cover"}),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_event_is_legal(name):
    files, expected = GAMES[name]
    match = match_of(*files)
    seen = sum((Referee(match, match.play(seed, record=True)).check() for seed in range(10)), Counter())
    assert expected <= seen.keys()


@pytest.mark.parametrize(
    ("kind", "cheat"),
    [(Moved, {"end": (24.5, 18.5)}), (Shot, {"position": "bunker"}), (Shot, {"weapon": "grenade"})],
)
def test_the_referee_catches_a_cheat(kind, cheat):
    match = match_of(JENDARI, BARONOR)
    result = match.play(1, record=True)
    first, *later = result.record.turns
    events = tuple(event._replace(**cheat) if isinstance(event, kind) else event for event in first.events)
    record = replace(result.record, turns=(first._replace(events=events), *later))
    with pytest.raises(AssertionError):
        Referee(match, replace(result, record=record)).check()


def test_lines_touch_what_clipping_says_they_touch():
    chance = random.Random(1)
    sizes = [(4, 0), (0, 5), (3, 3), (2.5, 6), (7, 1)] * 2
    areas = [Area(chance.randrange(26) / 2, chance.randrange(26) / 2, *size) for size in sizes]
    pieces = [Terrain(kind, area) for area in areas for kind in ("wood", "wall")]
    pieces += [replace(piece, falls=True) for piece in pieces if piece.kind == "wall"]
    lines = SightLines(pieces, 20, 20)
    for _ in range(3000):
        start, end = chance.sample(range(400), 2)
        ends = [(lines.centres[square].real, lines.centres[square].imag) for square in (start, end)]
        assert lines.crossed(start, end) == sum(meets(one, *ends) << n for n, one in enumerate(pieces))
