"""Markers and rulers."""

from kitgen.core.document.blocks import Sheet
from kitgen.core.document.drawings import Marker, Markers
from kitgen.core.numbers import format_inches
from kitgen.editions.might.content import wording
from kitgen.editions.might.rules.model import MightRules
from kitgen.editions.shared import common_sheets, ruling_mark

_PIN_MARKERS = 16
_WOUND_MARKERS = 27


def token_sheet(rules: MightRules, units: int) -> Sheet:
    """Return the sheet of markers and rulers, with an "Acted" marker for each of `units`."""
    pin, wound = Marker("Pinned", "P"), Marker("Wounded", "W", strong=True)
    markers = (
        Marker("Turn", "▶", strong=True),
        Marker("Goes first", "1st", strong=True),
        Marker("Acted", "✓", count=common_sheets.token_count(units), quiet=True),
        Marker(pin.label, pin.value, count=_PIN_MARKERS, back=wound),
        Marker(wound.label, wound.value, strong=True, count=_WOUND_MARKERS, back=pin),
    )
    usual = ruling_mark.unless_standalone(rules, "Our suggested", "The usual")
    reminder = f"{wording.situation_name(rules, 'close')}. {usual} move is {format_inches(rules.move)}."
    rulers = common_sheets.rulers(max(rules.move, rules.close_range), reminder)
    return common_sheets.tokens_sheet(rules, (Markers(markers), *rulers))
