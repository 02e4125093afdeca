"""`kitgen muster`: a legal force from a collection."""

from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console, options
from kitgen.cli.usage import whole_number_option
from kitgen.core import limits
from kitgen.core.problems import Problems
from kitgen.core.words import count_with_noun

Collection = Annotated[
    str, typer.Argument(metavar="ROSTER", help="Your collection: a unit's copies are how many you own.")
]
EnemyArgument = Annotated[str | None, typer.Argument(metavar="ENEMY", help="The same as --against.")]
Enemy = Annotated[
    str | None,
    typer.Option("--against", "--enemy", metavar="ENEMY", help="An army whose large figures need an answer."),
]
Points = Annotated[
    int, whole_number_option("--points", "The most that the force may cost.", least=1, most=limits.POINTS)
]
Seed = Annotated[int | None, whole_number_option("--seed", "The same seed gives the same force.", least=0)]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="The new roster. Default: named after the collection."
    ),
]


def muster(
    roster: Collection,
    points: Points,
    enemy: EnemyArgument = None,
    against: Enemy = None,
    seed: Seed = None,
    output: Output = None,
    rules: options.Rules = None,
    as_json: options.Json = False,
) -> None:
    """Pick a legal force of so many points from the units that you own."""
    from kitgen.cli.reports.muster import muster_lines
    from kitgen.jobs.analysis.rolls import chosen_seed
    from kitgen.jobs.loading.armies import load_army
    from kitgen.jobs.muster import mustering, writing
    from kitgen.jobs.output.new_files import new_yaml_path

    if enemy and against:
        raise typer.BadParameter("the enemy is named twice. Name it once.", param_hint="--against")
    problems, named = Problems(), enemy or against
    collection = mustering.load_collection(roster, rules, problems)
    console.report(problems)
    path = new_yaml_path(output, f"{collection.folder}-{points}")
    foe = load_army(named, rules) if named else None
    result = mustering.muster(collection, points, chosen_seed(seed), foe)
    copies = writing.write_force(result.force, collection, path)
    if as_json:
        console.print_json(result.as_json() | {"file": str(path)})
        return
    needed = count_with_noun(len(copies), "file")
    copied = f", and copied {needed} that it needs into {copies[0].parent}" if copies else ""
    console.say_lines([*muster_lines(result), f"Wrote {path}{copied}."])
