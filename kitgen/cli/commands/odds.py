"""`kitgen odds`: exact chances in the terminal."""

from collections.abc import Callable

import typer

from kitgen.cli import console
from kitgen.cli.options import Json, Rules, Whose, chosen_edition
from kitgen.cli.question_options import ACTION_HELP, Attackers, Position, Targets, Weapon, read_question
from kitgen.core.problems import Invalid, Place

app = typer.Typer(help="Exact odds for one action, or every table at once.", no_args_is_help=True)


def _odds_command(action: str) -> Callable[..., None]:
    """Return the subcommand that prints the odds of one kind of action."""

    def answer(
        attacker: Attackers = None,
        target: Targets = None,
        weapon: Weapon = None,
        position: Position = None,
        rules: Rules = None,
        whose: Whose = None,
        as_json: Json = False,
    ) -> None:
        from kitgen.cli.reports.odds import odds_json, odds_lines

        question = read_question(action, attacker, target, weapon, position, rules, whose)
        odds = question.odds()
        if as_json:
            console.print_json(odds_json(odds))
        else:
            console.say_lines(odds_lines(question, odds))

    return answer


for _action, _help in ACTION_HELP.items():
    app.command(_action, help=_help)(_odds_command(_action))


@app.command()
def export(rules: Rules = None, as_json: Json = False) -> None:
    """Every table of odds under these rules, as exact fractions."""
    from kitgen.cli.reports.odds import export_lines

    edition = chosen_edition(rules)
    try:
        tables = edition.export()
    except Invalid as wrong:
        raise wrong.at(Place("--rules")) from None
    if as_json:
        console.print_json(tables)
    else:
        console.say_lines([f"Rules: {edition.rules.imprint}", *export_lines(tables)])
