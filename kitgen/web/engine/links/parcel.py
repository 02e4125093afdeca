"""Lays out what a link holds as files in a workspace of their own, apart from the player's."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from kitgen.core.play.scenario import Scenario
from kitgen.core.problems import KitgenError, Place, Problem, Problems
from kitgen.jobs.links.armies import read_link
from kitgen.jobs.loading.armies import load_army
from kitgen.reading.scenario import read_scenario
from kitgen.reading.source import MemorySource
from kitgen.web.engine.armies.checking import CheckedArmy, checked_army
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import NULL, Plain, as_yaml
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import MemoryWorkspace

_ARMY_FILE = "_army.yaml"
"""No set of rules can have this name, since `free_name` gives no underscores."""
_SCENARIO_FILE = "scenario.yaml"
_MOST_PROBLEMS = 3


class Parcel(NamedTuple):
    """A link's army, which has no mistakes, and the session that holds it and its rules."""

    session: Session
    checked: CheckedArmy
    pictures: int
    """How many stayed behind."""


class ScenarioParcel(NamedTuple):
    """A link's scenario, which has no mistakes."""

    document: Document
    scenario: Scenario
    warnings: list[Problem]


def open_parcel(link: str) -> Parcel:
    """Read a link. Raises Invalid or KitgenError."""
    linked, session = read_link(link), Session(MemoryWorkspace())
    rules = linked.edition
    for values in reversed(linked.rules):
        file = session.free_name(str(values.get("name", "rules")))
        session.workspace.write(file, as_yaml(_with_nulls(values) | {"extends": rules}).encode())
        rules = file
    own = {key: value for key, value in _with_nulls(linked.army).items() if key != "rules"}
    top = {"format": "1", "name": own["name"], "rules": rules} | own
    session.workspace.write(_ARMY_FILE, as_yaml(top).encode())
    with _reading("army"):
        load_army(session.source(_ARMY_FILE))
    return Parcel(session, checked_army(session, _ARMY_FILE), linked.pictures)


def open_scenario(values: dict[str, Plain]) -> ScenarioParcel:
    """Check the scenario that a link holds. Raises KitgenError."""
    data, problems = as_yaml(_with_nulls(values)).encode(), Problems()
    with _reading("scenario"):
        scenario = read_scenario(MemorySource(Path(_SCENARIO_FILE), {_SCENARIO_FILE: data}), problems)
        return ScenarioParcel(Document.from_bytes(_SCENARIO_FILE, data), scenario, list(problems))


@contextmanager
def _reading(noun: str) -> Iterator[None]:
    """Turn the mistakes in a link's file, which the player cannot mend, into one error."""
    try:
        yield
    except KitgenError as error:
        causes = [one.cause for one in error.problems if one.severity == "error"][:_MOST_PROBLEMS]
        remedy = "It may come from a newer kitgen. Open it in the editor at its own address."
        cause = f"the {noun} in this link cannot be read: {'; '.join(causes)}"
        raise KitgenError([Problem(Place(""), cause, remedy)]) from None


def _with_nulls(value: Plain) -> Plain:
    if isinstance(value, dict):
        return {key: _with_nulls(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_nulls(item) for item in value]
    return NULL if value is None else value
