"""The options with which `odds` and `roll` describe an action."""

from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console
from kitgen.core.problems import Problems

if TYPE_CHECKING:
    from kitgen.jobs.analysis.questions import ParsedQuestion

ACTION_HELP = {
    "shoot": "Shooting: one or more firers at one or more targets.",
    "melee": "A melee: one figure, or a joint attack, against one defender.",
    "ram": "A ram: a large figure through the targets, in the order given.",
    "building": "An attack on a building, and so on every target inside.",
}
_SPEC_HELP = (
    "stats and special rules (elite,heavy,Tough,x3 or 12,pinned) or a roster's unit (FILE:Unit). May repeat."
)

Attackers = Annotated[
    list[str] | None, typer.Option("--attacker", metavar="SPEC", help=f"Who acts: {_SPEC_HELP}")
]
Targets = Annotated[list[str] | None, typer.Option("--target", metavar="SPEC", help=f"At whom: {_SPEC_HELP}")]
Weapon = Annotated[
    str | None,
    typer.Option(
        "--weapon", metavar="NAME", help="What is fired. Default: what a unit carries, or small arms."
    ),
]
Position = Annotated[
    str | None,
    typer.Option(
        "--position",
        metavar="WHERE",
        help="Where the targets are: open (default), cover, bunker, your own cover; close in Might.",
    ),
]


def read_question(
    action: str,
    attackers: list[str] | None,
    targets: list[str] | None,
    weapon: str | None,
    position: str | None,
    rules: str | None,
    whose: str | None,
) -> "ParsedQuestion":
    """Return the action that these options describe, and print any warnings about its files."""
    from kitgen.jobs.analysis.questions import parse_question

    problems = Problems()
    question = parse_question(
        action,
        attackers or (),
        targets or (),
        weapon=weapon,
        position=position,
        rules=rules,
        whose=whose,
        problems=problems,
    )
    console.report(problems)
    return question
