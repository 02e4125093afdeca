"""Writes the lines that record the next battle in a campaign's file, ready to be filled in."""

import re
from collections.abc import Iterator

from kitgen.core.play.campaign.chart import DRAW
from kitgen.core.play.campaign.naming import line_keys
from kitgen.core.play.campaign.replay import War
from kitgen.jobs.campaign.fielding import Engagement, Force
from kitgen.jobs.scenarios.writing import yaml_line

_RESULTS = re.compile(r"^results *:(?:\s*#.*)*(?:\s*\n(?P<indent> *)-)?", re.IGNORECASE | re.MULTILINE)
_USUAL_INDENT = "  "
_GAME = re.compile(r"battle: (?P<battle>.*?) +# game (?P<game>\d{1,4})$", re.MULTILINE)
_FILLED_IN = re.compile(r"^ *winner: *[^\s#]|^[^#\n]*: *(?:[1-9]|all\b)", re.MULTILINE)


def result_lines(war: War, engagement: Engagement, file_text: str = "") -> list[str]:
    """Return the result with no winner and no losses, indented to suit the campaign's file."""
    listed = _RESULTS.search(file_text)
    indent = listed["indent"] if listed and listed["indent"] is not None else _USUAL_INDENT
    lines = [f"{indent}{'  ' if at else '- '}{line}" for at, line in enumerate(_lines(war, engagement))]
    return lines if listed or war.campaign.results else ["results:", *lines]


def is_unrecorded(war: War, text: str) -> bool:
    """Whether `text` is such lines that someone has filled in, for a game that the campaign does not have."""
    found = _GAME.search(text)
    if not (found and _FILLED_IN.search(text[found.end() :].partition(" fought:")[0])):
        return False
    played = ((yaml_line(one.battle), str(game)) for game, one in enumerate(war.campaign.results, 1))
    return (found["battle"], found["game"]) not in played


def _lines(war: War, engagement: Engagement) -> Iterator[str]:
    forces, (first, second) = engagement.forces, war.campaign.sides
    yield f"battle: {yaml_line(engagement.battle.name)}   # game {len(war.games) + 1}"
    yield f"winner:   # {first.short}, {second.short} or {DRAW}"
    yield "date:"
    yield f"armies: {yaml_line([force.army.name for force in forces])}"
    yield "lost:"
    for force in forces:
        yield f"  {yaml_line(force.army.name)}:"
        yield from (f"    {line}" for line in _loss_lines(force))
    examples = [{force.army.name: {_first_key(force): 1}} for force in forces]
    if war.rules.roll_to_recover(won=False):
        yield "# If you rolled for lost figures at the table, list all that returned. If not, kitgen rolls."
        yield f"# recovered: {yaml_line(examples[0] | examples[1])}"
    if war.rules.reinforcement is not None:
        yield "# Figures bought back. To add a unit, put it in the roster and write new in place of a number."
        yield f"# reinforced: {yaml_line(examples[0])}"
    yield "fought:   # as in the pack; only these gain experience"
    for force in forces:
        # An army with a unit that cannot be named is left out, and so counts as all there.
        if all(state.key for state in force.units):
            figures = {
                state.key: unit.count for state, unit in zip(force.units, force.roster.units, strict=True)
            }
            yield f"  {yaml_line(force.army.name)}: {yaml_line(figures)}"
    if war.rules.reinforcement is not None:
        worth = {army.name: int(army.worth) if army.worth % 1 == 0 else army.worth for army in war.armies}
        yield f"worth: {yaml_line(worth)}   # leave as it is"


def _first_key(force: Force) -> str:
    return force.units[0].key or force.units[0].name


def _loss_lines(force: Force) -> Iterator[str]:
    for state in force.units:
        keys = [key for key, left in zip(line_keys(state.listed), state.left, strict=False) if left]
        names = [line.name for line, left in zip(state.listed.figures, state.left, strict=True) if left]
        remarks = [state.name] if state.key != state.name else []
        remarks += names if keys and keys != names else []
        line = f"{yaml_line(state.key)}: {yaml_line(dict.fromkeys(keys, 0) or 0)}"
        if state.key:
            yield f"{line}   # {', '.join(remarks)}" if remarks else line
        else:
            yield f"# {state.name} needs a name or an id of its own"
