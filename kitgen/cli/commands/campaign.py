"""`kitgen campaign`: a campaign's chart and standings, its next battle and its forecast."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console, options
from kitgen.cli.usage import whole_number_option
from kitgen.core import limits
from kitgen.core.problems import Place, Problems, option, refusal
from kitgen.core.words import count_with_noun
from kitgen.jobs.this_process import cores

CampaignFile = Annotated[str, typer.Argument(metavar="FILE", help="The sides, battles and results so far.")]
Next = Annotated[bool, typer.Option("--next", help="Also write the next battle's pack.")]
Changed = Annotated[
    bool, typer.Option("--changed", help="In place of that pack, write only its changed cards.")
]
Armies = Annotated[
    list[str] | None, typer.Option("--army", metavar="NAME", help="An army to fight next, out of its turn.")
]
Resting = Annotated[
    list[str] | None, typer.Option("--rest", metavar="UNIT", help="A unit to leave out of the next battle.")
]
Forecast = Annotated[
    bool, typer.Option("--forecast", help="Play the open battles, for each ending's chance.")
]
Games = Annotated[
    int, whole_number_option("--games", "How often to play each open battle.", least=1, most=limits.GAMES)
]


def campaign(
    file: CampaignFile,
    next_battle: Next = False,
    changed: Changed = False,
    army: Armies = None,
    rest: Resting = None,
    forecast: Forecast = False,
    games: Games = limits.FORECAST_GAMES,
    output: options.Output = options.DEFAULT_OUTPUT,
    rules: options.Rules = None,
    whose: options.Whose = None,
    workers: options.Workers = None,
    as_json: options.Json = False,
    only: options.Only = None,
    paper: options.Paper = None,
    ink: options.Ink = None,
    measure: options.Measure = None,
    text_size: options.TextSize = None,
    typesetter: options.UnusedTypesetter = None,
    card_size: options.CardSize = None,
    backs: options.Backs = None,
    back_offset: options.BackOffset = None,
    one_per_page: options.OnePerPage = None,
    bleed: options.Bleed = None,
    font: options.Font = None,
) -> None:
    """Write a campaign's flowchart, standings and log, and its next battle's pack."""
    from kitgen.cli.reports import campaign as report
    from kitgen.cli.reports.print_hints import advice_with_hints
    from kitgen.jobs.campaign.fielding import Choices
    from kitgen.jobs.campaign.forecast import ForecastJob
    from kitgen.jobs.campaign.job import RESULT, CampaignJob, PackOrder
    from kitgen.jobs.campaign.summary import war_as_json
    from kitgen.jobs.render.battle import BATTLE_PARTS

    order = PackOrder(options.chosen_parts(only, BATTLE_PARTS), changed) if next_battle or changed else None
    for name, value in {"only": only, **({} if forecast else {"army": army, "rest": rest})}.items():
        if value and not order:
            raise refusal(Place(option(name)), "this is for the next battle's pack", "Add --next.")
    flags = {
        "paper": paper, "ink": ink, "text_size": text_size, "card_size": card_size, "backs": backs,
        "back_offset": back_offset, "one_per_page": one_per_page, "bleed": bleed, "font": font,
        "measure": measure,
    }  # fmt: skip
    problems, notes, choices = Problems(), Problems(), Choices(army or (), rest or (), whose)
    job = CampaignJob(Path(file), problems, rules, flags, order, choices)
    playing = ForecastJob(job.loaded, games, choices) if forecast else None
    console.report(problems)
    if playing:
        with closing(playing.steps(workers or cores())) as steps:
            console.play_with_progress(steps)
    war, chances = job.loaded.war, playing.result if playing else None
    # The answer comes first, so that a folder that cannot be written does not lose it.
    if as_json:
        console.print_json(war_as_json(war) | job.next_as_json() | (chances.as_json() if chances else {}))
    elif war.armies or chances:
        standings = report.standings_lines(war) if war.armies else ()
        console.say_lines([*standings, *(report.forecast_lines(chances) if chances else ())])
    written = job.write(Path(output), notes, chances)
    console.report(notes)

    (chart, pages), *packs = written.items()
    current, show = war.campaign.current, console.remark if as_json else console.say
    battles, played = (
        count_with_noun(len(war.campaign.battles), "battle"),
        count_with_noun(len(war.games), "game"),
    )
    show(f"Wrote {chart} ({count_with_noun(pages, 'page')}): {battles}, {played} played.")
    show(f"{'Next battle' if current.links else 'The campaign has ended'}: {current.name}")
    if job.engagement:
        show("\n".join(report.force_lines(job.engagement)))
    for path, pages in packs:
        show(f"Wrote {path} ({count_with_noun(pages, 'page')}).")
        show("\n".join(advice_with_hints(job.options, has_cards="cards" in job.parts)))
    if job.engagement and not as_json and not changed:
        where = f"the results in {file}."
        if not job.has_unrecorded_result(Path(output)):
            where += f" They are also in {Path(output) / RESULT}."
        console.say_lines(
            ["", f"After the game, fill in these lines and add them to {where}", "", *job.result_lines()]
        )
