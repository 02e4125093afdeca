"""kitgen share: a link that holds an army and its house rules, or a scenario."""

from typing import Annotated

import typer

from kitgen.cli import console, options


def share(
    roster: Annotated[str, typer.Argument(metavar="FILE", help="A roster, FILE:Name, or a scenario.")],
    site: options.Site = None,
    rules: options.Rules = None,
) -> None:
    """Print a link that holds an army and its house rules, or a scenario. No server sees them."""
    from functools import partial

    from kitgen.core.problems import Invalid, Place, Problems, option, refusal
    from kitgen.jobs.links.armies import army_link, pictures_note
    from kitgen.jobs.links.scenarios import is_scenario_file, rules_stay_note, scenario_link
    from kitgen.jobs.loading.armies import load_army
    from kitgen.jobs.loading.rules import load_rules
    from kitgen.jobs.loading.scenarios import scenario_under_rules
    from kitgen.jobs.loading.settings import FILE_NAME, load_settings
    from kitgen.reading.scenario import read_scenario
    from kitgen.reading.source import source_of

    problems = Problems()
    if is_scenario_file(roster):
        file = source_of(roster)
        scenario = read_scenario(file, problems)
        if rules:
            scenario_under_rules(scenario, load_rules(rules, problems).rules, problems)
        folder, place, notes = file.path.parent, scenario.title.place, rules_stay_note(scenario)
        make_link = partial(scenario_link, file)
    else:
        army = load_army(roster, rules, problems)
        folder, place, notes = army.source.parent, army.roster.place, pictures_note(army.roster)
        make_link = partial(army_link, army)
    address = load_settings(folder, {"site": site}, cards=False).site
    if not address:
        remedy = f"Give it with {option('site')} URL, or as site in {FILE_NAME}."
        raise refusal(Place(option("site")), "a link needs the address of a published editor", remedy)
    try:
        link = make_link(address)
    except Invalid as large:
        raise large.at(place) from None
    console.report([*problems, *notes])
    console.say(link)
