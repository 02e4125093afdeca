"""kitgen list: an army as text for a chat."""

from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.options import Rules
from kitgen.core.problems import Problems

Roster = Annotated[str, typer.Argument(metavar="ROSTER", help="A roster file, or FILE:Name.")]


def list_army(roster: Roster, rules: Rules = None) -> None:
    """Print an army as a list to paste into a chat. kitgen reads it back as the same units."""
    from kitgen.jobs.loading.armies import load_army
    from kitgen.jobs.loading.army_text import army_text

    problems = Problems()
    army = load_army(roster, rules, problems)
    for picture in army.roster.pictures()[:1]:
        problems.note(picture.place, "pictures are no part of the text, and stay behind")
    console.report(problems)
    console.say_lines(army_text(army.roster, army.edition, Path(rules).name if rules else army.rules_named))
