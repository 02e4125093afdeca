"""`kitgen battle`: what to print for one game."""

from typing import Annotated

import typer

from kitgen.cli import console, options
from kitgen.core.words import count_with_noun

First = Annotated[str, typer.Argument(metavar="ROSTER", help="One army: a roster file, or FILE:Name.")]
Second = Annotated[str, typer.Argument(metavar="ENEMY", help="The other army. It may be the same roster.")]
ScenarioFile = Annotated[
    str | None,
    typer.Option("--scenario", metavar="FILE", help="The game's story, map, set-up, victory and length."),
]


def battle(
    first: First,
    second: Second,
    scenario: ScenarioFile = None,
    output: options.Output = options.DEFAULT_OUTPUT,
    rules: options.Rules = None,
    whose: options.Whose = None,
    only: options.Only = None,
    paper: options.Paper = None,
    ink: options.Ink = None,
    measure: options.Measure = None,
    text_size: options.TextSize = None,
    typesetter: options.UnusedTypesetter = None,
    card_size: options.CardSize = None,
    copies: options.Copies = None,
    backs: options.Backs = None,
    back_offset: options.BackOffset = None,
    one_per_page: options.OnePerPage = None,
    bleed: options.Bleed = None,
    font: options.Font = None,
) -> None:
    """Write the pack for one game between two armies.

    The parts, for --only: cards, briefing, tracker, matchups, log, reference, tokens.
    """
    from kitgen.cli.reports.print_hints import advice_with_hints
    from kitgen.jobs.battle import build_battle
    from kitgen.jobs.render.battle import BATTLE_PARTS

    parts = options.chosen_parts(only, BATTLE_PARTS)
    flags = {
        "paper": paper, "ink": ink, "text_size": text_size, "card_size": card_size, "backs": backs,
        "back_offset": back_offset, "one_per_page": one_per_page, "bleed": bleed, "font": font,
        "copies": copies, "measure": measure,
    }  # fmt: skip
    pack = build_battle(
        first, second, output, scenario=scenario, rules=rules, whose=whose, only=parts, flags=flags
    )
    console.report(pack.problems)
    counts = dict(pack.parts, contents=pack.pages - sum(pack.parts.values()))
    page_counts = ", ".join(f"{part} {pages}" for part, pages in counts.items() if pages)
    console.say(f"Wrote {pack.path} ({count_with_noun(pack.pages, 'page')}: {page_counts}).")
    console.say_lines(advice_with_hints(pack.options, has_cards="cards" in pack.parts))
