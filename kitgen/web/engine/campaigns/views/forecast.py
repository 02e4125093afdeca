"""The operations that forecast a campaign, a few games at a time."""

from contextlib import suppress

from kitgen.core import limits
from kitgen.jobs.analysis.balance.results import Progress
from kitgen.jobs.campaign.forecast import Forecast, ForecastJob
from kitgen.web.engine.campaigns.fielding import next_choices, next_made_from, sound_campaign
from kitgen.web.engine.campaigns.reading import Reading, reading_of
from kitgen.web.engine.campaigns.views.chart import chart_svgs
from kitgen.web.engine.messages import Arguments, Json, Missing
from kitgen.web.engine.play.stepping import Run, held, hold, step
from kitgen.web.engine.session import Session


def start_forecast(session: Session, arguments: Arguments) -> Json:
    """Set up the games of every open battle, and return the `job` to pass to each step."""
    reading = reading_of(session, session.document(arguments.text("file")))
    games = arguments.optional("games", int) or limits.FORECAST_GAMES
    job = ForecastJob(sound_campaign(reading), games, next_choices(session, reading))
    asked = {"made_from": next_made_from(session, reading), "wide": arguments.optional("wide", bool)}
    return _progress_json(hold(session, Run(job, job.steps(), Progress("Starting", 0, 1), asked)))


def step_forecast(session: Session, arguments: Arguments) -> Json:
    return _progress_json(step(session, arguments.text("job"), ForecastJob))


def finished_forecast(session: Session, reading: Reading, name: str | None) -> Forecast | None:
    """Return the forecast of this job, if it is done and was made from the campaign as it now is."""
    with suppress(Missing):
        run = held(session, name or "", ForecastJob)
        if run.done and run.battle["made_from"] == next_made_from(session, reading):
            return run.job.result
    return None


def _progress_json(run: Run[ForecastJob]) -> Json:
    answer = {"job": run.name, "done": run.done, "made_from": run.battle["made_from"]}
    answer |= {"played": run.progress[1], "games": run.progress[2]}
    if not run.done:
        return answer
    forecast = run.job.result
    words = forecast.endings_in_words()
    shares = [
        {"label": name, "share": chance, "text": words[name]} for name, chance in forecast.endings.items()
    ]
    if forecast.endless:
        shares.append({"label": "No ending", "share": forecast.endless, "text": forecast.endless_in_words})
    chart = chart_svgs(forecast.campaign, Arguments(run.battle), forecast)
    return answer | {"shares": shares, "lines": list(forecast.caveats), "chart": chart}
