"""kitgen check: reads rosters and reports on them."""

from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli.console import harmless, print_json, report, say
from kitgen.cli.options import Json, Rules, mention_samples
from kitgen.core.words import counted

if TYPE_CHECKING:
    from kitgen.jobs.loading.armies import Army

Paths = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="PATH", help="Roster files, folders or FILE:Name. Default: ./rosters, else the samples."
    ),
]
Table = Annotated[
    bool, typer.Option("--table", help="Show each army as it was read, a row for each line of figures.")
]


def check(paths: Paths = None, rules: Rules = None, as_json: Json = False, as_table: Table = False) -> None:
    """Read rosters, or any other kitgen file, and report every problem. Nothing is written."""
    from kitgen.jobs.loading.army_json import army_json
    from kitgen.jobs.loading.check import check_files
    from kitgen.jobs.loading.roster_files import default_paths

    if as_json and as_table:
        raise typer.BadParameter("it cannot be used with --json.", param_hint="--table")
    mention_samples(paths)
    loaded = check_files(paths or default_paths(), rules)
    report(loaded.problems)
    if as_json:
        print_json([army_json(army) for army in loaded.armies])
    else:
        for army in loaded.armies:
            say(_summary(army))
            if as_table:
                _show(army)
        for path, kind in loaded.others.items():
            say(f"{path}: this {kind} file is ready.")
        for label in loaded.failed:
            if label not in loaded.absent:
                say(f"{label}: needs mending.")
    if loaded.failed:
        raise typer.Exit(1)


def _show(army: "Army") -> None:
    from kitgen.cli.answers import table
    from kitgen.jobs.loading.army_table import army_table

    rows = [[harmless(cell) for cell in row] for row in army_table(army)]
    say("\n".join(["", *table(rows, left=len(rows[0])), ""]))


def _summary(army: "Army") -> str:
    roster = army.roster
    facts = [
        counted(roster.unit_count, "unit"),
        counted(roster.figure_count, "figure"),
    ]
    if roster.points is not None:
        facts.append(roster.points_in_words)
    return f"{army.source}: {roster.name} is ready: {', '.join(facts)} ({army.edition.rules.imprint})."
