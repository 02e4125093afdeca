"""What `kitgen scenario` prints."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import Battlefield
from kitgen.core.words import count_with_noun, list_in_words
from kitgen.jobs.scenarios.making import MadeScenario

_NOUNS = {
    "river": ("stretch of river", "stretches of river"),
    "road": ("stretch of road", "stretches of road"),
    "rough": ("patch of rough ground", "patches of rough ground"),
    "impassable": ("patch of impassable ground", "patches of impassable ground"),
    "ruins": ("set of ruins", "sets of ruins"),
}
_USUAL_NOUNS = ("wood", "wall", "hill", "building", "bunker", "crater")


def scenario_lines(made: MadeScenario) -> Iterator[str]:
    """Yield what was drawn, the terrain to fetch, and what any trial games found."""
    scenario, field = made.scenario, made.scenario.map
    assert field
    yield made.title
    yield f"Mission: {made.mission.name}, {scenario.turns} turns, won by {scenario.win_by}"
    if scenario.attacker and scenario.defender and not made.mission.sides_alike:
        yield f"Attacker: {scenario.attacker.text}"
    yield f"Table: {made.landscape.name}, {format_inches(field.width)} by {format_inches(field.depth)}"
    yield f"Terrain: {_terrain_in_words(field)}"
    if scenario.special_rules:
        yield f"Special rules: {', '.join(rule.name for rule in scenario.special_rules)}"
    yield from (f"Seed: {made.seed}", "")
    yield from made.fairness.lines() if made.fairness else ["Name two armies to have it evened for them."]


def _terrain_in_words(field: Battlefield) -> str:
    def nouns(kind: str) -> tuple[str, ...]:
        return (kind,) if kind in _USUAL_NOUNS else _NOUNS.get(kind, (f"× {kind}",) * 2)

    counts = Counter(piece.kind for piece in field.terrain)
    return list_in_words(count_with_noun(count, *nouns(kind)) for kind, count in counts.items()) or "none"


def battle_command(roster: str | None, enemy: str | None, path: Path, flags: Mapping[str, str | None]) -> str:
    """Return the command that prints the scenario's battle pack, with those of the flags that have values."""
    given = (word for flag, value in flags.items() if value for word in (flag, value))
    words = ("kitgen", "battle", roster or "ROSTER", enemy or "ENEMY", "--scenario", str(path), *given)
    return " ".join(word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"' for word in words)
