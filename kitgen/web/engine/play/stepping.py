"""Holds the jobs that play many games. A page drives one in steps, so that it can show progress and stop."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from kitgen.jobs.analysis.balance.results import Progress
from kitgen.web.engine.messages import Missing
from kitgen.web.engine.session import Session

STEP_SECONDS = 0.25
Job = TypeVar("Job")


@dataclass
class Run(Generic[Job]):
    """A job that a page has started, and how far it has got."""

    job: Job
    steps: Iterator[Progress]
    progress: Progress
    battle: Any
    """What the games are of, as its operations need it."""
    done: bool = False
    name: str = field(default_factory=lambda: secrets.token_hex(8))


def hold(session: Session, run: Run[Job]) -> Run[Job]:
    """Keep a run for its next step. Only the last few are kept."""
    return session.runs.get(run.name, lambda: run)


def held(session: Session, name: str, kind: type[Job]) -> Run[Job]:
    """Return the run of this name. Raises Missing."""
    run: Run[Job] | None = session.runs.entries.get(name)
    if run is None or not isinstance(run.job, kind):
        raise Missing("these games were stopped", "Start them again.")
    return run


def step(session: Session, name: str, kind: type[Job]) -> Run[Job]:
    """Play a run's games for `STEP_SECONDS`."""
    run, deadline = held(session, name, kind), time.monotonic() + STEP_SECONDS
    # Taken out meanwhile, since a job that fails must not be mistaken for a finished one.
    del session.runs.entries[name]
    for progress in run.steps:
        run.progress = progress
        if time.monotonic() >= deadline:
            break
    else:
        run.done = True
    return hold(session, run)
