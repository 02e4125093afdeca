"""Plays whole campaigns, to see whether the first battle decides the war.

    python tests/benchmarks/campaigns.py [--wars N] [--rules FILE] [--army ROSTER] [--workers N]

The war is a tug of war over five battles in a row. It opens in the middle one, each victory moves it a step
towards the enemy, and a victory in the last ends it. Both sides have the same army and field all of it. Every
game is played, and its losses are written into the campaign's file and played back as a club's would be.
After each, a side buys back the dearest figures that it can afford.

With no memory, the first battle's loser would win a third of these wars. The exit status is 1 under 30%.
"""

import argparse
import json
import math
import sys
import time
from collections import Counter
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from kitgen.core.play.campaign.replay import replay
from kitgen.core.problems import Problems
from kitgen.core.rolling import seed_for
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.batch import map_in_order
from kitgen.jobs.campaign.loading import load_campaign
from kitgen.jobs.this_process import collect_garbage_seldom, cores
from kitgen.reading.campaign.reader import read_campaign
from kitgen.reading.source import MemorySource

ARMY = """\
name: Army
points: auto
units:
  - name: Squad
    tier: regular
    armour: medium
    weapons: [small arms]
    figures: [{name: Sergeant, tier: veteran}, {name: Troopers, count: 5}]
  - {name: Tigers, count: 4, tier: veteran, armour: medium, weapons: [small arms, grenades]}
  - {name: Dragons, count: 5, type: beast, tier: elite, armour: heavy}
  - {name: Tank, type: vehicle, tier: regular, armour: heavy, weapons: [heavy destroyer, repeater]}
"""
"""A small force, since a war has about seven games."""
SIDES = ("Red", "Blue")
LINE = ("Blue wins", "Red capital", "Red border", "Middle", "Blue border", "Blue capital", "Red wins")
CHART = {
    "sides": [{"name": side, "colour": side, "armies": ["army.yaml"]} for side in SIDES],
    "battles": [
        {"name": LINE[at], "next": {"Red": LINE[at + 1], "Blue": LINE[at - 1]}} for at in (3, 1, 2, 4, 5)
    ],
    "endings": [LINE[0], LINE[-1]],
}
TARGET = 0.3


class Fought(NamedTuple):
    winners: list[int]
    """The winner of each game that was not drawn."""
    games: int
    strength: float
    """The points that the armies have left, as a share of those at the start."""
    seconds: float


def source(campaign: dict, **others: str) -> MemorySource:
    files = {"war.json": json.dumps(campaign)} | {f"{name}.yaml": text for name, text in others.items()}
    return MemorySource(Path("war.json"), {name: text.encode() for name, text in files.items()})


@cache
def start(army: str, rules: str):
    collect_garbage_seldom()
    return load_campaign(
        source(CHART | ({"rules": "rules.yaml"} if rules else {}), army=army, rules=rules), Problems()
    )


def played_back(loaded, seed: int, results: list[dict]):
    problems = Problems()
    campaign = read_campaign(source(CHART | {"seed": seed, "results": results}), problems)
    rosters = [
        (side, one.roster, one.edition) for side, one in zip(campaign.sides, loaded.war.armies, strict=True)
    ]
    war = replay(campaign, rosters, loaded.war.rules, problems)
    problems.raise_errors()
    return war


def play(war, seed: int) -> dict:
    """Play the next battle, and return its result. An army with no figures loses."""
    result = {"battle": war.campaign.current.name}
    present = [side for side, army in zip(SIDES, war.armies, strict=True) if army.figures]
    if len(present) < 2:
        return result | {"winner": present[0] if present else "draw"}
    rosters = tuple(army.roster_of(army.able) for army in war.armies)
    game = Match(war.armies[0].edition, rosters).play(seed, record=True)
    lost = {side: {} for side in SIDES}
    for number, figure in enumerate(game.record.figures):
        if number not in game.record.turns[-1].standing:
            unit = rosters[figure.side].units[figure.unit]
            lost[SIDES[figure.side]].setdefault(unit.name, Counter())[unit.figures[figure.line].name] += 1
    return result | {"winner": "draw" if game.winner is None else SIDES[game.winner], "lost": lost}


def purchases(war, army) -> dict:
    """Return the dearest missing figures that an army can afford after the last game."""
    points, bought = war.games[-1].spending[army.side].allowed, {}
    wanted = []
    for unit in army.units:
        costs = army.costs_after(len(war.games), unit)
        for line, short, cost in zip(unit.listed.figures, unit.missing, costs, strict=True):
            wanted += [(cost, unit.name, line.name)] * short
    for cost, unit, line in sorted(wanted, reverse=True):
        if cost <= points:
            points -= cost
            bought.setdefault(unit, Counter())[line] += 1
    return bought


def fight_war(army: str, rules: str, seed: int) -> Fought:
    began, loaded, results = time.process_time(), start(army, rules), []
    war = loaded.war
    while war.campaign.current.links:
        results.append(play(war, seed_for(seed, len(results))))
        war = played_back(loaded, seed, results)
        results[-1]["reinforced"] = {army.name: purchases(war, army) for army in war.armies}
        war = played_back(loaded, seed, results)
    winners = [SIDES.index(result["winner"]) for result in results if result["winner"] in SIDES]
    strength = sum(army.points / army.worth for army in war.armies) / 2
    return Fought(winners, len(results), strength, time.process_time() - began)


def share(outcomes: list[bool]) -> str:
    mean = sum(outcomes) / len(outcomes)
    return f"{mean:.1%} ± {196 * math.sqrt(mean * (1 - mean) / len(outcomes)):.1f} of {len(outcomes):,}"


def first_to_three(winners: list[int]) -> int:
    return next(side for at, side in enumerate(winners, 1) if winners[:at].count(side) == 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--wars", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first war's seed")
    parser.add_argument("--rules", type=Path, help="house rules, to try other numbers")
    parser.add_argument("--army", type=Path, help="a YAML roster for both sides")
    parser.add_argument("--workers", type=int, default=cores())
    chosen = parser.parse_args()
    army = chosen.army.read_text(encoding="utf-8") if chosen.army else ARMY
    rules = chosen.rules.read_text(encoding="utf-8") if chosen.rules else ""
    seeds = range(chosen.first, chosen.first + chosen.wars)
    wars = list(map_in_order(partial(fight_war, army, rules), seeds, chosen.workers))
    comebacks = [war.winners[-1] != war.winners[0] for war in wars]
    repeats = [one == other for war in wars for one, other in pairwise(war.winners)]
    print(f"The first battle's loser wins the tug of war: {share(comebacks)}. With no memory: 33.3%.")
    in_five = [first_to_three(war.winners) != war.winners[0] for war in wars]
    print(f"It is first to three victories: {share(in_five)}. With no memory: 31.3%.")
    print(f"A battle's winner wins the next: {share(repeats)}. With no memory: 50%.")
    print(f"Red wins the war: {share([war.winners[-1] == 0 for war in wars])}.")
    games, strength = (sum(getattr(war, key) for war in wars) / len(wars) for key in ("games", "strength"))
    print(f"A war has {games:.1f} games, and ends with armies at {strength:.0%} of their points.")
    print(f"Margins are 95%. Processor time: {sum(war.seconds for war in wars):.0f} s.")
    sys.exit(sum(comebacks) < TARGET * len(wars))


if __name__ == "__main__":
    main()
