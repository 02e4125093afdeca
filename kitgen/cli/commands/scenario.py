"""`kitgen scenario`: makes up a scenario with a map, and evens it for two armies."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console, options
from kitgen.cli.usage import whole_number_option
from kitgen.core.problems import Place, Problems, refusal
from kitgen.jobs.this_process import cores

Roster = Annotated[
    str | None, typer.Argument(metavar="[ROSTER]", help="An army. With two, trial games make the game even.")
]
Enemy = Annotated[str | None, typer.Argument(metavar="[ENEMY]", help="The other army.")]
Mission = Annotated[
    str,
    typer.Option(
        "--mission",
        metavar="NAME",
        help="meeting, frontline, scramble, assault, raid, ambush, breakout, gauntlet or last-stand.",
    ),
]
Landscape = Annotated[
    str,
    typer.Option("--landscape", metavar="NAME", help="farmland, forest, town, river, badlands or highlands."),
]
Table = Annotated[
    str, typer.Option("--table", metavar="SIZE", help="Such as 36x36, 6x4ft or 120x90cm. Default: 48x36.")
]
Terrain = Annotated[
    str, typer.Option("--terrain", metavar="LIST", help='All that you own, such as "3 woods, 2 buildings".')
]
Seed = Annotated[int | None, whole_number_option("--seed", "The same seed gives the same file.", least=0)]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="The new file. Default: named after the scenario."),
]


def scenario(
    roster: Roster = None,
    enemy: Enemy = None,
    mission: Mission = "",
    landscape: Landscape = "",
    table: Table = "",
    terrain: Terrain = "",
    seed: Seed = None,
    output: Output = None,
    rules: options.Rules = None,
    whose: options.Whose = None,
    workers: options.Workers = None,
    as_json: options.Json = False,
) -> None:
    """Make up a scenario with a map, and even it for two armies. Nothing is overwritten."""
    from kitgen.cli.reports.scenario import battle_command, scenario_lines
    from kitgen.jobs.analysis.games import load_match
    from kitgen.jobs.analysis.rolls import chosen_seed
    from kitgen.jobs.output.new_files import new_yaml_path, write_new_file
    from kitgen.jobs.scenarios.making import ScenarioJob, ScenarioRequest, draw_scenario

    request = ScenarioRequest(chosen_seed(seed), mission, landscape, table, terrain)
    if roster is None:
        made = draw_scenario(request, options.chosen_edition(rules))
    elif enemy is None:
        remedy = "Name its enemy too, or neither army for a scenario that is not evened."
        raise refusal(Place(roster), "a game takes two armies", remedy)
    else:
        problems = Problems()
        job = ScenarioJob(request, load_match(roster, enemy, rules=rules, whose=whose, problems=problems))
        new_yaml_path(output, job.result.file_stem)  # A name that will not do is refused before the games.
        console.report(problems)
        with closing(job.steps(workers or cores())) as steps:
            console.play_with_progress(steps)
        made = job.result
    path = new_yaml_path(output, made.file_stem)
    write_new_file(path, made.text)
    if as_json:
        console.print_json({"file": str(path), **made.as_json()})
    else:
        command = battle_command(roster, enemy, path, {"--rules": rules, "--whose": whose})
        console.say_lines([*scenario_lines(made), "", f"Wrote {path}", f"To print it: {command}"])
