"""`kitgen roll`: seeded dice, with every roll shown."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.options import Json, Rules, Seed, Whose
from kitgen.cli.question_options import ACTION_HELP, Attackers, Position, Targets, Weapon, read_question
from kitgen.cli.usage import Command, whole_number_option
from kitgen.core.problems import Problems

app = typer.Typer(
    help="Roll the dice for one action, a firefight or a game, from a seed.", no_args_is_help=True
)

_MOST_TIMES = 1_000_000
_MOST_TURNS = 100

Times = Annotated[
    int | None,
    whole_number_option(
        "--times", "Roll N times, and show the rates beside the odds.", least=1, most=_MOST_TIMES
    ),
]
RosterFile = Annotated[str, typer.Argument(metavar="ROSTER", help="A roster file, or FILE:Name.")]
Turns = Annotated[
    int | None, whole_number_option("--turns", "Default: the length of a game.", least=1, most=_MOST_TURNS)
]
Range = Annotated[str, typer.Option("--range", metavar="INCHES", help="How far apart the armies stand.")]
Positions = Annotated[
    list[str] | None,
    typer.Option(
        "--position", metavar="WHERE", help="open (default), cover or bunker. Give it twice for one a side."
    ),
]


def _roll_command(action: str) -> Callable[..., None]:
    """Return the subcommand that rolls one kind of action."""

    def settle(
        attacker: Attackers = None,
        target: Targets = None,
        weapon: Weapon = None,
        position: Position = None,
        rules: Rules = None,
        whose: Whose = None,
        seed: Seed = None,
        times: Times = None,
        as_json: Json = False,
    ) -> None:
        from kitgen.cli.reports.roll import rates_json, rates_lines, roll_json, roll_lines
        from kitgen.jobs.analysis import rolls

        question = read_question(action, attacker, target, weapon, position, rules, whose)
        rolled = rolls.roll_once(question.contest, rolls.chosen_seed(seed))
        if times:
            odds, counts = question.odds(), rolls.roll_often(question.contest, rolled, times)
            if as_json:
                console.print_json(rates_json(rolled, odds, counts))
            else:
                console.say_lines(rates_lines(question, rolled.seed, odds, counts))
        elif as_json:
            console.print_json(roll_json(rolled))
        else:
            console.say_lines(roll_lines(question, rolled))

    return settle


for _action, _help in ACTION_HELP.items():
    app.command(_action, help=_help)(_roll_command(_action))


@app.command(cls=Command)
def firefight(
    first: RosterFile,
    second: RosterFile,
    turns: Turns = None,
    distance: Range = "12",
    position: Positions = None,
    rules: Rules = None,
    whose: Whose = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Whole shooting phases between two armies, with nobody moving."""
    from kitgen.cli.reports.roll import firefight_json, firefight_lines
    from kitgen.jobs.analysis import rolls

    problems = Problems()
    fought = rolls.roll_firefight(
        (first, second),
        rolls.chosen_seed(seed),
        turns=turns,
        distance=rolls.parse_range(distance),
        positions=position or (),
        rules=rules,
        whose=whose,
        problems=problems,
    )
    console.report(problems)
    if as_json:
        console.print_json(firefight_json(fought))
    else:
        console.say_lines(firefight_lines(fought))


@app.command(cls=Command)
def game(
    first: RosterFile,
    second: RosterFile,
    scenario: Annotated[
        Path | None,
        typer.Option("--scenario", metavar="FILE", help="Gives the map, the turns and the victory."),
    ] = None,
    each_die: Annotated[
        bool, typer.Option("--dice", help="Tell it figure by figure, with every die.")
    ] = False,
    rules: Rules = None,
    whose: Whose = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Play one whole game between two armies, and tell it turn by turn."""
    from kitgen.cli.reports.game import game_json, game_lines
    from kitgen.jobs.analysis import games, rolls

    problems = Problems()
    match = games.load_match(first, second, scenario=scenario, rules=rules, whose=whose, problems=problems)
    console.report(problems)
    result = match.play(rolls.chosen_seed(seed), record=True, told=each_die or as_json)
    if as_json:
        console.print_json(game_json(match, result, each_die=each_die))
    else:
        console.say_lines(game_lines(match, result, each_die=each_die))
