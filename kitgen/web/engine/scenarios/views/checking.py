"""Checks a scenario, and words each problem for the field or the thing that it is about."""

import re
from dataclasses import replace

from kitgen.core.play.battlefield import Spot
from kitgen.core.problems import KitgenError, Problem, Problems
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.reading.scenario import scenario_of
from kitgen.web.engine.keyed.faults import placed_problems
from kitgen.web.engine.keyed.item_ids import ItemIds
from kitgen.web.engine.keyed.parts import node_of
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.plain import KeyPath
from kitgen.web.engine.scenarios.views.outline import Outline, Thing
from kitgen.web.engine.scenarios.views.places import Position, kept_on_table
from kitgen.web.engine.scenarios.views.sides import Sides

_REMEDIES = {
    "is won by markers": "Add an objective to the map, or choose another victory.",
    "has no scenario": "Type a title.",
    "a breakthrough takes": "Ask for fewer units.",
    "reserves that arrive in turn 1": "Choose turn 2 or later.",
    "other effects begin in turn 1": "Give the reserves a rule of their own, or choose one turn for all.",
    "and the game lasts": "Choose an earlier turn, or play more turns.",
    "and the map has no road": "Add a road, or remove the bonus.",
    "neither army is": "",
}
"""The form's remedies, by words of the cause. The reader's own are for someone who edits the file."""
_WORDS = {
    "has no scenario": "has no title",
    "road_bonus": "road bonus",
    "won by markers": "won by objectives",
    r"overlaps the (\w+) at \[.*\]": r"overlaps a \1",
}
"""The form's words for the file's, by pattern."""


def check_scenario(outline: Outline, ids: ItemIds, sides: Sides) -> list[Json]:
    """Return the scenario's problems, each with its path and any fix."""
    clauses: dict[KeyPath, KeyPath] = {
        clause.path: (key, own)
        for key, listed in outline.clauses.items()
        for own, clause in zip(ids[key], listed, strict=True)
    }
    worded = map(_for_the_form, _problems(outline, sides))
    problems, things = (
        placed_problems(worded, outline.parts_by_path(ids), clauses),
        outline.things_by_path(ids),
    )
    for problem in problems:
        path = tuple(problem["path"][:2])
        is_about_place = problem["path"][2:] not in (["name"], ["kind"], ["cover"]) and "fix" not in problem
        if outline.table and path in things and is_about_place and problem["severity"] == "error":
            problem |= _place_fix(path, things[path], outline.table, problem["message"])
    return problems


def _problems(outline: Outline, sides: Sides) -> list[Problem]:
    found = Problems()
    try:
        scenario = scenario_of(node_of(outline.top.value, outline.top.path), found)
        scenario_under_rules(scenario, sides.edition.rules, found, sides.armies)
    except KitgenError as error:
        found.add(*error.problems)
    return list(found)


def _for_the_form(problem: Problem) -> Problem:
    remedy = next((ours for words, ours in _REMEDIES.items() if words in problem.cause), problem.remedy)
    # A scenario may well be played by other armies than it names.
    severity = "note" if problem.cause.startswith("neither army is") else problem.severity
    cause = problem.cause
    for pattern, words in _WORDS.items():
        cause = re.sub(pattern, words, cause)
    return replace(problem, cause=cause, remedy=remedy, severity=severity)


def _place_fix(path: KeyPath, thing: Thing, table: Spot, message: str) -> Json:
    """Return the keys that offer to put a thing on the table, if it has no place there."""
    place = kept_on_table(thing.place or _any_place(thing, table), table)
    if place == thing.place and "cannot be placed with" not in message:
        return {}
    change = {"op": "set", "path": [*path, "place"], "value": place, "was": thing.place}
    return {"remedy": "", "fix": {"label": "Put it on the table", "changes": [change]}}


def _any_place(thing: Thing, table: Spot) -> Position:
    """Return a place for a thing whose own cannot be read: where it starts, or else the middle."""
    x, y = thing.part.read("at") or (table[0] // 2, table[1] // 2)
    return {"spot": [x, y], "line": [x, y, x + 6, y], "area": [x, y, x + 6, y + 4]}[thing.shape]
