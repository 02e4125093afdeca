"""The operations that make up a scenario for two armies, even it by trial games, and save it."""

import secrets
from dataclasses import dataclass

from kitgen.core.measure import measuring
from kitgen.jobs.analysis.balance.results import Progress
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.scenarios.making import Effort, ScenarioJob, ScenarioRequest, landscapes, missions
from kitgen.web.engine.campaigns.library import campaigns_naming
from kitgen.web.engine.messages import Arguments, Json, choice, form_field
from kitgen.web.engine.play.battles import fingerprint, load_meeting
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.play.stepping import Run, held, hold, step
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.scenarios.library import add_scenario, free_title
from kitgen.web.engine.scenarios.made_up import MadeUp, MadeUpRecords
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of

EFFORT = Effort(checks=0)
"""Fresh games would lengthen the wait without changing the table, and Check the balance plays them."""
_WISHES = ("mission", "landscape", "table", "terrain")
_SEEDS = 1_000_000
_UNTESTED = [
    "This scenario is untested.",
    "Its trial games were stopped. Check the balance to see if it is fair.",
]


@dataclass
class _Making:
    """A scenario on its way, and where it is to go."""

    work: ScenarioJob
    armies: list[str]
    on_show: str
    """The scenario that the page had when it asked for another."""


def wishes_form(session: Session, _: Arguments) -> Json:
    """Return the fields of what a player may ask of a scenario."""
    lists = (("mission", "Mission", missions()), ("landscape", "Landscape", landscapes()))
    return {
        "fields": [
            *(
                form_field(
                    key,
                    label,
                    "choice",
                    choices=[choice("", "Any"), *(choice(one.key, one.name) for one in entries.values())],
                )
                for key, label, entries in lists
            ),
            form_field("table", "Table", "text", "Such as 36x36, 6x4ft or 120x90cm.", placeholder="48x36"),
            form_field(
                "terrain", "Terrain that you own", "text", "Such as 3 woods, 2 buildings.", placeholder="Any"
            ),
        ]
    }


def start_making(session: Session, arguments: Arguments) -> Json:
    """Draw a scenario, and return the `job` whose steps even it. Nothing is saved."""
    battle = load_meeting(session, Arguments({**arguments.given, "scenario": None}))
    seed = arguments.optional("seed", int)
    wishes = {key: arguments.optional(key, str) or "" for key in _WISHES}
    request = ScenarioRequest(secrets.randbelow(_SEEDS) if seed is None else seed, **wishes)
    match = Match(battle.edition, battle.rosters)
    match.assumptions()  # What the rules cannot play is refused now.
    work = ScenarioJob(request, match, effort=EFFORT)
    making = _Making(work, arguments.list_of("armies", str), arguments.optional("scenario", str) or "")
    return _progress_json(hold(session, Run(making, work.steps(), Progress("Starting", 0, 0), battle)))


def step_making(session: Session, arguments: Arguments) -> Json:
    """Play some of a job's trial games, and return its progress."""
    return _progress_json(step(session, arguments.text("job"), _Making))


def _progress_json(run: Run[_Making]) -> Json:
    (stage, played, games), made = run.progress, run.job.work.result
    return {
        "job": run.name,
        "done": run.done,
        "title": made.title,
        "tried": made.fairness is not None,
        "stage": stage,
        "played": played,
        "games": games,
    }


def save_made(session: Session, arguments: Arguments) -> Json:
    """Save a job's most even scenario so far, in place of one that was never kept."""
    run = held(session, arguments.text("job"), _Making)
    making, records = run.job, MadeUpRecords(session.workspace)
    made = making.work.result
    label = f"Make up {made.title}"
    for file in dict.fromkeys([making.on_show, *records.unkept_for(making.armies)]):
        if records.spare(file) and not campaigns_naming(session, file):
            session.actions.save(file, None, label)
    document = Document.from_bytes("made-up.yaml", made.text.encode())
    file = add_scenario(session, document, free_title(session, made.title), label)
    with measuring(measure_for(session, arguments)):
        verdict, *lines = made.fairness.lines() if made.fairness else _UNTESTED
    battle, data = run.battle, session.read(file)
    first, second = (roster.name for roster in battle.rosters)
    trial = {
        "verdict": verdict,
        "lines": lines,
        "about": f"Made up for {first} against {second}, by {battle.rules_in_words}.",
        "made_from": fingerprint(battle.checked, data),
    }
    records.add(MadeUp(file, revision_of(data), making.armies, trial))
    return {"file": file, "history": None}
