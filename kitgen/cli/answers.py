"""What `odds` and `roll` share: the options that pose a question, and the way chances are shown."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console
from kitgen.core.numbers import percent
from kitgen.core.problems import Problems
from kitgen.core.words import capital, series

if TYPE_CHECKING:
    from kitgen.jobs.analysis.questions import Asked, Odds

ACTION_HELP = {
    "shoot": "Shooting: one or more firers at one or more targets.",
    "melee": "A melee: one figure, or a joint attack, against one defender.",
    "ram": "A ram: a large figure through the targets, in the order given.",
    "building": "An attack on a building, and so on every target inside.",
}
_SPEC = (
    "stats and special rules (elite,heavy,Tough,x3 or 12,pinned) or a roster's unit (FILE:Unit). May repeat."
)
_LONGEST_FRACTION = 25

Attackers = Annotated[list[str] | None, typer.Option("--attacker", metavar="SPEC", help=f"Who acts: {_SPEC}")]
Targets = Annotated[list[str] | None, typer.Option("--target", metavar="SPEC", help=f"At whom: {_SPEC}")]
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


def asked(
    action: str,
    attackers: list[str] | None,
    targets: list[str] | None,
    weapon: str | None,
    position: str | None,
    rules: str | None,
) -> "Asked":
    from kitgen.jobs.analysis.questions import ask

    problems = Problems()
    question = ask(
        action,
        attackers or (),
        targets or (),
        weapon=weapon,
        position=position,
        rules=rules,
        problems=problems,
    )
    console.report(problems)
    return question


def heading(question: "Asked") -> list[str]:
    what, *assumptions = question.contest.describe()
    return [
        f"{capital(what)}.",
        f"Rules: {question.edition.rules.imprint}",
        *assumptions,
        *omission(question.contest.left_out),
    ]


def omission(left_out: Sequence[str]) -> list[str]:
    if not left_out:
        return []
    return [f"Left out, since {'it is' if len(left_out) == 1 else 'they are'} only text: {series(left_out)}."]


def beside_outcomes(odds: "Odds") -> dict[str, object]:
    """The keys of the JSON that only special rules bring."""
    wounds = {str(lost): exact(chance) for lost, chance in odds.wounds.items()}
    return {key: value for key, value in (("wounds", wounds), ("left_out", odds.left_out)) if value}


def exact(chance: Fraction) -> str:
    """As str() would give it, if Python did not refuse to print a number of over 4,300 digits."""
    top, bottom = (f"{Decimal(part):f}" for part in chance.as_integer_ratio())
    return top if bottom == "1" else f"{top}/{bottom}"


def short_fraction(chance: Fraction) -> str:
    """Empty where it would be too long to read."""
    text = exact(chance)
    return text if len(text) <= _LONGEST_FRACTION else ""


def fine_percent(chance: Fraction) -> str:
    """To a tenth, for comparing rates. Only the impossible is a dash, and only the certain is 100%."""
    if chance in (0, 1):
        return percent(chance)
    rounded = int(chance * 1000 + Fraction(1, 2))
    return {0: "<0.1%", 1000: ">99.9%"}.get(rounded, f"{rounded / 10:.1f}%")


def table(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """The first `left` columns are set to the left, and the rest, which hold numbers, to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if at < left else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def say_lines(lines: Iterable[str]) -> None:
    console.say("\n".join(lines))
