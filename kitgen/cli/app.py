"""The `kitgen` command: gathers the subcommands, and turns bad input into messages."""

import importlib
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.core.problems import KitgenError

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


for _name, _module, _attribute in (
    ("build", "build", "build"),
    ("handout", "build", "handout"),
    ("battle", "game_night", "battle"),
    ("campaign", "game_night", "campaign"),
    ("check", "check", "check"),
    ("init", "init", "init"),
    ("schema", "init", "schema"),
    ("calibrate", "build", "calibrate"),
    ("verify", "verify", "verify"),
    ("odds", "odds", "app"),
    ("roll", "roll", "app"),
):
    try:
        _command = getattr(importlib.import_module(f"kitgen.cli.{_module}"), _attribute)
    except ImportError:
        continue
    if isinstance(_command, typer.Typer):
        app.add_typer(_command, name=_name)
    else:
        app.command(_name)(_command)


def main(arguments: Sequence[str] | None = None) -> None:
    """Exits with 0 when done, 1 on bad input or a failed check, and 2 on wrong usage."""
    try:
        app(arguments, prog_name="kitgen")
    except KitgenError as error:
        console.report(error.problems)
        sys.exit(1)
