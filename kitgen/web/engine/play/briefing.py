"""Turns a briefing into a map and text that a phone can show."""

from collections.abc import Sequence

from kitgen.core.appearance.factions import make_faction
from kitgen.core.document.blocks import Block, Heading, Paragraph, Table
from kitgen.core.document.maps import TableMap
from kitgen.core.document.text import Text, bold, join
from kitgen.core.play.battlefield import ROLES
from kitgen.core.play.scenario import Clause, Scenario
from kitgen.core.problems import Place
from kitgen.core.roster import Roster
from kitgen.core.words import count_with_noun
from kitgen.jobs.render.battle_sheets import Battle
from kitgen.jobs.render.suggested_table import suggested_table_blocks
from kitgen.jobs.render.table_maps import in_one_half, set_up_blocks
from kitgen.web.engine.messages import Arguments, Json
from kitgen.web.engine.play.reference import blocks_json, drawing_svg

_PAGE_WIDTH, _PHONE_WIDTH = 460, 230
"""In points. A map that is laid out narrower has larger letters."""


def briefing_json(battle: Battle, arguments: Arguments) -> Json:
    """Return the printed briefing, but for the armies' lists, in the measure that is in use."""
    title, table = battle.title, battle.table()
    if not battle.scenario:
        title, table = "Open battle", suggested_table_blocks(battle.edition, battle.rosters)
    return _json(title, battle.story_and_terms(), table, battle.terrain_effects(), arguments)


def outline_json(scenario: Scenario, arguments: Arguments) -> Json:
    """Do as `briefing_json` does for a scenario with no armies and no rules yet."""
    turns = (
        [Clause("Turn limit", f"{count_with_noun(scenario.turns, 'turn')}.", Place(""))]
        if scenario.turns
        else []
    )
    terms: list[Block] = [Paragraph(_text(clause)) for clause in scenario.story]
    for heading, clauses in (
        ("Victory", (*scenario.objectives_to_print(), *turns)),
        ("Set-up", scenario.set_up_steps()),
        ("Special rules", scenario.special_rules_to_print()),
    ):
        terms += [Heading(heading), *(Paragraph(_text(one), "•") for one in clauses)] if clauses else []
    table = set_up_blocks(scenario, [Roster(role, (), make_faction(role), Place("")) for role in ROLES])
    return _json(scenario.title.text, terms, table, (), arguments)


def _text(clause: Clause) -> Text:
    return join(bold(f"{clause.name}: ") if clause.name else "", clause.text)


def _json(
    title: str, terms: Sequence[Block], table: Sequence[Block], effects: Sequence[Block], arguments: Arguments
) -> Json:
    width = _PAGE_WIDTH if arguments.optional("wide", bool) else _PHONE_WIDTH
    maps = (drawing_svg(one, "A map of the table", width) for one in table if isinstance(one, TableMap))
    key = (
        in_one_half(one) if isinstance(one, Table) else one for one in table if not isinstance(one, TableMap)
    )
    return {
        "title": title,
        "map": next(maps, None),
        "terms": blocks_json(terms),
        "terrain": blocks_json((*key, *effects)),
    }
