"""The operations that test whether a battle is fair, by playing many games.

`played` and `games` count within a stage. The verdict comes when the first stage ends, and the later ones
look for a fairer game.
"""

from kitgen.core import limits
from kitgen.jobs.analysis.balance import wording
from kitgen.jobs.analysis.balance.job import BalanceJob
from kitgen.jobs.analysis.balance.results import Progress
from kitgen.jobs.analysis.games import Match
from kitgen.web.engine.messages import Arguments, Json
from kitgen.web.engine.play.battles import load_meeting
from kitgen.web.engine.play.stepping import Run, hold, step
from kitgen.web.engine.session import Session

_SEED = 1
"""Fixed, so that the same question always gets the same answer."""


def start_balance(session: Session, arguments: Arguments) -> Json:
    """Set up the games between two armies, and return the `job` to pass to each step."""
    battle, games = load_meeting(session, arguments), arguments.optional("games", int) or limits.USUAL_GAMES
    match = Match(battle.edition, battle.rosters, battle.scenario)
    match.assumptions()  # What the rules cannot play is refused now.
    job = BalanceJob(match, _SEED, games)
    return _progress_json(hold(session, Run(job, job.steps(), Progress("Starting", 0, games), battle)))


def step_balance(session: Session, arguments: Arguments) -> Json:
    """Play some of a job's games, and return its progress."""
    return _progress_json(step(session, arguments.text("job"), BalanceJob))


def _progress_json(run: Run[BalanceJob]) -> Json:
    """Return how far a job has got, with its verdict and advice once it has them."""
    stage, played, games = run.progress
    answer = {"job": run.name, "done": run.done, "stage": stage, "played": played, "games": games}
    answer |= {"about": run.battle.about, "made_from": run.battle.made_from}
    result = getattr(run.job, "result", None)
    if result is None:
        return answer | {"shares": [], "verdict": "", "lines": [], "advice": []}
    first, second = (army.name for army in result.armies)
    counts = (
        (f"{first} wins", result.first_wins),
        ("Draw", result.draws),
        (f"{second} wins", result.second_wins),
    )
    advice = [
        *(wording.describe_advice(one, result) for one in result.advice),
        *filter(None, [wording.why_no_advice(result)]),
    ]
    return answer | {
        "shares": [
            {
                "label": label,
                "share": count / result.games,
                "text": wording.format_percent(count / result.games),
            }
            for label, count in counts
        ],
        "verdict": result.verdict,
        "advice": advice,
        "lines": [
            wording.describe_wins(result),
            wording.describe_score(result),
            *advice,
            wording.OUR_ESTIMATE,
        ],
    }
