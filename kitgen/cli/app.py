"""The `kitgen` command: gathers the subcommands, and turns bad input into messages."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from kitgen.cli import build, check, console, game_night, init, odds, roll, verify
from kitgen.cli.options import Command
from kitgen.core.problems import KitgenError
from kitgen.jobs.batch import collect_seldom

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
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Printable battle kits for Deathzap, from your army lists. Start with 'kitgen build'."""


for command in (
    build.build, build.handout, game_night.battle, game_night.campaign,
    check.check, init.init, init.schema, build.calibrate, verify.verify,
):  # fmt: skip
    app.command(command.__name__, cls=Command)(command)
app.add_typer(odds.app, name="odds")
app.add_typer(roll.app, name="roll")


def main(arguments: Sequence[str] | None = None) -> None:
    """Exits with 0 when done, 1 on bad input or a failed check, and 2 on wrong usage."""
    if arguments is None:
        collect_seldom()
    try:
        app(arguments, prog_name="kitgen")
    except KitgenError as error:
        console.report(error.problems)
        sys.exit(1)
