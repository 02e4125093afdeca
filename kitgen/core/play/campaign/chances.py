"""Solves a campaign's chart as a Markov chain: the chance of each ending, from the chances of each battle."""

import math
from collections.abc import Mapping

from kitgen.core.play.campaign.chart import Campaign, Side, Stage, reachable_from

Outcomes = Mapping[Side | None, float]
"""The chance of each side's victory in one battle. None is a draw."""


def open_stages(campaign: Campaign) -> list[Stage]:
    """Return the battles and endings that can still be reached, the current one first."""
    stages = campaign.stages
    return [
        stages[name] for name in reachable_from([campaign.current.name], lambda at: stages[at].links.values())
    ]


def ending_chances(campaign: Campaign, battles: Mapping[str, Outcomes]) -> dict[str, float]:
    """Return the chance of each ending, given the outcomes of each open battle.

    They add up to less than 1 if the war may go on for ever.
    """
    onward: dict[str | None, dict[str, float]] = {None: {campaign.current.name: 1}}
    for name, outcomes in battles.items():
        ways = onward[name] = {}
        for winner, chance in outcomes.items():
            target = campaign.stages[name].after(winner)
            ways[target] = ways.get(target, 0) + chance
    # Each battle is taken out in turn, and whatever led to it is led on to where it leads.
    for name in battles:
        ways = onward.pop(name)
        ways.pop(name, None)
        if leaving := math.fsum(ways.values()):
            for others in onward.values():
                if arriving := others.pop(name, 0):
                    for target, chance in ways.items():
                        others[target] = others.get(target, 0) + arriving * chance / leaving
    return {ending.name: min(1.0, onward[None].get(ending.name, 0.0)) for ending in campaign.endings}
