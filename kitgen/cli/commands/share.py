"""kitgen share: a link that holds an army and its house rules."""

from typing import Annotated

import typer

from kitgen.cli import console, options


def share(
    roster: Annotated[str, typer.Argument(metavar="ROSTER", help="A roster file, or FILE:Name.")],
    site: options.Site = None,
    rules: options.Rules = None,
) -> None:
    """Print a link that holds an army and its house rules. No server sees them."""
    from kitgen.core.problems import Invalid, Place, Problems, option, refusal
    from kitgen.jobs.links.armies import army_link, pictures_note
    from kitgen.jobs.loading.armies import load_army
    from kitgen.jobs.loading.settings import FILE_NAME, load_settings

    problems = Problems()
    army = load_army(roster, rules, problems)
    address = load_settings(army.source.parent, {"site": site}, cards=False).site
    if not address:
        remedy = f"Give it with {option('site')} URL, or as site in {FILE_NAME}."
        raise refusal(Place(option("site")), "a link needs the address of a published editor", remedy)
    try:
        link = army_link(army, address)
    except Invalid as large:
        raise large.at(army.roster.place) from None
    console.report([*problems, *pictures_note(army.roster)])
    console.say(link)
