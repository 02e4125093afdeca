"""Is this game fair? The page drives the games in steps, so it can show progress and stop."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.core import limits
from kitgen.jobs.analysis.balance import wording
from kitgen.jobs.analysis.balance.job import Balancing
from kitgen.jobs.analysis.balance.results import Progress
from kitgen.jobs.analysis.games import Match
from kitgen.web.engine.messages import Arguments, Json, Missing
from kitgen.web.engine.play.battles import meeting
from kitgen.web.engine.session import Session

STEP_SECONDS = 0.25
_SEED = 1
"""The same question always gets the same answer."""


@dataclass
class _Run:
    job: Balancing
    steps: Iterator[Progress]
    progress: Progress
    done: bool = False


def start(session: Session, arguments: Arguments) -> Json:
    met, games = meeting(session, arguments), arguments.optional("games", int) or limits.USUAL_GAMES
    match = Match(met.edition, met.rosters, met.scenario)
    match.assumptions()  # What the rules cannot play is refused now.
    seed = arguments.optional("seed", int)
    job, name = Balancing(match, _SEED if seed is None else seed, games), secrets.token_hex(8)
    return _told(name, session.jobs.get(name, lambda: _Run(job, job.steps(), Progress("Starting", 0, games))))


def step(session: Session, arguments: Arguments) -> Json:
    name, deadline = arguments.text("job"), time.monotonic() + STEP_SECONDS
    if name not in session.jobs.kept:
        raise Missing("these games were stopped", "Start them again.")
    # Taken out meanwhile, since a job that fails must not be mistaken for a finished one.
    run: _Run = session.jobs.kept.pop(name)
    for run.progress in run.steps:  # noqa: B020
        if time.monotonic() >= deadline:
            break
    else:
        run.done = True
    return _told(name, session.jobs.get(name, lambda: run))


def _told(name: str, run: _Run) -> Json:
    stage, played, games = run.progress
    told = {"job": name, "done": run.done, "stage": stage, "played": played, "games": games}
    result = getattr(run.job, "result", None)
    if result is None:
        return told | {"shares": [], "verdict": "", "lines": [], "advice": []}
    first, second = (army.name for army in result.armies)
    counts = (
        (f"{first} wins", result.first_wins),
        ("Draw", result.draws),
        (f"{second} wins", result.second_wins),
    )
    advice = [
        *(wording.tested(one, result) for one in result.advice),
        *filter(None, [wording.no_advice(result)]),
    ]
    return told | {
        "shares": [
            {"label": label, "share": count / result.games, "text": wording.share(count / result.games)}
            for label, count in counts
        ],
        "verdict": result.verdict,
        "advice": advice,
        "lines": [wording.counts(result), wording.sureness(result), *advice, wording.OUR_ESTIMATE],
    }
