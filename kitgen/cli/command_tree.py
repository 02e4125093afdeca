"""Gathers the commands into one Typer app."""

from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.commands import (
    balance,
    battle,
    build,
    campaign,
    check,
    edit,
    handout,
    init,
    listing,
    muster,
    odds,
    points,
    roll,
    scenario,
    share,
    site,
    verify,
)
from kitgen.cli.usage import Command

OWN_PROCESS = object()
"""Passed as Typer's `context.obj` when kitgen is the program, and not called from another."""
_HANDOUT_COMMANDS = ("build", "handout")
"""These may run WeasyPrint, which makes temporary files."""

# Plain help, since importing rich would double the time that it takes.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        console.say(f"kitgen {version('kitgen')}")
        raise typer.Exit


@app.callback()
def kitgen(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Printable battle kits for Deathzap, from your army lists. Start with 'kitgen build'."""
    if context.obj is OWN_PROCESS and context.invoked_subcommand in _HANDOUT_COMMANDS:
        from kitgen.jobs.output.scratch import temporary_files_in_scratch

        context.with_resource(temporary_files_in_scratch())


for command in (
    edit.edit, build.build, handout.handout, battle.battle, campaign.campaign,
    check.check, points.points, balance.balance, init.init, init.schema, build.calibrate, verify.verify,
    muster.muster, scenario.scenario, share.share, site.site,
):  # fmt: skip
    app.command(command.__name__, cls=Command)(command)
app.command("list", cls=Command)(listing.list_army)
app.add_typer(odds.app, name="odds")
app.add_typer(roll.app, name="roll")
