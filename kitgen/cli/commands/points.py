"""kitgen points: what each unit costs and why, or the price list."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import answers, console
from kitgen.cli.options import Json, Rules, chosen_edition
from kitgen.core.numbers import plain
from kitgen.core.points import STANDARD_COST
from kitgen.core.words import capital

if TYPE_CHECKING:
    from kitgen.core.edition import Edition
    from kitgen.jobs.analysis.costs import ArmyCost, LineCost

Paths = Annotated[
    list[str] | None,
    typer.Argument(metavar="PATH", help="Roster files, folders or FILE:Name. With none, the price list."),
]


def points(paths: Paths = None, rules: Rules = None, as_json: Json = False) -> None:
    """Cost each unit from the exact odds, and show what it pays for."""
    from kitgen.jobs.analysis.costs import army_cost
    from kitgen.jobs.loading.armies import load_armies

    if not paths:
        _price_list(chosen_edition(rules), as_json)
        return
    loaded = load_armies(paths, rules)
    console.report(loaded.problems)
    costs = [army_cost(army.roster, army.edition) for army in loaded.armies]
    if as_json:
        console.print_json([cost.as_json() for cost in costs])
    elif costs:
        answers.say_lines([*(line for cost in costs for line in _told(cost)), *_closing(costs)])
    if loaded.failed:
        raise typer.Exit(1)


def _told(cost: "ArmyCost") -> Iterator[str]:
    typed = any(unit.typed is not None for unit in cost.units)
    rows = [["Unit", "Points", *["Typed"] * typed, "Each"]]
    reasons = [f"What a figure pays for, beyond {STANDARD_COST}"]
    for unit in cost.units:
        name = f"{unit.name} ({unit.copies} units)" if unit.copies > 1 else unit.name
        cells = [name, str(unit.points), *["" if unit.typed is None else plain(unit.typed)] * typed]
        if len(unit.figures) > 1:
            rows.append([*cells, ""])
            reasons.append("")
        for line in unit.figures:
            start = cells if len(unit.figures) == 1 else [f"  {line.name}", "", *[""] * typed]
            rows.append([*start, f"{line.count} × {line.each:.1f}"])
            reasons.append(_reasons(line))
    lines = answers.table([[console.harmless(cell) for cell in row] for row in rows])
    limit = "" if cost.limit is None else f", against a limit of {plain(cost.limit)}"
    yield from (f"{cost.name}: {cost.total} points{limit} ({cost.rules})", "")
    yield from (f"{line}  {reason}".rstrip() for line, reason in zip(lines, reasons, strict=True))
    yield from (*answers.omission(cost.left_out), "")


def _reasons(line: "LineCost") -> str:
    return ", ".join(f"{reason} {round(points, 1) + 0:+.1f}" for reason, points in line.charges)


def _closing(costs: "list[ArmyCost]") -> Iterator[str]:
    yield _estimate(" or ".join(dict.fromkeys(cost.standard for cost in costs)))
    if any(unit.copies > 1 for cost in costs for unit in cost.units):
        yield "Points are for one unit; the total counts every copy."
    if not all(unit.typed is None for cost in costs for unit in cost.units):
        yield "Cards show the typed points. To have these instead, delete those and write 'points: auto'."


def _estimate(standard: str) -> str:
    return f"The game has no points: these are kitgen's estimate. {capital(standard)} costs {STANDARD_COST}."


def _price_list(edition: "Edition", as_json: bool) -> None:
    prices = edition.prices()
    tables = prices.price_list()
    if as_json:
        listed = {
            table.title: {
                name: {heading: round(cost, 2) for heading, cost in zip(table.headings[1:], row, strict=True)}
                for name, row in table.rows.items()
            }
            for table in tables
        }
        console.print_json({"rules": edition.rules.imprint, "standard": prices.standard, "prices": listed})
        return
    lines = [f"The cost of one figure ({edition.rules.imprint})", ""]
    for title, headings, rows in tables:
        cells = [[name, *(f"{cost:.1f}" for cost in row)] for name, row in rows.items()]
        lines += [title, *answers.table([headings, *cells]), ""]
    advice = "Traits multiply, so for any other figure, name a roster: 'kitgen points army.yaml'."
    answers.say_lines([*lines, _estimate(prices.standard), advice])
