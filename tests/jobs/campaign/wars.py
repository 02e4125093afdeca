"""A small campaign in memory, with points that no refit changes."""

from pathlib import Path

import pytest

from kitgen.core.problems import KitgenError, Problems
from kitgen.jobs.campaign.loading import load_campaign
from kitgen.reading.source import MemorySource

RED = """\
name: Reds
units:
  - {name: Knights, count: 4, tier: veteran, armour: heavy, weapons: [destroyer], points: 80}
  - name: Guards
    copies: 2
    tier: regular
    armour: light
    weapons: [small arms]
    points: 60
    figures: [{name: Gunner, weapons: [repeater]}, {name: Troopers, count: 5}]
  - {name: Champion, tier: hero, armour: heavy, weapons: [small arms], points: 100}
"""
BLUE = """\
name: Blues
units:
  - {name: Levy, count: 20, tier: basic, armour: light, weapons: [small arms], points: 200}
  - {name: Scouts, count: 5, tier: regular, armour: light, weapons: [small arms], points: 100}
"""
GREEN = BLUE.replace("Blues", "Greens")
WAR = """\
sides:
  - {name: Red Army, short: Red, armies: [red.yaml]}
  - {name: Blue Army, short: Blue, armies: [blue.yaml]}
battles:
  - {name: Ford, attacker: Red, next: {Red: Town, Blue: Town}}
  - {name: Town, next: {Red: Ford, Blue: Peace}}
endings: [Peace]
"""
WITH_ALLIES = WAR.replace("[blue.yaml]", "[blue.yaml, green.yaml]")
FIRST_RESULT = WAR.count("\n") + 2


def files_of(*results, war=WAR, more="", **others):
    """Return a campaign's files by name. Each result takes one line, from FIRST_RESULT."""
    text = war + "results:\n" + "".join(f"  - {{{result}}}\n" for result in results) + more
    texts = {"war": text, "red": RED, "blue": BLUE, "green": GREEN} | others
    return {f"{name}.yaml": text.encode() for name, text in texts.items()}


def load(*results, problems=None, mending=False, **files):
    source = MemorySource(Path("war.yaml"), files_of(*results, **files))
    return load_campaign(source, Problems() if problems is None else problems, mending=mending)


def units(*results, **files):
    return {unit.name: unit for army in load(*results, **files).war.armies[:2] for unit in army.units}


def errors(*results, **files):
    with pytest.raises(KitgenError) as raised:
        load(*results, **files)
    return [problem for problem in raised.value.problems if problem.severity == "error"]
