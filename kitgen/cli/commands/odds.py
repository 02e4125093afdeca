"""`kitgen odds`: exact chances in the terminal."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate

import typer

from kitgen.cli import answers, console
from kitgen.cli.answers import Attackers, Position, Targets, Weapon
from kitgen.cli.options import Json, Rules, chosen_edition
from kitgen.core.numbers import percent, tenths
from kitgen.core.problems import Invalid, Place
from kitgen.core.words import label, title

app = typer.Typer(help="Exact odds for one action, or every table at once.", no_args_is_help=True)


def _command(action: str) -> Callable[..., None]:
    def answer(
        attacker: Attackers = None,
        target: Targets = None,
        weapon: Weapon = None,
        position: Position = None,
        rules: Rules = None,
        as_json: Json = False,
    ) -> None:
        question = answers.asked(action, attacker, target, weapon, position, rules)
        odds = question.odds()
        if as_json:
            outcomes = {name: answers.exact(chance) for name, chance in odds.items()}
            console.print_json({"outcomes": outcomes, **answers.beside_outcomes(odds)})
        else:
            answers.say_lines([*answers.heading(question), "", *_shown(odds), *_wounds(odds.wounds)])

    return answer


def _shown(odds: dict[str, Fraction]) -> Iterator[str]:
    from kitgen.core.questions import kills_outcome

    rows = [["Outcome", "Chance"], *([title(name), percent(chance)] for name, chance in odds.items())]
    spread = list(odds) == [kills_outcome(count, len(odds) - 1) for count in range(len(odds))]
    if spread:
        or_more = reversed(list(accumulate(reversed(odds.values()))))
        rows = [[*row, cell] for row, cell in zip(rows, ["Or more", *map(percent, or_more)], strict=True)]
    fractions = [answers.short_fraction(chance) for chance in odds.values()]
    if all(fractions):
        rows = [[*row, cell] for row, cell in zip(rows, ["Exactly", *fractions], strict=True)]
    yield from answers.table(rows)
    if spread:
        mean = sum((count * chance for count, chance in enumerate(odds.values())), Fraction(0))
        yield from ("", f"On average {tenths(mean)} are killed.")
    if not all(fractions):
        yield "--json gives the exact fractions."


def _wounds(spread: dict[int, Fraction]) -> Iterator[str]:
    if spread:
        rows = (
            [str(lost), percent(chance), answers.short_fraction(chance)] for lost, chance in spread.items()
        )
        yield from ("", *answers.table([["Wounds lost", "Chance", ""], *rows]))


for _action, _help in answers.ACTION_HELP.items():
    app.command(_action, help=_help)(_command(_action))


@app.command()
def export(rules: Rules = None, as_json: Json = False) -> None:
    """Every table of odds under these rules, as exact fractions."""

    edition = chosen_edition(rules)
    try:
        tables = edition.export()
    except Invalid as wrong:
        raise wrong.at(Place("--rules")) from None
    if as_json:
        console.print_json(tables)
        return
    console.say(f"Rules: {edition.rules.imprint}")
    for name, rows in tables.items():
        cells = [[*map(title, rows[0])], *([label(str(cell)) for cell in row.values()] for row in rows)]
        answers.say_lines(["", title(name), *answers.table(cells, left=len(cells[0]))])
