"""`kitgen balance`: plays many games to tell whether they are fair."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console, options
from kitgen.cli.usage import whole_number_option
from kitgen.core import limits
from kitgen.core.problems import Problems
from kitgen.core.words import count_with_noun
from kitgen.jobs.this_process import cores

Paths = Annotated[
    list[str],
    typer.Argument(metavar="PATH", help="Two rosters. Or a folder, for every army against every other."),
]
ScenarioFile = Annotated[
    str | None, typer.Option("--scenario", metavar="FILE", help="Gives the map, the turns and the victory.")
]
Games = Annotated[int, whole_number_option("--games", "How many to play.", least=1, most=limits.GAMES)]
Advise = Annotated[
    bool, typer.Option("--advice/--no-advice", help="Look for changes that would even the game.")
]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="DIR", help="Also write balance.pdf in this folder.")
]


def balance(
    paths: Paths,
    scenario: ScenarioFile = None,
    games: Games = limits.USUAL_GAMES,
    advice: Advise = True,
    output: Output = None,
    rules: options.Rules = None,
    whose: options.Whose = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    as_json: options.Json = False,
    paper: options.Paper = None,
    ink: options.Ink = None,
    measure: options.Measure = None,
    text_size: options.TextSize = None,
    font: options.Font = None,
) -> None:
    """Play many games between two armies, and say who is favoured and what would even it."""
    from kitgen.cli.reports.balance import balance_lines
    from kitgen.jobs.analysis.balance.loading import load_balance_job

    problems = Problems()
    job = load_balance_job(
        paths, problems, scenario=scenario, rules=rules, whose=whose, games=games, seed=seed, advice=advice
    )
    if output:
        from kitgen.jobs.analysis.balance import report

        flags = {"paper": paper, "ink": ink, "measure": measure, "text_size": text_size, "font": font}
        print_options = report.load_print_options(job, flags, problems)
    console.report(problems)
    with closing(job.steps(workers or cores())) as steps:
        console.play_with_progress(steps)
    # The answer comes first, so that a folder that cannot be written does not lose it.
    if as_json:
        console.print_json(job.result.as_json())
    else:
        console.say_lines(balance_lines(job.result))
    if output:
        path, pages = report.write_balance(job, print_options, output)
        show = console.remark if as_json else console.say
        show(f"Wrote {path} ({count_with_noun(pages, 'page')}).")
