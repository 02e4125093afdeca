"""The table that a battle with no scenario is offered, as blocks."""

from collections.abc import Sequence

from kitgen.core.document.blocks import Block, Paragraph
from kitgen.core.edition import Edition
from kitgen.core.play.scenario import Clause, Scenario
from kitgen.core.roster import Roster
from kitgen.editions.shared.ruling_mark import unless_standalone
from kitgen.jobs.render.table_maps import set_up_blocks
from kitgen.jobs.scenarios.suggested import suggested_table


def suggested_table_blocks(edition: Edition, rosters: Sequence[Roster]) -> tuple[Block, ...]:
    """Return the suggested table's map and key. It shows no zones if house rules say how to set up."""
    rules = edition.rules
    our_set_up = rules.values["suggestions"].get("set_up") == ""
    scenario = Scenario(Clause("", "", rosters[0].place), map=suggested_table(edition, rosters))
    heading, *map_and_key = set_up_blocks(scenario, rosters, with_zones=our_set_up)
    how = " Roll off: the winner picks a zone." if our_set_up else ""
    what = unless_standalone(rules, "Our suggestion", "A table")
    note = f"{what} for a meeting engagement. Use the nearest terrain that you have.{how}"
    return heading, Paragraph(note), *map_and_key
