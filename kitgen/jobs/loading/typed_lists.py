"""Tells a typed list in a folder from the notes that lie there."""

import re
from contextlib import suppress

from kitgen.core.problems import KitgenError, Place, Problems
from kitgen.jobs.loading.rules_choice import STAT_HEADINGS, RulesChooser, TableRules
from kitgen.reading.files import decode_text
from kitgen.reading.plain_text import rosters_in_text, whole_units
from kitgen.reading.source import Source

_NOTES_NAME = re.compile(r"read.?me|notes?\b|to.?do|licen[cs]e|change.?log", re.IGNORECASE)
_MOST_BYTES = 1 << 20
_LINES_JUDGED = 60
_MOST_LINES_A_UNIT = 6


def holds_typed_army(source: Source) -> bool:
    """Whether a text file starts as a list of units with their stats, and does not just mention one."""
    if _NOTES_NAME.match(source.path.stem):
        return False
    with suppress(KitgenError):
        text = decode_text(source.read(_MOST_BYTES), Place(""), Problems())
        lines = text.split("\n")[:_LINES_JUDGED]
        problems, rules = Problems(), TableRules(RulesChooser(None, Problems(), set()), source)
        rosters = rosters_in_text("\n".join(lines), source.path, STAT_HEADINGS, rules, problems)
        units = sum(whole_units(roster, STAT_HEADINGS, rules) for roster in rosters)
        set_aside = sum("set aside" in one.cause and "section" not in one.cause for one in problems)
        return units > set_aside / 2 and units * _MOST_LINES_A_UNIT >= sum(map(bool, lines))
    return False
